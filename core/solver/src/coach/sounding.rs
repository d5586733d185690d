use forty_thieves_rules::{Action, Game};

use super::advice::Coach;
use super::choice::{Choice, has_hidden_cards};
use super::ending::Ending;
use super::prospect::Prospect;

/// The best that can be reached from a position, on the scale of a review's graph.
pub struct Sounding {
    pub prospect: Prospect,
    pub line: Vec<Action>,
}

/// Works out a [`Sounding`].
pub enum Sounder {
    Turn(Box<Game>),
    Endgame(Box<Ending>),
    Coach(Box<Coach>),
}

impl Sounder {
    /// One that spends no time on shortening its line.
    pub fn new(game: &Game) -> Self {
        if has_hidden_cards(game) { Self::Turn(game.clone().into()) } else { Self::Endgame(Ending::new(game).into()) }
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
            Self::Endgame(ending) => ending.step().map(|(line, prospect)| Sounding { prospect, line }),
            Self::Coach(coach) => coach.step().map(|advice| Sounding { prospect: advice.prospect, line: advice.line }),
        }
    }
}
