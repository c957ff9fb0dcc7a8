//! The line under the room: what just happened, what is being pointed at, hints and dead ends.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    action_button::ActionButton,
    map::{Ringed, draw_map},
    pictures::picture_of,
    room::doorway,
    scenery::Decor,
    swap::{Offer, Withdraw, make_offer},
};
use crate::{
    cave::{
        file::Cave,
        rules::{Action, Grue, Happening, Position},
        solve::{Idea, Solvability, SolveCave},
        text::{LINT, clue, dead_end_notice, describe_exit, describe_treasure, hint_from, reason},
    },
    document::shorten,
    frame::Frame,
    platform::{Job, Waker},
    playthrough::{Outcome, Status, words::Narrated},
    session::{HintLadder, HintShown, HintStep, Played, Session},
    ui::{Nudge, Reached, Screen, Sound, Tone, captioned_remark, column, refill, when_compact},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (report.after(make_offer), consult_solver, show_line.run_if(resource_changed::<Guide>)).chain();
    app.init_resource::<Guide>()
        .init_resource::<Solver>()
        .add_observer(follow_focus)
        .add_observer(ask_for_hint)
        .add_observer(point_at)
        .add_observer(point_away)
        .add_systems(OnExit(Screen::Cave), |mut solver: ResMut<Solver>| *solver = Solver::default())
        .add_systems(Update, systems.run_if(in_state(Screen::Cave)).before(draw_map).in_set(Frame::React));
}

/// A remark's art, words and tone.
type Line = (String, String, Tone);

#[derive(Resource, Default)]
struct Guide {
    /// What is shown when nothing is pointed at.
    news: Option<Line>,
    /// Which step of a hint that is, if it is one.
    step: Option<HintStep>,
    pointed: Option<Action>,
}

/// The solver's latest work.
#[derive(Resource, Default)]
struct Solver {
    /// The search under way, and the position that it is from.
    searching: Option<(Position, Job<SolveCave>)>,
    known: Option<(Position, Solvability)>,
}

impl Solver {
    /// Takes the search's answer, and says whether there was one.
    fn hear(&mut self) -> bool {
        let Some(answer) = self.searching.as_ref().and_then(|(_, job)| job.take()) else { return false };
        self.known = self.searching.take().map(|(position, _)| (position, answer));
        true
    }
}

/// The player wants the next step of a hint.
#[derive(Event, Clone)]
pub(super) struct AskForHint;

/// A hint that points at a pocket means a plain drop, so it ends any offer of a swap.
fn ask_for_hint(_: On<AskForHint>, mut commands: Commands, mut ladder: ResMut<HintLadder>) {
    ladder.ask();
    commands.trigger(Withdraw);
}

#[derive(Component)]
struct Slot;

pub(super) fn slot() -> impl Bundle {
    // A long remark rises over the room, which would otherwise change size under the pointer.
    let node = Node { height: px(84), flex_shrink: 0.0, justify_content: JustifyContent::End, ..column(0.0) };
    (Slot, node, when_compact(|slot: &mut Node| slot.height = px(76)))
}

