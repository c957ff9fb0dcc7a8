//! The credits.

use bevy::prelude::*;

use crate::ui::{
    Drift, Nudge, Screen, Tone, Type, Ui, button, button_row, centred, centred_pile, centred_row, goes_to, growing,
    label, mosca, page, picture, pile, scroll_if_need_be, scrolls_on_a_phone, set_in, size, squared, way_out,
    when_compact, when_narrow, when_small, wide, wrap,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Credits), spawn_credits);
}

const HEROINE: &str = "mosca/cheer";

/// Each picture, with its role.
fn parts() -> [(&'static str, String); 5] {
    [
        ("meadow/frog", say!(voyage_cast_frogs)),
        ("meadow/spider", say!(voyage_cast_spiders)),
        (HEROINE, say!(voyage_cast_mosca)),
        ("space/ship", say!(voyage_cast_ship)),
        ("cave/grue", say!(voyage_cast_grue)),
    ]
}

/// Who and what made the game, a line at a time.
pub fn thanks() -> [String; 4] {
    [
        say!(voyage_credits_makers),
        say!(voyage_credits_tools),
        say!(voyage_credits_typefaces),
        say!(voyage_credits_translations),
    ]
}

fn spawn_credits(mut commands: Commands) {
    commands.spawn(page(Screen::Credits)).with_children(|page| {
        let middle = growing(centred_pile(8.0));
        page.spawn((middle, when_compact(scroll_if_need_be), scrolls_on_a_phone())).with_children(|roll| {
            roll.spawn((label(say!(voyage_credits_title), Type::Figure, Tone::Cream), when_small(set_in(Type::Title))));
            let line =
                Node { align_items: AlignItems::Start, margin: UiRect::vertical(px(10)), ..centred_row(size::GAP) };
            roll.spawn((line, when_narrow(wrap))).with_children(|cast| {
                parts().into_iter().enumerate().for_each(|(place, part)| spawn_part(cast, place, part));
            });
            thanks().into_iter().for_each(|line| {
                _ = roll.spawn((Node { max_width: px(780), ..default() }, centred(line, Type::Body, Tone::Lilac)))
            });
            roll.spawn(Node { justify_content: JustifyContent::Center, ..button_row() }).with_children(|buttons| {
                buttons.spawn((button("icon/planet", say!(voyage_star_map), Tone::Amber), goes_to(Screen::Voyage)));
                buttons.spawn(way_out("icon/book", say!(voyage_logbook), Tone::Cream, Screen::Logbook));
                buttons.spawn((button("icon/menu", say!(voyage_title_screen), Tone::Cream), goes_to(Screen::Title)));
            });
        });
    });
}

fn spawn_part(cast: &mut Ui, place: usize, (art, role): (&'static str, String)) {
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
