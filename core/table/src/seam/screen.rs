use super::{ButtonModel, Cell, DialogModel, Page, Picture, Rectangle};

/// All that an app shows, apart from the sprites.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Screen {
    pub palette: Palette,
    /// When this changes, every cached picture is out of date.
    pub art_version: i32,
    pub labels: Vec<Label>,
    pub controls: Vec<Control>,
    /// In reading order. They change only with the number of columns.
    pub piles: Vec<PileNode>,
    pub scrubber: Option<Scrubber>,
    /// Where a drag must not become the system's Back gesture.
    pub drag_guards: Vec<Rectangle>,
    pub overlay: Overlay,
    /// It is not visible while there is a panel.
    pub notice: Option<Notice>,
    pub panel: Option<Panel>,
    /// The page that covers the table.
    pub page: Option<Page>,
    /// The dialog that covers everything.
    pub dialog: Option<DialogModel>,
    /// Whether Back has something to close.
    pub handles_back: bool,
    pub orientation: Orientation,
    pub keep_awake: bool,
    /// Of pages, panels and dialogs. Every frame on the table is from the left, whatever the language.
    pub is_right_to_left: bool,
    /// What to multiply the platform's double-tap time by.
    pub double_tap_scale: f64,
}

/// sRGB colours, as 0xAARRGGBB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Palette {
    /// The table is a radial gradient from its centre to its corners.
    pub table_centre: i32,
    pub table_edge: i32,
    pub table_is_dark: bool,
    pub on_table: i32,
    pub on_table_soft: i32,
    /// Behind a control on the table. Translucent.
    pub control: i32,
    /// Pages, panels and dialogs.
    pub is_dark: bool,
    pub background: i32,
    pub surface: i32,
    pub on_surface: i32,
    pub on_surface_soft: i32,
    pub accent: i32,
    pub on_accent: i32,
    pub danger: i32,
}

/// A line of text on the table, centred in its frame, with a softer caption under it.
/// The sizes include the font scale. Each line shrinks if it is too wide.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Label {
    pub frame: Rectangle,
    pub text: Option<String>,
    pub text_size: f32,
    pub caption: Option<String>,
    pub caption_size: f32,
    pub spoken: String,
}

/// A button on the table: its icon over its caption, on a rounded plate 2 dp inside its frame.
/// A screen reader hears the button's label. A dimmed one still works: it says why it cannot.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Control {
    pub frame: Rectangle,
    pub button: ButtonModel,
    pub caption: String,
    pub caption_size: f32,
    pub dimmed: bool,
    /// What a long press does, in place of the button. A screen reader has it as an action, by its label.
    pub hold: Option<ButtonModel>,
    /// Colours, as in the `Palette`.
    pub plate: i32,
    pub ink: i32,
}

/// A pile, for a screen reader.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PileNode {
    /// `s`, `w`, `0` to `9`, `a`, `b`, or `f0` to `f7`.
    pub id: String,
    pub label: String,
    pub frame: Rectangle,
    /// What a click does.
    pub command: String,
    pub actions: Vec<ButtonModel>,
}

/// The scrubber of a game that is watched, as a screen reader's slider. The sprites draw it, and touches reach it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Scrubber {
    pub frame: Rectangle,
    pub label: String,
    /// What to say of its position.
    pub value: String,
    /// From 0 to `last`. One adjustment moves it by `step`.
    pub position: i32,
    pub last: i32,
    pub step: i32,
    /// Choose it with the new position, in digits, as its one text.
    pub command: String,
}

/// The place for a notice or a panel, which lies centred at its bottom. Touches beside a panel reach the table.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Overlay {
    pub frame: Rectangle,
    /// It includes the font scale. Text that does not fit shrinks, and a panel's then scrolls.
    pub text_size: f32,
}

/// What just happened. A screen reader announces it whenever the serial changes. It takes no touches.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Notice {
    pub serial: i32,
    pub text: String,
    /// If not, it is only spoken.
    pub visible: bool,
}

/// A card of text and buttons that lies on the table without blocking it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Panel {
    pub title: String,
    pub text: String,
    /// From 0 to 1, while work goes on.
    pub progress: Option<f32>,
    /// At most three, of which at most one is primary.
    pub buttons: Vec<ButtonModel>,
    /// In large type, side by side between the title and the text.
    pub figures: Vec<Cell>,
    /// Beside all the rest. It shows nothing that the words do not say.
    pub picture: Option<Picture>,
    /// The title runs into the text, in bold.
    pub is_compact: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Orientation {
    #[default]
    Any,
    Portrait,
    Landscape,
}
