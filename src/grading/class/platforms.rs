//! Undoing what learning platforms do to the names of the files that a student hands in.

use std::collections::BTreeMap;

use itertools::Itertools as _;

const MOODLE_MARK: &str = "_assignsubmission_";

/// A name that a platform has made from a student's identity and the file's own name.
struct Prefixed<'a> {
    student: &'a str,
    original: String,
    /// Canvas's number for the file, which no two files share.
    file_id: Option<&'a str>,
}

/// Sorts the names in one folder by student. For each student with several files, it returns the
/// names as they are now, with the names that the student gave them.
pub fn by_student<'a>(
    names: impl Iterator<Item = &'a String>,
) -> BTreeMap<String, BTreeMap<String, String>> {
    let prefixed = names.filter_map(|name| {
        let file = moodle(name).or_else(|| blackboard(name)).or_else(|| canvas(name))?;
        Some((file.student, (name, file)))
    });
    let mut students = prefixed.into_group_map();
    students.retain(|_, files| {
        files.len() > 1 && files.iter().filter_map(|(_, file)| file.file_id).all_unique()
    });
    let renamed = |files: Vec<(&String, Prefixed)>| {
        let is_clash =
            |own: &String| files.iter().filter(|(_, it)| it.original == *own).count() > 1;
        let new_names = files.iter().map(|&(name, ref file)| {
            (name.clone(), if is_clash(&file.original) { name } else { &file.original }.clone())
        });
        new_names.collect()
    };
    students.into_iter().map(|(student, files)| (student.to_owned(), renamed(files))).collect()
}

/// Returns the names of the text that Moodle students have typed beside their files.
pub fn covering_notes<'a>(names: &(impl Iterator<Item = &'a String> + Clone)) -> Vec<String> {
    let has_files = |student: &str| {
        let files = format!("{student}{MOODLE_MARK}file");
        names.clone().any(|name| name.starts_with(&files))
    };
    let is_note = |name: &&String| {
        name.split_once(MOODLE_MARK)
            .is_some_and(|(student, rest)| rest.starts_with("onlinetext") && has_files(student))
    };
    names.clone().filter(is_note).cloned().collect()
}

/// Reads `Name_id_assignsubmission_file_original`.
fn moodle(name: &str) -> Option<Prefixed<'_>> {
    let (student, rest) = name.split_once(MOODLE_MARK)?;
    prefixed(student, rest.strip_prefix("file_")?)
}

/// Reads `assignment_user_attempt_date_original`, or the receipt `assignment_user_attempt_date.txt`.
fn blackboard(name: &str) -> Option<Prefixed<'_>> {
    const MARK: &str = "_attempt_";
    const DATE: &str = "2027-01-31-23-59-59";

    let (before, rest) = name.split_once(MARK)?;
    let (date, original) = rest.split_at_checked(DATE.len())?;
    let student = &name[..before.len() + MARK.len() + DATE.len()];
    let original = if original == ".txt" { name } else { original.strip_prefix('_')? };
    prefixed(student, original).filter(|_| date.split('-').all(is_number))
}

/// Reads `name_userid_fileid_original`. The name may end in `_LATE`.
fn canvas(name: &str) -> Option<Prefixed<'_>> {
    const LEAST_DIGITS: usize = 3;

    let starts = name.match_indices('_').map(|(start, _)| start);
    let (user, file, original) = starts.tuple_windows().find(|&(user, file, original)| {
        is_number(&name[user + 1..file])
            && is_number(&name[file + 1..original])
            && original - file > LEAST_DIGITS
    })?;
    let own_name = without_upload_number(&name[original + 1..]);
    let file_id = Some(&name[user + 1..original]);
    Some(Prefixed { file_id, ..prefixed(&name[..file], &own_name)? })
}

/// Canvas calls the second upload of `maze.h` `maze-1.h`.
fn without_upload_number(name: &str) -> String {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    match stem.rsplit_once('-') {
        Some((stem, number)) if is_number(number) => format!("{stem}{extension}"),
        _ => name.to_owned(),
    }
}

/// Refuses a name that is empty or hidden, as `..` is.
fn prefixed<'a>(student: &'a str, original: &str) -> Option<Prefixed<'a>> {
    let is_plain = |name: &str| !name.is_empty() && !name.starts_with('.');
    (is_plain(student) && is_plain(original)).then(|| Prefixed {
        student,
        original: original.to_owned(),
        file_id: None,
    })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_only_look_like_a_platforms_are_left_alone() {
        for names in [
            ["lab_2026_1044_ada.cpp", "lab_2026_1044_bob.cpp"],
            ["hw_1_2_ada.cpp", "hw_1_3_bob.cpp"],
            ["ada_12_345_..", "ada_12_346_.hidden"],
        ] {
            assert_eq!(by_student(names.map(String::from).iter()), BTreeMap::new());
        }
    }
}
