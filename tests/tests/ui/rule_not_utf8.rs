mod locale {
    ovos_locale::include_locale!("rules/not_utf8");
}

fn main() {}
