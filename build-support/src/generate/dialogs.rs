//! The modules `dialog` and `prompt`, with a struct for each file.

use ovos_locale_engine::Table;
use ovos_locale_engine::build::Catalog;
use ovos_locale_lint::Settings;
use ovos_locale_syntax::Role;

use super::{Item, fields, items, static_name};
use crate::source::{ALLOW, each};

pub(super) fn generate(catalog: &Catalog<'_>, role: Role, settings: &Settings) -> String {
    let (what, table) = match role {
        Role::Dialog => ("What the assistant says", Table::Dialogs),
        _ => ("What a language model is told", Table::Prompts),
    };
    let table = static_name(table);
    let structs = each(items(catalog, role), |item| one(catalog, &item, &table, settings));
    format!(
        r#"
/// {what}: a struct for each `.{role}`, with a field for each slot.
{ALLOW}
pub mod {role} {{
    #[allow(unused_imports)]
    use super::__ovos_locale;
{structs}}}
"#
    )
}

struct Field {
    ident: String,
    slot: String,
    /// The type parameter. No file's name gives an identifier of this shape.
    parameter: String,
    takes_auto: bool,
}

fn one(catalog: &Catalog<'_>, item: &Item<'_>, table: &str, settings: &Settings) -> String {
    let Item { resource, ident, name, column, docs } = item;
    let field = |(index, (ident, slot)): (usize, (String, String))| {
        let has_entity =
            catalog.source().find(Role::Entity, &slot).is_some_and(|it| it.is_usable());
        let takes_auto =
            resource.role == Role::Prompt || has_entity || settings.defaults.contains_key(&slot);
        Field { ident, slot, parameter: format!("_T{index}"), takes_auto }
    };
    let fields: Vec<Field> = fields(catalog, resource).into_iter().enumerate().map(field).collect();

    let bounds = each(&fields, |Field { parameter, takes_auto, .. }| {
        format!("{parameter}: __ovos_locale::Spoken{}, ", if *takes_auto { "OrAuto" } else { "" })
    });
    let parameters = each(&fields, |field| format!("{}, ", field.parameter));
    let declarations = each(&fields, |Field { ident, slot, parameter, takes_auto }| {
        let or_auto = if *takes_auto { ", or `Auto`" } else { "" };
        format!("    /// The value of `{{{slot}}}`{or_auto}.\n    pub {ident}: {parameter},\n")
    });
    let body =
        if fields.is_empty() { ";".into() } else { format!("<{bounds}> {{\n{declarations}}}") };
    let values = each(&fields, |Field { ident, takes_auto, .. }| match takes_auto {
        true => format!("__ovos_locale::SpokenOrAuto::spoken_or_auto(&self.{ident}), "),
        false => {
            format!("::core::option::Option::Some(__ovos_locale::Spoken::spoken(&self.{ident})), ")
        }
    });
    let count = fields.len();
    format!(
        r#"
{docs}#[derive(Clone, Copy, Debug)]
pub struct {ident}{body}

impl<{bounds}> {ident}<{parameters}> {{
    __ovos_locale::__private::dialog_methods!(super::Lang);
}}

impl<{bounds}> __ovos_locale::Dialog for {ident}<{parameters}> {{
    type Lang = super::Lang;
    const NAME: &'static str = {name};

    #[inline]
    fn place() -> (&'static __ovos_locale::__private::Blob<'static>, usize) {{
        (&super::{table}, {column})
    }}

    #[inline]
    fn values(&self) -> impl ::core::convert::AsRef<[__ovos_locale::__private::Value<'_>]> {{
        let values: [__ovos_locale::__private::Value<'_>; {count}] = [{values}];
        values
    }}
}}
"#
    )
}
