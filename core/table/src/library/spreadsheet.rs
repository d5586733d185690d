//! The history as CSV. No cell needs quoting, and none can be read as a formula.

use jiff::SignedDuration;
use jiff::civil::date;

use super::filter::GameKind;
use super::record::Record;

pub const HEADER: &str = "ended,rules,deal,kind,result,moves,undos,cards_home,score,seconds,help\r\n";

pub fn row(record: &Record) -> String {
    let Record { rules, figures, cards_home, .. } = record;
    let local_ms = record.ended_ms.saturating_add(1000 * i64::from(record.utc_offset_seconds)).max(0);
    let ended = date(1970, 1, 1).at(0, 0, 0, 0).saturating_add(SignedDuration::from_millis(local_ms));
    // It is the only text that comes from a file.
    let deal: String = record.deal.chars().filter(|&sign| sign.is_ascii_alphanumeric() || sign == ' ').collect();
    let kind = match GameKind::of(record) {
        GameKind::Random => "random",
        GameKind::Daily => "daily",
        GameKind::Easy => "easy",
        GameKind::Medium => "medium",
        GameKind::Hard => "hard",
        GameKind::Winnable => "winnable",
        GameKind::Chosen => "chosen",
    };
    format!(
        "{},{rules},{},{kind},{},{},{},{cards_home},{},{},{}\r\n",
        ended.strftime("%Y-%m-%d %H:%M"),
        deal.trim(),
        if figures.won { "won" } else { "lost" },
        figures.moves,
        figures.undos,
        figures.score.map(|score| score.to_string()).unwrap_or_default(),
        record.played_ms / 1000,
        if record.helped { "yes" } else { "no" },
    )
}
