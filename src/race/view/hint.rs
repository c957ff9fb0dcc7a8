//! Hints, in whichever scene she is in. Any hint marks the race as helped.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    analysis::Analysis,
    cave::LeaveButton,
    chart::SiteButton,
    pockets::InHand,
    shown::{Show, Shown},
};
use crate::{
    cave::view::Suggest,
    meadow::view::Advice,
    race::{
        rules::{Action, Race},
        text::advice::advice,
    },
    session::{AskForHint, HintShown, moved},
    ui::{Announce, Nudge, Screen, Sound, star_map::Port},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MapHint>()
        .add_observer(ask_for_hint.run_if(in_state(Screen::Race)))
        .add_systems(OnExit(Screen::Race), forget_hint)
        .add_systems(Update, forget_hint.run_if(moved::<Race>).in_set(Show::Choose))
        .add_systems(Update, give_hint.run_if(resource_exists::<Wanted>).in_set(Show::Spawn));
}

/// The hint that has been given on the map, for today.
#[derive(Resource, Default, PartialEq)]
pub(super) struct MapHint(pub Option<String>);

/// A hint has been asked for, and waits on the adviser.
#[derive(Resource)]
struct Wanted;

fn ask_for_hint(_: On<AskForHint>, mut commands: Commands) {
    commands.insert_resource(Wanted);
}

fn give_hint(
    mut commands: Commands,
    shown: Res<Shown>,
    analysis: Res<Analysis>,
    mut on_map: ResMut<MapHint>,
    mut on_board: ResMut<Advice>,
    mut in_hand: ResMut<InHand>,
    buttons: Query<(Entity, AnyOf<(&SiteButton, &Port, &LeaveButton)>)>,
    mut focus: ResMut<InputFocus>,
) {
    let Some(appraisal) = analysis.after(shown.turn) else { return };
    commands.remove_resource::<Wanted>();
    let Some(best) = appraisal.best().filter(|_| shown.scene == shown.position.scene()) else { return };
    let (words, here) = (advice(&shown.course, &shown.position, appraisal), shown.position.standing.mosca.planet);
    commands.trigger(Announce(words.clone()));
    match best.action {
        Action::Fly(chosen) => {
            in_hand.set_if_neq(InHand(chosen.gear()));
            *on_board = Advice { line: Some((words, None)), way: Some(chosen.direction()), ..default() };
        }
        Action::Explore(action) => commands.trigger(Suggest(words, Some(action))),
        Action::Leave => commands.trigger(Suggest(words, None)),
        Action::MoveIn | Action::MoveOut | Action::Land(_) | Action::Concede => on_map.0 = Some(words),
    }
    let does_it = |button: (Option<&SiteButton>, Option<&Port>, Option<&LeaveButton>)| match (button, best.action) {
        ((Some(button), ..), Action::Land(site)) => button.0 == site,
        ((_, Some(port), _), Action::MoveIn) => port.0 + 1 == here,
        ((_, Some(port), _), Action::MoveOut) => port.0 == here + 1,
        ((.., leave), action) => leave.is_some() && action == Action::Leave,
    };
    if let Some((button, _)) = buttons.iter().find(|&(_, button)| does_it(button)) {
        focus.set(button, FocusCause::Navigated);
        commands.entity(button).try_insert(Nudge::BULGE);
    }
    commands.trigger(Sound("sound/hint"));
    commands.trigger(HintShown);
}

fn forget_hint(mut commands: Commands, mut on_map: ResMut<MapHint>, mut on_board: ResMut<Advice>) {
    commands.remove_resource::<Wanted>();
    on_map.set_if_neq(MapHint(None));
    on_board.set_if_neq(Advice::default());
}
