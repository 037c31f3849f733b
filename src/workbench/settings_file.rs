//! The settings file, which other windows and other versions write too.

use std::fs::File;
use std::path::Path;

use serde::Deserialize as _;
use serde_json::{Value, json};

use super::jobs::Writer;
use super::{Settings, Waker};
use crate::format::disk;
use crate::logging::OrLog as _;
use crate::words::{Message, ToMessage};

const FILE_NAME: &str = "settings.json";

/// Writes settings soon after they change, so that they outlive a crash too.
pub struct SettingsFile {
    sent: Settings,
    writer: Writer<Settings>,
}

impl SettingsFile {
    /// Reads the settings. A missing or invalid value gets its default, and the other values are
    /// kept.
    pub fn read(folder: &Path) -> Settings {
        let is_readable = |json: &Value| Settings::deserialize(json).is_ok();
        let stored = stored_json(folder).and_then(|json| readable_part(json, &is_readable));
        stored.and_then(|json| Settings::deserialize(json).ok()).unwrap_or_default().clamped()
    }

    /// Starts the background writer. `settings` must be the settings that were read from the file.
    pub fn new(folder: &Path, settings: &Settings, waker: &Waker) -> Self {
        let folder = folder.to_owned();
        let mut written = settings.clone();
        let writer = Writer::new(waker, move |settings: Settings| {
            write_changes(&folder, &written, &settings)?;
            written = settings;
            Ok(())
        });
        Self { sent: settings.clone(), writer }
    }

    pub fn keep(&mut self, settings: &Settings) {
        if self.sent != *settings {
            self.sent.clone_from(settings);
            self.writer.send(settings.clone());
        }
    }

    pub fn take_failure(&self) -> Option<Message> {
        self.writer.take_failure()
    }

    /// Waits until the file is up to date.
    pub fn finish(&mut self) {
        self.writer.finish();
    }
}

fn stored_json(folder: &Path) -> Option<Value> {
    let path = folder.join(FILE_NAME);
    // Reading a pipe would wait for ever.
    if !path.is_file() {
        return None;
    }
    let bytes = disk::read_file(&path).ok()?;
    serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).ok().map(without_old_time_limit)
}

/// Removes the time limit that version 0.1 stored by default. That version had no memory limit, and
/// stored its default of 2 s as if the user had chosen it.
fn without_old_time_limit(mut json: Value) -> Value {
    if let Some(Value::Object(solution)) = json.get_mut("solution")
        && !solution.contains_key("memory_limit_mb")
        && solution.get("time_limit_ms") == Some(&json!(2000))
    {
        solution.remove("time_limit_ms");
    }
    json
}

/// Returns `json` without the fields and items that fail to deserialize. Every setting has a
/// default, so each field can be tested alone.
fn readable_part(json: Value, is_readable: &dyn Fn(&Value) -> bool) -> Option<Value> {
    if is_readable(&json) {
        return Some(json);
    }
    let rest: Value = match json {
        Value::Object(fields) => fields
            .into_iter()
            .filter_map(|(key, field)| {
                let field = readable_part(field, &|part| is_readable(&json!({ &key: part })))?;
                Some((key, field))
            })
            .collect(),
        Value::Array(items) => items
            .into_iter()
            .filter_map(|item| readable_part(item, &|part| is_readable(&json!([part]))))
            .collect(),
        _ => return None,
    };
    is_readable(&rest).then_some(rest)
}

/// Writes only the settings that differ between `old` and `new`, so that another window's changes
/// are kept.
fn write_changes(folder: &Path, old: &Settings, new: &Settings) -> Result<(), Message> {
    std::fs::create_dir_all(folder).map_err(|error| disk::explain(&error))?;
    let lock = File::create(folder.join("settings.lock")).map_err(|error| disk::explain(&error))?;
    // A failure to lock is ignored: without a lock, only simultaneous writes can lose a change.
    lock.lock().or_log("cannot lock the settings");
    let json = merged(stored_json(folder), &json!(old), json!(new));
    let bytes = serde_json::to_vec_pretty(&json).map_err(Message::text)?;
    disk::write(&folder.join(FILE_NAME), &bytes).map_err(|error| error.message())
}

