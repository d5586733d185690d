//! What a better line has to show for itself when the turn is over.

use forty_thieves_rules::{Action, Game, Position, Source};

use super::choice::has_hidden_cards;

/// One card more or less is too little to tell.
const FEWEST_CARDS: usize = 2;
/// So many cards home are more striking than an empty column.
const MANY_CARDS: usize = 6;

/// What one line has that another lacks: mostly, so many more of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// Empty columns.
    Columns(usize),
    /// Cards on the foundations.
    Home(usize),
    /// Cards that have left the waste.
    Waste(usize),
    /// Under Points, with no card hidden: it buys a refresh.
    Refresh,
    /// Under Points, with no card hidden: it wins.
    Win,
}

impl Edge {
    /// The plainest that `better` has over each of the `others`. While a card is hidden, a line ends at its first draw.
    pub(super) fn of(fork: &Game, better: &[Action], others: [&[Action]; 2]) -> Option<Self> {
        if has_hidden_cards(fork) {
            Self::of_turn(fork, better, others)
        } else {
            Self::of_endgame(fork, better, others)
        }
    }

    /// Where a game has no score, the better line of an endgame always wins.
    fn of_endgame(fork: &Game, better: &[Action], others: [&[Action]; 2]) -> Option<Self> {
        let is_alone_in = |has: &dyn Fn(&[Action]) -> bool| has(better) && !others.into_iter().any(has);
        let edges = [
            (is_alone_in(&|line| line.contains(&Action::Refresh)), Self::Refresh),
            (is_alone_in(&|line| table_after(fork, line).is_won()), Self::Win),
        ];
        edges.into_iter().find_map(|(holds, edge)| (holds && fork.rules().is_scored()).then_some(edge))
    }

    fn of_turn(fork: &Game, better: &[Action], others: [&[Action]; 2]) -> Option<Self> {
        let put_off = (others[0] == [Action::Draw]).then(|| table_leaving_the_waste(fork, turn_of(better)));
        let better = table_after(fork, turn_of(better));
        let others: Vec<Position> = others.iter().map(|line| table_after(fork, turn_of(line))).chain(put_off).collect();
        let lead = |count: &dyn Fn(&Position) -> usize| {
            others.iter().map(|other| count(&better).saturating_sub(count(other))).min().unwrap_or(0)
        };
        let columns = lead(&|table| table.columns().filter(|&column| table.column(column).is_empty()).count());
        let home = lead(&Position::cards_home);
        let waste = lead(&|table| fork.position().waste().len().saturating_sub(table.waste().len()));
        let edges = [
            (home >= MANY_CARDS, Self::Home(home)),
            (columns > 0, Self::Columns(columns)),
            (home >= FEWEST_CARDS && home >= waste, Self::Home(home)),
            (waste >= FEWEST_CARDS, Self::Waste(waste)),
        ];
        edges.into_iter().find_map(|(holds, edge)| holds.then_some(edge))
    }
}

/// A line's moves before its first draw.
pub(super) fn turn_of(line: &[Action]) -> &[Action] {
    line.split(|&action| action == Action::Draw).next().unwrap_or_default()
}

/// After those of the line's moves that could as well follow a draw, and so are no edge over it.
fn table_leaving_the_waste(fork: &Game, line: &[Action]) -> Position {
    let mut game = fork.clone();
    for &action in line.iter().filter(|action| !matches!(action.as_move(), Some((Source::Waste, ..)))) {
        // A move that needed the waste's card is refused.
        let _ = game.play(action);
    }
    game.position().clone()
}

fn table_after(fork: &Game, line: &[Action]) -> Position {
    let mut game = fork.clone();
    let _ = line.iter().try_for_each(|&action| game.play(action));
    game.position().clone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::stacked::{actions, stacked};

    #[test]
    fn an_edge_is_the_least_lead_over_the_other_lines() {
        let game = stacked(&["4C 3C 2C AC", "KH KH QS 9H"], "JS", "d");
        let edge = |better, played, best| Edge::of(&game, &actions(better), [&actions(played), &actions(best)]);
        assert_eq!(edge("0f 0f 0f 0f d", "0f d", "0f d"), Some(Edge::Columns(1)));
        assert_eq!(edge("0f 0f 0f 0f d", "d", "d"), None);
        assert_eq!(edge("0f 0f 0f d", "0f d", "0f d 0f 0f"), Some(Edge::Home(2)));
        assert_eq!(edge("0f 0f 0f d", "0f 0f d", "d"), None);
    }
}
