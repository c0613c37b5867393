//! Times of day: "7:30", "seven thirty", "half past seven", "halb acht", "tien voor half acht".

use super::draft::{Cue, Draft, Said, set};
use super::kind::{HOUR, Kind, MINUTE, SECOND};
use super::letters::Gap;
use super::phrase::{Phrase, Read};
use super::whole::Whole;
use crate::value::When;

/// What may stand between "past" and its hour: "diez para *las* ocho".
const BEFORE_HOUR: &[Kind] = &[Kind::At, Kind::DayMark];

#[derive(Clone, Copy)]
struct Minutes {
    count: i64,
    end: usize,
    /// It is more than a bare number: "ten minutes", "a quarter".
    is_named: bool,
}

impl Phrase<'_> {
    /// A time of day. With `bare`, only a number that nothing shows to be one; without, any other.
    pub fn time(&self, at: usize, whole: Option<Whole>, draft: Draft, bare: bool) -> Option<When> {
        if draft.time.is_some() {
            return None;
        } else if bare {
            let hour = self.hour(at, whole).filter(|hour| !self.has(hour.end, Kind::Unit))?;
            return self.timed(hour, Draft { has_bare_hour: true, ..draft });
        }
        (self.minutes_first(at, whole, draft))
            .or_else(|| self.timed(self.offset_hour(at)?, draft))
            .or_else(|| self.hour_first(at, self.hour(at, whole)?, draft))
            // "A las veinte y cinco"
            .or_else(|| {
                let first = self
                    .first_word(at)
                    .filter(|first| whole.is_some_and(|whole| whole.end > first.end))?;
                let is_hour = self.has(first.end, Kind::OClock)
                    || draft.cue == Cue::At && self.has(first.end, Kind::And);
                is_hour.then(|| self.hour_first(at, self.hour(at, Some(first))?, draft))?
            })
            .or_else(|| self.without_colon(at, draft))
    }

    fn timed(&self, time: Read<Said>, mut draft: Draft) -> Option<When> {
        set(&mut draft.time, time.value)?;
        let draft = draft.with_cue(Cue::None);
        let end = self.skip_all(time.end, &[Kind::OClock]);
        self.rest(end, draft).or_else(|| (end > time.end).then(|| self.rest(time.end, draft))?)
    }

    fn hour(&self, at: usize, whole: Option<Whole>) -> Option<Read<Said>> {
        let said = |hour: i64, is_fixed: bool, end: usize| Read {
            value: Said { hour, minutes: 0, second: 0, is_fixed },
            end,
        };
        let noon = self.take(at, Kind::Noon).map(|noon| said(noon.value, true, noon.end));
        let named =
            self.tens_and_unit(at, Kind::Hour).map(|hour| said(hour.value, false, hour.end));
        let counted = whole.filter(|whole| whole.value <= 24).map(|whole| {
            let has_zero = self.has(at, Kind::Digits) && whole.end - at == 2 && whole.value < 10;
            // "Двадцать первая" is a number and then a named hour.
            let unit = self
                .take(whole.end, Kind::Hour)
                .filter(|unit| (unit.value as u64) < whole.room && whole.value == 20);
            let (unit, end) = unit.map_or((0, whole.end), |unit| (unit.value, unit.end));
            said(whole.value as i64 + unit, has_zero, end)
        });
        let hour = [counted, named, noon].into_iter().flatten().max_by_key(|hour| hour.end);
        hour.filter(|hour| hour.value.hour <= 24)
    }

    /// The `:30` or `:30:15` after an hour.
    fn with_digits(&self, mut time: Read<Said>) -> Option<Read<Said>> {
        let pair = |at: usize, mark: Gap| {
            self.digits_after(at, mark).filter(|it| it.end - at == 2 && it.value < 60)
        };
        let mark = self.gap(time.end);
        let minutes = pair(time.end, mark).filter(|_| matches!(mark, Gap::Colon | Gap::Dot))?;
        (time.value.minutes, time.end) = (minutes.value, minutes.end);
        if let Some(seconds) = pair(minutes.end, mark) {
            (time.value.second, time.end) = (seconds.value as u8, seconds.end);
        }
        Some(time)
    }

    /// `730 am`, "at 1530".
    fn without_colon(&self, at: usize, draft: Draft) -> Option<When> {
        let digits =
            self.take(at, Kind::Digits).filter(|digits| matches!(digits.end - at, 3 | 4))?;
        let (hour, minutes) = (digits.value / 100, digits.value % 100);
        let is_marked = draft.cue == Cue::At || self.is_marked_as_time(digits.end);
        let time = Said { hour, minutes, second: 0, is_fixed: digits.end - at == 4 && hour < 10 };
        (is_marked && hour < 24 && minutes < 60)
            .then(|| self.timed(Read { value: time, end: digits.end }, draft))?
    }

    fn is_marked_as_time(&self, at: usize) -> bool {
        self.words(at).any(|word| {
            matches!(word.kind, Kind::OClock | Kind::Half | Kind::Period | Kind::DayPeriod)
        })
    }

    fn hour_first(&self, at: usize, hour: Read<Said>, draft: Draft) -> Option<When> {
        if let Some(time) = self.with_digits(hour) {
            return self.moved_by_last_word(time, draft).or_else(|| self.timed(time, draft));
        }
        let after_oclock = Read { end: self.skip_all(hour.end, &[Kind::OClock]), ..hour };
        let is_named = self.has(at, Kind::Noon) || self.has(at, Kind::Hour);
        let is_marked = is_named
            || draft.cue == Cue::At
            || draft.period.is_some()
            || draft.half.is_some()
            || self.is_marked_as_time(hour.end);
        // "Cinq six minutes" is a rough duration.
        let is_rough =
            !is_marked && self.counted(hour.end, MINUTE).is_some_and(|minutes| minutes.value < 10);
        (self.with_minutes(after_oclock, draft).filter(|_| !is_rough))
            .or_else(|| self.moved_by_last_word(hour, draft))
            .or_else(|| {
                // "8 pm y media"
                let half = self
                    .take(after_oclock.end, Kind::Half)
                    .filter(|half| draft.half.is_none() && self.joins_minutes(half.end))?;
                self.with_minutes(
                    Read { end: half.end, ..hour },
                    Draft { half: Some(half.value), ..draft },
                )
            })
            .or_else(|| is_marked.then(|| self.timed(hour, draft))?)
    }

    fn joins_minutes(&self, at: usize) -> bool {
        self.has(at, Kind::And) || self.has(at, Kind::Plus)
    }

    /// The minutes after an hour: "thirty", "y media", "moins le quart".
    fn with_minutes(&self, hour: Read<Said>, draft: Draft) -> Option<When> {
        if self.is_end(hour.end) || self.gap(hour.end) == Gap::Pause {
            return None;
        }
        let at_minutes = |at: usize, sign: i64| {
            let minutes = self.minutes(at, self.whole(at))?;
            // "3 sept" is a date, and "7 5" is two numbers.
            let is_doubtful = self.has(at, Kind::Month)
                || self.has(at, Kind::Digits)
                    && (minutes.end - at == 1 || self.is_inside_digits(at));
            if is_doubtful && at == hour.end && !minutes.is_named {
                return None;
            }
            let mut time = Read {
                value: Said { minutes: sign * minutes.count, ..hour.value },
                end: minutes.end,
            };
            if let Some(seconds) =
                self.counted(self.skip(time.end, Kind::And), SECOND).filter(|_| sign > 0)
            {
                (time.value.second, time.end) = (seconds.value as u8, seconds.end);
            }
            self.moved_by_last_word(time, draft).or_else(|| self.timed(time, draft))
        };
        let joined = || {
            self.words(hour.end).find_map(|word| match word.kind {
                Kind::And => at_minutes(word.end(), 1),
                Kind::Plus => at_minutes(word.end(), word.value),
                _ => None,
            })
        };
        at_minutes(hour.end, 1).or_else(joined)
    }

    /// "Sekize yirmi var": a time, minutes, and then their direction.
    fn moved_by_last_word(&self, time: Read<Said>, draft: Draft) -> Option<When> {
        let at = self.take(time.end, Kind::Ending)?.end;
        let minutes = self.minutes(at, self.whole(at))?;
        let direction = self.take(minutes.end, Kind::PastLast)?;
        let minutes = time.value.minutes + direction.value * minutes.count;
        self.timed(Read { value: Said { minutes, ..time.value }, end: direction.end }, draft)
    }

    fn minutes_first(&self, at: usize, whole: Option<Whole>, draft: Draft) -> Option<When> {
        if let Some(lead) = self.take(at, Kind::PastFirst) {
            // "Без двадцати пять" is twenty to five.
            return [self.whole(lead.end), self.first_word(lead.end)].into_iter().find_map(
                |whole| {
                    let minutes = self.minutes(lead.end, whole)?;
                    self.near_hour(minutes.end, lead.value * minutes.count, draft)
                },
            );
        }
        let minutes = self.minutes(at, whole).filter(|minutes| minutes.count > 0)?;
        self.words(minutes.end)
            .find_map(|word| match word.kind {
                Kind::Past => self.near_hour(word.end(), word.value * minutes.count, draft),
                Kind::Toward if minutes.is_named => {
                    self.near_hour(word.end(), minutes.count - 60, draft)
                }
                // "Un quart i cinc de dotze"
                Kind::And if minutes.is_named => {
                    let more = self.minutes(word.end(), self.whole(word.end()))?;
                    self.near_hour(
                        self.take(more.end, Kind::Toward)?.end,
                        minutes.count + more.count - 60,
                        draft,
                    )
                }
                _ => None,
            })
            .or_else(|| {
                // "Десять минут пятого" is ten minutes of the fifth hour.
                let hour = self
                    .take(minutes.end, Kind::Ordinal)
                    .filter(|hour| minutes.is_named && (1..=12).contains(&hour.value))?;
                let time = Said {
                    hour: hour.value,
                    minutes: minutes.count - 60,
                    second: 0,
                    is_fixed: false,
                };
                self.timed(Read { value: time, end: hour.end }, draft)
            })
    }

    /// The time that is some minutes from the hour at a place.
    fn near_hour(&self, at: usize, minutes: i64, draft: Draft) -> Option<When> {
        [at, self.skip_all(at, BEFORE_HOUR)].into_iter().find_map(|at| {
            let mut time = self.offset_hour(at).or_else(|| self.hour(at, self.whole(at)))?;
            time = self.with_digits(time).unwrap_or(time);
            time.value.minutes += minutes;
            self.timed(time, draft)
        })
    }

    /// "Halb acht".
    fn offset_hour(&self, at: usize) -> Option<Read<Said>> {
        let offset = self.take(at, Kind::Offset)?;
        let mut hour = self.hour(offset.end, self.whole(offset.end))?;
        hour.value.minutes = offset.value;
        Some(hour)
    }

    /// Less than an hour, given the whole number that starts at the same place.
    fn minutes(&self, at: usize, whole: Option<Whole>) -> Option<Minutes> {
        let named = |count: i64, end: usize| Minutes { count, end, is_named: true };
        let fraction = self
            .fraction(at, whole)
            .filter(|part| part.value.is_proper() && matches!(part.value.denominator, 2 | 4));
        let fraction = fraction.map(|part| {
            let unit = self.take(self.skip_all(part.end, &[Kind::Of, Kind::Article]), Kind::Unit);
            // In "без четверти час" it is one o'clock.
            let unit = unit.filter(|unit| unit.end != self.skip(part.end, Kind::Hour));
            let end = unit.filter(|unit| unit.value == HOUR).map_or(part.end, |unit| unit.end);
            named((60 * part.value.numerator / part.value.denominator) as i64, end)
        });
        let half = self.take(at, Kind::AndAHalf).map(|half| named(30, half.end));
        let is_minutes = |unit: &Read<i64>| (MINUTE..HOUR).contains(&unit.value);
        let length = self.take(self.skip(at, Kind::Article), Kind::Length).filter(is_minutes);
        let length = length.map(|length| named(length.value / MINUTE, length.end));
        let count = match whole.filter(|whole| whole.value < 60) {
            Some(whole) if whole.value == 0 => self.sixtieths(at),
            whole => whole.map(|whole| Read { value: whole.value as i64, end: whole.end }),
        };
        let count = count.map(|count| match self.take(count.end, Kind::Unit).filter(is_minutes) {
            Some(unit) => named(count.value * unit.value / MINUTE, unit.end),
            None => Minutes { count: count.value, end: count.end, is_named: false },
        });
        let longest = [count, length, half, fraction].into_iter().flatten().max_by_key(|it| it.end);
        longest.filter(|minutes| minutes.count < 60)
    }

    /// A number below 60 with a unit.
    fn counted(&self, at: usize, unit: i64) -> Option<Read<i64>> {
        let count = self.sixtieths(at)?;
        let unit = self.take(count.end, Kind::Unit).filter(|word| word.value == unit)?;
        Some(Read { value: count.value, end: unit.end })
    }
}
