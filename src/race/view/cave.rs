//! A cave's page. gRUe's view draws it, and the player's wishes come back as the race's orders.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    score::scoreboard,
    shown::{Show, Shown, Stage, needs_page, showing},
};
use crate::{
    cave::view::{Answered, Explore, ShownCave, Swap, cave_page, exploring},
    input::Intent,
    meadow::rules::Gear,
    playthrough::Outcome,
    race::{
        gear::{as_gear, label_of, weight, weight_of},
        rules::{Action, CaveVisit, Happening, Place, Race, Refusal},
        text::{names::kit_in_words, sights::turns_left_in_cave},
    },
    session::{DoubleOrder, Order, Played, Session, game_controls},
    ui::{
        Cap, Live, Question, Screen, Tone, Type, game_heading, game_keys, keyed_button, label, page, play_tune,
        triggers,
    },
};

pub(super) fn plugin(app: &mut App) {
    let filling = (show_cave.run_if(resource_exists_and_changed::<Shown>).run_if(showing(Stage::Cave)), relay_outcomes);
    app.add_observer(explore)
        .add_observer(swap)
        .add_observer(ask_to_leave)
        .add_systems(Update, (spawn_cave, play_tune("music/cave")).run_if(needs_page(Stage::Cave)).in_set(Show::Spawn))
        .add_systems(Update, filling.in_set(Show::Fill));
}

fn keys() -> Vec<(Cap, String)> {
    vec![
        (Cap::Moves, say!(run_key_go)),
        (Cap::Of(Intent::Next), say!(run_key_pick)),
        (Cap::Of(Intent::Act), say!(run_key_grab)),
        (Cap::Pair(Intent::LeftPocket, Intent::RightPocket), say!(run_drop)),
        (Cap::Of(Intent::Hint), say!(button_hint)),
        (Cap::Of(Intent::Back), say!(button_menu)),
    ]
}

/// The button that leaves the cave.
#[derive(Component)]
pub(super) struct LeaveButton;

#[derive(Event, Clone)]
struct AskToLeave;

fn spawn_cave(mut commands: Commands, shown: Res<Shown>) {
    let Some((visit, Place::Cave(here))) = shown.visit().map(|visit| (visit, &visit.place)) else { return };
    let eyebrow = shown.day_and_planet(visit.site);
    let quest = say!(run_cave_quest, room = here.cave.room(here.cave.start));
    commands.spawn((page(Screen::Race), shown.page(), exploring(game_controls::<Race>()))).with_children(|page| {
        let turns_left = (label("", Type::Strong, Tone::Amber), Live::of(turns_left));
        let top = children![game_heading(&eyebrow, &here.cave.shown_name()), turns_left, scoreboard()];
        cave_page(page, &here.cave, top, quest, |side| {
            let leaves = (LeaveButton, triggers(AskToLeave));
            keyed_button(side, ("icon/back", say!(run_leave_cave), Tone::Amber), Intent::Leave, leaves);
        });
        page.spawn(game_keys(keys()));
    });
}

fn turns_left(shown: &Shown) -> String {
    shown.visit().map(|visit| turns_left_in_cave(&shown.course, visit)).unwrap_or_default()
}

fn explore(wish: On<Explore>, mut commands: Commands, session: If<Res<Session<Race>>>) {
    if session.position().cave().is_some() {
        commands.trigger(Order::<Race>::act(Action::Explore(wish.0)));
    }
}

fn swap(wish: On<Swap>, mut commands: Commands) {
    commands.trigger(DoubleOrder::<Race>(wish.0.map(Action::Explore)));
}

/// The cave goes once she has left, so leaving it with less than she might takes a second thought.
fn ask_to_leave(_: On<AskToLeave>, mut commands: Commands, session: Res<Session<Race>>) {
    let Some(here) = session.position().cave() else { return };
    let (brought, room) = (session.position().standing.kit, here.cave.room(here.cave.start));
    let leave = |commands: &mut Commands| commands.trigger(Order::<Race>::act(Action::Leave));
    let kept = kit_in_words(if here.is_at_the_mouth() { here.carried() } else { brought });
    let (title, detail) = if !here.is_at_the_mouth() {
        (say!(run_abandon_cave), say!(run_abandon_cave_detail, room, kept))
    } else if let Some(gear) = fits_too(here) {
        (say!(run_leave_behind), say!(run_leave_behind_detail, gear = label_of(gear).title, kept))
    } else if here.carried().pieces().all(|gear| brought.has(gear)) {
        (say!(run_nothing_new), say!(run_nothing_new_detail, kept))
    } else {
        return leave(&mut commands);
    };
    commands.trigger(Question { title, detail, yes: say!(run_leave), action: Arc::new(leave) });
}

/// A piece on the floor of this room that she could have as well as the gear that she carries.
fn fits_too(here: &CaveVisit) -> Option<Gear> {
    let carried = here.carried();
    let mut lying =
        here.position.lying_in(here.position.explorer.room).filter_map(|index| as_gear(&here.cave.treasures[index]));
    lying.find(|&gear| carried.pieces().count() < 2 && weight_of(carried) + weight(gear) <= here.cave.weight_limit)
}

fn show_cave(mut commands: Commands, shown: Res<Shown>) {
    let Some((visit, Place::Cave(here))) = shown.visit().map(|visit| (visit, &visit.place)) else { return };
    commands.insert_resource(ShownCave {
        cave: here.cave.clone(),
        position: here.position.clone(),
        is_opening: visit.turns == 0,
    });
}

fn relay_outcomes(mut played: MessageReader<Played<Race>>, mut answered: MessageWriter<Answered>) {
    for played in played.read() {
        let outcome = match (&**played, Happening::in_cave(played.happenings())) {
            (&Outcome::Refused(Refusal::InCave(refusal)), _) => Outcome::Refused(refusal),
            (_, happenings) if !happenings.is_empty() => Outcome::Played(happenings),
            _ => continue,
        };
        answered.write(Answered(outcome));
    }
}
