//! One press puts whatever was last pasted or opened into My worlds.

use bevy::prelude::*;

use super::{
    browsing::Librarian,
    library::{Library, as_typed, from_title, stem},
};
use crate::{
    cave::rules::Grue,
    document::shorten,
    frame::Frame,
    input::{ByFinger, Intent},
    meadow::rules::Meadow,
    open::{AnyFile, set::NamedSet, window::PlayFile},
    playthrough::Source,
    session::{Opened, Session},
    space::rules::Space,
    ui::{Cap, Controls, Everywhere, KeyBar, Toast, Tone, button, hide, key_hint, triggers, when_compact},
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Everywhere, Controls::default().on(Intent::Keep, Keep)));
    let withdraw = withdraw_offers.run_if(not(resource_exists::<Unkept>));
    app.add_observer(note_brought)
        .add_observer(note_played)
        .add_observer(keep)
        .add_systems(Update, (offer_key.run_if(resource_exists::<Unkept>), withdraw).in_set(Frame::React));
}

/// What the player last pasted or opened, until it is in My worlds.
#[derive(Resource)]
pub(super) struct Unkept {
    pub file: AnyFile,
    /// What it would be called there.
    pub name: String,
}

/// Puts it there.
#[derive(Event, Clone)]
pub(super) struct Keep;

/// On whatever offers to keep it.
#[derive(Component)]
struct Offer;

/// A button that keeps it, and goes once that is done.
pub fn keep_button(words: String, tone: Tone) -> impl Bundle {
    (Offer, button("icon/save", words, tone), triggers(Keep))
}

/// What `file`, which came from `source`, would be called in My worlds.
fn name_for(file: &AnyFile, source: &Source) -> String {
    let given = match (source, file) {
        (Source::File { name, .. }, _) => as_typed(stem(name)),
        (Source::SetBoard { name, .. }, _) => as_typed(name),
        (_, AnyFile::Set(set)) => Some(NamedSet::new(set.clone(), source).shown_name()),
        (_, AnyFile::Ship(ship)) => as_typed(&ship.name),
        (_, AnyFile::Replay(replay)) => as_typed(&say!(workshop_kept_replay_name, title = replay.title())),
        _ => file.title().and_then(from_title),
    };
    let stem = given.unwrap_or_else(|| say!(workshop_pasted_name));
    format!("{stem}.{}", if let AnyFile::Cave(_) = file { "toml" } else { "txt" })
}

fn note(commands: &mut Commands, library: &Library, file: AnyFile, source: &Source) {
    let name = name_for(&file, source);
    match library.name_of(source).or_else(|| library.copy_of(&file, &name)) {
        Some(_) => commands.remove_resource::<Unkept>(),
        None => commands.insert_resource(Unkept { file, name }),
    }
}

fn note_brought(brought: On<PlayFile>, mut commands: Commands, library: Res<Library>) {
    note(&mut commands, &library, brought.file.clone(), &brought.source);
}

/// A game can also come back from the save, or from the hangar.
fn note_played(
    opened: On<Opened>,
    mut commands: Commands,
    library: Res<Library>,
    meadow: Option<Res<Session<Meadow>>>,
    space: Option<Res<Session<Space>>>,
    cave: Option<Res<Session<Grue>>>,
) {
    let file = (NamedSet::around(&opened).map(|(set, _)| AnyFile::Set(set.file)))
        .or_else(|| meadow.map(|game| AnyFile::World(game.setup().clone())))
        .or_else(|| space.map(|game| AnyFile::System(game.setup().system.clone())))
        .or_else(|| cave.map(|game| AnyFile::Cave(game.setup().clone())));
    if let Some(file) = file.filter(|_| opened.is_own()) {
        note(&mut commands, &library, file, &opened);
    }
}

fn keep(_: On<Keep>, mut librarian: Librarian, unkept: Option<Res<Unkept>>) {
    let Some(Unkept { file, name }) = unkept.as_deref() else {
        return librarian.commands.trigger(Toast(say!(workshop_nothing_to_keep)));
    };
    match librarian.library.add(name, file.text()) {
        Ok(name) => {
            librarian.commands.remove_resource::<Unkept>();
            librarian.commands.trigger(Toast(say!(workshop_kept, name = shorten(&name, 60))));
            librarian.browsing.chosen = Some(name);
        }
        Err(error) => librarian.complain(&error),
    }
}

fn offer_key(
    mut commands: Commands,
    bar: Single<Entity, Added<KeyBar>>,
    source: If<Res<Source>>,
    by_finger: Res<ByFinger>,
) {
    if source.is_own() {
        // With little room the keys would need a second line. My worlds still offers it.
        commands
            .spawn((Offer, key_hint(Cap::Of(Intent::Keep), say!(workshop_keep)), ChildOf(*bar)))
            .insert_if(when_compact(hide), || !**by_finger);
    }
}

fn withdraw_offers(mut commands: Commands, offers: Query<Entity, With<Offer>>) {
    offers.iter().for_each(|offer| commands.entity(offer).despawn());
}
