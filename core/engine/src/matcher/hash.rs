//! The perfect-hash table of slot-free samples.
//!
//! phf's generator places the keys. An entry is the offsets of the two halves of its sample: the
//! samples of one template share most halves, so the table is far smaller than their text.

use crate::Blob;

/// A 64-bit hash that is the same on every target, and several times faster than phf's SipHash.
#[inline]
pub(crate) fn hash(mut bytes: &[u8], seed: u64) -> u64 {
    let (whole, mut state) = (bytes, seed ^ bytes.len() as u64);
    while let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, ref rest @ ..] = *bytes {
        let low = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
        state = mix(low ^ seed, u64::from_le_bytes([i, j, k, l, m, n, o, p]) ^ state);
        bytes = rest;
    }
    // The last sixteen bytes again, overlapping, so that no loop runs over the odd ones.
    let (low, high) = match (whole.last_chunk(), whole.len().saturating_sub(16)) {
        (Some(&last), start) => {
            let first = whole[start..].first_chunk().unwrap_or(&last);
            (u64::from_le_bytes(*first), u64::from_le_bytes(last))
        }
        (None, _) => (whole.iter().fold(0, |all, &byte| all << 8 | u64::from(byte)), 0),
    };
    mix(low ^ seed, high ^ state)
}

#[inline(always)]
fn mix(a: u64, b: u64) -> u64 {
    let product =
        ((a ^ 0x9e37_79b9_7f4a_7c15) as u128).wrapping_mul((b ^ 0xc2b2_ae3d_27d4_eb4f) as u128);
    product as u64 ^ (product >> 64) as u64
}

/// The three numbers that phf asks of a hash: `g`, `f1` and `f2`.
#[inline]
pub(crate) fn phf_hashes(key: &[u8], seed: u64) -> [u32; 3] {
    let first = hash(key, seed);
    let second = mix(first, seed);
    [(second >> 32) as u32, first as u32, (first >> 32) as u32]
}

/// Looks `key` up in the table at `at`. Returns the offset of what follows its second half.
#[inline]
pub(super) fn find(blob: Blob<'_>, at: usize, key: &[u8]) -> Option<usize> {
    let [seed_low, seed_high, bucket_count, entry_count, buckets, entries] = blob.numbers(at);
    let [g, f1, f2] = phf_hashes(key, (seed_high as u64) << 32 | seed_low as u64);
    let [d1, d2] = blob.numbers(buckets + g.checked_rem(bucket_count as u32)? as usize * 8);
    let entry =
        phf_shared::displace(f1, f2, d1 as u32, d2 as u32).checked_rem(entry_count as u32)?;
    let [head, tail] = blob.numbers(entries + entry as usize * 8);
    let (head, rest) = (half(blob.data, head)?, half(blob.data, tail)?);
    (key.split_at_checked(head.len())? == (head, rest)).then_some(tail + 2 + rest.len())
}

#[inline]
fn half(data: &[u8], at: usize) -> Option<&[u8]> {
    let (&len, rest) = data.get(at..)?.split_first_chunk()?;
    rest.get(..u16::from_le_bytes(len).into())
}
