//! The lists of built-in boards and caves.

use bevy::prelude::*;

use crate::{
    cave::{file::Cave, rules::Grue, view::picture_of},
    document::{Document, Format},
    meadow::{
        board::Board,
        rules::Meadow,
        view::{Scenery, thumbnail},
    },
    platform::AskForFile,
    playthrough::Source,
    prose::count,
    session::{Begin, BuiltIn, Caption, Catalog, HintFree, Onward, Opened, ScreenGame, Stars},
    ui::{
        Preferred, Screen, Tone, Type, Ui, button, card, card_grid, centred, honours, image, label, page, page_top,
        picture, play_tune, row, triggers,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list_plugin::<Meadow, Board>, list_plugin::<Grue, Cave>));
}

/// A game whose built-in files have a screen of cards.
trait Listed: ScreenGame {
    const LIST: Screen;
    const FOLDER: &str;
    const GAME_TITLE: &str;
    const PROMPT: &str;
    /// The label of the button that goes on down the list.
    const NEXT: &str;

    /// The source of the file with this name.
    fn source(name: String) -> Source;
    /// Fills a card, given the stars that have been earned on it, and whether it has been won without a hint.
    fn illustrate(card: &mut Ui, setup: &Self::Setup, earned: u8, is_hint_free: bool);
}

impl Listed for Meadow {
    const LIST: Screen = Screen::Boards;
    const FOLDER: &str = "meadow";
    const GAME_TITLE: &str = "Fly Away Home";
    const PROMPT: &str = "Pick a board";
    const NEXT: &str = "Next board";

    fn source(name: String) -> Source {
        Source::ListedBoard { name }
    }

    fn illustrate(card: &mut Ui, board: &Document<Board>, earned: u8, is_hint_free: bool) {
        thumbnail(card, board, &Scenery::default(), vec2(196.0, 164.0));
        card.spawn(centred(Self::title(board), Type::Heading, Tone::Plum));
        card.spawn(honours(earned, earned, is_hint_free, 26.0));
    }
}

impl Listed for Grue {
    const LIST: Screen = Screen::Caves;
    const FOLDER: &str = "voyage";
    const GAME_TITLE: &str = "gRUe";
    const PROMPT: &str = "Pick a cave";
    const NEXT: &str = "Next cave";

    fn source(name: String) -> Source {
        Source::ListedCave { name }
    }

    fn illustrate(card: &mut Ui, cave: &Document<Cave>, earned: u8, is_hint_free: bool) {
        let window = Node {
            width: px(272),
            height: px(170),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::End,
            ..default()
        };
        let raised = (Node { bottom: px(16), ..default() }, Pickable::IGNORE);
        card.spawn((window, image(format!("cave/room-{}", cave.rooms.len() % 4), 272.0))).with_children(|room| {
            cave.treasures
                .iter()
                .filter(|item| item.is_goal)
                .take(3)
                .for_each(|goal| _ = room.spawn(raised.clone()).with_child(picture(picture_of(&goal.name), 76.0)));
        });
        card.spawn(centred(cave.name.clone(), Type::Heading, Tone::Plum));
        card.spawn((
            row(8.0),
            Pickable::IGNORE,
            children![
                label(count(cave.rooms.len(), "room"), Type::Small, Tone::Muted),
                honours(earned, earned, is_hint_free, 26.0)
            ],
        ));
    }
}

fn list_plugin<G: Listed<Setup = Document<T>>, T: Format>(app: &mut App) {
    app.add_systems(OnEnter(G::LIST), (spawn_list::<G, T>, play_tune("music/title")))
        .add_observer(caption_game::<G, T>)
        .add_observer(play_next::<G, T>);
}

fn begin<G: Listed<Setup = Document<T>>, T: Format>(entry: &BuiltIn<T>) -> Begin<G> {
    Begin { setup: entry.file.clone(), source: G::source(entry.name.clone()) }
}

/// Where in the list the game from `source` is, if it is from this list.
fn place_of<G: Listed, T: Format>(entries: &[BuiltIn<T>], source: &Source) -> Option<usize> {
    entries.iter().position(|entry| G::source(entry.name.clone()) == *source)
}

fn caption_game<G: Listed, T: Format>(opened: On<Opened>, mut commands: Commands, catalog: Catalog<T>) {
    let entries = catalog.under(G::FOLDER);
    if let Some(place) = place_of::<G, T>(&entries, &opened) {
        let eyebrow = format!("{} · {} of {}", G::GAME_TITLE, place + 1, entries.len());
        commands.insert_resource(Caption { eyebrow, onward: entries.get(place + 1).map(|_| G::NEXT) });
    }
}

fn spawn_list<G: Listed<Setup = Document<T>>, T: Format>(
    mut commands: Commands,
    catalog: Catalog<T>,
    best_stars: Res<Stars>,
    marks: Res<HintFree>,
) {
    let entries = catalog.under(G::FOLDER);
    let earned = |entry: &BuiltIn<T>| best_stars.of(&G::source(entry.name.clone()));
    let next = entries.iter().position(|entry| earned(entry) == 0).unwrap_or(0);
    commands.spawn(page(G::LIST)).with_children(|page| {
        page_top(page, G::GAME_TITLE, G::PROMPT, Screen::Title, |actions| {
            actions.spawn((button("icon/folder", "Open your own", Tone::Cream), triggers(AskForFile)));
        });
        page.spawn(card_grid()).with_children(|grid| {
            for (index, entry) in entries.iter().enumerate() {
                let is_hint_free = marks.has(&G::source(entry.name.clone()));
                let mut face =
                    grid.spawn((card(if entries.len() > 6 { 222.0 } else { 300.0 }), triggers(begin::<G, T>(entry))));
                face.insert_if(Preferred, || index == next)
                    .with_children(|face| G::illustrate(face, &entry.file, earned(entry), is_hint_free));
            }
        });
    });
}

fn play_next<G: Listed<Setup = Document<T>>, T: Format>(
    onward: On<Onward>,
    mut commands: Commands,
    catalog: Catalog<T>,
) {
    let entries = catalog.under(G::FOLDER);
    if let Some(next) = place_of::<G, T>(&entries, &onward).and_then(|won| entries.get(won + 1)) {
        commands.trigger(begin::<G, T>(next));
    }
}
