//! Expedition: each of its rules, drawn systems, and how well simple policies do.

use mosca::testing::{space::*, *};

use super::rules::{SOL, camp, idle, mission, solo, wins};
use crate::support::*;

pub fn expedition(system: &str, temper: Temper) -> Mission {
    Mission { expedition: Some(temper), ..mission(system) }
}

fn ship(planet: usize, health: f64) -> Spaceship {
    Spaceship { health, max_health: 620.0, artifacts: 0, wins: 0, planet }
}

/// Searches the nearest good planet that is safe to, gambles when the enemy is about to win, and repairs.
pub fn thoughtful(play: &Playthrough<Space>) -> Action {
    let (position, me) = (play.position(), play.position().player);
    let lead = f64::from(position.enemy.unwrap().artifacts) - f64::from(me.artifacts);
    let nerve = if lead > 0.0 { 0.3 } else { 0.1 };
    let cost = |&at: &usize| {
        let planet = position.planets[at];
        at.abs_diff(me.planet) as f64 + (1.0 + planet.damage / 200.0) / planet.chance
    };
    let bearable = (0..position.planets.len()).filter(|&at| position.planets[at].doom(me.health) <= nerve);
    let best = bearable
        .min_by(|one, other| cost(one).total_cmp(&cost(other)))
        .filter(|best| cost(best) < 12.0 || me.health == me.max_health);
    let harbour = position.planets.iter().position(|planet| planet.is_harbour()).unwrap();
    let (target, action) = best.map_or((harbour, Action::Repair), |best| (best, Action::Search));
    if target == me.planet { action } else { Action::MoveTo(target) }
}

#[test]
fn moveto_flies_one_planet() {
    let mut play = Playthrough::<Space>::new(expedition(SOL, Temper::Usual), 0);
    assert!(say(&mut play, "moveto pluto").starts_with("FES Hawking moved to Venus"));
}

#[test]
fn each_find_halves_the_chance_for_both_ships() {
    let mut play = Playthrough::<Space>::new(expedition("Mine 1 0\nGap 0 0\nTheirs 1 0", Temper::Fierce), 0);
    say(&mut play, "search");
    assert_eq!(play.position().planets.iter().map(|planet| planet.chance).collect::<Vec<_>>(), [0.5, 0.0, 0.5]);
}

#[test]
fn repair_takes_a_turn_on_a_harmless_planet_and_is_refused_elsewhere() {
    let mut play = Playthrough::<Space>::new(solo(expedition("Rough 0 100\nCalm 0 0", Temper::Usual)), 0);
    say(&mut play, "search");
    assert!(say(&mut play, "repair").contains("can repair only"));
    assert!(play.position().player.health < 500.0);
    ["moveout", "repair"].into_iter().for_each(|line| _ = say(&mut play, line));
    assert_eq!((play.position().player.health, play.turn()), (500.0, 3));
}

#[test]
fn the_enemy_heads_for_the_cheapest_safe_planet_or_for_repairs() {
    let planets = Playthrough::<Space>::new(mission(SOL), 0).position().planets.clone();
    let plan = |planet, health| plan(Temper::Fierce, 0, &ship(planet, health), &planets);
    assert_eq!(plan(8, 620.0), Some(Action::MoveTo(7)));
    assert_eq!(plan(7, 620.0), Some(Action::Search));
    assert_eq!(plan(4, 401.0), Some(Action::Search));
    assert_eq!(plan(4, 399.0), Some(Action::MoveTo(2)));
    assert_eq!(plan(2, 50.0), Some(Action::Repair));
}

#[test]
fn each_temper_rests_as_often_as_it_says() {
    for (temper, expected) in [(Temper::Gentle, "-r-r-r"), (Temper::Usual, "--r--r"), (Temper::Fierce, "------")] {
        let mut play = Playthrough::<Space>::new(expedition("A 0.001 0", temper), 0);
        let rests = [(); 6].map(|()| if say(&mut play, "search").contains("Fenrir rested") { 'r' } else { '-' });
        assert_eq!(String::from_iter(rests), expected);
    }
}

#[test]
fn the_enemy_does_what_was_forecast() {
    let mut play = Playthrough::<Space>::new(expedition(SOL, Temper::Usual), 5);
    while let Some(forecast) = forecast(&play) {
        let deed = match forecast.split([' ', '.', ',']).nth(3).unwrap() {
            "fly" => "moved",
            "search" => "took",
            other => other,
        };
        let line = if idle(&play) == Action::MoveIn { "movein" } else { "moveout" };
        assert!(say(&mut play, line).contains(&format!("Fenrir {deed}")), "{forecast}");
    }
    assert!(play.turn() > 5);
}

#[test]
fn the_ledger_sets_the_average_beside_what_happened() {
    let mut play = Playthrough::<Space>::new(solo(expedition("A 1 100", Temper::Usual)), 0);
    ["search", "search"].into_iter().for_each(|line| _ = say(&mut play, line));
    let (ledger, ship) = (play.position().ledger, play.position().player);
    assert_eq!((ledger.searches, ledger.expected_finds, ledger.expected_damage), (2, 1.5, 100.0));
    assert!((ledger.damage + ship.health - 500.0).abs() < 1e-9);
}

#[test]
fn a_drawn_system_has_a_harbour_and_no_planet_that_is_plainly_best() {
    for seed in (0..300).chain([u64::MAX]) {
        let system = draw_system(seed);
        assert!(system.planets.iter().any(|planet| planet.damage == 0.0));
        for (one, other) in system.planets.iter().flat_map(|one| system.planets.iter().map(move |other| (one, other))) {
            assert!(one.chance <= other.chance || one.damage > other.damage, "{}", system.text());
        }
    }
}

#[test]
fn survey_expedition_rewards_thought() {
    let games = sample(300, 10_000);
    let rate = |name: &str, policy: &dyn Fn(&Playthrough<Space>) -> Action| {
        let won = wins(expedition(SOL, Temper::Usual), games, policy);
        let (rate, turns) =
            (won.len() as f64 / games as f64, f64::from(won.iter().sum::<u32>()) / won.len().max(1) as f64);
        println!("{name:<18} wins {:5.1}% of {games}, in {turns:.1} turns", rate * 100.0);
        rate
    };
    assert!(rate("idling", &idle) < 0.1);
    for (at, planet) in SolarSystem::parse(SOL).unwrap().planets.iter().enumerate() {
        assert!(rate(&format!("camping on {}", planet.name), &camp(at)) < 0.1);
    }
    assert!((0.45..0.8).contains(&rate("thinking", &thoughtful)));
}
