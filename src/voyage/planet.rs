//! One planet: its boards, its cave, and what follows a win.

use super::{
    campaign::Page,
    progress::{Atlas, BOARDS_FOR_AN_ARTIFACT, Bookmark, Leg, ship_at},
    story::tell,
};
use crate::{
    cave::rules::Grue,
    kit::{
        prelude::*,
        sky::Horizon,
        star_map::Look,
        theme::{Lawn, Scenery},
    },
    meadow::{rules::Meadow, view::thumbnail},
    prose::count,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Planet), (arrive, play_tune("music/title"))).add_observer(go_onward);
}

fn farewell(leg: &Leg) -> String {
    format!("{} farewell", leg.stop.name)
}

fn begin_board(leg: &Leg, index: usize) -> Begin<Meadow> {
    let billing = Billing {
        key: Some(leg.boards[index].key.clone()),
        onward: Some("Onward".to_owned()),
        scenery: leg.stop.lawn.map(|lawn| Scenery { planet: leg.stop.name.to_lowercase(), lawn }),
        spoilable: true,
        ..Billing::new(format!("{} · {} of {}", leg.stop.name, index + 1, leg.boards.len()), Screen::Planet)
    };
    Begin { setup: leg.boards[index].file.clone(), billing }
}

/// Tells whatever is due, and otherwise shows the planet.
fn arrive(mut commands: Commands, atlas: Atlas, mut bookmark: Saved<Bookmark>, mut horizon: ResMut<Horizon>) {
    let legs = atlas.legs();
    let leg = &legs[ship_at(&legs, &bookmark)];
    let mut due = |part: String, subject: &str, words: &str| {
        Bookmark::first_telling(&mut bookmark, part).then(|| Page {
            art: "story/orbit".to_owned(),
            subject: Some(subject.to_owned()),
            words: words.to_owned(),
        })
    };
    // Continue can lead here from a game that was left before the ship flew on.
    if leg.bar.is_some() {
        return commands.set_state(Screen::Voyage);
    }
    let greeting = due(format!("{} greeting", leg.stop.name), &Look::of(&leg.stop.name).art, &leg.stop.greeting);
    let prize = if leg.is_home { "meadow/home" } else { "space/artifact" };
    let farewell = leg.is_finished().then(|| due(farewell(leg), prize, &leg.stop.farewell)).flatten();
    let keepsake =
        leg.stop.keepsake.as_ref().filter(|_| leg.cave.as_ref().is_some_and(|cave| cave.stars > 0)).and_then(
            |keepsake| {
                let words = format!(
                    "Mosca puts the {} on the ship's shelf. It is beginning to look lived in.",
                    keepsake.name.to_lowercase()
                );
                due(format!("{} keepsake", leg.stop.name), &keepsake.art, &words)
            },
        );
    if farewell.is_some() {
        commands.trigger(Sound("sound/find"));
    }
    match [greeting, farewell, keepsake].into_iter().flatten().collect::<Vec<_>>() {
        pages if pages.is_empty() => {
            horizon.0 = Some(Look::of(&leg.stop.name).art.into());
            commands.spawn(page(Screen::Planet)).with_children(|page| spawn_planet(page, leg));
        }
        pages => tell(&mut commands, pages, Screen::Planet),
    }
}

