mod locale {
    ovos_locale::include_locale!(
        "good",
        spec_versoin = 4,
        spec_version = 7,
        allow = ["missing-translations", "name-collision"],
        deny = "dropped-slot",
        defaults = { Name = "x" },
        max_samples = 0,
        strict = true,
        strict = false,
    );
}
mod locale1 {
    ovos_locale::include_locale!("good", source_language = "en");
}
mod locale2 {
    ovos_locale::include_locale!(locale);
}

fn main() {
    let _ = locale::Lang::EnUs;
}
