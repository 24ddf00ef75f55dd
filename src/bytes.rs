//! Comparing kilobytes, which every frame does to SRAM and the garden.

/// `a == b`. On 32-bit ARM, glibc's `memcmp` uses no NEON and would be a tenth of a frame.
pub fn same(a: &[u8], b: &[u8]) -> bool {
    if cfg!(target_arch = "arm") {
        same_in_blocks(a, b)
    } else {
        a == b
    }
}

fn same_in_blocks(a: &[u8], b: &[u8]) -> bool {
    let ((a_blocks, a_rest), (b_blocks, b_rest)) = (a.as_chunks::<64>(), b.as_chunks::<64>());
    let mut differences = [0; 64];
    for (a, b) in a_blocks.iter().zip(b_blocks) {
        for (place, difference) in differences.iter_mut().enumerate() {
            *difference |= a[place] ^ b[place];
        }
    }
    a.len() == b.len() && differences == [0; 64] && a_rest == b_rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_bit_anywhere_or_another_length_makes_a_difference() {
        let bytes: Vec<u8> = (0..200).collect();
        assert!(same_in_blocks(&bytes, &bytes.clone()));
        assert!(!same_in_blocks(&bytes[..64], &bytes[..128]));
        for place in 0..bytes.len() {
            let mut other = bytes.clone();
            other[place] ^= 1 << (place % 8);
            assert!(!same_in_blocks(&bytes, &other), "{place}");
        }
    }
}
