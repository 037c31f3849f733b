//! Tests of suggestions and ticks against a brute-force check of the rules.

use std::sync::Arc;

use enum_iterator::all;
use itertools::{Itertools as _, iproduct};

use super::*;
use crate::cancel::Cancel;
use crate::generate::{Recipe, Style};
use crate::maze::{
    Budget, Cell, Check, Grid, Intent, JewelSet, Marker, Pos, Puzzle, Size, Value, Wish,
};
use crate::random::Random;
use crate::solve::{Level, analyse, outcome_of};
use crate::testing::{
    best_ending, endings, fools_gold, is_plainly_fair, jewel, maze, plain_depth, plain_distances,
    plain_rules,
};

fn request(puzzle: &Puzzle, kind: Kind) -> Request {
    Request::new(Arc::new(puzzle.clone()), kind, None)
}

fn taken(puzzle: &Puzzle) -> Option<JewelSet> {
    Some(
        best_ending(&endings(puzzle), puzzle.budget.get())?
            .held
            .iter()
            .map(|&letter| jewel(letter))
            .collect(),
    )
}

fn letters(text: &str) -> JewelSet {
    text.chars().map(jewel).collect()
}

fn wishing(puzzle: &Puzzle, take: JewelSet, leave: JewelSet) -> Puzzle {
    puzzle.with_intent(puzzle.intent().with_answer(take, take.union(leave)))
}

/// Returns the suggestion, after checking that its changes are of its kind, give the asked answer and
/// keep each rule of which no check is accepted.
fn suggested(request: &Request) -> Option<Suggestion> {
    let suggestion = request.advice(&Cancel::default()).unwrap().suggestion()?.clone();
    let before = request.puzzle.grid();
    let mut changed = Puzzle::clone(&request.puzzle);
    for &change in &suggestion.changes {
        match change {
            Change::Budget(_) | Change::Value(..) => {}
            Change::Wall(pos) | Change::Floor(pos) => {
                assert_eq!(request.kind, Kind::Walls);
                assert!(!before.size().area().is_rim(pos));
            }
            _ => assert_eq!(request.kind, Kind::Moves),
        }
        if let Some((_, pos)) = change.placement() {
            assert_eq!(before.cell(pos), Cell::Floor, "{change:?}");
        }
        changed = change.applied_to(&changed);
    }
    assert_eq!(changed.grid(), suggestion.puzzle.grid());
    if request.kind == Kind::Walls {
        let start = before.position(Marker::Start).unwrap();
        let reached = plain_distances(changed.grid(), start);
        let mut floor = plain_distances(before, start).into_keys();
        assert!(floor.all(|pos| reached.contains_key(&pos) || changed.grid().is_wall(pos)));
    }
    let intent = request.puzzle.intent();
    let answer = taken(&changed).unwrap();
    assert_eq!(answer.intersection(intent.marked()), intent.take(), "{changed:?}");
    let checks_of_rules: [&[Check]; 6] = [
        &[Check::Tied, Check::Obvious],
        &[Check::TakesTooFew, Check::LeavesTooFew],
        &[Check::TelltaleSum],
        &[Check::OutOfReach, Check::OnTheWay, Check::Worthless],
        &[Check::TooClose, Check::EmptyQuarter],
        &[Check::SpareSteps],
    ];
    for (holds, checks) in plain_rules(&changed).unwrap().into_iter().zip(checks_of_rules) {
        assert!(
            holds || checks.iter().any(|&check| intent.accepts(check)),
            "{checks:?} in {changed:?}"
        );
    }
    Some(suggestion)
}

fn level(number: u32, seed: u64) -> Puzzle {
    Recipe::of_level(number.into(), seed).make(&Cancel::default()).unwrap().puzzle
}

fn is_allowed(taken: JewelSet, jewels: JewelSet) -> bool {
    let third = (jewels.len() + 1) / 3;
    taken.len() >= third.max(2) && jewels.len() - taken.len() >= third
}

