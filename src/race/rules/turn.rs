//! What a player can do with a turn of a race, and what can come of it.

use serde::{Deserialize, Serialize};

use super::{
    position::Ending,
    visit::{Departure, Scene},
};
use crate::{
    cave::rules as cave,
    meadow::rules::{self as meadow, Gear, Move},
    race::build::Reward,
};

/// What a player can do with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Fly by the first lane toward the sun, which takes the day.
    MoveIn,
    /// Fly by the first lane toward the far end.
    MoveOut,
    /// Fly to the planet with this place in the layout, which a lane must lead to.
    MoveTo(usize),
    /// Take the offer with this place, giving this up for it if there is a choice.
    Take(usize, Option<Reward>),
    /// Land on the site with this place in the layout.
    Land(usize),
    /// Make a move on a board.
    Fly(Move),
    /// Take a turn in a cave.
    Explore(cave::Action),
    /// Leave a cave: from its first room with what she carries, and from any other with what she brought.
    /// Or leave a reward, or give up a board of the showdown.
    Leave,
    /// Give the race up.
    Concede,
}

/// One thing that happened during a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    /// Mosca flew to this planet.
    Flew(usize),
    /// She landed on this site.
    Landed(usize),
    /// Something happened on the board.
    OnBoard(meadow::Happening),
    /// Something happened in the cave.
    InCave(cave::Happening),
    /// Her visit ended.
    Departed(Departure),
    /// She took this reward.
    Took(Reward),
    /// She gave this up for it.
    GaveUp(Reward),
    /// She took no more.
    Passed,
    /// Her fourth artifact opened the vault.
    VaultOpened,
    /// The rival's fourth took it to the vault.
    RivalAtVault,
    /// Her days ran out, and the vault drew her in.
    DrawnIn,
    /// The rival flew to this planet.
    RivalFlew(usize),
    /// It took this site's artifact.
    RivalTook(usize),
    /// It tried for this site's artifact, and failed.
    RivalMissed(usize),
    /// The race ended.
    Ended(Ending),
}

/// Why an action was not a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// It belongs to this scene, and she is in another.
    Elsewhere(Scene),
    /// There is no planet that way.
    NoPlanet,
    /// That site is on another planet.
    NotHere,
    /// That site is gone.
    Gone,
    /// The vault is not open yet.
    VaultShut,
    /// The showdown has begun, and its boards come in order.
    InShowdown,
    /// She has all the artifacts that lie outside the vault.
    HoldFull,
    /// There is no such offer.
    NoOffer,
    /// She cannot have this: it is too heavy, or she has it, or all the hearts that she may.
    NoRoom(Reward),
    /// She must say what she gives up for the offer with this place.
    InsteadOfWhat(usize),
    /// She does not carry this piece.
    NotCarried(Gear),
    /// This piece works by itself.
    NotAimed(Gear),
    /// This piece has nowhere to put her down that way.
    Barred(Gear),
    /// The cave's rules refused it.
    InCave(cave::Refusal),
}

impl Happening {
    /// Those of a turn's happenings that are the board's.
    pub fn on_board(happenings: &[Self]) -> Vec<meadow::Happening> {
        happenings
            .iter()
            .filter_map(|&happening| if let Self::OnBoard(own) = happening { Some(own) } else { None })
            .collect()
    }

    /// Those that are the cave's.
    pub fn in_cave(happenings: &[Self]) -> Vec<cave::Happening> {
        happenings
            .iter()
            .filter_map(|&happening| if let Self::InCave(own) = happening { Some(own) } else { None })
            .collect()
    }
}

impl Action {
    /// Where it can be done, unless that is anywhere.
    pub fn scene(self) -> Option<Scene> {
        match self {
            Self::MoveIn | Self::MoveOut | Self::MoveTo(_) | Self::Land(_) => Some(Scene::Map),
            Self::Take(..) => Some(Scene::Reward),
            Self::Fly(_) => Some(Scene::Board),
            Self::Explore(_) | Self::Leave => Some(Scene::Cave),
            Self::Concede => None,
        }
    }
}
