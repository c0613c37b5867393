//! The skill at a terminal: lines are typed instead of spoken.

use std::io::{self, BufRead, IsTerminal, Write};
use std::sync::Arc;
use std::time::Duration;
use std::{iter, thread};

use ovos_skill::{Failure, Simulator};
use timer::locale::{Intent, IntentName, Lang, Voc, dialog};

const WELCOME: &str = "\
Type what you would say, in any of five languages. Ctrl-D leaves.
  set a timer for ten seconds          list my timers    cancel the timer    stop
  stelle einen Timer auf fünf Minuten
  define um temporizador de meia hora
  разбуди меня завтра в половине восьмого утра
  设置五分钟的计时器
";

pub(crate) fn converse(assistant: Simulator<IntentName>, mut lang: Lang) -> io::Result<()> {
    let (welcome, cue) = if io::stdin().is_terminal() { (WELCOME, "> ") } else { ("", "") };
    let assistant = Arc::new(assistant);
    let listener = assistant.clone();
    thread::spawn(move || -> io::Result<()> {
        loop {
            if let Some(line) = listener.listen(Duration::from_secs(3600)) {
                let fresh_line = if cue.is_empty() { "" } else { "\n" };
                show(&format!("{fresh_line}{line}\n{cue}"))?;
            }
        }
    });

    show(&format!("{welcome}{cue}"))?;
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let sentence = line.trim_start_matches('\u{feff}').trim();
        if !sentence.is_empty() {
            for reply in answer(&assistant, &mut lang, sentence) {
                show(&format!("{reply}\n"))?;
            }
        }
        show(cue)?;
    }
    Ok(())
}

/// Takes the language that understands the sentence best. Of equals, the last sentence's wins.
fn answer(assistant: &Simulator<IntentName>, lang: &mut Lang, sentence: &str) -> Vec<String> {
    let languages = iter::once(*lang).chain(Lang::ALL.iter().copied());
    let bare = sentence.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    if languages.clone().any(|lang| Voc::Stop.phrases(lang).any(|stop| stop == bare)) {
        return assistant.stop(*lang).unwrap_or_default();
    }
    let heard = languages.filter_map(|it| Some((it, Intent::understand(it, sentence)?.confidence)));
    let best =
        heard.reduce(|best @ (_, most), next @ (_, other)| if other > most { next } else { best });
    // Without any, it may still answer a question.
    *lang = best.map_or(*lang, |(it, _)| it);
    match assistant.say(*lang, sentence) {
        Err(Failure::NotUnderstood) => vec![dialog::NotUnderstood.render(*lang)],
        // A failure is logged, and the skill's apology is heard like a ring.
        outcome => outcome.unwrap_or_default(),
    }
}

fn show(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}
