//! The frame of a game's screen, and the card that takes the place of its side panels.

use bevy::prelude::*;

use super::{
    basics::{Ui, column, growing, row, spread},
    pages::{menu_root, spawn_card},
};
use crate::{
    frame::Frame,
    ui::{scene::Menu, theme::size},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, make_way.in_set(Frame::Animate));
}

#[derive(Component)]
struct SidePanels;

#[derive(Component)]
struct SideDialog;

/// The frame of a game's screen: `main` fills a column under its heading, and `side` the panels beside it.
pub fn game_page(page: &mut Ui, top: impl Bundle, main: impl FnOnce(&mut Ui), side: impl FnOnce(&mut Ui)) {
    let body = Node { align_items: AlignItems::Stretch, ..growing(row(size::GAP * 1.5)) };
    page.spawn((body, Pickable::IGNORE)).with_children(|body| {
        body.spawn((growing(column(6.0)), Pickable::IGNORE)).with_children(|column| {
            column.spawn((Node { align_items: AlignItems::End, flex_shrink: 0.0, ..spread() }, top));
            main(column);
        });
        let panels = Node {
            width: px(size::SIDE),
            flex_shrink: 0.0,
            justify_content: JustifyContent::Center,
            ..column(size::GAP)
        };
        body.spawn((SidePanels, panels)).with_children(side);
    });
}

/// Opens a cream card in place of the side panels, leaving the game in view.
pub fn side_dialog(commands: &mut Commands, menu: Menu, build: impl FnOnce(&mut Ui)) {
    let side = Node { justify_content: JustifyContent::End, padding: UiRect::right(px(size::MARGIN)), ..row(0.0) };
    let root = commands.spawn((SideDialog, menu_root(menu, side))).id();
    spawn_card(commands, root, size::SIDE, build);
}

fn make_way(mut panels: Single<&mut Visibility, With<SidePanels>>, dialogs: Query<(), With<SideDialog>>) {
    panels.set_if_neq(if dialogs.is_empty() { Visibility::Inherited } else { Visibility::Hidden });
}
