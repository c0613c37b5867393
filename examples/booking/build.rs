//! Compiles the locale folder.

fn main() {
    ovos_locale_build::compile("locale");
}
