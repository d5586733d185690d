use forty_thieves_rules::{Action, Game};

use super::choice::{Choice, has_hidden_cards};
use super::endgame::{ENDGAME_WIDTH, EndgameSearch};
use super::plan::tidy;
use super::prospect::Prospect;
use crate::beam::STEP_WORK;
use crate::pack::pack;
use crate::transcript::play_line;

/// What the coach would do, and what it expects to come of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// Its actions up to and including the next draw of a hidden card or, once none is hidden, to the end of its game.
    /// It is empty if the game is won, or the coach finds no way to a higher value on the foundations, less fees.
    ///
    /// Follow it to its end before asking again: advice from halfway may take another way, and so lead in circles.
    pub line: Vec<Action>,
    /// What the coach expects, before it moves.
    pub prospect: Prospect,
}

/// Works out the [`Advice`] for one position. It plays to win or, under Points, for the score.
pub struct Coach {
    game: Game,
    task: Task,
}

enum Task {
    Turn,
    Endgame(Box<EndgameSearch>),
    Done(Advice),
}

impl Coach {
    /// A coach for the game's position, under its rules.
    pub fn new(game: &Game) -> Self {
        let task = if has_hidden_cards(game) {
            Task::Turn
        } else {
            let (layout, start) = pack(game);
            Task::Endgame(Box::new(EndgameSearch::new(layout, start, game.rules(), ENDGAME_WIDTH)))
        };
        Self { game: game.clone(), task }
    }

    /// Does a few milliseconds of work. `None` means call again; advice is final.
    pub fn step(&mut self) -> Option<Advice> {
        let game = &self.game;
        let (line, prospect) = match &mut self.task {
            Task::Done(advice) => return Some(advice.clone()),
            Task::Turn => {
                let (best, line) = Choice::best(game);
                (line, best.prospect)
            }
            Task::Endgame(search) => {
                let line = search.run(&mut { STEP_WORK })?;
                match play_line(game, &line.moves) {
                    Some(end) => (end.line()[game.depth()..].to_vec(), Prospect::at_end(game.rules(), &line.end)),
                    None => (Vec::new(), Prospect::at_end(game.rules(), &pack(game).1)),
                }
            }
        };
        let advice = Advice { line: tidy(game, &line), prospect };
        self.task = Task::Done(advice.clone());
        Some(advice)
    }

    /// Takes all the steps that are left.
    pub fn finish(mut self) -> Advice {
        loop {
            if let Some(advice) = self.step() {
                return advice;
            }
        }
    }
}
