mod locale {
    ovos_locale::include_locale!("rules/single_branch_group");
}

fn main() {}
