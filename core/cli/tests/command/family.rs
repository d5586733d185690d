use forty_thieves_rules::RuleSet;

use crate::{json_of, run};

#[test]
fn a_deal_is_shown_in_the_columns_of_its_game() {
    let numbers = " 0  1  2  3  4  5  6  7  8  9  a  b";
    for rules in RuleSet::ALL {
        let picture = run(&format!("deal 1 --rules {rules}"), b"").1;
        let table: Vec<&str> = picture.split("\n\n").nth(1).unwrap().lines().collect();
        assert_eq!((table[0], table.len()), (&numbers[..3 * rules.column_count() - 1], 1 + rules.rows()));
        assert_eq!(picture, run(&format!("replay --deal 1 --rules {rules}"), b"").1);
        assert_eq!(picture, run(&format!("deal fortythieves://deal/1?rules={rules}"), b"").1);
    }
}

#[test]
fn what_solve_and_coach_print_for_a_relative_replays_to_the_end_that_they_name() {
    for rules in RuleSet::ALL.into_iter().filter(|rules| !rules.is_forty_thieves()) {
        let start = format!("--deal 8 --rules {rules}");
        let end = |command: &str| {
            json_of(&format!("replay {start} --json"), run(&format!("{command} {start}"), b"").1.as_bytes())
        };
        assert_eq!(end("solve --seconds 3600")["won"], true, "{rules}");
        assert_eq!(end("coach")["won"], json_of(&format!("coach {start} --json"), b"")["won"], "{rules}");
    }
}
