//! The whole game without a window, driven by the messages that a window would send.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        gamepad::GamepadButtonStateChangedEvent,
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    input_focus::InputFocus,
    prelude::*,
    time::TimeUpdateStrategy,
    window::{RequestRedraw, WindowEvent, WindowResized},
};
use mosca::testing::*;

use super::{Sandbox, wait_for};

/// The keys for [`Direction::ALL`].
pub const ARROWS: [KeyCode; 4] = [KeyCode::ArrowUp, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowRight];

/// What the title screen keeps one step away. A click on one of these takes that step first.
const BEHIND_MORE: [&str; 5] = ["Endless", "My worlds", "Open a file", "Settings", "Quit"];

/// Stands in for the clipboard, which takes a display.
#[derive(Resource, Default)]
struct Copied(String);

/// A running game, in which every frame takes a sixtieth of a second.
pub struct Player {
    pub app: App,
    pub window: Entity,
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
        let mut app = headless(Launch { store: sandbox.store(), ..launch });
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

    pub fn frames(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.app.update());
    }

    /// Runs until all input has been taken, and whatever it opened is laid out.
    pub fn settle(&mut self) {
        self.until("the input queue", |player| player.app.world().resource::<Queue>().is_empty());
        self.frames(3);
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Sends one key event and runs no frame.
    pub fn send_key(&mut self, key_code: KeyCode, types: Option<&str>, state: ButtonState, repeat: bool) {
        let logical_key = types.map_or(Key::Unidentified(NativeKey::Unidentified), |text| Key::Character(text.into()));
        let key =
            KeyboardInput { key_code, logical_key, state, text: types.map(Into::into), repeat, window: self.window };
        self.app.world_mut().write_message(key.clone());
        self.send(key);
    }

    /// Taps keys with no frame between them.
    pub fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.send_key(key, None, ButtonState::Pressed, false);
            self.send_key(key, None, ButtonState::Released, false);
        }
        self.settle();
    }

    pub fn pad(&mut self, buttons: &[GamepadButton]) {
        for &button in buttons {
            let press = GamepadButtonStateChangedEvent::new(Entity::PLACEHOLDER, button, ButtonState::Pressed);
            self.app.world_mut().write_message(press);
        }
        self.settle();
    }

    /// Moves the pointer and clicks, and runs no frame.
    pub fn send_click(&mut self, position: Vec2) {
        let window = self.window;
        let moved = CursorMoved { window, position, delta: None };
        self.app.world_mut().write_message(moved.clone());
        self.send(moved);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window });
        }
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.send_click(position);
        self.settle();
    }

    /// Turns the wheel with the pointer at `position`. Notches toward the player are positive.
    pub fn wheel(&mut self, position: Vec2, notches: f32) {
        let window = self.window;
        self.send(CursorMoved { window, position, delta: None });
        self.settle();
        self.send(MouseWheel { unit: MouseScrollUnit::Line, x: 0.0, y: -notches, window, phase: TouchPhase::Moved });
        self.settle();
    }

    /// Clicks the last text on screen that starts with `words`, with a turn of the wheel if it has scrolled out of view.
    #[track_caller]
    pub fn click(&mut self, words: &str) {
        if BEHIND_MORE.contains(&words) && (self.screen(), self.menu()) == (Screen::Title, Menu::None) {
            self.click("More");
            self.until_menu(Menu::More);
        }
        for _ in 0..100 {
            let place = self.place_of(words);
            let Some(view) = self.view_that_hides(place) else { break };
            self.wheel(view.center(), 3f32.copysign(place.y - view.center().y));
        }
        let place = self.place_of(words);
        self.click_at(place);
    }

    /// The area that the text with its middle at `place` has scrolled out of, if it has.
    fn view_that_hides(&self, place: Vec2) -> Option<Rect> {
        let world = self.app.world();
        let (text, _) = self.text_nodes().filter(|&(text, _)| self.place(text).center() == place).last()?;
        let parent = |&entity: &Entity| world.get::<ChildOf>(entity).map(ChildOf::parent);
        let scrolls = |&holder: &Entity| world.get::<Node>(holder).unwrap().overflow.y == OverflowAxis::Scroll;
        let view = self.place(std::iter::successors(parent(&text), parent).find(scrolls)?);
        (!view.contains(place)).then_some(view)
    }

    /// The middle of the topmost text that is `words`, or failing that starts with them.
    #[track_caller]
    pub fn place_of(&mut self, words: &str) -> Vec2 {
        let texts = self.texts();
        let found =
            texts.iter().rfind(|text| text.0 == words).or_else(|| texts.iter().rfind(|text| text.0.starts_with(words)));
        found.unwrap_or_else(|| panic!("no {words:?} among {texts:?}")).1.center()
    }

    /// Every text that is not hidden, and its place in logical pixels, from the bottom of the pile to the top.
    pub fn texts(&mut self) -> Vec<(String, Rect)> {
        self.text_nodes().map(|(entity, words)| (words, self.place(entity))).collect()
    }

    /// Every text that the window, or a node round it, cuts short. One that can be scrolled to is not cut,
    /// unless the area that scrolls is.
    pub fn cut_off_texts(&self) -> Vec<String> {
        let world = self.app.world();
        let window = Rect::from_corners(Vec2::ZERO, world.get::<Window>(self.window).unwrap().size());
        let is_cut_along = |text: Entity, axis: usize| {
            let mut place = self.place(text);
            // Layout rounds to whole pixels.
            let spills = |place: Rect, room: Rect| {
                place.min[axis] < room.min[axis] - 1.0 || place.max[axis] > room.max[axis] + 1.0
            };
            let parent = |&entity: &Entity| world.get::<ChildOf>(entity).map(ChildOf::parent);
            for holder in std::iter::successors(parent(&text), parent) {
                let overflow = world.get::<Node>(holder).unwrap().overflow;
                match [overflow.x, overflow.y][axis] {
                    OverflowAxis::Scroll => place = self.place(holder),
                    OverflowAxis::Clip | OverflowAxis::Hidden if spills(place, self.place(holder)) => return true,
                    _ => {}
                }
            }
            window.union(place).size()[axis] > window.size()[axis]
        };
        self.text_nodes()
            .filter(|&(text, _)| is_cut_along(text, 0) || is_cut_along(text, 1))
            .map(|(_, words)| words)
            .collect()
    }

    /// Every text that is not hidden, and its node.
    pub fn text_nodes(&self) -> impl Iterator<Item = (Entity, String)> {
        let world = self.app.world();
        world.resource::<bevy::ui::UiStack>().uinodes.iter().filter_map(|&entity| {
            let is_shown =
                world.get::<InheritedVisibility>(entity)?.get() && !world.get::<ComputedNode>(entity)?.is_empty();
            Some((entity, world.get::<Text>(entity).filter(|_| is_shown)?.0.clone()))
        })
    }

    /// Where a node is, in logical pixels.
    pub fn place(&self, entity: Entity) -> Rect {
        let world = self.app.world();
        let scale = world.get::<Window>(self.window).unwrap().scale_factor();
        let (node, place) =
            (world.get::<ComputedNode>(entity).unwrap(), world.get::<UiGlobalTransform>(entity).unwrap());
        Rect::from_center_size(place.translation / scale, node.size() / scale)
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.0.contains(words))
    }

    /// The words on whatever has focus.
    pub fn focused(&self) -> String {
        fn words(world: &World, entity: Entity) -> String {
            let inner = world.get::<Children>(entity).into_iter().flatten().map(|&child| words(world, child));
            world.get::<Text>(entity).map(|text| text.0.clone() + " ").into_iter().chain(inner).collect()
        }
        self.app
            .world()
            .resource::<InputFocus>()
            .get()
            .map(|entity| words(self.app.world(), entity))
            .unwrap_or_default()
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

    /// Fails if any text is cut off, in the usual window or the tightest.
    #[track_caller]
    pub fn assert_fits(&mut self) {
        self.frames(20);
        for (size, percent) in [(vec2(1280., 720.), 150), (vec2(800., 600.), 150), (vec2(1280., 720.), 100)] {
            self.scale_to(size, percent);
            assert_eq!(self.cut_off_texts(), [""; 0], "{:?}, {:?} at {size}", self.screen(), self.menu());
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.app.world_mut().trigger(Pasted(text.to_owned()));
        self.frames(4);
    }

    /// What was last put on the clipboard.
    pub fn copied(&self) -> String {
        self.app.world().resource::<Copied>().0.clone()
    }

    /// Taps a key while Ctrl is down.
    pub fn chord(&mut self, key: KeyCode) {
        self.send_key(KeyCode::ControlLeft, None, ButtonState::Pressed, false);
        self.tap(&[key]);
        self.send_key(KeyCode::ControlLeft, None, ButtonState::Released, false);
        self.settle();
    }

    /// Types into the field that has focus.
    pub fn type_in(&mut self, words: &str) {
        for letter in words.chars() {
            self.send_key(KeyCode::KeyM, Some(&letter.to_string()), ButtonState::Pressed, false);
            self.send_key(KeyCode::KeyM, Some(&letter.to_string()), ButtonState::Released, false);
            self.settle();
        }
    }

    /// Tabs to the next button whose words hold these, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, words: &str) {
        let is_reached = (0..120).any(|_| self.focused().contains(words) || (self.tap(&[KeyCode::Tab]), false).1);
        assert!(is_reached, "focus never reaches {words:?} among {:?}", self.texts());
        self.tap(&[KeyCode::Enter]);
    }

    pub fn drop_file(&mut self, path_buf: std::path::PathBuf) {
        self.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window: self.window, path_buf });
        self.settle();
    }

    /// Where a square of the board on show is, in logical pixels.
    pub fn square(&mut self, row: u8, col: u8) -> Vec2 {
        let camera = self.app.world_mut().query::<&BoardCamera>().single(self.app.world()).unwrap();
        camera.on_screen(vec2(col.into(), row.into())) * self.app.world().resource::<UiScale>().0
    }

    /// The middle of the planet with this place from the sun.
    pub fn globe(&mut self, planet: usize) -> Vec2 {
        self.middle_of(|globe: &Globe| globe.0 == planet)
    }

    /// The middle of the node that has a component like this, in logical pixels.
    #[track_caller]
    pub fn middle_of<C: Component>(&mut self, wanted: impl Fn(&C) -> bool) -> Vec2 {
        let mut nodes = self.app.world_mut().query::<(&C, &UiGlobalTransform)>();
        let (_, place) = nodes.iter(self.app.world()).find(|node| wanted(node.0)).expect("no such node");
        place.translation / self.app.world().get::<Window>(self.window).unwrap().scale_factor()
    }

    /// Plays the board on show by hints, until its result is up.
    pub fn win_board(&mut self) {
        let solution = Solution::of(self.game::<Meadow>().setup()).unwrap();
        let best = |player: &Self| solution.hint(player.game::<Meadow>().position(), player.game::<Meadow>().turn());
        while let Some(way) = best(self) {
            let turn = self.game::<Meadow>().turn();
            self.tap(&[[KeyCode::KeyW, KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyD][way as usize]]);
            assert_eq!(self.game::<Meadow>().turn(), turn + 1, "the key did not move her");
        }
        assert_eq!(self.game::<Meadow>().status(), Status::Won);
        self.until_analysed();
        self.until_menu(Menu::Result);
    }

    /// Waits until the solver has caught up with the board on show.
    pub fn until_analysed(&mut self) {
        self.until("the solver", |player| player.app.world().resource::<Analysis>().is_current());
    }

    /// Asks for a hint, and waits for these words of it.
    pub fn hint_until(&mut self, words: &str) {
        self.tap(&[KeyCode::KeyH]);
        self.until_shown(words);
    }

    /// Plays the cave on show by keys alone: each hint puts focus on the thing to use.
    pub fn win_cave(&mut self) {
        self.hint_until("1 of 3");
        self.hint_until("2 of 3");
        while self.game::<cave::Grue>().status() == Status::Playing {
            self.tap(&[KeyCode::KeyH]);
            self.until_shown("Hint: ");
            self.tap(&[KeyCode::Enter]);
        }
        assert_eq!(self.game::<cave::Grue>().status(), Status::Won);
        self.until_menu(Menu::Result);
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

    /// Where every sprite and node is.
    pub fn poses(&mut self) -> (Vec<GlobalTransform>, Vec<UiGlobalTransform>) {
        let world = self.app.world_mut();
        let sprites = world.query_filtered::<&GlobalTransform, With<Sprite>>().iter(world).copied().collect();
        (sprites, world.query::<&UiGlobalTransform>().iter(world).copied().collect())
    }

    pub fn count_pictures(&mut self, art: &str) -> usize {
        self.app.world_mut().query::<&Picture>().iter(self.app.world()).filter(|picture| picture.art == art).count()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }
}
