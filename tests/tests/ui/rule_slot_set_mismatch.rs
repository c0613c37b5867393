mod locale {
    ovos_locale::include_locale!("rules/slot_set_mismatch");
}

fn main() {}
