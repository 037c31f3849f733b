//! A seed gives the same puzzles however the work is shared among cores.

use crate::{jewelmaze, text};

#[cfg(test)]
fn generated(flags: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("set.ron");
    let ran = jewelmaze(&[&["generate", "-o", text(&path)], flags].concat(), "");
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn each_puzzle_made_on_all_cores_is_made_again_alone_by_its_own_command() {
    for flags in ["--level 1-6 --count 6", "--size 13x9 --jewels 7 --depth 0-3 --count 4"] {
        let flags: Vec<&str> = ["--seed", "7"].into_iter().chain(flags.split(' ')).collect();
        let pack = generated(&flags);
        let set = jewelmaze::read(pack.as_bytes()).unwrap().set;
        let commands: Vec<&str> = pack.split("jewelmaze generate ").skip(1).collect();
        assert_eq!(commands.len(), set.len());
        for (maze, command) in set.iter().zip(commands) {
            let command = command.split('"').next().unwrap();
            assert!(command.contains(env!("CARGO_PKG_VERSION")), "{command}");
            let alone = generated(&command.split(' ').collect::<Vec<_>>());
            assert_eq!(jewelmaze::read(alone.as_bytes()).unwrap().set.get(0), Some(maze));
        }
    }
}
