mod locale {
    ovos_locale::include_locale!("rules/template_syntax");
}

fn main() {}
