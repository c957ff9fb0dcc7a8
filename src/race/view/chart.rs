//! The race on the star map: a button for each site under its planet, and both ships.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    window::WindowResized,
};

use super::shown::{Show, Shown, showing};
use crate::{
    input::ByFinger,
    race::{
        course::{Content, RivalAct},
        rules::Scene,
        text::sights::home_percent,
    },
    ui::{
        Fit, Focusable, Quiet, Tone, Type, Ui, around, image, label, picture, pile, refill, row, slab, squared,
        star_map::{PlanetNote, Port, Vessel},
        when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Shown>
        .or_eager(on_message::<WindowResized>)
        .or_eager(resource_changed::<UiScale>);
    let systems = (show_sites, moor_ships, focus_here).chain().run_if(is_stale).run_if(showing(Scene::Map));
    app.add_systems(Update, systems.in_set(ShowSites).in_set(Show::Fill));
}

/// With fewer interface pixels across than this, three labelled buttons would reach the next planet's.
const LABELLED_WIDTH: f32 = 1200.0;

/// Makes the sites' buttons.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ShowSites;

/// The button for the site with this place in the layout.
#[derive(Component, Clone, Copy)]
pub(super) struct SiteButton(pub usize);

fn show_sites(
    mut commands: Commands,
    shown: Res<Shown>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    by_finger: Res<ByFinger>,
    notes: Query<(Entity, &PlanetNote)>,
) {
    // A site that is large enough for a finger has room for its label.
    let is_labelled = **by_finger || window.width() / scale.0 >= LABELLED_WIDTH;
    let fit = if is_labelled { Fit::Roomy } else { Fit::Compact };
    for (note, &PlanetNote(planet)) in notes {
        let open = shown.course.sites_on(planet).filter(|&site| shown.position.standing.open.has(site));
        // A planet keeps its place when its last site goes.
        let line = Node { height: px(fit.pick(62, 40)), ..row(fit.pick(5.0, 2.0)) };
        refill(&mut commands, note, |note| {
            let stacked = when_small(|line: &mut Node| *line = Node { height: px(157), ..pile(2.0) });
            note.spawn((line, stacked, Pickable::IGNORE))
                .with_children(|line| open.for_each(|site| spawn_site(line, &shown, site, fit)));
        });
    }
}

fn spawn_site(line: &mut Ui, Shown { course, position, .. }: &Shown, site: usize, fit: Fit) {
    let standing = position.standing;
    let (art, words) = match &course.sites[site].content {
        Content::Board(_, entry) if entry.is_fair() => ("race/puzzle", "Sure".to_owned()),
        Content::Board(_, entry) => ("race/gamble", home_percent(entry.bold().home)),
        Content::Cave(_) => ("race/cave", "Gear".to_owned()),
    };
    let tone = if course.sites[site].planet == standing.mosca.planet { Tone::Amber } else { Tone::Cream };
    let face = Node { width: px(fit.pick(50, 32)), padding: UiRect::top(px(2)), flex_shrink: 0.0, ..pile(0.0) };
    line.spawn((SiteButton(site), slab(face, tone), Focusable, Quiet)).with_children(|button| {
        let smaller = when_small(squared(20.0));
        button.spawn((picture(art, fit.pick(28.0, 24.0)), smaller));
        if fit == Fit::Roomy {
            button.spawn(label(words, Type::Label, Tone::Plum));
        }
        if course.rival_act(standing.rival.planet, standing.open) == Some(RivalAct::Search(site)) {
            button.spawn((
                around(fit.pick(vec2(48.0, 10.0), vec2(26.0, 32.0)), Vec2::splat(30.0)),
                when_small(|ship: &mut Node| (ship.left, ship.top) = (px(22), px(-14))),
                image("space/enemy", 30.0),
                GlobalZIndex(1),
            ));
        }
    });
}

fn moor_ships(shown: Res<Shown>, vessels: Query<&mut Vessel>) {
    let standing = shown.position.standing;
    for mut vessel in vessels {
        vessel.port = if vessel.is_players { standing.mosca.planet } else { standing.rival.planet };
    }
}

/// Each day begins with a look at a site where she is, or failing that at her planet.
fn focus_here(
    shown: Res<Shown>,
    sites: Query<(Entity, &SiteButton)>,
    ports: Query<(Entity, &Port)>,
    mut focus: ResMut<InputFocus>,
) {
    let here = shown.position.standing.mosca.planet;
    let sites = sites.iter().filter(|(_, site)| shown.course.sites[site.0].planet == here);
    let site = sites.min_by_key(|(_, site)| site.0).map(|(button, _)| button);
    let port = || ports.iter().find(|(_, port)| port.0 == here).map(|(button, _)| button);
    if let Some(button) = site.or_else(port).filter(|_| shown.is_present) {
        focus.set(button, FocusCause::Navigated);
    }
}
