//! Opening a tree, and its model.

mod files;
mod model;
mod names;
