mod no_such_language {
    ovos_locale::include_sentences!("../../sentences", languages = ["ja"]);
}

mod option_of_locale_trees {
    ovos_locale::include_sentences!("../../sentences", spec_version = 4);
}

fn main() {}
