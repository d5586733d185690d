//! The page of practice, and the words of a drill on the table.

use forty_thieves_rules::RuleSet;
use forty_thieves_solver::coach::{Judgement, Mark, Mistake};

use super::buttons::{button, panel as plain};
use super::mistakes;
use super::rows::link;
use super::words::{Words, sentences};
use super::{plans, puzzles};
use crate::analysis::in_units;
use crate::board::{Look, tiles};
use crate::calendar::Day;
use crate::library::{Library, LibraryCommand, Waiting};
use crate::mode::DrillStatus;
use crate::navigation::PageId;
use crate::seam::{Banner, Emphasis, Panel, Section, Symbol};
use crate::table_command::TableCommand;

/// Letters for a plan, beside the rest of a panel.
const ROOM: usize = 120;

/// Drills are of the game with these `rules`.
pub fn sections(words: &Words, library: &Library, rules: RuleSet, today: Day, look: Look) -> Vec<Section> {
    let Waiting { due, own, simulated } = library.drills_waiting(rules, today);
    let is_begun = library.drills().unfinished(rules).is_some();
    let is_any = is_begun || due + own + simulated > 0;
    let stock = [
        (due > 0).then(|| say!(words, "drills-due", count = due)),
        (own > 0).then(|| say!(words, "drills-own", count = own)),
        (own == 0 && simulated > 0).then(|| say!(words, "drills-simulated")),
        (!is_any).then(|| say!(words, "drills-none")),
    ];
    let label = if is_begun { say!(words, "drill-continue") } else { say!(words, "drill-start") };
    let drills = Banner {
        picture: Some(tiles::lantern(look)),
        title: [say!(words, "drills"), words.rules(rules)].join(&say!(words, "detail-gap")),
        text: sentences([say!(words, "drills-text")].into_iter().chain(stock.into_iter().flatten())),
        figures: Vec::new(),
        buttons: Vec::from_iter(
            is_any.then(|| button(label, LibraryCommand::OpenDrill(rules)).with(Emphasis::Primary)),
        ),
    };
    vec![
        drills.into(),
        puzzles::banner(words, library.puzzles(), 0, look).into(),
        Section::of([link(Symbol::Cards, say!(words, "puzzles-all"), PageId::Puzzles { near: None })]),
    ]
}

pub fn panel(words: &Words, drill: DrillStatus, rules: RuleSet) -> Option<Panel> {
    let Judgement { mark, reached, best, mistake, idea, kind, .. } = drill.judgement?;
    let title = match mark {
        Mark::Found if drill.is_guided => say!(words, "line-better"),
        Mark::Found => say!(words, "drill-found"),
        Mark::Near => say!(words, "drill-near"),
        Mark::Missed => say!(words, "drill-missed"),
    };
    let [reached, best, mistake] = [reached, best, mistake].map(|prospect| in_units(prospect.value(), rules));
    let plan = idea.as_ref().filter(|idea| !plans::only_draws(idea)).map(|idea| plans::plan(words, idea, rules, ROOM));
    let lesson = mistakes::lesson(words, *kind);
    let text = if *mark == Mark::Found {
        let gain = say!(words, "drill-gain", rules = rules.name(), reached = reached, mistake = mistake);
        sentences([gain, plan.map_or(lesson, |plan| say!(words, "the-idea", plan = plan))])
    } else {
        let clue = (*kind != Mistake::Other).then_some(lesson);
        let gap = if reached < best {
            say!(words, "drill-short", rules = rules.name(), reached = reached, best = best)
        } else {
            say!(words, "drill-put-off")
        };
        sentences([gap].into_iter().chain(clue))
    };
    let next = button(say!(words, "next"), TableCommand::NextDrill);
    let buttons = if *mark == Mark::Found {
        vec![next.with(Emphasis::Primary)]
    } else {
        let show = idea.as_ref().map(|_| button(say!(words, "show-better"), TableCommand::ShowBetter));
        show.into_iter()
            .chain([button(say!(words, "try-again"), TableCommand::TryAgain).with(Emphasis::Primary), next])
            .collect()
    };
    Some(plain(title, text, buttons))
}
