//! A skill on the bus.

use std::fmt;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use ovos_locale::{IntentSet, Language};
use serde_json::json;

use crate::bus::{Address, Bus};
use crate::connection::Connection;
use crate::lanes::Lanes;
use crate::link::{Link, device_context};
use crate::registration::Registration;
use crate::router::Router;
use crate::{Error, Session};

/// How long handlers may take to end when the skill shuts down.
pub(crate) const GRACE: Duration = Duration::from_secs(2);

/// A skill that runs in the background, from [`Skill::start`](crate::Skill::start).
///
/// Dropping it shuts the skill down: open questions are interrupted, handlers get two seconds to
/// end, and the intents are deregistered.
#[must_use = "the skill shuts down when this is dropped"]
pub struct Running<L> {
    device: Session<L>,
    bus: Arc<Bus>,
    lanes: Arc<Lanes>,
}

impl<L: Language> Running<L> {
    pub(crate) fn start<I: IntentSet<Lang = L>>(
        router: Arc<Router<I>>,
        registration: Registration,
        bus: Arc<Bus>,
        address: Address,
    ) -> Result<Self, Error> {
        let device = Session::new(router.link.clone(), device_context(), None);
        let running = Self { device, bus: bus.clone(), lanes: router.lanes.clone() };
        let serve = move || {
            bus.keep_connected(&address, &|socket| {
                let connection =
                    Connection { router: &router, registration: &registration, socket };
                let Err(error) = connection.serve(&bus);
                error
            });
        };
        thread::Builder::new().name("bus".to_string()).spawn(serve).map_err(Error::System)?;
        Ok(running)
    }

    /// The device's own session, to speak or send without having been asked.
    #[must_use]
    pub fn device(&self) -> Session<L> {
        self.device.clone()
    }
}

impl<L> Drop for Running<L> {
    fn drop(&mut self) {
        let link: &Link = &self.device.link;
        link.questions.close();
        self.lanes.finish(GRACE);
        link.tell("detach_skill", json!({"skill_id": link.id}), &device_context());
        self.bus.close();
    }
}

impl<L> fmt::Debug for Running<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Running").field("id", &self.device.link.id).finish_non_exhaustive()
    }
}
