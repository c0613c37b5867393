//! Gives a value back the punctuation that is part of it, which folding dropped at its edges.

const BRACKETS: [(char, char); 10] = [
    ('(', ')'),
    ('[', ']'),
    ('{', '}'),
    ('“', '”'),
    ('„', '“'),
    ('«', '»'),
    ('（', '）'),
    ('「', '」'),
    ('『', '』'),
    ('《', '》'),
];
const APOSTROPHES: [char; 2] = ['\'', '’'];

/// Takes in the other half of a bracket or quote in the value, as in `Intro (live)`, and the
/// apostrophe of `James'` or `'90s`. `open` says at which edges no literal text is glued to it.
#[inline]
pub(super) fn widen(text: &str, range: [u16; 2], open: [bool; 2]) -> [u16; 2] {
    let [start, end] = range.map(usize::from);
    let beside = |at: usize| text.as_bytes().get(at).is_some_and(|&byte| byte != b' ');
    let open = [open[0] && beside(start.wrapping_sub(1)), open[1] && beside(end)];
    if open == [false; 2] { range } else { widened(text, start, end, open).unwrap_or(range) }
}

fn widened(text: &str, mut start: usize, mut end: usize, open: [bool; 2]) -> Option<[u16; 2]> {
    let is_punctuation = |&(_, c): &(usize, char)| !c.is_whitespace() && !c.is_alphanumeric();
    // Few characters are looked at, so that a long run of brackets costs no more than a short one.
    let reach = open.map(|open| if open { 4 } else { 0 });
    let (before, after, first_end) = (text.get(..start)?, text.get(end..)?, end);

    for (at, c) in after.char_indices().take(reach[1]).take_while(is_punctuation) {
        let value = text.get(start..end)?;
        let is_elision = at == 0 && APOSTROPHES.contains(&c) && !opens_quote(&text[..end]);
        let opener = BRACKETS.iter().filter(|pair| pair.1 == c).map(|pair| pair.0);
        if is_elision || lacks(value, c, opener) {
            end = first_end + at + c.len_utf8();
        }
    }
    for (at, c) in before.char_indices().rev().take(reach[0]).take_while(is_punctuation) {
        let value = text.get(start..end)?;
        let is_next = at + c.len_utf8() == before.len();
        let is_elision = is_next && APOSTROPHES.contains(&c) && !closes_quote(&text[start..]);
        let closer = BRACKETS.iter().filter(|pair| pair.0 == c).map(|pair| pair.1);
        if is_elision || lacks(value, c, closer) {
            start = at;
        }
    }
    Some([start as u16, end as u16])
}

/// Whether `value` holds a partner of `c` that has no `c` to go with it.
fn lacks(value: &str, c: char, mut partners: impl Iterator<Item = char>) -> bool {
    let count = |c: char| value.matches(c).count();
    if c == '"' { count(c) % 2 == 1 } else { partners.any(|partner| count(partner) > count(c)) }
}

fn opens_quote(text: &str) -> bool {
    text.split_whitespace().any(|word| word.starts_with(['\'', '‘', '’']))
}

fn closes_quote(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.any(|word| word.trim_end_matches(['.', ',', '!', '?']).ends_with(APOSTROPHES))
}

/// Where a speaker's pause divides two values that have only punctuation between them in the
/// template, as in `{city}, {country}`: the end of the first and the start of the second.
pub(super) fn pause(text: &str, start: u16, end: u16) -> Option<[u16; 2]> {
    let both = text.get(start.into()..end.into())?;
    let mut marks = both.match_indices([',', ';', ':', '،', '-', '–', '—', '，', '、', '；']);
    let (at, mark) = marks.find(|&(at, mark)| {
        matches!(mark, "，" | "、" | "；")
            || both[at + mark.len()..].starts_with(char::is_whitespace)
    })?;
    let (first, second) = (both[..at].trim_end(), both[at + mark.len()..].trim_start());
    (!first.is_empty() && !second.is_empty())
        .then(|| [start + first.len() as u16, end - second.len() as u16])
}
