mod locale {
    ovos_locale::include_locale!("rules/duplicate_resource");
}

fn main() {}
