//! No text makes the reader panic or search for long.

use ovos_locale_values::value::Tense;

use crate::{NOW, Random, with_words};

#[test]
fn long_text_is_refused_whole_but_searched() {
    with_words("en", |words| {
        for word in ["the ", "one ", "hundred and ", "1", "1,", "at five ", " "] {
            for count in [20, 60, 2000] {
                let text = word.repeat(count);
                assert_eq!((words.read_duration(&text), words.read_when(&text)), (None, None));
            }
        }
        let text = "the ".repeat(500) + "oven for 3 minutes";
        assert_eq!(words.find_duration(&text).unwrap().value.as_secs(), 180);
    });
}

#[test]
fn a_sum_that_is_too_large_is_refused() {
    let number = |tag, text| with_words(tag, |words| words.read_number(text));
    assert_eq!(number("en", "18446744073709551 thousand 615"), Some(u64::MAX.into()));
    assert_eq!(number("en", "18446744073709551 thousand 616"), None);
    assert_eq!(number("zh", "1844674407370955161十五"), Some(u64::MAX.into()));
    assert_eq!(number("zh", "1844674407370955161十九"), None);
}

#[test]
fn any_run_of_a_languages_words_is_read_or_refused() {
    let extremes = [
        "0",
        "9223372036854775807",
        "999999999999",
        ".",
        "/",
        "-",
        ":",
        ",",
        "½",
        "\u{10ffff}",
        "\u{301}",
    ];
    let mut random = Random(3);
    let mut read = 0;
    for tag in ["en", "de", "ru", "tr", "zh"] {
        let groups =
            include_str!("phrases.txt").split("\n@").filter(|group| group.starts_with(tag));
        let vocabulary: Vec<&str> =
            groups.flat_map(str::split_whitespace).chain(extremes.repeat(3)).collect();
        with_words(tag, |words| {
            for _ in 0..4000 {
                let mut text = String::new();
                for _ in 0..=random.below(5) {
                    text += vocabulary[random.below(vocabulary.len() as u64) as usize];
                    text += if random.below(5) == 0 { "" } else { " " };
                }
                let day = words.read_when(&text).and_then(|when| when.resolve(NOW, Tense::Past));
                let number = words.find_number(&text).map(|found| &text[found.range]);
                read += usize::from(day.is_some() || words.read_duration(&text).is_some());
                assert!(number.is_none_or(|number| words.read_number(number).is_some()), "{text}");
            }
        });
    }
    assert!(read > 500, "only {read} texts came to the grammar's end");
}
