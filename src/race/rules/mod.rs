//! The rules of the Race, one system a rule. A board or a cave is played by its own game's rules, nested in these.

mod board;
mod cave;
mod day;
mod map;
mod position;
mod rival;
mod roster;
mod spoils;
mod turn;
mod visit;
mod visiting;

use bevy::ecs::{prelude::*, schedule::ScheduleConfigs, system::ScheduleSystem};
pub use map::lead_with;
pub use position::{ARTIFACTS_TO_OPEN, BOARDS_TO_WIN, Ending, Position, Ship, Standing};
pub use rival::RivalAct;
pub use turn::{Action, Happening, Refusal};
pub use visit::{BoardVisit, CaveVisit, Departure, Place, Scene, Visit};

use self::{
    day::{Calendar, day_is_over},
    roster::{Hearts, Mosca, RaceEntities, Rival, SiteState, Winnings},
    visiting::{Visiting, visit_has_just_ended},
};
use super::course::Course;
use crate::playthrough::{Game, Status, Turn, Unit};

/// The Race, as a [`Game`].
#[derive(Clone, Debug, PartialEq)]
pub struct Race;

impl Game for Race {
    const NAME: &'static str = "race";
    const UNDOABLE: bool = false;
    const RESTARTABLE: bool = false;

    type Setup = Course;
    type Action = Action;
    type Position = Position;
    type Happening = Happening;
    type Refusal = Refusal;

    fn rules() -> ScheduleConfigs<ScheduleSystem> {
        let her_turn = (
            map::refuse_what_belongs_elsewhere,
            map::fly,
            map::land,
            board::play_board,
            board::end_board,
            board::yield_board,
            cave::play_cave,
            cave::leave_cave,
            spoils::take_reward,
            spoils::leave_reward,
            map::forget_last_visit,
            day::concede,
        );
        let spoils = spoils::pay_for_visit.run_if(visit_has_just_ended);
        let night = (day::judge, rival::rival_acts.run_if(day::race_goes_on), day::judge, day::dawn)
            .chain()
            .run_if(day_is_over);
        (her_turn.chain().distributive_run_if(Turn::<Self>::allowed), spoils, night).chain()
    }

    fn spawn(course: &Course, world: &mut World) {
        let (mosca, rival) = (world.spawn(Mosca).id(), world.spawn(Rival).id());
        let sites = course.sites.iter().map(|_| world.spawn_empty().id()).collect();
        world.insert_resource(RaceEntities { course: course.clone(), mosca, rival, sites });
        Self::restore(world, &Position::opening(course));
    }

    fn position(world: &World) -> Position {
        let (entities, calendar) = (world.resource::<RaceEntities>(), world.resource::<Calendar>());
        let sites = || entities.sites.iter().map(|&site| part::<SiteState>(world, site));
        let standing = Standing {
            mosca: part(world, entities.mosca),
            hearts: part::<Hearts>(world, entities.mosca).0,
            kit: part(world, entities.mosca),
            charms: part(world, entities.mosca),
            prize: part::<Winnings>(world, entities.mosca).0,
            showdown: *world.resource(),
            rival: part(world, entities.rival),
            open: sites().enumerate().filter(|(_, site)| site.is_open).map(|(index, _)| index).collect(),
        };
        let (visits, visit) = (sites().map(|site| site.visits).collect(), world.resource::<Visiting>().visit.clone());
        Position { day: calendar.day, standing, visits, visit, ending: calendar.ending }
    }

    fn restore(world: &mut World, position: &Position) {
        let (entities, standing) = (world.resource::<RaceEntities>().clone(), position.standing);
        world.entity_mut(entities.mosca).insert((
            standing.mosca,
            Hearts(standing.hearts),
            standing.kit,
            standing.charms,
            Winnings(standing.prize),
        ));
        world.insert_resource(standing.showdown);
        world.entity_mut(entities.rival).insert(standing.rival);
        for (index, (&site, &visits)) in entities.sites.iter().zip(&position.visits).enumerate() {
            world.entity_mut(site).insert(SiteState { is_open: standing.open.has(index), visits });
        }
        world.insert_resource(Calendar { day: position.day, is_night: false, ending: position.ending });
        world.insert_resource(Visiting::at(position.visit.clone()));
    }

    fn status(position: &Position) -> Status {
        match position.ending {
            None => Status::Playing,
            Some(Ending::Won) => Status::Won,
            Some(Ending::Outrun | Ending::OutOfHearts | Ending::Conceded) => Status::Lost,
        }
    }

    fn length(position: &Position, _: u32) -> (u32, Unit) {
        (position.day, Unit::Days)
    }
}

fn part<C: Component + Copy>(world: &World, entity: Entity) -> C {
    *world.get(entity).expect("a race's entities are never despawned")
}
