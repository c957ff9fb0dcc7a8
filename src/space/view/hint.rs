//! The hint: a line in place of the goal, a bulb on its planet, and focus on whatever follows it.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui_widgets::ScrollIntoView,
};

use super::{
    analysis::{Analyse, Analysis},
    controls::{Course, RepairButton, SearchButton},
};
use crate::{
    frame::Frame,
    playthrough::Status,
    session::{AskForHint, HintShown, Session, moved},
    space::{
        rules::{ARTIFACTS_TO_WIN, Action, Space},
        text::{HOPELESS, advice, reason},
    },
    ui::{Announce, Edge, Fill, Ink, Menu, Nudge, Screen, Sound, Tone, Type, centred, icon, star_map::Port},
};

pub(super) fn plugin(app: &mut App) {
    let give = give_hint.run_if(resource_exists::<Awaited>.and_then(in_state(Menu::None)));
    let systems = (forget_hint.run_if(moved::<Space>), give).chain().run_if(in_state(Screen::Space));
    app.add_observer(ask_for_hint.run_if(in_state(Screen::Space)))
        .add_systems(Update, systems.after(Analyse).in_set(Frame::React));
}

/// They have asked, and have not been told yet.
#[derive(Resource)]
struct Awaited;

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

/// A course stops, so that the hint is not left behind as it comes.
fn ask_for_hint(_: On<AskForHint>, mut commands: Commands, session: Res<Session<Space>>, mut course: ResMut<Course>) {
    if session.status() == Status::Playing {
        course.target = None;
        commands.insert_resource(Awaited);
    }
}

fn forget_hint(mut commands: Commands, line: Single<Entity, With<GoalLine>>, bulbs: Query<Entity, With<Bulb>>) {
    commands.remove_resource::<Awaited>();
    commands.entity(*line).insert((
        Text(format!("Find {ARTIFACTS_TO_WIN} artifacts")),
        Type::Heading,
        Ink(Tone::Cream),
    ));
    bulbs.iter().for_each(|bulb| commands.entity(bulb).despawn());
}

fn give_hint(
    mut commands: Commands,
    session: Res<Session<Space>>,
    analysis: Res<Analysis>,
    line: Single<(Entity, &Text), With<GoalLine>>,
    bulbs: Query<Entity, With<Bulb>>,
    buttons: Buttons,
    mut focus: ResMut<InputFocus>,
) {
    let Some(outlook) = analysis.outlook(session.turn()) else { return };
    let (mission, here) = (session.setup(), session.position().player.planet);
    let words = outlook.hint.map_or(HOPELESS.to_owned(), |errand| {
        let reason = reason(session.position(), errand).map(|reason| format!(" ({reason})"));
        format!("Hint: {}{}", advice(mission, errand, here), reason.unwrap_or_default())
    });
    let (line, Text(on_show)) = *line;
    if *on_show != words {
        commands.trigger(HintShown);
    }
    commands.remove_resource::<Awaited>();
    commands.trigger(Announce(words.clone()));
    commands.entity(line).insert((Text(words), Type::Strong, Ink(Tone::Amber), Nudge::POP));
    commands.trigger(Sound("sound/hint"));

    let Some(action) = outlook.hint.map(|errand| errand.action(here)) else { return };
    let goal = action.destination(here, mission.system.planets.len(), false).and_then(Result::ok);
    let Some(port) = buttons.port(goal.unwrap_or(here)) else { return };
    bulbs.iter().for_each(|bulb| commands.entity(bulb).despawn());
    commands.entity(port).with_child(bulb());
    commands.trigger(ScrollIntoView { entity: port });
    let button = match action {
        Action::Search => buttons.search.single().ok(),
        Action::Repair => buttons.repair.single().ok(),
        _ => None,
    };
    focus.set(button.unwrap_or(port), FocusCause::Navigated);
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
