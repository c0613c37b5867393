//! Words for messages: "did you mean", lists and counts.

/// The candidate that `name` is most likely a slip for, if any is near enough.
pub fn closest_name<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    const LONGEST: usize = 80;
    let letters = |text: &str| -> Vec<char> {
        text.chars().flat_map(char::to_lowercase).take(LONGEST).collect()
    };
    let name = letters(name);
    let scored = candidates.into_iter().filter_map(|candidate| {
        let other = letters(candidate);
        let longer = name.len().max(other.len());
        let allowed = (longer / 3).max(1);
        let shared = name.iter().zip(&other).take_while(|(a, b)| a == b).count();
        // One goes on where the other stops, or nearly: `temp` and `temperature`, `local` and `location`.
        let extends =
            shared >= 3 && shared + usize::from(shared > 3) >= name.len().min(other.len());
        if !extends && name.len().abs_diff(other.len()) > allowed {
            return None;
        }
        let distance = edit_distance(&name, &other);
        (extends || (distance <= allowed && distance < longer)).then_some((distance, candidate))
    });
    scored.min().map(|(_, candidate)| candidate)
}

/// Insertions, deletions, replacements and swaps of neighbours.
fn edit_distance(a: &[char], b: &[char]) -> usize {
    let mut rows = [vec![0; b.len() + 1], (0..=b.len()).collect(), vec![0; b.len() + 1]];
    for i in 0..a.len() {
        let [older, last, row] = &mut rows;
        row[0] = i + 1;
        for j in 0..b.len() {
            row[j + 1] = (last[j] + usize::from(a[i] != b[j])).min(last[j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                row[j + 1] = row[j + 1].min(older[j - 1] + 1);
            }
        }
        rows.rotate_left(1);
    }
    rows[1][b.len()]
}

/// How many names a message lists, and how many a suggestion is picked from.
pub const MOST_NAMES: usize = 8;

/// "`{a}`, `{b}` and `{c}`".
pub fn slot_list(names: impl IntoIterator<Item: AsRef<str>>) -> String {
    let quote = |name: &str| format!("`{{{}}}`", shortened(name));
    let mut names: Vec<String> =
        names.into_iter().take(MOST_NAMES + 1).map(|it| quote(it.as_ref())).collect();
    if let Some(excess) = names.get_mut(MOST_NAMES) {
        *excess = "others".into();
    }
    match names.split_last() {
        None => "no slot".into(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}

/// Text from a file, short enough to quote.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into(),
    }
}
