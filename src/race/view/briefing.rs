//! The panel under the map: the site or planet that is being looked at, beside the guide's word and her pockets.

use bevy::{input_focus::InputFocus, platform::collections::HashMap, prelude::*};

use super::{
    chart::{ShowSites, SiteButton},
    outlook::{spawn_bar, spawn_figures},
    pockets::art_of,
    shown::{Show, Shown, showing},
};
use crate::{
    meadow::{
        rules::{Gear, Kit},
        view::{Scenery, thumbnail},
    },
    platform::{Job, Waker},
    prose::{capital, count},
    race::{
        course::Content,
        gear::{WEIGHT_LIMIT, label_of},
        rules::{Action, BoardVisit, Race, Scene},
        solve::{Scout, Scouted},
        text::sights::{kind_of, kit_in_words},
    },
    session::{Hints, TakeTheHelm},
    ui::{
        Fit, Menu, Quiet, Screen, StateScoped, Tone, Type, Ui, column, growing, hide, icon, label, panel, picture,
        pile, refill, rest_of_row, rigid, row, scrolls_on_a_phone, size, slab, spread,
        star_map::{Picked, Port},
        text, triggers, when_narrow, when_sideways, when_small, wrap,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Shown>
        .or_eager(resource_changed::<Looking>)
        .or_eager(resource_changed::<Scouting>)
        .or_eager(resource_changed::<Hints<Race>>)
        .or_eager(resource_changed::<Fit>)
        .or_eager(state_changed::<Menu>);
    let systems = (follow_focus, scout, show_briefing.run_if(is_stale)).chain().after(ShowSites);
    app.reset_on_exit::<Looking>(Screen::Race)
        .reset_on_exit::<Scouting>(Screen::Race)
        .add_systems(Update, systems.run_if(showing(Scene::Map)).in_set(Show::Fill));
}

/// The room for a board's picture on a phone.
const SMALL_PICTURE: Vec2 = Vec2::new(96.0, 78.0);

/// What has focus on the map, or had it last.
#[derive(Resource, Clone, Copy, PartialEq)]
enum Looking {
    Planet(usize),
    Site(usize),
}

impl Default for Looking {
    fn default() -> Self {
        Self::Planet(0)
    }
}

/// The exact chances of the boards that have been looked at, each by its site and her gear.
#[derive(Resource, Default)]
struct Scouting {
    known: HashMap<(usize, Kit), Option<Scouted>>,
    under_way: Option<((usize, Kit), Job<Scout>)>,
}

#[derive(Component)]
struct Briefing;

pub(super) fn slot() -> impl Bundle {
    (Briefing, rigid(column(0.0)))
}

fn follow_focus(focus: Res<InputFocus>, buttons: Query<AnyOf<(&SiteButton, &Port)>>, mut looking: ResMut<Looking>) {
    match focus.get().and_then(|entity| buttons.get(entity).ok()) {
        Some((Some(site), _)) => _ = looking.set_if_neq(Looking::Site(site.0)),
        Some((_, Some(port))) => _ = looking.set_if_neq(Looking::Planet(port.0)),
        _ => {}
    }
}

fn scout(shown: Res<Shown>, looking: Res<Looking>, waker: Res<Waker>, mut scouting: ResMut<Scouting>) {
    if let Some((key, answer)) = scouting.under_way.as_ref().and_then(|(key, job)| Some((*key, job.take()?))) {
        scouting.known.insert(key, answer);
    }
    let (Looking::Site(site), kit) = (*looking, shown.position.standing.kit) else { return };
    let is_asked = scouting.under_way.as_ref().is_some_and(|(key, _)| *key == (site, kit));
    if !is_asked && !scouting.known.contains_key(&(site, kit)) {
        // This cancels any work on a site that the player has looked away from.
        scouting.under_way = Some(((site, kit), Job::start(&waker, Scout { course: shown.course.clone(), site, kit })));
    }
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
    refill(&mut commands, *slot, |slot| {
        if menu.is_beside_game() && (**menu != Menu::Watch || fit.is_a_phone()) {
            return;
        }
        let both =
            Node { height: px(fit.pick(176, 142)), align_items: AlignItems::Stretch, ..row(fit.pick(size::GAP, 6.0)) };
        let beside = when_sideways(|both: &mut Node| {
            *both = Node { width: px(262), margin: UiRect::left(px(16)), ..growing(column(6.0)) };
        });
        let stacked = when_narrow(|both: &mut Node| *both = Node { height: px(274), ..column(6.0) });
        slot.spawn((both, beside, stacked)).with_children(|both| {
            let padding = UiRect::axes(px(fit.pick(14, 8)), px(4));
            let fill = |card: &mut Ui| match *looking {
                Looking::Site(site) => {
                    let scouted = scouting.known.get(&(site, shown.position.standing.kit)).copied().flatten();
                    spawn_site(card, &shown, site, scouted, *fit);
                }
                Looking::Planet(planet) => spawn_planet(card, &shown, planet, *fit),
            };
            if fit.is_a_phone() {
                let card = Node { padding: UiRect::axes(px(size::TIGHT_MARGIN), px(7)), ..growing(column(0.0)) };
                both.spawn(panel(card, Tone::Cream)).with_children(|card| {
                    card.spawn((growing(column(2.0)), scrolls_on_a_phone())).with_children(fill);
                });
            } else {
                both.spawn(panel(Node { padding, ..growing(row(fit.pick(16.0, 8.0))) }, Tone::Cream))
                    .with_children(fill);
            }
            let lines = Node { justify_content: JustifyContent::SpaceEvenly, ..rigid(column(2.0)) };
            let side = Node { width: px(fit.pick(390, 250)), padding, ..lines };
            let in_a_line = when_small(|side: &mut Node| {
                (side.width, side.flex_direction, side.column_gap) = (Val::Auto, FlexDirection::Row, px(4));
                side.align_items = AlignItems::Center;
            });
            both.spawn((panel(side, Tone::Slate), in_a_line)).with_children(|side| {
                let (words, tone) = match &hint.shown {
                    Some(hint) => (hint.words.as_str(), Tone::Amber),
                    None => (guidance(&shown), Tone::Cream),
                };
                let beside_pockets = when_small(|words: &mut Node| *words = rest_of_row());
                side.spawn((text(words.to_owned(), fit.pick(Type::Body, Type::Small), tone), beside_pockets));
                spawn_pockets(side, shown.position.standing.kit, *fit);
            });
        });
    });
}

/// The one thing that is most worth knowing just now.
fn guidance(Shown { course, position, .. }: &Shown) -> &'static str {
    let standing = position.standing;
    let mut here = course.sites_on(standing.mosca.planet).filter(|&site| standing.open.has(site));
    match () {
        () if position.day == 1 => {
            "Each board holds an artifact, and the first ship to five wins. Landing or flying takes a day."
        }
        () if here.clone().next().is_none() => "Nothing is left here. Fly on: a day for each planet.",
        () if standing.hearts == 1 => "One heart left. Dusk costs only a day, so a risk may not be worth it.",
        () if standing.rival.artifacts == 4 => {
            "The rival needs one more. Take the board that it is after, or be quick."
        }
        () if here.any(|site| !course.sites[site].is_board()) => {
            "A cave costs a day, but its gear can rescue a gamble."
        }
        () if standing.mosca.planet.abs_diff(standing.rival.planet) <= 1 => {
            "What you take here, the rival must fly further for."
        }
        () => "A puzzle can always be won. A gamble needs some luck, even with best play.",
    }
}

