//! What each feature of a state is worth. `forty-thieves tune` prints new values for the table.

use std::ops::{AddAssign, Index, Mul};

/// A weight that changes as the stock runs down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tapered {
    /// With a full stock.
    pub early: f32,
    /// With none.
    pub late: f32,
}

impl Tapered {
    pub fn with_stock(self, cards: u8) -> f32 {
        self.late + (self.early - self.late) * (f32::from(cards) / 64.0)
    }
}

impl AddAssign for Tapered {
    fn add_assign(&mut self, other: Self) {
        self.early += other.early;
        self.late += other.late;
    }
}

impl Mul<f32> for Tapered {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { early: self.early * factor, late: self.late * factor }
    }
}

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident = $early:literal, $late:literal;)*) => {
        /// A feature of a state. `suit_evaluation.rs` defines the words.
        #[derive(Clone, Copy, Debug)]
        pub enum Feature { $($(#[$doc])* $name,)* }

        #[cfg(feature = "tools")]
        impl Feature {
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }

        const FEATURES: usize = [$(Feature::$name,)*].len();

        impl Weights {
            pub const TUNED: Self = Self([$(Tapered { early: $early, late: $late },)*]);
        }
    };
}

features! {
    /// Each card that is not home.
    Out = -0.10, -0.14;
    /// The same, if it is for the suit's lower foundation.
    OutLater = 0.10, -0.01;

    /// Each card in the waste.
    InWaste = -0.43, -0.58;
    /// By how far below the King it is.
    LowInWaste = -0.48, -0.53;
    /// If it is for the suit's lower foundation.
    LaterInWaste = 0.15, 0.27;
    /// By how early it was drawn.
    DeepInWaste = 0.05, -0.03;
    KingInWaste = 0.08, -0.07;
    BlockedInWaste = 0.05, -0.11;
    HeadInWaste = -0.11, -0.18;
    /// A head could sit on its parent's twin.
    HeadWithOtherParent = 0.11, 0.13;
    /// By how far a head's blocker lies under it.
    HeadWait = -0.04, -0.13;
    /// A waste card that is not blocked itself, and blocks its parent.
    Blocker = 0.01, -0.23;

    StockBlockedByWaste = -0.06, -0.39;
    HeadInStock = -0.26, -0.01;
    /// A stock card can go home when it is drawn, if all before it do.
    StockUnblocked = 0.06, -0.01;
    /// A blocked stock card has its parent in a top run.
    StockWithParent = 0.04, 0.01;

    /// Each card under a top run.
    Buried = -0.56, -0.40;
    /// By how far below the King it is.
    LowBuried = -0.15, -0.16;
    /// By how many runs lie on it.
    DeeplyBuried = 0.15, 0.14;
    /// No card of the talon keeps it from home.
    BuriedUnblocked = 0.17, -0.10;
    BuriedHead = -0.16, -0.12;

    /// Each card of a top run on a bed, but the base.
    PiledOnBed = 0.01, -0.21;
    /// The base of a top run on a bed has a blocker in the waste.
    BedBlockedByWaste = -0.01, -0.16;
    BedBlockedByStock = -0.11, 0.16;
    /// The base of a run on the floor has a blocker in the waste.
    FloorBlockedByWaste = -0.15, -0.36;
    FloorBlockedByStock = -0.35, -0.14;
    /// By how far below the King the base of a run on the floor is.
    LowOnFloor = 0.20, 0.01;
    /// The base of a top run is a head.
    HeadOnTop = -0.21, -0.08;
    /// The base of a top run has a parent in a top run.
    BaseWithParent = -0.20, -0.36;

    EmptyColumn = 0.59, 1.17;
    FirstEmptyColumn = 0.15, 0.15;
    /// Each column that is not empty but has nothing buried.
    ClearedColumn = -0.03, -0.23;
    /// The most heads from the waste that wait at one time as it is unwound.
    WasteCrowd = -0.20, -0.08;
    /// The same, of heads from anywhere.
    Crowd = -0.35, -0.22;
    /// By how far and how long that crowd exceeds five.
    Overcrowding = -0.33, -0.60;
}

/// A weight for each [`Feature`].
#[derive(Clone)]
pub struct Weights([Tapered; FEATURES]);

impl Weights {
    /// A change of this size to every feature, up or down at random, and a smaller one to how it varies with the stock.
    pub fn perturbation(random: &mut impl rand::Rng, size: f32) -> Self {
        let mut either_way = |size: f32| if rand::RngExt::random(random) { size } else { -size };
        Self(std::array::from_fn(|_| {
            let (level, slope) = (either_way(size), either_way(size * 0.8));
            Tapered { early: level + slope, late: level - slope }
        }))
    }

    /// The tuned weights, each off by `size`, so that a search goes another way.
    pub fn with_noise(random: &mut impl rand::Rng, size: f32) -> Self {
        Self::TUNED.moved(&Self::perturbation(random, size), 1.0)
    }

    pub fn moved(mut self, perturbation: &Self, factor: f32) -> Self {
        self.0.iter_mut().zip(perturbation.0).for_each(|(value, change)| *value += change * factor);
        self
    }
}

impl Index<Feature> for Weights {
    type Output = Tapered;

    fn index(&self, feature: Feature) -> &Tapered {
        &self.0[feature as usize]
    }
}
