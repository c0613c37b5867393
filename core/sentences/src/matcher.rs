//! Matching an utterance against one language's tables, with the answers that hassil gives.

pub(crate) mod context;
mod filter;
mod numbers;
mod outcome;
mod path;
mod search;
mod slots;
mod utterance;

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use ovos_locale_engine::Blob;

use self::context::Known;
pub use self::outcome::{Match, Slot};
use self::path::Path;
pub(crate) use self::path::Rank;
use self::search::Search;
use self::utterance::{SkipWords, Utterance};
use crate::list::List;
use crate::table::{Condition, Group, HEADER, Header, Skip, Table};
use crate::text;
use crate::trie::TableTrie;
use crate::value::{Context, Value};

/// The longest utterance that can match, in bytes.
pub const MAX_UTTERANCE_BYTES: usize = 8 * 1024;

/// All that matching needs besides the words.
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    lists: &'a [(&'a str, &'a List)],
    context: &'a Context,
    preferred_slot: Option<&'a str>,
    preferred_metadata: Option<&'a str>,
}

impl<'a> Query<'a> {
    /// A query with these run-time lists, by name. A list that is left out matches nothing.
    pub const fn new(lists: &'a [(&'a str, &'a List)]) -> Self {
        static NOTHING: Context = Context::new();
        Self { lists, context: &NOTHING, preferred_slot: Some("name"), preferred_metadata: None }
    }

    /// Sets what is known besides the words.
    #[must_use]
    pub const fn context(mut self, context: &'a Context) -> Self {
        self.context = context;
        self
    }

    /// Prefers the match with the longest text from a list in this slot (hassil's
    /// `best_slot_name`). The default is `name`, as in Home Assistant.
    #[must_use]
    pub const fn prefer_slot(mut self, slot: Option<&'a str>) -> Self {
        self.preferred_slot = slot;
        self
    }

    /// Prefers, above all, groups whose `metadata` has this key true (hassil's `best_metadata_key`).
    #[must_use]
    pub const fn prefer_metadata(mut self, key: &'a str) -> Self {
        self.preferred_metadata = Some(key);
        self
    }
}

/// The compiled sentences of one language.
#[derive(Clone, Copy)]
pub struct Sentences<'t> {
    pub(crate) table: Table<'t>,
}

/// Whether groups' contexts and keywords count. An explanation asks what they rule out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Conditions {
    Apply,
    Ignore,
}

struct Best {
    rank: Rank,
    path: Path,
    group: Group,
    /// Which form of the utterance matched: 0 for the intact one, or 1 more than its [`Skip`].
    form: usize,
}

impl<'t> Sentences<'t> {
    /// For generated code. The tables must come from the same version of this crate.
    #[doc(hidden)]
    pub const fn from_blob(blob: Blob<'t>) -> Self {
        Self { table: Table::new(blob.text, blob.data) }
    }

