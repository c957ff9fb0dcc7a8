//! `mosca text` alone: the whole game through menus, in the same save as the window.

mod choose;
mod days;
mod lists;
mod practice;
mod voyage;

use std::convert::Infallible;

pub(super) use voyage::journey;

use self::choose::{Choice, Exit, Menu};
use super::{
    Failure,
    table::Table,
    terminal::{Keeping, Terms, WayOut},
};

type Door = fn(&mut Table) -> Result<(), Exit>;

fn doors() -> Vec<Choice<Door>> {
    let door = |name: fn() -> String, note, door: Door| Choice::new(name, note, door);
    vec![
        door(|| say!(name_voyage), say!(cli_note_voyage), voyage::embark),
        door(|| say!(name_race), say!(cli_note_race), lists::choose_rank),
        door(|| say!(name_today), say!(cli_note_today), days::today),
        door(|| say!(name_meadow), say!(cli_note_meadow), lists::boards),
        door(|| say!(name_space), say!(cli_note_space), lists::systems),
        door(|| say!(name_cave), say!(cli_note_cave), lists::caves),
        door(|| say!(name_endless), say!(cli_note_endless), days::endless),
        door(|| say!(name_worlds), say!(cli_note_worlds), lists::own_files),
        door(|| say!(name_record), say!(cli_note_record), practice::record),
        door(|| say!(name_practice), say!(cli_note_practice), practice::practise),
    ]
}

/// Offers the title menu until the player quits.
pub(super) fn run(table: &mut Table) -> Result<(), Failure> {
    table.enter_owed();
    let Err(exit) = title(table);
    if let Exit::Failed(failure) = exit { Err(failure) } else { Ok(()) }
}

fn title(table: &mut Table) -> Result<Infallible, Exit> {
    loop {
        let menu = Menu { heading: say!(cli_title_heading), choices: doors(), suggested: Some(0) };
        menu.choose(table.terminal)?.map_or(Ok(()), |door| door(table))?;
    }
}

/// The terms of any game that is chosen from a menu.
fn terms(preface: String, has_next: bool) -> Terms {
    Terms { keeping: Keeping::Everything, preface, has_next, has_menu: true, ..Terms::default() }
}

/// Whether a player who has left a game wants the next. One who has quit wants nothing more.
fn goes_on(way_out: WayOut) -> Result<bool, Exit> {
    if way_out == WayOut::Quit { Err(Exit::Quit) } else { Ok(way_out == WayOut::Next) }
}

/// A note of a game's stars, and of its mark.
fn honours(stars: u8, is_hint_free: bool) -> String {
    match stars {
        0 => String::new(),
        count if is_hint_free => say!(cli_stars_without_hints, count),
        count => say!(star_count, count),
    }
}
