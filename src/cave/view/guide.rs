//! The line under the room: what just happened, what is being pointed at, or a hint.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    map::draw_map,
    pictures::picture_of,
    room::doorway,
    scenery::Decor,
    shown::{ActionButton, Answered, DrawCave, ShownCave},
    swap::{Offer, Withdraw, make_offer},
};
use crate::{
    cave::{
        file::Cave,
        rules::{Action, Happening, Position, Refusal},
        text::{describe_exit, describe_treasure, reason, tell},
    },
    coach::HintStep,
    document::shorten,
    playthrough::{Outcome, Status},
    prose,
    ui::{Nudge, Reached, Tone, captioned_remark, column, refill, when_compact},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (report.after(make_offer), show_line.run_if(resource_changed::<Guide>).in_set(ShowLine)).chain();
    app.init_resource::<Guide>()
        .add_observer(follow_focus)
        .add_observer(suggest)
        .add_observer(point_at)
        .add_observer(point_away)
        .add_systems(Update, systems.before(draw_map).in_set(DrawCave));
}

/// A remark's art, words and tone.
type Line = (String, String, Tone);

#[derive(Resource, Default)]
pub(super) struct Guide {
    /// What is shown when nothing is pointed at.
    pub news: Option<Line>,
    /// Which step of a hint that is, if it is one.
    pub step: Option<HintStep>,
    pub pointed: Option<Action>,
}

/// Puts these words under the room, and focus on whatever stands for the action.
#[derive(Event)]
pub struct Suggest(pub String, pub Option<Action>);

/// Shows the line, once everything has had its say.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ShowLine;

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
            .map_or(("treasure/lint".to_owned(), say!(cave_lint_described)), treasure),
    };
    Some((art, words, Tone::Slate))
}

pub(super) fn report(
    shown: Res<ShownCave>,
    mut played: MessageReader<Answered>,
    offer: Res<Offer>,
    mut guide: ResMut<Guide>,
) {
    let (cave, position) = (&*shown.cave, &shown.position);
    let here = position.explorer.room;
    let played: Vec<_> = played.read().collect();
    let all_happenings: Vec<_> = played.iter().flat_map(|played| played.happenings()).copied().collect();
    let news = match played.last().map(|&played| &**played) {
        Some(_) if let Some(treasure) = offer.0 => {
            let words = say!(cave_offer_swap, treasure = cave.treasure(treasure));
            (picture_of(&cave.treasures[treasure].name), words, Tone::Amber)
        }
        _ if let [Happening::Dropped(left, _), Happening::Grabbed(taken, _)] = all_happenings[..] => {
            let words = say!(cave_swapped, left = cave.treasure(left), taken = cave.treasure(taken));
            ("cave/pocket".to_owned(), words, Tone::Slate)
        }
        Some(&Outcome::Refused(refusal)) => {
            let words = match refusal {
                Refusal::DroppedLint => say!(cave_pocket_empty),
                Refusal::GrabbedLint => say!(cave_only_lint),
                _ => reason(cave, position, refusal),
            };
            ("cave/miner-fret".to_owned(), words, Tone::Amber)
        }
        _ if !shown.is_changed() && !offer.is_changed() => return,
        _ if position.status == Status::Lost => ("cave/dark".to_owned(), say!(cave_very_dark), Tone::Slate),
        Some(Outcome::Played(happenings)) if let [Happening::Grabbed(taken, _), ..] = happenings[..] => {
            ("cave/pocket".to_owned(), say!(cave_picked_up, treasure = cave.treasure(taken)), Tone::Slate)
        }
        Some(Outcome::Played(happenings)) if !matches!(happenings[..], [Happening::Went(_), ..]) => {
            let sentences = happenings.iter().map(|&happening| tell(cave, position, happening));
            ("cave/pocket".to_owned(), prose::sentences(sentences), Tone::Slate)
        }
        _ if cave.rooms[here].description.is_empty() => {
            ("cave/miner".to_owned(), cave.room(here).to_string(), Tone::Slate)
        }
        _ => ("cave/miner".to_owned(), cave.room_description(here), Tone::Slate),
    };
    *guide = Guide { news: Some(news), ..default() };
}

fn suggest(suggestion: On<Suggest>, mut commands: Commands, mut guide: ResMut<Guide>) {
    let Suggest(words, action) = &*suggestion;
    *guide = Guide { news: Some(hint_line(words.clone())), ..default() };
    commands.trigger(Withdraw);
    action.iter().for_each(|&action| commands.run_system_cached_with(point_out, action));
}

/// A hint's words, as the guide shows them.
pub(super) fn hint_line(words: String) -> Line {
    ("treasure/lamp".to_owned(), words, Tone::Cream)
}

/// Gives focus to the exit, treasure or pocket that stands for an action.
pub(super) fn point_out(
    In(action): In<Action>,
    mut commands: Commands,
    controls: Query<(Entity, &ActionButton)>,
    mut focus: ResMut<InputFocus>,
) {
    if let Some((control, _)) = controls.iter().find(|control| control.1.0 == action) {
        focus.set(control, FocusCause::Navigated);
        commands.entity(control).try_insert(Nudge::BULGE);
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

fn show_line(mut commands: Commands, shown: Res<ShownCave>, guide: Res<Guide>, slot: Single<Entity, With<Slot>>) {
    let pointed = guide.pointed.and_then(|action| describe(&shown.cave, &shown.position, action));
    let caption = guide.step.filter(|_| pointed.is_none()).map(HintStep::number).unwrap_or_default();
    if let Some((art, words, tone)) = pointed.or_else(|| guide.news.clone()) {
        let tighter = when_compact(|remark: &mut Node| {
            (remark.padding, remark.min_height) = (UiRect::axes(px(8), px(2)), percent(100));
        });
        refill(&mut commands, *slot, |slot| {
            _ = slot.spawn((captioned_remark(art, caption, shorten(&words, 170), tone), tighter))
        });
    }
}