/// Returns `stored` with the changes from `old` to `new` applied, as a three-way merge.
fn merged(stored: Option<Value>, old: &Value, new: Value) -> Value {
    match (stored, old, new) {
        (Some(Value::Object(mut stored)), _, Value::Object(new)) => {
            for (key, field) in new {
                let field = merged(stored.remove(&key), &old[&key], field);
                stored.insert(key, field);
            }
            stored.into()
        }
        (Some(stored), old, new) if *old == new => stored,
        // An array of numbers is one value, such as a size. Other arrays are merged item by item.
        (Some(Value::Array(stored)), Value::Array(old), Value::Array(mut new))
            if !new.iter().any(Value::is_number) =>
        {
            new.retain(|item| stored.contains(item) || !old.contains(item));
            let added_by_others: Vec<Value> = stored
                .into_iter()
                .filter(|item| !old.contains(item) && !new.contains(item))
                .collect();
            [new, added_by_others].concat().into()
        }
        (_, _, new) => new,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::sync::Arc;

    use super::*;
    use crate::export::ExportFormat;
    use crate::workbench::{Section, ThemeChoice};

    const VERSION_3: &str = include_str!("../../tests/frozen/settings-3.json");

    fn folder_with(text: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(FILE_NAME), text).unwrap();
        folder
    }

    fn read(text: &str) -> Settings {
        SettingsFile::read(folder_with(text).path())
    }

    #[test]
    fn the_frozen_files_open_whole() {
        fn assert_holds(now: &Value, then: &Value) {
            match then {
                Value::Object(fields) => {
                    fields.iter().for_each(|(key, value)| assert_holds(&now[key], value))
                }
                Value::Array(items) => (0..)
                    .zip(items)
                    .for_each(|(index, item): (usize, _)| assert_holds(&now[index], item)),
                _ => assert_eq!(now, then),
            }
        }
        let files = [
            include_str!("../../tests/frozen/settings-1.json"),
            include_str!("../../tests/frozen/settings-2.json"),
            VERSION_3,
        ];
        for file in files {
            let mut now = json!(read(file));
            now["cases_per_file"] =
                read(file).export(ExportFormat::Tests).cases_per_file.get().into();
            assert_holds(&now, &serde_json::from_str(file).unwrap());
        }
        assert_eq!(read(files[0]).steps_to_try, BTreeSet::new());
    }

    #[test]
    fn the_old_default_time_limit_gives_way_to_the_problems_but_a_chosen_one_stays() {
        let limit =
            |solution: &str| read(&format!("{{\"solution\": {solution}}}")).solution.time_limit_ms;
        assert_eq!(limit(r#"{"time_limit_ms": 2000}"#), 1000);
        assert_eq!(limit(r#"{"time_limit_ms": 3000}"#), 3000);
        assert_eq!(limit(r#"{"time_limit_ms": 2000, "memory_limit_mb": 32}"#), 2000);
    }

    #[test]
    fn damage_gives_defaults() {
        assert_eq!(read("{\"dark\": tr"), Settings::default());
        assert_eq!(read("{\"scale_percent\": 0, \"later\": 1}").scale_percent, 80);
    }

    #[test]
    fn an_unknown_value_resets_only_itself() {
        let whole = read(VERSION_3);
        let without_language = read(&VERSION_3.replace("\"zh-CN\"", "\"tlh\""));
        assert_eq!(without_language, read(&VERSION_3.replace("\"zh-CN\"", "null")));
        assert_eq!(read(&VERSION_3.replace("\"Facts\",", "\"Facts\", \"Later\",")), whole);
        assert_eq!(read(&format!("\u{feff}{VERSION_3}")), whole);
        let without_paper = read(&VERSION_3.replace("\"Letter\"", "\"B5\""));
        assert_eq!(without_paper, read(&VERSION_3.replace("\"Letter\"", "\"A4\"")));
    }

    #[test]
    fn two_windows_keep_each_others_choices() {
        let folder = folder_with(VERSION_3);
        let waker: Waker = Arc::new(|| {});
        let mut first = SettingsFile::read(folder.path());
        let mut second = first.clone();
        let mut first_file = SettingsFile::new(folder.path(), &first, &waker);
        let mut second_file = SettingsFile::new(folder.path(), &second, &waker);

        first.set_theme(ThemeChoice::Dark);
        first.shows.rulers = true;
        first.open_sections.remove(&Section::Facts);
        first.remember_file("first.ron".as_ref());
        first_file.keep(&first);
        first_file.finish();
        second.shows.values = true;
        second.window.size = [900.0, 700.0];
        second.open_sections.insert(Section::Jewels);
        second.remember_file("second.ron".as_ref());
        second_file.keep(&second);
        second_file.finish();

        let mut expected = first;
        expected.shows.values = true;
        expected.window.size = [900.0, 700.0];
        expected.open_sections.insert(Section::Jewels);
        expected.recent_files =
            ["second.ron", "puzzles/迷宫.ron", "first.ron"].map(Into::into).into();
        assert_eq!(SettingsFile::read(folder.path()), expected);
    }
}
