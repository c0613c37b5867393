mod locale {
    ovos_locale::include_locale!("rules/base_name");
}

fn main() {}
