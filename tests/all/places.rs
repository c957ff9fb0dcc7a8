//! The look of each place: its pictures, its colours, and boards that lie in it.

use std::collections::HashSet;

use bevy::prelude::*;
use mosca::testing::*;

use crate::support::{headless::Player, *};

const PARTS: &str = "sky landmark trim home home-shut rock-0 rock-1 rock-2 detail-0 detail-1 detail-2";

/// Every place in the campaign, and any other that has a folder of pictures.
fn places() -> HashSet<String> {
    let campaign = load::<Campaign>("assets/voyage/voyage.campaign.toml");
    let folders = EMBEDDED.get_dir("art/place").unwrap().dirs();
    let drawn = folders.map(|folder| folder.path().file_name().unwrap().to_str().unwrap().to_owned());
    campaign.places.iter().map(|planet| planet.name.to_lowercase()).chain(drawn).collect()
}

fn drawing(art: &str) -> &'static [u8] {
    EMBEDDED.get_file(format!("art/{art}.svg")).unwrap_or_else(|| panic!("{art} is missing")).contents()
}

fn pixels(art: &str, width: u32) -> Vec<Srgba> {
    let image = Svg(drawing(art).to_vec()).print(width).unwrap();
    image.data.unwrap().as_chunks().0.iter().map(|&pixel| Srgba::from_u8_array(pixel)).collect()
}

fn contrast(lighter: impl Luminance, darker: impl Luminance) -> f32 {
    (lighter.luminance() + 0.05) / (darker.luminance() + 0.05)
}

/// Opens the first or the last main board of Mars, as its card would.
fn play_on_mars(sandbox: &Sandbox, is_finale: bool) -> Player {
    let mut boards = files_under("assets/voyage/mars", ".txt");
    boards.sort();
    let path = &boards[if is_finale { boards.len().min(7) - 1 } else { 0 }];
    let name = path.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap().1.to_owned();
    let mut player = Player::start(sandbox);
    let begin = Begin::<Meadow> { setup: load(path), source: Source::VoyageBoard { planet: "mars".to_owned(), name } };
    player.app.world_mut().trigger(begin);
    player.until_analysed();
    player.frames(4);
    player
}

#[test]
fn every_place_has_pictures_and_colours_of_its_own() {
    let (mut drawings, mut grounds) = (HashSet::new(), HashSet::new());
    for place in places() {
        let scenery = Scenery::of(&place);
        assert!(scenery != Scenery::default(), "{place} has no good ground.toml");
        assert!(grounds.insert(scenery.lawn.light), "{place} has another's ground");
        for art in PARTS.split(' ').map(|part| format!("place/{place}/{part}")) {
            assert!(drawings.insert(drawing(&art)), "{art} is a copy");
            assert!(!String::from_utf8_lossy(drawing(&art)).contains("<filter"), "{art} is slow to draw");
        }
    }
    assert!(grounds.len() >= 13);
    assert_eq!(Scenery::of("Vulcan"), Scenery::default());
}

#[test]
fn every_ground_is_chequered_and_pale_and_every_home_is_red() {
    for place in places() {
        let lawn = Scenery::of(&place).lawn;
        let [light, dark] = [lawn.light, lawn.dark].map(Srgba::from_u8_array_no_alpha);
        assert!(contrast(light, dark) > 1.1 && contrast(dark, Tone::Plum.color(false)) > 7.0, "{place}");
        for door in ["home", "home-shut"] {
            let solid: Vec<_> = pixels(&format!("place/{place}/{door}"), 40);
            let solid: Vec<_> = solid.into_iter().filter(|pixel| pixel.alpha == 1.0).collect();
            let red = solid.iter().filter(|pixel| pixel.red > 1.8 * pixel.green.max(pixel.blue)).count();
            assert!(red * 4 > solid.len(), "{place}/{door}: {red} of {}", solid.len());
        }
    }
}

#[test]
fn the_heading_and_the_keys_can_be_read_on_every_sky() {
    const WIDTH: usize = 128;
    let aurora = pixels("finale/aurora", WIDTH as u32);
    for place in places() {
        let sky = pixels(&format!("place/{place}/sky"), WIDTH as u32);
        assert!(sky.len() == WIDTH * 54 && sky.iter().all(|pixel| pixel.alpha == 1.0), "{place}");
        // Words lie in the top fifth of a window, and in its bottom sixth.
        for at in (0..WIDTH * 11).chain(WIDTH * 45..sky.len()) {
            let day = LinearRgba::from(sky[at]);
            let night = LinearRgba::from_vec4(day.to_vec4() * Sky::NIGHTFALL.to_linear().to_vec4());
            let night = night.mix(&aurora[at].with_alpha(1.0).into(), aurora[at].alpha);
            for tone in [Tone::Amber, Tone::Lilac, Tone::Cream] {
                let least = contrast(tone.color(false), day).min(contrast(tone.color(false), night));
                assert!(least >= 4.5, "{place}, row {}: {least}", at / WIDTH);
            }
        }
    }
}

