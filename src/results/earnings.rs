//! What each game adds to the save when it ends.

use crate::{
    cave::{records::FewestTurns, rules::Grue},
    daily::{Days, Run},
    journal::Journaled,
    meadow::rules::Meadow,
    playthrough::{Source, StarKey, Status, id_of},
    race::{self, rules::Race},
    save::{Book, Finished, SavedGame},
    session::Stars,
    space::{
        self,
        records::{Fixture, Wins},
        rules::Space,
    },
};

/// A game whose results are kept.
pub trait Scored: Journaled {
    /// Enters all that is this game's own. It comes before the `stars` of a win are awarded.
    fn earn(saved: &SavedGame<Self>, stars: u8, book: &mut impl Book);
}

impl Scored for Meadow {
    fn earn(SavedGame { game, source, begun, .. }: &SavedGame<Self>, stars: u8, book: &mut impl Book) {
        let was_won = book.look(|best: &Stars| best.of(source) > 0);
        match *source {
            Source::Endless { .. } => book.change(|run: &mut Run| run.enter(source, game.status(), was_won)),
            Source::Daily { day } if game.status() == Status::Won => book.change(|days: &mut Days| {
                days.enter(day, game, stars);
                begun.iter().for_each(|&begun| days.time_win(day, begun, !was_won));
            }),
            _ => {}
        }
    }
}

impl Scored for Grue {
    fn earn(SavedGame { game, source, .. }: &SavedGame<Self>, _: u8, book: &mut impl Book) {
        if let Some(key) = StarKey::of::<Self>(&game.setup, source).0.filter(|_| game.status() == Status::Won) {
            book.change(|fewest: &mut FewestTurns| fewest.record(key, game.turn()));
        }
    }
}

impl Scored for Space {
    /// A ship counts every win, as its assignment asks. The records count each seed's rolls once.
    fn earn(SavedGame { game, source, .. }: &SavedGame<Self>, _: u8, book: &mut impl Book) {
        book.change(|wins: &mut Wins| wins.enter(game));
        let (fixture, mut is_first) = (Fixture::of(&game.setup, Some(source)), false);
        book.change(|finished: &mut Finished| is_first = finished.note_first(id_of(&(&fixture, game.luck()))));
        if is_first {
            book.change(|records: &mut space::records::Records| records.enter(fixture, game));
        }
    }
}

impl Scored for Race {
    fn earn(saved: &SavedGame<Self>, _: u8, book: &mut impl Book) {
        book.change(|records: &mut race::records::Records| records.enter(&saved.game, &saved.source));
    }
}
