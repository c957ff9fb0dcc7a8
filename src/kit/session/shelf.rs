//! Saves every game after every turn, and brings the latest back.

use serde::{Deserialize, Serialize};

use super::usher;
use crate::{
    kit::prelude::*,
    playthrough::{Playthrough, Record, save::Section},
};

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.load_section::<Shelf<G>>()
        .add_observer(resume::<G>)
        .add_systems(Update, shelve::<G>.run_if(moved::<G>).in_set(Frame::React));
}

/// How many unfinished games of each kind are kept.
const MOST_KEPT: usize = 24;

/// The games of one kind that can be taken up again, newest first.
#[derive(Resource, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Shelf<G: Staged>(Vec<Shelved<G>>);

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Shelved<G: Staged> {
    billing: Billing,
    game: Record<G>,
}

impl<G: Staged> Default for Shelf<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Staged> Section for Shelf<G> {
    const NAME: &'static str = G::NAME;
}

impl<G: Staged> Shelf<G> {
    /// The newest game, unless there is none or the rules disagree with its record.
    pub fn newest(&self) -> Option<(Playthrough<G>, Billing)> {
        self.0.first().and_then(|shelved| Some((shelved.game.replay()?, shelved.billing.clone())))
    }

    pub(super) fn under_way(&self, setup: &G::Setup, billing: &Billing) -> Option<&Record<G>> {
        self.0
            .iter()
            .find(|shelved| shelved.is(setup, billing) && shelved.game.is_under_way())
            .map(|shelved| &shelved.game)
    }

    fn put(&mut self, newest: Shelved<G>) {
        self.0.retain(|older| older.game.is_under_way() && !older.is(&newest.game.setup, &newest.billing));
        self.0.insert(0, newest);
        self.0.truncate(MOST_KEPT);
    }
}

impl<G: Staged> Shelved<G> {
    fn is(&self, setup: &G::Setup, billing: &Billing) -> bool {
        self.game.setup == *setup && self.billing.origin == billing.origin
    }
}

/// The game that Continue brings back.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Latest {
    /// Its kind, as named in the save. It is empty until a game has been played.
    pub game: String,
    /// What it is called.
    pub title: String,
}

impl Section for Latest {
    const NAME: &'static str = "latest";
}

/// Brings back the newest game of the kind with this name, with all its history.
#[derive(Event, Clone)]
pub struct Resume(pub String);

fn shelve<G: Staged>(
    (session, billing): (Res<Session<G>>, Res<Billing>),
    (mut shelf, mut latest): (Saved<Shelf<G>>, Saved<Latest>),
    mut sitting: Local<u64>,
) {
    if session.is_added() {
        *sitting += 1;
        let now = Latest { game: G::NAME.to_owned(), title: G::title(session.setup()) };
        latest.replace(0, move |latest| latest.clone_from(&now));
    }
    let shelved = Shelved { billing: billing.clone(), game: Record::of(&session) };
    shelf.replace(*sitting, move |shelf| shelf.put(shelved.clone()));
}

fn resume<G: Staged>(resume: On<Resume>, mut commands: Commands, shelf: Res<Shelf<G>>) {
    if resume.0 != G::NAME {
        return;
    }
    match shelf.newest() {
        Some((play, billing)) => usher(&mut commands, play, billing),
        None => {
            let why = "Its moves do not lead to the position that was saved. The rest of your progress is unharmed.";
            commands.trigger(Notice::new("That game cannot be continued", vec![why.to_owned()]));
        }
    }
}
