//! The window as a whole: Bevy's setup, the title screen and the menus.

mod daily;
mod endless;
mod forge;
mod icon;
mod keys;
mod lists;
mod pause;
mod settings;
mod title;

use std::{fs::File, path::PathBuf};

use bevy::{
    asset::AssetMetaCheck,
    audio::Volume,
    ecs::schedule::SingleThreadedExecutor,
    gilrs::GilrsPlugin,
    log::{Level, LogPlugin},
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};

use crate::{
    cave, editor,
    kit::{
        self,
        prelude::*,
        saved::DataFolder,
        session::{FixedSeed, Log},
    },
    meadow,
    open::{self, window::OpenFile},
    space::{self, crew::Crew},
    voyage,
};
pub use daily::pattern_of;

/// The name that desktops know the game by.
pub const APP_ID: &str = "mosca";

/// What the command line asked of the window.
#[derive(Default)]
pub struct Launch {
    /// Where the save is.
    pub data_folder: PathBuf,
    /// A file to go straight into.
    pub file: Option<PathBuf>,
    /// The seed of every game.
    pub seed: Option<u64>,
    /// The ships and rules of the space game, in place of those that the hangar remembers.
    pub crew: Option<Crew>,
    /// Where every game is logged.
    pub log: Option<File>,
}

/// The game in a real window.
pub fn windowed(launch: Launch) -> App {
    let log =
        LogPlugin { level: Level::WARN, filter: "wgpu=error,bevy_render=error,bevy_audio=error".into(), ..default() };
    let mut app = assemble(launch, DefaultPlugins.set(log));
    app.add_plugins(icon::plugin).add_systems(Startup, kit::input::wake_on_pad_input);
    app
}

/// The whole game with no window, GPU, pads or sound, ready to be updated by hand.
pub fn headless(launch: Launch) -> App {
    let render_creation = WgpuSettings { backends: None, ..default() }.into();
    let engine = DefaultPlugins.set(RenderPlugin { render_creation, ..default() });
    let mut app = assemble(launch, engine.disable::<WinitPlugin>().disable::<GilrsPlugin>().disable::<LogPlugin>());
    app.insert_resource(GlobalVolume::new(Volume::SILENT));
    app.finish();
    app.cleanup();
    app
}

fn assemble(launch: Launch, engine: bevy::app::PluginGroupBuilder) -> App {
    let window = Window { title: "Mosca".to_owned(), name: Some(APP_ID.to_owned()), ..default() };
    let engine = engine
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        // Drawing a frame while the next is made would show every move one frame late.
        .disable::<PipelinedRenderingPlugin>();
    let mut app = App::new();
    app.insert_resource(DataFolder(launch.data_folder))
        .add_plugins((kit::catalog::embed_assets, engine, kit::plugin))
        .add_plugins((meadow::view::plugin, space::view::plugin, cave::view::plugin))
        .add_plugins((open::window::plugin, voyage::plugin, editor::plugin))
        .add_plugins((title::plugin, lists::plugin, pause::plugin, settings::plugin, keys::plugin))
        .add_plugins((forge::plugin, endless::plugin, daily::plugin));
    if let Some(crew) = launch.crew {
        app.insert_resource(crew);
    }
    if let Some(seed) = launch.seed {
        app.insert_resource(FixedSeed(seed));
    }
    if let Some(log) = launch.log {
        app.insert_resource(Log(log));
    }
    if let Some(file) = launch.file {
        app.add_systems(OnExit(Screen::Loading), move |mut commands: Commands| {
            commands.trigger(OpenFile(file.clone()))
        });
    }
    run_on_one_thread(&mut app);
    app
}

/// A frame is so little work that handing its systems to other threads would take longer than running them.
fn run_on_one_thread(app: &mut App) {
    for world in app.sub_apps_mut().iter_mut().map(SubApp::world_mut) {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
