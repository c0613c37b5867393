//! Compiles `locale/`, again whenever a file in it changes.

fn main() {
    ovos_locale_build::Config::new("locale").spec_version(4).compile();
}
