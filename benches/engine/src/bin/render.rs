//! Times one dialog with three slots, in a language that is chosen at run time.

use std::fmt::Write;
use std::hint::black_box;

use engine_benches::{Contender, race};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use ovos_locale::SeededChooser;

mod locale {
    ovos_locale::include_locale!("render/locale");
}
mod rosetta {
    rosetta_i18n::include_translations!();
}
rust_i18n::i18n!("render/rust-i18n");

const EXPECTED: &str = "It's currently 21 degrees celsius in Lisbon.";

fn values() -> (i32, &'static str, &'static str) {
    black_box((21, "celsius", "Lisbon"))
}

fn fresh(render: impl Fn() -> String) -> impl FnMut(usize) {
    assert_eq!(render(), EXPECTED);
    move |times| (0..times).for_each(|_| drop(black_box(render())))
}

fn reused(mut write: impl FnMut(&mut String)) -> impl FnMut(usize) {
    let mut out = String::new();
    write(&mut out);
    assert_eq!(out, EXPECTED);
    move |times| {
        for _ in 0..times {
            out.clear();
            write(black_box(&mut out));
        }
    }
}

fn report(title: &str, contenders: &mut [Contender<'_>]) {
    println!("| {title} | ns |\n|---|---|");
    let times = race(5000, contenders);
    contenders.iter().zip(times).for_each(|((name, _), time)| println!("| {name} | {time:.1} |"));
    println!();
}

fn main() {
    let message =
        "temperature = It's currently { $temperature } degrees { $unit } in { $location }.";
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(message.into()).unwrap()).unwrap();
    let ours = || {
        let (temperature, temperature_unit, location) = values();
        locale::dialog::Temperature { temperature, temperature_unit, location }
    };
    let lang = || black_box(locale::Lang::EnUs);

    report(
        "to a new `String`",
        &mut [
            ("ovos-locale `render`", &mut fresh(|| ours().render(lang()))),
            (
                "`format!`",
                &mut fresh(|| {
                    let (temperature, unit, location) = values();
                    format!("It's currently {temperature} degrees {unit} in {location}.")
                }),
            ),
            (
                "rosetta-i18n",
                &mut fresh(|| {
                    let (temperature, unit, location) = values();
                    black_box(rosetta::Lang::En).temperature(location, temperature, unit)
                }),
            ),
            (
                "rust-i18n",
                &mut fresh(|| {
                    let (temperature, unit, location) = values();
                    let locale = black_box("en");
                    rust_i18n::t!(
                        "temperature",
                        locale = locale,
                        temperature = temperature,
                        temperature_unit = unit,
                        location = location
                    )
                    .into_owned()
                }),
            ),
            (
                "fluent-bundle",
                &mut fresh(|| {
                    let (temperature, unit, location) = values();
                    let mut arguments = FluentArgs::with_capacity(3);
                    arguments.set("temperature", temperature);
                    arguments.set("unit", unit);
                    arguments.set("location", location);
                    let pattern =
                        bundle.get_message(black_box("temperature")).unwrap().value().unwrap();
                    bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
                }),
            ),
        ],
    );

    let mut chooser = SeededChooser::new(1);
    report(
        "to a reused buffer",
        &mut [
            (
                "ovos-locale `write`",
                &mut reused(|out| ours().write(lang(), &mut chooser, out).unwrap()),
            ),
            (
                "`write!`",
                &mut reused(|out| {
                    let (temperature, unit, location) = values();
                    write!(out, "It's currently {temperature} degrees {unit} in {location}.")
                        .unwrap();
                }),
            ),
            (
                "`push_str` and itoa, the floor",
                &mut reused(|out| {
                    let (temperature, unit, location) = values();
                    let pieces = black_box(&["It's currently ", " degrees ", " in ", "."]);
                    out.push_str(pieces[0]);
                    out.push_str(itoa::Buffer::new().format(temperature));
                    out.push_str(pieces[1]);
                    out.push_str(unit);
                    out.push_str(pieces[2]);
                    out.push_str(location);
                    out.push_str(pieces[3]);
                }),
            ),
        ],
    );
}
