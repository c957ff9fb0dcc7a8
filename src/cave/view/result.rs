//! The card that follows a win, or the grue.

use bevy::prelude::*;

use super::par::KnownPar;
use crate::{
    cave::{records::FewestTurns, rules::Grue, solve::Par},
    document::shorten,
    playthrough::{StarKey, Status},
    prose::count,
    save::SaveApp,
    session::{ResultButtons, Session, result_heading, spawn_stars, win_heading},
    ui::{Menu, Screen, Tone, Type, Ui, side_dialog, text},
};

pub(super) fn plugin(app: &mut App) {
    app.load_progress::<FewestTurns>().add_systems(OnEnter(Menu::Result), spawn_result.run_if(in_state(Screen::Cave)));
}

fn spawn_result(
    mut commands: Commands,
    session: Res<Session<Grue>>,
    key: Res<StarKey>,
    par: Res<KnownPar>,
    fewest: Res<FewestTurns>,
    buttons: ResultButtons<Grue>,
) {
    let (explorer, turns) = (shorten(&session.setup().explorer, 40), session.turn());
    let words = |card: &mut Ui| {
        if session.status() == Status::Won {
            let deed = format!("{explorer} brought it all back in {}", count(turns, "turn"));
            win_heading(card, "cave/miner-cheer", "Got it!", &deed, session.help());
            if let Some(par) = par.get() {
                spawn_stars(card, labelled_stars(par, turns));
                card.spawn(text(verdict(par, turns, fewest.of(&*key)), Type::Label, Tone::Plum));
            }
        } else {
            let detail = format!("The grue ate {explorer}. It never comes near a light.");
            result_heading(card, "cave/grue", "Gulp!", detail);
        }
    };
    side_dialog(&mut commands, Menu::Result, words, |foot| buttons.spawn(foot, |_| {}));
}

/// What each star is for, and whether a win in this many turns earns it.
fn labelled_stars(par: Par, turns: u32) -> [(String, bool); 3] {
    let earned = par.stars(turns);
    [
        ("All\nback".to_owned(), true),
        (format!("Within\n{} turns", par.near()), earned >= 2),
        (format!("Par:\n{} turns", par.0), earned >= 3),
    ]
}

fn verdict(Par(par): Par, turns: u32, best: Option<u32>) -> String {
    let over = match turns.saturating_sub(par) {
        0 => return "That is par. There is no shorter way.".to_owned(),
        over => format!("{} over par", count(over, "turn")),
    };
    match best {
        Some(best) if best < turns => format!("{over}. Your best is {best}."),
        Some(_) => format!("{over}, and your best so far."),
        None => format!("{over}."),
    }
}
