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
use crate::prose::count;

type Door = fn(&mut Table) -> Result<(), Exit>;

const DOORS: [(&str, &str, Door); 10] = [
    ("Voyage", "nine planets and four moons", voyage::embark),
    ("Race", "one run, with no undo", lists::choose_rank),
    ("Today", "a board and a race", days::today),
    ("Fly Away Home", "lawns and lessons", lists::boards),
    ("Space game", "five artifacts to find", lists::systems),
    ("gRUe", "caves", lists::caves),
    ("Endless", "new boards, harder as you win", days::endless),
    ("My worlds", "your own files", lists::own_files),
    ("Record", "what your decisions have cost", practice::record),
    ("Practice", "your own mistakes, set again", practice::practise),
];

/// Offers the title menu until the player quits.
pub(super) fn run(table: &mut Table) -> Result<(), Failure> {
    table.enter_owed();
    let Err(exit) = title(table);
    if let Exit::Failed(failure) = exit { Err(failure) } else { Ok(()) }
}

fn title(table: &mut Table) -> Result<Infallible, Exit> {
    loop {
        let choices = DOORS.into_iter().map(|(name, note, door)| Choice::new(name, note, door)).collect();
        let menu =
            Menu { heading: "Mosca. A small fly, a long way from home.".to_owned(), choices, suggested: Some(0) };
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
        _ => count(stars, "star") + if is_hint_free { ", without hints" } else { "" },
    }
}
