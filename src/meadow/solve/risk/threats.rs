//! Picks out the few moves of a turn that can bear on Mosca's fate.
//!
//! This rests on two facts of the rules: a predator on foot moves one square a round, and one predator
//! affects another only by being in its way. The exceptions are one that hides her from a chameleon, and
//! one that presses a plate.

use smallvec::SmallVec;

use crate::meadow::{
    board::{Board, Square, Tile},
    rules::{
        Position, Predator,
        account::{Account, Mover},
    },
    solve::{Zone, danger_radius},
};

/// In a crowd, only this many moves are followed, and any others that could eat. The rest stand still.
const MOST_MOVES: usize = 48;

/// The moves that matter in the rest of a turn.
pub(super) struct Threats {
    /// In the order that they are made.
    pub moves: Vec<Followed>,
    /// Whether no move that matters had to be left out.
    pub complete: bool,
    pub sites: LandingSites,
    /// Whether a chameleon could strike, so that the turn has to be played to its end.
    pub is_watched: bool,
    /// The chance of living through the flights that are not among `moves`.
    pub spared: f64,
}

/// A move that is played out.
pub(super) struct Followed {
    pub mover: Mover,
    pub flies: bool,
    /// How many of its predator's moves are followed from this one on.
    pub moves_left: u32,
    /// The squares that its predator can have got to by the end of it, if it walks.
    zone: Zone,
}

/// Where flying predators can land, with all the squares that make no difference lumped together.
#[derive(Default)]
pub(super) struct LandingSites {
    /// How many squares a flight chooses among. It never changes, as each move frees one and fills one.
    vacancies: f64,
    /// Where a flight could eat Mosca, or be in the way of a later move.
    watched: Vec<Square>,
    /// One square that stands for all the others, if there are any.
    elsewhere: Option<Square>,
}

impl Threats {
    /// The threats in a turn whose first round is about to begin, and its position with only the predators that
    /// make those moves or could be in their way. Ranks are places in that position.
    pub fn find(turn: &Account) -> (Self, Position) {
        let Position { fly, predators, .. } = turn.position();
        let flyers = || predators.iter().filter(|predator| predator.flies());
        // A flyer's chance of eating depends on which of the squares within its reach of Mosca are taken.
        let longest_reach = flyers().map(|flyer| flyer.kind.habits().reach).max().unwrap_or(0);
        let strike_zone = Zone { centre: *fly, radius: longest_reach };
        let ground = turn.ground();
        let sightlines = Sightlines::to(ground.board(), turn.position());
        let (mut moves, is_whole) = moves_that_matter(turn, strike_zone, &sightlines);
        // Where squares open and close, the flights are only roughly reckoned.
        let complete = is_whole && (ground.board().is_plain() || flyers().next().is_none());

        let flights = moves.iter().filter(|followed| followed.flies).count();
        let other_flights = flyers().count() * turn.rounds() as usize - flights;
        let sites = if flights + other_flights > 0 {
            LandingSites::new(turn, &moves, strike_zone, &sightlines)
        } else {
            LandingSites::default()
        };
        let spared = if other_flights > 0 { (1.0 - 1.0 / sites.vacancies).powi(other_flights as i32) } else { 1.0 };

        let is_in_the_way =
            |at| strike_zone.holds(at) || sightlines.hold(at) || moves.iter().any(|followed| followed.zone.holds(at));
        // One that stays on a plate keeps the gates open, however far off it is.
        let stays_on_a_plate = |&at: &Square| ground.board().tile(at) == Tile::Plate && !is_in_the_way(at);
        let weight = predators.iter().map(|predator| predator.at).find(stays_on_a_plate);
        let is_kept = |at| is_in_the_way(at) || Some(at) == weight;
        let ranks: SmallVec<[usize; 16]> = (0..predators.len()).filter(|&rank| is_kept(predators[rank].at)).collect();
        for Followed { mover, .. } in &mut moves {
            mover.first_rank = ranks.partition_point(|&rank| rank < mover.first_rank);
        }
        let nearby = turn.position().with_predators(ranks.iter().map(|&rank| predators[rank]).collect());
        (Self { moves, complete, sites, is_watched: !sightlines.is_empty(), spared }, nearby)
    }
}

