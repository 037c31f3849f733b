//! The suggestions of `analyze --fixes`, as JSON and as text.

use serde_json::{Value as Json, json};

use crate::cancel::Cancel;
use crate::maze::Marker;
use crate::solve::Analysis;
use crate::suggest::{Advice, Change, Request};
use crate::words::{ToMessage as _, msg};

/// Returns the changes in order: an empty array for a fair puzzle, and `null` if no fix is found.
pub fn json(analysis: &Analysis) -> Json {
    match advice(analysis) {
        None => json!([]),
        Some(Advice::Suggestion(suggestion)) => {
            suggestion.changes.into_iter().map(change_json).collect()
        }
        Some(Advice::NoneFound(_) | Advice::TooLarge) => Json::Null,
    }
}

pub fn lines(analysis: &Analysis) -> Vec<String> {
    match advice(analysis) {
        None => Vec::new(),
        Some(Advice::Suggestion(suggestion)) => {
            suggestion.changes.iter().map(|change| format!("Fix: {}", change.message())).collect()
        }
        Some(Advice::NoneFound(_)) => vec![msg!("advice-none").to_string()],
        Some(Advice::TooLarge) => vec![msg!("advice-too-large").to_string()],
    }
}

/// Searches for changes that make the puzzle fair. Returns `None` if it is fair already.
fn advice(analysis: &Analysis) -> Option<Advice> {
    let search = || Cancel::never(|cancel| Request::for_fairness(&analysis.puzzle).advice(cancel));
    (!analysis.flaws().is_empty()).then(search)
}

fn change_json(change: Change) -> Json {
    match change {
        Change::Budget(budget) => json!({ "budget": budget.get() }),
        Change::Value(jewel, value) => json!({ "jewel": jewel.letter(), "value": value.get() }),
        Change::Move(marker, to) => json!({ "move": marker.symbol(), "to": [to.x, to.y] }),
        Change::AddEnd(marker, to) => json!({ "add": marker.symbol(), "to": [to.x, to.y] }),
        Change::AddJewel(jewel, to, value) => {
            json!({ "add": jewel.letter(), "to": [to.x, to.y], "value": value.get() })
        }
        Change::Remove(jewel) => json!({ "remove": Marker::Jewel(jewel).symbol() }),
    }
}
