//! A board as a race sets it: with its daylight, its planet's rule, and in the vault a wasp.
//!
//! It is written as one line: its rows, its daylight, and any rule or the wasp's square, as in `s.#/..h 9 ice`.

use std::{fmt, iter::successors, sync::atomic::AtomicBool};

use serde::{Deserialize, Serialize};

use super::{build::Build, gear::weight};
use crate::{
    cave::file::Weight,
    meadow::{
        board::{Board, Species, Square, Tile},
        file::WorldFile,
        rules::{Charm, Flip, Gear, Kit, LocalRule, Position, Predator, Spells, Twists, WaspTemper},
        solve::{Outlook, TimedSolution},
    },
};

/// The turns of daylight that the firefly adds to every board, and so does the hourglass.
const EXTRA_DAYLIGHT: u32 = 3;
/// On a heavy planet, gear of this weight or more stays in the ship.
pub const TOO_HEAVY: Weight = Weight::of(6);
/// However far ahead the wasp is, it starts no nearer to home than this.
const LEAST_WASP_STEPS: u32 = 2;

/// A line comes from other people's replays, and must be quick to solve. These are its limits.
const MOST_SQUARES: usize = 48;
const MOST_DAYLIGHT: u32 = 24;
const MOST_OF_A_KIND: [(Tile, usize); 6] = [
    (Tile::Lair(Species::Frog), 2),
    (Tile::Lair(Species::Spider), 4),
    (Tile::Lair(Species::Bird), 0),
    (Tile::Crumb, 3),
    (Tile::Pebble, 2),
    (Tile::Flytrap, 3),
];

/// See the module's docs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Challenge {
    /// The board.
    pub board: WorldFile,
    /// The turns allowed.
    pub daylight: u32,
    /// The rule of its planet.
    pub rule: Option<LocalRule>,
    /// Where the wasp starts, if neither ship leads.
    pub wasp: Option<Square>,
}

/// What she brings to a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Terms {
    /// Her gear and charms.
    pub build: Build,
    /// In the vault, how the wasp flies, and by how many turns she starts ahead of it.
    pub duel: Option<(WaspTemper, i8)>,
}

impl Challenge {
    /// One with no rule and no wasp.
    pub fn plain(board: &Board, daylight: u32) -> Self {
        let board = WorldFile::parse(&board.to_string()).expect("a board reads back as it is written");
        Self { board, daylight, rule: None, wasp: None }
    }

    /// Reads its line, unless that is past the limits.
    pub fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let rows = fields.next()?;
        let tiles: Vec<_> =
            rows.chars().filter(|&symbol| symbol != '/').map(Tile::from_symbol).collect::<Option<_>>()?;
        let is_too_many = |&(kind, most): &(Tile, usize)| tiles.iter().filter(|&&tile| tile == kind).count() > most;
        let is_small = tiles.len() <= MOST_SQUARES && !MOST_OF_A_KIND.iter().any(is_too_many);
        let daylight =
            fields.next()?.parse().ok().filter(|daylight| is_small && (1..=MOST_DAYLIGHT).contains(daylight))?;
        let mut challenge = Self::plain(&Board::new(rows.find('/')?, tiles)?, daylight);
        match fields.next().map(|field| (field, field.strip_prefix('@'))) {
            None => {}
            Some((_, Some(place))) => {
                let is_free = |&square: &Square| challenge.board.tile(square) == Tile::Blank;
                challenge.wasp = Some(challenge.board.squares().nth(place.parse().ok()?).filter(is_free)?);
            }
            Some((id, None)) => challenge.rule = Some(LocalRule::ALL.into_iter().find(|rule| rule.id() == id)?),
        }
        Some(challenge)
    }

    /// Whether a piece can be used here.
    pub fn allows(&self, gear: Gear) -> bool {
        self.rule != Some(LocalRule::Heavy) || weight(gear) < TOO_HEAVY
    }

    /// The turns that she has. Each turn that she starts ahead adds one, and each behind takes one away.
    pub fn daylight_on(&self, Terms { build, duel }: Terms) -> u32 {
        let has_more = build.kit.has(Gear::Firefly) || build.charms.has(Charm::Hourglass);
        let lead = duel.filter(|_| self.wasp.is_some()).map_or(0, |(_, lead)| lead);
        (self.daylight + if has_more { EXTRA_DAYLIGHT } else { 0 }).saturating_add_signed(lead.into()).max(1)
    }

    /// The position that she lands in.
    pub fn opening(&self, Terms { build, duel }: Terms) -> Position {
        let kit =
            Kit { pockets: build.kit.pockets.map(|piece| piece.filter(|&gear| self.allows(gear))), in_hand: None };
        let spells = Spells { stilled: build.charms.has(Charm::Rooster).into(), ..Spells::NONE };
        let twists = Twists { charms: build.charms, rule: self.rule, wasp: None, spells };
        let mut position = Position { kit, twists, ..Position::opening(&self.board) };
        if let Some((start, (temper, lead))) = self.wasp.zip(duel) {
            let at = self.flown_ahead(start, usize::try_from(-lead).unwrap_or(0));
            (position.twists.wasp, position.twists.spells.wasp_waits) = (Some(temper), lead.try_into().unwrap_or(0));
            position.predators.push(Predator { kind: Species::Wasp, at });
            position.predators.sort_by_key(|predator| predator.kind);
        }
        position
    }

    /// How it goes under best play for home. It is `None` if the work is cancelled.
    pub fn outlook(&self, terms: Terms, cancel: &AtomicBool) -> Option<Outlook> {
        let (opening, daylight) = (self.opening(terms), self.daylight_on(terms));
        TimedSolution::new(&self.board, &opening, daylight, cancel)?.outlook(&opening, daylight)
    }

    /// Where the wasp is once it has had this many turns to itself. It stops short of a square that is taken.
    fn flown_ahead(&self, start: Square, turns: usize) -> Square {
        let board = &self.board;
        let onward = |&at: &Square| board.neighbours(at).find(|&next| board.steps_home(next) < board.steps_home(at));
        let is_free = |&at: &Square| !matches!(board.tile(at), Tile::Lair(_) | Tile::Start | Tile::Flytrap);
        let way = successors(Some(start), onward).take(turns + 1);
        way.filter(|&at| board.steps_home(at) >= LEAST_WASP_STEPS).filter(is_free).last().unwrap_or(start)
    }

    /// Itself, and each mirror image in which the predators move in the same order.
    pub fn mirror_images(&self) -> Vec<Self> {
        Flip::all().into_iter().filter_map(|flip| self.flipped(flip)).collect()
    }

    fn flipped(&self, flip: Flip) -> Option<Self> {
        let (board, image) = (flip.board(&self.board), |square| flip.square(&self.board, square));
        let keeps_order = self.board.predators().into_iter().map(|(kind, at)| (kind, image(at))).eq(board.predators());
        keeps_order.then(|| Self { board, wasp: self.wasp.map(image), ..*self })
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.board.grid().join("/"), self.daylight)?;
        self.rule.iter().try_for_each(|rule| write!(f, " {}", rule.id()))?;
        self.wasp.iter().try_for_each(|&at| write!(f, " @{}", self.board.index(at)))
    }
}

impl From<Challenge> for String {
    fn from(challenge: Challenge) -> Self {
        challenge.to_string()
    }
}

impl TryFrom<String> for Challenge {
    type Error = &'static str;

    fn try_from(line: String) -> Result<Self, Self::Error> {
        Self::parse(&line).ok_or("this is not a board of a race")
    }
}
