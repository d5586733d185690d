//! Turns a search's moves into a player's actions.

use forty_thieves_rules::{Action, Column, Foundation, Game, RuleSet, Source, Target};

use crate::moves::Move;
use crate::pack::pack;
use crate::packed_card::PackedCard;

/// The actions for a line of moves and the safe moves between them, if the plain rules accept them all and they win.
pub fn winning_actions(game: &Game, line: &[Move]) -> Option<Vec<Action>> {
    let played = play_line(game, line)?;
    played.position().is_won().then(|| played.actions()[game.actions().len()..].to_vec())
}

/// The game after a line of moves and the safe moves around them, if the plain rules accept them all.
pub fn play_line(game: &Game, line: &[Move]) -> Option<Game> {
    let (layout, mut state) = pack(game);
    let mut played = game.clone();
    let mut line = line.iter().copied();
    while let Some(chosen) = state.safe_move(&layout).or_else(|| line.next()) {
        for action in actions(&played, chosen)? {
            played.play(action).ok()?;
        }
        state.play(&layout, chosen);
    }
    Some(played)
}

/// The move that an action makes, unless it is an undo, a bought pass or a take-back.
#[allow(clippy::cast_possible_truncation)]
pub fn free_move(rules: RuleSet, action: Action) -> Option<Move> {
    let index = |column: Column| column.index() as u8;
    Some(match action {
        Action::Refresh if !rules.is_scored() => Move::Refresh,
        Action::Draw => Move::Draw,
        Action::Move(Source::Waste, Target::Column(to)) => Move::WasteToColumn { to: index(to) },
        Action::Move(Source::Waste, _) => Move::WasteHome,
        Action::Move(Source::Column(from), Target::Column(to)) => {
            Move::Run { from: index(from), to: index(to), count: 1 }
        }
        Action::Move(Source::Column(from), _) => Move::ColumnHome { from: index(from) },
        Action::Run { from, to, count, .. } => Move::Run { from: index(from), to: index(to), count },
        _ => return None,
    })
}

/// The actions that make one move in this game.
pub fn actions(game: &Game, chosen: Move) -> Option<Vec<Action>> {
    let column = |index: u8| Column::new(index.into());
    let position = game.position();
    let action = match chosen {
        Move::Draw => Action::Draw,
        Move::Refresh => Action::Refresh,
        Move::WasteHome => Action::Move(Source::Waste, Target::AnyFoundation),
        Move::ColumnHome { from } => Action::Move(Source::Column(column(from)?), Target::AnyFoundation),
        Move::WasteToColumn { to } => Action::Move(Source::Waste, Target::Column(column(to)?)),
        Move::TakeBack { suit, to } => {
            let tops = Foundation::all().map(Source::Foundation).filter_map(|pile| Some((pile, position.top(pile)?)));
            let of_suit = tops.filter(|&(_, top)| PackedCard::from(top).suit() == usize::from(suit));
            Action::Move(of_suit.max_by_key(|(_, top)| top.rank)?.0, Target::Column(column(to)?))
        }
        Move::Run { from, to, count } => return position.carry(column(from)?, column(to)?, count.into()).ok(),
    };
    Some(vec![action])
}
