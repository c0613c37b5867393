//! The `ovos-spec-lint` command.

fn main() -> std::process::ExitCode {
    ovos_locale_cli::ovos_spec_lint()
}
