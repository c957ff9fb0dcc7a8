//! `mosca replay`.

use std::{io, path::PathBuf};

use super::{Failure, content::Content, terminal::Terminal};
use crate::{
    coach::{Coach, Coached},
    open::{AnyFile, replay::with_replay},
    playthrough::Replay,
    prose,
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = say!(cli_help_replay_file))]
    file: PathBuf,
    #[command(flatten)]
    terminal: Terminal,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let replay = match Content::named(&args.file)?.file {
        AnyFile::Replay(replay) => replay,
        other => {
            return Err(Failure::wrong_kind(&args.file, &other, |path, kind| say!(cli_not_for_replay, path, kind)));
        }
    };
    with_replay!(&replay.game, |game| retell(args.terminal, game))?;
    if !args.terminal.json {
        args.terminal.say(&say!(cli_sentence, words = replay.score.in_words()))?;
    }
    Ok(())
}

fn retell<G: Coached>(terminal: Terminal, replay: &Replay<G>) -> io::Result<()> {
    let (opening, mut coach) = (replay.rematch(), Coach::default());
    let mut before = opening.position().clone();
    let first_words = [G::opening(&opening), G::remark(&mut coach, &opening, None)];
    terminal.tell(&opening, &prose::join("\n", first_words), (), true)?;
    replay.retell(|play, outcome| {
        let message = terminal.message(play, outcome, &std::mem::replace(&mut before, play.position().clone()));
        terminal.tell(play, &prose::join("\n", [message, G::remark(&mut coach, play, Some(outcome))]), (), true)
    })
}
