//! Tests of the library's public API, used as another crate would use it.

use jewelmaze::{Budget, Grid, Jewel, Marker, Maze, MazeSet, Pos, Size, judge};

#[test]
fn a_grid_is_parsed_from_its_text_and_printed_as_it() {
    let grid: Grid = "\n  @.A\r\n  *.<\n".parse().unwrap();
    assert_eq!(grid.to_string(), "@.A\n*.<");
    let jewel = Marker::Jewel(Jewel::from_letter('A').unwrap());
    assert_eq!(
        grid.markers().collect::<Vec<_>>(),
        [(Marker::Start, Pos::new(0, 0)), (jewel, Pos::new(2, 0)), (Marker::Exit, Pos::new(2, 1))]
    );
    for not_a_grid in ["", "@.\n.", "@.\n\n.<", "@?<"] {
        assert!(not_a_grid.parse::<Grid>().is_err(), "{not_a_grid:?}");
    }
}

#[test]
fn a_set_is_iterated_solved_and_checked_against_the_judges_limits() {
    let with_budget = |steps| Maze::new("@A<".parse().unwrap(), Budget::new(steps).unwrap());
    let set = MazeSet::new([with_budget(2), with_budget(0)]).unwrap();
    let mut found = Vec::new();
    for maze in &set {
        assert_eq!(maze.size(), Size::new(3, 1).unwrap());
        found.push((jewelmaze::solve(maze).score(), judge::breaches(maze)));
    }
    let no_budget = judge::Breach::Budget(Budget::new(0).unwrap());
    assert_eq!(found, [(Some(100), vec![]), (None, vec![no_budget])]);
}
