//! The whole game without a window, driven by the messages that a window would send.

mod input;
mod layout;
mod looking;
mod pictures;
mod playing;

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeUpdateStrategy,
    window::{RequestRedraw, WindowResized},
};
use mosca::testing::*;

use super::{Sandbox, wait_for};

/// The keys for [`Direction::ALL`].
pub const ARROWS: [KeyCode; 4] = [KeyCode::ArrowUp, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowRight];

/// The tightest windows and the usual one, each with its interface scale.
pub const DESKTOPS: [(Vec2, u8); 3] = [(vec2(1280., 720.), 150), (vec2(800., 600.), 150), (vec2(1280., 720.), 100)];

/// Stands in for the clipboard, which takes a display.
#[derive(Resource, Default)]
struct Copied(String);

/// A running game, in which every frame takes a sixtieth of a second.
pub struct Player {
    pub app: App,
    pub window: Entity,
}

/// Starts at the title, and makes these clicks.
pub fn arrive(sandbox: &Sandbox, clicks: &[&str]) -> Player {
    let mut player = Player::start(sandbox);
    clicks.iter().for_each(|words| player.click(words));
    player
}

impl Player {
    /// Starts at the title screen.
    pub fn start(sandbox: &Sandbox) -> Self {
        Self::launch(sandbox, Launch::default())
    }

    /// Starts in a file with this name and text, with seed 1.
    pub fn open(sandbox: &Sandbox, name: &str, text: &str) -> Self {
        Self::launch(sandbox, Launch { file: Some(sandbox.write(name, text)), seed: Some(1), ..default() })
    }

    pub fn launch(sandbox: &Sandbox, launch: Launch) -> Self {
        Self::on(Launch { store: sandbox.store(), ..launch })
    }

    /// Starts on the store that `launch` names.
    pub fn on(launch: Launch) -> Self {
        let mut app = if pictures::folder().is_some() { offscreen(launch) } else { headless(launch) };
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
        app.init_resource::<Copied>()
            .add_observer(|share: On<Share>, mut copied: ResMut<Copied>| copied.0.clone_from(&share.text));
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut player = Self { app, window };
        player.until("assets", |player| player.screen() != Screen::Loading);
        player.settle();
        player
    }

    pub fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    pub fn menu(&self) -> Menu {
        **self.app.world().resource::<State<Menu>>()
    }

    pub fn game<G: ScreenGame>(&self) -> &Playthrough<G> {
        self.app.world().resource::<Session<G>>()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        wait_for(what, || {
            self.app.update();
            done(self).then_some(())
        });
    }

    #[track_caller]
    pub fn until_menu(&mut self, menu: Menu) {
        self.until("a menu", |player| player.menu() == menu);
        self.frames(20);
    }

    #[track_caller]
    pub fn until_shown(&mut self, words: &str) {
        self.until(words, |player| player.shows(words));
    }

    /// Returns once all that the game has saved is in the store.
    pub fn flush(&self) {
        self.app.world().resource::<SaveWriter>().flush();
    }

    pub fn frames(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.app.update());
    }

    /// Runs until all input has been taken, and whatever it opened is laid out.
    pub fn settle(&mut self) {
        self.until("the input queue", |player| player.app.world().resource::<Queue>().is_empty());
        self.frames(3);
    }

    pub fn resize(&mut self, width: f32, height: f32, scale: f32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_scale_factor_override(Some(scale));
        window.resolution.set(width, height);
        let resized = WindowResized { window: self.window, width, height };
        self.app.world_mut().write_message(resized.clone());
        self.send(resized);
        self.frames(4);
    }

    /// Sets the interface scale, in percent, and the window's size.
    pub fn scale_to(&mut self, size: Vec2, percent: u8) {
        self.app.world_mut().resource_mut::<Settings>().interface_scale = percent;
        self.resize(size.x, size.y, 1.0);
    }

    /// What was last put on the clipboard.
    pub fn copied(&self) -> String {
        self.app.world().resource::<Copied>().0.clone()
    }

    /// Runs frames for as long as the game asks for them, once its solver has had its say.
    pub fn until_asleep(&mut self) {
        if self.screen() == Screen::Meadow {
            self.until_analysed();
        }
        self.until("sleep", |player| {
            player.app.world_mut().resource_mut::<Messages<RequestRedraw>>().drain().count() == 0
        });
    }
}
