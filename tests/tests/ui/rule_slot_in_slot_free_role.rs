mod locale {
    ovos_locale::include_locale!("rules/slot_in_slot_free_role");
}

fn main() {}
