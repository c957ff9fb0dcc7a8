//! What is said of a board's replay, move by move.

use std::sync::atomic::AtomicBool;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::solver::Analysis;
use crate::{
    meadow::{
        rules::Meadow,
        solve::{
            Basis, Odds,
            review::{Judged, Review},
        },
        view::board::shown::Draw,
    },
    platform::{Job, Request, Waker},
    playthrough::{Record, Status},
    prose,
    session::{Commentary, Past, Session, needs_commentary},
    ui::{Menu, Screen},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (review_by_risks.run_if(in_state(Menu::Watch)), comment.run_if(needs_commentary::<Meadow, Analysis>));
    app.add_systems(Update, systems.chain().in_set(Draw::Fill))
        .add_systems(OnExit(Screen::Meadow), |mut commands: Commands| commands.remove_resource::<ByRisks>());
}

/// Asks for the review of a game on a board that is too large for any odds: its opening chance, and its moves.
#[derive(Serialize, Deserialize)]
pub struct WeighRisks(Record<Meadow>);

impl Request for WeighRisks {
    type Answer = Option<(f64, Vec<Judged>)>;
    type Cache = ();

    fn work(self, (): &mut (), _: &AtomicBool) -> Self::Answer {
        let Review { opening, moves, .. } = Review::new(&self.0.replay()?, &Odds::Unknown);
        Some((opening, moves))
    }
}

/// That review, for the replay on show.
#[derive(Resource)]
struct ByRisks {
    job: Job<WeighRisks>,
    review: Option<Review>,
}

fn review_by_risks(
    mut commands: Commands,
    If(session): If<Res<Session<Meadow>>>,
    mut analysis: ResMut<Analysis>,
    by_risks: Option<ResMut<ByRisks>>,
    waker: Res<Waker>,
) {
    if let Some(mut by_risks) = by_risks {
        if let Some((opening, moves)) = by_risks.job.take().flatten() {
            by_risks.review = Some(Review { basis: Basis::Risks, opening, moves });
            analysis.set_changed();
        }
    } else if matches!(*analysis, Analysis::TooLarge) {
        commands.insert_resource(ByRisks { job: Job::start(&waker, WeighRisks(Record::of(&session))), review: None });
    }
}

fn comment(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    past: Res<Past<Meadow>>,
    analysis: Res<Analysis>,
    by_risks: Option<Res<ByRisks>>,
) {
    let by_odds = analysis.solved().filter(|_| analysis.is_current()).map(|solved| &solved.review);
    let Some(review) = by_odds.or_else(|| by_risks.as_ref()?.review.as_ref()) else { return };
    let played = past.turn() as usize;
    let last = played.checked_sub(1).and_then(|last| review.moves.get(last));
    let chance = review.basis.percent(last.map_or(review.opening, |judged| judged.after));
    let odds = match (past.status(), review.basis) {
        (Status::Won, _) => "Home".to_owned(),
        (Status::Lost, _) => "Eaten".to_owned(),
        (Status::Playing, Basis::Risks) => format!("Next turn: {chance} safe"),
        (Status::Playing, _) => format!("{chance} to get home"),
    };
    let verdict = last.map(|judged| prose::join(" ", [judged.sentence(played), judged.sequel()]));
    let summary = (past.status() != Status::Playing).then(|| review.summary(session.help()));
    let words = prose::join("\n\n", verdict.into_iter().chain(summary));
    let turns = review.moves.iter().map(|judged| (judged.after, judged.is_mistake())).collect();
    commands.insert_resource(Commentary { odds, opening: review.opening, turns, played, words });
}
