//! From the review: the rolls that punish a move with a tick, played out on the board.

use bevy::{prelude::*, ui_widgets::observe};

use crate::{
    frame::Frame,
    input::Intent,
    meadow::{
        board::{Board, Direction, Square, Tile},
        rules::{Fate, Happening, Meadow, Position, Predator, Push},
        solve::{Basis, trap::Trap},
        view::board::shown::{Draw, Supposition},
    },
    session::{Analysis, OpenReview, Past, Session, TrapFound},
    ui::{
        Adjust, Animation, Live, Menu, Preferred, StateScoped, Tone, Type, Ui, column, keyed_button, label,
        side_dialog, stepper, text, triggers,
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (play_on, suppose.run_if(resource_exists_and_changed::<Showing>)).chain();
    app.add_observer(ask_for_trap)
        .add_observer(receive_trap)
        .add_observer(go_back)
        .add_systems(OnEnter(Menu::Trap), open_trap)
        .remove_on_exit::<Showing>(Menu::Trap)
        .remove_on_exit::<Supposition>(Menu::Trap)
        .add_systems(Update, systems.run_if(in_state(Menu::Trap)).before(Draw::Compose).in_set(Frame::React));
}

/// Left to itself, a trap shows each turn for this many seconds.
const BEAT: f32 = 2.2;

/// The player wants to see why the move that the review is at was a mistake.
#[derive(Event, Clone)]
pub struct ShowTrap;

#[derive(Event, Clone)]
struct BackToReview;

/// The trap that is open.
#[derive(Resource)]
struct Showing {
    /// How many moves came before it.
    made: usize,
    /// It has no turns until the solver has answered.
    trap: Trap,
    is_answered: bool,
    /// How many of its turns have been played, and whether the last was just now.
    turns: usize,
    has_advanced: bool,
    /// The seconds until it goes on by itself, unless the player has taken over.
    countdown: Option<f32>,
}

impl Showing {
    /// Goes a turn on or a turn back, if there is one.
    fn stepped(&self, by: i8) -> Option<usize> {
        self.turns.checked_add_signed(by.into()).filter(|&turns| turns <= self.trap.turns.len())
    }

    fn show(&mut self, turns: usize) {
        (self.has_advanced, self.turns) = (turns > self.turns, turns);
    }
}

#[derive(Component)]
struct Commentary;

fn ask_for_trap(
    _: On<ShowTrap>,
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    If(past): If<Res<Past<Meadow>>>,
    mut analysis: ResMut<Analysis<Meadow>>,
) {
    let made = past.turn() as usize;
    let Some(&way) = session.actions().nth(made) else { return };
    analysis.ask_for_trap(past.turn());
    let trap = Trap { from: past.position().clone(), way, turns: Vec::new(), needs_bad_rolls: false };
    commands.insert_resource(Showing {
        made,
        trap,
        is_answered: false,
        turns: 0,
        has_advanced: false,
        countdown: None,
    });
    commands.set_state(Menu::Trap);
}

fn receive_trap(found: On<TrapFound<Meadow>>, If(mut showing): If<ResMut<Showing>>) {
    // An answer may be about a trap that has since been closed.
    if !showing.is_answered && (&found.0.from, found.0.way) == (&showing.trap.from, showing.trap.way) {
        (showing.trap, showing.is_answered, showing.countdown) = (found.0.clone(), true, Some(BEAT / 2.0));
    }
}

fn open_trap(mut commands: Commands) {
    let words = |card: &mut Ui| {
        let heading = Live::of(|showing: &Showing| {
            if showing.trap.needs_bad_rolls { say!(board_trap_could_happen) } else { say!(board_trap_comes_next) }
        });
        card.spawn((label("", Type::Heading, Tone::Plum), heading));
        let summary = Live::of(|showing: &Showing| match showing.is_answered {
            true => showing.trap.summary(showing.made + 1),
            false => say!(board_trap_looking),
        });
        let lines = |height: u8| Node { min_height: px(height), ..column(0.0) };
        card.spawn((lines(60), children![(text("", Type::Label, Tone::Plum), summary)]));
        card.spawn((lines(112), children![(text("", Type::Body, Tone::Plum), Commentary)]));
    };
    side_dialog(&mut commands, Menu::Trap, words, |card| {
        let place = Live::of(|showing: &Showing| {
            say!(board_trap_place, turn = showing.turns, turns = showing.trap.turns.len())
        });
        stepper(card, say!(board_trap_turn), place, (observe(step), Preferred));
        keyed_button(card, ("icon/back", say!(button_back), Tone::Sand), Intent::Back, triggers(BackToReview));
    });
}

fn step(adjust: On<Adjust>, mut showing: ResMut<Showing>) {
    showing.bypass_change_detection().countdown = None;
    if let Some(turns) = showing.stepped(adjust.by) {
        showing.show(turns);
    }
}

fn play_on(mut showing: ResMut<Showing>, mut animation: Animation) {
    let Some((left, next)) = showing.countdown.zip(showing.stepped(1)).filter(|_| !animation.is_reduced()) else {
        return;
    };
    match left - animation.step() {
        left if left > 0.0 => showing.bypass_change_detection().countdown = Some(left),
        _ => {
            showing.countdown = Some(BEAT);
            showing.show(next);
        }
    }
}

fn suppose(
    mut commands: Commands,
    showing: Res<Showing>,
    session: Res<Session<Meadow>>,
    analysis: Res<Analysis<Meadow>>,
    mut commentary: Single<&mut Text, With<Commentary>>,
) {
    let (board, Showing { trap, turns, .. }) = (session.setup(), &*showing);
    let position = trap.position(*turns).clone();
    let last = turns.checked_sub(1).filter(|_| showing.has_advanced);
    let happenings = last.map(|last| happenings(board, trap.position(last), trap.turns[last].way, &position));
    commands.insert_resource(Supposition { position, happenings: happenings.unwrap_or_default() });
    if !trap.turns.is_empty() {
        let basis = analysis.so_far().map_or(Basis::Risks, |review| review.basis());
        commentary.0 = trap.sentence(board, basis, *turns);
    }
}

fn go_back(_: On<BackToReview>, mut commands: Commands, showing: Res<Showing>) {
    commands.trigger(OpenReview(Some(showing.made as u32)));
}

/// What happened between two positions. A predator that moved twice is shown going straight to its place.
fn happenings(board: &Board, before: &Position, way: Direction, after: &Position) -> Vec<Happening> {
    let (old_ground, new_ground) = (before.ground(board), after.ground(board));
    let (flight, push) = (before.flight(board, way), Push::new(old_ground, before.fly, way));
    let mut told = Vec::new();
    if let Some(push) = push {
        told.push(Happening::Pushed(way, push.to));
        told.extend(push.loss());
    }
    match board.beside(before.fly, way).filter(|_| !flight.bumped) {
        None => told.push(Happening::Bumped(way)),
        Some(next) => {
            told.push(Happening::Flew(way, next));
            if let Tile::Wind(wind) = board.tile(next)
                && next != flight.to
            {
                told.push(Happening::Blown(wind, flight.to));
            }
        }
    }
    told.extend((after.crumbs != before.crumbs).then_some(Happening::TookCrumb(after.fly)));
    told.extend(flight.stuck.then_some(Happening::Stuck));

    let ate_a_predator = |&at: &Square| old_ground.tile(at) == Tile::Flytrap && push.is_none_or(|push| push.to != at);
    let mut predators = before.predators.clone();
    for flytrap in after.changes.squares().filter(ate_a_predator) {
        if let Some(rank) = victim(flytrap, &predators, &after.predators) {
            told.extend([
                Happening::Prowled(rank, flytrap),
                Happening::Sprung(rank, predators.remove(rank).kind, flytrap),
            ]);
        }
    }
    let movers = predators.iter().zip(&after.predators).enumerate().filter(|(_, (was, is))| was != is);
    told.extend(movers.map(|(rank, (_, is))| Happening::Prowled(rank, is.at)));

    let are_open = new_ground.is_any_plate_pressed();
    if board.features().gates && are_open != old_ground.is_any_plate_pressed() {
        told.push(if are_open { Happening::GatesOpened } else { Happening::GatesShut });
    }
    match after.fate {
        Fate::Eaten(rank) => {
            let eater = after.predators[rank];
            told.extend(eater.is_still().then_some(Happening::Struck(eater.at)));
            told.push(Happening::Eaten(rank));
        }
        Fate::Snapped => told.push(Happening::Snapped(after.fly)),
        Fate::Outflown => told.push(Happening::Outflown),
        Fate::Flying | Fate::Home => {}
    }
    told
}

/// The rank of the predator that a flytrap most likely took: the nearest of a kind that has fewer `survivors`.
fn victim(flytrap: Square, predators: &[Predator], survivors: &[Predator]) -> Option<usize> {
    let count = |among: &[Predator], kind| among.iter().filter(|predator| predator.kind == kind).count();
    let has_lost_one = |&rank: &usize| count(survivors, predators[rank].kind) < count(predators, predators[rank].kind);
    (0..predators.len()).filter(has_lost_one).min_by_key(|&rank| predators[rank].at.distance(flytrap))
}
