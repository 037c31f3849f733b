//! Notes record seeds, so what a released seed makes never changes. Never accept a new snapshot here.

use crate::jewelmaze;

fn generated(flags: &str) -> String {
    let arguments: Vec<&str> = ["generate"].into_iter().chain(flags.split_whitespace()).collect();
    let ran = jewelmaze(&arguments, "");
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    format!("$ generate {flags}\n{}", ran.stdout)
}

#[test]
fn released_seeds_make_the_same_puzzles() {
    let requests = [
        "--seed 1",
        "--seed 2 --size 12x10 --unique",
        "--seed 3 --size 13x9 --beat-greedy",
        "--seed 4 --size 11x9 --jewels 5 --count 3 --unique --beat-greedy",
        "--seed 5 --size 30x3 --jewels 10 --values 1-9",
        "--seed 18446744073709551615 --size 9x1 --jewels 1",
    ];
    for style in ["corridors", "loops", "rooms", "caves"] {
        let puzzles = requests.map(|request| generated(&format!("--style {style} {request}")));
        insta::assert_snapshot!(style, puzzles.join("\n"));
    }
}

#[test]
fn a_seed_makes_the_same_pack_of_rising_depth() {
    let pack = generated("--seed 6 --size 13x9 --jewels 7 --depth 0-3 --count 4");
    let report = jewelmaze(&["analyze", "--json"], &pack).stdout;
    let report: Vec<serde_json::Value> = serde_json::from_str(&report).unwrap();
    assert_eq!(report.iter().map(|maze| &maze["depth"]).collect::<Vec<_>>(), [0, 1, 2, 3]);
    insta::assert_snapshot!("depth", pack);
}

#[test]
fn a_seed_makes_the_same_levels_and_they_are_fair() {
    let pack = generated("--seed 7 --level 1-9 --count 9");
    let report = jewelmaze(&["analyze", "--json"], &pack).stdout;
    let report: Vec<serde_json::Value> = serde_json::from_str(&report).unwrap();
    assert_eq!(report.iter().map(|maze| &maze["fair"]).collect::<Vec<_>>(), [true; 9]);
    let styled = ["corridors", "loops", "rooms", "caves"].map(|style| {
        generated(&format!(
            "--seed 8 --level 4 --style {style} --size 12x10 --jewels 5 --values 10-90"
        ))
    });
    insta::assert_snapshot!("levels", pack + &styled.concat());
}