/// Returns the puzzle with a random allowed answer that is not today's.
fn with_another_answer(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let jewels = puzzle.grid().jewels();
    let today = outcome_of(puzzle).route().map(crate::Route::jewels);
    let choices = jewels.subsets().filter(|&set| is_allowed(set, jewels) && Some(set) != today);
    let take = random.pick(&choices.collect_vec());
    wishing(puzzle, take, jewels.minus(take))
}

/// Unfair drafts of up to 13 × 13 with four to eight jewels.
fn rough_drafts(seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut random = Random::new(seed);
    let drafts = std::iter::repeat_with(move || {
        let size = Size::clamped(random.pick(&[9, 11, 13]), random.pick(&[9, 11, 13]));
        random_draft(size, 4 + random.below(5), &mut random)
    });
    drafts.filter(|draft| !analyse(draft).failed.is_fair)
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
fn an_asked_answer_is_nearly_always_found() {
    let mut random = Random::new(1);
    let fair = (0..48).map(|seed| level(2 + seed as u32 % 6, seed)).collect_vec();
    let rough = rough_drafts(1).take(48).collect_vec();
    for (puzzles, least_found) in [(fair, [8, 44, 42]), (rough, [0, 43, 2])] {
        let asked =
            puzzles.iter().map(|puzzle| with_another_answer(puzzle, &mut random)).collect_vec();
        for (kind, least) in all().zip(least_found) {
            let found = asked.iter().filter_map(|puzzle| suggested(&request(puzzle, kind))).count();
            assert!(found >= least, "{kind:?}: {found}");
        }
    }
}

#[test]
fn unasked_the_answer_usually_stays_and_the_bait_always_does() {
    let has_allowed_answer =
        |draft: &Puzzle| taken(draft).is_some_and(|set| is_allowed(set, draft.grid().jewels()));
    let mut kept = 0;
    let mut baits = 0;
    for draft in rough_drafts(2).filter(has_allowed_answer).take(100) {
        let Some(found) = suggested(&request(&draft, Kind::Moves)) else { continue };
        let today = outcome_of(&draft).route().unwrap().jewels();
        kept += usize::from(found.route.jewels() == today);
        if let [richest] =
            draft.grid().jewels().iter().max_set_by_key(|&jewel| draft.worth(jewel))[..]
            && !today.contains(richest)
        {
            baits += 1;
            assert!(!found.route.jewels().contains(richest), "{draft:?}");
        }
    }
    assert!(kept >= 85, "{kept}");
    assert!(baits >= 10, "{baits}");
}

#[test]
fn one_change_is_given_whenever_one_is_enough() {
    let mut random = Random::new(2);
    let mut tried = 0;
    for seed in 0..60 {
        let fair = level(2 + seed as u32 % 3, seed);
        let jewels = fair.grid().jewels();
        let answer = taken(&fair).unwrap();
        let spoiled = random.pick(&single_changes(&fair)).applied_to(&wishing(
            &fair,
            answer,
            jewels.minus(answer),
        ));
        // Undoing the change is enough, unless that would rob a new bait of its place as the richest.
        let richest = |puzzle: &Puzzle| jewels.iter().max_set_by_key(|&jewel| puzzle.worth(jewel));
        if !is_plainly_fair(&spoiled) && richest(&spoiled) == richest(&fair) {
            tried += 1;
            assert_eq!(
                suggested(&request(&spoiled, Kind::Moves)).unwrap().changes.len(),
                1,
                "{spoiled:?}"
            );
        }
    }
    assert!(tried > 30);
}

#[test]
fn any_walls_and_any_values_get_a_suggestion() {
    let mut random = Random::new(3);
    let size = Size::clamped(15, 13);
    let mut found = 0;
    for (shape, scale) in iproduct!(0..4, 0..5) {
        let is_outside =
            |pos: Pos| [false, false, pos.x > 6 && pos.y < 6, pos.x > pos.y + 2][shape];
        let carved =
            if shape == 0 { Style::Corridors.carve(size, &mut random) } else { Grid::new(size) };
        let walls = Grid::with_walls(size, |pos| carved.is_wall(pos) || is_outside(pos));
        let mut draft = super::examples::random_draft_on(walls, 5 + random.below(3), &mut random);
        for jewel in draft.grid().jewels().iter() {
            let value = [
                random.within(1..=999),
                100,
                random.within(0..=2),
                10 * random.within(1..=40),
                random.within(1..=900_000_000),
            ];
            draft.set_value(jewel, Value::clamped(value[scale] as u32));
        }
        found += usize::from(suggested(&request(&draft, Kind::Moves)).is_some());
        suggested(&request(&draft, Kind::Walls));
    }
    assert_eq!(found, 20);
}

#[test]
fn two_walls_make_fools_gold_and_numbers_say_why_they_cannot() {
    let puzzle = wishing(&fools_gold(), letters("B"), letters("D"));
    assert_eq!(suggested(&request(&puzzle, Kind::Walls)).unwrap().changes.len(), 2);
    let Advice::None(reason) = request(&puzzle, Kind::Numbers).advice(&Cancel::default()).unwrap()
    else {
        panic!("E and F are on the shortest way");
    };
    assert_eq!(reason.to_string(), "Numbers cannot take E and F off the shortest way.");
}

#[test]
fn an_accepted_check_need_not_be_met() {
    let mut puzzle = wishing(&level(3, 1), letters("ABCDE"), JewelSet::EMPTY);
    puzzle.budget = Budget::clamped(500);
    let everything = [Check::SpareSteps, Check::LeavesTooFew, Check::Obvious, Check::TelltaleSum];
    puzzle.set_intent(
        everything.into_iter().fold(puzzle.intent(), |intent, check| intent.accepting(check, true)),
    );
    assert_eq!(analyse(&puzzle).failed.to_fix, []);
    puzzle.set_value(jewel('A'), Value::clamped(0));
    let changes = suggested(&request(&puzzle, Kind::Numbers)).unwrap().changes;
    assert_eq!(changes, [Change::Value(jewel('A'), Value::clamped(1))]);
}

#[test]
fn another_way_makes_other_changes() {
    let mut found = 0;
    for draft in rough_drafts(3).take(10) {
        let mut request = request(&draft, Kind::Moves);
        let mut earlier = Vec::new();
        while let Some(suggestion) = suggested(&request).filter(|_| earlier.len() < 3) {
            assert!(!earlier.contains(&suggestion.changes));
            request.decline(&suggestion);
            earlier.push(suggestion.changes);
        }
        found += earlier.len();
    }
    assert!(found >= 27, "{found}");
}

#[test]
fn a_harder_or_easier_puzzle_has_its_level_and_keeps_the_designers_marks() {
    for (from, to) in [(1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 5), (4, 3), (3, 2), (2, 1)] {
        // The grid has the size of a higher level, so that there is room for one more jewel.
        let recipe =
            Recipe { size: Some(Size::clamped(13, 11)), ..Recipe::of_level(from.into(), 1) };
        let plain = recipe.make(&Cancel::default()).unwrap().puzzle;
        let marked = plain.with_intent(Intent::default().with_wish(jewel('A'), Some(Wish::Leave)));
        for puzzle in [plain, marked] {
            let request = Request::new(Arc::new(puzzle.clone()), Kind::Moves, Some(to.into()));
            let found = suggested(&request).unwrap_or_else(|| panic!("{from} to {to}"));
            let jewels = found.puzzle.grid().jewels();
            assert_eq!(
                Level::reached(jewels.len(), plain_depth(&found.puzzle).unwrap()),
                Some(to.into())
            );
            let taken = found.route.jewels();
            for added in jewels.minus(puzzle.grid().jewels()).minus(taken).iter() {
                assert!(
                    taken.iter().any(|other| found.puzzle.worth(other) < found.puzzle.worth(added))
                );
            }
        }
    }
}

#[test]
fn bare_walls_get_their_ends_in_the_two_gaps_and_three_jewels() {
    let rows = "*.******* *.......* *.*.***.* *...*...* *.***.*.* *.......* *.*******";
    let found = suggested(&request(&maze(rows, 0, &[]), Kind::Moves)).unwrap();
    let mut ends = found.puzzle.ends().unwrap();
    ends.sort_by_key(|pos| pos.y);
    assert_eq!(ends, [Pos::new(1, 0), Pos::new(1, 6)]);
    assert_eq!(found.puzzle.grid().jewels().len(), 3);
}

#[test]
fn an_end_moves_only_where_nothing_else_will_do_and_values_stay_round() {
    let moves_an_end = |rows| {
        let found = suggested(&request(&maze(rows, 24, &[100; 5]), Kind::Moves)).unwrap();
        let jewels = found.puzzle.grid().jewels();
        assert!(jewels.iter().all(|jewel| found.puzzle.worth(jewel).is_multiple_of(10)));
        found
            .changes
            .iter()
            .any(|change| matches!(change, Change::Move(Marker::Start | Marker::Exit, _)))
    };
    assert!(moves_an_end("@<..A.... .**.*.**B .C....... .**.*.**D E........"));
    assert!(moves_an_end("@...A.... ........B .C....... .....D... E.......<"));
    assert!(!moves_an_end("@..A*..B. .**.*.**. .C..<.... .**.*.**D E...*...."));
}

#[test]
fn the_outer_wall_of_a_shape_is_never_opened() {
    let rows = "******* *@.**** *..**** *.*...* *....<* *******";
    let shape = "********* *@..***** *.*.***** *...***** *.*.....* *.....*<* *********";
    assert_eq!(super::walls::inner_walls(maze(rows, 0, &[]).grid()), [Pos::new(2, 3)]);
    let inner = super::walls::inner_walls(maze(shape, 0, &[]).grid());
    assert_eq!(inner, [Pos::new(2, 2), Pos::new(2, 4), Pos::new(6, 5)]);
}

#[test]
fn an_answer_that_no_fair_puzzle_has_and_a_vast_maze_are_refused_with_the_reason() {
    let reason =
        |puzzle: &Puzzle| match request(puzzle, Kind::Moves).advice(&Cancel::default()).unwrap() {
            Advice::None(reason) => reason.to_string(),
            Advice::Suggestion(suggestion) => panic!("{suggestion:?}"),
        };
    let greedy = wishing(&level(3, 1), letters("ABCDE"), JewelSet::EMPTY);
    assert!(reason(&greedy).starts_with("A fair puzzle leaves at least 2 jewels."));
    let checks = analyse(&greedy).failed.to_fix.iter().map(|failed| failed.check).collect_vec();
    assert_eq!(checks, [Check::Answer, Check::LeavesTooFew]);
    assert!(
        reason(&Puzzle::new(Grid::new(Size::clamped(101, 100)), Budget::default()))
            .contains("too large")
    );
}

#[test]
fn each_tick_and_each_fair_budget_equals_making_that_change() {
    let mut random = Random::new(4);
    let mut ticked = 0;
    for seed in 0..40 {
        let fair = level(3, seed);
        let puzzle = random.pick(&single_changes(&fair)).applied_to(&fair);
        for marker in [Marker::Exit, Marker::Jewel(jewel('A')), Marker::Jewel(jewel('F'))] {
            let Ticks(ticks) = Ticks::new(&puzzle, marker, &Cancel::default()).unwrap();
            for pos in
                puzzle.size().positions().filter(|&pos| puzzle.grid().cell(pos) == Cell::Floor)
            {
                let mut moved = Change::Move(marker, pos).applied_to(&puzzle);
                if let Marker::Jewel(jewel) = marker {
                    moved.set_value(jewel, puzzle.value_to_place(jewel));
                }
                assert_eq!(
                    ticks.contains(&pos),
                    is_plainly_fair(&moved),
                    "{marker} at {pos:?} in {puzzle:?}"
                );
            }
            ticked += ticks.len();
        }
        let is_fair = |&budget: &u32| is_plainly_fair(&puzzle.with_budget(Budget::clamped(budget)));
        assert_eq!(fair_budgets(&analyse(&puzzle)), (0..80).filter(is_fair).collect_vec());
    }
    assert!(ticked > 5, "{ticked}");
}
