//! The frame of a game's screen, and the cards that take the place of its panels.

use bevy::prelude::*;

use super::{
    basics::{Ui, column, growing, panel, row, spread, text},
    keys::{Cap, key_bar},
    pages::{Heading, menu_root},
    scrolling::scrolling,
};
use crate::{
    document::shorten,
    frame::Frame,
    ui::{
        fit::{Fit, stack, when_compact, when_narrow, widen, wrap},
        motion::Nudge,
        scene::Menu,
        theme::{Tone, Type, size},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (make_way, make_room).in_set(Frame::Animate));
}

/// The margins of a compact page.
const TIGHT_MARGINS: UiRect = UiRect::axes(Val::Px(size::TIGHT_MARGIN), Val::Px(8.0));

/// Hidden while a card is open over the game, so that nothing looks live that is not.
#[derive(Component)]
struct GivesWay;

/// The panels under a game, which grow to be as high as a card that takes their place.
#[derive(Component)]
struct Foot;

/// The panels beside a game. On an upright phone they are under it, and do as a [`Foot`] does.
#[derive(Component)]
struct Side;

/// A card that leaves the game in view.
#[derive(Component)]
struct GameCard;

/// Narrows a page's margins while there is little room.
pub fn tighten_page(page: &mut Ui) {
    let root = page.target_entity();
    page.commands().entity(root).insert(when_compact(|page: &mut Node| {
        page.padding = TIGHT_MARGINS;
        page.row_gap = px(6);
    }));
}

/// The frame of a game's screen: `main` fills a column under its heading, and `side` the panels beside it.
pub fn game_page(page: &mut Ui, top: impl Bundle, main: impl FnOnce(&mut Ui), side: impl FnOnce(&mut Ui)) {
    tighten_page(page);
    let body = Node { align_items: AlignItems::Stretch, ..growing(row(size::GAP * 1.5)) };
    let closer = when_compact(|body: &mut Node| body.column_gap = px(12));
    page.spawn((body, closer, when_narrow(stack), Pickable::IGNORE)).with_children(|body| {
        body.spawn((growing(column(6.0)), Pickable::IGNORE)).with_children(|column| {
            column.spawn((Node { align_items: AlignItems::End, flex_shrink: 0.0, ..spread() }, when_narrow(wrap), top));
            main(column);
        });
        let panels = Node {
            width: px(size::SIDE),
            flex_shrink: 0.0,
            justify_content: JustifyContent::Center,
            ..column(size::GAP)
        };
        let closer = when_compact(|panels: &mut Node| panels.row_gap = px(8));
        body.spawn((Side, GivesWay, panels, closer, when_narrow(widen))).with_children(side);
    });
}

/// A game's title, and a small line that says where it belongs. Both wrap, and with little room they share a line.
pub fn game_heading(eyebrow: &str, title: &str) -> impl Bundle + use<> {
    let inline = when_compact(|lines: &mut Node| {
        (lines.flex_direction, lines.flex_wrap) = (FlexDirection::Row, FlexWrap::Wrap);
        (lines.align_items, lines.column_gap) = (AlignItems::Center, px(10));
    });
    (
        Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(0.0) },
        Heading,
        inline,
        when_narrow(|lines: &mut Node| lines.flex_basis = percent(60)),
        children![
            text(shorten(&eyebrow.to_uppercase(), 60), Type::Label, Tone::Amber),
            (text(shorten(title, 40), Type::Title, Tone::Cream), when_compact(|kind| *kind = Type::Heading)),
        ],
    )
}

/// The keys along the bottom of a game.
pub fn game_keys(hints: &'static [(Cap, &'static str)]) -> impl Bundle {
    (key_bar(hints), GivesWay)
}

/// Holds the panels under a game, for a [`foot_dialog`] to replace.
pub fn game_foot() -> impl Bundle {
    let node =
        Node { flex_shrink: 0.0, justify_content: JustifyContent::End, align_items: AlignItems::Center, ..column(8.0) };
    (Foot, GivesWay, node)
}

/// Opens a cream card in place of the side panels, leaving the game in view. It scrolls if it must.
pub fn side_dialog(commands: &mut Commands, menu: Menu, build: impl FnOnce(&mut Ui)) {
    let side = Node { justify_content: JustifyContent::End, padding: UiRect::right(px(size::MARGIN)), ..row(0.0) };
    let closer = when_compact(|side: &mut Node| side.padding.right = TIGHT_MARGINS.right);
    let card =
        Node { width: px(size::SIDE), max_height: percent(97), padding: UiRect::axes(px(22), px(11)), ..column(0.0) };
    let lower = when_compact(|card: &mut Node| card.padding = UiRect::axes(px(22), px(3)));
    // In a grid, nothing is squeezed to make it fit.
    let lines = Node {
        display: Display::Grid,
        grid_template_columns: vec![RepeatedGridTrack::flex(1, 1.0)],
        grid_auto_rows: vec![GridTrack::max_content()],
        row_gap: px(10),
        ..default()
    };
    let tighter = when_compact(|lines: &mut Node| lines.row_gap = px(6));
    let below = when_narrow(|side: &mut Node| (side.align_items, side.padding) = (AlignItems::End, TIGHT_MARGINS));
    let wider = when_narrow(|card: &mut Node| (card.width, card.max_height) = (percent(100), percent(62)));
    commands.spawn((menu_root(menu, side), closer, below)).with_children(|root| {
        root.spawn((GameCard, panel(card, Tone::Cream), lower, wider, Nudge::ENTER)).with_children(|card| {
            card.spawn((scrolling(lines), tighter)).with_children(build);
        });
    });
}

/// Opens a wide cream card in place of the [`game_foot`], leaving the game in view.
pub fn foot_dialog(commands: &mut Commands, menu: Menu, width: f32, build: impl FnOnce(&mut Ui)) {
    let foot = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::End,
        padding: UiRect::axes(px(size::MARGIN), px(16)),
        ..default()
    };
    let closer = when_compact(|foot: &mut Node| foot.padding = TIGHT_MARGINS);
    let card = Node { width: px(width), min_width: px(0), ..row(size::GAP) };
    let tighter = when_compact(|card: &mut Node| card.padding = UiRect::axes(px(12), px(8)));
    commands.spawn((menu_root(menu, foot), closer)).with_children(|root| {
        root.spawn((GameCard, panel(card, Tone::Cream), tighter, when_narrow(stack), Nudge::ENTER))
            .with_children(build);
    });
}

fn make_way(panels: Query<&mut Visibility, With<GivesWay>>, cards: Query<(), With<GameCard>>) {
    for mut panel in panels {
        panel.set_if_neq(if cards.is_empty() { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn make_room(
    fit: Res<Fit>,
    panels: Query<(&mut Node, Has<Foot>), Or<(With<Foot>, With<Side>)>>,
    card: Option<Single<&ComputedNode, With<GameCard>>>,
) {
    /// What the key bar under the panels has already.
    const KEY_BAR: f32 = 56.0;
    let height = card.map_or(0.0, |card| card.size().y * card.inverse_scale_factor);
    for (panel, is_foot) in panels {
        let least = match (is_foot, *fit) {
            (_, Fit::Narrow) => (height - KEY_BAR).max(0.0),
            (true, _) => height,
            (false, _) => 0.0,
        };
        panel.map_unchanged(|panel| &mut panel.min_height).set_if_neq(px(least));
    }
}
