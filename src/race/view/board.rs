//! A board's page. The meadow's view draws it, and the player's moves come back as the race's orders.

use bevy::prelude::*;

use super::{
    outlook::{spawn_bar, spawn_figures},
    pockets::{self, InHand},
    score::scoreboard,
    shown::{Show, Shown, needs_page, showing},
};
use crate::{
    input::Intent,
    meadow::{
        rules::{Kit, Move},
        solve::Reach,
        view::{Scenery, ShownBoard, TakeOff, board_area, board_controls, guide_slot},
    },
    prose::{capital, count},
    race::{
        rules::{Action, Departure, Happening, Place, Race, Scene},
        text::sights::kind_of,
    },
    session::{Analysis, Order, Session, game_controls},
    ui::{
        Cap, Fill, Fit, Nudge, Screen, Sky, Tone, Type, Ui, column, game_heading, game_keys, game_page, label,
        landmark_room, page, panel, picture, play_tune, refill, rigid, rounded, row, when_compact, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_turned = resource_exists_and_changed::<Shown>.or_eager(resource_changed::<InHand>);
    let has_news = resource_exists_and_changed::<Shown>.or_eager(resource_exists_and_changed::<Analysis<Race>>);
    let filling = (show_board.run_if(has_turned), show_outlook.run_if(has_news));
    let opening = (spawn_board, play_tune("music/meadow")).run_if(needs_page(Scene::Board));
    app.add_observer(fly)
        .add_systems(Update, opening.in_set(Show::Spawn))
        .add_systems(Update, filling.run_if(showing(Scene::Board)).in_set(Show::Fill));
    let is_stale = resource_exists_and_changed::<Shown>.or_eager(resource_changed::<Fit>);
    app.add_systems(Update, show_daylight.run_if(is_stale).run_if(showing(Scene::Board)).in_set(Show::Fill));
}

const KEYS: &[(Cap, &str)] = &[
    (Cap::Moves, "Fly"),
    (Cap::Pair(Intent::LeftPocket, Intent::RightPocket), "Gear"),
    (Cap::Of(Intent::Act), "Peek"),
    (Cap::Of(Intent::Hint), "Hint"),
    (Cap::Of(Intent::Next), "Guide"),
    (Cap::Of(Intent::Back), "Menu"),
];

/// Holds the board's three chances.
#[derive(Component)]
struct OutlookSlot;

fn spawn_board(mut commands: Commands, shown: Res<Shown>) {
    let Some(visit) = shown.visit() else { return };
    let planet = shown.course.planet_of(visit.site);
    commands.insert_resource(Sky::over(planet));
    let controls = board_controls(pockets::with_pocket_keys(game_controls::<Race>()));
    commands.spawn((page(Screen::Race), shown.page(), controls)).with_children(|page| {
        let eyebrow = format!("Day {} · {planet}", shown.day());
        let top = children![game_heading(&eyebrow, &capital(kind_of(&shown.course, visit.site))), scoreboard()];
        let main = |main: &mut Ui| {
            main.spawn(gauge());
            main.spawn(board_area());
        };
        game_page(page, top, main, |side| {
            side.spawn(landmark_room());
            let tighter =
                when_compact(|slot: &mut Node| (slot.padding, slot.min_height) = (UiRect::axes(px(12), px(4)), px(72)));
            let outlook =
                Node { min_height: px(92), padding: UiRect::axes(px(12), px(10)), flex_shrink: 0.0, ..column(4.0) };
            side.spawn((OutlookSlot, panel(outlook, Tone::Cream), tighter));
            side.spawn(pockets::slot());
            side.spawn(guide_slot());
        });
        page.spawn(game_keys(KEYS));
    });
}

/// Keys that come after the board has ended are not for the map.
fn fly(wish: On<TakeOff>, mut commands: Commands, session: If<Res<Session<Race>>>, in_hand: Res<InHand>) {
    if session.position().board().is_some() {
        let chosen = in_hand.0.map_or(Move::Step(wish.0), |gear| Move::Use(gear, wish.0));
        commands.trigger(Order::<Race>::act(Action::Fly(chosen)));
    }
}

fn show_board(mut commands: Commands, shown: Res<Shown>, in_hand: Res<InHand>) {
    let Some((visit, Place::Board(here))) = shown.visit().map(|visit| (visit, &visit.place)) else { return };
    let mut position = here.position.clone();
    position.kit = Kit { in_hand: in_hand.0.filter(|_| shown.is_present), ..position.kit };
    commands.insert_resource(ShownBoard {
        happenings: if shown.is_changed() { Happening::on_board(&shown.happenings) } else { Vec::new() },
        scenery: Scenery::of(shown.course.planet_of(visit.site)),
        is_over: visit.departure.is_some(),
        ..ShownBoard::plain(here.board.clone(), position)
    });
}

fn show_outlook(
    mut commands: Commands,
    shown: Res<Shown>,
    analysis: Res<Analysis<Race>>,
    slot: Single<(Entity, Ref<OutlookSlot>)>,
) {
    let outlook = analysis.after(shown.turn).and_then(|appraisal| appraisal.best()?.outlook);
    // The last figures stay for the moment that the next ones take.
    if outlook.is_none() && !slot.1.is_added() {
        return;
    }
    refill(&mut commands, slot.0, |slot| {
        slot.spawn(label("From here, by the hints", Type::Strong, Tone::Plum));
        match outlook {
            Some(outlook) => [spawn_bar, spawn_figures].into_iter().for_each(|spawn| spawn(slot, outlook)),
            None => _ = slot.spawn(label("Working it out…", Type::Small, Tone::Muted)),
        }
    });
}

/// Daylight: a row of suns that go out, and a sky that darkens with them.
#[derive(Component)]
struct Gauge;

fn gauge() -> impl Bundle {
    let line = Node { align_self: AlignSelf::Start, padding: UiRect::axes(px(10), px(3)), ..rigid(row(8.0)) };
    let in_lines = when_small(|gauge: &mut Node| (gauge.flex_wrap, gauge.row_gap) = (FlexWrap::Wrap, px(0)));
    (Gauge, rounded(12.0, line), in_lines, Fill(Tone::Scrim))
}

fn show_daylight(
    mut commands: Commands,
    shown: Res<Shown>,
    fit: Res<Fit>,
    mut sky: ResMut<Sky>,
    gauge: Single<Entity, With<Gauge>>,
) {
    let Some((visit, Place::Board(here))) = shown.visit().map(|visit| (visit, &visit.place)) else { return };
    let whole = here.daylight + visit.turns;
    let spare = here.daylight.checked_sub(Reach::default().turns(&here.board, &here.position));
    sky.lateness = if visit.departure == Some(Departure::Dusk) { 1.0 } else { visit.turns as f32 / whole as f32 };
    let words = match spare.filter(|_| visit.departure.is_none()) {
        None => format!("{} left", count(here.daylight, "turn")),
        Some(0) => format!("{} left, none to spare", count(here.daylight, "turn")),
        Some(_) if visit.turns == 0 && *fit == Fit::Roomy => format!("Get home within {}", count(whole, "turn")),
        Some(spare) => format!("{} left, {spare} to spare", count(here.daylight, "turn")),
    };
    let room = if fit.is_a_phone() { 170.0 } else { fit.pick(400.0, 250.0) };
    let width = (room / whole as f32).min(26.0).floor();
    refill(&mut commands, *gauge, |gauge| {
        gauge.spawn(row(0.0)).with_children(|suns| {
            for place in 0..whole {
                let mut sun =
                    suns.spawn(picture(if place < here.daylight { "race/sun" } else { "race/sun-out" }, width));
                sun.insert_if(Nudge::POP, || place == here.daylight);
            }
        });
        let tone = if spare.is_some_and(|spare| spare > 1) { Tone::Cream } else { Tone::Rose };
        gauge.spawn(label(words, Type::Label, tone));
    });
}
