//! The panel under the map: what a search would mean, here or at the planet that is picked, and the buttons that do things.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    controls::{RepairButton, SearchButton, orders},
    holding::holdable,
};
use crate::{
    frame::Frame,
    input::Intent,
    playthrough::Status,
    prose::{figure, percent},
    session::{Bound, Session, moved},
    space::rules::{Action, Mission, Space},
    ui::{
        Edge, Fill, Fit, Ink, Picture, Preferred, Screen, Tone, Type, Ui, button, column, gap_across, growing, icon,
        keyed_button, label, long_label, panel, picture, refill, rigid, row, size, spanning, star_map::Port,
        when_compact, when_narrow, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let stale = moved::<Space>.or_else(resource_changed::<InputFocus>).or_else(resource_changed::<Bound>);
    let stale = stale.or_else(resource_changed::<Fit>);
    let systems = (show_figures.run_if(stale), (dress_search, dress_repair).run_if(moved::<Space>));
    app.add_systems(Update, systems.run_if(in_state(Screen::Space)).in_set(Frame::React));
}

/// The width of the panel, where there is room.
const WIDTH: f32 = 944.0;

#[derive(Component)]
struct Figures;

pub(super) fn spawn(page: &mut Ui, mission: &Mission) {
    let node = Node { min_height: px(88), ..spanning(WIDTH, rigid(row(size::GAP))) };
    let tighter = when_compact(|bridge: &mut Node| {
        (bridge.min_height, bridge.padding, bridge.column_gap) = (px(68), UiRect::horizontal(px(10)), px(8));
    });
    let taller =
        when_narrow(|bridge: &mut Node| (bridge.min_height, bridge.padding) = (Val::Auto, UiRect::axes(px(8), px(4))));
    page.spawn((panel(node, Tone::Cream), tighter, taller)).with_children(|bridge| {
        let closer = when_small(gap_across(6.0));
        let two_by_two =
            when_narrow(|figures: &mut Node| (figures.flex_wrap, figures.row_gap) = (FlexWrap::Wrap, px(2)));
        bridge.spawn((Figures, closer, two_by_two, Node { overflow: Overflow::clip_x(), ..growing(row(size::GAP)) }));
        let closer = when_compact(gap_across(8.0));
        let stacked = when_narrow(|buttons: &mut Node| *buttons = column(4.0));
        bridge.spawn((rigid(row(size::GAP)), closer, stacked)).with_children(|buttons| spawn_buttons(buttons, mission));
    });
}

fn spawn_buttons(bridge: &mut Ui, mission: &Mission) {
    if mission.expedition.is_some() {
        let repair = (RepairButton, orders(Action::Repair));
        keyed_button(bridge, ("icon/plus", say!(space_repair), Tone::Sand), Intent::Repair, repair);
    }
    let search = (SearchButton, Preferred, orders(Action::Search), holdable());
    bridge.spawn((button("icon/search", say!(space_search), Tone::Amber), search));
}

fn show_figures(
    mut commands: Commands,
    session: Res<Session<Space>>,
    course: Res<Bound>,
    focus: Res<InputFocus>,
    fit: Res<Fit>,
    ports: Query<&Port>,
    figures: Single<Entity, With<Figures>>,
) {
    let (mission, position) = (session.setup(), session.position());
    let at = position.player.planet;
    let target = course.planet.or_else(|| Some(ports.get(focus.get()?).ok()?.0)).filter(|&target| target != at);
    let whereabouts = target.map_or(say!(space_you_are_here), |target| {
        let turns = if mission.expedition.is_some() { target.abs_diff(at) } else { 1 };
        say!(space_turns_away, turns)
    });
    let subject = target.unwrap_or(at);
    let planet = position.planets[subject];
    let doom = planet.doom(position.player.health);
    let is_worn = planet.chance < mission.system.planets[subject].chance;
    let chance_caption = if is_worn {
        fit.pick(say!(space_caption_halved), say!(space_caption_halved_short))
    } else {
        fit.pick(say!(space_caption_chance), say!(space_caption_chance_short))
    };
    let (damage_caption, doom_caption) = (say!(space_caption_damage), say!(space_caption_doom));
    // The damage is under the planet too, so it gives way to long captions.
    let letters: usize =
        [&chance_caption, &damage_caption, &doom_caption].map(|words| words.chars().count()).iter().sum();
    let has_room = matches!(*fit, Fit::Roomy | Fit::Narrow) || letters <= 30;
    let pair = |big: String, small: String, tone, share: f32| {
        // None is narrower than its words.
        let node = Node { flex_grow: share, flex_basis: px(0), ..column(0.0) };
        let quiet = if tone == Tone::Plum { Tone::Muted } else { tone };
        let in_pairs = when_narrow(|pair: &mut Node| (pair.flex_basis, pair.flex_grow) = (Val::Percent(45.0), 1.0));
        let big = label(big, fit.pick(Type::Heading, Type::Strong), tone);
        (node, in_pairs, children![big, long_label(small, Type::Small, quiet)])
    };
    refill(&mut commands, *figures, |figures| {
        let longest = if mission.expedition.is_some() { fit.pick(18, 16) } else { 24 };
        figures.spawn(pair(mission.shown_planet(subject, longest).to_string(), whereabouts, Tone::Plum, 1.8));
        figures.spawn(pair(percent(planet.chance), chance_caption, Tone::Plum, 1.1));
        let damage = if planet.damage == 0.0 { "0".to_owned() } else { format!("0–{}", figure(planet.damage)) };
        if has_room {
            figures.spawn(pair(damage, damage_caption, Tone::Plum, 0.8));
        }
        let tone = if doom > 0.0 { Tone::Danger } else { Tone::Plum };
        figures.spawn(pair(percent(doom), doom_caption, tone, 1.15));
    });
}

fn dress_search(mut commands: Commands, session: Res<Session<Space>>, search: Single<Entity, With<SearchButton>>) {
    let (ship, planet) = (session.position().player, session.position().here());
    let is_deadly = planet.doom(ship.health) > 0.0;
    let is_live = session.status() == Status::Playing;
    let tone = if is_deadly { Tone::Rose } else { Tone::Amber };
    commands.entity(*search).insert(Fill(if is_live { tone } else { Tone::Sand }));
    refill(&mut commands, *search, |search| {
        match is_deadly {
            true => search.spawn(picture("fx/doom", 26.0)),
            false => search.spawn(icon("icon/search", 26.0, Tone::Plum)),
        };
        search.spawn(label(say!(space_search), Type::Heading, Tone::Plum));
    });
}

/// Where it cannot be used, the button lies flat and bears a lock. A press still says why.
fn dress_repair(
    mut commands: Commands,
    session: Res<Session<Space>>,
    repair: Single<(Entity, &Children), With<RepairButton>>,
    mut pictures: Query<&mut Picture>,
) {
    let (ship, planet) = (session.position().player, session.position().here());
    let is_usable = session.status() == Status::Playing && planet.is_harbour();
    let (art, face, edge, ink) = match is_usable {
        false => ("icon/lock", Tone::Cream, Tone::Sand, Tone::Muted),
        true if ship.health < ship.max_health => ("icon/plus", Tone::Leaf, Tone::Plum, Tone::Plum),
        true => ("icon/plus", Tone::Sand, Tone::Plum, Tone::Plum),
    };
    let (button, parts) = *repair;
    let [sign, words, ..] = parts[..] else { return };
    commands.entity(button).insert((Fill(face), Edge(edge)));
    [sign, words].into_iter().for_each(|part| _ = commands.entity(part).insert(Ink(ink)));
    if let Ok(mut picture) = pictures.get_mut(sign) {
        Picture::show(&mut picture, art);
    }
}
