//! A set in the window: the page of its boards, and the way from each board to the next.

use bevy::prelude::*;

use super::{
    blurb::spawn_cover,
    browsing::{Browsing, Librarian, TurnTo, page_around, spawn_pager},
    clipboard::spawn_link_button,
    keep::keep_button,
    library::{Library, Rearrange, Seen, as_typed, stem},
};
use crate::{
    document::shorten,
    frame::Frame,
    meadow::rules::Meadow,
    open::{AnyFile, set::NamedSet},
    playthrough::StarKey,
    session::{Caption, HintFree, Onward, Opened, Share, Stars},
    ui::{
        Preferred, Screen, Toast, Tone, Type, Ui, button, card, card_grid, centred, centred_row, column, hang_planet,
        honours, icon_button, label, page, page_top, play_tune, refill, rigid, row, size, triggers, when_narrow, wrap,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<OpenSet>.or_eager(resource_changed::<Browsing>);
    app.add_observer(show_set)
        .add_observer(follow_game)
        .add_observer(play_next)
        .add_observer(rearrange)
        .add_observer(turn_page.run_if(in_state(Screen::Set)))
        .add_systems(OnEnter(Screen::Set), (spawn_page, hang_planet("sky/planet"), play_tune("music/title")))
        .add_systems(Update, fill_page.run_if(in_state(Screen::Set).and_then(is_stale)).in_set(Frame::React));
}

/// Goes to a set's page.
#[derive(Event, Clone)]
pub(super) struct ShowSet(pub NamedSet);

/// The set that was last played or looked at.
#[derive(Resource)]
struct OpenSet {
    set: NamedSet,
    /// The board that has focus.
    place: usize,
}

/// A change to this set in My worlds.
#[derive(Event, Clone)]
struct Change(Seen, Rearrange);

#[derive(Component)]
struct Cards;

#[derive(Component)]
struct Foot;

fn show_set(wish: On<ShowSet>, mut commands: Commands, stars: Res<Stars>) {
    commands.insert_resource(OpenSet { set: wish.0.clone(), place: wish.0.first_unwon(&stars) });
    commands.set_state(Screen::Set);
}

fn follow_game(opened: On<Opened>, mut commands: Commands) {
    let Some((set, place)) = NamedSet::around(&opened) else { return };
    let progress = say!(workshop_out_of, number = place + 1, all = set.file.0.len());
    let eyebrow = format!("{} · {progress}", shorten(&set.shown_name(), 40));
    let onward =
        Some(if set.board(place + 1).is_some() { say!(workshop_next_board) } else { say!(workshop_whole_set) });
    commands.insert_resource(Caption { eyebrow, onward, ..default() });
    commands.insert_resource(OpenSet { set, place });
}

fn play_next(onward: On<Onward>, mut commands: Commands) {
    let Some((set, place)) = NamedSet::around(&onward) else { return };
    match set.board(place + 1) {
        Some(next) => commands.trigger(next),
        None => commands.set_state(Screen::Set),
    }
}

fn turn_page(turn: On<TurnTo>, mut open: ResMut<OpenSet>) {
    open.place = turn.0;
}

/// The file in My worlds that is this set, if one is. That which has its very name comes before any copy.
fn kept_as(set: &NamedSet, library: &Library) -> Option<Seen> {
    let (file, mut names) = (AnyFile::Set(set.file.clone()), library.names());
    names.retain(|name| stem(name) == set.name && library.read(name).is_ok_and(|kept| kept == file));
    let name = names.pop().or_else(|| library.copy_of(&file, &format!("{}.txt", as_typed(&set.name)?)))?;
    Some(Seen { name, file: Ok(file) })
}

fn spawn_page(mut commands: Commands, open: Option<ResMut<OpenSet>>) {
    // A damaged save can hold a game whose set is no set.
    let Some(mut open) = open else { return commands.set_state(Screen::Worlds) };
    open.set_changed();
    commands.spawn(page(Screen::Set)).with_children(|page| {
        page_top(page, &say!(workshop_a_set), &shorten(&open.set.shown_name(), 24), Screen::Worlds, |actions| {
            actions.spawn(keep_button(say!(workshop_keep), Tone::Amber));
        });
        page.spawn((Cards, card_grid()));
        page.spawn((Foot, rigid(row(size::GAP)), when_narrow(wrap)));
    });
}

fn fill_page(
    mut commands: Commands,
    cards: Single<Entity, With<Cards>>,
    foot: Single<Entity, With<Foot>>,
    open: Res<OpenSet>,
    library: Res<Library>,
    stars: Res<Stars>,
    marks: Res<HintFree>,
) {
    let (boards, kept) = (&open.set.file.0, kept_as(&open.set, &library));
    let keys: Vec<_> = boards.iter().map(StarKey::own::<Meadow>).collect();
    let shown = page_around(open.place, boards.len());
    refill(&mut commands, *cards, |grid| {
        for (place, begin) in shown.clone().filter_map(|place| Some((place, open.set.board(place)?))) {
            let title = boards[place].shown_title().unwrap_or_else(|| say!(workshop_untitled));
            let title = say!(workshop_numbered_title, number = place + 1, title);
            grid.spawn(column(8.0)).with_children(|entry| {
                let mut face = entry.spawn((card(222.0), triggers(begin)));
                face.insert_if(Preferred, || place == open.place).with_children(|face| {
                    spawn_cover(face, Some(&AnyFile::World(boards[place].clone())));
                    face.spawn(centred(shorten(&title, 30), Type::Heading, Tone::Plum));
                    face.spawn(honours(stars.of(&keys[place]), 3, marks.has(&keys[place]), 26.0));
                });
                if let Some(set) = &kept {
                    spawn_tools(entry, set, place, boards.len());
                }
            });
        }
    });
    let won = keys.iter().filter(|&key| stars.of(key) > 0).count();
    let earned: usize = keys.iter().map(|key| usize::from(stars.of(key))).sum();
    refill(&mut commands, *foot, |foot| {
        spawn_pager(foot, shown, boards.len());
        let tally = say!(workshop_set_tally, won, all = boards.len(), stars = earned);
        foot.spawn((Node { flex_grow: 1.0, ..default() }, label(tally, Type::Strong, Tone::Cream)));
        foot.spawn((
            button("icon/copy", say!(workshop_copy_text), Tone::Cream),
            triggers(Share::file(open.set.file.text())),
        ));
        spawn_link_button(foot, open.set.file.text(), Tone::Cream);
    });
}

fn spawn_tools(entry: &mut Ui, set: &Seen, from: usize, boards: usize) {
    let moves = |to| triggers(Change(set.clone(), Rearrange::Move { from, to }));
    entry.spawn(centred_row(8.0)).with_children(|tools| {
        tools.spawn((
            icon_button("icon/play", -1, say!(workshop_move_earlier), Tone::Lilac),
            moves((from + boards - 1) % boards),
        ));
        let out = icon_button("icon/minus", 1, say!(workshop_take_out), Tone::Lilac);
        tools.spawn((out, triggers(Change(set.clone(), Rearrange::TakeOut(from)))));
        tools.spawn((icon_button("icon/play", 1, say!(workshop_move_later), Tone::Lilac), moves((from + 1) % boards)));
    });
}

fn rearrange(change: On<Change>, mut librarian: Librarian, mut open: ResMut<OpenSet>) {
    let Change(set, change) = change.event();
    let done = librarian.library.rearrange(set, *change);
    match (&done, change) {
        (Err(error), _) => librarian.complain(error),
        (Ok(()), Rearrange::Move { to, .. }) => open.place = *to,
        (Ok(()), Rearrange::TakeOut(_)) => {
            librarian.commands.trigger(Toast(say!(workshop_taken_out)));
        }
    }
    match librarian.library.read(&set.name) {
        Ok(AnyFile::Set(file)) => (open.place, open.set.file) = (open.place.min(file.0.len() - 1), file),
        // One board is not a set.
        _ if done.is_ok() => librarian.commands.set_state(Screen::Worlds),
        _ => {}
    }
}
