use anyhow::{Context, Result};
use clap::Args;
use forty_thieves_rules::{Deal, Game, pasted};

use crate::rules::Rules;

/// The position that a command starts from.
#[derive(Args)]
pub struct Start {
    /// A deal's number or link, as typed or pasted, or 104 cards in dealing order
    #[arg(long, allow_negative_numbers = true)]
    deal: String,
    #[command(flatten)]
    rules: Rules,
    /// Actions to play first, such as "d w3 72"
    #[arg(long, value_name = "ACTIONS")]
    after: Option<String>,
}

impl Start {
    pub fn game(&self) -> Result<Game> {
        let chosen = self.rules.chosen()?;
        let (deal, linked) = if pasted::is_cards(&self.deal) {
            (self.deal.parse()?, None)
        } else {
            let pasted = pasted::deal(&self.deal)?;
            (Deal::numbered(pasted.number), pasted.rules)
        };
        let mut game = Game::new(chosen.or(linked).unwrap_or_default(), deal);
        game.replay(self.after.as_deref().unwrap_or_default()).context("--after")?;
        Ok(game)
    }
}
