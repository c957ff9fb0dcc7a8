//! A playthrough as plain data, for the save.

use serde::{Deserialize, Serialize};

use super::{Command, Game, Ledger, Playthrough, Status, Step};

/// All that is needed to bring a game back, history included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<G: Game> {
    /// What the game was started with.
    pub setup: G::Setup,
    #[serde(with = "super::as_text")]
    seed: u64,
    steps: Vec<Step<G::Action>>,
    cursor: usize,
    /// What replaying must arrive at.
    position: G::Position,
    #[serde(default = "Ledger::unrecorded", skip_serializing_if = "Ledger::is_unrecorded")]
    help: Ledger,
}

impl<G: Game> Record<G> {
    /// The record of `play` as it stands.
    pub fn of(play: &Playthrough<G>) -> Self {
        Self {
            setup: play.setup.clone(),
            seed: play.seed,
            steps: play.steps.clone(),
            cursor: play.cursor,
            position: play.position().clone(),
            help: play.help.clone(),
        }
    }

    /// Whether the game was begun and has not ended.
    pub fn is_under_way(&self) -> bool {
        !self.steps.is_empty() && !self.is_over()
    }

    /// Whether the game has been won or lost.
    pub fn is_over(&self) -> bool {
        G::status(&self.position) != Status::Playing
    }

    /// Plays the record through the rules. It is `None` if they disagree with it.
    pub fn replay(&self) -> Option<Playthrough<G>> {
        let mut play = Playthrough::<G>::new(self.setup.clone(), self.seed);
        for step in &self.steps {
            let outcome = match step.clone() {
                Step::Restart => play.apply(Command::Restart),
                Step::Act(action) => play.insist_on(action),
            };
            if !outcome.changed_the_game() {
                return None;
            }
        }
        play.rewind(self.cursor.min(self.steps.len()));
        play.help = self.help.clone();
        (*play.position() == self.position).then_some(play)
    }
}
