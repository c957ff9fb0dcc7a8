//! AccessKit has no adapter for a browser, so the page is given its nodes, and lays them unseen over the canvas.

use accesskit::Role;
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested},
    prelude::*,
    ui::UiStack,
};
use serde_json::{Value, json};

use super::host;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, describe.run_if(|requested: Res<AccessibilityRequested>| requested.get()));
}

fn describe(
    stack: Res<UiStack>,
    nodes: Query<(Entity, &AccessibilityNode)>,
    voices: Query<(Entity, &AccessibilityNode), Without<Node>>,
    window: Single<&Window>,
    mut told: Local<String>,
) {
    let shown: Vec<_> = nodes.iter_many(&stack.uinodes).filter(|(_, node)| !node.is_hidden()).collect();
    // A dialog hides all that is under it.
    let front = shown.iter().rposition(|(_, node)| node.role() == Role::Dialog).unwrap_or(0);
    let entry = |(entity, node): (Entity, &AccessibilityNode)| {
        let role = match node.role() {
            Role::Button | Role::TextInput => "button",
            Role::Dialog => "dialog",
            Role::Heading => "heading",
            Role::Image => "img",
            Role::Label => "paragraph",
            Role::Status => "status",
            _ => return None,
        };
        let area = node.bounds().unwrap_or_default();
        let place = [area.x0, area.y0, area.width(), area.height()]
            .map(|length| (length as f32 / window.scale_factor()).round());
        Some(
            json!({ "id": entity.to_bits().to_string(), "role": role, "name": node.label().or(node.value()), "place": place }),
        )
    };
    let description = shown[front..].iter().copied().chain(voices).filter_map(entry).collect::<Value>().to_string();
    if description != *told {
        host::describe(&description);
        *told = description;
    }
}
