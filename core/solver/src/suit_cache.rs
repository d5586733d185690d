use crate::packed_card::SUITS;

const SLOTS: usize = 1024;

/// Values worked out for single suits, by the suits' hashes. A new value evicts the one in its slot.
pub struct SuitCache<T> {
    slots: Vec<[Option<(u32, T)>; SUITS]>,
}

impl<T: Copy> SuitCache<T> {
    pub fn new() -> Self {
        Self { slots: vec![[None; SUITS]; SLOTS] }
    }

    #[cfg(feature = "tools")]
    pub fn clear(&mut self) {
        self.slots.as_flattened_mut().iter_mut().for_each(|slot| *slot = None);
    }

    /// The value for each suit's key. `compute` is given the suits that are missing.
    #[inline]
    pub fn get(&mut self, keys: [u32; SUITS], mut compute: impl FnMut(usize) -> T) -> [&T; SUITS] {
        for (suit, key) in keys.into_iter().enumerate() {
            let slot = &mut self.slots[key as usize % SLOTS][suit];
            if slot.as_ref().is_none_or(|(cached, _)| *cached != key) {
                *slot = Some((key, compute(suit)));
            }
        }
        std::array::from_fn(|suit| match &self.slots[keys[suit] as usize % SLOTS][suit] {
            Some((_, value)) => value,
            None => unreachable!("every slot was just filled"),
        })
    }
}
