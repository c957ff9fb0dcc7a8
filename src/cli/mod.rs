//! The command line: one file a subcommand.

mod check;
mod content;
pub mod crash;
mod generate;
mod language;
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
mod usage;
mod window;
mod wrap;

use std::{
    ffi::OsString,
    io::{self, ErrorKind, Write},
    path::Path,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::{document::printable, open::AnyFile, prose::Language};

#[derive(Parser)]
#[command(name = "mosca", version, args_conflicts_with_subcommands = true, arg = language::flag())]
#[command(about = say!(cli_help_about), long_about = say!(cli_help_long_about))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::Args,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = say!(cli_help_text))]
    Text(text::Args),
    #[command(about = say!(cli_help_check))]
    Check(check::Args),
    #[command(about = say!(cli_help_solve))]
    Solve(solve::Args),
    #[command(about = say!(cli_help_generate))]
    Generate(generate::Args),
    #[command(about = say!(cli_help_race))]
    Race(race::Args),
    #[command(about = say!(cli_help_list))]
    List(list::Args),
    #[command(about = say!(cli_help_replay))]
    Replay(replay::Args),
    #[command(about = say!(cli_help_record))]
    Record(record::Args),
}

/// Why a command did not succeed. Each is a whole message for standard error.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// A bad or missing file, or a machine that cannot do what was asked.
    #[error("{0}")]
    Unusable(String),
    /// A call that could never work.
    #[error("{}", say!(cli_failure, cause = .0))]
    WrongCall(String),
    #[error("{}", say!(cli_failure, cause = .0))]
    Io(#[from] io::Error),
}

impl Failure {
    /// `complaint` is given the file's path and its kind.
    fn wrong_kind(path: &Path, file: &AnyFile, complaint: fn(String, String) -> String) -> Self {
        Self::WrongCall(complaint(printable(&path.to_string_lossy()), file.kind()))
    }
}

/// Runs the command that the process was given.
pub fn run() -> ExitCode {
    let mut arguments = arguments();
    match language::choose(&mut arguments).and_then(|language| carry_out(arguments, language)) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough, as `head` does.
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            complain(failure.to_string().trim_end());
            ExitCode::from(if let Failure::WrongCall(_) = failure { 2 } else { 1 })
        }
    }
}

/// `language` is that of `--lang`.
fn carry_out(arguments: Vec<OsString>, language: Option<Language>) -> Result<(), Failure> {
    let cli = Cli::try_parse_from(arguments).unwrap_or_else(|answer| usage::answer_and_exit(&answer));
    crash::write_reports();
    match cli.command {
        None => window::run(cli.window, language),
        Some(Command::Text(args)) => text::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Race(args)) => race::run(&args),
        Some(Command::List(args)) => list::run(&args),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Record(args)) => record::run(&args),
    }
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
