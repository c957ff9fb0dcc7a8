//! The chance of winning from any standing, by dynamic programming backward over the planets.
//!
//! It imagines that she only ever flies outward, that she takes the reward which most helps on the boards ahead, and
//! that the rival keeps to its itinerary. So no node leads back to itself, except by a day that gains nothing.

use std::{rc::Rc, sync::Arc};

use bevy::platform::collections::HashMap;

use super::itinerary::Itinerary;
use crate::{
    meadow::solve::Outlook,
    race::{
        build::{Build, MOST_HEARTS, Reward},
        challenge::Terms,
        course::{Course, Pay, Sites},
        rules::{ARTIFACTS_TO_OPEN, BOARDS_TO_WIN, Ending, RivalAct, Standing, lead_with},
    },
};

/// Of the times that a board which is only estimated goes wrong, this share are bites.
const BITES: f64 = 0.2;
/// A board that is estimated at less than this is not worth imagining.
const HOPELESS: f64 = 0.2;
/// A reward is not worth imagining unless it adds this much to the mean chance of the boards ahead.
const LEAST_GAIN: f64 = 0.01;
/// In that mean, a board of the vault counts this many times.
const VAULT_WEIGHT: f64 = 4.0;

const HEARTS: usize = MOST_HEARTS as usize + 1;
const ARTIFACTS: usize = ARTIFACTS_TO_OPEN as usize + 1;
/// Chances of winning, by her hearts and her artifacts.
type Sheet = [[f32; ARTIFACTS]; HEARTS];
/// A sheet for each number of the rival's legs that are behind it, at dawn.
type Table = Rc<[Sheet]>;

/// Where she is, which sites are open there and beyond, and what she carries.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    planet: usize,
    open: Sites,
    build: Build,
}

/// The exact chances of some boards.
pub(super) type Exact = Arc<Vec<(usize, Terms, Outlook)>>;

/// The chances of one course. It remembers all that it works out, which changes no answer.
pub(super) struct Planner {
    boards: Boards,
    plans: Vec<Plan>,
}

/// What is believed of the boards.
struct Boards {
    course: Course,
    exact: Exact,
    /// No board that is deeper than this is known exactly.
    depth: u8,
    /// For each planet, its sites and those of every deeper one.
    ahead: Vec<Sites>,
    strengths: HashMap<(u8, Build), f64>,
    duels: HashMap<(Build, i8), [f32; HEARTS]>,
}

/// The tables for one itinerary.
struct Plan {
    itinerary: Itinerary,
    tables: HashMap<Node, Table>,
}

impl Planner {
    pub fn new(course: &Course) -> Self {
        let ahead = |planet| {
            let is_ahead = |own| own == planet || course.depth(own) > course.depth(planet);
            (0..course.sites.len()).filter(|&site| is_ahead(course.sites[site].planet)).collect()
        };
        let (ahead, (exact, strengths, duels)) = ((0..course.planets.len()).map(ahead).collect(), Default::default());
        Self { boards: Boards { course: course.clone(), exact, depth: 0, ahead, strengths, duels }, plans: Vec::new() }
    }

    /// From now on these chances stand in place of estimates. None is of a planet beyond this depth.
    pub fn trust(&mut self, exact: &Exact, depth: u8) {
        let boards = &mut self.boards;
        if boards.exact != *exact {
            let stale = depth.max(boards.depth);
            self.plans
                .iter_mut()
                .for_each(|plan| plan.tables.retain(|node, _| boards.course.depth(node.planet) > stale));
            if boards.course.vault.is_some_and(|vault| boards.course.depth(vault) <= stale) {
                boards.duels.clear();
            }
            (boards.exact, boards.depth) = (exact.clone(), depth);
        }
    }

    /// The chance of winning once Mosca has had her day, with the rival yet to act.
    pub fn at_nightfall(&mut self, standing: Standing) -> f64 {
        let course = self.boards.course.clone();
        match standing.rival_act(&course).filter(|_| standing.ending().is_none()) {
            None => self.at_dawn(standing),
            Some(act @ RivalAct::Search(_)) => {
                let (missed, found) = (self.at_dawn(standing), self.at_dawn(standing.after_rival(&course, act)));
                missed + (found - missed) * course.rival_chance
            }
            Some(act) => self.at_dawn(standing.after_rival(&course, act)),
        }
    }

