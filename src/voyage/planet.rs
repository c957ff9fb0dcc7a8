//! One planet: its boards, its cave, and what follows a win.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    campaign::Page,
    progress::{BOARDS_FOR_AN_ARTIFACT, Bookmark, Destination, Progress, ship_at},
    story::tell,
};
use crate::{
    cave::rules::Grue,
    meadow::{
        rules::Meadow,
        view::{BoardStyle, Scenery, thumbnail},
    },
    prose::count,
    save::Saved,
    session::{Begin, Caption, Onward, Opened, ScreenGame},
    ui::{
        Focusable, Preferred, Screen, Sky, Sound, Tone, Type, Ui, button, card, centred, column, corner_mark, growing,
        honours, page, page_top, picture, pile, play_tune, remark, row, scrolling, size, slab, star_map::Look, text,
        triggers, when_compact,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Planet), (arrive, play_tune("music/title")))
        .add_observer(present_game)
        .add_observer(go_onward);
}

fn farewell(place: &Destination) -> String {
    format!("{} farewell", place.planet.name)
}

fn begin_board(place: &Destination, index: usize) -> Begin<Meadow> {
    Begin { setup: place.boards[index].file.clone(), source: place.boards[index].source.clone() }
}

/// Captions a game of the Voyage, and lays a board on its planet's ground.
fn present_game(opened: On<Opened>, mut commands: Commands, progress: Progress) {
    let Some(place) = progress.places().into_iter().find(|place| place.holds(&opened)) else { return };
    let name = &place.planet.name;
    let Some(index) = place.board_number(&opened) else {
        return commands
            .insert_resource(Caption { eyebrow: format!("{name} · side trip"), onward: Some("To the ship") });
    };
    let eyebrow = format!("{name} · {} of {}", index + 1, place.boards.len());
    commands.insert_resource(Caption { eyebrow, onward: Some("Onward") });
    let is_finale = index + 1 == place.boards.len();
    commands.insert_resource(BoardStyle { scenery: Scenery::of(name), is_puzzle: true, is_finale });
}

/// Tells whatever is due, and otherwise shows the planet.
fn arrive(mut commands: Commands, progress: Progress, mut bookmark: Saved<Bookmark>) {
    let places = progress.places();
    let place = &places[ship_at(&places, &bookmark)];
    let mut due = |part: String, subject: &str, words: &str| {
        Bookmark::first_telling(&mut bookmark, part).then(|| Page {
            art: "story/orbit".to_owned(),
            subject: Some(subject.to_owned()),
            words: words.to_owned(),
        })
    };
    // Continue can lead here from a game that was left before the ship flew on.
    if place.why_closed.is_some() {
        return commands.set_state(Screen::Voyage);
    }
    let greeting =
        due(format!("{} greeting", place.planet.name), &Look::of(&place.planet.name).art, &place.planet.greeting);
    let prize = if place.is_home { "meadow/home" } else { "space/artifact" };
    let farewell = place.is_finished().then(|| due(farewell(place), prize, &place.planet.farewell)).flatten();
    let keepsake =
        place.planet.keepsake.as_ref().filter(|_| place.cave.as_ref().is_some_and(|cave| cave.stars > 0)).and_then(
            |keepsake| {
                let words = format!(
                    "Mosca puts the {} on the ship's shelf. It is beginning to look lived in.",
                    keepsake.name.to_lowercase()
                );
                due(format!("{} keepsake", place.planet.name), &keepsake.art, &words)
            },
        );
    if farewell.is_some() {
        commands.trigger(Sound("sound/find"));
    }
    match [greeting, farewell, keepsake].into_iter().flatten().collect::<Vec<_>>() {
        pages if pages.is_empty() => {
            commands.insert_resource(Sky::over(&place.planet.name));
            commands.spawn(page(Screen::Planet)).with_children(|page| spawn_planet(page, place));
        }
        pages => tell(&mut commands, pages, Screen::Planet),
    }
}

fn spawn_planet(page: &mut Ui, place: &Destination) {
    page_top(page, &format!("The Voyage · {}", place.planet.idea), &place.planet.name, Screen::Voyage, |actions| {
        if place.is_home && place.is_finished() {
            actions.spawn((
                button("icon/play", "Go home", Tone::Amber),
                observe(|_: On<Activate>, mut commands: Commands, progress: Progress| {
                    go_home(&mut commands, &progress)
                }),
            ));
        }
    });
    let middle = Node { margin: UiRect::vertical(Val::Auto), ..pile(size::GAP * 1.5) };
    page.spawn((scrolling(middle), when_compact(|node: &mut Node| node.row_gap = px(size::GAP)))).with_children(
        |body| {
            let line = || Node {
                width: percent(100),
                max_width: px(938),
                flex_shrink: 0.0,
                align_items: AlignItems::Stretch,
                justify_content: JustifyContent::Center,
                ..row(size::GAP)
            };
            body.spawn(line())
                .with_children(|cards| (0..place.boards.len()).for_each(|index| spawn_board(cards, place, index)));
            body.spawn(line()).with_children(|foot| {
                foot.spawn(growing(column(0.0))).with_child(standing(place));
                spawn_side_trip(foot, place);
            });
        },
    );
}

