//! Lays the systems out in the order of a turn.

use bevy::ecs::prelude::*;

use super::{
    Systems,
    fly::{self, Stuck},
    flytrap, gate,
    order::{Phase, TURN},
    pebble, plate, pockets,
    position::Fate,
};
use crate::meadow::board::Species;

/// Every system of a turn, in one chain.
pub(super) fn whole_turn() -> Systems {
    (one_after_another(TURN.map(systems_of)), flytrap::wither_flytraps).chain()
}

fn systems_of(phase: Phase) -> Systems {
    match phase {
        Phase::Gear => pockets::use_gear.into_configs(),
        Phase::Push => (pebble::push_pebble.run_if(pockets::uses_no_gear), plate::weigh_plates).chain(),
        Phase::Takeoff => (fly::move_fly, gate::shut_gate_behind_mosca).chain(),
        Phase::Wind => fly::blow_fly.into_configs(),
        Phase::Web => fly::stick_in_web.into_configs(),
        Phase::Crumb => fly::take_crumb.into_configs(),
        Phase::Home => fly::reach_home.into_configs(),
        Phase::Flytrap => flytrap::snap_at_mosca.into_configs(),
        Phase::Bite => kind_by_kind(|kind| (kind.habits().eating)()),
        Phase::Round => round().run_if(pockets::predators_may_move),
        Phase::WebRound => (fly::struggle_in_web.run_if(undecided), round()).chain().run_if(held_by_web),
    }
}

fn round() -> Systems {
    kind_by_kind(|kind| {
        one_after_another(kind.habits().moving.into_iter().chain([kind.habits().eating]).map(|systems| systems()))
    })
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
