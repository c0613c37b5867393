//! Compiles the built-in phrases.

fn main() {
    ovos_locale_build::Config::new("locale").typed_slots(true).strict(true).compile();
}
