//! What the coach has seen over many games: the play from week to week, and the costliest mistake.

use forty_thieves_rules::RuleSet;

use super::buttons::button;
use super::mistakes;
use super::rows::paragraph;
use super::words::{Words, sentences};
use crate::board::Look;
use crate::board::illustrations::{self, Bar};
use crate::calendar::Day;
use crate::library::{Direction, Library, LibraryCommand, Weakness, weekly_play};
use crate::seam::{Emphasis, PageRow, Section};

const BEST_PLAY: u32 = 100;

pub fn sections(
    words: &Words,
    library: &Library,
    rules: RuleSet,
    today: Day,
    (look, font_scale): (Look, f32),
) -> Vec<Section> {
    let notes: Vec<_> = library.notes().of(library.history(), rules).collect();
    let weeks = weekly_play(&notes, today);
    let Some(&latest) = weeks.last() else { return Vec::new() };
    let chart = (weeks.len() > 1).then(|| {
        let bars: Vec<Bar> = weeks.iter().map(|&value| Bar { value, is_marked: true, tick: None }).collect();
        let spoken = say!(words, "recent-spoken", values = words.list(weeks.iter().map(|value| words.number(value))));
        PageRow::Illustration { picture: illustrations::bars(&bars, BEST_PLAY, font_scale, look), spoken }
    });
    let play = Section::of([paragraph(say!(words, "habits-play", play = latest))].into_iter().chain(chart))
        .headed(say!(words, "habits-play-title"))
        .noting(say!(words, "habits-play-note"));
    let weakness = match Weakness::of(notes.iter().map(|&(_, note)| note)) {
        None => Section::of([paragraph(say!(words, "weakness-unknown"))]).headed(say!(words, "weakness-title")),
        Some(weakness) => {
            let practise = button(say!(words, "drill-start"), LibraryCommand::OpenDrill(rules)).with(Emphasis::Primary);
            let buttons = vec![practise];
            let heading = say!(
                words,
                "figure-spoken",
                caption = say!(words, "weakness-title"),
                value = mistakes::title(words, weakness.mistake)
            );
            let lesson = paragraph(mistakes::lesson(words, weakness.mistake));
            Section::of([lesson, paragraph(frequency(words, weakness)), PageRow::Buttons { buttons }]).headed(heading)
        }
    };
    vec![play, weakness]
}

fn frequency(words: &Words, Weakness { games, times, halves: [earlier, later], direction, .. }: Weakness) -> String {
    let change = match direction {
        Direction::Better => say!(words, "weakness-rarer"),
        Direction::Level => say!(words, "weakness-level"),
        Direction::Worse => say!(words, "weakness-commoner"),
    };
    let halves = say!(words, "weakness-halves", half = games / 2, earlier = earlier, later = later);
    sentences([say!(words, "weakness-times", times = times, games = games), halves, change])
}
