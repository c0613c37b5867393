//! The storage of every table: some text, and bytes that point into it and into themselves.
//!
//! A flat blob compiles far faster than Rust source for the same table, and needs no relocations.
//! Numbers are little-endian on every target. Reading past the end gives zero, never a panic.

/// One table, embedded or borrowed from an [`OwnedBlob`](crate::OwnedBlob).
#[derive(Clone, Copy, Default)]
pub struct Blob<'a> {
    /// The strings, end to end.
    pub text: &'a str,
    /// The records.
    pub data: &'a [u8],
}

impl<'a> Blob<'a> {
    /// The `index`th 32-bit number.
    #[inline]
    pub fn word(&self, index: usize) -> u32 {
        u32_at(self.data, index * 4) as u32
    }

    /// The 32-bit number at a byte offset.
    #[inline]
    pub(crate) fn number(&self, at: usize) -> usize {
        u32_at(self.data, at)
    }

    /// `N` numbers in a row, for the price of one bounds check.
    #[inline(always)]
    pub(crate) fn numbers<const N: usize>(&self, at: usize) -> [usize; N] {
        match self.data.get(at..at.wrapping_add(N * 4)) {
            Some(bytes) => core::array::from_fn(|index| u32_at(bytes, index * 4)),
            None => [0; N],
        }
    }

    /// The string whose start and end are at a byte offset.
    #[inline]
    pub(crate) fn string(&self, at: usize) -> &'a str {
        let [start, end] = self.numbers(at);
        self.text.get(start..end).unwrap_or_default()
    }
}

impl core::fmt::Debug for Blob<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "Blob({} + {} bytes)", self.text.len(), self.data.len())
    }
}

#[inline]
pub(crate) fn u32_at(data: &[u8], at: usize) -> usize {
    match data.get(at..at.wrapping_add(4)) {
        Some(&[a, b, c, d]) => u32::from_le_bytes([a, b, c, d]) as usize,
        _ => 0,
    }
}

/// A table that was built at run time.
#[cfg(feature = "build")]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnedBlob {
    /// The strings, end to end.
    pub text: std::string::String,
    /// The records.
    pub data: std::vec::Vec<u8>,
}

#[cfg(feature = "build")]
impl OwnedBlob {
    /// The table, for reading.
    pub fn as_blob(&self) -> Blob<'_> {
        Blob { text: &self.text, data: &self.data }
    }
}
