/// One step of a search. Columns and suits go by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Draw,
    Refresh,
    WasteHome,
    ColumnHome {
        from: u8,
    },
    WasteToColumn {
        to: u8,
    },
    /// The top `count` cards of a run: as one where the game allows it, and otherwise by way of the empty columns.
    Run {
        from: u8,
        to: u8,
        count: u8,
    },
    /// From the suit's higher foundation.
    TakeBack {
        suit: u8,
        to: u8,
    },
}
