//! The map's page: the planets between a heading and a briefing, or the rewards on offer.

use bevy::prelude::*;

use super::{
    briefing, build, chart,
    helm::steering,
    score::scoreboard,
    scouting::Sight,
    shown::{Show, Shown, Stage, needs_page, showing, showing_planets},
};
use crate::{
    input::Intent,
    prose,
    race::{
        rules::{Departure, Happening, Race},
        text::{news::sentence, sights::rival_next},
    },
    session::{Caption, Session, game_controls},
    ui::{
        Cap, CardRoom, Clickable, Fit, Focusable, Heading, Menu, Quiet, RoomyHeight, Screen, StepsAside, Tone, Type,
        Ui, column, game_heading, game_keys, growing, label, page, play_tune, refill, rest_of_row, rigid, rounded, row,
        set_in, size, spread, stack, text, tighten_page, when_compact, when_narrow, when_sideways, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_turned = || resource_exists_and_changed::<Shown>;
    let filling = (
        (show_day, show_build).run_if(has_turned().or_eager(resource_changed::<Fit>)),
        show_news.run_if(has_turned()).run_if(showing(Stage::Map)),
        make_room_for_card,
    );
    let is_needed = needs_page(Stage::Map).or_else(needs_page(Stage::Reward));
    app.add_systems(Update, (spawn_map, play_tune("music/space")).run_if(is_needed).in_set(Show::Spawn))
        .add_systems(Update, filling.run_if(showing_planets).in_set(Show::Fill));
}

fn keys() -> Vec<(Cap, String)> {
    vec![
        (Cap::Pair(Intent::Left, Intent::Right), say!(run_key_fly)),
        (Cap::Pair(Intent::Up, Intent::Down), say!(run_key_look)),
        (Cap::Of(Intent::Confirm), say!(run_key_land)),
        (Cap::Of(Intent::Hint), say!(button_hint)),
        (Cap::Of(Intent::Back), say!(button_menu)),
    ]
}

fn reward_keys() -> Vec<(Cap, String)> {
    vec![
        (Cap::Moves, say!(run_key_compare)),
        (Cap::Of(Intent::Confirm), say!(run_take)),
        (Cap::Of(Intent::Hint), say!(button_hint)),
        (Cap::Of(Intent::Back), say!(button_menu)),
    ]
}

/// Holds the heading, which names the day.
#[derive(Component)]
struct DaySlot;

/// The line that says what the rival did last night, and will do tonight, or else what a reward would change.
#[derive(Component)]
pub(super) struct News;

/// Holds the strip of all that she carries.
#[derive(Component)]
struct BuildSlot;

fn spawn_map(mut commands: Commands, shown: Res<Shown>) {
    let (controls, keys) = match shown.stage {
        Stage::Reward => (game_controls::<Race>(), reward_keys()),
        _ => (steering(game_controls::<Race>()), keys()),
    };
    commands.spawn((page(Screen::Race), shown.page(), RoomyHeight(680.0), controls)).with_children(|page| {
        tighten_page(page);
        let body = Node { align_items: AlignItems::Stretch, ..growing(row(0.0)) };
        page.spawn((body, when_narrow(stack))).with_children(|body| {
            let beside = when_sideways(|main: &mut Node| main.flex_direction = FlexDirection::Row);
            body.spawn((growing(column(4.0)), beside)).with_children(|main| {
                main.spawn(growing(column(4.0))).with_children(|above| spawn_chart(above, &shown));
                main.spawn(briefing::slot());
            });
            body.spawn((CardRoom, rigid(default())));
        });
        page.spawn(game_keys(keys));
    });
}

/// Adds the heading, the news and the planets.
fn spawn_chart(above: &mut Ui, shown: &Shown) {
    let closer =
        when_small(|top: &mut Node| (top.flex_wrap, top.column_gap, top.row_gap) = (FlexWrap::Wrap, px(4), px(0)));
    let day = (DaySlot, Node { flex_grow: 1.0, ..row(0.0) });
    above.spawn((rigid(spread()), closer, children![day, scoreboard()]));
    let news = (News, rest_of_row(), text("", Type::Body, Tone::Lilac), when_compact(set_in(Type::Small)));
    let line = Node { min_height: px(40), ..rigid(row(8.0)) };
    above.spawn((StepsAside, line)).with_children(|line| {
        line.spawn(news);
        line.spawn((BuildSlot, Sight::Build, Clickable, Quiet, Focusable, rounded(10.0, rigid(row(0.0)))));
    });
    above.spawn(growing(column(0.0))).with_children(|sky| chart::spawn_planets(sky, shown));
}

fn show_build(mut commands: Commands, shown: Res<Shown>, fit: Res<Fit>, slot: Single<Entity, With<BuildSlot>>) {
    let strip = build::strip(shown.position.standing.build(), fit.pick(36.0, 22.0));
    refill(&mut commands, *slot, |slot| _ = slot.spawn(strip));
}

fn show_day(
    mut commands: Commands,
    shown: Res<Shown>,
    caption: Res<Caption>,
    fit: Res<Fit>,
    slot: Single<Entity, With<DaySlot>>,
) {
    let day = if shown.stage == Stage::Reward { say!(run_choose) } else { say!(run_day, day = shown.day()) };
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
            | Happening::GaveUp(_)
            | Happening::RivalTook(_)
            | Happening::RivalMissed(_) => Some(sentence(course, position, happening)),
            _ => None,
        });
    let tonight = position.ending.is_none().then(|| rival_next(course, position.standing));
    line.0 = prose::sentences(last_night.chain(tonight));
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
