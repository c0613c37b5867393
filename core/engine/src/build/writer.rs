//! Appends records and strings to a table.

use std::prelude::rust_2024::*;
use std::vec;

use crate::OwnedBlob;
use crate::matcher::hash::hash;

/// Bytes of header. No record is at offset 0, which therefore means "none".
const HEADER: usize = 12;

pub(super) struct Writer {
    blob: OwnedBlob,
    /// An open-addressing set of the shared records.
    shared: Vec<Shared>,
    shared_count: usize,
}

#[derive(Clone, Copy)]
struct Shared {
    hash: u32,
    at: u32,
    len: u32,
}

const VACANT: Shared = Shared { hash: 0, at: 0, len: 0 };

/// Appends a number to a record that is being made.
pub(super) fn push(record: &mut Vec<u8>, number: usize) {
    record.extend_from_slice(&(number as u32).to_le_bytes());
}

impl Writer {
    pub fn new() -> Self {
        let blob = OwnedBlob { text: String::new(), data: vec![0; HEADER] };
        Self { blob, shared: vec![VACANT; 64], shared_count: 0 }
    }

    pub fn finish(mut self, header: [usize; 3]) -> OwnedBlob {
        let mut bytes = Vec::new();
        header.iter().for_each(|&number| push(&mut bytes, number));
        self.blob.data[..HEADER].copy_from_slice(&bytes);
        self.blob
    }

    /// Writes the cells of a [`Grid`](crate::Grid), row by row, and its header.
    pub fn finish_grid(mut self, names: &[&str], cells: &[usize]) -> OwnedBlob {
        let header = [self.strings(&mut names.iter().copied()), names.len(), self.numbers(cells)];
        self.finish(header)
    }

    pub fn bytes(&mut self, record: &[u8]) -> usize {
        self.blob.data.extend_from_slice(record);
        self.blob.data.len() - record.len()
    }

    pub fn numbers(&mut self, numbers: &[usize]) -> usize {
        let at = self.blob.data.len();
        for &number in numbers {
            push(&mut self.blob.data, number);
        }
        at
    }

    /// Appends text, and returns its start.
    pub fn text(&mut self, text: &str) -> usize {
        self.blob.text.push_str(text);
        self.blob.text.len() - text.len()
    }

    /// Writes a [`Strings`](crate::Strings).
    pub fn strings(&mut self, strings: &mut dyn ExactSizeIterator<Item = &str>) -> usize {
        let at = self.numbers(&[strings.len(), self.blob.text.len()]);
        for string in strings {
            self.blob.text.push_str(string);
            push(&mut self.blob.data, self.blob.text.len());
        }
        at
    }

    /// Writes a record, unless an equal one was shared before.
    pub fn share(&mut self, record: &[u8]) -> usize {
        if self.shared_count * 2 > self.shared.len() {
            self.grow();
        }
        let hash = hash(record, 0) as u32;
        let shared = &mut *self.shared;
        let mask = shared.len() - 1;
        let mut place = hash as usize & mask;
        while shared[place].at != 0 {
            let (at, len) = (shared[place].at as usize, shared[place].len as usize);
            if shared[place].hash == hash && self.blob.data[at..at + len] == *record {
                return at;
            }
            place = (place + 1) & mask;
        }
        shared[place] = Shared { hash, at: self.blob.data.len() as u32, len: record.len() as u32 };
        self.shared_count += 1;
        self.bytes(record)
    }

    /// Like [`share`](Self::share), for a record of numbers.
    pub fn share_numbers(&mut self, numbers: &[usize]) -> usize {
        let mut record = Vec::new();
        numbers.iter().for_each(|&number| push(&mut record, number));
        self.share(&record)
    }

    fn grow(&mut self) {
        let mut larger = vec![VACANT; self.shared.len() * 4];
        let (table, mask) = (&mut *larger, self.shared.len() * 4 - 1);
        for &record in self.shared.iter().filter(|record| record.at != 0) {
            let mut place = record.hash as usize & mask;
            while table[place].at != 0 {
                place = (place + 1) & mask;
            }
            table[place] = record;
        }
        self.shared = larger;
    }
}
