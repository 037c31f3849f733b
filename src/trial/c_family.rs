//! Compiling C and C++: in the newest standard, or else in the older dialect of HDU's compilers.

use std::ffi::OsString;
use std::path::Path;

use super::build::Build;
use super::compiler::Compiler;
use super::{SourceLanguage, TrialError};

const HDU_DIALECT: &str = include_str!("../../assets/hdu-dialect.h");
const NEWEST_FIRST: [&str; 7] =
    ["gnu++26", "gnu++23", "gnu++2b", "gnu++20", "gnu++2a", "gnu++17", "gnu++14"];
/// Each standard takes names that older programs use for their own, such as `visit` and `next`.
const OLDER: [&str; 3] = ["gnu++17", "gnu++11", "gnu++98"];

pub fn build(compiler: &Compiler, source: &Path, text: &str) -> Result<Build, TrialError> {
    let is_c = compiler.language == SourceLanguage::C;
    let (program, header) = (compiler.program_path(), compiler.path("hdu-dialect.h"));
    let compile = |standard: Option<&'static str>, is_old: bool| {
        let mut arguments: Vec<OsString> = vec!["-o".into(), (&program).into()];
        arguments.extend(standard.map(|it| format!("-std={it}").into()));
        if is_old {
            arguments.extend(["-fpermissive".into(), "-include".into(), (&header).into()]);
        }
        arguments.extend([if is_c { "-xc" } else { "-xc++" }.into(), source.into()]);
        let options = "-xnone -O2 -Wreturn-type -Wno-unused-result -DONLINE_JUDGE -lm";
        arguments.extend(options.split(' ').map(OsString::from).chain(stack_option(compiler)));
        compiler.run(arguments).map(|compiled| Build {
            uses_i64_format: text.contains("%I64") && !cfg!(windows),
            old_standard: standard.filter(|_| is_old),
            warnings: compiled.warnings,
            ..Build::of(vec![(&program).into()])
        })
    };
    let mut errors = match compile(if is_c { None } else { newest_standard(compiler) }, false) {
        Err(TrialError::Compile(errors)) => errors,
        result => return result,
    };
    std::fs::write(&header, HDU_DIALECT)?;
    for standard in if is_c { &["gnu99"][..] } else { &OLDER } {
        match compile(Some(standard), true) {
            // The fewest errors are those of the dialect that it was written in.
            Err(TrialError::Compile(it)) if it.error_count() < errors.error_count() => errors = it,
            Err(TrialError::Compile(_)) => {}
            result => return result,
        }
    }
    Err(TrialError::Compile(errors))
}

fn newest_standard(compiler: &Compiler) -> Option<&'static str> {
    let plain = Compiler { flags: &[], ..*compiler };
    let is_known = |it: &&str| plain.run([&format!("-std={it}"), "-xc++", "-E", "-"]).is_ok();
    NEWEST_FIRST.into_iter().find(is_known)
}

/// Linux sets the size of the stack when a program starts, and the others when it is linked.
fn stack_option(compiler: &Compiler) -> Option<OsString> {
    let bytes = compiler.limits.stack_bytes();
    match std::env::consts::OS {
        "windows" => Some(format!("-Wl,--stack,{bytes}").into()),
        "macos" => Some(format!("-Wl,-stack_size,{:#x}", bytes.min(512 << 20)).into()),
        _ => None,
    }
}
