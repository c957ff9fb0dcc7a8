//! The position on show, and which of the race's pages it needs.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    cave::view::{DrawCave, ShownCave},
    frame::Frame,
    meadow::view::{Draw, Grid, ShownBoard},
    race::{
        course::Course,
        rules::{Departure, Happening, Position, Race, Scene, Visit},
    },
    session::{Past, Session},
    ui::{DismissToast, Screen, Sky, StateScoped},
};

pub(super) fn plugin(app: &mut App) {
    let steps = (Show::Choose, Show::Spawn, Show::Fill, Show::Scout, Show::Tell).chain().run_if(in_state(Screen::Race));
    let is_stale = resource_exists_and_changed::<Session<Race>>
        .or_eager(resource_changed_or_removed::<Past<Race>>)
        .or_eager(resource_changed::<MovedOn>);
    app.reset_on_exit::<MovedOn>(Screen::Race)
        .remove_on_exit::<Shown>(Screen::Race)
        .configure_sets(Update, steps.before(Draw::Compose).before(DrawCave).in_set(Frame::React))
        .add_systems(OnExit(Screen::Race), take_down_site)
        .add_systems(Update, choose.run_if(is_stale).in_set(Show::Choose));
}

/// The steps of showing a race. The board's view and the cave's come after them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Show {
    /// The [`Shown`] is set, and a page that no longer suits it is taken down.
    Choose,
    /// The page that it needs is put up.
    Spawn,
    /// That page is brought up to date.
    Fill,
    /// The chances of the map's boards are gathered.
    Scout,
    /// All that tells of them is brought up to date.
    Tell,
}

/// The position on show: the session's, or a past one while a review is open.
#[derive(Resource)]
pub(super) struct Shown {
    pub course: Course,
    pub position: Position,
    /// How many turns led to it.
    pub turn: u32,
    /// What has just led to it, to be acted out.
    pub happenings: Vec<Happening>,
    pub stage: Stage,
    /// Whether it is the session's.
    pub is_present: bool,
}

/// A kind of page: one for each [`Scene`], and one for the end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Map,
    Board,
    Cave,
    Reward,
    Ending,
}

impl From<Scene> for Stage {
    fn from(scene: Scene) -> Self {
        match scene {
            Scene::Map => Self::Map,
            Scene::Board => Self::Board,
            Scene::Cave => Self::Cave,
            Scene::Reward => Self::Reward,
        }
    }
}

/// The turn whose sight the player has seen enough of, once a visit or the race has ended.
#[derive(Resource, Default)]
pub(super) struct MovedOn(pub Option<u32>);

/// The root of the page on show: its stage, and for a visit its day.
#[derive(Component, PartialEq)]
pub(super) struct Page(Stage, Option<u32>);

impl Shown {
    /// The visit on show.
    pub fn visit(&self) -> Option<&Visit> {
        self.position.visit.as_ref().filter(|_| matches!(self.stage, Stage::Board | Stage::Cave))
    }

    /// The day on show. A visit that has ended stays in its own day.
    pub fn day(&self) -> u32 {
        let has_dawned = self.visit().is_some_and(|visit| visit.departure.is_some()) && self.position.ending.is_none();
        self.position.day - u32::from(has_dawned)
    }

    /// "Day 3 · Mars", for the visit to a site.
    pub fn day_and_planet(&self, site: usize) -> String {
        format!("{} · {}", say!(run_day, day = self.day()), self.course.planet_name_of(site).capital())
    }

    /// Whether a site is on her planet.
    pub fn is_here(&self, site: usize) -> bool {
        self.course.sites[site].planet == self.position.standing.mosca.planet
    }

    /// The marker for its page.
    pub fn page(&self) -> Page {
        Page(self.stage, self.visit().map(|_| self.day()))
    }
}

/// A run condition: this stage is on show, and has no page yet.
pub(super) fn needs_page(stage: Stage) -> impl Fn(Option<Res<Shown>>, Query<(), With<Page>>) -> bool + Clone {
    move |shown, pages| pages.is_empty() && shown.is_some_and(|shown| shown.stage == stage)
}

/// A run condition: this stage is on show.
pub(super) fn showing(stage: Stage) -> impl Fn(Option<Res<Shown>>) -> bool + Clone {
    move |shown| shown.is_some_and(|shown| shown.stage == stage)
}

/// A run condition: the planets are on show, as they are while a reward is chosen too.
pub(super) fn showing_planets(shown: Option<Res<Shown>>) -> bool {
    shown.is_some_and(|shown| matches!(shown.stage, Stage::Map | Stage::Reward))
}

/// There is nothing more to see in a cave that she has walked out of.
fn leaves_a_sight(departure: Departure) -> bool {
    !matches!(departure, Departure::Left | Departure::GaveUp)
}

/// Whether the turn that `game` has just played ended a visit, in a way that there is to see.
pub(super) fn has_just_ended(game: &Session<Race>) -> bool {
    let departure = game.position().visit.as_ref().and_then(|visit| visit.departure);
    !game.happenings().is_empty() && departure.is_some_and(leaves_a_sight)
}

fn choose(
    mut commands: Commands,
    session: Res<Session<Race>>,
    past: Option<Res<Past<Race>>>,
    moved_on: Res<MovedOn>,
    page: Option<Single<(Entity, &Page)>>,
    grids: Query<Entity, With<Grid>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let game = past.as_deref().map_or(&*session, |past| past);
    let stays_on_show = |visit: &&Visit| match visit.departure {
        None => true,
        // In a review it stays only to have its last move played out.
        Some(_) if past.is_some() => has_just_ended(game),
        Some(departure) => leaves_a_sight(departure) && moved_on.0 != Some(session.turn()),
    };
    let scene =
        game.position().visit.as_ref().filter(stays_on_show).map_or(game.position().standing.scene(), Visit::scene);
    let is_finished = past.is_none() && session.position().ending.is_some() && moved_on.0 == Some(session.turn());
    let shown = Shown {
        course: session.setup().clone(),
        position: game.position().clone(),
        turn: game.turn(),
        happenings: if past.is_some() || session.is_changed() { game.happenings().to_vec() } else { Vec::new() },
        stage: if is_finished { Stage::Ending } else { scene.into() },
        is_present: past.is_none(),
    };
    if let Some((root, _)) = page.map(Single::into_inner).filter(|(_, page)| **page != shown.page()) {
        grids.iter().chain([root]).for_each(|entity| commands.entity(entity).despawn());
        take_down_site(commands.reborrow());
        commands.trigger(DismissToast);
    }
    commands.insert_resource(shown);
    // A new page is laid out at the end of this frame, and its board or room is fitted to it in the next.
    redraw.write(RequestRedraw);
}

fn take_down_site(mut commands: Commands) {
    commands.remove_resource::<ShownBoard>();
    commands.remove_resource::<ShownCave>();
    commands.insert_resource(Sky::default());
}
