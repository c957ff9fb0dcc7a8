//! `mosca [FILE]`.

use std::path::PathBuf;

use super::{Failure, content::Content, crash, space_options};
use crate::{
    document::printable,
    platform::{Store, files::LogFile},
    prose::Language,
    shell::{self, Launch},
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = say!(cli_help_window_file))]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = super::usage::seed, help = say!(cli_help_seed))]
    seed: Option<u64>,
    #[command(flatten)]
    options: space_options::Args,
    #[arg(long, value_name = "FILE", help = say!(cli_help_log))]
    log: Option<PathBuf>,
}

pub(super) fn run(args: Args, language: Option<Language>) -> Result<(), Failure> {
    let identity = |path: &PathBuf| path.canonicalize().ok();
    let inputs: Vec<_> = args.file.iter().chain(args.options.files()).filter_map(identity).collect();
    if args.log.as_ref().and_then(identity).is_some_and(|log| inputs.contains(&log)) {
        return Err(Failure::WrongCall(say!(cli_log_is_read)));
    }
    // The window shows a bad file's problems and carries on, but with no display only this can.
    let has_display =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    if let Some(Err(failure)) = args.file.as_deref().map(Content::read) {
        if cfg!(target_os = "linux") && !has_display {
            return Err(failure);
        }
        super::complain(failure.to_string().trim_end());
    }
    let options = (args.file.is_some() || args.options.are_given()).then(|| args.options.read()).transpose()?;
    let create = |path: PathBuf| {
        let name = printable(&path.to_string_lossy());
        LogFile::create(&path).map_err(|error| match error.kind() {
            std::io::ErrorKind::AlreadyExists => Failure::WrongCall(say!(cli_log_is_no_log, name)),
            _ => Failure::Unusable(say!(cli_log_unwritable, name, cause = error)),
        })
    };
    let log = args.log.map(create).transpose()?;
    crash::use_dialogs();
    let launch = Launch { store: Store::usual(), file: args.file, seed: args.seed, options, log, language };
    crash::supervise(shell::windowed(launch));
    Ok(())
}
