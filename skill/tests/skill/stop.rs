//! "Stop", as each release of the core says it.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, mpsc};

use ovos_skill::Skill;
use ovos_skill::serde_json::json;

use crate::cafe::{IntentName, cafe, join, jukebox, with};
use crate::server::{COMPLETE, ERROR, HANDLED, PATIENCE, Peer, START, from_pipeline, to, topics};

const RESPONSE: &str = "cafe.test.stop.response";

fn can_stop(bus: &mut Peer, session: &str) -> bool {
    bus.send("cafe.test.stop.ping", json!({}), to(session));
    bus.expect("skill.stop.pong").data["can_handle"].as_bool().unwrap()
}

#[test]
fn stop_interrupts_the_question_of_its_own_session() {
    let (_skill, mut bus) = join(cafe());
    bus.order("kitchen", "wine");
    bus.hear();
    assert!(!can_stop(&mut bus, "hall"));
    bus.send("mycroft.stop", json!({}), to("hall"));
    assert_eq!(bus.expect(RESPONSE).data["result"], false);

    assert!(can_stop(&mut bus, "kitchen"));
    bus.send("cafe.test.stop", json!({}), to("kitchen"));
    assert_eq!(bus.hear(), "Err(Interrupted)");
}

#[test]
fn what_is_said_on_stopping_goes_to_the_user() {
    let skill = cafe().can_stop(|session| session.id() == "kitchen").on_stop(|session| {
        session.speak_text("stopped");
        true
    });
    let (_skill, mut bus) = join(skill);
    assert!(can_stop(&mut bus, "kitchen") && !can_stop(&mut bus, "hall"));
    bus.send("cafe.test.stop", json!({}), json!({"source": "kitchen", "destination": "skills"}));
    let sent = bus.through(HANDLED);
    assert_eq!(topics(&sent), [START, "speak", RESPONSE, COMPLETE, HANDLED]);
    assert_eq!(sent[1].context["destination"], "kitchen");
    assert_eq!(sent[2].data["result"], true);
}

#[test]
fn ovos_core_3_stops_the_skill_once() {
    let stops = AtomicUsize::new(0);
    let (_skill, mut bus) = join(cafe().on_stop(move |_| stops.fetch_add(1, SeqCst) == 0));
    bus.send("cafe.test:stop", json!({}), from_pipeline("stop", "default"));
    bus.send("cafe.test.stop", json!({}), from_pipeline("stop", "default"));
    bus.send("ovos.stop", json!({}), json!({}));
    bus.send("mycroft.stop", json!({}), json!({"_namespace_compat_twin": true}));
    bus.send("ovos.stop.ping", json!({}), json!({}));
    let sent = bus.through("ovos.stop.pong");
    assert_eq!(topics(&sent), [START, RESPONSE, COMPLETE, RESPONSE, "ovos.stop.pong"]);
    assert_eq!(
        (&sent[1].data["result"], &sent[2].data["intent_name"]),
        (&json!(true), &json!("stop"))
    );
}

#[test]
fn an_intent_may_be_called_stop() {
    let (_skill, mut bus) = join(jukebox());
    bus.send("jukebox.test:stop", json!({}), from_pipeline("stop", "default"));
    assert_eq!(topics(&bus.through(COMPLETE)), [START, "jukebox.test.stop.response", COMPLETE]);
    bus.send("jukebox.test:stop", json!({}), from_pipeline("padacioso", "default"));
    assert_eq!(bus.hear(), "Stop");
}

#[test]
fn stop_overtakes_a_busy_handler() {
    let (stop, stopped) = mpsc::channel();
    let stopped = Mutex::new(stopped);
    let skill = Skill::<IntentName>::new("cafe.test", move |_, turn| {
        stopped.lock().unwrap().recv_timeout(PATIENCE)?;
        turn.speak_text("done");
        Ok(())
    });
    let (_skill, mut bus) = join(skill.on_stop(move |_| stop.send(()).is_ok()));
    bus.order("default", "tea");
    bus.expect(START);
    bus.send("mycroft.stop", json!({}), to("default"));
    assert_eq!(bus.hear(), "done");
}

#[test]
fn a_panic_on_stopping_is_reported() {
    let (_skill, mut bus) = join(cafe().on_stop(|_| panic!("stuck")));
    bus.send("mycroft.stop", json!({}), json!({}));
    assert_eq!(bus.expect(RESPONSE).data["error"], "panicked: stuck");
}

#[test]
fn stop_is_answered_however_many_handlers_run() {
    let (_skill, mut bus) = join(with(|turn| Ok(turn.pause(PATIENCE * 10)?)));
    for room in 0..1024 {
        bus.greet(&room.to_string());
        bus.expect(START);
    }
    bus.greet("one too many");
    assert_eq!(bus.expect(ERROR).data["exception"], "1024 handlers are already running");
    bus.send("mycroft.stop", json!({}), to("0"));
    assert_eq!(json!(bus.expect(RESPONSE).data), json!({"skill_id": "cafe.test", "result": true}));
}

#[test]
fn a_stop_between_two_waits_is_not_lost() {
    let (_skill, mut bus) = join(with(|turn| {
        turn.pause(std::time::Duration::ZERO)?;
        turn.request("kettle.boil", (), PATIENCE)?;
        turn.speak_text(&format!("{} {:?}", turn.is_interrupted(), turn.pause(PATIENCE)));
        Ok(())
    }));
    bus.greet("default");
    let request = bus.expect("kettle.boil");
    assert!(can_stop(&mut bus, "default"));
    bus.send("mycroft.stop", json!({}), to("default"));
    assert_eq!(bus.expect(RESPONSE).data["result"], true);
    bus.respond(&request, json!({}));
    assert_eq!(bus.hear(), "true Err(Interrupted)");
}
