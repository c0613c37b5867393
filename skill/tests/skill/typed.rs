//! Numbers, durations and dates, in slots and in answers.

use ovos_locale::AnyDialog;
use ovos_locale::value::Tense;
use ovos_skill::Skill;
use ovos_skill::serde_json::json;

use crate::cafe::join;
use crate::server::{ERROR, Server, to};

mod locale {
    ovos_locale::include_locale!(
        "tests/locale-typed",
        typed_slots = true,
        allow = ["missing-translation", "unreadable-type"]
    );
}
use locale::{Intent, IntentName, Lang, dialog};

/// Speaks the values that it got.
fn gym() -> Skill<IntentName> {
    Skill::new("gym.test", |intent, turn| {
        turn.set_retries(0);
        let question = AnyDialog::named("well", &[])?;
        let heard = match intent {
            Intent::Jump { times, length } => Ok(format!("{times} {length:?}")),
            Intent::Wake { time } => Ok(turn.resolve(time, Tense::Future).unwrap().to_string()),
            Intent::Ask { what: "number" } => turn.ask_number(&question).map(|it| it.to_string()),
            Intent::Ask { what: "length" } => {
                turn.ask_duration(&question).map(|it| format!("{it:?}"))
            }
            Intent::Ask { what: "date" } => {
                let when = turn.ask_date(&question);
                when.map(|when| turn.resolve(when, Tense::Future).unwrap().to_string())
            }
            Intent::Ask { .. } => {
                let options = ["rowing", "the second set", "squats", "yoga"];
                turn.choose(&dialog::Well, &options).map(|index| options[index].to_string())
            }
        };
        turn.speak_text(&heard.unwrap_or_else(|no| format!("{no:?}")));
        Ok(())
    })
    .overrides("tests/no-overrides")
}

#[test]
fn the_types_are_registered_beside_plain_samples() {
    let server = Server::new();
    let _skill = gym().languages(["en-US"]).bus(server.url()).start().unwrap();
    let sent = server.accept().core_is_ready();
    let jump = sent.iter().find(|it| it.data.get("intent_name") == Some(&json!("jump"))).unwrap();
    assert_eq!(jump.data["slot_types"], json!({"times": "number", "length": "duration"}));
    assert_eq!(jump.data["samples"], json!(["jump {times} times for {length}"]));
}

#[test]
fn a_slot_is_read_in_the_users_language_else_the_cores_value_serves() {
    let (_skill, mut bus) = join(gym());
    let typed_slots = json!({
        "number": [{"surface": "wa'maH", "value": 10}, {"surface": "wej", "value": 3}, {"surface": "drei", "value": 9}],
        "duration": [{"surface": "wa'maH tup", "value": 600.0}],
    });
    let mut jump = |lang, utterance, times, length| {
        let data = json!({
            "lang": lang, "utterance": utterance, "times": times, "length": length,
            "typed_slots": typed_slots,
        });
        bus.send("gym.test:jump.intent", data, to("hall"));
        let sent = bus.through("ovos.utterance.handled");
        assert!(sent[1].msg_type == "speak" || sent[1].msg_type == ERROR);
        sent[1].data.get("utterance").cloned()
    };
    assert_eq!(jump("de-DE", "spring drei mal für zehn Minuten", "", "").unwrap(), "3 600s");
    assert_eq!(
        jump("de-DE", "hüpf drei mal, eine Stunde", "drei", "eine Stunde").unwrap(),
        "3 3600s"
    );
    assert_eq!(jump("tlh", "wej logh wa'maH tup yisup", "wej", "wa'maH tup").unwrap(), "3 600s");
    assert_eq!(jump("en-US", "jump banana times for an hour", "banana", "an hour"), None);
}

#[test]
fn a_date_resolves_in_the_sessions_zone() {
    let (_skill, mut bus) = join(gym());
    let date = json!([{"surface": "wa'leS", "value": "2040-07-01T07:30:00.5+09:00"}]);
    for data in [
        json!({"utterance": "wake me on july 1st 2040 at 7:30 am"}),
        json!({"lang": "tlh", "utterance": "wa'leS hivemmoh", "time": "wa'leS", "typed_slots": {"date": date}}),
    ] {
        bus.send(
            "gym.test:wake.intent",
            data,
            json!({"session": {"location": {"tz": "Asia/Tokyo"}}}),
        );
        assert_eq!(bus.hear(), "2040-07-01T07:30:00+09:00[Asia/Tokyo]");
    }
}

#[test]
fn a_value_or_a_place_is_found_in_an_answer() {
    let assistant = gym().simulate().unwrap();
    assistant.set_time(&"2026-03-04T10:00[Europe/Berlin]".parse().unwrap());
    for (what, lang, answer, heard) in [
        ("number", Lang::EnUs, "Make it twenty five, please.", "25"),
        ("number", Lang::EnUs, "lots", "NotUnderstood"),
        ("length", Lang::DeDe, "so etwa eine halbe Stunde", "1800s"),
        ("date", Lang::EnUs, "say tomorrow at 7 pm", "2026-03-05T19:00:00+01:00[Europe/Berlin]"),
        ("sport", Lang::EnUs, "the third one", "squats"),
        ("sport", Lang::EnUs, "number one please", "rowing"),
        ("sport", Lang::EnUs, "4", "yoga"),
        ("sport", Lang::EnUs, "the second set", "the second set"),
        ("sport", Lang::DeDe, "das dritte", "squats"),
        ("sport", Lang::DeDe, "das letzte", "yoga"),
        ("sport", Lang::EnUs, "the fifth", "NotUnderstood"),
        ("sport", Lang::EnUs, "the easy one", "NotUnderstood"),
    ] {
        assistant.say(Lang::EnUs, &format!("ask me {what}")).unwrap();
        assert_eq!(assistant.say(lang, answer).unwrap(), [heard], "{answer}");
    }
}
