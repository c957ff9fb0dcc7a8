//! The card that follows a win, or the grue.

use crate::{
    cave::rules::Grue,
    document::shorten,
    kit::{
        prelude::*,
        session::{result_buttons, result_heading},
    },
    playthrough::Status,
    prose::count,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result.run_if(in_state(Screen::Cave)))
        .add_systems(Update, award.run_if(moved::<Grue>).in_set(Frame::React));
}

fn award(session: Res<Session<Grue>>, billing: Res<Billing>, mut trophies: Saved<Trophies>) {
    if session.status() == Status::Won {
        Trophies::award(&mut trophies, &billing, 1);
    }
}

fn spawn_result(mut commands: Commands, session: Res<Session<Grue>>, billing: Res<Billing>) {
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
        result_buttons::<Grue>(card, session.status(), &billing, |_| {});
    });
}
