//! Language tags: their standard form, and which one best serves a request.

/// The distance from which one language no longer stands in for another.
pub const DEFAULT_MAX_LANGUAGE_DISTANCE: u32 = ovos_locale_lang::DEFAULT_MAX_DISTANCE;

/// The standard spelling of a BCP-47 tag: hyphens, conventional case, today's codes and no
/// implied script.
///
/// Text that is not a tag only gets hyphens, a lower-case first part and an upper-case rest.
///
/// ```
/// use ovos_locale::standardize_lang;
///
/// assert_eq!(standardize_lang("en_latn_gb"), "en-GB");
/// assert_eq!(standardize_lang("iw"), "he");
/// ```
#[cfg(feature = "alloc")]
#[must_use]
pub fn standardize_lang(tag: &str) -> alloc::string::String {
    alloc::string::ToString::to_string(&ovos_locale_lang::standardized(tag))
}

/// How badly `supported` serves someone who asked for `desired`, by Unicode CLDR's language matching.
///
/// The same language is at 0, another region at 5 or less, and 10 or more is no usable match.
/// A bare tag is measured from its likely region, except that `pt` is measured from Portugal.
/// Every variety of Arabic is within 5 of bare `ar`.
///
/// ```
/// use ovos_locale::lang_distance;
///
/// assert_eq!(lang_distance("pt", "pt-PT"), 0);
/// assert!(lang_distance("en-AU", "en-GB") < lang_distance("en-AU", "en-US"));
/// assert!(lang_distance("zh-TW", "zh-CN") >= 10);
/// ```
#[must_use]
pub fn lang_distance(desired: &str, supported: &str) -> u32 {
    ovos_locale_lang::lang_distance(desired, supported)
}

/// The entry of `available` nearest to `target`, as it is spelt there, if its
/// [distance](lang_distance) is 0 or under `max_distance`.
///
/// Among equally near entries, the very tag asked for wins, and then the first.
///
/// ```
/// use ovos_locale::{DEFAULT_MAX_LANGUAGE_DISTANCE, closest_lang};
///
/// let folders = ["en-us", "pt-pt"];
/// assert_eq!(closest_lang("pt-BR", &folders, DEFAULT_MAX_LANGUAGE_DISTANCE), Some("pt-pt"));
/// assert_eq!(closest_lang("pt-BR", &folders, 0), None);
/// ```
#[must_use]
pub fn closest_lang<'a>(
    target: &str,
    available: &'a [impl AsRef<str>],
    max_distance: u32,
) -> Option<&'a str> {
    let index = ovos_locale_lang::closest_index(target, available, max_distance)?;
    Some(available[index].as_ref())
}
