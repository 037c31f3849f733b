//! Tests of suggestions and marks against a brute-force check of the fairness rules.

use itertools::iproduct;

use super::*;
use crate::cancel::Cancel;
use crate::generate::Recipe;
use crate::maze::{Budget, Cell, Marker, Pos, Puzzle, Size, Value};
use crate::random::Random;
use crate::solve::{Flaw, Level, analyse, outcome_of};
use crate::testing::{best_ending, endings, is_plainly_fair, jewel, maze, plain_depth};

fn suggested(request: &Request) -> Option<Suggestion> {
    let Advice::Suggestion(suggestion) = request.advice(&Cancel::default()).unwrap() else {
        return None;
    };
    let mut changed = Puzzle::clone(&request.puzzle);
    for change in &suggestion.changes {
        if let Some((_, pos)) = change.placement() {
            assert_eq!(changed.grid().cell(pos), Cell::Floor, "{change:?}");
        }
        changed = change.applied_to(&changed);
    }
    assert_eq!(changed.grid(), suggestion.puzzle.grid());
    assert!(is_plainly_fair(&changed), "{changed:?}");
    Some(suggestion)
}

fn level(number: u32, seed: u64) -> Puzzle {
    Recipe::of_level(number.into(), seed).make(&Cancel::default()).unwrap().puzzle
}

fn takes(puzzle: &Puzzle, letter: char) -> bool {
    best_ending(&endings(puzzle), puzzle.budget.get()).unwrap().held.contains(&letter)
}

/// Every change of the budget, of a value, or of a jewel's cell.
fn single_changes(puzzle: &Puzzle) -> Vec<Change> {
    let jewels = puzzle.grid().jewels();
    let free = puzzle.size().positions().filter(|&pos| puzzle.grid().cell(pos) == Cell::Floor);
    let budgets = (0..80).map(Budget::clamped).map(Change::Budget);
    let values = iproduct!(jewels.iter(), (1..=9).map(Value::clamped));
    let moves = iproduct!(free, jewels.iter().map(Marker::Jewel));
    budgets
        .chain(values.map(|(jewel, value)| Change::Value(jewel, value)))
        .chain(moves.map(|(pos, marker)| Change::Move(marker, pos)))
        .collect()
}

#[test]
fn nearly_every_draft_gets_a_fair_suggestion_of_a_few_changes() {
    let mut random = Random::new(1);
    let mut counts = Vec::new();
    let mut drafts = 0;
    while drafts < 100 {
        let width = random.pick(&[9, 11, 13]);
        let height = random.pick(&[9, 11, 13]);
        let jewels = 4 + random.below(5);
        let draft = random_draft(Size::clamped(width, height), jewels, &mut random);
        if !analyse(&draft).flaws().is_empty() {
            drafts += 1;
            counts
                .extend(suggested(&Request::for_fairness(&draft)).map(|found| found.changes.len()));
        }
    }
    counts.sort_unstable();
    assert!(counts.len() >= 92, "{counts:?}");
    assert!(counts[counts.len() / 2] <= 3, "{counts:?}");
}

#[test]
fn one_change_is_given_whenever_one_is_enough() {
    let mut random = Random::new(2);
    let mut tried = 0;
    for seed in 0..40 {
        // The puzzle is one change away from a fair puzzle, so one change is enough to fix it.
        let fair = level(2 + seed as u32 % 3, seed);
        let spoiled = random.pick(&single_changes(&fair)).applied_to(&fair);
        if !is_plainly_fair(&spoiled) {
            tried += 1;
            assert_eq!(suggested(&Request::for_fairness(&spoiled)).unwrap().changes.len(), 1);
        }
    }
    assert!(tried > 20);
}

#[test]
fn a_pin_keeps_a_jewels_cell_value_and_part_and_another_way_has_another_route() {
    let mut random = Random::new(3);
    let mut found = 0;
    for _ in 0..20 {
        let draft = random_draft(Size::clamped(11, 11), 6, &mut random);
        let mut request = Request::for_fairness(&draft);
        request.pins.set(jewel('A'), Some(Pin::Left));
        request.pins.set(jewel('B'), Some(Pin::Taken));
        for _ in 0..2 {
            let Some(Suggestion { puzzle, route, .. }) = suggested(&request) else { break };
            for letter in ['A', 'B'] {
                let marker = Marker::Jewel(jewel(letter));
                assert_eq!(puzzle.grid().position(marker), draft.grid().position(marker));
                assert_eq!(puzzle.value(jewel(letter)), draft.value(jewel(letter)));
                assert_eq!(takes(&puzzle, letter), letter == 'B');
            }
            assert!(request.unlike.iter().all(|earlier| earlier.cells() != route.cells()));
            request.unlike.push(route);
            found += 1;
        }
    }
    assert!(found >= 24, "{found}");
}

#[test]
fn a_harder_or_easier_puzzle_has_its_level_a_new_route_and_no_idle_jewel() {
    for (from, to) in [(1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 5), (4, 3), (3, 2), (2, 1)] {
        // The grid has the size of a higher level, so that there is room for one more jewel.
        let recipe =
            Recipe { size: Some(Size::clamped(13, 11)), ..Recipe::of_level(from.into(), 1) };
        let puzzle = recipe.make(&Cancel::default()).unwrap().puzzle;
        let request = Request { level: Some(to.into()), ..Request::for_fairness(&puzzle) };
        let found = suggested(&request).unwrap_or_else(|| panic!("{from} to {to}"));
        let jewels = found.puzzle.grid().jewels();
        let depth = plain_depth(&found.puzzle).unwrap();
        assert_eq!(Level::reached(jewels.len(), depth), Some(to.into()));
        assert_ne!(found.route.cells(), outcome_of(&puzzle).route().unwrap().cells());
        let taken = found.route.jewels();
        for added in jewels.minus(puzzle.grid().jewels()).minus(taken).iter() {
            assert!(
                taken.iter().any(|other| found.puzzle.worth(other) < found.puzzle.worth(added))
            );
        }
    }
}

