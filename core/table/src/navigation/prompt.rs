use forty_thieves_rules::RuleSet;
use serde::{Deserialize, Serialize};

use crate::library::{self, Confirmation, DealRequest};
use crate::link::LinkError;
use crate::rankings::{self, Form};
use crate::table_command::TableConfirmation;

/// Each prompt has its own, so that the yes to one can never answer the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PromptId(pub(super) u32);

/// A question or a message that waits for an answer. A button can open those that are not skipped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Prompt {
    Table(TableConfirmation),
    #[serde(skip)]
    Library(Confirmation),
    Rankings(Form),
    /// `deal`: that of their ranked game, if it can be played from here.
    Player {
        name: String,
        deal: Option<DealRequest>,
    },
    /// `deal` is in the notation.
    Favourite {
        deal: String,
        rules: RuleSet,
    },
    /// `error`: what was wrong with the last try.
    Number {
        rules: RuleSet,
        #[serde(skip)]
        error: Option<LinkError>,
    },
    #[serde(skip)]
    Message(Message),
}

/// News that is a dialog where there is room for one, and otherwise a notice.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    BadLink(LinkError),
    Exported { error: Option<String> },
    Library(library::News),
    Rankings(rankings::News),
}
