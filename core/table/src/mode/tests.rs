use forty_thieves_rules::{Action, RuleSet};

use super::replay::Replay;
use super::*;
use crate::board::Intent;
use crate::library::{History, Origin, Setting, Switch};
use crate::navigation::{PageCommand, TableRefusal};
use crate::table_command::{Playback, TableCommand, TableConfirmation};

const TAP_STOCK: Input = Input::Intent(Intent::TapStock { is_hurried: false });

struct Rig {
    modes: Modes,
    session: Session,
    settings: Settings,
}

impl Rig {
    fn new(rules: RuleSet) -> Self {
        let session = Session::new("id".into(), rules, "8".parse().unwrap(), Origin::Chosen);
        Self { modes: Modes::new(&session), session, settings: Settings::default() }
    }

    fn request(&mut self, request: Request) -> Vec<Outcome> {
        self.modes.handle(
            request,
            PlayContext {
                session: &mut self.session,
                settings: &self.settings,
                others: Vec::new(),
                history: &History::default(),
            },
            0.0,
        )
    }

    fn input(&mut self, input: Input) -> Vec<Outcome> {
        self.request(Request::Input(input))
    }

    fn depth_on_table(&self) -> usize {
        self.modes.table(&self.session, &self.settings).game.depth()
    }
}

#[test]
fn safe_cards_go_with_their_move_and_are_undone_with_it_or_not_at_all() {
    for rules in [RuleSet::Classic, RuleSet::Points] {
        let mut rig = Rig::new(rules);
        rig.settings.change(Setting::Toggle(Switch::AutoHome));
        rig.input(TAP_STOCK);
        assert_eq!(rig.depth_on_table(), 3);
        let outcomes = rig.input(Input::Command(TableCommand::Undo));
        if rules == RuleSet::Points {
            assert_eq!(outcomes, [Outcome::refused(TableRefusal::UndoPrice { price: 8, fees: 6, score: 2 })]);
        } else {
            assert_eq!(rig.depth_on_table(), 0);
            rig.input(Input::Command(TableCommand::Redo));
        }
        assert_eq!(rig.depth_on_table(), 3);
    }
}

#[test]
fn the_lesson_takes_only_its_next_move_and_leaves_the_players_game_alone() {
    let mut rig = Rig::new(RuleSet::Classic);
    rig.request(Request::Enter(Box::<Lesson>::default()));
    assert_eq!(rig.input(TAP_STOCK), [Outcome::refused(TableRefusal::NotTheLesson)]);
    assert_eq!(rig.input(Input::Confirmed(TableConfirmation::End)), []);
    assert!(!rig.modes.allows(&TableCommand::End.into()) && rig.modes.allows(&PageCommand::Back.into()));
    assert!(rig.session.game().actions().is_empty());
}

#[test]
fn a_replay_steps_back_for_nothing_under_points() {
    let mut rig = Rig::new(RuleSet::Points);
    let mut whole = rig.session.game().clone();
    [Action::Draw; 3].into_iter().try_for_each(|action| whole.play(action)).unwrap();
    rig.request(Request::Enter(Box::new(Replay::new(whole, 0))));
    for playback in [Playback::Backward, Playback::Forward, Playback::Forward, Playback::Backward] {
        rig.input(Input::Command(TableCommand::Playback(playback)));
    }
    assert_eq!((rig.depth_on_table(), rig.modes.wake_ms()), (1, None));
}
