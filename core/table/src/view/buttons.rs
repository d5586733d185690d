//! Short ways to write a button or a panel.

use crate::command::Command;
use crate::seam::{Button, Emphasis, Icon, Panel};

pub fn button(label: String, command: impl Into<Command>) -> Button {
    Button { label, icon: None, emphasis: Emphasis::Plain, command: command.into().token() }
}

impl Button {
    pub(super) fn with(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    pub(super) fn showing(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }
}

pub fn panel(title: String, text: String, buttons: Vec<Button>) -> Panel {
    Panel { title, text, progress: None, buttons, figures: Vec::new() }
}
