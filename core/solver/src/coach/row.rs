//! Vector arithmetic in a fixed order, with no fused or approximate operations, so that every device agrees.

/// Partial sums that a dot product keeps, which lets the compiler use vector instructions.
const LANES: usize = 8;

/// Weights or activations. `N` is a multiple of 16.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Self([0.0; N]);

    /// The sum of the rows with these indices.
    // Inlined, it loses its vector instructions.
    #[inline(never)]
    pub fn sum_of(rows: &[Self], indices: &[u16]) -> Self {
        let mut sum = Self::ZERO;
        for &index in indices {
            sum.add(&rows[usize::from(index)]);
        }
        sum
    }

    #[inline]
    pub fn add(&mut self, other: &Self) {
        for lane in 0..N {
            self.0[lane] += other.0[lane];
        }
    }

    #[inline]
    pub fn add_scaled(&mut self, other: &Self, factor: f32) {
        for lane in 0..N {
            self.0[lane] += other.0[lane] * factor;
        }
    }

    #[inline]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; LANES];
        for (left, right) in self.0.as_chunks::<LANES>().0.iter().zip(other.0.as_chunks::<LANES>().0) {
            for lane in 0..LANES {
                sums[lane] += left[lane] * right[lane];
            }
        }
        let [a, b, c, d]: [f32; 4] = std::array::from_fn(|lane| sums[lane] + sums[lane + 4]);
        (a + c) + (b + d)
    }

    /// With negative values made zero, from lane `first` on.
    #[inline]
    pub fn rectified(&self, first: usize) -> Self {
        Self(std::array::from_fn(|lane| if lane < first || self.0[lane] > 0.0 { self.0[lane] } else { 0.0 }))
    }
}
