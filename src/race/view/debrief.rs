//! The card that ends a day at a site: how it went, what the rival did, and what would have been better.

use bevy::prelude::*;

use super::shown::{MovedOn, Show, Shown};
use crate::{
    input::{Intent, Queue},
    race::{
        rules::{Departure, Happening, Race},
        text::{
            advice::lesson,
            news::{departure_in_words, sentence},
        },
    },
    session::{Analysis, OpenReview, Session, result_heading},
    ui::{
        Animation, Menu, Preferred, Shortcut, Tone, Type, Ui, button, column, keyed_button, refill, scene_is_pending,
        seconds, side_dialog, text, triggers,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_free = in_state(Menu::None).and_then(not(scene_is_pending));
    app.add_observer(move_on)
        .add_systems(OnEnter(Menu::Debrief), spawn_debrief)
        .add_systems(Update, (time_debrief.run_if(is_free), show_lesson).in_set(Show::Fill));
}

/// The player has seen enough.
#[derive(Event, Clone)]
struct MoveOn;

/// Holds what would have been better, which waits on the adviser.
#[derive(Component)]
struct LessonSlot;

/// The card waits for the last animation, and for keys that were meant for the board.
fn time_debrief(
    mut commands: Commands,
    shown: Res<Shown>,
    queue: Res<Queue>,
    mut animation: Animation,
    mut waited: Local<f32>,
) {
    let is_due = shown.visit().is_some_and(|visit| visit.departure.is_some()) && shown.position.ending.is_none();
    *waited = if is_due { *waited + animation.step() } else { 0.0 };
    if *waited > seconds::RESULT && queue.is_empty() {
        commands.set_state(Menu::Debrief);
    }
}

fn spawn_debrief(mut commands: Commands, session: Res<Session<Race>>) {
    let (course, position) = (session.setup(), session.position());
    let Some(departure) = position.visit.as_ref().and_then(|visit| visit.departure) else { return };
    let (art, title) = match departure {
        Departure::Home if let Some(prize) = position.standing.prize => {
            (course.sites[prize.site].pay.art(false), say!(run_day_home))
        }
        Departure::Home if position.standing.showdown.is_begun => ("race/vault-open", say!(run_day_first)),
        Departure::Outflown => (course.lineup.rival.portrait(), say!(run_day_outflown)),
        Departure::Home | Departure::Left | Departure::GaveUp => ("space/artifact", say!(run_day_home)),
        Departure::Dusk => ("race/dusk", say!(run_day_dusk)),
        Departure::Spared => ("treasure/thimble", say!(run_day_spared)),
        Departure::Eaten => ("race/heart-empty", say!(run_eaten)),
        Departure::Grue => ("cave/grue", say!(run_day_grue)),
    };
    let is_the_rivals = |happening: &&Happening| {
        matches!(happening, Happening::RivalFlew(_) | Happening::RivalTook(_) | Happening::RivalMissed(_))
    };
    let words = |card: &mut Ui| {
        result_heading(card, art, title, departure_in_words(course, position, departure));
        spawn_lesson_slot(card, departure);
        for &happening in session.happenings().iter().filter(is_the_rivals) {
            card.spawn(text(sentence(course, position, happening), Type::Label, Tone::Plum));
        }
    };
    side_dialog(&mut commands, Menu::Debrief, words, |foot| {
        let moves_on = (Preferred, Shortcut(Intent::Back), triggers(MoveOn));
        let (art, words) = if position.standing.prize.is_some() {
            ("icon/star", say!(run_to_rewards))
        } else {
            ("icon/planet", say!(run_to_map))
        };
        foot.spawn((button(art, words, Tone::Amber), moves_on));
    });
}

/// Adds room for what would have been better, if the visit went wrong.
pub(super) fn spawn_lesson_slot(card: &mut Ui, departure: Departure) {
    if departure.is_a_setback() || departure == Departure::Grue {
        card.spawn((LessonSlot, column(6.0)));
    }
}

fn show_lesson(
    mut commands: Commands,
    shown: Res<Shown>,
    analysis: Res<Analysis<Race>>,
    menu: Res<State<Menu>>,
    slot: Single<(Entity, Ref<LessonSlot>)>,
) {
    if !slot.1.is_added() && !analysis.is_changed() {
        return;
    }
    refill(&mut commands, slot.0, |slot| {
        let words = analysis.review().map_or(say!(review_working), |review| lesson(&shown.course, review));
        slot.spawn(text(words, Type::Small, Tone::Plum));
        // The result has a review of its own.
        let worst = analysis.review().and_then(|review| review.worst_of_last_visit());
        if let Some(turn) = worst.filter(|_| *menu == Menu::Debrief) {
            let shows_it = triggers(OpenReview(Some(turn as u32)));
            keyed_button(slot, ("icon/play", say!(run_show_me), Tone::Sand), Intent::Review, shows_it);
        }
    });
}

fn move_on(_: On<MoveOn>, mut commands: Commands, session: Res<Session<Race>>, mut moved_on: ResMut<MovedOn>) {
    moved_on.0 = Some(session.turn());
    commands.set_state(Menu::None);
}
