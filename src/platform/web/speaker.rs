//! Has the page play each `AudioPlayer`. It fetches the file when it is first needed, and mixes off the game's thread.

use bevy::{audio::PlaybackMode, prelude::*};

use super::host;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (start_voices, follow_volumes));
}

/// The page's number for a tune, which ends with this.
#[derive(Component)]
struct Voice(u32);

impl Drop for Voice {
    fn drop(&mut self) {
        host::silence(self.0);
    }
}

fn start_voices(mut commands: Commands, waiting: Query<(Entity, &AudioPlayer, &PlaybackSettings), Without<Voice>>) {
    for (entity, audio, playback) in waiting {
        let Some(path) = audio.0.path() else { continue };
        let is_looped = matches!(playback.mode, PlaybackMode::Loop);
        let voice = host::play(&path.to_string(), playback.volume.to_linear(), playback.speed, is_looped);
        if is_looped {
            commands.entity(entity).insert(Voice(voice));
        } else {
            commands.entity(entity).despawn();
        }
    }
}

fn follow_volumes(voices: Query<(&Voice, &PlaybackSettings), Changed<PlaybackSettings>>) {
    voices.iter().for_each(|(voice, playback)| host::set_volume(voice.0, playback.volume.to_linear()));
}
