//! The index from a word to the lines that have it.

use super::{Fraction, UNKNOWN};

/// The intents and lines that have a word, in order.
///
/// Each intent is its number, the word's share in it, a byte for the distance to each line, and a
/// zero. [`UNKNOWN`] for a number ends them.
#[derive(Clone, Copy)]
pub struct Uses<'a> {
    pub intent: u16,
    pub share: Fraction,
    /// One more than the last line that was read.
    after: u32,
    rest: &'a [u8],
}

impl Default for Uses<'_> {
    fn default() -> Self {
        Self::new(&[])
    }
}

impl<'a> Uses<'a> {
    /// A distance that names no line, and moves on by one less than itself.
    const FAR: u8 = u8::MAX;

    #[inline]
    pub fn new(bytes: &'a [u8]) -> Self {
        let (intent, share, rest) = match *bytes {
            [low, high, share, ref rest @ ..] => (u16::from_le_bytes([low, high]), share, rest),
            _ => (UNKNOWN, 0, bytes),
        };
        Self { intent, share, after: 0, rest }
    }

    /// Calls `each` with the lines before `end`. After an intent's last, moves on to the next intent.
    #[inline]
    pub fn lines_before(&mut self, end: usize, mut each: impl FnMut(usize)) {
        while let [distance, ref rest @ ..] = *self.rest {
            if distance == 0 {
                *self = Self::new(rest);
                return;
            }
            let after = self.after + u32::from(distance.min(Self::FAR - 1));
            if after as usize > end {
                return;
            }
            (self.after, self.rest) = (after, rest);
            if distance != Self::FAR {
                each(after as usize - 1);
            }
        }
    }
}

#[cfg(feature = "build")]
impl Uses<'_> {
    /// What follows the last intent.
    pub const END: [u8; 2] = UNKNOWN.to_le_bytes();

    /// Appends one intent, whose `lines` are in order.
    pub fn encode(intent: u16, share: Fraction, lines: &[usize], out: &mut std::vec::Vec<u8>) {
        out.extend_from_slice(&intent.to_le_bytes());
        out.push(share);
        let mut after = 0;
        for &line in lines {
            while line + 1 - after >= usize::from(Self::FAR) {
                out.push(Self::FAR);
                after += usize::from(Self::FAR - 1);
            }
            out.push((line + 1 - after) as u8);
            after = line + 1;
        }
        out.push(0);
    }
}
