use anyhow::Result;
use clap::Args;
use forty_thieves_rules::RuleSet;

/// The option that names a game.
#[derive(Args)]
pub struct Rules {
    #[arg(long, help = help())]
    rules: Option<String>,
}

impl Rules {
    pub fn chosen(&self) -> Result<Option<RuleSet>> {
        Ok(self.rules.as_deref().map(str::parse).transpose()?)
    }
}

fn help() -> String {
    format!("{} [default: those of the link, or else classic]", RuleSet::ALL.map(RuleSet::name).join(", "))
}
