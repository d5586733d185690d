use std::ops::Add;

/// A counter below 64 for each level of the talon. Word n holds bit n of all of them, so they add in parallel.
#[derive(Clone, Copy, Default)]
pub struct Counters([u64; 6]);

impl Counters {
    /// Adds one at each of these places.
    pub fn increment(&mut self, mut places: u64) {
        for word in &mut self.0 {
            (*word, places) = (*word ^ places, *word & places);
        }
    }

    /// The highest count among these places.
    pub fn peak(&self, mut places: u64) -> usize {
        self.0.iter().rev().fold(0, |peak, word| {
            let is_set = places & word != 0;
            places &= if is_set { *word } else { u64::MAX };
            peak * 2 + usize::from(is_set)
        })
    }

    /// The places whose count is six or more.
    pub fn six_or_more(&self) -> u64 {
        let [_, twos, fours, higher @ ..] = self.0;
        higher.into_iter().fold(twos & fours, |places, word| places | word)
    }
}

impl Add for Counters {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        let mut carry = 0;
        for (word, other) in self.0.iter_mut().zip(other.0) {
            (*word, carry) = (*word ^ other ^ carry, (*word & other) | (carry & (*word ^ other)));
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn counters_count_as_plain_numbers_do() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for increments in 0..60 {
            let masks: Vec<u64> = (0..increments).map(|_| random.random()).collect();
            let mut halves = [Counters::default(); 2];
            for (index, &mask) in masks.iter().enumerate() {
                halves[index % 2].increment(mask);
            }
            let sum = halves[0] + halves[1];
            let counts: Vec<usize> =
                (0..64).map(|at| masks.iter().filter(|&mask| mask >> at & 1 == 1).count()).collect();
            assert_eq!(Some(&sum.peak(u64::MAX)), counts.iter().max());
            for (place, &count) in counts.iter().enumerate() {
                assert_eq!((sum.peak(1 << place), sum.six_or_more() >> place & 1 == 1), (count, count >= 6));
            }
        }
    }
}
