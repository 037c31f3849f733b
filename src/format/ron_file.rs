//! Reading and writing RON. Checks run while parsing, so that each error has its line and column.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt;

use serde::de::{DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{
    ExtraContent, Loaded, MAX_BYTES, ReadError, ReadWarning, Source, WriteError, judge, ron_tidy,
    tidy,
};
use crate::maze::{
    Budget, Grid, GridReader, Jewel, LimitError, Maze, MazeSet, SetSizeCounter, Value,
};
use crate::words::{Message, ToMessage, excerpt, msg};

const VERSION: i64 = 1;

/// Writes the current version of the format, one row to a line.
#[expect(clippy::missing_panics_doc, reason = "strings and numbers always serialise")]
pub fn write_ron(set: &MazeSet) -> String {
    #[derive(Serialize)]
    struct FileOut<'a> {
        version: i64,
        mazes: Vec<MazeOut<'a>>,
    }

    #[derive(Serialize)]
    struct MazeOut<'a> {
        name: &'a str,
        notes: &'a str,
        budget: u32,
        values: BTreeMap<char, u32>,
        #[serde(serialize_with = "rows")]
        rows: &'a Grid,
    }

    fn rows<S: serde::Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(grid.rows())
    }

    let mazes = set.iter().map(|maze| MazeOut {
        name: &maze.name,
        notes: &maze.notes,
        budget: maze.budget.get(),
        values: Jewel::all()
            .filter_map(|jewel| Some((jewel.letter(), maze.value(jewel)?.get())))
            .collect(),
        rows: maze.grid(),
    });
    let config = ron::ser::PrettyConfig::new().new_line("\n").compact_maps(true);
    let file = FileOut { version: VERSION, mazes: mazes.collect() };
    ron::ser::to_string_pretty(&file, config).expect("strings and numbers always serialise") + "\n"
}

/// Like [`write_ron`], but refuses to make a file that would be too large to open again.
pub fn ron_within_limit(set: &MazeSet) -> Result<String, WriteError> {
    let text = write_ron(set);
    if text.len() > MAX_BYTES { Err(WriteError::TooLarge) } else { Ok(text) }
}

/// Reads the RON that begins at byte `start`.
pub fn read(text: &str, start: usize) -> Result<Loaded, ReadError> {
    let (before, body) = text.split_at(start);
    // Blanked rather than cut, so that positions are those in the user's file.
    let indent = before.rsplit('\n').next().map_or(0, |line| line.chars().count());
    let blank = "\n".repeat(before.matches('\n').count()) + &" ".repeat(indent);
    let parsed = match parse(&(blank.clone() + body)) {
        // A message of ours is about the content, which mending would not change.
        Err(error) if !matches!(error.code, ron::Error::Message(_)) => {
            parse(&(blank + &ron_tidy::mend(body)))
        }
        first => first,
    };
    let Parsed { set, after } = parsed.map_err(|error| {
        let at = error.span.start.max(ron::error::Position { col: 1, ..error.span.end });
        ReadError::on_line(at.line, explain(&error.code)).at_column(at.col)
    })?;

    let prose = [before, &after].map(ron_tidy::after_comments);
    let is_judge_input =
        |text| judge::read(&tidy::plain_text(text)).is_ok_and(|read| read.is_some());
    let mut warnings = Vec::new();
    if prose.into_iter().any(is_judge_input) {
        warnings.push(ReadWarning::UnreadJudgeInput);
    }
    for (prose, part) in prose.into_iter().zip([before, text]) {
        if ron_tidy::has_list(prose) {
            let line = 1 + part.matches('\n').count() - prose.matches('\n').count();
            warnings.push(ReadWarning::UnreadMazes { line });
        }
    }
    let extras = if prose.iter().any(|text| !text.is_empty()) {
        Some(ExtraContent::Prose)
    } else {
        ron_tidy::has_comments(text).then_some(ExtraContent::Comments)
    };
    Ok(Loaded { extras, ..Loaded::new(set, Source::Ron, warnings) })
}

struct Parsed {
    set: MazeSet,
    after: String,
}

fn parse(text: &str) -> ron::error::SpannedResult<Parsed> {
    let mut parser = ron::Deserializer::from_str(text)?;
    let file = FileIn::deserialize(&mut parser).map_err(|error| parser.span_error(error))?;
    let after = parser.remainder().to_owned();
    // Prose may follow, but data that is outside the brackets must not be dropped unseen.
    let code = ron_tidy::mend(&after);
    if ron_tidy::has_list(&code) || code.trim_start().starts_with(',') && code.contains(':') {
        parser.end().map_err(|error| parser.span_error(error))?;
    }
    Ok(Parsed { set: file.mazes, after })
}

thread_local! {
    /// Why our own check last stopped the parser. Serde's errors can carry only English text.
    static REFUSAL: Cell<Option<Message>> = const { Cell::new(None) };
}

fn refuse<E: serde::de::Error>(cause: impl ToMessage) -> E {
    REFUSAL.set(Some(cause.message()));
    E::custom(cause.message())
}

