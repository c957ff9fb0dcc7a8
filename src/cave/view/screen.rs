//! A game of gRUe on its screen. It shows the session's cave, and passes the player's wishes on.

use bevy::prelude::*;

use super::{
    controls::exploring,
    page::cave_page,
    pictures::picture_of,
    shown::{Answered, DrawCave, Explore, ShownCave, Swap},
};
use crate::{
    cave::{
        rules::Grue,
        solve::{Par, Solvability},
        text::quest,
    },
    document::shorten,
    frame::Frame,
    input::Intent,
    playthrough::Outcome,
    session::{
        Analysis, Caption, DoubleOrder, Order, Past, Played, Session, SessionStart, Shown, game_controls, moved,
    },
    ui::{
        Cap, Screen, StateScoped, Tone, Type, around, game_heading, game_keys, image, label, page, picture, play_tune,
        refill, rigid, row, squared, when_compact,
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_turned = || moved::<Grue>.or_eager(resource_exists_and_changed::<Past<Grue>>);
    let has_news = has_turned().or_eager(resource_exists_and_changed::<Analysis<Grue>>);
    let systems = (show_cave.run_if(has_turned()), show_tally.run_if(has_news), relay_outcomes);
    app.add_observer(|wish: On<Explore>, mut commands: Commands| commands.trigger(Order::<Grue>::act(wish.0)))
        .add_observer(|wish: On<Swap>, mut commands: Commands| commands.trigger(DoubleOrder::<Grue>(wish.0)))
        .add_systems(OnEnter(Screen::Cave), (spawn_screen.after(SessionStart), play_tune("music/cave")))
        .remove_on_exit::<ShownCave>(Screen::Cave)
        .add_systems(Update, systems.before(DrawCave).in_set(Frame::React));
}

fn keys() -> [(Cap, String); 9] {
    [
        (Cap::Moves, say!(cave_key_go)),
        (Cap::Of(Intent::Next), say!(cave_key_pick)),
        (Cap::Of(Intent::Act), say!(cave_key_grab)),
        (Cap::Pair(Intent::LeftPocket, Intent::RightPocket), say!(cave_key_drop)),
        (Cap::Of(Intent::Undo), say!(button_undo)),
        (Cap::Of(Intent::Redo), say!(button_redo)),
        (Cap::Of(Intent::Restart), say!(button_restart)),
        (Cap::Of(Intent::Hint), say!(button_hint)),
        (Cap::Of(Intent::Back), say!(button_menu)),
    ]
}

#[derive(Component)]
struct Tally;

fn spawn_screen(mut commands: Commands, session: Res<Session<Grue>>, caption: Res<Caption>) {
    let cave = session.setup();
    commands.spawn((page(Screen::Cave), exploring(game_controls::<Grue>()))).with_children(|page| {
        let top = children![game_heading(&caption.eyebrow, &cave.shown_name()), (Tally, rigid(row(6.0)))];
        cave_page(page, cave, top, shorten(&quest(cave), 150), |_| {});
        page.spawn(game_keys(keys()));
    });
}

/// Shows the first few goals, each with a tick while it is in the start room, and the turn beside the par.
fn show_tally(
    mut commands: Commands,
    session: Shown<Grue>,
    analysis: Res<Analysis<Grue>>,
    tally: Single<Entity, With<Tally>>,
) {
    let cave = session.setup();
    refill(&mut commands, *tally, |tally| {
        for (index, item) in cave.treasures.iter().enumerate().filter(|(_, item)| item.is_goal).take(5) {
            let smaller = when_compact(squared(28.0));
            let mut goal = tally.spawn((picture(picture_of(&item.name), 40.0), smaller));
            if session.position().is_home(cave, index) {
                let corner = Node { left: percent(52), top: percent(52), ..around(Vec2::ZERO, Vec2::splat(20.0)) };
                goal.with_child((corner, image("fx/safe", 20.0)));
            }
        }
        let apart = Node { margin: UiRect::left(px(10)), ..default() };
        tally.spawn((label(say!(cave_tally_turn, turn = session.turn()), Type::Heading, Tone::Lilac), apart));
        let opening = analysis.so_far().map(|review| &review.start);
        let par = match (Par::known(cave, opening), opening) {
            (Some(Par(par)), _) => say!(cave_tally_par, par),
            (None, Some(Solvability::Impossible(_))) => say!(cave_tally_hopeless),
            (None, Some(_)) => say!(cave_too_large),
            (None, None) => say!(cave_tally_solving),
        };
        tally.spawn(label(par, Type::Label, Tone::Amber));
    });
}

fn show_cave(mut commands: Commands, session: Shown<Grue>, mut answered: MessageWriter<Answered>) {
    if session.is_past() && !session.happenings().is_empty() {
        answered.write(Answered(Outcome::Played(session.happenings().to_vec())));
    }
    let (cave, position) = (session.setup().clone(), session.position().clone());
    commands.insert_resource(ShownCave { cave, position, is_opening: session.turn() == 0 });
}

fn relay_outcomes(mut played: MessageReader<Played<Grue>>, mut answered: MessageWriter<Answered>) {
    answered.write_batch(played.read().map(|played| Answered((**played).clone())));
}
