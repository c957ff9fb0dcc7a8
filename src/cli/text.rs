//! `mosca text`.

use std::path::{Path, PathBuf};

use super::{
    Failure,
    content::Content,
    menu, space_options,
    table::Table,
    terminal::{Keeping, Terminal, Terms},
};
use crate::{open::AnyFile, platform::files::true_path, playthrough::Source, voyage::Journey};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = say!(cli_help_text_file))]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = super::usage::seed, help = say!(cli_help_seed))]
    seed: Option<u64>,
    #[command(flatten)]
    options: space_options::Args,
    #[arg(long, value_name = "FILE", help = say!(cli_help_record_game))]
    record: Option<PathBuf>,
    #[command(flatten)]
    terminal: Terminal,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let content = args.file.as_deref().map(|file| read(file, args.record.as_deref())).transpose()?;
    let options = args.options.read()?;
    let mut table = Table::new(args.terminal, args.seed, args.record.as_deref())?;
    table.options = options;
    let Some(content) = content else { return menu::run(&mut table) };
    let keeping = if is_entered(&content, || menu::journey(&mut table)) { Keeping::Results } else { Keeping::Nothing };
    table.play_file(content, Terms { keeping, ..Terms::default() }).map(drop)
}

fn read(path: &Path, record: Option<&Path>) -> Result<Content, Failure> {
    let content = Content::named(path)?;
    if let AnyFile::Ship(_) = content.file {
        return Err(Failure::wrong_kind(path, &content.file, |path, kind| say!(cli_not_for_text, path, kind)));
    }
    if path.is_file() && record.is_some_and(|record| true_path(record) == true_path(path)) {
        return Err(Failure::WrongCall(say!(cli_record_is_played)));
    }
    Ok(content)
}

/// Whether its result goes in the save. That of a lone board or cave does not, nor of a board that the Voyage has shut.
fn is_entered(Content { file, source }: &Content, journey: impl FnOnce() -> Journey) -> bool {
    match source {
        Source::File { .. } => matches!(file, AnyFile::System(_) | AnyFile::Set(_)),
        Source::VoyageBoard { .. } => journey().lock_on(source).is_none(),
        _ => true,
    }
}
