//! Reading RON. Checks run while parsing, so that each error has its line and column.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt;

use serde::de::{DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::ron_comments::FileComments;
use super::{ExtraContent, Loaded, ReadError, ReadWarning, Source, judge, ron_tidy, tidy};
use crate::maze::{
    Budget, Check, Grid, GridReader, Intent, Jewel, JewelSet, LimitError, MadeBy, Maze, MazeSet,
    SetDetails, SetSizeCounter, Value, Wish,
};
use crate::words::{HandoutLanguage, Message, ToMessage, excerpt, msg};

pub const NEWEST_VERSION: i64 = 2;

/// Reads the RON that begins at byte `start`.
pub fn read(text: &str, start: usize) -> Result<Loaded, ReadError> {
    let (before, body) = text.split_at(start);
    // The text before the RON becomes whitespace, so that error positions match the user's file.
    let indent = before.rsplit('\n').next().map_or(0, |line| line.chars().count());
    let blank = "\n".repeat(before.matches('\n').count()) + &" ".repeat(indent);
    let parsed = match parse(&(blank.clone() + body)) {
        // `Error::Message` comes from our checks of the content, which mending would not fix.
        Err(error) if !matches!(error.code, ron::Error::Message(_)) => {
            parse(&(blank + &ron_tidy::mend(body)))
        }
        first => first,
    };
    let Parsed { file, after } = parsed.map_err(|error| {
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
    let extras = prose.iter().any(|text| !text.is_empty()).then_some(ExtraContent::Prose);
    let comments = FileComments::find(before, body, file.mazes.len());
    let set = file.into_set(comments).map_err(ReadError::new)?;
    Ok(Loaded { extras, ..Loaded::new(set, Source::Ron, warnings) })
}

struct Parsed {
    file: FileIn,
    after: String,
}

fn parse(text: &str) -> ron::error::SpannedResult<Parsed> {
    let mut parser = ron::Deserializer::from_str(text)?;
    let file = FileIn::deserialize(&mut parser).map_err(|error| parser.span_error(error))?;
    let after = parser.remainder().to_owned();
    // Prose may follow the RON, but maze data after the last bracket must not be silently dropped.
    let code = ron_tidy::mend(&after);
    if ron_tidy::has_list(&code) || code.trim_start().starts_with(',') && code.contains(':') {
        parser.end().map_err(|error| parser.span_error(error))?;
    }
    Ok(Parsed { file, after })
}

/// Moves version 1's tags out of a maze's notes and into fields. Version 1 has no `new_file` or
/// `made_by` field, and records both in the notes.
fn with_tags_as_fields(mut maze: Maze) -> Maze {
    const NEW_FILE: &str = "[new file]";

    if maze.notes.contains(NEW_FILE) {
        maze.notes = maze.notes.replace(&format!(" {NEW_FILE}"), "").replace(NEW_FILE, "");
        maze.starts_file = true;
    }
    let (words, last_line) = maze.notes.rsplit_once('\n').unwrap_or(("", &maze.notes));
    if let Some(command) = last_line.strip_prefix("Made by: ")
        && command.starts_with("jewelmaze generate ")
    {
        (maze.made_by, maze.notes) = (Some(MadeBy::new(command, &maze)), words.to_owned());
    }
    maze
}

thread_local! {
    /// The translatable reason that one of our checks last stopped the parser. It is kept here
    /// because serde's errors can carry only English text.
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
    #[serde(deserialize_with = "version")]
    version: i64,
    #[serde(default)]
    title: String,
    #[serde(default)]
    intro: String,
    #[serde(default, deserialize_with = "language")]
    language: Option<HandoutLanguage>,
    #[serde(default)]
    hide_goal: bool,
    #[serde(deserialize_with = "mazes")]
    mazes: Vec<Maze>,
}

impl FileIn {
    fn into_set(self, comments: FileComments) -> Result<MazeSet, LimitError> {
        let Self { version, title, intro, language, hide_goal, mazes } = self;
        let mazes = mazes.into_iter().zip(comments.of_mazes).map(|(mut maze, comments)| {
            maze.comments = comments;
            if version == 1 { with_tags_as_fields(maze) } else { maze }
        });
        let details = SetDetails { title, intro, language, hide_goal, comments: comments.of_set };
        Ok(MazeSet::new(mazes)?.with_details(details))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "maze")]
struct MazeIn {
    #[serde(default)]
    name: String,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    made_by: String,
    #[serde(default)]
    new_file: bool,
    #[serde(default, deserialize_with = "size")]
    size: Option<[i64; 2]>,
    #[serde(deserialize_with = "budget")]
    budget: Budget,
    #[serde(default, deserialize_with = "values")]
    values: BTreeMap<Jewel, Value>,
    #[serde(default, deserialize_with = "letters")]
    take: JewelSet,
    #[serde(default, deserialize_with = "letters")]
    leave: JewelSet,
    #[serde(default, deserialize_with = "checks")]
    accept: Vec<Check>,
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
        let [columns, rows] = [self.rows.size().width(), self.rows.size().height()].map(i64::from);
        if let Some([width, height]) = self.size.filter(|&stated| stated != [columns, rows]) {
            return Err(msg!("ron-wrong-size", width, height, columns, rows));
        }
        let intent = self.intent()?;
        let mut maze = Maze::new(self.rows, self.budget);
        maze.set_intent(intent);
        (maze.name, maze.notes, maze.starts_file) = (self.name, self.notes, self.new_file);
        self.values.into_iter().for_each(|(jewel, value)| maze.set_value(jewel, value));
        Ok(if self.made_by.is_empty() { maze } else { maze.with_command(&self.made_by) })
    }

    fn intent(&self) -> Result<Intent, Message> {
        if let Some(jewel) = self.take.intersection(self.leave).iter().next() {
            return Err(msg!("ron-take-and-leave", jewel));
        }
        let mut intent = Intent::default();
        for (field, jewels, wish) in
            [("take", self.take, Wish::Take), ("leave", self.leave, Wish::Leave)]
        {
            if let Some(jewel) = jewels.minus(self.rows.jewels()).iter().next() {
                return Err(msg!("ron-wish-without-jewel", field, jewel));
            }
            intent =
                jewels.iter().fold(intent, |intent, jewel| intent.with_wish(jewel, Some(wish)));
        }
        Ok(self.accept.iter().fold(intent, |intent, &check| intent.accepting(check, true)))
    }
}

fn version<'de, D: Deserializer<'de>>(parser: D) -> Result<i64, D::Error> {
    let known = NEWEST_VERSION;
    match i64::deserialize(parser)? {
        version @ 1..=NEWEST_VERSION => Ok(version),
        newer if newer > known => Err(refuse(msg!("ron-newer-version", newer, known))),
        other => Err(refuse(msg!("ron-unknown-version", other, known))),
    }
}

fn language<'de, D: Deserializer<'de>>(parser: D) -> Result<Option<HandoutLanguage>, D::Error> {
    HandoutLanguage::from_code(&String::deserialize(parser)?).map(Some).map_err(refuse)
}

fn size<'de, D: Deserializer<'de>>(parser: D) -> Result<Option<[i64; 2]>, D::Error> {
    Deserialize::deserialize(parser).map(Some)
}

fn budget<'de, D: Deserializer<'de>>(parser: D) -> Result<Budget, D::Error> {
    Budget::new(i64::deserialize(parser)?).map_err(refuse)
}

/// Reads jewels' letters, as in "BE" or "b, e".
fn letters<'de, D: Deserializer<'de>>(parser: D) -> Result<JewelSet, D::Error> {
    let text = String::deserialize(parser)?;
    let text = tidy::plain_text(&text);
    let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
    letters.map(jewel_lettered).collect()
}

fn jewel_lettered<E: serde::de::Error>(letter: char) -> Result<Jewel, E> {
    Jewel::from_letter(letter)
        .ok_or_else(|| refuse(msg!("ron-not-a-jewel", letter = format!("{letter:?}"))))
}

fn checks<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<Check>, D::Error> {
    let mut checks = Vec::new();
    parser.deserialize_seq(Each::new(|name: String| {
        let known = || enum_iterator::all().map(Check::name).collect::<Vec<_>>().join(", ");
        let unknown = || msg!("ron-unknown-check", name = excerpt(&name, 40), known = known());
        checks.push(Check::named(&name).ok_or_else(unknown)?);
        Ok(())
    }))?;
    Ok(checks)
}

fn mazes<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<Maze>, D::Error> {
    let mut mazes = Vec::new();
    let mut counter = SetSizeCounter::default();
    parser.deserialize_seq(Each::new(|maze: MazeIn| {
        let maze =
            maze.into_maze().map_err(|cause| msg!("ron-in-case", cause, case = mazes.len() + 1))?;
        counter.add(&maze).map_err(|limit: LimitError| limit.message())?;
        mazes.push(maze);
        Ok(())
    }))?;
    if mazes.is_empty() { Err(refuse(LimitError::NoMazes)) } else { Ok(mazes) }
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
                let jewel = jewel_lettered(letter)?;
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

/// A visitor that passes each item of a list to a callback, and stops the parser at the first item
/// that the callback rejects.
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

// An item is rejected before its comma is parsed, so that the error is on the item's own line.
impl<'de, T: Deserialize<'de>, F: FnMut(T) -> Result<(), Message>> DeserializeSeed<'de>
    for &mut Each<T, F>
{
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        (self.0)(T::deserialize(parser)?).map_err(refuse)
    }
}
