//! Our half of `compare.py`, which sends one JSON request and reads one JSON reply.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use ovos_locale_project::Settings;
use ovos_locale_sentences::build::{Language, Project};
use ovos_locale_sentences::{Context, Entry, List, Query, Sentences, Value};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value as Json, json};

const PASSES: usize = 9;

fn main() {
    let request: Json = serde_json::from_reader(std::io::stdin().lock()).unwrap();
    let started = Instant::now();
    let project =
        Project::read(Path::new(request["path"].as_str().unwrap()), &Settings::default()).unwrap();
    let language = &project.languages[0];
    let tables = language.tables();
    let compile_ms = started.elapsed().as_secs_f64() * 1e3;

    let owned: Vec<_> = request["lists"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, entries)| (name, list(entries)))
        .collect();
    let lists: Vec<_> = owned.iter().map(|(name, list)| (name.as_str(), list)).collect();
    let reply = match request["cases"].as_array() {
        None => json!(draw(language, &lists, request["draw"].as_u64().unwrap())),
        Some(cases) => {
            let (answers, micros) = replay(Sentences::from_blob(tables.as_blob()), &lists, cases);
            let errors: Vec<_> =
                project.findings.iter().filter(|it| it.is_error()).map(|it| &it.message).collect();
            let bytes = tables.text.len() + tables.data.len();
            json!({"answers": answers, "micros": micros, "bytes": bytes, "compile_ms": compile_ms, "errors": errors})
        }
    };
    println!("{reply}");
}

fn draw(language: &Language, lists: &[(&str, &List)], per_intent: u64) -> Vec<String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut drawn = Vec::new();
    for (_, sampler) in language.samplers(lists) {
        drawn.extend(
            (0..per_intent).filter_map(|_| sampler.draw(&mut |n| random.random_range(0..n))),
        );
    }
    drawn
}

/// Each case's answer, and the median of its times. Every pass goes through all the cases, so that
/// none runs on what its own last run left in the caches.
fn replay(
    sentences: Sentences<'_>,
    lists: &[(&str, &List)],
    cases: &[Json],
) -> (Vec<Json>, Vec<f64>) {
    let cases: Vec<_> = cases
        .iter()
        .map(|case| (case["text"].as_str().unwrap(), context(&case["context"])))
        .collect();
    let recognize = |(text, context): &(&str, Context)| {
        sentences.recognize(text, &Query::new(lists).context(context))
    };
    let mut times = vec![[0.0; PASSES]; cases.len()];
    for pass in 0..PASSES {
        for (case, times) in cases.iter().zip(&mut times) {
            let started = Instant::now();
            black_box(recognize(black_box(case)));
            times[pass] = started.elapsed().as_secs_f64() * 1e6;
        }
    }
    let answer = |case| match recognize(case) {
        Some(found) => json!([
            found.intent(),
            Json::from_iter(found.slots().iter().map(|slot| (slot.name, to_json(&slot.value))))
        ]),
        None => json!([null, {}]),
    };
    let median =
        |mut times: [f64; PASSES]| *times.select_nth_unstable_by(PASSES / 2, f64::total_cmp).1;
    (cases.iter().map(answer).collect(), times.into_iter().map(median).collect())
}

fn list(entries: &Json) -> List {
    let entry = |entry: &Json| {
        let named = Entry::new(entry["in"].as_str().unwrap()).with_value(to_value(&entry["out"]));
        entry["context"]
            .as_object()
            .into_iter()
            .flatten()
            .fold(named, |entry, (key, value)| entry.with_context(key, to_value(value)))
    };
    entries.as_array().unwrap().iter().map(entry).collect()
}

fn context(map: &Json) -> Context {
    map.as_object().into_iter().flatten().map(|(key, value)| (key, to_value(value))).collect()
}

fn to_value(json: &Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(truth) => Value::Bool(*truth),
        Json::Number(number) => Value::Number(number.as_f64().unwrap()),
        Json::String(text) => text.into(),
        Json::Array(items) => Value::List(items.iter().map(to_value).collect()),
        Json::Object(map) => {
            Value::Map(map.iter().map(|(key, value)| (key.clone(), to_value(value))).collect())
        }
    }
}

fn to_json(value: &Value) -> Json {
    match value {
        Value::Bool(truth) => json!(truth),
        Value::Number(number) => json!(number),
        Value::Text(text) => json!(text),
        Value::List(items) => items.iter().map(to_json).collect(),
        Value::Map(entries) => entries.iter().map(|(key, value)| (key, to_json(value))).collect(),
        _ => Json::Null,
    }
}
