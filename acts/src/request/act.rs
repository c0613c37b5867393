//! The dialog acts.

use crate::Value;

/// One thing that the assistant does in a turn. A variant's name is the JSON `type`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Act {
    /// Asks for the slot's value.
    SlotRequest(Slot),
    /// Draws attention to the slot, without asking.
    SlotNotify(Slot),
    /// Asks for further values.
    SlotRequestMore(Slot),
    /// Says that the value was refused.
    SlotNotifyFailure(Slot, Failure),
    /// Asks whether the value is right.
    SlotConfirm(Slot),
    /// Tells the value.
    SlotInform(Slot),
    /// Offers a list of values and asks for a choice.
    SlotOffer(Slot),
    /// Offers one value and asks whether it works.
    SlotOfferSepInform(Slot),
    /// Says that there is nothing to offer.
    SlotOfferZepInform(Slot),
    /// Says that the value is unusual and asks whether to keep it.
    SlotOfferOutlier(Slot),
    /// Offers one value and asks for a confirmation.
    SlotOfferSepInformConfirm(Slot),
    /// Asks whether the frame is right.
    FrameConfirm(Frame),
    /// Describes the frame or, without a value, opens its task.
    FrameInform(Frame),
    /// Offers a list of frames and asks for a choice.
    FrameOffer(Frame),
    /// Offers one frame and asks whether it works.
    FrameOfferSepInform(Frame),
    /// Says that there is nothing to offer.
    FrameOfferZepInform(Frame),
    /// Says that the frame is unusual and asks whether to keep it.
    FrameOfferOutlier(Frame),
    /// Tells of an application's own frame, such as `payment_failed`.
    UserDefinedInform(Frame),
    /// A message, said verbatim.
    RawInform(String),
    /// A message, said verbatim.
    ForwardDialogAct(String),
    /// A message, said verbatim.
    AskRequestForDelayDialogAct(String),
    /// A message, said verbatim.
    FillRequestForDelayDialogAct(String),
    /// A message, said verbatim.
    ResponseRequestForDelayDialogAct(String),
    /// Says nothing.
    DumbDialogAct,
    /// Any other type. Its meaning is inferred from its name and its fields.
    Unknown {
        /// The JSON `type`.
        name: String,
        /// Every other field.
        fields: Vec<(String, Value)>,
    },
}

/// What a slot act is about.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Slot {
    /// `slotName`, such as `number_of_guests` or `checkInDate`.
    pub name: String,
    /// `slotType`, such as `kotlin.Int`. It may be empty.
    pub type_name: String,
    /// `target` or `value`.
    pub value: Value,
    /// The frames that the slot belongs to, outermost first.
    pub context: Vec<String>,
    /// Any other fields. They are spoken too.
    pub extra: Vec<(String, Value)>,
}

/// What a frame act is about.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// `frameType`, such as `table_reservation` or `io.app.Hotel`.
    pub name: String,
    /// `target` or `value`.
    pub value: Value,
    /// The frames that this one belongs to, outermost first.
    pub context: Vec<String>,
    /// Any other fields. They are spoken too.
    pub extra: Vec<(String, Value)>,
}

/// Why a value was refused: the JSON `failType`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// `VC`: it failed a check.
    Invalid,
    /// `MIN`: too few items, or too low a number.
    TooFew,
    /// `MAX`: too many items, or too high a number.
    TooMany,
    /// Any other cause, which is spoken.
    Other(String),
}

impl Slot {
    /// A slot with no type, value or context.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Sets the slot's type.
    #[must_use]
    pub fn of_type(self, type_name: impl Into<String>) -> Self {
        Self { type_name: type_name.into(), ..self }
    }

    /// Sets the value.
    #[must_use]
    pub fn with_value(self, value: impl Into<Value>) -> Self {
        Self { value: value.into(), ..self }
    }

    /// Adds an innermost frame to the context.
    #[must_use]
    pub fn in_context(mut self, frame: impl Into<String>) -> Self {
        self.context.push(frame.into());
        self
    }
}

impl Frame {
    /// A frame with no value or context.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Sets the value.
    #[must_use]
    pub fn with_value(self, value: impl Into<Value>) -> Self {
        Self { value: value.into(), ..self }
    }

    /// Adds an innermost frame to the context.
    #[must_use]
    pub fn in_context(mut self, frame: impl Into<String>) -> Self {
        self.context.push(frame.into());
        self
    }
}

/// What an act carries, whatever its type.
#[derive(Clone, Copy)]
pub(crate) enum Content<'a> {
    Slot(&'a Slot),
    Frame(&'a Frame),
    Message(&'a str),
    #[cfg_attr(not(feature = "rewrite"), expect(dead_code))]
    Fields(&'a [(String, Value)]),
}

impl Act {
    /// The JSON `type`.
    pub fn name(&self) -> &str {
        let (name, _) = self.parts();
        name
    }

    pub(crate) fn content(&self) -> Content<'_> {
        let (_, content) = self.parts();
        content
    }

    fn parts(&self) -> (&str, Content<'_>) {
        macro_rules! parts {
            ($($content:ident: $($variant:ident)*;)*) => {
                match self {
                    $($(Self::$variant(inner, ..) => (stringify!($variant), Content::$content(inner)),)*)*
                    Self::DumbDialogAct => ("DumbDialogAct", Content::Message("")),
                    Self::Unknown { name, fields } => (name, Content::Fields(fields)),
                }
            };
        }
        parts! {
            Slot: SlotRequest SlotNotify SlotRequestMore SlotNotifyFailure SlotConfirm SlotInform
                SlotOffer SlotOfferSepInform SlotOfferZepInform SlotOfferOutlier
                SlotOfferSepInformConfirm;
            Frame: FrameConfirm FrameInform FrameOffer FrameOfferSepInform FrameOfferZepInform
                FrameOfferOutlier UserDefinedInform;
            Message: RawInform ForwardDialogAct AskRequestForDelayDialogAct
                FillRequestForDelayDialogAct ResponseRequestForDelayDialogAct;
        }
    }
}
