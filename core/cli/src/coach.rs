use anyhow::Result;
use forty_thieves_rules::{Action, Game, write_actions};
use forty_thieves_solver::coach::Coach;
use serde_json::{Value, json};

/// The rest of a game as the coach plays it.
pub struct Playout {
    /// Its estimate before it moved.
    chance: f32,
    actions: Vec<Action>,
    end: Game,
}

impl Playout {
    pub fn of(game: &Game) -> Result<Self> {
        let mut advice = Coach::new(game).finish();
        let (chance, mut end) = (advice.prospect.chance, game.clone());
        while !advice.line.is_empty() {
            advice.line.iter().try_for_each(|&action| end.play(action))?;
            advice = Coach::new(&end).finish();
        }
        Ok(Self { chance, actions: end.actions()[game.actions().len()..].to_vec(), end })
    }

    pub fn as_json(&self) -> Value {
        let chance = (f64::from(self.chance) * 1e4).round() / 1e4;
        let won = self.end.position().is_won();
        let mut fields = json!({ "actions": write_actions(&self.actions), "won": won, "chance": chance });
        if let Some(score) = self.end.score() {
            fields["score"] = score.into();
        }
        fields
    }

    pub fn as_text(&self) -> String {
        let won = self.end.position().is_won();
        if self.actions.is_empty() {
            let cause = if won { "the game is already won" } else { "it finds nothing to gain" };
            return format!("The coach has no move: {cause}.");
        }
        let score = self.end.score().map(|score| format!(" with a score of {score}")).unwrap_or_default();
        format!(
            "The coach gives itself a chance of {:.0}%, and {} after {} {}{score}:\n{}",
            100.0 * self.chance,
            if won { "wins" } else { "is beaten" },
            self.actions.len(),
            if self.actions.len() == 1 { "move" } else { "moves" },
            write_actions(&self.actions),
        )
    }
}
