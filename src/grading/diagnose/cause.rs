//! Finding the likely cause of a wrong answer. A cause is named only if no other cause predicts the
//! program's answers on probe inputs, which are chosen to tell the causes apart.

use serde::Serialize;

use crate::cancel::Cancel;
use crate::format::write_judge_input;
use crate::generate::{Misreading, best_over, maze_from_rows, random_case};
use crate::grading::error::GradingError;
use crate::grading::judge::lone_answer;
use crate::grading::run::Program;
use crate::maze::judge::MAX_BUDGET;
use crate::maze::{Budget, Marker, Maze, Score, Steps};
use crate::random::Random;
use crate::solve::greedy::GreedyRule;
use crate::solve::{Legs, best_score, best_score_of};
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    ExitBlocks,
    StartBlocks,
    JewelsBlock,
    BudgetOffByOne,
    ZeroIsImpossible,
    OutsideIsFloor,
    SmallInfinity,
    Overflow,
    Greedy,
    StaleState,
    SwappedSides,
    FixedWords,
}

impl Cause {
    pub fn explanation(self) -> Message {
        match self {
            Self::ExitBlocks => msg!("cause-exit-blocks"),
            Self::StartBlocks => msg!("cause-start-blocks"),
            Self::JewelsBlock => msg!("cause-jewels-block"),
            Self::BudgetOffByOne => msg!("cause-budget-off-by-one"),
            Self::ZeroIsImpossible => msg!("cause-zero-is-impossible"),
            Self::OutsideIsFloor => msg!("cause-outside-is-floor"),
            Self::SmallInfinity => msg!("cause-small-infinity"),
            Self::Overflow => msg!("cause-overflow"),
            Self::Greedy => msg!("cause-greedy"),
            Self::StaleState => msg!("cause-stale-state"),
            Self::SwappedSides => msg!("cause-swapped-sides"),
            Self::FixedWords => msg!("cause-fixed-words"),
        }
    }
}

/// A mistake that is exact enough to predict the program's answers.
#[derive(Clone, Copy)]
enum Hypothesis {
    Misreads(Misreading),
    Greedy(GreedyRule),
    /// The program stores the budget modulo this number.
    BudgetWraps(Steps),
    ScoreWraps(Score),
    DistanceWraps,
    /// The program uses the largest integer for "unreachable", and adding to it overflows.
    InfinityWraps,
}

struct Observed {
    maze: Maze,
    legs: Legs,
    best: Option<Score>,
    /// The program's answer, where `None` means "Impossible".
    answer: Option<i64>,
}

impl Observed {
    fn new(maze: Maze, answer: Option<i64>) -> Self {
        Self { legs: Legs::measure(maze.grid()), best: best_score(&maze), maze, answer }
    }

    fn is(&self, score: Option<Score>) -> bool {
        self.answer == score.map(|score| score as i64)
    }

    fn is_right(&self) -> bool {
        self.is(self.best)
    }
}

/// Runs the program on `input`, which holds only `maze`. Returns `None` if it gives no answer.
fn observe(
    program: &Program,
    maze: Maze,
    input: &str,
    cancel: &Cancel,
) -> Result<Option<Observed>, GradingError> {
    let run = program.run(input, cancel)?;
    Ok(lone_answer(&run.stdout)
        .filter(|_| run.has_succeeded())
        .map(|answer| Observed::new(maze, answer)))
}

