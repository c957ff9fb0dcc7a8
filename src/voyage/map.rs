//! The star map as the level select.

use bevy::input_focus::{FocusCause, InputFocus};

use super::progress::{ARTIFACTS_FOR_HOME, Atlas, BOARDS_FOR_AN_ARTIFACT, Bookmark, Leg, artifacts, ship_at};
use crate::kit::{
    prelude::*,
    star_map::{Caption, Picked, Port, Vessel, star_map, vessel},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fly.run_if(in_front(Screen::Voyage)))
        .add_systems(OnEnter(Screen::Voyage), ((spawn_map, caption_planets).chain(), play_tune("music/space")))
        .add_systems(Update, steer.run_if(in_front(Screen::Voyage)).in_set(Frame::Input))
        .add_systems(Update, show_planet.run_if(in_state(Screen::Voyage)).in_set(Frame::React));
}

const KEYS: &[(Cap, &str)] = &[
    (Cap::Of(Intent::Left), "Fly in"),
    (Cap::Of(Intent::Right), "Fly out"),
    (Cap::Of(Intent::Confirm), "Land"),
    (Cap::Of(Intent::Next), "Pick"),
    (Cap::Of(Intent::Back), "Back"),
];

#[derive(Component)]
struct Brief;

#[derive(Component)]
struct LandButton;

/// The five artifacts that open the way home, of which `won` shine.
pub(super) fn compass(won: usize, width: f32) -> impl Bundle {
    let gem = move |place| picture(if place < won { "space/artifact" } else { "space/artifact-empty" }, width);
    (row(0.0), Children::spawn(SpawnIter((0..ARTIFACTS_FOR_HOME.max(won)).map(gem))))
}

fn spawn_map(mut commands: Commands, atlas: Atlas, bookmark: Res<Bookmark>) {
    let legs = atlas.legs();
    let goal = if artifacts(&legs) < ARTIFACTS_FOR_HOME { "Find five artifacts" } else { "The way home is open" };
    commands.spawn((page(Screen::Voyage), OwnsArrows::Sideways)).with_children(|page| {
        page_top(page, "The Voyage", goal, Screen::Title, |actions| {
            actions.spawn(compass(artifacts(&legs), 36.0));
            actions.spawn((button("icon/book", "Logbook", Tone::Cream), goes_to(Screen::Logbook)));
        });
        let names: Vec<_> = legs.iter().map(|leg| leg.stop.name.as_str()).collect();
        star_map(page, &names, |chart| vessel(chart, "space/ship", ship_at(&legs, &bookmark), true, ()));
        let bridge =
            Node { width: px(900), height: px(100), flex_shrink: 0.0, align_self: AlignSelf::Center, ..row(size::GAP) };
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

fn caption_planets(mut commands: Commands, atlas: Atlas, captions: Query<(Entity, &Caption)>) {
    let legs = atlas.legs();
    for (entity, caption) in captions {
        let leg = &legs[caption.0];
        refill(&mut commands, entity, |caption| {
            caption.spawn(label(leg.stop.idea.clone(), Type::Small, Tone::Lilac));
            caption.spawn((row(3.0), Pickable::IGNORE)).with_children(|line| {
                if leg.bar.is_some() {
                    line.spawn(icon("icon/lock", 20.0, Tone::Haze));
                    return;
                }
                line.spawn(picture(if leg.is_finished() { "space/artifact" } else { "space/artifact-empty" }, 22.0));
                line.spawn(picture("icon/star", 18.0));
                line.spawn(label(leg.stars().0.to_string(), Type::Label, Tone::Cream));
            });
        });
    }
}

fn steer(mut commands: Commands, tap: Res<Tap>, vessel: Single<&Vessel>, ports: Query<&Port>) {
    let port = match tap.fresh() {
        Some(Intent::Left) => vessel.port.wrapping_sub(1),
        Some(Intent::Right) => vessel.port + 1,
        _ => return,
    };
    if port < ports.count() {
        commands.trigger(Picked(port));
    }
}

/// A second click on a planet lands.
fn fly(
    picked: On<Picked>,
    mut commands: Commands,
    (atlas, mut bookmark): (Atlas, Saved<Bookmark>),
    mut vessel: Single<&mut Vessel>,
    (land_button, mut focus): (Single<Entity, With<LandButton>>, ResMut<InputFocus>),
) {
    let leg = atlas.legs().swap_remove(picked.0);
    focus.set(*land_button, FocusCause::Navigated);
    if std::mem::replace(&mut vessel.port, picked.0) == picked.0 {
        return land(&mut commands, &leg);
    }
    bookmark.replace(0, move |bookmark| bookmark.at.clone_from(&leg.stop.name));
    commands.trigger(Sound("sound/flight"));
}

fn press_land(_: On<Activate>, mut commands: Commands, atlas: Atlas, vessel: Single<&Vessel>) {
    land(&mut commands, &atlas.legs()[vessel.port]);
}

fn land(commands: &mut Commands, leg: &Leg) {
    match leg.bar.clone() {
        Some(bar) => {
            commands.trigger(Sound("sound/refuse"));
            commands.trigger(Toast(bar));
        }
        None => commands.set_state(Screen::Planet),
    }
}

fn show_planet(
    mut commands: Commands,
    atlas: Atlas,
    vessel: Single<&Vessel, Changed<Vessel>>,
    (brief, land_button): (Single<Entity, With<Brief>>, Single<Entity, With<LandButton>>),
) {
    let leg = atlas.legs().swap_remove(vessel.port);
    let standing = match (leg.boards_won(), leg.is_home) {
        (won, _) if leg.is_finished() => format!("{won} of {} boards won", leg.boards.len()),
        (won, true) => format!("{won} of the {BOARDS_FOR_AN_ARTIFACT} boards that lead home"),
        (won, false) => format!("{won} of the {BOARDS_FOR_AN_ARTIFACT} boards that win its artifact"),
    };
    commands.entity(*land_button).insert(Fill(if leg.bar.is_some() { Tone::Sand } else { Tone::Amber }));
    refill(&mut commands, *brief, |brief| {
        brief.spawn(picture(leg.stop.emblem.clone(), 64.0));
        brief.spawn(growing(column(0.0))).with_children(|lines| {
            let note = label(
                leg.bar.clone().unwrap_or(standing),
                Type::Label,
                if leg.bar.is_some() { Tone::Danger } else { Tone::Muted },
            );
            lines.spawn((row(size::GAP), children![label(leg.stop.name.clone(), Type::Heading, Tone::Plum), note]));
            lines.spawn(text(leg.stop.brief.clone(), Type::Body, Tone::Plum));
        });
    });
}
