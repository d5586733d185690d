use forty_thieves_table::{Environment, Event, Outline, Picture, Point2, Rectangle, Segment, Sprite};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::harness::games::win;
use crate::harness::{Phone, art, centre};

/// Around a card, in its picture.
const MARGIN: f32 = 3.0;
pub const WINDOWS: [(f32, f32); 12] = [
    (320.0, 568.0),
    (360.0, 800.0),
    (393.0, 852.0),
    (412.0, 915.0),
    (568.0, 320.0),
    (800.0, 360.0),
    (915.0, 412.0),
    (576.0, 576.0),
    (701.0, 841.0),
    (1024.0, 768.0),
    (800.0, 1280.0),
    (1280.0, 800.0),
];

/// The deal, a middle game, the longest column, and the longest waste.
fn positions() -> Vec<Phone> {
    let played = |actions: &str| Phone::resumed("points", "8", actions);
    vec![played(""), played(&win()[..120].join(" ")), Phone::with_longest_column(), played(&"d ".repeat(64))]
}

/// Each position: in every window, with bars and a cut-out, at both ends of the font scale, and with each option; and
/// then in seeded windows of any size and font scale between.
#[test]
fn every_arrangement_is_sound() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(12);
    for mut phone in positions() {
        let mut is_spread = true;
        for setting in [
            "Show the clock",
            "Mirror",
            "Stock at the bottom",
            "Large print",
            "Ten across",
            "Stock at the bottom",
            "Square the waste",
            "Two rows",
        ] {
            phone.set(setting);
            is_spread &= setting != "Square the waste";
            let listed = WINDOWS.into_iter().flat_map(|size| [(size, 1.0), (size, 2.0)]);
            let seeded = [(); 6].map(|()| {
                let (short, long) = (random.random_range(320.0..900.0), random.random_range(568.0..1400.0));
                (if random.random() { (short, long) } else { (long, short) }, random.random_range(0.85..2.0))
            });
            for ((width, height), font_scale) in listed.chain(seeded) {
                let cut_out = if width > 640.0 && width > height { 40.0 } else { 0.0 };
                let (inset_left, inset_right) = if random.random() { (cut_out, 0.0) } else { (0.0, cut_out) };
                phone.configure(|window| {
                    let bars = Environment { inset_top: 24.0, inset_bottom: 16.0, ..*window };
                    *window = Environment { width, height, font_scale, inset_left, inset_right, ..bars };
                });
                everything_fits_clear_of_the_insets(&phone);
                nothing_meets_anything_else(&phone);
                all_but_narrow_columns_are_large_enough_and_restart_is_far_from_undo(&phone);
                every_covered_card_shows_its_rank_at_no_less_than_the_least_size(&phone);
                a_tap_on_each_playable_card_picks_it_up(&mut phone);
                the_waste_reads_from_its_playable_card(&phone, is_spread);
            }
        }
    }
}

pub fn overlap(one: Rectangle, other: Rectangle) -> f32 {
    let across = (one.x + one.width).min(other.x + other.width) - one.x.max(other.x);
    let down = (one.y + one.height).min(other.y + other.height) - one.y.max(other.y);
    across.min(down)
}

pub fn card_rect(phone: &Phone, sprite: Sprite) -> Rectangle {
    let picture = phone.app.picture(sprite.picture);
    let (width, height) = (picture.width - 2.0 * MARGIN, picture.height - 2.0 * MARGIN);
    Rectangle { x: sprite.x - width / 2.0, y: sprite.y - height / 2.0, width, height }
}

fn parts(phone: &Phone) -> Vec<(&str, Rectangle)> {
    let piles = phone.screen.piles.iter().map(|pile| (pile.id.as_str(), pile.frame));
    let controls = phone.screen.controls.iter().map(|control| (control.button.label.as_str(), control.frame));
    let labels = phone.screen.labels.iter().map(|label| (label.spoken.as_str(), label.frame));
    let spread = phone.sprites_of(art::SPREAD);
    let ends = spread.first().into_iter().chain(spread.iter().rev().take(usize::from(spread.len() > 8)));
    piles.chain(controls).chain(labels).chain(ends.map(|&card| ("the spread", card_rect(phone, card)))).collect()
}

