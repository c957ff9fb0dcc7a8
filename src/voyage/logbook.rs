//! The page that shows stars, keepsakes and what is left.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    map::compass,
    progress::{Destination, Progress, artifacts},
    story::tell,
};
use crate::{
    prose,
    prose::count,
    ui::{
        Ink, Screen, Tone, Type, Ui, button, centred, column, goes_to, growing, label, page, page_top, panel, picture,
        pile, remark, row, scrolling, size, star_map::Look, stars, when_compact,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Logbook), spawn_logbook);
}

fn spawn_logbook(mut commands: Commands, progress: Progress) {
    let places = progress.places();
    let (earned, all) =
        places.iter().map(Destination::stars).fold((0, 0), |sum, stars| (sum.0 + stars.0, sum.1 + stars.1));
    let retell = |_: On<Activate>, mut commands: Commands, progress: Progress| {
        tell(&mut commands, progress.campaign().opening.clone(), Screen::Logbook)
    };
    commands.spawn(page(Screen::Logbook)).with_children(|page| {
        page_top(page, "Logbook", &format!("{earned} of {all} stars"), Screen::Voyage, |actions| {
            actions.spawn((button("icon/book", "The story", Tone::Cream), observe(retell)));
            actions.spawn((button("icon/menu", "Credits", Tone::Cream), goes_to(Screen::Credits)));
        });
        let middle = Node {
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::Center,
            align_content: AlignContent::Start,
            margin: UiRect::vertical(Val::Auto),
            ..row(size::GAP * 1.5)
        };
        // The shelf goes under the list, and both are then as wide.
        let widened = || when_compact(|node: &mut Node| node.width = px(640));
        page.spawn(scrolling(middle)).with_children(|stage| {
            stage
                .spawn((panel(Node { width: px(590), ..column(0.0) }, Tone::Cream), widened()))
                .with_children(|list| places.iter().for_each(|place| spawn_line(list, place)));
            stage.spawn((Node { width: px(326), ..column(size::GAP) }, widened())).with_children(|side| {
                side.spawn(panel(pile(6.0), Tone::Slate)).with_children(|shelf| spawn_shelf(shelf, &places));
                side.spawn(remark("mosca/portrait", what_is_left(&places, all - earned), Tone::Cream));
            });
        });
    });
}

fn spawn_line(list: &mut Ui, place: &Destination) {
    list.spawn(row(8.0)).with_children(|line| {
        line.spawn(picture(Look::of(&place.planet.name).art, 48.0));
        line.spawn((
            Node { width: px(78), flex_shrink: 0.0, ..default() },
            label(place.planet.name.clone(), Type::Strong, Tone::Plum),
        ));
        line.spawn(growing(row(9.0))).with_children(|boards| {
            place.boards.iter().for_each(|board| _ = boards.spawn(stars(board.stars, 3, 20.0)))
        });
        let art = [["space/artifact-empty", "space/artifact"], ["meadow/home-shut", "meadow/home"]]
            [usize::from(place.is_home)][usize::from(place.is_finished())];
        line.spawn(picture(art, 32.0));
    });
}

fn spawn_shelf(shelf: &mut Ui, places: &[Destination]) {
    shelf.spawn(label("Aboard the FES Hawking", Type::Heading, Tone::Cream));
    shelf.spawn(compass(artifacts(places), 34.0));
    shelf
        .spawn(Node {
            width: percent(100),
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Start,
            ..row(2.0)
        })
        .with_children(|things| {
            for (place, (cave, keepsake)) in places
                .iter()
                .filter_map(|place| Some((place, place.cave.as_ref().zip(place.planet.keepsake.as_ref())?)))
            {
                things.spawn(Node { width: px(92), min_height: px(104), ..pile(0.0) }).with_children(|thing| {
                    thing.spawn(picture(keepsake.art.clone(), 60.0)).insert_if(Ink(Tone::Night), || cave.stars == 0);
                    let words =
                        if cave.stars > 0 { keepsake.name.clone() } else { format!("On {}", place.planet.name) };
                    thing.spawn(centred(words, Type::Small, Tone::Lilac));
                });
            }
        });
}

fn what_is_left(places: &[Destination], stars: usize) -> String {
    let boards = places.iter().map(|place| place.boards.len() - place.boards_won()).sum();
    let caves = places.iter().filter_map(|place| place.cave.as_ref()).filter(|cave| cave.stars == 0).count();
    let left = [(boards, "board"), (caves, "cave"), (stars, "star")].into_iter().filter(|left| left.0 > 0);
    match prose::list(left.map(|(number, noun)| count(number, noun))) {
        left if left.is_empty() => "Nothing is left. Not one crumb. Well flown!".to_owned(),
        left => format!("Still out there: {left}."),
    }
}
