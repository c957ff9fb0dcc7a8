//! The star map as the level select.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    campaign::Place, compass, destination::Destination, journey::Journey, lock::Lock, progress::Progress,
    sections::Bookmark, story::tell_second_ending,
};
use crate::{
    frame::Frame,
    input::Intent,
    prose::list,
    save::Saved,
    ui::{
        Cap, Controls, Fill, Preferred, Screen, Shortcut, Sound, Tone, Type, Ui, button, column, goes_to, growing,
        hide, icon, in_front, key_bar, label, page, page_top, panel, picture, pinned, play_tune, refill, refuse, rigid,
        row, set_in, size, spanning,
        star_map::{Look, Moon, Picked, PlanetNote, Vessel, picking_controls, star_map, vessel},
        text, tighten_page, when_compact, when_narrow, when_sideways, wrap,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fly.run_if(in_front(Screen::Voyage)))
        .add_systems(OnEnter(Screen::Voyage), ((spawn_map, caption_places).chain(), play_tune("music/space")))
        .add_observer(hop)
        .add_systems(Update, show_place.run_if(in_state(Screen::Voyage)).in_set(Frame::React));
}

fn keys() -> [(Cap, String); 5] {
    [
        (Cap::Of(Intent::Left), say!(voyage_key_fly_in)),
        (Cap::Of(Intent::Right), say!(voyage_key_fly_out)),
        (Cap::Of(Intent::Confirm), say!(voyage_land)),
        (Cap::Of(Intent::Next), say!(voyage_key_pick)),
        (Cap::Back, say!(button_back)),
    ]
}

const COMPASS: f32 = 140.0;

#[derive(Component)]
struct Brief;

#[derive(Component)]
struct LandButton;

/// Flies this many places outward.
#[derive(Event, Clone)]
struct Hop(isize);

fn spawn_map(mut commands: Commands, progress: Progress, mut bookmark: Saved<Bookmark>) {
    if tell_second_ending(&mut commands, &progress, &mut bookmark) {
        return;
    }
    let journey = progress.journey();
    let controls = picking_controls(Controls::default()).on(Intent::Left, Hop(-1)).on(Intent::Right, Hop(1));
    commands.spawn((page(Screen::Voyage), controls)).with_children(|page| {
        let (eyebrow, goal) = heading(&journey);
        page_top(page, &eyebrow, &goal, Screen::Title, |actions| {
            let stars = label(journey.stars().to_string(), Type::Heading, Tone::Cream);
            actions.spawn((row(6.0), children![picture("icon/star", 28.0), stars]));
            actions.spawn((button("icon/book", say!(voyage_logbook), Tone::Cream), goes_to(Screen::Logbook)));
        });
        let planets = journey.stops.iter().filter(|stop| stop.place.moon.is_none());
        let (names, looks): (Vec<_>, Vec<_>) =
            planets.map(|stop| (stop.place.shown_name().capital(), Look::of(&stop.place.name))).unzip();
        let ship = |chart: &mut Ui| vessel(chart, "space/ship", journey.ship_at(&bookmark), true, ());
        tighten_page(page);
        star_map(page, &names, &looks, &moons(&journey), ship);
        let smaller = when_compact(|corner: &mut Node| *corner = pinned(vec2(12.0, 72.0), Vec2::splat(100.0)));
        let corner = pinned(vec2(size::MARGIN - 4.0, 86.0), Vec2::splat(COMPASS));
        let above = when_narrow(|corner: &mut Node| *corner = pinned(vec2(12.0, 6.0), Vec2::splat(56.0)));
        let least = when_sideways(|corner: &mut Node| *corner = pinned(vec2(12.0, 64.0), Vec2::splat(56.0)));
        page.spawn((corner, smaller, least, above, compass::stack(compass::layers(&journey), COMPASS)));
        spawn_bridge(page);
        page.spawn(key_bar(keys()));
    });
}

/// The map's small line and its title: what to do next, or that she is home and what is left.
fn heading(journey: &Journey) -> (String, String) {
    if journey.is_home {
        return (what_is_left(journey), say!(voyage_goal_reached));
    }
    let goal = match journey.home().map(|home| (&home.lock, home.has_artifact)) {
        Some((Some(Lock::Home(all)), _)) if *all == journey.campaign.artifacts_for_home => {
            say!(voyage_goal_all_artifacts, artifacts = all)
        }
        Some((Some(Lock::Home(lacking)), _)) => say!(voyage_goal_more_artifacts, artifacts = lacking),
        Some((None, true)) => say!(voyage_goal_in_sight),
        _ => say!(voyage_goal_way_is_open),
    };
    (say!(voyage_title), goal)
}

fn what_is_left(journey: &Journey) -> String {
    let games = list(journey.games_left());
    match journey.all_stars() - journey.stars() {
        0 => say!(voyage_nothing_to_win),
        stars if games.is_empty() => say!(voyage_still_to_win, left = say!(star_count, count = stars)),
        _ => say!(voyage_still_to_win, left = games),
    }
}

fn moons(journey: &Journey) -> Vec<Moon<'_>> {
    let places = journey.stops.iter().map(|stop| &stop.place);
    let planet_of = |place: &Place| journey.number_of(&place.moon.as_ref()?.of);
    places
        .filter_map(|place| {
            Some(Moon { name: &place.name, label: place.shown_name().capital(), planet: planet_of(place)? })
        })
        .collect()
}

