//! Serves one connection: reads it, watches that it lives, and keeps the core informed.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use log::info;
use ovos_locale::{IntentSet, Message};
use serde_json::json;

use crate::bus::{Bus, Received, Socket};
use crate::link::device_context;
use crate::registration::{Registration, frames};
use crate::router::Router;
use crate::topic::CoreEvent;

/// A bus that is silent for this long is pinged, and after twice as long it is given up.
const QUIET: Duration = Duration::from_secs(20);
const ASK_AGAIN: Duration = Duration::from_secs(2);

pub(crate) struct Connection<'a, I: IntentSet> {
    pub(crate) router: &'a Arc<Router<I>>,
    pub(crate) registration: &'a Registration,
    pub(crate) socket: &'a Socket,
}

/// Whether the core is known to have heard the registration.
#[derive(Clone, Copy)]
enum Core {
    /// It was asked whether it is ready just before, so a yes covers the registration too.
    JustAsked(Instant),
    /// It was starting, or had not found the bus again yet.
    Absent(Instant),
    Informed,
}

impl<I: IntentSet> Connection<'_, I> {
    /// Returns only when the connection is lost.
    pub(crate) fn serve(&self, bus: &Bus) -> io::Result<std::convert::Infallible> {
        let mut core = Core::JustAsked(self.ask_if_ready()?);
        self.register()?;
        bus.send_held();
        let (mut ping_at, mut pinged) = (Instant::now() + QUIET, false);
        loop {
            let ask_at = match core {
                Core::JustAsked(at) | Core::Absent(at) => Some(at),
                Core::Informed => None,
            };
            let received = self.socket.receive(ask_at.map_or(ping_at, |at| at.min(ping_at)))?;
            if let Received::Message(frame) = &received
                && let Some((event, message)) = self.router.receive(frame)
            {
                core = self.follow(core, event, &message)?;
            }
            let now = Instant::now();
            if !matches!(received, Received::Nothing) {
                (ping_at, pinged) = (now + QUIET, false);
            } else if now >= ping_at && pinged {
                return Err(io::Error::new(io::ErrorKind::TimedOut, "it no longer answers"));
            } else if now >= ping_at {
                self.socket.ping()?;
                (ping_at, pinged) = (now + QUIET, true);
            }
            if matches!(core, Core::JustAsked(at) | Core::Absent(at) if now >= at) {
                core = Core::Absent(self.ask_if_ready()?);
            }
        }
    }

    fn follow(&self, core: Core, event: CoreEvent, message: &Message) -> io::Result<Core> {
        let is_ready = message.data.get("status").is_some_and(|status| status == true);
        match (event, core) {
            (CoreEvent::DefaultSession, _) => {
                let tag = message.data.get("session_data").and_then(|s| s["lang"].as_str());
                if let Some(tag) = tag.and_then(|tag| self.registration.learn::<I>(tag)) {
                    self.socket.send(frames::<I>(&self.router.link, &[tag]))?;
                }
                return Ok(core);
            }
            (CoreEvent::Status, Core::Informed) => return Ok(core),
            (CoreEvent::Status, Core::JustAsked(at) | Core::Absent(at)) if !is_ready => {
                return Ok(Core::Absent(at));
            }
            (CoreEvent::Status, Core::JustAsked(_)) => {}
            (CoreEvent::Status, Core::Absent(_)) | (CoreEvent::Started, _) => self.register()?,
        }
        // Padatious learns nothing until it is asked to train once.
        self.request("mycroft.skills.train")?;
        // The answer names the assistant's language, which our `mycroft.conf` may not.
        self.request("ovos.session.sync")?;
        Ok(Core::Informed)
    }

    fn register(&self) -> io::Result<()> {
        let tags = self.registration.tags();
        self.socket.send(frames::<I>(&self.router.link, &tags))?;
        info!("registered {} for {}", self.router.link.id, tags.join(", "));
        Ok(())
    }

    /// Returns when to ask again.
    fn ask_if_ready(&self) -> io::Result<Instant> {
        self.request("mycroft.skills.is_ready")?;
        Ok(Instant::now() + ASK_AGAIN)
    }

    fn request(&self, topic: &str) -> io::Result<()> {
        let message = self.router.link.message(topic, json!({}), &device_context());
        self.socket.send([message.and_then(|m| m.serialize()).map_err(io::Error::other)?])
    }
}
