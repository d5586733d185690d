//! The format of `data/coach.bin`: a byte for the format, and then a section for each game that has been trained.
//!
//! A section is the game's name and its model, each after its length in four bytes. Numbers are little-endian.

use std::sync::OnceLock;

use forty_thieves_rules::RuleSet;

use super::model::{Correction, Model};
use super::network::Network;
use super::row::Row;

/// It changes with the features too, since they give the weights their meaning.
pub const FORMAT: u8 = 2;

const SHIPPED: &[u8] = include_bytes!("../../data/coach.bin");
const _: () = assert!(SHIPPED[0] == FORMAT, "data/coach.bin has another format");

impl Model {
    /// The one that ships for a game. Until a new game is trained, it has Classic's.
    pub fn of(rules: RuleSet) -> &'static Self {
        static MODELS: [OnceLock<Model>; RuleSet::ALL.len()] = [const { OnceLock::new() }; RuleSet::ALL.len()];
        MODELS[trained_as(rules) as usize].get_or_init(|| {
            let model =
                ModelFile::read(SHIPPED).and_then(|file| file.model(rules).or_else(|| file.model(RuleSet::Classic)));
            model.expect("data/coach.bin fits the network")
        })
    }
}

/// The sections of a file, whose models are read only when they are asked for.
#[derive(Default)]
pub struct ModelFile<'file> {
    sections: Vec<(&'file [u8], &'file [u8])>,
}

impl<'file> ModelFile<'file> {
    /// There is none if the file has another format, or ends within a section.
    pub fn read(file: &'file [u8]) -> Option<Self> {
        let [FORMAT, rest @ ..] = file else { return None };
        let (mut rest, mut sections) = (rest, Vec::new());
        while !rest.is_empty() {
            sections.push((read_field(&mut rest)?, read_field(&mut rest)?));
        }
        Some(Self { sections })
    }

    /// There is none if the game has no section, or one that does not fit the network.
    pub fn model(&self, rules: RuleSet) -> Option<Model> {
        read_model(self.section(rules)?)
    }

    /// The file with this model for `rules`. Sections are in the order of the games, whichever was trained first.
    #[cfg(any(feature = "tools", test))]
    #[allow(clippy::cast_possible_truncation)]
    pub fn write_with(&self, rules: RuleSet, model: &Model) -> Vec<u8> {
        let (new, mut file) = (write_model(model), vec![FORMAT]);
        for game in RuleSet::ALL.into_iter().filter(|&game| trained_as(game) == game) {
            let section = if game == trained_as(rules) { Some(&new[..]) } else { self.section(game) };
            for field in section.into_iter().flat_map(|section| [game.name().as_bytes(), section]) {
                file.extend((field.len() as u32).to_le_bytes());
                file.extend(field);
            }
        }
        file
    }

    fn section(&self, rules: RuleSet) -> Option<&'file [u8]> {
        let name = trained_as(rules).name().as_bytes();
        self.sections.iter().find(|section| section.0 == name).map(|section| section.1)
    }
}

/// The game whose model serves these rules. Classic and Points are learnt together.
pub fn trained_as(rules: RuleSet) -> RuleSet {
    if rules.is_forty_thieves() { RuleSet::Classic } else { rules }
}

/// The rule sets that share a model with these.
#[cfg(feature = "tools")]
pub fn trained_with(rules: RuleSet) -> impl Iterator<Item = RuleSet> + Clone {
    RuleSet::ALL.into_iter().filter(move |&other| trained_as(other) == trained_as(rules))
}

fn read_field<'file>(bytes: &mut &'file [u8]) -> Option<&'file [u8]> {
    let length = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
    bytes.split_off(..length as usize)
}

fn read_model(mut bytes: &[u8]) -> Option<Model> {
    let mut model = Model::uncalibrated(Network::zero());
    for correction in model.calibration.0.as_flattened_mut() {
        *correction = Correction { slope: read_number(&mut bytes)?, offset: read_number(&mut bytes)? };
    }
    let Network { suit_inputs, suit_units, table_inputs, outputs } = &mut model.network;
    read_rows(&mut bytes, suit_inputs)?;
    for rows in [suit_units, table_inputs, outputs] {
        read_rows(&mut bytes, rows)?;
    }
    bytes.is_empty().then_some(model)
}

fn read_number(bytes: &mut &[u8]) -> Option<f32> {
    Some(f32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?))
}

/// A row is a scale and, unless that is zero, a signed byte for each weight to multiply it by.
fn read_rows<const N: usize>(bytes: &mut &[u8], rows: &mut [Row<N>]) -> Option<()> {
    for row in rows {
        let scale = read_number(bytes)?;
        if scale != 0.0 {
            let multiples = bytes.split_off(..N)?;
            row.0 = std::array::from_fn(|lane| scale * f32::from(multiples[lane].cast_signed()));
        }
    }
    Some(())
}

#[cfg(any(feature = "tools", test))]
fn write_model(model: &Model) -> Vec<u8> {
    let corrections = model.calibration.0.as_flattened().iter().flat_map(|line| [line.slope, line.offset]);
    let mut bytes: Vec<u8> = corrections.flat_map(f32::to_le_bytes).collect();
    let Network { suit_inputs, suit_units, table_inputs, outputs } = &model.network;
    write_rows(&mut bytes, suit_inputs);
    for rows in [suit_units, table_inputs, outputs] {
        write_rows(&mut bytes, rows);
    }
    bytes
}

#[cfg(any(feature = "tools", test))]
#[allow(clippy::cast_possible_truncation)]
fn write_rows<const N: usize>(bytes: &mut Vec<u8>, rows: &[Row<N>]) {
    /// A scale keeps 16 bits of precision, so that reading a row and writing it again changes nothing.
    const SCALE_BITS: u32 = !0xff;
    for row in rows {
        let largest = row.0.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
        let scale = f32::from_bits((largest / 127.0).to_bits() & SCALE_BITS);
        bytes.extend(scale.to_le_bytes());
        if scale != 0.0 {
            bytes.extend(row.0.map(|weight| (libm::roundf(weight / scale) as i8).cast_unsigned()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_file_has_a_small_model_for_every_game_and_is_written_as_it_was_read() {
        let file = ModelFile::read(SHIPPED).unwrap();
        for rules in RuleSet::ALL {
            assert!(file.section(rules).unwrap().len() < 200_000, "{rules}");
            assert!(file.write_with(rules, &file.model(rules).unwrap()) == SHIPPED, "{rules}");
        }
    }

    #[test]
    fn a_file_of_another_format_or_length_is_refused() {
        let (shorter, longer) = (&SHIPPED[..SHIPPED.len() - 1], [SHIPPED, &[0]].concat());
        for file in [&[&[FORMAT + 1], &SHIPPED[1..]].concat(), shorter, &longer, &[]] {
            assert!(ModelFile::read(file).is_none());
        }
    }
}
