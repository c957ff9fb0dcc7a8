//! The review: a finished game, move by move, with skill and luck told apart.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{analysis::Analysis, odds::graph, shown::Draw};
use crate::{
    input::Intent,
    meadow::{
        rules::Meadow,
        solve::{Basis, review::Review},
    },
    playthrough::{Command, Status},
    session::{Order, Past, Session},
    ui::{
        Adjust, Fit, Live, Menu, Preferred, Tone, Type, button, column, goes_to, keyed_button, label, refill,
        side_dialog, size, spread, stepper, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Past<Meadow>>.or_eager(resource_changed::<Fit>);
    app.add_systems(OnEnter(Menu::Review), open_review.run_if(resource_exists::<Session<Meadow>>))
        .add_systems(OnExit(Menu::Review), close_review)
        .add_systems(Update, show_move.run_if(is_stale).run_if(in_state(Menu::Review)).in_set(Draw::Compose));
}

/// The review that is open. The move on show is the [`Past`].
#[derive(Resource, Deref)]
struct OpenReview(Review);

#[derive(Component)]
struct MoveSlot;

/// Makes a button take the game back to the position after this many moves.
fn rewinds_to(moves: usize) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands, session: Res<Session<Meadow>>| {
        (moves..session.turn() as usize).for_each(|_| commands.trigger(Order::<Meadow>(Command::Undo)));
        commands.set_state(Menu::None);
    })
}

/// Which position is on show, by the move that the review is speaking of. The game had this many `moves`.
pub(super) fn moment(past: &Past<Meadow>, moves: u32) -> String {
    if past.turn() < moves { format!("Before move {}", past.turn() + 1) } else { "The end".to_owned() }
}

/// A change of chance in percentage points, with its sign.
fn points(change: f64) -> String {
    let sign = if change < 0.0 { "−" } else { "+" };
    if change.abs() < 1e-5 {
        "no change".to_owned()
    } else {
        format!("{sign}{:.1} points", change.abs() * 100.0).replace(".0 ", " ")
    }
}

fn open_review(mut commands: Commands, session: Res<Session<Meadow>>, analysis: Res<Analysis>) {
    let review = analysis.review(&session);
    let (moves, has_odds) = (session.turn(), review.basis != Basis::Risks);
    side_dialog(&mut commands, Menu::Review, |card| {
        card.spawn(label(if has_odds { "Skill and luck" } else { "Risks taken" }, Type::Heading, Tone::Plum));
        if has_odds {
            let (opening, given_away, luck) =
                (review.basis.percent(review.opening), points(-review.given_away()), points(review.luck()));
            card.spawn(column(1.0)).with_children(|lines| {
                for (name, figure) in [("Opening chance", opening), ("Your moves", given_away), ("The rolls", luck)] {
                    lines.spawn((
                        spread(),
                        children![label(name, Type::Small, Tone::Muted), label(figure, Type::Label, Tone::Plum)],
                    ));
                }
            });
        }
        card.spawn((MoveSlot, column(6.0)));
        let place = Live::of(move |past: &Past<Meadow>| {
            if past.turn() < moves { format!("{} of {moves}", past.turn() + 1) } else { "The end".to_owned() }
        });
        stepper(card, "Move", place, (observe(step), Preferred));
        if let Some(certain) = review.last_certain().filter(|_| session.status() == Status::Lost) {
            card.spawn((button("icon/undo", "Back to safety", Tone::Amber), rewinds_to(certain)));
        }
        keyed_button(card, ("icon/back", "Done", Tone::Sand), Intent::Back, goes_to(Menu::Result));
    });
    commands.insert_resource(Past::at(&session, review.turning_point().unwrap_or(0)));
    commands.insert_resource(OpenReview(review));
}

fn step(adjust: On<Adjust>, mut past: ResMut<Past<Meadow>>) {
    if past.bypass_change_detection().step(adjust.by > 0) {
        past.set_changed();
    }
}

fn show_move(
    mut commands: Commands,
    review: Res<OpenReview>,
    past: Res<Past<Meadow>>,
    fit: Res<Fit>,
    slot: Single<Entity, With<MoveSlot>>,
) {
    let made = past.turn() as usize;
    let words = review.moves.get(made).map_or_else(
        || review.summary(),
        |judged| {
            let (choice, luck) = (points(-judged.given_away()), points(judged.luck()));
            format!("{}\nGoing {}: {choice}\nThe rolls: {luck}", judged.sentence(made + 1), judged.way.name())
        },
    );
    refill(&mut commands, *slot, |slot| {
        graph(slot, vec2(size::SIDE - 50.0, fit.pick(84.0, 60.0)), &review, made);
        slot.spawn(Node { width: px(size::SIDE - 50.0), min_height: px(100), ..column(0.0) }).with_child(text(
            words,
            Type::Small,
            Tone::Plum,
        ));
    });
}

fn close_review(mut commands: Commands) {
    commands.remove_resource::<OpenReview>();
    commands.remove_resource::<Past<Meadow>>();
}
