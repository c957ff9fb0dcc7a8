//! A player's own files in the window: from the command line, a dialog or a drop, and again
//! whenever they change.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{AnyFile, replay::ReplayFile, set::NamedSet};
use crate::{
    cave::rules::Grue,
    document::{Document, Format, Place, Problem, Problems, printable, shorten},
    frame::Frame,
    meadow::rules::Meadow,
    platform::{
        FileChosen, FileWatch, NoFileDialog, Waker,
        files::{is_present, true_path},
    },
    playthrough::Source,
    save::Saved,
    session::{Begin, FixedSeed, Session, Stars},
    space::{options::SpaceOptions, records::Wins, rules::Space, view::SystemList},
    ui::{Menu, Notice, Screen, Toast, loaded},
};

/// Adds the ways to open a file.
pub fn plugin(app: &mut App) {
    let systems = (open_waiting, reload.run_if(resource_exists::<OpenedFile>));
    app.init_resource::<FilesToOpen>()
        .add_observer(open_file)
        .add_observer(play_file)
        .add_observer(|chosen: On<FileChosen>, mut waiting: ResMut<FilesToOpen>| waiting.0.push(chosen.0.clone()))
        .add_observer(suggest_dropping)
        .add_systems(Update, systems.run_if(loaded).in_set(Frame::React));
    #[cfg(feature = "dev")]
    app.add_observer(follow_edit::<Meadow, _>).add_observer(follow_edit::<Grue, _>);
}

/// Opens a file and plays it, or shows what is wrong with it.
#[derive(Event, Clone)]
pub struct OpenFile(pub PathBuf);

/// The player has opened a file of progress, which no game takes.
#[derive(Event, Clone)]
pub struct ProgressChosen(pub PathBuf);

/// Hands a good file to the game that takes it.
#[derive(Event, Clone)]
pub struct PlayFile {
    /// The file.
    pub file: AnyFile,
    /// Where it came from.
    pub source: Source,
}

/// The replay that was pasted or opened last.
#[derive(Resource, Deref)]
pub struct Received(pub(super) ReplayFile);

/// Files that have been chosen, and are opened as soon as the game has loaded.
#[derive(Resource, Default)]
struct FilesToOpen(Vec<PathBuf>);

/// The player's file that was opened last.
#[derive(Resource)]
struct OpenedFile {
    path: PathBuf,
    file: AnyFile,
    /// Keeps the file among the assets.
    _assets: Vec<UntypedHandle>,
    watch: Option<FileWatch>,
}

/// Shows every problem of the file called `name`.
pub fn show_problems(commands: &mut Commands, name: &str, problems: &Problems) {
    let paragraph = |Problem { cause, place }: &Problem| match place {
        Some(Place { line, column, before, after }) => {
            (say!(file_problem_at, line, column, cause), Some(format!("{before}{after}")))
        }
        None => (say!(file_problem_whole, cause), None),
    };
    let paragraphs = problems.shown().iter().map(paragraph).chain(problems.remainder().map(|rest| (rest, None)));
    commands.trigger(Notice {
        title: say!(file_will_not_open, name = shorten(name, 40)),
        paragraphs: paragraphs.collect(),
    });
}

fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

fn open_file(open: On<OpenFile>, mut commands: Commands, assets: Res<AssetServer>, waker: Res<Waker>) {
    let path = true_path(&open.0);
    let name = file_name(&open.0);
    let file = match AnyFile::skim(&open.0) {
        Ok(file) => file,
        Err(_) if name.to_lowercase().ends_with(".json") => return commands.trigger(ProgressChosen(path)),
        Err(problems) => return show_problems(&mut commands, &name, &problems),
    };
    let source = Source::File { name, path: Some(path.to_string_lossy().into_owned()) };
    commands.trigger(PlayFile { file: file.clone(), source });
    let handles = match &file {
        AnyFile::World(world) => vec![adopt(&assets, world)],
        AnyFile::Set(set) => set.0.iter().map(|world| adopt(&assets, world)).collect(),
        AnyFile::System(system) => vec![adopt(&assets, system)],
        AnyFile::Ship(ship) => vec![adopt(&assets, ship)],
        AnyFile::Cave(cave) => vec![adopt(&assets, cave)],
        AnyFile::Replay(_) => Vec::new(),
    };
    let watch = FileWatch::new(&path, waker.clone()).inspect_err(|error| warn!("cannot watch the file: {error}")).ok();
    commands.insert_resource(OpenedFile { path, file, _assets: handles, watch });
}

