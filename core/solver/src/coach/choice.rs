//! Tables to draw from, as a player sees them. This is all that the coach learns of a game with hidden cards.

use forty_thieves_rules::{Action, Game, RuleSet};

use super::decision::favourite;
use super::endgame::{ENDGAME_WIDTH, EndgameSearch};
use super::model::Model;
use super::network::Output;
use super::predictor::Predictor;
use super::prospect::Prospect;
use super::turn::{Table, TurnSearch};
use crate::keys::Keys;
use crate::layout::Layout;
use crate::moves::Move;
use crate::pack::pack;
use crate::state::State;
use crate::transcript::play_line;

/// How many tables are expanded for each card that a draw may bring.
const LOOK_AHEAD_WIDTH: usize = 64;
/// A smaller fall in value is taken as the network gives it.
const WORTH_A_LOOK: f32 = 0.005;
const WORTH_A_WIDER_LOOK: f32 = 0.03;

/// Whether the player cannot know the next card. The last is the one that is missing, and a refresh turns over cards
/// that have all been seen.
pub fn has_hidden_cards(game: &Game) -> bool {
    game.position().stock().len() > 1 && !game.line().contains(&Action::Refresh)
}

/// A table from which the next move is a draw. Its stock is sorted, so the true order cannot leak.
pub struct Choice {
    pub layout: Layout,
    pub state: State,
    pub prospect: Prospect,
}

impl Choice {
    /// The table that the network values most, with no look ahead, and the actions that lead to it, the draw last.
    pub fn best(game: &Game) -> (Self, Vec<Action>) {
        let (search, best) = searched(game);
        Self::reached(game, &search, &best)
    }

    /// As [`Self::best`], every table that is worth `least` or more, the simplest to reach first.
    pub fn worth(game: &Game, least: f32) -> impl Iterator<Item = (Self, Vec<Action>)> {
        let (search, _) = searched(game);
        let value = |table: &Table| prospect_of(game.rules(), table).value();
        let mut tables: Vec<Table> = search.tables().iter().filter(|table| value(table) >= least).copied().collect();
        tables.sort_by(|left, right| left.cost.cmp(&right.cost).then_with(|| value(right).total_cmp(&value(left))));
        tables.into_iter().map(move |table| Self::reached(game, &search, &table))
    }

    fn reached(game: &Game, search: &TurnSearch, table: &Table) -> (Self, Vec<Action>) {
        let prospect = prospect_of(game.rules(), table);
        let line = turn_actions(game, &search.line_to(table));
        (Self::new(search.layout().clone(), table.state, prospect), line)
    }

    /// With two cards to come, both orders are played out: the network's `estimate` would miss what is sure.
    fn new(layout: Layout, state: State, estimate: Prospect) -> Self {
        let end_with_next = |place: u8| {
            let mut ordered = layout.clone();
            ordered.swap(state.cursor.into(), place.into());
            let drawn = state.after(&ordered, Move::Draw);
            Prospect::at_end(
                layout.rules,
                &EndgameSearch::new(ordered, drawn, layout.rules, ENDGAME_WIDTH).finish().end,
            )
        };
        let ends = [state.cursor, state.cursor + 1].into_iter().filter(|_| state.stock_size() == 2).map(end_with_next);
        let prospect = Prospect::mean(ends).unwrap_or(estimate);
        Self { layout, state, prospect }
    }

    /// The same table, had so many points not been paid for undos.
    pub fn refunded(mut self, points: u16) -> Self {
        self.state.fees -= points;
        self.prospect.score = self.prospect.score.map(|score| score + f32::from(points));
        self
    }

    /// The table as it lies.
    pub fn as_it_lies(game: &Game) -> Self {
        let (layout, mut state) = pack_blind(game);
        // The network expects safe cards to be home. After a draw a column's can still go, but not the waste's.
        while let Some(safe @ Move::ColumnHome { .. }) = state.safe_move(&layout) {
            state.play(&layout, safe);
        }
        let logits = Predictor::new(&Model::of(game.rules()).network, layout.clone())
            .logits(&state, &Keys::blind(&layout, &state));
        Self::new(layout, state, Prospect::before_draw(Model::of(game.rules()), game.rules(), &state, logits))
    }

