//! A game that has ended, on its way into the save.

use super::earnings::Scored;
use crate::{
    coach::{Coach, Inquiry, UNCANCELLED},
    journal::{Entry, Journal},
    platform::{Request, clock::today},
    playthrough::{StarKey, Status},
    save::{Book, Claim, Finished, SaveWriter, SavedGame, SavedGames, Sections},
    session::{HintFree, OpenHints, Stars},
};

/// See the module's docs.
#[derive(Clone)]
pub struct Ended<G: Scored> {
    pub(super) saved: SavedGame<G>,
    /// Where its stars go, if it is a win that has any.
    key: Option<String>,
    /// How many they are, once the solver has said.
    stars: Option<u8>,
}

impl<G: Scored> Ended<G> {
    /// The game in `saved`, which must be over.
    pub fn new(saved: SavedGame<G>) -> Self {
        let key = StarKey::of::<G>(&saved.game.setup, &saved.source).0.filter(|_| saved.game.status() == Status::Won);
        Self { saved, key, stars: None }
    }

    /// The same game with its stars. `judge` is asked only if it earns any.
    pub fn judged(self, judge: impl FnOnce() -> u8) -> Self {
        Self { stars: self.key.as_ref().map(|_| judge()), ..self }
    }

    /// The stars that it earns, if it is known to earn any.
    pub fn stars(&self) -> Option<u8> {
        self.stars
    }

    /// Whether it earns stars, and nobody has worked out how many.
    pub(super) fn is_unjudged(&self) -> bool {
        self.key.is_some() && self.stars.is_none()
    }

    /// Enters its result. Doing so again changes nothing. An unjudged win gets one star, and is still owed the rest.
    pub fn enter(&self, book: &mut impl Book) {
        if !book.look(|finished: &Finished| finished.owes(&self.saved)) {
            return;
        }
        let stars = self.stars.unwrap_or(1);
        G::earn(&self.saved, stars, book);
        if let Some(key) = &self.key {
            book.change(|best: &mut Stars| best.award(key, stars));
            book.change(|open: &mut OpenHints| open.close(key));
            if self.saved.game.help().is_hint_free() {
                book.change(|marks: &mut HintFree| marks.award(key));
            }
        }
        if !self.is_unjudged() {
            book.change(|finished: &mut Finished| finished.note(&self.saved));
        }
    }

    /// Enters it in the store. A game with no undo is not entered if another copy has overtaken its `claim` by then.
    pub fn store(self, writer: &SaveWriter, claim: Option<Claim>) {
        writer.change(None, move |save| {
            if G::UNDOABLE || !claim.as_ref().is_some_and(Claim::is_overtaken) {
                self.enter(save);
            }
            Ok(())
        });
    }
}

/// Adds a game to the record, if that is owed it, however long its review takes.
pub fn enter_in_the_record<G: Scored>(save: &mut Sections, saved: &SavedGame<G>, coach: &mut Coach<G>) {
    let is_owed = Entry::is_made::<G>(&saved.source) && saved.game.is_over() && save.get::<Journal>().owes(saved);
    if let Some(play) = is_owed.then(|| saved.game.replay()).flatten() {
        let review = Entry::needs_review(&play).then(|| coach.review(&play));
        let entry = Entry::of(saved, &play, review.as_ref(), today());
        save.get::<Journal>().edit(move |journal| journal.enter(entry.clone()));
        save.writer().flush();
    }
}

/// Enters each saved game of one kind that has ended and is still owed its result, however long judging it takes.
///
/// It returns the games that it read, which entering leaves as they are.
pub fn enter_owed<G: Scored>(save: &mut Sections) -> SavedGames<G> {
    let games = save.games();
    for saved in games.iter() {
        if save.get::<Finished>().owes(saved) {
            let stars = || Inquiry::stars_of(saved.game.clone()).work(&mut None, &UNCANCELLED).stars();
            let ended = Ended::new(saved.clone()).judged(stars);
            ended.store(save.writer(), None);
        }
        enter_in_the_record(save, saved, &mut Coach::default());
    }
    save.writer().flush();
    games
}