    /// The chance of winning at the dawn of a day.
    pub fn at_dawn(&mut self, standing: Standing) -> f64 {
        let course = self.boards.course.clone();
        if let Some(ending) = standing.ending() {
            return f64::from(ending == Ending::Won);
        }
        if standing.prize.is_some() {
            let taken = standing.takings(&course).into_iter().map(|(_, after)| after);
            let options: Vec<_> = taken.chain([Standing { prize: None, ..standing }]).collect();
            return options.into_iter().map(|option| self.at_dawn(option)).fold(0.0, f64::max);
        }
        let (build, showdown) = (standing.build().sorted(), standing.showdown);
        if showdown.is_begun {
            let homes = self.boards.duel_homes(build, standing.lead(&course));
            return duel(&homes, standing.hearts, showdown.won, showdown.lost);
        }
        let rest = Itinerary::of(&course, standing);
        let found =
            self.plans.iter().enumerate().find_map(|(place, plan)| Some((place, plan.itinerary.progress_of(&rest)?)));
        let (place, legs) = found.unwrap_or_else(|| {
            self.plans.push(Plan { itinerary: rest, tables: HashMap::new() });
            (self.plans.len() - 1, 0)
        });
        // The sites that those legs took are shut by the count of legs, so one table serves the whole itinerary.
        let plan = &mut self.plans[place];
        let node = Node { planet: standing.mosca.planet, open: standing.open.or(plan.itinerary.taken_in(legs)), build };
        plan.table(&mut self.boards, node)[legs][usize::from(standing.hearts)][usize::from(standing.mosca.artifacts)]
            .into()
    }
}

/// One way to spend a day.
struct Day {
    /// The site that it needs.
    site: Option<usize>,
    /// The dawn after it, if it goes well, and whether she then has one more artifact.
    next: Table,
    pays_an_artifact: bool,
    home: f32,
    eaten: f32,
}

impl Plan {
    fn table(&mut self, boards: &mut Boards, node: Node) -> Table {
        let node = Node { open: node.open.and(boards.ahead[node.planet]), ..node };
        if let Some(table) = self.tables.get(&node) {
            return table.clone();
        }
        let (course, days) = (boards.course.clone(), self.days(boards, node));
        let legs = &self.itinerary.0;
        let mut table = vec![Sheet::default(); legs.len() + 1];
        if let Some(vault) = course.vault {
            table[legs.len()] = boards.duels_with(node.build, ARTIFACTS_TO_OPEN, course.distance(node.planet, vault));
        }
        for (step, leg) in legs.iter().enumerate().rev() {
            let (taken, later, moves_on) = (self.itinerary.taken_in(step), table[step + 1], leg.chance);
            let sheet = &mut table[step];
            if course.vault == Some(node.planet) {
                let duels = boards.duels_with(node.build, leg.artifacts, 0);
                let is_open = |artifacts: usize| leg.artifacts.max(artifacts as u8) == ARTIFACTS_TO_OPEN;
                for (hearts, artifacts) in
                    (1..HEARTS).flat_map(|hearts| (0..ARTIFACTS).map(move |artifacts| (hearts, artifacts)))
                {
                    sheet[hearts][artifacts] =
                        if is_open(artifacts) { duels[hearts][artifacts] } else { later[hearts][artifacts] };
                }
            }
            let night = |now: f32, later: f32| now + (later - now) * moves_on;
            for hearts in 1..HEARTS {
                for day in days.iter().filter(|day| !day.site.is_some_and(|site| taken.has(site))) {
                    let (now, then, dusk) =
                        (&day.next[step][hearts], &day.next[step + 1][hearts], 1.0 - day.home - day.eaten);
                    // A dusk, and then a night that brings the rival nothing, leave everything as it was.
                    let scale = 1.0 / (1.0 - dusk * (1.0 - moves_on));
                    for artifacts in 0..ARTIFACTS {
                        let at_home = match artifacts + usize::from(day.pays_an_artifact) {
                            ARTIFACTS => f32::from(course.vault.is_none()),
                            more => night(now[more], then[more]),
                        };
                        let bitten = night(sheet[hearts - 1][artifacts], later[hearts - 1][artifacts]);
                        let chance =
                            day.home * at_home + day.eaten * bitten + dusk * moves_on * later[hearts][artifacts];
                        sheet[hearts][artifacts] = sheet[hearts][artifacts].max(chance * scale);
                    }
                }
            }
        }
        self.tables.entry(node).or_insert(table.into()).clone()
    }

    /// Every way to spend a day that is worth imagining.
    fn days(&mut self, boards: &mut Boards, node: Node) -> Vec<Day> {
        let (course, mut days) = (boards.course.clone(), Vec::new());
        for &planet in &course.planets[node.planet].leads_to {
            let next = self.table(boards, Node { planet, ..node });
            days.push(Day { site: None, next, pays_an_artifact: false, home: 1.0, eaten: 0.0 });
        }
        for site in
            course.sites_on(node.planet).filter(|&site| node.open.has(site) && course.vault != Some(node.planet))
        {
            let Outlook { home, eaten } = boards.outlook(site, Terms { build: node.build, duel: None });
            if home < HOPELESS {
                continue;
            }
            let (after, pay) = (Node { open: node.open.without(site), ..node }, &course.sites[site].pay);
            let picks = match pay {
                Pay::Rewards(picks, _) => *picks,
                Pay::Haul => 1,
                Pay::Artifact | Pay::Showdown => 0,
            };
            let next = self.after_picks(boards, after, &course.sites[site].offers(), picks);
            days.push(Day {
                site: Some(site),
                next,
                pays_an_artifact: picks == 0,
                home: home as f32,
                eaten: eaten as f32,
            });
        }
        days
    }

