//! Values every action of a position, in the chance of winning the race.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::planner::{Exact, Planner};
use crate::{
    cave::{rules::Pocket, solve::fetch},
    coach::UNCANCELLED,
    meadow::{
        rules::{Gear, Kit},
        solve::{Outlook, Stakes, TimedGame, TimedSolution, Wager},
    },
    race::{
        challenge::Terms,
        course::{CAVE_TURNS, Course},
        gear::{as_gear, kits_from},
        rules::{
            ARTIFACTS_TO_OPEN, Action, BoardVisit, CaveVisit, Departure, Ending, Place, Position, Ship, Standing, Visit,
        },
    },
};

/// Home gains this much, and a bite outside the showdown loses it, so that hints stay sensible in a race that is all but decided.
const PRIDE: f64 = 1e-4;
/// A search for one haul gives up after this many steps.
const FETCH_BUDGET: usize = 300_000;

/// What is known of one position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The chance of winning the race.
    pub chance: f64,
    /// The best first. In a cave only that one and leaving are listed, and once the race is over none is.
    pub choices: Vec<Choice>,
    /// On a board, how it ends under best play for home.
    pub outlook: Option<Outlook>,
    /// In a cave, the gear to leave with.
    pub haul: Option<Kit>,
}

/// An action, and what comes of it if hints are followed from then on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// What to do.
    pub action: Action,
    /// The chance of winning the race.
    pub chance: f64,
    /// On a board, how that ends.
    pub outlook: Option<Outlook>,
}

impl Appraisal {
    /// The best choice, unless the race is over.
    pub fn best(&self) -> Option<Choice> {
        self.choices.first().copied()
    }

    fn of(choices: Vec<Choice>) -> Self {
        Self { chance: choices.first().map_or(0.0, |best| best.chance), choices, ..Self::default() }
    }

    /// Of equal actions, the first is the best.
    fn ranked(valued: Vec<(Action, f64)>) -> Self {
        let mut choices: Vec<_> =
            valued.into_iter().map(|(action, chance)| Choice { action, chance, outlook: None }).collect();
        choices.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        Self::of(choices)
    }
}

/// Appraises the positions of one race.
pub struct Adviser {
    course: Course,
    planner: Planner,
    /// See [`boards_to_solve`].
    solved: Vec<Solved>,
    /// One of them, played for the stakes of one standing.
    wager: Option<((usize, Standing), Wager)>,
}

/// A site's board, solved for home on some terms.
struct Solved {
    site: usize,
    terms: Terms,
    game: Arc<TimedGame>,
    for_home: TimedSolution,
    outlook: Outlook,
}

impl Adviser {
    /// One that knows nothing yet.
    pub fn new(course: &Course) -> Self {
        Self { course: course.clone(), planner: Planner::new(course), solved: Vec::new(), wager: None }
    }

    /// The chance of winning, and each choice.
    pub fn appraise(&mut self, position: &Position) -> Appraisal {
        if let Some(ending) = position.ending {
            return Appraisal { chance: f64::from(ending == Ending::Won), ..Appraisal::default() };
        }
        let visit = position.present_visit();
        let standing =
            Standing { kit: visit.map_or(position.standing.kit, |visit| visit.brought), ..position.standing };
        self.solve_boards_here(standing);
        match visit.map(|visit| (visit, &visit.place)) {
            None if standing.prize.is_some() => self.at_reward(standing),
            None => self.on_map(standing),
            Some((visit, Place::Board(here))) => self.on_board(standing, visit.site, here),
            Some((visit, Place::Cave(here))) => self.in_cave(standing, visit, here),
        }
    }

