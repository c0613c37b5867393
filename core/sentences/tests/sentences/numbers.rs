use crate::{Home, file};

fn range(language: &str, keys: &str) -> Home {
    Home::from_yaml(
        &file("x {n} x", &format!("lists: {{n: {{range: {{{keys}}}}}}}"))
            .replace("language: en", &format!("language: '{language}'")),
    )
}

#[track_caller]
fn reads(home: &Home, cases: &[(&str, &str)]) {
    for (said, number) in cases {
        let expected = if number.is_empty() { "-".into() } else { format!("Do n={number}") };
        home.answers(&[(&format!("x {said} x"), &expected)]);
    }
}

#[test]
fn digits_obey_bounds_steps_and_fractions() {
    reads(
        &range("en", "from: -10, to: 20, step: 5"),
        &[
            ("-10", "-10"),
            ("015", "15"),
            ("7", ""),
            ("25", ""),
            ("5.5", ""),
            ("99999999999999999999999", ""),
        ],
    );
    reads(
        &range("en", "from: 0, to: 30, fractions: halves"),
        &[("30.5", "30.5"), ("2,50", "2.5"), ("2.3", ""), ("31", "")],
    );
    reads(
        &range("en", "from: 0, to: 9, fractions: tenths"),
        &[("2.3", "2.3"), ("2.35", ""), ("two point three", "2.3")],
    );
    reads(
        &range("en", "from: 0, to: 100, multiplier: -0.5"),
        &[("100", "-50"), ("zero", "0"), ("101", "")],
    );
    Home::new("at {0..100,10:n}%", "").answers(&[("at 50 %", "Do n=50"), ("at 55%", "-")]);
}

#[test]
fn digits_or_words_can_be_turned_off() {
    reads(&range("en", "from: 1, to: 9, digits: false"), &[("two", "2"), ("2", "")]);
    reads(&range("en", "from: 1, to: 9, words: false"), &[("two", ""), ("2", "2")]);
    reads(&range("en", "from: 1, to: 9, words_language: de"), &[("zwei", "2"), ("two", "")]);
    reads(&range("kw", "from: 1, to: 9"), &[("dew", ""), ("2", "2")]);
}

#[test]
fn words_are_read_in_every_gender_and_case() {
    let check =
        |language, cases| reads(&range(language, "from: -100, to: 5000, fractions: halves"), cases);
    check(
        "en",
        &[
            ("twenty one", "21"),
            ("Twenty-One", "21"),
            ("minus five", "-5"),
            ("twenty point five", "20.5"),
            ("a hundred", ""),
            ("six thousand", ""),
        ],
    );
    check(
        "de-AT",
        &[
            ("einundzwanzig", "21"),
            ("einer", "1"),
            ("dreissig", "30"),
            ("zweihundertdreißig", "230"),
        ],
    );
    check(
        "fr",
        &[
            ("quatre-vingt-dix-sept", "97"),
            ("vingt et une", "21"),
            ("quatre-vingts", "80"),
            ("deux cents", "200"),
        ],
    );
    check("es", &[("veintiuna", "21"), ("ciento treinta y cinco", "135"), ("cien", "100")]);
    check("it", &[("ventotto", "28"), ("centottanta", "180"), ("duemila", "2000")]);
    check("ga", &[("fiche", "20"), ("dhá mhíle, a haon", "2001"), ("dhá mhíle dhéag", "")]);
    check("nl", &[("tweeëntwintig", "22"), ("honderd", "100")]);
    check(
        "pt-BR",
        &[
            ("vinte e duas", "22"),
            ("cento e um", "101"),
            ("mil e cem", "1100"),
            ("mil cento e um", "1101"),
        ],
    );
    check(
        "pl",
        &[
            ("dwadzieścia dwie", "22"),
            ("pięciu", "5"),
            ("dwa tysiące", "2000"),
            ("dwa przecinek pięć", "2.5"),
        ],
    );
    check(
        "ru",
        &[
            ("двадцать одну", "21"),
            ("пятидесяти", "50"),
            ("две тысячи", "2000"),
            ("две целых пять десятых", "2.5"),
        ],
    );
    check("zh-CN", &[("二十一", "21"), ("一百零五", "105"), ("二点五", "2.5")]);
}

#[test]
fn a_huge_range_has_small_tables() {
    let home = range("en", "from: 0, to: 1000000000000");
    reads(
        &home,
        &[
            ("nine hundred eighty-seven billion six hundred thousand twelve", "987000600012"),
            ("one trillion", "1000000000000"),
        ],
    );
    assert!(home.tables.data.len() < 100_000, "{}", home.tables.data.len());
}
