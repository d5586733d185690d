#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub icon: Option<Icon>,
    pub emphasis: Emphasis,
    /// Opaque: send it back in [`Event::Chose`](crate::Event::Chose).
    pub command: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Primary,
    Danger,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Menu,
    Undo,
    Redo,
    Refresh,
    Restart,
    NewDeal,
    Hint,
    Finish,
    Back,
    Close,
    Play,
    Pause,
    Step,
    Calendar,
    Number,
    Share,
    Flag,
    Question,
    Cards,
    Trophy,
    Globe,
    Chart,
    History,
    Book,
    Settings,
    Person,
    Export,
    Import,
    Delete,
    Info,
}