fn spawn_board(cards: &mut Ui, place: &Destination, index: usize) {
    /// From the side of a card to what it holds, twice.
    const RIM: f32 = 26.0;
    let board = &place.boards[index];
    let (usual, compact) = if place.boards.len() > 4 { (176.0, 147.0) } else { (224.0, 187.0) };
    let narrowed = |width: f32| when_compact(move |node: &mut Node| node.width = px(width));
    let is_next = place.boards.iter().position(|board| board.stars == 0) == Some(index);
    let mut face = cards.spawn((card(usual), narrowed(compact), triggers(begin_board(place, index))));
    face.insert_if(Preferred, || is_next).with_children(|face| {
        // A thumbnail cannot change its size, so there is one of each.
        for (room, display, if_compact) in [
            (vec2(usual - RIM, 180.0), Display::Flex, Display::None),
            (vec2(compact - RIM, 108.0), Display::None, Display::Flex),
        ] {
            let switch = when_compact(move |node: &mut Node| node.display = if_compact);
            face.spawn((Node { display, ..default() }, switch, Pickable::IGNORE))
                .with_children(|frame| thumbnail(frame, &board.file, &Scenery::of(&place.planet.name), room));
        }
        // Without a width, a title is measured as if broken after every letter.
        let line = (Node { width: px(usual - RIM), ..default() }, narrowed(compact - RIM));
        face.spawn((line, centred(Meadow::title(&board.file), Type::Heading, Tone::Plum)));
        face.spawn(honours(board.stars, 3, board.is_hint_free, 28.0));
    });
}

/// What the planet is about, and what is left to do on it.
fn standing(place: &Destination) -> impl Bundle {
    let lacking = count(BOARDS_FOR_AN_ARTIFACT.saturating_sub(place.boards_won()), "more board");
    let (art, standing) = match (place.is_finished(), place.is_home) {
        (true, true) => ("meadow/home", "Home is in sight. Go when you are ready.".to_owned()),
        (false, true) => ("meadow/home-shut", format!("Win {lacking} to reach home.")),
        (true, false) => {
            ("space/artifact", "Its artifact is aboard. Stay for the stars, or go back and fly on.".to_owned())
        }
        (false, false) => ("space/artifact-empty", format!("Win {lacking} for its artifact.")),
    };
    remark(art, format!("{}\n{standing}", place.planet.brief), Tone::Slate)
}

fn spawn_side_trip(foot: &mut Ui, place: &Destination) {
    let Some((cave, keepsake)) = place.cave.as_ref().zip(place.planet.keepsake.as_ref()) else { return };
    let face = slab(Node { width: px(300), padding: UiRect::all(px(10)), ..row(10.0) }, Tone::Cream);
    let art = if cave.stars > 0 { keepsake.art.clone() } else { "cave/miner".to_owned() };
    let note = if cave.stars > 0 { "Keepsake aboard" } else { "A cave, with a keepsake" };
    let lines =
        children![text(cave.file.name.clone(), Type::Heading, Tone::Plum), text(note, Type::Small, Tone::Muted)];
    let begin = Begin::<Grue> { setup: cave.file.clone(), source: cave.source.clone() };
    let mut trip = foot.spawn((
        face,
        Focusable,
        triggers(begin),
        children![picture(art, 60.0), (growing(column(0.0)), Pickable::IGNORE, lines)],
    ));
    if cave.is_hint_free {
        trip.with_child(corner_mark(32.0));
    }
}

fn go_home(commands: &mut Commands, progress: &Progress) {
    tell(commands, progress.campaign().ending.clone(), Screen::Credits);
}

fn go_onward(onward: On<Onward>, mut commands: Commands, progress: Progress, mut bookmark: Saved<Bookmark>) {
    let Some(place) = progress.places().into_iter().find(|place| place.holds(&onward)) else { return };
    let name = place.planet.name.clone();
    bookmark.replace("at", move |bookmark| bookmark.at.clone_from(&name));
    let won = place.board_number(&onward);
    let next =
        won.and_then(|won| (won..place.boards.len()).chain(0..won).find(|&index| place.boards[index].stars == 0));
    match (won, next) {
        (None, _) => commands.set_state(Screen::Planet),
        _ if place.is_finished() && !bookmark.has_told(&farewell(&place)) => commands.set_state(Screen::Planet),
        (_, Some(next)) => commands.trigger(begin_board(&place, next)),
        _ if place.is_home => go_home(&mut commands, &progress),
        _ => commands.set_state(Screen::Voyage),
    }
}
