//! Play within a review: a game of its own, which begins partway through another and enters no figure.

use std::collections::BTreeMap;

use forty_thieves_rules::{Game, write_actions};
use serde::{Deserialize, Serialize};

use super::disk::{Disk, File};
use super::format::Format;
use super::playthrough::Playthrough;

/// A variation of fewer moves was only a look. A game keeps its latest, and so many games keep one.
const LONG: usize = 10;
const MOST_LOOKS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Variation {
    /// The game under review.
    pub original: Game,
    /// The original has been recorded.
    pub is_over: bool,
    /// How many of the original's moves it begins with.
    pub depth: usize,
    pub playthrough: Playthrough,
}

impl Variation {
    pub fn new(original: Game, is_over: bool, depth: usize) -> Option<Self> {
        let dealt = Game::new(original.rules(), original.deal().clone());
        let playthrough = Playthrough::restore(dealt, original.at(depth)?.actions(), &BTreeMap::new()).ok()?;
        Some(Self { original, is_over, depth, playthrough })
    }

    /// How many moves of its own stand.
    pub fn length(&self) -> usize {
        self.playthrough.game().depth() - self.depth
    }

    /// The game may have gone on since.
    pub fn is_of(&self, game: &Game) -> bool {
        (game.rules(), game.deal()) == (self.original.rules(), self.original.deal())
            && game.actions().starts_with(self.original.actions())
    }

    fn continues(&self, other: &Self) -> bool {
        self.depth == other.depth && self.playthrough.continues(other.playthrough.game())
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    original: String,
    #[serde(default)]
    original_ended: bool,
    depth: usize,
    #[serde(flatten)]
    playthrough: Playthrough,
}

impl From<Variation> for Saved {
    fn from(Variation { original, is_over, depth, playthrough }: Variation) -> Self {
        Self { original: write_actions(original.actions()), original_ended: is_over, depth, playthrough }
    }
}

impl TryFrom<Saved> for Variation {
    type Error = Box<dyn std::error::Error>;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        let Saved { original_ended: is_over, depth, playthrough, .. } = saved;
        let mut original = Game::new(playthrough.game().rules(), playthrough.game().deal().clone());
        original.replay(&saved.original)?;
        let shared = original.line().get(..depth).filter(|line| playthrough.game().line().starts_with(line));
        shared.ok_or("it does not begin as its original does")?;
        Ok(Self { original, is_over, depth, playthrough })
    }
}

/// The latest variation, which has a file to itself.
#[derive(Debug, Serialize, Deserialize)]
pub struct LatestVariation {
    #[serde(flatten)]
    variation: Variation,
    on_table: bool,
}

impl Format for LatestVariation {
    const VERSION: u64 = 2;
}

#[derive(Debug, Default)]
pub struct Variations {
    pub latest: Option<LatestVariation>,
    /// Those that a later one has displaced, or that another phone played. The latest is last.
    pub aside: Vec<Variation>,
    /// One has come or gone since the last batch.
    pub is_rearranged: bool,
}

impl Variations {
    /// The latest is last.
    pub fn all(&self) -> impl Iterator<Item = &Variation> {
        self.aside.iter().chain(self.latest.iter().map(|latest| &latest.variation))
    }

    /// The latest, and the long ones that can go on, each with its place in [`all`](Self::all).
    pub fn unfinished(&self) -> impl Iterator<Item = (usize, &Variation)> {
        self.all().enumerate().filter(|&(index, variation)| {
            let is_latest = index == self.aside.len() && variation.length() > 0;
            !variation.playthrough.game().position().is_won() && (is_latest || variation.length() >= LONG)
        })
    }

    pub(super) fn on_table(&self) -> Option<&Variation> {
        self.latest.as_ref().filter(|latest| latest.on_table).map(|latest| &latest.variation)
    }

    /// The variation on the table has begun or changed.
    pub(super) fn keep(&mut self, variation: Variation, disk: &mut Disk) {
        let displaced = self.latest.take().map(|latest| latest.variation);
        if displaced.as_ref().is_none_or(|displaced| !variation.continues(displaced)) {
            self.aside.retain(|other| !variation.continues(other));
            if let Some(displaced) = displaced {
                self.set_aside(displaced);
            }
            self.is_rearranged = true;
        }
        disk.save(File::Variation, self.latest.insert(LatestVariation { variation, on_table: true }));
    }

    fn set_aside(&mut self, variation: Variation) {
        if variation.length() == 0 {
            return;
        }
        self.aside.retain(|other| other.length() >= LONG || !other.is_of(&variation.original));
        self.aside.push(variation);
        let mut excess = self.aside.iter().filter(|other| other.length() < LONG).count().saturating_sub(MOST_LOOKS);
        self.aside.retain(|other| {
            let goes = excess > 0 && other.length() < LONG;
            excess -= usize::from(goes);
            !goes
        });
    }

    pub(super) fn put_away(&mut self, disk: &mut Disk) {
        if let Some(latest) = self.latest.as_mut().filter(|latest| latest.on_table) {
            latest.on_table = false;
            disk.save(File::Variation, latest);
        }
    }

    /// Says whether that added anything.
    pub(super) fn adopt(&mut self, theirs: Variation) -> bool {
        let is_new = theirs.length() > 0 && !self.all().any(|ours| ours.continues(&theirs));
        if is_new {
            self.aside.retain(|ours| !theirs.continues(ours));
            self.aside.push(theirs);
            self.is_rearranged = true;
        }
        is_new
    }
}
