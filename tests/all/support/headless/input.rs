//! What a player does: keys, pad, pointer, clipboard and dropped files.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        gamepad::GamepadButtonStateChangedEvent,
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};
use mosca::testing::*;

use super::Player;

/// What the title screen keeps one step away. A click on one of these takes that step first.
const BEHIND_MORE: [&str; 3] = ["Endless", "My worlds", "Open a file"];

impl Player {
    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Lets a second go by, as a player does who looks before pressing. So the next press is not the last one's tail.
    pub fn take_a_look(&mut self) {
        while self.app.world().resource::<Tail>().is_scene_unseen() {
            self.app.update();
        }
        self.app.world_mut().resource_mut::<Time<Real>>().advance_by(Duration::from_secs(1));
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
        self.take_a_look();
        for &key in keys {
            self.send_key(key, None, ButtonState::Pressed, false);
            self.send_key(key, None, ButtonState::Released, false);
        }
        self.settle();
    }

    pub fn pad(&mut self, buttons: &[GamepadButton]) {
        self.take_a_look();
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
        self.take_a_look();
        self.send_click(position);
        self.settle();
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id: 7 });
        self.settle();
    }

    /// Puts a finger down, and lifts it.
    pub fn touch_at(&mut self, position: Vec2) {
        self.take_a_look();
        [TouchPhase::Started, TouchPhase::Ended].into_iter().for_each(|phase| self.touch(phase, position));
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

    pub fn paste(&mut self, text: &str) {
        self.app.world_mut().trigger(Pasted(text.to_owned()));
        self.frames(4);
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
}
