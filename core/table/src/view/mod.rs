//! State and a language in, a [`Screen`] out. Words are chosen here and nowhere else, and nothing is changed.

#[macro_use]
mod words;

mod account_dialogs;
mod account_messages;
mod answers;
mod assessment;
mod bundle;
mod buttons;
mod columns;
mod controls;
mod daily;
mod dialogs;
mod endings;
mod filter;
mod formats;
mod habits;
mod hints;
mod home;
mod labels;
mod learn;
mod line;
mod messages;
mod mistakes;
mod new_game;
mod notices;
mod offers;
mod overlay;
mod pages;
mod panels;
mod piles;
mod plans;
mod practice;
mod progress;
mod puzzles;
mod rankings;
mod records;
mod relatives;
mod reminder;
mod review;
mod review_summary;
mod rows;
mod scrubber;
mod settings;
mod state;
mod statistics;
mod stock;
mod teaching;
#[cfg(test)]
mod tests;
mod unfinished;
mod variation;
mod waste;
mod welcome;
mod win;

pub use self::columns::offers_two_rows;
pub use self::state::State;
use self::words::{Words, sentences};
use crate::calendar::Day;
use crate::command::Shared;
use crate::language::RankLetters;
use crate::library::{Library, Switch};
use crate::mode::Status;
use crate::navigation;
use crate::rankings::Rankings;
use crate::seam::{DialogModel, Localisation, Notice, Panel, Rectangle, Reminder, Screen};
use crate::{analysis, link};

const SLOW_DOUBLE_TAP: f64 = 2.5;

/// Knows the language, and what the app was last shown.
#[derive(Debug)]
pub struct Presenter {
    /// Where the publisher can be reached.
    contact: Option<String>,
    words: Words,
    shown: Option<Screen>,
}

impl Presenter {
    /// `contact` is a web page, an e-mail address, or empty.
    pub fn new(contact: &str) -> Self {
        let scheme = if contact.starts_with("https:") { "" } else { "mailto:" };
        let contact = (!contact.is_empty()).then(|| format!("{scheme}{contact}"));
        Self { contact, words: Words::default(), shown: None }
    }

    pub fn localise(&mut self, localisation: &Localisation) {
        self.words = Words::new(localisation);
    }

    pub fn rank_letters(&self) -> RankLetters {
        self.words.language.rank_letters
    }

    /// The next screen is sent whether or not it has changed.
    pub fn forget_screen(&mut self) {
        self.shown = None;
    }

    pub fn screen(&self, state: &State) -> Screen {
        screen(&self.words, state, self.contact.as_deref())
    }

    pub fn if_changed(&mut self, screen: Screen) -> Option<Screen> {
        (self.shown.as_ref() != Some(&screen)).then(|| self.shown.insert(screen).clone())
    }

    pub fn reminder(&self, days: &[Day], minute_of_day: u16) -> Reminder {
        reminder::notification(&self.words, days, minute_of_day)
    }

    /// None if there is nothing to share.
    pub fn share_text(&self, shared: Shared, library: &Library, rankings: &Rankings, today: Day) -> Option<String> {
        let (words, game) = (&self.words, library.session().game());
        Some(match shared {
            Shared::Deal => {
                let (deal, rules) = (game.deal(), game.rules());
                let link = link::to_deal(deal, rules);
                match deal.number() {
                    Some(number) => {
                        let (number, game) = (number.to_string(), words.rules(rules));
                        say!(words, "share-text", number = number, rules = rules.name(), game = game, link = link)
                    }
                    None => link,
                }
            }
            Shared::Day(day) => daily::share_text(words, library.history(), day, today),
            Shared::RecoveryCode => {
                let (name, code) = (rankings.account()?.name.clone(), rankings.recovery_code()?.to_owned());
                say!(words, "recovery-code-note", name = name, code = code)
            }
        })
    }
}

