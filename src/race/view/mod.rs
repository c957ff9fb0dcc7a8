//! The Race in the window. Its boards and caves are drawn by their own games' views.

use bevy::prelude::*;
pub use chart::ChipFigure;
pub use start::{AskToConcede, EnterRace, StartDailyRace};

use super::{course::Course, rules::Race};
use crate::{
    session::{ScreenGame, game_plugin},
    ui::Screen,
};

mod art;
mod board;
mod briefing;
mod build;
mod cards;
mod cave;
mod chart;
mod cues;
mod debrief;
mod ending;
mod helm;
mod hint;
mod lineup;
mod lobby;
mod map;
mod offers;
mod outlook;
mod pockets;
mod score;
mod scouting;
mod shown;
mod start;
mod tales;

/// Adds the race's screen, and that of its ranks and records.
pub fn plugin(app: &mut App) {
    app.add_plugins((game_plugin::<Race>, start::plugin, lobby::plugin, lineup::plugin, shown::plugin))
        .add_plugins((map::plugin, chart::plugin, helm::plugin, scouting::plugin, briefing::plugin, offers::plugin))
        .add_plugins((board::plugin, pockets::plugin, cave::plugin))
        .add_plugins((score::plugin, cues::plugin, hint::plugin, debrief::plugin, cards::plugin))
        .add_plugins((tales::plugin, ending::plugin));
}

impl ScreenGame for Race {
    const SCREEN: Screen = Screen::Race;
    const HOME_SCREEN: Screen = Screen::Races;

    fn title(course: &Course) -> String {
        say!(run_title_as, rank = course.rank.name())
    }

    /// A visit stays on show for a while after it has ended.
    fn is_ready_for_a_hint(world: &World) -> bool {
        world.get_resource::<shown::Shown>().is_some_and(|shown| shown.stage == shown.position.scene().into())
    }
}
