//! The rewriter, against a server of the test's own.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use ovos_dialog_acts::{Renderer, Response, Rewriter};
use serde_json::json;

use crate::{say, turn};

const ACTS: &str = r#"{"type": "SlotInform", "slotName": "price", "target": "$6"},
    {"type": "SlotInform", "slotName": "hasPool", "target": false},
    {"type": "SlotRequest", "slotName": "number_of_rooms"}"#;

fn listen() -> (TcpListener, Rewriter) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/v1/chat/completions", listener.local_addr().unwrap());
    (listener, Rewriter::new(url))
}

/// Answers one request, and hands it back.
fn serve(status: &'static str, body: String) -> (Rewriter, JoinHandle<String>) {
    let (listener, rewriter) = listen();
    let server = thread::spawn(move || {
        let mut stream = BufReader::new(listener.accept().unwrap().0);
        let mut request = String::new();
        while !request.ends_with("\r\n\r\n") {
            assert_ne!(stream.read_line(&mut request).unwrap(), 0);
        }
        let length = request.lines().find_map(|line| line.strip_prefix("content-length: "));
        (&mut stream).take(length.unwrap().parse().unwrap()).read_to_string(&mut request).unwrap();
        write!(
            stream.get_mut(),
            "HTTP/1.1 {status}\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        request
    });
    (rewriter, server)
}

fn completion(text: &str) -> String {
    json!({"choices": [{"message": {"content": text}, "finish_reason": "stop"}]}).to_string()
}

fn rewrite(rewriter: &Rewriter) -> Response {
    rewriter.render(&Renderer::new(), &turn(ACTS, "casual", "en")).unwrap()
}

fn assert_draft(response: &Response, why: &str) {
    assert_eq!(response.utterance, say(ACTS));
    assert!(response.reason.contains(&format!("kept the draft, as {why}")), "{}", response.reason);
}

#[test]
fn a_faithful_rewrite_is_used() {
    let polished = "It's $6, but it doesn't have a pool. How many rooms?";
    let (rewriter, server) = serve("200 OK", completion(&format!(" \"{polished}\"\n")));
    let response = rewrite(&rewriter.model("tiny").api_key("sesame"));
    assert_eq!(response.utterance, polished);
    assert!(response.reason.ends_with("used the model's rewrite"));
    let request = server.join().unwrap();
    for part in ["Bearer sesame", r#""model":"tiny""#, "number_of_rooms", "casual", &say(ACTS)] {
        assert!(request.contains(part), "{part} in {request}");
    }
}

#[test]
fn options_that_some_models_refuse_are_sent_only_on_request() {
    let (rewriter, server) = serve("200 OK", completion(""));
    rewrite(&rewriter);
    let request = server.join().unwrap();
    assert!(!request.contains("max_tokens") && !request.contains("temperature"), "{request}");

    let (rewriter, server) = serve("200 OK", completion(""));
    rewrite(&rewriter.max_tokens(80).temperature(0.5));
    let request = server.join().unwrap();
    assert!(request.contains(r#""max_tokens":80"#) && request.contains(r#""temperature":0.5"#));
}

#[test]
fn a_refusal_is_quoted_without_the_key() {
    let long = "x".repeat(5000);
    for (body, quoted) in [
        (r#"{"error": {"message": "Unsupported parameter"}}"#, "Unsupported parameter"),
        (r#"[{"error": {"message": "no quota"}}]"#, "no quota"),
        (r#"{"error": "no such model"}"#, "no such model"),
        (r#"{"detail": "sesame is no key"}"#, "[key] is no key"),
        ("bad\n\u{1b}gateway\n", r"bad\n\u{1b}gateway"),
        (&long, &long[..300]),
    ] {
        let response = rewrite(&serve("400 Bad Request", body.into()).0.api_key("sesame"));
        assert_draft(&response, &format!("the endpoint answered with status 400: \"{quoted}\""));
    }
}

#[test]
fn an_unfaithful_rewrite_is_not() {
    for (answer, fault) in [
        ("", "was empty"),
        ("It's $60 and it doesn't have a pool. How many rooms?", "lost \"$6\""),
        ("It's $6.50 and it doesn't have a pool. How many rooms?", "invented the number 6.50"),
        ("It's $6 and it has a pool. How many rooms?", "lost \"it doesn't have a pool\""),
        ("It's $6 and it doesn't have a pool. Two rooms?", "invented the number two"),
        ("It's $6 and it doesn't have a pool. Choose rooms.", "asked no question"),
        ("It's $6 and it doesn't have a pool. Happy?", "lost \"rooms\""),
        ("It's $6 and it doesn't have a pool. OK? How many rooms?", "asked a question of its own"),
        ("It's not $6 and it doesn't have a pool. How many rooms?", "denied something"),
        ("It's **$6** and it doesn't have a pool. How many rooms?", "held markup"),
    ] {
        assert_draft(
            &rewrite(&serve("200 OK", completion(answer)).0),
            &format!("the rewrite {fault}"),
        );
    }
}

#[test]
fn a_failing_endpoint_gives_the_draft() {
    for (status, body, why) in [
        ("500 Oops", "", "the endpoint answered with status 500"),
        ("307 Elsewhere", "", "the endpoint answered with status 307"),
        ("200 OK", "<html>", "the endpoint's answer is no chat completion"),
    ] {
        assert_draft(&rewrite(&serve(status, body.into()).0), why);
    }
    let (_never_accepts, rewriter) = listen();
    assert_draft(&rewrite(&rewriter.timeout(Duration::from_millis(50))), "the endpoint timed out");
}

#[test]
fn https_is_never_sent_in_the_clear() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let rewriter = Rewriter::new(format!("https://{}/", listener.local_addr().unwrap()));
    let why = if cfg!(feature = "rewrite-tls") {
        "the endpoint timed out"
    } else {
        "https needs the feature"
    };
    assert_draft(&rewrite(&rewriter.timeout(Duration::from_millis(500))), why);
    listener.set_nonblocking(true).unwrap();
    let mut sent = Vec::new();
    if let Ok((mut stream, _)) = listener.accept() {
        stream.set_nonblocking(false).unwrap();
        stream.read_to_end(&mut sent).unwrap();
    }
    assert!(!sent.starts_with(b"POST"));
}

#[test]
fn a_message_is_not_sent() {
    let (listener, rewriter) = listen();
    let request = turn(r#"{"type": "RawInform", "msg": "Hold on."}"#, "", "");
    assert_eq!(rewriter.render(&Renderer::new(), &request).unwrap().utterance, "Hold on.");
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
}
