//! What the player reads for a direction, a tile and a predator.

use crate::{
    meadow::board::{Direction, Species, Tile},
    prose::Noun,
};

impl Direction {
    /// What the player reads it as.
    pub fn label(self) -> Noun {
        match self {
            Self::Up => noun!(direction_up),
            Self::Down => noun!(direction_down),
            Self::Left => noun!(direction_left),
            Self::Right => noun!(direction_right),
        }
    }
}

impl Tile {
    /// What the tile is called.
    pub fn label(self) -> Noun {
        match self {
            Self::Blank => noun!(tile_grass),
            Self::Start => noun!(tile_start),
            Self::Home => noun!(tile_home),
            Self::Rock => noun!(tile_rock),
            Self::Water => noun!(tile_water),
            Self::Bramble => noun!(tile_bramble),
            Self::Web => noun!(tile_web),
            Self::Wind(Direction::Up) => noun!(tile_wind_up),
            Self::Wind(Direction::Down) => noun!(tile_wind_down),
            Self::Wind(Direction::Left) => noun!(tile_wind_left),
            Self::Wind(Direction::Right) => noun!(tile_wind_right),
            Self::Crumb => noun!(tile_crumb),
            Self::Flytrap => noun!(tile_flytrap),
            Self::Pebble => noun!(tile_pebble),
            Self::Plate => noun!(tile_plate),
            Self::Gate => noun!(tile_gate),
            Self::Lair(species) => species.label(),
        }
    }
}

impl Species {
    /// What the predator is called.
    pub fn label(self) -> Noun {
        match self {
            Self::Frog => noun!(species_frog),
            Self::Spider => noun!(species_spider),
            Self::Bird => noun!(species_bird),
            Self::Wasp => noun!(species_wasp),
            Self::Chameleon => noun!(species_chameleon),
        }
    }
}
