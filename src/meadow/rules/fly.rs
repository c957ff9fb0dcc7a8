//! Mosca's move: the step, the wind, crumbs, webs and home.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::{At, Fate, Ground, Happening, Meadow};
use crate::{
    meadow::board::{Board, Direction, Square, Tile},
    playthrough::Turn,
};

/// Where a move takes Mosca, before any predator has a say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// The square that she ends on.
    pub to: Square,
    /// Whether she met an edge or a rock.
    pub bumped: bool,
    /// Whether a web gives the predators a second round.
    pub stuck: bool,
}

impl Flight {
    /// The flight that `direction` makes from `from`.
    pub fn new(board: &Board, from: Square, direction: Direction) -> Self {
        let stepped = step(board, from, direction);
        let to = stepped.map_or(from, |square| gust(board, square).map_or(square, |(_, to)| to));
        Self { to, bumped: stepped.is_none(), stuck: stepped.is_some() && is_sticky(board, to) }
    }

    /// Whether the flight wins the game, with this many crumbs left after it.
    pub fn wins(self, board: &Board, crumbs_left: usize) -> bool {
        is_home(board, self.to, crumbs_left)
    }
}

/// Mosca.
#[derive(Component, Default)]
pub(super) struct Fly {
    /// Whether this turn's move was a bump, which sets off neither wind nor web.
    bumped: bool,
}

/// The crumbs not yet taken, in reading order.
#[derive(Resource)]
pub(super) struct Crumbs(pub Arc<Vec<Square>>);

/// Whether a web holds Mosca this turn.
#[derive(Resource, Default)]
pub(super) struct Stuck(pub bool);

fn step(board: &Board, from: Square, direction: Direction) -> Option<Square> {
    board.beside(from, direction).filter(|&to| board.tile(to) != Tile::Rock)
}

fn gust(board: &Board, square: Square) -> Option<(Direction, Square)> {
    let Tile::Wind(direction) = board.tile(square) else { return None };
    Some((direction, step(board, square, direction)?))
}

fn is_sticky(board: &Board, square: Square) -> bool {
    board.tile(square) == Tile::Web
}

pub(super) fn is_home(board: &Board, square: Square, crumbs_left: usize) -> bool {
    square == board.home() && crumbs_left == 0
}

pub(super) fn move_fly(mut turn: ResMut<Turn<Meadow>>, board: Res<Ground>, mosca: Single<(&mut Fly, &mut At)>) {
    let (mut fly, mut at) = mosca.into_inner();
    let direction = turn.action;
    let stepped = step(&board, at.0, direction);
    fly.bumped = stepped.is_none();
    at.0 = stepped.unwrap_or(at.0);
    turn.tell(stepped.map_or(Happening::Bumped(direction), |to| Happening::Flew(direction, to)));
}

pub(super) fn blow_fly(mut turn: ResMut<Turn<Meadow>>, board: Res<Ground>, mosca: Single<(&Fly, &mut At)>) {
    let (fly, mut at) = mosca.into_inner();
    if let Some((direction, to)) = gust(&board, at.0).filter(|_| !fly.bumped) {
        at.0 = to;
        turn.tell(Happening::Blown(direction, to));
    }
}

pub(super) fn take_crumb(mut turn: ResMut<Turn<Meadow>>, mut crumbs: ResMut<Crumbs>, at: Single<&At, With<Fly>>) {
    if let Ok(index) = crumbs.0.binary_search(&at.0) {
        Arc::make_mut(&mut crumbs.0).remove(index);
        turn.tell(Happening::TookCrumb(at.0));
    }
}

pub(super) fn reach_home(
    mut turn: ResMut<Turn<Meadow>>,
    mut fate: ResMut<Fate>,
    board: Res<Ground>,
    crumbs: Res<Crumbs>,
    at: Single<&At, With<Fly>>,
) {
    if is_home(&board, at.0, crumbs.0.len()) {
        *fate = Fate::Home;
        turn.tell(Happening::GotHome);
    }
}

pub(super) fn stick_in_web(
    mut turn: ResMut<Turn<Meadow>>,
    mut stuck: ResMut<Stuck>,
    board: Res<Ground>,
    mosca: Single<(&Fly, &At)>,
) {
    let (fly, at) = *mosca;
    stuck.0 = !fly.bumped && is_sticky(&board, at.0);
    if stuck.0 {
        turn.tell(Happening::Stuck);
    }
}
