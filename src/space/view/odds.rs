//! The chance of winning, at the top of the screen.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    frame::Frame,
    playthrough::Status,
    prose::rough_percent,
    save::{SaveApp, Saved, Section},
    session::{Analysis, Shown, shown_changed},
    space::rules::Space,
    ui::{Clickable, Quiet, Screen, Sound, Tone, Type, label, row, triggers},
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = shown_changed::<Space>
        .or_eager(resource_exists_and_changed::<Analysis<Space>>)
        .or_eager(resource_changed::<OddsSwitch>);
    let show = show_chance.run_if(in_state(Screen::Space)).run_if(is_stale);
    app.load_section::<OddsSwitch>().add_observer(toggle_odds).add_systems(Update, show.in_set(Frame::React));
}

/// Shows the chance, or hides it.
#[derive(Event, Clone)]
pub(super) struct ToggleOdds;

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
struct OddsSwitch {
    hidden: bool,
}

impl Section for OddsSwitch {
    const NAME: &'static str = "space_odds";
}

#[derive(Component)]
struct ChanceLine;

/// The words that give the chance. A click on them hides it, or shows it again.
pub(super) fn chance_switch() -> impl Bundle {
    let words = (ChanceLine, label("", Type::Strong, Tone::Amber));
    (row(0.0), Clickable, Quiet, triggers(ToggleOdds), children![words])
}

fn toggle_odds(_: On<ToggleOdds>, mut commands: Commands, mut switch: Saved<OddsSwitch>) {
    let hidden = !switch.hidden;
    switch.edit(move |switch| switch.hidden = hidden);
    commands.trigger(Sound("sound/press"));
}

fn show_chance(
    shown: Shown<Space>,
    analysis: Res<Analysis<Space>>,
    switch: Res<OddsSwitch>,
    mut line: Single<&mut Text, With<ChanceLine>>,
) {
    // The last figure stays up for the moment that the next one takes.
    let last = || analysis.latest().filter(|_| !shown.is_past());
    let chance = analysis.after(shown.turn()).or_else(last).map(|outlook| outlook.chance);
    line.0 = match chance {
        _ if shown.status() != Status::Playing => String::new(),
        _ if switch.hidden => say!(space_odds_hidden),
        Some(chance) => say!(space_to_win, chance = rough_percent(chance)),
        None => say!(space_to_win, chance = "…"),
    };
}
