//! Her pockets on a board. A pocket's key or button takes its piece in hand, and the next direction uses it.

use bevy::prelude::*;

use super::shown::{Show, Shown, Stage, showing};
use crate::{
    input::Intent,
    meadow::rules::Gear,
    race::{
        build::Reward,
        gear::label_of,
        rules::{Place, Race, Refusal, Visit},
        text::news::reason,
    },
    session::{Session, moved},
    ui::{
        Cap, Controls, Fit, Quiet, Screen, Sound, StateScoped, Tone, Type, Ui, column, growing, key_cap, label,
        picture, refill, refuse, reset, rigid, row, slab, text, triggers, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_exists_and_changed::<Shown>.or_eager(resource_changed::<InHand>).or_eager(resource_changed::<Fit>);
    app.reset_on_exit::<InHand>(Screen::Race)
        .add_observer(reach_into_pocket)
        .add_systems(Update, reset::<InHand>.run_if(moved::<Race>).in_set(Show::Choose))
        .add_systems(Update, show_pockets.run_if(is_stale).run_if(showing(Stage::Board)).in_set(Show::Fill));
}

/// The colour of a piece that cannot be used again here.
const SPENT: Tone = Tone::Lilac;
const KEYS: [Intent; 2] = [Intent::LeftPocket, Intent::RightPocket];

/// The piece that the next direction will use.
#[derive(Resource, Default, PartialEq)]
pub(super) struct InHand(pub Option<Gear>);

/// The player has chosen the left pocket, which is 0, or the right.
#[derive(Event, Clone)]
struct ReachInto(usize);

#[derive(Component)]
struct Pockets;

pub(super) fn with_pocket_keys(controls: Controls) -> Controls {
    controls.on(KEYS[0], ReachInto(0)).on(KEYS[1], ReachInto(1))
}

pub(super) fn slot() -> impl Bundle {
    (Pockets, rigid(column(4.0)))
}

/// Choosing the piece that is in hand puts it back.
fn reach_into_pocket(
    chosen: On<ReachInto>,
    mut commands: Commands,
    session: Res<Session<Race>>,
    mut in_hand: ResMut<InHand>,
) {
    let Some(here) = session.position().board() else { return };
    let can_land = |gear| here.position.moves(&here.board).iter().any(|chosen| chosen.gear() == Some(gear));
    let complaint = match here.position.kit.pockets[chosen.0] {
        None => say!(run_pocket_empty),
        Some(gear) if !gear.is_aimed() => reason(session.setup(), session.position(), Refusal::NotAimed(gear)),
        Some(gear) if !can_land(gear) && gear.range() > 0 => {
            say!(run_gear_needs_creature, gear = label_of(gear).title, squares = gear.range())
        }
        Some(gear) if !can_land(gear) => say!(run_gear_cannot_land, gear = label_of(gear).title),
        piece => {
            in_hand.0 = piece.filter(|_| in_hand.0 != piece);
            return commands.trigger(Sound(if in_hand.0.is_some() { "sound/grab" } else { "sound/drop" }));
        }
    };
    refuse(&mut commands, complaint);
}

fn show_pockets(
    mut commands: Commands,
    shown: Res<Shown>,
    in_hand: Res<InHand>,
    fit: Res<Fit>,
    slot: Single<Entity, With<Pockets>>,
) {
    let Some(Visit { place: Place::Board(here), brought, .. }) = shown.visit() else { return };
    refill(&mut commands, *slot, |slot| {
        // One that is spent keeps its place, so that nothing moves from under a finger.
        for (pocket, gear) in (0..).zip(brought.pockets).filter_map(|(pocket, gear)| Some((pocket, gear?))) {
            let tone = match here.position.kit.pockets[pocket] {
                None => SPENT,
                held if held == in_hand.0 => Tone::Amber,
                Some(_) => Tone::Cream,
            };
            spawn_piece(slot, pocket, gear, tone, *fit);
        }
    });
}

/// The button takes no focus, since the arrows must go on steering.
fn spawn_piece(slot: &mut Ui, pocket: usize, gear: Gear, tone: Tone, fit: Fit) {
    let about = label_of(gear);
    let face = Node { padding: UiRect::axes(px(8), px(fit.pick(4, 0))), flex_shrink: 0.0, ..row(8.0) };
    slot.spawn((slab(face, tone), Quiet, triggers(ReachInto(pocket)))).with_children(|button| {
        button.spawn(picture(Reward::Gear(gear).art(), 40.0));
        let words = if tone == Tone::Amber { say!(run_gear_in_hand) } else { about.summary };
        let fitted = when_small(|lines: &mut Node| *lines = growing(column(0.0)));
        button.spawn((Node { width: px(206), ..column(0.0) }, fitted, Pickable::IGNORE)).with_children(|lines| {
            let title = if tone == SPENT { say!(run_gear_spent, gear = about.title) } else { about.title.capital() };
            lines.spawn(label(title, Type::Label, Tone::Plum));
            lines.spawn(text(words, Type::Small, Tone::Plum));
        });
        if gear.is_aimed() {
            button.spawn(key_cap(Cap::Of(KEYS[pocket])));
        }
    });
}
