//! The screen, the loudspeaker, other programs, and the user's place.

use std::fs;
use std::time::Duration;

use ovos_skill::serde_json::json;
use ovos_skill::{Page, Sound};

use crate::cafe::{Lang, cafe, dialog, join, with};
use crate::server::{ERROR, PATIENCE, to};

#[test]
fn a_page_is_shown_and_released() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("qt5/cup.GIF", &b"cup"[..])];
    let (skill, mut bus) = join(cafe().state_folder(folder.path()).screen_files(&files));
    let device = skill.device();
    device.show(&Page::text("Open").with("title", "Cafe").stay_for(Duration::from_secs(5)));
    assert_eq!(
        json!(bus.next().data),
        json!({"__from": "cafe.test", "text": "Open", "title": "Cafe"})
    );
    let shown = json!({
        "__from": "cafe.test", "page_names": ["SYSTEM_TextFrame"], "index": 0,
        "__idle": 5, "__animations": false,
    });
    assert_eq!(json!(bus.expect("gui.page.show").data), shown);

    device.show(&Page::image("cup.GIF"));
    assert_eq!(
        fs::read(bus.expect("gui.value.set").data["image"].as_str().unwrap()).unwrap(),
        b"cup"
    );
    assert_eq!(bus.next().data["page_names"], json!(["SYSTEM_AnimatedImageFrame"]));
    device.show(&Page::new("menu.qml").and("prices").stay());
    let shown = bus.expect("gui.page.show").data;
    assert_eq!(
        (&shown["page_names"], &shown["__idle"]),
        (&json!(["menu", "prices"]), &json!(true))
    );
    device.release_screen();
    assert_eq!(
        [bus.next().msg_type, bus.next().msg_type],
        ["gui.clear.namespace", "mycroft.gui.screen.close"]
    );
}

#[test]
fn a_disabled_screen_gets_nothing() {
    let assistant = cafe().simulate().unwrap();
    assistant.configure(json!({"gui": {"disable_gui": true}}));
    assistant.device().show(&Page::text("Open"));
    assert_eq!(assistant.sent("gui.page.show", Duration::ZERO), None);
}

#[test]
fn speech_and_sounds_are_waited_for_in_their_own_session() {
    let (_skill, mut bus) = join(with(|turn| {
        let spoken = turn.speak_and_wait(&dialog::Hello, PATIENCE)?;
        let played =
            turn.play_and_wait(&Sound::from_bytes(&[1, 255], "wav").at_once(), PATIENCE)?;
        let unheard = turn.speak_text_and_wait("unheard", Duration::from_millis(1))?;
        turn.speak_text(&format!("{spoken} {played} {unheard}"));
        Ok(())
    }));
    bus.greet("kitchen");
    bus.hear();
    bus.send("recognizer_loop:audio_output_end", json!({}), to("hall"));
    bus.order("hall", "tea");
    assert!(bus.through("ovos.utterance.handled").iter().all(|it| it.session_id() == "hall"));
    bus.send("ovos.audio.output.ended", json!({}), to("kitchen"));
    let sound = bus.expect("mycroft.audio.play_sound");
    assert_eq!(json!(sound.data), json!({"binary_data": "01ff", "audio_ext": "wav"}));
    bus.respond(&sound, json!({}));
    assert_eq!([bus.hear(), bus.hear()], ["unheard", "true true false"]);
}

#[test]
fn a_satellite_is_sent_the_content_of_a_sound_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bell.ogg");
    fs::write(&path, [10]).unwrap();
    let (_skill, mut bus) = join(with(move |turn| {
        turn.play(&Sound::new(path.to_str().unwrap()));
        turn.acknowledge();
        Ok(())
    }));
    bus.greet("kitchen");
    assert_eq!(
        json!(bus.expect("mycroft.audio.queue").data),
        json!({"binary_data": "0a", "audio_ext": "ogg"})
    );
    assert!(bus.expect("mycroft.audio.play_sound").data["uri"].is_string());
}

