mod locale {
    ovos_locale::include_locale!("rules/name_collision");
}

fn main() {}
