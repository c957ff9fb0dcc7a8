//! The top of the screen: each ship's hull, artifacts and last action, and the turn.

use bevy::prelude::*;

use super::{hint::goal_line, odds::chance_switch};
use crate::{
    document::shorten,
    frame::Frame,
    playthrough::Status,
    prose,
    session::{Caption, Shown, shown_changed},
    space::{
        rules::{ARTIFACTS_TO_WIN, Mission, Side, Space},
        text::{brief, forecast, hull, win_count},
    },
    ui::{
        Edge, Fill, Gauge, Heading, Picture, StepsAside, Tone, Type, Ui, centred, column, growing, hide, label,
        own_line, panel, picture, pile, rigid, row, size, squared, text, when_compact, when_narrow, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_ships, show_turn, show_deeds).run_if(shown_changed::<Space>).in_set(Frame::React));
}

const WIDTH: f32 = 336.0;

/// A ship's hull bar.
#[derive(Component)]
pub(super) struct HullBar(pub Side);

/// The place for one side's artifact with this number, counted from 1.
#[derive(Component)]
pub(super) struct Socket(pub Side, pub u8);

#[derive(Component)]
struct HullFigure(Side);

#[derive(Component)]
struct LastDeed(Side);

#[derive(Component)]
struct TurnLine;

#[derive(Component)]
struct Forecast;

pub(super) fn spawn(page: &mut Ui, mission: &Mission, caption: &Caption) {
    // With little room, the words between the two panels go above them.
    let top = Node {
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::px(WIDTH), GridTrack::flex(1.0), GridTrack::px(WIDTH)],
        align_items: AlignItems::Start,
        flex_shrink: 0.0,
        column_gap: px(size::GAP),
        ..default()
    };
    let middle = Node { grid_row: GridPlacement::start(1), grid_column: GridPlacement::start(2), ..pile(6.0) };
    let above = when_compact(|middle: &mut Node| {
        (middle.grid_column, middle.margin) = (GridPlacement::start_span(1, 3), UiRect::bottom(px(4)));
        (middle.flex_direction, middle.column_gap) = (FlexDirection::Row, px(size::GAP));
    });
    let halves = when_small(|top: &mut Node| {
        top.grid_template_columns = vec![GridTrack::flex(1.0), GridTrack::px(0.0), GridTrack::flex(1.0)];
        top.column_gap = px(3);
    });
    let stacked =
        when_narrow(|middle: &mut Node| (middle.flex_direction, middle.row_gap) = (FlexDirection::Column, px(0)));
    page.spawn((top, halves)).with_children(|top| {
        spawn_panel(top, mission, Side::Player);
        top.spawn((middle, above, stacked, StepsAside)).with_children(|middle| {
            // These two come before the heading, so that no toast hides them.
            let figures = rigid(row(size::GAP));
            middle.spawn((figures, children![(TurnLine, label("", Type::Small, Tone::Lilac)), chance_switch()]));
            spawn_heading(middle, mission, caption);
        });
        if mission.enemy.is_some() {
            spawn_panel(top, mission, Side::Enemy);
        }
    });
}

fn spawn_heading(middle: &mut Ui, mission: &Mission, caption: &Caption) {
    let inline = when_compact(|lines: &mut Node| {
        (lines.flex_direction, lines.flex_wrap) = (FlexDirection::Row, FlexWrap::Wrap);
        (lines.justify_content, lines.column_gap) = (JustifyContent::Center, px(size::GAP));
    });
    middle.spawn((Heading, Node { width: percent(100), ..pile(1.0) }, inline)).with_children(|lines| {
        let eyebrow = shorten(&caption.eyebrow.to_uppercase(), 60);
        lines.spawn((centred(eyebrow, Type::Label, Tone::Amber), when_compact(hide)));
        lines.spawn(goal_line());
        if mission.expedition.is_some() && mission.enemy.is_some() {
            let line = Node { width: percent(100), min_height: px(20), ..column(0.0) };
            lines.spawn((line, children![(Forecast, centred("", Type::Label, Tone::Rose))]));
        }
    });
}

