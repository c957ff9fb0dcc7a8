//! One short line about whatever the player is pointing at, or most needs to know.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::preview::{Picked, Preview};
use crate::{
    coach::{HintStep, Review},
    input::ByFinger,
    meadow::{
        board::{Direction, Species, Square, Tile},
        rules::{Fate, Meadow, Predator},
        solve::{Basis, Risk},
        text::{sights, summary},
        view::{Advice, Draw, Pointing, ShownBoard, Warned, input::aids::Learned, is_steered, portrait},
    },
    playthrough::{Command, Playthrough, Status},
    session::{Analysis, Order, Session},
    ui::{
        Nudge, Quiet, Sound, Tone, Type, Ui, captioned_remark, centred_row, column, icon, label, padded, panel, refill,
        slab, text, when_compact,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_overtaken = resource_exists_and_changed::<ShownBoard>.or_eager(resource_changed::<Picked>);
    app.init_resource::<Browsing>()
        .add_observer(browse)
        .add_systems(Update, stop_browsing.run_if(is_overtaken).in_set(Draw::Frame))
        .add_systems(Update, advise.run_if(is_steered).in_set(Draw::Fill));
}

/// The kind of thing that the player has stepped to with the keys.
#[derive(Resource, Default)]
struct Browsing(Option<Tile>);

/// Asks about another kind of thing on the board.
#[derive(Event, Clone, Copy)]
pub enum Browse {
    Next,
    Previous,
}

/// Holds the guide's remark.
#[derive(Component)]
pub struct GuideSlot;

fn sight_at(ShownBoard { board, position, .. }: &ShownBoard, square: Square) -> Option<Tile> {
    let predator = position.predators.iter().find(|predator| predator.at == square);
    let ground = position.ground(board);
    let tile = Some(ground.tile(square)).filter(|&tile| tile != Tile::Blank);
    let lair = |predator: &Predator| Tile::Lair(predator.kind);
    let watcher = || ground.chameleon_watching(square).map(|_| Tile::Lair(Species::Chameleon));
    predator.map(lair).or(tile).or_else(|| position.threat_to(board, square).map(lair)).or_else(watcher)
}

/// While Mosca is at the start, the flytrap, chameleon, pebble, plate or gate that is nearest to her.
fn novelty(ShownBoard { board, position, .. }: &ShownBoard) -> Option<Tile> {
    if board.is_plain() || position.fly != board.start() {
        return None;
    }
    let ground = position.ground(board);
    let things = board.squares().filter(|&square| !ground.tile(square).is_plain());
    things.min_by_key(|square| square.distance(position.fly)).map(|square| ground.tile(square))
}

/// Why a move takes a second press.
fn warning(ShownBoard { board, position, .. }: &ShownBoard, way: Direction) -> String {
    match Risk::of(board, position, way).culprit {
        Some(Tile::Lair(Species::Wasp)) => say!(board_warning_wasp),
        Some(culprit) if !board.is_plain() => say!(board_warning_culprit, culprit = culprit.label()),
        _ => say!(board_warning_eaten),
    }
}

/// The hint's words and step, or a word for the wait.
fn hint(advice: &Advice, analysis: Option<&Analysis<Meadow>>) -> Option<(String, Option<HintStep>)> {
    match &advice.line {
        // On a solved board the answer comes too soon for this to be read.
        _ if analysis.is_some_and(|it| {
            it.is_hint_awaited() && it.so_far().is_none_or(|so_far| so_far.basis() == Basis::Risks)
        }) =>
        {
            Some((say!(board_guide_thinking), None))
        }
        line => line.clone(),
    }
}

fn browse(step: On<Browse>, mut commands: Commands, shown: Res<ShownBoard>, mut browsing: ResMut<Browsing>) {
    let mut sights = sights(&shown.board);
    if let Browse::Previous = *step {
        sights.reverse();
    }
    let at = sights.iter().position(|&sight| Some(sight) == browsing.0);
    browsing.0 = sights.get(at.map_or(0, |at| at + 1) % sights.len()).copied();
    commands.trigger(Sound("sound/focus"));
}

fn stop_browsing(mut browsing: ResMut<Browsing>) {
    browsing.0 = None;
}

fn advise(
    mut commands: Commands,
    shown: Res<ShownBoard>,
    session: Option<Res<Session<Meadow>>>,
    pointing: Res<Pointing>,
    browsing: Res<Browsing>,
    warned: Res<Warned>,
    analysis: Option<Res<Analysis<Meadow>>>,
    advice: Res<Advice>,
    picked: Res<Picked>,
    preview: Res<Preview>,
    learned: Res<Learned>,
    by_finger: Res<ByFinger>,
    slot: Single<(Entity, Ref<GuideSlot>)>,
    mut last_line: Local<(String, String)>,
    mut is_hint_newer: Local<bool>,
    mut last_notice: Local<Option<usize>>,
) {
    let (slot, marker) = &*slot;
    if !(shown.is_changed()
        || pointing.is_changed()
        || browsing.is_changed()
        || warned.is_changed()
        || analysis.as_ref().is_some_and(Res::is_changed)
        || advice.is_changed()
        || picked.is_changed()
        || preview.is_changed())
    {
        return;
    }
    let proved = analysis.as_ref().and_then(|it| it.review()).filter(|review| review.basis() == Basis::Exact);
    let notice = session
        .zip(proved)
        .and_then(|(session, review)| moves_since_a_way_home(&session, review))
        .filter(|_| warned.0.is_none());
    let is_other_notice = std::mem::replace(&mut *last_notice, notice) != notice;
    if let Some(moves) = notice {
        if is_other_notice || marker.is_added() {
            refill(&mut commands, *slot, |slot| spawn_notice(slot, moves));
        }
        return;
    }
    *is_hint_newer = advice.is_changed() || *is_hint_newer && !picked.is_changed();
    let hint = hint(&advice, analysis.as_deref()).filter(|_| *is_hint_newer || picked.0.is_none());
    let foreseen = preview.remark().filter(|_| picked.0.is_some() || preview.is_surprising());
    let mut caption = String::new();
    let ShownBoard { board, position, .. } = &*shown;
    let pointed = pointing.0.and_then(|point| sight_at(&shown, shown.square_at(point)?));
    let bump = shown.way_to_wait();
    let can_wait = || position.fate == Fate::Flying && bump.is_some_and(|way| Risk::of(board, position, way).is_none());
    let nearest = position.predators.iter().min_by_key(|predator| predator.at.distance(position.fly));
    let asked_about = pointed.or(browsing.0);
    // There is no undoing this, so it leaves the player free to look round.
    let is_unwinnable = proved.is_some_and(|review| review.opening() == 0.0);
    let is_hopeless = position.fate == Fate::Flying
        && !(is_unwinnable && asked_about.is_some())
        && proved.is_some_and(|review| review.chance() == 0.0);
    let shows_a_number = || Risk::all(board, position).iter().any(|risk| !risk.is_none() && !risk.is_certain());
    let about = |tile| (portrait(tile), summary(tile));
    let (art, words) = match (asked_about, nearest) {
        _ if let Some(way) = warned.0 => ("fx/alert", warning(&shown, way)),
        _ if is_hopeless && is_unwinnable => ("fx/doom", say!(board_guide_unwinnable)),
        _ if is_hopeless => ("fx/doom", say!(board_guide_hopeless)),
        _ if let Some((words, step)) = hint => {
            caption = step.map(HintStep::number).unwrap_or_default();
            ("treasure/lamp", words)
        }
        (Some(tile), _) => about(tile),
        _ if let Some((tile, words)) = foreseen => (portrait(tile), words),
        _ if picked.0.is_some() => ("fx/cursor", say!(board_guide_nobody_moves)),
        _ if **by_finger && !learned.touch => ("fx/cursor", say!(board_guide_touch)),
        _ if let Some(thing) = novelty(&shown) => about(thing),
        (None, Some(_)) if position.fly == board.start() && (board.tip.is_none() || shows_a_number()) => {
            ("fx/safe", say!(board_guide_marks))
        }
        (None, Some(_)) if !learned.bump && can_wait() => ("fx/wait", say!(board_guide_bump)),
        (None, Some(predator)) => about(Tile::Lair(predator.kind)),
        (None, None) => about(Tile::Home),
    };
    if (&last_line.0, &last_line.1) != (&words, &caption) || is_other_notice || marker.is_added() {
        *last_line = (words.clone(), caption.clone());
        let tone = if warned.0.is_some() || is_hopeless { Tone::Amber } else { Tone::Slate };
        let tighter = when_compact(padded(10.0, 5.0));
        refill(&mut commands, *slot, |slot| {
            _ = slot.spawn((captioned_remark(shown.scenery.dress(art), caption, words, tone), tighter, Nudge::POP))
        });
    }
}

/// If she is stranded on a board that could be won, how many moves ago it last could.
fn moves_since_a_way_home(play: &Playthrough<Meadow>, review: &Review<Meadow>) -> Option<usize> {
    let moves = review.turns.iter().rev().take_while(|judged| judged.after == 0.0).count();
    (moves > 0 && review.opening() > 0.0 && play.status() == Status::Playing && !play.setup().is_plain())
        .then_some(moves)
}

/// Adds the notice, with a button that takes back this many moves.
pub fn spawn_notice(slot: &mut Ui, moves: usize) {
    let undo = move |_: On<Activate>, mut commands: Commands| {
        (0..moves).for_each(|_| commands.trigger(Order::<Meadow>(Command::Undo)));
    };
    // The button takes no focus, since the arrows must go on steering. The undo key does the same.
    let face = Node { padding: UiRect::axes(px(12), px(3)), ..centred_row(8.0) };
    let words = label(say!(board_undo_moves, moves), Type::Strong, Tone::Plum);
    let button = (slab(face, Tone::Cream), Quiet, observe(undo), children![icon("icon/undo", 22.0, Tone::Plum), words]);
    slot.spawn((
        panel(Node { padding: UiRect::axes(px(12), px(8)), flex_shrink: 0.0, ..column(6.0) }, Tone::Amber),
        Nudge::POP,
        children![text(say!(board_stranded), Type::Strong, Tone::Plum), button],
    ));
}
