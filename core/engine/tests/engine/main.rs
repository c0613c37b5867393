//! The engine through its public interface.

mod folding;
mod records;
mod typed;
