//! The format of the files under `data/`: numbered deals and their winning lines, read in place.

use forty_thieves_rules::{Action, Deal, DealNumber, Game, RuleSet, Source, Target};

/// A file's first byte. The number of deals follows, as a little-endian `u16`.
const FORMAT: u8 = 1;
/// A deal's number and where its line begins among the lines, each a little-endian `u32`.
const RECORD: usize = 8;

#[derive(Clone, Copy)]
pub struct DealList<'file> {
    /// In rising order of deal number.
    records: &'file [[u8; RECORD]],
    lines: &'file [u8],
}

impl<'file> DealList<'file> {
    /// There is none if the file has another format or ends among its records.
    pub const fn read(file: &'file [u8]) -> Option<Self> {
        let [FORMAT, low, high, body @ ..] = file else { return None };
        match body.split_at_checked(u16::from_le_bytes([*low, *high]) as usize * RECORD) {
            Some((records, lines)) => Some(Self { records: records.as_chunks().0, lines }),
            None => None,
        }
    }

    pub fn len(self) -> usize {
        self.records.len()
    }

    pub fn deal(self, index: usize) -> DealNumber {
        read_record(self.records[index]).0
    }

    pub fn deals(self) -> impl ExactSizeIterator<Item = DealNumber> + Clone {
        self.records.iter().map(|&record| read_record(record).0)
    }

    pub fn contains(self, deal: DealNumber) -> bool {
        self.index_of(deal).is_some()
    }

    fn index_of(self, deal: DealNumber) -> Option<usize> {
        self.records.binary_search_by_key(&deal, |&record| read_record(record).0).ok()
    }

    pub fn line(self, deal: DealNumber) -> Option<Vec<Action>> {
        let index = self.index_of(deal)?;
        let bytes = self.lines.get(read_record(self.records[index]).1..)?;
        let mut nibbles = bytes.iter().flat_map(|byte| [byte >> 4, byte & 0xf]);
        let mut game = Game::new(RuleSet::Classic, Deal::numbered(deal));
        while !game.position().is_won() {
            let mut choice = 0;
            loop {
                let nibble = nibbles.next()?;
                choice += usize::from(nibble);
                if nibble < MORE {
                    break;
                }
            }
            let action = choices(&game).nth(choice)?;
            game.play(action).ok()?;
        }
        Some(game.actions().to_vec())
    }
}

/// A choice is the sum of its nibbles, and this one says that another follows.
const MORE: u8 = 0xf;

fn read_record([a, b, c, d, offset @ ..]: [u8; RECORD]) -> (DealNumber, usize) {
    let deal = DealNumber::new(u32::from_le_bytes([a, b, c, d]).into()).unwrap_or(DealNumber::MIN);
    (deal, u32::from_le_bytes(offset) as usize)
}

/// The legal actions in the order that the format numbers them.
fn choices(game: &Game) -> impl Iterator<Item = Action> {
    let sources = [Source::Waste].into_iter().chain(game.position().columns().map(Source::Column));
    let targets = [Target::AnyFoundation].into_iter().chain(game.position().columns().map(Target::Column));
    let moves = targets.flat_map(move |to| sources.clone().map(move |from| Action::Move(from, to)));
    [Action::Draw].into_iter().chain(moves).filter(|&action| game.check(action).is_ok())
}

/// A file of these deals, in rising order, and their lines. There is none if a number is too large or a line illegal.
#[cfg(any(feature = "tools", test))]
pub fn write(entries: &[(DealNumber, Vec<Action>)]) -> Option<Vec<u8>> {
    let mut file = vec![FORMAT];
    file.extend(u16::try_from(entries.len()).ok()?.to_le_bytes());
    let mut lines = Vec::new();
    for (deal, line) in entries {
        file.extend(u32::try_from(deal.get()).ok()?.to_le_bytes());
        file.extend(u32::try_from(lines.len()).ok()?.to_le_bytes());
        let mut game = Game::new(RuleSet::Classic, Deal::numbered(*deal));
        let mut nibbles = Vec::new();
        for &action in line {
            let choice = u8::try_from(choices(&game).position(|choice| choice == action)?).ok()?;
            nibbles.extend((0..choice / MORE).map(|_| MORE).chain([choice % MORE]));
            game.play(action).ok()?;
        }
        lines.extend(nibbles.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
    }
    file.extend(lines);
    Some(file)
}

#[cfg(test)]
mod tests;
