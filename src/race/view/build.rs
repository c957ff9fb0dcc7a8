//! Her gear and charms, as a strip of pictures or as a list that says what each does.

use bevy::prelude::*;

use crate::{
    race::{
        build::{Build, MOST_CHARMS, Reward},
        text::names::items_in_words,
    },
    ui::{Named, Tone, Type, Ui, picture, rest_of_row, rigid, row, text},
};

/// A picture for each pocket and for each place for a charm, full or empty.
pub(super) fn strip(build: Build, width: f32) -> impl Bundle {
    let pockets =
        build.kit.pockets.map(|pocket| pocket.map_or("treasure/lint".to_owned(), |gear| Reward::Gear(gear).art()));
    let charm = |place| {
        build.charms.iter().nth(place).map_or("race/charm-empty".to_owned(), |charm| Reward::Charm(charm).art())
    };
    let pictures: Vec<_> =
        pockets.into_iter().chain((0..MOST_CHARMS).map(charm)).map(|art| picture(art, width)).collect();
    let name = Named(say!(run_carries, items = items_in_words(build.items())));
    (rigid(row(1.0)), name, Pickable::IGNORE, Children::spawn(SpawnIter(pictures.into_iter())))
}

/// Adds a line for each of some things.
pub(super) fn spawn_items(lines: &mut Ui, items: impl IntoIterator<Item = Reward>, width: f32, ink: Tone) {
    for item in items {
        let words = (rest_of_row(), text(item.describe(), Type::Small, ink));
        lines.spawn((rigid(row(6.0)), children![picture(item.art(), width), words]));
    }
}
