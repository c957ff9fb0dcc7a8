//! The star map as the level select.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::progress::{
    ARTIFACTS_FOR_HOME, BOARDS_FOR_AN_ARTIFACT, Bookmark, Destination, Progress, artifacts, ship_at,
};
use crate::{
    frame::Frame,
    input::Intent,
    save::Saved,
    ui::{
        Cap, Controls, Fill, Preferred, Screen, Shortcut, Sound, Toast, Tone, Type, button, column, goes_to, growing,
        icon, in_front, key_bar, label, page, page_top, panel, picture, play_tune, refill, row, shrinking_picture,
        size,
        star_map::{Picked, PlanetNote, Port, Vessel, picking_controls, star_map, vessel},
        text, when_compact,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fly.run_if(in_front(Screen::Voyage)))
        .add_systems(OnEnter(Screen::Voyage), ((spawn_map, caption_planets).chain(), play_tune("music/space")))
        .add_observer(hop)
        .add_systems(Update, show_planet.run_if(in_state(Screen::Voyage)).in_set(Frame::React));
}

const KEYS: &[(Cap, &str)] = &[
    (Cap::Of(Intent::Left), "Fly in"),
    (Cap::Of(Intent::Right), "Fly out"),
    (Cap::Of(Intent::Confirm), "Land"),
    (Cap::Of(Intent::Next), "Pick"),
    (Cap::Of(Intent::Back), "Back"),
];

/// The width of an artifact in a compact [`compass`].
const SMALL_GEM: f32 = 24.0;

#[derive(Component)]
struct Brief;

#[derive(Component)]
struct LandButton;

/// Flies this many planets outward.
#[derive(Event, Clone)]
struct Hop(isize);

/// The five artifacts that open the way home, of which `won` shine.
pub(super) fn compass(won: usize, width: f32) -> impl Bundle {
    let art = move |place| if place < won { "space/artifact" } else { "space/artifact-empty" };
    let gem = move |place| shrinking_picture(art(place), width, SMALL_GEM);
    (row(0.0), Children::spawn(SpawnIter((0..ARTIFACTS_FOR_HOME.max(won)).map(gem))))
}

fn spawn_map(mut commands: Commands, progress: Progress, bookmark: Res<Bookmark>) {
    let places = progress.places();
    let goal = if artifacts(&places) < ARTIFACTS_FOR_HOME { "Find five artifacts" } else { "The way home is open" };
    let controls = picking_controls(Controls::default()).on(Intent::Left, Hop(-1)).on(Intent::Right, Hop(1));
    commands.spawn((page(Screen::Voyage), controls)).with_children(|page| {
        page_top(page, "The Voyage", goal, Screen::Title, |actions| {
            let in_fives = when_compact(|gems: &mut Node| {
                // The spare pixels absorb rounding.
                gems.width = px(SMALL_GEM * ARTIFACTS_FOR_HOME as f32 + 4.0);
                (gems.flex_wrap, gems.justify_content) = (FlexWrap::Wrap, JustifyContent::Center);
            });
            actions.spawn((compass(artifacts(&places), 36.0), in_fives));
            actions.spawn((button("icon/book", "Logbook", Tone::Cream), goes_to(Screen::Logbook)));
        });
        let names: Vec<_> = places.iter().map(|place| place.planet.name.as_str()).collect();
        star_map(page, &names, |chart| vessel(chart, "space/ship", ship_at(&places, &bookmark), true, ()));
        let bridge = Node {
            width: percent(100),
            max_width: px(900),
            height: px(100),
            flex_shrink: 0.0,
            align_self: AlignSelf::Center,
            ..row(size::GAP)
        };
        page.spawn(panel(bridge, Tone::Cream)).with_children(|bridge| {
            bridge.spawn((Brief, growing(row(size::GAP))));
            bridge.spawn((
                button("icon/play", "Land", Tone::Amber),
                LandButton,
                Preferred,
                Shortcut(Intent::Act),
                observe(press_land),
            ));
        });
        page.spawn(Node { justify_content: JustifyContent::Center, flex_shrink: 0.0, ..default() })
            .with_child(key_bar(KEYS));
    });
}

