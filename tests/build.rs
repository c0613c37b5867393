//! Compiles the tree that stands for the `build.rs` way in.

fn main() {
    ovos_locale_build::Config::new("trees/shop")
        .spec_version(4)
        .defaults([("assistant", "Mycroft")])
        .allow(["missing-translation", "orphan-translation", "dropped-slot"])
        .compile();
}
