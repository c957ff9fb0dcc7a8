//! A board that teaches a thing cannot be won without it, whatever is played and however the rolls fall.

use std::{collections::HashSet, path::Path};

use mosca::testing::*;
use serde::Deserialize;

use super::traveller::*;
use crate::support::*;

/// What a board's `teaches` may say.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Thing {
    Bump,
    Rock,
    Wind,
    Web,
    Bramble,
    Water,
    Crumb,
    Pebble,
    Flytrap,
    Chameleon,
    Plate,
}

impl Thing {
    /// Whether it has been put to use by this point in a turn that went `way` from `before`.
    fn is_used(self, board: &Board, before: &Position, way: Direction, turn: &Account) -> bool {
        let (flight, ground) = (turn.flight(), turn.ground());
        let holds_a_spider = |tile| {
            let is_stuck = |spider: &Predator| spider.kind == Species::Spider && turn.destinations().is_empty();
            turn.moving().filter(is_stuck).is_some_and(|Predator { at, .. }| {
                let is_nearer = |next: &Square| next.distance(flight.to) < at.distance(flight.to);
                board.neighbours(at).filter(is_nearer).any(|next| ground.tile(next) == tile)
            })
        };
        match self {
            Self::Bump => flight.bumped,
            Self::Rock => holds_a_spider(Tile::Rock),
            Self::Wind => !flight.bumped && board.beside(before.fly, way) != Some(flight.to),
            Self::Web => flight.stuck,
            Self::Bramble => ground.tile(flight.to) == Tile::Bramble,
            Self::Water => ground.tile(flight.to) == Tile::Water || holds_a_spider(Tile::Water),
            Self::Crumb => turn.position().crumbs != before.crumbs,
            Self::Pebble => flight.pushes(before.ground(board)),
            Self::Flytrap => ground.find(Tile::Flytrap).count() < board.find(Tile::Flytrap).count(),
            // Unless something shields her there, she is eaten.
            Self::Chameleon => !ground.wins_on(flight.to) && is_in_a_chameleons_line(board, flight.to),
            Self::Plate => ground.is_any_plate_pressed(),
        }
    }

    /// Whether any moves and any rolls get home without it.
    fn can_be_done_without(self, board: &Board) -> bool {
        let (mut unexplored, mut seen) = (vec![Position::opening(board)], HashSet::new());
        while let Some(before) = unexplored.pop() {
            if before.fate == Fate::Home {
                return true;
            }
            if before.fate == Fate::Flying && seen.insert(before.clone()) {
                for way in Direction::ALL {
                    let is_used = |turn: &Account| self.is_used(board, &before, way, turn);
                    play_on(&mut Account::begin(board, &mut before.clone(), way.into()), &is_used, &mut unexplored);
                }
            }
        }
        false
    }
}

/// Tries every roll, and adds the `endings` of those turns in which `is_used` never holds.
fn play_on(turn: &mut Account, is_used: &impl Fn(&Account) -> bool, endings: &mut Vec<Position>) {
    while !is_used(turn) {
        if turn.is_over() {
            return endings.push(turn.position().clone());
        }
        let destinations = turn.destinations();
        let Some((&last, others)) = destinations.split_last() else {
            turn.stay();
            continue;
        };
        for &to in others {
            let mut spare = turn.position().clone();
            let mut fork = turn.fork(&mut spare);
            fork.move_to(to);
            play_on(&mut fork, is_used, endings);
        }
        turn.move_to(last);
    }
}

fn is_in_a_chameleons_line(board: &Board, square: Square) -> bool {
    const CHAMELEON: Tile = Tile::Lair(Species::Chameleon);
    Direction::ALL.into_iter().any(|way| {
        let line = std::iter::successors(board.beside(square, way), |&at| board.beside(at, way));
        line.map(|at| board.tile(at)).find(|&tile| tile == Tile::Rock || tile == CHAMELEON) == Some(CHAMELEON)
    })
}

/// What each of a place's boards teaches.
fn taught(place: &str) -> Vec<Option<Thing>> {
    let ideas = written_ideas();
    let teaches = |file: &Path| {
        let idea = &ideas[file.strip_prefix(project("assets")).unwrap().to_str().unwrap()];
        idea.get("teaches").map(|thing| thing.clone().try_into().unwrap())
    };
    boards(place).iter().map(|file| teaches(file)).collect()
}

#[test]
fn survey_boards_cannot_be_won_without_what_they_teach() {
    for place in campaign().places.iter().map(|place| place.name.as_str()) {
        for (index, thing) in taught(place).into_iter().enumerate() {
            let board = board(place, index + 1);
            assert!(!thing.is_some_and(|thing| thing.can_be_done_without(&board)), "{:?}: {thing:?}", board.title);
        }
    }
}

#[test]
fn a_lucky_way_round_a_lesson_is_found() {
    for (thing, needed, needless) in [
        (Thing::Web, "swh", "swh ..."),
        (Thing::Wind, "s>.h", "s>.h ...."),
        (Thing::Pebble, "so. #h#", "so. .h#"),
        (Thing::Rock, "s..h ###. .a#.", "s..h .... .a.."),
    ] {
        assert!(!thing.can_be_done_without(&world(needed)) && thing.can_be_done_without(&world(needless)), "{thing:?}");
    }
}

#[test]
fn survey_boards_teach_each_places_thing_whichever_are_skipped() {
    use Thing::*;
    let campaign = campaign();
    let places = PLANETS[1..].iter().chain(&MOONS);
    for (place, thing) in places.zip([Bump, Rock, Wind, Web, Bramble, Water, Crumb, Pebble, Flytrap, Chameleon, Plate])
    {
        let taught = taught(place);
        let lessons = taught[..campaign.main_boards].iter().filter(|&&lesson| lesson == Some(thing)).count();
        assert!(lessons > campaign.main_boards - campaign.boards_for_an_artifact, "{place}");
        // Venus begins with the spider itself.
        assert!(taught[0] == Some(thing) || thing == Bump, "{place}");
    }
    for (place, kind) in [("Mercury", Species::Frog), ("Venus", Species::Spider)] {
        let has_one = |number| board(place, number).tiles().contains(&Tile::Lair(kind));
        assert!((1..=campaign.main_boards).all(has_one), "{place}");
    }
}
