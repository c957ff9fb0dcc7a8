//! The screen and any menu over it. Only the one in front takes presses.

use bevy::{ecs::system::SystemParam, prelude::*};

/// The root of a screen or a menu.
#[derive(Component)]
pub(super) struct Layer {
    height: u8,
    /// What had focus last, so that it returns there when a menu closes.
    pub remembered: Option<Entity>,
}

impl Layer {
    /// A screen.
    pub const SCREEN: Self = Self { height: 0, remembered: None };
    /// A menu over a screen.
    pub const MENU: Self = Self { height: 1, remembered: None };
}

/// Something that keys and pads can move to.
#[derive(Component, Default)]
pub struct Focusable;

/// The layer in front, and what is on it.
#[derive(SystemParam)]
pub(super) struct FrontLayer<'w, 's> {
    layers: Query<'w, 's, (Entity, &'static mut Layer)>,
    children: Query<'w, 's, &'static Children>,
    focusable: Query<'w, 's, (), With<Focusable>>,
}

impl FrontLayer<'_, '_> {
    pub fn layer_mut(&mut self) -> Option<Mut<'_, Layer>> {
        Some(self.layers.get_mut(self.root()?).ok()?.1)
    }

    /// Its root, and then all that is inside it, in reading order.
    pub fn nodes(&self) -> impl Iterator<Item = Entity> {
        self.root()
            .into_iter()
            .flat_map(|root| [root].into_iter().chain(self.children.iter_descendants_depth_first(root)))
    }

    /// Those of its nodes that can have focus.
    pub fn stops(&self) -> Vec<Entity> {
        self.nodes().filter(|&node| self.focusable.contains(node)).collect()
    }

    /// Whether it lies over a screen.
    pub fn is_a_menu(&self) -> bool {
        self.layers.iter().any(|(_, layer)| layer.height == Layer::MENU.height)
    }

    pub fn root(&self) -> Option<Entity> {
        self.layers.iter().max_by_key(|(_, layer)| layer.height).map(|(root, _)| root)
    }
}
