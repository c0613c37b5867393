//! A depth-first search of one template's graph, in the order in which the template is written.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Query;
use super::numbers::WordReader;
use super::path::{BY_WILDCARD, Call, Filled, Filling, NAMED, Path, Place, Visits};
use super::utterance::Utterance;
use crate::table::{CAPTURE, Group, Header, Kind, Table};
use crate::text::{self, is_punctuation, is_word};

pub(super) struct Search<'a> {
    pub table: Table<'a>,
    pub header: Header,
    pub query: &'a Query<'a>,
    /// The name of the preferred slot, or 0.
    pub preferred: u32,
    pub group: Group,
    /// Paths yet to follow, the next one last.
    pub pending: Vec<Path>,
    pub filled: Vec<Filled<'a>>,
    pub calls: Vec<Call>,
    pub visits: Visits,
    pub words: WordReader,
}

impl<'a> Search<'a> {
    /// The best path from `start` to the end of `text`; of equals, the first.
    /// `preset` says that the group fills the preferred slot when the sentence does not.
    pub fn run(
        &mut self,
        text: &Utterance,
        start: u32,
        unmet: u32,
        preset: impl Fn() -> bool,
    ) -> Option<Path> {
        let mut best: Option<Path> = None;
        self.calls.clear();
        self.visits.clear();
        let place = Place { node: start, unmet, word_start: true, ..Place::default() };
        self.pending.push(Path { place, ..Path::default() });
        while let Some(path) = self.pending.pop() {
            let Some(mut path) = self.follow(text, path) else { continue };
            path.place.preferred = match path.place.preferred {
                0 if preset() => NAMED,
                BY_WILDCARD => 0,
                other => other,
            };
            let order = |path: &Path| (Reverse(path.place.preferred), path.cost);
            if best.is_none_or(|best| order(&path) < order(&best)) {
                best = Some(path);
            }
        }
        best
    }

    /// Follows `path` until it fails, forks into `pending`, or is a whole match.
    #[inline]
    fn follow(&mut self, text: &Utterance, mut path: Path) -> Option<Path> {
        let table = self.table;
        loop {
            let node = path.place.node;
            match table.node(node) {
                (Kind::Piece, piece) if path.place.wildcard == 0 => {
                    self.piece(text, &mut path, piece)?
                }
                (Kind::Piece, piece) if table.word(piece) == 0 => {
                    path.place.at = self.first_position(text, &path) as u16;
                    path.place.word_start = true;
                    path.place.node = table.word(node + 1);
                }
                (Kind::Branch, count) => {
                    let ahead = if path.place.wildcard == 0 {
                        text.ahead[usize::from(path.place.at)]
                    } else {
                        !0
                    };
                    let mut open =
                        table.pairs(node, count).rev().filter(|(first, _)| first & ahead != 0);
                    let mut next = open.next()?.1;
                    if !self.visits.admit(&path, false) {
                        return None;
                    }
                    for (_, earlier) in open {
                        path.place.node = core::mem::replace(&mut next, earlier);
                        self.pending.push(path);
                    }
                    path.place.node = next;
                }
                (Kind::Accept, _) => return self.accept(text, path),
                (Kind::ValueEnd, value) => path = self.leave_value(path, value)?,
                (kind, argument) => {
                    if usize::from(path.place.at) < text.chars(false).len()
                        && self.visits.admit(&path, false)
                    {
                        let forks = self.pending.len();
                        self.fork(text, path, kind, argument);
                        self.pending[forks..].reverse();
                    }
                    return None;
                }
            }
        }
    }

    /// Pushes each way past a node that has several, the first way first.
    fn fork(&mut self, text: &Utterance, mut path: Path, kind: Kind, argument: u32) {
        match kind {
            Kind::Piece => self.piece_after_wildcard(text, path, argument),
            Kind::Values => self.values(text, path, argument),
            Kind::Runtime => self.runtime_list(text, path, argument),
            Kind::Range => self.range(text, path, argument),
            Kind::Wildcard if path.place.wildcard == 0 => {
                path.place.wildcard = path.place.node;
                path.place.node = self.table.word(path.place.node + 1);
                self.pending.push(path);
            }
            _ => {}
        }
    }

    /// Where the next word would start: past any spaces, if they are optional here.
    #[inline]
    pub fn first_position(&self, text: &Utterance, path: &Path) -> usize {
        let at = usize::from(path.place.at);
        if self.spaces_optional(path) { skip_spaces(text.chars(path.place.broken), at) } else { at }
    }

    #[inline]
    fn spaces_optional(&self, path: &Path) -> bool {
        path.place.word_start || self.header.unspaced != 0
    }

