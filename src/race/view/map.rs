//! The map's page: the planets between a heading and a briefing.

use bevy::prelude::*;

use super::{
    briefing,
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
    session::{Caption, Session, game_controls},
    ui::{
        Cap, CardRoom, Fit, Heading, Menu, Screen, StepsAside, Tone, Type, Ui, column, game_heading, game_keys,
        growing, label, page, play_tune, refill, rigid, row, size, spread, stack,
        star_map::{star_map_with_buttons, vessel},
        text, tighten_page, when_narrow, when_sideways, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_turned = || resource_exists_and_changed::<Shown>;
    let filling = (
        show_day.run_if(has_turned().or_eager(resource_changed::<Fit>)),
        show_news.run_if(has_turned()),
        make_room_for_card,
    );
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

fn spawn_map(mut commands: Commands, shown: Res<Shown>, by_finger: Res<ByFinger>) {
    // A planet has up to three sites' buttons under it.
    let width = if **by_finger { 168.0 } else { 0.0 };
    commands.spawn((page(Screen::Race), shown.page(), steering(game_controls::<Race>()))).with_children(|page| {
        tighten_page(page);
        let body = Node { align_items: AlignItems::Stretch, ..growing(row(0.0)) };
        page.spawn((body, when_narrow(stack))).with_children(|body| {
            let beside = when_sideways(|main: &mut Node| main.flex_direction = FlexDirection::Row);
            body.spawn((growing(column(4.0)), beside)).with_children(|main| {
                main.spawn(growing(column(4.0))).with_children(|above| spawn_chart(above, &shown, width));
                main.spawn(briefing::slot());
            });
            body.spawn((CardRoom, rigid(default())));
        });
        page.spawn(game_keys(KEYS));
    });
}

/// Adds the heading, the news and the planets, each of which has at least this `width`.
fn spawn_chart(above: &mut Ui, shown: &Shown, width: f32) {
    let closer =
        when_small(|top: &mut Node| (top.flex_wrap, top.column_gap, top.row_gap) = (FlexWrap::Wrap, px(4), px(0)));
    let day = (DaySlot, Node { flex_grow: 1.0, ..row(0.0) });
    above.spawn((rigid(spread()), closer, children![day, scoreboard()]));
    above.spawn((News, StepsAside, rigid(default()), text("", Type::Body, Tone::Lilac)));
    let standing = shown.position.standing;
    above.spawn(growing(column(0.0))).with_children(|sky| {
        star_map_with_buttons(sky, &shown.course.planets, width, |chart| {
            vessel(chart, "space/enemy", standing.rival.planet, false, ());
            vessel(chart, "space/ship", standing.mosca.planet, true, ());
        });
    });
}

fn show_day(
    mut commands: Commands,
    shown: Res<Shown>,
    caption: Res<Caption>,
    fit: Res<Fit>,
    slot: Single<Entity, With<DaySlot>>,
) {
    let day = format!("Day {}", shown.day());
    refill(&mut commands, *slot, |slot| match fit.is_a_phone() {
        true => _ = slot.spawn((Heading, column(0.0), children![label(day, Type::Heading, Tone::Cream)])),
        false => _ = slot.spawn(game_heading(&caption.eyebrow, &day)),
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
    let width = px(match *fit {
        _ if !menu.is_beside_game() => 0.0,
        Fit::Narrow => 0.0,
        Fit::Small => size::SIDE + size::TIGHT_MARGIN,
        Fit::Roomy | Fit::Compact => size::SIDE + size::MARGIN + size::GAP,
    });
    room.into_inner().map_unchanged(|room| &mut room.width).set_if_neq(width);
}