    /// Gives the planner the exact chances of the boards that it must not guess at.
    fn solve_boards_here(&mut self, standing: Standing) {
        let Self { course, solved, planner, .. } = self;
        let wanted = boards_to_solve(course, standing);
        solved.retain(|known| wanted.contains(&(known.site, known.terms)));
        let solve = |(site, terms)| {
            let BoardVisit { board, position, daylight } =
                BoardVisit::opening(course.sites.get::<usize>(site)?.board()?, terms);
            let game = Arc::new(TimedGame::new(&board, &position, daylight, &UNCANCELLED)?);
            let for_home = TimedSolution::of(game.clone(), daylight, &UNCANCELLED)?;
            Some(Solved { site, terms, game, outlook: for_home.outlook(&position, daylight)?, for_home })
        };
        let missing: Vec<_> =
            wanted.into_iter().filter(|&board| solved.iter().all(|known| (known.site, known.terms) != board)).collect();
        solved.extend(missing.into_iter().filter_map(solve));
        let exact = solved
            .iter()
            .map(|known| (known.site, Terms { build: known.terms.build.sorted(), ..known.terms }, known.outlook));
        let depths = solved.iter().map(|known| course.depth(course.sites[known.site].planet));
        planner.trust(&Exact::new(exact.collect()), depths.max().unwrap_or(0));
    }

    fn on_map(&mut self, standing: Standing) -> Appraisal {
        let course = self.course.clone();
        let value = |action| match (action, standing.flight(&course, action)) {
            (_, Some(Ok(planet))) => {
                self.planner.at_nightfall(Standing { mosca: Ship { planet, ..standing.mosca }, ..standing })
            }
            (Action::Land(site), _) => self.landing(standing, site),
            _ => 0.0,
        };
        // Landings come before flights, and outward flights before the way back.
        let actions: Vec<_> = standing.voyages(&course).into_iter().rev().collect();
        Appraisal::ranked(actions.iter().copied().zip(actions.iter().copied().map(value)).collect())
    }

    /// The chance of winning if she lands on a site of her planet.
    fn landing(&mut self, standing: Standing, site: usize) -> f64 {
        let Some(outlook) = self.solved.iter().find(|known| known.site == site).map(|known| known.outlook) else {
            let (build, limit) = (standing.build(), self.course.weight_limit);
            let ways = self.course.sites[site].offers().into_iter().flat_map(|offer| build.ways_to_take(offer, limit));
            let kits: Vec<_> = ways.map(|(_, build)| build.kit).collect();
            return kits.into_iter().map(|kit| self.leaving_cave(standing, site, kit)).fold(0.0, f64::max);
        };
        let Stakes { home, dusk, eaten } = self.stakes(standing, site);
        home * outlook.home + dusk * outlook.dusk() + eaten * outlook.eaten
    }

    /// The chance of winning after each way that a board can end.
    fn stakes(&mut self, standing: Standing, site: usize) -> Stakes {
        let bite = if standing.kit.has(Gear::Thimble) { Departure::Spared } else { Departure::Eaten };
        let after = |departure| self.planner.at_nightfall(standing.after_visit(&self.course, site, departure));
        let [home, dusk, eaten] = [Departure::Home, Departure::Dusk, bite].map(after);
        Stakes { home, dusk, eaten }
    }

    fn at_reward(&mut self, standing: Standing) -> Appraisal {
        let mut options = standing.takings(&self.course);
        options.push((Action::Leave, Standing { prize: None, ..standing }));
        Appraisal::ranked(options.into_iter().map(|(action, after)| (action, self.planner.at_dawn(after))).collect())
    }

    fn on_board(&mut self, standing: Standing, site: usize, here: &BoardVisit) -> Appraisal {
        let Some(place) = self.solved.iter().position(|known| known.site == site) else { return Appraisal::default() };
        let Stakes { home, dusk, eaten } = self.stakes(standing, site);
        // An estimate may rate a site above what it pays, but losing on purpose is never the way.
        let shame = if standing.showdown.is_begun { 0.0 } else { PRIDE };
        let stakes = Stakes { home: home.max(dusk) + PRIDE, dusk, eaten: eaten.min(dusk) - shame };
        let solved = &self.solved[place];
        self.wager.take_if(|(known, _)| *known != (site, standing));
        let (_, wager) = self.wager.get_or_insert_with(|| ((site, standing), Wager::new(solved.game.clone(), stakes)));
        let choices = wager.moves(&here.position, here.daylight).into_iter().map(|(chosen, forecast)| {
            let (home, eaten) = (f64::from(forecast.home), f64::from(forecast.eaten));
            let chance = (f64::from(forecast.worth) - PRIDE * home + shame * eaten).clamp(0.0, 1.0);
            Choice { action: Action::Fly(chosen), chance, outlook: Some(Outlook { home, eaten }) }
        });
        let mut choices: Vec<_> = choices.collect();
        // Dusk may be certain from the start, and she must still move.
        choices.extend(here.position.moves(&here.board).first().filter(|_| choices.is_empty()).map(|&chosen| Choice {
            action: Action::Fly(chosen),
            chance: dusk,
            outlook: Some(solved.outlook),
        }));
        Appraisal { outlook: solved.for_home.outlook(&here.position, here.daylight), ..Appraisal::of(choices) }
    }

