//! Reads back what `solve` and `coach` print.

use anyhow::{Context, Result, bail};
use serde_json::{Map, Value};

/// How the sentence above a line of actions begins.
const HEADINGS: [&str; 2] = ["Solved", "The coach "];
/// How an answer with no line begins.
const NO_LINE: [&str; 2] = ["Impossible:", "Unknown:"];

/// The actions in a text that has answers among its lines, or is one answer in JSON.
pub fn actions_in(text: &str) -> Result<String> {
    if let Ok(answer) = serde_json::from_str(text) {
        return actions_of(&answer);
    }
    Ok(text.lines().map(actions_in_line).collect::<Result<Vec<_>>>()?.join("\n"))
}

fn actions_in_line(line: &str) -> Result<String> {
    let begins = |start: &str| line.trim_start().starts_with(start);
    if let Ok(answer) = serde_json::from_str(line) {
        actions_of(&answer)
    } else if NO_LINE.into_iter().any(begins) {
        bail!("this answer has no actions to replay")
    } else if HEADINGS.into_iter().any(begins) {
        // Actions follow the colon if a shell has joined the lines. The rest of a sentence ends with a full stop.
        let rest = line.split_once(':').map_or("", |(_, rest)| rest.trim_end());
        Ok(if rest.ends_with('.') { "" } else { rest }.into())
    } else {
        Ok(line.into())
    }
}

fn actions_of(answer: &Map<String, Value>) -> Result<String> {
    answer.get("actions").and_then(Value::as_str).map(String::from).context("this answer has no actions to replay")
}
