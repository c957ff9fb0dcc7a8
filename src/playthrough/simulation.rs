//! Runs a game's rules on its private world, for its own playthrough or inside another game.

use bevy::ecs::{prelude::*, schedule::SingleThreadedExecutor};

use super::{Dice, Game, Turn};

/// All that undo must bring back.
#[derive(Clone, Debug)]
pub(super) struct Snapshot<G: Game> {
    pub position: G::Position,
    pub dice: Dice,
    pub turn: u32,
    pub attempt: u32,
}

/// A game's world and turn schedule, and the state that they are in.
pub(super) struct Simulation<G: Game> {
    world: World,
    rules: Schedule,
    seed: u64,
    opening: G::Position,
    pub now: Snapshot<G>,
}

impl<G: Game> Simulation<G> {
    pub fn new(setup: &G::Setup, seed: u64) -> Self {
        let mut world = World::new();
        let mut rules = Schedule::default();
        rules.set_executor(SingleThreadedExecutor::new()).add_systems(G::rules());
        G::spawn(setup, &mut world);
        let opening = G::position(&world);
        let now = Snapshot { position: opening.clone(), dice: Dice::new(seed, 0), turn: 0, attempt: 0 };
        world.insert_resource(now.dice.clone());
        Self { world, rules, seed, opening, now }
    }

    pub fn play(&mut self, action: G::Action, insisting: bool) -> Result<Vec<G::Happening>, G::Refusal> {
        let number = self.now.turn;
        self.world.insert_resource(Turn::<G> { action, number, insisting, happenings: Vec::new(), refusal: None });
        self.rules.run(&mut self.world);
        let mut turn = self.world.resource_mut::<Turn<G>>();
        if let Some(refusal) = turn.refusal.take() {
            return Err(refusal);
        }
        let happenings = std::mem::take(&mut turn.happenings);
        self.now.position = G::position(&self.world);
        self.now.dice = self.world.resource::<Dice>().clone();
        self.now.turn += 1;
        Ok(happenings)
    }

    pub fn restart(&mut self) {
        self.begin(self.now.attempt + 1);
    }

    pub fn begin(&mut self, attempt: u32) {
        let mut position = self.opening.clone();
        G::carry_over(&self.now.position, &mut position);
        self.restore(Snapshot { position, dice: Dice::new(self.seed, attempt), turn: 0, attempt });
    }

    pub fn restore(&mut self, snapshot: Snapshot<G>) {
        G::restore(&mut self.world, &snapshot.position);
        self.world.insert_resource(snapshot.dice.clone());
        self.now = snapshot;
    }
}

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
