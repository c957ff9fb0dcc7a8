//! What matters in a game can be seen on a phone, and no label hides it.

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::*;

use super::{SIZES, move_to_phone};
use crate::{
    race::{
        players::{hints_until, start},
        screens::resume,
    },
    space::rules::SOL,
    support::{headless::Player, *},
};

fn nodes<C: Component>(player: &mut Player) -> Vec<Entity> {
    player.app.world_mut().query_filtered::<Entity, With<C>>().iter(player.app.world()).collect()
}

/// Fails unless this many planets and both ships show, clear of every panel.
#[track_caller]
fn assert_map_shows(player: &mut Player, planets: usize) {
    for size in SIZES {
        move_to_phone(player, size);
        let (globes, ships) = (nodes::<Globe>(player), nodes::<Vessel>(player));
        assert_eq!((globes.len(), ships.len()), (planets, 2));
        let mut panels = nodes::<BoxShadow>(player);
        // Toasts pass.
        panels.retain(|&panel| {
            let world = player.app.world();
            world.get::<InheritedVisibility>(panel).unwrap().get() && world.get::<Pickable>(panel).is_none()
        });
        for thing in globes.into_iter().chain(ships) {
            // A ship's node is larger than the ship is drawn.
            let middle = Rect::from_center_size(player.place(thing).center(), Vec2::splat(12.0));
            let is_covered = panels.iter().any(|&panel| !player.seen(panel).intersect(middle).is_empty());
            let is_on_screen = middle.min.min_element() > 0.0 && middle.max.cmplt(size).all();
            assert!(
                is_on_screen && !is_covered && player.seen(thing).contains(middle.center()),
                "{middle:?} at {size}"
            );
        }
    }
}

#[test]
fn a_races_map_shows_her_planet_and_the_fork_ahead() {
    let sandbox = Sandbox::new();
    let mut player = resume(&sandbox, &hints_until(start(1, 2), |position| position.standing.mosca.planet > 2));
    let game = player.game::<race::Race>();
    let here = game.position().standing.mosca.planet;
    let planets = [&[here], &game.setup().planets[here].leads_to[..]].concat();
    for size in SIZES {
        move_to_phone(&mut player, size);
        player.frames(90);
        for globe in nodes::<Globe>(&mut player) {
            let is_wanted = planets.contains(&player.app.world().get::<Globe>(globe).unwrap().0);
            assert!(!is_wanted || player.seen(globe).contains(player.place(globe).center()), "at {size}");
        }
    }
}

#[test]
fn a_space_game_and_its_review_show_every_planet_and_both_ships() {
    let sandbox = Sandbox::new();
    let options = Some(space::SpaceOptions { expedition: false, solo: false, ..default() });
    let launch = Launch { file: Some(sandbox.write("s.txt", SOL)), seed: Some(1), options, ..default() };
    let mut player = Player::launch(&sandbox, launch);
    let pluto = player.globe(8);
    player.click_at(pluto);
    assert_map_shows(&mut player, 9);
    while player.game::<space::Space>().status() == Status::Playing {
        player.tap(&[Space]);
    }
    player.until_menu(Menu::Result);
    player.click("Review");
    player.until("the review", |player| player.menu() == Menu::Review && !player.shows("Working out"));
    assert_map_shows(&mut player, 9);
}

#[test]
fn a_caves_map_shows_all_of_four_rows() {
    let room = |number: u8, exits: &str| format!("[[room]]\nname = \"R{number}\"\nexits = {{ {exits} }}\n");
    let cave = [
        "name = \"Shaft\"\nweight_limit = 5\nstart = \"R1\"\ngoal = [\"egg\"]\n".to_owned(),
        room(1, "south = \"R2\""),
        room(2, "north = \"R1\", south = \"R3\""),
        room(3, "north = \"R2\", south = \"R4\""),
        room(4, "north = \"R3\""),
        "treasure = [{ name = \"egg\", weight = 1 }]\n".to_owned(),
    ];
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", &cave.concat());
    player.tap(&[ArrowDown; 3]);
    for size in SIZES {
        move_to_phone(&mut player, size);
        let mut rooms = nodes::<Fill>(&mut player);
        let world = player.app.world();
        // The map's rooms are the only filled nodes with a rim that are placed by hand.
        rooms.retain(|&room| {
            let node = world.get::<Node>(room).unwrap();
            node.position_type == PositionType::Absolute && node.border == UiRect::all(px(2))
        });
        assert_eq!(rooms.iter().map(|&room| player.is_in_view(room)).collect::<Vec<_>>(), [true; 4], "at {size}");
    }
}

#[test]
fn the_reviews_tags_hide_neither_move_nor_mosca_nor_each_other() {
    // She begins between a spider and home, with every way open, on a board whose squares are small.
    for (rows, mistake) in
        [([".h.", ".s.", "..a"], ArrowRight), (["...", "hs.", "..a"], ArrowDown), (["..a", "hs.", "..."], ArrowRight)]
    {
        let padded = rows.map(|row| format!("###{row}###\n")).concat();
        let walls = "#########\n".repeat(2);
        let sandbox = Sandbox::new();
        let mut player = Player::open(&sandbox, "w.txt", &format!("7 9\n{walls}{padded}{walls}"));
        while player.game::<Meadow>().status() == Status::Playing {
            player.tap(&[mistake]);
        }
        player.until_analysed();
        player.until_menu(Menu::Result);
        player.tap(&[KeyO]);
        player.until_menu(Menu::Review);
        while !player.shows("Before move 1") {
            player.tap(&[ArrowLeft]);
        }
        for size in SIZES {
            move_to_phone(&mut player, size);
            let (fly, side) = (player.square(3, 4), player.square(3, 5).x - player.square(3, 4).x);
            let mut things = [player.sprites("fx/cursor"), player.sprites("icon/arrow")].concat();
            assert_eq!(things.len(), 2, "{rows:?}");
            things.push(Rect::from_center_size(fly, Vec2::splat(side * 0.9)));
            let mut texts = player.app.world_mut().query::<(&Text2d, &GlobalTransform)>();
            for words in ["Yours", "Better"] {
                let (_, at) = texts.iter(player.app.world()).find(|text| text.0.0 == words).unwrap();
                let tag =
                    Rect::from_center_size(size / 2.0 + at.translation().xy() * vec2(1.0, -1.0), vec2(53.0, 19.0));
                assert!(things.iter().all(|thing| thing.intersect(tag).is_empty()), "{words} at {size}, on {rows:?}");
                things.push(tag);
            }
        }
    }
}
