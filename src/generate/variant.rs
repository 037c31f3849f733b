//! A variant of a puzzle: the same walls and level, with a clearly different answer.

use super::Aim;
use super::search::Search;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Marker, Puzzle, ValueRange};
use crate::random::Random;
use crate::solve::{Level, Route, outcome_of};

/// The fewest jewels that a variant's answer and the original's must differ in.
const LEAST_SWAPPED: usize = 2;

/// Searches for a fair variant of `original`, which has this `level`. If it can, the variant keeps
/// the start and the exit, and is unlike the `earlier` variants' routes too.
pub fn variant(
    original: &Puzzle,
    level: Level,
    earlier: &[Route],
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Puzzle>, Cancelled> {
    let outcome = outcome_of(original);
    let Some(own_route) = outcome.route() else { return Ok(None) };
    let aim = Aim { depth: Some(level.spec().depth), fair: true, ..Aim::default() };
    let values = ValueRange::of(original).round_values();
    let all: Vec<Marker> = original.grid().markers().map(|(marker, _)| marker).collect();
    let jewels: Vec<Marker> = original.grid().jewels().iter().map(Marker::Jewel).collect();
    let searches = (6000 / original.size().cells()).clamp(3, 30);
    let mut random = Random::new(seed);
    for movable in [jewels, all] {
        let mut staying = original.grid().clone();
        for &marker in &movable {
            staying.remove(marker);
        }
        let search = Search::for_variant(aim, original.grid(), movable, &values);
        let mut repeat_of_earlier = None;
        for _ in 0..searches {
            let Some(grid) = search.place_markers(staying.clone(), &mut random, cancel)? else {
                continue;
            };
            let Some(found) = search.run(grid, &mut random, cancel)? else { continue };
            let outcome = outcome_of(&found);
            let is_unlike = |other: &Route| {
                outcome.route().is_some_and(|route| {
                    route.jewels().symmetric_difference(other.jewels()).len() >= LEAST_SWAPPED
                        && !other.looks_like_tour(&found, route.jewels(), route.steps())
                })
            };
            match (is_unlike(own_route), earlier.iter().all(is_unlike)) {
                (true, true) => return Ok(Some(found)),
                (true, false) => repeat_of_earlier = Some(found),
                (false, _) => {}
            }
        }
        if repeat_of_earlier.is_some() {
            return Ok(repeat_of_earlier);
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Recipe;
    use crate::testing::{is_plainly_fair, maze, plain_depth};

    #[test]
    fn a_variant_is_fair_and_has_the_same_walls_and_level_and_another_answer() {
        let of_level =
            |number: u32| Recipe::of_level(number.into(), 7).make(&Cancel::default()).unwrap();
        let l_shape =
            maze("@..A***** .**.***** ...B***** .*......C .*.**.**. D.......<", 24, &[4, 7, 2, 6]);
        for original in (1..=8).map(of_level).chain([l_shape]) {
            let level_of = |puzzle: &Puzzle| {
                Level::reached(puzzle.grid().jewels().len(), plain_depth(puzzle)?)
            };
            let level = level_of(&original).unwrap();
            let found = variant(&original, level, &[], 1, &Cancel::default()).unwrap();
            let found = found.unwrap_or_else(|| panic!("no variant of {original:?}"));
            assert!(is_plainly_fair(&found));
            assert_eq!(found.grid().without_markers(), original.grid().without_markers());
            assert_eq!(level_of(&found), Some(level));
            let [before, after] = [&original.puzzle, &found]
                .map(|puzzle| outcome_of(puzzle).route().unwrap().jewels());
            assert!(before.symmetric_difference(after).len() >= 2);
        }
    }
}
