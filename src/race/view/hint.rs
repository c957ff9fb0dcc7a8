//! Hints, in whichever scene she is in. Any hint marks the race as helped.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    cave::LeaveButton,
    pockets::InHand,
    scouting::Sight,
    shown::{Show, Shown},
};
use crate::{
    cave::view::Suggest,
    meadow::view::Advice,
    race::rules::{Action, Race},
    session::{Hints, ShownHint},
    ui::{Nudge, Screen, StateScoped, star_map::Port},
};

pub(super) fn plugin(app: &mut App) {
    app.reset_on_exit::<Advice>(Screen::Race)
        .add_systems(Update, show_hint.run_if(resource_changed::<Hints<Race>>).in_set(Show::Spawn));
}

fn show_hint(
    mut commands: Commands,
    shown: Res<Shown>,
    hints: Res<Hints<Race>>,
    mut on_board: ResMut<Advice>,
    mut in_hand: ResMut<InHand>,
    buttons: Query<(Entity, AnyOf<(&Sight, &Port, &LeaveButton)>)>,
    mut focus: ResMut<InputFocus>,
) {
    let Some(ShownHint { words, action: Some(best), .. }) = &hints.shown else {
        on_board.set_if_neq(Advice::default());
        return;
    };
    let (words, flight) = (words.clone(), shown.position.standing.flight(&shown.course, *best));
    match *best {
        Action::Fly(chosen) => {
            in_hand.set_if_neq(InHand(chosen.gear()));
            *on_board = Advice { line: Some((words, None)), way: Some(chosen.direction()), place: None };
        }
        Action::Explore(action) => commands.trigger(Suggest(words, Some(action))),
        Action::Leave if shown.position.cave().is_some() => commands.trigger(Suggest(words, None)),
        // The map's page has the words.
        _ => {}
    }
    let does_it = |button: (Option<&Sight>, Option<&Port>, Option<&LeaveButton>)| match (button, *best) {
        ((Some(&sight), ..), Action::Land(site)) => sight == Sight::Site(site),
        ((Some(&sight), ..), action) => sight == Sight::Choice(action),
        ((_, Some(port), _), _) => flight == Some(Ok(port.0)),
        ((.., leave), action) => leave.is_some() && action == Action::Leave,
    };
    if let Some((button, _)) = buttons.iter().find(|&(_, button)| does_it(button)) {
        focus.set(button, FocusCause::Navigated);
        commands.entity(button).try_insert(Nudge::BULGE);
    }
}
