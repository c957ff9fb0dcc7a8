//! The card that follows a win, or the grue.

use bevy::prelude::*;

use crate::{
    cave::{records::FewestTurns, rules::Grue, solve::Par},
    document::shorten,
    playthrough::{StarKey, Status},
    prose,
    session::{Analysis, ResultCard, Session, StarLabel, result_heading, spawn_stars, win_heading},
    ui::{Tone, Type, Ui, text},
};

impl ResultCard for Grue {
    fn spawn_words(card: &mut Ui, play: &Session<Self>, world: &World) {
        let (explorer, turns) = (shorten(&play.setup().shown_explorer(), 40), play.turn());
        if play.status() != Status::Won {
            return result_heading(card, "cave/grue", say!(cave_lost_title), say!(cave_lost_detail, explorer));
        }
        let deed = say!(cave_won_deed, explorer, turns);
        win_heading(card, "cave/miner-cheer", say!(cave_won_title), &deed, play.help());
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
        (say!(cave_star_won), true),
        (say!(cave_star_near, turns = par.near()), earned >= 2),
        (say!(cave_star_par, turns = par.0), earned >= 3),
    ]
}

fn verdict(Par(par): Par, turns: u32, best: Option<u32>) -> String {
    match (turns.saturating_sub(par), best) {
        (0, _) => say!(cave_at_par),
        (over, Some(best)) if best < turns => prose::sentences([say!(cave_over_par, over), say!(cave_your_best, best)]),
        (over, Some(_)) => say!(cave_over_par_best, over),
        (over, None) => say!(cave_over_par, over),
    }
}
