//! What the solver has said about the game being played. It works beside the game, which never waits for it.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    game::{ScreenGame, Session},
    start::SessionStart,
};
use crate::{
    coach::{Answer, HintStep, Inquiry, Pointer, Question, Review},
    frame::Frame,
    platform::{Job, Waker},
    playthrough::{Record, Source, StarKey, Status},
    ui::StateScoped,
};

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    app.add_systems(OnEnter(G::SCREEN), start::<G>.after(SessionStart))
        .remove_on_exit::<Analysis<G>>(G::SCREEN)
        .add_systems(Update, consult::<G>.run_if(in_state(G::SCREEN)).in_set(Frame::Analyse));
}

/// What is known of this attempt, and what there is still to ask.
///
/// The worker has one question at a time, so the present position never waits behind a long game's review.
#[derive(Resource)]
pub struct Analysis<G: ScreenGame> {
    game: Record<G>,
    /// By their turn.
    appraisals: BTreeMap<u32, G::Appraisal>,
    review: Option<Review<G>>,
    /// A replay is judged even where a game in play is not.
    is_watched: bool,
    has_stars: bool,
    /// Whether the solver has done all that it can before it is asked.
    has_studied: bool,
    stars: Option<u8>,
    wanted_hint: Option<HintStep>,
    /// How many turns came before the one whose trap is wanted.
    wanted_trap: Option<u32>,
    job: Option<Job<Inquiry<G>>>,
    asked: Option<Asked>,
}

/// The question that the worker has.
struct Asked {
    /// The last turn that it is about.
    last_turn: u32,
    /// Whether any change to the game makes its answer useless, and not only taking that turn back.
    is_a_hint: bool,
    is_stale: bool,
}

/// The solver's answer to the last request for a hint.
#[derive(Event)]
pub(super) struct Advised<G: ScreenGame> {
    pub step: HintStep,
    pub now: G::Appraisal,
    pub pointer: Option<Pointer<G>>,
}

/// The solver's answer about a trap.
#[derive(Event)]
pub struct TrapFound<G: ScreenGame>(pub G::Trap);

impl<G: ScreenGame> Analysis<G> {
    /// What is known of the position after this many turns.
    pub fn after(&self, turns: u32) -> Option<&G::Appraisal> {
        self.appraisals.get(&turns)
    }

    /// The newest appraisal that is known.
    pub fn latest(&self) -> Option<&G::Appraisal> {
        self.appraisals.values().next_back()
    }

    /// The turns that have been judged so far.
    pub fn so_far(&self) -> Option<&Review<G>> {
        self.review.as_ref()
    }

    /// The review, once every turn has been judged.
    pub fn review(&self) -> Option<&Review<G>> {
        self.so_far().filter(|review| review.end() == self.game.turn())
    }

    /// The stars that the win on show earns, once they are known.
    pub fn stars(&self) -> Option<u8> {
        self.stars
    }

    /// Whether a hint has been asked for, and not yet given.
    pub fn is_hint_awaited(&self) -> bool {
        self.wanted_hint.is_some()
    }

    /// Whether the solver has nothing more to say about the game as it stands.
    pub fn is_current(&self) -> bool {
        self.question().is_none()
    }

    /// Asks what could have punished the action that followed this many `turns`. The answer comes as [`TrapFound`].
    pub fn ask_for_trap(&mut self, turns: u32) {
        self.wanted_trap = Some(turns);
    }

    pub(super) fn ask_for_hint(&mut self, step: HintStep) {
        self.wanted_hint = Some(step);
    }

    /// What is most wanted, and how many turns lead to the position that it is about.
    fn question(&self) -> Option<(u32, Question<G>)> {
        let (turn, first) = (self.game.turn(), self.first_judged());
        let judge = |from: u32, count: u32| {
            let known = self.appraisals.range(from..=from + count).map(|(&turn, known)| (turn, known.clone()));
            Some((from, Question::Judge(count, known.collect())))
        };
        // The opening comes before all else, since a board's stars and a cave's par follow from it.
        if self.review.is_none() && first == 0 {
            return judge(0, 0);
        }
        let has_no_odds = self.review.as_ref().is_some_and(|review| !G::has_odds(&review.start));
        let is_watched_or_over = self.is_watched || self.game.is_over();
        if has_no_odds && !is_watched_or_over && self.wanted_hint.is_none() {
            return None;
        }
        // Where judging is quick, one answer brings a new turn and its appraisal, and views are redrawn once.
        let is_one_turn_behind = self.review.as_ref().is_some_and(|review| review.end() + 1 == turn);
        if is_one_turn_behind && G::HAS_REVIEW && !G::IS_SLOW_TO_JUDGE {
            return judge(turn - 1, 1);
        }
        let Some(now) = self.after(turn) else { return Some((turn, Question::Appraise)) };
        if let Some(step) = self.wanted_hint {
            return Some((turn, Question::Hint(step, now.clone())));
        }
        if let Some(before) = self.wanted_trap {
            return Some((before, Question::Trap));
        }
        let Some(judged) = self.review.as_ref().map(Review::end) else { return judge(first, 0) };
        if (G::HAS_REVIEW || self.is_watched) && judged < turn {
            return judge(judged, G::JUDGED_AT_ONCE.min(turn - judged));
        }
        let wants_stars = self.has_stars && self.stars.is_none() && self.game.status() == Status::Won;
        wants_stars.then_some((turn, Question::Stars)).or((!self.has_studied).then_some((0, Question::Study)))
    }

