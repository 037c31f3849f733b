//! Solving one maze from scratch.

use super::ruler::Ruler;
use super::tours::all_within_reach;
use super::{Outcome, Scores, Survey, Tours};
use crate::cancel::Cancel;
use crate::maze::{JewelSet, Marker, Maze, Score, Steps};

/// Finds the best route, or the reason that there is none.
pub fn solve(maze: &Maze) -> Outcome {
    Survey::of(maze.grid()).outcome(maze)
}

/// The best score alone, which is quicker than [`solve`]. `None` is "Impossible", or a draft.
pub fn best_score(maze: &Maze) -> Option<Score> {
    let (jewels, budget) = (maze.grid().jewels(), maze.budget.get());
    let worth = |jewels: JewelSet| jewels.iter().map(|jewel| maze.worth(jewel)).sum();
    let mut ruler = Ruler::new(maze.grid());

    // With time to come back to the start after each jewel, one search settles it.
    let legs = ruler.measure_next();
    let from_start = |marker| legs.between(Marker::Start, marker);
    let to_exit = from_start(Marker::Exit).filter(|&steps| steps <= budget)?;
    let joined = jewels.iter().filter_map(|it| Some((it, from_start(Marker::Jewel(it))?)));
    if joined.clone().map(|(_, steps)| 2 * steps).sum::<Steps>() <= budget - to_exit {
        return Some(worth(joined.map(|(jewel, _)| jewel).collect()));
    }

    let legs = Cancel::never(|cancel| ruler.finish(cancel));
    match all_within_reach(&legs, jewels, budget) {
        Ok(all) => Some(worth(all)),
        Err(candidates) => Tours::best_score(&legs, candidates, &Scores::of(maze), budget),
    }
}
