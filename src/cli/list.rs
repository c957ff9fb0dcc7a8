//! `mosca list`.

use serde::Serialize;

use super::{
    Failure,
    content::{DAILY, built_in},
    print_json, print_line,
};
use crate::open::AnyFile;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Write each as a line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    kind: &'static str,
    title: &'a str,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let all = built_in();
    let daily = Entry { id: DAILY, kind: "world", title: "Today's board" };
    let entries: Vec<_> = all.iter().map(|(id, content)| entry(id, &content.file)).chain([daily]).collect();
    let width = entries.iter().map(|entry| entry.id.len()).max().unwrap_or(0);
    entries.iter().try_for_each(|entry @ Entry { id, kind, title }| match args.json {
        true => print_json(entry),
        false => print_line(&format!("{id:width$}  {kind:6}  {title}")),
    })
}

fn entry<'a>(id: &'a str, file: &'a AnyFile) -> Entry<'a> {
    let (kind, title) = match file {
        AnyFile::Ship(ship) => ("ship", Some(ship.name.as_str())),
        AnyFile::System(_) => ("system", file.title()),
        AnyFile::Cave(_) => ("cave", file.title()),
        AnyFile::World(_) | AnyFile::Set(_) | AnyFile::Replay(_) => ("world", file.title()),
    };
    Entry { id, kind, title: title.unwrap_or(id) }
}
