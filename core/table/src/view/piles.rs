//! The piles, for those who cannot see them.

use forty_thieves_rules::{Action, Card};

use super::buttons::button;
use super::words::{Words, code, codes};
use crate::board::{Board, BoardCommand, Grip, Layout, Referee, Suggestion};
use crate::command::token;
use crate::mode::Table;
use crate::navigation::{PageCommand, PageId};
use crate::pile::Pile;
use crate::seam::{ButtonModel, PileNode};
use crate::table_command::TableCommand;

/// `marked`: the move that the table points out.
pub fn nodes(
    words: &Words,
    table: &Table,
    board: &Board,
    marked: Option<Suggestion>,
    waste_is_open: bool,
) -> Vec<PileNode> {
    let (layout, held) = (board.layout(), board.held());
    let (source, target) = (marked.map(|marked| marked.from.0), marked.and_then(Suggestion::target));
    let node = |pile: Pile| {
        let cards = pile.cards(table.game.position());
        let label = label(words, table, layout, pile, waste_is_open);
        PileNode {
            id: pile.to_string(),
            label: match Some(pile) {
                pile if pile == held.map(|held| held.pile) => say!(words, "pile-held", pile = label),
                pile if pile == source => say!(words, "pile-marked", pile = label),
                pile if pile == target => say!(words, "pile-aimed", pile = label),
                _ => label,
            },
            frame: layout.extent(pile, table.game.position()),
            command: token(BoardCommand::Click(pile)),
            actions: cards.last().map_or_else(Vec::new, |&card| {
                if pile == Pile::Stock {
                    return vec![button(say!(words, "to-come"), PageCommand::Open(PageId::Stock))];
                }
                let goes_deeper = matches!(pile, Pile::Column(_)) || (pile == Pile::Waste && waste_is_open);
                let is_again = goes_deeper && board.inspected().is_some_and(|place| place.0 == pile && place.1 > 0);
                let label = if is_again { say!(words, "find-related-next") } else { say!(words, "find-related") };
                [
                    moves(words, table, pile, card),
                    carries(words, table, pile),
                    vec![button(label, BoardCommand::Inspect(pile))],
                ]
                .concat()
            }),
        }
    };
    layout.piles().map(node).collect()
}

fn label(words: &Words, table: &Table, layout: &Layout, pile: Pile, waste_is_open: bool) -> String {
    let cards = pile.cards(table.game.position());
    let (count, top) = (cards.len(), codes(cards.last()));
    match pile {
        Pile::Stock => match table.refresh_offer() {
            Some(offer) if offer.price == 0 => say!(words, "pile-second-pass"),
            Some(offer) => say!(words, "pile-refresh", price = offer.price),
            None => say!(words, "pile-stock", count = count),
        },
        Pile::Waste if waste_is_open && count > 1 => {
            say!(words, "pile-waste-spread", count = count, top = top, under = codes(cards.iter().rev().skip(1)))
        }
        Pile::Waste => say!(words, "pile-waste", count = count, top = top),
        Pile::Foundation(foundation) => {
            say!(
                words,
                "pile-foundation",
                number = foundation.index() + 1,
                count = count,
                top = top,
                suit = layout.foundations.suit(foundation) as u8
            )
        }
        Pile::Column(column) => {
            let under = codes(cards.iter().rev().skip(1));
            say!(words, "pile-column", number = column.index() + 1, count = count, top = top, under = under)
        }
    }
}

fn moves(words: &Words, table: &Table, from: Pile, card: Card) -> Vec<ButtonModel> {
    let position = table.game.position();
    let targets = position.foundation_for(card).map(Pile::Foundation).into_iter();
    let targets = targets.chain(position.columns().map(Pile::Column));
    let action = |to: Pile| {
        let actions = table.plan(Grip::top_of(from), to).ok()?;
        let moves = actions.len();
        let label = match (to, to.cards(position).last()) {
            (Pile::Column(column), Some(&onto)) if matches!(actions[..], [Action::Run { .. }]) => {
                say!(words, "move-run-onto", number = column.index() + 1, onto = code(onto))
            }
            (Pile::Column(column), Some(&onto)) => {
                say!(words, "move-onto", number = column.index() + 1, onto = code(onto), moves = moves)
            }
            (Pile::Column(column), None) => say!(words, "move-to-empty", number = column.index() + 1),
            _ => say!(words, "move-home"),
        };
        Some(button(label, TableCommand::Move(Grip::top_of(from), to)))
    };
    targets.filter_map(action).collect()
}

/// From each card of a column's run, to the first empty column.
fn carries(words: &Words, table: &Table, pile: Pile) -> Vec<ButtonModel> {
    let position = table.game.position();
    let empty = position.columns().find(|&column| position.column(column).is_empty());
    let (Pile::Column(from), Some(to)) = (pile, empty) else { return Vec::new() };
    let carry = |(count, &head): (usize, &Card)| {
        let grip = Grip { pile, count };
        let moves = table.plan(grip, Pile::Column(to)).ok()?.len();
        let label = say!(words, "carry-to-empty", card = code(head), number = to.index() + 1, moves = moves);
        Some(button(label, TableCommand::Move(grip, Pile::Column(to))))
    };
    (1..=position.run_length(from)).zip(position.column(from).iter().rev()).skip(1).map_while(carry).collect()
}
