/// The rules that the published trees break, and that a benchmark's build need not hear about.
const QUIET: [&str; 5] =
    ["dropped-slot", "duplicate-line", "legacy-file", "orphan-translation", "missing-translation"];
