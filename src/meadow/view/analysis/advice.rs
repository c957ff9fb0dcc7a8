//! The hint on the board on show.

use bevy::prelude::*;

use crate::{
    coach::HintStep,
    meadow::{
        board::{Direction, Square},
        rules::Meadow,
        view::board::shown::Draw,
    },
    session::Hints,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_systems(Update, show_hint.run_if(resource_changed::<Hints<Meadow>>).in_set(Draw::Compose));
}

/// What hints have given away about the position on show.
#[derive(Resource, Default, PartialEq)]
pub struct Advice {
    /// The last one in words, and its step if there are several.
    pub line: Option<(String, Option<HintStep>)>,
    /// The square that matters.
    pub place: Option<Square>,
    /// The best move.
    pub way: Option<Direction>,
}

fn show_hint(hints: Res<Hints<Meadow>>, mut advice: ResMut<Advice>) {
    let Some(hint) = &hints.shown else {
        advice.set_if_neq(Advice::default());
        return;
    };
    // A place stays ringed beside the move that leads to it.
    let place = hint.place.as_ref().map(|idea| idea.place.square()).or(advice.place);
    *advice = Advice { line: Some((hint.words.clone(), hint.step)), place, way: hint.action };
}