    /// The table as it lies, where `best` could have been had. A move that can still be made after the draw is not lost.
    pub fn passed_over(game: &Game, best: Prospect) -> Self {
        let mut table = Self::as_it_lies(game);
        if best.value() - table.prospect.value() >= WORTH_A_LOOK && table.state.stock_size() > 2 {
            let mut ahead = table.look_ahead(game.rules());
            if best.value() - ahead.value() >= WORTH_A_WIDER_LOOK {
                ahead = table.put_off(game).filter(|it| it.value() > ahead.value()).unwrap_or(ahead);
            }
            table.prospect = if ahead.value() < best.value() { ahead } else { best };
        }
        table
    }

    /// The best table that leaves the waste alone. Its moves are as good after the draw, though they may be too many for
    /// the look ahead to find.
    fn put_off(&self, game: &Game) -> Option<Prospect> {
        let (search, _) = searched(game);
        let tables = search.tables().iter().filter(|table| table.state.waste() == self.state.waste());
        let prospects = tables.map(|table| prospect_of(game.rules(), table));
        prospects.max_by(|left, right| left.value().total_cmp(&right.value()))
    }

    /// The mean, over the cards that the draw may bring, of the best that could be done next. The network has seldom
    /// seen a table with a good move left on it, and cannot tell how much of that move will still be there.
    fn look_ahead(&self, rules: RuleSet) -> Prospect {
        let mut search = TurnSearch::new(&Model::of(rules).network, self.layout.clone());
        let tables = search.after_each_draw(&self.state, Output::goal(rules), LOOK_AHEAD_WIDTH);
        let outcomes =
            tables.into_iter().flat_map(|(best, cards)| std::iter::repeat_n(prospect_of(rules, &best), cards.into()));
        Prospect::mean(outcomes).unwrap_or(self.prospect)
    }
}

impl Prospect {
    /// What a review expects of drawing from `table`, in a turn that had reached `start`. There is none unless a card
    /// is hidden. It takes a few milliseconds.
    pub fn of_turn(start: &Game, table: &Game) -> Option<Self> {
        has_hidden_cards(table).then(|| Choice::passed_over(table, Choice::best(start).0.prospect).prospect)
    }
}

/// The actions for a turn's moves, the draw last. Only a game that has run out of actions has none.
pub fn turn_actions(game: &Game, moves: &[Move]) -> Vec<Action> {
    let played = play_line(game, moves).filter(|played| played.check(Action::Draw).is_ok());
    played.map(|played| [without_loops(game, &played), vec![Action::Draw]].concat()).unwrap_or_default()
}

/// The moves from `game` to `played`, less any that come back to an earlier table, as carrying one run after another may.
fn without_loops(game: &Game, played: &Game) -> Vec<Action> {
    let (mut line, mut tables, mut now) = (Vec::new(), vec![game.position().clone()], game.clone());
    for &action in &played.line()[game.depth()..] {
        if now.play(action).is_err() {
            break;
        }
        line.push(action);
        tables.push(now.position().clone());
        let first_met = tables.iter().position(|table| table == now.position()).unwrap_or(line.len());
        line.truncate(first_met);
        tables.truncate(first_met + 1);
    }
    line
}

/// What the network expects of drawing from a table.
pub fn prospect_of(rules: RuleSet, table: &Table) -> Prospect {
    Prospect::before_draw(Model::of(rules), rules, &table.state, table.logits)
}

fn searched(game: &Game) -> (TurnSearch<'static>, Table) {
    let (layout, start) = pack_blind(game);
    let mut search = TurnSearch::new(&Model::of(game.rules()).network, layout);
    let best = favourite(&mut search, start);
    (search, best)
}

/// The position with its stock sorted.
pub fn pack_blind(game: &Game) -> (Layout, State) {
    let (mut layout, state) = pack(game);
    let mut talon = layout.talon.clone();
    talon[state.cursor.into()..].sort_unstable_by_key(|card| card.bits());
    layout.set_talon(talon);
    (layout, state)
}