fn everything_fits_clear_of_the_insets(phone: &Phone) {
    let window = phone.environment;
    phone.assert_sound();
    for (name, frame) in parts(phone) {
        let is_clear = frame.x >= window.inset_left
            && frame.y >= window.inset_top
            && frame.x + frame.width <= window.width - window.inset_right
            && frame.y + frame.height <= window.height - window.inset_bottom;
        assert!(is_clear, "{name} at {frame:?} in {window:?}");
    }
}

fn nothing_meets_anything_else(phone: &Phone) {
    let parts = parts(phone);
    for (index, (name, one)) in parts.iter().enumerate() {
        for (other_name, other) in &parts[..index] {
            assert!(overlap(*one, *other) < 0.01, "{name} meets {other_name} in {:?}", phone.environment);
        }
    }
}

fn all_but_narrow_columns_are_large_enough_and_restart_is_far_from_undo(phone: &Phone) {
    let controls = &phone.screen.controls;
    let has_two_rows = phone.spot("5").x < phone.spot("4").x;
    let is_wanted = |id: &str| !id.starts_with('f') && (has_two_rows || id.parse::<u8>().is_err());
    let piles = phone.screen.piles.iter().filter(|pile| is_wanted(&pile.id)).map(|pile| pile.frame);
    for frame in controls.iter().map(|control| control.frame).chain(piles) {
        assert!(frame.width.min(frame.height) >= 47.99, "{frame:?} in {:?}", phone.environment);
    }
    // A pair's hollow is 1 dp inside its touch zone.
    let pair = phone.app.picture(1000 * art::PAIR);
    assert!(pair.width.min(pair.height) >= 45.99, "{} by {} in {:?}", pair.width, pair.height, phone.environment);
    let place = |label| centre(controls.iter().find(|control| control.button.label.starts_with(label)).unwrap().frame);
    for leaving in ["Restart Deal", "New Deal"] {
        assert!((place("Undo").x - place(leaving).x).hypot(place("Undo").y - place(leaving).y) > 200.0);
    }
}

/// How far below the top of a card its rank begins and ends. The rank is the first thing stroked on it.
fn rank_span(face: &Picture) -> (f32, f32) {
    span(face.outlines.iter().find(|outline| outline.stroke > 0.0).unwrap())
}

fn span(rank: &Outline) -> (f32, f32) {
    let heights = rank.segments.iter().filter_map(|segment| match segment {
        Segment::Move { to } | Segment::Line { to } | Segment::Curve { to, .. } => Some(to.y - MARGIN),
        Segment::Close => None,
    });
    let (top, bottom) = heights.fold((f32::MAX, f32::MIN), |(top, bottom), y| (top.min(y), bottom.max(y)));
    (top - rank.stroke / 2.0, bottom + rank.stroke / 2.0)
}

fn rank_height(phone: &Phone, sprite: Sprite) -> f32 {
    let (top, bottom) = rank_span(&phone.app.picture(sprite.picture));
    bottom - top
}

fn every_covered_card_shows_its_rank_at_no_less_than_the_least_size(phone: &Phone) {
    let window = phone.environment;
    let least =
        if window.width.min(window.height) >= 360.0 && window.width.max(window.height) >= 800.0 { 17.0 } else { 11.0 };
    for pair in phone.faces_in("0").windows(2) {
        let (top, bottom) = rank_span(&phone.app.picture(pair[0].1.picture));
        assert!(bottom <= pair[1].1.y - pair[0].1.y && bottom - top >= least, "{} dp in {window:?}", bottom - top);
    }
    assert!(phone.sprites_of(art::SPREAD).last().is_none_or(|&card| rank_height(phone, card) >= 9.0), "{window:?}");
}

fn a_tap_on_each_playable_card_picks_it_up(phone: &mut Phone) {
    for pile in ["w", "0", "4", "9", "f0", "f1"] {
        let Some((_, card)) = phone.faces_in(pile).pop() else { continue };
        phone.tap_at(Point2 { x: card.x, y: card.y }, false);
        assert_eq!(phone.held(), Some(pile), "{:?}", phone.environment);
        phone.send(Event::Back);
    }
}

