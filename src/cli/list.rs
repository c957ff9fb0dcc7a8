//! `mosca list`.

use serde::Serialize;
use textwrap::core::display_width;

use super::{
    Failure,
    content::{DAILY, built_in},
    print_json, print_line,
};
use crate::{open::AnyFile, prose::in_english};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, help = say!(cli_help_list_json))]
    json: bool,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    kind: &'static str,
    title: String,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let all = built_in();
    let entries = || {
        let daily = Entry { id: DAILY, kind: "world", title: say!(cli_todays_board) };
        Vec::from_iter(all.iter().map(|(id, content)| entry(id, &content.file)).chain([daily]))
    };
    if args.json {
        return in_english(entries).iter().try_for_each(print_json);
    }
    let rows = entries().into_iter().map(|Entry { id, kind, title }| [id.to_owned(), say!(cli_list_kind, kind), title]);
    let rows: Vec<_> = rows.collect();
    let widths = [0, 1].map(|column| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0));
    rows.iter().try_for_each(|[id, kind, title]| {
        print_line(&format!("{}  {}  {title}", padded(id, widths[0]), padded(kind, widths[1])))
    })
}

/// `text`, and spaces up to this many of a terminal's columns.
fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width - display_width(text))
}

fn entry<'a>(id: &'a str, file: &AnyFile) -> Entry<'a> {
    let (kind, title) = match file {
        AnyFile::Ship(ship) => ("ship", Some(ship.shown_name().to_string())),
        AnyFile::System(_) => ("system", file.shown_title()),
        AnyFile::Cave(_) => ("cave", file.shown_title()),
        AnyFile::World(_) | AnyFile::Set(_) | AnyFile::Replay(_) => ("world", file.shown_title()),
    };
    Entry { id, kind, title: title.unwrap_or_else(|| id.to_owned()) }
}
