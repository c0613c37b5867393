//! One run of a skill's handler.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use ovos_locale::{Dialog, Language, Message, Vocabulary};

use crate::link::Link;
use crate::resolve::{utterance, yes_or_no};
use crate::round::Round;
use crate::{NoAnswer, Session};

/// A handler's side of the conversation. It can do all that its [`Session`] can, and ask.
pub struct Turn<L> {
    session: Session<L>,
    dispatch: Arc<Message>,
    timeout: Duration,
    /// The last answer, where the core counts it as an utterance of its own.
    answered: Option<Round>,
}

impl<L: Language> Turn<L> {
    pub(crate) fn new(link: &Arc<Link>, dispatch: Arc<Message>) -> Self {
        let session = Session::of(link, &dispatch);
        Self { session, dispatch, timeout: link.answer_timeout, answered: None }
    }

    /// The session, to keep for speaking later.
    #[must_use]
    pub fn session(&self) -> Session<L> {
        self.session.clone()
    }

    /// What the user said to start this turn.
    #[must_use]
    pub fn utterance(&self) -> &str {
        utterance(&self.dispatch)
    }

    /// The core's message that started this turn.
    #[must_use]
    pub fn message(&self) -> &Message {
        &self.dispatch
    }

    /// Sets how long this turn's questions wait. The default is `skills.get_response_timeout` of
    /// `mycroft.conf`, else 20 seconds. The time starts again when the question has been played,
    /// and when the user starts or stops speaking.
    pub fn set_answer_timeout(&mut self, timeout: Duration) {
        self.timeout = timeout;
    }

    /// Asks, and waits for what the user says next. Other sessions are served meanwhile.
    ///
    /// # Errors
    /// If the time runs out or the question is interrupted. Pass it on with `?` to end quietly.
    pub fn ask(&mut self, question: &impl Dialog<Lang = L>) -> Result<String, NoAnswer> {
        let (link, id) = (self.session.link.clone(), self.session.id().to_string());
        let open = link.questions.open(&id)?;
        // Rendered first: a panic in it must not leave the core waiting for an answer.
        let text = self.session.render(question);
        self.session.expect_answer(true);
        self.session.speak_rendered(question, &text, true);
        self.end_answer();

        let answer = open.wait(self.timeout);
        if let Ok(answer) = &answer {
            self.answered = Some(Round::of(answer)).filter(Round::core_ends_it);
            if self.answered.is_some() {
                // That core keeps a copy of the session for each utterance, and gives the
                // question's copy back to the satellite when the handler ends.
                self.session.expect_answer(false);
            }
            self.session = Session::of(&link, answer);
        }
        self.session.expect_answer(false);
        answer.map(|answer| utterance(&answer).to_string())
    }

    /// Asks, and looks in the answer for the phrases of two `.voc` files. It is `None` when the
    /// answer has neither. Where it has both, the longer phrase counts, so that "not sure" is not
    /// taken for "sure"; two separate phrases that disagree are `None` too.
    ///
    /// # Errors
    /// As for [`Turn::ask`].
    pub fn ask_yes_no<V: Vocabulary<Lang = L>>(
        &mut self,
        question: &impl Dialog<Lang = L>,
        yes: V,
        no: V,
    ) -> Result<Option<bool>, NoAnswer> {
        let answer = self.ask(question)?;
        Ok(yes_or_no(self.link.files(self.lang()), &answer, yes.name(), no.name()))
    }

    pub(crate) fn end_answer(&mut self) {
        if let Some(round) = self.answered.take() {
            round.end(&self.session.link, &self.session.context, None);
        }
    }
}

impl<L> Deref for Turn<L> {
    type Target = Session<L>;

    fn deref(&self) -> &Session<L> {
        &self.session
    }
}

impl<L: Language> fmt::Debug for Turn<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut turn = f.debug_struct("Turn");
        turn.field("session", &self.session).field("utterance", &self.utterance()).finish()
    }
}
