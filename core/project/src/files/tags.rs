//! Language tags as the names of folders.

/// Whether a folder's name has the form of a BCP-47 tag, in any letter case.
pub fn looks_like_tag(name: &str) -> bool {
    let mut subtags = name.split('-');
    subtags
        .next()
        .is_some_and(|it| matches!(it.len(), 2 | 3) && it.bytes().all(|b| b.is_ascii_alphabetic()))
        && subtags.all(|it| !it.is_empty() && it.bytes().all(|b| b.is_ascii_alphanumeric()))
}

/// A spelling that two tags share exactly if they are the [`same_tag`].
pub fn tag_key(tag: &str) -> String {
    tag.to_ascii_lowercase().replace('_', "-")
}

/// Whether two folder names spell one tag, as `en-US`, `en-us` and `en_US` do.
pub fn same_tag(a: &str, b: &str) -> bool {
    let plain = |byte: u8| {
        if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() }
    };
    a.bytes().map(plain).eq(b.bytes().map(plain))
}
