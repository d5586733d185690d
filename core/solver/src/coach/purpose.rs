use forty_thieves_rules::{Action, Card, Column, Game, Position, Source, Target};

/// What a move is for: the first thing that it achieves, alone or with the moves after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// To send this card to a foundation.
    SendHome(Card),
    /// To take this card off the waste.
    FreeWaste(Card),
    /// To empty this column.
    EmptyColumn(Column),
    /// To uncover this card, which lies under one that does not build on it.
    Uncover(Card),
    /// To arrange the runs better, which achieves none of those yet.
    Rearrange,
    /// The move is a draw: nothing better is to be done first.
    Draw,
    /// The move is a refresh, which gains more than it costs.
    Refresh,
}

impl Purpose {
    /// The purpose of a line's first action.
    pub fn of(game: &Game, line: &[Action]) -> Option<Self> {
        match line.first()? {
            Action::Draw => return Some(Self::Draw),
            Action::Refresh => return Some(Self::Refresh),
            _ => {}
        }
        let mut played = game.clone();
        for &action in line {
            let Some((from, to, count)) = action.as_move() else { break };
            if let Some(purpose) = achievement(game.position(), played.position(), (from, to, count)) {
                return Some(purpose);
            }
            played.play(action).ok()?;
        }
        Some(Self::Rearrange)
    }
}

/// What a move from `now` achieves, beyond how things stood at `start`.
fn achievement(start: &Position, now: &Position, (from, to, count): (Source, Target, usize)) -> Option<Purpose> {
    let card = now.top(from)?;
    match (from, to) {
        (_, Target::Foundation(_) | Target::AnyFoundation) => Some(Purpose::SendHome(card)),
        (Source::Waste, _) => Some(Purpose::FreeWaste(card)),
        (Source::Column(column), _) => match now.column(column)[..=now.column(column).len().checked_sub(count)?] {
            // A column that was empty anyway only served to park cards.
            [_] if !start.column(column).is_empty() => Some(Purpose::EmptyColumn(column)),
            [.., under, head] if !head.builds_on(under) => Some(Purpose::Uncover(under)),
            _ => None,
        },
        (Source::Foundation(_), _) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::stacked::{actions, card, column, stacked};

    #[test]
    fn the_purpose_is_the_first_thing_that_the_line_achieves() {
        let game = stacked(
            &["4C 3C 2C AC", "KS KS 9H 8H", "KH KH QS TH", "3H 2H AH 9H", "KD KD JS 7H"],
            "6H AS",
            "0f 0f 0f 0f d",
        );
        let purpose = |line| Purpose::of(&game, &actions(line));
        assert_eq!(purpose("d"), Some(Purpose::Draw));
        assert_eq!(purpose("w4 32 d"), Some(Purpose::FreeWaste(card("6H"))));
        assert_eq!(purpose("32 3f d"), Some(Purpose::Uncover(card("AH"))));
        assert_eq!(purpose("10 12 02 d"), Some(Purpose::Uncover(card("KS"))));
        assert_eq!(purpose("10 03 w4 d"), Some(Purpose::FreeWaste(card("6H"))), "parking empties no column");
        assert_eq!(purpose("13 d"), Some(Purpose::Rearrange));
        assert_eq!(purpose(""), None);

        let game = stacked(&["9S 3C 2C AC", "KS KS 9H TS"], "", "0f 0f");
        assert_eq!(Purpose::of(&game, &actions("0f 01")), Some(Purpose::SendHome(card("3C"))));
        let game = stacked(&["9S 3C 2C AC", "KS KS 9H TS"], "", "0f 0f 0f");
        assert_eq!(Purpose::of(&game, &actions("01")), Some(Purpose::EmptyColumn(column(0))));
    }
}
