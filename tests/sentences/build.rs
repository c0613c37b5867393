//! Compiles one folder of custom sentences, so that its macro needs no options.

fn main() {
    ovos_locale_build::Config::new("built_sentences").base("intents").compile_sentences();
}
