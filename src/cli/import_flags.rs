//! The flags of `convert` that say how to read a maze made elsewhere. The doc comments on the flags
//! are help text.

use std::collections::BTreeSet;

use clap::Args;

use super::numbers::size;
use crate::format::foreign::{ImportChoices, Role, symbol_name, symbol_of_colour_name};
use crate::format::{Loaded, Source};
use crate::maze::Size;
use crate::words::list;

#[derive(Args)]
#[command(next_help_heading = "Mazes made elsewhere")]
pub struct ImportFlags {
    /// The symbols that are wall, or their colours, as in black,blue
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// The symbols or colours that are floor
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    floor: Option<String>,
    /// The symbol or colour of the start
    #[arg(long, value_name = "CHAR", value_parser = one_symbol)]
    start: Option<String>,
    /// The symbol or colour of the exit
    #[arg(long, value_name = "CHAR", value_parser = one_symbol)]
    exit: Option<String>,
    /// The symbols or colours that are jewels
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    jewel: Option<String>,
    /// The cells that a picture becomes [default: those that it was drawn in, or 41 across]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// The grey, from 0 to 255, below which a picture is wall [default: midway]
    #[arg(long, value_name = "GREY")]
    threshold: Option<u8>,
    /// Take a picture's light parts for wall
    #[arg(long)]
    invert: bool,
}

/// The symbols and pictures found in the inputs, which show whether each flag had an effect.
#[derive(Default)]
pub struct FoundInInputs {
    symbols: BTreeSet<char>,
    has_picture: bool,
}

impl FoundInInputs {
    pub fn add(&mut self, loaded: &Loaded) {
        self.symbols.extend(&loaded.symbols);
        self.has_picture |= loaded.source == Source::Picture;
    }
}

impl ImportFlags {
    pub fn choices(&self) -> ImportChoices {
        let roles = self
            .legend()
            .flat_map(|(role, value)| symbols(value).into_iter().map(move |symbol| (symbol, role)));
        ImportChoices {
            roles: roles.collect(),
            size: self.size,
            threshold: self.threshold,
            invert: self.invert,
            placed: None,
        }
    }

    /// Refuses a flag that has had no effect on any input.
    pub fn check_each_matches(&self, found: &FoundInInputs) -> Result<(), String> {
        for (role, value) in self.legend() {
            if !symbols(value).iter().any(|symbol| found.symbols.contains(symbol)) {
                let flag = format!("--{role:?}").to_lowercase();
                let advice = if found.symbols.is_empty() {
                    "it is only for mazes made elsewhere, so leave it out".to_owned()
                } else {
                    format!(
                        "the cells are {}",
                        list(found.symbols.iter().map(|&symbol| symbol_name(symbol)))
                    )
                };
                return Err(format!("{flag} \"{value}\" matches no cell; {advice}"));
            }
        }
        let for_pictures = [
            ("--size", self.size.is_some()),
            ("--threshold", self.threshold.is_some()),
            ("--invert", self.invert),
        ];
        match for_pictures.into_iter().find(|&(_, is_given)| is_given && !found.has_picture) {
            Some((flag, _)) => {
                Err(format!("{flag} is for pictures, and no input is one; leave it out"))
            }
            None => Ok(()),
        }
    }

    fn legend(&self) -> impl Iterator<Item = (Role, &str)> {
        let flags = [
            (Role::Wall, &self.wall),
            (Role::Floor, &self.floor),
            (Role::Jewel, &self.jewel),
            (Role::Start, &self.start),
            (Role::Exit, &self.exit),
        ];
        flags.into_iter().filter_map(|(role, value)| Some((role, value.as_deref()?)))
    }
}

/// Returns the symbols of the colours that a flag's value names, or else each of its characters.
fn symbols(value: &str) -> Vec<char> {
    let colours: Option<Vec<char>> = value.split([',', ' ']).map(symbol_of_colour_name).collect();
    colours.unwrap_or_else(|| value.chars().collect())
}

fn one_symbol(value: &str) -> Result<String, &'static str> {
    if symbols(value).len() == 1 {
        Ok(value.into())
    } else {
        Err("give one symbol, or a colour such as blue")
    }
}