fn describe(cave: &Cave, position: &Position, action: Action) -> Option<Line> {
    let treasure = |index: usize| (picture_of(&cave.treasures[index].name), describe_treasure(cave, index));
    let (art, words) = match action {
        Action::Go(way) => {
            let here = position.explorer.room;
            let art = Decor::of(cave, here).exit(way).unwrap_or(doorway(way).0).to_owned();
            (art, describe_exit(cave, position, cave.rooms[here].exit(way)?))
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

fn report(
    session: Res<Session<Grue>>,
    mut played: MessageReader<Played<Grue>>,
    offer: Res<Offer>,
    mut guide: ResMut<Guide>,
) {
    let (cave, position) = (session.setup(), session.position());
    let room = &cave.rooms[position.explorer.room];
    let played: Vec<_> = played.read().collect();
    let all_happenings: Vec<_> = played.iter().flat_map(|played| played.happenings()).copied().collect();
    let name = |treasure: usize| cave.treasures[treasure].name.definite();
    let news = match played.last().map(|&played| &**played) {
        Some(_) if let Some(treasure) = offer.treasure() => {
            let words = format!("Your pockets are full. Choose a pocket to swap for {}.", name(treasure));
            (picture_of(&cave.treasures[treasure].name), words, Tone::Amber)
        }
        _ if let [Happening::Dropped(left, _), Happening::Grabbed(taken, _)] = all_happenings[..] => {
            ("cave/pocket".to_owned(), format!("You swap {} for {}.", name(left), name(taken)), Tone::Slate)
        }
        Some(&Outcome::Refused(refusal)) => {
            ("cave/miner-fret".to_owned(), reason(cave, position, refusal), Tone::Amber)
        }
        _ if !session.is_changed() && !offer.is_changed() => return,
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
    *guide = Guide { news: Some(news), ..default() };
}

fn consult_solver(
    mut commands: Commands,
    session: Res<Session<Grue>>,
    waker: Res<Waker>,
    mut solver: ResMut<Solver>,
    mut guide: ResMut<Guide>,
    mut ladder: ResMut<HintLadder>,
    mut ringed: ResMut<Ringed>,
    controls: Query<(Entity, &ActionButton)>,
    mut focus: ResMut<InputFocus>,
) {
    let is_news = solver.hear() || session.is_changed();
    let Solver { searching, known } = &mut *solver;
    if session.is_changed() {
        ladder.withdraw();
        ringed.set_if_neq(Ringed(None));
    }
    match known.as_ref().filter(|(position, _)| position == session.position()).map(|(_, answer)| answer) {
        _ if session.status() != Status::Playing => {}
        None if searching.as_ref().is_some_and(|(position, _)| position == session.position()) => {}
        // This cancels any search from a position that she has left.
        None => {
            let (cave, position) = (session.setup().clone(), session.position().clone());
            *searching = Some((position.clone(), Job::start(&waker, SolveCave { cave, position })));
        }
        Some(solvability) if let Some(step) = ladder.wanted() => {
            let (words, step) = match solvability {
                Solvability::Solved(actions) if step == HintStep::Move => {
                    ladder.give();
                    if let Some((control, _)) = controls.iter().find(|control| actions.first() == Some(&control.1.0)) {
                        focus.set(control, FocusCause::Navigated);
                        commands.entity(control).try_insert(Nudge::BULGE);
                    }
                    (hint_from(&session, solvability).message, Some(step))
                }
                Solvability::Solved(actions) => {
                    let idea = Idea::of(session.setup(), session.position(), actions);
                    ringed.set_if_neq(Ringed((step == HintStep::Place).then_some(idea.room)));
                    (ladder.tell(clue(session.setup(), &idea)), Some(step))
                }
                Solvability::Impossible(_) | Solvability::Unknown => {
                    ladder.withdraw();
                    (hint_from(&session, solvability).message, None)
                }
            };
            commands.trigger(Sound("sound/hint"));
            let news = Some(("treasure/lamp".to_owned(), words, Tone::Cream));
            if (&guide.news, guide.step) != (&news, step) {
                commands.trigger(HintShown);
            }
            *guide = Guide { news, step, pointed: None };
        }
        Some(&Solvability::Impossible(dead_end)) if is_news => {
            let notice = dead_end_notice(&session, dead_end);
            *guide = Guide { news: Some(("fx/alert".to_owned(), notice, Tone::Amber)), ..default() }
        }
        Some(_) => {}
    }
}

fn follow_focus(reached: On<Reached>, controls: Query<&ActionButton>, mut guide: ResMut<Guide>) {
    if let Ok(control) = controls.get(reached.entity) {
        guide.pointed = Some(control.0);
    }
}

/// A pointer that only jiggles after a click leaves the answer to that click on show.
fn point_at(
    moved: On<Pointer<Move>>,
    controls: Query<&ActionButton>,
    mut guide: ResMut<Guide>,
    mut last: Local<Option<Entity>>,
) {
    if moved.entity == moved.original_event_target()
        && last.replace(moved.entity) != Some(moved.entity)
        && let Ok(control) = controls.get(moved.entity)
    {
        guide.pointed = Some(control.0);
    }
}

fn point_away(out: On<Pointer<Out>>, controls: Query<&ActionButton>, mut guide: ResMut<Guide>) {
    if controls.get(out.entity).is_ok_and(|control| guide.pointed == Some(control.0)) {
        guide.pointed = None;
    }
}

fn show_line(mut commands: Commands, session: Res<Session<Grue>>, guide: Res<Guide>, slot: Single<Entity, With<Slot>>) {
    let pointed = guide.pointed.and_then(|action| describe(session.setup(), session.position(), action));
    let caption = guide.step.filter(|_| pointed.is_none()).map_or("", HintStep::number);
    if let Some((art, words, tone)) = pointed.or_else(|| guide.news.clone()) {
        let tighter = when_compact(|remark: &mut Node| {
            (remark.padding, remark.min_height) = (UiRect::axes(px(8), px(2)), percent(100));
        });
        refill(&mut commands, *slot, |slot| {
            _ = slot.spawn((captioned_remark(art, caption, shorten(&words, 170), tone), tighter))
        });
    }
}