#[test]
fn a_board_lies_in_its_place_and_only_a_finale_is_festive() {
    let festive = ["finale/boss", "finale/aurora", "finale/lantern", "finale/rays"];
    for is_finale in [false, true] {
        let sandbox = Sandbox::new();
        let mut player = play_on_mars(&sandbox, is_finale);
        for art in ["place/mars/sky", "place/mars/landmark", "place/mars/home"] {
            assert_eq!(player.count_pictures(art), 1, "{art}");
        }
        assert!((0..3).any(|shape| player.count_pictures(&format!("place/mars/rock-{shape}")) > 0));
        assert!(festive.iter().all(|art| (player.count_pictures(art) > 0) == is_finale), "{is_finale}");
        player.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Title);
        player.frames(3);
        assert_eq!(player.count_pictures("sky/dusk"), 1);
        assert!(festive.iter().chain(&["place/mars/landmark"]).all(|art| player.count_pictures(art) == 0));
    }
}

#[test]
fn a_landmark_is_clear_of_the_board_and_the_words_in_any_window() {
    let sandbox = Sandbox::new();
    let mut player = play_on_mars(&sandbox, true);
    for window in [vec2(800.0, 600.0), vec2(1280.0, 720.0), vec2(2560.0, 1080.0)] {
        player.scale_to(window, 100);
        for _odds_off_and_on in 0..2 {
            let world = player.app.world_mut();
            let mut pictures = world.query::<(Entity, &Picture)>();
            let (landmark, _) = pictures.iter(world).find(|(_, picture)| picture.art.ends_with("landmark")).unwrap();
            let landmark = player.place(landmark);
            assert!(landmark.height() > window.y / 6.0 && landmark.max.x <= window.x, "{landmark:?} in {window}");
            let last_column = player.game::<Meadow>().setup().cols() as u8 - 1;
            assert!(player.square(0, last_column).x < landmark.min.x);
            assert!(player.texts().iter().all(|(_, words)| words.intersect(landmark).is_empty()));
            assert!(player.texts().iter().all(|(_, words)| words.max.y < window.y), "{window}");
            player.tap(&[KeyCode::KeyO]);
            player.frames(4);
        }
    }
}

#[test]
fn a_board_grows_to_fill_its_room() {
    let strip = format!("5 60\ns{}h\n{}", ".".repeat(58), format!("{}\n", ".".repeat(60)).repeat(4));
    for (text, rows) in [("3 4\ns...\n....\n...h\n", 3.0), (strip.as_str(), 5.0)] {
        let sandbox = Sandbox::new();
        let mut player = Player::open(&sandbox, "w.txt", text);
        for window in [vec2(1280.0, 720.0), vec2(2560.0, 1080.0)] {
            player.scale_to(window, 100);
            let side = player.square(1, 0).y - player.square(0, 0).y;
            assert!((0.6..0.8).contains(&(side * rows / window.y)), "{side} in {window}");
        }
    }
}

#[test]
fn a_large_board_takes_the_room_of_its_heading_while_there_is_space_beside_it() {
    let sandbox = Sandbox::new();
    let text = format!("A large lawn\nIt is a long way.\n10 10\ns........h\n{}", "..........\n".repeat(9));
    let mut player = Player::open(&sandbox, "w.txt", &text);
    for (window, is_beside) in [(vec2(1280.0, 720.0), true), (vec2(800.0, 600.0), false), (vec2(2560.0, 1080.0), true)]
    {
        player.scale_to(window, 100);
        let (first, next) = (player.square(0, 0), player.square(1, 1));
        let corner = first - (next - first) / 2.0;
        let (_, tip) = player.texts().into_iter().find(|(words, _)| words.starts_with("It is a long")).unwrap();
        assert_eq!((tip.max.x < corner.x && corner.y < tip.min.y, tip.max.y < corner.y), (is_beside, !is_beside));
        assert!(!is_beside || (next.y - first.y) * 10.0 > window.y * 0.8, "{window}");
        assert_eq!(player.cut_off_texts(), [""; 0]);
    }
}
