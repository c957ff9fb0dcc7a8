//! The credits.

use bevy::prelude::*;

use crate::ui::{
    Drift, Nudge, Screen, Tone, Type, Ui, button, button_row, centred, centred_pile, centred_row, gap_down, goes_to,
    growing, label, mosca, page, picture, pile, scrolls_on_a_phone, set_in, size, squared, way_out, when_compact,
    when_narrow, when_small, wide, wrap,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Credits), spawn_credits);
}

const HEROINE: &str = "mosca/cheer";
const CAST: [(&str, &str); 5] = [
    ("meadow/frog", "The frogs,\nat random"),
    ("meadow/spider", "The spiders,\nhead on"),
    (HEROINE, "Mosca,\nas herself"),
    ("space/ship", "The FES\nHawking"),
    ("cave/grue", "The grue,\nunlit"),
];

/// Who and what made the game.
pub const THANKS: [&str; 3] = [
    "Code, pictures, sounds and story by the Mosca project, under MIT or Apache-2.0.",
    "Built in Rust on the Bevy engine. Pictures are drawn by resvg.",
    "Set in Fredoka, by the Fredoka Project Authors, and Atkinson Hyperlegible, by the Braille Institute of America, both under the SIL Open Font License.",
];

fn spawn_credits(mut commands: Commands) {
    commands.spawn(page(Screen::Credits)).with_children(|page| {
        let middle = growing(centred_pile(size::GAP));
        page.spawn((middle, when_compact(gap_down(6.0)), scrolls_on_a_phone())).with_children(|roll| {
            roll.spawn((label("Thank you for playing", Type::Figure, Tone::Cream), when_small(set_in(Type::Title))));
            let line =
                Node { align_items: AlignItems::Start, margin: UiRect::vertical(px(10)), ..centred_row(size::GAP) };
            roll.spawn((line, when_narrow(wrap))).with_children(|cast| {
                CAST.into_iter().enumerate().for_each(|(place, part)| spawn_part(cast, place, part));
            });
            THANKS.into_iter().for_each(|line| {
                _ = roll.spawn((Node { max_width: px(780), ..default() }, centred(line, Type::Body, Tone::Lilac)))
            });
            roll.spawn(button_row()).with_children(|buttons| {
                buttons.spawn((button("icon/planet", "Star map", Tone::Amber), goes_to(Screen::Voyage)));
                buttons.spawn(way_out("icon/book", "Logbook", Tone::Cream, Screen::Logbook));
                buttons.spawn((button("icon/menu", "Title screen", Tone::Cream), goes_to(Screen::Title)));
            });
        });
    });
}

fn spawn_part(cast: &mut Ui, place: usize, (art, role): (&'static str, &str)) {
    let part = (Node { width: px(170), ..pile(6.0) }, when_compact(wide(128.0)), when_small(wide(112.0)));
    let smaller = when_small(squared(72.0));
    cast.spawn((part, Nudge::stamp(0.15 * place as f32))).with_children(|part| {
        match art {
            HEROINE => part.spawn((mosca(art, 130.0), smaller, Drift(6.0))),
            _ => part.spawn((picture(art, 130.0), smaller, Drift(6.0))),
        };
        part.spawn((Node { width: percent(100), ..default() }, centred(role, Type::Label, Tone::Amber)));
    });
}
