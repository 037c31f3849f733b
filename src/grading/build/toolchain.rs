//! Finding a language's compiler, and the folders that it must be able to read.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::outcome::Build;
use crate::cancel::Cancel;
use crate::grading::class::SourceLanguage;
use crate::grading::error::GradingError;
use crate::grading::run::{Limits, Program, SYSTEM_FOLDERS};

const NEWEST_STANDARD_FIRST: [&str; 7] =
    ["gnu++26", "gnu++23", "gnu++2b", "gnu++20", "gnu++2a", "gnu++17", "gnu++14"];

#[derive(Clone, Debug)]
pub struct Toolchain {
    /// The compiler itself, not a shim such as pyenv's or rustup's, which reads the home folder.
    pub compiler: PathBuf,
    /// The folders that the compiler is installed in.
    pub readable: Vec<PathBuf>,
    /// The newest standard that the compiler supports. It is set only for C++.
    pub standard: Option<&'static str>,
    pub is_clang: bool,
    pub xcode: Option<Xcode>,
}

/// Apple's developer tools. Their commands in `/usr/bin` are shims, which cannot work in the sandbox.
#[derive(Clone, Debug)]
pub struct Xcode {
    /// The folder of the real clang and linker.
    tools: PathBuf,
    pub sdk: PathBuf,
    installation: PathBuf,
}

impl Xcode {
    /// Returns the tools that `shim` stands for, if it is one of Apple's shims.
    fn behind(shim: &Path, cancel: &Cancel) -> Option<Self> {
        let ask = |tool: &str, arguments: &[&str]| {
            let answer = answer_of(&shim.with_file_name(tool), arguments, cancel).ok()??;
            answer.lines().next().map(PathBuf::from)
        };
        let tools = ask("xcrun", &["--find", "clang"])?.parent()?.to_owned();
        let sdk = ask("xcrun", &["--show-sdk-path"])?;
        let developer = ask("xcode-select", &["-p"])?;
        let app = developer.ancestors().find(|it| it.extension().is_some_and(|it| it == "app"));
        Some(Self { tools, sdk, installation: app.unwrap_or(&developer).to_owned() })
    }
}

impl Toolchain {
    /// Finds the compiler for `language`. This runs the compiler unconfined, but gives it no part
    /// of any solution.
    pub fn find(language: SourceLanguage, cancel: &Cancel) -> Result<Self, GradingError> {
        let names = language.tools();
        let missing = || GradingError::NoCompiler(names[0]);
        let on_path = names.iter().find_map(|name| find_tool(name)).ok_or_else(missing)?;
        let xcode = match language {
            SourceLanguage::C | SourceLanguage::Cpp => Xcode::behind(&on_path, cancel),
            SourceLanguage::Rust => find_tool("cc").and_then(|cc| Xcode::behind(&cc, cancel)),
            SourceLanguage::Java | SourceLanguage::Python => None,
        };
        let ask = |arguments: &[&str]| answer_of(&on_path, arguments, cancel);
        let mut compiler = on_path.clone();
        let mut homes: Vec<PathBuf> = Vec::new();
        let mut standard = None;
        match language {
            SourceLanguage::C => {}
            SourceLanguage::Cpp => {
                for candidate in NEWEST_STANDARD_FIRST {
                    if ask(&[&format!("-std={candidate}"), "-xc++", "-E", "-"])?.is_some() {
                        standard = Some(candidate);
                        break;
                    }
                }
            }
            SourceLanguage::Java => {
                let arguments = ["-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-version"];
                let settings = ask(&arguments)?.ok_or_else(missing)?;
                let home =
                    settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
                // Java 8 reports the `jre` folder inside the JDK as its home.
                let kit = home.map(|home| Path::new(home.strip_suffix("jre").unwrap_or(home)));
                compiler = kit.map_or(compiler, |kit| executable(kit, "javac"));
            }
            SourceLanguage::Python => {
                let code =
                    "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
                let paths = ask(&["-I", "-Xutf8", "-c", code])?.ok_or_else(missing)?;
                let mut paths = paths.lines().take(3).map(PathBuf::from);
                compiler = paths.next().ok_or_else(missing)?;
                homes.extend(paths);
            }
            SourceLanguage::Rust => {
                let answer = ask(&["--print", "sysroot"])?.ok_or_else(missing)?;
                compiler = executable(answer.lines().next().unwrap_or_default().as_ref(), "rustc");
                homes.extend(find_tool("cc").and_then(|linker| home_of(&linker)));
            }
        }
        if let Some(xcode) = &xcode {
            homes.extend([xcode.installation.clone(), xcode.sdk.clone()]);
            match language {
                SourceLanguage::C => compiler = xcode.tools.join("clang"),
                SourceLanguage::Cpp => compiler = xcode.tools.join("clang++"),
                _ => {}
            }
        }
        let is_clang =
            language.is_c_family() && ask(&["--version"])?.is_some_and(|it| it.contains("clang"));
        homes.extend(home_of(&compiler));
        let readable = homes.into_iter().flat_map(without_private_files).collect();
        Ok(Self { compiler, readable, standard, is_clang, xcode })
    }

