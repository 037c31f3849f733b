//! The subcommand `grade`.

use enum_iterator::all;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr as _;

use super::arguments::GradeRequest;
use super::terminal::{self, print};
use super::test_and_stress::as_json;
use super::{Failure, Status, files, overwriting};
use crate::format::{WriteLog, disk};
use crate::generate::Contest;
use crate::grading::{self, Class, Column, Grade, Report, StudentReport, TestSet, as_csv, summary};
use crate::words::Language::English;

pub fn grade(request: &GradeRequest) -> Result<Status, Failure> {
    let class = Class::find(&request.paths).map_err(|error| error.to_string())?;
    let log = WriteLog::in_folder(&disk::data_folder());
    check_outputs(request, &class, &log)?;
    if let Some(left_out) = class.left_out() {
        terminal::note(format_args!("warning: {left_out}"));
    }
    let tests = match &request.tests {
        Some(path) => files::load_tests(path)?,
        None => TestSet::for_grading(Contest::new(request.worst_cases), English),
    };
    let cancel = terminal::cancel_on_interrupt()?;
    let judge = request.judge.judge();
    let flags = request.judge.compiler_flags();
    let solutions = class.solutions.len();
    let bar = terminal::progress_bar(solutions, "Solution");
    bar.tick();
    let grades = grading::grade(&class, &judge, &tests, &flags, &cancel, |_| bar.inc(1))?;
    drop(bar);
    if let Some(gaps) = judge.gaps() {
        terminal::note(gaps);
    }

    let text = format!("{}{}", table(&grades, tests.files.len()), summary(&grades, solutions));
    if request.judge.json {
        terminal::note(text);
        print(format!("{}\n", grades.iter().map(row_as_json).collect::<Value>()))?;
    } else {
        print(text + "\n")?;
    }
    // An interrupted run saves nothing, so that a partial table cannot replace a complete one.
    if grades.len() < solutions {
        return Ok(Status::Interrupted);
    }
    // Grading takes minutes, in which someone may have edited a file.
    check_outputs(request, &class, &log)?;
    if let Some(path) = &request.output {
        log.write(path, &as_csv(&grades, English))?;
    }
    if let Some(folder) = &request.reports {
        StudentReport::write_all(&StudentReport::of_all(&grades, request.language), folder, &log)
            .map_err(|error| error.to_string())?;
    }
    Ok(if grades.iter().all(Grade::is_accepted) { Status::Done } else { Status::Finding })
}

/// Fails if the table or a report would replace the user's work.
fn check_outputs(request: &GradeRequest, class: &Class, log: &WriteLog) -> Result<(), Failure> {
    if request.replacing.force {
        return Ok(());
    }
    let mut paths = Vec::from_iter(request.output.clone());
    if let Some(folder) = &request.reports {
        let students = class.solutions.iter().map(|solution| class.name_of(&solution.path));
        for name in StudentReport::file_names(students) {
            let path = folder.join(name);
            paths.extend([StudentReport::input_beside(&path), path]);
        }
    }
    paths.iter().try_for_each(|path| overwriting::check_unedited(path, log))
}

fn row_as_json(grade: &Grade) -> Value {
    let not_judged = Report::default();
    let report = grade.report.as_ref().unwrap_or(&not_judged);
    let mut object = as_json(report);
    object["solution"] = json!(grade.path.to_string_lossy());
    object["passed"] = json!(report.files_passed());
    object["failed"] = report.failures().map(|file_run| file_run.file.name.as_str()).collect();
    object["not_run"] = json!(grade.files - report.file_runs.len());
    object["total"] = json!(grade.files);
    if let Err(error) = &grade.report {
        object["verdict"] = Value::Null;
        object["error"] = json!(error.to_string());
    }
    object
}

fn table(grades: &[Grade], files: usize) -> String {
    let mut lines = vec![String::new(); grades.len() + 1];
    for column in all::<Column>() {
        let cells = grades.iter().map(|grade| column.text(grade, English));
        let cells: Vec<String> =
            [column.heading(files).to_string()].into_iter().chain(cells).collect();
        let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(&cells) {
            let gap = " ".repeat(width - cell.width());
            line.extend(if column.is_number() { [&gap, cell, "  "] } else { [cell, &gap, "  "] });
        }
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
