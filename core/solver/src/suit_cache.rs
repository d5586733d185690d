use crate::packed_card::SUITS;

/// Values worked out for single suits, by the suits' hashes. A new value evicts the one in its slot.
pub struct SuitCache<T, const SLOTS: usize> {
    slots: Vec<Slot<T>>,
}

#[derive(Clone, Copy)]
struct Slot<T> {
    key: Option<u32>,
    value: T,
}

impl<T: Copy, const SLOTS: usize> SuitCache<T, SLOTS> {
    /// `blank` fills the slots that have no key yet, and is never given out.
    pub fn new(blank: T) -> Self {
        Self { slots: vec![Slot { key: None, value: blank }; SLOTS * SUITS] }
    }

    pub fn clear(&mut self) {
        for slot in &mut self.slots {
            slot.key = None;
        }
    }

    /// The value for each suit's key. `compute` is given the suits that are missing.
    #[inline]
    pub fn get(&mut self, keys: [u32; SUITS], mut compute: impl FnMut(usize) -> T) -> [&T; SUITS] {
        let places: [usize; SUITS] = std::array::from_fn(|suit| keys[suit] as usize % SLOTS * SUITS + suit);
        for (suit, place) in places.into_iter().enumerate() {
            let slot = &mut self.slots[place];
            if slot.key != Some(keys[suit]) {
                slot.key = Some(keys[suit]);
                slot.value = compute(suit);
            }
        }
        places.map(|place| &self.slots[place].value)
    }
}
