//! The cards that follow a race: its result, and its review, which opens on her costliest decisions.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    debrief::spawn_lesson_slot,
    shown::{Show, Shown, has_just_ended},
    start::StartRace,
};
use crate::{
    coach::{Review, Who},
    meadow::view::Compared,
    playthrough::Source,
    race::{
        rank::Rank,
        records::Records,
        rules::{Action, Ending, Race},
        text::{
            advice::{verdict_on, when},
            news::{ending_in_words, victory},
        },
    },
    save::SaveApp,
    session::{
        Analysis, OnShow, Past, ResultButtons, ResultCard, ReviewCard, Session, result_heading, review_plugin,
        spawn_graph, spawn_summary, win_heading,
    },
    ui::{
        Fit, Focusable, Menu, Preferred, StateScoped, Tone, Type, Ui, button, column, growing, label, row, size, slab,
        text, triggers, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Shown>;
    app.load_progress::<Records>()
        .add_plugins(review_plugin::<Race>)
        .remove_on_exit::<Compared>(Menu::Review)
        .add_systems(Update, compare_moves.run_if(is_stale).run_if(in_state(Menu::Review)).in_set(Show::Fill));
}

/// The rank that the race on show has opened, if it is a ranked win.
fn promotion(world: &World) -> Option<Rank> {
    let race = world.resource::<Session<Race>>();
    let is_a_ranked_win = race.position().ending == Some(Ending::Won) && *world.resource::<Source>() == Source::Race;
    race.setup().rank.next().filter(|_| is_a_ranked_win)
}

impl ResultCard for Race {
    /// The card comes with the closing scene, which takes the last board's place.
    const PAUSE: f32 = 1.7;

    fn spawn_words(card: &mut Ui, play: &Session<Self>, world: &World) {
        let position = play.position();
        let Some(ending) = position.ending else { return };
        let (words, [ship, rival]) = (ending_in_words(play.setup(), position, ending), play.setup().lineup.entrants());
        match ending {
            Ending::Won => win_heading(card, ship.art(), say!(run_won), &victory(position), play.help()),
            Ending::Outrun => result_heading(card, rival.art(), say!(run_beaten), words),
            Ending::OutOfHearts => result_heading(card, "race/heart-empty", say!(run_eaten), words),
            Ending::Conceded => result_heading(card, rival.art(), say!(run_given_up), words),
        }
        let departure =
            position.visit.as_ref().and_then(|visit| visit.departure).filter(|_| ending != Ending::Conceded);
        departure.into_iter().for_each(|departure| spawn_lesson_slot(card, departure));
        if *world.resource::<Fit>() == Fit::Roomy || ending == Ending::Won {
            spawn_summary(card);
        }
        if let Some(next) = promotion(world) {
            card.spawn(text(say!(run_promotion, rank = next.name(), twist = next.twist()), Type::Small, Tone::Muted));
        }
    }

    fn spawn_buttons(foot: &mut Ui, buttons: &ResultButtons<Self>, world: &World) {
        let (words, next) = match (promotion(world), world.resource::<Source>()) {
            (Some(next), _) => (say!(run_next_rank), next),
            (None, Source::Race) => (say!(run_new_race), world.resource::<Session<Self>>().setup().rank),
            (None, _) => (say!(run_new_race), world.resource::<Records>().highest_open()),
        };
        if !buttons.spawn_opening(foot) {
            foot.spawn((button("icon/flag", words, Tone::Amber), Preferred, triggers(StartRace(next))));
        }
        buttons.spawn_closing(foot);
    }
}

impl ReviewCard for Race {
    fn spawn_top(card: &mut Ui, play: &Session<Self>, review: &Review<Self>) {
        if play.position().ending.is_none() {
            return;
        }
        if review.moments().is_empty() {
            card.spawn(text(say!(run_review_flawless), Type::Strong, Tone::Plum));
            return;
        }
        card.spawn(label(say!(run_review_costliest), Type::Strong, Tone::Plum));
        card.spawn(row(4.0)).with_children(|moments| {
            for turn in review.moments() {
                let face = Node { justify_content: JustifyContent::Center, ..growing(row(0.0)) };
                let face = slab(Node { padding: UiRect::vertical(px(3)), ..face }, Tone::Amber);
                let day = label(say!(run_day, day = review.turns[turn].from.day), Type::Label, Tone::Plum);
                let go_there = move |_: On<Activate>, mut commands: Commands, race: Res<Session<Self>>| {
                    commands.insert_resource(Past::at(&race, turn));
                };
                moments.spawn((face, Focusable, observe(go_there), children![day]));
            }
        });
    }

    fn spawn_turn(slot: &mut Ui, on_show: &OnShow<Self>) {
        let (course, width) = (on_show.play.setup(), size::SIDE - 50.0);
        if on_show.fit == Fit::Roomy {
            spawn_graph(slot, vec2(width, 84.0), on_show.review, on_show.place());
        }
        // A visit that has just been played to its end is shown with the move that ended it.
        let judged = on_show.review.turns.get(on_show.place() - usize::from(has_just_ended(on_show.past)));
        // Its height is the same for every turn, so that the arrows stay under the pointer.
        let room = Node { width: px(width), min_height: px(on_show.fit.pick(230, 210)), ..column(2.0) };
        let wider = when_small(|room: &mut Node| (room.width, room.min_height) = (Val::Auto, px(140)));
        slot.spawn((room, wider)).with_children(|words| match judged {
            None => _ = words.spawn(text(on_show.words(), Type::Small, Tone::Plum)),
            Some(judged) => {
                words.spawn(text(when(course, judged), Type::Label, Tone::Plum));
                words.spawn(text(verdict_on(course, judged, Who::You), Type::Small, Tone::Plum));
            }
        });
    }

    fn way_out(play: &Session<Self>) -> Menu {
        if play.position().ending.is_some() { Menu::Result } else { Menu::Debrief }
    }
}

fn compare_moves(mut commands: Commands, If(past): If<Res<Past<Race>>>, analysis: Res<Analysis<Race>>) {
    let judged = analysis.review().and_then(|review| review.turns.get(past.turn() as usize));
    match judged.filter(|_| !has_just_ended(&past)).map(|judged| (judged.action, judged.best, judged.is_mistake())) {
        Some((Action::Fly(made), Some(Action::Fly(best)), is_mistake)) => {
            commands.insert_resource(Compared { made, better: is_mistake.then_some(best) });
        }
        _ => commands.remove_resource::<Compared>(),
    }
}
