//! Holds a replay to the rules, in stretches that are short enough for a frame.

use bevy::ecs::resource::Resource;

use super::{Fault, Replay};
use crate::playthrough::{Game, Ledger, Playthrough, Setup};

/// A stretch's turns times its file's bytes.
const STRETCH: usize = 1_000_000;

/// A replay that is being played through.
#[derive(Resource)]
pub struct Proof<G: Game> {
    /// What is to be proved.
    pub claim: Replay<G>,
    play: Playthrough<G>,
    verdict: Option<Result<(), Fault>>,
}

impl<G: Game> Replay<G> {
    /// Whether it takes more than one stretch to prove.
    pub fn is_long(&self) -> bool {
        self.turns() > self.turns_in_a_stretch()
    }

    fn turns_in_a_stretch(&self) -> usize {
        (STRETCH / self.setup.file().len().max(1)).max(1)
    }

    /// The replay as the rules find it, however long that takes.
    pub fn proved(self) -> Result<Self, Fault> {
        self.played().map(|play| Self::of(&play))
    }

    /// The game that it comes to, however long that takes.
    pub fn played(self) -> Result<Playthrough<G>, Fault> {
        let mut proof = Proof::new(self);
        loop {
            if let Some(verdict) = proof.advance() {
                return verdict.map(|()| proof.play);
            }
        }
    }
}

impl<G: Game> Proof<G> {
    /// One that has played no turn yet.
    pub fn new(claim: Replay<G>) -> Self {
        Self { play: claim.rematch(), claim, verdict: None }
    }

    /// How many turns have been played.
    pub fn turn(&self) -> u32 {
        self.play.turn()
    }

    /// Plays one more stretch, unless there is a verdict, and returns that.
    pub fn advance(&mut self) -> Option<Result<(), Fault>> {
        let Self { claim, play, verdict: verdict @ None } = self else { return self.verdict };
        let mut stretch = claim.actions[play.turn() as usize..].iter().take(claim.turns_in_a_stretch());
        if !stretch.all(|action| play.insist_on(action.clone()).changed_the_game()) {
            *verdict = Some(Err(Fault::Unplayable));
        } else if play.turn() as usize == claim.turns() {
            play.help = Ledger::of(claim.score.help);
            *verdict = Some(if play.status() == claim.score.status { Ok(()) } else { Err(Fault::Unplayable) });
        }
        *verdict
    }

    /// The game as far as it has been played.
    pub fn played(&self) -> Playthrough<G> {
        Playthrough { help: self.play.help.clone(), ..self.play.rerun_to(self.claim.turns()) }
    }
}
