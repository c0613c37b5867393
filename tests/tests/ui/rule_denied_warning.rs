mod locale {
    ovos_locale::include_locale!("rules/denied_warning", deny = ["duplicate-line"]);
}

fn main() {}
