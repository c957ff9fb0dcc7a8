//! The page that shows every board's stars and leads to it, and tells the story again.

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    campaign::{Page, Place},
    compass::{self, spawn_artifact},
    destination::{Challenge, Destination, MOST_STARS},
    games::Attempt,
    journey::Journey,
    lock::Lock,
    progress::Progress,
    sections::Bookmark,
    story::{tell, tell_second_ending},
};
use crate::{
    document::Format,
    frame::Frame,
    meadow::rules::Meadow,
    prose,
    save::Saved,
    session::ScreenGame,
    ui::{
        Focusable, HINT_FREE_MARK, Ink, Quiet, Screen, Tone, Type, Ui, button, centred, centred_pile, centred_row,
        column, goes_to, growing, icon, label, own_line, page, page_top, panel, picture, pile, refuse, remark,
        rest_of_row, rigid, row, scrolling, size, slab, stars, text, triggers, when_compact, when_narrow, when_small,
        wide, widen, wrap,
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_moved = in_state(Screen::Logbook).and_then(resource_changed::<InputFocus>);
    app.add_systems(OnEnter(Screen::Logbook), spawn_logbook)
        .add_systems(Update, describe_focus.run_if(has_moved).in_set(Frame::React));
}

const LIST_WIDTH: f32 = 786.0;

/// What a button in the list leads to, in words.
#[derive(Component)]
struct Entry(String);

/// The line that gives the words of the [`Entry`] that has focus.
#[derive(Component)]
struct Description;

fn spawn_logbook(mut commands: Commands, progress: Progress, mut bookmark: Saved<Bookmark>) {
    if tell_second_ending(&mut commands, &progress, &mut bookmark) {
        return;
    }
    let journey = progress.journey();
    let campaign = &journey.campaign;
    commands.spawn(page(Screen::Logbook)).with_children(|page| {
        let tally = say!(voyage_logbook_stars, stars = journey.stars(), all = journey.all_stars());
        page_top(page, &say!(voyage_logbook), &tally, Screen::Voyage, |actions| {
            actions.spawn(retelling(say!(voyage_retell_opening), &campaign.opening));
            actions.spawn((button("icon/menu", say!(voyage_credits), Tone::Cream), goes_to(Screen::Credits)));
        });
        let line = Node { min_height: px(46), ..rigid(row(size::GAP)) };
        page.spawn((line, when_narrow(wrap))).with_children(|line| {
            line.spawn((
                Description,
                rest_of_row(),
                when_narrow(own_line),
                text(say!(voyage_logbook_prompt), Type::Body, Tone::Cream),
            ));
            if journey.is_home {
                line.spawn(retelling(say!(voyage_retell_ending), &campaign.ending));
            }
            if progress.earned.has_second_ending() {
                line.spawn(retelling(say!(voyage_retell_picnic), &campaign.second_ending));
            }
        });
        let middle = Node {
            flex_wrap: FlexWrap::Wrap,
            align_content: AlignContent::Start,
            align_items: AlignItems::Start,
            margin: UiRect::vertical(Val::Auto),
            ..centred_row(size::GAP * 1.5)
        };
        page.spawn(scrolling(middle)).with_children(|stage| {
            let list = Node { width: px(LIST_WIDTH), padding: UiRect::all(px(10)), ..column(5.0) };
            stage
                .spawn(panel(list, Tone::Cream))
                .with_children(|list| journey.stops.iter().for_each(|stop| spawn_line(list, stop)));
            // The shelf goes under the list, and is then as wide.
            let side = Node { width: px(326), ..column(size::GAP) };
            stage.spawn((side, when_compact(wide(LIST_WIDTH)), when_small(widen))).with_children(|side| {
                side.spawn(remark("mosca/portrait", what_is_left(&journey), Tone::Cream));
                side.spawn(panel(pile(6.0), Tone::Slate)).with_children(|shelf| spawn_shelf(shelf, &journey));
            });
        });
    });
}

/// A button that tells these pages again.
fn retelling(words: String, pages: &[Page]) -> impl Bundle + use<> {
    let pages = pages.to_vec();
    let retell = move |_: On<Activate>, mut commands: Commands| tell(&mut commands, pages.clone(), Screen::Logbook);
    (button("icon/book", words, Tone::Cream), observe(retell))
}

fn spawn_line(list: &mut Ui, stop: &Destination) {
    list.spawn(Node { align_items: AlignItems::Start, ..row(8.0) }).with_children(|line| {
        spawn_place(line, stop);
        line.spawn(Node { flex_wrap: FlexWrap::Wrap, ..growing(row(5.0)) }).with_children(|entries| {
            for (board, number) in stop.boards.iter().zip(1..) {
                spawn_entry(entries, stop, board, &number.to_string(), Meadow::title(&board.file));
            }
            if let Some(cave) = &stop.cave {
                spawn_entry(entries, stop, cave, &say!(voyage_logbook_cave), cave.file.shown_name());
            }
        });
        spawn_artifact(line, stop, 40.0);
    });
}

/// The head of a line, which lands on its place.
fn spawn_place(line: &mut Ui, stop: &Destination) {
    let (place, lock): (Place, Option<Lock>) = (stop.place.clone(), stop.lock.clone());
    let about = lock.as_ref().map_or_else(|| place.brief(), Lock::to_string);
    let words = say!(voyage_logbook_place, place = place.shown_name(), about);
    let face = children![
        picture(format!("space/{}", place.key()), 38.0),
        label(place.shown_name().capital(), Type::Strong, Tone::Plum)
    ];
    let land = move |_: On<Activate>, mut commands: Commands, mut bookmark: Saved<Bookmark>| match &lock {
        Some(lock) => refuse(&mut commands, lock.to_string()),
        None => {
            Bookmark::moor(&mut bookmark, &place);
            commands.set_state(Screen::Planet);
        }
    };
    let head = Node { min_width: px(126), padding: UiRect::right(px(4)), height: px(48), flex_shrink: 0.0, ..row(2.0) };
    line.spawn((slab(head, Tone::Sand), Focusable, Entry(words), observe(land), face))
        .insert_if(Quiet, || stop.lock.is_some());
}

fn spawn_entry<T: Format>(entries: &mut Ui, stop: &Destination, entry: &Challenge<T>, name: &str, title: String) {
    let lock = stop.lock.as_ref().or(entry.lock.as_ref());
    let (place, about) = (stop.place.shown_name(), lock.map_or(title, Lock::to_string));
    let words = match entry.rank() {
        Some(rank) => say!(voyage_logbook_ranked_entry, place, entry = name, rank, about),
        None => say!(voyage_logbook_entry, place, entry = name, about),
    };
    let tone = if lock.is_some() { Tone::Sand } else { Tone::Paper };
    let face = Node { width: px(58), height: px(48), ..centred_pile(0.0) };
    let mut button =
        entries.spawn((slab(face, tone), Focusable, Entry(words), triggers(Attempt(entry.source.clone()))));
    button.insert_if(Quiet, || lock.is_some()).with_children(|face| {
        face.spawn((row(0.0), Pickable::IGNORE)).with_children(|top| {
            top.spawn(label(name, Type::Label, Tone::Plum));
            if entry.is_hint_free {
                top.spawn(picture(HINT_FREE_MARK, 16.0));
            }
        });
        match lock {
            Some(_) => face.spawn(icon("icon/lock", 15.0, Tone::Muted)),
            None => face.spawn(stars(entry.stars, MOST_STARS, 15.0)),
        };
    });
}

fn describe_focus(focus: Res<InputFocus>, entries: Query<&Entry>, line: Single<&mut Text, With<Description>>) {
    let words = focus
        .get()
        .and_then(|focused| entries.get(focused).ok())
        .map_or_else(|| say!(voyage_logbook_prompt), |entry| entry.0.clone());
    line.into_inner().set_if_neq(Text::new(words));
}

fn what_is_left(journey: &Journey) -> String {
    let stars = journey.all_stars() - journey.stars();
    let left = prose::list(journey.games_left().chain((stars > 0).then(|| say!(star_count, count = stars))));
    if left.is_empty() { say!(voyage_nothing_left) } else { say!(voyage_still_out_there, left) }
}

const COMPASS: f32 = 168.0;

/// Fills the shelf's panel.
fn spawn_shelf(shelf: &mut Ui, journey: &Journey) {
    shelf.spawn(centred(say!(voyage_shelf), Type::Heading, Tone::Cream));
    let frame = Node { width: px(COMPASS), height: px(COMPASS), ..default() };
    shelf.spawn((frame, compass::stack(compass::layers(journey), COMPASS)));
    let things =
        Node { width: percent(100), flex_wrap: FlexWrap::Wrap, align_items: AlignItems::Start, ..centred_row(2.0) };
    shelf.spawn(things).with_children(|things| {
        for stop in &journey.stops {
            let Some((cave, keepsake)) = stop.cave.as_ref().zip(stop.place.keepsake.as_ref()) else { continue };
            things.spawn(Node { flex_basis: px(92), ..pile(0.0) }).with_children(|thing| {
                thing.spawn(picture(keepsake.art.clone(), 48.0)).insert_if(Ink(Tone::Night), || !cave.is_won());
                let words = if cave.is_won() {
                    keepsake.name().capital()
                } else {
                    say!(voyage_keepsake_is_on, place = stop.place.shown_name())
                };
                let whole_words = TextLayout::new(Justify::Center, LineBreak::WordBoundary);
                thing.spawn(label(words, Type::Small, Tone::Lilac)).insert(whole_words);
            });
        }
    });
    let marks = journey.stops.iter().flat_map(|stop| {
        stop.boards.iter().map(|board| board.is_hint_free).chain(stop.cave.iter().map(|cave| cave.is_hint_free))
    });
    let tally =
        say!(voyage_won_without_hints, won = marks.clone().filter(|&has_mark| has_mark).count(), all = marks.count());
    shelf.spawn((row(6.0), children![picture(HINT_FREE_MARK, 26.0), text(tally, Type::Small, Tone::Lilac)]));
}
