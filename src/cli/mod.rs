//! The command line: one file a subcommand.

mod check;
mod content;
pub mod crash;
mod generate;
mod list;
mod menu;
mod progress;
mod race;
mod record;
mod replay;
mod solve;
mod space_options;
mod table;
mod terminal;
mod text;
mod window;
mod wrap;

use std::{
    ffi::OsString,
    io::{self, ErrorKind, Write},
    path::Path,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::{document::printable, open::AnyFile};

/// Three small turn-based games about a fly who wants to go home.
///
/// With no command, opens the window: at the title screen, or straight into FILE.
#[derive(Parser)]
#[command(name = "mosca", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal, one command a line: a file, or with none the whole game
    Text(text::Args),
    /// Say what each file holds, or everything that is wrong with it
    Check(check::Args),
    /// Give a world's odds, par and best first move, or a cave's shortest solution
    Solve(solve::Args),
    /// Print a new world file, proved fair, or a new cave, proved winnable
    Generate(generate::Args),
    /// Play one run of the Race, one command a line
    Race(race::Args),
    /// Name all that is built in, by the ids that text, check and solve take
    List(list::Args),
    /// Print a recorded game, turn by turn
    Replay(replay::Args),
    /// Print what your decisions have cost week by week, your mistakes and your past races
    Record(record::Args),
}

/// Why a command did not succeed. Each is a whole message for standard error.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// A bad or missing file, or a machine that cannot do what was asked.
    #[error("{0}")]
    Unusable(String),
    /// A call that could never work.
    #[error("mosca: {0}")]
    WrongCall(String),
    #[error("mosca: {0}")]
    Io(#[from] io::Error),
}

impl Failure {
    fn wrong_kind(path: &Path, file: &AnyFile, wanted: &str) -> Self {
        Self::WrongCall(format!("{} is {}, but {wanted}", printable(&path.to_string_lossy()), file.kind()))
    }
}

/// Runs the command that the process was given.
pub fn run() -> ExitCode {
    let cli = Cli::try_parse_from(arguments()).unwrap_or_else(|answer| answer_and_exit(&answer));
    crash::write_reports();
    let result = match cli.command {
        None => window::run(cli.window),
        Some(Command::Text(args)) => text::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Race(args)) => race::run(&args),
        Some(Command::List(args)) => list::run(&args),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Record(args)) => record::run(&args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough, as `head` does.
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            complain(failure.to_string().trim_end());
            ExitCode::from(if let Failure::WrongCall(_) = failure { 2 } else { 1 })
        }
    }
}

/// Shows clap's help or complaint. It keeps its colours unless it has to be wrapped.
fn answer_and_exit(answer: &clap::Error) -> ! {
    let words = answer.to_string();
    let words = words.trim_end();
    match answer.use_stderr() {
        true if wrap::for_errors(words) != words => complain(words),
        false if wrap::for_output(words) != words => _ = print_line(words),
        _ => answer.exit(),
    }
    std::process::exit(answer.exit_code())
}

/// The process's arguments. A file that is named like one of the newer commands, and given alone, opens as it always has.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let is_a_command = |word: &OsString| ["race", "list", "replay", "record"].iter().any(|command| word == command);
    if matches!(&arguments[..], [_, only] if is_a_command(only) && Path::new(only).is_file()) {
        arguments.insert(1, "--".into());
    }
    arguments
}

/// Writes a line to standard error, without panicking if that is closed.
fn complain(message: &str) {
    _ = writeln!(io::stderr(), "{}", wrap::for_errors(message));
}

fn print_line(line: &str) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", wrap::for_output(line))?)
}

fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value).map_err(io::Error::from)?)?)
}

/// The file or the id at `path`.
fn read(path: &Path) -> Result<AnyFile, Failure> {
    content::Content::named(path).map(|content| content.file)
}