/// Whether the program reads the height before the width. Such a program is wrong on an oblong
/// maze, and right on every probe once the height is written first.
pub fn reads_height_first(program: &Program, cancel: &Cancel) -> Result<bool, GradingError> {
    // The probes take no time to solve, so a program that hangs can be stopped early.
    let program = &program.with_a_quarter_of_the_time();
    let is_right = |maze: Maze, is_swapped: bool| {
        let width = maze.size().width();
        let height = maze.size().height();
        let mut input = write_judge_input([&maze])?;
        if is_swapped {
            input =
                input.replacen(&format!("\n{width} {height} "), &format!("\n{height} {width} "), 1);
        }
        observe(program, maze, &input, cancel)
            .map(|observed| observed.is_some_and(|observed| observed.is_right()))
    };
    let oblong = maze_from_rows("@*A ..<", 4, &[7]);
    if is_right(oblong.clone(), false)? {
        return Ok(false);
    }
    for maze in [oblong].into_iter().chain(probes()) {
        if !is_right(maze, true)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Finds the one cause that explains the program's wrong answers, if there is one. `wrong` holds
/// cases that the program got wrong, each as part of some run.
pub fn diagnose(
    program: &Program,
    wrong: &[&Maze],
    cancel: &Cancel,
) -> Result<Option<Cause>, GradingError> {
    let ask = |maze: Maze| {
        let input = write_judge_input([&maze])?;
        observe(program, maze, &input, cancel)
    };
    let mut seen = Vec::new();
    for maze in wrong.iter().map(|&maze| maze.clone()).chain(probes()) {
        let Some(observed) = ask(maze)? else { return Ok(None) };
        seen.push(observed);
    }
    if seen.iter().all(Observed::is_right) {
        return Ok(Some(Cause::StaleState));
    } else if seen[wrong.len()..].iter().all(Observed::is_right)
        || seen[..wrong.len()].iter().all(Observed::is_right)
    {
        return Ok(None);
    }

    // A binary search finds the smallest budget, if any, at which the program claims to get through
    // a wall. That budget reveals the number that the program uses as infinity.
    let mut low = 1;
    let mut high = MAX_BUDGET + 1;
    while low < high {
        let budget = if high > MAX_BUDGET { MAX_BUDGET } else { low.midpoint(high) };
        match ask(maze_from_rows("*** *@* *** <A*", budget, &[]))? {
            Some(Observed { answer: Some(_), .. }) => high = budget,
            _ => low = budget + 1,
        }
    }
    let fitting = hypotheses(low)
        .filter(|hypothesis| seen.iter().all(|observed| hypothesis.allows(observed)));
    let mut causes: Vec<Cause> = fitting.map(Hypothesis::cause).collect();
    causes.dedup();
    Ok(if let [only] = causes[..] { Some(only) } else { None })
}

fn hypotheses(infinity: Steps) -> impl Iterator<Item = Hypothesis> {
    use Misreading as M;
    let mut misreadings = vec![M::ExitBlocks, M::StartBlocks, M::JewelsBlock, M::ZeroIsImpossible];
    misreadings.extend([-1, 1].map(M::BudgetOff));
    let sides = |bits: u8| [1, 2, 4, 8].map(|side| bits & side != 0);
    misreadings.extend((1..16).map(sides).map(M::OutsideIsFloor));
    let mut hypotheses = Vec::from(GreedyRule::ALL.map(Hypothesis::Greedy));
    hypotheses.extend([1 << 8, 1 << 16].map(Hypothesis::BudgetWraps));
    hypotheses.extend([1 << 8, 1 << 16].map(Hypothesis::ScoreWraps));
    hypotheses.push(Hypothesis::DistanceWraps);
    if infinity <= MAX_BUDGET {
        misreadings.extend([infinity - 1, infinity].map(M::Infinity));
    } else {
        hypotheses.push(Hypothesis::InfinityWraps);
    }
    misreadings.into_iter().map(Hypothesis::Misreads).chain(hypotheses)
}

impl Hypothesis {
    fn cause(self) -> Cause {
        match self {
            Self::Misreads(Misreading::ExitBlocks) => Cause::ExitBlocks,
            Self::Misreads(Misreading::StartBlocks) => Cause::StartBlocks,
            Self::Misreads(Misreading::JewelsBlock) => Cause::JewelsBlock,
            Self::Misreads(Misreading::BudgetOff(_)) => Cause::BudgetOffByOne,
            Self::Misreads(Misreading::ZeroIsImpossible) => Cause::ZeroIsImpossible,
            Self::Misreads(Misreading::OutsideIsFloor(_)) => Cause::OutsideIsFloor,
            Self::Misreads(Misreading::Infinity(_)) => Cause::SmallInfinity,
            Self::Greedy(_) => Cause::Greedy,
            Self::BudgetWraps(_)
            | Self::ScoreWraps(_)
            | Self::DistanceWraps
            | Self::InfinityWraps => Cause::Overflow,
        }
    }

    /// Whether this hypothesis is consistent with the observed answer. After an overflow the answer
    /// depends on details of the program, so only the simplest cases are predicted exactly.
    fn allows(self, observed: &Observed) -> bool {
        let Observed { maze, legs, best, .. } = observed;
        let budget = maze.budget.get();
        let from_start =
            || maze.grid().markers().skip(1).map(|(to, _)| legs.between(Marker::Start, to));
        let has_one_jewel = maze.grid().jewels().len() == 1;
        match self {
            Self::Misreads(misreading) => observed.is(misreading.answer(maze)),
            Self::Greedy(rule) if best.is_some() => {
                rule.possible_scores(maze, legs).into_iter().any(|score| observed.is(Some(score)))
            }
            Self::BudgetWraps(modulus) if budget >= modulus / 2 => {
                budget % modulus >= modulus / 2
                    || observed
                        .is(best_score_of(&maze.with_budget(Budget::clamped(budget % modulus))))
            }
            Self::ScoreWraps(modulus) if maze.total() >= modulus / 2 => {
                !has_one_jewel
                    || maze.total() % modulus >= modulus / 2
                    || observed.is(best.map(|score| score % modulus))
            }
            Self::DistanceWraps if from_start().flatten().any(|steps| steps >= 64) => {
                let is_predictable =
                    has_one_jewel && from_start().flatten().all(|steps| steps % 256 < 64);
                let wrapped = legs.mapped(|steps| Some(steps? % 256));
                !is_predictable || observed.is(best_over(&wrapped, maze, budget))
            }
            // If no marker is reachable from the start, nothing is ever added to infinity.
            Self::InfinityWraps
                if from_start().any(|leg| leg.is_none())
                    && from_start().any(|leg| leg.is_some()) =>
            {
                true
            }
            _ => observed.is_right(),
        }
    }
}

fn probes() -> impl Iterator<Item = Maze> {
    #[rustfmt::skip]
    const WRITTEN: [(&str, u32, &[u32]); 21] = [
        ("@<A", 9, &[7]), ("A@<", 9, &[7]), ("@<.AB", 20, &[7, 9]), ("A.. <@. B..", 4, &[7, 9]),
        ("@.A<", 3, &[7]), ("@.A<", 2, &[7]), ("@<..A", 6, &[7]), ("@<..A", 7, &[7]),
        ("@*A .*. .<.", 7, &[7]), (".<. .*. @*A", 7, &[7]), ("@.. **< A..", 7, &[7]), ("..@ <** ..A", 7, &[7]),
        ("******* *@A<*B* *******", 9, &[7, 9]), ("******* *@A<*B* *******", MAX_BUDGET, &[7, 9]),
        ("****** *@A*<* ******", MAX_BUDGET, &[7]), ("****** *@*A<* ******", 9, &[7]),
        ("@<...A", 65_538, &[7]), ("@A<", 2, &[65_600]),
        ("A@<.B", 5, &[1, 9]), ("A..@<BC", 7, &[10, 6, 6]), ("A@<..B", 7, &[5, 9]),
    ];
    let wall = "*".repeat(49);
    let floor = ".".repeat(50);
    let turns = [format!("{wall}."), floor.clone(), format!(".{wall}"), floor.clone()].join(" ");
    let far =
        format!("@<{} {turns} {turns} {wall}. {}A{}", &floor[2..], &floor[..29], &floor[..20]);
    let mut random = Random::new(1044);
    let written =
        WRITTEN.into_iter().map(|(rows, budget, values)| maze_from_rows(rows, budget, values));
    written
        .chain([maze_from_rows(&far, 100, &[7])])
        .chain(std::iter::repeat_with(move || random_case(&mut random, 7)).take(12))
}
