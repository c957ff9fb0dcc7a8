//! The platform in a browser.

mod background;
pub mod files;
mod host;
mod job;
mod letters;
mod news;
mod reader;
mod speaker;
mod store;

use std::io;

use bevy::{app::PluginGroupBuilder, prelude::*};
use jiff::{Timestamp, Zoned, tz::Offset};

use super::{events::Abilities, work::Service};
use crate::prose::Language;
use files::LogFile;

pub use background::Background;
pub use job::Job;
pub use news::ClipboardWriter;
pub use store::{FileWatch, Store, StoreLock};

/// What a page can do.
pub const CAN: Abilities = Abilities { quit: false, show_folders: false, follow_links: true, use_threads: false };

/// Introduces a game that came as text, which here may be in a link.
pub fn pasted_caption() -> String {
    say!(caption_shared)
}

/// The languages that the player reads, the best first.
pub fn locales() -> Vec<String> {
    host::locales()
}

/// What the page's address asks for, as `--seed`, `--log` and `--lang` do.
pub struct LaunchOptions {
    /// From `?seed=N`.
    pub seed: Option<u64>,
    /// From `?log`.
    pub log: Option<LogFile>,
    /// From `?lang=TAG`.
    pub language: Option<Language>,
}

/// Runs this copy of the program: on the page as the `game`, and in a worker as one of its `services`.
pub fn start(game: fn(LaunchOptions) -> App, services: Vec<Service>) {
    std::panic::set_hook(Box::new(|panic| {
        host::fail(&format!("{}\n{panic}", say!(machine_crashed)));
    }));
    if host::is_worker() {
        return job::serve(services);
    }
    let seed = host::option("seed").and_then(|seed| seed.parse().ok());
    let language = host::option("lang").and_then(|tag| Language::nearest(&tag));
    Language::preferred(locales()).speak();
    game(LaunchOptions { seed, log: host::option("log").map(|_| LogFile), language }).run();
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(news::plugin);
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((speaker::plugin, reader::plugin, letters::plugin));
}

/// Fits Bevy's plugins to this machine.
pub fn adapt(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    engine
}

/// A seed that nobody chose. It is short, so that a player can copy it by hand.
pub fn fresh_seed() -> u64 {
    (host::random() * 1e9) as u64
}

/// The time where the player is. The browser knows the time zones, so the page need not carry them.
pub fn local_time() -> Zoned {
    let offset = Offset::from_seconds(host::seconds_ahead_of_utc()).unwrap_or(Offset::UTC);
    Timestamp::now().to_zoned(offset.to_time_zone())
}

/// Whether the game is played by finger from the start.
pub fn has_touchscreen() -> bool {
    host::has_touchscreen()
}

/// Whether the keyboard has Cmd where others have Ctrl.
pub fn is_a_mac() -> bool {
    host::is_a_mac()
}

/// Asks for a field's words in the browser's own dialog, since a phone has no keyboard for a canvas.
pub fn type_with_fingers(name: &str, words: &str) -> Option<String> {
    host::ask(name, words)
}

/// An address that opens the game with this text. Inside another site's frame, the page has none that a friend could use.
pub fn link_to(text: &str) -> Option<String> {
    host::link_to(text)
}

/// Gives the player their progress to take away, and says where it is.
pub fn hand_over(_: &mut Commands, _: &Store, name: &str, text: &str) -> io::Result<String> {
    host::download(name, text);
    Ok(say!(transfer_in_downloads, name))
}

/// A browser does not say what a key types until it is pressed.
#[derive(Resource)]
pub struct Keymap;

impl Keymap {
    /// There is nobody to ask here.
    pub fn connect() -> Option<Self> {
        None
    }

    /// There is nobody to ask here.
    pub fn read(&self) -> Option<String> {
        None
    }
}

/// The browser chooses the graphics device.
pub mod graphics {
    use bevy::render::settings::WgpuSettings;

    /// Bevy's own, which are for WebGL 2.
    pub fn settings() -> WgpuSettings {
        WgpuSettings::default()
    }
}

/// The window is the page's canvas, and the page sees to its size and its icon.
pub mod window {
    use bevy::prelude::*;

    use super::host;

    /// The window that the game must use.
    pub fn given() -> Option<Window> {
        Some(Window {
            title: "Mosca".to_owned(),
            canvas: Some("#game".to_owned()),
            fit_canvas_to_parent: true,
            // Bevy's usual size, on a phone's dense screen, can be more than its largest texture.
            resolution: (host::canvas_width(), host::canvas_height()).into(),
            ..default()
        })
    }

    /// Does nothing.
    pub fn set_icon(_: Entity, _: Image) -> Result {
        Ok(())
    }

    /// An iPhone lets no page do so, and nor do some frames.
    pub fn can_fill_screen() -> bool {
        host::can_fill_screen()
    }

    /// Asks the browser, whose answer comes as a `ScreenFilled`.
    pub fn fill_screen(_: Mut<Window>, is_wanted: bool) {
        host::fill_screen(is_wanted);
    }

    /// A canvas never is.
    pub fn is_maximised(_: Entity) -> bool {
        false
    }

    /// A canvas has none.
    pub fn screen_size(_: Entity) -> Option<Vec2> {
        None
    }
}