fn spawn_pockets(side: &mut Ui, kit: Kit, fit: Fit) {
    side.spawn((row(6.0), when_small(|pockets: &mut Node| *pockets = pile(2.0)))).with_children(|pockets| {
        pockets.spawn((label("Pockets", Type::Small, Tone::Lilac), when_small(hide)));
        for pocket in kit.pockets {
            pockets.spawn(picture(art_of(pocket), fit.pick(36.0, 24.0)));
            if fit == Fit::Roomy {
                pockets.spawn(label(pocket.map_or("lint", |gear| label_of(gear).title), Type::Label, Tone::Cream));
            }
        }
    });
}

/// A planet's name, and a small picture of each of its sites.
fn spawn_planet(card: &mut Ui, shown: &Shown, planet: usize, fit: Fit) {
    let (course, name) = (&shown.course, shown.course.planets[planet]);
    let sites = course.sites_on(planet).filter(|&site| shown.position.standing.open.has(site));
    let in_a_line = when_small(|top: &mut Node| *top = rigid(spread()));
    card.spawn((rigid(column(6.0)), in_a_line)).with_children(|side| {
        side.spawn(label(name, Type::Heading, Tone::Plum));
        spawn_way_there(side, shown, planet, None);
    });
    let line = Node { justify_content: JustifyContent::SpaceEvenly, overflow: Overflow::clip_x(), ..growing(row(4.0)) };
    let in_lines = when_small(|line: &mut Node| {
        wrap(line);
        (line.flex_basis, line.flex_shrink) = (Val::Auto, 0.0);
    });
    card.spawn((line, in_lines)).with_children(|pictures| {
        if sites.clone().next().is_none() {
            pictures.spawn(label("Nothing is left.", Type::Body, Tone::Muted));
        }
        for site in sites.map(|site| &course.sites[site]) {
            match &site.content {
                Content::Board(board, _) => {
                    let room =
                        if fit.is_a_phone() { SMALL_PICTURE } else { fit.pick(vec2(170.0, 150.0), vec2(120.0, 104.0)) };
                    thumbnail(pictures, board, &Scenery::of(name), room)
                }
                Content::Cave(_) => {
                    let gear =
                        site.gear().into_iter().map(move |gear| picture(art_of(Some(gear)), fit.pick(44.0, 32.0)));
                    let hoard = (row(2.0), Children::spawn(SpawnIter(gear)));
                    pictures.spawn((pile(4.0), children![picture("race/cave", fit.pick(64.0, 44.0)), hoard]));
                }
            }
        }
    });
}

