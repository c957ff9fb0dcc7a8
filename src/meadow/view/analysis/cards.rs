//! The cards that follow a board: its result, and its review.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{odds::star_labels, trap::ShowTrap};
use crate::{
    coach::Review,
    input::Intent,
    meadow::{
        rules::{Fate, Meadow},
        solve::Basis,
        view::board::art::art_of,
    },
    playthrough::Command,
    session::{
        Caption, OnShow, Order, ResultCard, ReviewCard, Session, StarLabel, result_heading, spawn_summary,
        spawn_totals, win_heading,
    },
    ui::{Fit, Menu, Tone, Type, Ui, button, keyed_button, label, text, triggers},
};

impl ResultCard for Meadow {
    fn spawn_words(card: &mut Ui, play: &Session<Self>, world: &World) {
        let position = play.position();
        if let Fate::Eaten(rank) = position.fate {
            let kind = position.predators[rank].kind;
            let detail = say!(board_eaten, predator = kind.label(), turn = play.turn());
            result_heading(card, art_of(kind).full, say!(board_eaten_title), detail);
        } else if position.fate == Fate::Snapped {
            let detail = say!(board_snapped, turn = play.turn());
            result_heading(card, "meadow/flytrap-full", say!(board_snapped_title), detail);
        } else {
            let deed = say!(board_won, turns = play.turn());
            win_heading(card, "mosca/portrait", say!(board_won_title), &deed, play.help());
            let triumph = &world.resource::<Caption>().triumph;
            triumph.iter().for_each(|line| _ = card.spawn(text(line, Type::Strong, Tone::Plum)));
        }
        spawn_summary(card);
    }

    fn star_labels(play: &Session<Self>, review: &Review<Self>) -> Option<[StarLabel; 3]> {
        star_labels(play, review)
    }
}

impl ReviewCard for Meadow {
    fn turn_label() -> String {
        say!(board_review_move)
    }

    fn spawn_top(card: &mut Ui, play: &Session<Self>, review: &Review<Self>) {
        match review.basis() {
            Basis::Risks => _ = card.spawn(label(say!(board_review_risks), Type::Heading, Tone::Plum)),
            Basis::Exact | Basis::Estimated => spawn_totals(card, play, review),
        }
    }

    fn spawn_turn(slot: &mut Ui, on_show: &OnShow<Self>) {
        let trapped = on_show.judged().filter(|judged| judged.invites_a_trap());
        // With little room, the button takes the place of the second sentence.
        let words = trapped.filter(|_| on_show.fit != Fit::Roomy).map_or_else(|| on_show.words(), |it| it.sentence());
        on_show.spawn_graph_and(slot, |room| {
            room.spawn(text(words, Type::Small, Tone::Plum));
            if trapped.is_some() {
                keyed_button(
                    room,
                    ("icon/play", say!(board_review_show_why), Tone::Sand),
                    Intent::Review,
                    triggers(ShowTrap),
                );
            }
        });
    }

    fn spawn_buttons(foot: &mut Ui, review: &Review<Self>) {
        let safety = review.last_certain().map(|certain| (certain, say!(board_review_back_to_safety)));
        let retry = || review.turning_point().map(|worst| (worst, say!(board_review_back_to_move, number = worst + 1)));
        if let Some((made, words)) = safety.or_else(retry).filter(|_| !review.is_won()) {
            foot.spawn((button("icon/undo", words, Tone::Amber), rewinds_to(made)));
        }
    }
}

/// Makes a button take the game back to the position after this many moves.
fn rewinds_to(moves: usize) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands, session: Res<Session<Meadow>>| {
        (moves..session.turn() as usize).for_each(|_| commands.trigger(Order::<Meadow>(Command::Undo)));
        commands.set_state(Menu::None);
    })
}
