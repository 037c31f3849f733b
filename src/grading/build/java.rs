//! Compiling Java, whatever its files are called, and finding the class to run.

use std::ffi::OsString;
use std::path::Path;

use memchr::memmem;
use walkdir::WalkDir;

use super::compiler::{Compiler, OWN_FOLDER};
use super::outcome::{Build, CompilerOutput};
use crate::grading::class::{SourceFile, Sources};
use crate::grading::error::GradingError;

/// Without `-proc:none`, javac would run any annotation processor among the solution's files.
const JAVAC_OPTIONS: &str = "-J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-XX:TieredStopAtLevel=1 \
    -J-XX:+UseSerialGC -J-XX:-UsePerfData -proc:none -encoding UTF-8";
/// The serial garbage collector is used because the default collector's threads would count towards
/// the program's CPU time.
const JAVA_OPTIONS: &str =
    "-XX:+UseSerialGC -XX:-UsePerfData -Djava.io.tmpdir=. -Dfile.encoding=UTF-8";

pub fn build(compiler: &Compiler, sources: &Sources) -> Result<Build, GradingError> {
    let classes = Path::new(OWN_FOLDER).join("classes");
    std::fs::create_dir_all(compiler.scratch().path().join(&classes))?;
    let mut arguments: Vec<OsString> = JAVAC_OPTIONS.split(' ').map(Into::into).collect();
    arguments.extend(["-d".into(), (&classes).into(), "-cp".into(), (&classes).into()]);
    for (number, file) in sources.compiled().enumerate() {
        // A file must be named after its public class, and two files may need the same name, so
        // each gets its own folder.
        let folder = Path::new(OWN_FOLDER).join(number.to_string());
        let copy = folder.join(format!("{}.java", class_name(file)));
        compiler.scratch().write(&copy, &*file.text())?;
        arguments.push(copy.into());
    }
    compiler.run(arguments)?;

    let name = class_name(&sources.main);
    let Some(class) = main_class(&compiler.scratch().path().join(&classes), &name) else {
        let error = format!("{}: error: no class has a main method", sources.main.name.display());
        return Err(GradingError::Compile(CompilerOutput(error)));
    };
    let limits = compiler.limits;
    let java = compiler.toolchain.compiler.with_file_name("java");
    let mut command = vec![java.with_extension(std::env::consts::EXE_EXTENSION).into_os_string()];
    command.extend(JAVA_OPTIONS.split(' ').map(Into::into));
    command.push(format!("-Xms{}m", limits.megabytes.min(16)).into());
    command.push(format!("-Xmx{}m", limits.megabytes).into());
    command.push(format!("-Xss{}", limits.stack_bytes()).into());
    command.extend(["-cp".into(), classes.into(), class.into()]);
    Ok(Build::of(command))
}

/// Returns the name of the file's public class, or else `Main`.
fn class_name(file: &SourceFile) -> String {
    let code = file.code();
    let mut depth = 0;
    let outside_braces: String = code
        .chars()
        .map(|letter| {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            if depth == 0 && (letter.is_alphanumeric() || "_$".contains(letter)) {
                letter
            } else {
                ' '
            }
        })
        .collect();
    let is_kind = |word: &&str| ["class", "enum", "interface", "record"].contains(word);
    let words = outside_braces.split_whitespace().skip_while(|&word| word != "public");
    words.skip_while(|word| !is_kind(word)).nth(1).unwrap_or("Main").to_owned()
}

/// Finds the class with a `main` method, and returns its name with its package. Among several, the
/// class that the file is named after is preferred.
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
