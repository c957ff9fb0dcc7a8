//! What opens what, and where a win leads.

use bevy::prelude::KeyCode::{Enter, Escape};
use mosca::testing::*;
use serde_json::json;

use super::traveller::*;
use crate::support::*;

#[test]
fn any_five_main_boards_or_two_of_mercurys_win_an_artifact_and_eight_planets_open_earth() {
    let opens = |save: Traveller, place| land(&mut save.embark(&Sandbox::new()), place);
    assert!(!opens(Traveller::new().won("Mercury", [2, 8], 1), "Venus"));
    assert!(opens(Traveller::new().won("Mercury", 6..=7, 1), "Venus"));
    let past_mercury = || Traveller::new().finished(&PLANETS[..1], 1);
    assert!(!opens(past_mercury().won("Venus", [2, 3, 4, 5, 8], 1), "Mars"));
    assert!(opens(past_mercury().won("Venus", 3..=7, 1), "Mars"));
    assert!(!opens(Traveller::new().finished(&PLANETS[..1], 1), "Pluto"));
    assert!(opens(Traveller::new().finished(&PLANETS[..2], 1), "Pluto"));
    assert!(!opens(Traveller::new().finished(&PLANETS[..7], 1).finished(&MOONS, 1), "Earth"));
    assert!(opens(Traveller::new().finished(&PLANETS, 1), "Earth"));
}

#[test]
fn a_moon_says_its_price_and_opens_with_the_win_that_pays_it() {
    let sandbox = Sandbox::new();
    let save = Traveller::new().finished(&PLANETS[1..3], 2).finished(&["Mercury"], 0).won("Mercury", 2..=4, 3);
    let mut player = save.embark(&sandbox);
    assert!(!land(&mut player, "Titan") && player.shows("Opens with 30 stars. You have 29."));
    land(&mut player, "Mercury");
    player.click(&title("Mercury", 1));
    player.win_board();
    assert!(player.shows("Now open: the moon Titan"));
    player.click("Leave");
    player.tap(&[Escape]);
    assert!(land(&mut player, "Titan"));
}

#[test]
fn two_stars_a_board_pace_the_moons_and_open_everything() {
    let campaign = campaign();
    let prices = MOONS.map(|moon| campaign.places[port(moon)].moon.as_ref().unwrap().stars);
    let stars_for = |places: usize, boards: usize| 2 * places * boards;
    assert!(prices.is_sorted() && prices[1] > stars_for(2, 7) && prices[1] <= stars_for(3, 7));
    assert!(prices[3] > stars_for(6, 5) && prices[3] <= stars_for(8, 5));
    for place in &campaign.places {
        for number in campaign.main_boards..boards(&place.name).len() {
            assert!(campaign.secret(place, number).unwrap().stars <= stars_for(1, number), "{}", place.name);
        }
    }
}

#[test]
fn a_secret_board_says_its_price_and_onward_never_leads_to_it_while_it_is_shut() {
    let sandbox = Sandbox::new();
    let mut player = Traveller::new().finished(&["Mercury"], 1).won("Mercury", 6..=7, 1).embark(&sandbox);
    land(&mut player, "Mercury");
    assert!(player.shows("Finale") && player.shows("7 of 14") && !player.shows(&title("Mercury", 8)));
    player.click("7 of 14");
    assert!(player.screen() == Screen::Planet && player.shows("Opens with 14 stars from Mercury. You have 7."));
    player.click(&title("Mercury", 1));
    player.win_board();
    player.tap(&[Enter]);
    assert_eq!(player.screen(), Screen::Voyage);

    let sandbox = Sandbox::new();
    let mut player = Traveller::new().finished(&["Mercury"], 2).won("Mercury", 6..=7, 2).embark(&sandbox);
    land(&mut player, "Mercury");
    player.click(&title("Mercury", 1));
    player.win_board();
    player.tap(&[Enter]);
    assert!(player.game::<Meadow>().setup() == &board("Mercury", 8) && player.shows("MERCURY · SECRET"));
}

#[test]
fn the_secrets_of_earth_also_wait_for_the_moons() {
    for moons in 0..=4 {
        let sandbox = Sandbox::new();
        let save = Traveller::new().finished(&PLANETS, 1).finished(&["Earth"], 3).won("Earth", 6..=7, 3);
        let mut player = save.finished(&MOONS[..moons], 1).embark(&sandbox);
        land(&mut player, "Earth");
        let open: Vec<_> = (8..=12).filter(|&number| player.shows(&title("Earth", number))).collect();
        assert_eq!(open, Vec::from_iter(8..8 + moons + usize::from(moons == 4)));
        assert!(MOONS.get(moons).is_none_or(|moon| player.shows(&format!("Needs {moon}'s artifact"))));
    }
}

#[test]
fn each_secret_of_earth_waits_for_exactly_the_moons_whose_things_it_has() {
    let campaign = campaign();
    for number in 1..=12 {
        let squares = board("Earth", number).grid().concat();
        let things = MOONS.into_iter().zip(['o', 't', 'c', '=']).filter(|&(_, symbol)| squares.contains(symbol));
        let awaited =
            campaign.secret(&campaign.places[port("Earth")], number - 1).map(|secret| secret.artifacts.clone());
        assert_eq!(Vec::from_iter(things.map(|(moon, _)| moon)), awaited.unwrap_or_default(), "board {number}");
    }
}

#[test]
fn a_finale_is_announced_and_has_its_own_line_and_an_artifact_drops_into_the_compass() {
    let (sandbox, campaign) = (Sandbox::new(), campaign());
    let mercury = &campaign.places[port("Mercury")];
    let mut player = Traveller::new().won("Mercury", [1], 1).embark(&sandbox);
    assert!(player.shows("Find 8 artifacts") && in_the_compass(&mut player).is_empty());
    land(&mut player, "Mercury");
    player.click(&title("Mercury", 7));
    assert!(player.shows("MERCURY · FINALE") && player.shows(&mercury.finale().herald()));
    assert!(!player.shows(&mercury.finale().triumph()));
    player.win_board();
    assert!(player.shows(&mercury.finale().triumph()));
    player.tap(&[Enter]);
    player.until_shown(&mercury.farewell());
    assert!(in_the_compass(&mut player) == ["Mercury"] && player.count_pictures("artifact/mercury") == 1);
    player.tap(&[Enter]);
    assert!(player.shows("Find 7 more artifacts") && in_the_compass(&mut player) == ["Mercury"]);
}

#[test]
fn what_has_been_earned_outlasts_the_stars_that_earned_it() {
    let sandbox = Sandbox::new();
    let mut save = stored(Traveller::new().finished(&PLANETS[..3], 3).embark(&sandbox), &sandbox);
    save["stars"] = json!({});
    let sandbox = Sandbox::new();
    let mut player = Traveller(save).embark(&sandbox);
    assert_eq!(in_the_compass(&mut player), PLANETS[..3]);
    assert!(land(&mut player, "Phobos"));
    player.tap(&[Escape]);
    assert!(land(&mut player, "Mars") && player.shows(&title("Mars", 8)));
}
