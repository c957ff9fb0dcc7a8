//! The keys on the pockets, and the offer of a swap that follows a grab with both of them full.
//!
//! The rules know no swap. It is a drop and a grab, and so two turns.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::shown::{ActionButton, Answered, DrawCave, Explore, ShownCave};
use crate::{
    cave::rules::{Action, Pocket, Refusal},
    frame::Frame,
    input::Intent,
    playthrough::Outcome,
    ui::{Cap, Controls, Edge, Fill, Tone, Type, centred_row, display_if, key_cap, label, reset, rigid, rounded},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (make_offer, turn_to_pockets.run_if(resource_changed::<Offer>)).chain();
    app.init_resource::<Offer>()
        .init_resource::<LastGrab>()
        .add_observer(note_grab)
        .add_observer(|_: On<Withdraw>, mut offer: ResMut<Offer>| _ = offer.set_if_neq(Offer(None)))
        .add_systems(Update, reset::<Offer>.run_if(resource_added::<ShownCave>).before(make_offer).in_set(DrawCave))
        .add_systems(Update, systems.in_set(DrawCave))
        .add_systems(Update, mark_pockets.run_if(resource_exists::<ShownCave>).in_set(Frame::Animate));
}

/// The treasure that the player can have by giving up what is in a pocket. It is on offer for one pocket at least.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Offer(pub Option<usize>);

impl Offer {
    /// What is on offer for this pocket. With what is in the other, it must be within the limit.
    pub fn for_pocket(&self, pocket: Pocket, shown: &ShownCave) -> Option<usize> {
        let pockets = shown.position.explorer.pockets;
        self.0.filter(|&treasure| pockets.would_admit_without(pocket, &shown.cave, treasure))
    }

    /// The first pocket that it is open to, unless that holds a goal and the other will do.
    fn first_pocket(&self, shown: &ShownCave) -> Option<Pocket> {
        let pockets = shown.position.explorer.pockets;
        let holds_a_goal =
            |&pocket: &Pocket| pockets.get(pocket).is_some_and(|held| shown.cave.treasures[held].is_goal);
        Pocket::BOTH.into_iter().filter(|&pocket| self.for_pocket(pocket, shown).is_some()).min_by_key(holds_a_goal)
    }
}

/// The player does not want the swap.
#[derive(Event, Clone)]
pub(super) struct Withdraw;

/// The treasure that was last reached for, since a refusal does not name it.
#[derive(Resource, Default)]
pub(super) struct LastGrab(Option<usize>);

/// The word on a pocket that can be swapped.
#[derive(Component)]
struct SwapMark(Pocket);

/// The intent that empties a pocket.
pub(super) fn key_of(pocket: Pocket) -> Intent {
    match pocket {
        Pocket::Left => Intent::LeftPocket,
        Pocket::Right => Intent::RightPocket,
    }
}

/// A pocket's key, to lie over the foot of its picture, with a word beside it while it would swap.
pub(super) fn pocket_key(pocket: Pocket) -> impl Bundle {
    let foot = Node { position_type: PositionType::Absolute, bottom: px(2), width: percent(100), ..centred_row(2.0) };
    let rim = Node { border: UiRect::all(px(2)), ..rounded(8.0, rigid(default())) };
    let mark = Node { display: Display::None, padding: UiRect::horizontal(px(6)), ..rim };
    let word = children![label(say!(cave_swap), Type::Label, Tone::Plum)];
    let mark = (SwapMark(pocket), mark, Fill(Tone::Amber), Edge(Tone::Plum), Pickable::IGNORE, word);
    (foot, Pickable::IGNORE, children![key_cap(Cap::Of(key_of(pocket))), mark])
}

fn note_grab(order: On<Explore>, mut last: ResMut<LastGrab>) {
    if let Action::Grab(treasure) = order.0 {
        last.0 = Some(treasure);
    }
}

/// Any other order ends the offer, and so does reaching for the same treasure again.
pub(super) fn make_offer(
    shown: Res<ShownCave>,
    last: Res<LastGrab>,
    mut played: MessageReader<Answered>,
    mut offer: ResMut<Offer>,
) {
    let Some(outcome) = played.read().last() else { return };
    let has_no_room = matches!(**outcome, Outcome::Refused(Refusal::PocketsFull));
    let wish = Offer(last.0.filter(|_| has_no_room && last.0 != offer.0));
    offer.set_if_neq(if wish.first_pocket(&shown).is_some() { wish } else { Offer(None) });
}

/// Puts focus on a pocket that can be swapped, where the key that grabbed accepts, and the one for going back declines.
fn turn_to_pockets(
    mut commands: Commands,
    shown: Res<ShownCave>,
    offer: Res<Offer>,
    buttons: Query<(Entity, &ActionButton)>,
    mut focus: ResMut<InputFocus>,
) {
    for (entity, button) in buttons {
        let Action::Drop(pocket) = button.0 else { continue };
        match offer.0 {
            Some(_) => commands.entity(entity).insert(Controls::default().on(Intent::Back, Withdraw)),
            None => commands.entity(entity).remove::<Controls>(),
        };
        if offer.first_pocket(&shown) == Some(pocket) {
            focus.set(entity, FocusCause::Navigated);
        }
    }
}

fn mark_pockets(shown: Res<ShownCave>, offer: Res<Offer>, marks: Query<(&SwapMark, &mut Node)>) {
    for (mark, node) in marks {
        display_if(node, offer.for_pocket(mark.0, &shown).is_some());
    }
}
