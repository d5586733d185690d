//! The table of each game, with the longest columns and waste that it could have. `tests/table/layout.rs` plays real ones.

use forty_thieves_rules::RuleSet;

use super::sizes::TOUCH_TARGET;
use super::*;

fn tables() -> impl Iterator<Item = (Options, Layout)> {
    let windows = [(320.0, 568.0), (360.0, 800.0), (393.0, 852.0), (701.0, 841.0), (800.0, 360.0), (1024.0, 768.0)];
    let shapes = RuleSet::ALL
        .into_iter()
        .flat_map(|rules| [true, false].map(|two_rows| Options { rules, two_rows, ..Options::default() }));
    shapes.flat_map(move |options| {
        windows.map(|(width, height)| {
            let window = Environment { width, height, inset_top: 24.0, inset_bottom: 16.0, ..Environment::default() };
            (options, arrange(&window, options))
        })
    })
}

#[test]
fn from_eight_to_twelve_columns_lie_apart_and_hold_any_column() {
    for (options, layout) in tables() {
        let zones: Vec<Rectangle> = (0..options.rules.column_count()).map(|index| layout.column_zone(index)).collect();
        for (index, zone) in zones.iter().enumerate() {
            assert!((zone.overlap(layout.tableau) - zone.width * zone.height).abs() < 0.5, "{options:?}");
            assert!(zone.width >= layout.card.width && zones[..index].iter().all(|other| other.overlap(*zone) < 0.1));
        }
        for (loose, run) in (0..=3).flat_map(|loose| (1..=13).map(move |run| (loose, run))) {
            let (fan, last) = (layout.fan_of(loose + run, run), loose + run - 1);
            assert!(fan.offset(last) + layout.card.height <= zones[0].height, "{loose} and {run} in {layout:?}");
            assert!(!fan.folded.contains(&last) && (0..=loose).all(|depth| !fan.folded.contains(&depth)));
        }
    }
}

#[test]
fn two_rows_of_up_to_six_can_each_be_touched() {
    let phones: Vec<_> = tables().filter(|(options, layout)| options.two_rows && layout.window.width < 400.0).collect();
    assert_eq!(phones.len(), 3 * RuleSet::ALL.len());
    for (options, layout) in phones {
        assert!(layout.rows == 2 && layout.column_zone(0).width >= TOUCH_TARGET, "{options:?} in {:?}", layout.window);
    }
}

#[test]
fn a_waste_of_72_keeps_its_newest_cards_in_sight() {
    for (_, layout) in tables() {
        let spread = layout.spread.unwrap();
        let shown = spread.hidden(71)..71;
        assert!(shown.len() >= 11, "{:?}", layout.window);
        for depth in shown {
            assert_eq!(spread.depth_at(spread.centre(depth, 71), 71), Some(depth));
        }
    }
}
