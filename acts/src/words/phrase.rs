//! The names of everything that the phrase tree holds.

/// Declares an enum whose variants are spelt in the tree as their words.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($variant:ident)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($variant),* }

        impl $name {
            pub(crate) const ALL: &[(Self, &str)] = &[$((Self::$variant, stringify!($variant))),*];
        }
    };
}

named! {
    /// A `.dialog`, which a style may have its own file for.
    Phrase {
        // Sentences, around a clause.
        Ask Question Tell Plain Sorry Done Start Confirm ConfirmNext Notice Again Patient
        // Questions.
        Check Suggest Accept AcceptOrConfirm Choose ChooseOne Propose AnythingElse Keep Topic
        AskCount AskPeople AskGuests AskDate AskTime AskDateTime AskDuration AskAmount AskAmountTo AskWhere AskWhereToLook AskArea
        AskOrigin AskDestination AskRecipient AskWhich AskWhat AskWhatPlural AskWhen AskStageDate
        AskStageTime AskStagePlace AskWant AskWhether AskSeveral AskTask AskHave AskMember
        // Statements.
        Offer OfferInstead Options Found FoundOne Wish ThatIs Have Begin LookAt Update
        Completed Failed Is Are IsNot AreNot ItIs ItIsNot ThereIs ThereAre Has HasNot Allows
        AllowsNot Requires RequiresNot Unknown Note Refused RefusedSlot TooFew TooMany TooLow
        TooHigh Unusual NoOptions Need NeedMore NeedAnswer Restate
        // Whole sentences.
        Greeting Goodbye Thanks Acknowledge
    }
}

named! {
    /// A line of `links.voc`: a function word, in one form or in one for each gender and number.
    Link {
        The TheObject A AObject Your Another None NoneObject Which HowMany NumberOf
        And Or Of As Yes No
        Area Spot Origin Destination Date Time OneOClock Clock Daypart People Span Price Topic
        With Without WithNo Author Partner Recipient Device
        Complete Launch One Any Called
    }
}

named! {
    /// What `classes.voc` says of a word in an identifier or at the start of a value.
    Class {
        Name Date Time Duration Area Spot Location Origin Destination People Guest Span Unit Pass
        Price Amount Kind Author Recipient Device Code Personal Results Task Count Quantity Size Of
        Has Is Allows Requires Adjective
        Occasion Owned Member Look Left Shares Takes Search Launch Reserve Create Succeeded Failed Filler Mass Unique
        Relative Daypart Confirms Numeral Negation Greeting Goodbye Thanks
    }
}

/// The classes of one word.
#[derive(Clone, Copy, Default)]
pub(crate) struct Classes {
    bits: u64,
}

const _: () = assert!(Class::ALL.len() <= u64::BITS as usize);

impl Classes {
    pub(crate) fn has(self, class: Class) -> bool {
        self.bits & (1 << class as u32) != 0
    }

    pub(crate) fn any(self, classes: &[Class]) -> bool {
        classes.iter().any(|&class| self.has(class))
    }

    pub(crate) fn insert(&mut self, class: Class) {
        self.bits |= 1 << class as u32;
    }
}
