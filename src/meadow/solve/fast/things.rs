//! What flytraps, chameleons, pebbles, plates, gates and gear do to each of Mosca's states, as masks over its sheet.
//!
//! A pebble moves only when she does, so it belongs to her state, as her kit does. The rest depend on where the
//! predators are. The rules are asked which placements matter, and none is written again here.

use bevy::platform::collections::HashMap;
use smallvec::SmallVec;

use super::{
    cases::{Case, Cause, Probe},
    placements::{Mask, Placements},
};
use crate::meadow::{
    board::{Board, Direction, Tile},
    rules::{Changes, Fate, Flight, Gear, Move, Position, account::Account},
    solve::{
        Budget,
        routes::{HOME, NOWHERE, Routes},
    },
};

/// Her four steps, and four uses of what is in each pocket.
pub(super) const MOST_FORKS: usize = 12;
/// The price of a state, and of keeping one cell of a mask. The second is mostly for the memory.
const PRICE_OF_A_STATE: usize = 600;
const PRICE_OF_A_CELL: usize = 16;

/// The things of one game.
pub(super) struct Things {
    board: Board,
    masks: Vec<Mask>,
    /// By the number of Mosca's state.
    pub surroundings: Vec<Surroundings>,
}

/// How the things stand in one of her states. Each mask is given by its number.
#[derive(Clone, Default)]
pub(super) struct Surroundings {
    pub changes: Changes,
    /// The placements that cannot be, since a predator is on a pebble or a hungry flytrap, or a spider is in water.
    pub barred: u32,
    /// Those in which a chameleon or a flytrap eats her, if any.
    pub perilous: Option<u32>,
    /// Whether a pebble holds the gates open.
    pub are_gates_held: bool,
    /// Whether she has only her steps, and each leads where her routes say.
    pub is_unhindered: bool,
    /// If not, where each move leads.
    pub forks: Box<[Fork]>,
}

/// A move that a predator may hinder, by standing in its way, or allow, by opening a gate.
#[derive(Clone)]
pub(super) struct Fork {
    chosen: Move,
    /// The state that it leads to if no predator has a say.
    pub usual: u32,
    /// The placements in which one has, and the state that it leads to in those.
    pub others: Box<[(u32, u32)]>,
    /// Where it would lead but for a gate that is shut.
    pub wished: Option<u32>,
}

impl Things {
    /// Asks the rules about every state of `routes`.
    pub fn new(
        board: &Board,
        opening: &Position,
        routes: &Routes,
        predators: &Placements,
        budget: &Budget,
    ) -> Option<Self> {
        let plates = board.find(Tile::Plate).filter(|_| board.features().gates).map(Cause::Predator).collect();
        let (masks, barred, fitting) = Default::default();
        let mut survey = Survey { board, routes, predators, budget, plates, masks, barred, fitting };
        budget.spend(routes.states.len().saturating_mul(PRICE_OF_A_STATE))?;
        let mut surroundings = vec![Surroundings::default(); routes.states.len()];
        for (state, position) in routes.positions(opening) {
            surroundings[state] = survey.surroundings(state, &position.with_predators(predators.fixed.clone()))?;
        }
        Some(Self { board: board.clone(), masks: survey.masks, surroundings })
    }

    /// How many passes over a sheet they add to its work, in the mean.
    pub fn passes(&self) -> usize {
        let passes = |here: &Surroundings| {
            here.forks.iter().map(|fork| 1 + fork.others.len()).sum::<usize>()
                + 4 * usize::from(here.perilous.is_some())
        };
        self.surroundings.iter().map(passes).sum::<usize>().div_ceil(2 * self.surroundings.len())
    }

    #[inline(always)]
    pub fn mask(&self, number: u32) -> &Mask {
        &self.masks[number as usize]
    }

