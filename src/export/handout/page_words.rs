//! The messages that the web page's script shows, translated into the set's language at export.

use std::collections::BTreeMap;

use super::Wording;
use crate::words::{Message, msg};

/// Maps each message's id to its text for a count of zero, of one, and of more. Those three forms
/// cover the plurals of every handout language. `{n}` stands for the count, and `{x}` and `{y}` for any
/// other arguments.
pub fn page_words(wording: Wording) -> BTreeMap<&'static str, [String; 3]> {
    let mut words = BTreeMap::<_, [String; 3]>::new();
    for (form, count) in
        [Message::Number(0), Message::Number(1), Message::text("{n}")].iter().enumerate()
    {
        for message in messages(count, "{x}") {
            if let Message::Entry { id, .. } = message {
                words.entry(id).or_default()[form] = wording.say(&message);
            }
        }
    }
    words
}

#[rustfmt::skip]
fn messages(n: &Message, x: &str) -> Vec<Message> {
    vec![
        msg!("handout-start"), msg!("handout-exit"), msg!("handout-jewel"), msg!("card-number", number = n),
        msg!("play-undo"), msg!("restart"), msg!("finish"), msg!("try-again"), msg!("page-next"),
        msg!("page-all-puzzles"), msg!("page-rules"), msg!("page-play"), msg!("page-see-all"), msg!("page-zoom-in"),
        msg!("page-position", number = n, puzzles = x), msg!("page-steps-left", steps = n),
        msg!("play-of-goal", goal = n), msg!("play-points", score = n),
        msg!("page-how-to-walk"), msg!("page-how-to-finish"), msg!("page-goal"),
        msg!("page-one-star"), msg!("page-two-stars"), msg!("page-three-stars"),
        msg!("play-advice"), msg!("play-no-way"), msg!("play-too-far"), msg!("play-out-of-reach"),
        msg!("play-on-exit"), msg!("play-on-exit-early"),
        msg!("n-steps", steps = n), msg!("way-too-long", steps = n, excess = x), msg!("way-with-gain", steps = n, gain = x),
        msg!("play-best"), msg!("play-not-best"), msg!("play-short", short = n), msg!("page-all-finished", puzzles = n),
        msg!("hint"), msg!("hint-take-back", steps = n), msg!("hint-jewel-count", taken = n, held = x),
        msg!("hint-leaves"), msg!("hint-go-for"), msg!("hint-exit"), msg!("hints-taken", hints = n),
        msg!("take-back-steps", steps = n), msg!("n-points", points = n), msg!("points-with-sum", points = n, sum = x),
        msg!("reason-more-needs", steps = n, points = x, budget = "{y}"), msg!("reason-nothing-left"), msg!("page-walker"),
        msg!("page-keys"), msg!("page-hint-key"), msg!("page-tap-to-zoom"), msg!("page-drag"),
        msg!("page-my-best", score = n), msg!("page-started"), msg!("page-not-finished"), msg!("page-not-kept"),
        msg!("page-new-player"), msg!("page-new-player-question"), msg!("page-clear"), msg!("page-cancel"),
        msg!("page-copy-results"), msg!("page-copied"), msg!("page-copy-by-hand"),
        msg!("said-maze"), msg!("said-place", row = n, column = x), msg!("said-jewel", value = n),
        msg!("said-picked-up", value = n), msg!("said-stars", stars = n), msg!("said-wall"), msg!("said-open", ways = x),
        msg!("said-up"), msg!("said-down"), msg!("said-left"), msg!("said-right"),
    ]
}
