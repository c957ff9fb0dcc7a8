//! A playthrough as plain data, for the save.

use serde::{Deserialize, Serialize};

use super::{Command, Game, Help, Ledger, Playthrough, SNAPSHOT_EVERY, Status, Step, id_of};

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

    /// How things stand.
    pub fn position(&self) -> &G::Position {
        &self.position
    }

    /// Whether it is won, lost or neither.
    pub fn status(&self) -> Status {
        G::status(&self.position)
    }

    /// The turns taken in this attempt.
    pub fn turn(&self) -> u32 {
        self.steps_in_force().rev().take_while(|&step| *step != Step::Restart).count() as u32
    }

    /// The seed and the number of this attempt, which together decide every roll.
    pub fn luck(&self) -> (u64, usize) {
        (self.seed, self.steps_in_force().filter(|&step| *step == Step::Restart).count())
    }

    /// The help that the player has had.
    pub fn help(&self) -> Help {
        self.help.total()
    }

    /// Tells this from any other state of a game with the same setup.
    pub fn history_id(&self) -> String {
        id_of(&(self.seed, &self.steps, self.cursor, &self.help))
    }

    /// Whether there is anything in it to lose. Without undo a hint is such a thing, since nothing else remembers it.
    pub fn is_begun(&self) -> bool {
        !self.steps.is_empty() || !G::UNDOABLE && self.help().hints > 0
    }

    /// Whether the game was begun and has not ended.
    pub fn is_under_way(&self) -> bool {
        self.is_begun() && !self.is_over()
    }

    /// Whether the game has been won or lost.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// Whether this is the one to keep of two games with the same setup.
    pub fn is_further_than(&self, other: &Self) -> bool {
        let progress = |record: &Self| {
            // A finished game stays finished, but has no claim against a new one.
            let standing = if self.seed == other.seed { record.is_over() } else { record.is_under_way() };
            let attempt = if self.seed == other.seed { record.luck().1 } else { 0 };
            (attempt, standing, record.cursor, record.help().hints)
        };
        progress(self) > progress(other)
    }

    fn steps_in_force(&self) -> std::slice::Iter<'_, Step<G::Action>> {
        self.steps[..self.cursor.min(self.steps.len())].iter()
    }

    /// How many turns this attempt and that of `other`, a record of the same game, begin with alike.
    pub fn turns_shared_with(&self, other: &Self) -> u32 {
        let steps = self.steps_in_force().zip(other.steps_in_force()).take_while(|(own, theirs)| own == theirs).count();
        steps.saturating_sub(self.steps_before_attempt().max(other.steps_before_attempt())) as u32
    }

    fn steps_before_attempt(&self) -> usize {
        self.steps_in_force().len() - self.turn() as usize
    }

    /// The game as it was before its first step.
    pub fn opening(&self) -> Playthrough<G> {
        Playthrough::new(self.setup.clone(), self.seed)
    }

    /// Brings a copy of the game to this `turn` of the attempt, with the rest waiting to be redone.
    ///
    /// Only what the copy has not played yet is played. Nothing is checked, so this must be a record of a live game.
    pub fn lead<'a>(&self, copy: &'a mut Playthrough<G>, turn: u32) -> &'a mut Playthrough<G> {
        let shared = self.steps_in_force().zip(&copy.steps).take_while(|(own, theirs)| own == theirs).count();
        let goal = self.steps_before_attempt() + turn as usize;
        copy.steps = self.steps_in_force().cloned().collect();
        copy.snapshots.truncate(shared / SNAPSHOT_EVERY + 1);
        if copy.cursor > shared.min(goal) {
            copy.rewind(shared.min(goal));
        }
        (copy.cursor..goal).for_each(|_| _ = copy.redo());
        copy
    }

    /// Plays the record through the rules. It is `None` if they disagree with it.
    pub fn replay(&self) -> Option<Playthrough<G>> {
        let mut play = self.opening();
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
