//! The fast part of folding: text that is copied byte for byte, with ASCII capitals lowered.

use super::class::is_word;

const ONES: u64 = u64::MAX / 255;
const HIGH: u64 = ONES * 0x80;

/// Copies letters and single spaces from `text[start..]` to `out`, and returns how many bytes.
/// `in_word` says whether a space may come first.
#[inline]
pub(super) fn run(
    text: &[u8],
    start: usize,
    out: &mut [u8],
    mut in_word: bool,
    turkic: bool,
) -> usize {
    let (mut rest, mut len) = (text.split_at(start).1, 0);
    while let Some(room) = out.split_at_mut(len).1.first_chunk_mut::<8>() {
        let count = match *rest {
            [a @ 0xc0..0xe0, b, ..] if is_word((a & 31) as usize, b) => {
                (room[0], room[1], in_word) = (a, b, true);
                2
            }
            [a @ 0xe0..0xf0, b, c, ..]
                if is_word(((a & 15) as usize) << 6 | (b & 63) as usize, c) =>
            {
                (room[0], room[1], room[2], in_word) = (a, b, c, true);
                3
            }
            [b' ', 0x80..=0xff, ..] if in_word => {
                (room[0], in_word) = (b' ', false);
                1
            }
            [0..0x80, ..] => {
                let chunk = match (rest.first_chunk(), text.last_chunk()) {
                    (Some(&chunk), _) => u64::from_le_bytes(chunk),
                    (None, Some(&last)) => u64::from_le_bytes(last) >> (64 - 8 * rest.len()),
                    (None, None) => rest.iter().rfold(0, |all, &byte| all << 8 | byte as u64),
                };
                let count = ascii_prefix(chunk, in_word, turkic);
                if count == 0 {
                    break;
                }
                *room = (chunk | (ONES * 0x20)).to_le_bytes();
                in_word = (chunk >> (8 * count - 8)) as u8 != b' ';
                count
            }
            _ => break,
        };
        (rest, len) = (rest.split_at(count).1, len + count);
    }
    len
}

/// How many of eight bytes are ASCII letters or single spaces. A Turkic capital needs a closer look.
#[inline(always)]
fn ascii_prefix(chunk: u64, in_word: bool, turkic: bool) -> usize {
    let low = chunk & !HIGH;
    let lowered = if turkic { low } else { low | (ONES * 0x20) };
    let letters = (lowered + ONES * (0x80 - 0x61)) & !(lowered + ONES * (0x7f - 0x7a));
    let spaces = !((low ^ (ONES * 0x20)) + ONES * 0x7f) & HIGH;
    let after_no_word = spaces << 8 | (!in_word as u64) << 7;
    let plain = (letters | spaces & !after_no_word) & !chunk;
    (!plain & HIGH).trailing_zeros() as usize / 8
}

/// Folds the commonest utterance, sixteen bytes at a time: ASCII words with one space, apostrophe or
/// hyphen between them, and perhaps a last `.`, `?` or `!`. Returns its length, or none for other text.
///
/// This is written for the optimiser to vectorize. Unoptimised it is slow, so samples do without it.
#[inline]
pub(super) fn sentence(text: &[u8], out: &mut [u8]) -> Option<usize> {
    let ([text @ .., b'.' | b'?' | b'!'] | text) = text;
    let is_word =
        |byte: u8| ((byte | 0x20).wrapping_sub(b'a') < 26) | (byte.wrapping_sub(b'0') < 10);
    let last_block = text.len().checked_sub(17).filter(|_| is_word(text[0]))?;
    let mut at = 0;
    loop {
        let block: &[u8; 17] = text.get(at..)?.first_chunk()?;
        let mut is_plain = true;
        for index in 0..16 {
            let byte = block[index];
            let joins = (byte == b' ') | (byte == b'\'') | (byte == b'-');
            is_plain &= is_word(byte) | (joins & is_word(block[index + 1]));
        }
        if !is_plain {
            return None;
        }
        // Digits and those three have the bit of a small letter already.
        let room: &mut [u8; 17] = out.get_mut(at..)?.first_chunk_mut()?;
        for index in 0..17 {
            room[index] = block[index] | 0x20;
        }
        if at == last_block {
            return is_word(block[16]).then_some(text.len());
        }
        at = last_block.min(at + 16);
    }
}
