//! A set of strings that numbers them.
//!
//! Build scripts and macros run unoptimised, and there a `HashMap<String, _>` takes most of the time
//! of a whole compilation. This is the same job in plain loops over one buffer.

/// Distinct strings, numbered from 0 in the order in which they were first seen.
#[derive(Clone, Debug, Default)]
pub struct Interner {
    text: String,
    entries: Vec<Entry>,
    /// Open addressing: an entry's number plus one, or 0. Never more than half full.
    table: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    start: usize,
    length: u32,
    hash: u32,
}

impl Interner {
    /// The number of `text`, which is [`len`](Self::len) if it is new.
    pub fn intern(&mut self, text: &str) -> usize {
        if self.entries.len() * 2 >= self.table.len() {
            self.grow();
        }
        let hash = hash(text.as_bytes());
        let place = self.place(text, hash);
        if self.table[place] == 0 {
            self.entries.push(Entry { start: self.text.len(), length: text.len() as u32, hash });
            self.text.push_str(text);
            self.table[place] = self.entries.len() as u32;
        }
        self.table[place] as usize - 1
    }

    /// The number of `text`, if it has been seen.
    pub fn find(&self, text: &str) -> Option<usize> {
        let place = (!self.table.is_empty()).then(|| self.place(text, hash(text.as_bytes())))?;
        (self.table[place] as usize).checked_sub(1)
    }

    /// The string with this number.
    pub fn get(&self, number: usize) -> &str {
        let entry = self.entries[number];
        &self.text[entry.start..entry.start + entry.length as usize]
    }

    /// The strings, by their numbers.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|number| self.get(number))
    }

    /// How many strings there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    fn place(&self, text: &str, hash: u32) -> usize {
        let (table, entries) = (&*self.table, &*self.entries);
        let mask = table.len() - 1;
        let mut place = hash as usize & mask;
        while table[place] != 0 {
            let number = table[place] as usize - 1;
            if entries[number].hash == hash && self.get(number) == text {
                break;
            }
            place = (place + 1) & mask;
        }
        place
    }

    fn grow(&mut self) {
        self.table = vec![0; (self.table.len() * 4).max(16)];
        let (table, entries) = (&mut *self.table, &*self.entries);
        let mask = table.len() - 1;
        for (number, entry) in entries.iter().enumerate() {
            let mut place = entry.hash as usize & mask;
            while table[place] != 0 {
                place = (place + 1) & mask;
            }
            table[place] = number as u32 + 1;
        }
    }
}

fn hash(mut bytes: &[u8]) -> u32 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut hash = bytes.len() as u64;
    while let &[a, b, c, d, e, f, g, h, ref rest @ ..] = bytes {
        hash =
            (hash ^ (hash >> 29) ^ u64::from_le_bytes([a, b, c, d, e, f, g, h])).wrapping_mul(ODD);
        bytes = rest;
    }
    let mut tail = 0;
    while let &[byte, ref rest @ ..] = bytes {
        tail = tail << 8 | byte as u64;
        bytes = rest;
    }
    hash = (hash ^ (hash >> 29) ^ tail).wrapping_mul(ODD);
    ((hash ^ (hash >> 29)).wrapping_mul(ODD) >> 32) as u32
}
