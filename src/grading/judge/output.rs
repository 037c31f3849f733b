//! Comparing what a program printed with what it should have.

use crate::format::judge::{answer_line, output_for};
use crate::maze::Score;
use crate::words::{Message, excerpt, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Comparison {
    Same,
    /// Only whitespace differs. The message shows the first difference, with spaces made visible.
    Spacing(Message),
    /// All the right words are there, mixed with other output. The string is the first extra line.
    Cluttered(String),
    /// The numbers are right, but the words around them are not. The message is the first
    /// difference.
    OtherWords(Message),
    Wrong(Vec<Mistake>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The index of the test case within the run, counted from 0.
    pub case: usize,
    pub expected: String,
    pub got: String,
}

impl Mistake {
    pub fn describe(&self) -> Message {
        let Self { expected, got, .. } = self;
        if got.is_empty() {
            msg!("test-got-nothing", expected)
        } else {
            msg!("test-got-other", expected, got)
        }
    }
}

pub fn compare(output: &str, scores: &[Option<Score>]) -> Comparison {
    let output = output.replace("\r\n", "\n");
    let expected = output_for(scores.iter().copied());
    let mut words = output.split_whitespace();
    if output == expected {
        Comparison::Same
    } else if words.clone().eq(expected.split_whitespace()) {
        Comparison::Spacing(first_difference(&output, &expected))
    } else if words.clone().filter(|&word| word == "Case").count() == scores.len()
        && expected.split_whitespace().all(|wanted| words.any(|word| word == wanted))
    {
        let extra =
            output.lines().find(|line| !expected.lines().any(|wanted| wanted == line.trim()));
        Comparison::Cluttered(excerpt(extra.unwrap_or_default(), 60))
    } else if numbers(&output).eq(numbers(&expected)) && !expected.starts_with(output.trim()) {
        Comparison::OtherWords(first_difference(&output, &expected))
    } else {
        Comparison::Wrong(mistakes(&output, scores))
    }
}

/// Returns the first answer in a test's `.out` file that differs from the solver's, ignoring
/// spacing.
pub fn disagreement(stated: &str, scores: &[Option<Score>]) -> Option<Mistake> {
    mistakes(stated, scores).into_iter().next()
}

fn numbers(text: &str) -> impl Iterator<Item = i64> {
    text.split(|letter: char| !letter.is_ascii_digit() && letter != '-')
        .filter_map(|word| word.parse().ok())
}

/// Parses the answer from the output for one case, ignoring spacing. The inner `None` means
/// "Impossible".
#[expect(clippy::option_option, reason = "an answer is an option everywhere else")]
pub fn lone_answer(output: &str) -> Option<Option<i64>> {
    match output.split_whitespace().next_back()? {
        "Impossible" => Some(None),
        last => Some(Some(last.trim_end_matches('.').parse().ok()?)),
    }
}

fn first_difference(output: &str, expected: &str) -> Message {
    let lines = |text| str::split_inclusive(text, '\n');
    let same = lines(output).zip(lines(expected)).take_while(|(a, b)| a == b).count();
    let [got, wanted] = [output, expected].map(|text| match lines(text).nth(same) {
        Some(line) => msg!(
            "quoted",
            text = excerpt(&line.replace(' ', "·").replace('\t', "→").replace('\n', "¶"), 60)
        ),
        None => msg!("test-end-of-output"),
    });
    msg!("test-difference", wanted, got, line = same + 1)
}

fn mistakes(output: &str, scores: &[Option<Score>]) -> Vec<Mistake> {
    let words: Vec<&str> = output.split_whitespace().collect();
    let mut printed: Vec<String> =
        words.chunk_by(|_, &next| next != "Case").map(|case| case.join(" ")).collect();
    // Anything before the first case or after the last counts against that case alone.
    if printed.len() > 1 && words[0] != "Case" {
        printed[1] = format!("{} {}", printed[0], printed[1]);
        printed.remove(0);
    }
    if printed.len() > scores.len() {
        let last = printed.split_off(scores.len() - 1).join(" ");
        printed.push(last);
    }
    let mistake = |(case, &score): (usize, &Option<Score>)| {
        let heading = format!("Case {}: ", case + 1);
        let answer = answer_line(score);
        let whole = printed.get(case).map_or("", String::as_str);
        match whole.strip_prefix(&heading) {
            Some(got) => {
                (got != answer).then(|| Mistake { case, expected: answer, got: excerpt(got, 80) })
            }
            None => Some(Mistake { case, expected: heading + &answer, got: excerpt(whole, 80) }),
        }
    };
    scores.iter().enumerate().filter_map(mistake).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_is_judged_case_by_case() {
        let judge = |output: &str| compare(output, &[Some(7), None]);
        let right = "Case 1:\nThe best score is 7.\n\nCase 2:\nImpossible\n";
        assert_eq!(judge(&right.replace('\n', "\r\n")), Comparison::Same);
        let spacing = |output: &str| match judge(output) {
            Comparison::Spacing(difference) => difference.to_string(),
            other => panic!("{other:?}"),
        };
        assert_eq!(
            spacing(&right.replace("1:", "1: ")),
            r#"line 1: expected "Case·1:¶", got "Case·1:·¶""#
        );
        assert_eq!(spacing(&format!("{right}\n")), r#"line 6: expected the end, got "¶""#);
        assert_eq!(judge(&format!("d = 3\n{right}")), Comparison::Cluttered("d = 3".into()));

        for reworded in
            [right.replace("Case ", "Case #"), right.to_lowercase(), right.replace('.', "")]
        {
            assert!(matches!(judge(&reworded), Comparison::OtherWords(_)), "{reworded}");
        }

        let blamed = |output: &str| match judge(output) {
            Comparison::Wrong(mistakes) => mistakes.iter().map(|mistake| mistake.case).collect(),
            _ => Vec::new(),
        };
        assert_eq!(blamed(&right.replace('7', "8")), [0]);
        assert_eq!(blamed(&format!("{right}\nCase 3:\nImpossible\n")), [1]);
        assert_eq!(blamed(""), [0, 1]);
        assert_eq!(blamed(&right.replace('7', "-7")), [0]);
        assert_eq!(blamed(&right.replace("Impossible", "")), [1]);
    }
}
