//! Which of Mosca's states a study covers: all of them if they are few, and otherwise those near one way home.

use std::sync::atomic::AtomicBool;

use crate::meadow::{
    board::Board,
    rules::{Fate, Position},
    solve::{
        Budget,
        pushes::{self, Way, least_distances},
        routes::{Layouts, Routes},
    },
};

/// There is always room for this many states, and never for more than the second.
const STATES: (usize, usize) = (4096, 40_000);
/// No layout is more pushes than this off the way home.
const MOST_PUSHES_OFF: usize = 4;
/// The steps for finding a way home. One search may take half of what is left, and always has the second.
const STEPS: (u64, u64) = (300_000_000, 400 * pushes::PRICE as u64);

/// The routes of a game from `opening`, given how many states the guide has `room` for, and this many times the `haste`.
pub(super) fn routes(
    board: &Board,
    opening: &Position,
    room: usize,
    haste: u32,
    cancel: &AtomicBool,
) -> Option<Routes> {
    let endless = Budget::endless(cancel);
    let by = |layouts, most| Routes::numbered_by(layouts, board, opening, most, &endless);
    let (most, features) = (room.clamp(STATES.0, STATES.1), board.features());
    let with_every_change = features.can_change().then(|| by(Layouts::as_met(), most)).flatten();
    let whole =
        with_every_change.or_else(|| (!features.pebbles).then(|| by(Layouts::after(board, opening), STATES.0))?);
    if whole.is_some() {
        return whole;
    }

    // Any room that the way home leaves goes to the layouts that are one push off it, then two, and so on.
    let (game, mut detours) = (way_home(board, opening, STEPS.0 / u64::from(haste), cancel), Vec::new());
    let mut routes = by(Layouts::of_game(board, &game, &detours, 0), usize::MAX)?;
    let most = room.min(STATES.1) / routes.size().1;
    for _ in 0..MOST_PUSHES_OFF {
        if routes.size().0 >= most || !features.pebbles {
            break;
        }
        detours.extend(routes.detours(board, opening));
        routes = by(Layouts::of_game(board, &game, &detours, most), usize::MAX)?;
    }
    Some(routes)
}

/// A game with no predators that takes the nearest crumb each time, and goes as far as it can.
fn way_home(board: &Board, opening: &Position, steps: u64, cancel: &AtomicBool) -> Vec<Position> {
    let (mut game, budget) = (vec![opening.with_predators(Vec::new())], Budget::new(steps, cancel));
    while let Some(here) = game.last().filter(|here| here.fate == Fate::Flying)
        && let Some(least) = least_distances(here.ground(board))
    {
        let search = |find: fn(&Board, &Position, &[u32], &Budget) -> Option<Way>| match budget.left() / 2 {
            half if half > STEPS.1 => budget.within(half, |budget| find(board, here, &least, budget)),
            _ => find(board, here, &least, &Budget::new(STEPS.1, cancel)),
        };
        let unaided = search(Way::unaided).filter(|way| way.reaches_goal);
        let Some(way) = unaided.or_else(|| search(Way::unhindered)) else { break };
        game.extend(way.steps.into_iter().map(|(_, after)| after));
    }
    game
}
