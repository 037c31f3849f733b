//! Writes the man pages and the shell completions into a folder laid out like `/usr/share`.

use std::fs::{File, create_dir_all};
use std::io;
use std::path::PathBuf;

use clap_complete::Shell;

fn main() -> io::Result<()> {
    let share = std::env::args_os().nth(1).ok_or_else(|| io::Error::other("name a folder"))?;
    let folder = |name: &str| {
        let path = PathBuf::from(&share).join(name);
        create_dir_all(&path).map(|()| path)
    };
    let mut command = jewelmaze::internals::command_line();
    clap_mangen::generate_to(command.clone(), folder("man/man1")?)?;
    for (shell, place, name) in [
        (Shell::Bash, "bash-completion/completions", "jewelmaze"),
        (Shell::Fish, "fish/vendor_completions.d", "jewelmaze.fish"),
        (Shell::Zsh, "zsh/vendor-completions", "_jewelmaze"),
    ] {
        let mut file = File::create(folder(place)?.join(name))?;
        clap_complete::generate(shell, &mut command, "jewelmaze", &mut file);
    }
    Ok(())
}
