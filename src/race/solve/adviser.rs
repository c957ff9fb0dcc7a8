//! Values every action of a position, in the chance of winning the race.

use std::sync::{Arc, atomic::AtomicBool};

use serde::{Deserialize, Serialize};

use super::{planner::Planner, scout::as_it_ends};
use crate::{
    cave::{rules::Pocket, solve::fetch},
    meadow::{
        rules::Kit,
        solve::{Outlook, Stakes, TimedGame, Wager},
    },
    race::{
        course::{Content, Course, PLANETS},
        gear::as_gear,
        rules::{Action, BoardVisit, CaveVisit, Ending, Place, Position, Standing, Visit},
    },
};

/// Home gains this much, and a bite loses it, so that hints stay sensible in a race that is all but decided.
const PRIDE: f64 = 1e-4;
/// A search for one haul gives up after this many steps.
const FETCH_BUDGET: usize = 300_000;

/// What is known of one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The chance of winning the race.
    pub chance: f64,
    /// The best first. In a cave only that one and leaving are listed, and once the race is over none is.
    pub choices: Vec<Choice>,
    /// On the map, the site to make for.
    pub target: Option<usize>,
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
        Self { chance: choices.first().map_or(0.0, |best| best.chance), choices, target: None, haul: None }
    }
}

/// Appraises the positions of one race.
pub struct Adviser {
    course: Course,
    planner: Planner,
    /// The last board that was solved: its site, the gear that she brought, and the solution.
    solved: Option<(usize, Kit, Arc<TimedGame>)>,
    /// That solution, played for the stakes of one standing.
    wager: Option<(Standing, Wager)>,
}

impl Adviser {
    /// One that knows nothing yet.
    pub fn new(course: &Course) -> Self {
        Self { course: course.clone(), planner: Planner::new(course), solved: None, wager: None }
    }

    /// The chance of winning, and each choice.
    pub fn appraise(&mut self, position: &Position) -> Appraisal {
        match (position.ending, position.present_visit()) {
            (Some(ending), _) => Appraisal { chance: f64::from(ending == Ending::Won), ..Appraisal::of(Vec::new()) },
            (None, None) => self.on_map(position.standing),
            (None, Some(visit)) => match &visit.place {
                Place::Board(here) => self.on_board(position.standing, visit, here),
                Place::Cave(here) => self.in_cave(position.standing, visit.site, here),
            },
        }
    }

    fn on_map(&mut self, standing: Standing) -> Appraisal {
        let here = standing.mosca.planet;
        let mut choices = Vec::new();
        for site in self.course.sites_on(here).filter(|&site| standing.open.has(site)) {
            let chance = self.planner.making_for(standing, site);
            choices.push(Choice { action: Action::Land(site), chance, outlook: None });
        }
        let flights = [(Action::MoveOut, PLANETS - 1), (Action::MoveIn, 0)].into_iter().filter(|&(_, end)| end != here);
        let flown = |end| Standing { mosca: standing.mosca.flown_toward(end), ..standing };
        for (action, end) in flights.clone() {
            choices.push(Choice { action, chance: self.planner.at_nightfall(flown(end)), outlook: None });
        }
        choices.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        let target = match choices[0].action {
            Action::Land(site) => Some(site),
            best => flights
                .clone()
                .find(|&(action, _)| action == best)
                .and_then(|(_, end)| self.planner.best_target(flown(end))),
        };
        Appraisal { target, ..Appraisal::of(choices) }
    }

    fn on_board(&mut self, standing: Standing, visit: &Visit, here: &BoardVisit) -> Appraisal {
        let moves =
            self.wager(Standing { kit: visit.brought, ..standing }, visit.site).moves(&here.position, here.daylight);
        let choices = moves.into_iter().map(|(chosen, forecast)| {
            let (home, eaten) = (f64::from(forecast.home), f64::from(forecast.eaten));
            let chance = (f64::from(forecast.worth) - PRIDE * (home - eaten)).clamp(0.0, 1.0);
            Choice {
                action: Action::Fly(chosen),
                chance,
                outlook: Some(as_it_ends(Outlook { home, eaten }, visit.brought)),
            }
        });
        Appraisal::of(choices.collect())
    }

    /// A site's board, solved for what is at stake in the standing that she landed in.
    fn wager(&mut self, standing: Standing, site: usize) -> &Wager {
        let Self { course, planner, solved, wager } = self;
        let Content::Board(board, entry) = &course.sites[site].content else { unreachable!("she is on its board") };
        let BoardVisit { position, daylight, .. } = BoardVisit::opening(board, entry.daylight, standing.kit);
        let is_new = solved.take_if(|(known, kit, _)| (*known, *kit) != (site, standing.kit)).is_some();
        wager.take_if(|(known, _)| is_new || *known != standing);

        let (.., game) = solved.get_or_insert_with(|| {
            let game = TimedGame::new(board, &position, &AtomicBool::new(false));
            (site, standing.kit, Arc::new(game.expect("the pool holds only small boards")))
        });
        let stakes = |kit| {
            let Stakes { home, dusk, eaten } = planner.stakes(standing, site, kit);
            Stakes { home: home + PRIDE, dusk, eaten: eaten - PRIDE }
        };
        &wager.get_or_insert_with(|| (standing, Wager::new(game.clone(), daylight, stakes))).1
    }

    /// Makes for the best haul that can still be had, unless leaving at once is as good.
    fn in_cave(&mut self, standing: Standing, site: usize, here: &CaveVisit) -> Appraisal {
        let if_left = if here.is_at_the_mouth() { here.carried() } else { standing.kit };
        let leaving =
            Choice { action: Action::Leave, chance: self.planner.leaving_cave(standing, site, if_left), outlook: None };
        let hauls = self.planner.hauls(standing.kit, site).into_iter();
        let mut hauls: Vec<_> = hauls.map(|haul| (self.planner.leaving_cave(standing, site, haul), haul)).collect();
        hauls.retain(|&(chance, _)| chance > leaving.chance);
        hauls.sort_by(|one, other| other.0.total_cmp(&one.0));
        let fetched = hauls.into_iter().find_map(|(chance, haul)| {
            let first = *fetch(&here.cave, &here.position, &treasures_of(haul, here), FETCH_BUDGET)?.first()?;
            Some((Choice { action: Action::Explore(first), chance, outlook: None }, haul))
        });
        let choices = fetched.map(|(choice, _)| choice).into_iter().chain([leaving]).collect();
        Appraisal { haul: Some(fetched.map_or(if_left, |(_, haul)| haul)), ..Appraisal::of(choices) }
    }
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
