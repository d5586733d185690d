//! How true the likelihood is that a search gives before it has a verdict.

use forty_thieves_rules::RuleSet;
use forty_thieves_solver::{Search, Verdict};
use rand::RngExt;

use crate::estimates::Estimate;
use crate::players::{Random, deals, played_by_either};

const ASKED_AFTER: [usize; 3] = [2, 8, 32];
const LONG_SEARCH: usize = 256;
const BANDS: [f32; 5] = [0.0, 0.02, 0.1, 0.5, 1.0];

pub fn calibration(count: usize, random: &mut Random) -> Vec<(String, String)> {
    let mut rows = Vec::new();
    for (rules, count) in [(RuleSet::Classic, count.div_ceil(8)), (RuleSet::Points, count.div_ceil(16))] {
        let searches = deals(rules, count, random).enumerate().map(|(index, game)| {
            let mut search = Search::new(&played_by_either(game, index, random.random_range(0..64), random));
            let mut likelihoods = Vec::new();
            let verdict = (0..LONG_SEARCH).find_map(|steps| {
                likelihoods.extend(ASKED_AFTER.contains(&steps).then(|| search.likelihood()).flatten());
                search.step()
            });
            (likelihoods, matches!(verdict, Some(Verdict::Solved(_))))
        });
        let searches: Vec<(Vec<f32>, bool)> = searches.collect();
        rows.extend(BANDS.windows(2).map(|band| {
            let mean = |value: fn(f32, bool) -> f64| {
                let groups = searches.iter().map(|(likelihoods, is_won)| {
                    let in_band = likelihoods.iter().filter(|&likelihood| (band[0]..band[1]).contains(likelihood));
                    in_band.map(|&likelihood| value(likelihood, *is_won)).collect::<Vec<_>>()
                });
                let groups: Vec<Vec<f64>> = groups.filter(|group| !group.is_empty()).collect();
                (Estimate::of_groups(&groups), groups.len())
            };
            let ((said, positions), (won, _)) = (mean(|said, _| said.into()), mean(|_, is_won| is_won.into()));
            let figure = if positions == 0 {
                "none".into()
            } else {
                format!("{:.3}; {}, {positions} positions", said.mean, won.text(3))
            };
            (format!("Likelihood of {} to {} under {rules}: its mean; the share won", band[0], band[1]), figure)
        }));
    }
    rows
}
