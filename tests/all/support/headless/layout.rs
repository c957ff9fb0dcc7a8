//! What is wrong with a layout: things that are cut off, lie on one another, or break a word.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    text::{ComputedTextBlock, TextLayoutInfo},
    ui::{ContentSize, FixedMeasure, NodeMeasure},
    ui_widgets::ScrollArea,
};
use mosca::testing::*;

use super::Player;

impl Player {
    /// The nodes round `node`, from its parent outward.
    pub fn holders(&self, node: Entity) -> impl Iterator<Item = Entity> {
        let parent = |&node: &Entity| self.app.world().get::<ChildOf>(node).map(ChildOf::parent);
        std::iter::successors(parent(&node), parent)
    }

    fn window_rect(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.app.world().get::<Window>(self.window).unwrap().size())
    }

    /// The part of a node that the window and the nodes round it let show.
    pub fn seen(&self, node: Entity) -> Rect {
        let clip = self.app.world().get::<CalculatedClip>(node).map_or(self.window_rect(), |clip| clip.clip);
        self.place(node).intersect(clip).intersect(self.window_rect())
    }

    /// Whether all of a node shows, with no scrolling.
    pub fn is_in_view(&self, node: Entity) -> bool {
        self.seen(node).size().abs_diff_eq(self.place(node).size(), 1.5)
    }

    /// Whether the window, or a node round it, cuts a node short. One that can be scrolled to is not cut,
    /// unless the area that scrolls is.
    pub fn is_cut_off(&self, node: Entity) -> bool {
        let window = self.window_rect();
        (0..2).any(|axis| {
            let mut place = self.place(node);
            // Layout rounds to whole pixels.
            let spills = |place: Rect, room: Rect| {
                place.min[axis] < room.min[axis] - 1.0 || place.max[axis] > room.max[axis] + 1.0
            };
            for holder in self.holders(node) {
                let overflow = self.app.world().get::<Node>(holder).unwrap().overflow;
                match [overflow.x, overflow.y][axis] {
                    OverflowAxis::Scroll => place = self.place(holder),
                    OverflowAxis::Clip | OverflowAxis::Hidden if spills(place, self.place(holder)) => return true,
                    _ => {}
                }
            }
            window.union(place).size()[axis] > window.size()[axis]
        })
    }

    /// Every text that is cut off.
    pub fn cut_off_texts(&self) -> Vec<String> {
        self.text_nodes().filter(|&(text, _)| self.is_cut_off(text)).map(|(_, words)| words).collect()
    }

    /// A line for each text that is cut off, lies on another, or spills out of its panel or button, or whose panel is cut off.
    pub fn untidy_texts(&self) -> Vec<String> {
        let (world, mut flaws) = (self.app.world(), Vec::new());
        let texts: Vec<_> = self.text_nodes().map(|(node, words)| (node, self.seen(node), words)).collect();
        for (index, &(node, place, ref words)) in texts.iter().enumerate() {
            let mut flaw = |what: String| flaws.push(format!("{words:?} {} {what}", self.corners(node)));
            if self.is_cut_off(node) {
                flaw("is cut off".to_owned());
            }
            if let Some(panel) = self.holders(node).find(|&holder| world.get::<Fill>(holder).is_some()) {
                let scrolls = self.holders(panel).any(|holder| self.can_scroll(holder));
                // A panel that scrolls must hold its words wherever it has been scrolled to.
                let is_on_the_move =
                    self.holders(node).take_while(|&holder| holder != panel).any(|holder| self.can_scroll(holder));
                let held = if scrolls && !is_on_the_move { self.place(node) } else { place };
                let room = self.place(panel).inflate(1.0);
                if !held.is_empty() && room.union(held) != room {
                    flaw(format!("spills out of {}", self.corners(panel)));
                }
                if !scrolls && !self.is_in_view(panel) {
                    flaw(format!("is in a panel that is cut off, {}", self.corners(panel)));
                }
            }
            // The game's name has room for descenders, which the line under it takes.
            for (other, other_place, other_words) in texts[..index].iter().filter(|text| text.2 != "Mosca") {
                let is_same_layer = self.holders(node).last() == self.holders(*other).last();
                if is_same_layer && place.intersect(*other_place).size().min_element() > 2.0 {
                    flaw(format!("lies on {other_words:?} {}", self.corners(*other)));
                }
            }
        }
        flaws
    }

    /// A line for each panel that keeps room for lines that its words do not take.
    ///
    /// They are found by laying the screen out again, with every text fixed at the size that it is drawn in.
    /// That can also change where a row of things wraps, so one line's difference is let pass.
    pub fn misjudged_panels(&mut self) -> Vec<String> {
        let is_a_panel = |&holder: &Entity| self.app.world().get::<Fill>(holder).is_some();
        let panel_of = |(text, words)| self.holders(text).find(is_a_panel).map(|panel| (panel, words));
        let panels: BTreeMap<_, _> = self.text_nodes().filter_map(panel_of).collect();
        let before: Vec<_> = panels.keys().map(|&panel| self.place(panel).height()).collect();
        let world = self.app.world_mut();
        let mut texts = world.query::<(&mut Text, &TextLayoutInfo, &ComputedNode, &mut ContentSize)>();
        for (_, drawn, node, mut size) in texts.iter_mut(world) {
            let (room, lines) = (node.content_box().size(), (drawn.size.y * drawn.scale_factor).round());
            // Words that only just fit are measured before their width is rounded, and may then get one line too many.
            let height = if room.y - lines > 24.0 * drawn.scale_factor { lines } else { room.y };
            size.set(NodeMeasure::Fixed(FixedMeasure { size: vec2(room.x, height) }));
        }
        world.run_schedule(PostUpdate);
        let flaw = |((panel, words), height): ((Entity, String), f32)| {
            let spare = height - self.place(panel).height();
            (spare > 24.0).then(|| format!("the panel with {words:?} is {spare:.0} too high"))
        };
        let flaws = panels.into_iter().zip(before).filter_map(flaw).collect();
        // They are measured afresh. That also leaves their lines as they are drawn, and not as they were last tried.
        let world = self.app.world_mut();
        texts.iter_mut(world).for_each(|(mut text, ..)| text.set_changed());
        self.frames(1);
        flaws
    }

    fn can_scroll(&self, node: Entity) -> bool {
        let world = self.app.world();
        world.get::<ScrollArea>(node).is_some() && !world.get::<Node>(node).unwrap().overflow.is_visible()
    }

    /// Every text that goes on to a new line in the middle of a word.
    pub fn broken_texts(&self) -> Vec<String> {
        let is_broken = |(node, words): &(Entity, String)| {
            let mut lines = self.app.world().get::<ComputedTextBlock>(*node).unwrap().buffer().lines();
            lines.any(|line| {
                let (before, after) = words.split_at_checked(line.text_range().start).unwrap_or_default();
                // Chinese may break between any two characters.
                let is_in_a_word = |letter: char| letter.is_alphanumeric() && !prose::is_chinese(letter);
                before.ends_with(is_in_a_word) && after.starts_with(is_in_a_word)
            })
        };
        self.text_nodes().filter(is_broken).map(|(_, words)| words).collect()
    }

    /// Where a node is, in a few figures.
    pub fn corners(&self, node: Entity) -> String {
        let Rect { min, max } = self.place(node);
        format!("[{:.0},{:.0} to {:.0},{:.0}]", min.x, min.y, max.x, max.y)
    }
}
