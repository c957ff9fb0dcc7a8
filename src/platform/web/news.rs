//! Passes the game's errands to the page, and the page's news to the game.

use accesskit::{Action, NodeId, TreeId};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    ecs::system::SystemParam,
    prelude::*,
};
use serde::Deserialize;
use wasm_bindgen::closure::Closure;

use super::{host, letters};
use crate::{
    frame::Frame,
    platform::{
        events::{AskForFile, FileChosen, Paste, Pasted, Ready},
        halt::Halt,
        tab::{
            AtTitle, Fetch, Fetched, FocusRanOut, GoBack, HoldThroughReload, Reloaded, ScreenFilled, Speaks,
            StoreAtRisk,
        },
        wake::Waker,
    },
};

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    host::on_news(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    app.add_observer(|_: On<Ready>| host::ready())
        .add_observer(|_: On<Paste>| host::paste())
        .add_observer(|_: On<AskForFile>| host::pick_file())
        .add_observer(|place: On<AtTitle>| host::note_place(place.0))
        .add_observer(|_: On<FocusRanOut>| host::pass_focus_on())
        .add_observer(|held: On<HoldThroughReload>| host::hold_through_reload(held.0.as_deref()))
        .add_observer(|file: On<Fetch>| host::fetch_extra(&file.0))
        .add_observer(|speaks: On<Speaks>| host::note_language(speaks.0.tag()))
        .add_observer(|halt: On<Halt>| host::fail(&halt.0))
        .add_systems(Update, hear_news.in_set(Frame::Receive));
}

/// Something that has happened on the page.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum News {
    /// This has been pasted, or is in the link that was followed.
    Text(String),
    /// The file with this name has been picked or dropped.
    File(String),
    /// The file at this path has been fetched.
    Extra(String),
    /// The browser's Back has been used.
    Back,
    /// The page now fills the screen, or does not.
    Filled(bool),
    /// The browser has not promised to keep the store.
    Risk,
    /// The tab has held this through a reload.
    Reloaded(String),
    /// A screen reader wants to be told what is on show.
    Reader,
    /// It has pressed the node with this number.
    Press(#[serde(with = "crate::playthrough::as_text")] u64),
}

/// A frame takes one piece, as it takes one press.
fn hear_news(mut commands: Commands, reader: Res<AccessibilityRequested>) {
    match host::take_news().and_then(|news| serde_json::from_str(&news).ok()) {
        Some(News::Text(text)) => commands.trigger(Pasted(text)),
        Some(News::File(name)) => commands.trigger(FileChosen(name.into())),
        Some(News::Extra(path)) if letters::SPARE_FONTS.contains(&path.as_str()) => {
            commands.run_system_cached_with(letters::adopt_font, path);
        }
        Some(News::Extra(path)) => commands.trigger(Fetched(path.clone(), host::take_extra(&path))),
        Some(News::Back) => commands.trigger(GoBack),
        Some(News::Filled(is_filled)) => commands.trigger(ScreenFilled(is_filled)),
        Some(News::Risk) => commands.trigger(StoreAtRisk),
        Some(News::Reloaded(held)) => commands.trigger(Reloaded(held)),
        Some(News::Reader) => reader.set(true),
        Some(News::Press(node)) => {
            let (action, target_node) = (Action::Click, NodeId(node));
            let request = accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
            commands.write_message(ActionRequest(request));
        }
        None => return,
    }
    commands.write_message(bevy::window::RequestRedraw);
}

/// Puts text on the clipboard.
#[derive(SystemParam)]
pub struct ClipboardWriter {}

impl ClipboardWriter {
    /// Replaces what is there. If the browser refuses, the page shows the text to be copied by hand.
    pub fn write(&mut self, text: String) -> Result<(), String> {
        host::copy(&text);
        Ok(())
    }
}
