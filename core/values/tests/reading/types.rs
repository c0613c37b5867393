//! `Number`, `Date`, `Time` and `When`.

use jiff::civil::date;
use jiff::tz::TimeZone;
use ovos_locale_values::value::{Date, Number, Tense, Time, When};

use crate::{NOW, with_words};

fn number(text: &str) -> Number {
    text.parse().unwrap()
}

fn when(text: &str) -> When {
    with_words("en", |words| words.read_when(text)).unwrap()
}

#[test]
fn a_number_keeps_its_digits() {
    for text in ["0", "1", "1.0", "-12.50", "0.000000000000000001"] {
        assert_eq!(number(text).to_string(), text);
    }
    assert_ne!(number("1"), number("1.0"));
    assert_eq!(number("-0"), number("0"));
    assert_eq!(number("6/4"), number("1.5"));
    assert_eq!([number("2.0").as_i64(), number("2.5").as_i64()], [Some(2), None]);
    assert_eq!(
        format!("{} {0:.1} {0:?} {:>6}", number("2/3"), number("-1.5")),
        "0.667 0.7 2/3   -1.5"
    );
    assert_eq!(number("1/3").as_f64(), 1.0 / 3.0);
    for text in ["", "-", "1.", "--1", "1.-5", "1/0", "1e3", " 1"] {
        assert!(text.parse::<Number>().is_err(), "{text}");
    }
}

#[test]
fn every_rust_number_converts() {
    assert_eq!(Number::from(i64::MIN).as_i64(), Some(i64::MIN));
    assert_eq!(Number::from(u128::MAX).to_string(), u128::MAX.to_string());
    assert_eq!(Number::from(u64::MAX).as_i64(), None);
    assert_eq!([Number::from(0.1f32), 2.0.into(), 1e-30.into()], ["0.1", "2", "0"].map(number));
    assert_eq!(Number::from(f64::NEG_INFINITY).as_f64(), f64::NEG_INFINITY);
    assert_eq!(
        (Number::from(f64::NAN).to_string().as_str(), Number::from(f64::NAN).as_i64()),
        ("NaN", None)
    );
}

#[test]
fn dates_and_times_are_checked() {
    assert!(Date::new(2028, 2, 29).is_some() && Date::new(2100, 2, 29).is_none());
    assert!(Time::new(24, 0, 0).is_none());
    let both: When = "2026-05-01T07:30".parse().unwrap();
    assert_eq!((both.date(), both.time()), (Date::new(2026, 5, 1), Time::new(7, 30, 0)));
    assert_eq!(both, date(2026, 5, 1).at(7, 30, 0, 0).into());
    assert_eq!(both.resolve(NOW, Tense::Past).unwrap().to_string(), "2026-05-01T07:30");
    for text in ["2026-02-30", "26-01-01", "2026-01-01T", "tomorrow"] {
        assert!(text.parse::<When>().is_err(), "{text}");
    }
}

#[test]
fn the_tense_settles_only_what_is_open() {
    for (text, future, past) in [
        ("friday", "2026-03-06", "2026-02-27"),
        ("wednesday", "2026-03-11", "2026-02-25"),
        ("at 7", "2026-03-04T19:00", "2026-03-04T07:00"),
        ("at 11", "2026-03-04T11:00", "2026-03-03T23:00"),
        ("tonight at 1", "2026-03-05T01:00", "2026-03-04T01:00"),
        ("this wednesday", "2026-03-04", "2026-03-04"),
        ("the 30th", "2026-03-30", "2026-01-30"),
        ("july 4", "2026-07-04", "2025-07-04"),
        ("yesterday", "2026-03-03", "2026-03-03"),
        ("next friday", "2026-03-06", "2026-03-06"),
    ] {
        let resolved =
            [Tense::Future, Tense::Past].map(|tense| when(text).resolve(NOW, tense).unwrap());
        assert_eq!(resolved.map(|it| it.to_string()), [future, past], "{text}");
    }
    assert!(when("at 7").lacks_am_pm() && !when("at 7 am").lacks_am_pm());
}

#[test]
fn a_day_that_does_not_exist_is_not_resolved() {
    for text in ["the fifth friday of this month", "monday may 5 2026", "in 9000 years"] {
        assert_eq!(when(text).resolve(NOW, Tense::Future), None, "{text}");
    }
}

#[test]
fn hours_are_real_hours_when_the_clocks_change() {
    let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
    let now = date(2026, 3, 29).at(1, 0, 0, 0).to_zoned_datetime(zone).unwrap();
    let resolved = |text| when(text).resolve_zoned(&now, Tense::Future).unwrap().datetime();
    assert_eq!(resolved("in two hours"), date(2026, 3, 29).at(4, 0, 0, 0));
    assert_eq!(resolved("at 7 am"), date(2026, 3, 29).at(7, 0, 0, 0));
}
