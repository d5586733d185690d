use forty_thieves_rules::{Game, write_actions};
use forty_thieves_solver::coach::{BestMove, DealRating, Loss, Luck, Prospect, Report, Review, TurningPoint};
use serde_json::{Value, json};

use crate::sentence;

/// A game and its report.
pub struct Reviewed {
    game: Game,
    report: Report,
}

impl Reviewed {
    pub fn of(game: Game) -> Self {
        Self { report: Review::new(&game).finish(), game }
    }

    /// Among all the game's actions, undos included, the place from 1 of the move that stands at a depth.
    fn place(&self, depth: usize) -> usize {
        self.game.at(depth).map_or(depth, |then| then.actions().len()) + 1
    }

    pub fn as_json(&self) -> Value {
        let turning_point = |point: &TurningPoint| {
            let mut fields = json!({
                "move": self.place(point.depth),
                "played": write_actions(&point.played.actions),
                "reason": point.mistake().name(),
                "better": write_actions(&point.better),
                "plan": point.idea.as_ref().map(sentence::plan),
            });
            add_prospects(&mut fields, [("before", point.before), ("after", point.after)]);
            fields
        };
        let best_move = |best: &BestMove| {
            let (actions, plan) = (write_actions(&best.line), sentence::plan(&best.idea));
            let mut fields = json!({ "move": self.place(best.depth), "actions": actions, "plan": plan });
            add_prospects(&mut fields, [("plain", best.plain), ("reached", best.reached)]);
            fields
        };
        let mut fields = json!({
            "won": self.game.position().is_won(),
            "deal": self.deal(),
            "luck": self.luck(),
            "play": self.report.play,
            "turning_points": self.report.turning_points.iter().map(turning_point).collect::<Value>(),
            "best_moves": self.report.best_moves.iter().map(best_move).collect::<Value>(),
            "loss": self.report.loss.map(|loss| self.loss(loss)),
        });
        add_prospects(&mut fields, [("first_sight", self.report.first_sight)]);
        fields
    }

    pub fn as_text(&self) -> String {
        let Report { first_sight, play, turning_points, best_moves, loss, .. } = &self.report;
        let play = play.map_or("too little to judge".into(), |play| format!("{play} out of 100"));
        let (deal, first_sight) = (self.deal(), figure(*first_sight));
        let account = format!("Deal: {deal}, {first_sight} at first sight. Draws: {}. Play: {play}.", self.luck());
        let points = turning_points.iter().map(|point| self.turning_point(point));
        let best_moves = best_moves.iter().map(|best| {
            let (place, idea) = (self.place(best.depth), sentence::plan(&best.idea));
            format!(
                "Move {place}, well found: {idea}. {}, against {} for plain play.",
                figure(best.reached),
                figure(best.plain)
            )
        });
        let loss = loss.map(|loss| self.loss(loss));
        [account].into_iter().chain(loss).chain(points).chain(best_moves).collect::<Vec<_>>().join("\n\n")
    }

    fn deal(&self) -> &'static str {
        match self.report.deal {
            DealRating::Poor => "poor",
            DealRating::Fair => "fair",
            DealRating::Good => "good",
        }
    }

    fn luck(&self) -> &'static str {
        match self.report.luck {
            Luck::Unkind => "unkind",
            Luck::Even => "even",
            Luck::Kind => "kind",
        }
    }

    fn turning_point(&self, point: &TurningPoint) -> String {
        let (place, deed) = (self.place(point.depth), sentence::deed(point.played.deed));
        let reason = point.reason.map(|reason| format!(" {}", sentence::reason(reason))).unwrap_or_default();
        let better = point.idea.as_ref().map_or("end the game.".into(), |idea| {
            format!("{}.\n  {}", sentence::plan(idea), write_actions(&point.better))
        });
        format!(
            "Move {place}, from {} to {}: {deed}.{reason}\n  Better: {better}",
            figure(point.before),
            figure(point.after)
        )
    }

    fn loss(&self, loss: Loss) -> String {
        match loss {
            Loss::StillOpen { left } => format!("The game stops with a chance of {} left.", percent(left.chance)),
            Loss::SmallSlips { .. } => "No one move lost it, but smaller slips added up.".into(),
            Loss::PoorDeal { best } => format!("The deal never gave a chance above {}.", percent(best.chance)),
            Loss::Draws { from, to, draws, buried, is_unproved } => {
                let buried = buried.map(|card| format!(" The {card} was buried for good."));
                let draws = if draws == 1 { "one draw".into() } else { format!("{draws} draws") };
                let (place, from, to) = (self.place(from.depth), figure(from.prospect), figure(to.prospect));
                let doubt = if is_unproved { " The coach finds no win from there, but one may exist." } else { "" };
                format!("From move {place}, {draws} took it from {from} to {to}.{doubt}{}", buried.unwrap_or_default())
            }
        }
    }
}

/// Each chance under its name and, under Points, each expected score beside it.
fn add_prospects<const N: usize>(fields: &mut Value, prospects: [(&str, Prospect); N]) {
    for (name, Prospect { chance, score, .. }) in prospects {
        fields[name] = ((f64::from(chance) * 1e4).round() / 1e4).into();
        if let Some(score) = score {
            fields[format!("{name}_score")] = f64::from(score).round().into();
        }
    }
}

fn figure(prospect: Prospect) -> String {
    prospect.score.map_or_else(|| percent(prospect.chance), |score| format!("{score:.0} points"))
}

/// Only none is 0%, and only all is 100%.
fn percent(chance: f32) -> String {
    let percent = if chance > 0.0 && chance < 1.0 { (100.0 * chance).clamp(1.0, 99.0) } else { 100.0 * chance };
    format!("{percent:.0}%")
}
