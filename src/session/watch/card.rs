//! The card beside a replay: its buttons, a bar to scrub, and what its game says of the turn on show.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::playback::{Playback, Seek, Toggle};
use crate::{
    frame::Frame,
    input::{Intent, Strokes},
    playthrough::Replay,
    session::{
        analysis::Analysis,
        game::{ScreenGame, Session},
        past::Past,
        replays::Rematch,
        review::{game_dialog, spawn_graph},
    },
    ui::{
        Controls, Edge, Fill, Fit, Live, Menu, Named, Picture, Preferred, Quiet, Screen, Shortcut, Target, Tone, Type,
        Ui, bounds, button, button_grid, card_controls, chance_graph, column, goes_to, icon_button, label, refill,
        rest_of_row, row, text, triggers, when_compact, when_narrow, when_sideways, when_small, widen,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress_play_button.run_if(in_state(Menu::Watch)).in_set(Frame::Animate));
}

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Past<G>>
        .or_eager(resource_exists_and_changed::<Analysis<G>>)
        .or_eager(resource_changed::<Fit>)
        .or_eager(state_changed::<Menu>);
    let systems = (move_thumb::<G>, show_commentary::<G>.run_if(is_stale)).run_if(in_state(Menu::Watch));
    app.add_systems(OnEnter(Menu::Watch), spawn_card::<G>.run_if(in_state(G::SCREEN)))
        .add_systems(Update, systems.in_set(Frame::Animate));
}

/// The width of the bar and the graph.
const WIDTH: f32 = 270.0;
const THUMB: f32 = 22.0;

#[derive(Component)]
struct OddsSlot;

#[derive(Component)]
struct WordsSlot;

#[derive(Component)]
struct PlayButton;

#[derive(Component)]
struct Thumb;

fn spawn_card<G: ScreenGame>(mut commands: Commands, session: Res<Session<G>>) {
    let turns = session.turn();
    let controls = Controls::default()
        .on_each(Intent::Left, Seek::By(-1))
        .on_each(Intent::Right, Seek::By(1))
        .on_each(Intent::Undo, Seek::By(-10))
        .on_each(Intent::Redo, Seek::By(10))
        .on(Intent::Restart, Seek::To(0.0))
        .on(Intent::Act, Toggle);
    let block = || Node { width: px(WIDTH), flex_shrink: 0.0, ..column(6.0) };
    if G::HAS_CARDS_BELOW {
        let words = |card: &mut Ui| {
            card_controls(card, controls);
            card.spawn((OddsSlot, block()));
            let first =
                when_small(|words: &mut Node| (words.min_height, words.grid_row) = (px(80), GridPlacement::start(1)));
            card.spawn((WordsSlot, Node { min_width: px(0), min_height: px(126), ..rest_of_row() }, first));
        };
        game_dialog::<G>(&mut commands, Menu::Watch, words, |card| {
            let beside = when_sideways(|both: &mut Node| *both = Node { flex_shrink: 0.0, ..row(8.0) });
            card.spawn((block(), beside, when_narrow(widen))).with_children(|both| {
                both.spawn(block()).with_children(|block| spawn_transport::<G>(block, turns));
                let stacked = when_sideways(|pair: &mut Node| *pair = column(4.0));
                both.spawn((button_grid(), stacked)).with_children(spawn_ways_out::<G>);
            });
        });
    } else {
        let words = |card: &mut Ui| {
            card_controls(card, controls);
            card.spawn(block()).with_children(|block| spawn_transport::<G>(block, turns));
            card.spawn((OddsSlot, block()));
            // Its height is the same for every turn, so that the buttons stay under the pointer.
            let lower = when_compact(|words: &mut Node| words.min_height = px(200));
            let least = when_small(|words: &mut Node| (words.width, words.min_height) = (Val::Auto, px(100)));
            card.spawn((WordsSlot, Node { min_height: px(230), ..block() }, lower, least));
        };
        game_dialog::<G>(&mut commands, Menu::Watch, words, |foot| {
            foot.spawn(Node { width: percent(100), ..button_grid() }).with_children(spawn_ways_out::<G>);
        });
    }
}

