//! A row of planets to click, with ships that fly between them. The space game, the Voyage and the Race share it.

use bevy::prelude::*;
pub use lanes::{Waypoint, lane_map};
pub use looks::Look;
pub use vessels::{Vessel, vessel};

use super::{
    controls::Controls,
    fit::{hide, scaled, set_in, when_compact, when_narrow, when_small},
    focus::MoveFocus,
    layer::Focusable,
    theme::{Fill, Ink, Tone, Type, size},
    widgets::{Clickable, Quiet, Ui, centred, growing, image, pile, pinned, rigid, rounded, row, triggers},
};
use crate::{document::shorten, input::Intent, ui::absolute};

mod lanes;
mod looks;
mod scrolling;
mod vessels;

/// The size of a planet while there is little room, as a share of its usual size.
const COMPACT_GLOBE: f32 = 0.64;
/// And on a phone, as a share of that.
const SMALL_GLOBE: f32 = 0.62;
/// The room for planets across the narrowest phone.
const NARROW_CHART: f32 = 401.0;
/// On a phone, a planet with figures under it has this width at least.
const SMALL_SLOT: f32 = 66.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lanes::plugin, scrolling::plugin, vessels::plugin));
}

/// A moon on the map. A planet has at most one.
pub struct Moon<'a> {
    /// Its English name, which names its art.
    pub name: &'a str,
    /// What the player reads it as.
    pub label: String,
    /// Its planet's place from the sun.
    pub planet: usize,
}

/// The least width that each planet has to itself, as usual and on a phone.
#[derive(Clone, Copy)]
struct Slots {
    usual: f32,
    small: f32,
}

impl Slots {
    fn for_names(names: &[String]) -> Self {
        let widest = |names: &mut dyn Iterator<Item = &String>| names.map(|name| width_for(name)).fold(0.0, f32::max);
        let wrapped = widest(&mut names.iter().filter(|name| !stays_whole(name)));
        Self { usual: widest(&mut names.iter()), small: if wrapped > 82.0 { wrapped * 0.8 } else { SMALL_SLOT } }
    }

    /// The column of one planet. On an upright phone this many may be `in_a_row`.
    fn node(self, in_a_row: Option<f32>) -> impl Bundle {
        let slot = Node { flex_grow: 1.0, width: px(self.usual), padding: UiRect::top(px(40)), ..rigid(pile(0.0)) };
        let slimmer = when_small(move |slot: &mut Node| (slot.width, slot.padding.top) = (px(self.small), px(26)));
        let folded = when_narrow(move |slot: &mut Node| {
            slot.width = in_a_row.map_or(slot.width, |planets| percent(99.0 / planets));
        });
        (slot, slimmer, folded)
    }
}

/// A planet or a moon, and the number of its port.
struct Body<'a> {
    index: usize,
    name: &'a str,
    look: Look,
}

/// Adds the window onto a map, which `chart` fills with its [`Chart`].
fn spawn_frame(page: &mut Ui, chart: impl FnOnce(&mut Ui)) {
    let frame = Node { margin: UiRect::horizontal(px(-size::MARGIN)), ..growing(default()) };
    // A pixel short, or rounding could take it past the window's edge.
    let closer = when_compact(|frame: &mut Node| frame.margin = UiRect::horizontal(px(1.0 - size::TIGHT_MARGIN)));
    // Beneath its siblings, since the sun and the orbits reach behind them.
    page.spawn((frame, closer, ZIndex(-1))).with_children(|frame| {
        frame.spawn(scrolling::porthole()).with_children(chart);
        scrolling::spawn_pagers(frame);
    });
}

/// Adds a map of the planets with these names and looks, taking all the room that is left. `ships` adds each [`vessel`].
///
/// The ports of the `moons` are numbered on from the last planet's. With none, an upright phone may have two rows.
/// The map reaches across its page's margins, so that page must have had `tighten_page`.
pub fn star_map(page: &mut Ui, names: &[String], looks: &[Look], moons: &[Moon], ships: impl FnOnce(&mut Ui)) {
    let slots = Slots::for_names(names);
    let rows = (names.len() as f32 / (NARROW_CHART / slots.small).floor()).ceil();
    // An upright phone shows two rows, so that no ship is out of sight. Any more, and the map scrolls.
    let in_a_row = (rows == 2.0 && moons.is_empty()).then(|| names.len().div_ceil(2) as f32);
    spawn_frame(page, |porthole| {
        let chart = Node { min_width: percent(100), padding: UiRect::right(px(size::MARGIN)), ..default() };
        let closer = when_small(|chart: &mut Node| chart.padding = UiRect::new(px(6), px(4), px(0), px(0)));
        let folded = when_narrow(move |chart: &mut Node| match in_a_row {
            Some(_) => (chart.width, chart.flex_wrap) = (percent(100), FlexWrap::Wrap),
            // The buttons that scroll it stand here.
            None if rows > 1.0 => chart.padding.top = px(28),
            None => {}
        });
        porthole.spawn((Chart, rigid(chart), closer, folded)).with_children(|chart| {
            let sun = Node { width: px(96), flex_shrink: 0.0, ..row(0.0) };
            let further = when_compact(|sun: &mut Node| (sun.width, sun.left) = (px(70), px(-26)));
            let mut sun = chart.spawn((sun, further, children![hung("space/sun", -300.0, vec2(460.0, 460.0))]));
            // A phone has room for the sun only where there are no ships to lose sight of.
            sun.insert_if(when_small(hide), || moons.is_empty());
            for (index, (name, look)) in names.iter().zip(looks).enumerate() {
                let planet = Body { index, name, look: look.clone() };
                let moon = moons.iter().zip(names.len()..).find(|(moon, _)| moon.planet == index);
                let moon = moon.map(|(moon, index)| Body { index, name: &moon.label, look: Look::of_moon(moon.name) });
                let mut slot = chart.spawn(slots.node(in_a_row));
                slot.with_children(|slot| spawn_orbit(slot, planet, moon, names.len() == 1));
            }
            ships(chart);
        });
    });
}

