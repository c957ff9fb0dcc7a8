//! The screen of My worlds: a card for each of the player's files, and the ways to get more.

use std::ops::Range;

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    blurb::{Blurb, frame, spawn_cover},
    browsing::{Browsing, TurnTo, page_around, spawn_pager},
    clipboard::PasteBoard,
    draft::{Draft, Edit, TakeUp},
    entry::{OpenEntry, UndoDelete},
    keep::{Keep, Unkept},
    library::{Library, stem},
    sets::ShowSet,
};
use crate::{
    document::{Problems, printable, shorten},
    frame::Frame,
    input::Intent,
    open::{AnyFile, set::NamedSet, window::OpenFile},
    platform::{AskForFile, CAN, FileWatch, ShowFolder, Waker},
    session::Stars,
    space::records::Records,
    ui::{
        Fill, Named, Preferred, Screen, Tone, Type, Ui, button, card, card_grid, centred, centred_row, column, goes_to,
        hang_planet, hide, keyed_button, page, page_top, picture, play_tune, refill, rest_of_row, rigid, row, size,
        slim_button, stars, text, triggers, when_narrow, when_small, wrap,
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (notice_changes, fill_page.run_if(resource_changed::<Browsing>)).chain();
    app.init_resource::<Browsing>()
        .add_observer(turn_page.run_if(in_state(Screen::Worlds)))
        .add_systems(OnEnter(Screen::Worlds), (spawn_worlds, hang_planet("sky/planet"), play_tune("music/title")))
        .add_systems(OnExit(Screen::Worlds), |mut browsing: ResMut<Browsing>| browsing.chosen = None)
        .add_systems(Update, systems.run_if(in_state(Screen::Worlds)).in_set(Frame::React));
}

const CARD: f32 = 222.0;

/// Holds the cards.
#[derive(Component, Default)]
struct Cards {
    /// What they were drawn from.
    drawn: Listing,
    /// Watches their folder, once there is one.
    watch: Option<FileWatch>,
}

/// The names in the folder, and what the files on one page of them hold.
#[derive(Default, PartialEq)]
struct Listing {
    names: Vec<String>,
    shown: Range<usize>,
    files: Vec<Result<AnyFile, Problems>>,
}

impl Listing {
    fn read(library: &Library, browsing: &Browsing) -> Self {
        let names = library.names();
        let shown = page_around(browsing.chosen_among(&names).unwrap_or(browsing.place), names.len());
        let files = names[shown.clone()].iter().map(|name| library.read(name)).collect();
        Self { names, shown, files }
    }
}

/// Holds the card and the buttons of the file with this name.
#[derive(Component)]
struct Entry(String);

#[derive(Component)]
struct Foot;

fn spawn_worlds(mut commands: Commands, mut browsing: ResMut<Browsing>) {
    browsing.set_changed();
    commands.spawn(page(Screen::Worlds)).with_children(|page| {
        page_top(page, &say!(name_worlds), &say!(workshop_title), Screen::Title, |actions| {
            actions.spawn((button("icon/paste", say!(workshop_paste), Tone::Cream), triggers(PasteBoard)));
            actions.spawn((button("icon/folder", say!(workshop_open), Tone::Cream), triggers(AskForFile)));
        });
        page.spawn((Cards::default(), card_grid()));
        page.spawn((Foot, rigid(row(size::GAP)), when_narrow(wrap)));
    });
}

fn turn_page(turn: On<TurnTo>, mut browsing: ResMut<Browsing>) {
    (browsing.chosen, browsing.place) = (None, turn.0);
}

/// A file that is saved in another program shows at once, with its new verdict.
fn notice_changes(
    mut cards: Single<&mut Cards>,
    mut browsing: ResMut<Browsing>,
    library: Res<Library>,
    waker: Res<Waker>,
    focus: Res<InputFocus>,
    parents: Query<&ChildOf>,
    entries: Query<&Entry>,
) {
    if cards.watch.is_none() && browsing.is_changed() {
        cards.watch = FileWatch::within(&library.path(""), None, waker.clone()).ok();
    }
    // The watch reports the game's own changes too, a moment after they have been drawn.
    let was_touched = cards.watch.as_ref().is_some_and(FileWatch::take_change);
    if !was_touched || Listing::read(&library, &browsing) == cards.drawn {
        return;
    }
    browsing.set_changed();
    // The new cards must leave the focus on the file that has it now.
    let around_focus = focus.get().into_iter().flat_map(|focused| parents.iter_ancestors(focused));
    if let Some(Entry(name)) = entries.iter_many(around_focus).next() {
        browsing.chosen = Some(name.clone());
    }
}

fn fill_page(
    mut commands: Commands,
    cards: Single<(Entity, &mut Cards)>,
    foot: Single<Entity, With<Foot>>,
    mut browsing: ResMut<Browsing>,
    library: Res<Library>,
    draft: Res<Draft>,
    unkept: Option<Res<Unkept>>,
    best_stars: Res<Stars>,
    records: Res<Records>,
) {
    let (grid, mut cards) = cards.into_inner();
    cards.drawn = Listing::read(&library, &browsing);
    let Listing { names, shown, files } = &cards.drawn;
    let chosen = browsing.chosen_among(names);
    browsing.bypass_change_detection().place = chosen.unwrap_or(shown.start);
    refill(&mut commands, grid, |grid| {
        if shown.start == 0 {
            spawn_beginnings(grid, &draft, unkept.as_deref(), chosen.is_none());
        }
        for (place, file) in shown.clone().zip(files) {
            let name = &names[place];
            let blurb = Blurb::of(name, file, &best_stars, &records);
            let is_preferred = place == chosen.unwrap_or(shown.start);
            spawn_entry(grid, &library, name, file.clone().ok(), blurb, is_preferred);
        }
    });
    refill(&mut commands, *foot, |foot| {
        spawn_pager(foot, shown.clone(), names.len());
        let folder = shorten(&printable(&library.path("").to_string_lossy()), 90);
        let whereabouts = match CAN.show_folders {
            true => say!(workshop_in_folder, folder),
            false => say!(workshop_in_browser),
        };
        foot.spawn((rest_of_row(), when_small(hide), text(whereabouts, Type::Small, Tone::Lilac)));
        if !browsing.deleted.is_empty() {
            keyed_button(
                foot,
                ("icon/undo", say!(workshop_undo_delete), Tone::Amber),
                Intent::Undo,
                triggers(UndoDelete),
            );
        }
        if CAN.show_folders {
            foot.spawn((
                button("icon/folder", say!(workshop_show_folder), Tone::Cream),
                triggers(ShowFolder(library.path(""))),
            ));
        }
    });
}

/// Adds the cards that come before the files: work that is not saved, a new board, and whatever could be kept.
fn spawn_beginnings(grid: &mut Ui, draft: &Draft, unkept: Option<&Unkept>, takes_focus: bool) {
    if !draft.is_saved {
        spawn_draft(grid, draft, goes_to(Screen::Editor)).insert_if(Preferred, || takes_focus);
    }
    for other in &draft.others {
        spawn_draft(grid, other, triggers(TakeUp(other.clone())));
    }
    grid.spawn((card(CARD), triggers(Edit { board: Draft::default().board, file: None })))
        .insert_if(Preferred, || takes_focus)
        .with_children(|face| {
            face.spawn(frame()).with_child(picture("treasure/pen", 110.0));
            face.spawn(centred(say!(workshop_new_board), Type::Heading, Tone::Plum));
            face.spawn(centred(say!(workshop_new_board_about), Type::Small, Tone::Muted));
        });
    if let Some(Unkept { file, name }) = unkept {
        let title = &file.shown_title().unwrap_or_else(|| stem(name).to_owned());
        grid.spawn((card(CARD), triggers(Keep)))
            .insert(Fill(Tone::Amber))
            .with_children(|face| spawn_face(face, Some(file), &say!(workshop_keep_here), &shorten(title, 30)));
    }
}

fn spawn_draft<'a>(grid: &'a mut Ui, draft: &Draft, action: impl Bundle) -> EntityCommands<'a> {
    let (board, mut card) = (AnyFile::World(draft.board.clone()), grid.spawn((card(CARD), action)));
    card.with_children(|face| spawn_face(face, Some(&board), &say!(workshop_go_on_editing), &say!(workshop_not_saved)));
    card
}

