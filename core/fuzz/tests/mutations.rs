//! A quick, seeded stand-in for the fuzzer.

use forty_thieves_fuzz::PARSERS;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const SPLICES: [&str; 12] =
    ["-1", "0", "4294967295", "9223372036854775807", "1e999", "null", "\"", "\u{202e}é", "[[[[", ":13", " b", " r "];

fn mutate(bytes: &mut Vec<u8>, random: &mut Xoshiro256PlusPlus) {
    let start = random.random_range(0..=bytes.len());
    let end = (start + random.random_range(0..4)).min(bytes.len());
    let filling = match random.random_range(0..3) {
        0 => vec![random.random()],
        1 => SPLICES.choose(random).unwrap().as_bytes().to_vec(),
        _ => Vec::new(),
    };
    bytes.splice(start..end, filling);
}

#[test]
fn every_parser_accepts_its_samples_and_survives_their_mutants() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(40);
    for parser in &PARSERS {
        let samples = (parser.samples)();
        assert!(samples.iter().all(|sample| (parser.read)(sample)), "{}", parser.name);
        let refused = (0..400).filter(|_| {
            let mut bytes = samples.choose(&mut random).unwrap().clone();
            (0..random.random_range(1..4)).for_each(|_| mutate(&mut bytes, &mut random));
            !(parser.read)(&bytes)
        });
        assert!(refused.count() > 20, "{}", parser.name);
    }
}
