use serde_json::json;

use super::Play;
use crate::generate::random_case;
use crate::maze::{Direction, Marker, Pos};
use crate::random::Random;
use crate::solve::{Hint, Reason, analyse};
use crate::testing::maze;
use std::sync::Arc;

#[test]
fn walls_and_the_budget_hold_and_steps_can_be_taken_back() {
    let mut play = Play::new(Arc::new(analyse(&maze("A.@<*B", 4, &[7, 9])))).unwrap();
    play.step(Direction::Up);
    play.walk_to(Pos::new(5, 0));
    assert_eq!(play.steps_left(), 4);
    assert!(play.refusal.is_some());
    play.walk_to(Pos::new(0, 0));
    assert_eq!((play.walked.score(), play.steps_left(), play.exit_in_reach()), (7, 2, false));
    play.walk_to(Pos::new(3, 0));
    play.leave();
    assert_eq!(play.steps_left(), 2);
    assert!(!play.has_left);
    play.take_back();
    assert_eq!((play.walked.score(), play.steps_left()), (0, 4), "the whole click is taken back");
}

#[test]
fn stars_follow_the_share_of_the_best_score() {
    let stars = |x| {
        let mut play = Play::new(Arc::new(analyse(&maze("CBA@<", 7, &[74, 1, 25])))).unwrap();
        play.walk_to(Pos::new(x, 0));
        play.walk_to(Pos::new(4, 0));
        play.leave();
        play.stars().unwrap().to_string()
    };
    assert_eq!([2, 1, 0].map(stars), ["★☆☆", "★★☆", "★★★"]);
}

#[test]
fn undo_brings_back_a_walk_after_restart_and_the_hints_still_count() {
    let mut play = Play::new(Arc::new(analyse(&maze("A.@.<.B", 6, &[7, 9])))).unwrap();
    for _ in 0..5 {
        play.ask_for_hint();
    }
    assert_eq!(play.hints_taken, 3, "the last hint was given three times");
    play.walk_to(Pos::new(5, 0));
    assert!(matches!(play.hint, Some(Hint::GoFor(_))));
    play.walk_to(Pos::new(6, 0));
    assert_eq!(play.hint, None);
    play.restart();
    assert_eq!(play.steps_left(), 6);
    assert!(play.can_take_back());
    play.take_back();
    assert_eq!(play.position(), Pos::new(6, 0));
    play.take_back();
    assert_eq!(play.position(), Pos::new(5, 0));
    assert_eq!(play.hints_taken, 3);
}

#[test]
fn steps_to_take_back_count_down_as_one_hint_and_the_ring_takes_them_back() {
    let mut play = Play::new(Arc::new(analyse(&maze("A....@.B.<", 6, &[1, 9])))).unwrap();
    play.walk_to(Pos::new(2, 0));
    play.step(Direction::Left);
    play.ask_for_hint();
    let to = Pos::new(4, 0);
    assert_eq!(play.hint, Some(Hint::TakeBack { steps: 3, to }));
    play.take_back();
    assert_eq!(play.hint, Some(Hint::TakeBack { steps: 2, to }));
    play.ask_for_hint();
    assert_eq!(play.hints_taken, 1);
    play.take_back();
    assert_eq!((play.position(), play.hint), (to, None));

    play.walk_to(Pos::new(0, 0));
    play.ask_for_hint();
    play.walk_to(to);
    assert_eq!((play.position(), play.steps_left()), (to, 5));
}

/// `tests/page/rules-test.mjs` plays these games in the page's script, and requires the same of it.
#[test]
fn seeded_games_are_recorded_for_the_page() {
    let mut random = Random::new(1044);
    let mazes =
        std::iter::repeat_with(|| random_case(&mut Random::new(random.within(0..=9999) as u64), 6));
    let games = mazes.filter_map(|maze| Play::new(Arc::new(analyse(&maze))));
    let games = games.filter(|play| play.goal() > Some(0) && play.puzzle().budget.get() < 60);
    let lines: Vec<String> =
        games.take(60).zip(0..).map(|(play, seed)| record(play, seed)).collect();
    insta::assert_snapshot!("games", lines.join("\n"));
}

/// Makes random moves, and notes the score, the steps left, the stars and the hint after each.
fn record(mut play: Play, seed: u64) -> String {
    let mut random = Random::new(seed);
    let puzzle = Arc::clone(play.puzzle());
    let grid = puzzle.grid();
    let cell = |pos| grid.size().index(pos);
    let mut turns = Vec::new();
    for _ in 0..24 {
        let mut action = random.pick(&["step", "step", "step", "step", "hint", "hint", "undo"]);
        // A walk heads for the exit half of the time, so that some are finished.
        let toward_exit =
            grid.position(Marker::Exit).and_then(|exit| play.way_to(exit)?.get(1).copied());
        let wandering = play.position().step(random.pick(&Direction::ALL));
        let target = toward_exit.filter(|_| random.pick(&[true, false])).unwrap_or(wandering);
        if play.has_left {
            action = "restart";
            play.restart();
        } else if play.is_on_exit() && action == "step" {
            action = "finish";
            play.leave();
        } else if action == "hint" {
            play.ask_for_hint();
        } else if action == "undo" {
            play.take_back();
        } else if !grid.is_wall(target) {
            play.walk_to(target);
        } else {
            continue;
        }
        let hint = play.hint.map(|hint| {
            let (kind, count) = match hint {
                Hint::TakeBack { steps, .. } => ("take-back", steps as usize),
                Hint::JewelCount { taken, .. } => ("jewel-count", taken),
                Hint::Leaves(_) => ("leaves", 0),
                Hint::GoFor(_) => ("go-for", 0),
                Hint::GoToExit => ("exit", 0),
            };
            json!([kind, count, hint.ringed_cell(&puzzle).map(cell)])
        });
        let action = if action == "step" { json!(cell(target)) } else { json!(action) };
        let stars = play.stars().map(|stars| stars.to_string().matches('★').count());
        turns.push(json!([
            action,
            play.walked.score(),
            play.steps_left(),
            stars,
            play.hints_taken,
            hint
        ]));
    }
    let values =
        grid.jewels().iter().map(|jewel| (jewel.letter().into(), puzzle.worth(jewel).into()));
    let reason = match Reason::of(&analyse(&puzzle)) {
        Some(Reason::MoreNeeds { steps, values, .. }) => json!({"steps": steps, "values": values}),
        _ => json!(null),
    };
    let puzzle = json!({
        "width": grid.size().width(),
        "cells": grid.rows().collect::<String>(),
        "budget": puzzle.budget.get(),
        "values": values.collect::<serde_json::Map<_, _>>(),
    });
    json!({"puzzle": puzzle, "reason": reason, "turns": turns}).to_string()
}
