mod locale {
    ovos_locale::include_locale!("rules/entity_name");
}

fn main() {}
