//! The sizes past which input is refused.

/// Levels of groups and `<name>` references inside one another.
pub const NESTING: usize = 64;
/// Bytes in one line, and in one sample once its references are filled in.
pub const LINE_BYTES: usize = 64 << 10;
/// Bytes in one file.
pub const FILE_BYTES: usize = 16 << 20;
/// Slots in one sample of an intent.
pub const SLOTS_IN_SAMPLE: usize = 32;
/// Samples in one resource, unless `max_samples` says otherwise.
pub const DEFAULT_MAX_SAMPLES: u64 = 1_000_000;
/// How many times the samples of one resource a whole tree may hold.
pub const TREE_FACTOR: u64 = 10;
/// Bytes in all the samples of one resource.
pub const RESOURCE_TEXT_BYTES: u64 = 256 << 20;
/// Bytes in all the samples of one tree.
pub const TREE_TEXT_BYTES: u64 = 1 << 30;
