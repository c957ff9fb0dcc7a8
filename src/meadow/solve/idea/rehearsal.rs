//! Seeded games played by hints from one position, to see what they have in common.

use std::{collections::BTreeMap, sync::atomic::AtomicBool};

use crate::{
    meadow::{
        board::Board,
        rules::{Position, account},
        solve::{go_on, odds::Odds},
    },
    playthrough::Dice,
};

/// How many games are played, and how many turns of each.
const GAMES: usize = 24;
const TURNS: u32 = 60;
/// Where each hint takes a search there is one game, of at most this many turns, among this many predators.
const SEARCHED_TURNS: u32 = 8;
const MOST_FOLLOWED: usize = 24;
/// With wind and a web, a predator comes at most this much nearer in a turn.
const CLOSING_SPEED: u32 = 4;

/// See the module's docs.
pub(super) struct Rehearsal<'a> {
    pub board: &'a Board,
    pub start: &'a Position,
    /// Those that Mosca lived through or, failing any, all of them.
    pub games: Vec<Game>,
}

/// The position at the start, and after each turn.
pub(super) struct Game(pub Vec<Position>);

impl<'a> Rehearsal<'a> {
    /// Plays on from `start`, unless no move helps or `cancel` is set meanwhile.
    pub fn new(board: &'a Board, odds: &Odds, start: &'a Position, turn: u32, cancel: &AtomicBool) -> Option<Self> {
        let first = odds.hint(board, start, turn)?;
        let (games, (opening, turns)) = match odds {
            Odds::Unknown => (1, without_the_crowd(start)),
            _ => (GAMES, (start.clone(), TURNS)),
        };
        let hint = |position: &Position, played: u32| match odds {
            _ if played == 0 => Some(first),
            Odds::Estimated(estimate) => estimate.quick_hint(position),
            _ => odds.hint(board, position, turn + played),
        };
        let mut dice = Dice::new(0, 0);
        let play = |_| {
            let (mut position, mut positions) = (opening.clone(), vec![opening.clone()]);
            for played in 0..turns {
                go_on(cancel)?;
                let Some(way) = hint(&position, played) else { break };
                account::roll(board, &mut position, way.into(), &mut dice);
                positions.push(position.clone());
            }
            Some(Game(positions))
        };
        let mut games: Vec<_> = (0..games).map(play).collect::<Option<_>>()?;
        if games.iter().any(Game::is_lived_through) {
            games.retain(Game::is_lived_through);
        }
        Some(Self { board, start, games })
    }

    /// What `find` gives in the most games, provided that more than half of them have it.
    pub fn usual<T: Ord, Found: IntoIterator<Item = T>>(&self, find: impl Fn(&Game) -> Found) -> Option<T> {
        self.tally(find).filter(|&(_, games)| games * 2 > self.games.len()).map(|(found, _)| found)
    }

    /// What `find` gives in the most games, however few those are.
    pub fn commonest<T: Ord>(&self, find: impl Fn(&Game) -> Option<T>) -> Option<T> {
        self.tally(find).map(|(found, _)| found)
    }

    fn tally<T: Ord, Found: IntoIterator<Item = T>>(&self, find: impl Fn(&Game) -> Found) -> Option<(T, usize)> {
        let mut counts = BTreeMap::new();
        self.games.iter().flat_map(find).for_each(|found| *counts.entry(found).or_insert(0) += 1);
        counts.into_iter().max_by_key(|&(_, games)| games)
    }
}

impl Game {
    /// The positions before and after each turn.
    pub fn turns(&self) -> impl Iterator<Item = (&Position, &Position)> {
        self.0.iter().zip(&self.0[1..])
    }

    fn is_lived_through(&self) -> bool {
        self.0.iter().all(|position| !position.fate.is_lost())
    }
}

/// `position` with only the nearest predators on foot, and how many turns pass before any other could come up.
fn without_the_crowd(position: &Position) -> (Position, u32) {
    let mut ranks: Vec<_> = (0..position.predators.len()).filter(|&rank| !position.predators[rank].flies()).collect();
    let distance = |rank: usize| position.predators[rank].at.distance(position.fly);
    ranks.sort_by_key(|&rank| distance(rank));
    let turns = ranks.get(MOST_FOLLOWED).map_or(SEARCHED_TURNS, |&rank| distance(rank) / CLOSING_SPEED);
    ranks.truncate(MOST_FOLLOWED);
    ranks.sort();
    let nearest = ranks.into_iter().map(|rank| position.predators[rank]).collect();
    (position.with_predators(nearest), turns.clamp(1, SEARCHED_TURNS))
}
