//! The screen of one planet or moon: its boards, its cave, and what is left to do there.

use bevy::prelude::*;

use super::{
    cards::spawn_boards,
    compass::spawn_artifact,
    destination::{Destination, MOST_STARS},
    games::Attempt,
    journey::Journey,
    news::{owes_farewell, take_news},
    progress::Progress,
    sections::Bookmark,
    story::{GoHome, tell, tell_second_ending},
};
use crate::{
    save::Saved,
    ui::{
        Focusable, Screen, Sky, Sound, Tone, Type, Ui, button, centred_pile, column, gap_across, gap_down, growing,
        honours, label, padded, page, page_top, panel, picture, play_tune, rest_of_row, rigid, row, scrolls_on_a_phone,
        set_in, size, slab, spanning, stack, text, tighten_page, triggers, when_compact, when_narrow, widen,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Planet), (arrive, play_tune("music/title")));
}

/// Tells whatever is due, and otherwise shows the place.
fn arrive(mut commands: Commands, progress: Progress, mut bookmark: Saved<Bookmark>) {
    let journey = progress.journey();
    let stop = &journey.stops[journey.ship_at(&bookmark)];
    // Leaving a saved game can lead here, whatever the save says of its place.
    if stop.lock.is_some() {
        return commands.set_state(Screen::Voyage);
    }
    let has_new_artifact = owes_farewell(stop, &bookmark);
    if has_new_artifact {
        commands.trigger(Sound("sound/find"));
    }
    // From the first planets the compass leads her on. After those, she chooses.
    let onward = journey.suggestion().filter(|_| has_new_artifact && journey.campaign.first.contains(&stop.place.name));
    onward.iter().for_each(|&next| Bookmark::moor(&mut bookmark, &journey.stops[next].place));
    let news = take_news(&journey, stop, &mut bookmark);
    if !news.is_empty() {
        tell(&mut commands, news, if onward.is_some() { Screen::Voyage } else { Screen::Planet });
    } else if !tell_second_ending(&mut commands, &progress, &mut bookmark) {
        commands.insert_resource(Sky::over(&stop.place.name));
        commands.spawn(page(Screen::Planet)).with_children(|page| spawn_place(page, &journey, stop));
    }
}

fn spawn_place(page: &mut Ui, journey: &Journey, stop: &Destination) {
    tighten_page(page);
    let eyebrow = format!("{} · {}", say!(voyage_title), stop.place.idea());
    page_top(page, &eyebrow, &stop.place.shown_name().capital(), Screen::Voyage, |actions| {
        let stars =
            label(say!(voyage_out_of, number = stop.stars(), all = stop.all_stars()), Type::Heading, Tone::Cream);
        actions.spawn((row(6.0), children![picture("icon/star", 28.0), stars]));
        if stop.is_home && stop.has_artifact {
            actions.spawn((button("icon/play", say!(voyage_go_home), Tone::Amber), triggers(GoHome)));
        }
    });
    let body = Node { padding: UiRect::top(px(6)), ..growing(centred_pile(size::GAP)) };
    page.spawn((body, when_compact(gap_down(8.0)), scrolls_on_a_phone())).with_children(|body| {
        spawn_boards(body, stop);
        let foot = Node { align_items: AlignItems::Stretch, ..spanning(986.0, rigid(row(size::GAP))) };
        body.spawn((foot, when_compact(gap_across(8.0)), when_narrow(stack))).with_children(|foot| {
            spawn_standing(foot, journey, stop);
            spawn_side_trip(foot, stop);
        });
    });
}

fn slimmer() -> impl Bundle {
    when_compact(padded(8.0, 2.0))
}

/// What the place is about, and what is left to do on it.
fn spawn_standing(foot: &mut Ui, journey: &Journey, stop: &Destination) {
    let face = Node { padding: UiRect::axes(px(12), px(8)), ..growing(row(10.0)) };
    let as_high_as_its_words =
        when_narrow(|face: &mut Node| (face.flex_basis, face.min_height) = (Val::Auto, Val::Auto));
    foot.spawn((panel(face, Tone::Slate), slimmer(), as_high_as_its_words)).with_children(|face| {
        spawn_artifact(face, stop, 52.0);
        let words = text(format!("{}\n{}", stop.place.brief(), journey.task_at(stop)), Type::Body, Tone::Cream);
        face.spawn((rest_of_row(), words, when_compact(set_in(Type::Small))));
    });
}

fn spawn_side_trip(foot: &mut Ui, stop: &Destination) {
    let Some(cave) = &stop.cave else { return };
    let keepsake = stop.place.keepsake.as_ref();
    let art = keepsake.filter(|_| cave.is_won()).map_or("cave/miner".to_owned(), |keepsake| keepsake.art.clone());
    let face = slab(Node { width: px(264), padding: UiRect::all(px(8)), ..row(8.0) }, Tone::Cream);
    let explores = triggers(Attempt(cave.source.clone()));
    foot.spawn((face, slimmer(), when_narrow(widen), Focusable, explores)).with_children(|face| {
        face.spawn(picture(art, 48.0));
        face.spawn((growing(column(0.0)), Pickable::IGNORE)).with_children(|lines| {
            lines.spawn(text(cave.file.shown_name(), Type::Heading, Tone::Plum));
            match (cave.is_won(), keepsake) {
                (true, _) => lines.spawn(honours(cave.stars, MOST_STARS, cave.is_hint_free, 22.0)),
                (false, Some(_)) => lines.spawn(label(say!(voyage_a_cave_with_keepsake), Type::Small, Tone::Muted)),
                (false, None) => lines.spawn(label(say!(voyage_a_cave), Type::Small, Tone::Muted)),
            };
        });
    });
}
