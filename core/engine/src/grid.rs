//! Tables with a record for each language and name, and the lists of strings in them.

use core::cmp::Ordering;

use crate::Blob;

/// A list of strings: a count, and then where each starts, and where the last ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strings<'a> {
    blob: Blob<'a>,
    /// Where the offset of the first string is.
    at: usize,
    len: usize,
}

impl<'a> Strings<'a> {
    /// The list at a byte offset. Offset 0 is the empty list.
    #[inline]
    pub(crate) fn at(blob: Blob<'a>, at: usize) -> Self {
        Self { blob, at: at + 4, len: if at == 0 { 0 } else { blob.number(at) } }
    }

    /// The string at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> Option<&'a str> {
        (index < self.len).then(|| self.blob.string(self.at + index * 4))
    }

    /// Whether the string at `index` is `text`. Most differ in their length, which is all that is read then.
    #[inline(always)]
    pub(crate) fn is_at(&self, index: usize, text: &str) -> bool {
        let [start, end] = self.blob.numbers(self.at + index * 4);
        end.wrapping_sub(start) == text.len()
            && self.blob.text.as_bytes().get(start..end) == Some(text.as_bytes())
    }

    /// Where `name` is in a sorted list.
    pub fn search(&self, name: &str) -> Option<usize> {
        let (mut low, mut high) = (0, self.len);
        while low < high {
            let middle = (low + high) / 2;
            match self.get(middle)?.cmp(name) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Some(middle),
                Ordering::Greater => high = middle,
            }
        }
        None
    }
}

impl<'a> Iterator for Strings<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<&'a str> {
        let string = self.get(skipped);
        let taken = skipped.saturating_add(1).min(self.len);
        (self.at, self.len) = (self.at + taken * 4, self.len - taken);
        string
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len, Some(self.len))
    }
}

impl ExactSizeIterator for Strings<'_> {}

/// A table that starts with where its sorted names are, how many, and where its cells are. A cell
/// is the offset of a record, or 0. A language that lacks a file has its stand-in's record.
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a>(pub Blob<'a>);

impl<'a> Grid<'a> {
    /// The names, sorted. Everything else refers to one by its index.
    pub fn names(&self) -> Strings<'a> {
        Strings::at(self.0, self.0.number(0))
    }

    #[inline]
    pub(crate) fn cell(&self, language: usize, name: usize) -> Option<usize> {
        let [_, width, cells] = self.0.numbers(0);
        Some(self.0.number(cells + (language * width + name) * 4)).filter(|&record| record != 0)
    }

    /// Whether a cell has a record.
    pub fn has(&self, language: usize, name: usize) -> bool {
        self.cell(language, name).is_some()
    }

    /// Whether two languages have one record for a name.
    pub fn is_shared(&self, languages: [usize; 2], name: usize) -> bool {
        self.cell(languages[0], name) == self.cell(languages[1], name)
    }

    /// The strings of a cell, in a table whose records start with the offset of a list.
    pub fn strings(&self, language: usize, name: usize) -> Option<Strings<'a>> {
        self.cell(language, name).map(|record| Strings::at(self.0, self.0.number(record)))
    }
}
