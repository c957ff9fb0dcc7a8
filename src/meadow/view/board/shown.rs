//! The board on show, and the steps of drawing it.

use bevy::prelude::*;

use super::style::{BoardStyle, Scenery};
use crate::{
    frame::Frame,
    meadow::{
        board::{Direction, Square},
        file::WorldFile,
        rules::{Flip, Happening, Meadow, Position},
    },
    session::{Past, Session, moved},
    ui::{Screen, StateScoped},
};

pub(super) fn plugin(app: &mut App) {
    let drawing = (Draw::Compose, Draw::Frame, Draw::Fill).chain().in_set(Frame::React);
    let looked_elsewhere =
        resource_changed_or_removed::<Past<Meadow>>.or_eager(resource_changed_or_removed::<Supposition>);
    let has_turned = moved::<Meadow>.or_eager(looked_elsewhere);
    app.reset_on_exit::<BoardStyle>(Screen::Meadow)
        .remove_on_exit::<ShownBoard>(Screen::Meadow)
        .configure_sets(Update, (drawing, (Draw::Frame, Draw::Fill).run_if(resource_exists::<ShownBoard>)))
        .add_systems(Update, show_game.run_if(has_turned).in_set(Draw::Compose));
}

/// How long one move takes on screen.
pub const MOVE_SECONDS: f32 = 0.12;

/// The steps of drawing a board.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// The [`ShownBoard`] is set.
    Compose,
    /// The board is fitted to its area.
    Frame,
    /// Everything on it is spawned or replaced.
    Fill,
}

/// The board and position on show. Whoever sets this, and spawns a board's area, gets them drawn.
#[derive(Resource, Clone)]
pub struct ShownBoard {
    /// The board.
    pub board: WorldFile,
    /// Where everything is.
    pub position: Position,
    /// How it got there, to be acted out. With none, everyone glides to their place.
    pub happenings: Vec<Happening>,
    /// Where it lies.
    pub scenery: Scenery,
    /// Whether it is dressed as a finale.
    pub is_finale: bool,
    /// Whether play has ended with Mosca still flying, as it does at dusk.
    pub is_over: bool,
    /// The square that a large board is scrolled to, if not Mosca's.
    pub eye: Option<Square>,
}

impl ShownBoard {
    /// A position that nothing has led to, on the usual lawn.
    pub fn plain(board: WorldFile, position: Position) -> Self {
        let (happenings, scenery) = default();
        Self { board, position, happenings, scenery, is_finale: false, is_over: false, eye: None }
    }

    /// The same in a mirror, if there is one. Nothing is acted out there.
    pub fn flipped(self, flip: Option<Res<Flip>>) -> Self {
        let Some(flip) = flip else { return self };
        let (board, position) = (flip.board(&self.board), flip.position(&self.board, &self.position));
        Self { board, position, happenings: Vec::new(), ..self }
    }

    /// Whether going this way is a move. Only gear in hand can have nowhere to go.
    pub fn is_offered(&self, way: Direction) -> bool {
        !self.is_over && (self.position.kit.in_hand.is_none() || !self.position.flight(&self.board, way).bumped)
    }

    /// The bump that stands for waiting, if she has any. All of them come to the same.
    pub fn way_to_wait(&self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.position.flight(&self.board, way).bumped)
    }
}

/// On a page where the player steers Mosca, and so sees risks, previews and the guide.
#[derive(Component)]
pub struct Steered;

/// A run condition: the board on show is being played.
pub fn is_steered(pages: Query<(), With<Steered>>, shown: Option<Res<ShownBoard>>) -> bool {
    !pages.is_empty() && shown.is_some()
}

/// A position that the game could have come to. While this exists, it is shown in place of the [`Session`].
///
/// Like a [`Past`], it is never saved, logged or awarded.
#[derive(Resource)]
pub struct Supposition {
    pub position: Position,
    /// How it came about, to be acted out.
    pub happenings: Vec<Happening>,
}

fn show_game(
    mut commands: Commands,
    If(session): If<Res<Session<Meadow>>>,
    past: Option<Res<Past<Meadow>>>,
    supposition: Option<Res<Supposition>>,
    style: Res<BoardStyle>,
    flip: Option<Res<Flip>>,
) {
    let game = past.as_deref().map_or(&*session, |past| past);
    // Coming back from the past is not a turn, so the last one is not acted out again.
    let is_a_turn = past.is_some() || session.is_changed();
    let (position, happenings) = match supposition.as_deref() {
        Some(Supposition { position, happenings }) => (position, &happenings[..]),
        None => (game.position(), if is_a_turn { game.happenings() } else { &[] }),
    };
    let shown = ShownBoard {
        happenings: happenings.to_vec(),
        scenery: style.scenery.clone(),
        is_finale: style.is_finale,
        ..ShownBoard::plain(game.setup().clone(), position.clone())
    };
    commands.insert_resource(shown.flipped(flip));
}
