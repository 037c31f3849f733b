//! Tests of the log. They have a process of their own, because a process has one logger.

use std::fs;

use jewelmaze::internals::{start_logging, take_news_of_panic};

#[test]
fn a_panic_is_logged_by_its_place_alone_and_the_log_stays_small() {
    if std::env::var_os("RUST_LOG").is_some() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    start_logging(folder.path().into());
    assert_eq!(take_news_of_panic(folder.path()), None);

    let maze = std::hint::black_box("@..A<");
    std::panic::catch_unwind(|| panic!("cannot solve {maze}")).unwrap_err();
    let path = take_news_of_panic(folder.path()).unwrap();
    let log = fs::read_to_string(&path).unwrap();
    assert!(log.contains("panic at tests") && log.contains("logging.rs:"), "{log}");
    assert!(!log.contains(maze), "{log}");
    assert_eq!(take_news_of_panic(folder.path()), None, "the news is given once");

    for _ in 0..2000 {
        log::warn!(target: "jewelmaze", "{:1000}", "");
    }
    let bytes =
        fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().metadata().unwrap().len());
    assert!(bytes.sum::<u64>() < 600 << 10);
}
