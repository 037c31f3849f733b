use proptest::prelude::*;

use crate::format::foreign::{ImportChoices, Role};
use crate::format::{Loaded, examine_text, read};
use crate::generate::Style;
use crate::maze::{Grid, Pos, Size};
use crate::random::Random;
use crate::testing::{check, rows};

fn load(text: &str) -> Loaded {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text}"))
}

fn rows_of(text: &str) -> String {
    rows(load(text).set.get(0).unwrap())
}

#[test]
fn drawings_in_plain_symbols_are_read_cell_for_cell() {
    let forms = [
        "#####\n#S E#\n# ###\n#####",
        "My maze:\n```\n    #####\n    #S E#\n    # ###\n    #####\n```\nThanks for looking",
        "# # # # #\n# S   E #\n#   # # #\n# # # # #",
        "██████████\n██S   G ██\n██  ██████\n██████████",
        "4 5\nXXXXX\nXs.tX\nX.XXX\nXXXXX",
        "[['#','#','#','#','#'],\n ['#','S',' ','E','#'],\n ['#',' ','#','#','#'],\n ['#','#','#','#','#']]",
        ",,,,,\n#,#,#,#,#,\n#,S,,E,#,\n#,,#,#,#,\n#,#,#,#,#,\n,,,,,",
        "*\t*\t*\t*\t*\n*\t@\t.\t<\t*\n*\t.\t*\t*\t*\n*\t*\t*\t*\t*",
    ];
    for form in forms {
        assert_eq!(rows_of(form), "***** *@.<* *.*** *****", "{form}");
    }
    let rails = "+---+---+\n| S |   |\n|   |   |\n+   +   +\n|     E\n+---+---+";
    assert_eq!(rows_of(rails), "***** *@*.* *.*.* *..<. *****");
}

#[test]
fn a_frame_is_a_wall_round_the_cells_rather_than_one_room() {
    for form in ["+---+\n|S#.|\n|..E|\n+---+", "┏━━━━━━━┓\n┃ S #   ┃\n┃     E ┃\n┗━━━━━━━┛"]
    {
        assert_eq!(rows_of(form), "***** *@*.* *..<* *****", "{form}");
    }
}

#[test]
fn a_trail_of_crosses_among_rails_is_not_taken_for_wall() {
    let error = read(b"+---+---+\n| X   X |\n+---+---+").unwrap_err().to_string();
    assert!(error.contains("cannot tell the meaning of X"), "{error}");
}

#[test]
fn an_error_in_a_table_names_its_line_below_empty_rows() {
    let error = read(b",,\n,,\n#,?,#\n#,#,#\n#,.,#\n").unwrap_err().to_string();
    assert!(error.starts_with("line 3: cannot tell the meaning of ?"), "{error}");
}

#[test]
fn a_line_that_may_or_may_not_be_a_row_is_named() {
    for (text, expected, doubt) in [
        ("ABCDE\n@...<\nfaced", "ABCDE @...<", "line 3 (\"faced\") was not read"),
        ("@.*\n..<\n\n***", "@.* ..< ***", "line 4 is set apart"),
        ("Mine:\nA\n@.*\n// a note\n..<\n1044\n4 4 2 2\nEnd of it", "@.* ..<", "line 2"),
        ("=========\n@.*\n..<", "@.* ..<", "line 1"),
    ] {
        assert_eq!(rows_of(text), expected);
        assert!(load(text).warnings[0].contains(doubt), "{:?}", load(text).warnings);
    }
}

#[test]
fn the_default_budget_reaches_the_exit_however_long_the_way() {
    let mut text = format!("@{}\n", ".".repeat(19));
    for turn in 0..6 {
        let wall = "*".repeat(19);
        let across = if turn % 2 == 0 { wall + "." } else { ".".to_owned() + &wall };
        text.extend([
            across.as_str(),
            "\n",
            &".".repeat(19),
            if turn == 5 { "<" } else { "." },
            "\n",
        ]);
    }
    let maze = load(&text).set.get(0).unwrap().clone();
    assert_eq!((maze.budget.get(), crate::solve::best_score(&maze)), (145, Some(0)));
}

/// Writes each row with `symbols` for floor and wall, and with `between` separating the cells.
fn table(grid: &Grid, symbols: [&str; 2], between: &str) -> Vec<String> {
    let row = |row: String| {
        row.chars().map(|cell| symbols[usize::from(cell == '*')]).collect::<Vec<_>>().join(between)
    };
    grid.rows().map(row).collect()
}

