//! A player's own files in the window: from the command line, a dialog or a drop, and again
//! whenever they change.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::NonSendMarker,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::AnyFile;
use crate::{
    cave::rules::Grue,
    document::{Document, Format, Problems, printable, shorten},
    kit::{prelude::*, scene::loaded},
    meadow::rules::Meadow,
    space::{
        crew::Crew,
        rules::Space,
        view::{Berth, launch},
        wins::Wins,
    },
};

/// Adds the ways to open a file.
pub fn plugin(app: &mut App) {
    app.add_observer(open_file).add_observer(ask_for_file).add_systems(
        Update,
        (open_dropped, collect_answer.run_if(resource_exists::<Asking>), reload.run_if(resource_exists::<Watch>))
            .run_if(loaded)
            .in_set(Frame::Input),
    );
}

/// An editor may empty a file before it fills it, so a reload waits for this much quiet.
const SETTLE: Duration = Duration::from_millis(120);
/// A dialog that closes sooner than this was never shown.
const TOO_QUICK: Duration = Duration::from_millis(400);

/// Opens a file and plays it, or shows what is wrong with it.
#[derive(Event, Clone)]
pub struct OpenFile(pub PathBuf);

#[derive(Resource)]
struct Asking {
    answer: Task<Option<PathBuf>>,
    since: Instant,
}

/// The player's file that was opened last.
#[derive(Resource)]
struct Watch {
    path: PathBuf,
    file: AnyFile,
    /// Keeps the file among the assets.
    _asset: UntypedHandle,
    _watcher: Option<RecommendedWatcher>,
    touched: Arc<AtomicBool>,
    due: Option<Instant>,
}

/// Shows every problem of the file called `name`.
pub fn show_problems(commands: &mut Commands, name: &str, problems: &Problems) {
    let mut lines = Vec::new();
    for problem in problems.shown() {
        lines.push(crate::prose::capital(&problem.to_string()));
        lines.extend(problem.place.iter().map(|place| format!("\t{}{}", place.before, place.after)));
    }
    lines.extend(problems.remainder());
    commands.trigger(Notice::new(format!("{} will not open", shorten(name, 40)), lines));
}

fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

fn open_file(
    open: On<OpenFile>,
    mut commands: Commands,
    (assets, waker, screen): (Res<AssetServer>, Res<Waker>, Res<State<Screen>>),
    (mut crew, wins, mut berth): (Saved<Crew>, Res<Wins>, ResMut<Berth>),
) {
    let path = std::fs::canonicalize(&open.0).unwrap_or_else(|_| open.0.clone());
    let name = file_name(&open.0);
    let file = match AnyFile::read(&open.0) {
        Ok(file) => file,
        Err(problems) => return show_problems(&mut commands, &name, &problems),
    };
    let asset = match &file {
        AnyFile::World(world) => {
            commands.trigger(Begin::<Meadow> { setup: world.clone(), billing: Billing::new(name, Screen::Worlds) });
            adopt(&assets, world)
        }
        AnyFile::System(system) => {
            let name = system.title().map_or(name, str::to_owned);
            system.headings_note().into_iter().for_each(|note| commands.trigger(Toast(shorten(&note, 300))));
            match **screen {
                Screen::Hangar => commands.set_state(Screen::Hangar),
                _ => commands.trigger(launch(&crew, &wins, system, &name)),
            }
            berth.offer(name, system.clone());
            adopt(&assets, system)
        }
        AnyFile::Ship(ship) => {
            let player = (**ship).clone();
            crew.edit(move |crew| crew.player = player.clone());
            commands.set_state(Screen::Hangar);
            adopt(&assets, ship)
        }
        AnyFile::Cave(cave) => {
            commands.trigger(Begin::<Grue> { setup: cave.clone(), billing: Billing::new(name, Screen::Caves) });
            adopt(&assets, cave)
        }
    };
    let touched = Arc::new(AtomicBool::new(false));
    let watcher =
        watch(&path, touched.clone(), waker.clone()).inspect_err(|error| warn!("cannot watch the file: {error}"));
    commands.insert_resource(Watch { path, file, _asset: asset, _watcher: watcher.ok(), touched, due: None });
}

fn adopt<T: Format>(assets: &AssetServer, file: &Document<T>) -> UntypedHandle {
    assets.add(file.clone()).untyped()
}

/// Watches the folder, because many editors save by putting a new file in the old one's place.
fn watch(path: &Path, touched: Arc<AtomicBool>, waker: Waker) -> notify::Result<RecommendedWatcher> {
    let name = path.file_name().map(ToOwned::to_owned);
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let ours = |path: &PathBuf| path.file_name() == name.as_deref();
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(ours)) {
            touched.store(true, Ordering::Relaxed);
            waker.wake();
        }
    })?;
    watcher.watch(path.parent().unwrap_or(path), RecursiveMode::NonRecursive)?;
    Ok(watcher)
}

fn reload(
    mut commands: Commands,
    mut watch: ResMut<Watch>,
    (mut pulse, screen, menu): (ResMut<Pulse>, Res<State<Screen>>, Res<State<Menu>>),
    (meadow, space, cave): (Option<Res<Session<Meadow>>>, Option<Res<Session<Space>>>, Option<Res<Session<Grue>>>),
) {
    if watch.touched.swap(false, Ordering::Relaxed) {
        watch.due = Some(Instant::now() + SETTLE);
    }
    if watch.due.is_some() {
        pulse.stir();
    }
    let in_play = match &watch.file {
        AnyFile::World(world) => meadow.is_some_and(|session| session.setup() == world),
        AnyFile::System(system) => {
            *screen == Screen::Hangar || space.is_some_and(|session| session.setup().system == *system)
        }
        AnyFile::Ship(_) => *screen == Screen::Hangar,
        AnyFile::Cave(file) => cave.is_some_and(|session| session.setup() == file),
    };
    if watch.due.take_if(|due| *due <= Instant::now()).is_none() || !in_play || !watch.path.exists() {
        return;
    }
    match AnyFile::read(&watch.path) {
        // The file has been put back as it was, so its problems no longer hold.
        Ok(file) if file == watch.file && *menu == Menu::Notice => commands.set_state(Menu::None),
        Ok(file) if file == watch.file => {}
        Ok(_) => {
            commands.trigger(OpenFile(watch.path.clone()));
            commands.trigger(Toast(format!("Reloaded {}", shorten(&file_name(&watch.path), 60))));
        }
        Err(problems) => show_problems(&mut commands, &file_name(&watch.path), &problems),
    }
}

fn open_dropped(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(OpenFile(path_buf.clone()));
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
    let dialog = rfd::AsyncFileDialog::new().set_title("Open a world, a solar system, a ship or a cave");
    let choice = dialog.add_filter("Mosca files", &["txt", "toml", "csv"]).add_filter("All files", &["*"]).pick_file();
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
        Some(path) => commands.trigger(OpenFile(path)),
        None if asking.since.elapsed() < TOO_QUICK => {
            commands
                .trigger(Toast("This desktop has no file dialog. Drop the file on this window instead.".to_owned()));
        }
        None => {}
    }
}