fn spawn_face(face: &mut Ui, file: Option<&AnyFile>, title: &str, about: &str) {
    spawn_cover(face, file);
    face.spawn(centred(shorten(title, 30), Type::Heading, Tone::Plum));
    face.spawn(centred(about, Type::Small, Tone::Muted));
}

/// Adds a file's card, which plays it, and the buttons under that.
fn spawn_entry(grid: &mut Ui, library: &Library, name: &str, file: Option<AnyFile>, blurb: Blurb, is_preferred: bool) {
    let lines = Node {
        display: Display::Grid,
        grid_template_rows: vec![GridTrack::flex(1.0), GridTrack::auto()],
        ..column(8.0)
    };
    grid.spawn((Entry(name.to_owned()), lines)).with_children(|entry| {
        let mut face = entry.spawn(card(CARD));
        face.insert_if(Preferred, || is_preferred).with_children(|face| {
            spawn_face(face, file.as_ref(), &blurb.title, &blurb.about.join(" · "));
            face.spawn(stars(blurb.stars, blurb.stars, 22.0));
        });
        match &file {
            Some(AnyFile::Set(set)) => {
                face.insert(triggers(ShowSet(NamedSet { name: stem(name).to_owned(), file: set.clone() })))
            }
            _ => face.insert(triggers(OpenFile(library.path(name)))),
        };
        entry.spawn(centred_row(8.0)).with_children(|buttons| {
            if let Some(AnyFile::World(board)) = file {
                let edit = Edit { board, file: Some(name.to_owned()) };
                let spoken = Named(say!(workshop_edit_spoken, title = blurb.title));
                buttons.spawn((slim_button("icon/pencil", say!(workshop_edit), Tone::Lilac), spoken, triggers(edit)));
            }
            let spoken = Named(say!(workshop_more_spoken, title = blurb.title));
            let more = OpenEntry(name.to_owned());
            buttons.spawn((slim_button("icon/more", say!(workshop_more), Tone::Lilac), spoken, triggers(more)));
        });
    });
}
