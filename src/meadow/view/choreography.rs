//! Turns what happened into who moves where, and when.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;

use super::{
    directions::{heading_of, point},
    figures::{Mosca, PredatorSprite, SpawnFigures},
    shown::{Draw, MOVE_SECONDS, ShownBoard},
};
use crate::{frame::Frame, meadow::rules::Happening, ui::Animation};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Timeline>().add_systems(
        Update,
        (
            direct.run_if(resource_exists_and_changed::<ShownBoard>).after(SpawnFigures).in_set(Draw::Fill),
            advance.in_set(Frame::Animate),
        ),
    );
}

/// Mosca goes on facing the way that she went for this long. Nothing else in a turn lasts longer.
pub(super) const FACING_SECONDS: f32 = 0.45;

/// The latest turn, spread out in time. A new turn replaces it, so nothing ever waits for it.
#[derive(Resource, Default)]
pub(super) struct Timeline {
    /// What happened, and how many seconds into the turn each thing is shown.
    cues: Vec<(f32, Happening)>,
    before: f32,
    now: f32,
    /// When the turn's last move is over. It is far in the past if there was none.
    finale: f32,
}

impl Timeline {
    fn new(happenings: &[Happening]) -> Self {
        // Predators set off just before Mosca lands, which keeps the whole turn short.
        let (mut clock, mut round) = (0.0, None);
        let mut cue = |&happening: &Happening| {
            let start = match happening {
                Happening::Prowled(..) => *round.get_or_insert(clock - MOVE_SECONDS * 0.4),
                _ => clock,
            };
            match happening {
                Happening::Flew(..) | Happening::Bumped(_) | Happening::Blown(..) => clock += MOVE_SECONDS,
                Happening::Prowled(..) => clock = start + MOVE_SECONDS * 1.25,
                Happening::Stuck => (clock, round) = (clock + MOVE_SECONDS, None),
                _ => {}
            }
            (start, happening)
        };
        let cues: Vec<_> = happenings.iter().map(&mut cue).collect();
        Self { finale: if cues.is_empty() { -10.0 } else { clock }, cues, before: 0.0, now: 0.0 }
    }

    /// The happenings whose moment came in this frame.
    pub fn due(&self) -> impl Iterator<Item = Happening> {
        self.cues.iter().filter(|(at, _)| (self.before..self.now).contains(at)).map(|cue| cue.1)
    }

    /// Seconds since everyone came to rest. It is negative while they are still moving.
    pub fn since_finale(&self) -> f32 {
        self.now - self.finale
    }
}

/// Where a creature is seen, and where it has yet to go.
#[derive(Component)]
pub(super) struct Route {
    /// In squares.
    pub at: Vec2,
    legs: VecDeque<Leg>,
    /// How far through its present leg it is, from 0 to 1, if it is moving.
    pub progress: Option<f32>,
}

struct Leg {
    start: f32,
    length: f32,
    from: Vec2,
    to: Vec2,
    /// How far it strays and comes back on the way.
    lunge: Vec2,
}

impl Route {
    pub fn new(at: Vec2) -> Self {
        Self { at, legs: VecDeque::new(), progress: None }
    }

    /// Whether it is about to move.
    pub fn is_poised(&self) -> bool {
        self.progress.is_none() && !self.legs.is_empty()
    }

    fn end(&self) -> Vec2 {
        self.legs.back().map_or(self.at, |leg| leg.to)
    }

    fn add(&mut self, start: f32, length: f32, to: Vec2, lunge: Vec2) {
        self.legs.push_back(Leg { start, length, from: self.end(), to, lunge });
    }
}

fn direct(
    shown: Res<ShownBoard>,

    mut timeline: ResMut<Timeline>,
    mosca: Single<(&mut Mosca, &mut Route), Without<PredatorSprite>>,
    predators: Query<(&PredatorSprite, &mut Route)>,
) {
    *timeline = Timeline::new(&shown.happenings);
    let (mut mosca, mut flight) = mosca.into_inner();
    let mut routes: Vec<_> = predators.into_iter().collect();
    routes.sort_by_key(|(figure, _)| figure.rank);
    flight.legs.clear();
    routes.iter_mut().for_each(|(_, route)| route.legs.clear());
    *mosca = Mosca::default();

    let fly = point(shown.position.fly);
    let ranks_hold = !shown.happenings.iter().any(|happening| matches!(happening, Happening::Sprung(..)));
    for &(start, happening) in &timeline.cues {
        match happening {
            Happening::Flew(way, to) | Happening::Blown(way, to) => {
                mosca.facing = Some(way);
                flight.add(start, MOVE_SECONDS, point(to), Vec2::ZERO);
            }
            Happening::Bumped(way) => {
                *mosca = Mosca { facing: Some(way), bumped: true };
                flight.add(start, MOVE_SECONDS * 1.4, fly, heading_of(way) * 0.28);
            }
            Happening::Prowled(rank, to) if ranks_hold => {
                routes[rank].1.add(start, MOVE_SECONDS * 1.25, point(to), Vec2::ZERO)
            }
            _ => {}
        }
    }
    // After an undo, or a turn that cut the last one short, everyone else glides to their place.
    let places = shown.position.predators.iter().map(|predator| point(predator.at));
    for (mut route, place) in routes.into_iter().map(|(_, route)| route).zip(places).chain([(flight, fly)]) {
        route.progress = None;
        if route.end() != place {
            route.add(0.0, MOVE_SECONDS, place, Vec2::ZERO);
        }
    }
}

pub(super) fn advance(mut animation: Animation, mut timeline: ResMut<Timeline>, routes: Query<&mut Route>) {
    timeline.before = timeline.now;
    if timeline.since_finale() > FACING_SECONDS && routes.iter().all(|route| route.legs.is_empty()) {
        return;
    }
    let seconds = animation.step();
    // Even a frame that took no time must show that the move has begun.
    timeline.now += if animation.is_reduced() { 1.0 } else { seconds.max(0.001) };
    for mut route in routes {
        while let Some(leg) = route.legs.front().filter(|leg| leg.start < timeline.now) {
            let t = (timeline.now - leg.start) / leg.length;
            if t < 1.0 {
                route.at =
                    leg.from.lerp(leg.to, EaseFunction::QuadraticOut.sample_clamped(t)) + leg.lunge * (t * PI).sin();
                route.progress = Some(t);
                break;
            }
            route.at = leg.to;
            route.progress = None;
            route.legs.pop_front();
        }
    }
}
