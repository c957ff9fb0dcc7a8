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
    prose::count,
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
    let deed = match Risk::of(board, position, way).culprit {
        Some(Tile::Lair(Species::Wasp)) => return "The wasp would win! Press again if you mean it.".to_owned(),
        Some(culprit) if !board.is_plain() => format!("A {} would eat Mosca", culprit.name()),
        _ => "Mosca would be eaten".to_owned(),
    };
    format!("{deed} there! Press again if you mean it.")
}

/// The hint's words and step, or a word for the wait.
fn hint<'a>(advice: &'a Advice, analysis: Option<&Analysis<Meadow>>) -> Option<(&'a str, Option<HintStep>)> {
    match &advice.line {
        // On a solved board the answer comes too soon for this to be read.
        _ if analysis.is_some_and(|it| {
            it.is_hint_awaited() && it.so_far().is_none_or(|so_far| so_far.basis() == Basis::Risks)
        }) =>
        {
            Some(("Thinking…", None))
        }
        line => line.as_ref().map(|(words, step)| (words.as_str(), *step)),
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
    mut last_line: Local<(String, &'static str)>,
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
    let mut caption = "";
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
    let warning = warned.0.map(|way| warning(&shown, way));
    let (art, words) = match (asked_about, nearest) {
        _ if let Some(warning) = &warning => ("fx/alert", warning.as_str()),
        _ if is_hopeless && is_unwinnable => ("fx/doom", "This board cannot be won, whatever Mosca does."),
        _ if is_hopeless => ("fx/doom", "Home can no longer be reached from here. Undo, or restart."),
        _ if let Some((words, step)) = hint => {
            caption = step.map_or("", HintStep::number);
            ("treasure/lamp", words)
        }
        (Some(tile), _) => about(tile),
        _ if let Some((tile, words)) = &foreseen => (portrait(*tile), words.as_str()),
        _ if picked.0.is_some() => ("fx/cursor", "No predator would move. Peek again for the next way, or fly."),
        _ if **by_finger && !learned.touch => ("fx/cursor", "Tap a square or swipe to fly. Hold a square to peek."),
        _ if let Some(thing) = novelty(&shown) => about(thing),
        (None, Some(_)) if position.fly == board.start() && (board.tip.is_none() || shows_a_number()) => {
            ("fx/safe", "A tick is safe this turn. A number is the chance of being eaten.")
        }
        (None, Some(_)) if !learned.bump && can_wait() => ("fx/wait", "Bump into an edge or a rock to wait a turn."),
        (None, Some(predator)) => about(Tile::Lair(predator.kind)),
        (None, None) => about(Tile::Home),
    };
    if (last_line.0.as_str(), last_line.1) != (words, caption) || is_other_notice || marker.is_added() {
        *last_line = (words.to_owned(), caption);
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
    let words = label(format!("Undo {}", count(moves, "move")), Type::Strong, Tone::Plum);
    let button = (slab(face, Tone::Cream), Quiet, observe(undo), children![icon("icon/undo", 22.0, Tone::Plum), words]);
    slot.spawn((
        panel(Node { padding: UiRect::axes(px(12), px(8)), flex_shrink: 0.0, ..column(6.0) }, Tone::Amber),
        Nudge::POP,
        children![text("Mosca can no longer get home.", Type::Strong, Tone::Plum), button],
    ));
}
