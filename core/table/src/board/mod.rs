//! Layout, the hand, motion and art. The board turns gestures into intents, and never changes a game.

mod arrows;
mod art;
mod faces;
mod ghost;
mod hand;
mod inspection;
mod layout;
mod marks;
mod motion;
mod preferences;
mod referee;
mod relatives;
mod scene;
mod scrubber;
mod suggestion;
mod surface;
#[cfg(test)]
mod tests;

use forty_thieves_rules::{Card, Position};
use serde::{Deserialize, Serialize};

pub use self::arrows::Arrow;
use self::art::Art;
pub use self::art::{Back, Look, Side, Theme, calendar, games, illustrations, progress, tiles, trophies, welcome};
use self::hand::Hand;
pub use self::hand::{Announcement, Outcome};
use self::layout::Fan;
pub use self::layout::{Layout, Options, footer_scale};
use self::marks::Marks;
use self::motion::celebration::DURATION_MS;
use self::motion::{Motion, Pose};
pub use self::preferences::{Appearance, Preferences, Speed};
pub use self::referee::{Grip, Intent, Referee, RefreshOffer};
pub use self::relatives::{Kinship, Relative, Whereabouts};
use self::scene::{LIFT_RISE, LIFT_SCALE, Scene};
pub use self::scrubber::Graph;
use self::scrubber::Scrubber;
pub use self::suggestion::Suggestion;
use self::surface::Surface;
use crate::pile::{Pile, Place};
use crate::seam::{Environment, Frame, Gesture, Picture, is_due};

/// The gap between the cards of one gesture, and the longest that they may take to set off.
const CHAIN_GAP_MS: f64 = 110.0;
const LONGEST_CHAIN_MS: f64 = 1700.0;
/// How long the dance has to itself before the result comes.
const RESULT_DELAY_MS: f64 = 700.0;

/// From a screen reader or a keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardCommand {
    Click(Pile),
    /// As a hold does.
    Inspect(Pile),
    /// The held card, or else the top of the waste.
    SendHome,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Touch(Gesture),
    Command(BoardCommand),
    /// Ends the touch in progress.
    LetGo,
    EmptyHand,
    Shake(Pile),
    /// The game has passed through these positions.
    Follow(Vec<Position>),
    /// Another game is on the table. Its cards find their own way from the last one's places, or are dealt.
    Show {
        is_dealt: bool,
    },
    Celebrate,
    /// The move that is being pointed out is a new hint.
    Demonstrate,
    Wake,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Win {
    /// The last cards are on their way home, and were last counted at `counted_ms`.
    Landing {
        counted_ms: f64,
        until_ms: f64,
    },
    Dancing {
        from_ms: f64,
    },
}

#[derive(Debug)]
pub struct Board {
    environment: Environment,
    preferences: Preferences,
    layout: Layout,
    art_version: i32,
    hand: Hand,
    scrubber: Scrubber,
    /// As its picture was last drawn.
    graph: Graph,
    marks: Marks,
    motion: Motion,
    win: Option<Win>,
    /// When the ghost of a hint's card sets off.
    ghost_ms: Option<f64>,
}

impl Board {
    /// An untouched game is dealt, and one in progress is simply there.
    pub fn new(
        environment: Environment,
        preferences: Preferences,
        position: &Position,
        is_dealt: bool,
        now_ms: f64,
    ) -> Self {
        let layout = layout::arrange(&environment, preferences.layout_options(false));
        let mut motion = Motion::default();
        motion.gather(position, layout.base(Pile::Stock));
        let (hand, scrubber, graph, marks) = Default::default();
        let mut board = Self {
            environment,
            preferences,
            layout,
            art_version: 1,
            hand,
            scrubber,
            graph,
            marks,
            motion,
            win: None,
            ghost_ms: None,
        };
        board.aim(position, !is_dealt, now_ms);
        board
    }