fn spawn_panel(top: &mut Ui, mission: &Mission, side: Side) {
    let grid_column = GridPlacement::start(if side == Side::Player { 1 } else { 3 });
    let node =
        Node { grid_row: GridPlacement::start(1), grid_column, padding: UiRect::axes(px(14), px(8)), ..column(4.0) };
    let below = when_compact(|card: &mut Node| {
        (card.grid_row, card.row_gap, card.padding) = (GridPlacement::start(2), px(2), UiRect::axes(px(14), px(4)));
    });
    let slimmer = when_small(|card: &mut Node| (card.row_gap, card.padding) = (px(0), UiRect::axes(px(8), px(2))));
    top.spawn((panel(node, Tone::Cream), below, slimmer)).with_children(|card| {
        card.spawn((row(0.0), when_narrow(|line: &mut Node| line.flex_wrap = FlexWrap::Wrap))).with_children(|line| {
            let room = Node { overflow: Overflow::clip_x(), ..growing(default()) };
            let name = mission.shown_ship(side, 15).to_string();
            let kind = if name.chars().count() > 12 { Type::Strong } else { Type::Heading };
            line.spawn((room, when_narrow(own_line))).with_child(label(name, kind, Tone::Plum));
            for number in 1..=ARTIFACTS_TO_WIN {
                let smaller = when_small(squared(22.0));
                line.spawn((Socket(side, number), picture("space/artifact-empty", 28.0), smaller));
            }
        });
        card.spawn(row(10.0)).with_children(|line| {
            let (border, border_radius) = (UiRect::all(px(size::OUTLINE)), BorderRadius::MAX);
            let trough = Node { height: px(22), border, border_radius, ..growing(default()) };
            let tone = if side == Side::Player { Tone::Leaf } else { Tone::Rose };
            let bar = (Gauge(1.0), side, Node { border_radius, ..default() }, Fill(tone));
            line.spawn((HullBar(side), trough, Fill(Tone::Sand), Edge(Tone::Plum), children![bar]));
            line.spawn((HullFigure(side), label("", Type::Strong, Tone::Plum)));
        });
        let two_lines = when_narrow(|room: &mut Node| room.min_height = px(40));
        card.spawn((column(0.0), two_lines)).with_child((LastDeed(side), text("", Type::Small, Tone::Muted)));
    });
}

fn show_ships(
    shown: Shown<Space>,
    gauges: Query<(&Side, &mut Gauge)>,
    figures: Query<(&HullFigure, &mut Text)>,
    sockets: Query<(&Socket, &mut Picture)>,
) {
    let ship = |side| *shown.position().ship(side).unwrap_or(&shown.position().player);
    for (&side, mut gauge) in gauges {
        gauge.0 = (ship(side).health / ship(side).max_health) as f32;
    }
    for (&HullFigure(side), mut text) in figures {
        text.0 = format!("{} / {}", hull(ship(side).health), hull(ship(side).max_health));
    }
    for (&Socket(side, number), mut picture) in sockets {
        let art = if number <= ship(side).artifacts { "space/artifact" } else { "space/artifact-empty" };
        Picture::show(&mut picture, art);
    }
}

fn show_turn(
    shown: Shown<Space>,
    mut turn: Single<&mut Text, With<TurnLine>>,
    enemy: Query<(&mut Text, &ChildOf), (With<Forecast>, Without<TurnLine>)>,
    mut rooms: Query<&mut Node>,
) {
    let is_over = shown.status() != Status::Playing;
    turn.0 = if shown.is_past() && !is_over {
        say!(space_before_turn, turn = shown.turn() + 1)
    } else {
        say!(space_turn_and_wins, turn = shown.turn(), wins = win_count(shown.position().player.wins))
    };
    for (mut line, room) in enemy {
        line.0 = forecast(&shown).unwrap_or_default();
        // The result needs the room.
        if let Ok(mut room) = rooms.get_mut(room.parent()) {
            room.display = if is_over && !shown.is_past() { Display::None } else { Display::Flex };
        }
    }
}

fn show_deeds(shown: Shown<Space>, lines: Query<(&LastDeed, &mut Text)>) {
    let mission = shown.setup();
    for (&LastDeed(side), mut text) in lines {
        text.0 = match (shown.happenings(), shown.position().ship(side)) {
            ([], Some(ship)) => say!(space_brief_at, planet = mission.shown_planet(ship.planet, 24)),
            (deeds, _) => {
                prose::sentences(deeds.iter().filter(|deed| deed.0 == side).map(|deed| brief(&shown, side, deed.1)))
            }
        };
    }
}
