//! The `ovos-locale` command.

fn main() -> std::process::ExitCode {
    ovos_locale_cli::ovos_locale()
}
