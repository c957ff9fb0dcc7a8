//! Lets one game play turns of another.

use super::{
    dice::Dice,
    game::Game,
    simulation::{Simulation, Snapshot},
};

/// The world and the systems of a game inside another. The outer game keeps the position and chooses the dice.
pub struct Nested<G: Game>(Simulation<G>);

impl<G: Game> Nested<G> {
    /// The rules of `G`, for this setup.
    pub fn new(setup: &G::Setup) -> Self {
        Self(Simulation::new(setup, 0))
    }

    /// Plays a turn from `position`, and gives the position after it with what happened.
    pub fn play(
        &mut self,
        position: G::Position,
        dice: Dice,
        action: G::Action,
        insisting: bool,
    ) -> Result<(G::Position, Vec<G::Happening>), G::Refusal> {
        self.0.restore(Snapshot { position, dice, turn: 0, attempt: 0 });
        let happenings = self.0.play(action, insisting)?;
        Ok((self.0.now.position.clone(), happenings))
    }
}
