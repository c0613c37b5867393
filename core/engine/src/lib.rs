//! Internal to `ovos-locale`: the tables, the matcher and the renderer.

#![no_std]
#![allow(dead_code)]

#[cfg(feature = "build")]
extern crate std;

mod blob;
#[cfg(feature = "build")]
pub mod build;
mod fold;

pub use blob::Blob;
#[cfg(feature = "build")]
pub use blob::OwnedBlob;
pub use fold::SLOT;
