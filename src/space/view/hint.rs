//! The hint: a line in place of the goal, a bulb on its planet, and focus on whatever follows it.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui_widgets::ScrollIntoView,
};

use super::controls::{RepairButton, SearchButton};
use crate::{
    frame::Frame,
    session::{Hints, Session},
    space::rules::{ARTIFACTS_TO_WIN, Action, Space},
    ui::{Edge, Fill, Ink, Menu, Nudge, Screen, Tone, Type, centred, icon, star_map::Port},
};

pub(super) fn plugin(app: &mut App) {
    let show = show_hint.run_if(resource_changed::<Hints<Space>>).run_if(in_state(Screen::Space));
    app.add_systems(Update, show.in_set(Frame::React));
}

#[derive(Component)]
struct GoalLine;

#[derive(Component)]
struct Bulb;

/// The words that give the goal, or the hint while there is one.
pub(super) fn goal_line() -> impl Bundle {
    (GoalLine, centred("", Type::Heading, Tone::Cream))
}

/// All that the player can press to act.
#[derive(SystemParam)]
struct Buttons<'w, 's> {
    ports: Query<'w, 's, (Entity, &'static Port)>,
    search: Query<'w, 's, Entity, With<SearchButton>>,
    repair: Query<'w, 's, Entity, With<RepairButton>>,
}

impl Buttons<'_, '_> {
    fn port(&self, planet: usize) -> Option<Entity> {
        self.ports.iter().find(|port| port.1.0 == planet).map(|port| port.0)
    }
}

fn show_hint(
    mut commands: Commands,
    session: Res<Session<Space>>,
    hints: Res<Hints<Space>>,
    line: Single<Entity, With<GoalLine>>,
    bulbs: Query<Entity, With<Bulb>>,
    buttons: Buttons,
    menu: Res<State<Menu>>,
    mut focus: ResMut<InputFocus>,
) {
    bulbs.iter().for_each(|bulb| commands.entity(bulb).despawn());
    let Some(hint) = &hints.shown else {
        let goal = Text(say!(space_goal, artifacts = ARTIFACTS_TO_WIN));
        commands.entity(*line).insert((goal, Type::Heading, Ink(Tone::Cream)));
        return;
    };
    commands.entity(*line).insert((Text(hint.words.clone()), Type::Strong, Ink(Tone::Amber), Nudge::POP));

    let Some(action) = hint.action else { return };
    let here = session.position().player.planet;
    let goal = action.destination(here, session.setup().system.planets.len(), false).and_then(Result::ok);
    let Some(port) = buttons.port(goal.unwrap_or(here)) else { return };
    commands.entity(port).with_child(bulb());
    commands.trigger(ScrollIntoView { entity: port });
    let button = match action {
        Action::Search => buttons.search.single().ok(),
        Action::Repair => buttons.repair.single().ok(),
        _ => None,
    };
    if *menu == Menu::None {
        focus.set(button.unwrap_or(port), FocusCause::Navigated);
    }
}

fn bulb() -> impl Bundle {
    let badge = Node {
        position_type: PositionType::Absolute,
        top: px(-8),
        right: px(-8),
        padding: UiRect::all(px(3)),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (
        Bulb,
        badge,
        Fill(Tone::Amber),
        Edge(Tone::Plum),
        Nudge::POP,
        Pickable::IGNORE,
        children![icon("icon/bulb", 22.0, Tone::Plum)],
    )
}