#[test]
fn bare_walls_get_their_ends_in_the_two_gaps_and_three_jewels() {
    let rows = "*.******* *.......* *.*.***.* *...*...* *.***.*.* *.......* *.*******";
    let found = suggested(&Request::for_fairness(&maze(rows, 0, &[]))).unwrap();
    let mut ends = found.puzzle.ends().unwrap();
    ends.sort_by_key(|pos| pos.y);
    assert_eq!(ends, [Pos::new(1, 0), Pos::new(1, 6)]);
    assert_eq!(found.puzzle.grid().jewels().len(), 3);
}

#[test]
fn an_end_moves_only_where_nothing_else_will_do_and_values_stay_round() {
    let moves_an_end = |rows| {
        let found = suggested(&Request::for_fairness(&maze(rows, 24, &[100; 5]))).unwrap();
        let jewels = found.puzzle.grid().jewels();
        assert!(jewels.iter().all(|jewel| {
            (50..=150).step_by(10).any(|round| round == found.puzzle.worth(jewel))
        }));
        found
            .changes
            .iter()
            .any(|change| matches!(change, Change::Move(Marker::Start | Marker::Exit, _)))
    };
    assert!(moves_an_end("@<..A.... .**.*.**B .C....... .**.*.**D E........"));
    assert!(!moves_an_end("@..A*..B. .**.*.**. .C..<.... .**.*.**D E...*...."));
}

#[test]
fn where_nothing_helps_the_check_is_named_and_a_vast_maze_is_not_searched() {
    let advice =
        |puzzle: &Puzzle| Request::for_fairness(puzzle).advice(&Cancel::default()).unwrap();
    let one_row = maze("A...B...@...<...C", 20, &[1, 2, 3]);
    assert!(matches!(advice(&one_row), Advice::NoneFound(Some(Flaw::EmptyQuarter(_)))));
    let vast = Puzzle::new(crate::Grid::new(Size::clamped(101, 100)), Budget::default());
    assert_eq!(advice(&vast), Advice::TooLarge);
}

#[test]
fn each_mark_and_each_fair_budget_equals_making_that_change() {
    let mut random = Random::new(4);
    let mut marked = [0; 2];
    for seed in 0..12 {
        let fair = level(3, seed);
        let puzzle = random.pick(&single_changes(&fair)).applied_to(&fair);
        let failed_now = analyse(&puzzle).flaws().len();
        for marker in [Marker::Exit, Marker::Jewel(jewel('A')), Marker::Jewel(jewel('F'))] {
            let Marks(marks) =
                Marks::new(&puzzle, marker, Pins::default(), &Cancel::default()).unwrap();
            for pos in
                puzzle.size().positions().filter(|&pos| puzzle.grid().cell(pos) == Cell::Floor)
            {
                let mut moved = Change::Move(marker, pos).applied_to(&puzzle);
                if let Marker::Jewel(jewel) = marker {
                    moved.set_value(jewel, puzzle.value_to_place(jewel));
                }
                let analysis = analyse(&moved);
                let is_better =
                    analysis.best_choice.is_some() && analysis.flaws().len() < failed_now;
                let expected = if is_plainly_fair(&moved) {
                    Some(Mark::Fair)
                } else {
                    is_better.then_some(Mark::Better)
                };
                let mark = marks.iter().find(|&&(cell, _)| cell == pos).map(|&(_, mark)| mark);
                assert_eq!(mark, expected, "{marker} at {pos:?} in {puzzle:?}");
                if let Some(mark) = mark {
                    marked[mark as usize] += 1;
                }
            }
        }
        let is_fair = |&budget: &u32| is_plainly_fair(&puzzle.with_budget(Budget::clamped(budget)));
        let expected: Vec<u32> = (0..80).filter(is_fair).collect();
        assert_eq!(fair_budgets(&analyse(&puzzle), Pins::default()), expected);
    }
    assert!(marked.iter().all(|&count| count > 5), "{marked:?}");
}

#[test]
fn a_harder_puzzle_keeps_every_jewel_and_is_nearly_always_found() {
    let mut random = Random::new(5);
    let mut found = 0;
    for jewels in [4, 5, 6, 7, 8, 8, 8, 8] {
        let mut draft = random_draft(Size::clamped(15, 11), jewels, &mut random);
        for jewel in draft.grid().jewels().iter() {
            draft.set_value(jewel, Value::clamped(100));
        }
        let fair = suggested(&Request::for_fairness(&draft)).unwrap().puzzle;
        let level = Level::reached(jewels, plain_depth(&fair).unwrap()).unwrap().harder(jewels);
        if let Some(harder) = suggested(&Request { level, ..Request::for_fairness(&fair) }) {
            assert!(fair.grid().jewels().minus(harder.puzzle.grid().jewels()).is_empty());
            found += 1;
        }
    }
    assert!(found >= 7, "{found}");
}
