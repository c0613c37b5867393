//! Words for messages: "did you mean", lists and counts.

/// The candidate that `name` is most likely a slip for, if any is near enough.
pub fn closest_name<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    const LONGEST: usize = 80;
    let letters = |text: &str| -> String {
        text.chars().flat_map(char::to_lowercase).take(LONGEST).collect()
    };
    let name = letters(name);
    let length = name.chars().count();
    let scored = candidates.into_iter().filter_map(|candidate| {
        let other = letters(candidate);
        let other_length = other.chars().count();
        let (shorter, longer) = (length.min(other_length), length.max(other_length));
        let allowed = (longer / 3).max(1);
        let shared = name.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
        // One goes on where the other stops, or nearly: `temp` and `temperature`, `local` and `location`.
        let extends = shared >= 3 && shared + usize::from(shared > 3) >= shorter;
        if !extends && longer - shorter > allowed {
            return None;
        }
        let distance = strsim::osa_distance(&name, &other);
        (extends || (distance <= allowed && distance < longer)).then_some((distance, candidate))
    });
    scored.min().map(|(_, candidate)| candidate)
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
