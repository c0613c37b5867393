mod locale {
    ovos_locale::include_locale!("nowhere");
}

fn main() {}
