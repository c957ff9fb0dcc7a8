//! The position as it looks just now, part of the way through a turn.
//!
//! Plates, gates and chameleons' lines are drawn by asking the rules about this. So they keep in step with
//! whoever works them, in a turn, an undo or a jump through the review alike.

use bevy::prelude::*;

use super::{
    figures::{Mosca, PredatorSprite},
    timeline::{Route, advance},
};
use crate::{
    frame::Frame,
    meadow::{
        rules::{Position, Predator},
        view::ShownBoard,
    },
};

pub(super) fn plugin(app: &mut App) {
    let after_looking = FromSeen.after(look).run_if(resource_exists::<ShownBoard>).in_set(Frame::Animate);
    app.init_resource::<Seen>()
        .configure_sets(Update, after_looking)
        .add_systems(Update, look.after(advance).run_if(resource_exists::<ShownBoard>).in_set(Frame::Animate));
}

/// The position on show, with each creature where its sprite has got to. A plain board needs none.
#[derive(Resource, Default, PartialEq)]
pub struct Seen(pub Option<Position>);

/// Draws from what is [`Seen`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FromSeen;

fn look(
    mut seen: ResMut<Seen>,
    shown: Res<ShownBoard>,
    mosca: Single<&Route, With<Mosca>>,
    predators: Query<(&PredatorSprite, &Route)>,
    moved: Query<(), Changed<Route>>,
) {
    if !shown.is_changed() && moved.is_empty() {
        return;
    }
    let position = (!shown.board.is_plain()).then(|| {
        let uneaten = predators.iter().filter(|(figure, route)| figure.rank.is_some() || !route.has_arrived());
        let placed = uneaten
            .filter_map(|(figure, route)| Some(Predator { kind: figure.kind, at: shown.square_at(route.footing())? }));
        let fly = shown.square_at(mosca.footing()).unwrap_or(shown.position.fly);
        Position { fly, ..shown.position.with_predators(placed.collect()) }
    });
    // The same position on another board is another sight.
    if shown.is_changed() || seen.0 != position {
        seen.0 = position;
    }
}
