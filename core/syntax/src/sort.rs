//! Sorts without compiling a sort for each type and order, as the standard library does.

use std::cmp::Ordering;

/// Sorts numbers, such as the indexes of items, and keeps equal ones in their order.
pub fn sort_by(indexes: &mut [usize], compare: &dyn Fn(usize, usize) -> Ordering) {
    indexes.sort_by(|&a, &b| compare(a, b));
}
