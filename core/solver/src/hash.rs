//! Integer hashes that are the same on every device.

/// Any odd numbers with well-mixed bits would do.
pub const SALTS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd1b5_4a32_d192_ed03];

/// For small numbers, whose hashes must not add up as they do.
pub const fn scrambled(number: u64) -> u32 {
    let spread = number.wrapping_mul(SALTS[0]);
    folded_product(spread ^ SALTS[1], spread.rotate_left(32) ^ SALTS[0])
}

#[inline]
#[allow(clippy::cast_possible_truncation)]
pub const fn folded_product(left: u64, right: u64) -> u32 {
    let product = left as u128 * right as u128;
    let folded = product as u64 ^ (product >> 64) as u64;
    (folded ^ folded >> 32) as u32
}
