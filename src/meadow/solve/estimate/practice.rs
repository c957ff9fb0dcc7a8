//! Finds the factors by temporal-difference learning: it plays the board over and over, and learns from each game.

use std::sync::atomic::AtomicBool;

use super::{
    DISCOUNT,
    judge::{Factors, Judge, Weighed},
    play::{best_of, spare_her},
};
use crate::{
    meadow::{
        board::Direction,
        rules::{Fate, Position},
        solve::go_on,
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

/// One turn of a practice game.
struct Turn {
    weighed: Weighed,
    way: Direction,
    /// The chance of living through it.
    survival: f32,
}

/// The factors after about this many `turns`, unless cancelled.
pub(super) fn practise(judge: &Judge, turns: u32, cancel: &AtomicBool) -> Option<Factors> {
    let (mut one, mut other) = (Factors::new(), Factors::new());
    for lesson in 0..LESSONS {
        let rate = FIRST_RATE * (LESSONS - lesson) as f32 / LESSONS as f32;
        let take =
            |factors, player| take_lesson(judge, factors, turns / LESSONS / 2, rate, Dice::new(player, lesson), cancel);
        let (first, second) = rayon::join(|| take(&mut one, 1), || take(&mut other, 2));
        first.and(second)?;
        one.share_with(&mut other);
    }
    Some(one)
}

fn take_lesson(
    judge: &Judge,
    factors: &mut Factors,
    turns: u32,
    rate: f32,
    mut dice: Dice,
    cancel: &AtomicBool,
) -> Option<()> {
    let (opening, mut game, mut played) = (Position::opening(&judge.board), Vec::new(), 0);
    while played < turns {
        go_on(cancel)?;
        game.clear();
        let mut outcome = play(judge, factors, opening.clone(), &mut dice, &mut game);
        for Turn { weighed, way, survival } in game.iter().rev() {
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
fn play(judge: &Judge, factors: &Factors, mut position: Position, dice: &mut Dice, game: &mut Vec<Turn>) -> f32 {
    let longest = judge.routes.shortest().unwrap_or(0) as usize + LONGEST_DELAY;
    let curiosity = if judge.chasers() > 1 { CURIOSITY_IN_A_CHASE } else { CURIOSITY };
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
        let survival = spare_her(judge, &mut position, way, dice);
        game.push(Turn { weighed, way, survival });
    }
    f32::from(position.fate == Fate::Home)
}
