//! How a board or a cave of the Voyage is begun and introduced, and what follows a win.

use bevy::prelude::*;

use super::{
    campaign::Finale, destination::Destination, news::owes_farewell, progress::Progress, sections::Bookmark,
    story::GoHome,
};
use crate::{
    cave::rules::Grue,
    meadow::{
        rules::Meadow,
        view::{BoardStyle, Scenery},
    },
    playthrough::Source,
    prose::capital,
    save::Saved,
    session::{Caption, Onward, Opened, Session},
    ui::{Screen, Toast, refuse},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(attempt).add_observer(present_game).add_observer(go_onward);
}

/// Begins the board or the cave from this source, or says why it is shut.
#[derive(Event, Clone)]
pub(super) struct Attempt(pub Source);

fn attempt(attempt: On<Attempt>, mut commands: Commands, progress: Progress) {
    let journey = progress.journey();
    let Some(stop) = journey.holding(&attempt.0) else { return };
    let board = stop.board_number(&attempt.0).map(|number| &stop.boards[number]);
    if let Some(lock) = journey.lock_on(&attempt.0) {
        refuse(&mut commands, lock.to_string());
    } else if let Some(board) = board {
        commands.trigger(board.begin::<Meadow>());
    } else if let Some(cave) = &stop.cave {
        commands.trigger(cave.begin::<Grue>());
    }
}

/// Brings the ship to a game's place, so that leaving goes there, and captions the game.
fn present_game(
    opened: On<Opened>,
    mut commands: Commands,
    progress: Progress,
    mut bookmark: Saved<Bookmark>,
    session: Option<Res<Session<Meadow>>>,
) {
    let journey = progress.journey();
    let Some(stop) = journey.holding(&opened) else { return };
    Bookmark::moor(&mut bookmark, &stop.place);
    match stop.board_number(&opened) {
        Some(number) => present_board(&mut commands, stop, number, session.is_some_and(|game| game.is_under_way())),
        None => {
            let eyebrow = say!(voyage_side_trip, place = stop.place.shown_name());
            commands.insert_resource(Caption { eyebrow, onward: Some(say!(voyage_to_the_ship)), ..default() });
        }
    }
}

fn present_board(commands: &mut Commands, stop: &Destination, number: usize, is_resumed: bool) {
    let board = &stop.boards[number];
    let rank = match board.rank() {
        Some(rank) => capital(&rank),
        None => say!(voyage_out_of, number = number + 1, all = stop.main_boards().count()),
    };
    commands.insert_resource(Caption {
        eyebrow: format!("{} · {rank}", stop.place.shown_name()),
        onward: Some(say!(button_onward)),
        triumph: board.finale.as_ref().map(Finale::triumph),
    });
    let scenery = Scenery::of(&stop.place.name);
    commands.insert_resource(BoardStyle { scenery, is_puzzle: true, is_finale: board.finale.is_some() });
    if let Some(finale) = board.finale.as_ref().filter(|_| !is_resumed) {
        commands.trigger(Toast(finale.herald()));
    }
}

/// A new artifact is shown first. Then come the place's open boards, and when none is left, home or the map.
fn go_onward(onward: On<Onward>, mut commands: Commands, progress: Progress, bookmark: Res<Bookmark>) {
    let journey = progress.journey();
    let Some(stop) = journey.holding(&onward) else { return };
    let won = stop.board_number(&onward).filter(|_| stop.lock.is_none() && !owes_farewell(stop, &bookmark));
    match won.map(|won| stop.next_board(won)) {
        None => commands.set_state(Screen::Planet),
        Some(Some(next)) => commands.trigger(stop.boards[next].begin::<Meadow>()),
        Some(None) if stop.is_home && !journey.is_home => commands.trigger(GoHome),
        Some(None) => commands.set_state(Screen::Voyage),
    }
}
