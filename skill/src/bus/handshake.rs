//! Opens a WebSocket (RFC 6455 §4.1). tungstenite's own handshake would bring a whole HTTP
//! library into memory for this one request.

use std::io::{self, ErrorKind, Read, Write};
use std::time::Instant;

use tungstenite::handshake::client::generate_key;
use tungstenite::handshake::derive_accept_key;

use super::Address;

const MAX_RESPONSE_SIZE: usize = 64 << 10;

/// Leaves `stream` at the server's first frame.
pub(super) fn upgrade(
    stream: &mut (impl Read + Write),
    address: &Address,
    deadline: Instant,
) -> io::Result<()> {
    let key = generate_key();
    stream.write_all(request(address, &key).as_bytes())?;
    stream.flush()?;

    let response = read_response(stream, deadline)?;
    let mut lines = response.lines();
    let (_version, status) = lines.next().and_then(|it| it.split_once(' ')).unwrap_or_default();
    if status.split(' ').next() != Some("101") {
        return Err(io::Error::other(format!("HTTP error: {}", status.escape_debug())));
    }
    let mut headers = lines.filter_map(|line| line.split_once(':'));
    let proof = headers.find(|(name, _)| name.eq_ignore_ascii_case("Sec-WebSocket-Accept"));
    match proof {
        Some((_, proof)) if proof.trim() == derive_accept_key(key.as_bytes()) => Ok(()),
        _ => Err(io::Error::other("the server did not accept the WebSocket key")),
    }
}

fn request(Address { uri, .. }: &Address, key: &str) -> String {
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    let authority = uri.authority().map_or("", |authority| authority.as_str());
    let host = authority.rsplit_once('@').map_or(authority, |(_user, host)| host);
    format!(
        "GET {path}{query} HTTP/1.1\r\nHost: {host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n\r\n",
        path = uri.path()
    )
}

/// Byte by byte, since frames may follow at once.
fn read_response(stream: &mut impl Read, deadline: Instant) -> io::Result<String> {
    let (mut response, mut byte) = (Vec::new(), [0]);
    while !response.ends_with(b"\r\n\r\n") {
        if response.len() == MAX_RESPONSE_SIZE {
            return Err(io::Error::other("the server's answer has no end"));
        }
        if Instant::now() > deadline {
            return Err(ErrorKind::TimedOut.into());
        }
        stream.read_exact(&mut byte).map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => ErrorKind::TimedOut.into(),
            ErrorKind::UnexpectedEof => io::Error::other("the server hung up"),
            _ => error,
        })?;
        response.extend(byte);
    }
    Ok(String::from_utf8_lossy(&response).into_owned())
}