    fn first_judged(&self) -> u32 {
        self.game.turn().saturating_sub(G::MOST_JUDGED)
    }

    /// Forgets whatever is not true of `game`, which is how the game stands now.
    fn follow(&mut self, game: Record<G>) {
        let shared = game.turns_shared_with(&self.game);
        (self.game, self.stars, self.wanted_hint, self.wanted_trap) = (game, None, None, None);
        // The present is always asked about, since what was inferred of it in passing may be less than can be known.
        let first_forgotten = self.game.turn().min(shared + 1);
        drop(self.appraisals.split_off(&first_forgotten));
        self.review = self.review.take().and_then(|review| self.trimmed(review, shared));

        let Some(asked) = &mut self.asked else { return };
        asked.is_stale |= asked.is_a_hint || asked.last_turn > shared;
        // No move changes the opening, so work on that goes on.
        if G::IS_INTERRUPTED && self.review.is_some() {
            (self.job, self.asked) = (None, None);
        }
    }

    /// `review` with only those of the first `shared` turns that are recent enough. With none left, it must begin again.
    fn trimmed(&self, mut review: Review<G>, shared: u32) -> Option<Review<G>> {
        let first = self.first_judged();
        if shared < review.skipped || first > review.end().min(shared) {
            return None;
        }
        review.turns.truncate(review.place_after(shared));
        if first > review.skipped {
            review.turns.drain(..review.place_after(first));
            (review.skipped, review.start) = (first, self.after(first)?.clone());
        }
        Some(review)
    }

    fn learn(&mut self, commands: &mut Commands, turn: u32, answer: Answer<G>) {
        match answer {
            Answer::Appraise(appraisal) => _ = self.appraisals.insert(turn, appraisal),
            Answer::Judge(more, appraisals) => {
                appraisals.into_iter().for_each(|(turn, known)| _ = self.appraisals.entry(turn).or_insert(known));
                match &mut self.review {
                    Some(review) => review.turns.extend(more.turns),
                    None => self.review = Some(more).filter(|more| more.skipped == self.first_judged()),
                }
            }
            Answer::Hint(pointer) => {
                if let Some((step, now)) = self.wanted_hint.take().zip(self.after(turn).cloned()) {
                    commands.trigger(Advised { step, now, pointer });
                }
            }
            Answer::Trap(trap) if self.wanted_trap == Some(turn) => {
                self.wanted_trap = None;
                trap.into_iter().for_each(|trap| commands.trigger(TrapFound::<G>(trap)));
            }
            Answer::Trap(_) => {}
            Answer::Stars(stars) => self.stars = Some(stars),
            Answer::Study => self.has_studied = true,
        }
    }

    fn ask(&mut self, waker: &Waker) {
        let Some((turn, question)) = self.question() else { return };
        let last_turn = if let Question::Judge(count, _) = question { turn + count } else { turn };
        self.asked = Some(Asked { last_turn, is_a_hint: matches!(question, Question::Hint(..)), is_stale: false });
        let inquiry = Inquiry { game: self.game.clone(), turn, question };
        match &self.job {
            Some(job) => job.ask(inquiry),
            None => self.job = Some(Job::start(waker, inquiry)),
        }
    }
}

fn start<G: ScreenGame>(mut commands: Commands, session: Res<Session<G>>, key: Res<StarKey>, source: Res<Source>) {
    commands.insert_resource(Analysis {
        game: Record::of(&session),
        appraisals: BTreeMap::new(),
        review: None,
        is_watched: *source == Source::Watched,
        has_stars: key.0.is_some(),
        has_studied: !G::ANSWERS_FIRST,
        stars: None,
        wanted_hint: None,
        wanted_trap: None,
        job: None,
        asked: None,
    });
}

fn consult<G: ScreenGame>(
    mut commands: Commands,
    If(session): If<Res<Session<G>>>,
    If(mut analysis): If<ResMut<Analysis<G>>>,
    waker: Res<Waker>,
) {
    if session.is_changed() {
        analysis.follow(Record::of(&session));
    }
    if let Some(answer) = analysis.job.as_ref().and_then(Job::take)
        && let Some(Asked { last_turn, is_stale: false, .. }) = analysis.asked.take()
    {
        analysis.learn(&mut commands, last_turn, answer);
    }
    if analysis.is_changed() && analysis.asked.is_none() {
        analysis.ask(&waker);
    }
}
