//! Two ways to stop the player: with a notice, or with a question.

use std::sync::Arc;

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    audio::Sound,
    focus::Preferred,
    scene::Menu,
    theme::{Tone, Type},
    widgets::{button, button_row, column, dialog, mosca, rest_of_row, rigid, row, scrolling, text, way_out},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open::<Notice>(Menu::Notice))
        .add_observer(open::<Question>(Menu::Question))
        .add_systems(OnEnter(Menu::Notice), spawn_notice)
        .add_systems(OnEnter(Menu::Question), spawn_question);
}

/// Something that stays until the player has read it.
#[derive(Event, Clone)]
pub struct Notice {
    /// What it is about.
    pub title: String,
    /// Each paragraph, and any line of a file that is quoted under it.
    pub paragraphs: Vec<(String, Option<String>)>,
}

impl Notice {
    /// A notice of one paragraph a line.
    pub fn new(title: impl Into<String>, lines: Vec<String>) -> Self {
        Self { title: title.into(), paragraphs: lines.into_iter().map(|line| (line, None)).collect() }
    }
}

/// Asks before doing something that cannot be undone.
#[derive(Event, Clone)]
pub struct Question {
    /// The question.
    pub title: String,
    /// What would be lost.
    pub detail: String,
    /// The label of the button that goes ahead.
    pub yes: String,
    /// What that button does.
    pub action: Arc<dyn Fn(&mut Commands) + Send + Sync>,
}

/// What the open menu shows.
#[derive(Resource, Deref)]
struct Showing<T: Send + Sync + 'static>(T);

fn open<T: Event + Clone>(menu: Menu) -> impl Fn(On<T>, Commands, ResMut<NextState<Menu>>) {
    move |event, mut commands, mut next| {
        commands.insert_resource(Showing(event.event().clone()));
        commands.trigger(Sound("sound/warn"));
        next.set(menu);
    }
}

fn spawn_notice(mut commands: Commands, notice: Res<Showing<Notice>>) {
    dialog(&mut commands, Menu::Notice, 760.0, |card| {
        let title = (rest_of_row(), text(&notice.title, Type::Title, Tone::Plum));
        card.spawn((rigid(row(12.0)), children![mosca("mosca/fret", 64.0), title]));
        card.spawn(scrolling(column(6.0))).with_children(|lines| {
            for (words, quote) in &notice.paragraphs {
                lines.spawn((rigid(default()), text(words, Type::Body, Tone::Plum)));
                if let Some(quote) = quote {
                    let indented = Node { margin: UiRect::left(px(22)), ..rigid(default()) };
                    lines.spawn((indented, text(quote, Type::Small, Tone::Muted)));
                }
            }
        });
        card.spawn(button_row()).with_child(way_out("icon/tick", say!(button_carry_on), Tone::Amber, Menu::None));
    });
}

fn spawn_question(mut commands: Commands, question: Res<Showing<Question>>) {
    let action = question.action.clone();
    let go_ahead = move |_: On<Activate>, mut commands: Commands, mut menu: ResMut<NextState<Menu>>| {
        menu.set(Menu::None);
        action(&mut commands);
    };
    dialog(&mut commands, Menu::Question, 520.0, |card| {
        card.spawn(text(&question.title, Type::Title, Tone::Plum));
        card.spawn(text(&question.detail, Type::Body, Tone::Plum));
        card.spawn(button_row()).with_children(|buttons| {
            buttons.spawn((way_out("icon/cross", say!(button_cancel), Tone::Sand, Menu::None), Preferred));
            buttons.spawn((button("icon/tick", question.yes.clone(), Tone::Amber), observe(go_ahead)));
        });
    });
}