/// Draws the grid as posts and rails. `post` picks a post's character from whether the rails above,
/// right of, below and left of it are walls.
fn with_posts(
    grid: &Grid,
    post: impl Fn([bool; 4]) -> char,
    [level, upright]: [&str; 2],
) -> Vec<String> {
    let is_wall = |x, y| grid.size().contains(Pos::new(x, y)) && grid.is_wall(Pos::new(x, y));
    let cell = |x: i32, y: i32| match (x % 2, y % 2, is_wall(x, y)) {
        (0, 0, _) => {
            post([is_wall(x, y - 1), is_wall(x + 1, y), is_wall(x, y + 1), is_wall(x - 1, y)])
                .to_string()
        }
        (0, _, wall) => if wall { upright } else { " " }.to_owned(),
        (_, _, true) => level.to_owned(),
        _ => " ".repeat(level.chars().count()),
    };
    (0..grid.size().height())
        .map(|y| (0..grid.size().width()).map(|x| cell(x, y)).collect())
        .collect()
}

fn notations(grid: &Grid) -> Vec<String> {
    let wrapped = |rows: Vec<String>, open: &str, close: &str, between: &str| {
        rows.iter().map(|row| format!("{open}{row}{close}")).collect::<Vec<_>>().join(between)
    };
    let digits = |between| table(grid, ["0", "1"], between);
    let hashes = || table(grid, [" ", "#"], "");
    let corner = |arms: [bool; 4]| {
        " ╴╷┐╶─┌┬╵┘│┤└┴├┼"
            .chars()
            .nth(arms.iter().fold(0, |bits, &arm| 2 * bits + usize::from(arm)))
            .unwrap()
    };
    let boxes = with_posts(grid, corner, ["───", "│"]);
    let rails = with_posts(grid, |_| ' ', ["__", "|"]);
    let underscored = rails[1..].chunks(2).map(|pair| {
        pair[0].chars().zip(pair[1].chars()).map(|(a, b)| a.max(b)).collect::<String>()
    });
    vec![
        table(grid, ["", "X"], "\t").join("\r\n"),
        table(grid, ["", "1"], ";").join("\n"),
        table(grid, ["0.000e+00", "1.000e+00"], " ").join("\n"),
        table(grid, ["\"0.0\"", "\"1.0\""], ",").join("\n"),
        format!(
            "{{\"start\": [1, 1], \"size\": [5, 5], \"grid\": [{}]}}",
            wrapped(digits(", "), "[", "]", ", ")
        ),
        format!("[\n{}\n]", wrapped(table(grid, ["false", "true"], ",\n"), "[\n", "\n]", ",\n")),
        format!("[{}]", wrapped(table(grid, ["0.", "1."], " "), "[", "]", "\n ")),
        format!(
            "import sys\nMOVES = [(0, 1), (1, 0)]\nmaze = ({})\nprint(maze)",
            wrapped(digits(","), "(", ")", ",  # a row [n]\n")
        ),
        format!(
            "#include <stdio.h>\nint m[9][9] = {{\n{}}};\nint main() {{ return *m[0]; }}",
            wrapped(digits(","), "{", "}", ", // row\n")
        ),
        format!(
            "char[][] maze = {{\n{}\n}};",
            wrapped(hashes(), "  \"", "\".toCharArray()", ",\n")
        ),
        format!("{{\"name\": \"One\", \"rows\": [{}]}}", wrapped(hashes(), "\"", "\"", ", ")),
        format!("level = [\n{},\n]", wrapped(hashes(), "    '", "'", ",\n")),
        format!("Level 1\n{}\n{}", "=".repeat(grid.size().width() as usize), hashes().join("\n")),
        format!("##### Maze #####\n{}", hashes().join("\n")),
        format!("rows = [ # it's a maze\n{}]", wrapped(hashes(), "\"", "\", # it's a row\n", "")),
        table(grid, ["FALSE", "TRUE"], ",").join("\n"),
        format!("[{}]", wrapped(with_posts(grid, |_| '+', ["--", "|"]), "\"", "\"", ",\n")),
        with_posts(grid, |_| 'o', ["---", "|"]).join("\n"),
        with_posts(grid, |_| '+', ["-", "|"]).join("\n"),
        boxes.join("\n"),
        boxes.iter().step_by(2).cloned().collect::<Vec<_>>().join("\n"),
        [rails[0].clone()].into_iter().chain(underscored).collect::<Vec<_>>().join("\n"),
    ]
}

