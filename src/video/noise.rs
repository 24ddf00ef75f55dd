//! Chance that is the same every time.

/// Well-mixed bits from two numbers.
pub const fn noise(first: u32, second: u32) -> u32 {
    let mut bits =
        first.wrapping_mul(0x9e37_79b1) ^ second.wrapping_add(77).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    (bits ^ bits >> 15) >> 1
}
