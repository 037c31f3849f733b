//! The checks that a puzzle fails: the rules of fairness, and the answer that its designer wants.

use itertools::Itertools as _;

use super::choice::BestChoice;
use super::fairness::{Flaw, Quarter};
use super::places::LEAST_STEPS_APART;
use crate::maze::{Check, JewelSet, Marker, Missing, Puzzle};
use crate::solve::legs::Legs;
use crate::words::{Message, ToMessage, msg};

/// One check, with every flaw that fails it. There is at least one flaw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailedCheck {
    pub check: Check,
    pub flaws: Vec<Flaw>,
    /// Whether today's best route passes the check, and only the designer's answer fails it.
    is_only_of_answer: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FailedChecks {
    /// Whether the six rules hold, whatever the designer wants or accepts.
    pub is_fair: bool,
    pub to_fix: Vec<FailedCheck>,
    pub accepted: Vec<FailedCheck>,
}

impl FailedChecks {
    /// Checks a puzzle. `of_places` holds the flaws in its markers' positions.
    pub fn new(
        puzzle: &Puzzle,
        legs: &Legs,
        best: Option<&BestChoice>,
        of_places: &[Flaw],
    ) -> Self {
        let mut flaws = Flaw::all(puzzle, legs, best, of_places);
        let is_fair = flaws.is_empty();
        let failed_today: Vec<Check> = flaws.iter().map(|flaw| flaw.check()).collect();
        let intent = puzzle.intent();
        if let Some(best) = best {
            let taken = best.jewels.intersection(intent.leave());
            let left = intent.take().minus(best.jewels);
            if !taken.union(left).is_empty() {
                flaws.push(Flaw::WrongAnswer { taken, left });
                // The designer's answer may break a rule that today's best route keeps.
                let jewels = puzzle.grid().jewels();
                if !flaws.contains(&Flaw::TooFewJewels) {
                    flaws.extend(Flaw::of_counts(
                        jewels,
                        jewels.minus(intent.leave()),
                        jewels.minus(intent.take()),
                    ));
                }
            }
        }
        flaws.sort_by_key(|flaw| flaw.check());
        let failed = flaws.chunk_by(|first, next| first.check() == next.check());
        let failed = failed.map(|flaws| FailedCheck {
            check: flaws[0].check(),
            is_only_of_answer: !failed_today.contains(&flaws[0].check()),
            flaws: flaws.to_vec(),
        });
        let (accepted, to_fix) = failed.partition(|failed| intent.accepts(failed.check));
        Self { is_fair, to_fix, accepted }
    }
}

impl FailedCheck {
    pub fn markers(&self) -> Vec<Marker> {
        self.flaws.iter().flat_map(|flaw| flaw.markers()).unique().collect()
    }

    fn jewels(&self) -> JewelSet {
        self.markers().into_iter().filter_map(Marker::jewel).collect()
    }
}

/// Names a few jewels by their letters, and many by their number.
pub fn jewels_in_brief(jewels: JewelSet) -> Message {
    const MOST_NAMED: usize = 3;

    if jewels.len() > MOST_NAMED {
        msg!("n-jewels", jewels = jewels.len())
    } else {
        Message::list(jewels.iter())
    }
}

/// Says what a route does with some jewels, as in "takes B and leaves D". There must be some.
pub fn takes_and_leaves(taken: JewelSet, left: JewelSet) -> Message {
    let [taken_letters, left_letters] = [taken, left].map(|jewels| Message::list(jewels.iter()));
    if left.is_empty() {
        msg!("route-takes", taken = taken_letters)
    } else if taken.is_empty() {
        msg!("route-leaves", left = left_letters)
    } else {
        msg!("route-takes-and-leaves", taken = taken_letters, left = left_letters)
    }
}

impl ToMessage for FailedCheck {
    fn message(&self) -> Message {
        let count = self.flaws.len();
        let jewels = jewels_in_brief(self.jewels());
        match self.flaws[0] {
            // A line has room to say what the route does with only two jewels.
            Flaw::WrongAnswer { taken, left } if taken.union(left).len() > 2 => {
                msg!("flaw-answer-differs", jewels)
            }
            Flaw::WrongAnswer { taken, left } => {
                msg!("flaw-wrong-answer", deeds = takes_and_leaves(taken, left))
            }
            Flaw::Missing(Missing::Start) => msg!("flaw-no-start"),
            Flaw::Missing(Missing::Exit) => msg!("flaw-no-exit"),
            Flaw::TooFewJewels => msg!("flaw-too-few-jewels"),
            Flaw::WalledOff => msg!("flaw-walled-off"),
            Flaw::OverBudget => msg!("flaw-over-budget"),
            Flaw::OnTheWay(_) => msg!("flaw-on-the-way", jewels, count),
            Flaw::TooClose(..) if count > 1 => {
                msg!("flaw-pairs-too-close", count, steps = LEAST_STEPS_APART)
            }
            Flaw::TooClose(first, second) => {
                msg!("flaw-too-close", first = first.short_name(), second = second.short_name())
            }
            Flaw::EmptyQuarter(_) if count > 1 => msg!("flaw-empty-quarters", count),
            Flaw::EmptyQuarter(quarter) => msg!("flaw-empty-quarter", quarter),
            Flaw::Tied { choices, .. } => msg!("flaw-tied", choices),
            Flaw::Obvious { .. } => msg!("flaw-obvious"),
            Flaw::TakesTooFew { least, .. } if self.is_only_of_answer => {
                msg!("flaw-answer-takes-too-few", jewels = least)
            }
            Flaw::LeavesTooFew { least, .. } if self.is_only_of_answer => {
                msg!("flaw-answer-leaves-too-few", jewels = least)
            }
            Flaw::TakesTooFew { least, .. } => msg!("flaw-takes-too-few", jewels = least),
            Flaw::LeavesTooFew { least, .. } => msg!("flaw-leaves-too-few", jewels = least),
            Flaw::TelltaleSum { .. } => msg!("flaw-telltale-sum"),
            Flaw::Worthless(_) => msg!("flaw-worthless", jewels, count),
            Flaw::OutOfReach(_) => msg!("flaw-out-of-reach", jewels, count),
            Flaw::SpareSteps(steps) => msg!("flaw-spare-steps", steps),
        }
    }
}

impl ToMessage for Quarter {
    fn message(&self) -> Message {
        match (self.is_bottom, self.is_right) {
            (false, false) => msg!("quarter-top-left"),
            (false, true) => msg!("quarter-top-right"),
            (true, false) => msg!("quarter-bottom-left"),
            (true, true) => msg!("quarter-bottom-right"),
        }
    }
}
