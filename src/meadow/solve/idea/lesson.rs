//! Works an idea out from what most games of a rehearsal do.

use std::collections::BTreeSet;

use super::{
    Idea, Lesson, Place,
    rehearsal::{Game, Rehearsal},
};
use crate::meadow::{
    board::{Board, Direction, Species, Square, Tile},
    rules::{Fate, Position, Predator},
};

/// A spider counts as stuck once the ground has held it for this many turns in a row.
const STUCK_FOR: usize = 3;
/// It counts as trailing once it has followed in her very tracks for this many.
const TRAILS_FOR: usize = 3;
/// A predator counts as in the way if it comes this near.
const NEAR: u32 = 2;

/// The lessons that may be drawn, the most telling first.
const LESSONS: [fn(&Rehearsal) -> Option<Idea>; 14] = [
    spring_a_flytrap,
    weigh_a_plate,
    hide_from_a_chameleon,
    spend_a_pebble,
    move_a_pebble,
    strand_a_spider,
    wait,
    fly_away,
    far_crumb_first,
    cross_a_web,
    ride_the_wind,
    keep_a_spider,
    shake_off,
    get_past,
];

/// The most telling idea that the games bear out.
pub(super) fn lesson(rehearsal: &Rehearsal) -> Idea {
    LESSONS.iter().find_map(|lesson| lesson(rehearsal)).unwrap_or_else(|| press_on(rehearsal))
}

fn spring_a_flytrap(rehearsal: &Rehearsal) -> Option<Idea> {
    let board = rehearsal.board;
    let first_meal = |game: &Game| {
        let (before, after) = game.turns().find(|(before, after)| after.predators.len() < before.predators.len())?;
        let was_eaten = |&kind: &Species| number_of(kind, after) < number_of(kind, before);
        let at = after.changes.squares().find(|&at| before.ground(board).tile(at) == Tile::Flytrap)?;
        Some((Species::ALL.into_iter().find(was_eaten)?, at))
    };
    let (kind, at) = rehearsal.usual(first_meal)?;
    Some(Idea::new(Lesson::SpringAFlytrap(kind), Place::of_predator(kind, at)))
}

fn weigh_a_plate(rehearsal: &Rehearsal) -> Option<Idea> {
    let board = rehearsal.board;
    let holder = |game: &Game| {
        let enters_a_gate =
            |before: &Position, after: &Position| before.fly != after.fly && board.tile(after.fly) == Tile::Gate;
        let (before, _) = game.turns().find(|(before, after)| enters_a_gate(before, after))?;
        let predator = before.predators.iter().find(|predator| board.tile(predator.at) == Tile::Plate)?;
        Some((predator.kind, predator.at))
    };
    let (kind, at) = rehearsal.usual(holder)?;
    Some(Idea::new(Lesson::WeighAPlate(kind), Place::of_predator(kind, at)))
}

fn hide_from_a_chameleon(rehearsal: &Rehearsal) -> Option<Idea> {
    let is_shielded = |position: &&Position| {
        position.fate == Fate::Flying
            && position.ground(rehearsal.board).chameleons_facing(position.fly).next().is_some()
    };
    let at = rehearsal.usual(|game| game.0[1..].iter().find(is_shielded).map(|position| position.fly))?;
    Some(Idea::new(Lesson::HideFromAChameleon, Place::Pass(at)))
}

fn spend_a_pebble(rehearsal: &Rehearsal) -> Option<Idea> {
    let is_used_up = |&(_, onto): &(Square, Tile)| matches!(onto, Tile::Water | Tile::Flytrap | Tile::Plate);
    let at = rehearsal.usual(|game| pushes(rehearsal, game).find(is_used_up).map(|(at, _)| at))?;
    let lesson = match rehearsal.board.tile(at) {
        Tile::Water => Lesson::FillWater,
        Tile::Flytrap => Lesson::FeedAFlytrap,
        _ => Lesson::HoldAPlate,
    };
    Some(Idea::new(lesson, Place::Push(at)))
}

