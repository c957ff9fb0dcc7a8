//! One short line about whatever the player is pointing at, or most needs to know.

use super::{
    Diorama, Draw,
    controls::Warned,
    hud::GuideSlot,
    lens::Lens,
    oracle::{Advice, Oracle},
    portrait,
};
use crate::{
    kit::prelude::*,
    meadow::{
        board::{Direction, Square, Tile},
        rules::{Fate, Flight},
        solve::Risk,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>()
        .init_resource::<Browsing>()
        .add_systems(OnEnter(Screen::Meadow), |mut browsing: ResMut<Browsing>| browsing.0 = None)
        .add_systems(
            Update,
            browse.run_if(in_front(Screen::Meadow).and_then(resource_exists::<Diorama>)).in_set(Frame::Input),
        )
        .add_systems(
            Update,
            (follow_pointer.in_set(Draw::Frame), advise.run_if(in_state(Screen::Meadow)).in_set(Draw::Fill)),
        );
}

/// The point of the board under the pointer, until a key is pressed.
#[derive(Resource, Default, PartialEq)]
pub struct Pointing(pub Option<Vec2>);

/// The kind of thing that the player has stepped to with the keys.
#[derive(Resource, Default)]
struct Browsing(Option<Tile>);

/// What a tile does, in a sentence.
pub fn summary(tile: Tile) -> &'static str {
    match tile {
        Tile::Blank => "Open ground. A move always changes the colour of Mosca's square.",
        Tile::Start => "Where Mosca starts.",
        Tile::Home => "Home. Reach it to win, even with a predator at the door.",
        Tile::Rock => "A rock stops everyone. Bump into it to wait a turn.",
        Tile::Water => "Spiders cannot cross water. Everyone else can.",
        Tile::Bramble => "Frogs cannot hop into a bramble, but their tongues still reach it.",
        Tile::Web => "Land on a web, and the predators move twice.",
        Tile::Wind(_) => "Wind carries Mosca one more square. Only where she lands counts.",
        Tile::Crumb => "Home stays shut until every crumb is taken.",
        Tile::Lair(species) => species.habits().summary,
    }
}

/// One of each kind of thing on the board that is worth a word.
fn sights(diorama: &Diorama) -> Vec<Tile> {
    let mut sights: Vec<_> = Tile::LEGEND.iter().map(|entry| entry.0).collect();
    sights.retain(|tile| !matches!(tile, Tile::Blank | Tile::Start) && diorama.board.tiles().contains(tile));
    sights.dedup_by_key(|tile| portrait(*tile));
    sights
}

fn sight_at(Diorama { board, position, .. }: &Diorama, square: Square) -> Option<Tile> {
    let predator = position.predators.iter().find(|predator| predator.at == square);
    let tile = Some(board.tile(square)).filter(|tile| match tile {
        Tile::Blank | Tile::Lair(_) | Tile::Start => false,
        Tile::Crumb => position.crumbs.contains(&square),
        _ => true,
    });
    let lair = |predator: &crate::meadow::rules::Predator| Tile::Lair(predator.kind);
    predator.map(lair).or(tile).or_else(|| position.threat_to(square).map(lair))
}

fn hint(advice: &Advice, Diorama { board, position, .. }: &Diorama) -> Option<&'static str> {
    Some(match *advice {
        Advice::Unasked => return None,
        Advice::Awaited | Advice::Searching(_) => "Thinking…",
        Advice::Given(None) => "No way home is in sight.",
        Advice::Given(Some(way)) if Flight::new(board, position.fly, way).bumped => {
            "Best to wait: bump the way that the arrow shows."
        }
        Advice::Given(Some(way)) => {
            ["Best to go up.", "Best to go down.", "Best to go left.", "Best to go right."][way as usize]
        }
    })
}

fn browse(mut commands: Commands, press: Res<Tap>, diorama: Res<Diorama>, mut browsing: ResMut<Browsing>) {
    match press.intent {
        Some(way @ (Intent::Next | Intent::Previous)) => {
            let mut sights = sights(&diorama);
            if way == Intent::Previous {
                sights.reverse();
            }
            let at = sights.iter().position(|&sight| Some(sight) == browsing.0);
            browsing.0 = sights.get(at.map_or(0, |at| at + 1) % sights.len()).copied();
            commands.trigger(Sound("sound/focus"));
        }
        Some(_) if browsing.0.is_some() => browsing.0 = None,
        _ => {}
    }
}

fn follow_pointer(
    mut pointing: ResMut<Pointing>,
    (mut moves, mut exits): (MessageReader<CursorMoved>, MessageReader<CursorLeft>),
    (press, menu): (Res<Tap>, Res<State<Menu>>),
    (lens, ui_scale): (Single<Ref<Lens>>, Res<UiScale>),
) {
    let moved = moves.read().last();
    if exits.read().count() > 0 || press.key.is_some() || *menu != Menu::None || lens.is_added() {
        pointing.set_if_neq(Pointing(None));
    } else if let Some(moved) = moved {
        pointing.set_if_neq(Pointing(lens.under(moved.position, &ui_scale)));
    }
}

fn advise(
    mut commands: Commands,
    diorama: Res<Diorama>,
    (pointing, browsing, warned): (Res<Pointing>, Res<Browsing>, Res<Warned>),
    (oracle, advice): (Res<Oracle>, Res<Advice>),
    slot: Single<(Entity, Ref<GuideSlot>)>,
    mut shown: Local<&'static str>,
) {
    let (slot, marker) = &*slot;
    if !(diorama.is_changed()
        || pointing.is_changed()
        || browsing.is_changed()
        || warned.is_changed()
        || oracle.is_changed()
        || advice.is_changed())
    {
        return;
    }
    let Diorama { board, position, .. } = &*diorama;
    let pointed = pointing.0.and_then(|point| sight_at(&diorama, diorama.square_at(point)?));
    let can_wait = Direction::ALL.into_iter().any(|way| Flight::new(board, position.fly, way).bumped);
    let nearest = position.predators.iter().min_by_key(|predator| predator.at.distance(position.fly));
    let is_hopeless =
        position.fate == Fate::Flying && oracle.solution().is_some_and(|solution| solution.chance(position) == 0.0);
    let shows_a_number = || Risk::all(board, position).iter().any(|risk| !risk.is_none() && !risk.is_certain());
    let about = |tile| (portrait(tile), summary(tile));
    let (art, words) = match (pointed.or(browsing.0), nearest) {
        _ if warned.0.is_some() => ("fx/alert", "Mosca would be eaten there! Press again if you mean it."),
        _ if is_hopeless => ("fx/doom", "Home can no longer be reached from here. Undo, or restart."),
        _ if let Some(hint) = hint(&advice, &diorama) => ("treasure/lamp", hint),
        (Some(tile), _) => about(tile),
        (None, Some(_)) if position.fly == board.start() && (board.tip.is_none() || shows_a_number()) => {
            ("fx/safe", "A tick is safe this turn. A number is the chance of being eaten.")
        }
        (None, Some(_)) if can_wait => ("fx/wait", "Bump into an edge or a rock to wait a turn."),
        (None, Some(predator)) => about(Tile::Lair(predator.kind)),
        (None, None) => about(Tile::Home),
    };
    if std::mem::replace(&mut *shown, words) != words || marker.is_added() {
        let tone = if warned.0.is_some() || is_hopeless { Tone::Amber } else { Tone::Slate };
        refill(&mut commands, *slot, |slot| _ = slot.spawn((remark(art, words, tone), Nudge::POP)));
    }
}
