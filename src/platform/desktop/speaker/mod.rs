//! Plays each `AudioPlayer` on whatever sound device there is now.
//!
//! It stands in for Bevy's `AudioPlugin`, which opens a device once, before the first frame, and is
//! silent for good when that one goes. Of `PlaybackSettings` it heeds looping, volume and speed.

mod device;

use std::sync::{Mutex, mpsc::Receiver};

use bevy::{
    audio::{Decodable, PlaybackMode},
    prelude::*,
};
use rodio::{Player, Source, mixer::Mixer};

use crate::platform::wake::Waker;

pub(super) fn plugin(app: &mut App) {
    let changes = Mutex::new(device::follow(app.world().resource::<Waker>().clone()));
    app.insert_resource(Speaker { mixer: None, changes })
        .add_systems(Last, (change_device, start_voices, follow_volumes, end_voices).chain());
}

#[derive(Resource)]
struct Speaker {
    /// The way into the device, while there is one.
    mixer: Option<Mixer>,
    changes: Mutex<Receiver<Option<Mixer>>>,
}

fn is_looped(playback: &PlaybackSettings) -> bool {
    matches!(playback.mode, PlaybackMode::Loop)
}

/// A tune starts again on the new device. It is too late for anything else.
fn change_device(mut commands: Commands, mut speaker: ResMut<Speaker>, voices: Query<(Entity, &PlaybackSettings)>) {
    let Some(mixer) = speaker.changes.get_mut().ok().and_then(|changes| changes.try_iter().last()) else { return };
    speaker.mixer = mixer;
    for (voice, playback) in voices {
        if is_looped(playback) {
            commands.entity(voice).remove::<AudioSink>();
        } else {
            commands.entity(voice).despawn();
        }
    }
}

fn start_voices(
    mut commands: Commands,
    speaker: Res<Speaker>,
    sources: Res<Assets<AudioSource>>,
    waiting: Query<(Entity, &AudioPlayer, &PlaybackSettings), Without<AudioSink>>,
) {
    let Some(mixer) = &speaker.mixer else { return };
    for (voice, audio, playback) in waiting {
        let Some(source) = sources.get(&audio.0) else { continue };
        let player = Player::connect_new(mixer);
        player.set_volume(playback.volume.to_linear());
        player.set_speed(playback.speed);
        if is_looped(playback) {
            player.append(source.decoder().repeat_infinite());
        } else {
            player.append(source.decoder());
        }
        commands.entity(voice).insert(AudioSink::new(player));
    }
}

fn follow_volumes(voices: Query<(&PlaybackSettings, &mut AudioSink), Changed<PlaybackSettings>>) {
    for (playback, mut sink) in voices {
        sink.set_volume(playback.volume);
    }
}

fn end_voices(mut commands: Commands, voices: Query<(Entity, &AudioSink)>) {
    voices.iter().filter(|(_, sink)| sink.empty()).for_each(|(voice, _)| commands.entity(voice).despawn());
}
