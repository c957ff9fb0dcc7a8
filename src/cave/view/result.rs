//! The card that follows a win, or the grue.

use bevy::prelude::*;

use crate::{
    cave::{records::FewestTurns, rules::Grue, solve::Par},
    document::shorten,
    playthrough::{StarKey, Status},
    prose::count,
    session::{Analysis, ResultCard, Session, StarLabel, result_heading, spawn_stars, win_heading},
    ui::{Tone, Type, Ui, text},
};

impl ResultCard for Grue {
    fn spawn_words(card: &mut Ui, play: &Session<Self>, world: &World) {
        let (explorer, turns) = (shorten(&play.setup().explorer, 40), play.turn());
        if play.status() != Status::Won {
            let detail = format!("The grue ate {explorer}. It never comes near a light.");
            return result_heading(card, "cave/grue", "Gulp!", detail);
        }
        let deed = format!("{explorer} brought it all back in {}", count(turns, "turn"));
        win_heading(card, "cave/miner-cheer", "Got it!", &deed, play.help());
        let opening = world.resource::<Analysis<Self>>().so_far().map(|review| &review.start);
        if let Some(par) = Par::known(play.setup(), opening) {
            let best = world.resource::<FewestTurns>().of(world.resource::<StarKey>());
            spawn_stars(card, labelled_stars(par, turns));
            card.spawn(text(verdict(par, turns, best), Type::Label, Tone::Plum));
        }
    }
}

/// What each star is for, and whether a win in this many turns earns it.
fn labelled_stars(par: Par, turns: u32) -> [StarLabel; 3] {
    let earned = par.stars(turns);
    [
        (["All".to_owned(), "back".to_owned()], true),
        (["Within".to_owned(), format!("{} turns", par.near())], earned >= 2),
        (["Par:".to_owned(), format!("{} turns", par.0)], earned >= 3),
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
