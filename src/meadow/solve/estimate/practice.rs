//! Finds the factors by temporal-difference learning: it plays the board over and over, and learns from each game.

use std::sync::atomic::AtomicBool;

use super::{
    haunts::Visits,
    judge::{DISCOUNT, Factors, Judge, Weighed},
    play::{best_of, spare_her},
};
use crate::{
    meadow::{
        board::Direction,
        rules::{Fate, Position},
        solve::{fast::Placements, go_on, routes::NOWHERE},
    },
    playthrough::Dice,
};

/// Two players practise side by side, and pool what they have learnt after each of this many lessons.
const LESSONS: u32 = 12;
/// A worth moves this share of the way to an outcome in the first lesson, and less in each one after.
const FIRST_RATE: f32 = 0.8;
/// An outcome is this much what happened next, and for the rest what the next position seemed to be worth.
const HINDSIGHT: f32 = 0.5;
/// On this share of turns a move is drawn at random,
const CURIOSITY: f32 = 0.08;
/// or on this share among several chasers, who punish a whim so often that few games would get far,
const CURIOSITY_IN_A_CHASE: f32 = 0.03;
/// and tried if it seems to be worth this share of the best.
const WORTH_TRYING: f32 = 0.7;
/// A game is broken off after this many turns more than the shortest route.
const LONGEST_DELAY: usize = 200;

/// What is practised.
#[derive(Clone, Copy)]
pub(super) struct Exercise<'a> {
    pub judge: &'a Judge,
    pub opening: &'a Position,
    /// Those whose bands' visits are to be counted.
    pub placements: Option<&'a Placements>,
}

/// One turn of a practice game.
struct Turn {
    weighed: Weighed,
    way: Direction,
    /// The chance of living through it.
    survival: f32,
    /// The band that she landed in, if visits are counted.
    band: Option<usize>,
}

/// What practice has taught one player.
pub(super) struct Pupil {
    pub factors: Factors,
    pub visits: Visits,
}

/// What is known after about this many `turns`, unless cancelled.
pub(super) fn practise(exercise: Exercise, turns: u32, cancel: &AtomicBool) -> Option<Pupil> {
    let (mut one, mut other) = [0; 2].map(|_| Pupil { factors: Factors::new(), visits: Visits::new() }).into();
    for lesson in 0..LESSONS {
        let rate = FIRST_RATE * (LESSONS - lesson) as f32 / LESSONS as f32;
        let take =
            |pupil, player| take_lesson(exercise, pupil, turns / LESSONS / 2, rate, Dice::new(player, lesson), cancel);
        let (first, second) = rayon::join(|| take(&mut one, 1), || take(&mut other, 2));
        first.and(second)?;
        one.factors.share_with(&mut other.factors);
    }
    // A landing at home is in no band.
    [&mut one, &mut other].into_iter().for_each(|pupil| pupil.visits.retain(|&(state, _), _| state < NOWHERE));
    other.visits.into_iter().for_each(|(place, count)| *one.visits.entry(place).or_default() += count);
    Some(one)
}

fn take_lesson(
    exercise: Exercise,
    Pupil { factors, visits }: &mut Pupil,
    turns: u32,
    rate: f32,
    mut dice: Dice,
    cancel: &AtomicBool,
) -> Option<()> {
    let (mut game, mut played) = (Vec::new(), 0);
    while played < turns {
        go_on(cancel)?;
        game.clear();
        let mut outcome = play(exercise, factors, &mut dice, &mut game);
        for Turn { weighed, way, survival, band } in game.iter().rev() {
            band.iter()
                .for_each(|&band| *visits.entry((weighed.landings[*way as usize].state, band)).or_default() += 1);
            outcome *= DISCOUNT * survival;
            factors.learn(weighed, *way, outcome, rate);
            // What followed a move that was only tried says nothing of the moves before it.
            let (best_way, best) = best_of(weighed.worths());
            outcome = if *way == best_way { best + (outcome - best) * HINDSIGHT } else { best };
        }
        played += game.len() as u32 + 1;
    }
    Some(())
}

/// Plays one game, and gives the worth of its end.
fn play(
    Exercise { judge, opening, placements }: Exercise,
    factors: &Factors,
    dice: &mut Dice,
    game: &mut Vec<Turn>,
) -> f32 {
    let mut position = opening.clone();
    let longest = judge.routes.shortest().unwrap_or(0) as usize + LONGEST_DELAY;
    let curiosity = if judge.chasers > 1 { CURIOSITY_IN_A_CHASE } else { CURIOSITY };
    while position.fate == Fate::Flying {
        let Some(weighed) = judge.weigh(factors, &position) else { return 0.0 };
        let (mut way, best) = best_of(weighed.worths());
        if best == 0.0 || game.len() == longest {
            return best;
        }
        let whim = dice.below(4);
        if (dice.fraction() as f32) < curiosity && weighed.landings[whim].worth > best * WORTH_TRYING {
            way = Direction::ALL[whim];
        }
        let band = placements.and_then(|placements| Some(placements.of(&position)? / placements.band()?));
        let survival = spare_her(judge, &mut position, way, dice);
        game.push(Turn { weighed, way, survival, band });
    }
    f32::from(position.fate == Fate::Home)
}
