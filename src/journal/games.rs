//! What the record asks of each game.

use jiff::civil::Date;

use super::section::{Day, Fault, PastRace};
use crate::{
    cave::{rules::Grue, text::move_name},
    coach::Judged,
    meadow::{
        board::Board,
        rules::{Meadow, Move, Position},
        solve::Risk,
    },
    playthrough::{Playthrough, Replay},
    race::{
        records::Finish,
        rules::{self as race, Race},
        text::{advice, sights},
    },
    session::ScreenGame,
    space::rules::{self as space, Space},
};

/// No longer replay is kept, so the record has a greatest size.
const LONGEST_REPLAY: usize = 4000;

/// A game whose reviews go in the record.
pub trait Journaled: ScreenGame {
    /// What kind of mistake a turn was.
    fn fault(_judged: &Judged<Self>) -> Fault {
        Fault::Route
    }
    /// An action as the record tells it.
    fn deed(play: &Playthrough<Self>, action: &Self::Action) -> String;
    /// The board that she is on, if she is on one. Practice shows it in a mirror.
    fn board(_play: &Playthrough<Self>) -> Option<(&Board, &Position)> {
        None
    }
    /// Whatever else bears on that board, in words that hold in a mirror too.
    fn conditions(_play: &Playthrough<Self>) -> String {
        String::new()
    }
    /// An action, with `change` made to it if it is a move on a board.
    fn with_move(action: Self::Action, _change: impl FnOnce(Move) -> Move) -> Self::Action {
        action
    }
    /// What the list of past races keeps of a game that has ended `today`.
    fn as_a_race(_play: &Playthrough<Self>, _today: Date) -> Option<PastRace> {
        None
    }
}

impl Journaled for Grue {
    fn deed(play: &Playthrough<Self>, &action: &Self::Action) -> String {
        move_name(play.setup(), action, 60)
    }
}

impl Journaled for Meadow {
    fn fault(judged: &Judged<Self>) -> Fault {
        match judged.best {
            _ if judged.is_a_wait => Fault::Delay,
            None => Fault::Haste,
            Some(_) if judged.risk > 0.0 => Fault::Risk,
            Some(_) => Fault::Trap,
        }
    }

    fn deed(_: &Playthrough<Self>, way: &Self::Action) -> String {
        way.label().to_string()
    }

    fn board(play: &Playthrough<Self>) -> Option<(&Board, &Position)> {
        Some((play.setup(), play.position()))
    }

    fn with_move(way: Self::Action, change: impl FnOnce(Move) -> Move) -> Self::Action {
        change(way.into()).direction()
    }
}

impl Journaled for Space {
    fn fault(judged: &Judged<Self>) -> Fault {
        if judged.best == Some(space::Action::Repair) { Fault::Repair } else { Fault::Route }
    }

    fn deed(play: &Playthrough<Self>, &action: &space::Action) -> String {
        let system = &play.setup().system;
        match action.destination(play.position().player.planet, system.planets.len(), false) {
            Some(Ok(planet)) => say!(race_deed_fly, planet = system.shown_planet(planet)),
            Some(Err(_)) => say!(space_advice_fly_about),
            None if action == space::Action::Repair => say!(space_advice_repair_here),
            None => say!(space_advice_search_here),
        }
    }
}

impl Journaled for Race {
    fn fault(judged: &Judged<Self>) -> Fault {
        let (race::Action::Fly(made), race::Action::Fly(best), Some(here)) =
            (judged.action, judged.hinted.action, judged.from.board())
        else {
            let is_a_haul = matches!(judged.from.scene(), race::Scene::Reward | race::Scene::Cave);
            return if is_a_haul { Fault::Reward } else { Fault::Route };
        };
        let is_a_wait = |chosen| matches!(chosen, Move::Step(way) if here.position.flight(&here.board, way).bumped);
        match (made.gear(), best.gear()) {
            (Some(gear), other) if other != Some(gear) => Fault::GearSpent,
            (None, Some(_)) => Fault::GearKept,
            _ if is_a_wait(made) => Fault::Delay,
            _ if is_a_wait(best) => Fault::Haste,
            _ if Risk::of(&here.board, &here.position, made).chance > 0.0 => Fault::Risk,
            _ => Fault::Trap,
        }
    }

    fn board(play: &Playthrough<Self>) -> Option<(&Board, &Position)> {
        play.position().board().map(|here| (&*here.board, &here.position))
    }

    fn deed(play: &Playthrough<Self>, &action: &race::Action) -> String {
        match action {
            // In a mirror, the position cannot say whether a step is a bump.
            race::Action::Fly(Move::Step(way)) => way.label().to_string(),
            _ => advice::deed(play.setup(), play.position(), action),
        }
    }

    fn conditions(play: &Playthrough<Self>) -> String {
        sights::on_this_board(play.setup(), play.position())
    }

    fn with_move(action: race::Action, change: impl FnOnce(Move) -> Move) -> race::Action {
        if let race::Action::Fly(chosen) = action { race::Action::Fly(change(chosen)) } else { action }
    }

    fn as_a_race(play: &Playthrough<Self>, today: Date) -> Option<PastRace> {
        Some(PastRace {
            day: Day(today),
            number: 0,
            rank: play.setup().rank,
            lineup: play.setup().lineup,
            finish: Finish::of(play.position(), play.help()),
            build: play.position().standing.build(),
            replay: line_of(play),
        })
    }
}

/// A game's replay, unless that is too long to keep.
pub(super) fn line_of<G: Journaled>(play: &Playthrough<G>) -> Option<String> {
    Replay::of(play).line().ok().filter(|line| line.len() <= LONGEST_REPLAY)
}
