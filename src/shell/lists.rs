//! The lists of built-in boards and caves.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use crate::{
    cave::{
        file::Cave,
        records::FewestTurns,
        rules::Grue,
        solve::Par,
        view::{DigCave, cave_thumbnail},
    },
    document::{BuiltIn, Document, Format},
    meadow::{
        board::Board,
        rules::Meadow,
        view::{Scenery, thumbnail},
    },
    platform::AskForFile,
    playthrough::{Difficulty, Source},
    prose,
    session::{Begin, Caption, Catalog, HintFree, Onward, Opened, ScreenGame, Stars},
    ui::{
        Menu, Preferred, Screen, ScrollToTop, Tone, Type, Ui, button, card, card_grid, centred, centred_row, goes_to,
        honours, label, page, page_top, pile, play_tune, size, triggers, when_narrow, wrap,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list_plugin::<Meadow, Board>, list_plugin::<Grue, Cave>)).add_observer(go_to_lessons);
}

/// A game whose built-in files have a screen of cards.
pub trait Listed: ScreenGame {
    const LIST: Screen;
    /// Where its files are, in the order that they are listed.
    const FOLDERS: &[&str];
    /// What winning the last of the list opens, if anything.
    const ENDING: Option<Menu> = None;

    /// What the game is called.
    fn game_title() -> String;
    /// What the list asks.
    fn prompt() -> String;
    /// The label of the button that goes on down the list.
    fn next_label() -> String;
    /// The source of the file with this name.
    fn source(name: String) -> Source;
    /// Fills a card.
    fn illustrate(card: &mut Ui, setup: &Self::Setup, won: Honours);
    /// Fills the line above the list, which leads to what is out of sight.
    fn signpost(line: &mut Ui);
}

/// How the player has done on one file of a list.
#[derive(Clone, Copy)]
pub struct Honours {
    stars: u8,
    is_hint_free: bool,
    fewest_turns: Option<u32>,
}

/// The folder of the boards that each teach one thing. They come last, under a heading.
const LESSONS: &str = "meadow/lessons/";

impl Listed for Meadow {
    const LIST: Screen = Screen::Boards;
    const FOLDERS: &[&str] = &["meadow/lawns/", LESSONS];

    fn game_title() -> String {
        say!(name_meadow)
    }

    fn prompt() -> String {
        say!(list_pick_board)
    }

    fn next_label() -> String {
        say!(list_next_board)
    }

    fn source(name: String) -> Source {
        Source::ListedBoard { name }
    }

    fn signpost(line: &mut Ui) {
        line.spawn(label(say!(list_lessons_below), Type::Body, Tone::Lilac));
        line.spawn((button("icon/book", say!(list_go_to_lessons), Tone::Cream), triggers(GoToLessons)));
    }

    fn illustrate(card: &mut Ui, board: &Document<Board>, won: Honours) {
        thumbnail(card, board, &Scenery::default(), vec2(182.0, 164.0));
        card.spawn(centred(Self::title(board), Type::Heading, Tone::Plum));
        card.spawn(honours(won.stars, won.stars, won.is_hint_free, 26.0));
    }
}

impl Listed for Grue {
    const LIST: Screen = Screen::Caves;
    const FOLDERS: &[&str] = &["voyage", "cave"];
    const ENDING: Option<Menu> = Some(Menu::CaveEnding);

    fn game_title() -> String {
        say!(name_cave)
    }

    fn prompt() -> String {
        say!(list_pick_cave)
    }

    fn next_label() -> String {
        say!(list_next_cave)
    }

    fn source(name: String) -> Source {
        Source::ListedCave { name }
    }

    fn signpost(line: &mut Ui) {
        line.spawn(label(say!(list_dig), Type::Body, Tone::Lilac));
        for difficulty in Difficulty::ALL {
            line.spawn((button("icon/dice", difficulty.label(), Tone::Cream), triggers(DigCave(difficulty))));
        }
    }

    fn illustrate(card: &mut Ui, cave: &Document<Cave>, won: Honours) {
        cave_thumbnail(card, cave);
        card.spawn(centred(cave.shown_name(), Type::Heading, Tone::Plum));
        let par = Par::of(cave).map(|Par(par)| say!(list_par, par));
        let best = won.fewest_turns.map(|best| say!(list_best, best));
        card.spawn(label(prose::join(" · ", par.into_iter().chain(best)), Type::Small, Tone::Muted));
        card.spawn(honours(won.stars, 3, won.is_hint_free, 26.0));
    }
}

fn list_plugin<G: Listed<Setup = Document<T>>, T: Format>(app: &mut App) {
    app.add_systems(OnEnter(G::LIST), (spawn_list::<G, T>, play_tune("music/title")))
        .add_observer(caption_game::<G, T>)
        .add_observer(play_next::<G, T>);
}

fn entries<G: Listed, T: Format>(catalog: &Catalog<T>) -> Vec<BuiltIn<T>> {
    G::FOLDERS.iter().flat_map(|folder| catalog.under(folder)).collect()
}