#[test]
fn a_counting_handler_goes_by_the_simulators_clock_until_it_is_stopped() {
    let skill = with(|turn| {
        for number in 1.. {
            turn.speak_text_and_wait(&format!("{number}"), PATIENCE)?;
            turn.pause(Duration::from_secs(60))?;
        }
        Ok(())
    });
    let assistant = skill.simulate().unwrap();
    assert_eq!(assistant.say(Lang::EnUs, "hello").unwrap(), ["1"]);
    assert_eq!(assistant.advance(Duration::from_secs(150)).unwrap(), ["2", "3"]);
    assistant.stop(Lang::EnUs).unwrap();
    assert_eq!(assistant.advance(Duration::from_secs(600)), Ok(vec![]));
}

#[test]
fn each_request_gets_its_own_reply_or_times_out() {
    let (_skill, mut bus) = join(with(|turn| {
        let timeout = if turn.id() == "porch" { Duration::from_millis(1) } else { PATIENCE };
        turn.speak_text(&turn.request("volume.get", (), timeout)?.data["level"].to_string());
        Ok(())
    }));
    let requests = ["hall", "kitchen"].map(|room| {
        bus.greet(room);
        bus.expect("volume.get")
    });
    for (level, request) in requests.iter().enumerate().rev() {
        bus.respond(request, json!({"level": level}));
        let speech = bus.expect("speak");
        assert_eq!(speech.session_id(), request.session_id());
        assert_eq!(speech.data["utterance"], level.to_string());
    }
    bus.greet("porch");
    assert_eq!(bus.expect(ERROR).data["exception"], "`volume.get` got no reply in time");
}

#[test]
fn the_simulator_stands_in_for_another_program() {
    let assistant = cafe().simulate().unwrap();
    assistant.respond("volume.get", |request| json!({"of": request.data["of"]}));
    let reply = assistant.device().request("volume.get", json!({"of": "tv"}), PATIENCE).unwrap();
    assert_eq!(reply.data["of"], "tv");
}

#[test]
fn the_users_place_and_formats_are_the_sessions_else_the_configured_ones() {
    let (_skill, mut bus) = join(with(|turn| {
        let (place, formats, zone) = (turn.place(), turn.formats(), turn.time_zone());
        let (city, north) = (place.city.unwrap_or_default(), place.latitude.unwrap());
        let formats = (formats.metric, formats.hours_24, formats.date_order);
        turn.speak_text(&format!("{city} {north} {} {formats:?}", zone.iana_name().unwrap()));
        Ok(())
    }));
    let nested = |city, north, zone| json!({"city": {"name": city}, "coordinate": {"latitude": north}, "timezone": {"code": zone}});
    let config = json!({
        "location": nested("Lisbon", 38, "Europe/Lisbon"),
        "system_unit": "metric", "time_format": "full", "date_format": "DMY",
    });
    bus.send("configuration.patch", json!({"config": config}), json!({}));
    for (session, heard) in [
        (json!({}), r#"Lisbon 38 Europe/Lisbon (true, true, "DMY")"#),
        (
            json!({"location": {"lat": 38, "tz": "Nowhere"}}),
            r#"Lisbon 38 Europe/Lisbon (true, true, "DMY")"#,
        ),
        (
            json!({"location": {"lat": 35.5, "tz": "Asia/Tokyo"}}),
            r#" 35.5 Asia/Tokyo (true, true, "DMY")"#,
        ),
        (
            json!({
                "location": nested("Denver", 39, "America/Denver"),
                "system_unit": "imperial", "time_format": "half", "date_format": "MDY",
            }),
            r#"Denver 39 America/Denver (false, false, "MDY")"#,
        ),
    ] {
        bus.send("cafe.test:greet.intent", json!({}), json!({"session": session}));
        assert_eq!(bus.hear(), heard);
    }
}
