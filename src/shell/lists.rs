//! The lists of built-in boards and caves.

use crate::{
    cave::{file::Cave, rules::Grue, view::picture_of},
    document::{Document, Format},
    kit::{
        catalog::{Catalog, Entry},
        prelude::*,
        theme::Lawn,
    },
    meadow::{board::Board, rules::Meadow, view::thumbnail},
    prose::count,
    voyage::cave_key,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list_plugin::<Meadow, Board>, list_plugin::<Grue, Cave>));
}

/// A game whose built-in files have a screen of cards.
trait Listed: Staged {
    const LIST: Screen;
    const FOLDER: &str;
    /// The game's name, and what it calls one of its files.
    const WORDS: (&str, &str);

    /// The name under which a win is kept.
    fn key(entry: &str) -> String;
    /// Fills a card, given the stars that have been earned on it.
    fn illustrate(card: &mut Ui, setup: &Self::Setup, earned: u8);
}

impl Listed for Meadow {
    const LIST: Screen = Screen::Boards;
    const FOLDER: &str = "meadow";
    const WORDS: (&str, &str) = ("Fly Away Home", "board");

    fn key(entry: &str) -> String {
        format!("meadow/{entry}")
    }

    fn illustrate(card: &mut Ui, board: &Document<Board>, earned: u8) {
        thumbnail(card, board, Lawn::GRASS, vec2(196.0, 164.0));
        card.spawn(centred(Self::title(board), Type::Heading, Tone::Plum));
        card.spawn(stars(earned, earned, 26.0));
    }
}

impl Listed for Grue {
    const LIST: Screen = Screen::Caves;
    const FOLDER: &str = "voyage";
    const WORDS: (&str, &str) = ("gRUe", "cave");

    fn key(entry: &str) -> String {
        cave_key(entry)
    }

    fn illustrate(card: &mut Ui, cave: &Document<Cave>, earned: u8) {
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
            children![label(count(cave.rooms.len(), "room"), Type::Small, Tone::Muted), stars(earned, earned, 26.0)],
        ));
    }
}

fn list_plugin<G: Listed<Setup = Document<T>>, T: Format>(app: &mut App) {
    app.add_systems(OnEnter(G::LIST), (spawn_list::<G, T>, play_tune("music/title"))).add_observer(play_next::<G, T>);
}

fn begin<G: Listed<Setup = Document<T>>, T: Format>(entries: &[Entry<T>], index: usize) -> Begin<G> {
    let billing = Billing {
        key: Some(G::key(&entries[index].key)),
        onward: (index + 1 < entries.len()).then(|| format!("Next {}", G::WORDS.1)),
        ..Billing::new(format!("{} · {} of {}", G::WORDS.0, index + 1, entries.len()), G::LIST)
    };
    Begin { setup: entries[index].file.clone(), billing }
}

fn spawn_list<G: Listed<Setup = Document<T>>, T: Format>(
    mut commands: Commands,
    catalog: Catalog<T>,
    trophies: Res<Trophies>,
) {
    let entries = catalog.under(G::FOLDER);
    let earned = |entry: &Entry<T>| trophies.stars(&G::key(&entry.key));
    let next = entries.iter().position(|entry| earned(entry) == 0).unwrap_or(0);
    commands.spawn(page(G::LIST)).with_children(|page| {
        page_top(page, G::WORDS.0, &format!("Pick a {}", G::WORDS.1), Screen::Title, |actions| {
            actions.spawn((button("icon/folder", "Open your own", Tone::Cream), triggers(AskForFile)));
        });
        page.spawn(card_grid()).with_children(|grid| {
            for (index, entry) in entries.iter().enumerate() {
                let mut face = grid.spawn((
                    card(if entries.len() > 6 { 222.0 } else { 300.0 }),
                    triggers(begin::<G, T>(&entries, index)),
                ));
                face.insert_if(Preferred, || index == next)
                    .with_children(|face| G::illustrate(face, &entry.file, earned(entry)));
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
    let won = entries.iter().position(|entry| onward.origin == G::LIST && onward.key == Some(G::key(&entry.key)));
    if let Some(next) = won.map(|won| won + 1).filter(|&next| next < entries.len()) {
        commands.trigger(begin::<G, T>(&entries, next));
    }
}
