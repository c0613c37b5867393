use std::time::Duration;

use crate::said;

#[test]
fn each_unit_has_its_plural_and_case() {
    for (how, seconds, right) in [
        ("en", 5400, "1 hour and 30 minutes"),
        ("en", 0, "0 seconds"),
        ("en", 93_784, "1 day, 2 hours, 3 minutes, and 4 seconds"),
        ("en-GB", 3661, "1 hour, 1 minute and 1 second"),
        ("de", 7260, "2 Stunden und 1 Minute"),
        ("de dative", 172_800, "2 Tagen"),
        ("fr", 0, "0 seconde"),
        ("es", 3660, "1 hora y 1 minuto"),
        ("ru", 60, "1 минута"),
        ("ru accusative", 60, "1 минуту"),
        ("ru genitive", 1260, "21 минуты"),
        ("ru", 7500, "2 часа и 5 минут"),
        ("pl", 1260, "21 minut"),
        ("pl accusative", 3600, "1 godzinę"),
        ("uk", 120, "2 хвилини"),
        ("ar", 120, "دقيقتان"),
        ("zh", 5400, "1小时30分钟"),
        ("oc", 3720, "1 ora e 2 minutas"),
        ("en genitive", 60, "1 minute"),
        ("x-dothraki", 5400, "1 h, 30 min"),
    ] {
        let length = Duration::from_secs(seconds);
        assert_eq!(said(how, |words, out, grammar| words.duration(out, length, grammar)), right);
    }
}

#[test]
fn a_measured_time_is_rounded() {
    for (length, right) in [
        (Duration::from_nanos(1), "0 seconds"),
        (Duration::from_micros(250_400), "250 milliseconds"),
        (Duration::from_micros(999_600), "1 second"),
        (Duration::from_millis(1500), "1.5 seconds"),
        (Duration::from_millis(59_873), "59.9 seconds"),
        (Duration::from_millis(59_960), "1 minute"),
        (Duration::from_millis(299_873), "5 minutes"),
        (Duration::MAX, "213503982334601 days, 7 hours, and 15 seconds"),
    ] {
        assert_eq!(said("en", |words, out, grammar| words.duration(out, length, grammar)), right);
    }
}

#[test]
fn numbers_in_words_agree_with_their_units() {
    for (how, seconds, right) in [
        ("en", 5400, "one hour and thirty minutes"),
        ("de", 90_000, "ein Tag und eine Stunde"),
        ("de dative", 90_000, "einem Tag und einer Stunde"),
        ("es", 76_860, "veintiuna horas y veintiún minutos"),
        ("pt", 7320, "duas horas e dois minutos"),
        ("ru accusative", 3660, "один час и одну минуту"),
        ("pl", 120, "dwie minuty"),
        ("zh", 7920, "两小时十二分钟"),
    ] {
        let length = Duration::from_secs(seconds);
        let text = said(how, |words, out, grammar| words.duration_in_words(out, length, grammar));
        assert_eq!(text, right);
    }
}
