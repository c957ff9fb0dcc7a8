//! A replay of any game, and with it the one list of the games.

use crate::{
    cave::rules::Grue,
    document::{Problem, Problems},
    meadow::rules::Meadow,
    playthrough::{
        Game, Replay, Score,
        replay::{Fault, Unchecked},
    },
    race::rules::Race,
    session::ScreenGame,
    space::rules::Space,
};

/// How long a reader can wait for the rules to play a replay through.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Patience {
    Endless,
    /// A long replay is taken at its word. Its page proves it before it can be used.
    OneFrame,
}

/// A replay that has been read.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplayFile {
    /// The game itself.
    pub game: AnyReplay,
    /// Its line, without the message that it came in.
    pub line: String,
    /// How it went.
    pub score: Score,
    /// How many turns it has.
    pub turns: usize,
}

/// A replay, by its game.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyReplay {
    /// Of Fly Away Home.
    World(Replay<Meadow>),
    /// Of the space game.
    System(Replay<Space>),
    /// Of gRUe.
    Cave(Replay<Grue>),
    /// Of the Race.
    Race(Replay<Race>),
}

/// Does something for each game in turn, with its type under the name given.
macro_rules! each_game {
    (|$game:ident| $deed:expr) => {
        each_game!($game, $deed, meadow::rules::Meadow, cave::rules::Grue, space::rules::Space, race::rules::Race)
    };
    ($game:ident, $deed:expr, $($($path:ident)::+),+) => {{
        $({
            type $game = crate::$($path)::+;
            $deed;
        })+
    }};
}

/// Does something with the [`Replay`] in an [`AnyReplay`], whichever game it is of.
macro_rules! with_replay {
    ($any:expr, |$replay:ident| $deed:expr) => {{
        use crate::open::replay::AnyReplay;
        match $any {
            AnyReplay::World($replay) => $deed,
            AnyReplay::System($replay) => $deed,
            AnyReplay::Cave($replay) => $deed,
            AnyReplay::Race($replay) => $deed,
        }
    }};
}

pub(crate) use {each_game, with_replay};

impl AnyReplay {
    /// The kind of game, as JSON gives it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::World(_) => "world",
            Self::System(_) => "system",
            Self::Cave(_) => "cave",
            Self::Race(_) => "race",
        }
    }
}

impl ReplayFile {
    /// What its board, cave, system or race is called.
    pub fn title(&self) -> String {
        fn of<G: ScreenGame>(replay: &Replay<G>) -> String {
            G::title(&replay.setup)
        }
        with_replay!(&self.game, |replay| of(replay))
    }

    /// Finds the replay in `message`, and plays it through.
    pub(super) fn parse(message: &str, patience: Patience) -> Result<Self, Problems> {
        let checked = Unchecked::read(message).and_then(|unchecked| match unchecked.game.as_str() {
            Meadow::NAME => Self::check(&unchecked, patience, AnyReplay::World),
            Space::NAME => Self::check(&unchecked, patience, AnyReplay::System),
            Grue::NAME => Self::check(&unchecked, patience, AnyReplay::Cave),
            Race::NAME => Self::check(&unchecked, patience, AnyReplay::Race),
            _ => Err(Fault::Newer),
        });
        checked.map_err(|fault| Problem::whole(fault.to_string()).into())
    }

    fn check<G: ScreenGame>(
        unchecked: &Unchecked,
        patience: Patience,
        any: fn(Replay<G>) -> AnyReplay,
    ) -> Result<Self, Fault> {
        let claim = unchecked.claim::<G>()?;
        let replay = if patience == Patience::OneFrame && claim.is_long() { claim } else { claim.proved()? };
        Ok(Self { line: replay.line()?, score: replay.score, turns: replay.turns(), game: any(replay) })
    }
}
