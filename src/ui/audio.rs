//! Sound effects and music.

use std::collections::VecDeque;

use bevy::{audio::Volume, platform::collections::HashMap, prelude::*};
use bevy_asset_loader::prelude::*;

use super::{
    ambience::Jitter,
    animation::Animation,
    scene::{Screen, loaded},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.configure_loading_state(LoadingStateConfig::new(Screen::Loading).load_collection::<Recordings>())
        .init_resource::<WantedTune>()
        .add_observer(play_sound)
        .add_systems(PostUpdate, conduct.run_if(loaded));
}

/// With no sound device a sound never finishes, so the oldest makes way for the newest.
const MOST_VOICES: usize = 12;

/// Plays a file from `assets`, named without `.ogg`, at a slightly varied pitch.
#[derive(Event, Clone, Copy)]
pub struct Sound(pub &'static str);

/// A system that changes the music to a file from `assets`, named without `.ogg`.
pub fn play_tune(tune: &'static str) -> impl Fn(ResMut<WantedTune>) {
    move |mut wanted_tune| wanted_tune.0 = Some(tune)
}

/// The tune that should be playing.
#[derive(Resource, Default)]
pub struct WantedTune(Option<&'static str>);

#[derive(Component)]
struct Tune {
    name: &'static str,
    /// Rises from 0 as the tune begins, and falls back before it ends.
    fade: f32,
}

#[derive(AssetCollection, Resource)]
struct Recordings {
    #[asset(path = "sound", collection(typed, mapped))]
    sounds: HashMap<String, Handle<AudioSource>>,
    #[asset(path = "music", collection(typed, mapped))]
    tunes: HashMap<String, Handle<AudioSource>>,
}

/// Squared, because loudness is heard on a curve.
fn volume(percent: u8, fade: f32) -> Volume {
    Volume::Linear((f32::from(percent.min(100)) / 100.0).powi(2) * fade * 1.4)
}

fn play_sound(
    sound: On<Sound>,
    mut commands: Commands,
    recordings: If<Res<Recordings>>,
    settings: Res<Settings>,
    mut jitter: ResMut<Jitter>,
    mut voices: Local<VecDeque<Entity>>,
) {
    let source = recordings.sounds.get(&format!("{}.ogg", sound.0)).filter(|_| settings.effects_volume > 0);
    let Some(source) = source else { return };
    let playback = PlaybackSettings::DESPAWN.with_volume(volume(settings.effects_volume, 1.0));
    voices
        .push_back(commands.spawn((AudioPlayer(source.clone()), playback.with_speed(jitter.between(0.97, 1.03)))).id());
    if voices.len() > MOST_VOICES
        && let Some(oldest) = voices.pop_front()
    {
        commands.entity(oldest).try_despawn();
    }
}

fn conduct(
    mut commands: Commands,
    wanted_tune: Res<WantedTune>,
    recordings: Res<Recordings>,
    settings: Res<Settings>,
    mut animation: Animation,
    mut playing: Query<(Entity, &mut Tune, &mut PlaybackSettings)>,
) {
    // A silent tune would still be decoded, so none is played.
    let wanted = wanted_tune.0.filter(|_| settings.music_volume > 0);
    let Ok((entity, mut tune, mut playback)) = playing.single_mut() else {
        if let Some((name, source)) =
            wanted.and_then(|name| Some((name, recordings.tunes.get(&format!("{name}.ogg"))?)))
        {
            let playback = PlaybackSettings::LOOP.with_volume(Volume::SILENT);
            commands.write_message(bevy::window::RequestRedraw);
            commands.spawn((Tune { name, fade: 0.0 }, AudioPlayer(source.clone()), playback));
        }
        return;
    };
    let rate = if wanted == Some(tune.name) { 1.2 } else { -3.0 };
    if rate < 0.0 || tune.fade < 1.0 {
        tune.fade = (tune.fade + rate * animation.step()).min(1.0);
    }
    if tune.fade < 0.0 {
        commands.entity(entity).despawn();
    } else if playback.volume != volume(settings.music_volume, tune.fade) {
        playback.volume = volume(settings.music_volume, tune.fade);
    }
}
