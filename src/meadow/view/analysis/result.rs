//! The card that follows a win or a loss.

use bevy::prelude::*;

use super::{odds::labelled_stars, solver::Analysis};
use crate::{
    input::Intent,
    meadow::{
        rules::{Fate, Meadow},
        view::board::{art::art_of, shown::Draw},
    },
    playthrough::Status,
    prose::count,
    session::{Caption, ResultButtons, Session, result_heading, spawn_stars, win_heading},
    ui::{Menu, Screen, Tone, Type, Ui, column, goes_to, keyed_button, refill, side_dialog, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result.run_if(in_state(Screen::Meadow)))
        .add_systems(Update, show_summary.run_if(in_state(Screen::Meadow)).in_set(Draw::Fill));
}

/// Stands in for a verdict until the solver has judged every move.
pub const STILL_WORKING: &str = "Working out what was luck…";

/// Holds all that waits on the solver.
#[derive(Component)]
struct SummarySlot;

fn spawn_result(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    caption: Res<Caption>,
    buttons: ResultButtons<Meadow>,
) {
    let position = session.position();
    let words = |card: &mut Ui| {
        if let Fate::Eaten(rank) = position.fate {
            let kind = position.predators[rank].kind;
            let detail = format!("A {} ate Mosca on turn {}.", kind.name(), session.turn());
            result_heading(card, art_of(kind).full, "Gulp!", detail);
        } else if position.fate == Fate::Snapped {
            let detail = format!("A flytrap ate Mosca on turn {}.", session.turn());
            result_heading(card, "meadow/flytrap-full", "Snap!", detail);
        } else {
            let deed = format!("Mosca made it in {}", count(session.turn(), "turn"));
            win_heading(card, "mosca/portrait", "Home!", &deed, session.help());
            caption.triumph.iter().for_each(|line| _ = card.spawn(text(line, Type::Strong, Tone::Plum)));
        }
        card.spawn((SummarySlot, column(6.0)));
    };
    side_dialog(&mut commands, Menu::Result, words, |foot| {
        buttons.spawn(foot, |card| {
            keyed_button(card, ("icon/chart", "Review", Tone::Sand), Intent::Review, goes_to(Menu::Review));
        });
    });
}

fn show_summary(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    analysis: Res<Analysis>,
    slot: Single<(Entity, Ref<SummarySlot>)>,
) {
    if !slot.1.is_added() && !analysis.is_changed() {
        return;
    }
    let stars =
        labelled_stars(&analysis, &session).filter(|_| session.status() == Status::Won && analysis.is_current());
    refill(&mut commands, slot.0, |slot| {
        if let Some(stars) = stars {
            spawn_stars(slot, stars.into_iter().map(|(words, is_earned)| (words.replacen(' ', "\n", 1), is_earned)));
        }
        let summary = if analysis.is_current() {
            analysis.review(&session).summary(session.help())
        } else {
            STILL_WORKING.to_owned()
        };
        slot.spawn(text(summary, Type::Label, Tone::Plum));
    });
}
