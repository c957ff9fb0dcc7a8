//! Asking for a hint, and being given it. A game's view shows whatever is in its [`Hints`].

use bevy::prelude::*;

use super::{
    analysis::{Advised, Analysis},
    game::{ScreenGame, Session, moved},
    hints::{AskForHint, HintShown},
    orders::Played,
};
use crate::{
    coach::{HintStep, Ladder, Pointer},
    frame::Frame,
    playthrough::{Outcome, Source, Status},
    ui::{Announce, Sound, StateScoped, refuse},
};

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    app.reset_on_exit::<Hints<G>>(G::SCREEN)
        .add_observer(ask::<G>.run_if(in_state(G::SCREEN).and_then(G::is_ready_for_a_hint)))
        .add_observer(give::<G>)
        .add_systems(Update, forget::<G>.run_if(moved::<G>).in_set(Frame::Analyse));
}

/// The hints of this attempt. It changes when one is given, even for a second time, and when that goes.
#[derive(Resource)]
pub struct Hints<G: ScreenGame> {
    ladder: Ladder,
    /// The last that was given in the present position.
    pub shown: Option<ShownHint<G>>,
}

impl<G: ScreenGame> Default for Hints<G> {
    fn default() -> Self {
        Self { ladder: Ladder::default(), shown: None }
    }
}

/// A hint, or a step of one.
#[derive(PartialEq)]
pub struct ShownHint<G: ScreenGame> {
    /// What it says.
    pub words: String,
    /// Which step it is, if there are several.
    pub step: Option<HintStep>,
    /// The idea whose place is to be ringed.
    pub place: Option<G::Idea>,
    /// The action to point out.
    pub action: Option<G::Action>,
}

fn ask<G: ScreenGame>(
    _: On<AskForHint>,
    mut commands: Commands,
    source: Res<Source>,
    session: Res<Session<G>>,
    hints: Res<Hints<G>>,
    mut analysis: ResMut<Analysis<G>>,
) {
    if *source == Source::Practice {
        refuse(&mut commands, say!(session_practice_no_hints));
    } else if session.status() == Status::Playing {
        analysis.ask_for_hint(if G::HAS_IDEAS { hints.ladder.next() } else { HintStep::Move });
    }
}

fn give<G: ScreenGame>(
    advised: On<Advised<G>>,
    mut commands: Commands,
    session: Res<Session<G>>,
    mut hints: ResMut<Hints<G>>,
) {
    let Advised { step, now, pointer } = &*advised;
    let (words, place, action) = match pointer {
        Some(Pointer::Idea(idea)) => {
            let clue = G::clue(&session, idea, true);
            let words = if hints.ladder.climb(&clue) == HintStep::Place { clue.place } else { clue.idea };
            (words, (*step == HintStep::Place).then(|| idea.clone()), None)
        }
        Some(Pointer::Action(best)) => (G::advice(&session, now, Some(best)), None, Some(best.clone())),
        None => (G::advice(&session, now, None), None, None),
    };
    commands.trigger(Announce(words.clone()));
    commands.trigger(Sound("sound/hint"));
    let hint = Some(ShownHint { words, step: (G::HAS_IDEAS && pointer.is_some()).then_some(*step), place, action });
    if hints.shown != hint {
        commands.trigger(HintShown);
    }
    hints.shown = hint;
}

fn forget<G: ScreenGame>(mut played: MessageReader<Played<G>>, mut hints: ResMut<Hints<G>>) {
    if played.read().filter(|played| matches!(***played, Outcome::Restarted)).count() > 0 {
        hints.ladder = Ladder::default();
    }
    hints.shown = None;
}
