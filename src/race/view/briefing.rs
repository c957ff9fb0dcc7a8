//! The panels under the map: whatever is being looked at, beside what it pays or the guide's word.

use bevy::prelude::*;

use super::{
    build::spawn_items,
    outlook::{spawn_bar, spawn_figures},
    scouting::{Looking, Scouting, Sight},
    shown::{Show, Shown, Stage, showing},
};
use crate::{
    meadow::{
        board::Species,
        solve::Outlook,
        view::{Scenery, thumbnail_with_wasp},
    },
    prose,
    race::{
        build::Reward,
        course::{CAVE_TURNS, Pay},
        gear::weight_of,
        rules::{ARTIFACTS_TO_OPEN, Action, Race},
        text::{
            names::describe_rule,
            sights::{conditions, kind_of},
        },
    },
    session::{Hints, TakeTheHelm},
    ui::{
        Fit, Menu, Quiet, Scrolls, Tone, Type, Ui, column, growing, icon, label, panel, picture, refill, rest_of_row,
        rigid, row, scrolls_on_a_phone, size, slab, spread, star_map::Picked, text, triggers, when_narrow,
        when_sideways, when_small, wrap,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Shown>
        .or_eager(resource_changed::<Looking>)
        .or_eager(has_news_of_the_site)
        .or_eager(resource_changed::<Hints<Race>>)
        .or_eager(resource_changed::<Fit>)
        .or_eager(state_changed::<Menu>);
    app.add_systems(Update, show_briefing.run_if(is_stale).run_if(showing(Stage::Map)).in_set(Show::Tell));
}

/// Holds all that is under the map.
#[derive(Component)]
pub(super) struct Briefing;

pub(super) fn slot() -> impl Bundle {
    (Briefing, rigid(column(0.0)))
}

/// Whether a card needs the room.
pub(super) fn is_hidden(menu: Menu, fit: Fit) -> bool {
    menu.is_beside_game() && (menu != Menu::Watch || fit.is_a_phone())
}

/// The frame of the panels, which on a phone on its side are beside the map.
pub(super) fn foot(fit: Fit) -> impl Bundle {
    let foot =
        Node { height: px(fit.pick(176, 142)), align_items: AlignItems::Stretch, ..row(fit.pick(size::GAP, 6.0)) };
    let beside = when_sideways(|foot: &mut Node| {
        *foot = Node { width: px(262), margin: UiRect::left(px(16)), ..growing(column(6.0)) };
    });
    (foot, beside, when_narrow(|foot: &mut Node| *foot = Node { height: px(274), ..column(6.0) }))
}

fn outlook_in_sight(shown: &Shown, looking: &Looking, scouting: &Scouting) -> Option<Outlook> {
    let Some(Sight::Site(site)) = looking.0 else { return None };
    scouting.outlook(shown, site, shown.position.standing.build())
}

/// A run condition. The chances of other sites must not rebuild a button that may be under a finger.
fn has_news_of_the_site(
    shown: Option<Res<Shown>>,
    looking: Res<Looking>,
    scouting: Res<Scouting>,
    mut was_known: Local<bool>,
) -> bool {
    let is_known = shown.is_some_and(|shown| outlook_in_sight(&shown, &looking, &scouting).is_some());
    std::mem::replace(&mut *was_known, is_known) != is_known
}

fn show_briefing(
    mut commands: Commands,
    shown: Res<Shown>,
    looking: Res<Looking>,
    scouting: Res<Scouting>,
    hint: Res<Hints<Race>>,
    menu: Res<State<Menu>>,
    fit: Res<Fit>,
    slot: Single<Entity, With<Briefing>>,
) {
    let (course, standing, fit) = (&shown.course, shown.position.standing, *fit);
    let (items, words) = match looking.0 {
        _ if let Some(hint) = &hint.shown => (Vec::new(), hint.words.clone()),
        Some(Sight::Site(site)) if course.sites[site].pay == Pay::Showdown => {
            (Vec::new(), conditions(course, standing, site))
        }
        Some(Sight::Site(site)) => (course.sites[site].offers(), guidance(&shown)),
        Some(Sight::Build) => (standing.charms.iter().map(Reward::Charm).collect(), say!(run_about_charms)),
        _ => (Vec::new(), guidance(&shown)),
    };
    let fill = |card: &mut Ui| match looking.0 {
        Some(Sight::Site(site)) => spawn_site(card, &shown, site, outlook_in_sight(&shown, &looking, &scouting), fit),
        Some(Sight::Build) => spawn_gear(card, &shown, fit),
        Some(Sight::Planet(planet)) => spawn_planet(card, &shown, planet, fit),
        Some(Sight::Choice(_)) | None => spawn_planet(card, &shown, standing.mosca.planet, fit),
    };
    let (padding, pictures) = (UiRect::axes(px(fit.pick(14, 8)), px(4)), fit.pick(40.0, 26.0));
    refill(&mut commands, *slot, |slot| {
        if is_hidden(**menu, fit) {
            return;
        }
        slot.spawn(foot(fit)).with_children(|both| {
            let lines = Node { padding, justify_content: JustifyContent::SpaceEvenly, ..rigid(column(2.0)) };
            let side = if fit.is_a_phone() {
                let card = Node { padding: UiRect::axes(px(size::TIGHT_MARGIN), px(7)), ..growing(column(0.0)) };
                both.spawn(panel(card, Tone::Cream)).with_children(|card| {
                    card.spawn((growing(column(2.0)), scrolls_on_a_phone())).with_children(|card| {
                        fill(card);
                        spawn_items(card, items.clone(), pictures, Tone::Plum);
                    });
                });
                items.is_empty().then_some(lines)
            } else {
                both.spawn(panel(Node { padding, ..growing(row(fit.pick(16.0, 6.0))) }, Tone::Cream))
                    .with_children(fill);
                Some(Node { width: percent(43), overflow: Overflow::scroll_y(), ..lines })
            };
            let Some(side) = side else { return };
            let mut side = both.spawn(panel(side, Tone::Slate));
            side.insert_if(Scrolls, || !fit.is_a_phone()).with_children(|side| match items.is_empty() {
                true => {
                    _ = side.spawn(text(
                        words,
                        fit.pick(Type::Body, Type::Small),
                        if hint.shown.is_some() { Tone::Amber } else { Tone::Cream },
                    ))
                }
                false => spawn_items(side, items, pictures, Tone::Cream),
            });
        });
    });
}

/// The one thing that is most worth knowing just now.
fn guidance(Shown { course, position, .. }: &Shown) -> String {
    let standing = position.standing;
    let is_bare = course.sites_on(standing.mosca.planet).all(|site| !standing.open.has(site));
    match () {
        () if is_bare => say!(run_guide_bare),
        () if course.vault.is_none() => say!(run_guide_no_vault),
        () if standing.showdown.days_left.is_some() => {
            say!(run_guide_hurry)
        }
        () if standing.mosca.artifacts == ARTIFACTS_TO_OPEN => {
            say!(run_guide_vault_open)
        }
        () if standing.hearts == 1 => say!(run_guide_one_heart),
        () if standing.build().items().count() < 2 => {
            say!(run_guide_empty_pockets)
        }
        () if standing.lead(course) < 0 => {
            say!(run_guide_behind)
        }
        () => say!(run_guide_ahead),
    }
}

fn spawn_gear(card: &mut Ui, Shown { course, position, .. }: &Shown, fit: Fit) {
    let (kit, limit) = (position.standing.kit, position.standing.build().weight_limit(course.weight_limit));
    card.spawn(lines(fit)).with_children(|lines| {
        lines.spawn(label(
            say!(run_pockets, weight = weight_of(kit), limit),
            fit.pick(Type::Heading, Type::Label),
            Tone::Plum,
        ));
        let life = if course.vault.is_some() { say!(run_gear_lasts) } else { say!(run_gear_works_once) };
        lines.spawn(text(life, Type::Small, Tone::Muted));
        spawn_items(lines, kit.pieces().map(Reward::Gear), fit.pick(40.0, 26.0), Tone::Plum);
    });
}

/// A column of words in the card.
fn lines(fit: Fit) -> Node {
    match fit.is_a_phone() {
        true => rigid(column(0.0)),
        false => Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(fit.pick(3.0, 0.0)) },
    }
}

