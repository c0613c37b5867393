//! A map from text to values.
//!
//! Every user compiles this crate and those above it. Each type of `BTreeMap` adds about 50 ms to
//! that, and each type of this map next to nothing; unoptimised, it also runs several times faster.

use crate::{Interner, sort_by};

/// Keeps its entries in the order in which their keys were first seen.
#[derive(Clone, Debug)]
pub struct TextMap<V> {
    keys: Interner,
    values: Vec<V>,
}

impl<V> Default for TextMap<V> {
    fn default() -> Self {
        Self { keys: Interner::default(), values: Vec::new() }
    }
}

impl<V> TextMap<V> {
    /// The value of `key`.
    pub fn get(&self, key: &str) -> Option<&V> {
        Some(&self.values[self.keys.find(key)?])
    }

    /// The value of `key`, which is `value` if the key is new.
    pub fn get_or_insert(&mut self, key: &str, value: V) -> &mut V {
        self.get_or_make(key, || value)
    }

    /// Like [`get_or_insert`](Self::get_or_insert), for a value that is made only if it is needed.
    pub fn get_or_make(&mut self, key: &str, make: impl FnOnce() -> V) -> &mut V {
        let number = self.keys.intern(key);
        if number == self.values.len() {
            self.values.push(make());
        }
        &mut self.values[number]
    }

    /// Gives `key` this value, in place of any other.
    pub fn insert(&mut self, key: &str, value: V) {
        let number = self.keys.intern(key);
        match self.values.get_mut(number) {
            Some(known) => *known = value,
            None => self.values.push(value),
        }
    }

    /// The keys, each with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &V)> {
        self.keys.iter().zip(&self.values)
    }

    /// Like [`iter`](Self::iter), in the order of the keys.
    pub fn sorted(&self) -> impl Iterator<Item = (&str, &V)> {
        let mut numbers: Vec<usize> = (0..self.values.len()).collect();
        sort_by(&mut numbers, &|a, b| self.keys.get(a).cmp(self.keys.get(b)));
        numbers.into_iter().map(|number| (self.keys.get(number), &self.values[number]))
    }

    /// The values.
    pub fn values(&self) -> &[V] {
        &self.values
    }
}
