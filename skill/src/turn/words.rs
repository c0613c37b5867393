//! The words of an answer that every skill needs: yes, no, cancel and "the last one".

use std::ops::Range;

use ovos_locale::{Language, Localized, MAX_UTTERANCE_BYTES, Role};

mod built_in {
    ovos_locale::include_locale!("words");
}

/// The built-in words of one language, and the skill's own files of the same names.
pub(super) struct Words<'a> {
    pub(super) own: Localized<'a>,
    built_in: Option<Localized<'static>>,
}

impl<'a> Words<'a> {
    pub(super) fn new(own: Localized<'a>) -> Self {
        Self { own, built_in: built_in::Lang::locale().lang(own.tag()) }
    }

    fn places(&self, voc: &str, text: &str) -> Vec<Range<usize>> {
        let files = [self.own].into_iter().chain(self.built_in);
        files.flat_map(|files| occurrences(files, voc, text)).collect()
    }

    /// "I am not sure" is neither, though it holds a word of each.
    pub(super) fn yes_or_no(&self, answer: &str) -> Option<bool> {
        let is_unsure = !self.places("unsure", answer).is_empty();
        decide(&self.places("yes", answer), &self.places("no", answer)).filter(|_| !is_unsure)
    }

    /// It is the whole answer, but for a "please" or a "no": "cancel my subscription" may be what
    /// the user wants to be reminded of.
    pub(super) fn is_cancel(&self, answer: &str) -> bool {
        let mut places = self.places("cancel", answer);
        if places.is_empty() {
            return false;
        }
        places.extend(["polite", "no"].into_iter().flat_map(|voc| self.places(voc, answer)));
        covers(&places, answer)
    }

    /// A plain number must be the whole answer, or "the big one" would be the first.
    pub(super) fn place(&self, answer: &str) -> Option<Place> {
        if !self.places("last", answer).is_empty() {
            return Some(Place::Last);
        }
        let mut around = self.places("polite", answer);
        around.extend(self.places("item", answer));
        let is_all = |range: Range<usize>| covers(&[&around[..], &[range]].concat(), answer);
        let plain =
            || Some(self.own.find_number(answer).filter(|it| is_all(it.range.clone()))?.value);
        let digits = || answer.trim_matches(|c: char| !c.is_alphanumeric()).parse().ok();
        let number =
            self.own.find_ordinal(answer).map(|it| it.value).or_else(plain).or_else(digits)?;
        match number.as_i64()? {
            -1 => Some(Place::Last),
            place => place.try_into().ok().map(Place::Nth),
        }
    }
}

/// A place in a list.
pub(super) enum Place {
    /// From 1.
    Nth(usize),
    Last,
}

/// Whether every letter of the text is in one of the places.
fn covers(places: &[Range<usize>], text: &str) -> bool {
    let mut letters = text.char_indices().filter(|(_, c)| c.is_alphanumeric());
    letters.all(|(at, _)| places.iter().any(|place| place.contains(&at)))
}

pub(super) fn yes_or_no(files: Localized<'_>, answer: &str, yes: &str, no: &str) -> Option<bool> {
    decide(&occurrences(files, yes, answer), &occurrences(files, no, answer))
}

/// A phrase does not count where it is part of one that means the opposite.
fn decide(yes: &[Range<usize>], no: &[Range<usize>]) -> Option<bool> {
    let stands = |these: &[Range<usize>], others: &[Range<usize>]| {
        these
            .iter()
            .any(|it| !others.iter().any(|other| other.start <= it.start && it.end <= other.end))
    };
    let (yes, no) = (stands(yes, no), stands(no, yes));
    (yes != no).then_some(yes)
}

fn occurrences(files: Localized<'_>, voc: &str, text: &str) -> Vec<Range<usize>> {
    let (mut ranges, mut end) = (Vec::new(), 0);
    if text.len() > MAX_UTTERANCE_BYTES {
        return ranges;
    }
    while let Some(found) = files.find(Role::Voc, voc, &text[end..]).filter(|it| !it.is_empty()) {
        let start = found.as_ptr().addr() - text.as_ptr().addr();
        end = start + found.len();
        ranges.push(start..end);
    }
    ranges
}
