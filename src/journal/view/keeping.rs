//! Enters each game that ends in the window, and any that the record is still owed. No frame waits for a review.

use bevy::prelude::*;

use crate::{
    coach::{Answer, Inquiry, Review},
    frame::Frame,
    journal::{
        games::Journaled,
        section::{Entry, Journal},
    },
    platform::{Job, Waker, clock::Today},
    playthrough::{Playthrough, Record, Status},
    save::{Claim, GamesRead, Saved, SavedGame, SavedGames},
    session::{Analysis, Session, moved},
};

pub(super) fn game_plugin<G: Journaled>(app: &mut App) {
    let is_waiting = |unreviewed: Res<Unreviewed<G>>| !unreviewed.0.is_empty();
    let systems = (note_ending::<G>.run_if(moved::<G>), enter::<G>.run_if(is_waiting)).chain();
    app.insert_resource(Unreviewed::<G>(Vec::new()))
        .add_observer(|_: On<GamesRead<G>>, mut commands: Commands| commands.run_system_cached(note_owed::<G>))
        .add_systems(Startup, note_owed::<G>)
        .add_systems(Update, systems.after(Frame::React).before(Frame::Animate));
}

/// The games that have ended, and wait for their reviews.
#[derive(Resource)]
struct Unreviewed<G: Journaled>(Vec<Waiting<G>>);

struct Waiting<G: Journaled> {
    saved: SavedGame<G>,
    play: Playthrough<G>,
    /// One that has left the screen has a job of its own.
    job: Option<Job<Inquiry<G>>>,
}

impl<G: Journaled> Unreviewed<G> {
    fn add(&mut self, saved: &SavedGame<G>, journal: &Journal) {
        let is_new = self.0.iter().all(|waiting| waiting.saved.result != saved.result);
        if is_new && Entry::is_made::<G>(&saved.source) && journal.owes(saved) {
            self.0.extend(saved.game.replay().map(|play| Waiting { saved: saved.clone(), play, job: None }));
        }
    }
}

fn note_ending<G: Journaled>(
    session: Res<Session<G>>,
    claim: If<Res<Claim>>,
    journal: Res<Journal>,
    mut unreviewed: ResMut<Unreviewed<G>>,
) {
    if session.status() != Status::Playing {
        unreviewed.add(&claim.saved(&session), &journal);
    }
}

fn note_owed<G: Journaled>(games: Res<SavedGames<G>>, journal: Res<Journal>, mut unreviewed: ResMut<Unreviewed<G>>) {
    games.iter().for_each(|saved| unreviewed.add(saved, &journal));
}

fn enter<G: Journaled>(
    mut unreviewed: ResMut<Unreviewed<G>>,
    mut journal: Saved<Journal>,
    session: Option<Res<Session<G>>>,
    analysis: Option<Res<Analysis<G>>>,
    today: Res<Today>,
    waker: Res<Waker>,
) {
    unreviewed.0.retain_mut(|Waiting { saved, play, job }| {
        let is_on_show = || session.as_ref().is_some_and(|session| Record::of(session) == saved.game);
        let review: Option<Review<G>> = match &analysis {
            _ if !Entry::needs_review(play) => None,
            Some(analysis) if job.is_none() && is_on_show() => analysis.review().cloned(),
            _ => job
                .get_or_insert_with(|| Job::start(&waker, Inquiry::review_of(saved.game.clone())))
                .take()
                .and_then(Answer::review),
        };
        let is_waiting = review.is_none() && Entry::needs_review(play);
        if !is_waiting {
            let entry = Entry::of(saved, play, review.as_ref(), today.0);
            journal.edit(move |journal| journal.enter(entry.clone()));
        }
        is_waiting
    });
}