fn play_file(
    played: On<PlayFile>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut options: Saved<SpaceOptions>,
    wins: Res<Wins>,
    mut system_list: ResMut<SystemList>,
    stars: Res<Stars>,
    seed: Option<Res<FixedSeed>>,
) {
    let PlayFile { file, source } = played.event().clone();
    match file {
        AnyFile::World(setup) => commands.trigger(Begin::<Meadow> { setup, source }),
        AnyFile::System(system) => {
            system.headings_note().into_iter().for_each(|note| commands.trigger(Toast(shorten(&note, 300))));
            match **screen {
                Screen::Hangar => commands.set_state(Screen::Hangar),
                _ => commands
                    .trigger(Begin::<Space> { setup: options.mission(system.clone(), &wins), source: source.clone() }),
            }
            system_list.offer(source, system);
        }
        AnyFile::Ship(ship) => {
            options.edit(move |options| options.player = (*ship).clone());
            commands.set_state(Screen::Hangar);
        }
        AnyFile::Cave(setup) => commands.trigger(Begin::<Grue> { setup, source }),
        AnyFile::Set(file) => {
            let set = NamedSet::new(file, &source);
            // A seed asks for the same games every time.
            let first = if seed.is_some() { 0 } else { set.first_unwon(&stars) };
            set.board(first).into_iter().for_each(|begin| commands.trigger(begin));
        }
        AnyFile::Replay(replay) => {
            commands.insert_resource(Received(*replay));
            commands.set_state(Screen::Replay);
        }
    }
}

fn adopt<T: Format>(assets: &AssetServer, file: &Document<T>) -> UntypedHandle {
    assets.add(file.clone()).untyped()
}

fn reload(
    mut commands: Commands,
    opened: Res<OpenedFile>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    meadow: Option<Res<Session<Meadow>>>,
    space: Option<Res<Session<Space>>>,
    cave: Option<Res<Session<Grue>>>,
) {
    if !opened.watch.as_ref().is_some_and(FileWatch::take_change) {
        return;
    }
    let in_play = match &opened.file {
        AnyFile::World(world) => meadow.is_some_and(|session| session.setup() == world),
        AnyFile::System(system) => {
            *screen == Screen::Hangar || space.is_some_and(|session| session.setup().system == *system)
        }
        AnyFile::Ship(_) => *screen == Screen::Hangar,
        AnyFile::Set(set) => meadow.is_some_and(|session| set.0.contains(session.setup())),
        AnyFile::Replay(_) => false,
        AnyFile::Cave(file) => cave.is_some_and(|session| session.setup() == file),
    };
    if !in_play || !is_present(&opened.path) {
        return;
    }
    match AnyFile::skim(&opened.path) {
        // The file has been put back as it was, so its problems no longer hold.
        Ok(file) if file == opened.file && *menu == Menu::Notice => commands.set_state(Menu::None),
        Ok(file) if file == opened.file => {}
        Ok(_) => {
            commands.trigger(OpenFile(opened.path.clone()));
            commands.trigger(Toast(say!(file_reloaded, name = shorten(&file_name(&opened.path), 60))));
        }
        Err(problems) => show_problems(&mut commands, &file_name(&opened.path), &problems),
    }
}

/// Begins a built-in board or cave again, if it is in play when its file is edited.
#[cfg(feature = "dev")]
fn follow_edit<G: crate::session::ScreenGame<Setup = Document<T>>, T: Format>(
    edited: On<crate::document::live::AssetEdited>,
    mut commands: Commands,
    (server, documents): (Res<AssetServer>, Res<Assets<Document<T>>>),
    game: Option<(Res<Session<G>>, Res<Source>)>,
) {
    let (file, Some((session, source))) = (edited.0, game) else { return };
    let loaded = server.get_handle::<Document<T>>(file.path()).and_then(|handle| documents.get(&handle));
    if loaded != Some(session.setup()) {
        return;
    }
    match crate::document::decode(file.contents()).and_then(|text| Document::parse(&text)) {
        Ok(setup) => commands.trigger(Begin::<G> { setup, source: source.clone() }),
        Err(problems) => show_problems(&mut commands, &file_name(file.path()), &problems),
    }
}

fn open_waiting(mut commands: Commands, mut waiting: ResMut<FilesToOpen>) {
    waiting.0.drain(..).for_each(|path| commands.trigger(OpenFile(path)));
}

fn suggest_dropping(_: On<NoFileDialog>, mut commands: Commands) {
    commands.trigger(Toast(say!(file_no_dialog)));
}
