//! The `jewelmaze` program.

// The editor opens without a console window; subcommands attach to their caller's.
#![cfg_attr(feature = "window", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    jewelmaze::run()
}