#[test]
fn a_maze_in_any_notation_is_read_back() {
    let choices = ImportChoices { roles: vec![('1', Role::Wall)], ..ImportChoices::default() };
    check(25, (any::<u64>(), [3..9, 3..7]), |(seed, [x, y])| {
        let grid =
            Style::Corridors.carve(Size::clamped(2 * x + 1, 2 * y + 1), &mut Random::new(seed));
        for text in notations(&grid) {
            let loaded = examine_text(&text)
                .and_then(|content| content.into_mazes(&choices))
                .unwrap_or_else(|error| panic!("{error} in\n{text}"));
            assert_eq!(
                loaded.set.iter().map(|maze| maze.grid().to_string()).collect::<Vec<_>>(),
                [grid.to_string()],
                "\n{text}"
            );
        }
    });
}

#[test]
fn a_and_b_are_the_ends_only_among_other_symbols_with_no_other_ends() {
    let texts = ["#A#\n#.#\n#B#", "*A*\n*.*\n*B*", "SA#\n#.#\n#BE", "#A#\n#C#\n#B#"];
    assert_eq!(texts.map(rows_of), ["*@* *.* *<*", "*A* *.* *B*", "@A* *.* *B<", "*A* *C* *B*"]);
}

#[test]
fn a_pack_of_levels_gives_them_all() {
    for pack in [
        "; 1\n\n####\n#SE#\n####\n\n; 2\n\n###\n#S#\n#E#\n###",
        "Level 1\n####\n#SE#\n####\nLevel 2\n###\n#S#\n#E#\n###",
    ] {
        let loaded = load(pack);
        assert_eq!(
            loaded.set.iter().map(|maze| rows(maze)).collect::<Vec<_>>(),
            ["**** *@<* ****", "*** *@* *<* ***"]
        );
        assert!(loaded.warnings.iter().any(|warning| warning.contains("found 2 mazes")));
    }
}

#[test]
fn what_cannot_be_cut_into_cells_or_is_too_large_is_refused_without_asking_for_a_legend() {
    let wide = vec![["1.0"; 600].join(","); 520].join("\n");
    for (text, cause) in [
        (" __    __\n/  \\__/  \\\n\\__/  \\__/\n/  \\__   \\\n\\__/  \\__/", "no grid was found"),
        (&wide, "600 × 520 cells, and the limit is 512"),
        (
            "[[null,1,1,1,1],\n[1,0,0,0,1],\n[1,1,1,0,1]]",
            "line 1: no grid was found, since \"null\" is not one symbol",
        ),
        (
            "[[1 1 1 1 1]\n[1 0 -1 0 1]\n[1 1 1 0 1]]",
            "line 2: no grid was found, since \"-1\" is not one symbol",
        ),
    ] {
        let error = read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause) && !error.contains("--wall"), "{error}");
    }
}

#[test]
fn a_word_among_a_tables_cells_is_named_whatever_the_tables_width() {
    for (text, named) in [
        ("Maze 1,1,1,1,1\n1,S,0,E,1\n1,1,1,1,1", "line 1: no grid was found, since \"Maze 1\""),
        ("1,1,1,1\n1,0,0,1\n1,0,1,1\n1,1,exit,1", "line 4: no grid was found, since \"exit\""),
    ] {
        let refusal = read(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(named), "{refusal}");
    }
}

#[test]
fn dashes_are_floor_where_nothing_else_is() {
    assert_eq!(rows_of("#####\n#S-E#\n#-###\n#####"), "***** *@.<* *.*** *****");
}

#[test]
fn the_two_lists_of_one_mazes_walls_are_named() {
    let text = r#"{"v": [[1,0,1,0,1], [1,1,0,0,1], [1,0,0,1,1], [1,1,0,0,1]],
        "h": [[1,1,1,1], [1,0,1,0], [0,1,1,0], [0,0,1,0], [1,1,1,1]]}"#;
    let choices = ImportChoices { roles: vec![('1', Role::Wall)], ..ImportChoices::default() };
    let warnings = examine_text(text).unwrap().into_mazes(&choices).unwrap().warnings;
    assert!(warnings[0].starts_with("the lists v and h seem"), "{warnings:?}");
}
