//! What each game adds in the terminal: its hints, its remarks, and its entries in the save.

use std::{cell::OnceCell, sync::atomic::AtomicBool};

use crate::{
    cave::{
        self,
        records::FewestTurns,
        rules::{Grue, Position},
        solve::Par,
    },
    daily::{Days, Run},
    meadow::{
        self,
        rules::Meadow,
        solve::{Odds, grade::target, review::Review},
    },
    playthrough::{
        Outcome, Playthrough, Source, StarKey, Status,
        words::{Clue, Hint},
    },
    prose::count,
    race::{
        self,
        rules::{Departure, Happening, Race},
        solve::Adviser,
    },
    save::Sections,
    session::{ScreenGame, Stars},
    space::{self, rules::Space, wins::Wins},
};

/// A game that the terminal can see a player through.
pub trait Coached: ScreenGame {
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
    /// Enters a game in the save, and says what it has earned.
    fn enter(ended: Ended<Self>, notes: &mut Self::Notes, save: &mut Sections) -> String;
}

/// A game that has just ended.
pub struct Ended<'a, G: Coached> {
    pub play: &'a Playthrough<G>,
    /// Its last turn.
    pub outcome: &'a Outcome<G>,
    pub source: &'a Source,
    pub key: &'a StarKey,
}

fn award(save: &mut Sections, key: &StarKey, stars: u8) -> String {
    Stars::award(&mut save.get(), key, stars);
    if key.0.is_some() { format!("You earn {}.", count(stars, "star")) } else { String::new() }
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

    fn enter(Ended { play, source, key, .. }: Ended<Self>, odds: &mut Self::Notes, save: &mut Sections) -> String {
        Run::enter(&mut save.get(), source, play.status());
        if play.status() != Status::Won {
            return String::new();
        }
        let odds = odds_of(play, odds);
        let target = odds.solution().and_then(|solution| target(play.setup(), solution, &AtomicBool::new(false)));
        let stars = Review::new(play, odds).stars_won(play, target);
        if let Source::Daily { day } = *source {
            Days::enter(&mut save.get(), day, play, stars);
        }
        award(save, key, stars)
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

    fn enter(Ended { play, key, .. }: Ended<Self>, (): &mut (), save: &mut Sections) -> String {
        if play.status() != Status::Won {
            return String::new();
        }
        let cave = play.setup();
        let par = Par::of(cave).or_else(|| Par::found(&cave::solve::solve(cave, &Position::opening(cave))));
        FewestTurns::record(&mut save.get(), key, play.turn());
        award(save, key, par.map_or(1, |par| par.stars(play.turn())))
    }
}

impl Coached for Space {
    type Notes = ();

    fn notes(_: &Self::Setup) {}

    fn hint(play: &Playthrough<Self>, (): &mut ()) -> Hint {
        space::text::hint(play)
    }

    fn enter(Ended { play, outcome, source, .. }: Ended<Self>, (): &mut (), save: &mut Sections) -> String {
        if let Some(win) = Wins::earned(play, outcome) {
            save.get::<Wins>().edit(win);
        }
        if let Some(entry) = space::records::Records::earned(play, Some(source), outcome) {
            save.get::<space::records::Records>().edit(entry);
        }
        String::new()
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

    fn enter(Ended { play, source, .. }: Ended<Self>, _: &mut Adviser, save: &mut Sections) -> String {
        save.get::<race::records::Records>().edit(race::records::Records::entry(play, source));
        String::new()
    }
}
