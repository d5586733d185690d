//! What a game is owed to after its deal: the draws and the play.

use super::prospect::Prospect;

/// The draws were kind or unkind if they changed the value by this much in all.
const NOTABLE_LUCK: f32 = 0.15;
/// Below this value a turn counts for less, and in a hopeless game for nothing.
const FULL_STAKE: f32 = 0.05;
/// A turn that costs a smaller share of the value is within the coach's own doubt.
const DOUBT: f32 = 0.01;
/// Fewer turns with something at stake are too few to judge.
const FEWEST_TURNS: f32 = 12.0;
/// A game with fewer such turns is judged as if it had gone on in the same way for this many.
const USUAL_TURNS: f32 = 40.0;

/// What the draws of hidden cards did to the value, in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Luck {
    /// They lowered it by 0.15 or more.
    Unkind,
    /// They changed it by less.
    Even,
    /// They raised it by 0.15 or more.
    Kind,
}

/// Keeps count of the changes in a game's value.
#[derive(Default)]
pub struct Ledger {
    /// The value that the last stretch of play left.
    value: Option<Prospect>,
    luck: f32,
    /// The value that the player's choices lost.
    pub cost: f32,
    /// The same, with each loss as a share of the value that there was to lose.
    shares_lost: f32,
    /// Each counts by its stake.
    turns: f32,
}

impl Ledger {
    /// Adds play with no hidden card drawn, so that any fall is the player's doing.
    pub fn add_play(&mut self, best: Prospect, left: Prospect) {
        self.luck += self.value.replace(left).map_or(0.0, |last| best.value() - last.value());
        self.turns += (best.value() / FULL_STAKE).min(1.0);
        self.charge(best, left);
    }

    /// Adds the fees for undos that were paid just after a draw, which are not luck.
    pub fn add_fees(&mut self, points: u16) {
        if let Some(before) = self.value {
            let after = Prospect { score: before.score.map(|score| score - f32::from(points)), ..before };
            self.charge(before, after);
            self.value = Some(after);
        }
    }

    fn charge(&mut self, before: Prospect, after: Prospect) {
        let loss = before.value() - after.value();
        self.cost += loss;
        self.shares_lost += (loss / before.value().max(FULL_STAKE) - DOUBT).max(0.0);
    }

    pub fn luck(&self) -> Luck {
        match self.luck {
            luck if luck <= -NOTABLE_LUCK => Luck::Unkind,
            luck if luck >= NOTABLE_LUCK => Luck::Kind,
            _ => Luck::Even,
        }
    }

    pub fn is_enough_to_judge(&self) -> bool {
        self.turns >= FEWEST_TURNS
    }

    /// 100 for nothing lost, and 50 for throwing a whole game's chance away once.
    #[allow(clippy::cast_possible_truncation, clippy::cast_sign_loss)]
    pub fn play(&self) -> u8 {
        let in_a_whole_game = self.shares_lost * USUAL_TURNS / self.turns.clamp(FEWEST_TURNS, USUAL_TURNS);
        libm::roundf(100.0 / (1.0 + in_a_whole_game)) as u8
    }
}