    /// The table of a node at which she may still take this many of some offers.
    fn after_picks(&mut self, boards: &mut Boards, node: Node, offers: &[Reward], picks: u8) -> Table {
        if picks == 0 {
            return self.table(boards, node);
        }
        let but = |taken: Reward| Vec::from_iter(offers.iter().copied().filter(|&offer| offer != taken));
        let best = match boards.best_offer(node, offers) {
            Some((offer, build)) => self.after_picks(boards, Node { build, ..node }, &but(offer), picks - 1),
            None => self.table(boards, node),
        };
        if !offers.contains(&Reward::Heart) {
            return best;
        }
        let healed = self.after_picks(boards, node, &but(Reward::Heart), picks - 1);
        let better = |(mut sheet, healed): (Sheet, &Sheet)| {
            for (own, healed) in sheet[1..].iter_mut().flatten().zip(healed[2..].iter().flatten()) {
                *own = own.max(*healed);
            }
            sheet
        };
        best.iter().copied().zip(healed.iter()).map(better).collect()
    }
}

impl Boards {
    /// How a site goes. A cave always gives something.
    fn outlook(&self, site: usize, terms: Terms) -> Outlook {
        let estimate = || {
            let home = self.estimate(site, terms);
            Outlook { home, eaten: (1.0 - home) * BITES }
        };
        self.exact.iter().find(|known| (known.0, known.1) == (site, terms)).map_or_else(estimate, |known| known.2)
    }

    fn estimate(&self, site: usize, terms: Terms) -> f64 {
        let site = &self.course.sites[site];
        site.promise().zip(site.board()).map_or(1.0, |(promise, board)| promise.estimate(board, terms))
    }

    /// The offer that most helps on the boards ahead, and the build that it makes.
    fn best_offer(&mut self, node: Node, offers: &[Reward]) -> Option<(Reward, Build)> {
        let (depth, limit) = (self.course.depth(node.planet), self.course.weight_limit);
        let (mut best, mut most) = (None, self.strength(depth, node.build) + LEAST_GAIN);
        for &offer in offers {
            for (_, build) in node.build.ways_to_take(offer, limit) {
                let strength = self.strength(depth, build.sorted());
                if strength > most {
                    (best, most) = (Some((offer, build.sorted())), strength);
                }
            }
        }
        best
    }

    /// A build's mean chance on the boards beyond a depth.
    fn strength(&mut self, depth: u8, build: Build) -> f64 {
        if let Some(&known) = self.strengths.get(&(depth, build)) {
            return known;
        }
        let (course, mut sum, mut count) = (&self.course, 0.0, 0.0);
        for (place, site) in course.sites.iter().enumerate().filter(|(_, site)| course.depth(site.planet) > depth) {
            let weight = if site.pay == Pay::Showdown { VAULT_WEIGHT } else { 1.0 };
            (sum, count) = (sum + weight * self.estimate(place, Terms { build, duel: None }), count + weight);
        }
        *self.strengths.entry((depth, build)).or_insert(sum / count.max(1.0))
    }

    /// The chance of home on each board of the vault. An estimate keeps between the exact chances at other leads.
    fn duel_homes(&self, build: Build, lead: i8) -> Vec<f64> {
        let terms = Terms { build, duel: Some((self.course.lineup.rival.temper(), lead)) };
        let home = |site| {
            let known = self.exact.iter().filter(|known| (known.0, known.1.build) == (site, build));
            known.fold(self.outlook(site, terms).home, |home, (_, other, exact)| match other.duel {
                Some((_, less)) if less < lead => home.max(exact.home),
                Some((_, more)) if more > lead => home.min(exact.home),
                _ => home,
            })
        };
        self.course.vault.iter().flat_map(|&vault| self.course.sites_on(vault)).map(home).collect()
    }

    /// The chances of a showdown in which the wasp has this `score`, and she is this many days `late`.
    fn duels_with(&mut self, build: Build, score: u8, late: u8) -> Sheet {
        let mut sheet = Sheet::default();
        for artifacts in 0..ARTIFACTS {
            let lead = lead_with(&self.course, artifacts as u8, score, late);
            let by_hearts = self.duels.get(&(build, lead)).copied().unwrap_or_else(|| {
                let homes = self.duel_homes(build, lead);
                std::array::from_fn(|hearts| duel(&homes, hearts as u8, 0, 0) as f32)
            });
            self.duels.insert((build, lead), by_hearts);
            sheet.iter_mut().zip(by_hearts).for_each(|(row, chance)| row[artifacts] = chance);
        }
        sheet
    }
}

/// The chance of winning a showdown that stands at this score, given the chance of home on each of its boards.
pub fn duel(homes: &[f64], hearts: u8, won: u8, lost: u8) -> f64 {
    match homes.get(usize::from(won + lost)) {
        Some(home) if hearts > 0 && won.max(lost) < BOARDS_TO_WIN => {
            home * duel(homes, hearts, won + 1, lost) + (1.0 - home) * duel(homes, hearts - 1, won, lost + 1)
        }
        _ => f64::from(won == BOARDS_TO_WIN),
    }
}
