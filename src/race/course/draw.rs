//! Draws the chart of a new race. Ranks, ships and rivals share a seed's planets and rewards.

use std::iter::repeat_n;

use super::{
    chart::{Chart, NAMES, Stop},
    hollow::{Hollow, Obstacle},
};
use crate::{
    meadow::rules::{Charm, Gear, LocalRule},
    playthrough::Dice,
    race::{
        build::{OFFERED_GEAR, Reward},
        challenge::Challenge,
        fleet::{Lineup, RivalKind},
        gear::weight,
        pool::Shelf,
        rank::Rank,
    },
};

/// The sites of a planet are `a` for an artifact, `g` for a gift, `d` for a double gift on a harder board, and `c` for
/// a cave. These are the choices for the planets at each depth between her start and the vault.
const STARTS: &[&str] = &["gga", "gda"];
const NEAR: &[&[&str]] = &[&["ga", "ca"], &["ga", "da"], &["gc", "aa"], &["gd", "aa"]];
const MIDDLE: &[&[&str]] = &[&["ga", "da"], &["ga", "ca"], &["gd", "aa"], &["gda"], &["ga", "ga"]];
const FAR: &[&[&str]] = &[&["ga", "da"], &["da", "ca"], &["ga", "ga"]];
const DEPTHS: [&[&[&str]]; 5] = [NEAR, NEAR, MIDDLE, FAR, FAR];

/// The rival's chance at each rank, in percent.
const CHANCES: [u8; 6] = [30, 43, 51, 51, 55, 55];

/// The chart of the race with this seed.
pub(super) fn chart(seed: u64, rank: Rank, lineup: Lineup) -> Chart {
    let mut dice = Dice::new(seed, 0);
    let columns = columns(&mut dice);
    let mut names = NAMES.to_vec();
    while names.len() > columns.concat().len() {
        names.remove(dice.below(names.len() - 1));
    }
    let mut dealer = Dealer {
        dice: Dice::new(seed, 1),
        boards: Dice::new(seed, 2),
        gear: Vec::new(),
        charms: Vec::new(),
        drawn: Vec::new(),
    };
    let (mut planets, mut middle) = (Vec::new(), 0);
    for (depth, column) in columns.iter().enumerate() {
        let (first, next) = (planets.len() + column.len(), columns.get(depth + 1).map_or(0, Vec::len));
        // Between two pairs each planet leads straight on, and one or both also lead across.
        let keeps_to_its_lane = Some(dice.below(3)).filter(|_| column.len() == 2 && next == 2);
        for (lane, kinds) in column.iter().enumerate() {
            let leads_to = (0..next).filter(|&to| keeps_to_its_lane != Some(lane) || to == lane).map(|to| first + to);
            let rule =
                LocalRule::ALL.get(dice.below(2 * LocalRule::ALL.len())).copied().filter(|_| depth > 0 && next > 0);
            let stops = kinds.chars().map(|kind| dealer.stop(kind, shelf(rank, depth), rule)).collect();
            middle = if depth == 4 { planets.len() } else { middle };
            planets.push((names[planets.len()].to_owned(), leads_to.collect(), stops));
        }
    }
    let (hearts, pounds, gear) = lineup.ship.outfit();
    let chance = CHANCES[usize::from(rank.number()) - 1];
    let (start, chance) = match lineup.rival {
        RivalKind::Vesper | RivalKind::Filch => (planets.len() - 1, chance),
        RivalKind::Barb => (middle, chance - 10),
    };
    let outfit = (hearts - u8::from(rank.number() >= 5), pounds, gear);
    Chart { lineup, outfit, rival: (start, chance, (rank.number() >= 6).into()), planets }
}

/// The sites of each planet at each depth, from her start to the vault.
fn columns(dice: &mut Dice) -> Vec<Vec<&'static str>> {
    let mut columns = vec![vec![STARTS[dice.below(STARTS.len())]]];
    for choices in DEPTHS {
        let count = |kind| columns.concat().concat().matches(kind).count();
        // Caves are kept few, and artifacts many.
        let suits = |column: &&&[&str]| count('c') < 2 || !column.concat().contains('c');
        let mut column = dice.pick(choices.iter().filter(suits)).map(|column| column.to_vec()).unwrap_or_default();
        dice.shuffle(&mut column);
        columns.push(column);
    }
    columns.push(vec!["vvv"]);
    columns
}

