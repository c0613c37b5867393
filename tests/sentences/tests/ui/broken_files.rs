mod sentences {
    ovos_locale::include_sentences!("broken");
}

// The types are still there, so each mistake is one error.
fn main() {
    let _ = sentences::Intent::HassTurnOn { name: None, aera: None };
}
