//! The exit status of a subcommand.

/// Whatever stops a command; it is only ever printed.
pub type Failure = Box<dyn std::error::Error>;

#[derive(Clone, Copy)]
pub enum Status {
    Done = 0,
    Finding = 1,
    BadInput = 2,
    /// What shells report for a program ended by Ctrl+C.
    Interrupted = 130,
}