    /// Each of the moves in a position, which has this state and placement, with the state that it leads to.
    pub fn moves(&self, position: &Position, state: usize, placement: usize) -> Option<SmallVec<[(Move, u32); 4]>> {
        let leads_to = |chosen| {
            let fork = self.surroundings[state].forks.iter().find(|fork| fork.chosen == chosen)?;
            let other = fork.others.iter().find(|&&(mask, _)| self.mask(mask)[placement]);
            Some((chosen, other.map_or(fork.usual, |&(_, next)| next)))
        };
        position.moves(&self.board).into_iter().map(leads_to).collect()
    }
}

/// The work of [`Things::new`]. Many states share a mask, so each is kept under all that it depends on.
struct Survey<'a> {
    board: &'a Board,
    routes: &'a Routes,
    predators: &'a Placements,
    budget: &'a Budget<'a>,
    /// A predator on each that can open a gate.
    plates: Vec<Cause>,
    masks: Vec<Mask>,
    barred: HashMap<Changes, u32>,
    fitting: HashMap<Vec<Case<bool>>, u32>,
}

impl Survey<'_> {
    /// `position` is the state's, with only the predators that never move.
    fn surroundings(&mut self, state: usize, position: &Position) -> Option<Surroundings> {
        let (state, ground) = (&self.routes.states[state], position.ground(self.board));
        let uses = position.kit.aimed().flat_map(|gear| Direction::ALL.map(|way| Move::Use(gear, way)));
        let moves = Direction::ALL.map(Move::Step).into_iter().chain(uses).filter(|_| !state.is_stuck());
        let forks: Box<[_]> = moves.map(|chosen| self.fork(position, chosen, state.next)).collect::<Option<_>>()?;
        let is_as_routed = |fork: &Fork| {
            fork.chosen.gear().is_none()
                && fork.others.is_empty()
                && fork.usual == state.next[fork.chosen.direction() as usize]
        };
        let is_unhindered = forks.iter().all(is_as_routed);
        Some(Surroundings {
            changes: position.changes.clone(),
            barred: self.barred(position)?,
            perilous: self.perilous(position)?,
            are_gates_held: ground.is_any_plate_pressed(),
            is_unhindered,
            forks: if is_unhindered { Box::default() } else { forks },
        })
    }

    fn barred(&mut self, position: &Position) -> Option<u32> {
        if let Some(&known) = self.barred.get(&position.changes) {
            return Some(known);
        }
        let ground = position.ground(self.board).with_gates(true);
        let mut mask = self.predators.mask(|predator| !predator.could_stand_on(ground));
        self.budget.spend(self.predators.slots() * PRICE_OF_A_STATE / 10)?;
        for flytrap in ground.find(Tile::Flytrap) {
            let hungry = [(vec![Cause::Grave(flytrap)], false), (vec![Cause::Predator(flytrap)], true)];
            let on_it = self.fitting(hungry.into())?;
            self.budget.spend(mask.len() / 8)?;
            mask.iter_mut().zip(&self.masks[on_it as usize]).for_each(|(is_barred, &is_on_it)| *is_barred |= is_on_it);
        }
        let number = self.keep(mask)?;
        self.barred.insert(position.changes.clone(), number);
        Some(number)
    }

    /// It is `Some(None)` where nothing could eat her.
    fn perilous(&mut self, position: &Position) -> Option<Option<u32>> {
        let (board, fly, ground) = (self.board, position.fly, position.ground(self.board).with_gates(true));
        let (is_on_a_flytrap, facing) =
            (ground.tile(fly) == Tile::Flytrap, Vec::from_iter(ground.chameleons_facing(fly)));
        if !is_on_a_flytrap && facing.is_empty() {
            return Some(None);
        }
        let shields = facing.iter().flat_map(|&chameleon| fly.between(chameleon)).map(Cause::Predator);
        let causes: Vec<_> =
            shields.chain(self.plates.clone()).chain(is_on_a_flytrap.then_some(Cause::Grave(fly))).collect();
        let eater = |placed: &Position| {
            let ground = placed.ground(board);
            Some(fly).filter(|&fly| ground.tile(fly) == Tile::Flytrap).or_else(|| ground.chameleon_watching(fly))
        };
        let cases = self.cases(position, &causes, &eater)?;
        self.fitting(cases.into_iter().map(|(causes, eater)| (causes, eater.is_some())).collect()).map(Some)
    }

    /// `routed` is where her routes say that each step leads.
    fn fork(&mut self, position: &Position, chosen: Move, routed: [u32; 4]) -> Option<Fork> {
        let (board, routes, way) = (self.board, self.routes, chosen.direction());
        let ground = position.ground(board).with_gates(true);
        let to = Flight::over(ground, position.fly, chosen).to;
        let ahead = std::iter::successors(board.beside(position.fly, way), |&square| board.beside(square, way));
        let mut causes: Vec<_> = match chosen {
            Move::Use(..) => {
                ahead.chain(board.find(Tile::Gate)).map(Cause::Predator).chain(self.plates.clone()).collect()
            }
            Move::Step(_) if ground.tile(to) == Tile::Gate => {
                [Cause::Predator(to)].into_iter().chain(self.plates.clone()).collect()
            }
            Move::Step(_) if ahead.clone().take(1).any(|next| ground.tile(next) == Tile::Pebble) => {
                ahead.skip(1).take(1).flat_map(|behind| [Cause::Predator(behind), Cause::Grave(behind)]).collect()
            }
            Move::Step(_) => {
                return Some(Fork { chosen, usual: routed[way as usize], others: Box::default(), wished: None });
            }
        };
        causes.retain(|&cause| !matches!(cause, Cause::Grave(at) if ground.tile(at) != Tile::Flytrap));
        let leads_to = |placed: &Position| {
            let is_refused = |gear: Gear| gear.landing(placed.ground(board), placed.fly, way).is_none();
            let mut after = placed.clone();
            let rounds = Account::begin(board, &mut after, chosen).rounds();
            match after.fate {
                _ if chosen.gear().is_some_and(is_refused) => NOWHERE,
                Fate::Home => HOME,
                _ if after.ground(board).has_predator(after.fly) => NOWHERE,
                _ => routes.landing(&after, rounds).unwrap_or(NOWHERE),
            }
        };
        let cases = self.cases(position, &causes, &leads_to)?;
        let (usual, mut others) = (cases.last()?.1, Vec::<(u32, u32)>::new());
        for &(_, next) in &cases {
            if next != usual && others.iter().all(|&(_, known)| known != next) {
                let leading_there = cases.iter().map(|(causes, to)| (causes.clone(), *to == next)).collect();
                others.push((self.fitting(leading_there)?, next));
            }
        }
        let wished = Some(routed[way as usize]).filter(|_| ground.tile(to) == Tile::Gate && chosen.gear().is_none());
        Some(Fork { chosen, usual, others: others.into(), wished })
    }

    fn cases<T: PartialEq>(
        &self,
        position: &Position,
        causes: &[Cause],
        ask: &dyn Fn(&Position) -> T,
    ) -> Option<Vec<Case<T>>> {
        Probe { board: self.board, budget: self.budget, ask }.cases(position, causes, self.predators.movers())
    }

    /// The mask of the placements whose case is true.
    fn fitting(&mut self, cases: Vec<Case<bool>>) -> Option<u32> {
        if let Some(&known) = self.fitting.get(&cases) {
            return Some(known);
        }
        let mut mask = self.predators.mask(|_| false);
        for (causes, answer) in cases.iter().rev() {
            self.budget.spend(mask.len() * (1 + causes.len()))?;
            let mut fits = vec![true; mask.len()];
            for &cause in causes {
                fits.iter_mut().zip(self.predators.with(cause)).for_each(|(fits, holds)| *fits &= holds);
            }
            mask.iter_mut().zip(fits).for_each(|(cell, fits)| *cell = if fits { *answer } else { *cell });
        }
        let number = self.keep(mask)?;
        self.fitting.insert(cases, number);
        Some(number)
    }

    fn keep(&mut self, mask: Mask) -> Option<u32> {
        self.budget.spend(mask.len() * PRICE_OF_A_CELL)?;
        self.masks.push(mask);
        Some(self.masks.len() as u32 - 1)
    }
}
