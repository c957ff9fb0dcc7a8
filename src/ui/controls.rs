//! How a screen, a menu or a widget says which presses it takes, and what each one does there.

use bevy::prelude::*;

use crate::input::{Intent, KeyPress};

/// An event that a control or a button can trigger, as often as it is pressed.
pub trait Triggerable: for<'a> Event<Trigger<'a>: Default> + Clone {}
impl<E: for<'a> Event<Trigger<'a>: Default> + Clone> Triggerable for E {}

/// Turns intents into actions.
///
/// On something focusable it is in force while that has focus. On any other node it is in force
/// while that node's screen or menu is in front.
#[derive(Component, Default)]
pub struct Controls(Vec<Control>);

/// Puts the [`Controls`] beside it in force on every screen, for the presses that nothing else takes.
#[derive(Component)]
pub struct Everywhere;

/// A button that this intent presses, wherever focus is.
#[derive(Component)]
pub struct Shortcut(pub Intent);

struct Control {
    /// `None` takes every press, even one with no meaning.
    intent: Option<Intent>,
    /// Whether this is for the repeats of a held key, and not for its first press.
    is_for_repeats: bool,
    act: Box<dyn Fn(&mut Commands, KeyPress) + Send + Sync>,
}

impl Controls {
    /// Takes every press, and triggers what `action` makes of each fresh one.
    pub fn every_press<A: Triggerable>(action: impl Fn(KeyPress) -> A + Send + Sync + 'static) -> Self {
        let act = Box::new(move |commands: &mut Commands, press| commands.trigger(action(press)));
        Self(vec![Control { intent: None, is_for_repeats: false, act }])
    }

    /// A fresh press of `intent` triggers `action`.
    pub fn on(self, intent: Intent, action: impl Triggerable) -> Self {
        self.with(intent, false, action)
    }

    /// Each repeat of a held key triggers `action`.
    pub fn on_repeat(self, intent: Intent, action: impl Triggerable) -> Self {
        self.with(intent, true, action)
    }

    /// A press of `intent` triggers `action`, and so does each repeat of it.
    pub fn on_each(self, intent: Intent, action: impl Triggerable) -> Self {
        self.on(intent, action.clone()).on_repeat(intent, action)
    }

    /// Acts on `press`, and says whether it is taken. A repeat is taken even where only a fresh press acts.
    pub(super) fn take(&self, commands: &mut Commands, press: KeyPress) -> bool {
        let is_meant = |control: &&Control| control.intent.is_none_or(|intent| press.means(intent));
        let mut meant = self.0.iter().filter(is_meant).peekable();
        let is_taken = meant.peek().is_some();
        if let Some(control) = meant.find(|control| control.is_for_repeats == press.repeat) {
            (control.act)(commands, press);
        }
        is_taken
    }

    fn with(mut self, intent: Intent, is_for_repeats: bool, action: impl Triggerable) -> Self {
        let act = Box::new(move |commands: &mut Commands, _| commands.trigger(action.clone()));
        self.0.push(Control { intent: Some(intent), is_for_repeats, act });
        self
    }
}
