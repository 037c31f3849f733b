//! Compiling Java, whatever its file is called, and finding the class to run.

use std::ffi::OsString;
use std::path::Path;

use memchr::memmem;
use walkdir::WalkDir;

use super::TrialError;
use super::build::{Build, CompilerOutput};
use super::compiler::Compiler;

/// In English, since [`wanted_name`] reads what it says.
const JAVAC_OPTIONS: &str =
    "-J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -d .";
/// The usual collector's threads would count as the program's time, and the usual heap as its memory.
const JAVA_OPTIONS: &str = "-XX:+UseSerialGC -Xms16m -cp .";

pub fn build(compiler: &Compiler, source: &Path, text: &str) -> Result<Build, TrialError> {
    let compile_as = |class: &str| {
        let file = format!("{class}.java");
        std::fs::write(compiler.path(&file), text)?;
        let compiled = compiler.run(JAVAC_OPTIONS.split(' ').chain([file.as_str()]));
        std::fs::remove_file(compiler.path(&file))?;
        compiled
    };
    // The file must be named after its public class. A good guess saves asking javac for that name.
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let mut name =
        if text.contains(&format!("public class {stem}")) { &stem } else { "Main" }.to_owned();
    if let Err(error) = compile_as(&name) {
        name = wanted_name(&error).ok_or(error)?;
        compile_as(&name)?;
    }
    let class = main_class(compiler.scratch.path(), &name).ok_or_else(|| {
        TrialError::Compile(CompilerOutput(format!(
            "{stem}.java: error: no class has a main method"
        )))
    })?;
    let stack = format!("-Xss{}", compiler.limits.stack_bytes());
    let words = ["java", &stack].into_iter().chain(JAVA_OPTIONS.split(' ')).chain([class.as_str()]);
    Ok(Build { is_java: true, ..Build::of(words.map(OsString::from).collect()) })
}

fn wanted_name(error: &TrialError) -> Option<String> {
    let TrialError::Compile(CompilerOutput(output)) = error else { return None };
    let name = output.split_once("should be declared in a file named ")?.1.split_once(".java")?.0;
    // The same words might stand in a line of the source that javac quotes.
    name.chars().all(|it| it.is_alphanumeric() || "_$".contains(it)).then(|| name.to_owned())
}

/// With its package. Among several, the one that the file is named after comes first.
fn main_class(folder: &Path, file_name: &str) -> Option<String> {
    let classes = WalkDir::new(folder).into_iter().flatten().filter_map(|file| {
        let path = file.path().strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class")?;
        let bytes = std::fs::read(file.path()).ok()?;
        // A class file lists each name and each signature that it uses, after its length.
        let lists = |entry: &[u8]| memmem::find(&bytes, entry).is_some();
        let has_signature = lists(b"\0\x16([Ljava/lang/String;)V");
        let is_named = file.path().file_stem()? == file_name;
        lists(b"\0\x04main").then(|| (!has_signature, !is_named, path.replace(['/', '\\'], ".")))
    });
    classes.min().map(|(.., name)| name)
}