/// Where in the list its lessons begin, which is past its end if it has none.
fn first_lesson<G: Listed, T: Format>(catalog: &Catalog<T>) -> usize {
    G::FOLDERS.iter().take_while(|&&folder| folder != LESSONS).map(|folder| catalog.under(folder).len()).sum()
}

#[derive(Component)]
struct LessonsHeading;

/// On the first lesson's card.
#[derive(Component)]
struct FirstLesson;

#[derive(Event, Clone)]
struct GoToLessons;

fn go_to_lessons(
    _: On<GoToLessons>,
    mut commands: Commands,
    heading: Single<Entity, With<LessonsHeading>>,
    first: Single<Entity, With<FirstLesson>>,
    mut focus: ResMut<InputFocus>,
) {
    focus.set(*first, FocusCause::Navigated);
    commands.trigger(ScrollToTop { entity: *heading });
}

fn lessons_heading() -> impl Bundle {
    let line = Node { width: percent(100), margin: UiRect::top(px(8)), ..pile(0.0) };
    let about = centred(say!(list_lessons_about), Type::Body, Tone::Lilac);
    (LessonsHeading, line, Pickable::IGNORE, children![label(say!(list_lessons), Type::Title, Tone::Cream), about])
}

fn begin<G: Listed<Setup = Document<T>>, T: Format>(entry: &BuiltIn<T>) -> Begin<G> {
    Begin { setup: entry.file.clone(), source: G::source(entry.name.clone()) }
}

/// Where in the list the game from `source` is, if it is from this list.
fn place_of<G: Listed, T: Format>(entries: &[BuiltIn<T>], source: &Source) -> Option<usize> {
    entries.iter().position(|entry| G::source(entry.name.clone()) == *source)
}

fn caption_game<G: Listed, T: Format>(opened: On<Opened>, mut commands: Commands, catalog: Catalog<T>) {
    let entries = entries::<G, T>(&catalog);
    if let Some(place) = place_of::<G, T>(&entries, &opened) {
        let first_lesson = first_lesson::<G, T>(&catalog);
        let eyebrow = match place.checked_sub(first_lesson) {
            None => say!(list_place, game = G::game_title(), number = place + 1, count = first_lesson),
            Some(lesson) => say!(list_lesson_place, number = lesson + 1, count = entries.len() - first_lesson),
        };
        let onward =
            if place + 1 < entries.len() { Some(G::next_label()) } else { G::ENDING.map(|_| say!(list_ending)) };
        commands.insert_resource(Caption { eyebrow, onward, ..default() });
    }
}

fn spawn_list<G: Listed<Setup = Document<T>>, T: Format>(
    mut commands: Commands,
    catalog: Catalog<T>,
    best_stars: Res<Stars>,
    marks: Res<HintFree>,
    fewest: Res<FewestTurns>,
) {
    let entries = entries::<G, T>(&catalog);
    let earned = |entry: &BuiltIn<T>| best_stars.of(&G::source(entry.name.clone()));
    let next = entries.iter().position(|entry| earned(entry) == 0).unwrap_or(0);
    let first_lesson = first_lesson::<G, T>(&catalog);
    commands.spawn(page(G::LIST)).with_children(|page| {
        page_top(page, &G::game_title(), &G::prompt(), Screen::Title, |actions| {
            if let Some(ending) = G::ENDING.filter(|_| entries.last().is_some_and(|last| earned(last) > 0)) {
                actions.spawn((button("icon/book", say!(list_ending), Tone::Amber), goes_to(ending)));
            }
            actions.spawn((button("icon/folder", say!(list_open_own), Tone::Cream), triggers(AskForFile)));
        });
        let line = Node { flex_shrink: 0.0, ..centred_row(size::GAP) };
        page.spawn((line, when_narrow(wrap))).with_children(G::signpost);
        page.spawn(card_grid()).with_children(|grid| {
            for (index, entry) in entries.iter().enumerate() {
                if index == first_lesson {
                    grid.spawn(lessons_heading());
                }
                let source = G::source(entry.name.clone());
                let won = Honours {
                    stars: earned(entry),
                    is_hint_free: marks.has(&source),
                    fewest_turns: fewest.of(&source),
                };
                let mut face = grid.spawn((card(222.0), triggers(begin::<G, T>(entry))));
                face.insert_if(Preferred, || index == next)
                    .insert_if(FirstLesson, || index == first_lesson)
                    .with_children(|face| G::illustrate(face, &entry.file, won));
            }
        });
    });
}

fn play_next<G: Listed<Setup = Document<T>>, T: Format>(
    onward: On<Onward>,
    mut commands: Commands,
    catalog: Catalog<T>,
) {
    let entries = entries::<G, T>(&catalog);
    let Some(won) = place_of::<G, T>(&entries, &onward) else { return };
    if let Some(next) = entries.get(won + 1) {
        commands.trigger(begin::<G, T>(next));
    } else if let Some(ending) = G::ENDING {
        commands.set_state(ending);
    }
}