fn spawn_transport<G: ScreenGame>(ui: &mut Ui, turns: u32) {
    ui.spawn(row(6.0)).with_children(|line| {
        line.spawn((icon_button("icon/step", -1, say!(watch_back), Tone::Sand), Quiet, triggers(Seek::By(-1))));
        line.spawn((
            icon_button("icon/pause", 1, say!(watch_pause), Tone::Amber),
            PlayButton,
            Preferred,
            triggers(Toggle),
        ));
        line.spawn((icon_button("icon/step", 1, say!(watch_on), Tone::Sand), Quiet, triggers(Seek::By(1))));
        let place = Live::of(move |past: &Past<G>| say!(review_place, turn = past.turn(), turns));
        line.spawn((Node { margin: UiRect::left(Val::Auto), ..default() }, label("", Type::Strong, Tone::Plum), place));
    });
    let round = Node { position_type: PositionType::Absolute, border_radius: BorderRadius::MAX, ..default() };
    let track = Node { width: percent(100), height: px(10), ..round.clone() };
    let thumb = Node { width: px(THUMB), height: px(THUMB), border: UiRect::all(px(3)), ..round };
    ui.spawn((
        Node { height: px(30), flex_shrink: 0.0, ..row(0.0) },
        Strokes::Draw,
        Target,
        observe(scrub::<Press>),
        children![
            (track, Fill(Tone::Sand), Pickable::IGNORE),
            (Thumb, thumb, Fill(Tone::Amber), Edge(Tone::Plum), Pickable::IGNORE),
        ],
    ))
    .observe(scrub::<Drag>);
}

fn spawn_ways_out<G: ScreenGame>(pair: &mut Ui) {
    let beat_it = |_: On<Activate>, mut commands: Commands, session: Res<Session<G>>| {
        commands.trigger(Rematch(Replay::of(&session)));
    };

    pair.spawn((button("icon/flag", say!(watch_beat_it), Tone::Sand), observe(beat_it)));
    pair.spawn((button("icon/back", say!(button_done), Tone::Sand), Shortcut(Intent::Back), goes_to(Screen::Replay)));
}

fn scrub<E: std::fmt::Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    mut commands: Commands,
    bars: Query<(&ComputedNode, &UiGlobalTransform)>,
    scale: Res<UiScale>,
) {
    if let Ok(bar) = bars.get(pointer.entity).map(bounds) {
        let along = pointer.pointer_location.position.x / scale.0 - bar.min.x - THUMB / 2.0;
        commands.trigger(Seek::To((along / (WIDTH - THUMB)).clamp(0.0, 1.0)));
    }
}

fn move_thumb<G: ScreenGame>(
    If(session): If<Res<Session<G>>>,
    If(past): If<Res<Past<G>>>,
    thumb: Single<&mut Node, With<Thumb>>,
) {
    let share = past.turn() as f32 / session.turn().max(1) as f32;
    thumb.into_inner().map_unchanged(|thumb| &mut thumb.left).set_if_neq(px(share * (WIDTH - THUMB)));
}

fn dress_play_button(
    playback: Res<Playback>,
    button: Single<(&mut Named, &Children), With<PlayButton>>,
    mut pictures: Query<&mut Picture>,
) {
    let (art, name) =
        if playback.is_running() { ("icon/pause", say!(watch_pause)) } else { ("icon/play", say!(watch_play)) };
    let (mut named, parts) = button.into_inner();
    if let Some(mut picture) = pictures.iter_many_mut(parts).fetch_next().filter(|_| named.0 != name) {
        Picture::show(&mut picture, art);
        named.0 = name;
    }
}

fn show_commentary<G: ScreenGame>(
    mut commands: Commands,
    If(session): If<Res<Session<G>>>,
    If(past): If<Res<Past<G>>>,
    If(analysis): If<Res<Analysis<G>>>,
    fit: Res<Fit>,
    odds: Single<Entity, With<OddsSlot>>,
    words: Single<Entity, With<WordsSlot>>,
) {
    let size = vec2(WIDTH, fit.pick(84.0, 50.0));
    let Some(review) = analysis.review() else {
        return refill(&mut commands, *odds, |slot| {
            slot.spawn(label(say!(watch_working), Type::Strong, Tone::Plum));
            chance_graph(slot, size, &[(0.0, false)], 1, 0, None);
        });
    };
    let played = review.place_after(past.turn());
    refill(&mut commands, *odds, |slot| {
        slot.spawn(label(G::headline(past.status(), review, played), Type::Strong, Tone::Plum));
        spawn_graph(slot, size, review, played);
    });
    let commentary = G::commentary(&session, past.status(), review, review.turns[..played].last());
    refill(&mut commands, *words, |slot| {
        _ = slot.spawn(text(commentary, fit.pick(Type::Body, Type::Small), Tone::Plum))
    });
}
