//! A game with a turn limit, played for stakes: each ending has a worth, and best play seeks the most.

use std::sync::Arc;

use super::{
    graph::{LOST, WON},
    timed::TimedGame,
};
use crate::meadow::rules::{Move, Position};

/// Worths that are this close count as equal.
const TIE: f32 = 2e-6;

/// What each ending is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stakes {
    /// Getting home.
    pub home: f64,
    /// Running out of time.
    pub dusk: f64,
    /// Being eaten.
    pub eaten: f64,
}

/// What comes of the play that is worth most.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The mean worth of its endings.
    pub worth: f32,
    /// Its chance of getting home.
    pub home: f32,
    /// Its chance of being eaten.
    pub eaten: f32,
}

/// A game solved for some [`Stakes`].
pub struct Wager {
    game: Arc<TimedGame>,
    /// By turns left, and then by node as far as the last choice.
    forecasts: Vec<Vec<Forecast>>,
}

impl Wager {
    /// Solves the game by backward induction.
    pub fn new(game: Arc<TimedGame>, Stakes { home, dusk, eaten }: Stakes) -> Self {
        let (TimedGame { graph, needs, limit }, kept) = (&*game, game.needs.len());
        let mut now = vec![Forecast { worth: dusk as f32, home: 0.0, eaten: 0.0 }; graph.len()];
        now[WON] = Forecast { worth: home as f32, home: 1.0, eaten: 0.0 };
        now[LOST] = Forecast { worth: eaten as f32, home: 0.0, eaten: 1.0 };
        let mut forecasts = vec![now[..kept].to_vec()];
        for turns_left in 1..*limit {
            let (choices, rolls) = graph.within(limit - turns_left);
            for roll in rolls {
                now[roll] = Forecast::mean(graph.after(roll).map(|next| now[next]));
            }
            let mut a_turn_earlier = now[..kept].to_vec();
            for choice in choices.filter(|&choice| needs[choice] <= turns_left) {
                a_turn_earlier[choice] = Forecast::best(graph.after(choice).map(|next| now[next]));
            }
            now[..kept].copy_from_slice(&a_turn_earlier);
            forecasts.push(a_turn_earlier);
        }
        Self { game, forecasts }
    }

    /// Each of a position's moves with what comes of it, the best first. Of equal moves, the best does not dawdle.
    pub fn moves(&self, position: &Position, turns_left: u32) -> Vec<(Move, Forecast)> {
        let moves = self.game.graph.moves(position);
        let forecast = |place: usize, turns| self.after_move(moves[place].1, turns);
        let mut best: Vec<_> = (0..moves.len()).collect();
        for turns in (1..=turns_left).rev() {
            let most = best.iter().map(|&place| forecast(place, turns).worth).fold(f32::MIN, f32::max);
            best.retain(|&place| forecast(place, turns).worth >= most - TIE);
        }
        let mut listed: Vec<_> = (0..moves.len()).map(|place| (moves[place].0, forecast(place, turns_left))).collect();
        best.first().into_iter().for_each(|&first| listed[..=first].rotate_right(1));
        listed
    }

    /// What comes of a node that a move has led to. Rolls are not kept, and are worked out again.
    fn after_move(&self, node: usize, turns_left: u32) -> Forecast {
        match self.game.graph.is_roll(node) {
            true => Forecast::mean(self.game.graph.after(node).map(|next| self.after_move(next, turns_left))),
            false => self.forecasts[turns_left as usize - 1][node],
        }
    }
}

impl Forecast {
    /// Before a roll among these.
    #[inline]
    fn mean(options: impl ExactSizeIterator<Item = Self>) -> Self {
        let (count, mut sum) = (options.len() as f32, Self::default());
        for Self { worth, home, eaten } in options {
            sum = Self { worth: sum.worth + worth, home: sum.home + home, eaten: sum.eaten + eaten };
        }
        Self { worth: sum.worth / count, home: sum.home / count, eaten: sum.eaten / count }
    }

    /// Before the best choice among these. The first of equals wins, and steps come before gear.
    #[inline]
    fn best(options: impl Iterator<Item = Self>) -> Self {
        options.reduce(|best, option| if option.worth > best.worth + TIE { option } else { best }).unwrap_or_default()
    }
}
