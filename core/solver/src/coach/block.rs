/// Consecutive inputs of the network, one for each combination of some small numbers.
#[derive(Clone, Copy)]
pub struct Block<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Block<N> {
    pub const fn new(start: usize, sizes: [usize; N]) -> Self {
        Self { start, sizes }
    }

    /// Where the next block starts.
    pub const fn end(self) -> usize {
        let (mut count, mut axis) = (1, 0);
        while axis < N {
            count *= self.sizes[axis];
            axis += 1;
        }
        self.start + count
    }

    /// The input for these numbers. One that is too large counts as the largest that fits.
    #[inline]
    #[allow(clippy::cast_possible_truncation, reason = "there are a few thousand inputs")]
    pub fn at(self, numbers: [usize; N]) -> u16 {
        let index = (0..N).fold(0, |index, axis| index * self.sizes[axis] + numbers[axis].min(self.sizes[axis] - 1));
        (self.start + index) as u16
    }
}