fn the_waste_reads_from_its_playable_card(phone: &Phone, is_spread: bool) {
    let (window, covered) = (phone.environment, phone.cards("w").len().saturating_sub(1));
    let newest_first: Vec<Sprite> = phone.sprites_of(art::SPREAD).into_iter().rev().collect();
    let heaped: usize = phone.sprites_of(art::HEAP).iter().map(|heap| (heap.picture % 1000) as usize).sum();
    assert_eq!(newest_first.len() + heaped, if is_spread { covered } else { 0 }, "{window:?}");
    let least = if phone.disk.text("settings.json").contains(r#""large_print":true"#) { 8 } else { 11 };
    assert!(heaped == 0 || newest_first.len() >= least, "{window:?}");
    let onward = (window.width / 2.0 - phone.spot("w").x).signum();
    let away = (window.height / 2.0 - phone.spot("w").y).signum();
    assert!(newest_first.iter().map(|card| (away * card.y, onward * card.x)).is_sorted(), "{window:?}");
}

/// With the bars of a gesture phone, of a phone with buttons, and of an iPhone.
#[test]
fn two_rows_have_large_cards_and_ranks_whatever_the_bars_and_the_size_of_text() {
    let mut phone = Phone::with_longest_column();
    for (width, height, least_width) in [(393.0, 852.0, 70.0), (360.0, 800.0, 64.0), (320.0, 568.0, 50.0)] {
        for (bars, font_scale) in [(0.0, 1.0), (40.0, 2.0), (72.0, 1.0), (72.0, 2.0), (93.0, 1.0), (93.0, 2.0)] {
            let inset_top = if height < 600.0 { f32::min(bars, 40.0) } else { bars };
            phone.configure(|window| *window = Environment { width, height, font_scale, inset_top, ..*window });
            let card = card_rect(&phone, phone.faces_in("0").pop().unwrap().1);
            assert!(card.width >= least_width, "{card:?} in {:?}", phone.environment);
            every_covered_card_shows_its_rank_at_no_less_than_the_least_size(&phone);
        }
    }
}

#[test]
fn a_buried_card_has_the_paper_and_the_print_of_any_other() {
    let phone = Phone::dealt("8", "classic");
    let [buried, playable] = [art::BURIED, art::FACE].map(|kind| phone.app.picture(1000 * kind + 4).outlines);
    let paper = buried.iter().position(|outline| outline.stroke > 0.0).unwrap() - 1;
    assert!(buried[paper].colour == playable[paper].colour && buried[paper].segments != playable[paper].segments);
    assert_eq!(buried[paper + 1..], playable[paper + 1..buried.len()]);
}

#[test]
fn large_print_enlarges_ranks_and_suits_and_a_squared_waste_gives_up_its_room() {
    let measures = |phone: &Phone| {
        let face = phone.app.picture(4);
        let suit = face.outlines.iter().position(|outline| outline.stroke > 0.0).unwrap() + 1;
        let height = |(top, bottom): (f32, f32)| bottom - top;
        [height(rank_span(&face)), height(span(&face.outlines[suit])), phone.pile("0").frame.y]
    };
    for (layout, (width, height)) in
        ["Two rows", "Ten across"].into_iter().flat_map(|layout| WINDOWS.map(|size| (layout, size)))
    {
        let [plain, large, squared] = ["Normal", "Large print", "Square the waste"].map(|setting| {
            let mut phone = Phone::dealt("8", "classic");
            phone.set(layout);
            phone.set(setting);
            phone.resize(width, height);
            measures(&phone)
        });
        assert!(large[0] > plain[0] && large[1] > plain[1], "{large:?} and {plain:?} at {width}");
        assert!(squared[0] >= plain[0] && squared[2] < plain[2] - 15.0, "{squared:?} and {plain:?} at {width}");
    }
}

#[test]
fn larger_text_is_never_smaller() {
    let mut phone = Phone::dealt("765", "points");
    for (width, height) in WINDOWS {
        let sizes = [1.0, 1.3, 1.6, 2.0].map(|font_scale| {
            phone.configure(|window| *window = Environment { width, height, font_scale, ..*window });
            let labels = phone.screen.labels.iter().flat_map(|label| [label.text_size, label.caption_size]);
            let title_width = phone.screen.labels[0].frame.width;
            labels
                .chain(phone.screen.controls.iter().map(|control| control.caption_size))
                .chain([title_width])
                .collect::<Vec<_>>()
        });
        for pair in sizes.windows(2) {
            assert!(
                pair[0].iter().zip(&pair[1]).all(|(small, large)| small - 0.01 <= *large),
                "{width} by {height}: {pair:?}"
            );
        }
    }
}

#[test]
fn the_title_is_centred() {
    let mut phone = Phone::dealt("765", "classic");
    phone.resize(393.0, 852.0);
    let title = &phone.screen.labels[0];
    assert!((centre(title.frame).x - 196.5).abs() < 0.01);
    assert_eq!(
        (title.text.as_deref(), title.caption.as_deref()),
        (Some("Classic · Medium"), Some("Deal 765 · Par 203"))
    );
}

#[test]
fn the_newest_thirty_cards_of_the_waste_show_and_no_pile_moves_as_it_grows() {
    for layout in ["Two rows", "Ten across"] {
        let mut phone = Phone::dealt("8", "classic");
        phone.set(layout);
        // An iPhone's island and home bar.
        phone.configure(|old| {
            *old = Environment { width: 393.0, height: 852.0, inset_top: 59.0, inset_bottom: 34.0, ..*old }
        });
        let frames = |phone: &Phone| phone.screen.piles.iter().map(|pile| pile.frame).collect::<Vec<_>>();
        let (before, waste) = (frames(&phone), phone.pile("w").frame);
        assert!(phone.pile("0").frame.y - waste.y - waste.height < 852.0 / 6.0, "an empty tray");
        for drawn in 1..=64 {
            phone.tap("s");
            assert!(phone.sprites_of(art::SPREAD).len() >= (drawn - 1).min(29) && frames(&phone) == before);
            phone.assert_sound();
        }
    }
}

#[test]
fn the_stock_the_waste_and_undo_move_to_either_bottom_corner() {
    let mut phone = Phone::dealt("8", "classic");
    let places = |phone: &Phone| {
        let undo = phone.screen.controls.iter().find(|control| control.button.label == "Undo").unwrap();
        [phone.spot("s"), phone.spot("w"), centre(undo.frame)]
    };
    assert!(phone.spot("s").y < phone.spot("0").y && phone.spot("s").x < phone.spot("f0").x);
    phone.set("Stock at the bottom");
    assert!(places(&phone).iter().all(|place| place.y > 700.0 && place.x < 190.0));
    phone.set("Mirror");
    assert!(places(&phone).iter().all(|place| place.y > 700.0 && place.x > 170.0));
}

#[test]
fn the_stock_shows_its_count_and_looks_different_when_spent() {
    let mut phone = Phone::dealt("8", "classic");
    phone.play("d d d");
    assert_eq!(phone.sprites_of(art::STOCK_COUNT)[0].picture % 1000, 61);
    assert_eq!(phone.sprites_of(art::BACK).len(), 1);
    phone.play(&"d ".repeat(61));
    let counts = [art::BACK, art::STOCK_COUNT, art::REFRESH, art::SPENT_STOCK].map(|kind| phone.sprites_of(kind).len());
    assert_eq!(counts, [0, 0, 0, 1]);
    phone.tap("s");
    phone.assert_says("no other pass");
}

#[test]
fn the_winning_dance_stays_in_the_window() {
    let mut phone = Phone::dealt("8", "classic");
    phone.play(&win().join(" "));
    phone.pass(3000.0);
    for (width, height) in WINDOWS {
        phone.resize(width, height);
        let frame = phone.frame();
        let dancers: Vec<_> = frame.sprites.iter().filter(|sprite| sprite.picture / 1000 == art::FACE).collect();
        assert!(frame.moving && dancers.len() == 104);
        for card in dancers {
            let reach = card.scale_y * (phone.app.picture(card.picture).height - 2.0 * MARGIN) / 2.0;
            assert!(card.x.min(width - card.x).min(card.y) >= reach, "{card:?} in {width} by {height}");
        }
    }
}

#[test]
fn a_window_of_no_size_does_no_harm() {
    let mut phone = Phone::with_longest_column();
    for (width, height) in [(0.0, 0.0), (1.0, 900.0), (900.0, 1.0), (120.0, 90.0), (20_000.0, 20_000.0)] {
        phone.resize(width, height);
        for sprite in phone.still() {
            assert!(sprite.x.is_finite() && sprite.y.is_finite());
            assert!((0.0..2000.0).contains(&phone.app.picture(sprite.picture).width));
        }
    }
}