/// Adds a site's board as she would find it, or its cave.
fn spawn_picture(ui: &mut Ui, Shown { course, position, .. }: &Shown, site: usize, room: Vec2) {
    let Some(board) = course.sites[site].board() else {
        ui.spawn(picture("race/cave", room.min_element() * 0.7));
        return;
    };
    let predators = board.opening(position.standing.terms(course, site)).predators;
    let wasp = predators.iter().find(|predator| predator.kind == Species::Wasp).map(|wasp| wasp.at);
    thumbnail_with_wasp(ui, &board.board, &Scenery::of(course.planet_of(site)), room, wasp);
}

/// A planet's name and rule, and a small picture of each of its sites.
fn spawn_planet(card: &mut Ui, shown: &Shown, planet: usize, fit: Fit) {
    let course = &shown.course;
    let sites: Vec<_> = course.sites_on(planet).filter(|&site| shown.position.standing.open.has(site)).collect();
    card.spawn(lines(fit)).with_children(|lines| {
        lines.spawn(Node { column_gap: px(6), ..rigid(spread()) }).with_children(|top| {
            top.spawn(label(course.planet_name(planet).capital(), Type::Heading, Tone::Plum));
            course
                .rule_on(planet)
                .into_iter()
                .for_each(|rule| _ = top.spawn((rest_of_row(), text(describe_rule(rule), Type::Small, Tone::Plum))));
            spawn_way_there(top, shown, planet, None);
        });
        let line = Node { justify_content: JustifyContent::SpaceEvenly, ..rigid(row(2.0)) };
        lines.spawn((line, when_small(wrap))).with_children(|pictures| {
            if sites.is_empty() {
                pictures.spawn(label(say!(run_planet_bare), Type::Body, Tone::Muted));
            }
            let room = fit.pick(vec2(180.0, 114.0), vec2(110.0, 78.0));
            sites.into_iter().for_each(|site| spawn_picture(pictures, shown, site, room));
        });
    });
}

