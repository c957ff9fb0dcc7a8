//! The settings menu.

use bevy::{ecs::component::Mutable, prelude::*, ui_widgets::observe};

use crate::{
    meadow::view::Aids,
    platform::window::can_fill_screen,
    playthrough::Source,
    prose::Language,
    save::{Saved, Section},
    ui::{
        Adjust, ChooseLanguage, Fit, Live, Menu, Preferred, Settings, Tone, Type, Ui, button, button_grid, button_row,
        column, dialog, gap_down, goes_to, label, scrolling, stepper, triggers, way_out, when_compact,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Settings), spawn_settings).add_systems(OnEnter(Menu::Language), spawn_languages);
}

/// Adds a setting that is a percentage, from `least` to `most`.
fn dial(card: &mut Ui, name: String, (least, most): (u8, u8), field: fn(&mut Settings) -> &mut u8) {
    let turn = move |adjust: On<Adjust>, mut settings: Saved<Settings>| {
        let value = field(&mut settings.clone()).saturating_add_signed(adjust.by * 10).clamp(least, most);
        settings.edit(move |settings| *field(settings) = value);
    };
    let value = Live::of(move |settings: &Settings| say!(percentage, number = *field(&mut settings.clone())));
    stepper(card, name, value, observe(turn));
}

/// Adds a setting that is on or off, and is kept in the section `S`.
fn switch<S: Section + Resource<Mutability = Mutable> + Clone>(
    card: &mut Ui,
    name: String,
    field: fn(&mut S) -> &mut bool,
) {
    let flip = move |_: On<Adjust>, mut section: Saved<S>| {
        let value = !*field(&mut section.clone());
        section.edit(move |section| *field(section) = value);
    };
    let state =
        Live::of(move |section: &S| if *field(&mut section.clone()) { say!(switch_on) } else { say!(switch_off) });
    stepper(card, name, state, observe(flip));
}

fn spawn_settings(mut commands: Commands, in_game: Option<Res<Source>>, fit: Res<Fit>) {
    dialog(&mut commands, Menu::Settings, 560.0, |card| {
        card.spawn(label(say!(button_settings), Type::Title, Tone::Plum));
        let closer = when_compact(gap_down(4.0));
        card.spawn((scrolling(column(8.0)), closer)).with_children(|form| spawn_choices(form, *fit));
        let beneath = if in_game.is_some() { Menu::Pause } else { Menu::None };
        card.spawn(button_row()).with_children(|buttons| {
            buttons.spawn((button("icon/globe", say!(settings_language), Tone::Sand), goes_to(Menu::Language)));
            buttons.spawn((button("icon/keyboard", say!(keys_title), Tone::Sand), goes_to(Menu::Keys)));
            buttons.spawn(way_out("icon/tick", say!(button_done), Tone::Amber, beneath));
        });
    });
}

fn spawn_choices(form: &mut Ui, fit: Fit) {
    dial(form, say!(settings_music), (0, 100), |settings| &mut settings.music_volume);
    dial(form, say!(settings_effects), (0, 100), |settings| &mut settings.effects_volume);
    // A phone's size leaves no choice of scale.
    if !fit.is_a_phone() {
        dial(form, say!(settings_scale), Settings::SCALES, |settings| &mut settings.interface_scale);
    }
    if can_fill_screen() {
        switch(form, say!(settings_full_screen), |settings: &mut Settings| &mut settings.full_screen);
    }
    switch(form, say!(settings_reduced_motion), |settings: &mut Settings| &mut settings.reduced_motion);
    switch(form, say!(settings_high_contrast), |settings: &mut Settings| &mut settings.high_contrast);
    switch(form, say!(settings_guard), |aids: &mut Aids| &mut aids.guard);
    switch(form, say!(settings_foresight), |aids: &mut Aids| &mut aids.foresight);
    switch(form, say!(settings_race_odds), |aids: &mut Aids| &mut aids.race_odds);
}

fn spawn_languages(mut commands: Commands) {
    dialog(&mut commands, Menu::Language, 460.0, |card| {
        card.spawn(label(say!(settings_language), Type::Title, Tone::Plum));
        card.spawn(button_grid()).with_children(|grid| {
            for language in Language::offered() {
                let is_spoken = language == Language::spoken();
                let (art, tone) = if is_spoken { ("icon/tick", Tone::Amber) } else { ("icon/globe", Tone::Sand) };
                grid.spawn((button(art, language.own_name(), tone), triggers(ChooseLanguage(language))))
                    .insert_if(Preferred, || is_spoken);
            }
        });
        card.spawn(button_row()).with_child(way_out("icon/back", say!(button_done), Tone::Lilac, Menu::Settings));
    });
}
