//! What each game adds in the terminal: its hints and its remarks.

use std::{cell::OnceCell, sync::atomic::AtomicBool};

use crate::{
    cave::{self, rules::Grue},
    meadow::{
        self,
        rules::Meadow,
        solve::{Odds, review::stars_for},
    },
    playthrough::{
        Outcome, Playthrough, Status,
        words::{Clue, Hint},
    },
    race::{
        self,
        rules::{Departure, Happening, Race},
        solve::Adviser,
    },
    results::Scored,
    space::{self, rules::Space},
};

/// A game that the terminal can see a player through.
pub trait Coached: Scored {
    /// What is worked out once, and kept for the whole game.
    type Notes;

    /// Those of a new game.
    fn notes(setup: &Self::Setup) -> Self::Notes;
    /// The best thing to do next.
    fn hint(play: &Playthrough<Self>, notes: &mut Self::Notes) -> Hint;
    /// The idea behind that.
    fn nudge(_play: &Playthrough<Self>, _notes: &mut Self::Notes) -> Option<Clue> {
        None
    }
    /// A line about the opening or an outcome, if it needs one.
    fn remark(_play: &Playthrough<Self>, _outcome: Option<&Outcome<Self>>, _notes: &mut Self::Notes) -> String {
        String::new()
    }
    /// [`Scored::stars`], with whatever the notes can spare it.
    fn stars_won(play: &Playthrough<Self>, _notes: &mut Self::Notes) -> u8 {
        Self::stars(play, &AtomicBool::new(false))
    }
}

fn odds_of<'a>(play: &Playthrough<Meadow>, odds: &'a OnceCell<Odds>) -> &'a Odds {
    odds.get_or_init(|| Odds::of(play.setup()))
}

impl Coached for Meadow {
    type Notes = OnceCell<Odds>;

    fn notes(_: &Self::Setup) -> Self::Notes {
        OnceCell::new()
    }

    fn hint(play: &Playthrough<Self>, odds: &mut Self::Notes) -> Hint {
        meadow::text::hint(play, odds_of(play, odds))
    }

    fn nudge(play: &Playthrough<Self>, odds: &mut Self::Notes) -> Option<Clue> {
        meadow::text::nudge(play, odds_of(play, odds))
    }

    fn remark(play: &Playthrough<Self>, outcome: Option<&Outcome<Self>>, odds: &mut Self::Notes) -> String {
        // Nothing can strand her on a plain board, so that is solved only when it must be.
        let is_due = !play.setup().is_plain() && outcome.is_some_and(Outcome::changed_the_game);
        is_due
            .then(|| meadow::text::stranded_notice(play, odds_of(play, odds)))
            .flatten()
            .unwrap_or_default()
            .to_owned()
    }

    fn stars_won(play: &Playthrough<Self>, odds: &mut Self::Notes) -> u8 {
        stars_for(play, odds_of(play, odds), &AtomicBool::new(false))
    }
}

impl Coached for Grue {
    type Notes = ();

    fn notes(_: &Self::Setup) {}

    fn hint(play: &Playthrough<Self>, (): &mut ()) -> Hint {
        cave::text::hint(play)
    }

    fn nudge(play: &Playthrough<Self>, (): &mut ()) -> Option<Clue> {
        cave::text::nudge(play)
    }

    /// Says when a cave cannot be won, if that is plain at a glance. Only a hint waits for a whole search.
    fn remark(play: &Playthrough<Self>, outcome: Option<&Outcome<Self>>, (): &mut ()) -> String {
        if play.status() != Status::Playing || !outcome.is_none_or(Outcome::changed_the_game) {
            return String::new();
        }
        let dead_end = cave::solve::glance(play.setup(), play.position());
        dead_end.map(|dead_end| cave::text::dead_end_notice(play, dead_end)).unwrap_or_default()
    }
}

impl Coached for Space {
    type Notes = ();

    fn notes(_: &Self::Setup) {}

    fn hint(play: &Playthrough<Self>, (): &mut ()) -> Hint {
        space::text::hint(play)
    }
}

impl Coached for Race {
    type Notes = Adviser;

    fn notes(course: &Self::Setup) -> Adviser {
        Adviser::new(course)
    }

    fn hint(play: &Playthrough<Self>, adviser: &mut Adviser) -> Hint {
        race::text::advice::hint(play.setup(), play.position(), &adviser.appraise(play.position()))
    }

    fn remark(play: &Playthrough<Self>, outcome: Option<&Outcome<Self>>, adviser: &mut Adviser) -> String {
        let is_a_setback = |happening: &Happening| {
            matches!(happening, Happening::Departed(Departure::Dusk | Departure::Spared | Departure::Eaten))
        };
        match outcome {
            Some(Outcome::Played(happenings)) if happenings.iter().any(is_a_setback) => {
                race::text::advice::lesson(play.setup(), &race::solve::review::Review::of_last_day(play, adviser))
            }
            _ => String::new(),
        }
    }
}
