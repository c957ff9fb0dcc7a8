//! What each game adds to the save when it ends.

use std::sync::atomic::AtomicBool;

use bevy::ecs::world::World;

use crate::{
    cave::{
        records::FewestTurns,
        rules::{Grue, Position},
        solve::{Par, SolveCave},
        view::KnownPar,
    },
    daily::{Days, Run},
    meadow::{
        rules::Meadow,
        solve::{Odds, review::stars_for},
        view::Analysis,
    },
    platform::Request,
    playthrough::{Playthrough, Source, StarKey, Status, id_of},
    race::{self, rules::Race},
    save::{Book, Finished, SavedGame},
    session::{ScreenGame, Stars},
    space::{
        self,
        records::{Fixture, Wins},
        rules::Space,
    },
};

/// A game whose results are kept.
pub trait Scored: ScreenGame {
    /// Enters all that is this game's own. It comes before the `stars` of a win are awarded.
    fn earn(saved: &SavedGame<Self>, stars: u8, book: &mut impl Book);

    /// The stars that the win in `play` earns. It may take seconds.
    fn stars(_play: &Playthrough<Self>, _cancel: &AtomicBool) -> u8 {
        1
    }

    /// The same, for the game on show, if its screen has worked that out.
    fn stars_on_show(_play: &Playthrough<Self>, _world: &World) -> Option<u8> {
        Some(1)
    }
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

    fn stars(play: &Playthrough<Self>, cancel: &AtomicBool) -> u8 {
        stars_for(play, &Odds::new(play.setup(), cancel), cancel)
    }

    fn stars_on_show(play: &Playthrough<Self>, world: &World) -> Option<u8> {
        world.resource::<Analysis>().stars_won(play)
    }
}

impl Scored for Grue {
    fn earn(SavedGame { game, source, .. }: &SavedGame<Self>, _: u8, book: &mut impl Book) {
        if let Some(key) = StarKey::of::<Self>(&game.setup, source).0.filter(|_| game.status() == Status::Won) {
            book.change(|fewest: &mut FewestTurns| fewest.record(key, game.turn()));
        }
    }

    fn stars(play: &Playthrough<Self>, cancel: &AtomicBool) -> u8 {
        let cave = play.setup();
        let seek = || SolveCave { cave: cave.clone(), position: Position::opening(cave) }.work(&mut (), cancel);
        Par::of(cave).or_else(|| Par::found(&seek())).map_or(1, |par| par.stars(play.turn()))
    }

    fn stars_on_show(play: &Playthrough<Self>, world: &World) -> Option<u8> {
        world.resource::<KnownPar>().stars(play.turn())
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
