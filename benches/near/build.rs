//! `../engine/skills` is a link to the published trees, which `run` makes.

use ovos_locale_build::Config;

fn main() {
    let quiet = [
        "dropped-slot",
        "duplicate-line",
        "legacy-file",
        "orphan-translation",
        "missing-translation",
    ];
    Config::new("../engine/skills/weather/locale")
        .spec_version(4)
        .near(true)
        .allow(quiet)
        .compile();
}
