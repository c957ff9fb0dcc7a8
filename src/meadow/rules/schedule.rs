//! Lays the systems out in the order of a turn.

use bevy::ecs::prelude::*;

use super::{
    Systems,
    fly::{self, Stuck},
    order::{Phase, TURN},
    position::Fate,
};
use crate::meadow::board::Species;

/// Every system of a turn, in one chain.
pub(super) fn whole_turn() -> Systems {
    one_after_another(TURN.map(systems_of))
}

fn systems_of(phase: Phase) -> Systems {
    match phase {
        Phase::Takeoff => fly::move_fly.into_configs(),
        Phase::Wind => fly::blow_fly.into_configs(),
        Phase::Web => fly::stick_in_web.into_configs(),
        Phase::Crumb => fly::take_crumb.into_configs(),
        Phase::Home => fly::reach_home.into_configs(),
        Phase::Bite => kind_by_kind(|kind| (kind.habits().eating)()),
        Phase::Round => round(),
        Phase::WebRound => (fly::struggle_in_web.run_if(undecided), round()).chain().run_if(held_by_web),
    }
}

fn round() -> Systems {
    kind_by_kind(|kind| ((kind.habits().moving)(), (kind.habits().eating)()).chain())
}

/// Each kind's systems, in moving order, for as long as the game goes on.
fn kind_by_kind(systems: impl Fn(Species) -> Systems) -> Systems {
    one_after_another(Species::all().into_iter().map(systems)).distributive_run_if(undecided)
}

fn one_after_another(systems: impl IntoIterator<Item = Systems>) -> Systems {
    systems.into_iter().reduce(|earlier, later| (earlier, later).chain()).expect("there is at least one system")
}

fn undecided(fate: Res<Fate>) -> bool {
    *fate == Fate::Flying
}

fn held_by_web(stuck: Res<Stuck>) -> bool {
    stuck.0
}