    /// The language's tag.
    pub fn language(&self) -> &'t str {
        self.table.string(Header::read(self.table, HEADER).language)
    }

    /// The best match for `utterance`. One of more than 8 KiB matches nothing.
    pub fn recognize(&self, utterance: &str, query: &Query<'_>) -> Option<Match<'t>> {
        self.search(utterance, query, Conditions::Apply, |_| {})
    }

    /// The rank of each template that matches, the best first.
    #[cfg(feature = "build")]
    pub(crate) fn ranks(
        &self,
        utterance: &str,
        query: &Query<'_>,
        conditions: Conditions,
    ) -> Vec<Rank> {
        let mut ranks = Vec::new();
        self.search(utterance, query, conditions, |rank| ranks.push(rank));
        ranks.sort_by_key(|rank| (rank.template, *rank));
        ranks.dedup_by_key(|rank| rank.template);
        ranks.sort();
        ranks
    }

    fn search(
        &self,
        utterance: &str,
        query: &Query<'_>,
        conditions: Conditions,
        mut ranked: impl FnMut(Rank),
    ) -> Option<Match<'t>> {
        if utterance.len() > MAX_UTTERANCE_BYTES {
            return None;
        }
        let table = self.table;
        let header = Header::read(table, HEADER);
        let unspaced = header.unspaced != 0;
        let intact = Utterance::new(text::normalise(utterance), unspaced);

        // A skip word may also be part of a template, so the intact text competes with the reduced.
        let skip_words = SkipWords { phrases: TableTrie(table, header.skip_words), unspaced };
        let without =
            |skip| Some(Utterance::new(skip_words.remove(&intact.spoken, skip)?, unspaced));
        let reduced = (header.skip_words != 0).then(|| without(Skip::Anywhere)).flatten();
        let [trailing, leading] = [Skip::Trailing, Skip::Leading]
            .map(|skip| reduced.as_ref().and_then(|_| without(skip)));
        let forms = [Some(&intact), reduced.as_ref(), trailing.as_ref(), leading.as_ref()];
        let takes_intact = |own: usize| match (forms.get(own).copied().flatten(), &reduced) {
            (Some(own), Some(reduced)) => own.spoken == reduced.spoken,
            _ => true,
        };
        let for_keywords = reduced.as_ref().unwrap_or(&intact);

        let is_preferred = |&slot: &u32| Some(table.string(slot)) == query.preferred_slot;
        let mut search = Search {
            table,
            header,
            query,
            preferred: table.sequence(header.slots).find(is_preferred).unwrap_or(0),
            group: Group::default(),
            pending: Vec::with_capacity(24),
            filled: Vec::with_capacity(24),
            calls: Vec::new(),
            visits: Default::default(),
            words: Default::default(),
        };
        let mut best = None;
        for (form, text) in forms.into_iter().enumerate() {
            let Some(text) = text else { continue };
            search.words.forget();
            filter::candidates(
                table,
                &header,
                text.chars(false),
                text.ahead[0],
                |index, template| {
                    let own = template.skip as usize + 1;
                    if form != own && !(form == 0 && takes_intact(own)) {
                        return;
                    }
                    let mut group = Group::read(table, template.group);
                    if conditions == Conditions::Ignore {
                        (group.requires, group.excludes, group.keywords) = (0, 0, 0);
                    }
                    if group.keywords != 0
                        && !for_keywords.has_keyword(TableTrie(table, group.keywords))
                    {
                        return;
                    }
                    search.group = group;
                    search
                        .compete(text, form, index, template.start, &mut best)
                        .into_iter()
                        .for_each(&mut ranked);
                },
            );
        }
        let best = best?;
        Some(search.outcome(table, forms[best.form]?, &best.group, &best.path))
    }
}

impl Search<'_> {
    /// Searches one template of the current group, and keeps its match if that beats `best`.
    fn compete(
        &mut self,
        text: &Utterance,
        form: usize,
        template: u32,
        start: u32,
        best: &mut Option<Best>,
    ) -> Option<Rank> {
        let (table, group, preferred) = (self.table, self.group, self.preferred);
        let requirements = context::all_requirements(table, &group);
        let unmet = Known::Given(self.query.context).apply(table, &group, requirements)?;
        let preset = || {
            preferred != 0
                && (table.entries(group.slots).any(|(slot, _)| slot == preferred)
                    || table
                        .sequence(group.requires)
                        .any(|at| Condition::read(table, at).slot == preferred))
        };
        let filled_before = self.filled.len();
        let Some(path) = self.run(text, start, unmet, preset) else {
            self.filled.truncate(filled_before);
            return None;
        };
        let has = |key| table.value(group.metadata).get(key).is_some_and(is_true);
        let rank = Rank {
            lacks_metadata: !self.query.preferred_metadata.is_some_and(has),
            preferred: Reverse(path.place.preferred),
            cost: path.cost,
            template,
        };
        if best.as_ref().is_none_or(|best| rank < best.rank) {
            *best = Some(Best { rank, path, group, form });
        } else {
            self.filled.truncate(filled_before);
        }
        Some(rank)
    }
}

fn is_true(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(truth) => *truth,
        Value::Number(number) => *number != 0.0,
        Value::Text(text) => !text.is_empty(),
        Value::List(items) => !items.is_empty(),
        Value::Map(entries) => !entries.is_empty(),
    }
}

impl fmt::Debug for Sentences<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sentences").field("language", &self.language()).finish_non_exhaustive()
    }
}
