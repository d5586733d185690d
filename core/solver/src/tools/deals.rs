use forty_thieves_rules::{Deal, DealNumber, Game, RuleSet};

pub fn numbered_game(deal: u32) -> (DealNumber, Game) {
    let number = DealNumber::new(deal.into()).unwrap_or(DealNumber::MIN);
    (number, Game::new(RuleSet::Classic, Deal::numbered(number)))
}
