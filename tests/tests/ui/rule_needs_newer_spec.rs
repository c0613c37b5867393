mod locale {
    ovos_locale::include_locale!("rules/needs_newer_spec", spec_version = 1);
}

fn main() {}
