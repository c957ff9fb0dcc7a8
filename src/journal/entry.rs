//! What one finished game adds to the record. All of it comes from the game's review.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{
    games::{Journaled, line_of},
    section::{Day, Entry, Mistake, Tally, WHOLE},
};
use crate::{
    coach::{Judged, Review},
    document::shorten,
    playthrough::{Playthrough, Source, StarKey, id_of},
    prose::in_english,
    save::SavedGame,
};

impl Entry {
    /// Whether games of `G` from a source have one.
    pub fn is_made<G: Journaled>(source: &Source) -> bool {
        G::HAS_REVIEW && !matches!(source, Source::PracticeRace | Source::Editor)
    }

    /// Whether any turn of a game was the player's own. If none was, its entry needs no review.
    pub fn needs_review<G: Journaled>(play: &Playthrough<G>) -> bool {
        (1..=play.turn()).any(|number| !play.was_helped(number))
    }

    /// That of `play`, which has ended `today` and is `saved` so.
    pub fn of<G: Journaled>(
        saved: &SavedGame<G>,
        play: &Playthrough<G>,
        review: Option<&Review<G>>,
        today: Date,
    ) -> Self {
        // With no chance left there is nothing to give away, and counting such turns would flatter bad luck.
        let counts = |judged: &&Judged<G>| judged.before > 0.0 && !play.was_helped(judged.number);
        let (mut tally, mut worst) = (Tally::default(), BTreeMap::<_, &Judged<G>>::new());
        for judged in review.iter().flat_map(|review| &review.turns).filter(counts) {
            tally.decisions += 1;
            if judged.is_mistake() {
                tally.given_away += u64::from(cost_of(judged));
                *tally.faults.entry(G::fault(judged)).or_default() += 1;
                let known = worst.entry(G::fault(judged)).or_insert(judged);
                *known = std::cmp::max_by_key(judged, known, |judged| cost_of(judged));
            }
        }
        let mistake = |(fault, judged): (_, &Judged<G>)| {
            let before = play.rerun_to(judged.number as usize - 1);
            let command = |action| shorten(&G::command(&before, action), 60);
            let mistake = Mistake {
                day: Day(today),
                fault,
                cost: cost_of(judged),
                game: G::NAME.to_owned(),
                title: shorten(&in_english(|| G::title(play.setup())), 60),
                turn: judged.number,
                command: command(&judged.action),
                best: judged.best.as_ref().map(command),
                puzzle: StarKey::of::<G>(play.setup(), &saved.source).0,
                replay: line_of(&before),
                asked: None,
                right_on: Default::default(),
            };
            (id_of(&(play.setup(), before.position())), mistake)
        };
        let (mistakes, result) = (worst.into_iter().map(mistake).collect(), saved.result.clone().unwrap_or_default());
        Self { game: G::NAME, result, day: today, tally, mistakes, race: G::as_a_race(play, today) }
    }
}

fn cost_of<G: Journaled>(judged: &Judged<G>) -> u32 {
    (judged.given_away() * WHOLE).round() as u32
}
