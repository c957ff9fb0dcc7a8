//! The map's page: the planets between a heading and a briefing.

use bevy::prelude::*;

use super::{
    briefing,
    controls::race_controls,
    helm::steering,
    score::scoreboard,
    shown::{Show, Shown, needs_page, showing},
};
use crate::{
    input::{ByFinger, Intent},
    prose,
    race::{
        rules::{Departure, Happening, Race, Scene},
        text::{news::sentence, sights::rival_next},
    },
    session::{Caption, Session},
    ui::{
        Cap, Fit, Menu, Screen, Tone, Type, column, game_heading, game_keys, growing, page, play_tune, refill, row,
        size, spread, stack,
        star_map::{star_map, vessel},
        text, tighten_page, when_narrow,
    },
};

pub(super) fn plugin(app: &mut App) {
    let filling = ((show_day, show_news).run_if(resource_exists_and_changed::<Shown>), make_room_for_card);
    app.add_systems(Update, (spawn_map, play_tune("music/space")).run_if(needs_page(Scene::Map)).in_set(Show::Spawn))
        .add_systems(Update, filling.run_if(showing(Scene::Map)).in_set(Show::Fill));
}

const KEYS: &[(Cap, &str)] = &[
    (Cap::Pair(Intent::Left, Intent::Right), "Fly"),
    (Cap::Pair(Intent::Up, Intent::Down), "Look"),
    (Cap::Of(Intent::Confirm), "Land"),
    (Cap::Of(Intent::Hint), "Hint"),
    (Cap::Of(Intent::Back), "Menu"),
];

/// Holds the heading, which names the day.
#[derive(Component)]
struct DaySlot;

/// The line that says what the rival did last night, and will do tonight.
#[derive(Component)]
struct News;

/// Takes up the room that a card at the side would otherwise hide.
#[derive(Component)]
struct CardRoom;

fn spawn_map(mut commands: Commands, shown: Res<Shown>, by_finger: Res<ByFinger>) {
    // A planet has up to three sites' buttons under it.
    let width = if **by_finger { 168.0 } else { 0.0 };
    let standing = shown.position.standing;
    commands.spawn((page(Screen::Race), shown.page(), steering(race_controls()))).with_children(|page| {
        tighten_page(page);
        page.spawn(Node { align_items: AlignItems::Stretch, ..growing(row(0.0)) }).with_children(|body| {
            body.spawn(growing(column(4.0))).with_children(|main| {
                main.spawn((
                    Node { flex_shrink: 0.0, ..spread() },
                    when_narrow(stack),
                    children![(DaySlot, Node { flex_grow: 1.0, ..row(0.0) }), scoreboard()],
                ));
                main.spawn((News, Node { flex_shrink: 0.0, ..default() }, text("", Type::Body, Tone::Lilac)));
                main.spawn(growing(column(0.0))).with_children(|sky| {
                    star_map(sky, &shown.course.planets, &[], width, |chart| {
                        vessel(chart, "space/enemy", standing.rival.planet, false, ());
                        vessel(chart, "space/ship", standing.mosca.planet, true, ());
                    });
                });
                main.spawn(briefing::slot());
            });
            body.spawn((CardRoom, Node { flex_shrink: 0.0, ..default() }));
        });
        page.spawn(game_keys(KEYS));
    });
}

fn show_day(mut commands: Commands, shown: Res<Shown>, caption: Res<Caption>, slot: Single<Entity, With<DaySlot>>) {
    refill(&mut commands, *slot, |slot| {
        _ = slot.spawn(game_heading(&caption.eyebrow, &format!("Day {}", shown.day())))
    });
}

fn show_news(shown: Res<Shown>, session: Res<Session<Race>>, mut line: Single<&mut Text, With<News>>) {
    let Shown { course, position, .. } = &*shown;
    let last_night =
        session.happenings().iter().filter(|_| shown.is_present).filter_map(|&happening| match happening {
            Happening::Departed(Departure::Left | Departure::GaveUp)
            | Happening::RivalTook(_)
            | Happening::RivalMissed(_) => Some(sentence(course, position, happening)),
            _ => None,
        });
    let tonight = position.ending.is_none().then(|| rival_next(course, position.standing));
    line.0 = prose::join(" ", last_night.chain(tonight));
}

fn make_room_for_card(menu: Res<State<Menu>>, fit: Res<Fit>, room: Single<&mut Node, With<CardRoom>>) {
    let has_card = matches!(**menu, Menu::Result | Menu::Review | Menu::Watch);
    let width = px(if has_card && *fit != Fit::Narrow { size::SIDE + size::MARGIN + size::GAP } else { 0.0 });
    room.into_inner().map_unchanged(|room| &mut room.width).set_if_neq(width);
}
