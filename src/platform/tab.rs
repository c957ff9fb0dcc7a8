//! What passes between the game and a browser's tab. A desktop says none of this, and listens to none.

use bevy::prelude::*;

use crate::prose::Language;

/// The player has used the browser's Back.
#[derive(Event, Clone)]
pub struct GoBack;

/// Says whether the game is at its title screen, which is the one place that Back may leave from.
#[derive(Event, Clone)]
pub struct AtTitle(pub bool);

/// Focus has stepped past the last thing on show, or before the first, so it may go on to the page.
#[derive(Event, Clone)]
pub struct FocusRanOut;

/// The game has come to fill the screen, or has ceased to, whatever its settings say.
#[derive(Event, Clone)]
pub struct ScreenFilled(pub bool);

/// The browser has not promised to keep the store, and the game is not installed.
#[derive(Event, Clone)]
pub struct StoreAtRisk;

/// Asks the tab to hold this text through a reload, in place of any other.
#[derive(Event, Clone)]
pub struct HoldThroughReload(pub Option<String>);

/// The tab has been reloaded, and held this.
#[derive(Event, Clone)]
pub struct Reloaded(pub String);

/// Asks for a file that the page's program leaves out.
#[derive(Event, Clone)]
pub struct Fetch(pub String);

/// The file at this path has come.
#[derive(Event, Clone)]
pub struct Fetched(pub String, pub Vec<u8>);

/// The game now speaks this language, and so should the page round it.
#[derive(Event, Clone)]
pub struct Speaks(pub Language);