    pub fn environment(&self) -> Environment {
        self.environment
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn look(&self) -> Look {
        self.preferences.look(self.environment.prefers_dark)
    }

    /// When this changes, every picture does.
    pub fn art_version(&self) -> i32 {
        self.art_version
    }

    pub fn held(&self) -> Option<Grip> {
        self.hand.held()
    }

    pub fn is_touched(&self) -> bool {
        self.hand.is_touching() || self.scrubber.is_touched()
    }

    pub fn is_dragging(&self) -> bool {
        self.hand.drag().is_some()
    }

    /// Whether a win's last cards are still on their way, or have only just come.
    pub fn is_landing(&self) -> bool {
        matches!(self.win, Some(Win::Landing { .. }))
    }

    /// Those cards, which the counters wait for.
    pub fn unlanded(&self) -> Vec<Card> {
        let Some(Win::Landing { counted_ms, .. }) = self.win else { return Vec::new() };
        self.motion.homing(counted_ms).map(|(card, _)| card).collect()
    }

    pub fn is_dancing(&self) -> bool {
        matches!(self.win, Some(Win::Dancing { .. }))
    }

    pub fn inspected(&self) -> Option<Place> {
        self.hand.inspected()
    }

    pub fn handle(&mut self, request: Request, referee: &dyn Referee, now_ms: f64) -> Vec<Outcome> {
        let position = referee.position();
        let surface = surface(referee, &self.layout, &self.environment, self.preferences);
        match request {
            Request::Touch(gesture) if self.scrubber.takes(gesture, self.layout.scrubber) => {
                let depth = self.layout.scrubber.and_then(|frame| scrubber::sought(gesture, &self.graph, frame));
                return depth.map(|depth| Outcome::Intent(Intent::Seek(depth))).into_iter().collect();
            }
            Request::Touch(gesture) => return self.hand.touch(gesture, &surface, now_ms),
            Request::Command(BoardCommand::Click(pile)) => return self.hand.click(pile, referee),
            Request::Command(BoardCommand::Inspect(pile)) => {
                return self.hand.inspect_next(pile, &surface).into_iter().collect();
            }
            Request::Command(BoardCommand::SendHome) => return vec![self.hand.send_home()],
            Request::LetGo => {
                self.hand.let_go();
                self.scrubber = Scrubber::default();
            }
            Request::EmptyHand => self.hand = Hand::default(),
            Request::Shake(_) | Request::Celebrate | Request::Demonstrate if self.environment.reduce_motion => {}
            Request::Demonstrate => self.ghost_ms = Some(now_ms.max(self.motion.ends_ms())),
            Request::Shake(pile) => self.motion.shake(pile, now_ms),
            Request::Follow(positions) => {
                self.hand.drop_cards();
                let gap_ms = CHAIN_GAP_MS.min(LONGEST_CHAIN_MS / positions.len() as f64);
                for (index, position) in positions.iter().enumerate() {
                    self.motion.follow(position, gap_ms * index as f64);
                }
            }
            Request::Show { is_dealt } => {
                (self.hand, self.win, self.ghost_ms) = (Hand::default(), None, None);
                if is_dealt {
                    self.motion.gather(position, self.layout.base(Pile::Stock));
                } else {
                    self.motion.follow(position, 0.0);
                }
            }
            Request::Celebrate => {
                self.aim(position, false, now_ms);
                self.win = Some(Win::Landing { counted_ms: now_ms, until_ms: self.motion.ends_ms() });
            }
            Request::Wake => {
                if let Some(Win::Landing { until_ms, .. }) = self.win {
                    let is_over = is_due(until_ms + RESULT_DELAY_MS, now_ms);
                    self.win = Some(if is_over {
                        Win::Dancing { from_ms: until_ms }
                    } else {
                        Win::Landing { counted_ms: now_ms, until_ms }
                    });
                }
                self.win
                    .take_if(|win| matches!(*win, Win::Dancing { from_ms } if is_due(from_ms + DURATION_MS, now_ms)));
                if self.hand.hold_due_ms(&surface).is_some_and(|due_ms| is_due(due_ms, now_ms)) {
                    return self.hand.hold(&surface).into_iter().collect();
                }
            }
        }
        Vec::new()
    }

    /// Follows the window and the settings, and sends every card toward where it now belongs.
    pub fn settle(&mut self, environment: Environment, preferences: Preferences, referee: &dyn Referee, now_ms: f64) {
        let (position, mut has_turned) = (referee.position(), false);
        let graph = referee.scrubber().map(|(graph, _)| graph);
        if let Some(graph) = graph.filter(|&graph| *graph != self.graph) {
            (self.graph, self.art_version) = (graph.clone(), self.art_version + 1);
        }
        let was = (self.environment, self.preferences, self.layout.scrubber.is_some());
        if (environment, preferences, graph.is_some()) != was {
            let options = preferences.layout_options(graph.is_some());
            let (look, mut layout) = (self.look(), layout::arrange(&environment, options));
            layout.foundations.keep_order_of(&self.layout.foundations);
            (self.environment, self.preferences) = (environment, preferences);
            self.art_version += i32::from(look != self.look() || layout != self.layout);
            if layout != self.layout {
                // Cards keep gliding through a small change, such as the system's bars settling.
                has_turned = layout.window != self.layout.window;
                self.layout = layout;
                self.hand.let_go();
            }
        }
        self.marks = Marks::of(referee, self.hand.lifted(), preferences);
        self.aim(position, has_turned, now_ms);
    }

    pub fn wake_ms(&self, referee: &dyn Referee) -> Option<f64> {
        let win = match self.win {
            Some(Win::Landing { counted_ms, until_ms }) => Some(
                self.motion.homing(counted_ms).map(|(_, lands_ms)| lands_ms).fold(until_ms + RESULT_DELAY_MS, f64::min),
            ),
            Some(Win::Dancing { from_ms }) => Some(from_ms + DURATION_MS),
            None => None,
        };
        let hold = self.hand.hold_due_ms(&surface(referee, &self.layout, &self.environment, self.preferences));
        win.into_iter().chain(hold).reduce(f64::min)
    }

    pub fn frame(&self, referee: &dyn Referee, suggestion: Option<Suggestion>, now_ms: f64) -> Frame {
        let scene = Scene {
            referee,
            layout: &self.layout,
            hand: &self.hand,
            motion: &self.motion,
            dance_ms: self.win.map(|(Win::Landing { until_ms: at_ms, .. } | Win::Dancing { from_ms: at_ms })| at_ms),
            suggestion,
            ghost_ms: self.ghost_ms,
            marks: &self.marks,
            waste_is_open: self.preferences.waste_is_open,
        };
        scene.frame(now_ms)
    }

    pub fn picture(&self, id: i32) -> Picture {
        Art::from_id(id).map(|art| art.picture(&self.layout, self.look(), &self.graph)).unwrap_or_default()
    }

    fn aim(&mut self, position: &Position, at_once: bool, now_ms: f64) {
        self.layout.foundations.follow(position);
        let count = |pile: Pile| pile.cards(position).len();
        let (layout, lifted, drag) = (&self.layout, self.hand.lifted(), self.hand.drag());
        let is_lifted =
            |(pile, depth): Place| lifted.is_some_and(|grip| grip.pile == pile && depth + grip.count >= count(pile));
        let pose_of = |place @ (pile, depth): Place| {
            let turn = if pile == Pile::Stock { 0.0 } else { 1.0 };
            let Some(grip) = lifted.filter(|_| is_lifted(place)) else {
                return Pose { turn, ..Pose::of(layout.card_rect(place, position)) };
            };
            let head = count(pile).saturating_sub(grip.count);
            let pose = Pose::of(layout.card_rect((pile, head), position));
            let at = pose.at.offset(0.0, Fan::in_hand(grip.count, layout.card.strip).offset(depth - head));
            let at = match (drag, pile) {
                (Some((_, shift)), _) => at.offset(shift.x, shift.y),
                // A held card sinks clear of the strip above it, which it would hide as it grows.
                (None, Pile::Column(_)) => at.offset(0.0, LIFT_RISE + LIFT_SCALE * layout.card.height / 2.0 + 2.0),
                (None, _) => at,
            };
            Pose { at, lift: 1.0, turn, ..pose }
        };
        let at_once = at_once || self.environment.reduce_motion;
        self.motion.aim(now_ms, self.preferences.speed.pace(), pose_of, |place| {
            at_once || (drag.is_some() && is_lifted(place))
        });
    }
}

fn surface<'a>(
    referee: &'a dyn Referee,
    layout: &'a Layout,
    environment: &Environment,
    Preferences { taps_take_runs, taps_are_slow, waste_is_open, .. }: Preferences,
) -> Surface<'a> {
    Surface { referee, layout, long_press_ms: environment.long_press_ms, taps_take_runs, taps_are_slow, waste_is_open }
}
