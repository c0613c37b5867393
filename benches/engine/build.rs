//! `run` links `skills` to the published trees.

use ovos_locale_build::Config;

include!("quiet.rs");

fn main() {
    Config::new("skills/weather/locale").spec_version(4).allow(QUIET).compile();
    Config::new("skills/alerts/locale")
        .spec_version(4)
        .allow(QUIET)
        .allow(["unknown-slot"])
        .compile();

    #[cfg(feature = "render-peers")]
    rosetta_build::config()
        .source("en", "render/rosetta/en.json")
        .source("de", "render/rosetta/de.json")
        .source("pt", "render/rosetta/pt.json")
        .fallback("en")
        .generate()
        .unwrap();
}
