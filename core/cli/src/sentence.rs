//! Plans and reasons in English, with cards in the notation.

use forty_thieves_rules::Suit;
use forty_thieves_solver::coach::{Deed, Goal, Landmark, Named, Plan, Reason, Role};

pub fn plan(plan: &Plan) -> String {
    let steps: Vec<String> = plan.steps.iter().map(|step| deed(step.deed)).collect();
    let goal = goal(plan.goal).map(|goal| format!(", and {goal}")).unwrap_or_default();
    format!("{}{goal}", steps.join(", "))
}

pub fn deed(deed: Deed) -> String {
    let run = |head, count| if count == 1 { card(head) } else { format!("the run of {count} from {}", card(head)) };
    match deed {
        Deed::Home { first, count: 1, .. } => format!("send {} home", card(first)),
        Deed::Home { count, suit, .. } => format!("send {count} {} home", suit.map_or("cards", suit_name)),
        Deed::Build { card: head, count, onto } => format!("move {} onto {}", run(head, count), card(onto)),
        Deed::Park { card: head, count } => format!("park {}", run(head, count)),
        Deed::TakeBack { card: taken, onto: Some(onto) } => format!("take {} back onto {}", card(taken), card(onto)),
        Deed::TakeBack { card: taken, onto: None } => format!("take {} back into an empty column", card(taken)),
        Deed::Draw { count: 1 } => "draw".into(),
        Deed::Draw { count } => format!("draw {count} cards"),
        Deed::Refresh => "turn the waste over".into(),
    }
}

fn goal(goal: Goal) -> Option<String> {
    Some(match goal {
        Goal::Wins => "the game is won".into(),
        Goal::Empties { again } => format!("a column is empty{}", if again { " again" } else { "" }),
        Goal::Frees { card: freed, role: used } => {
            format!("{} is free{}", card(freed), used.map(role).unwrap_or_default())
        }
        Goal::Nears { card: wanted, cover, .. } => format!("{} is under only {cover} more", card(wanted)),
        Goal::Saves { card: saved, role: used } => format!("the {} stays at hand{}", saved.card, role(used)),
        Goal::Run { length, suit } => format!("{length} {} make a run", suit_name(suit)),
        Goal::TurnsUp { card } => format!("the {} turns up", card?),
        Goal::Home | Goal::Nothing => return None,
    })
}

fn role(role: Role) -> String {
    match role {
        Role::GoesHome => " to go home".into(),
        Role::GoesOn(parent) => format!(" to go on the {parent}"),
        Role::Follows(card) => format!(" to follow the {card} home"),
        Role::Takes(child) => format!(" to take the {child}"),
    }
}

pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::WrongTwin { twin, .. } => format!("The place was for its twin, {}.", card(twin)),
        Reason::WrongPlace { onto: Some(onto), .. } => format!("Its place was on {}.", card(onto)),
        Reason::WrongPlace { onto: None, .. } => "It was better sent home.".into(),
        Reason::EmptyColumnSpent { instead: Some(other), .. } => {
            format!("An empty column was needed for {}.", card(other))
        }
        Reason::EmptyColumnSpent { instead: None, .. } => "That spent an empty column.".into(),
        Reason::HomeTooSoon { child: Some(child), .. } => format!("It was needed to hold {}.", card(child)),
        Reason::HomeTooSoon { child: None, .. } => "It was better kept in play.".into(),
        Reason::CardBuried { card: buried } => format!("That put more over {}.", card(buried)),
        Reason::DrewWithMoveLeft { card: buried } => format!("That buried the {}, which could move.", buried.card),
        Reason::PlaceNotMade { card: buried } => {
            format!("That buried the {}, for which a place could be made.", buried.card)
        }
        Reason::EmptyColumnMissed { card: bottom } => format!("The column of {} could be emptied.", card(bottom)),
        Reason::BadRefresh => "It was not the time for another pass.".into(),
    }
}

fn card(named: Named) -> String {
    let landmark = named.landmark.map(|landmark| match landmark {
        Landmark::InWaste => " (in the waste)".into(),
        Landmark::Alone => " (alone in its column)".into(),
        Landmark::On(card) => format!(" (on the {card})"),
        Landmark::Under(card) => format!(" (under the {card})"),
        Landmark::With(card) => format!(" (in the column with the {card})"),
    });
    format!("the {}{}", named.card, landmark.unwrap_or_default())
}

fn suit_name(suit: Suit) -> &'static str {
    ["clubs", "spades", "hearts", "diamonds"][suit as usize]
}
