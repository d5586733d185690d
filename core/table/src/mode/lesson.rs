//! What wins games, in ten moves on a table of its own, which is never saved or recorded.

use forty_thieves_rules::{Card, Deal, Game, RuleSet};

use super::gesture;
use super::intents::{self, Step};
use super::protocol::{Input, Mode, Outcome};
use super::table::{Access, LessonStep, Status, Table};
use crate::board::{Intent, Suggestion};
use crate::command::Command;
use crate::library::{LibraryCommand, Playthrough, Settings, Switch};
use crate::navigation::{Notice, TableRefusal};
use crate::table_command::TableCommand;

/// The columns, a row at a time with the buried cards first, and the first card of the stock.
const LAID_OUT: &str = "QH 4D 6S TS KD 7H 8C 2S 9H 5S \
                        3S JC 2H 5H AC KH 4S QD 6D JD \
                        9C 6H 7S 2D 9D 3C JH 7C TC 8H \
                        KS 8S AH QC 8D TD 5C JH 3D 9H 4C";

const STEPS: [(&str, LessonStep); 10] = [
    ("2f", LessonStep::Home),
    ("21", LessonStep::Build),
    ("2f", LessonStep::Dig),
    ("21", LessonStep::Empty),
    ("42", LessonStep::Park),
    ("45", LessonStep::Carry),
    ("25", LessonStep::Rejoin),
    ("4f", LessonStep::Reward),
    ("d", LessonStep::Draw),
    ("w6", LessonStep::Look),
];

#[derive(Debug)]
pub struct Lesson {
    playthrough: Playthrough,
}

impl Default for Lesson {
    fn default() -> Self {
        let mut cards: Vec<Card> = LAID_OUT.split_whitespace().filter_map(|card| card.parse().ok()).collect();
        for card in Card::pack() {
            let laid = cards.iter().filter(|&&other| other == card).count();
            cards.extend((laid..2).map(|_| card));
        }
        let deal = Deal::from_cards(cards).expect("the lesson has two whole packs");
        Self { playthrough: Playthrough::new(Game::new(RuleSet::Classic, deal)) }
    }
}

impl Lesson {
    fn step(&self) -> LessonStep {
        STEPS.get(self.playthrough.game().depth()).map_or(LessonStep::Done, |&(_, step)| step)
    }
}

impl Mode for Lesson {
    fn table(&self, settings: &Settings) -> Table<'_> {
        let (game, one_tap) = (self.playthrough.game(), settings.is_on(Switch::OneTap));
        let expected = STEPS.get(game.depth()).and_then(|(action, _)| action.parse().ok());
        let status = Status::Lesson { step: self.step() };
        Table {
            game,
            status,
            suggestion: expected.and_then(|action| Suggestion::of(action, game.position())),
            access: Access::Only { expected, one_tap },
        }
    }

    fn allows(&self, command: &Command) -> bool {
        matches!(
            command,
            Command::Board(_) | Command::Table(TableCommand::Move(..)) | Command::Library(LibraryCommand::Show(_))
        )
    }

    fn begin(&mut self, _now_ms: f64) -> Vec<Outcome> {
        vec![Outcome::Entered { is_dealt: true }, Outcome::notify(Notice::Panel)]
    }

    fn handle(&mut self, input: Input, settings: &Settings, _now_ms: f64) -> Vec<Outcome> {
        let intent = match input {
            Input::Intent(intent) => intent,
            Input::Command(TableCommand::Move(grip, to)) => Intent::Move { grip, to },
            _ => return Vec::new(),
        };
        let drawn = self.playthrough.game().position().waste().last();
        if let (Intent::TapStock { .. }, LessonStep::Look, Some(&card)) = (intent, self.step(), drawn) {
            return vec![Outcome::refused(TableRefusal::LookFirst(card))];
        }
        match intents::read(intent, &self.table(settings)) {
            Step::Play { actions, .. } => gesture::play(&mut self.playthrough, &actions, &[], |_| true),
            Step::Ask(_) => Vec::new(),
            Step::Answer(outcome) => outcome.into_iter().collect(),
        }
    }
}
