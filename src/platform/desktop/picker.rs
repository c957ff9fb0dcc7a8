//! The system's dialog for choosing a file, its file manager, and files that are dropped on the window.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use crate::{
    frame::Frame,
    platform::{
        events::{AskForFile, FileChosen, NoFileDialog, ShowFolder, file_filters},
        wake::Waker,
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (pass_on_drops, collect_answer.run_if(resource_exists::<Asking>));
    app.add_observer(ask_for_file).add_systems(Update, systems.in_set(Frame::Receive));
}

/// A dialog that closes sooner than this was never shown.
const TOO_QUICK: Duration = Duration::from_millis(400);

#[derive(Resource)]
struct Asking {
    answer: Task<Option<PathBuf>>,
    since: Instant,
}

fn pass_on_drops(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(FileChosen(path_buf.clone()));
        }
    }
}

fn ask_for_file(
    _: On<AskForFile>,
    mut commands: Commands,
    asking: Option<Res<Asking>>,
    waker: Res<Waker>,
    _: NonSendMarker,
) {
    if asking.is_some() {
        return;
    }
    let dialog = rfd::AsyncFileDialog::new().set_title(say!(machine_open_file));
    let filters = file_filters(std::env::consts::OS).into_iter();
    let choice = filters.fold(dialog, |dialog, (name, endings)| dialog.add_filter(name, endings)).pick_file();
    let waker = waker.clone();
    let answer = IoTaskPool::get().spawn(async move {
        let path = choice.await.map(|file| file.path().to_owned());
        waker.wake();
        path
    });
    commands.insert_resource(Asking { answer, since: Instant::now() });
}

fn collect_answer(mut commands: Commands, mut asking: ResMut<Asking>) {
    let Some(answer) = check_ready(&mut asking.answer) else { return };
    commands.remove_resource::<Asking>();
    match answer {
        Some(path) => commands.trigger(FileChosen(path)),
        None if asking.since.elapsed() < TOO_QUICK => commands.trigger(NoFileDialog),
        None => {}
    }
}

pub(super) fn show_folder(wish: On<ShowFolder>) {
    let folder = wish.0.clone();
    // Some openers do not return until the file manager is closed.
    std::thread::spawn(move || {
        _ = std::fs::create_dir_all(&folder);
        if let Err(error) = opener::open(&folder) {
            warn!("cannot show the folder: {error}");
        }
    });
}
