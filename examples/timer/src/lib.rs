//! A timer skill: set, list, cancel and ring, in English, German, Portuguese and Chinese.

mod clock;
mod duration;
mod numbers;

/// The types that are generated from `locale/`.
pub mod locale {
    ovos_locale::include_locale!("locale");
}

use ovos_skill::serde_json::json;
use ovos_skill::{Outcome, Session, Skill, Turn};

use clock::Clock;
use locale::{Intent, IntentName, Lang, Voc, dialog, prompt};

/// The skill's name on the bus.
pub const ID: &str = "timer.ovos-locale";
/// A request on this topic is answered with a prompt that tells a language model of the timers.
pub const BRIEFING: &str = "timer.ovos-locale.briefing";

/// The skill, with no timer running.
pub fn skill() -> Skill<IntentName> {
    let clock = Clock::start();
    let (to_ask, to_stop, to_brief) = (clock.clone(), clock.clone(), clock.clone());
    Skill::new(ID, move |intent, turn| match intent {
        Intent::StartTimer { duration, name } => start(&clock, turn, duration, name),
        Intent::CancelTimer { name } => cancel(&clock, turn, name),
        Intent::ListTimers { name } => {
            status(&clock, turn, name).iter().for_each(|line| turn.speak_text(line));
            Ok(())
        }
    })
    .can_stop(move |session| to_ask.is_ringing(session))
    .on_stop(move |session| to_stop.silence(session))
    .on_failure(|_, session| session.speak(&dialog::NotUnderstood))
    .on_message(BRIEFING, move |request, session| {
        let timers = status(&to_brief, session, None).join("\n");
        let text = prompt::Briefing { timers }.render(session.lang());
        Ok(session.emit(&request.response(json!({"prompt": text}), ())?)?)
    })
}

fn start(clock: &Clock, turn: &mut Turn<Lang>, said: Option<&str>, name: Option<&str>) -> Outcome {
    let said = match said {
        Some(said) => said.to_string(),
        None => turn.ask(&dialog::HowLong)?,
    };
    let Some(length) = duration::parse(turn.lang(), &said) else {
        turn.speak(&dialog::BadDuration { duration: said });
        return Ok(());
    };
    let duration = duration::spoken(turn, length);
    clock.set(turn.session(), name.unwrap_or(&duration), length);
    match name {
        Some(name) => turn.speak(&dialog::NamedTimerStarted { name, duration }),
        None => turn.speak(&dialog::TimerStarted { duration }),
    }
    Ok(())
}

fn cancel(clock: &Clock, turn: &mut Turn<Lang>, name: Option<&str>) -> Outcome {
    let count = clock.list(turn, name).len();
    if count == 0 {
        turn.speak_text(&nothing_found(turn, name));
    } else if count == 1 {
        clock.cancel(turn, name);
        turn.speak(&dialog::TimerCancelled);
    } else if turn.ask_yes_no(&dialog::ConfirmCancelAll { count }, Voc::Yes, Voc::No)? == Some(true)
    {
        clock.cancel(turn, name);
        turn.speak(&dialog::AllCancelled);
    } else {
        turn.speak(&dialog::TimersKept);
    }
    Ok(())
}

/// A sentence for each of the session's timers, or for those of one name.
fn status(clock: &Clock, session: &Session<Lang>, name: Option<&str>) -> Vec<String> {
    let timers = clock.list(session, name);
    if timers.is_empty() {
        return vec![nothing_found(session, name)];
    }
    let describe = |(timer, left)| {
        session.render(&dialog::TimeLeft { timer, remaining: duration::spoken(session, left) })
    };
    timers.into_iter().map(describe).collect()
}

fn nothing_found(session: &Session<Lang>, name: Option<&str>) -> String {
    match name {
        Some(name) => session.render(&dialog::NoSuchTimer { name }),
        None => session.render(&dialog::NoTimers),
    }
}
