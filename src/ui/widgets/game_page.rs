//! The frame of a game's screen, and the cards that take the place of its panels.

use bevy::prelude::*;

use super::{
    basics::{Ui, centred_pile, column, growing, panel, pile, rigid, row, spread, text},
    buttons::flowing,
    keys::{Cap, key_bar},
    pages::{Heading, menu_root},
    scrolling::{Scrolls, scroll_if_need_be, scrolling, scrolls_on_a_phone},
};
use crate::{
    document::shorten,
    frame::Frame,
    ui::{
        fit::{
            Fit, display_if, gap_across, gap_down, hide, inline, padded, set_in, stack, when_compact, when_narrow,
            when_sideways, when_small, wrap,
        },
        motion::Nudge,
        scene::Menu,
        theme::{Tone, Type, size},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (make_way, step_aside, make_room).in_set(Frame::Animate));
}

/// The margins of a compact page.
const TIGHT_MARGINS: UiRect = UiRect::axes(Val::Px(size::TIGHT_MARGIN), Val::Px(8.0));

/// Hidden while a card is open over the game, so that nothing looks live that is not.
#[derive(Component)]
struct GivesWay;

/// The panels under a game, which grow to be as high as a card that takes their place.
#[derive(Component)]
struct Foot;

/// Keeps the room that a [`side_dialog`] takes, which on an upright phone is under the game.
#[derive(Component)]
pub struct CardRoom;

/// On a phone, gives up its room to the game while a card is open.
#[derive(Component)]
pub struct StepsAside;

/// A card that leaves the game in view.
#[derive(Component)]
pub(super) struct GameCard;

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
    page.spawn((body, when_compact(gap_across(12.0)), when_narrow(stack), Pickable::IGNORE)).with_children(|body| {
        body.spawn((growing(column(6.0)), Pickable::IGNORE)).with_children(|column| {
            column.spawn((Node { align_items: AlignItems::End, flex_shrink: 0.0, ..spread() }, when_small(wrap), top));
            main(column);
        });
        let panels = Node { width: px(size::SIDE), justify_content: JustifyContent::Center, ..column(size::GAP) };
        let closer = when_compact(|panels: &mut Node| {
            gap_down(8.0)(panels);
            scroll_if_need_be(panels);
        });
        let narrower = when_sideways(|panels: &mut Node| (panels.width, panels.max_width) = (vw(37.5), px(size::SIDE)));
        let wider = when_narrow(|panels: &mut Node| panels.width = Val::Auto);
        body.spawn((CardRoom, GivesWay, rigid(panels), closer, scrolls_on_a_phone(), narrower, wider))
            .with_children(side);
    });
}

/// A game's title, and a small line that says where it belongs. Both wrap, and with little room they share a line.
pub fn game_heading(eyebrow: &str, title: &str) -> impl Bundle + use<> {
    (
        Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(0.0) },
        Heading,
        when_compact(inline(10.0)),
        when_sideways(|lines: &mut Node| lines.flex_basis = px(160)),
        when_narrow(|lines: &mut Node| lines.flex_basis = percent(60)),
        children![
            (text(shorten(&eyebrow.to_uppercase(), 60), Type::Label, Tone::Amber), when_sideways(hide)),
            (text(shorten(title, 40), Type::Title, Tone::Cream), when_compact(set_in(Type::Heading))),
        ],
    )
}

/// The keys along the bottom of a game.
pub fn game_keys(hints: impl IntoIterator<Item = (Cap, String)>) -> impl Bundle {
    (key_bar(hints), GivesWay)
}

/// Holds the panels under a game, for a [`foot_dialog`] to replace.
pub fn game_foot() -> impl Bundle {
    (Foot, GivesWay, Node { justify_content: JustifyContent::End, ..rigid(pile(8.0)) })
}