fn move_a_pebble(rehearsal: &Rehearsal) -> Option<Idea> {
    let at = rehearsal.usual(|game| pushes(rehearsal, game).last().map(|(at, _)| at))?;
    Some(Idea::new(Lesson::MoveAPebble, Place::Push(at)))
}

/// The square that each push of a game sends a pebble to, and what was there.
pub(super) fn pushes<'a>(rehearsal: &'a Rehearsal, game: &'a Game) -> impl Iterator<Item = (Square, Tile)> + 'a {
    let board = rehearsal.board;
    game.turns().filter(|(before, after)| before.ground(board).tile(after.fly) == Tile::Pebble).filter_map(
        |(before, after)| {
            let way = Direction::ALL.into_iter().find(|&way| board.beside(before.fly, way) == Some(after.fly))?;
            let to = board.beside(after.fly, way)?;
            Some((to, before.ground(board).tile(to)))
        },
    )
}

fn number_of(kind: Species, position: &Position) -> usize {
    position.predators.iter().filter(|predator| predator.kind == kind).count()
}

fn strand_a_spider(rehearsal: &Rehearsal) -> Option<Idea> {
    let is_new = |&(at, _): &(Square, bool)| !rehearsal.start.predators.iter().any(|predator| predator.at == at);
    let (at, is_by_water) = rehearsal.usual(|game| strandings(rehearsal.board, game).into_iter().filter(is_new))?;
    Some(Idea::new(Lesson::StrandASpider { is_by_water }, Place::Lure(at)))
}

fn keep_a_spider(rehearsal: &Rehearsal) -> Option<Idea> {
    let (at, _) = rehearsal.usual(|game| strandings(rehearsal.board, game))?;
    Some(Idea::new(Lesson::KeepASpider, Place::Lure(at)))
}

/// Each square on which a spider is stuck during a game, and whether it is water that holds it.
fn strandings(board: &Board, game: &Game) -> BTreeSet<(Square, bool)> {
    let mut found = BTreeSet::new();
    for spell in game.0[1..].windows(STUCK_FOR) {
        for &spider in spell[0].predators.iter().filter(|predator| predator.kind == Species::Spider) {
            if spell.iter().all(|position| is_held(board, position, spider)) {
                let is_toward_her = |to: &Square| to.distance(spell[0].fly) < spider.at.distance(spell[0].fly);
                let mut barred = board.neighbours(spider.at).filter(is_toward_her);
                found.insert((spider.at, barred.any(|to| spell[0].ground(board).tile(to) == Tile::Water)));
            }
        }
    }
    found
}

/// Whether a predator that can move at all is there, and the ground alone leaves it no step.
fn is_held(board: &Board, position: &Position, predator: Predator) -> bool {
    let ground = position.ground(board);
    let may_go = |to| predator.kind.habits().may_move(ground, predator.at, to, position.fly, |_| false);
    position.fate == Fate::Flying
        && position.predators.contains(&predator)
        && predator.can_ever_move(ground)
        && !board.neighbours(predator.at).any(may_go)
}

fn wait(rehearsal: &Rehearsal) -> Option<Idea> {
    let waits = |game: &Game| -> Vec<_> {
        game.turns().filter(|(before, after)| before.fly == after.fly).map(|(before, _)| before.fly).collect()
    };
    let at = rehearsal.usual(|game| waits(game).first().copied())?;
    let is_once = rehearsal.games.iter().all(|game| waits(game).len() == 1);
    Some(Idea::new(Lesson::Wait { is_once }, Place::Wait(at)))
}

fn fly_away(rehearsal: &Rehearsal) -> Option<Idea> {
    let home = rehearsal.board.home();
    let turning_point = |game: &Game| {
        let outward = game.turns().take_while(|(before, after)| after.fly.distance(home) > before.fly.distance(home));
        // The end of a single step would give the move away.
        outward.skip(1).last().map(|(_, after)| after.fly)
    };
    let at = rehearsal.usual(turning_point).filter(|_| rehearsal.start.crumbs.is_empty())?;
    Some(Idea::new(Lesson::FlyAway, Place::Pass(at)))
}

