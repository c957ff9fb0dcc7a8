//! The settings menu.

use bevy::{ecs::component::Mutable, prelude::*, ui_widgets::observe};

use crate::{
    meadow::view::Aids,
    platform::window::can_fill_screen,
    playthrough::Source,
    save::{Saved, Section},
    ui::{
        Adjust, Fit, Live, Menu, Settings, Tone, Type, Ui, button, button_row, column, dialog, gap_down, goes_to,
        label, scrolling, stepper, way_out, when_compact,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Settings), spawn_settings);
}

const SCALE: &str = "Interface scale";

/// A setting that is a percentage: its name, its field, and its least and greatest value.
const DIALS: [(&str, fn(&mut Settings) -> &mut u8, (u8, u8)); 3] = [
    ("Music", |settings| &mut settings.music_volume, (0, 100)),
    ("Effects", |settings| &mut settings.effects_volume, (0, 100)),
    (SCALE, |settings| &mut settings.interface_scale, Settings::SCALES),
];

/// Adds a setting that is on or off, and is kept in the section `S`.
fn switch<S: Section + Resource<Mutability = Mutable> + Clone>(
    card: &mut Ui,
    name: &str,
    field: fn(&mut S) -> &mut bool,
) {
    let flip = move |_: On<Adjust>, mut section: Saved<S>| {
        let value = !*field(&mut section.clone());
        section.edit(move |section| *field(section) = value);
    };
    let state = Live::of(move |section: &S| if *field(&mut section.clone()) { "On" } else { "Off" }.to_owned());
    stepper(card, name, state, observe(flip));
}

fn spawn_settings(mut commands: Commands, in_game: Option<Res<Source>>, fit: Res<Fit>) {
    dialog(&mut commands, Menu::Settings, 560.0, |card| {
        card.spawn(label("Settings", Type::Title, Tone::Plum));
        let closer = when_compact(gap_down(4.0));
        card.spawn((scrolling(column(8.0)), closer)).with_children(|form| spawn_choices(form, *fit));
        let beneath = if in_game.is_some() { Menu::Pause } else { Menu::None };
        card.spawn(button_row()).with_children(|buttons| {
            buttons.spawn((button("icon/keyboard", "Keys", Tone::Sand), goes_to(Menu::Keys)));
            buttons.spawn(way_out("icon/tick", "Done", Tone::Amber, beneath));
        });
    });
}

fn spawn_choices(form: &mut Ui, fit: Fit) {
    // A phone's size leaves no choice of scale.
    for (name, field, (least, most)) in DIALS.into_iter().filter(|dial| dial.0 != SCALE || !fit.is_a_phone()) {
        let turn = move |adjust: On<Adjust>, mut settings: Saved<Settings>| {
            let value = field(&mut settings.clone()).saturating_add_signed(adjust.by * 10).clamp(least, most);
            settings.edit(move |settings| *field(settings) = value);
        };
        let value = Live::of(move |settings: &Settings| format!("{}%", field(&mut settings.clone())));
        stepper(form, name, value, observe(turn));
    }
    if can_fill_screen() {
        switch(form, "Full screen", |settings: &mut Settings| &mut settings.full_screen);
    }
    switch(form, "Reduced motion", |settings: &mut Settings| &mut settings.reduced_motion);
    switch(form, "High contrast", |settings: &mut Settings| &mut settings.high_contrast);
    switch(form, "Confirm fatal moves", |aids: &mut Aids| &mut aids.guard);
    switch(form, "Show predators' steps", |aids: &mut Aids| &mut aids.foresight);
    switch(form, "Show a race's odds", |aids: &mut Aids| &mut aids.race_odds);
}
