//! The frames of whole screens and menus.

use bevy::prelude::*;

use super::{
    basics::{Ui, centred_row, column, covering, growing, label, panel, pile, rigid, row, spread, text},
    buttons::{slab, way_out},
    scrolling::{Scrolls, scrolling, scrolls_on_a_phone},
};
use crate::{
    document::shorten,
    ui::{
        controls::Controls,
        fit::{own_line, when_compact, when_narrow, when_sideways, when_small, wrap},
        layer::{Focusable, Layer},
        motion::Nudge,
        scene::{Menu, Screen},
        theme::{Fill, Tone, Type, size},
    },
};

/// The root of a screen: a column with a margin round it.
pub fn page(screen: Screen) -> impl Bundle {
    let padding = UiRect::axes(px(size::MARGIN), px(16));
    let closer = when_small(|page: &mut Node| {
        (page.padding, page.row_gap) = (UiRect::axes(px(size::TIGHT_MARGIN), px(8)), px(6))
    });
    (Node { padding, ..covering(column(10.0)) }, closer, Layer::SCREEN, DespawnOnExit(screen), Pickable::IGNORE)
}

/// The room for a screen's title, which takes all that its row has to spare. Toasts lie over it.
#[derive(Component)]
#[require(Node { overflow: Overflow::clip_x(), ..growing(column(0.0)) })]
pub struct Heading;

/// A title, under a small line that says where it belongs.
fn heading(eyebrow: &str, title: &str) -> impl Bundle + use<> {
    (
        Heading,
        when_narrow(own_line),
        children![
            label(shorten(&eyebrow.to_uppercase(), 60), Type::Label, Tone::Amber),
            label(shorten(title, 40), Type::Title, Tone::Cream),
        ],
    )
}

/// The top of a screen of choices: its heading, any `actions`, and the way `back`.
pub fn page_top(page: &mut Ui, eyebrow: &str, title: &str, back: Screen, actions: impl FnOnce(&mut Ui)) {
    // On an upright phone the buttons go above the heading, with the way back still in the corner.
    let in_two_lines = when_narrow(|top: &mut Node| {
        (top.flex_wrap, top.justify_content, top.row_gap) = (FlexWrap::WrapReverse, JustifyContent::End, px(4));
    });
    let closer = when_narrow(|buttons: &mut Node| {
        wrap(buttons);
        (buttons.column_gap, buttons.max_width, buttons.justify_content) = (px(6), percent(100), JustifyContent::End);
    });
    page.spawn((rigid(spread()), in_two_lines)).with_children(|top| {
        top.spawn(heading(eyebrow, title));
        top.spawn((rigid(row(size::GAP)), closer)).with_children(|buttons| {
            actions(buttons);
            buttons.spawn(way_out("icon/back", say!(button_back), Tone::Cream, back));
        });
    });
}

/// Centres cards in the rest of a page, and scrolls if there are too many.
pub fn card_grid() -> impl Bundle {
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        align_content: AlignContent::Start,
        align_items: AlignItems::Stretch,
        align_self: AlignSelf::Center,
        margin: UiRect::vertical(Val::Auto),
        width: percent(100),
        // A wider window keeps the rows that the usual one has.
        max_width: px(1200),
        box_sizing: BoxSizing::ContentBox,
        ..row(size::GAP + 2.0)
    };
    // Two cards fit across an upright phone.
    let closer = when_narrow(|grid: &mut Node| {
        (grid.column_gap, grid.row_gap, grid.width) = (px(5), px(10), Val::Auto);
        (grid.padding.left, grid.padding.right, grid.margin.left, grid.margin.right) =
            (px(14), px(14), px(-14), px(-14));
        grid.align_self = AlignSelf::Stretch;
    });
    (scrolling(node), closer)
}

/// Opens a cream card in the middle of a dimmed screen.
pub fn dialog(commands: &mut Commands, menu: Menu, width: f32, build: impl FnOnce(&mut Ui)) {
    let node = Node {
        width: px(width),
        max_width: percent(98),
        max_height: percent(96),
        padding: UiRect::axes(px(22), px(18)),
        ..column(10.0)
    };
    let tight = when_compact(|node: &mut Node| (node.padding, node.row_gap) = (UiRect::axes(px(22), px(10)), px(6)));
    let scrolls = (Scrolls, when_small(|node: &mut Node| node.overflow = Overflow::scroll_y()));
    let wider =
        when_sideways(move |node: &mut Node| (node.width, node.max_height) = (px(width.max(600.0)), percent(99)));
    let root = commands.spawn((menu_root(menu, centred_row(0.0)), Fill(Tone::Scrim))).id();
    commands.spawn((panel(node, Tone::Cream), tight, scrolls, wider, Nudge::ENTER, ChildOf(root))).with_children(build);
}

/// Gives a dialog's card controls that have no button.
pub fn card_controls(card: &mut Ui, controls: Controls) {
    let entity = card.target_entity();
    card.commands().entity(entity).insert(controls);
}

pub(super) fn menu_root(menu: Menu, node: Node) -> impl Bundle {
    (covering(node), Layer::MENU, GlobalZIndex(10), DespawnOnExit(menu))
}

/// A cream card in a [`card_grid`], or beside its fellows.
pub fn card(width: f32) -> impl Bundle {
    let face = Node {
        width: px(width),
        padding: UiRect::all(px(10)),
        justify_content: JustifyContent::SpaceBetween,
        ..pile(6.0)
    };
    let slimmer = when_narrow(|face: &mut Node| (face.width, face.padding) = (px(188), UiRect::vertical(px(6))));
    (slab(face, Tone::Cream), Focusable, slimmer)
}

/// Fills the rest of a page, and holds its children in the middle. On a phone they wrap, and scroll if they must.
pub fn centre_area() -> impl Bundle {
    fn closer(area: &mut Node) {
        (area.flex_wrap, area.column_gap, area.row_gap) = (FlexWrap::Wrap, px(12), px(8));
    }
    let area = growing(centred_row(size::GAP * 2.0));
    (area, scrolls_on_a_phone(), when_sideways(closer), when_narrow(closer))
}

/// A dialog's buttons, at the end of their line.
pub fn button_row() -> Node {
    let line = Node { justify_content: JustifyContent::End, margin: UiRect::top(px(6)), ..rigid(row(size::GAP)) };
    Node { flex_wrap: FlexWrap::Wrap, row_gap: px(6), width: percent(100), ..line }
}

/// A grid's column with this share of the width, unless its words need more.
pub fn share(fraction: f32) -> RepeatedGridTrack {
    GridTrack::minmax(MinTrackSizingFunction::MinContent, MaxTrackSizingFunction::Fraction(fraction))
}

/// Buttons in two columns.
pub fn button_grid() -> Node {
    let grid_template_columns = vec![share(1.0), share(1.0)];
    let align_items = AlignItems::Stretch;
    Node { display: Display::Grid, grid_template_columns, align_items, flex_shrink: 0.0, ..row(8.0) }
}

/// A line or two under a [`heading`].
pub fn subtitle(words: String) -> impl Bundle {
    (rigid(default()), text(words, Type::Body, Tone::Lilac))
}
