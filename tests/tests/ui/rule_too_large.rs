mod locale {
    ovos_locale::include_locale!("rules/too_large", max_samples = 4);
}

fn main() {}
