//! The menu that rebinds keys.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    frame::Frame,
    input::{Bindings, Intent, KeyLabels, KeyPress, PressedKey},
    save::Saved,
    ui::{
        Controls, Focusable, Live, Menu, Tone, Type, Ui, button, button_row, centred_row, column, dialog, label,
        rest_of_row, row, scrolling, slab, text, way_out, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .add_observer(hear_key)
        .add_systems(OnEnter(Menu::Keys), spawn_keys)
        .add_systems(Update, (label_slots, listen).run_if(in_state(Menu::Keys)).in_set(Frame::React));
}

/// One of an intent's two keys.
#[derive(Component, Clone, Copy, PartialEq)]
struct Slot(Intent, usize);

#[derive(Resource, Default)]
struct Rebinding {
    /// The slot that the next key goes into.
    slot: Option<Slot>,
    status: String,
}

/// The press that a slot was waiting for.
#[derive(Event, Clone)]
struct NewKey(KeyPress);

/// The menu's grid of keys.
#[derive(Component)]
struct KeyGrid;

fn spawn_keys(mut commands: Commands, mut rebinding: ResMut<Rebinding>) {
    *rebinding = Rebinding { status: say!(keys_instruction), ..default() };
    dialog(&mut commands, Menu::Keys, 880.0, |card| {
        card.spawn(label(say!(keys_title), Type::Title, Tone::Plum));
        card.spawn((text("", Type::Strong, Tone::Plum), Live::of(|rebinding: &Rebinding| rebinding.status.clone())));
        let rows = vec![RepeatedGridTrack::auto(Intent::TABLE.len().div_ceil(2) as u16)];
        let grid = Node {
            display: Display::Grid,
            grid_auto_flow: GridAutoFlow::Column,
            grid_template_rows: rows,
            grid_auto_columns: vec![GridTrack::flex(1.0)],
            flex_shrink: 0.0,
            column_gap: px(22),
            row_gap: px(8),
            ..default()
        };
        let by_rows = when_small(|grid: &mut Node| grid.grid_auto_flow = GridAutoFlow::Row);
        card.spawn(scrolling(column(0.0))).with_children(|list| {
            list.spawn((KeyGrid, grid, by_rows)).with_children(spawn_slots);
        });
        card.spawn(button_row()).with_children(|buttons| {
            buttons.spawn((button("icon/restart", say!(keys_defaults), Tone::Sand), observe(restore_defaults)));
            buttons.spawn(way_out("icon/tick", say!(button_done), Tone::Amber, Menu::Settings));
        });
    });
}

/// Adds a line for each intent: its name and its two keys.
fn spawn_slots(grid: &mut Ui) {
    for &(intent, _) in Intent::TABLE {
        grid.spawn(row(8.0)).with_children(|line| {
            line.spawn((rest_of_row(), text(intent.name(), Type::Body, Tone::Plum)));
            for slot in [Slot(intent, 0), Slot(intent, 1)] {
                let face = Node { width: px(124), height: px(36), overflow: Overflow::clip_x(), ..centred_row(0.0) };
                let choose = move |_: On<Activate>, mut rebinding: ResMut<Rebinding>| {
                    *rebinding = Rebinding { slot: Some(slot), status: say!(keys_ask, action = intent.name()) };
                };
                let key = (slot, label("", Type::Label, Tone::Plum));
                line.spawn((slab(face, Tone::Sand), Focusable, observe(choose), children![key]));
            }
        });
    }
}

fn restore_defaults(_: On<Activate>, mut bindings: Saved<Bindings>, mut rebinding: ResMut<Rebinding>) {
    bindings.edit(|bindings| *bindings = Bindings::default());
    *rebinding = Rebinding { status: say!(keys_restored), ..default() };
}

fn hear_key(heard: On<NewKey>, mut rebinding: ResMut<Rebinding>, mut bindings: Saved<Bindings>) {
    let Some(Slot(intent, slot)) = rebinding.slot else { return };
    let press = heard.0;
    // A pad's button cancels, and so does the key for going back.
    let key = press.key.filter(|_| press.intent != Some(Intent::Back) || intent == Intent::Back);
    let mut changed = bindings.clone();
    let status = match key.map(|PressedKey { position, letter }| {
        changed.bind(intent, slot, if intent.is_direction() { position } else { letter })
    }) {
        None | Some(Ok(None)) => say!(keys_instruction),
        Some(Ok(Some(rival))) => say!(keys_swapped, action = rival.name()),
        Some(Err(rival)) => say!(keys_only, action = rival.name()),
    };
    bindings.edit(move |bindings| bindings.clone_from(&changed));
    *rebinding = Rebinding { status, ..default() };
}

fn label_slots(labels: KeyLabels, rebinding: Res<Rebinding>, slots: Query<(&Slot, &mut Text)>) {
    if !rebinding.is_changed() && !labels.are_changed() {
        return;
    }
    for (&slot, mut text) in slots {
        text.0 = if rebinding.slot == Some(slot) { say!(keys_press) } else { labels.in_slot(slot.0, slot.1) };
    }
}

/// While a slot waits for its key, no key means anything else.
fn listen(mut commands: Commands, rebinding: Res<Rebinding>, grid: Single<Entity, With<KeyGrid>>) {
    if rebinding.is_changed() {
        let controls = if rebinding.slot.is_some() { Controls::every_press(NewKey) } else { Controls::default() };
        commands.entity(*grid).insert(controls);
    }
}
