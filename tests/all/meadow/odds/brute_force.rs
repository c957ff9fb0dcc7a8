//! The odds worked out in the plainest way, sharing nothing with the solvers but the rules.

use std::collections::{BTreeSet, HashMap};

use mosca::testing::*;

/// Every position that can follow the first, and every outcome of every move.
pub struct BruteForce {
    pub positions: Vec<Position>,
    /// By position and move: the places of the positions that it can lead to, with their chances.
    moves: Vec<Vec<Vec<(usize, f64)>>>,
    /// By position: the fewest turns to home, were there no predators.
    needs: Vec<u32>,
}

impl BruteForce {
    pub fn new(board: &Board, opening: &Position) -> Self {
        let mut positions = vec![opening.clone()];
        let mut numbers = HashMap::from([(opening.clone(), 0)]);
        let mut moves = Vec::new();
        while let Some(position) = positions.get(moves.len()).cloned() {
            let outcomes_of = |chosen| {
                let mut outcomes = Vec::new();
                account::each_outcome(board, &position, chosen, &mut |after, chance| {
                    let number = *numbers.entry(after.clone()).or_insert(positions.len());
                    if number == positions.len() {
                        positions.push(after.clone());
                    }
                    outcomes.push((number, chance));
                });
                outcomes
            };
            moves.push(position.moves(board).into_iter().map(outcomes_of).collect());
        }
        let routes = Routes::new(board, usize::MAX).unwrap();
        let needs = positions.iter().map(|position| routes.left(position).unwrap_or(u32::MAX)).collect();
        Self { positions, moves, needs }
    }

    /// The chance of getting home from the first position, by value iteration.
    pub fn chance(&self) -> f64 {
        let mut chances = self.one_where(|fate| fate == Fate::Home);
        let mut growth = 1.0;
        while growth > 1e-9 {
            growth = 0.0;
            for (number, moves) in self.moves.iter().enumerate().rev() {
                let best = moves.iter().map(|outcomes| expected(outcomes, &chances)).fold(chances[number], f64::max);
                growth += best - chances[number];
                chances[number] = best;
            }
        }
        chances[0]
    }

    /// The places of the positions that can come about in the first `turns` of a game with a `limit`.
    pub fn met_in(&self, turns: u32, limit: u32) -> BTreeSet<usize> {
        (0..turns).fold(BTreeSet::from([0]), |met, turn| {
            let going_on = met.iter().filter(|&&number| self.needs[number] <= limit - turn);
            &met | &going_on.flat_map(|&number| self.moves[number].concat()).map(|(next, _)| next).collect()
        })
    }

    /// For each position, the best chance of home within some turns, and the least of being eaten that goes with it.
    pub fn within(&self, turns: u32) -> (Vec<f64>, Vec<f64>) {
        if turns == 0 {
            return (self.one_where(|fate| fate == Fate::Home), self.one_where(|fate| matches!(fate, Fate::Eaten(_))));
        }
        let (home, eaten) = self.within(turns - 1);
        let best_play = |(number, moves): (usize, &Vec<Vec<_>>)| {
            if moves.is_empty() {
                return (home[number], eaten[number]);
            }
            if self.needs[number] > turns {
                return (0.0, 0.0);
            }
            let best = moves.iter().map(|outcomes| expected(outcomes, &home)).fold(0.0, f64::max);
            let best_moves = moves.iter().filter(|outcomes| expected(outcomes, &home) > best - 1e-12);
            (best, best_moves.map(|outcomes| expected(outcomes, &eaten)).fold(1.0, f64::min))
        };
        self.moves.iter().enumerate().map(best_play).unzip()
    }

    fn one_where(&self, test: impl Fn(Fate) -> bool) -> Vec<f64> {
        self.positions.iter().map(|position| f64::from(test(position.fate))).collect()
    }
}

fn expected(outcomes: &[(usize, f64)], values: &[f64]) -> f64 {
    outcomes.iter().map(|&(next, chance)| values[next] * chance).sum()
}
