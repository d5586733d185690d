use forty_thieves_solver::coach::Prospect;

use crate::analysis;
use crate::board::Board;
use crate::calendar::Day;
use crate::library::Library;
use crate::mode::Table;
use crate::navigation::Navigation;
use crate::rankings::Rankings;

/// All that there is to show. Each screen is handed only the parts that it shows.
pub struct State<'a> {
    pub table: Table<'a>,
    pub board: &'a Board,
    pub library: &'a Library,
    pub navigation: &'a Navigation,
    pub analysis: analysis::State,
    /// What the coach expected at the latest hint.
    pub prospect: Option<Prospect>,
    pub rankings: &'a Rankings,
    pub today: Day,
}