fn caption_planets(mut commands: Commands, progress: Progress, captions: Query<(Entity, &PlanetNote)>) {
    let places = progress.places();
    for (entity, caption) in captions {
        let place = &places[caption.0];
        refill(&mut commands, entity, |caption| {
            caption.spawn(label(place.planet.idea.clone(), Type::Small, Tone::Lilac));
            caption.spawn((row(3.0), Pickable::IGNORE)).with_children(|line| {
                if place.why_closed.is_some() {
                    line.spawn(icon("icon/lock", 20.0, Tone::Haze));
                    return;
                }
                line.spawn(picture(if place.is_finished() { "space/artifact" } else { "space/artifact-empty" }, 22.0));
                line.spawn(picture("icon/star", 18.0));
                line.spawn(label(place.stars().0.to_string(), Type::Label, Tone::Cream));
            });
        });
    }
}

fn hop(hop: On<Hop>, mut commands: Commands, vessel: Single<&Vessel>, ports: Query<&Port>) {
    if let Some(port) = vessel.port.checked_add_signed(hop.0).filter(|&port| port < ports.count()) {
        commands.trigger(Picked(port));
    }
}

/// A second click on a planet lands.
fn fly(
    picked: On<Picked>,
    mut commands: Commands,
    progress: Progress,
    mut bookmark: Saved<Bookmark>,
    mut vessel: Single<&mut Vessel>,
    land_button: Single<Entity, With<LandButton>>,
    mut focus: ResMut<InputFocus>,
) {
    let place = progress.places().swap_remove(picked.0);
    focus.set(*land_button, FocusCause::Navigated);
    if std::mem::replace(&mut vessel.port, picked.0) == picked.0 {
        return land(&mut commands, &place);
    }
    bookmark.replace("at", move |bookmark| bookmark.at.clone_from(&place.planet.name));
    commands.trigger(Sound("sound/flight"));
}

fn press_land(_: On<Activate>, mut commands: Commands, progress: Progress, vessel: Single<&Vessel>) {
    land(&mut commands, &progress.places()[vessel.port]);
}

fn land(commands: &mut Commands, place: &Destination) {
    match place.why_closed.clone() {
        Some(why_closed) => {
            commands.trigger(Sound("sound/refuse"));
            commands.trigger(Toast(why_closed));
        }
        None => commands.set_state(Screen::Planet),
    }
}

fn show_planet(
    mut commands: Commands,
    progress: Progress,
    vessel: Single<&Vessel, Changed<Vessel>>,
    brief: Single<Entity, With<Brief>>,
    land_button: Single<Entity, With<LandButton>>,
) {
    let place = progress.places().swap_remove(vessel.port);
    let standing = match (place.boards_won(), place.is_home) {
        (won, _) if place.is_finished() => format!("{won} of {} boards won", place.boards.len()),
        (won, true) => format!("{won} of the {BOARDS_FOR_AN_ARTIFACT} boards that lead home"),
        (won, false) => format!("{won} of the {BOARDS_FOR_AN_ARTIFACT} boards that win its artifact"),
    };
    commands.entity(*land_button).insert(Fill(if place.why_closed.is_some() { Tone::Sand } else { Tone::Amber }));
    refill(&mut commands, *brief, |brief| {
        brief.spawn(picture(place.planet.emblem.clone(), 64.0));
        brief.spawn(growing(column(0.0))).with_children(|lines| {
            let note = label(
                place.why_closed.clone().unwrap_or(standing),
                Type::Label,
                if place.why_closed.is_some() { Tone::Danger } else { Tone::Muted },
            );
            lines.spawn((row(size::GAP), children![label(place.planet.name.clone(), Type::Heading, Tone::Plum), note]));
            lines.spawn(text(place.planet.brief.clone(), Type::Body, Tone::Plum));
        });
    });
}
