//! The chance of winning from any standing, by dynamic programming backward over the days.
//!
//! Mosca is taken to choose a site, fly to it and try it until something changes: an artifact, a heart or her gear.
//! Every such change is for good, so no standing leads back to itself.

use bevy::platform::collections::HashMap;
use smallvec::{SmallVec, smallvec};

use crate::{
    meadow::{
        rules::{Gear, Kit},
        solve::Stakes,
    },
    race::{
        course::{Content, Course, RivalAct, Sites},
        gear::kits_from,
        pool::{Entry, Prospect, Style},
        rules::{Ending, Ship, Standing},
    },
};

/// The chances of one course. It remembers all that it works out.
pub struct Planner {
    course: Course,
    /// The gear of each site.
    hoards: Vec<Vec<Gear>>,
    known: HashMap<Standing, f64>,
}

impl Planner {
    /// One that knows nothing yet.
    pub fn new(course: &Course) -> Self {
        Self {
            course: course.clone(),
            hoards: course.sites.iter().map(|site| site.gear()).collect(),
            known: HashMap::new(),
        }
    }

    /// The chance of winning, at the dawn of a day.
    pub fn at_dawn(&mut self, standing: Standing) -> f64 {
        if let Some(chance) = decided(standing) {
            return chance;
        }
        let standing = self.simplified(standing);
        if let Some(&chance) = self.known.get(&standing) {
            return chance;
        }
        let best = self.targets(standing).into_iter().map(|site| self.making_for(standing, site)).fold(0.0, f64::max);
        self.known.insert(standing, best);
        best
    }

    /// The chance of winning once Mosca has had her day, with the rival yet to act.
    pub fn at_nightfall(&mut self, standing: Standing) -> f64 {
        self.over_the_night(standing, Self::at_dawn)
    }

    /// The chance of winning if she flies to a site, and tries it.
    pub fn making_for(&mut self, standing: Standing, site: usize) -> f64 {
        let course = self.course.clone();
        let planet = course.sites[site].planet;
        if planet != standing.mosca.planet {
            let flown = Standing { mosca: standing.mosca.flown_toward(planet), ..standing };
            return self.over_the_night(flown, |planner, dawn| planner.making_for(dawn, site));
        }
        match &course.sites[site].content {
            Content::Board(_, entry) => self.on_board(standing, site, entry),
            Content::Cave(_) => {
                let mut hauls = self.hauls(standing.kit, site);
                // More gear is never worse.
                let all = hauls.clone();
                hauls.retain(|&haul| !all.iter().any(|&other| other != haul && holds(other, haul)));
                hauls.into_iter().map(|haul| self.leaving_cave(standing, site, haul)).fold(0.0, f64::max)
            }
        }
    }

    /// The site that is best made for.
    pub fn best_target(&mut self, standing: Standing) -> Option<usize> {
        let valued = self.targets(standing).into_iter().map(|site| (self.making_for(standing, site), site));
        valued.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, site)| site)
    }

    /// Every kit that she could leave a cave with.
    pub fn hauls(&self, brought: Kit, site: usize) -> Vec<Kit> {
        kits_from(brought.pieces().chain(self.hoards[site].iter().copied()))
    }

    /// The chance of winning if she leaves a cave with this kit.
    pub fn leaving_cave(&mut self, standing: Standing, site: usize, kit: Kit) -> f64 {
        self.at_nightfall(Standing { kit, open: standing.open.without(site), ..standing })
    }

    /// The chance of winning after each way that a board can end, with this kit left.
    pub fn stakes(&mut self, standing: Standing, site: usize, kit: Kit) -> Stakes {
        let [home, dusk, eaten] = endings(standing, site, kit).map(|ending| self.at_nightfall(ending));
        Stakes { home, dusk, eaten }
    }

    fn on_board(&mut self, standing: Standing, site: usize, entry: &Entry) -> f64 {
        // A dusk that costs no gear, and then a night that brings the rival nothing, leave everything as it was.
        let (stays, otherwise) = match self.course.rival_act(standing.rival.planet, standing.open) {
            Some(RivalAct::Search(_)) => {
                (1.0 - self.course.rank.rival_chance(), self.over_the_night(standing, |_, _| 0.0))
            }
            _ => (0.0, self.over_the_night(standing, |planner, dawn| planner.making_for(dawn, site))),
        };
        let mut best = 0.0_f64;
        for play in plays(entry, standing.kit) {
            let (mut chance, mut repeats) = (0.0, 0.0);
            for (kit, share) in play.kits_after(standing.kit) {
                let [home, dusk, eaten] = endings(standing, site, kit);
                let at_dusk = share * (1.0 - play.home - play.eaten).max(0.0);
                chance += self.weighed(share * play.home, home) + self.weighed(share * play.eaten, eaten);
                if kit.pieces().eq(standing.kit.pieces()) {
                    chance += at_dusk * otherwise;
                    repeats += at_dusk * stays;
                } else {
                    chance += self.weighed(at_dusk, dusk);
                }
            }
            best = best.max(chance / (1.0 - repeats));
        }
        best
    }

    /// What a nightfall that has this chance adds to that of winning.
    fn weighed(&mut self, chance: f64, standing: Standing) -> f64 {
        if chance > 0.0 { chance * self.at_nightfall(standing) } else { 0.0 }
    }

    /// The chance before the rival acts. `carry_on` gives it at dawn if the rival has taken nothing.
    fn over_the_night(&mut self, standing: Standing, carry_on: impl FnOnce(&mut Self, Standing) -> f64) -> f64 {
        let Standing { rival, open, .. } = standing;
        match (decided(standing), self.course.rival_act(rival.planet, open)) {
            (Some(chance), _) => chance,
            (None, None) => 0.0,
            (None, Some(RivalAct::Fly(target))) => {
                carry_on(self, Standing { rival: rival.flown_toward(target), ..standing })
            }
            (None, Some(RivalAct::Search(site))) => {
                let (rival, chance) =
                    (Ship { artifacts: rival.artifacts + 1, ..rival }, self.course.rank.rival_chance());
                chance * self.at_dawn(Standing { rival, open: open.without(site), ..standing })
                    + (1.0 - chance) * carry_on(self, standing)
            }
        }
    }

    /// The sites worth weighing: those here, those on the way to the next boards outward, and failing any board here
    /// the nearest inward. She goes on with at most one board left behind, which keeps the standings few.
    fn targets(&self, standing: Standing) -> SmallVec<[usize; 8]> {
        let (here, planet_of) = (standing.mosca.planet, |site: usize| self.course.sites[site].planet);
        let boards = || self.course.boards(standing.open).map(planet_of);
        let may_go_on = boards().filter(|&planet| planet <= here).count() <= 1;
        let last = boards().find(|&planet| planet > here).filter(|_| may_go_on).unwrap_or(here);
        let inward = boards().filter(|&planet| planet <= here).max();
        standing
            .open
            .iter()
            .filter(|&site| (here..=last).contains(&planet_of(site)) || Some(planet_of(site)) == inward)
            .collect()
    }

    /// The same standing without what makes no difference: the order of her pockets, and the caves that she has passed.
    fn simplified(&self, standing: Standing) -> Standing {
        let matters = |&site: &usize| {
            self.course.sites[site].is_board() || self.course.sites[site].planet >= standing.mosca.planet
        };
        let open: Sites = standing.open.iter().filter(matters).collect();
        let [left, right] = standing.kit.pockets;
        Standing { open, kit: Kit::of(left.min(right).into_iter().chain(left.max(right))), ..standing }
    }
}

