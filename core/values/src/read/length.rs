//! Lengths of time: "an hour and a half", "2 days, 3 hours", "1h30".

use core::time::Duration;

use super::amount::Amount;
use super::kind::{DAY, HOUR, Kind, MINUTE, SECOND};
use super::letters::Gap;
use super::phrase::{Phrase, Read};

/// Months and days are apart, since their length on the calendar varies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Length {
    pub months: u64,
    pub days: u64,
    pub milliseconds: u64,
}

impl Length {
    pub fn plus(mut self, amount: Amount, unit: i64) -> Option<Self> {
        let total = amount.numerator.checked_mul(unit.unsigned_abs())?;
        let (size, rest) = (total / amount.denominator, total % amount.denominator);
        let (field, size) = match unit {
            // Half a year is six months, but half a month is no certain time.
            ..0 if rest != 0 => return None,
            ..0 => (&mut self.months, size),
            DAY.. if size % DAY as u64 == 0 => (&mut self.days, size / DAY as u64),
            _ => (&mut self.milliseconds, size + u64::from(rest > amount.denominator / 2)),
        };
        *field = field.checked_add(size)?;
        Some(self)
    }
}

/// An amount of one unit.
#[derive(Clone, Copy)]
struct Term {
    amount: Amount,
    unit: i64,
    end: usize,
}

impl Phrase<'_> {
    /// The whole text as a duration. Months and years are none, since their length varies.
    pub fn duration(&self) -> Option<Duration> {
        let Read { value: length, end } = self.stopwatch().or_else(|| self.length(0))?;
        if length.months != 0 || !self.is_end(self.skip_all(end, &[Kind::Ending, Kind::Trailing])) {
            return None;
        }
        let days = length.days.checked_mul(DAY as u64)?;
        Some(Duration::from_millis(days.checked_add(length.milliseconds)?))
    }

    /// `1:30:00`. `1:30` is refused, since it may be hours or minutes.
    fn stopwatch(&self) -> Option<Read<Length>> {
        let hours = self.take(0, Kind::Digits)?;
        let sixtieths = |at: usize| {
            self.digits_after(at, Gap::Colon).filter(|it| it.end - at == 2 && it.value < 60)
        };
        let minutes = sixtieths(hours.end)?;
        let seconds = sixtieths(minutes.end)?;
        let rest = Amount::new((minutes.value * 60 + seconds.value) as u64, 1);
        let length = Length::default().plus(Amount::new(hours.value as u64, 1), HOUR)?;
        Some(Read { value: length.plus(rest, SECOND)?, end: seconds.end })
    }

    pub fn length(&self, mut at: usize) -> Option<Read<Length>> {
        let mut last = loop {
            match self.term(at) {
                Some(term) => break term,
                None => at = self.take(at, Kind::About)?.end,
            }
        };
        let mut length = Length::default().plus(last.amount, last.unit)?;
        let mut units = [last.unit, 0, 0, 0, 0, 0, 0, 0];
        for count in 1..units.len() {
            let at = self.skip_all(last.end, &[Kind::Ending, Kind::Trailing]);
            let Some(next) =
                self.term(self.skip(at, Kind::And)).or_else(|| self.unit_left_out(at, last))
            else {
                break;
            };
            // "Two minutes three minutes" is a correction, and not five minutes.
            if units.contains(&next.unit) && !next.amount.is_proper() {
                return None;
            }
            (length, last, units[count]) = (length.plus(next.amount, next.unit)?, next, next.unit);
        }
        Some(Read { value: length, end: last.end })
    }

    fn term(&self, at: usize) -> Option<Term> {
        if self.is_end(at) {
            return None;
        }
        let one = Amount::new(1, 1);
        let whole = self.whole(at);
        // A unit may also be the start of a fraction: 十分五秒 is not five tenths of a second.
        if let Some(whole) = whole
            && let Some(unit) = self.take(whole.end, Kind::Unit)
            && !self.has(at, Kind::Length)
            && !self.has(whole.end, Kind::And)
        {
            let amount = Amount::new(whole.value, 1);
            return Some(Term { amount, unit: unit.value, end: unit.end });
        }
        let counted = self.amount_from(at, whole).and_then(|amount| self.with_unit(amount));
        let single = self
            .take(at, Kind::Article)
            .and_then(|article| self.with_unit(Read { value: one, end: article.end }));
        // "Hour and a half" needs no article.
        let bare = self.take(at, Kind::Length).or_else(|| {
            self.take(at, Kind::Unit).filter(|unit| self.added_part(unit.end).is_some())
        });
        let bare = bare.map(|length| Term { amount: one, unit: length.value, end: length.end });
        let unit_first = self.take(at, Kind::UnitFirst).and_then(|unit| {
            let amount = self.amount(unit.end)?;
            Some(Term { amount: amount.value, unit: unit.value, end: amount.end })
        });
        [bare, unit_first, single, counted].into_iter().flatten().max_by_key(|term| term.end)
    }

    fn with_unit(&self, amount: Read<Amount>) -> Option<Term> {
        let after_of = self.skip_all(amount.end, &[Kind::Ending, Kind::Of]);
        // Only a fraction takes an article: "half an hour".
        let after_article = if amount.value.denominator > 1 {
            self.skip(after_of, Kind::Article)
        } else {
            after_of
        };
        let units = [after_article, after_of, amount.end].map(|at| self.take(at, Kind::Unit));
        let unit = units.into_iter().flatten().max_by_key(|unit| unit.end)?;
        Some(Term { amount: amount.value, unit: unit.value, end: unit.end })
    }

    /// The end of "an hour and a half" or of "1 hour thirty".
    fn unit_left_out(&self, at: usize, before: Term) -> Option<Term> {
        if let Some(part) = self.added_part(at) {
            return Some(Term { amount: part.value, unit: before.unit, end: part.end });
        }
        let unit = match before.unit {
            HOUR => MINUTE,
            MINUTE => SECOND,
            _ => return None,
        };
        let count =
            self.sixtieths(self.skip(at, Kind::And)).filter(|_| before.amount.denominator == 1)?;
        Some(Term { amount: Amount::new(count.value as u64, 1), unit, end: count.end })
    }

    /// Minutes or seconds as a bare number: "thirty", "oh five".
    pub fn sixtieths(&self, at: usize) -> Option<Read<i64>> {
        let whole = self.whole(at).filter(|whole| whole.value < 60)?;
        let digit = self.whole(whole.end).filter(|digit| whole.value == 0 && digit.value < 10);
        let Read { value, end } =
            digit.map_or(Read { value: whole.value, end: whole.end }, |digit| Read {
                value: digit.value,
                end: digit.end,
            });
        Some(Read { value: value as i64, end })
    }
}
