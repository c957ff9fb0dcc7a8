//! What a turn tells the view and the terminal.

use super::{charm::Charm, gear::Gear};
use crate::meadow::board::{Direction, Species, Square};

/// One thing that happened during a turn.
///
/// A predator is named by its rank at that moment: once one has [`Sprung`](Self::Sprung) a flytrap or been caught, those after
/// it move up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    /// Mosca used up a piece of gear. Her flight follows.
    Used(Gear),
    /// Mosca pushed a pebble one square, to this one. Her own step follows.
    Pushed(Direction, Square),
    /// That pebble sank, and filled the water on this square.
    Sank(Square),
    /// That pebble and the flytrap on this square both vanished.
    Swallowed(Square),
    /// Mosca flew to this square.
    Flew(Direction, Square),
    /// She met an edge or a barred square, and stayed.
    Bumped(Direction),
    /// The wind carried her to this square.
    Blown(Direction, Square),
    /// She slid over ice to this square.
    Slid(Direction, Square),
    /// Her lantern took her in at home, which is on this square.
    Ushered(Direction, Square),
    /// Her gear put the predator with this rank on this square.
    Displaced(usize, Square),
    /// Her jar caught the predator with this rank, on this square.
    Caught(usize, Species, Square),
    /// This charm made the predators miss their round.
    Charmed(Charm),
    /// She took the crumb on this square.
    TookCrumb(Square),
    /// A web held her, so the predators take a second round.
    Stuck,
    /// Her oil kept a web from holding her.
    Slipped,
    /// The predator with this rank went to this square.
    Prowled(usize, Square),
    /// The predator with this rank had just gone onto the flytrap on this square, and both are gone.
    Sprung(usize, Species, Square),
    /// A plate was pressed, and every gate opened.
    GatesOpened,
    /// No plate is pressed any more, and every gate shut that had no creature in it.
    GatesShut,
    /// The gate on this square shut behind the creature that had held it open.
    GateShut(Square),
    /// She won.
    GotHome,
    /// The wasp got home first.
    Outflown,
    /// The flytrap on this square ate her.
    Snapped(Square),
    /// The chameleon on this square struck at her. [`Eaten`](Self::Eaten) follows.
    Struck(Square),
    /// The predator with this rank ate her.
    Eaten(usize),
}