fn far_crumb_first(rehearsal: &Rehearsal) -> Option<Idea> {
    let Position { fly, crumbs, .. } = rehearsal.start;
    let first = rehearsal.usual(first_crumb)?;
    let is_far = crumbs.iter().any(|crumb| crumb.distance(*fly) < first.distance(*fly));
    is_far.then(|| Idea::new(Lesson::FarCrumbFirst, Place::Pass(first)))
}

fn first_crumb(game: &Game) -> Option<Square> {
    game.turns().find(|(before, after)| after.crumbs.len() < before.crumbs.len()).map(|(_, after)| after.fly)
}

fn cross_a_web(rehearsal: &Rehearsal) -> Option<Idea> {
    let is_web = |before: Square, after| before != after && rehearsal.board.tile(after) == Tile::Web;
    let at = rehearsal.usual(|game| first_landing(game, is_web)).filter(|_| !rehearsal.start.predators.is_empty())?;
    Some(Idea::new(Lesson::CrossAWeb, Place::Pass(at)))
}

fn ride_the_wind(rehearsal: &Rehearsal) -> Option<Idea> {
    let at = rehearsal.usual(|game| first_landing(game, |before, after| before.distance(after) > 1))?;
    Some(Idea::new(Lesson::RideTheWind, Place::Pass(at)))
}

/// Where the first turn ends that takes Mosca between two such squares.
fn first_landing(game: &Game, is_such: impl Fn(Square, Square) -> bool) -> Option<Square> {
    game.turns().find(|(before, after)| is_such(before.fly, after.fly)).map(|(_, after)| after.fly)
}

fn shake_off(rehearsal: &Rehearsal) -> Option<Idea> {
    let trailing_from = |game: &Game| {
        let follows =
            |pair: &[Position]| pair[1].predators.contains(&Predator { kind: Species::Spider, at: pair[0].fly });
        let turn = game.0.windows(TRAILS_FOR + 1).position(|spell| spell.windows(2).all(follows))?;
        Some((turn, game.0[turn + 1].fly))
    };
    let (turn, at) = rehearsal.usual(|game| trailing_from(game).map(|_| ())).and(rehearsal.commonest(trailing_from))?;
    Some(Idea::new(Lesson::ShakeOff { is_behind_already: turn == 0 }, Place::Pass(at)))
}

fn get_past(rehearsal: &Rehearsal) -> Option<Idea> {
    let tightest = |game: &Game| {
        let out = game.0.iter().enumerate().filter(|(_, position)| position.fate != Fate::Home);
        let meetings = out.flat_map(|(turn, position)| {
            let walkers = position.predators.iter().filter(|predator| !predator.flies() && !predator.is_still());
            walkers.map(move |predator| (predator.at.distance(position.fly), turn, predator.kind))
        });
        let (_, turn, kind) = meetings.min().filter(|&(distance, ..)| distance <= NEAR)?;
        // If it is upon her already, the place is where she will soon have got to.
        let turn = if turn == 0 { 2.min(game.0.len() - 1) } else { turn };
        Some((kind, game.0[turn].fly))
    };
    let (kind, at) = rehearsal.commonest(tightest)?;
    Some(Idea::new(Lesson::GetPast(kind), Place::Pass(at)))
}

fn press_on(rehearsal: &Rehearsal) -> Idea {
    let Position { fly, crumbs, predators, .. } = rehearsal.start;
    let nearest = crumbs.iter().copied().min_by_key(|crumb| crumb.distance(*fly));
    let crumb = rehearsal.commonest(first_crumb).or(nearest);
    let lesson =
        Lesson::PressOn { has_bird: predators.iter().any(|predator| predator.flies()), to_a_crumb: crumb.is_some() };
    Idea::new(lesson, Place::Pass(crumb.unwrap_or(rehearsal.board.home())))
}