    /// Returns the compiler's own folder, and the folders on the PATH that a confined program can
    /// read.
    pub fn tool_folders(&self) -> Vec<PathBuf> {
        let is_readable = |folder: &PathBuf| {
            SYSTEM_FOLDERS.iter().any(|system| folder.starts_with(system))
                || self.readable.iter().any(|home| folder.starts_with(home))
        };
        let own = self.compiler.parent().map(Path::to_owned);
        let xcode = self.xcode.iter().map(|xcode| xcode.tools.clone());
        own.into_iter().chain(xcode).chain(search_path().into_iter().filter(is_readable)).collect()
    }
}

fn find_tool(name: &str) -> Option<PathBuf> {
    which::which_in_global(name, std::env::join_paths(search_path()).ok()).ok()?.next()
}

/// Returns the folders of the PATH. On macOS, Homebrew's and rustup's folders are added, because an
/// app started from Finder does not get them.
fn search_path() -> Vec<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders: Vec<PathBuf> = std::env::split_paths(&path).collect();
    if cfg!(target_os = "macos") {
        let mut added = Vec::from(["/opt/homebrew/bin", "/usr/local/bin"].map(PathBuf::from));
        added.extend(std::env::home_dir().map(|home| home.join(".cargo/bin")));
        added.retain(|folder| !folders.contains(folder));
        // The added folders come first, as in a shell, because /usr/bin has stubs that only offer
        // to install Xcode.
        folders.splice(..0, added);
    }
    folders
}

/// Runs a tool and returns its output, or `None` if the tool fails.
fn answer_of(
    tool: &Path,
    arguments: &[&str],
    cancel: &Cancel,
) -> Result<Option<String>, GradingError> {
    let command = [tool.into()].into_iter().chain(arguments.iter().map(Into::into)).collect();
    let limits = Limits { time: Duration::from_secs(30), megabytes: 1024 };
    let run = Program { build: Build::of(command), limits, place: None }.run("", cancel)?;
    Ok(run.has_succeeded().then(|| run.stdout + &run.stderr_start))
}

fn executable(home: &Path, name: &str) -> PathBuf {
    home.join("bin").join(name).with_extension(std::env::consts::EXE_EXTENSION)
}

/// Returns the folder above the `bin` that holds a tool.
fn home_of(tool: &Path) -> Option<PathBuf> {
    Some(tool.canonicalize().ok()?.parent()?.parent()?.to_owned())
}

/// Returns the parts of a tool's installation that the sandbox may read. If the tool is installed
/// straight into the user's home folder or `~/.local`, only the subfolders that hold programs are
/// returned.
fn without_private_files(home: PathBuf) -> Vec<PathBuf> {
    let private =
        [std::env::home_dir().map(|user| user.join(".local")), Some(std::env::temp_dir())];
    if private.iter().flatten().any(|folder| folder.starts_with(&home)) {
        ["bin", "include", "lib", "libexec"].map(|part| home.join(part)).into()
    } else {
        vec![home]
    }
}
