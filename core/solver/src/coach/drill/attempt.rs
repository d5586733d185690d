use forty_thieves_rules::{Action, Game};

use crate::coach::choice::{Choice, has_hidden_cards};
use crate::coach::mistake::Mistake;
use crate::coach::plan::board::Board;
use crate::coach::plan::{Plan, lead_with_idea, tidy};
use crate::coach::prospect::Prospect;
use crate::coach::reason::Reason;
use crate::coach::sounding::{Sounder, Sounding};
use crate::coach::suspect::shortest_with_gain;

/// The shares of the mistake's cost that an attempt must win back.
const FOUND: f32 = 0.75;
const NEAR: f32 = 0.35;

/// How near an attempt came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// It is little better than the mistake, or worse.
    Missed,
    /// It wins back over a third of what the mistake cost. Or it puts the choice off: it makes no move where the idea
    /// has one or, with no card hidden, it stops while the same mistake can still be made.
    Near,
    /// It wins back three quarters or more.
    Found,
}

/// What came of an attempt at a drill.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// How near it came.
    pub mark: Mark,
    /// What the attempt leaves.
    pub reached: Prospect,
    /// What the best play leaves, which is never less.
    pub best: Prospect,
    /// What the best play after the mistake leaves.
    pub mistake: Prospect,
    /// As [`TurningPoint::better`](crate::coach::TurningPoint::better), from the drill's start.
    pub better: Vec<Action>,
    /// The start of `better` as one plan, unless that is empty.
    pub idea: Option<Plan>,
    /// What kind of mistake the drill is about.
    pub kind: Mistake,
}

/// Works out the [`Judgement`] of one attempt.
pub struct Attempt {
    start: Game,
    mistake: Action,
    end: Game,
    /// What the coach makes of the start, the mistake, the attempt and the mistake made after it, as far as it has got.
    soundings: Vec<Sounding>,
    asking: Option<Sounder>,
}

impl Attempt {
    /// `line` is played from `start` up to the draw of a hidden card, an undo or an illegal action. While a card is
    /// hidden, a line that has no draw is judged as if it ended with one.
    pub fn new(start: &Game, mistake: Action, line: &[Action]) -> Self {
        let mut end = start.clone();
        let is_last = |action| action == Action::Undo || action == Action::Draw && has_hidden_cards(start);
        let _ = line.iter().take_while(|&&action| !is_last(action)).try_for_each(|&action| end.play(action));
        Self { start: start.clone(), mistake, end, soundings: Vec::new(), asking: None }
    }

    /// Does a few milliseconds of work. `None` means call again; a judgement is final.
    pub fn step(&mut self) -> Option<Judgement> {
        if let Some(sounder) = &mut self.asking {
            self.soundings.push(sounder.step()?);
        }
        self.asking = self.next_question().as_ref().map(if self.soundings.is_empty() {
            Sounder::for_showing
        } else {
            Sounder::new
        });
        self.asking.is_none().then(|| self.judgement())
    }

    /// Takes all the steps that are left.
    pub fn finish(mut self) -> Judgement {
        loop {
            if let Some(judgement) = self.step() {
                return judgement;
            }
        }
    }

    fn next_question(&self) -> Option<Game> {
        let is_blind = has_hidden_cards(&self.start);
        match self.soundings.len() {
            0 => Some(self.start.clone()),
            1 if is_blind && self.mistake == Action::Draw => None,
            1 => Some(after(&self.start, self.mistake).unwrap_or_else(|| self.start.clone())),
            2 if !is_blind => Some(self.end.clone()),
            3 if self.moves_same_card() => after(&self.end, self.mistake),
            _ => None,
        }
    }

    /// Whether the mistake's action would mean the same after the attempt.
    fn moves_same_card(&self) -> bool {
        let start = Board::of(self.start.position());
        let end = start.after(&self.end.line()[self.start.depth()..]);
        start.shift_of(self.mistake) == end.shift_of(self.mistake)
            && (self.mistake != Action::Draw || self.start.position().waste() == self.end.position().waste())
    }

    fn judgement(&self) -> Judgement {
        let first = &self.soundings[0];
        let value_of = |which: usize, table| match self.soundings.get(which) {
            Some(sounding) => sounding.prospect,
            None => Choice::passed_over(table, first.prospect).prospect,
        };
        let (mistake, reached) = (value_of(1, &self.start), value_of(2, &self.end));
        let wins_back = |share: f32, prospect: Prospect| {
            prospect.value()
                >= first.prospect.value().min(mistake.value() + share * (first.prospect.value() - mistake.value()))
        };
        let shortest =
            has_hidden_cards(&self.start).then(|| shortest_with_gain(&self.start, [first.prospect, mistake]));
        let better = tidy(&self.start, shortest.flatten().as_ref().map_or(&first.line, |(_, line)| line));
        let sequel = self.soundings.get(1).map_or(&[][..], |sounding| &sounding.line);
        let (better, idea) = lead_with_idea(&self.start, &better, &[&[self.mistake], sequel].concat()).unzip();
        let has_move = idea.as_ref().is_some_and(|idea| idea.actions().any(|action| action.as_move().is_some()));
        let is_put_off = has_move && self.end.depth() == self.start.depth();
        let is_past_danger = !is_put_off && self.soundings.get(3).is_none_or(|again| wins_back(FOUND, again.prospect));
        let mark = match [FOUND, NEAR].map(|share| wins_back(share, reached)) {
            [true, _] if is_past_danger || first.line.is_empty() => Mark::Found,
            [_, true] if has_hidden_cards(&self.start) || self.end.depth() > self.start.depth() => Mark::Near,
            _ => Mark::Missed,
        };

        let best = if reached.value() > first.prospect.value() { reached } else { first.prospect };
        let better = better.unwrap_or_default();
        let kind = Reason::of(&self.start, self.mistake, &better, 0).map_or(Mistake::Other, Reason::mistake);
        Judgement { mark, reached, best, mistake, better, idea, kind }
    }
}

fn after(game: &Game, action: Action) -> Option<Game> {
    let mut next = game.clone();
    next.play(action).ok().map(|()| next)
}
