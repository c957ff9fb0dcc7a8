//! Mosca pushes pebbles. To everybody else they are rocks.

use bevy::ecs::prelude::*;

use super::{Happening, Meadow, changes::Changes, current::CurrentGround, ground::Ground};
use crate::{
    meadow::board::{Board, Direction, Square, Tile},
    playthrough::Turn,
};

/// A pebble, on this square.
#[derive(Component)]
pub(super) struct Pebble(pub Square);

/// A pebble's move.
#[derive(Clone, Copy)]
pub struct Push {
    /// Where it lay, and where Mosca will stand.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
    /// What was there.
    pub onto: Tile,
}

impl Push {
    /// The push that Mosca makes by going `way` from `fly`, if a pebble is there and can give way.
    #[inline]
    pub fn new(ground: Ground, fly: Square, way: Direction) -> Option<Self> {
        let board = ground.board();
        if !board.features().pebbles {
            return None;
        }
        let from = board.beside(fly, way).filter(|&square| ground.tile(square) == Tile::Pebble)?;
        let to = board.beside(from, way)?;
        let onto = ground.tile(to);
        let gives_way = matches!(onto, Tile::Blank | Tile::Water | Tile::Plate | Tile::Flytrap);
        (gives_way && !ground.has_predator(to)).then_some(Self { from, to, onto })
    }

    /// Moves the pebble. In water or on a flytrap both vanish.
    pub fn make(self, board: &Board, changes: &mut Changes) {
        changes.clear(board, self.from);
        match self.loss() {
            Some(_) => changes.clear(board, self.to),
            None => changes.put_pebble(board, self.to),
        }
    }

    /// How the pebble vanishes, if it does.
    pub fn loss(self) -> Option<Happening> {
        match self.onto {
            Tile::Water => Some(Happening::Sank(self.to)),
            Tile::Flytrap => Some(Happening::Swallowed(self.to)),
            _ => None,
        }
    }
}

pub(super) fn push_pebble(
    mut commands: Commands,
    mut turn: ResMut<Turn<Meadow>>,
    ground: ResMut<CurrentGround>,
    pebbles: Query<(Entity, &mut Pebble)>,
) {
    let (ground, way) = (ground.into_inner(), turn.action);
    let Some(push) = Push::new(ground.view(), ground.fly(), way) else { return };
    let Some((entity, mut pebble)) = pebbles.into_iter().find(|(_, pebble)| pebble.0 == push.from) else { return };
    pebble.0 = push.to;
    push.make(&ground.board, &mut ground.changes);
    ground.refresh(push.from);
    ground.refresh(push.to);
    turn.tell(Happening::Pushed(way, push.to));
    if let Some(loss) = push.loss() {
        commands.entity(entity).despawn();
        turn.tell(loss);
    }
}
