//! In a cave: a turn by gRUe's rules, and the ways out.

use bevy::ecs::prelude::*;

use super::{
    Race,
    day::Calendar,
    roster::RaceEntities,
    turn::{Action, Happening, Refusal},
    visit::{Departure, Place, Visit},
    visiting::Visiting,
};
use crate::{
    cave::rules as cave,
    meadow::rules::Kit,
    playthrough::{Dice, Nested, Status, Turn},
    race::course::CAVE_TURNS,
};

pub(super) fn play_cave(mut turn: ResMut<Turn<Race>>, mut visiting: ResMut<Visiting>, mut calendar: ResMut<Calendar>) {
    let Action::Explore(action) = turn.action else { return };
    let Visiting { visit: Some(Visit { turns, place: Place::Cave(here), .. }), grue, .. } = &mut *visiting else {
        return;
    };
    let rules = grue.get_or_insert_with(|| Nested::new(&here.cave));
    // A cave rolls nothing.
    let (after, happenings) = match rules.play(here.position.clone(), Dice::new(0, 0), action, turn.insisting) {
        Ok(played) => played,
        Err(refusal) => return turn.refuse(Refusal::InCave(refusal)),
    };
    // In a race a cave is left and not won, so bringing all its gear to the first room ends nothing.
    let is_eaten = after.status == Status::Lost;
    here.position = cave::Position { status: if is_eaten { Status::Lost } else { Status::Playing }, ..after };
    *turns += 1;
    for happening in happenings.into_iter().filter(|&happening| happening != cave::Happening::Won) {
        turn.tell(Happening::InCave(happening));
    }
    if is_eaten {
        visiting.depart(Departure::Grue, &mut calendar, &mut turn);
    }
}

/// She leaves when she chooses to, or when her turns run out.
pub(super) fn leave_cave(
    mut turn: ResMut<Turn<Race>>,
    entities: Res<RaceEntities>,
    mut visiting: ResMut<Visiting>,
    mut calendar: ResMut<Calendar>,
    mut kit: Single<&mut Kit>,
) {
    let Some(Visit { place: Place::Cave(here), turns, departure: None, .. }) = &visiting.visit else { return };
    if turn.action != Action::Leave && (*turns < CAVE_TURNS || entities.course.vault.is_none()) {
        return;
    }
    let departure = if here.is_at_the_mouth() { Departure::Left } else { Departure::GaveUp };
    if departure == Departure::Left {
        **kit = here.carried();
    }
    visiting.depart(departure, &mut calendar, &mut turn);
}
