//! Play within a review. The coach speaks after each gesture, and the library keeps a copy.

use super::free_play::FreePlay;
use super::intents::Step;
use super::protocol::{Input, Outcome};
use super::table::{PlaybackStatus, Status, Table};
use crate::analysis::Question;
use crate::library::{self, Settings, Switch, Variation};

#[derive(Debug)]
pub struct VariationPlay {
    variation: Variation,
    play: FreePlay,
}

impl VariationPlay {
    pub fn new(variation: Variation) -> Self {
        Self { play: FreePlay::new(variation.playthrough.game()), variation }
    }

    pub fn length(&self) -> usize {
        self.variation.length()
    }

    pub fn table<'a>(&'a self, playback: PlaybackStatus<'a>, settings: &Settings) -> Table<'a> {
        table_of(&self.variation, &self.play, playback, settings)
    }

    /// Saves it, and has the coach look at it if there is a choice to make.
    pub fn follow_up(&self) -> impl Iterator<Item = Outcome> + use<> {
        let keep = Outcome::Library(library::Request::KeepVariation(Box::new(self.variation.clone())));
        let has_choice = self.play.outlook().has_choice();
        [keep].into_iter().chain(has_choice.then(|| Outcome::ask(Question::Plan)))
    }

    pub fn handle(&mut self, input: &Input, playback: PlaybackStatus, settings: &Settings) -> Vec<Outcome> {
        let table = table_of(&self.variation, &self.play, playback, settings);
        match self.play.read(input, &table, &self.variation.playthrough) {
            Step::Answer(outcome) => outcome.into_iter().collect(),
            Step::Ask(Question::Hint) => vec![Outcome::ask(Question::Plan)],
            Step::Ask(_) => Vec::new(),
            Step::Play { actions, sends_safe_cards } => {
                let sends_safe_cards = sends_safe_cards && settings.is_on(Switch::AutoHome);
                let outcomes = self.play.play(&mut self.variation.playthrough, &actions, sends_safe_cards);
                outcomes.into_iter().chain(self.follow_up()).collect()
            }
        }
    }
}

fn table_of<'a>(
    variation: &'a Variation,
    play: &FreePlay,
    playback: PlaybackStatus<'a>,
    settings: &Settings,
) -> Table<'a> {
    let Variation { original, depth, playthrough, .. } = variation;
    Table {
        game: playthrough.game(),
        status: Status::Variation { playback, outlook: play.outlook(), is_dismissed: play.is_dismissed(), original },
        suggestion: None,
        access: FreePlay::access(playthrough, *depth, settings),
    }
}
