//! Turns what happened into who moves where, and when.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::{platform::collections::HashMap, prelude::*};

use super::figures::{Mosca, PredatorSprite, SpawnFigures, predator_sprites};
use crate::{
    frame::Frame,
    meadow::{
        board::{Species, Square},
        rules::Happening,
        view::{Draw, MOVE_SECONDS, ShownBoard, heading_of, point},
    },
    ui::Animation,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Timeline>()
        .add_systems(
            Update,
            direct.run_if(resource_exists_and_changed::<ShownBoard>).after(SpawnFigures).in_set(Draw::Fill),
        )
        .add_systems(Update, advance.in_set(Frame::Animate));
}

/// Mosca goes on facing the way that she went for this long. Little else in a turn lasts longer.
pub const FACING_SECONDS: f32 = 0.45;
/// Water or a flytrap is done with whatever it takes within this long.
pub const MEAL_SECONDS: f32 = 0.8;
/// No turn lasts this long, so a step of it shows the end at once.
const WHOLE_TURN_SECONDS: f32 = 2.0;

/// The latest turn, spread out in time. A new turn replaces it, so nothing ever waits for it.
#[derive(Resource, Default)]
pub struct Timeline {
    /// What happened, and how many seconds into the turn each thing is shown. Whoever prowls has its first rank.
    cues: Vec<(f32, Happening)>,
    /// The kind of each predator, by its first rank.
    kinds: Vec<Species>,
    /// When the water or the flytrap on a square takes something.
    meals: HashMap<Square, f32>,
    before: f32,
    now: f32,
    /// When the turn's last move is over. It is far in the past if there was none.
    finale: f32,
}

impl Timeline {
    fn new(shown: &ShownBoard) -> Self {
        let kinds: Vec<_> = predator_sprites(shown).into_iter().map(|part| part.kind).collect();
        let mut first_ranks: Vec<_> = (0..kinds.len()).collect();
        let (mut cues, mut meals) = (Vec::new(), HashMap::new());
        let (mut clock, mut round, mut last_move) = (0.0, None, 0.0);
        for mut happening in shown.happenings.iter().copied() {
            let start = match happening {
                // Predators set off just before Mosca lands, which keeps the whole turn short.
                Happening::Prowled(..) => *round.get_or_insert(clock - MOVE_SECONDS * 0.4),
                Happening::Displaced(..) => 0.0,
                // A pebble rolls while she flies.
                Happening::Sank(_) | Happening::Swallowed(_) => clock + MOVE_SECONDS,
                Happening::GatesOpened | Happening::GatesShut | Happening::GateShut(_) => {
                    last_move + MOVE_SECONDS / 2.0
                }
                _ => clock,
            };
            match &mut happening {
                Happening::Flew(..)
                | Happening::Bumped(_)
                | Happening::Blown(..)
                | Happening::Slid(..)
                | Happening::Ushered(..) => {
                    (last_move, clock) = (start, start + MOVE_SECONDS);
                }
                Happening::Prowled(rank, _) => {
                    *rank = first_ranks[*rank];
                    (last_move, clock) = (start, start + MOVE_SECONDS * 1.25);
                }
                Happening::Displaced(rank, _) => (*rank, clock) = (first_ranks[*rank], clock + MOVE_SECONDS),
                Happening::Stuck => (clock, round) = (clock + MOVE_SECONDS, None),
                Happening::Sprung(rank, _, square) | Happening::Caught(rank, _, square) => {
                    first_ranks.remove(*rank);
                    meals.insert(*square, start);
                }
                Happening::Sank(square) | Happening::Swallowed(square) | Happening::Snapped(square) => {
                    meals.insert(*square, start);
                }
                _ => {}
            }
            cues.push((start, happening));
        }
        Self { finale: if cues.is_empty() { -10.0 } else { clock }, cues, kinds, meals, before: 0.0, now: 0.0 }
    }

    /// The kind of the predator that a cue names.
    pub fn kind_of(&self, first_rank: usize) -> Species {
        self.kinds[first_rank]
    }

    /// Seconds since the water or the flytrap on a square took something, if it does in this turn.
    pub fn since_meal(&self, square: Square) -> Option<f32> {
        self.meals.get(&square).map(|start| self.now - start)
    }

    fn is_over(&self) -> bool {
        self.since_finale() > if self.meals.is_empty() { FACING_SECONDS } else { MEAL_SECONDS }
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
pub struct Route {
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

    /// One that takes a move's time to go straight from one point to another.
    pub fn between(from: Vec2, to: Vec2) -> Self {
        let mut route = Self::new(from);
        if from != to {
            route.add(0.0, MOVE_SECONDS, to, Vec2::ZERO);
        }
        route
    }

    /// Where it stands. On the way, that is the end of the leg that it is nearer to in time.
    pub fn footing(&self) -> Vec2 {
        match self.legs.front().zip(self.progress) {
            Some((leg, progress)) if progress < 0.5 => leg.from,
            Some((leg, _)) => leg.to,
            None => self.at,
        }
    }

    /// Whether it has nowhere left to go.
    pub fn has_arrived(&self) -> bool {
        self.legs.is_empty()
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

pub fn direct(
    shown: Res<ShownBoard>,
    mut timeline: ResMut<Timeline>,
    mosca: Single<(&mut Mosca, &mut Route), Without<PredatorSprite>>,
    predators: Query<(&PredatorSprite, &mut Route)>,
) {
    *timeline = Timeline::new(&shown);
    let (mut mosca, mut flight) = mosca.into_inner();
    let mut routes: Vec<_> = predators.into_iter().collect();
    routes.sort_by_key(|(figure, _)| figure.first_rank);
    flight.legs.clear();
    routes.iter_mut().for_each(|(_, route)| route.legs.clear());
    *mosca = Mosca::default();

    let fly = point(shown.position.fly);
    for &(start, happening) in &timeline.cues {
        match happening {
            Happening::Flew(way, to)
            | Happening::Blown(way, to)
            | Happening::Slid(way, to)
            | Happening::Ushered(way, to) => {
                mosca.facing = Some(way);
                flight.add(start, MOVE_SECONDS, point(to), Vec2::ZERO);
            }
            Happening::Bumped(way) => {
                *mosca = Mosca { facing: Some(way), bumped: true };
                flight.add(start, MOVE_SECONDS * 1.4, fly, heading_of(way) * 0.28);
            }
            Happening::Prowled(rank, to) | Happening::Displaced(rank, to) => {
                routes[rank].1.add(start, MOVE_SECONDS * 1.25, point(to), Vec2::ZERO)
            }
            _ => {}
        }
    }
    // After an undo, or a turn that cut the last one short, everyone else glides to their place.
    let places = routes.into_iter().map(|(figure, route)| (route, point(figure.at)));
    for (mut route, place) in places.chain([(flight, fly)]) {
        route.progress = None;
        if route.end() != place {
            route.add(0.0, MOVE_SECONDS, place, Vec2::ZERO);
        }
    }
}

pub fn advance(mut animation: Animation, mut timeline: ResMut<Timeline>, routes: Query<&mut Route>) {
    timeline.before = timeline.now;
    if timeline.is_over() && routes.iter().all(Route::has_arrived) {
        return;
    }
    let seconds = animation.step();
    // Even a frame that took no time must show that the move has begun.
    timeline.now += if animation.is_reduced() { WHOLE_TURN_SECONDS } else { seconds.max(0.001) };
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
