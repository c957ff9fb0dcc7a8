//! Fly Away Home in the window. It plays any world for any caller: see [`Begin`].

mod actors;
mod choreography;
mod controls;
mod costume;
mod effects;
mod ground;
mod guide;
mod hud;
mod lens;
mod marks;
mod odds;
mod oracle;
mod props;
mod result;
mod review;
mod thumbnail;

use super::{
    board::{Board, Square},
    file::WorldFile,
    rules::{Meadow, Position},
};
use crate::kit::{prelude::*, session::game_plugin, theme::Scenery};
pub use actors::Mosca;
pub use controls::direction;
pub use costume::portrait;
pub use ground::angle;
pub use guide::summary;
pub use hud::stage;
pub use lens::{Lens, Stage, Turf, point};
pub use oracle::Oracle;
pub use thumbnail::thumbnail;

/// Adds the game's screen, and the drawing of any [`Diorama`].
pub fn plugin(app: &mut App) {
    let drawing = (Draw::Compose, Draw::Frame, Draw::Fill).chain().in_set(Frame::React);
    app.configure_sets(Update, (drawing, (Draw::Frame, Draw::Fill).run_if(resource_exists::<Diorama>)))
        .add_plugins((crate::document::plugin::<Board>, game_plugin::<Meadow>))
        .add_plugins((lens::plugin, ground::plugin, props::plugin, actors::plugin, choreography::plugin))
        .add_plugins((hud::plugin, guide::plugin, controls::plugin, marks::plugin, effects::plugin, result::plugin))
        .add_plugins((oracle::plugin, odds::plugin, review::plugin))
        .add_systems(OnEnter(Screen::Meadow), play_tune("music/meadow"))
        .add_systems(OnExit(Screen::Meadow), |mut commands: Commands| commands.remove_resource::<Diorama>())
        .add_systems(Update, show_session.run_if(moved::<Meadow>).in_set(Draw::Compose));
}

impl Staged for Meadow {
    const SCREEN: Screen = Screen::Meadow;

    fn title(board: &WorldFile) -> String {
        board.title.clone().unwrap_or_else(|| "Fly Away Home".to_owned())
    }
}

/// The steps of drawing a board.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// The [`Diorama`] is set.
    Compose,
    /// The board is fitted to its stage.
    Frame,
    /// Everything on it catches up.
    Fill,
}

/// The board and position on show. Whoever sets this, and spawns a [`stage`], gets them drawn.
#[derive(Resource, Clone)]
pub struct Diorama {
    /// The board.
    pub board: WorldFile,
    /// Where everything is.
    pub position: Position,
    /// Where it lies, if not on plain grass.
    pub scenery: Option<Scenery>,
    /// The square that a large board is scrolled to, if not Mosca's.
    pub eye: Option<Square>,
}

/// What lies over what.
pub mod depth {

    pub const BORDER: f32 = 0.0;
    pub const SQUARE: f32 = 1.0;
    pub const POND: f32 = 2.0;
    pub const DECORATION: f32 = 3.0;
    pub const REACH: f32 = 4.0;
    pub const PROP: f32 = 5.0;
    pub const SHADOW: f32 = 6.0;
    pub const PREDATOR: f32 = 7.0;
    pub const TONGUE: f32 = 8.0;
    pub const MOSCA: f32 = 9.0;
    pub const MARK: f32 = 10.0;
    pub const CUE: f32 = 12.0;
}

fn show_session(mut commands: Commands, session: Res<Session<Meadow>>, billing: Res<Billing>) {
    let (board, position) = (session.setup().clone(), session.position().clone());
    commands.insert_resource(Diorama { board, position, scenery: billing.scenery.clone(), eye: None });
}
