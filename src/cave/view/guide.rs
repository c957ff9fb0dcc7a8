//! The line under the room: what just happened, what is being pointed at, hints and dead ends.

use bevy::input_focus::{FocusCause, InputFocus};

use super::{Spot, picture_of, room::doorway};
use crate::{
    cave::{
        file::Cave,
        rules::{Action, Grue, Happening, Position},
        solve::{Verdict, solve},
        text::{HOPELESS, LINT, describe_exit, hint_from, reason},
    },
    document::shorten,
    kit::prelude::*,
    playthrough::{Outcome, Status, words::Narrated},
    prose::capital,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (report, consult_solver, follow_focus, show_line.run_if(resource_changed::<Guide>)).chain();
    app.init_resource::<Guide>()
        .init_resource::<Oracle>()
        .add_observer(point_at)
        .add_observer(point_away)
        .add_systems(OnExit(Screen::Cave), |mut oracle: ResMut<Oracle>| *oracle = Oracle::default())
        .add_systems(Update, systems.run_if(in_state(Screen::Cave)).in_set(Frame::React));
}

/// A remark's art, words and tone.
type Line = (String, String, Tone);

#[derive(Resource, Default)]
struct Guide {
    /// What is shown when nothing is pointed at.
    news: Option<Line>,
    pointed: Option<Action>,
}

/// The solver's latest work.
#[derive(Resource, Default)]
struct Oracle {
    job: Option<Job<(Position, Verdict)>>,
    known: Option<(Position, Verdict)>,
    hint_wanted: bool,
}

#[derive(Component)]
struct Slot;

pub(super) fn slot() -> impl Bundle {
    (Slot, Node { height: px(88), flex_shrink: 0.0, justify_content: JustifyContent::Center, ..column(0.0) })
}

fn describe(cave: &Cave, position: &Position, action: Action) -> Option<Line> {
    let treasure = |index: usize| {
        let item = &cave.treasures[index];
        let light = if item.light { ", gives light" } else { "" };
        let more = if item.description == item.name.written() { "" } else { &item.description };
        (picture_of(&item.name), format!("{} ({}{light}). {more}", capital(&item.name.indefinite()), item.weight))
    };
    let (art, words) = match action {
        Action::Go(way) => {
            (doorway(way).0.to_owned(), describe_exit(cave, position, cave.rooms[position.explorer.room].exit(way)?))
        }
        Action::Grab(index) => treasure(index),
        Action::Drop(pocket) => position
            .explorer
            .pockets
            .get(pocket)
            .map_or(("treasure/lint".to_owned(), format!("Lint. {LINT}")), treasure),
    };
    Some((art, words, Tone::Slate))
}

fn report(session: Res<Session<Grue>>, mut played: MessageReader<Played<Grue>>, mut guide: ResMut<Guide>) {
    let (cave, position) = (session.setup(), session.position());
    let room = &cave.rooms[position.explorer.room];
    let news = match played.read().last().map(|played| &played.0) {
        Some(&Outcome::Refused(refusal)) => {
            ("cave/miner-fret".to_owned(), reason(cave, position, refusal), Tone::Amber)
        }
        _ if !session.is_changed() => return,
        _ if position.status == Status::Lost => {
            ("cave/dark".to_owned(), "It was, indeed, very dark.".to_owned(), Tone::Slate)
        }
        Some(Outcome::Played(happenings)) if !matches!(happenings[..], [Happening::Went(_), ..]) => {
            ("cave/pocket".to_owned(), Grue::narrate(&session, happenings).replace('\n', " "), Tone::Slate)
        }
        _ => (
            "cave/miner".to_owned(),
            if room.description.is_empty() { &room.name } else { &room.description }.clone(),
            Tone::Slate,
        ),
    };
    *guide = Guide { news: Some(news), pointed: None };
}

fn consult_solver(
    mut commands: Commands,
    (session, tap, menu, waker): (Res<Session<Grue>>, Res<Tap>, Res<State<Menu>>, Res<Waker>),
    (mut oracle, mut guide): (ResMut<Oracle>, ResMut<Guide>),
    (spots, mut focus): (Query<(Entity, &Spot)>, ResMut<InputFocus>),
) {
    let answer = oracle.job.as_ref().and_then(Job::take);
    let is_news = answer.is_some() || session.is_changed();
    if answer.is_some() {
        (oracle.job, oracle.known) = (None, answer);
    }
    oracle.hint_wanted =
        oracle.hint_wanted && !session.is_changed() || tap.fresh() == Some(Intent::Hint) && *menu == Menu::None;
    let Oracle { job, known, hint_wanted } = &mut *oracle;
    match known.as_ref().filter(|known| known.0 == *session.position()).map(|known| &known.1) {
        _ if session.status() != Status::Playing => {}
        // One search at a time, however fast the player moves.
        None if job.is_some() => {}
        None => {
            let (cave, position) = (session.setup().clone(), session.position().clone());
            *job = Some(Job::start(&waker, move |_| (position.clone(), solve(&cave, &position))));
        }
        Some(verdict) if std::mem::take(hint_wanted) => {
            if let Verdict::Solved(actions) = verdict
                && let Some((spot, _)) = spots.iter().find(|spot| actions.first() == Some(&spot.1.0))
            {
                focus.set(spot, FocusCause::Navigated);
                commands.entity(spot).try_insert(Nudge::BULGE);
            }
            commands.trigger(Sound("sound/hint"));
            *guide = Guide {
                news: Some(("treasure/lamp".to_owned(), hint_from(&session, verdict).message, Tone::Cream)),
                pointed: None,
            };
        }
        Some(Verdict::Impossible) if is_news => {
            *guide = Guide { news: Some(("fx/alert".to_owned(), HOPELESS.to_owned(), Tone::Amber)), pointed: None }
        }
        Some(_) => {}
    }
}

fn follow_focus(tap: Res<Tap>, focus: Res<InputFocus>, spots: Query<&Spot>, mut guide: ResMut<Guide>) {
    if let Some(Intent::Next | Intent::Previous) = tap.intent {
        guide.pointed = focus.get().and_then(|entity| Some(spots.get(entity).ok()?.0));
    }
}

/// A pointer that only jiggles after a click leaves the answer to that click on show.
fn point_at(moved: On<Pointer<Move>>, spots: Query<&Spot>, mut guide: ResMut<Guide>, mut last: Local<Option<Entity>>) {
    if moved.entity == moved.original_event_target()
        && last.replace(moved.entity) != Some(moved.entity)
        && let Ok(spot) = spots.get(moved.entity)
    {
        guide.pointed = Some(spot.0);
    }
}

fn point_away(out: On<Pointer<Out>>, spots: Query<&Spot>, mut guide: ResMut<Guide>) {
    if spots.get(out.entity).is_ok_and(|spot| guide.pointed == Some(spot.0)) {
        guide.pointed = None;
    }
}

fn show_line(mut commands: Commands, session: Res<Session<Grue>>, guide: Res<Guide>, slot: Single<Entity, With<Slot>>) {
    let pointed = guide.pointed.and_then(|action| describe(session.setup(), session.position(), action));
    if let Some((art, words, tone)) = pointed.or_else(|| guide.news.clone()) {
        refill(&mut commands, *slot, |slot| _ = slot.spawn(remark(art, shorten(&words, 170), tone)));
    }
}
