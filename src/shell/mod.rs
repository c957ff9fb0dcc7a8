//! The window as a whole: Bevy's setup, the title screen and the menus.

use std::path::PathBuf;

use bevy::{
    asset::AssetMetaCheck,
    audio::AudioPlugin,
    core_pipeline::CorePipelinePlugin,
    ecs::{schedule::SingleThreadedExecutor, system::NonSendMarker},
    gilrs::GilrsPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    window::WindowCreated,
    winit::WinitPlugin,
};

use crate::{
    cave, daily,
    document::{built_in_text, embed_assets},
    frame, input, journal, meadow,
    open::{self, window::OpenFile},
    platform::{self, Store, files::LogFile, window::set_icon},
    prose::Language,
    race, results, save,
    session::{self, FixedSeed, Log},
    space::{self, options::SpaceOptions},
    ui::{self, FixedLanguage, Screen, Svg},
    voyage, workshop,
};

mod back;
mod flat_pipeline;
mod keys;
mod lists;
mod pause;
mod placement;
mod services;
mod settings;
mod title;
mod transfer;

pub use lists::Listed;
pub use placement::{Placement, plugin as placement_plugin};
pub use services::services;

/// What the command line asked of the window.
#[derive(Default)]
pub struct Launch {
    /// Where the save is.
    pub store: Store,
    /// A file to go straight into.
    pub file: Option<PathBuf>,
    /// The seed of every game.
    pub seed: Option<u64>,
    /// The ships and rules of the space game, in place of those that the hangar remembers.
    pub options: Option<SpaceOptions>,
    /// Where every game is logged.
    pub log: Option<LogFile>,
    /// The language, whatever the settings say.
    pub language: Option<Language>,
}

/// The game in a real window.
pub fn windowed(launch: Launch) -> App {
    let log = LogPlugin {
        level: Level::WARN,
        filter: "wgpu=error,bevy_render=error,bevy_audio=error,arboard=error".into(),
        ..default()
    };
    // There are only a few pipelines, and a frame drawn without them would have to be drawn again.
    let renderer = RenderPlugin {
        render_creation: platform::graphics::settings().into(),
        synchronous_pipeline_compilation: true,
        ..default()
    };
    let engine = DefaultPlugins
        .set(log)
        .set(renderer)
        .set(WindowPlugin { primary_window: platform::window::given(), ..default() })
        // A test has no main thread to give it.
        .set(WinitPlugin { run_on_any_thread: true });
    let mut app = assemble(launch, engine);
    app.add_plugins((platform::window_plugin, daily::window_plugin))
        .add_systems(OnExit(Screen::Loading), |mut commands: Commands| commands.trigger(platform::Ready));
    if platform::window::given().is_none() {
        app.add_plugins(placement::plugin).add_systems(Update, draw_icon.run_if(on_message::<WindowCreated>));
    }
    app
}

/// The whole game with no window, GPU, pads or sound, ready to be updated by hand.
pub fn headless(launch: Launch) -> App {
    without_window(launch, WgpuSettings { backends: None, ..default() })
}

/// The same with a GPU, for a camera that draws into a picture.
pub fn offscreen(launch: Launch) -> App {
    without_window(launch, platform::graphics::settings())
}

fn without_window(launch: Launch, graphics: WgpuSettings) -> App {
    let engine = DefaultPlugins.set(RenderPlugin {
        render_creation: graphics.into(),
        synchronous_pipeline_compilation: true,
        ..default()
    });
    let mut app = assemble(launch, engine.disable::<WinitPlugin>().disable::<GilrsPlugin>().disable::<LogPlugin>());
    app.finish();
    app.cleanup();
    app
}

fn assemble(launch: Launch, engine: bevy::app::PluginGroupBuilder) -> App {
    let engine = platform::adapt(engine)
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .add_before::<CorePipelinePlugin>(flat_pipeline::plugin)
        .disable::<CorePipelinePlugin>()
        // The platform has a speaker of its own.
        .disable::<AudioPlugin>();
    let mut app = App::new();
    app.insert_resource(launch.store)
        .add_plugins((embed_assets, engine, frame::plugin, platform::plugin, save::plugin))
        .add_plugins((input::plugin, ui::plugin, session::plugin))
        .add_plugins((meadow::view::plugin, space::view::plugin, cave::view::plugin))
        .add_plugins((open::window::plugin, voyage::plugin, workshop::plugin, daily::plugin, race::view::plugin))
        .add_plugins((title::plugin, lists::plugin, pause::plugin, settings::plugin, keys::plugin, transfer::plugin))
        .add_plugins((back::plugin, open::reload::plugin, results::plugin, journal::plugin));
    if let Some(options) = launch.options {
        app.insert_resource(options);
    }
    if let Some(seed) = launch.seed {
        app.insert_resource(FixedSeed(seed));
    }
    // A log is JSON, and scripts read that in English.
    if let Some(language) = launch.language.or(launch.log.is_some().then_some(Language::English)) {
        language.speak();
        app.insert_resource(FixedLanguage);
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

fn draw_icon(window: Single<Entity, With<Window>>, _: NonSendMarker) -> Result {
    const SIDE: u32 = 64;
    let drawing = Svg(built_in_text("art/mosca/icon.svg").unwrap_or_default().into());
    set_icon(*window, drawing.print(SIDE)?)
}
