//! The review: a finished game, move by move, with skill and luck told apart.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    odds::graph,
    result::STILL_WORKING,
    solver::Analysis,
    trap::{ReviewBookmark, ShowTrap},
};
use crate::{
    input::Intent,
    meadow::{
        rules::Meadow,
        solve::{
            Basis,
            review::{Judged, Review},
        },
        view::board::shown::Draw,
    },
    playthrough::Command,
    prose,
    session::{Order, Past, Session},
    ui::{
        Adjust, Fit, Live, Menu, Preferred, Screen, Tone, Type, Ui, button, column, goes_to, hide, keyed_button, label,
        refill, scene_is_pending, side_dialog, size, spread, stepper, text, triggers, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Past<Meadow>>.or_eager(resource_changed::<Fit>);
    let is_waiting = not(resource_exists::<OpenReview>).and_then(not(scene_is_pending));
    let systems = (show_move.run_if(is_stale), reopen.run_if(is_waiting)).run_if(in_state(Screen::Meadow));
    app.add_systems(OnEnter(Menu::Review), open_review.run_if(in_state(Screen::Meadow)))
        .add_systems(OnExit(Menu::Review), close_review)
        .add_systems(Update, systems.run_if(in_state(Menu::Review)).in_set(Draw::Compose));
}

/// The review that is open. The move on show is the [`Past`].
#[derive(Resource, Deref)]
pub struct OpenReview(Review);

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
pub fn moment(past: &Past<Meadow>, moves: u32) -> String {
    if past.turn() < moves { format!("Before move {}", past.turn() + 1) } else { "The end".to_owned() }
}

/// Opens the review. If the solver has yet to judge every move, it says so, and [`reopen`] follows.
fn open_review(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    analysis: Res<Analysis>,
    bookmark: Option<Res<ReviewBookmark>>,
) {
    let review = analysis.is_current().then(|| analysis.review(&session));
    let words = |card: &mut Ui| match &review {
        Some(review) => fill_card(card, review),
        None => _ = card.spawn(text(STILL_WORKING, Type::Label, Tone::Plum)),
    };
    side_dialog(&mut commands, Menu::Review, words, |foot| {
        review.iter().for_each(|review| spawn_buttons(foot, review));
        keyed_button(foot, ("icon/back", "Done", Tone::Sand), Intent::Back, goes_to(Menu::Result));
    });
    commands.remove_resource::<ReviewBookmark>();
    if let Some(review) = review {
        let made = bookmark.map(|bookmark| bookmark.0).or(review.turning_point());
        commands.insert_resource(Past::at(&session, made.unwrap_or(0)));
        commands.insert_resource(OpenReview(review));
    }
}

fn reopen(mut commands: Commands, analysis: Res<Analysis>) {
    if analysis.is_current() {
        commands.set_state(Menu::Review);
    }
}

fn fill_card(card: &mut Ui, review: &Review) {
    let has_odds = review.basis != Basis::Risks;
    card.spawn(label(if has_odds { "Skill and luck" } else { "Risks taken" }, Type::Heading, Tone::Plum))
        .insert_if(when_small(hide), || has_odds);
    if has_odds {
        card.spawn(column(1.0)).with_children(|lines| {
            for (name, figure) in review.account() {
                lines.spawn((
                    spread(),
                    children![label(name, Type::Small, Tone::Muted), label(figure, Type::Label, Tone::Plum)],
                ));
            }
        });
    }
    // If a phone must scroll, it is for the graph.
    card.spawn((
        MoveSlot,
        column(6.0),
        when_small(|slot: &mut Node| slot.flex_direction = FlexDirection::ColumnReverse),
    ));
}

fn spawn_buttons(card: &mut Ui, review: &Review) {
    let moves = review.moves.len() as u32;
    let place =
        Live::of(
            move |past: &Past<Meadow>| {
                if past.turn() < moves { format!("{} of {moves}", past.turn() + 1) } else { "The end".to_owned() }
            },
        );
    stepper(card, "Move", place, (observe(step), Preferred));
    let safety = review.last_certain().map(|certain| (certain, "Back to safety".to_owned()));
    let retry = || review.turning_point().map(|worst| (worst, format!("Back to move {}", worst + 1)));
    if let Some((made, words)) = safety.or_else(retry).filter(|_| !review.is_won()) {
        card.spawn((button("icon/undo", words, Tone::Amber), rewinds_to(made)));
    }
}

fn step(adjust: On<Adjust>, mut past: ResMut<Past<Meadow>>) {
    if past.bypass_change_detection().step(adjust.by > 0) {
        past.set_changed();
    }
}

fn show_move(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    If(review): If<Res<OpenReview>>,
    If(past): If<Res<Past<Meadow>>>,
    fit: Res<Fit>,
    slot: Single<Entity, With<MoveSlot>>,
) {
    let made = past.turn() as usize;
    let judged = review.moves.get(made);
    let has_trap = judged.is_some_and(Judged::invites_a_trap);
    let words = match judged {
        None => review.summary(session.help()),
        // With little room, the button takes the place of the second sentence.
        Some(judged) if has_trap && *fit != Fit::Roomy => judged.sentence(made + 1),
        Some(judged) => prose::join("\n", [judged.sentence(made + 1), judged.sequel()]),
    };
    refill(&mut commands, *slot, |slot| {
        graph(slot, vec2(size::SIDE - 50.0, if fit.is_a_phone() { 40.0 } else { fit.pick(84.0, 60.0) }), &review, made);
        // Its height is the same for every move, so that the arrows stay under the pointer.
        let room = Node {
            width: px(size::SIDE - 50.0),
            min_height: px(fit.pick(156, 112)),
            justify_content: JustifyContent::SpaceBetween,
            ..column(4.0)
        };
        let wider = when_small(|room: &mut Node| (room.width, room.min_height) = (Val::Auto, px(100)));
        slot.spawn((room, wider)).with_children(|room| {
            room.spawn(text(words, Type::Small, Tone::Plum));
            if has_trap {
                keyed_button(room, ("icon/play", "Show why", Tone::Sand), Intent::Review, triggers(ShowTrap));
            }
        });
    });
}

fn close_review(mut commands: Commands) {
    commands.remove_resource::<OpenReview>();
    commands.remove_resource::<Past<Meadow>>();
}