/// The panel about the ship's place.
fn spawn_bridge(page: &mut Ui) {
    let bar = Node { align_self: AlignSelf::Center, ..spanning(900.0, rigid(row(size::GAP))) };
    let bridge = Node { min_height: px(92), padding: UiRect::horizontal(px(14)), ..bar };
    let lower = when_compact(|bridge: &mut Node| bridge.min_height = px(68));
    let taller = when_narrow(|bridge: &mut Node| (bridge.min_height, bridge.column_gap) = (px(150), px(6)));
    page.spawn((panel(bridge, Tone::Cream), lower, taller)).with_children(|bridge| {
        bridge.spawn((Brief, growing(row(size::GAP))));
        let lands = (LandButton, Preferred, Shortcut(Intent::Act), observe(press_land));
        bridge.spawn((button("icon/play", say!(voyage_land), Tone::Amber), lands));
    });
}

fn caption_places(mut commands: Commands, progress: Progress, captions: Query<(Entity, &PlanetNote)>) {
    let journey = progress.journey();
    for (entity, caption) in captions {
        let stop = &journey.stops[caption.0];
        refill(&mut commands, entity, |caption| {
            if stop.place.moon.is_none() {
                caption.spawn((label(stop.place.idea(), Type::Small, Tone::Lilac), when_compact(hide)));
            }
            caption.spawn((row(3.0), Pickable::IGNORE)).with_children(|line| spawn_tally(line, stop));
        });
    }
}

/// An open place's artifact and stars, or a shut one's lock and any price.
fn spawn_tally(line: &mut Ui, stop: &Destination) {
    let stars = match &stop.lock {
        None => {
            if stop.has_artifact {
                line.spawn(picture(stop.place.artifact(), 26.0));
            }
            Some(stop.stars())
        }
        Some(lock) => {
            line.spawn(icon("icon/lock", 20.0, Tone::Lilac));
            if let Lock::Moon(price) = lock { Some(price.stars) } else { None }
        }
    };
    if let Some(stars) = stars {
        line.spawn(picture("icon/star", 18.0));
        line.spawn(label(stars.to_string(), Type::Label, Tone::Cream));
    }
}

/// On the way out, a moon comes just after its planet.
fn hop(hop: On<Hop>, mut commands: Commands, progress: Progress, vessel: Single<&Vessel>) {
    let journey = progress.journey();
    let planet_of = |port: usize| journey.stops[port].place.moon.as_ref().and_then(|moon| journey.number_of(&moon.of));
    let mut route: Vec<_> = (0..journey.stops.len()).collect();
    route.sort_by_key(|&port| planet_of(port).unwrap_or(port));
    let here = route.iter().position(|&port| port == vessel.port);
    if let Some(&port) = here.and_then(|here| route.get(here.checked_add_signed(hop.0)?)) {
        commands.trigger(Picked(port));
    }
}

/// A second click on a place lands.
fn fly(
    picked: On<Picked>,
    mut commands: Commands,
    progress: Progress,
    mut bookmark: Saved<Bookmark>,
    mut vessel: Single<&mut Vessel>,
    land_button: Single<Entity, With<LandButton>>,
    mut focus: ResMut<InputFocus>,
) {
    let stop = progress.journey().stops.swap_remove(picked.0);
    focus.set(*land_button, FocusCause::Navigated);
    if std::mem::replace(&mut vessel.port, picked.0) == picked.0 {
        return land(&mut commands, &stop);
    }
    Bookmark::moor(&mut bookmark, &stop.place);
    commands.trigger(Sound("sound/flight"));
}

fn press_land(_: On<Activate>, mut commands: Commands, progress: Progress, vessel: Single<&Vessel>) {
    land(&mut commands, &progress.journey().stops[vessel.port]);
}

fn land(commands: &mut Commands, stop: &Destination) {
    match &stop.lock {
        Some(lock) => refuse(commands, lock.to_string()),
        None => commands.set_state(Screen::Planet),
    }
}

fn show_place(
    mut commands: Commands,
    progress: Progress,
    vessel: Single<&Vessel, Changed<Vessel>>,
    brief: Single<Entity, With<Brief>>,
    land_button: Single<Entity, With<LandButton>>,
) {
    let stop = progress.journey().stops.swap_remove(vessel.port);
    let (note, ink, button) = match &stop.lock {
        Some(lock) => (lock.to_string(), Tone::Danger, Tone::Sand),
        None => (standing(&stop), Tone::Muted, Tone::Amber),
    };
    commands.entity(*land_button).insert(Fill(button));
    refill(&mut commands, *brief, |brief| {
        brief.spawn((picture(stop.place.emblem.clone(), 56.0), when_narrow(hide)));
        brief.spawn(growing(column(0.0))).with_children(|lines| {
            let name = label(stop.place.shown_name().capital(), Type::Heading, Tone::Plum);
            lines.spawn((row(size::GAP), when_narrow(wrap), children![name, text(note, Type::Label, ink)]));
            lines.spawn((text(stop.place.brief(), Type::Body, Tone::Plum), when_compact(set_in(Type::Small))));
        });
    });
}

fn standing(stop: &Destination) -> String {
    let (won, needed) = (stop.main_boards_won(), stop.boards_needed);
    match (stop.has_artifact, stop.is_home) {
        (true, _) => say!(voyage_boards_won, won = stop.boards_won(), all = stop.boards.len()),
        (false, true) => say!(voyage_boards_toward_home, won, needed),
        (false, false) => say!(voyage_boards_toward_artifact, won, needed),
    }
}