/// The moves to follow, in order, and whether they are all that matter.
///
/// Working backward, a move matters if it could eat, or could enter or leave the zone of a later one that does.
/// So does one that could enter or leave a sightline, or a plate while a gate bears on something later.
fn moves_that_matter(turn: &Account, strike_zone: Zone, sightlines: &Sightlines) -> (Vec<Followed>, bool) {
    let Position { fly, predators, .. } = turn.position();
    let rounds = turn.rounds();
    let mut moves: Vec<Followed> = Vec::new();
    let mut complete = true;
    let board = turn.ground().board();
    let plates_can_matter = board.features().gates && !is_held_open_by_a_pebble(turn);
    let mut plates_matter = plates_can_matter && sightlines.pass_a_gate(board);
    for round in (1..=rounds).rev() {
        for (first_rank, &predator) in predators.iter().enumerate().rev().filter(|(_, predator)| !predator.is_still()) {
            let zone = Zone { centre: predator.at, radius: round };
            let is_near = predator.at.distance(*fly) <= danger_radius(predator, round) || sightlines.cross(zone);
            let matters = if predator.flies() {
                !(round == rounds && moves.is_empty() && has_fixed_odds(predator))
            } else {
                is_near || zone.meets(strike_zone) || moves.iter().any(|later| zone.meets(later.zone))
            };
            if !(matters || sightlines.cross(zone) || plates_matter && zone.has(board, Tile::Plate)) {
                continue;
            }
            plates_matter |= plates_can_matter && zone.has(board, Tile::Gate);
            complete &= moves.len() < MOST_MOVES;
            if complete || is_near {
                let later_moves = moves.iter().filter(|later| later.mover.first_rank == first_rank).count() as u32;
                let mover = Mover { round, first_rank };
                moves.push(Followed { mover, flies: predator.flies(), moves_left: later_moves + 1, zone });
            }
        }
    }
    moves.reverse();
    (moves, complete)
}

fn is_held_open_by_a_pebble(turn: &Account) -> bool {
    let ground = turn.ground();
    turn.position().changes.squares().any(|square| ground.is_pressed(square))
}

/// Whether a flyer eats with one chance in the number of vacancies, wherever the others are. If so, and no
/// move that matters comes after it, its flight need not be played out.
fn has_fixed_odds(flyer: Predator) -> bool {
    flyer.kind.habits().reach == 0
}

impl LandingSites {
    fn new(turn: &Account, moves: &[Followed], strike_zone: Zone, sightlines: &Sightlines) -> Self {
        let ground = turn.ground().with_gates(turn.ground().is_any_plate_pressed());
        let open_squares = ground.open_squares();
        let taken = turn.position().predators.iter().filter(|predator| !ground.is_barred(predator.at)).count();
        let vacancies = (open_squares.clone().count() - taken).max(1) as f64;
        let Some(first_flight) = moves.iter().position(|followed| followed.flies) else {
            return Self { vacancies, ..Self::default() };
        };
        let later_walks = || moves[first_flight..].iter().filter(|followed| !followed.flies);
        let is_watched = |&at: &Square| {
            strike_zone.holds(at) || sightlines.hold(at) || later_walks().any(|walk| walk.zone.holds(at))
        };
        Self {
            vacancies,
            watched: open_squares.clone().filter(is_watched).collect(),
            elsewhere: open_squares.clone().find(|at| !is_watched(at)),
        }
    }

    /// Where the flyer that is to move may land, with each chance.
    pub fn landings(&self, turn: &Account) -> SmallVec<[(Square, f64); 4]> {
        let is_vacant = |&&to: &&Square| turn.ground().is_vacant(to, |square| turn.has_predator(square));
        let mut landings: SmallVec<_> =
            self.watched.iter().filter(is_vacant).map(|&to| (to, 1.0 / self.vacancies)).collect();
        let others = self.vacancies - landings.len() as f64;
        landings.extend(self.elsewhere.map(|to| (to, others / self.vacancies)));
        landings
    }
}

/// The lines along which chameleons could see Mosca in the rest of a turn.
pub(super) struct Sightlines {
    fly: Square,
    chameleons: SmallVec<[Square; 4]>,
}

impl Sightlines {
    pub fn to(board: &Board, position: &Position) -> Self {
        let chameleons = position.ground(board).with_gates(true).chameleons_facing(position.fly).collect();
        Self { fly: position.fly, chameleons }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.chameleons.is_empty()
    }

    /// Whether any passes through a zone. A line includes both of its ends.
    #[inline]
    pub fn cross(&self, zone: Zone) -> bool {
        self.chameleons.iter().any(|&chameleon| {
            let (first, last) = (self.fly.min(chameleon), self.fly.max(chameleon));
            let Square { row, col } = zone.centre;
            zone.holds(Square { row: row.clamp(first.row, last.row), col: col.clamp(first.col, last.col) })
        })
    }

    #[inline]
    pub fn hold(&self, square: Square) -> bool {
        self.cross(Zone { centre: square, radius: 0 })
    }

    pub fn pass_a_gate(&self, board: &Board) -> bool {
        self.chameleons.iter().flat_map(|&chameleon| self.fly.between(chameleon)).any(|at| board.tile(at) == Tile::Gate)
    }
}
