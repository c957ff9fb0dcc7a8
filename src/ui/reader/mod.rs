//! What a screen reader is given: a name and a role for all that is on show, news as it comes, and a way to press things.
//!
//! None of it runs until a screen reader has asked about the window.

mod tree;

use accesskit::{Action, Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::UiSystems,
    ui_widgets::{Activate, ScrollIntoView},
};

use super::{
    layer::FrontLayer,
    scene::scene_is_pending,
    toast::{Bulletin, Toast},
};
use crate::frame::Frame;

pub(super) fn plugin(app: &mut App) {
    let telling = (tree::describe, speak).after(UiSystems::PostLayout).before(AccessibilitySystems::Update);
    app.init_resource::<News>()
        .add_message::<ActionRequest>()
        .add_observer(hear_news.run_if(is_listening))
        .add_observer(|toast: On<Toast>, mut commands: Commands| commands.trigger(Announce(toast.0.clone())))
        .add_observer(|news: On<Bulletin>, mut commands: Commands| commands.trigger(Announce(news.0.clone())))
        .add_systems(Update, obey.run_if(not(scene_is_pending)).in_set(Frame::Receive))
        .add_systems(PostUpdate, telling.run_if(is_listening))
        .add_systems(Last, super::animation::ask_for_a_frame.run_if(on_message::<ActionRequest>));
}

/// Words for a screen reader to say at once.
#[derive(Event, Clone)]
pub struct Announce(pub String);

/// What has been announced in this frame.
#[derive(Resource, Default)]
struct News(Vec<String>);

/// Holds the last words that were announced.
#[derive(Component)]
struct Voice;

/// A run condition: a screen reader has asked about the window.
fn is_listening(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

fn hear_news(announce: On<Announce>, mut news: ResMut<News>) {
    news.0.push(announce.0.clone());
}

/// Each piece of news is a new node, since the same words twice over would be no change to an old one.
fn speak(mut commands: Commands, mut news: ResMut<News>, voices: Query<Entity, With<Voice>>) {
    if news.0.is_empty() {
        return;
    }
    voices.iter().for_each(|voice| commands.entity(voice).despawn());
    let mut node = accesskit::Node::new(Role::Status);
    node.set_label(std::mem::take(&mut news.0).join("\n"));
    node.set_live(Live::Polite);
    commands.spawn((Voice, AccessibilityNode(node)));
}

/// Only what is on the front layer can be pressed, as with keys.
fn obey(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    front: FrontLayer,
    mut focus: ResMut<InputFocus>,
) {
    let Some(request) = requests.read().next() else { return };
    let Some(entity) = front.nodes().find(|node| node.to_bits() == request.target_node.0) else { return };
    match request.action {
        Action::Click => commands.trigger(Activate { entity }),
        Action::Focus if front.stops().contains(&entity) => {
            focus.set(entity, FocusCause::Navigated);
            commands.trigger(ScrollIntoView { entity });
        }
        _ => {}
    }
}