fn explain(error: &ron::Error) -> Message {
    use ron::Error as E;
    let detail = excerpt(&error.to_string(), 200);
    match error {
        E::Message(_) => REFUSAL.take().unwrap_or(Message::Text(detail)),
        E::TrailingCharacters => msg!("ron-trailing-data"),
        E::NoSuchStructField { found, .. } => {
            msg!("ron-unknown-field", detail, field = excerpt(found, 40))
        }
        E::MissingStructField { field, .. } => msg!("ron-missing-field", detail, field),
        E::ExpectedChar => msg!("ron-expected-letter", detail),
        E::ExpectedInteger | E::IntegerOutOfBounds => msg!("ron-expected-number", detail),
        _ => msg!("ron-syntax", detail),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "file")]
struct FileIn {
    #[serde(rename = "version", deserialize_with = "version")]
    _version: (),
    #[serde(deserialize_with = "mazes")]
    mazes: MazeSet,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "maze")]
struct MazeIn {
    #[serde(default)]
    name: String,
    #[serde(default)]
    notes: String,
    #[serde(deserialize_with = "budget")]
    budget: Budget,
    #[serde(default, deserialize_with = "values")]
    values: BTreeMap<Jewel, Value>,
    #[serde(deserialize_with = "rows")]
    rows: Grid,
}

impl MazeIn {
    fn into_maze(self) -> Result<Maze, Message> {
        if let Some(jewel) =
            self.rows.jewels().iter().find(|jewel| !self.values.contains_key(jewel))
        {
            return Err(msg!("ron-jewel-without-value", jewel));
        }
        let mut maze = Maze::new(self.rows, self.budget);
        (maze.name, maze.notes) = (self.name, self.notes);
        self.values.into_iter().for_each(|(jewel, value)| maze.set_value(jewel, value));
        Ok(maze)
    }
}

fn version<'de, D: Deserializer<'de>>(parser: D) -> Result<(), D::Error> {
    match i64::deserialize(parser)? {
        VERSION => Ok(()),
        newer if newer > VERSION => Err(refuse(msg!("ron-newer-version", newer, known = VERSION))),
        other => Err(refuse(msg!("ron-unknown-version", other, known = VERSION))),
    }
}

fn budget<'de, D: Deserializer<'de>>(parser: D) -> Result<Budget, D::Error> {
    Budget::new(i64::deserialize(parser)?).map_err(refuse)
}

fn mazes<'de, D: Deserializer<'de>>(parser: D) -> Result<MazeSet, D::Error> {
    let (mut mazes, mut counter) = (Vec::new(), SetSizeCounter::default());
    parser.deserialize_seq(Each::new(|maze: MazeIn| {
        let maze =
            maze.into_maze().map_err(|cause| msg!("ron-in-case", cause, case = mazes.len() + 1))?;
        counter.add(&maze).map_err(|limit: LimitError| limit.message())?;
        mazes.push(maze);
        Ok(())
    }))?;
    MazeSet::new(mazes).map_err(refuse)
}

fn rows<'de, D: Deserializer<'de>>(parser: D) -> Result<Grid, D::Error> {
    let mut reader = GridReader::default();
    parser.deserialize_seq(Each::new(|row: String| {
        reader.push(&tidy::plain_text(&row)).map_err(|error| error.message())
    }))?;
    reader.finish().map_err(refuse)
}

fn values<'de, D: Deserializer<'de>>(parser: D) -> Result<BTreeMap<Jewel, Value>, D::Error> {
    struct Values;

    impl<'de> Visitor<'de> for Values {
        type Value = BTreeMap<Jewel, Value>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("values such as {'A': 30}")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
            let mut values = BTreeMap::new();
            while let Some(letter) = entries.next_key::<char>()? {
                let jewel = Jewel::from_letter(letter).ok_or_else(|| {
                    refuse(msg!("ron-not-a-jewel", letter = format!("{letter:?}")))
                })?;
                let value = Value::new(entries.next_value()?).map_err(refuse)?;
                if values.insert(jewel, value).is_some() {
                    return Err(refuse(msg!("ron-two-values", jewel)));
                }
            }
            Ok(values)
        }
    }

    parser.deserialize_map(Values)
}

/// Hands over a list's items one by one, and stops the parser where one is refused.
struct Each<T, F>(F, std::marker::PhantomData<T>);

impl<T, F: FnMut(T) -> Result<(), Message>> Each<T, F> {
    fn new(take: F) -> Self {
        Self(take, std::marker::PhantomData)
    }
}

impl<'de, T: Deserialize<'de>, F: FnMut(T) -> Result<(), Message>> Visitor<'de> for Each<T, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list in square brackets")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(&mut self)?.is_some() {}
        Ok(())
    }
}

// Refusing inside the item, before its comma is passed, keeps the error on the item's own line.
impl<'de, T: Deserialize<'de>, F: FnMut(T) -> Result<(), Message>> DeserializeSeed<'de>
    for &mut Each<T, F>
{
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        (self.0)(T::deserialize(parser)?).map_err(refuse)
    }
}
