mod locale {
    ovos_locale::include_locale!("rules/unknown_slot");
}

fn main() {
    // The types are still there, so this is no second error.
    let _ = locale::dialog::Due { day: 1 }.render(locale::Lang::EsEs);
}