    fn leaving_cave(&mut self, standing: Standing, site: usize, kit: Kit) -> f64 {
        self.planner.at_nightfall(Standing { kit, ..standing }.after_visit(&self.course, site, Departure::Left))
    }

    /// Makes for the best haul that can still be had in time, unless leaving at once is as good.
    fn in_cave(&mut self, standing: Standing, visit: &Visit, here: &CaveVisit) -> Appraisal {
        let (site, if_left) = (visit.site, if here.is_at_the_mouth() { here.carried() } else { standing.kit });
        let leaving =
            Choice { action: Action::Leave, chance: self.leaving_cave(standing, site, if_left), outlook: None };
        let hauls = kits_from(here.cave.treasures.iter().filter_map(as_gear), here.cave.weight_limit).into_iter();
        let mut hauls: Vec<_> = hauls.map(|haul| (self.leaving_cave(standing, site, haul), haul)).collect();
        hauls.retain(|&(chance, _)| chance > leaving.chance);
        hauls.sort_by(|one, other| other.0.total_cmp(&one.0));
        let has_time = |errand: &Vec<_>| self.course.vault.is_none() || visit.turns + errand.len() as u32 <= CAVE_TURNS;
        let fetched = hauls.into_iter().find_map(|(chance, haul)| {
            let errand = fetch(&here.cave, &here.position, &treasures_of(haul, here), FETCH_BUDGET).filter(has_time)?;
            Some((Choice { action: Action::Explore(*errand.first()?), chance, outlook: None }, haul))
        });
        let choices = fetched.map(|(choice, _)| choice).into_iter().chain([leaving]).collect();
        Appraisal { haul: Some(fetched.map_or(if_left, |(_, haul)| haul)), ..Appraisal::of(choices) }
    }
}

/// Those of her planet and, once it is open, the vault's: at her lead, and at what the rival could cut that to.
///
/// While a reward waits there are none, since her build is not settled.
fn boards_to_solve(course: &Course, standing: Standing) -> Vec<(usize, Terms)> {
    let vault = course.vault.filter(|&vault| standing.is_vault_open() && vault != standing.mosca.planet);
    let caught_up = Standing { rival: Ship { artifacts: ARTIFACTS_TO_OPEN, ..standing.rival }, ..standing };
    let cases = [
        (Some(standing.mosca.planet), standing),
        (vault, standing),
        (vault.filter(|_| caught_up != standing), caught_up),
    ];
    let boards = |(planet, standing): (Option<usize>, Standing)| {
        let sites = planet.into_iter().flat_map(|planet| course.sites_on(planet));
        sites.filter(move |&site| standing.open.has(site)).map(move |site| (site, standing.terms(course, site)))
    };
    cases.into_iter().filter(|_| standing.prize.is_none()).flat_map(boards).collect()
}

/// The treasures that make up a haul. Of two alike, one in a pocket comes first, and then the one that she brought.
fn treasures_of(haul: Kit, here: &CaveVisit) -> Vec<usize> {
    let mut wanted = haul;
    let is_wanted = |&index: &usize| {
        let gear = as_gear(&here.cave.treasures[index]).filter(|&gear| wanted.has(gear));
        gear.inspect(|&gear| wanted = wanted.without(gear)).is_some()
    };
    let carried = Pocket::BOTH.map(|pocket| here.position.explorer.pockets.get(pocket));
    let others = (0..here.cave.treasures.len()).filter(|&index| !carried.contains(&Some(index)));
    carried.into_iter().flatten().chain(others).filter(is_wanted).collect()
}
