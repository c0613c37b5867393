//! Lengths of time, from words and into words.

use std::time::Duration;

use ovos_skill::Session;

use crate::locale::{Lang, Voc, dialog};
use crate::numbers::{self, Word};

const DAY: f64 = 24.0 * 3600.0;

/// Reads "an hour and a half", "fünfundzwanzig Minuten" or "90秒": from a second to a day.
pub(crate) fn parse(lang: Lang, text: &str) -> Option<Duration> {
    let words = split(lang, &text.to_lowercase())?;
    let (mut total, mut amount, mut last_unit) = (0.0, 0.0, None);
    for (at, &word) in words.iter().enumerate() {
        let beside_half =
            [at.wrapping_sub(1), at + 1].iter().any(|&at| words.get(at) == Some(&Word::Half));
        match word {
            Word::Filler => {}
            Word::Article if beside_half => {}
            Word::Article => amount = add(amount, 1.0)?,
            Word::Number(number) => amount = add(amount, number)?,
            Word::Half => amount += 0.5,
            Word::Times(factor) => {
                let digit = amount % 10.0;
                amount += digit.max(1.0) * factor - digit;
            }
            Word::Unit(_) if amount == 0.0 => return None,
            Word::Unit(seconds) => {
                total += amount * seconds;
                (amount, last_unit) = (0.0, Some(seconds));
            }
        }
    }
    // What trails is half of the last unit, or counts the next smaller one: "1 hour 30".
    total += amount * if amount == 0.5 { last_unit? } else { last_unit? / 60.0 };
    (1.0..=DAY).contains(&total).then(|| Duration::from_secs_f64(total.round()))
}

/// Joins "twenty" and "five" in either order, but not "five" and "five".
fn add(amount: f64, number: f64) -> Option<f64> {
    let below_100 = amount % 100.0;
    let fits = below_100 == 0.0
        || (below_100 % 10.0 == 0.0 && number < 10.0)
        || (below_100 < 10.0 && number % 10.0 == 0.0);
    fits.then_some(amount + number)
}

/// Cuts the whole text into known words, the longest first, since not every language has spaces.
fn split(lang: Lang, mut text: &str) -> Option<Vec<Word>> {
    let mut known: Vec<_> =
        numbers::words(lang).map(|(form, word)| (form.to_string(), word)).collect();
    for (unit, seconds) in [(Voc::Hour, 3600.0), (Voc::Minute, 60.0), (Voc::Second, 1.0)] {
        known.extend(unit.phrases(lang).map(|form| (form.to_string(), Word::Unit(seconds))));
    }
    let mut words = Vec::new();
    loop {
        // Before the first word, "-" and "." are part of a number.
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric() && !is_sign(c, &words));
        if text.is_empty() {
            return Some(words);
        }
        let digits = text.find(|c| !matches!(c, '0'..='9' | '.' | ',')).unwrap_or(text.len());
        let (length, word) = if digits > 0 {
            let number = text[..digits].trim_end_matches(['.', ',']).replace(',', ".");
            (digits, Word::Number(number.parse().ok()?))
        } else {
            let fitting = known.iter().filter(|(form, _)| text.starts_with(form));
            fitting.map(|(form, word)| (form.len(), *word)).max_by_key(|(length, _)| *length)?
        };
        words.push(word);
        text = &text[length..];
    }
}

fn is_sign(c: char, before: &[Word]) -> bool {
    before.is_empty() && matches!(c, '-' | '.')
}

/// "1 hour and 30 minutes", rounded up to the second.
pub(crate) fn spoken(session: &Session<Lang>, length: Duration) -> String {
    let total = length.as_secs() + u64::from(length.subsec_nanos() > 0);
    let hours = match total / 3600 {
        0 => None,
        1 => Some(session.render(&dialog::OneHour)),
        count => Some(session.render(&dialog::Hours { count })),
    };
    let minutes = match total / 60 % 60 {
        0 => None,
        1 => Some(session.render(&dialog::OneMinute)),
        count => Some(session.render(&dialog::Minutes { count })),
    };
    let seconds = match total % 60 {
        0 if total > 0 => None,
        1 => Some(session.render(&dialog::OneSecond)),
        count => Some(session.render(&dialog::Seconds { count })),
    };
    let parts = [hours, minutes, seconds].into_iter().flatten();
    parts
        .reduce(|larger, smaller| session.render(&dialog::Both { larger, smaller }))
        .unwrap_or_default()
}
