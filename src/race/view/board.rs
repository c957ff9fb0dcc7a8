//! A board's page. The meadow's view draws it, and the player's moves come back as the race's orders.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    art::art_of_rule,
    outlook::{spawn_bar, spawn_figures},
    pockets::{self, InHand},
    score::scoreboard,
    shown::{Show, Shown, Stage, needs_page, showing},
};
use crate::{
    input::Intent,
    meadow::{
        rules::{Flip, Kit, Move},
        solve::Reach,
        view::{Scenery, ShownBoard, TakeOff, board_area, board_controls, guide_slot},
    },
    race::{
        build::Reward,
        course::Pay,
        rules::{Action, Departure, Happening, Place, Race},
        text::{
            names::about_rule,
            sights::{conditions, kind_of},
        },
    },
    session::{Analysis, Order, Session, game_controls},
    ui::{
        Cap, Clickable, Fill, Fit, Named, Nudge, Screen, Shortcut, Sky, Toast, Tone, Type, Ui, centred_row, column,
        game_heading, game_keys, game_page, hide, key_cap, label, landmark_room, page, panel, picture, play_tune,
        refill, rigid, rounded, row, slab, triggers, when_compact, when_narrow, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_turned = resource_exists_and_changed::<Shown>.or_eager(resource_changed::<InHand>);
    let has_news = resource_exists_and_changed::<Shown>.or_eager(resource_exists_and_changed::<Analysis<Race>>);
    let filling = (show_board.run_if(has_turned), show_outlook.run_if(has_news));
    let opening = (spawn_board, play_tune("music/meadow"), play_tune("music/showdown").run_if(is_the_showdown))
        .chain()
        .run_if(needs_page(Stage::Board));
    app.add_observer(fly)
        .add_systems(Update, opening.in_set(Show::Spawn))
        .add_systems(Update, filling.run_if(showing(Stage::Board)).in_set(Show::Fill));
    let is_stale = resource_exists_and_changed::<Shown>.or_eager(resource_changed::<Fit>);
    app.add_systems(Update, show_daylight.run_if(is_stale).run_if(showing(Stage::Board)).in_set(Show::Fill));
}

fn keys() -> Vec<(Cap, String)> {
    vec![
        (Cap::Moves, say!(run_key_fly)),
        (Cap::Pair(Intent::LeftPocket, Intent::RightPocket), say!(run_key_gear)),
        (Cap::Of(Intent::Act), say!(run_key_peek)),
        (Cap::Of(Intent::Hint), say!(button_hint)),
        (Cap::Of(Intent::Next), say!(run_key_guide)),
        (Cap::Of(Intent::Back), say!(button_menu)),
    ]
}

/// Holds the board's three chances.
#[derive(Component)]
struct OutlookSlot;

fn is_the_showdown(shown: Option<Res<Shown>>) -> bool {
    shown.is_some_and(|shown| shown.visit().is_some_and(|visit| shown.course.sites[visit.site].pay == Pay::Showdown))
}

fn spawn_board(mut commands: Commands, shown: Res<Shown>) {
    let Some(visit) = shown.visit() else { return };
    commands.insert_resource(Sky::over(shown.course.planet_of(visit.site)));
    let controls = board_controls(pockets::with_pocket_keys(game_controls::<Race>()));
    commands.spawn((page(Screen::Race), shown.page(), controls)).with_children(|page| {
        let eyebrow = shown.day_and_planet(visit.site);
        let top = children![game_heading(&eyebrow, &kind_of(&shown.course, visit.site).capital()), scoreboard()];
        let main = |main: &mut Ui| {
            let in_one_line = when_small(|line: &mut Node| line.flex_wrap = FlexWrap::NoWrap);
            main.spawn((Node { flex_wrap: FlexWrap::Wrap, row_gap: px(2), ..rigid(row(6.0)) }, in_one_line))
                .with_children(|line| {
                    line.spawn(gauge());
                    spawn_twists(line, &shown, visit.site);
                });
            main.spawn(board_area());
        };
        game_page(page, top, main, |side| {
            side.spawn(landmark_room());
            let tighter =
                when_compact(|slot: &mut Node| (slot.padding, slot.min_height) = (UiRect::axes(px(12), px(4)), px(72)));
            let outlook =
                Node { min_height: px(92), padding: UiRect::axes(px(12), px(10)), flex_shrink: 0.0, ..column(4.0) };
            side.spawn((
                OutlookSlot,
                panel(outlook, Tone::Cream),
                tighter,
                when_narrow(|slot: &mut Node| slot.min_height = px(48)),
            ));
            side.spawn(pockets::slot());
            side.spawn(guide_slot());
        });
        page.spawn(game_keys(keys()));
    });
}

/// Adds a button with the planet's rule or the wasp, and each charm. Landing explains the first, and each press the next.
fn spawn_twists(line: &mut Ui, Shown { course, position, is_present, .. }: &Shown, site: usize) {
    let rival = course.lineup.rival;
    let own = match course.rule_on(course.sites[site].planet) {
        Some(rule) => Some((art_of_rule(rule), about_rule(rule).name)),
        None => (course.sites[site].pay == Pay::Showdown).then(|| (rival.portrait().to_owned(), rival.about().name)),
    };
    let own = own.map(|(art, name)| (art, name.capital(), conditions(course, position.standing, site)));
    own.iter().filter(|_| *is_present).for_each(|(.., words)| line.commands().trigger(Toast(words.clone())));
    let charms = position.standing.charms.iter().map(Reward::Charm);
    let twists: Vec<_> =
        own.into_iter().chain(charms.map(|charm| (charm.art(), charm.title(), charm.describe()))).collect();
    let mut explanations = Vec::from_iter(twists.iter().map(|twist| twist.2.clone())).into_iter().cycle();
    let explain = move |_: On<Activate>, mut commands: Commands| {
        explanations.next().into_iter().for_each(|words| commands.trigger(Toast(words)))
    };
    if twists.is_empty() {
        return;
    }
    let face = Node { padding: UiRect::axes(px(6), px(1)), ..rounded(12.0, rigid(centred_row(4.0))) };
    line.spawn((face, Fill(Tone::Scrim), Clickable, Shortcut(Intent::Review), observe(explain))).with_children(
        |button| {
            for (art, name, _) in twists {
                button.spawn((picture(art, 26.0), Named(name.clone())));
                button.spawn((label(name, Type::Label, Tone::Cream), when_compact(hide)));
            }
            button.spawn(key_cap(Cap::Of(Intent::Review)));
        },
    );
}

/// Keys that come after the board has ended are not for the map.
fn fly(wish: On<TakeOff>, mut commands: Commands, session: If<Res<Session<Race>>>, in_hand: Res<InHand>) {
    if session.position().board().is_some() {
        let chosen = in_hand.0.map_or(Move::Step(wish.0), |gear| Move::Use(gear, wish.0));
        commands.trigger(Order::<Race>::act(Action::Fly(chosen)));
    }
}

fn show_board(mut commands: Commands, shown: Res<Shown>, in_hand: Res<InHand>, flip: Option<Res<Flip>>) {
    let Some((visit, Place::Board(here))) = shown.visit().map(|visit| (visit, &visit.place)) else { return };
    let mut position = here.position.clone();
    position.kit = Kit { in_hand: in_hand.0.filter(|_| shown.is_present), ..position.kit };
    let board = ShownBoard {
        happenings: if shown.is_changed() { Happening::on_board(&shown.happenings) } else { Vec::new() },
        scenery: Scenery::of(shown.course.planet_of(visit.site)),
        is_over: visit.departure.is_some(),
        ..ShownBoard::plain(here.board.clone(), position)
    };
    commands.insert_resource(board.flipped(flip));
}

fn show_outlook(
    mut commands: Commands,
    shown: Res<Shown>,
    analysis: Res<Analysis<Race>>,
    slot: Single<(Entity, Ref<OutlookSlot>)>,
) {
    let outlook = analysis.after(shown.turn).and_then(|appraisal| appraisal.outlook);
    // The last figures stay for the moment that the next ones take.
    if outlook.is_none() && !slot.1.is_added() {
        return;
    }
    refill(&mut commands, slot.0, |slot| {
        slot.spawn((label(say!(run_outlook_heading), Type::Strong, Tone::Plum), when_narrow(hide)));
        let is_a_duel =
            shown.is_present && shown.position.standing.showdown.is_begun && shown.position.board().is_some();
        match outlook {
            Some(outlook) if is_a_duel && outlook.home == 0.0 => {
                let leaves = (Shortcut(Intent::Repair), triggers(Order::<Race>::act(Action::Leave)));
                let words =
                    children![label(say!(run_no_way_home), Type::Label, Tone::Plum), key_cap(Cap::Of(Intent::Repair))];
                slot.spawn((slab(centred_row(6.0), Tone::Amber), leaves, words));
            }
            Some(outlook) => {
                spawn_bar(slot, outlook);
                spawn_figures(slot, outlook, shown.position.standing.showdown.is_begun);
            }
            None => _ = slot.spawn(label(say!(run_working), Type::Small, Tone::Muted)),
        }
    });
}

/// Daylight: a row of suns that go out, and a sky that darkens with them.
#[derive(Component)]
struct Gauge;

fn gauge() -> impl Bundle {
    let line = Node { padding: UiRect::axes(px(10), px(3)), ..row(8.0) };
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
        None => say!(run_turns_left, turns = here.daylight),
        Some(0) => say!(run_none_to_spare, turns = here.daylight),
        Some(_) if visit.turns == 0 && *fit == Fit::Roomy => say!(run_home_within, turns = whole),
        Some(spare) => say!(run_some_to_spare, turns = here.daylight, spare),
    };
    let room = if fit.is_a_phone() { 170.0 } else { fit.pick(280.0, 220.0) };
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
