//! A turn that was said before.

use ovos_dialog_acts::Turn;
use serde_json::json;

use crate::catalogue::ACTS;
use crate::{LANGUAGES, STYLES, respond, slot, turn};

fn repeated(acts: &str, style: &str, language: &str, times: usize) -> Vec<(String, String)> {
    let mut request = turn(acts, style, language);
    let mut next = || {
        let response = respond(&request);
        request
            .history
            .extend([Turn::Assistant(response.utterance.clone()), Turn::User("?".into())]);
        request.last_utterance = response.utterance.clone();
        (response.utterance, response.reason)
    };
    (0..times).map(|_| next()).collect()
}

#[test]
fn it_is_rephrased_and_then_patient() {
    let said = repeated(&slot("SlotInform", "price", json!("$6")), "formal", "en", 3);
    assert_eq!(said[1].0, "As I mentioned, the price is $6.");
    assert_eq!(said[2].0, "Please take your time. Once again, the price is $6.");
}

#[test]
fn no_act_repeats_itself_in_any_style_or_language() {
    for act in ACTS.lines().filter(|act| !act.contains("msg") && !act.contains("Dumb")) {
        for (language, style) in LANGUAGES.iter().flat_map(|l| STYLES.map(|style| (l, style))) {
            let said = repeated(act, style, language, 5);
            assert!(said.windows(2).all(|pair| pair[0].0 != pair[1].0), "{said:#?}");
            assert!(said[1].1.to_lowercase().contains("rephrased what"), "{said:#?}");
            assert!(said[2..].iter().all(|(_, reason)| reason.contains("patience")), "{said:#?}");
        }
    }
}

#[test]
fn another_wording_counts_but_another_act_does_not() {
    let guests = slot("SlotRequest", "number_of_guests", json!(null));
    let confirm = slot("SlotConfirm", "hotel_name", json!("Aurora"));
    let rooms = slot("SlotInform", "number_of_rooms", json!(2));
    for (act, last, is_repeat) in [
        (&guests, "And how many people are coming?", true),
        (&guests, "How many rooms?", false),
        (&guests, "So 4 guests, is that right?", false),
        (&confirm, "Aurora, is that correct?", true),
        (&confirm, "How about Aurora?", false),
        (&rooms, "It's for 2 nights.", false),
    ] {
        let mut request = turn(act, "formal", "en");
        request.last_utterance = last.into();
        assert_eq!(respond(&request).utterance.starts_with("As I mentioned"), is_repeat, "{last}");
    }
}

#[test]
fn a_first_turn_is_no_repeat_of_the_history() {
    let mut request = turn(&slot("SlotInform", "city", json!("Porto")), "casual", "en");
    request.history.push(Turn::Assistant("Something in Porto, please.".into()));
    assert!(!respond(&request).reason.contains("rephrased"));
}

#[test]
fn a_message_stays_verbatim_and_the_reason_owns_up() {
    let said = repeated(r#"{"type": "RawInform", "msg": "Hold on."}"#, "casual", "en", 2);
    assert_eq!(said[1].0, "Hold on.");
    assert!(said[1].1.contains("repeats the last utterance"));
}
