use crate::keys::Keys;
use crate::layout::Layout;
use crate::moves::Move;
use crate::state::State;

/// More than any difference in priority.
const ON_LINE: f32 = 100.0;

/// Draws a beam search toward a line that is known to win.
///
/// States on the line come before all others, so that the search keeps hold of it and any short cut back to it counts.
pub struct Guide {
    /// Hashes of the line's states, sorted.
    on_line: Vec<u32>,
    /// By 16 bits of its hash, whether a suit lies as it does somewhere on the line.
    familiar_suits: Vec<bool>,
    /// The value that each such suit adds.
    suit_bonus: f32,
}

impl Guide {
    pub fn new(layout: &Layout, mut state: State, line: impl Iterator<Item = Move>, suit_bonus: f32) -> Self {
        let mut guide = Self { on_line: Vec::new(), familiar_suits: vec![false; 1 << 16], suit_bonus };
        for chosen in line {
            let keys = Keys::of(layout, &state.after(layout, chosen));
            guide.on_line.push(keys.whole);
            for key in keys.suits {
                guide.familiar_suits[key as usize >> 16] = true;
            }
            state.play(layout, chosen);
        }
        guide.on_line.sort_unstable();
        guide
    }

    /// What to add to a state's value.
    pub fn pull(&self, keys: &Keys) -> f32 {
        let familiar: u8 = keys.suits.iter().map(|&key| u8::from(self.familiar_suits[key as usize >> 16])).sum();
        let is_on_line = usize::from(familiar) == keys.suits.len() && self.on_line.binary_search(&keys.whole).is_ok();
        self.suit_bonus * f32::from(familiar) + if is_on_line { ON_LINE } else { 0.0 }
    }
}
