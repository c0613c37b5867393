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
        let belongs = match c {
            '\'' | '’' => opens_quote(value) || at == 0 && !opens_quote(&text[..end]),
            '"' => is_in_quotes(value),
            _ => {
                BRACKETS.iter().any(|&(open, close)| close == c && is_open(value.chars(), open, c))
            }
        };
        if belongs {
            end = first_end + at + c.len_utf8();
        }
    }
    for (at, c) in before.char_indices().rev().take(reach[0]).take_while(is_punctuation) {
        let value = text.get(start..end)?;
        let is_next = at + c.len_utf8() == before.len();
        let belongs = match c {
            '\'' | '’' => is_next && (closes_quote(value) || !closes_quote(&text[start..])),
            '‘' => closes_quote(value),
            '"' => value.matches('"').count() % 2 == 1,
            _ => BRACKETS
                .iter()
                .any(|&(open, close)| open == c && is_open(value.chars().rev(), close, c)),
        };
        if belongs {
            start = at;
        }
    }
    Some([start as u16, end as u16])
}

/// Whether a bracket that `chars` open is still open at their end.
fn is_open(chars: impl Iterator<Item = char>, open: char, close: char) -> bool {
    chars.fold(0_usize, |depth, c| {
        (depth + usize::from(c == open)).saturating_sub((c == close).into())
    }) > 0
}

/// Whether `value` ends between straight quotes, as both `say "Hi` and `Hi" and "Bye` do.
fn is_in_quotes(value: &str) -> bool {
    let last_opens = |(before, _): (&str, &str)| before.ends_with(char::is_whitespace);
    value.matches('"').count() % 2 == 1 || value.rsplit_once('"').is_some_and(last_opens)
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
        let after = &both[at + mark.len()..];
        matches!(mark, "，" | "、" | "；")
            || after.starts_with(char::is_whitespace)
            || matches!(mark, "," | "،") && !after.starts_with(char::is_numeric)
    })?;
    let (first, second) = (both[..at].trim_end(), both[at + mark.len()..].trim_start());
    (!first.is_empty() && !second.is_empty())
        .then(|| [start + first.len() as u16, end - second.len() as u16])
}
