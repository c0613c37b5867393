//! A few rooms of lights, switched and dimmed from a prompt: `cargo run -p lights [de]`.

mod home;

mod sentences {
    ovos_locale::include_sentences!("sentences");
}

mod locale {
    ovos_locale::include_locale!("locale");
}

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use ovos_locale::sentences::{Context, Entry};

use crate::home::{Home, Light};
use crate::locale::dialog;
use crate::sentences::slot::Color;
use crate::sentences::{Intent, Lang};

fn main() -> ExitCode {
    let tag = std::env::args().nth(1).unwrap_or_else(|| "en".into());
    let (Some(hears), Some(says)) = (Lang::closest(&tag), locale::Lang::closest(&tag)) else {
        eprintln!("usage: lights [en|de]");
        return ExitCode::from(2);
    };
    match converse(hears, says) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("lights: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn converse(hears: Lang, says: locale::Lang) -> io::Result<()> {
    let mut home = Home::new(hears);
    let room = home.lights[0].room;
    let context = Context::new().with("area", room);
    let (mut out, mut line) = (io::stdout(), String::new());
    writeln!(out, "{}", dialog::Welcome { room }.render(says))?;
    loop {
        if io::stdin().is_terminal() {
            write!(out, "> ")?;
            out.flush()?;
        }
        line.clear();
        if io::stdin().read_line(&mut line)? == 0 {
            return Ok(());
        }
        let reply = match Intent::recognize_with(hears, &line, &home.lists, &context) {
            Some(intent) => obey(intent, &mut home, says),
            None => dialog::NotUnderstood.render(says),
        };
        writeln!(out, "{reply}")?;
    }
}

fn obey(intent: Intent, home: &mut Home, lang: locale::Lang) -> String {
    let changed = match intent {
        Intent::HassTurnOn { name, area } => home.change(name, area, |light| light.is_on = true),
        Intent::HassTurnOff { name, area } => home.change(name, area, |light| light.is_on = false),
        Intent::HassLightSet { name, area, brightness, color } => {
            home.change(name, area, |light| {
                light.is_on = brightness != Some(0);
                light.brightness = brightness.filter(|_| light.is_on).unwrap_or(light.brightness);
                light.color = color.unwrap_or(light.color);
            })
        }
        Intent::AddAlias { name, alias } => {
            home.lists.name.push(Entry::new(&alias).with_value(&name));
            return dialog::AliasAdded { name, alias }.render(lang);
        }
    };
    changed.into_iter().map(|light| describe(light, lang)).collect::<Vec<_>>().join("\n")
}

fn describe(&Light { name, room, is_on, brightness, color }: &Light, lang: locale::Lang) -> String {
    if !is_on {
        return dialog::LightOff { room, name }.render(lang);
    }
    let color = match color {
        Color::White => dialog::White.render(lang),
        Color::Red => dialog::Red.render(lang),
        Color::Green => dialog::Green.render(lang),
        Color::Blue => dialog::Blue.render(lang),
    };
    dialog::LightOn { room, name, brightness, color }.render(lang)
}