/// The standings at nightfall after home, dusk and a bite.
fn endings(standing: Standing, site: usize, kit: Kit) -> [Standing; 3] {
    let dusk = Standing { kit, ..standing };
    let mosca = Ship { artifacts: dusk.mosca.artifacts + 1, ..dusk.mosca };
    let bitten = match kit.has(Gear::Thimble) {
        true => Standing { kit: kit.without(Gear::Thimble), ..dusk },
        false => Standing { hearts: dusk.hearts - 1, ..dusk },
    };
    [Standing { mosca, open: dusk.open.without(site), ..dusk }, dusk, bitten]
}

/// Whether a kit has all that another has.
fn holds(kit: Kit, other: Kit) -> bool {
    other.pieces().try_fold(kit, |left, gear| left.has(gear).then(|| left.without(gear))).is_some()
}

fn decided(standing: Standing) -> Option<f64> {
    Ending::of(standing.mosca, standing.hearts, standing.rival).map(|ending| f64::from(ending == Ending::Won))
}

/// Two pieces often get her out of the same trouble, so the second makes only this share of its difference.
const OVERLAP: f64 = 0.8;

/// A way to play a board.
#[derive(Clone, Copy)]
pub(super) struct Play {
    pub home: f64,
    pub eaten: f64,
    /// The chance of using up the piece in each pocket.
    pub spent: [f64; 2],
}

/// Each way worth weighing.
pub(super) fn plays(entry: &Entry, kit: Kit) -> SmallVec<[Play; 5]> {
    let (bold, bare) = (entry.bold(), |Prospect { home, eaten, .. }| Play { home, eaten, spent: [0.0; 2] });
    let mut plays = smallvec![bare(bold)];
    plays.extend(entry.played(Style::Wary).map(bare));

    let helped = |gear: Option<Gear>| entry.played(Style::With(gear?));
    let [left, right] = kit.pockets.map(helped);
    plays.extend(left.map(|left| Play { spent: [left.spent, 0.0], ..bare(left) }));
    plays.extend(right.map(|right| Play { spent: [0.0, right.spent], ..bare(right) }));
    if let (Some(left), Some(right)) = (left, right) {
        let (better, worse) = if left.home > right.home { (left, right) } else { (right, left) };
        let still_failing = 1.0 - OVERLAP * (worse.home - bold.home) / (1.0 - bold.home);
        let (home, eaten) = (1.0 - (1.0 - better.home) * still_failing, better.eaten * still_failing);
        plays.push(Play { home, eaten, spent: [left.spent * OVERLAP, right.spent * OVERLAP] });
    }
    plays
}

impl Play {
    /// Each kit that `kit` could come to, with its chance.
    pub fn kits_after(self, kit: Kit) -> impl Iterator<Item = (Kit, f64)> {
        let fates = |pocket: usize| [(kit.pockets[pocket], 1.0 - self.spent[pocket]), (None, self.spent[pocket])];
        let (lefts, rights) = (fates(0), fates(1));
        let pairs = lefts.into_iter().flat_map(move |left| rights.map(|right| (left, right)));
        let kits = pairs.map(|((left, one), (right, other))| (Kit::of(left.into_iter().chain(right)), one * other));
        kits.filter(|&(_, chance)| chance > 0.0)
    }
}
