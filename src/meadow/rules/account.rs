//! The pure account of a turn: what the systems do, on a plain [`Position`] and with the rolls left open.
//!
//! [`Account::begin`] plays Mosca's half. Then, for as long as there is a [`Account::mover`], the
//! caller sends it to one of its [`Account::destinations`]. [`roll`] leaves that to the dice, and
//! [`each_outcome`] tries them all.

use super::{
    flight::{Flight, Move},
    flytrap,
    gear::{Gear, Handling},
    ground::{Ground, take_crumb_from},
    habits::Destinations,
    order::{Phase, TURN},
    pockets::stilling_charm,
    position::{Fate, Position, Predator},
};
use crate::{
    meadow::board::{Board, Species, Square},
    playthrough::Dice,
};

/// Plays a turn with the very rolls that the systems would make.
pub fn roll(board: &Board, position: &mut Position, chosen: Move, dice: &mut Dice) {
    let mut turn = Account::begin(board, position, chosen);
    while !turn.is_over() {
        match dice.pick(turn.destinations().iter().copied()) {
            Some(to) => turn.move_to(to),
            None => turn.stay(),
        }
    }
}

/// Makes Mosca's move as her way home counts it: through any gate and over any flytrap, with no predator's reply.
pub fn fly_unhindered(board: &Board, position: &mut Position, chosen: Move) -> Flight {
    Account::fly(board, position, chosen, true).flight
}

/// Shows `visit` every way that a turn can end, with its chance. An ending may come more than once.
pub fn each_outcome(board: &Board, position: &Position, chosen: Move, visit: &mut impl FnMut(&Position, f64)) {
    branch(&mut Account::begin(board, &mut position.clone(), chosen), 1.0, &mut Vec::new(), visit);
}

/// Tries each roll but the last on a copy of the turn. Copies are made in `spares`, so that few need memory of their own.
fn branch(turn: &mut Account, mut chance: f64, spares: &mut Vec<Position>, visit: &mut impl FnMut(&Position, f64)) {
    while let Some([others @ .., last]) = turn.play_to_next_roll().as_deref() {
        chance /= (others.len() + 1) as f64;
        let mut spare = spares.pop().unwrap_or_else(|| turn.position().clone());
        for &to in others {
            branch(&mut turn.fork_to(to, &mut spare), chance, spares, visit);
        }
        spares.push(spare);
        turn.move_to(*last);
    }
    visit(turn.position(), chance);
}

/// A turn being played on a position. It always rests at a predator's move, or at the end.
pub struct Account<'a> {
    board: &'a Board,
    position: &'a mut Position,
    chosen: Move,
    flight: Flight,
    /// Whether the predators miss this turn's rounds.
    is_stilled: bool,
    /// The place in [`TURN`] of the phase that is under way.
    phase: usize,
    /// In a round, the rank of the predator that is to move.
    rank: usize,
    /// For each predator that has left during this turn, the rank that it had just then.
    departures: Vec<usize>,
}

/// One predator's one move in a turn. They sort in the order that they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mover {
    /// The first round is 1, and a web's is 2.
    pub round: u32,
    /// The predator's rank when the turn began, which does not change when another leaves.
    pub first_rank: usize,
}

/// How far a turn has got. With its position, this decides all that can still happen in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TurnProgress {
    phase: u8,
    stuck: bool,
    rank: u16,
}

impl<'a> Account<'a> {
    /// Plays a turn up to the first predator's move.
    pub fn begin(board: &'a Board, position: &'a mut Position, chosen: Move) -> Self {
        let mut turn = Self::new(board, position, chosen);
        turn.play_to_next_mover();
        turn
    }

    /// Plays only Mosca's move, with every gate open or every gate shut, and with nothing to eat her.
    #[inline]
    pub fn fly(board: &'a Board, position: &'a mut Position, chosen: Move, are_gates_open: bool) -> Self {
        let mut turn = Self::new(board, position, chosen);
        for phase in TURN.into_iter().take_while(|&phase| phase != Phase::Flytrap) {
            turn.play(phase, Some(are_gates_open));
        }
        turn
    }

    #[inline]
    fn new(board: &'a Board, position: &'a mut Position, chosen: Move) -> Self {
        let flight = Flight::before_takeoff(position.fly);
        Self { board, position, chosen, flight, is_stilled: false, phase: 0, rank: 0, departures: Vec::new() }
    }

