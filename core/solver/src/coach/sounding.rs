use forty_thieves_rules::{Action, Game};

use super::advice::Coach;
use super::choice::{Choice, has_hidden_cards};
use super::endgame::{ENDGAME_WIDTH, EndgameSearch};
use super::prospect::Prospect;
use crate::beam::STEP_WORK;
use crate::pack::pack;
use crate::transcript::play_line;

/// The best that can be reached from a position, on the scale of a review's graph.
pub struct Sounding {
    pub prospect: Prospect,
    pub line: Vec<Action>,
}

/// Works out a [`Sounding`].
pub enum Sounder {
    Turn(Box<Game>),
    Endgame(Box<(Game, EndgameSearch)>),
    Coach(Box<Coach>),
}

impl Sounder {
    /// One that spends no time on shortening its line.
    pub fn new(game: &Game) -> Self {
        if has_hidden_cards(game) {
            return Self::Turn(game.clone().into());
        }
        let (layout, start) = pack(game);
        Self::Endgame((game.clone(), EndgameSearch::new(layout, start, game.rules(), ENDGAME_WIDTH)).into())
    }

    /// One whose line is fit to be shown.
    pub fn for_showing(game: &Game) -> Self {
        if has_hidden_cards(game) { Self::new(game) } else { Self::Coach(Coach::new(game).into()) }
    }

    /// Does a few milliseconds of work. `None` means call again.
    pub fn step(&mut self) -> Option<Sounding> {
        match self {
            Self::Turn(game) => {
                let (best, line) = Choice::best(game);
                Some(Sounding { prospect: best.prospect, line })
            }
            Self::Endgame(work) => {
                let (game, search) = &mut **work;
                let found = search.run(&mut { STEP_WORK })?;
                let line = play_line(game, &found.moves).map(|end| end.line()[game.depth()..].to_vec());
                Some(Sounding { prospect: Prospect::at_end(game.rules(), &found.end), line: line.unwrap_or_default() })
            }
            Self::Coach(coach) => coach.step().map(|advice| Sounding { prospect: advice.prospect, line: advice.line }),
        }
    }
}