/// Opens a cream card in place of the side panels, leaving the game in view.
///
/// Its `words` scroll if they must, and the `buttons` under them never do.
pub fn side_dialog(commands: &mut Commands, menu: Menu, words: impl FnOnce(&mut Ui), buttons: impl FnOnce(&mut Ui)) {
    // A row would measure the card at its narrowest, and keep that height if it came out just as wide.
    let side = Node { align_items: AlignItems::End, padding: UiRect::right(px(size::MARGIN)), ..centred_pile(0.0) };
    let closer = when_compact(|side: &mut Node| side.padding.right = TIGHT_MARGINS.right);
    let below =
        when_narrow(|side: &mut Node| (side.justify_content, side.padding) = (JustifyContent::End, TIGHT_MARGINS));
    let card =
        Node { width: px(size::SIDE), max_height: percent(97), padding: UiRect::axes(px(22), px(11)), ..column(0.0) };
    let rules = (
        when_compact(padded(22.0, 3.0)),
        when_small(padded(size::TIGHT_MARGIN, 3.0)),
        when_sideways(|card: &mut Node| {
            (card.height, card.justify_content) = (percent(97), JustifyContent::SpaceBetween)
        }),
        when_narrow(|card: &mut Node| (card.width, card.max_height) = (percent(100), percent(55))),
    );
    commands.spawn((menu_root(menu, side), closer, below)).with_children(|root| {
        root.spawn((GameCard, panel(card, Tone::Cream), rules, Nudge::ENTER)).with_children(|card| {
            let mut lines = growing(column(10.0));
            unsqueeze(&mut lines);
            let tighter = when_compact(gap_down(6.0));
            let slimmer = when_small(|area: &mut Node| {
                let bar = size::TIGHT_MARGIN;
                (area.padding, area.margin) = (UiRect::axes(px(bar), px(4)), UiRect::horizontal(px(-bar)));
            });
            let area = scrolling(Node { align_items: AlignItems::Start, ..default() });
            card.spawn((area, slimmer)).with_children(|area| _ = area.spawn((lines, tighter)).with_children(words));
            let foot = Node { flex_shrink: 0.0, margin: UiRect::new(px(0), px(0), px(3), px(7)), ..column(10.0) };
            let tighter = when_compact(|foot: &mut Node| (foot.row_gap, foot.margin.top) = (px(6), px(-1)));
            fn wider(foot: &mut Node) {
                foot.margin = UiRect::new(px(-7), px(-7), px(2), px(4));
            }
            card.spawn((foot, tighter, flowing(), when_sideways(wider), when_narrow(wider))).with_children(buttons);
        });
    });
}

/// Opens a wide cream card in place of the [`game_foot`], leaving the game in view.
///
/// On a phone its `words` go one above another and scroll if they must. The `buttons` beside them never do.
pub fn foot_dialog(
    commands: &mut Commands,
    menu: Menu,
    width: f32,
    words: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    let foot = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::End,
        padding: UiRect::axes(px(size::MARGIN), px(16)),
        ..default()
    };
    let closer = when_compact(|foot: &mut Node| foot.padding = TIGHT_MARGINS);
    let card = Node { width: px(width), min_width: px(0), ..row(size::GAP) };
    let tighter = when_compact(padded(12.0, 8.0));
    let stacked = when_narrow(|card: &mut Node| {
        stack(card);
        card.padding = UiRect::all(px(8));
    });
    let scrolls = when_small(|area: &mut Node| {
        (area.overflow, area.align_items, area.max_height) = (Overflow::scroll_y(), AlignItems::Start, vh(30));
        area.padding.right = px(size::TIGHT_MARGIN);
    });
    let above = when_narrow(|area: &mut Node| (area.flex_basis, area.max_height) = (Val::Auto, vh(19)));
    let in_a_column = when_small(|lines: &mut Node| {
        unsqueeze(lines);
        lines.row_gap = px(4);
    });
    commands.spawn((menu_root(menu, foot), closer)).with_children(|root| {
        root.spawn((GameCard, panel(card, Tone::Cream), tighter, stacked, Nudge::ENTER)).with_children(|card| {
            card.spawn((growing(row(0.0)), Scrolls, scrolls, above)).with_children(|area| {
                area.spawn((growing(row(size::GAP)), in_a_column)).with_children(words);
            });
            buttons(card);
        });
    });
}

/// Makes a node a grid of one column, in which nothing is squeezed to make it fit.
///
/// A grid does not know how far its rows reach, so it must be inside an area that scrolls, and never be one.
fn unsqueeze(lines: &mut Node) {
    (lines.display, lines.align_content) = (Display::Grid, AlignContent::Start);
    lines.grid_template_columns = vec![RepeatedGridTrack::flex(1, 1.0)];
    lines.grid_auto_rows = vec![GridTrack::max_content()];
}

fn make_way(panels: Query<&mut Visibility, With<GivesWay>>, cards: Query<(), With<GameCard>>) {
    for mut panel in panels {
        panel.set_if_neq(if cards.is_empty() { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn step_aside(fit: Res<Fit>, nodes: Query<&mut Node, With<StepsAside>>, cards: Query<(), With<GameCard>>) {
    nodes.into_iter().for_each(|node| display_if(node, !fit.is_a_phone() || cards.is_empty()));
}

fn make_room(
    fit: Res<Fit>,
    panels: Query<(&mut Node, Has<Foot>), Or<(With<Foot>, With<CardRoom>)>>,
    card: Option<Single<&ComputedNode, With<GameCard>>>,
) {
    /// What the key bar under the panels has already.
    const KEY_BAR: f32 = 56.0;
    let card = card.map(|card| card.size() * card.inverse_scale_factor);
    for (mut panel, is_foot) in panels {
        let limits = match (card, is_foot, *fit) {
            (Some(card), _, Fit::Narrow) => {
                let height = px((card.y - KEY_BAR).max(0.0));
                (px(0), height, height)
            }
            (Some(card), true, _) => (px(0), px(card.y), Val::Auto),
            (Some(card), false, _) => (px(card.x), px(0), Val::Auto),
            (None, ..) => (px(0), px(0), Val::Auto),
        };
        if (panel.min_width, panel.min_height, panel.max_height) != limits {
            (panel.min_width, panel.min_height, panel.max_height) = limits;
        }
    }
}
