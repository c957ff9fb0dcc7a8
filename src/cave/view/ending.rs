//! The picture and the few words that follow the last cave.

use bevy::prelude::*;

use crate::{
    cave::text::ending,
    input::Intent,
    ui::{
        Menu, Screen, Shortcut, Sound, Tone, Type, button, button_row, dialog, goes_to, image, set_in, sized, text,
        when_compact, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::CaveEnding), spawn_ending);
}

fn spawn_ending(mut commands: Commands) {
    commands.trigger(Sound("sound/find"));
    // If the picture just filled the card, Bevy would keep room for the words at their narrowest.
    dialog(&mut commands, Menu::CaveEnding, 854.0, |card| {
        let frame =
            Node { width: px(800), height: px(400), flex_shrink: 0.0, align_self: AlignSelf::Center, ..default() };
        let smaller = (when_compact(sized(540.0, 270.0)), when_small(sized(350.0, 175.0)));
        card.spawn((frame, smaller, image("story/grue-birthday", 800.0)));
        let whole_line = Node { width: percent(100), ..default() };
        card.spawn((whole_line, text(ending(), Type::Heading, Tone::Plum), when_compact(set_in(Type::Body))));
        let leave =
            (button("icon/tick", say!(cave_the_end), Tone::Amber), Shortcut(Intent::Back), goes_to(Screen::Caves));
        card.spawn(button_row()).with_child(leave);
    });
}
