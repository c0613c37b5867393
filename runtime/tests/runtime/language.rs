use ovos_locale::{DEFAULT_MAX_LANGUAGE_DISTANCE, closest_lang, lang_distance, standardize_lang};

#[test]
fn spellings_of_one_tag_are_one_language() {
    assert_eq!(standardize_lang("PT_br"), "pt-BR");
    assert_eq!(lang_distance("PT_br", "por-BR"), 0);
}

#[test]
fn the_closest_entry_comes_back_as_it_was_spelt() {
    let folders = ["pt_br", "PT-pt", "de"].map(String::from);
    let closest = |target| closest_lang(target, &folders, DEFAULT_MAX_LANGUAGE_DISTANCE);
    assert_eq!(closest("pt"), Some("PT-pt"));
    assert_eq!(closest("de-AT"), Some("de"));
    assert_eq!(closest("ja"), None);
}

#[test]
fn a_cap_of_zero_leaves_only_exact_matches() {
    assert_eq!(closest_lang("en-GB", &["en-US"], 0), None);
    assert_eq!(closest_lang("en-GB", &["en_gb"], 0), Some("en_gb"));
}