/// Where the boards at a depth come from.
fn shelf(rank: Rank, depth: usize) -> Shelf {
    let [risky, grim] = match rank.number() {
        1 => [3, 5],
        2 | 3 => [2, 3],
        _ => [1, 2],
    };
    if depth >= grim {
        Shelf::Grim
    } else if depth >= risky {
        Shelf::Risky
    } else {
        Shelf::Mild
    }
}

/// Deals boards, and deals gear and charms from decks, so that a run sees most of them.
struct Dealer {
    dice: Dice,
    boards: Dice,
    gear: Vec<Gear>,
    charms: Vec<Charm>,
    /// The lines that have been drawn, so that none comes twice.
    drawn: Vec<&'static str>,
}

impl Dealer {
    fn stop(&mut self, kind: char, shelf: Shelf, rule: Option<LocalRule>) -> Stop {
        match kind {
            'a' => Stop::Board(self.board(shelf, rule)),
            'v' => Stop::Board(self.board(Shelf::Vault, None)),
            'g' => Stop::Gift(self.board(shelf, rule), 1, self.offers()),
            'd' => Stop::Gift(self.board(shelf.harder(), rule), 2, self.offers()),
            _ => {
                let mut gear = three_unlike(|_| self.gear());
                // The heaviest lies deepest.
                gear.sort_by_key(|&piece| weight(piece));
                let obstacle = [Obstacle::Lock, Obstacle::Dark, Obstacle::Frail][self.dice.below(3)];
                Stop::Cave(Hollow(obstacle, self.dice.below(1000) as u16, gear))
            }
        }
    }

    fn board(&mut self, shelf: Shelf, rule: Option<LocalRule>) -> Challenge {
        let rule_of = |line: &str| LocalRule::ALL.into_iter().find(|rule| line.ends_with(rule.id()));
        let lines = shelf.challenges();
        let line = self.boards.pick(lines.iter().filter(|line| rule_of(line) == rule && !self.drawn.contains(line)));
        self.drawn.extend(line);
        let challenge = line.and_then(|line| Challenge::parse(line)).expect("the tests read every line of the pool");
        let mut images = challenge.mirror_images();
        images.swap_remove(self.boards.below(images.len()))
    }

    /// A piece of gear, a charm, and one more of either or a heart. No two are alike.
    fn offers(&mut self) -> Vec<Reward> {
        let offer = |place| match if place < 2 { 2 * place } else { self.dice.below(5) } {
            0 | 1 => Reward::Gear(self.gear()),
            2 | 3 => Reward::Charm(deal(&mut self.charms, &Charm::ALL, Reward::Charm, &mut self.dice)),
            _ => Reward::Heart,
        };
        three_unlike(offer).into()
    }

    fn gear(&mut self) -> Gear {
        deal(&mut self.gear, &OFFERED_GEAR, Reward::Gear, &mut self.dice)
    }
}

/// Draws for each of three places, until it has something that no earlier place has.
fn three_unlike<T: Copy + PartialEq>(mut draw: impl FnMut(usize) -> T) -> [T; 3] {
    let mut drawn = Vec::new();
    while drawn.len() < 3 {
        let next = draw(drawn.len());
        drawn.extend(Some(next).filter(|next| !drawn.contains(next)));
    }
    [drawn[0], drawn[1], drawn[2]]
}

/// How many of a thing a deck has. What is seldom turned down is seldom offered.
fn copies(item: Reward) -> usize {
    match item {
        Reward::Charm(Charm::Cotton | Charm::Twin | Charm::Stilts) | Reward::Gear(Gear::Hoop | Gear::Clover) => 1,
        Reward::Charm(Charm::Slippers | Charm::Kite | Charm::Cloak | Charm::Toffee) => 3,
        Reward::Gear(Gear::Decoy | Gear::Bell | Gear::Jar | Gear::Fan) => 3,
        _ => 2,
    }
}

/// The top of a deck, which is filled from `all` and shuffled whenever it is empty.
fn deal<T: Copy>(deck: &mut Vec<T>, all: &[T], as_reward: fn(T) -> Reward, dice: &mut Dice) -> T {
    if deck.is_empty() {
        deck.extend(all.iter().flat_map(|&card| repeat_n(card, copies(as_reward(card)))));
        dice.shuffle(deck);
    }
    deck.pop().unwrap_or(all[0])
}
