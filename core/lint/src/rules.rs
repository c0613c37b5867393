//! Every rule. Each has a file of its own, which holds its documentation and its check.

mod ambiguous_sample;
mod base_name;
mod catch_all_sample;
mod dropped_slot;
mod duplicate_language;
mod duplicate_line;
mod duplicate_resource;
mod empty_file;
mod empty_language;
mod entity_name;
mod file_name_case;
mod language_tag;
mod large_expansion;
mod legacy_file;
mod lookalike_bracket;
mod misnamed_file;
mod missing_translation;
mod name_collision;
mod needs_newer_spec;
mod not_utf8;
mod orphan_blacklist;
mod orphan_required;
mod orphan_translation;
mod single_branch_group;
mod slot_in_slot_free_role;
mod slot_set_mismatch;
mod stray_file;
mod template_syntax;
pub(crate) mod too_large;
mod trailing_comment;
mod undefined_vocabulary;
mod unknown_slot;
mod unknown_slot_type;
mod unmet_required;
mod unreachable_sample;
pub(crate) mod unreadable_file;

use crate::{Rule, closest_name};

/// Every rule: the specification's and then the project's, errors before warnings.
pub static ALL: &[&Rule] = &[
    &template_syntax::RULE,
    &single_branch_group::RULE,
    &undefined_vocabulary::RULE,
    &empty_file::RULE,
    &not_utf8::RULE,
    &unreadable_file::RULE,
    &slot_in_slot_free_role::RULE,
    &slot_set_mismatch::RULE,
    &base_name::RULE,
    &entity_name::RULE,
    &duplicate_resource::RULE,
    &needs_newer_spec::RULE,
    &stray_file::RULE,
    &language_tag::RULE,
    &empty_language::RULE,
    &legacy_file::RULE,
    &orphan_blacklist::RULE,
    &orphan_required::RULE,
    &file_name_case::RULE,
    &unmet_required::RULE,
    &unknown_slot::RULE,
    &duplicate_language::RULE,
    &name_collision::RULE,
    &too_large::RULE,
    &dropped_slot::RULE,
    &misnamed_file::RULE,
    &missing_translation::RULE,
    &orphan_translation::RULE,
    &ambiguous_sample::RULE,
    &large_expansion::RULE,
    &lookalike_bracket::RULE,
    &trailing_comment::RULE,
    &unknown_slot_type::RULE,
    &duplicate_line::RULE,
    &catch_all_sample::RULE,
    &unreachable_sample::RULE,
];

/// The rule of this name.
pub fn find(name: &str) -> Option<&'static Rule> {
    ALL.iter().chain(crate::sentences::ALL).copied().find(|rule| rule.name == name)
}

/// What to tell someone who named a rule that does not exist.
pub fn unknown(name: &str) -> String {
    match closest_name(name, ALL.iter().chain(crate::sentences::ALL).map(|rule| rule.name)) {
        Some(near) => format!("there is no rule `{name}`; did you mean `{near}`?"),
        None => format!("there is no rule `{name}`; `ovos-locale explain` lists them"),
    }
}