fn screen(words: &Words, state: &State, contact: Option<&str>) -> Screen {
    let State { ref table, board, library, navigation, analysis, prospect, rankings, .. } = *state;
    let expected = scrubber::expectation(words, table, prospect);
    let (settings, layout, palette) = (library.settings(), board.layout(), board.look().palette());
    let offer = navigation.notice().and_then(|(_, notice)| offers::panel(words, notice, table));
    let is_offer = offer.is_some();
    let mut panel = if navigation.pages().is_empty() { offer.or_else(|| panel(words, state)) } else { None };
    let mut cost = navigation.tells_cost_of_help().then(|| say!(words, "help-cost"));
    if let Some(panel) = &mut panel {
        panel.text = sentences([panel.text.clone()].into_iter().chain(cost.take()));
    }
    let mut notice = navigation.notice().map(|(serial, notice)| {
        let notice = if is_offer { &navigation::Notice::Panel } else { notice };
        let chance =
            expected.clone().map(|(caption, value)| say!(words, "hint-chance", caption = caption, value = value));
        let notice = notices::notice(words, serial, notice, table, library.history(), chance, panel.as_ref());
        match cost {
            Some(cost) => Notice { text: sentences([notice.text, cost]), visible: true, ..notice },
            None => notice,
        }
    });
    let position = table.game.position();
    let overlay = overlay::share(words, &mut notice, &mut panel, (table, layout), board.environment().font_scale);
    let has_words = panel.is_some() || notice.as_ref().is_some_and(|notice| notice.visible);
    let opened = board.inspected().and_then(|held| layout.opened_run(held, position)).map(|(plate, _)| plate);
    let covers = [has_words.then_some(overlay.frame), opened];
    let is_covered = |frame: Rectangle| covers.iter().flatten().any(|cover| cover.overlap(frame) > 0.0);
    let labels = labels::labels(words, table, library, board, expected).into_iter();
    let hinted = analysis.hinted();
    let mut controls = controls::controls(words, table, library, hinted.is_some(), layout, &palette);
    controls.retain(|control| !is_covered(control.frame));
    let marked = table.suggestion.or(hinted);
    let has_answer = matches!(analysis, analysis::State::Thinking { .. } | analysis::State::Answered(_));
    Screen {
        palette,
        art_version: board.art_version(),
        labels: labels.map(|label| if is_covered(label.frame) { labels::unprinted(label) } else { label }).collect(),
        controls,
        piles: piles::nodes(words, table, board, marked, settings.waste_is_open() || table.puzzle().is_some()),
        scrubber: scrubber::node(words, table, layout).filter(|scrubber| !is_covered(scrubber.frame)),
        drag_guards: layout.drag_guards(position),
        overlay,
        notice,
        panel,
        page: pages::top(words, state, contact),
        dialog: navigation.prompt().map(|(id, prompt)| DialogModel {
            id: navigation.dialog_id(),
            ..dialogs::dialog(words, id, prompt, table, library, rankings)
        }),
        handles_back: has_answer
            || board.inspected().is_some()
            || navigation.covers_table()
            || !matches!(table.status, Status::Play { .. }),
        orientation: settings.orientation,
        is_right_to_left: words.language.is_right_to_left(),
        keep_awake: settings.is_on(Switch::KeepAwake),
        double_tap_scale: if settings.is_on(Switch::SlowDoubleTap) { SLOW_DOUBLE_TAP } else { 1.0 },
    }
}

fn panel(words: &Words, &State { ref table, board, library, analysis, today, .. }: &State) -> Option<Panel> {
    match (analysis, table.status) {
        (analysis::State::Thinking { question, progress }, _) if question.takes_a_while() => {
            answers::thinking(words, question, progress)
        }
        (analysis::State::Answered(answer), status) => {
            let onward = matches!(status, Status::Play { .. }).then(|| endings::onward(words, library));
            Some(answers::answer(words, answer, onward))
        }
        (_, Status::Lesson { step }) => Some(teaching::lesson(words, step, library.settings(), library.active())),
        (_, Status::Replay(_) | Status::PuzzleSolution { .. }) => None,
        (_, Status::Review(_, reviewed)) => review::panel(words, reviewed).filter(|_| board.inspected().is_none()),
        _ if !library.load_errors().is_empty() => Some(panels::load_errors(words, library.load_errors())),
        _ if board.is_landing() || board.inspected().is_some() => None,
        (_, Status::Variation { outlook, is_dismissed: false, original, .. }) => {
            variation::panel(words, outlook, table.game, original)
        }
        (_, Status::Drill(drill)) => practice::panel(words, drill, table.game.rules()),
        (_, Status::Puzzle(puzzle, idea)) => {
            puzzles::panel(words, (puzzle, idea), table.game, library.puzzles(), board.look())
        }
        _ if offers_two_rows(table, board.layout(), library) => Some(columns::offer(words, board.look())),
        (_, Status::Play { outlook, is_dismissed: false }) => {
            endings::panel(words, outlook, library, today, board.look())
        }
        (_, Status::Play { .. } | Status::Variation { .. }) => None,
    }
}
