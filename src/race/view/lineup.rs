//! The lobby's choice of ship and rival. One that is locked says its feat.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    frame::Frame,
    race::{
        fleet::{Entrant, Feat, Lineup},
        records::Records,
    },
    save::{SaveApp, Saved},
    ui::{Fill, Ink, Screen, Toast, Tone, Type, Ui, card, centred, centred_row, icon, label, picture, triggers},
};

pub(super) fn plugin(app: &mut App) {
    app.load_section::<Lineup>().add_systems(Update, mark_chosen.run_if(in_state(Screen::Races)).in_set(Frame::React));
}

/// The card of one that is open.
#[derive(Component)]
struct Choice(Entrant);

/// Adds a card for each ship and each rival.
pub(super) fn spawn_cards(grid: &mut Ui, records: &Records) {
    grid.spawn((
        Node { width: percent(100), ..default() },
        centred(say!(run_lineup_heading), Type::Strong, Tone::Lilac),
    ));
    for entrant in Entrant::all() {
        let (mut face, task) =
            (grid.spawn(card(156.0)), entrant.feat().filter(|_| !records.has(entrant)).map(Feat::task));
        let choose =
            move |_: On<Activate>, mut lineup: Saved<Lineup>| lineup.edit(move |lineup| *lineup = lineup.with(entrant));
        match task {
            Some(_) => face.insert((
                Fill(Tone::Lilac),
                triggers(Toast(say!(
                    race_title_and_summary,
                    title = entrant.title(),
                    summary = entrant.about().summary
                ))),
            )),
            None => face.insert((Choice(entrant), observe(choose))),
        };
        face.with_children(|face| {
            face.spawn((centred_row(4.0), Pickable::IGNORE)).with_children(|top| {
                top.spawn(picture(entrant.art(), 40.0)).insert_if(Ink(Tone::Haze), || task.is_some());
                top.spawn(label(entrant.about().name.capital(), Type::Strong, Tone::Plum));
                task.iter().for_each(|_| _ = top.spawn(icon("icon/lock", 18.0, Tone::Plum)));
            });
            let words = centred(task.unwrap_or(entrant.about().summary), Type::Small, Tone::Plum);
            face.spawn((Node { flex_grow: 1.0, width: px(132), ..default() }, words));
        });
    }
}

fn mark_chosen(lineup: Res<Lineup>, records: Res<Records>, cards: Query<(&Choice, &mut Fill)>) {
    let chosen = records.allowed(*lineup).entrants();
    for (choice, mut fill) in cards {
        fill.set_if_neq(Fill(if chosen.contains(&choice.0) { Tone::Amber } else { Tone::Cream }));
    }
}
