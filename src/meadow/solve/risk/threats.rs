//! Picks out the few moves of a turn that can bear on Mosca's fate.
//!
//! This rests on two facts of the rules: a predator on foot moves one square a round, and one predator
//! affects another only by being in its way.

use smallvec::SmallVec;

use crate::meadow::{
    board::Square,
    rules::{
        Position, Predator,
        account::{Account, Mover},
    },
    solve::danger_radius,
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

/// The squares within some distance of one.
#[derive(Clone, Copy)]
struct Zone {
    centre: Square,
    radius: u32,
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
        let (mut moves, complete) = moves_that_matter(turn, strike_zone);

        let flights = moves.iter().filter(|followed| followed.flies).count();
        let other_flights = flyers().count() * turn.rounds() as usize - flights;
        let sites = if flights + other_flights > 0 {
            LandingSites::new(turn, &moves, strike_zone)
        } else {
            LandingSites::default()
        };
        let spared = if other_flights > 0 { (1.0 - 1.0 / sites.vacancies).powi(other_flights as i32) } else { 1.0 };

        let is_in_the_way = |at| strike_zone.holds(at) || moves.iter().any(|followed| followed.zone.holds(at));
        let ranks: SmallVec<[usize; 16]> =
            (0..predators.len()).filter(|&rank| is_in_the_way(predators[rank].at)).collect();
        for Followed { mover, .. } in &mut moves {
            mover.first_rank = ranks.partition_point(|&rank| rank < mover.first_rank);
        }
        let nearby = turn.position().with_predators(ranks.iter().map(|&rank| predators[rank]).collect());
        (Self { moves, complete, sites, spared }, nearby)
    }
}

/// The moves to follow, in order, and whether they are all that matter.
///
/// Working backward, a move matters if it could eat, or could enter or leave the zone of a later one that does.
fn moves_that_matter(turn: &Account, strike_zone: Zone) -> (Vec<Followed>, bool) {
    let Position { fly, predators, .. } = turn.position();
    let rounds = turn.rounds();
    let mut moves: Vec<Followed> = Vec::new();
    let mut complete = true;
    for round in (1..=rounds).rev() {
        for (first_rank, &predator) in predators.iter().enumerate().rev() {
            let zone = Zone { centre: predator.at, radius: round };
            let is_near = predator.at.distance(*fly) <= danger_radius(predator, round);
            let matters = if predator.flies() {
                !(round == rounds && moves.is_empty() && has_fixed_odds(predator))
            } else {
                is_near || zone.meets(strike_zone) || moves.iter().any(|later| zone.meets(later.zone))
            };
            if !matters {
                continue;
            }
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

/// Whether a flyer eats with one chance in the number of vacancies, wherever the others are. If so, and no
/// move that matters comes after it, its flight need not be played out.
fn has_fixed_odds(flyer: Predator) -> bool {
    flyer.kind.habits().reach == 0
}

impl Zone {
    #[inline]
    fn holds(self, square: Square) -> bool {
        self.centre.distance(square) <= self.radius
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        self.centre.distance(other.centre) <= self.radius + other.radius
    }
}

impl LandingSites {
    fn new(turn: &Account, moves: &[Followed], strike_zone: Zone) -> Self {
        let open_squares = turn.ground().open_squares();
        let vacancies = (open_squares.clone().count() - turn.position().predators.len()) as f64;
        let Some(first_flight) = moves.iter().position(|followed| followed.flies) else {
            return Self { vacancies, ..Self::default() };
        };
        let later_walks = || moves[first_flight..].iter().filter(|followed| !followed.flies);
        let is_watched = |&at: &Square| strike_zone.holds(at) || later_walks().any(|walk| walk.zone.holds(at));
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
