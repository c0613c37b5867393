//! The run-time API, through its public names.

#[cfg(feature = "alloc")]
mod language;
#[cfg(feature = "lint")]
mod lint;
#[cfg(feature = "message")]
mod message;
