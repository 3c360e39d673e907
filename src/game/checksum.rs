//! The checksum that links and stored data use.

/// 64-bit FNV-1a, with its two halves combined by XOR. Links and stored data contain its results,
/// so it must never change.
pub(crate) fn checksum(text: &str) -> u32 {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    (hash ^ hash >> 32) as u32
}