fn spawn_planet(page: &mut Ui, leg: &Leg) {
    page_top(page, &format!("The Voyage · {}", leg.stop.idea), &leg.stop.name, Screen::Voyage, |actions| {
        if leg.is_home && leg.is_finished() {
            actions.spawn((
                button("icon/play", "Go home", Tone::Amber),
                observe(|_: On<Activate>, mut commands: Commands, atlas: Atlas| go_home(&mut commands, &atlas)),
            ));
        }
    });
    page.spawn(Node { justify_content: JustifyContent::Center, ..growing(pile(size::GAP * 1.5)) }).with_children(
        |body| {
            let next = leg.boards.iter().position(|board| board.stars == 0);
            let width = if leg.boards.len() > 4 { 176.0 } else { 224.0 };
            body.spawn(Node { align_items: AlignItems::Stretch, ..row(size::GAP) }).with_children(|cards| {
                for (index, board) in leg.boards.iter().enumerate() {
                    let mut face = cards.spawn((card(width), triggers(begin_board(leg, index))));
                    face.insert_if(Preferred, || Some(index) == next).with_children(|face| {
                        thumbnail(face, &board.file, leg.stop.lawn.unwrap_or(Lawn::GRASS), vec2(width - 26.0, 180.0));
                        // Without a width, a title is measured as if broken after every letter.
                        let line = Node { width: px(width - 26.0), ..default() };
                        face.spawn((line, centred(Meadow::title(&board.file), Type::Heading, Tone::Plum)));
                        face.spawn(stars(board.stars, 3, 30.0));
                    });
                }
            });
            body.spawn(Node { width: px(938), align_items: AlignItems::Stretch, ..row(size::GAP) }).with_children(
                |foot| {
                    let lacking = count(BOARDS_FOR_AN_ARTIFACT.saturating_sub(leg.boards_won()), "more board");
                    let (art, standing) = match (leg.is_finished(), leg.is_home) {
                        (true, true) => ("meadow/home", "Home is in sight. Go when you are ready.".to_owned()),
                        (false, true) => ("meadow/home-shut", format!("Win {lacking} to reach home.")),
                        (true, false) => (
                            "space/artifact",
                            "Its artifact is aboard. Stay for the stars, or go back and fly on.".to_owned(),
                        ),
                        (false, false) => ("space/artifact-empty", format!("Win {lacking} for its artifact.")),
                    };
                    foot.spawn(growing(column(0.0))).with_child(remark(
                        art,
                        format!("{}\n{standing}", leg.stop.brief),
                        Tone::Slate,
                    ));
                    spawn_side_trip(foot, leg);
                },
            );
        },
    );
}

fn spawn_side_trip(foot: &mut Ui, leg: &Leg) {
    let Some((cave, keepsake)) = leg.cave.as_ref().zip(leg.stop.keepsake.as_ref()) else { return };
    let billing = Billing {
        key: Some(cave.key.clone()),
        onward: Some("To the ship".to_owned()),
        ..Billing::new(format!("{} · side trip", leg.stop.name), Screen::Planet)
    };
    let face = slab(Node { width: px(300), padding: UiRect::all(px(10)), ..row(10.0) }, Tone::Cream);
    let art = if cave.stars > 0 { keepsake.art.clone() } else { "cave/miner".to_owned() };
    let note = if cave.stars > 0 { "Keepsake aboard" } else { "A cave, with a keepsake" };
    let lines =
        children![text(cave.file.name.clone(), Type::Heading, Tone::Plum), text(note, Type::Small, Tone::Muted)];
    let begin = Begin::<Grue> { setup: cave.file.clone(), billing };
    foot.spawn((
        face,
        Focusable,
        triggers(begin),
        children![picture(art, 60.0), (growing(column(0.0)), Pickable::IGNORE, lines)],
    ));
}

fn go_home(commands: &mut Commands, atlas: &Atlas) {
    tell(commands, atlas.campaign().ending.clone(), Screen::Credits);
}

fn go_onward(onward: On<Onward>, mut commands: Commands, atlas: Atlas, mut bookmark: Saved<Bookmark>) {
    let holds_it = |leg: &Leg| {
        leg.boards
            .iter()
            .map(|board| &board.key)
            .chain(leg.cave.iter().map(|cave| &cave.key))
            .any(|key| Some(key) == onward.key.as_ref())
    };
    let Some(leg) = atlas.legs().into_iter().find(holds_it).filter(|_| onward.origin == Screen::Planet) else { return };
    let name = leg.stop.name.clone();
    bookmark.replace(0, move |bookmark| bookmark.at.clone_from(&name));
    let won = leg.boards.iter().position(|board| Some(&board.key) == onward.key.as_ref());
    let next = won.and_then(|won| (won..leg.boards.len()).chain(0..won).find(|&index| leg.boards[index].stars == 0));
    match (won, next) {
        (None, _) => commands.set_state(Screen::Planet),
        _ if leg.is_finished() && !bookmark.has_told(&farewell(&leg)) => commands.set_state(Screen::Planet),
        (_, Some(next)) => commands.trigger(begin_board(&leg, next)),
        _ if leg.is_home => go_home(&mut commands, &atlas),
        _ => commands.set_state(Screen::Voyage),
    }
}
