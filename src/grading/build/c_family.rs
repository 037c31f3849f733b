//! Compiling C and C++: in the newest standard, or else in the dialect of HDU's Windows compilers.

use std::ffi::OsString;
use std::path::Path;

use itertools::Itertools as _;

use super::compiler::{Compiler, OWN_FOLDER, as_argument};
use super::outcome::{Build, CompilerOutput};
use crate::grading::class::{SourceLanguage, Sources};
use crate::grading::error::GradingError;
use crate::words::{Message, msg};

const WINDOWS_HEADER: &str = include_str!("../../../assets/judge-headers/windows.h");
/// Stand-ins for the headers of HDU's compilers. Each is used only if the compiler has no header of
/// the same name.
const DIALECT_HEADERS: [[&str; 2]; 5] = [
    ["hdu-dialect.h", include_str!("../../../assets/judge-headers/hdu-dialect.h")],
    ["conio.h", include_str!("../../../assets/judge-headers/conio.h")],
    ["malloc.h", include_str!("../../../assets/judge-headers/malloc.h")],
    ["windows.h", WINDOWS_HEADER],
    ["Windows.h", WINDOWS_HEADER],
];
const WHOLE_LIBRARY_HEADER: &str = include_str!("../../../assets/judge-headers/bits/stdc++.h");

/// The C++ standards to fall back on. Each newer standard claims names that older programs use for
/// themselves, such as `visit` and `next`.
const OLDER_STANDARDS: [&str; 3] = ["gnu++17", "gnu++11", "gnu++98"];

/// Code appended after a renamed `void main`, so that the program exits with status 0.
const MAIN_THAT_RETURNS: &str = "
#undef main
int main(int count, char **words) { ((void (*)(int, char **))hdu_main)(count, words); return 0; }
";

/// What gcc's `-fpermissive` allows, and clang refuses unless it is told.
const CLANG_LENIENCE: &str = "-Wno-unknown-warning-option -Wno-implicit-int -Wno-int-conversion \
    -Wno-implicit-function-declaration -Wno-return-mismatch -Wno-error=return-type \
    -Wno-incompatible-pointer-types -Wno-c++11-narrowing -Wno-register \
    -Wno-reserved-user-defined-literal";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Standard,
    Hdu,
}

pub fn build(compiler: &Compiler, sources: &Sources) -> Result<Build, GradingError> {
    let own_folder = Path::new(OWN_FOLDER);
    compiler.scratch().write(own_folder.join("bits/stdc++.h"), WHOLE_LIBRARY_HEADER)?;
    let newest = compiler.toolchain.standard;
    let reason = if sources.main.has_void_main() {
        let text = [&sources.main.bytes[..], MAIN_THAT_RETURNS.as_bytes()].concat();
        compiler.scratch().write(&sources.main.name, text)?;
        Message::text("void main")
    } else {
        match compile(compiler, sources, newest, Dialect::Standard) {
            Err(GradingError::Compile(output)) => output.gist().unwrap_or_default(),
            result => return result,
        }
    };

    if let Some(text) = sources.main.with_typed_main() {
        compiler.scratch().write(&sources.main.name, text)?;
    }
    for [name, text] in DIALECT_HEADERS {
        compiler.scratch().write(own_folder.join(name), text)?;
    }
    let standards: Vec<&str> = match sources.language {
        SourceLanguage::C => vec!["gnu99"],
        _ => newest.into_iter().chain(OLDER_STANDARDS).unique().collect(),
    };
    let mut failures = Vec::new();
    for standard in standards {
        match compile(compiler, sources, Some(standard), Dialect::Hdu) {
            Err(GradingError::Compile(output)) => failures.push(output),
            result => {
                let old_dialect = Some(msg!("test-old-dialect", standard, reason));
                return result.map(|build| Build { old_dialect, ..build });
            }
        }
    }
    // The standard that gives the fewest errors is taken as the one the solution was written in.
    let fewest = failures.into_iter().min_by_key(CompilerOutput::error_count);
    Err(GradingError::Compile(fewest.unwrap_or_default()))
}

fn compile(
    compiler: &Compiler,
    sources: &Sources,
    standard: Option<&'static str>,
    dialect: Dialect,
) -> Result<Build, GradingError> {
    let program = compiler.program_path();
    let words = |text: &'static str| text.split(' ').map(OsString::from);
    let mut arguments: Vec<OsString> = vec!["-o".into(), Compiler::program_name().into()];
    arguments.extend(standard.map(|standard| format!("-std={standard}").into()));
    arguments.extend(["-idirafter", OWN_FOLDER].map(Into::into));
    for folder in sources.header_folders() {
        arguments.extend(["-idirafter".into(), Path::new(".").join(folder).into()]);
    }
    if dialect == Dialect::Hdu {
        arguments.extend(words("-fpermissive -include hdu-dialect.h"));
    }
    if sources.main.has_void_main() {
        arguments.push("-Dmain=hdu_main".into());
    }
    arguments.push(if sources.language == SourceLanguage::C { "-xc" } else { "-xc++" }.into());
    arguments.extend(sources.compiled().map(|file| as_argument(&file.name).into()));
    arguments.extend(words("-xnone -O2 -Wreturn-type -Wno-unused-result -DONLINE_JUDGE -lm"));
    if dialect == Dialect::Hdu && compiler.toolchain.is_clang {
        arguments.extend(words(CLANG_LENIENCE));
    }
    arguments.extend(stack_option(compiler));
    let warnings = compiler.run(arguments)?;
    Ok(Build {
        uses_i64_format: !cfg!(windows)
            && sources.compiled().any(|file| file.text().contains("%I64")),
        warnings,
        ..Build::of(vec![program.into()])
    })
}

/// Returns the linker option that sets the stack size. Linux needs none, because it sets the size
/// when a program starts.
fn stack_option(compiler: &Compiler) -> Option<OsString> {
    let bytes = compiler.limits.stack_bytes();
    match std::env::consts::OS {
        "windows" => Some(format!("-Wl,--stack,{bytes}").into()),
        "macos" => Some(format!("-Wl,-stack_size,{:#x}", bytes.min(512 << 20)).into()),
        _ => None,
    }
}
