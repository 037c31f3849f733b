//! Trying new values for a draft's jewels.

use itertools::Itertools as _;

use super::Change;
use super::draft::{Parent, Rank};
use super::penalty::{FOR_PLACE, Walk};
use super::round::Round;
use crate::maze::{Jewel, JewelSet, Score, Value};
use crate::solve::Scores;

pub fn try_values(parent: &Parent, jewels: JewelSet, round: &mut Round) {
    let Parent { draft, distances, rater, .. } = parent;
    let Some(walk) = parent.walk else { return };
    let of_layout = FOR_PLACE * parent.place_flaws + rater.of_reach(&distances.legs, walk);
    let fitting = distances.tours.within(walk.budget.get()).collect_vec();
    let mut puzzle = draft.puzzle.clone();
    for jewel in jewels.iter() {
        let Some(present) = draft.puzzle.value(jewel) else { continue };
        for value in values_to_try(parent, jewel, walk) {
            let change = Change::Value(jewel, value);
            let edits = parent.edits_with(change, Change::Value(jewel, present));
            let rank_with = |penalty| Rank::new(rater.goal, of_layout + penalty, edits, Some(walk));
            let bar = round.bar(parent, change);
            if value == present || !round.could_keep(rank_with(0), bar) {
                continue;
            }
            round.work += 6 + fitting.len() / 30;
            puzzle.set_value(jewel, value);
            let scores = Scores::of(&puzzle);
            let of_rivals =
                rater.of_rivals(fitting.iter().copied(), &distances.tours, &scores, walk);
            if round.could_keep(rank_with(of_rivals), bar) {
                round.work += 2 + (1 << rater.jewels.len()) / 80;
                let rank = rank_with(of_rivals + rater.of_values(&puzzle, &scores));
                if round.could_keep(rank, bar) {
                    round.keep(parent, change, edits, rank, Some(walk));
                }
            }
        }
        puzzle.set_value(jewel, present);
    }
}

/// Returns the round values on the designer's scale, the jewel's own value, and the values that
/// make another choice add up to the best score. The bait stays the richest jewel.
fn values_to_try(parent: &Parent, jewel: Jewel, walk: Walk) -> Vec<Value> {
    let goal = parent.rater.goal;
    let puzzle = &parent.draft.puzzle;
    let mut values = goal.scale.round_values();
    values.extend(goal.original.kept_value(jewel));
    // With a unit of 1, every value in the range is round.
    if goal.unit > 1 && parent.of_values > 0 {
        values.extend(values_that_share_the_sum(parent, jewel, walk));
    }
    let richest_other =
        parent.rater.jewels.without(jewel).iter().map(|other| puzzle.worth(other)).max();
    values.retain(|value| match goal.bait {
        Some(bait) if bait == jewel => Some(Score::from(value.get())) > richest_other,
        Some(bait) => Score::from(value.get()) < puzzle.worth(bait),
        None => true,
    });
    values.sort_unstable();
    values.dedup();
    values
}

/// Works out values for `jewel` with which a choice that does not fit the budget has the same sum as
/// the target. Round values seldom do that beside values such as 657 and 85.
fn values_that_share_the_sum(parent: &Parent, jewel: Jewel, walk: Walk) -> Vec<Value> {
    const MOST_VALUES: usize = 16;

    let Parent { distances, rater, scores, .. } = parent;
    let taken = rater.target.taken;
    let without_jewel = |set: JewelSet| scores.get(set.without(jewel));
    let is_too_long =
        |&set: &JewelSet| distances.tours.steps(set).is_none_or(|steps| steps > walk.budget.get());
    let others = rater.jewels.subsets().filter(|set| set.contains(jewel) != taken.contains(jewel));
    let needed = others.filter(is_too_long).filter_map(|set| {
        let [with, without] = if taken.contains(jewel) { [taken, set] } else { [set, taken] };
        without_jewel(without).checked_sub(without_jewel(with))
    });
    let scale = rater.goal.scale;
    let allowed = Score::from(scale.least.get() / 2).max(1)..=Score::from(scale.most.get()) * 3 / 2;
    let present = parent.draft.puzzle.worth(jewel);
    let counted =
        needed.filter(|value| allowed.contains(value)).sorted_unstable().dedup_with_count();
    // A value that is needed twice gives two such choices at once.
    let best = counted.sorted_by_key(|&(count, value)| (count < 2, value.abs_diff(present)));
    best.take(MOST_VALUES).map(|(_, value)| Value::clamped(value as u32)).collect()
}