    /// This turn as it stands, to be played on in `spare`, whatever that held.
    #[inline]
    pub fn fork<'b>(&self, spare: &'b mut Position) -> Account<'b>
    where
        'a: 'b,
    {
        spare.clone_from(self.position);
        self.continued_on(spare)
    }

    /// A [`Account::fork`] in which the predator that is moving has gone `to` a square.
    #[inline]
    pub fn fork_to<'b>(&'b self, to: Square, spare: &'b mut Position) -> Account<'b> {
        let mut fork = self.fork(spare);
        fork.move_to(to);
        fork
    }

    /// The rest of this turn, to be played on another position: this one with fewer predators, say.
    #[inline]
    pub fn continued_on<'b>(&self, position: &'b mut Position) -> Account<'b>
    where
        'a: 'b,
    {
        let Self { board, chosen, flight, is_stilled, phase, rank, .. } = *self;
        Account { board, position, chosen, flight, is_stilled, phase, rank, departures: self.departures.clone() }
    }

    /// Where everything is by now.
    #[inline]
    pub fn position(&self) -> &Position {
        self.position
    }

    /// What the squares hold by now.
    #[inline]
    pub fn ground(&self) -> Ground<'_> {
        self.position.ground(self.board)
    }

    /// Where Mosca's move took her.
    pub fn flight(&self) -> Flight {
        self.flight
    }

    /// How many rounds the predators get, if she lives through them.
    #[inline]
    pub fn rounds(&self) -> u32 {
        TURN.iter().filter(|&&phase| self.has_round_in(phase)).count() as u32
    }

    /// How far the turn has got.
    pub fn progress(&self) -> TurnProgress {
        TurnProgress { phase: self.phase as u8, stuck: self.flight.stuck, rank: self.rank as u16 }
    }

    /// Whether the turn has ended. If not, a predator is to move.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.phase == TURN.len() || self.position.fate != Fate::Flying
    }

    /// Whose move it is, unless the turn is over.
    #[inline]
    pub fn mover(&self) -> Option<Mover> {
        if self.is_over() {
            return None;
        }
        let reopen_ranks = |rank: usize, &departure: &usize| rank + usize::from(rank >= departure);
        let first_rank = self.departures.iter().rev().fold(self.rank, reopen_ranks);
        let round = if TURN[self.phase] == Phase::WebRound { 2 } else { 1 };
        Some(Mover { round, first_rank })
    }

    /// The predator whose move it is, unless the turn is over.
    #[inline]
    pub fn moving(&self) -> Option<Predator> {
        (!self.is_over()).then(|| self.position.predators[self.rank])
    }

    /// The predator that began the turn with this rank, unless it has left.
    #[inline]
    pub fn predator(&self, first_rank: usize) -> Option<Predator> {
        let mut rank = first_rank;
        for &departure in &self.departures {
            if rank == departure {
                return None;
            }
            rank -= usize::from(rank > departure);
        }
        self.position.predators.get(rank).copied()
    }

    /// The squares that the mover chooses among, each equally likely. With none, it must stay.
    pub fn destinations(&self) -> Destinations {
        let Predator { kind, at } = self.position.predators[self.rank];
        kind.habits().destinations(self.ground(), at, self.position.fly, |square| self.has_predator(square))
    }

    /// Whether a predator is on a square.
    #[inline]
    pub fn has_predator(&self, square: Square) -> bool {
        self.position.predators.iter().any(|predator| predator.at == square)
    }

    /// The mover goes to a square, and eats Mosca if it then can, unless a flytrap eats it first.
    #[inline]
    pub fn move_to(&mut self, to: Square) {
        if flytrap::snaps_on(self.ground(), to) {
            flytrap::spring(self.board, &mut self.position.changes, to);
            return self.remove_mover();
        }
        let mover = &mut self.position.predators[self.rank];
        mover.at = to;
        let kind = mover.kind;
        if kind == Species::Wasp && to == self.board.home() {
            self.position.fate = Fate::Outflown;
        } else if self.ground().lets_eat(kind, to, self.position.fly) {
            self.position.fate = Fate::Eaten(self.rank);
        }
        self.pass_on();
    }

    /// The mover stays where it is.
    #[inline]
    pub fn stay(&mut self) {
        self.pass_on();
    }

    /// The mover leaves the board, and those after it move up a rank.
    pub fn remove_mover(&mut self) {
        self.position.predators.remove(self.rank);
        self.departures.push(self.rank);
        self.play_to_next_mover();
    }

    /// Makes every move that leaves no choice. Unless that ends the turn, gives the next mover's destinations.
    pub fn play_to_next_roll(&mut self) -> Option<Destinations> {
        while !self.is_over() {
            let destinations = self.destinations();
            match destinations[..] {
                [] => self.stay(),
                [only] => self.move_to(only),
                _ => return Some(destinations),
            }
        }
        None
    }

    #[inline]
    fn pass_on(&mut self) {
        self.rank += 1;
        if self.rank == self.position.predators.len() {
            self.play_to_next_mover();
        }
    }

    #[inline]
    fn has_round_in(&self, phase: Phase) -> bool {
        !self.is_stilled && (phase == Phase::Round || phase == Phase::WebRound && self.flight.stuck)
    }

    fn play_to_next_mover(&mut self) {
        while !self.is_over() {
            let phase = TURN[self.phase];
            if self.has_round_in(phase) && self.rank < self.position.predators.len() {
                return;
            }
            self.play(phase, None);
            self.phase += 1;
            self.rank = 0;
        }
    }

    /// Does what the systems of a phase do, but for moving predators.
    #[inline]
    fn play(&mut self, phase: Phase, are_gates_open: Option<bool>) {
        let position = &mut *self.position;
        let (ground, fly) = (position.ground(self.board), position.fly);
        let ground = are_gates_open.map_or(ground, |are_open| ground.with_gates(are_open));
        match phase {
            Phase::Gear => {
                self.chosen = position.kit.equip(self.chosen);
                // For callers that play no further than her flight.
                self.is_stilled = self.chosen.gear() == Some(Gear::Bell);
                self.chosen.gear().into_iter().for_each(|gear| position.kit.spend(gear, &mut position.twists));
            }
            Phase::Push => {
                if let Some(push) = self.chosen.push(ground, fly) {
                    push.make(self.board, &mut position.changes);
                }
            }
            Phase::Takeoff => self.flight.take_off(ground, self.chosen),
            Phase::Handle => {
                if let Some((target, handling)) = self.chosen.handling(ground, self.flight.from) {
                    handle(&mut position.predators, target, handling);
                }
            }
            Phase::Wind => self.flight.drift(ground, self.chosen, |_| {}),
            Phase::Web if position.kit.slips_webs(self.chosen) => {}
            Phase::Web => self.flight.touch_web(ground),
            Phase::Crumb => _ = take_crumb_from(&mut position.crumbs, fly),
            Phase::Home => {
                if ground.wins_on(fly) {
                    position.fate = Fate::Home;
                }
            }
            Phase::Flytrap => {
                if flytrap::snaps_on(ground, fly) {
                    position.fate = Fate::Snapped;
                }
            }
            Phase::Bite => {
                match position.predators.iter().position(|predator| ground.lets_eat(predator.kind, predator.at, fly)) {
                    Some(rank) => position.fate = Fate::Eaten(rank),
                    None => let_chameleons_strike(self.board, position),
                }
            }
            Phase::Cast | Phase::Wane if position.twists.is_none() && self.chosen.gear().is_none() => {}
            Phase::Cast => {
                if stilling_charm(ground, self.chosen, self.flight).is_some() {
                    position.twists.spells.still(1);
                }
                self.chosen.gear().into_iter().for_each(|gear| position.twists.cast(gear, self.flight.from));
                self.is_stilled = position.twists.spells.stilled > 0;
            }
            Phase::Wane => position.twists.spells.wane(),
            Phase::WebRound if !self.flight.stuck => {}
            Phase::Round | Phase::WebRound => let_chameleons_strike(self.board, position),
        }
        position.fly = self.flight.to;
    }
}

fn handle(predators: &mut Vec<Predator>, target: Square, handling: Handling) {
    let Some(rank) = predators.iter().position(|predator| predator.at == target) else { return };
    match handling {
        Handling::Put(to) => predators[rank].at = to,
        Handling::Caught => _ = predators.remove(rank),
    }
}

/// A chameleon that has been left out of the position's predators is only a rock.
#[inline]
fn let_chameleons_strike(board: &Board, position: &mut Position) {
    if board.features().chameleons
        && let Some(square) = position.ground(board).chameleon_watching(position.fly)
        && let Some(rank) = position.predators.iter().position(|predator| predator.at == square)
    {
        position.fate = Fate::Eaten(rank);
    }
}
