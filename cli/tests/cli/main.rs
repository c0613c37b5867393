//! The commands, run as a user runs them.

mod acts;
mod explain;
mod fix;
mod lint;
mod random;
mod saved;
mod sentences;
mod skill;
mod spec_lint;
mod status;
mod try_out;
