//! Says why a paste failed, on whichever screen it was tried.

use bevy::prelude::*;

use crate::{platform::PasteFailed, ui::Toast};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|failure: On<PasteFailed>, mut commands: Commands| {
        commands.trigger(Toast(format!("It could not be pasted: {}", failure.0)));
    });
}
