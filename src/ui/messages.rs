//! Three ways to tell the player something: in passing, at length, or as a question.

use std::sync::Arc;

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ScrollArea, observe},
};

use super::{
    animation::Animation,
    audio::Sound,
    controls::{Controls, Shortcut},
    focus::Preferred,
    motion::Nudge,
    scene::Menu,
    theme::{Tone, Type, seconds},
    widgets::{
        button, button_row, centred, column, covering, dialog, goes_to, panel, picture, pile, rest_of_row, row, text,
    },
};
use crate::{frame::Frame, input::Intent};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_toast)
        .add_observer(open::<Notice>(Menu::Notice))
        .add_observer(open::<Question>(Menu::Question))
        .add_systems(OnEnter(Menu::Notice), spawn_notice)
        .add_systems(OnEnter(Menu::Question), spawn_question)
        .add_observer(scroll_notice)
        .add_systems(Update, age_toast.in_set(Frame::Animate));
}

/// A line that shows for a few seconds and asks for nothing.
#[derive(Event, Clone)]
pub struct Toast(pub String);

/// Something that stays until the player has read it.
#[derive(Event, Clone)]
pub struct Notice {
    title: String,
    lines: Vec<String>,
}

impl Notice {
    /// A notice of one paragraph a line. A line that starts with a tab is quoted from a file.
    pub fn new(title: impl Into<String>, lines: Vec<String>) -> Self {
        Self { title: title.into(), lines }
    }
}

/// Asks before doing something that cannot be undone.
#[derive(Event, Clone)]
pub struct Question {
    /// The question.
    pub title: &'static str,
    /// What would be lost.
    pub detail: String,
    /// The label of the button that goes ahead.
    pub yes: &'static str,
    /// What that button does.
    pub action: Arc<dyn Fn(&mut Commands) + Send + Sync>,
}

/// What the open menu shows.
#[derive(Resource, Deref)]
struct Showing<T: Send + Sync + 'static>(T);

#[derive(Component)]
struct ToastAge(f32);

#[derive(Component)]
struct NoticeLines;

/// By this many interface pixels.
#[derive(Event, Clone)]
struct ScrollNotice(f32);

fn open<T: Event + Clone>(menu: Menu) -> impl Fn(On<T>, Commands, ResMut<NextState<Menu>>) {
    move |event, mut commands, mut next| {
        commands.insert_resource(Showing(event.event().clone()));
        commands.trigger(Sound("sound/warn"));
        next.set(menu);
    }
}

fn spawn_notice(mut commands: Commands, notice: Res<Showing<Notice>>) {
    dialog(&mut commands, Menu::Notice, 760.0, |card| {
        card.spawn((
            row(12.0),
            children![picture("mosca/fret", 64.0), (rest_of_row(), text(&notice.title, Type::Title, Tone::Plum))],
        ));
        let scrolling = Node { overflow: Overflow::scroll_y(), min_height: px(0), ..column(6.0) };
        let keys =
            Controls::default().on_each(Intent::Up, ScrollNotice(-80.0)).on_each(Intent::Down, ScrollNotice(80.0));
        card.spawn((NoticeLines, scrolling, ScrollArea, keys)).with_children(|lines| {
            for line in &notice.lines {
                let whole = Node { flex_shrink: 0.0, ..default() };
                match line.strip_prefix('\t') {
                    Some(quote) => lines
                        .spawn((Node { margin: UiRect::left(px(22)), ..whole }, text(quote, Type::Small, Tone::Muted))),
                    None => lines.spawn((whole, text(line, Type::Body, Tone::Plum))),
                };
            }
        });
        card.spawn(button_row()).with_child((
            button("icon/tick", "Carry on", Tone::Amber),
            Shortcut(Intent::Back),
            goes_to(Menu::None),
        ));
    });
}

fn scroll_notice(step: On<ScrollNotice>, lines: Single<(&ComputedNode, &mut ScrollPosition), With<NoticeLines>>) {
    let (node, mut scroll) = lines.into_inner();
    let overflow = (node.content_size().y - node.size().y).max(0.0) * node.inverse_scale_factor;
    scroll.y = (scroll.y + step.0).clamp(0.0, overflow);
}

fn spawn_question(mut commands: Commands, question: Res<Showing<Question>>) {
    let action = question.action.clone();
    let go_ahead = move |_: On<Activate>, mut commands: Commands, mut menu: ResMut<NextState<Menu>>| {
        menu.set(Menu::None);
        action(&mut commands);
    };
    dialog(&mut commands, Menu::Question, 520.0, |card| {
        card.spawn(text(question.title, Type::Title, Tone::Plum));
        card.spawn(text(&question.detail, Type::Body, Tone::Plum));
        card.spawn((
            button_row(),
            children![
                (button("icon/cross", "Cancel", Tone::Sand), Preferred, Shortcut(Intent::Back), goes_to(Menu::None)),
                (button("icon/tick", question.yes, Tone::Amber), observe(go_ahead)),
            ],
        ));
    });
}

fn show_toast(toast: On<Toast>, mut commands: Commands, old: Query<Entity, With<ToastAge>>) {
    old.iter().for_each(|old| commands.entity(old).try_despawn());
    let strip = Node { justify_content: JustifyContent::End, padding: UiRect::bottom(px(6)), ..covering(pile(0.0)) };
    commands.spawn((
        ToastAge(0.0),
        strip,
        GlobalZIndex(30),
        Pickable::IGNORE,
        children![(
            panel(Node { max_width: px(900), padding: UiRect::axes(px(18), px(7)), ..default() }, Tone::Slate),
            Nudge::ENTER,
            Pickable::IGNORE,
            children![centred(&toast.0, Type::Strong, Tone::Cream)],
        )],
    ));
}

fn age_toast(mut commands: Commands, mut animation: Animation, toasts: Query<(Entity, &mut ToastAge)>) {
    for (entity, mut age) in toasts {
        age.0 += animation.step();
        if age.0 > seconds::TOAST {
            commands.entity(entity).try_despawn();
        }
    }
}