fn spawn_site(card: &mut Ui, shown: &Shown, site: usize, scouted: Option<Scouted>, fit: Fit) {
    let (course, kit) = (&shown.course, shown.position.standing.kit);
    let (content, planet) = (&course.sites[site].content, course.planet_of(site));
    let aside = match content {
        Content::Board(board, entry) => {
            format!("{} of daylight", count(BoardVisit::opening(board, entry.daylight, kit).daylight, "turn"))
        }
        Content::Cave(_) => format!("Two pockets, {WEIGHT_LIMIT} in all"),
    };
    let title = format!("{} on {planet}", capital(kind_of(course, site)));
    let draw = |ui: &mut Ui, room| {
        if let Content::Board(board, _) = content {
            thumbnail(ui, board, &Scenery::of(planet), room);
        }
    };
    let tell = |lines: &mut Ui| match (content, scouted) {
        (Content::Cave(_), _) => course.sites[site].gear().into_iter().for_each(|gear| spawn_gear(lines, gear, fit)),
        (Content::Board(..), Some(scouted)) => spawn_chances(lines, scouted, kit, fit),
        (Content::Board(..), None) => _ = lines.spawn(label("Working out the chances…", Type::Small, Tone::Muted)),
    };
    if fit.is_a_phone() {
        card.spawn(Node { flex_wrap: FlexWrap::Wrap, flex_shrink: 0.0, ..row(4.0) }).with_children(|top| {
            draw(top, SMALL_PICTURE);
            let names = children![text(title, Type::Label, Tone::Plum), text(aside, Type::Small, Tone::Muted)];
            top.spawn((Node { flex_grow: 1.0, flex_basis: px(110), ..column(0.0) }, names));
            spawn_way_there(top, shown, course.sites[site].planet, Some(site));
        });
        card.spawn(rigid(column(0.0))).with_children(tell);
        return;
    }
    draw(card, fit.pick(vec2(210.0, 158.0), vec2(140.0, 116.0)));
    let lines = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(fit.pick(3.0, 0.0)) };
    card.spawn(lines).with_children(|lines| {
        lines.spawn(spread()).with_children(|top| {
            let title = label(title, fit.pick(Type::Heading, Type::Label), Tone::Plum);
            top.spawn((column(0.0), children![title, label(aside, Type::Small, Tone::Muted)]));
            spawn_way_there(top, shown, course.sites[site].planet, Some(site));
        });
        tell(lines);
    });
}

fn spawn_chances(lines: &mut Ui, Scouted { bare, geared }: Scouted, kit: Kit, fit: Fit) {
    let with = if fit == Fit::Roomy { kit_in_words(kit) } else { "your gear".to_owned() };
    let bare_words = if geared.is_some() { "With no gear" } else { "With best play" };
    let geared = geared.map(|geared| (format!("Best play with {with}"), geared));
    for (place, (words, outlook)) in geared.into_iter().chain([(bare_words.to_owned(), bare)]).enumerate() {
        lines.spawn(label(words, Type::Small, Tone::Plum));
        if place == 0 && fit == Fit::Roomy {
            spawn_bar(lines, outlook);
        }
        spawn_figures(lines, outlook);
    }
}

fn spawn_gear(lines: &mut Ui, gear: Gear, fit: Fit) {
    let about = label_of(gear);
    let name = format!("{}, {}", capital(fit.pick(about.title, gear.label())), about.weight);
    lines.spawn(row(6.0)).with_children(|line| {
        line.spawn(picture(art_of(Some(gear)), fit.pick(32.0, 24.0)));
        if fit.is_a_phone() {
            line.spawn((rest_of_row(), text(format!("{name}. {}", about.summary), Type::Small, Tone::Plum)));
        } else {
            line.spawn(label(name, Type::Label, Tone::Plum));
            line.spawn(label(about.summary, Type::Small, Tone::Plum));
        }
    });
}

/// The button that lands on the site, or flies toward its planet. Keys have their own ways, so it takes no focus.
fn spawn_way_there(ui: &mut Ui, shown: &Shown, planet: usize, site: Option<usize>) {
    let face = Node { padding: UiRect::axes(px(12), px(4)), flex_shrink: 0.0, ..row(8.0) };
    let words = |art, words: String| children![icon(art, 22.0, Tone::Plum), label(words, Type::Strong, Tone::Plum)];
    match (planet.abs_diff(shown.position.standing.mosca.planet), site) {
        (0, None) => {}
        (0, Some(site)) => {
            let lands = triggers(TakeTheHelm::<Race>(Action::Land(site)));
            ui.spawn((slab(face, Tone::Amber), Quiet, lands, words("icon/land", "Land".to_owned())));
        }
        (days, _) => {
            let flight = format!("Fly {}", count(days, "day"));
            ui.spawn((slab(face, Tone::Sand), Quiet, triggers(Picked(planet)), words("icon/planet", flight)));
        }
    }
}
