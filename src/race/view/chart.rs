//! The race on the star map: under each planet a chip for each site, with what it pays and its chance, and both ships.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    art::art_of_rule,
    scouting::{Looking, Scouting, Sight},
    shown::{Show, Shown, Stage, showing, showing_planets},
};
use crate::{
    prose::percent,
    race::{
        rules::RivalAct,
        text::sights::{TRIFLE, kind_of},
    },
    session::Bound,
    ui::{
        Fill, Fit, Focusable, Ink, Named, Quiet, Tone, Type, Ui, absolute, image, label, picture, pile, pinned, refill,
        row, slab,
        star_map::{PlanetNote, Port, Vessel, Waypoint, lane_map, vessel},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Shown>.or_eager(resource_changed::<Fit>);
    let systems = (show_sites, moor_ships, focus_here.run_if(showing(Stage::Map))).chain().run_if(is_stale);
    let has_news = resource_exists_and_changed::<Shown>
        .or_eager(resource_changed::<Fit>)
        .or_eager(resource_changed::<Scouting>)
        .or_eager(resource_changed::<Looking>);
    app.add_systems(Update, systems.run_if(showing_planets).in_set(Show::Fill))
        .add_systems(Update, show_chances.run_if(has_news).run_if(showing_planets).in_set(Show::Tell));
}

/// The chance on the chip of this site.
#[derive(Component)]
pub struct ChipFigure(pub usize);

/// The arrow on that chip, which says whether a reward would make it better or worse.
#[derive(Component)]
struct Trend(usize);

/// Adds the planets, their lanes and the ships.
pub(super) fn spawn_planets(sky: &mut Ui, Shown { course, position, .. }: &Shown) {
    let waypoint = |place: usize| Waypoint {
        name: course.planets[place].name,
        label: course.planet_name(place).capital(),
        depth: course.depth(place),
        leads_to: &course.planets[place].leads_to,
        badge: course.rule_on(place).map(art_of_rule),
    };
    let [ship, rival] = course.lineup.entrants();
    lane_map(sky, &Vec::from_iter((0..course.planets.len()).map(waypoint)), |chart| {
        vessel(chart, rival.art(), position.standing.rival.planet, false, ());
        vessel(chart, ship.art(), position.standing.mosca.planet, true, ());
    });
}

fn show_sites(mut commands: Commands, shown: Res<Shown>, fit: Res<Fit>, notes: Query<(Entity, &PlanetNote)>) {
    for (note, &PlanetNote(planet)) in notes {
        let open = shown.course.sites_on(planet).filter(|&site| shown.position.standing.open.has(site));
        // A planet keeps its place when its last site goes.
        let line =
            Node { min_height: px(fit.pick(62, 47)), min_width: px(fit.pick(100, 70)), ..row(fit.pick(4.0, 1.0)) };
        refill(&mut commands, note, |note| {
            note.spawn((Node { justify_content: JustifyContent::Center, ..line }, Pickable::IGNORE))
                .with_children(|line| open.for_each(|site| spawn_chip(line, &shown, site, *fit)));
        });
    }
}

fn spawn_chip(line: &mut Ui, Shown { course, position, .. }: &Shown, site: usize, fit: Fit) {
    let (standing, width) = (position.standing, fit.pick(30.0, 19.0));
    let face = Node {
        min_width: px(fit.pick(58, 52)),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        ..pile(0.0)
    };
    line.spawn((Sight::Site(site), slab(face, Tone::Cream), Focusable, Quiet)).with_children(|chip| {
        let pay = picture(course.sites[site].pay.art(standing.is_vault_open()), width);
        chip.spawn((pay, Named(kind_of(course, site).to_string())));
        chip.spawn((ChipFigure(site), label("", Type::Label, Tone::Plum)));
        let corner = pinned(vec2(-2.0, 1.0), Vec2::splat(16.0));
        chip.spawn((Trend(site), corner, image("icon/arrow", 16.0), Ink(Tone::Plum), Visibility::Hidden));
        if standing.rival_act(course) == Some(RivalAct::Search(site)) {
            let corner =
                Node { top: px(-width / 2.5), right: px(-6), width: px(width), height: px(width), ..absolute() };
            chip.spawn((corner, image(course.lineup.rival.portrait(), width), ZIndex(1)));
        }
    });
}

/// While a reward is looked at, a chip ahead has the chance that it would give, and is green or red if that differs.
fn show_chances(
    shown: Res<Shown>,
    scouting: Res<Scouting>,
    looking: Res<Looking>,
    figures: Query<(&ChipFigure, &ChildOf, &mut Text)>,
    trends: Query<(&Trend, &mut UiTransform, &mut Visibility)>,
    mut chips: Query<&mut Fill>,
) {
    let (course, standing, supposed) = (&shown.course, shown.position.standing, looking.supposed(&shown));
    let (ahead, home) =
        (standing.boards_ahead(course), |site, build| Some(scouting.outlook(&shown, site, build)?.home));
    let gain = |site| Some(home(site, supposed)? - home(site, standing.build())?).filter(|gain| gain.abs() >= TRIFLE);
    for (&Trend(site), mut transform, mut visibility) in trends {
        visibility.set_if_neq(if gain(site).is_some() { Visibility::Inherited } else { Visibility::Hidden });
        transform.rotation = Rot2::degrees(if gain(site) > Some(0.0) { -90.0 } else { 90.0 });
    }
    for (&ChipFigure(site), chip, mut figure) in figures {
        let words = match course.sites[site].board() {
            None => say!(run_chip_gear),
            Some(_) if standing.has_no_room_for(course, site) && standing.prize.is_none() => say!(run_chip_full),
            Some(_) if standing.prize.is_some() && !ahead.contains(&site) => String::new(),
            // A chip has no room for the space that some languages put before the sign.
            Some(_) => home(site, supposed).map_or("…".to_owned(), percent).replace('\u{a0}', ""),
        };
        figure.set_if_neq(Text(words));
        let tone = match gain(site) {
            Some(0.0..) => Tone::Leaf,
            Some(_) => Tone::Rose,
            _ if standing.prize.is_none() && shown.is_here(site) => Tone::Amber,
            _ if course.depth(course.sites[site].planet) < course.depth(standing.mosca.planet) => Tone::Lilac,
            _ => Tone::Cream,
        };
        chips.get_mut(chip.parent()).into_iter().for_each(|mut fill| _ = fill.set_if_neq(Fill(tone)));
    }
}

fn moor_ships(shown: Res<Shown>, vessels: Query<&mut Vessel>) {
    let standing = shown.position.standing;
    for mut vessel in vessels {
        vessel.port = if vessel.is_players { standing.mosca.planet } else { standing.rival.planet };
    }
}

/// Each day begins with a look at the site that she is flying to, or else at one where she is, or else at her planet.
fn focus_here(
    shown: Res<Shown>,
    looking: Res<Looking>,
    bound: Res<Bound>,
    sights: Query<(Entity, &Sight)>,
    ports: Query<(Entity, &Port)>,
    mut focus: ResMut<InputFocus>,
) {
    let standing = shown.position.standing;
    let is_her_goal = |&site: &usize| shown.is_here(site) || bound.planet == Some(shown.course.sites[site].planet);
    let goal = if let Some(Sight::Site(site)) = looking.0 { Some(site).filter(is_her_goal) } else { None };
    let first =
        goal.into_iter().chain(shown.course.sites_on(standing.mosca.planet)).find(|&site| standing.open.has(site));
    let chip = sights.iter().find(|&(_, &sight)| Some(sight) == first.map(Sight::Site)).map(|(button, _)| button);
    let port = || ports.iter().find(|(_, port)| port.0 == standing.mosca.planet).map(|(button, _)| button);
    if let Some(button) = chip.or_else(port).filter(|_| shown.is_present) {
        focus.set(button, FocusCause::Navigated);
    }
}