/// The controls of a screen with a map: up and down pick a planet, which leaves left and right for flying.
pub fn picking_controls(controls: Controls) -> Controls {
    controls.on_each(Intent::Up, MoveFocus::Previous).on_each(Intent::Down, MoveFocus::Next)
}

/// A short word does, even if it is a little wider than its port.
fn stays_whole(name: &str) -> bool {
    name.chars().count() <= if name.contains(' ') { 7 } else { 10 }
}

/// The width in which a name takes at most two lines, with no word broken.
fn width_for(name: &str) -> f32 {
    let longest_word = name.split_whitespace().map(|word| word.chars().count()).max().unwrap_or(0);
    match (longest_word, name.chars().count()) {
        (11.., _) | (_, 17..) => 124.0,
        (8.., _) | (_, 13..) => 100.0,
        _ => 82.0,
    }
}

/// Art that takes no room, centred on its parent's height.
fn hung(art: &'static str, left: f32, size: Vec2) -> impl Bundle {
    let node = Node { top: percent(50), margin: UiRect::top(px(-size.y / 2.0)), ..pinned(vec2(left, 0.0), size) };
    (node, image(art, size.x))
}

fn spawn_orbit(slot: &mut Ui, planet: Body, moon: Option<Body>, alone: bool) {
    let orbit = Node { height: percent(100), width: px(0), top: px(0), ..absolute() };
    slot.spawn((orbit, Pickable::IGNORE, children![(hung("space/orbit", -68.0, vec2(75.0, 900.0)), Ink(Tone::Orbit))]));
    // Planets zig-zag, so that a ship over one is clear of its neighbours.
    let above = if alone { 0.5 } else { [0.86, 0.14, 0.95, 0.06][planet.index % 4] };
    slot.spawn((Node { flex_grow: above, ..default() }, Pickable::IGNORE));
    // A moon is on the side of its planet that has the room.
    match moon {
        Some(moon) if above > 0.5 => spawn_pair(slot, moon, planet),
        Some(moon) => spawn_pair(slot, planet, moon),
        None => spawn_port(slot, planet),
    }
    slot.spawn((Node { flex_grow: 1.0 - above, ..default() }, Pickable::IGNORE));
}

/// A planet and its moon, joined by a dotted line that leaves room for a ship over the lower one.
fn spawn_pair(slot: &mut Ui, upper: Body, lower: Body) {
    let tether = Node { height: px(44), justify_content: JustifyContent::SpaceEvenly, ..pile(0.0) };
    let dot = || {
        let node = Node { width: px(4), height: px(4), border_radius: BorderRadius::MAX, ..default() };
        (node, Fill(Tone::Haze), Pickable::IGNORE)
    };
    spawn_port(slot, upper);
    let shorter = when_small(|tether: &mut Node| tether.height = px(28));
    slot.spawn((tether, shorter, Pickable::IGNORE, children![dot(), dot(), dot()]));
    spawn_port(slot, lower);
}

fn spawn_port(slot: &mut Ui, Body { index, name, look }: Body) {
    let port = Node { width: percent(96), max_width: px(170), padding: UiRect::vertical(px(6)), ..pile(2.0) };
    let slimmer =
        when_small(|port: &mut Node| (port.width, port.padding, port.row_gap) = (percent(88), UiRect::ZERO, px(0)));
    let button = (Port(index), Clickable, Quiet, Focusable, triggers(Picked(index)));
    slot.spawn((button, rounded(16.0, rigid(port)), slimmer)).with_children(|port| {
        let side = px(look.diameter);
        let disc = Node { width: side, height: side, margin: UiRect::bottom(px(look.clearance())), ..default() };
        let smaller = when_compact(scaled(COMPACT_GLOBE));
        let least = when_small(|disc: &mut Node| {
            scaled(SMALL_GLOBE)(disc);
            disc.margin.bottom *= SMALL_GLOBE;
        });
        port.spawn((Globe(index), disc, smaller, least, Pickable::IGNORE)).with_child(look.overlay(look.art.clone()));
        let (name, lighter) = (shorten(name, 22), when_small(set_in(Type::Small)));
        let within_port = Node { max_width: percent(100), ..default() };
        let mut words = port.spawn((within_port, centred(&name, Type::Strong, Tone::Cream), lighter));
        if stays_whole(&name) {
            words.insert((Node::default(), TextLayout::no_wrap()));
        }
        port.spawn((PlanetNote(index), pile(0.0), Pickable::IGNORE));
    });
}

/// The button for the planet with this place from the sun.
#[derive(Component)]
pub struct Port(pub usize);

/// The disc of the planet with this place from the sun.
#[derive(Component)]
pub struct Globe(pub usize);

/// The node under a planet's name, for the caller to fill.
#[derive(Component)]
pub struct PlanetNote(pub usize);

/// The player has chosen the planet with this place from the sun.
#[derive(Event, Clone)]
pub struct Picked(pub usize);

/// All that scrolls: the sun, the planets and the ships.
#[derive(Component)]
struct Chart;

/// On a [`Chart`] whose ships lie beside their planets, for want of room above.
#[derive(Component)]
struct HasLanes;
