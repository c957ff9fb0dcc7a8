//! The page of a replay that has been pasted or opened.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::{blurb::spawn_cover, keep::keep_button};
use crate::{
    document::shorten,
    frame::Frame,
    open::{
        AnyFile,
        replay::{AnyReplay, each_game, with_replay},
        window::Received,
    },
    playthrough::{
        Replay,
        replay::{Proof, unplayable},
    },
    session::{Rematch, ScreenGame, Watch},
    ui::{
        Animation, Live, Preferred, Screen, Tone, Type, Ui, button, button_row, centre_area, column, growing,
        hang_planet, in_front, label, own_line, page, page_top, panel, play_tune, row, size, text, triggers,
        when_narrow, widen, wrap,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Replay), (spawn_page, hang_planet("sky/planet"), play_tune("music/title")));
    each_game!(|G| app.add_systems(Update, prove::<G>.run_if(in_front(Screen::Replay)).in_set(Frame::React)));
}

fn spawn_page(mut commands: Commands, replay: Option<Res<Received>>) {
    let Some(replay) = replay else { return commands.set_state(Screen::Worlds) };
    let (game, file) = match &replay.game {
        AnyReplay::World(replay) => (say!(name_meadow), AnyFile::World(replay.setup.clone())),
        AnyReplay::Cave(replay) => (say!(name_cave), AnyFile::Cave(replay.setup.clone())),
        AnyReplay::System(replay) => (say!(workshop_replay_of_space), AnyFile::System(replay.setup.system.clone())),
        AnyReplay::Race(_) => (say!(workshop_replay_of_race), AnyFile::Replay(Box::new((**replay).clone()))),
    };
    let challenge = say!(workshop_replay_challenge, goal = replay.score.to_beat());
    commands.spawn(page(Screen::Replay)).with_children(|page| {
        page_top(page, &game, &say!(workshop_a_replay), Screen::Worlds, |actions| {
            _ = actions.spawn(keep_button(say!(workshop_keep), Tone::Cream))
        });
        let face = Node { width: px(700), padding: UiRect::all(px(18)), ..column(size::GAP) };
        page.spawn(centre_area()).with_children(|stage| {
            stage.spawn((panel(face, Tone::Cream), when_narrow(widen))).with_children(|card| {
                card.spawn((row(size::GAP * 1.5), when_narrow(wrap))).with_children(|top| {
                    spawn_cover(top, Some(&file));
                    top.spawn((growing(column(6.0)), when_narrow(own_line))).with_children(|lines| {
                        lines.spawn(text(shorten(&replay.title(), 40), Type::Title, Tone::Plum));
                        lines.spawn(text(
                            say!(workshop_replay_score, score = replay.score.in_words()),
                            Type::Heading,
                            Tone::Plum,
                        ));
                        lines.spawn(text(challenge, Type::Small, Tone::Muted));
                    });
                });
                card.spawn(button_row())
                    .with_children(|buttons| with_replay!(&replay.game, |replay| spawn_choices(buttons, replay)));
            });
        });
    });
}

fn spawn_choices<G: ScreenGame>(buttons: &mut Ui, replay: &Replay<G>) {
    let (row, replay) = (buttons.target_entity(), replay.clone());
    buttons.commands().queue(move |world: &mut World| {
        let earlier = world.remove_resource::<Proof<G>>().filter(|proof| proof.claim == replay);
        let mut proof = earlier.unwrap_or_else(|| Proof::new(replay.clone()));
        let verdict = proof.advance();
        world.insert_resource(proof);
        let mut row = world.entity_mut(row);
        match verdict {
            Some(Ok(())) => row.insert(children![
                (button("icon/play", say!(workshop_watch), Tone::Amber), Preferred, triggers(Watch::<G>(PhantomData))),
                (button("icon/flag", say!(workshop_beat_it), Tone::Amber), triggers(Rematch(replay))),
            ]),
            Some(Err(_)) => row.with_child(text(unplayable(), Type::Strong, Tone::Plum)),
            None => {
                let progress =
                    |proof: &Proof<G>| say!(workshop_checking_turn, turn = proof.turn(), turns = proof.claim.turns());
                row.with_child((Proving::<G>(PhantomData), label("", Type::Strong, Tone::Plum), Live::of(progress)))
            }
        };
    });
}

/// Stands in for the choices until the rules have played the replay.
#[derive(Component)]
struct Proving<G: ScreenGame>(PhantomData<G>);

fn prove<G: ScreenGame>(
    _: Single<Entity, With<Proving<G>>>,
    If(mut proof): If<ResMut<Proof<G>>>,
    mut commands: Commands,
    mut animation: Animation,
    next: Res<NextState<Screen>>,
) {
    animation.step();
    if proof.advance().is_some() && matches!(*next, NextState::Unchanged) {
        commands.set_state(Screen::Replay);
    }
}
