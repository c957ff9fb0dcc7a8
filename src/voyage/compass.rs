//! The ship's compass, and the artifacts that go in it.

use bevy::prelude::*;

use super::{destination::Destination, journey::Journey};
use crate::ui::{Ink, Tone, Ui, covering, image, picture};

/// The pictures that draw the compass when they are stacked: its face, and each artifact that is aboard.
pub(super) fn layers(journey: &Journey) -> Vec<String> {
    ["compass/face".to_owned()].into_iter().chain(journey.artifacts().map(socket)).collect()
}

/// The layer that has this place's artifact in its socket.
pub(super) fn socket(stop: &Destination) -> String {
    format!("compass/{}", stop.place.key())
}

/// Fills the node beside it with these layers, drawn for one `width` across.
pub(super) fn stack(layers: Vec<String>, width: f32) -> impl Bundle {
    let layer = move |art: String| (covering(default()), image(art, width));
    (Pickable::IGNORE, Children::spawn(SpawnIter(layers.into_iter().map(layer))))
}

/// Adds a place's artifact, or its silhouette until it is won.
pub(super) fn spawn_artifact(ui: &mut Ui, stop: &Destination, width: f32) {
    let mut artifact = ui.spawn(picture(stop.place.artifact(), width));
    artifact.insert_if(Ink(Tone::Night), || !stop.has_artifact);
}
