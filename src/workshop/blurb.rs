//! What the card of one of the player's files shows: its picture, its title, what it is, and its stars.

use bevy::prelude::*;

use super::library::stem;
use crate::{
    cave::{
        rules::Grue,
        solve::{Par, Solvability},
        view::cave_thumbnail,
    },
    document::{Problems, printable, shorten},
    meadow::{
        rules::Meadow,
        view::{Scenery, thumbnail},
    },
    open::AnyFile,
    playthrough::StarKey,
    prose::figure,
    session::Stars,
    space::{file::SolarSystem, records::Records},
    ui::{Fill, Tone, Ui, absolute, centred_row, icon, mosca, picture, rounded, star_map::Look},
};

/// A file of My worlds, in a few words.
pub struct Blurb {
    /// What it is called.
    pub title: String,
    /// What it is, a fact at a time.
    pub about: Vec<String>,
    /// Those earned on it. A set's are in `about`.
    pub stars: u8,
}

impl Blurb {
    /// That of the file with this `name`.
    pub fn of(name: &str, file: &Result<AnyFile, Problems>, stars: &Stars, records: &Records) -> Self {
        let Ok(file) = file else {
            return Self { title: printable(name), about: vec![say!(workshop_will_not_open)], stars: 0 };
        };
        let on_board = |board| stars.of(StarKey::own::<Meadow>(board));
        let (kind, facts, stars) = match file {
            AnyFile::World(board) => (
                say!(workshop_kind_board),
                vec![say!(workshop_board_size, rows = board.rows(), columns = board.cols())],
                on_board(board),
            ),
            AnyFile::Set(set) => {
                let won = set.0.iter().filter(|board| on_board(board) > 0).count();
                let earned: usize = set.0.iter().map(|board| usize::from(on_board(board))).sum();
                (
                    say!(workshop_kind_set),
                    vec![say!(workshop_set_won, won, all = set.0.len()), say!(star_count, count = earned)],
                    0,
                )
            }
            AnyFile::Cave(cave) => (
                say!(workshop_kind_cave),
                vec![verdict(&Par::seek_quickly(cave))],
                stars.of(StarKey::own::<Grue>(cave)),
            ),
            AnyFile::System(system) => (
                say!(workshop_kind_system),
                vec![say!(workshop_planet_count, count = system.planets.len())],
                records.stars_in(system),
            ),
            AnyFile::Ship(ship) => {
                (shorten(&ship.name, 20), vec![say!(workshop_ship_health, health = figure(ship.health))], 0)
            }
            AnyFile::Replay(replay) => (say!(workshop_kind_replay), vec![replay.score.in_words()], 0),
        };
        Self { title: title_of(name, file), about: [vec![kind], facts].concat(), stars }
    }
}

/// A file's own title, or else its name. A file that could have had a title shows that it has none by its ending.
pub fn title_of(name: &str, file: &AnyFile) -> String {
    let is_never_titled = matches!(file, AnyFile::Set(_) | AnyFile::Ship(_) | AnyFile::Replay(_));
    printable(file.shown_title().as_deref().unwrap_or(if is_never_titled { stem(name) } else { name }))
}

fn verdict(solvability: &Solvability) -> String {
    match (Par::found(solvability), solvability) {
        (Some(Par(par)), _) => say!(workshop_cave_par, par),
        (None, Solvability::Impossible(_)) => say!(workshop_cave_impossible),
        (None, _) => say!(workshop_cave_unsolved),
    }
}

/// The room that a picture has.
const COVER: Vec2 = Vec2::new(182.0, 140.0);

/// A frame of that size, with its children in the middle.
pub(super) fn frame() -> impl Bundle {
    (Node { width: px(COVER.x), height: px(COVER.y), ..rounded(9.0, centred_row(0.0)) }, Pickable::IGNORE)
}

/// Adds the picture of `file`, or of one that will not open.
pub(super) fn spawn_cover(ui: &mut Ui, file: Option<&AnyFile>) {
    let lawn = Scenery::default();
    ui.spawn(frame()).with_children(|frame| match file {
        Some(AnyFile::World(board)) => thumbnail(frame, board, &lawn, COVER),
        Some(AnyFile::Set(set)) => {
            // The first board lies on top, and the next two peep out behind it.
            for (depth, board) in set.0.iter().take(3).enumerate().rev() {
                let (left, top) = (px(22 * depth), px(32 - 16 * depth));
                let leaf = Node { left, top, ..absolute() };
                frame.spawn((leaf, Pickable::IGNORE)).with_children(|leaf| {
                    thumbnail(leaf, board, &lawn, COVER - vec2(44.0, 32.0));
                });
            }
        }
        Some(AnyFile::Cave(cave)) => cave_thumbnail(frame, cave),
        Some(AnyFile::System(system)) => spawn_planets(frame, system),
        Some(AnyFile::Ship(_)) => _ = frame.spawn(picture("space/ship", 120.0)),
        Some(AnyFile::Replay(_)) => _ = frame.spawn(icon("icon/film", 96.0, Tone::Plum)),
        None => _ = frame.spawn(mosca("mosca/fret", COVER.y)),
    });
}

fn spawn_planets(ui: &mut Ui, system: &SolarSystem) {
    ui.spawn((frame(), Fill(Tone::Night))).with_children(|sky| {
        system.planets.iter().take(3).for_each(|planet| _ = sky.spawn(picture(Look::of(&planet.name).art, 60.0)));
    });
}
