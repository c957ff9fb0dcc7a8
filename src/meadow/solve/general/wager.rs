//! A game with a turn limit, played for stakes: each ending has a worth, which depends on the gear that is left.

use std::sync::Arc;

use super::{
    graph::{GameGraph, LOST, Lists, OPENING, WON},
    timed::TimedGame,
};
use crate::meadow::{
    rules::{Kit, Move, Position},
    solve::numbering::Numbering,
};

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
    /// The mean number of pieces that are used up, counting from the opening.
    pub spent: f32,
}

/// A game solved for some [`Stakes`].
pub struct Wager {
    game: Arc<TimedGame>,
    kits: Kits,
    /// By the number of a kit.
    ends: Vec<Ends>,
    /// By turns left, and then by node as far as the last choice.
    forecasts: Vec<Vec<Forecast>>,
}

/// The three endings with one kit.
struct Ends {
    home: Forecast,
    dusk: Forecast,
    eaten: Forecast,
}

/// Which kit Mosca has where. The graph has one node for all wins and one for all losses, so it cannot say.
struct Kits {
    numbering: Numbering<Kit>,
    /// By node.
    at: Vec<u32>,
    /// For each choice, counting from [`OPENING`], after each of its moves.
    after_moves: Lists<u32>,
}

impl Wager {
    /// Solves the game for up to `limit` turns, given the stakes of ending with each kit.
    pub fn new(game: Arc<TimedGame>, limit: u32, mut stakes: impl FnMut(Kit) -> Stakes) -> Self {
        let kits = Kits::of(&game.graph);
        let carried = |number| kits.numbering.get(number).pieces().count() as f32;
        let ends_with = |number| {
            let (Stakes { home, dusk, eaten }, spent) =
                (stakes(*kits.numbering.get(number)), carried(0) - carried(number));
            let ending = |worth: f64, home, eaten| Forecast { worth: worth as f32, home, eaten, spent };
            Ends { home: ending(home, 1.0, 0.0), dusk: ending(dusk, 0.0, 0.0), eaten: ending(eaten, 0.0, 1.0) }
        };
        let ends = (0..kits.numbering.len() as u32).map(ends_with).collect();
        let mut wager = Self { game, kits, ends, forecasts: Vec::new() };
        wager.forecasts = wager.work_backward(limit);
        wager
    }

    /// Each of a position's moves with what comes of it, the best first. Of equal moves, the best does not dawdle.
    pub fn moves(&self, position: &Position, turns_left: u32) -> Vec<(Move, Forecast)> {
        let Some(choice) = self.game.graph.node_of(position) else { return Vec::new() };
        let moves = self.game.graph.moves(position);
        let kits = self.kits.after_moves.get(choice - OPENING);
        let forecast = |place: usize, turns| self.after_move(moves[place].1, kits[place], turns);
        let mut best: Vec<_> = (0..moves.len()).collect();
        for turns in (1..=turns_left).rev() {
            let most = best.iter().map(|&place| forecast(place, turns).worth).fold(f32::MIN, f32::max);
            best.retain(|&place| forecast(place, turns).worth >= most - TIE);
        }
        let mut listed: Vec<_> = (0..moves.len()).map(|place| (moves[place].0, forecast(place, turns_left))).collect();
        listed[..=best[0]].rotate_right(1);
        listed
    }

    fn work_backward(&self, limit: u32) -> Vec<Vec<Forecast>> {
        let (TimedGame { graph, needs }, kept) = (&*self.game, self.game.needs.len());
        let mut now: Vec<_> = self.kits.at.iter().map(|&kit| self.ends[kit as usize].dusk).collect();
        let mut forecasts = vec![now[..kept].to_vec()];
        for turns_left in 1..=limit {
            for roll in graph.rolls() {
                let kit = self.kits.at[roll];
                now[roll] = Forecast::mean(graph.after(roll).map(|next| self.end(next, kit).unwrap_or(now[next])));
            }
            let mut a_turn_earlier = now[..kept].to_vec();
            for choice in graph.choices().filter(|&choice| needs[choice] <= turns_left) {
                let moves = graph.after(choice).zip(self.kits.after_moves.get(choice - OPENING));
                a_turn_earlier[choice] =
                    Forecast::best(moves.map(|(next, &kit)| self.end(next, kit).unwrap_or(now[next])));
            }
            now[..kept].copy_from_slice(&a_turn_earlier);
            forecasts.push(a_turn_earlier);
        }
        forecasts
    }

    /// What comes of a node that a move has led to. Rolls are not kept, and are worked out again.
    fn after_move(&self, node: usize, kit: u32, turns_left: u32) -> Forecast {
        match self.end(node, kit) {
            Some(end) => end,
            None if self.game.graph.is_roll(node) => {
                Forecast::mean(self.game.graph.after(node).map(|next| self.after_move(next, kit, turns_left)))
            }
            None => self.forecasts[turns_left as usize - 1][node],
        }
    }

    /// The ending that a node is, if it is one.
    #[inline]
    fn end(&self, node: usize, kit: u32) -> Option<Forecast> {
        match node {
            WON => Some(self.ends[kit as usize].home),
            LOST => Some(self.ends[kit as usize].eaten),
            _ => None,
        }
    }
}

impl Kits {
    /// The opening's kit gets the number 0.
    fn of(graph: &GameGraph) -> Self {
        let mut kits =
            Self { numbering: Numbering::default(), at: vec![0; graph.len()], after_moves: Lists::default() };
        for choice in graph.choices() {
            let position = graph.position(choice);
            let own = kits.numbering.number(&position.kit);
            kits.at[choice] = own;
            let moves = position.moves(&graph.board).into_iter();
            let after =
                |chosen: Move| chosen.gear().map_or(own, |gear| kits.numbering.number(&position.kit.without(gear)));
            kits.after_moves.push(moves.map(after));
            for (next, &kit) in graph.after(choice).zip(kits.after_moves.get(choice - OPENING)) {
                kits.at[next] = kit;
            }
        }
        // A roll leads only to earlier rolls, so one pass down hands each kit through a whole round.
        for roll in graph.rolls().rev() {
            graph.after(roll).for_each(|next| kits.at[next] = kits.at[roll]);
        }
        kits
    }
}

impl Forecast {
    /// Before a roll among these.
    #[inline]
    fn mean(options: impl ExactSizeIterator<Item = Self>) -> Self {
        let (count, mut sum) = (options.len() as f32, Self::default());
        for Self { worth, home, eaten, spent } in options {
            sum = Self {
                worth: sum.worth + worth,
                home: sum.home + home,
                eaten: sum.eaten + eaten,
                spent: sum.spent + spent,
            };
        }
        Self { worth: sum.worth / count, home: sum.home / count, eaten: sum.eaten / count, spent: sum.spent / count }
    }

    /// Before the best choice among these. The first of equals wins, and steps come before gear.
    #[inline]
    fn best(options: impl Iterator<Item = Self>) -> Self {
        options.reduce(|best, option| if option.worth > best.worth + TIE { option } else { best }).unwrap_or_default()
    }
}
