//! The rival's act, which follows each of Mosca's days.

use bevy::ecs::prelude::*;

use super::{
    Race, RaceEntities,
    day::Calendar,
    position::{Rival, Ship, SiteState},
    turn::Happening,
};
use crate::{
    playthrough::{Dice, Turn, fingerprint},
    race::course::RivalAct,
};

pub(super) fn rival_acts(
    mut turn: ResMut<Turn<Race>>,
    calendar: Res<Calendar>,
    entities: Res<RaceEntities>,
    mut rival: Single<&mut Ship, With<Rival>>,
    mut sites: Query<&mut SiteState>,
) {
    let course = &entities.course;
    let open = sites.iter_many(&entities.sites).enumerate().filter(|(_, site)| site.is_open).map(|(index, _)| index);
    // Each night has its own roll, so that everyone who plays a seed meets the same luck.
    let mut dice = Dice::new(fingerprint(&format!("{} rival", course.seed)), calendar.day);
    match course.rival_act(rival.planet, open.collect()).filter(|_| calendar.ending.is_none()) {
        None => {}
        Some(RivalAct::Fly(target)) => {
            **rival = rival.flown_toward(target);
            turn.tell(Happening::RivalFlew(rival.planet));
        }
        Some(RivalAct::Search(site)) if dice.fraction() < course.rank.rival_chance() => {
            rival.artifacts += 1;
            sites.get_mut(entities.sites[site]).into_iter().for_each(|mut site| site.is_open = false);
            turn.tell(Happening::RivalTook(site));
        }
        Some(RivalAct::Search(site)) => turn.tell(Happening::RivalMissed(site)),
    }
}