    /// The characters of a piece that the utterance must have.
    #[inline]
    fn wanted(&self, path: &Path, piece: u32) -> &'a [[u8; 4]] {
        match self.table.words(piece + 2, self.table.word(piece + 1)) {
            [SPACE, rest @ ..] if self.spaces_optional(path) => rest,
            all => all,
        }
    }

    #[inline]
    fn piece(&self, text: &Utterance, path: &mut Path, piece: u32) -> Option<()> {
        let table = self.table;
        let (wanted, chars) = (self.wanted(path, piece), text.chars(path.place.broken));
        let mut at = self.first_position(text, path);
        if occurs_at(chars, at, wanted) {
            path.place.at = (at + wanted.len()) as u16;
            path.place.word_start = matches!(wanted.last(), None | Some(&SPACE | &APOSTROPHE));
            if path.place.call == 0 {
                path.cost.literal_chars.0 += table.word(piece) as u16;
            }
        } else if at < chars.len() || wanted != [SPACE] {
            if path.place.broken || !text.has_joiners() {
                return None;
            }
            if self.header.unspaced != 0 {
                at = skip_spaces(text.chars(true), at);
            }
            // A piece that matches only this way earns nothing and leaves `word_start` alone.
            occurs_at(text.chars(true), at, wanted).then_some(())?;
            path.place.at = (at + wanted.len()) as u16;
            path.place.broken = true;
        }
        path.place.node = table.word(path.place.node + 1);
        Some(())
    }

    fn piece_after_wildcard(&mut self, text: &Utterance, path: Path, piece: u32) {
        let (wanted, chars) = (self.wanted(&path, piece), text.chars(path.place.broken));
        for end in self.first_position(text, &path) + 1..chars.len() {
            if occurs_at(chars, end, wanted) && self.may_end_wildcard(text, &path, end) {
                match self.end_wildcard(text, path, end) {
                    Ending::Blank => {}
                    Ending::Beaten => break,
                    Ending::At(mut path) => {
                        path.place.word_start = true;
                        self.pending.push(path);
                    }
                }
            }
        }
    }

    #[inline]
    pub fn may_end_wildcard(&self, text: &Utterance, path: &Path, end: usize) -> bool {
        let chars = text.chars(path.place.broken);
        self.table.node(path.place.wildcard).1 == 0
            || is_word(chars[end - 1]) != is_word(chars[end])
    }

    /// Gives the open wildcard the text up to `end`.
    pub fn end_wildcard(&mut self, text: &Utterance, mut path: Path, end: usize) -> Ending {
        let start = usize::from(path.place.at);
        let length = text::trimmed(text.chars(path.place.broken), start, end).len();
        if length == 0 {
            return Ending::Blank;
        }
        path.cost.wildcards += 1;
        path.cost.wildcard_chars += length as u16;
        path.place.at = end as u16;
        if !self.visits.admit(&path, true) {
            return Ending::Beaten;
        }
        let node = core::mem::take(&mut path.place.wildcard);
        self.fill(&mut path, node, start, Filling::Wildcard);
        Ending::At(path)
    }

    /// Records that the slot of `node` took the text from `start` to where `path` is.
    #[inline]
    pub fn fill(&mut self, path: &mut Path, node: u32, start: usize, with: Filling<'a>) {
        let (start, end) = (start as u16, path.place.at);
        let slot = self.table.word(node + 2);
        if slot & CAPTURE == 0 && slot >> 1 == self.preferred {
            path.place.preferred = match with {
                Filling::Wildcard => BY_WILDCARD,
                _ => NAMED + (end - start),
            };
        }
        self.filled.push(Filled {
            previous: path.filled,
            node,
            start,
            end,
            broken: path.place.broken,
            with,
        });
        path.filled = self.filled.len() as u32;
    }

    fn accept(&mut self, text: &Utterance, path: Path) -> Option<Path> {
        let chars = text.chars(path.place.broken);
        if path.place.unmet != 0 {
            None
        } else if path.place.wildcard == 0 {
            let rest = &chars[usize::from(path.place.at)..];
            rest.iter().all(|&c| c == ' ' || is_punctuation(c)).then_some(path)
        } else if let Ending::At(path) = self.end_wildcard(text, path, chars.len()) {
            Some(path)
        } else {
            None
        }
    }
}

pub(super) enum Ending {
    At(Path),
    /// The wildcard would hold nothing.
    Blank,
    /// A path as good has ended this wildcard here, and so at every later end too.
    Beaten,
}

const SPACE: [u8; 4] = (' ' as u32).to_le_bytes();
const APOSTROPHE: [u8; 4] = ('\'' as u32).to_le_bytes();

#[inline]
fn skip_spaces(chars: &[char], mut at: usize) -> usize {
    while chars.get(at) == Some(&' ') {
        at += 1;
    }
    at
}

#[inline]
fn occurs_at(chars: &[char], at: usize, wanted: &[[u8; 4]]) -> bool {
    (chars.get(at..at + wanted.len())).is_some_and(|said| {
        said.iter().zip(wanted).all(|(&c, word)| c as u32 == u32::from_le_bytes(*word))
    })
}
