use crate::files::{heard, language};

#[track_caller]
fn same(tag: &str, template: &str, utterances: &[&str]) {
    let locale = language(tag, &[("it.intent", template)]);
    for text in utterances {
        assert_eq!(heard(&locale, text), "it", "{text:?} against {template:?}");
    }
}

#[track_caller]
fn differs(tag: &str, template: &str, utterances: &[&str]) {
    let locale = language(tag, &[("it.intent", template)]);
    for text in utterances {
        assert_eq!(heard(&locale, text), "-", "{text:?} against {template:?}");
    }
}

#[test]
fn case_spaces_and_edge_punctuation_do_not_count() {
    let said = [
        "open the door",
        "  OPEN\tthe\u{a0} Door!! ",
        "«Open», the — door…",
        "\u{feff}open the door",
        "open,the door",
    ];
    same("en-US", "Open, the door?", &said);
    same("es-ES", "¿qué hora es?", &["Qué hora es", "¡QUÉ HORA ES!"]);
    differs(
        "en-US",
        "open the door",
        &["openthe door", "open the do-or", "open the doors", "", "?!"],
    );
}

#[test]
fn case_folding_is_unicode_s() {
    same("de-DE", "schließe die straße", &["SCHLIESSE DIE STRASSE", "schlieẞe die Strasse"]);
    same("el-GR", "ο καιρός", &["Ο ΚΑΙΡΌΣ", "ο καιρόσ"]);
    same("ru-RU", "Включи свет", &["ВКЛЮЧИ СВЕТ"]);
}

#[test]
fn turkish_has_two_letters_i() {
    same(
        "tr-TR",
        "ışığı indir",
        &["IŞIĞI İNDİR", "Işığı İndir", "ışığı I\u{307}ndir", "ışığı i\u{307}ndir"],
    );
    same("tr-TR", "Işık", &["ışık", "IŞIK"]);
    same("tr-TR", "instagram aç", &["Instagram aç"]);
    differs("tr-TR", "ılık", &["ilik"]);
    same("en-US", "visit İstanbul", &["VISIT ISTANBUL"]);
}

#[test]
fn accents_count_however_they_are_typed() {
    same("pt-PT", "às três", &["a\u{300}s tre\u{302}s", "A\u{300}S TRÊS"]);
    same("pt-PT", "a\u{300}s tre\u{302}s", &["às três"]);
    differs("pt-PT", "às três", &["as tres", "ás três"]);
    same(
        "vi-VN",
        "việt",
        &["vie\u{323}\u{302}t", "vie\u{302}\u{323}t", "viê\u{323}t", "VIẸ\u{302}T"],
    );
    same("ko-KR", "불 켜", &["\u{1107}\u{116e}\u{11af} \u{110f}\u{1167}"]);
    same("ja-JP", "でんき", &["て\u{3099}んき"]);
    same("hi-IN", "\u{95b}रा", &["ज\u{93c}रा"]);
    differs("hi-IN", "कल", &["काल"]);
    differs("th-TH", "ไม่", &["ไม", "ไม้"]);
}

#[test]
fn shapes_of_one_sign_are_one() {
    same("fr-FR", "qu'est-ce que c’est", &["qu’est‑ce que c'est", "quʼest-ce que c`est"]);
    same("fa-IR", "صدا 50%", &["صدا ۵۰٪", "صدا ٥٠%"]);
    same("ja-JP", "TVをつけて", &["ＴＶをつけて。", "tv を つけて"]);
}

#[test]
fn right_to_left_text_matches_with_or_without_its_invisible_marks() {
    same("ar", "ما الوقت", &["\u{200f}ما الوقـــت؟", "\u{202b}ما، الوقت\u{202c}"]);
    same("fa-IR", "چی می\u{200c}خواهی", &["چی میخواهی", "چي مي خواهي؟", "چی می\u{200c}خواهی"]);
    same("fa-IR", "می خواهی", &["می\u{200c}خواهی"]);
}

#[test]
fn signs_that_are_spoken_count() {
    differs("en-US", "learn c", &["learn c#", "learn c++"]);
    differs("en-US", "set it to 5", &["set it to -5", "set it to 5%", "set it to .5"]);
}
