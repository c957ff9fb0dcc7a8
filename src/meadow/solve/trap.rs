//! Says why a board is not fair: what is cut off, or the rolls that best play cannot escape.

use super::{go_on, routes::Routes, solution::Solution};
use crate::{
    meadow::{
        board::{Board, Direction, Square, Tile},
        rules::{Fate, Position, Predator, account::each_outcome},
    },
    prose,
};
use std::{collections::VecDeque, sync::atomic::AtomicBool};

use bevy::platform::collections::HashSet;

/// The search for a trap looks at this many positions at most.
const MOST_TRIED: usize = 50_000;
/// Of a longer game, only this many of the last moves are named.
const MOST_NAMED: usize = 4;

/// One turn of a game that the search has tried.
struct Tried {
    /// The turn before, unless this is the opening.
    came_from: Option<(usize, Direction)>,
    position: Position,
}

/// Why the board is not fair, in a sentence. A fair board has no reason, and a very long trap is not found.
pub fn why_not_fair(board: &Board, solution: &Solution, cancel: &AtomicBool) -> Option<String> {
    if solution.is_fair() {
        return None;
    }
    if solution.routes().shortest().is_none() {
        return Some(what_is_cut_off(board, solution.routes()));
    }
    let (turns, last) = shortest_trap(board, solution, cancel)?;
    let mut line: Vec<_> = std::iter::successors(Some(&turns[last]), |turn| Some(&turns[turn.came_from?.0])).collect();
    line.reverse();
    Some(tell(&line, solution.opening_chance() > 0.0))
}

fn what_is_cut_off(board: &Board, routes: &Routes) -> String {
    let mut is_reached = vec![false; board.tiles().len()];
    routes.states.iter().for_each(|state| is_reached[board.index(state.square)] = true);
    match board.find(Tile::Crumb).find(|&crumb| !is_reached[board.index(crumb)]) {
        Some(Square { row, col }) => format!("She cannot land on the crumb at row {row}, column {col}."),
        None if board.tiles().contains(&Tile::Crumb) => "No route takes every crumb and then reaches home.".to_owned(),
        None => "Rocks or wind cut her off from home.".to_owned(),
    }
}

/// Follows the best move through every roll, breadth first, as far as a position in which she is eaten.
fn shortest_trap(board: &Board, solution: &Solution, cancel: &AtomicBool) -> Option<(Vec<Tried>, usize)> {
    let mut turns = vec![Tried { came_from: None, position: Position::opening(board) }];
    let (mut seen, mut waiting) = (HashSet::new(), VecDeque::from([0]));
    while let Some(index) = waiting.pop_front().filter(|_| turns.len() < MOST_TRIED) {
        go_on(cancel)?;
        let position = turns[index].position.clone();
        match position.fate {
            Fate::Eaten(_) => return Some((turns, index)),
            Fate::Home => continue,
            Fate::Flying => {}
        }
        // With no chance left there is no best move, so she makes a dash for it.
        let left = solution.routes().left_after(&position);
        let way = solution.hint(&position, 0).or(Direction::ALL.into_iter().min_by_key(|&way| left[way as usize]))?;
        each_outcome(board, &position, way.into(), &mut |after, _| {
            if seen.insert(after.clone()) {
                waiting.push_back(turns.len());
                turns.push(Tried { came_from: Some((index, way)), position: after.clone() });
            }
        });
    }
    None
}

/// Tells a game that ends with her being eaten.
fn tell(line: &[&Tried], had_a_chance: bool) -> String {
    let Some((last, Fate::Eaten(rank))) = line.last().map(|last| (&last.position, last.position.fate)) else {
        return String::new();
    };
    let shown = &line[line.len().saturating_sub(MOST_NAMED + 1)..];
    let hers = shown[1..].iter().filter_map(|turn| turn.came_from).map(|(_, way)| way.name().to_owned());
    let squares: Vec<_> = shown.iter().filter_map(|turn| Some(turn.position.predators.get(rank)?.at)).collect();
    let its = prose::join(", ", squares.windows(2).map(|pair| step_between(pair[0], pair[1])));
    let Predator { kind, .. } = last.predators[rank];
    let deed = match its.is_empty() {
        true => "eats her".to_owned(),
        false if kind.habits().flies() => "can land on her".to_owned(),
        false => format!("can go {its}, and eat her"),
    };
    let play = if had_a_chance { "Best play" } else { "No way is safe. The shortest" };
    let earlier = if shown.len() < line.len() { "… " } else { "" };
    format!("{play} goes {earlier}{}. The {} {deed}.", prose::join(", ", hers), kind.name())
}

/// A predator's moves in one turn. A web gives it two.
fn step_between(from: Square, to: Square) -> String {
    let legs = [
        (from.row.saturating_sub(to.row), Direction::Up),
        (to.row.saturating_sub(from.row), Direction::Down),
        (from.col.saturating_sub(to.col), Direction::Left),
        (to.col.saturating_sub(from.col), Direction::Right),
    ];
    prose::join(", ", legs.into_iter().flat_map(|(count, way)| vec![way.name().to_owned(); count.into()]))
}
