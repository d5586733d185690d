use serde::Serialize;

use crate::{Card, Figures, Foundation, Game};

#[derive(Serialize)]
struct Snapshot<'game> {
    tableau: Vec<&'game [Card]>,
    foundations: Vec<&'game [Card]>,
    waste: &'game [Card],
    stock: Vec<Card>,
    #[serde(flatten)]
    figures: Figures,
}

impl Game {
    /// The piles and figures, in the shape that `forty-thieves replay --json` prints.
    pub fn snapshot(&self) -> impl Serialize + '_ {
        let position = self.position();
        Snapshot {
            tableau: position.columns().map(|column| position.column(column)).collect(),
            foundations: Foundation::all().map(|foundation| position.foundation(foundation)).collect(),
            waste: position.waste(),
            stock: position.stock().iter().rev().copied().collect(),
            figures: self.figures(),
        }
    }
}
