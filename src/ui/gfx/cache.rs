//! A map for what is already rasterised.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// Every stone and letter is looked up when it appears, so the standard hasher would take longer than
/// drawing some of them. Its defence against chosen keys is of no use in a map that stays small.
pub type Cache<K, V> = HashMap<K, V, BuildHasherDefault<MultiplyHasher>>;

/// Fibonacci hashing, a word at a time.
#[derive(Default)]
pub struct MultiplyHasher(u32);

impl Hasher for MultiplyHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(4) {
            let mut word = [0; 4];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = (self.0.rotate_left(15) ^ u32::from_le_bytes(word)).wrapping_mul(0x9e37_79b9);
        }
    }

    /// The map reads both ends, and a product's low bits are its weakest.
    fn finish(&self) -> u64 {
        u64::from(self.0) << 32 | u64::from(self.0.rotate_left(15))
    }
}
