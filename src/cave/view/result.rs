//! The card that follows a win, or the grue.

use bevy::prelude::*;

use super::guide::AskForHint;
use crate::{
    cave::rules::Grue,
    document::shorten,
    frame::Frame,
    playthrough::{Source, Status},
    prose::count,
    save::Saved,
    session::{HintApp, ResultButtons, Session, Stars, moved, result_heading},
    ui::{Menu, Screen, side_dialog},
};

pub(super) fn plugin(app: &mut App) {
    app.count_hints::<Grue, AskForHint>()
        .add_systems(OnEnter(Menu::Result), spawn_result.run_if(in_state(Screen::Cave)))
        .add_systems(Update, award.run_if(moved::<Grue>).in_set(Frame::React));
}

fn award(session: Res<Session<Grue>>, source: Res<Source>, mut best_stars: Saved<Stars>) {
    if session.status() == Status::Won {
        Stars::award(&mut best_stars, &source, 1);
    }
}

fn spawn_result(mut commands: Commands, session: Res<Session<Grue>>, buttons: ResultButtons<Grue>) {
    let explorer = shorten(&session.setup().explorer, 40);
    let (art, title, detail) = match session.status() {
        Status::Won => (
            "cave/miner-cheer",
            "Got it!",
            format!("{explorer} brought it all back in {}.", count(session.turn(), "turn")),
        ),
        _ => ("cave/grue", "Gulp!", format!("The grue ate {explorer}. It never comes near a light.")),
    };
    side_dialog(&mut commands, Menu::Result, |card| {
        result_heading(card, art, title, detail);
        buttons.spawn(card, |_| {});
    });
}
