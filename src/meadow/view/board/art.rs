//! Which art and sound go with each creature and square.

use crate::meadow::board::{Species, Tile};

/// How one kind of predator looks and sounds.
pub struct PredatorArt {
    /// Standing still.
    pub rest: &'static str,
    /// About to move, and now and then while idle.
    pub fidget: &'static str,
    /// On its way.
    pub moving: &'static str,
    /// Once it has had the better of Mosca.
    pub full: &'static str,
    /// With its mouth open, if it has a tongue to lash.
    pub lashing: Option<&'static str>,
    /// How high it rises on the way, in squares.
    pub leap: f32,
    /// The sound of its move, or of its strike if it makes none.
    pub sound: &'static str,
}

pub fn art_of(species: Species) -> PredatorArt {
    match species {
        Species::Frog => PredatorArt {
            rest: "meadow/frog",
            fidget: "meadow/frog-squat",
            moving: "meadow/frog-leap",
            full: "meadow/frog-full",
            lashing: Some("meadow/frog-lash"),
            leap: 0.3,
            sound: "sound/hop",
        },
        Species::Spider => PredatorArt {
            rest: "meadow/spider",
            fidget: "meadow/spider-step",
            moving: "meadow/spider-step",
            full: "meadow/spider-full",
            lashing: None,
            leap: 0.04,
            sound: "sound/scuttle",
        },
        Species::Bird => PredatorArt {
            rest: "meadow/bird",
            fidget: "meadow/bird-flap",
            moving: "meadow/bird-flap",
            full: "meadow/bird-full",
            lashing: None,
            leap: 0.6,
            sound: "sound/flap",
        },
        Species::Chameleon => PredatorArt {
            rest: "meadow/chameleon",
            fidget: "meadow/chameleon-look",
            moving: "meadow/chameleon",
            full: "meadow/chameleon-full",
            lashing: Some("meadow/chameleon-lash"),
            leap: 0.0,
            sound: "sound/whip",
        },
        Species::Wasp => PredatorArt {
            rest: "meadow/wasp",
            fidget: "meadow/wasp-flap",
            moving: "meadow/wasp-flap",
            full: "meadow/wasp-cheer",
            lashing: None,
            leap: 0.12,
            sound: "sound/buzz",
        },
    }
}

/// The one picture that stands for a tile. Wind points right.
pub fn portrait(tile: Tile) -> &'static str {
    match tile {
        Tile::Blank => "meadow/flower-0",
        Tile::Start => "meadow/start",
        Tile::Home => "meadow/home",
        Tile::Rock => "meadow/rock-0",
        Tile::Water => "meadow/water",
        Tile::Bramble => "meadow/bramble",
        Tile::Web => "meadow/web",
        Tile::Wind(_) => "meadow/wind",
        Tile::Crumb => "meadow/crumb",
        Tile::Flytrap => "meadow/flytrap",
        Tile::Pebble => "meadow/pebble",
        Tile::Plate => "meadow/plate",
        Tile::Gate => "meadow/gate",
        Tile::Lair(species) => art_of(species).rest,
    }
}
