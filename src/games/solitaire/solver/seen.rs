//! The positions that a search has met. It may forget one, which costs time but never a verdict.

const WAYS: usize = 4;
const FIRST_BITS: u32 = 6;
/// 32 MB. The table grows fourfold, so all its earlier sizes together add only a third.
const MOST_BITS: u32 = 20;
const WON: u64 = 1 << 63;

/// Keys have 63 bits, and are not 0.
pub struct Seen {
    /// Each holds its entries newest first, and 0 in an unused place.
    buckets: Vec<[u64; WAYS]>,
    bits: u32,
    count: usize,
}

impl Seen {
    pub fn new() -> Self {
        Self::with_bits(FIRST_BITS)
    }

    fn with_bits(bits: u32) -> Self {
        Self { buckets: vec![[0; WAYS]; 1 << bits], bits, count: 0 }
    }

    /// Whether the position is known to be won, if it is here.
    pub fn find(&mut self, key: u64) -> Option<bool> {
        self.entry(key).map(|entry| *entry & WON != 0)
    }

    pub fn add(&mut self, key: u64) {
        if self.bits < MOST_BITS && self.count > self.buckets.len() * WAYS / 2 {
            let old = std::mem::replace(self, Self::with_bits(self.bits + 2));
            for &entry in old.buckets.as_flattened().iter().rev().filter(|&&entry| entry != 0) {
                self.put(entry);
            }
        }
        self.put(key);
    }

    pub fn mark_won(&mut self, key: u64) {
        if let Some(entry) = self.entry(key) {
            *entry |= WON;
        }
    }

    /// Leaves the position here if it is marked as won.
    pub fn forget(&mut self, key: u64) {
        if let Some(entry) = self.entry(key).filter(|entry| **entry == key) {
            *entry = 0;
        }
    }

    fn put(&mut self, mut entry: u64) {
        self.count = self.count.saturating_add(1);
        for place in self.bucket(entry & !WON) {
            entry = std::mem::replace(place, entry);
            if entry == 0 {
                break;
            }
        }
    }

    fn entry(&mut self, key: u64) -> Option<&mut u64> {
        self.bucket(key).iter_mut().find(|entry| **entry & !WON == key)
    }

    fn bucket(&mut self, key: u64) -> &mut [u64; WAYS] {
        let mixed = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        &mut self.buckets[(mixed >> (64 - self.bits)) as usize]
    }
}
