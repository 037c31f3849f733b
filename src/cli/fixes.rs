//! The suggestions of `analyze --fixes`, as JSON and as text.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::cancel::Cancel;
use crate::solve::Analysis;
use crate::suggest::{Advice, Change, Kind, Request};
use crate::words::ToMessage as _;

/// Returns the changes in order: an empty array if there is nothing to fix, and `null` if no fix is
/// found.
pub fn json(analysis: &Analysis, kind: Kind) -> Json {
    match advice(analysis, kind) {
        None => json!([]),
        Some(Advice::Suggestion(suggestion)) => {
            suggestion.changes.into_iter().map(change_json).collect()
        }
        Some(Advice::None(_)) => Json::Null,
    }
}

pub fn lines(analysis: &Analysis, kind: Kind) -> Vec<String> {
    match advice(analysis, kind) {
        None => Vec::new(),
        Some(Advice::Suggestion(suggestion)) => {
            let fixes =
                suggestion.changes.iter().map(|change| format!("Fix: {}", change.message()));
            fixes.chain([suggestion.effect().sentence().to_string()]).collect()
        }
        Some(Advice::None(reason)) => vec![reason.to_string()],
    }
}

/// Searches for changes that pass the checks. Returns `None` if they pass already.
fn advice(analysis: &Analysis, kind: Kind) -> Option<Advice> {
    let request = Request::new(Arc::clone(&analysis.puzzle), kind, None);
    (!analysis.failed.to_fix.is_empty()).then(|| Cancel::never(|cancel| request.advice(cancel)))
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
        Change::Remove(jewel) => json!({ "remove": jewel.letter() }),
        Change::Wall(at) => json!({ "wall": [at.x, at.y] }),
        Change::Floor(at) => json!({ "floor": [at.x, at.y] }),
    }
}
