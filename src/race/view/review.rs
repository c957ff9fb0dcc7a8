//! The review: a race turn by turn, on the map, the boards and in the caves, from the moments that mattered most.

use bevy::{prelude::*, ui_widgets::observe};

use super::{
    analysis::Analysis,
    shown::{Show, Shown},
};
use crate::{
    input::Intent,
    meadow::view::Compared,
    race::{
        rules::{Action, Race},
        solve::review::Review,
        text::advice::{summary, verdict_on, when},
    },
    session::{Past, Session},
    ui::{
        Adjust, Fit, Focusable, Live, Menu, Preferred, Screen, Tone, Type, Ui, chance_graph, column, goes_to, growing,
        keyed_button, label, refill, row, side_dialog, size, slab, stepper, text, triggers, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_exists_and_changed::<Shown>.or_eager(resource_changed::<Fit>).or_eager(state_changed::<Menu>);
    app.add_observer(open_review)
        .add_observer(go_to_turn)
        .add_systems(OnEnter(Menu::Review), spawn_card.run_if(in_state(Screen::Race)))
        .add_systems(OnExit(Menu::Review), close_review)
        .add_systems(Update, show_turn.run_if(is_stale).run_if(in_state(Menu::Review)).in_set(Show::Fill));
}

/// Opens the review before this turn, or else at its first moment. Nothing happens until every turn is judged.
#[derive(Event, Clone)]
pub(super) struct OpenReview(pub Option<usize>);

/// Shows the position before this turn.
#[derive(Event, Clone)]
struct GoToTurn(usize);

#[derive(Component)]
struct TurnSlot;

fn open_review(wish: On<OpenReview>, mut commands: Commands, analysis: Res<Analysis>) {
    if let Some(review) = analysis.review() {
        commands.trigger(GoToTurn(wish.0.or(review.moments().first().copied()).unwrap_or(0)));
        commands.set_state(Menu::Review);
    }
}

fn go_to_turn(wish: On<GoToTurn>, mut commands: Commands, session: Res<Session<Race>>) {
    // The race has no undo, so the way back is from the start.
    commands.insert_resource(Past::at(&session, wish.0));
}

/// A step forward plays its turn out.
fn step(adjust: On<Adjust>, mut commands: Commands, session: Res<Session<Race>>, mut past: If<ResMut<Past<Race>>>) {
    let turn = past.turn() as usize;
    match adjust.by > 0 {
        true if turn < session.turn() as usize => past.play_on(),
        true => {}
        false => commands.trigger(GoToTurn(turn.saturating_sub(1))),
    }
}

fn spawn_card(mut commands: Commands, session: Res<Session<Race>>, analysis: Res<Analysis>) {
    let (turns, is_over) = (session.turn(), session.position().ending.is_some());
    let words = |card: &mut Ui| {
        if let Some(review) = analysis.review().filter(|_| is_over) {
            spawn_moments(card, review);
        }
        card.spawn((TurnSlot, column(4.0)));
    };
    side_dialog(&mut commands, Menu::Review, words, |card| {
        let place = Live::of(move |past: &Past<Race>| {
            if past.turn() < turns { format!("{} of {turns}", past.turn() + 1) } else { "The end".to_owned() }
        });
        stepper(card, "Turn", place, (observe(step), Preferred));
        let back = if is_over { Menu::Result } else { Menu::Debrief };
        keyed_button(card, ("icon/back", "Done", Tone::Sand), Intent::Back, goes_to(back));
    });
}

fn spawn_moments(card: &mut Ui, review: &Review) {
    card.spawn(label("What mattered most", Type::Strong, Tone::Plum));
    card.spawn(row(6.0)).with_children(|moments| {
        for turn in review.moments() {
            let face =
                Node { justify_content: JustifyContent::Center, padding: UiRect::vertical(px(3)), ..growing(row(0.0)) };
            let day = label(format!("Day {}", review.turns[turn].before.day), Type::Label, Tone::Plum);
            moments.spawn((slab(face, Tone::Amber), Focusable, triggers(GoToTurn(turn)), children![day]));
        }
    });
}

fn show_turn(
    mut commands: Commands,
    shown: Res<Shown>,
    analysis: Res<Analysis>,
    fit: Res<Fit>,
    slot: Single<Entity, With<TurnSlot>>,
) {
    let Some(review) = analysis.review() else { return };
    let (turn, width) = (shown.turn as usize, size::SIDE - 50.0);
    // A visit that has just been played to its end is shown with the move that ended it.
    let has_ended = shown.visit().is_some_and(|visit| visit.departure.is_some());
    let judged = review.turns.get(turn - usize::from(has_ended));
    match judged.filter(|_| !has_ended).map(|judged| (judged.made.action, judged.best.action, judged.is_mistake())) {
        Some((Action::Fly(made), Action::Fly(best), is_mistake)) => {
            commands.insert_resource(Compared { made, better: is_mistake.then_some(best) });
        }
        _ => commands.remove_resource::<Compared>(),
    }
    refill(&mut commands, *slot, |slot| {
        if *fit == Fit::Roomy {
            chance_graph(slot, vec2(width, 84.0), review.opening(), plot(review), turn);
        }
        // Its height is the same for every turn, so that the arrows stay under the pointer.
        let wider = when_small(|room: &mut Node| (room.width, room.min_height) = (Val::Auto, px(140)));
        slot.spawn((Node { width: px(width), min_height: px(fit.pick(230, 210)), ..column(2.0) }, wider))
            .with_children(|words| match judged {
                None => _ = words.spawn(text(summary(review), Type::Small, Tone::Plum)),
                Some(judged) => {
                    words.spawn(text(when(&shown.course, judged), Type::Label, Tone::Plum));
                    words.spawn(text(verdict_on(&shown.course, judged), Type::Small, Tone::Plum));
                }
            });
    });
}

/// The chance after each turn, and whether it was a mistake large enough to mark on a graph.
pub(super) fn plot(review: &Review) -> Vec<(f64, bool)> {
    review.turns.iter().map(|judged| (judged.outcome, judged.is_mistake() && judged.given_away() >= 0.03)).collect()
}

fn close_review(mut commands: Commands) {
    commands.remove_resource::<Past<Race>>();
    commands.remove_resource::<Compared>();
}
