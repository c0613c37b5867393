mod locale {
    ovos_locale::include_locale!("rules/duplicate_language", allow = ["language-tag"]);
}

fn main() {}
