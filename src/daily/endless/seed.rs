//! The dialog that chooses the level and the seed of Endless's next board.

use bevy::{
    prelude::*,
    text::{EditableText, EditableTextFilter, TextEdit},
    ui_widgets::{Activate, observe},
};

use super::{page::PlayEndless, run::Run};
use crate::{
    daily::maker::Pattern,
    input::Intent,
    platform::fresh_seed,
    playthrough::Level,
    save::Saved,
    ui::{
        Adjust, Controls, Live, Menu, Toast, Tone, Type, button, button_row, dialog, label, stepper, text, text_field,
        triggers, way_out,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_chosen).add_systems(OnEnter(Menu::Seed), spawn_dialog);
}

/// The level on show. Nothing is changed until it is played.
#[derive(Resource)]
struct ShownLevel(Level);

#[derive(Component)]
struct SeedField;

#[derive(Event, Clone)]
struct PlayChosen;

fn meaning(level: Level) -> String {
    match level {
        Level::Easy => say!(endless_easy),
        Level::Medium => say!(endless_medium),
        Level::Hard => say!(endless_hard),
        Level::Expert => say!(endless_expert),
    }
}

fn spawn_dialog(mut commands: Commands, mut run: Saved<Run>) {
    let Pattern { level, seed } = Run::next_board(&mut run);
    commands.insert_resource(ShownLevel(level));
    let switch = |adjust: On<Adjust>, mut shown: ResMut<ShownLevel>| shown.0 = adjust.cycle(&Level::ALL, &shown.0);
    let digits = (EditableTextFilter::new(|c| c.is_ascii_digit()), Controls::default().on(Intent::Confirm, PlayChosen));
    dialog(&mut commands, Menu::Seed, 560.0, |card| {
        card.spawn(label(say!(endless_level_and_seed), Type::Title, Tone::Plum));
        stepper(card, say!(endless_level), Live::of(|shown: &ShownLevel| shown.0.label()), observe(switch));
        card.spawn((text("", Type::Small, Tone::Muted), Live::of(|shown: &ShownLevel| meaning(shown.0))));
        text_field(card, say!(endless_seed), (&seed.to_string(), 20), (SeedField, digits));
        card.spawn(text(say!(endless_same_board), Type::Small, Tone::Muted));
        card.spawn(button_row()).with_children(|buttons| {
            buttons.spawn(way_out("icon/cross", say!(button_cancel), Tone::Sand, Menu::None));
            buttons.spawn((button("icon/dice", say!(endless_new_seed), Tone::Sand), observe(roll_seed)));
            buttons.spawn((button("icon/play", say!(button_play), Tone::Amber), triggers(PlayChosen)));
        });
    });
}

fn roll_seed(_: On<Activate>, mut field: Single<&mut EditableText, With<SeedField>>) {
    field.editor_mut().set_text(&fresh_seed().to_string());
    field.queue_edit(TextEdit::TextEnd(false));
}

fn play_chosen(
    _: On<PlayChosen>,
    mut commands: Commands,
    field: Single<&EditableText, With<SeedField>>,
    shown: Res<ShownLevel>,
    mut run: Saved<Run>,
) {
    let Ok(seed) = field.value().to_string().parse() else {
        return commands.trigger(Toast(say!(endless_bad_seed, most = u64::MAX.to_string())));
    };
    Run::choose(&mut run, Pattern { level: shown.0, seed });
    commands.trigger(PlayEndless);
}
