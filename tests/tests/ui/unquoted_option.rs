mod locale {
    ovos_locale::include_locale!("good", languages = [en], defaults = { name = x, mood = "y" });
}

fn main() {
    let _ = locale::Lang::EnUs;
}
