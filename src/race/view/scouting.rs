//! What the player is looking at on the map, and the exact chances of its boards, which two workers find in the order
//! that they are wanted.

use std::collections::VecDeque;

use bevy::{input_focus::InputFocus, platform::collections::HashMap, prelude::*};

use super::shown::{Show, Shown, showing_planets};
use crate::{
    meadow::solve::Outlook,
    platform::{Job, Waker},
    race::{build::Build, challenge::Terms, rules::Action, solve::Scout},
    ui::{Screen, StateScoped, star_map::Port},
};

pub(super) fn plugin(app: &mut App) {
    app.reset_on_exit::<Looking>(Screen::Race)
        .reset_on_exit::<Scouting>(Screen::Race)
        .add_systems(Update, (follow_focus, scout).chain().run_if(showing_planets).in_set(Show::Scout));
}

/// A worker has this many questions at once: enough to keep it busy, and few enough to change their order.
const MOST_ASKED: usize = 2;

/// On a button, what it stands for while it has focus.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Sight {
    Planet(usize),
    Site(usize),
    /// All that she carries.
    Build,
    /// A way to take a reward, or to leave them.
    Choice(Action),
}

/// What has focus on the map, or had it last.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Looking(pub Option<Sight>);

impl Looking {
    /// The build that she would have, after the choice that is looked at.
    pub fn supposed(&self, Shown { course, position, .. }: &Shown) -> Build {
        let mut takings = position.standing.takings(course).into_iter();
        let chosen = takings.find(|&(action, _)| self.0 == Some(Sight::Choice(action)));
        chosen.map_or(position.standing, |(_, after)| after).build()
    }
}

/// A site, and what she would bring to it.
type Errand = (usize, Terms);

/// All the chances that have been found.
#[derive(Resource, Default)]
pub(super) struct Scouting {
    known: HashMap<Errand, Option<Outlook>>,
    /// There are two, so that one slow board does not hold up all the others.
    scouts: [Worker; 2],
}

/// A job, once there has been need of it, and what it has yet to answer.
#[derive(Default)]
struct Worker {
    job: Option<Job<Scout>>,
    asked: VecDeque<Errand>,
}

impl Scouting {
    /// How a site's board would go with a build, once that is known.
    pub fn outlook(&self, shown: &Shown, site: usize, build: Build) -> Option<Outlook> {
        *self.known.get(&errand(shown, site, build))?
    }
}

fn errand(Shown { course, position, .. }: &Shown, site: usize, build: Build) -> Errand {
    (site, position.standing.terms_with(course, site, build.sorted()))
}

/// While a reward waits, only the ways to take it are looked at.
fn follow_focus(
    focus: Res<InputFocus>,
    shown: Res<Shown>,
    buttons: Query<AnyOf<(&Sight, &Port)>>,
    mut looking: ResMut<Looking>,
) {
    let button = focus.get().and_then(|entity| buttons.get(entity).ok());
    let sight = button.and_then(|(sight, port)| sight.copied().or(port.map(|port| Sight::Planet(port.0))));
    if sight.is_some_and(|sight| matches!(sight, Sight::Choice(_)) == shown.position.standing.prize.is_some()) {
        looking.set_if_neq(Looking(sight));
    }
}

/// Every chance that is or may soon be on show, the most wanted first.
fn wanted(shown: &Shown, looking: &Looking) -> Vec<Errand> {
    let (course, standing) = (&shown.course, shown.position.standing);
    let ahead = standing.boards_ahead(course);
    let is_behind = |&site: &usize| standing.prize.is_none() && !ahead.contains(&site);
    let looked_at = if let Some(Sight::Site(site)) = looking.0 { Some(site) } else { None };
    let sites = looked_at.into_iter().chain(ahead.iter().copied()).chain(standing.open.iter().filter(is_behind));
    let on_show = sites.flat_map(|site| [standing.build(), looking.supposed(shown)].map(|build| (site, build)));
    let others = standing
        .takings(course)
        .into_iter()
        .flat_map(|(_, after)| ahead.iter().map(move |&site| (site, after.build())));
    on_show.chain(others).map(|(site, build)| errand(shown, site, build)).collect()
}

fn scout(shown: Res<Shown>, looking: Res<Looking>, waker: Res<Waker>, mut scouting: ResMut<Scouting>) {
    for place in 0..scouting.scouts.len() {
        while let Some(outlook) = scouting.scouts[place].job.as_ref().and_then(Job::take)
            && let Some(errand) = scouting.scouts[place].asked.pop_front()
        {
            scouting.known.insert(errand, outlook);
        }
    }
    if !scouting.is_changed() && !shown.is_changed() && !looking.is_changed() {
        return;
    }
    let Scouting { known, scouts } = scouting.bypass_change_detection();
    for errand @ (site, terms) in wanted(&shown, &looking) {
        let is_new = !known.contains_key(&errand) && scouts.iter().all(|scout| !scout.asked.contains(&errand));
        let Some(board) = shown.course.sites[site].board().filter(|_| is_new) else { continue };
        let with_room = scouts.iter_mut().filter(|scout| scout.asked.len() < MOST_ASKED);
        let Some(Worker { job, asked }) = with_room.min_by_key(|scout| scout.asked.len()) else { return };
        asked.push_back(errand);
        match job {
            Some(job) => job.ask(Scout(board.clone(), terms)),
            None => *job = Some(Job::start(&waker, Scout(board.clone(), terms))),
        }
    }
}
