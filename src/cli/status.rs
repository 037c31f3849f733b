//! The exit status of a subcommand.

/// An error that stops a command, and is printed for the user.
pub type Failure = Box<dyn std::error::Error>;

#[derive(Clone, Copy)]
pub enum Status {
    Done = 0,
    Finding = 1,
    BadInput = 2,
    /// The status that shells report for a program ended by Ctrl+C.
    Interrupted = 130,
}
