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
