//! What can be wrong with a screen on a phone.

use bevy::{
    prelude::*,
    text::FontSize,
    ui::{ContentSize, FixedMeasure, NodeMeasure, UiStack},
};
use mosca::testing::*;

use super::{PHONE, move_to_phone};
use crate::support::{headless::Player, languages::reads_as, *};

/// The words on a card's way out.
const WAYS_OUT: [&str; 10] =
    ["Done", "Leave", "Back", "Cancel", "Resume", "Carry on", "The end", "To the map", "To the rewards", "Onward"];

/// All that is wrong with what is on show.
pub fn flaws(player: &Player) -> Vec<String> {
    let world = player.app.world();
    let mut flaws = player.untidy_texts();
    flaws.extend(player.broken_texts().into_iter().map(|words| format!("{words:?} breaks a word")));
    let root = |node| player.holders(node).last().unwrap_or(node);
    let height = |node| world.get::<GlobalZIndex>(root(node)).map_or(0, |index| index.0);
    let texts: Vec<_> = player.text_nodes().collect();
    let name = |node: Entity| {
        let inside = texts.iter().find(|text| text.0 == node || player.holders(text.0).any(|holder| holder == node));
        let kind = if world.get::<Text>(node).is_some() { "text" } else { "box" };
        format!("{kind} {:?} {}", inside.map_or("", |text| &text.1), player.corners(node))
    };
    let ways_out = WAYS_OUT.map(|words| reads_as(words, |text, words| text == words));
    for (text, words) in &texts {
        let FontSize::Px(letters) = world.get::<TextFont>(*text).unwrap().font_size else { panic!("{words}") };
        if letters * world.resource::<UiScale>().0 < 14.0 {
            flaws.push(format!("{words:?} is too small"));
        }
        let is_on_a_button = player.holders(*text).any(|holder| world.get::<Target>(holder).is_some());
        if height(*text) > 0
            && is_on_a_button
            && ways_out.iter().any(|reads_so| reads_so(words))
            && !player.is_in_view(*text)
        {
            flaws.push(format!("the way out, {}, is out of view", name(*text)));
        }
    }

    // Toasts are meant to lie over things, and so is a menu over the screen that it dims.
    let nodes = &world.resource::<UiStack>().uinodes;
    let is_dimmed = nodes.iter().any(|&node| root(node) == node && world.get::<Fill>(node).is_some());
    let is_target = |node| world.get::<Target>(node).is_some();
    let is_thing = |&node: &Entity| {
        (is_target(node) || world.get::<BoxShadow>(node).is_some() || world.get::<Text>(node).is_some())
            && world.get::<InheritedVisibility>(node).unwrap().get()
            && !player.place(node).is_empty()
            && (height(node) == 10 || height(node) == 0 && !is_dimmed)
    };
    let things: Vec<_> = nodes.iter().copied().filter(is_thing).map(|node| (node, player.seen(node))).collect();
    for (index, &(node, seen)) in things.iter().enumerate() {
        if is_target(node) && player.place(node).size().min_element() < 44.0 {
            flaws.push(format!("{} is too small", name(node)));
        }
        if is_target(node) && player.is_cut_off(node) || is_beyond_scrolling(player, node) {
            flaws.push(format!("{} is out of reach", name(node)));
        }
        for &(other, _) in things[..index].iter().filter(|other| other.1.intersect(seen).size().min_element() > 4.0) {
            if player.holders(node).all(|holder| holder != other) {
                flaws.push(format!("{} lies on {}", name(node), name(other)));
            }
        }
    }
    flaws
}

/// Whether a node is past either end of an area that scrolls, or in one that is too low for a finger.
fn is_beyond_scrolling(player: &Player, node: Entity) -> bool {
    let world = player.app.world();
    let scrolls = |&holder: &Entity| world.get::<Node>(holder).unwrap().overflow.y == OverflowAxis::Scroll;
    player.holders(node).find(scrolls).is_some_and(|area| {
        let (view, layout) = (player.place(area), world.get::<ComputedNode>(area).unwrap());
        let (place, top) = (player.place(node), view.min.y - layout.scroll_position.y);
        let bottom = top + layout.content_size().y.max(view.height());
        place.min.y < top - 2.0 || place.max.y > bottom + 2.0 || view.height() < 44.0 && !player.is_in_view(node)
    })
}

#[test]
fn the_checks_see_a_broken_word_an_overlap_and_a_button_out_of_reach() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    move_to_phone(&mut player, PHONE);
    let text = |player: &Player, words: &str| player.text_nodes().find(|text| text.1 == words).unwrap().0;
    let button = |player: &Player, words: &str| player.holders(text(player, words)).next().unwrap();
    let (word, more, race) = (text(&player, "Start here"), button(&player, "More"), button(&player, "Race"));
    let world = player.app.world_mut();
    world.get_mut::<Node>(word).unwrap().width = px(12);
    world.get_mut::<Node>(more).unwrap().left = px(150);
    world.get_mut::<Node>(race).unwrap().top = px(30);
    player.frames(3);
    let flaws = flaws(&player).join("\n");
    assert!(
        ["breaks a word", "is out of reach", "lies on box \"Race\""].iter().all(|kind| flaws.contains(kind)),
        "{flaws}"
    );
}

#[test]
fn the_checks_see_room_that_is_kept_for_no_words() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.frames(30);
    assert_eq!(player.misjudged_panels(), [""; 0]);
    let (more, _) = player.text_nodes().find(|text| text.1 == "More").unwrap();
    let mut size = player.app.world_mut().get_mut::<ContentSize>(more).unwrap();
    size.set(NodeMeasure::Fixed(FixedMeasure { size: vec2(60.0, 90.0) }));
    player.frames(1);
    assert!(player.misjudged_panels().iter().any(|flaw| flaw.contains("More")));
}
