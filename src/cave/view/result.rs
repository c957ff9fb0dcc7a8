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
    session::{HintApp, ResultButtons, Session, Stars, moved, result_heading, win_heading},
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
    side_dialog(&mut commands, Menu::Result, |card| {
        if session.status() == Status::Won {
            let deed = format!("{explorer} brought it all back in {}", count(session.turn(), "turn"));
            win_heading(card, "cave/miner-cheer", "Got it!", &deed, session.help());
        } else {
            result_heading(
                card,
                "cave/grue",
                "Gulp!",
                format!("The grue ate {explorer}. It never comes near a light."),
            );
        }
        buttons.spawn(card, |_| {});
    });
}
