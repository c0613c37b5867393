//! What `typed_slots` and `near` embed: a table of words for each language.

use ovos_locale_lint::ValueWords;
use ovos_locale_project::Model;

use super::Generated;
use crate::source::{ALLOW, each};

/// The static `__WORDS` with its tables, and under `typed_slots` the methods of `Lang` that read values.
pub(super) fn generate(model: &Model) -> Generated {
    let mut generated = Generated::default();
    let rows = each(0..model.languages().len(), |row| {
        generated.share("__WORDS", ValueWords::of_row(model, row).table.clone())
    });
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
    Generated { code, ..generated }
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