fn spawn_site(card: &mut Ui, shown: &Shown, site: usize, outlook: Option<Outlook>, fit: Fit) {
    let (course, standing) = (&shown.course, shown.position.standing);
    let (board, planet) = (course.sites[site].board(), course.sites[site].planet);
    let turns =
        board.map_or(course.vault.map(|_| CAVE_TURNS), |board| Some(board.daylight_on(standing.terms(course, site))));
    let pay = match course.sites[site].pay {
        Pay::Rewards(1, _) => say!(run_pays_one),
        Pay::Rewards(..) => say!(run_pays_two),
        _ => course.planet_name(planet).capital(),
    };
    let aside = prose::join(" · ", [pay].into_iter().chain(turns.map(|turns| say!(turn_count, count = turns))));
    let names = |top: &mut Ui| {
        let title = text(kind_of(course, site).capital(), fit.pick(Type::Heading, Type::Label), Tone::Plum);
        top.spawn((
            Node { flex_grow: 1.0, flex_basis: px(100), ..column(0.0) },
            children![title, text(aside, Type::Small, Tone::Muted)],
        ));
        spawn_way_there(top, shown, planet, Some(site));
    };
    let tell = |lines: &mut Ui| {
        let note = match (board, outlook) {
            (None, _) => Some(say!(run_cave_note)),
            (Some(_), None) => Some(say!(run_finding_chances)),
            (Some(_), Some(outlook)) => {
                if fit == Fit::Roomy {
                    lines.spawn(label(say!(run_chances_heading), Type::Small, Tone::Plum));
                    spawn_bar(lines, outlook);
                }
                spawn_figures(lines, outlook, course.sites[site].pay == Pay::Showdown);
                course.rule_on(planet).map(describe_rule)
            }
        };
        note.into_iter().for_each(|note| _ = lines.spawn(text(note, Type::Small, Tone::Plum)));
    };
    if fit.is_a_phone() {
        card.spawn(Node { flex_wrap: FlexWrap::Wrap, ..rigid(row(4.0)) }).with_children(|top| {
            spawn_picture(top, shown, site, vec2(96.0, 78.0));
            names(top);
        });
        card.spawn(lines(fit)).with_children(tell);
        return;
    }
    spawn_picture(card, shown, site, fit.pick(vec2(210.0, 158.0), vec2(140.0, 116.0)));
    card.spawn(lines(fit)).with_children(|lines| {
        lines.spawn(row(4.0)).with_children(names);
        tell(lines);
    });
}

/// The button that lands on the site, or flies toward its planet. Keys have their own ways, so it takes no focus.
fn spawn_way_there(ui: &mut Ui, Shown { course, position, .. }: &Shown, planet: usize, site: Option<usize>) {
    let face = Node { padding: UiRect::axes(px(10), px(4)), flex_shrink: 0.0, ..row(6.0) };
    let words = |art, words: String| children![icon(art, 22.0, Tone::Plum), label(words, Type::Strong, Tone::Plum)];
    match (course.distance(position.standing.mosca.planet, planet), site) {
        (0, None) => {}
        (0, Some(site)) if position.standing.has_no_room_for(course, site) => {}
        (0, Some(site)) => {
            let lands = triggers(TakeTheHelm::<Race>(Action::Land(site)));
            ui.spawn((slab(face, Tone::Amber), Quiet, lands, words("icon/land", say!(run_land))));
        }
        (days, _) => {
            let flight = say!(run_fly_days, days);
            ui.spawn((slab(face, Tone::Sand), Quiet, triggers(Picked(planet)), words("icon/planet", flight)));
        }
    }
}
