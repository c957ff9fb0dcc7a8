//! What a player sees: the words and pictures on screen, and where they are.

use bevy::{input_focus::InputFocus, prelude::*};
use mosca::testing::*;

use super::{DESKTOPS, Player};
use crate::support::languages::reads_as;

impl Player {
    /// The middle of the topmost text that is `words`, or failing that starts with them.
    #[track_caller]
    pub fn place_of(&mut self, words: &str) -> Vec2 {
        let texts = self.texts();
        let topmost = |fits| {
            let reads_so = reads_as(words, fits);
            texts.iter().rfind(|text| reads_so(&text.0))
        };
        let found = topmost(|text, words| text == words).or_else(|| topmost(|text, words| text.starts_with(words)));
        found.unwrap_or_else(|| panic!("no {words:?} among {texts:?}")).1.center()
    }

    /// Every text that is not hidden, and its place in logical pixels, from the bottom of the pile to the top.
    pub fn texts(&mut self) -> Vec<(String, Rect)> {
        self.text_nodes().map(|(entity, words)| (words, self.place(entity))).collect()
    }

    /// Every text that is not hidden, and its node.
    pub fn text_nodes(&self) -> impl Iterator<Item = (Entity, String)> {
        let world = self.app.world();
        world.resource::<bevy::ui::UiStack>().uinodes.iter().filter_map(|&entity| {
            let is_shown =
                world.get::<InheritedVisibility>(entity)?.get() && !world.get::<ComputedNode>(entity)?.is_empty();
            Some((entity, world.get::<Text>(entity).filter(|_| is_shown)?.0.clone()))
        })
    }

    /// Where a node is, in logical pixels.
    pub fn place(&self, entity: Entity) -> Rect {
        let world = self.app.world();
        let scale = world.get::<Window>(self.window).unwrap().scale_factor();
        let (node, place) =
            (world.get::<ComputedNode>(entity).unwrap(), world.get::<UiGlobalTransform>(entity).unwrap());
        Rect::from_center_size(place.translation / scale, node.size() / scale)
    }

    pub fn shows(&mut self, words: &str) -> bool {
        let reads_so = reads_as(words, |text, words| text.contains(words));
        self.texts().iter().any(|text| reads_so(&text.0))
    }

    /// The words on whatever has focus.
    pub fn focused(&self) -> String {
        fn words(world: &World, entity: Entity) -> String {
            let inner = world.get::<Children>(entity).into_iter().flatten().map(|&child| words(world, child));
            world.get::<Text>(entity).map(|text| text.0.clone() + " ").into_iter().chain(inner).collect()
        }
        self.app
            .world()
            .resource::<InputFocus>()
            .get()
            .map(|entity| words(self.app.world(), entity))
            .unwrap_or_default()
    }

    /// Fails if any text is cut off, in the usual window or the tightest.
    #[track_caller]
    pub fn assert_fits(&mut self) {
        self.frames(20);
        for (size, percent) in DESKTOPS {
            self.scale_to(size, percent);
            assert_eq!(self.cut_off_texts(), [""; 0], "{:?}, {:?} at {size}", self.screen(), self.menu());
        }
    }

    /// Where a square of the board on show is, in logical pixels.
    pub fn square(&mut self, row: u8, col: u8) -> Vec2 {
        let camera = self.app.world_mut().query::<&BoardCamera>().single(self.app.world()).unwrap();
        camera.on_screen(vec2(col.into(), row.into())) * self.app.world().resource::<UiScale>().0
    }

    /// The middle of the planet with this place from the sun.
    pub fn globe(&mut self, planet: usize) -> Vec2 {
        self.middle_of(|globe: &Globe| globe.0 == planet)
    }

    /// The middle of the node that has a component like this, in logical pixels.
    #[track_caller]
    pub fn middle_of<C: Component>(&mut self, wanted: impl Fn(&C) -> bool) -> Vec2 {
        let mut nodes = self.app.world_mut().query::<(&C, &UiGlobalTransform)>();
        let (_, place) = nodes.iter(self.app.world()).find(|node| wanted(node.0)).expect("no such node");
        place.translation / self.app.world().get::<Window>(self.window).unwrap().scale_factor()
    }

    /// Where every sprite and node is.
    pub fn poses(&mut self) -> (Vec<GlobalTransform>, Vec<UiGlobalTransform>) {
        let world = self.app.world_mut();
        let sprites = world.query_filtered::<&GlobalTransform, With<Sprite>>().iter(world).copied().collect();
        (sprites, world.query::<&UiGlobalTransform>().iter(world).copied().collect())
    }

    /// Where each sprite whose art starts this way is, in logical pixels.
    pub fn sprites(&mut self, art: &str) -> Vec<Rect> {
        let middle = self.app.world().get::<Window>(self.window).unwrap().size() / 2.0;
        let world = self.app.world_mut();
        let mut sprites = world.query::<(&Picture, &GlobalTransform, &Sprite)>();
        let place = |(picture, at, sprite): (&Picture, &GlobalTransform, &Sprite)| {
            let size = sprite.custom_size.unwrap_or(Vec2::splat(picture.width));
            Rect::from_center_size(middle + at.translation().xy() * vec2(1.0, -1.0), at.scale().xy() * size)
        };
        sprites.iter(world).filter(|sprite| sprite.0.art.starts_with(art)).map(place).collect()
    }

    pub fn count_pictures(&mut self, art: &str) -> usize {
        self.app.world_mut().query::<&Picture>().iter(self.app.world()).filter(|picture| picture.art == art).count()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }
}
