//! How likely a search with no verdict yet is to find a win: a logistic model, fitted to players' positions.

use forty_thieves_rules::RuleSet;

/// The promise of a position is judged by so many steps. From then on only the steps count, so the likelihood falls.
pub const JUDGING_STEPS: u32 = 8;
/// The median promise, which stands in until a pass has reached the end of the stock.
const USUAL_PROMISE: f32 = -52.0;
/// No sample can bear out more.
const DOUBT: f32 = 0.001;

/// The logit is the first, plus the second times the promise, plus the third times the logarithm of the steps.
const CLASSIC: [f32; 3] = [3.11, 0.100, -0.84];
const POINTS: [f32; 3] = [15.09, 0.235, -0.47];

/// What a search has learnt without reaching a verdict.
#[derive(Clone, Copy, Default)]
pub struct Evidence {
    steps: u32,
    /// The highest value of a state with the stock used up.
    promise: Option<f32>,
}

impl Evidence {
    pub fn add_step(&mut self, best_endgame: Option<f32>) {
        self.steps = self.steps.saturating_add(1);
        if self.steps <= JUDGING_STEPS {
            self.promise = best_endgame;
        }
    }

    pub fn steps(self) -> u32 {
        self.steps
    }

    #[allow(clippy::cast_precision_loss)]
    fn inputs(self) -> [f32; 3] {
        [1.0, self.promise.unwrap_or(USUAL_PROMISE), libm::logf(self.steps.max(1) as f32)]
    }

    pub fn likelihood(self, rules: RuleSet) -> Option<f32> {
        let weights = match rules {
            RuleSet::Classic => CLASSIC,
            RuleSet::Points => POINTS,
            _ => return None,
        };
        let logit: f32 = weights.into_iter().zip(self.inputs()).map(|(weight, input)| weight * input).sum();
        Some((1.0 / (1.0 + libm::expf(-logit))).clamp(DOUBT, 1.0 - DOUBT))
    }
}
