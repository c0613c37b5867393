mod locale {
    ovos_locale::include_locale!("rules/undefined_vocabulary");
}

fn main() {}
