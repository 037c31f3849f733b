//! Noticing, before any search, that no suggestion of some kind can exist.

use super::Kind;
use super::goal::Goal;
use crate::maze::{Check, JewelSet, Marker};
use crate::solve::{Flaw, GridDistances, jewels_in_brief};
use crate::words::{Message, msg};

/// Returns the reason why changes of this kind certainly cannot meet the goal, if there is one.
pub fn obstacle(goal: &Goal, kind: Kind, distances: &GridDistances) -> Option<Message> {
    let grid = goal.original.grid();
    let jewels = grid.jewels();
    let wanted_jewels = goal.jewels();
    let intent = goal.intent();
    if wanted_jewels == jewels.len() {
        let counts =
            Flaw::of_counts(jewels, jewels.minus(intent.leave()), jewels.minus(intent.take()));
        match counts.into_iter().find(|&flaw| goal.minds(flaw)) {
            Some(Flaw::TakesTooFew { least, .. }) => {
                return Some(msg!("obstacle-too-many-left", jewels = least));
            }
            Some(Flaw::LeavesTooFew { least, .. }) => {
                return Some(msg!("obstacle-too-many-taken", jewels = least));
            }
            _ => {}
        }
    } else if intent.marked().len() > wanted_jewels {
        return Some(msg!("obstacle-all-marked"));
    }
    match kind {
        Kind::Moves => None,
        _ if goal.original.missing().is_some() => Some(msg!("obstacle-missing-end", kind)),
        _ if wanted_jewels > jewels.len() => Some(msg!("obstacle-add-jewel", kind)),
        _ if wanted_jewels < jewels.len() => Some(msg!("obstacle-remove-jewel", kind)),
        _ => obstacle_in_places(goal, kind, distances),
    }
}

fn obstacle_in_places(goal: &Goal, kind: Kind, distances: &GridDistances) -> Option<Message> {
    let legs = &distances.legs;
    if kind == Kind::Numbers && legs.between(Marker::Start, Marker::Exit).is_none() {
        return Some(msg!("obstacle-walled-off"));
    }
    let flaws = || distances.place_flaws.iter().copied().filter(|&flaw| goal.minds(flaw));
    let on_the_way: JewelSet = flaws()
        .filter_map(|flaw| if let Flaw::OnTheWay(jewel) = flaw { Some(jewel) } else { None })
        .collect();
    if kind == Kind::Numbers && !on_the_way.is_empty() {
        return Some(msg!("obstacle-on-the-way", jewels = jewels_in_brief(on_the_way)));
    }
    flaws().find_map(|flaw| match flaw {
        // A wall can part two markers only if there is a cell between them.
        Flaw::TooClose(first, second)
            if kind == Kind::Numbers || legs.between(first, second) == Some(1) =>
        {
            Some(msg!(
                "obstacle-too-close",
                kind,
                first = first.short_name(),
                second = second.short_name()
            ))
        }
        Flaw::EmptyQuarter(quarter) => Some(msg!("obstacle-empty-quarter", kind, quarter)),
        _ => None,
    })
}

/// Whether the start and the exit have a flaw that no move of jewels can fix: they are walled off
/// or too close, or there are too few cells off the shortest way between them.
pub fn ends_must_move(goal: &Goal, distances: &GridDistances) -> bool {
    let Ok([start, _]) = goal.original.ends() else { return false };
    let Some(direct) = distances.legs.between(Marker::Start, Marker::Exit) else { return true };
    let grid = goal.original.grid();
    let ends_are_close = Flaw::TooClose(Marker::Start, Marker::Exit);
    if distances.place_flaws.contains(&ends_are_close) && goal.minds(ends_are_close) {
        return true;
    }
    let through = |pos| {
        Some(distances.distance(Marker::Start, pos)? + distances.distance(Marker::Exit, pos)?)
    };
    let off_the_way = grid.region(start).into_iter().filter(|&pos| through(pos) > Some(direct));
    !goal.intent().accepts(Check::OnTheWay) && off_the_way.count() < goal.jewels()
}
