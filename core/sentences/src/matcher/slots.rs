//! The steps of a search that fill a slot from a list or a range.

use super::context::Known;
use super::numbers;
use super::path::{Filling, Path};
use super::search::{Ending, Search};
use super::utterance::Utterance;
use crate::table::{ListValue, Range, Values};
use crate::text::is_joiner;
use crate::trie::{TableTrie, Trie};

impl<'a> Search<'a> {
    pub(super) fn values(&mut self, text: &Utterance, mut path: Path, list: u32) {
        let list = Values::read(self.table, list);
        self.literals(text, path, TableTrie(self.table, list.literals), Filling::Stored);
        if list.templates != 0 {
            self.calls.push(path);
            path.place.call = self.calls.len() as u32;
            path.place.node = list.templates;
            self.pending.push(path);
        }
    }

    pub(super) fn runtime_list(&mut self, text: &Utterance, path: Path, index: u32) {
        let name = self.table.string(self.table.word(self.header.lists + 1 + index));
        if let Some(&(_, list)) = self.query.lists.iter().find(|list| list.0 == name) {
            self.literals(text, path, list, |entry| {
                Filling::Entry(&list.entries()[entry as usize])
            });
        }
    }

    fn literals(
        &mut self,
        text: &Utterance,
        path: Path,
        trie: impl Trie,
        filling: impl Fn(u32) -> Filling<'a>,
    ) {
        let first = self.first_position(text, &path);
        let (chars, unspaced) = (text.chars(path.place.broken), self.header.unspaced != 0);
        let prefixes = |chars, start, found: &mut dyn FnMut(usize, u32)| match unspaced {
            true => trie.prefixes_unspaced(chars, start, found),
            false => trie.prefixes(chars, start, found),
        };
        if path.place.wildcard == 0 {
            prefixes(chars, first, &mut |end, item| {
                self.take_value(path, end, filling(item), false)
            });
            if text.has_joiners() && !path.place.broken {
                prefixes(text.chars(true), first, &mut |end, item| {
                    if chars[first..end].iter().any(|&c| is_joiner(c)) {
                        self.take_value(path, end, filling(item), true);
                    }
                });
            }
            return;
        }
        for start in first + 1..chars.len() {
            if !self.may_end_wildcard(text, &path, start) {
                continue;
            }
            let mut ending = None;
            prefixes(chars, start, &mut |end, item| {
                if let Ending::At(path) =
                    ending.get_or_insert_with(|| self.end_wildcard(text, path, start))
                {
                    self.take_value(*path, end, filling(item), false);
                }
            });
            if matches!(ending, Some(Ending::Beaten)) {
                break;
            }
        }
    }

    /// `breaks` says that the value matched only with hyphens as spaces. Its own text keeps them.
    fn take_value(&mut self, mut path: Path, end: usize, value: Filling<'a>, breaks: bool) {
        let start = usize::from(path.place.at);
        path.place.at = end as u16;
        if let Some(mut past) = self.past_value(path, start, value) {
            past.place.broken |= breaks;
            self.pending.push(past);
        }
    }

    /// Moves a path from a list's node to the next, if the value's context allows it.
    fn past_value(&mut self, mut path: Path, start: usize, value: Filling<'a>) -> Option<Path> {
        if self.group.requires != 0 || self.group.excludes != 0 {
            path.place.unmet =
                self.context_of(value)?.apply(self.table, &self.group, path.place.unmet)?;
        }
        let node = path.place.node;
        self.fill(&mut path, node, start, value);
        path.place.node = self.table.word(node + 1);
        Some(path)
    }

    pub(super) fn context_of(&self, value: Filling<'a>) -> Option<Known<'a>> {
        match value {
            Filling::Stored(value) => {
                Some(Known::Stored(ListValue::read(self.table, value).context))
            }
            Filling::Entry(entry) => Some(Known::Given(entry.context())),
            Filling::Wildcard | Filling::Tenths(_) => None,
        }
    }

    /// Returns from the template of a list's value to the sentence.
    pub(super) fn leave_value(&mut self, mut path: Path, value: u32) -> Option<Path> {
        let call = self.calls[path.place.call as usize - 1];
        if path.place.wildcard != 0 {
            return None;
        }
        let mut start = call.place.at;
        if call.place.wildcard != 0 {
            // The value starts where that wildcard ended, which is the first slot filled since.
            let mut latest = path.filled;
            while latest != call.filled {
                let filled = &self.filled[latest as usize - 1];
                (start, latest) = (filled.end, filled.previous);
            }
        }
        path.place.node = call.place.node;
        path.place.call = call.place.call;
        path.place.word_start = call.place.word_start;
        let broken = core::mem::replace(&mut path.place.broken, call.place.broken);
        path = self.past_value(path, usize::from(start), Filling::Stored(value))?;
        path.place.broken = broken;
        Some(path)
    }

    pub(super) fn range(&mut self, text: &Utterance, path: Path, range: u32) {
        let range = Range::read(self.table, range);
        let (at, chars) = (usize::from(path.place.at), text.chars(path.place.broken));
        let digits_at = |start| numbers::digits(chars, start, range.grain != 10);
        let table = self.table;
        let fits = |tenths: &i64| range.digits != 0 && range.contains(table, *tenths);

        // Where there are digits, words are not tried.
        if path.place.wildcard == 0 {
            match digits_at(at) {
                Some((end, tenths)) => {
                    tenths.filter(fits).into_iter().for_each(|n| self.take_number(path, end, n))
                }
                None => _ = self.number_words(text, path, at, &range),
            }
        } else if text.digits_end > at {
            let mut start = at;
            while start < text.digits_end {
                let Some((end, tenths)) = (chars[start] != ' ').then(|| digits_at(start)).flatten()
                else {
                    start += 1;
                    continue;
                };
                if let Some(tenths) = tenths.filter(fits) {
                    match self.end_wildcard(text, path, start) {
                        Ending::At(path) => self.take_number(path, end, tenths),
                        Ending::Blank => {}
                        Ending::Beaten => break,
                    }
                }
                start = end;
            }
        } else {
            (at + 1..chars.len()).all(|start| self.number_words(text, path, start, &range));
        }
    }

    /// Takes each number of `range` whose words begin at `start`. False if no later start can win.
    fn number_words(
        &mut self,
        text: &Utterance,
        mut path: Path,
        start: usize,
        range: &Range,
    ) -> bool {
        if range.words == 0 {
            return false;
        }
        let broken = path.place.broken;
        self.words.read(self.table, range.words, text.chars(broken), &text.ahead, start, broken);
        for index in 0..self.words.readings.len() {
            let (end, tenths) = self.words.readings[index];
            if !range.contains(self.table, tenths) {
                continue;
            }
            if path.place.wildcard != 0 {
                match self.end_wildcard(text, path, start) {
                    Ending::At(ended) => path = ended,
                    Ending::Blank => return true,
                    Ending::Beaten => return false,
                }
            }
            // Unlike digits, number words count as literal text.
            let mut path = path;
            path.place.word_start = false;
            if path.place.call == 0 {
                path.cost.literal_chars.0 += (end - start) as u16;
            }
            self.take_number(path, end, tenths);
        }
        true
    }

    fn take_number(&mut self, mut path: Path, end: usize, tenths: i64) {
        let (node, start) = (path.place.node, usize::from(path.place.at));
        path.place.at = end as u16;
        self.fill(&mut path, node, start, Filling::Tenths(tenths));
        path.place.node = self.table.word(node + 1);
        self.pending.push(path);
    }
}
