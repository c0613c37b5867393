//! What `typed_slots` and `near` embed: a table of words for each language.

use ovos_locale_engine::OwnedBlob;
use ovos_locale_lint::ValueWords;
use ovos_locale_project::{Model, WordKind};

use super::Generated;
use crate::source::ALLOW;

/// The static `__WORDS` with its tables, and under `typed_slots` the methods of `Lang` that read values.
pub(super) fn generate(model: &Model) -> Generated {
    let (mut tables, mut rows): (Vec<(String, OwnedBlob)>, String) = Default::default();
    for (row, language) in model.languages().iter().enumerate() {
        let added = model.words(row, WordKind::Values).map(|source| source.text());
        let table = ValueWords::new(&language.tag, added).table.clone();
        // The regions of a language mostly have the same words.
        let index = tables.iter().position(|(_, known)| *known == table).unwrap_or_else(|| {
            tables.push((format!("__WORDS_{}", tables.len()), table));
            tables.len() - 1
        });
        rows += &format!("&__WORDS_{index}, ");
    }
    let count = model.languages().len();
    let mut code = format!(
        "
{ALLOW}
static __WORDS: [&__ovos_locale::__private::Blob<'static>; {count}] = [{rows}];
"
    );
    if model.settings().typed_slots() {
        code += &typed_language();
    }
    Generated { code, tables }
}

fn typed_language() -> String {
    format!(
        "
__ovos_locale::__private::needs_values!();

{ALLOW}
impl __ovos_locale::TypedLanguage for Lang {{
    #[inline]
    fn word_table(self) -> __ovos_locale::__private::Blob<'static> {{
        *__WORDS[__ovos_locale::Language::row(self)]
    }}
}}

{ALLOW}
impl Lang {{
    __ovos_locale::__private::reading_methods!();

    fn __words(&self) -> ::core::option::Option<__ovos_locale::__private::Words<'static>> {{
        ::core::option::Option::Some(__ovos_locale::__private::Words::new(__ovos_locale::TypedLanguage::word_table(*self)))
    }}
}}
"
    )
}
