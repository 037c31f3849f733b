//! Compiling Rust.

use std::path::Path;

use super::compiler::{Compiler, as_argument};
use super::outcome::Build;
use crate::grading::class::Sources;
use crate::grading::error::GradingError;

pub fn build(compiler: &Compiler, sources: &Sources) -> Result<Build, GradingError> {
    let program = compiler.program_path();
    let main = as_argument(&sources.main.name);
    let compile = |edition| {
        let options = ["-O", "-Awarnings", "--edition", edition, "--crate-name=solution", "-o"];
        compiler.run(options.map(Path::new).into_iter().chain([&*program, &main]))
    };
    // Online judges use edition 2021, and a new Cargo project 2024. Each edition rejects some code
    // that the other accepts.
    compile("2021").or_else(|error| compile("2024").map_err(|_| error))?;
    Ok(Build::of(vec![program.into()]))
}
