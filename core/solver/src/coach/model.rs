//! The trained network with its calibration, and the format of `data/coach.bin`.

use std::sync::LazyLock;

use forty_thieves_rules::RuleSet;

use super::network::{KNOTS, Network, Output, Outputs, knots, sigmoid};
use super::row::Row;

/// A file's first byte. It changes with the features too, since they give the weights their meaning.
const FORMAT: u8 = 1;

const FILE: &[u8] = include_bytes!("../../data/coach.bin");
const _: () = assert!(FILE[0] == FORMAT, "data/coach.bin has another format");

static SHIPPED: LazyLock<Model> = LazyLock::new(|| Model::read(FILE).expect("data/coach.bin fits the network"));

#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub network: Network,
    /// The network learns from narrower searches than the coach plays with, so its logits need correcting.
    pub calibration: Outputs<[Correction; KNOTS]>,
    /// The average value of a deal at first sight, with no score and with one.
    pub average_deals: [f32; 2],
}

/// A straight line from one logit to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Correction {
    pub slope: f32,
    pub offset: f32,
}

impl Model {
    /// The one that ships for a game.
    pub fn of(_rules: RuleSet) -> &'static Self {
        &SHIPPED
    }

    /// The average value of a deal at first sight.
    pub fn average_deal(&self, rules: RuleSet) -> f32 {
        self.average_deals[usize::from(rules.is_scored())]
    }

    pub fn uncalibrated(network: Network) -> Self {
        Self {
            network,
            calibration: Outputs([[Correction { slope: 1.0, offset: 0.0 }; KNOTS]; Output::ALL.len()]),
            average_deals: Default::default(),
        }
    }

    /// The share that an output's logit stands for, with so many cards in the stock.
    pub fn share(&self, output: Output, logit: f32, stock: u8) -> f32 {
        let [below, above] = knots(stock).map(|(knot, share)| {
            let Correction { slope, offset } = self.calibration[output][knot];
            share * (slope * logit + offset)
        });
        sigmoid(below + above)
    }

    /// There is none if the file has another format or length.
    pub fn read(file: &[u8]) -> Option<Self> {
        let [FORMAT, body @ ..] = file else { return None };
        let mut body = body;
        let mut model = Self::uncalibrated(Network::zero());
        for correction in model.calibration.0.as_flattened_mut() {
            *correction = Correction { slope: read_number(&mut body)?, offset: read_number(&mut body)? };
        }
        let Network { suit_inputs, suit_units, table_inputs, outputs } = &mut model.network;
        read_rows(&mut body, suit_inputs)?;
        for rows in [suit_units, table_inputs, outputs] {
            read_rows(&mut body, rows)?;
        }
        model.average_deals = [read_number(&mut body)?, read_number(&mut body)?];
        body.is_empty().then_some(model)
    }

    #[cfg(any(feature = "tools", test))]
    pub fn write(&self) -> Vec<u8> {
        let corrections = self.calibration.0.as_flattened().iter();
        let mut file = vec![FORMAT];
        file.extend(corrections.flat_map(|line| [line.slope, line.offset]).flat_map(f32::to_le_bytes));
        let Network { suit_inputs, suit_units, table_inputs, outputs } = &self.network;
        write_rows(&mut file, suit_inputs);
        for rows in [suit_units, table_inputs, outputs] {
            write_rows(&mut file, rows);
        }
        file.extend(self.average_deals.into_iter().flat_map(f32::to_le_bytes));
        file
    }

    /// With the precision that a file keeps.
    #[cfg(feature = "tools")]
    pub fn rounded(&self) -> Self {
        Self::read(&self.write()).expect("a file reads as it was written")
    }
}

fn read_number(bytes: &mut &[u8]) -> Option<f32> {
    Some(f32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?))
}

/// A row is a scale, and a signed byte for each weight to multiply it by.
fn read_rows<const N: usize>(bytes: &mut &[u8], rows: &mut [Row<N>]) -> Option<()> {
    for row in rows {
        let (scale, multiples) = (read_number(bytes)?, bytes.split_off(..N)?);
        row.0 = std::array::from_fn(|lane| scale * f32::from(multiples[lane].cast_signed()));
    }
    Some(())
}

#[cfg(any(feature = "tools", test))]
#[allow(clippy::cast_possible_truncation)]
fn write_rows<const N: usize>(file: &mut Vec<u8>, rows: &[Row<N>]) {
    /// A scale keeps 16 bits of precision, so that reading a row and writing it again changes nothing.
    const SCALE_BITS: u32 = !0xff;
    for row in rows {
        let largest = row.0.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
        let scale = f32::from_bits((largest / 127.0).to_bits() & SCALE_BITS);
        file.extend(scale.to_le_bytes());
        file.extend(row.0.map(|weight| (libm::roundf(weight / scale) as i8).cast_unsigned()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_file_is_small_and_is_written_as_it_was_read() {
        assert!(FILE.len() < 200_000);
        assert!(SHIPPED.write() == FILE);
    }

    #[test]
    fn a_file_of_another_format_or_length_is_refused() {
        for file in [&[&[FORMAT + 1], &FILE[1..]].concat(), &FILE[..FILE.len() - 1], &[FILE, &[0]].concat(), &[]] {
            assert!(Model::read(file).is_none());
        }
    }
}
