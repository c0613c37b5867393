//! `../engine/skills` is a link to the published trees, which `run` makes.

use ovos_locale_build::Config;

include!("../engine/quiet.rs");

fn main() {
    Config::new("../engine/skills/weather/locale")
        .spec_version(4)
        .near(true)
        .allow(QUIET)
        .compile();
}
