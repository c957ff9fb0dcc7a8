//! The way in for this project's tests and benchmarks. Nothing here is a promise to anyone else.

mod meadow;

pub use self::meadow::*;
pub use crate::{
    document::{Document, Format, Problems, decode},
    editor::{Draft, Pasted},
    kit::{
        art::{Picture, Svg},
        catalog::EMBEDDED,
        input::{Bindings, Intent, Queue},
        scene::{Menu, Screen},
        session::{Begin, Billing, Resume, Session, Shelf, Staged, Trophies},
        settings::Settings,
        star_map::{Globe, Vessel},
    },
    meadow::solve::review::Review,
    meadow::view::{Diorama, Lens, Mosca, Oracle},
    open::AnyFile,
    playthrough::{Command, Dice, Difficulty, Game, Outcome, Playthrough, Record, Status, save, words},
    shell::{Launch, headless, pattern_of},
    voyage::campaign::Campaign,
};

/// The space game.
pub mod space {
    pub use crate::space::{
        crew::Crew,
        file::{Ship, SolarSystem, SystemFile},
        rules::{Action, Deed, Ending, Mission, Planet, Position, Refusal, Side, Space, Spaceship, Temper, plan},
        solve::draw_system,
        text::forecast,
    };
}

/// gRUe.
pub mod cave {
    pub use crate::cave::{
        file::{Cave, CaveFile, Name, Way},
        rules::{Action, Grue, Pocket, Position},
        solve::{Verdict, solve},
        text::command,
        view::{Spot, picture_of},
    };
}
