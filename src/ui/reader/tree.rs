//! Gives every node its role and its name.
//!
//! Bevy orders an accessible node among its siblings only if its parent is one too, so every node gets one. Those that
//! only lay things out are generic containers, which AccessKit leaves out.

use accesskit::{Action, Role};
use bevy::{a11y::AccessibilityNode, ecs::system::SystemParam, prelude::*, text::EditableText, ui_widgets::Button};

use crate::{
    prose,
    ui::{
        layer::{Focusable, FrontLayer},
        theme::Type,
        widgets::{Cap, Named},
    },
};

/// All that a node says, or shows in place of words.
#[derive(SystemParam)]
pub(super) struct Wording<'w, 's> {
    nodes: Query<'w, 's, (Option<&'static Named>, Option<&'static Text>, Option<&'static Children>), Without<Cap>>,
    looks: Query<'w, 's, (&'static Visibility, &'static ComputedNode)>,
}

impl Wording<'_, '_> {
    /// The words in and under `node`, in reading order. A key's cap is no part of them.
    fn of(&self, node: Entity) -> String {
        match self.nodes.get(node) {
            Ok((Some(named), ..)) => named.0.clone(),
            Ok((_, Some(text), _)) => text.0.replace('\n', " "),
            Ok((.., Some(children))) => {
                let shown = children.iter().filter(|&child| !self.is_put_away(child));
                prose::commas(shown.map(|child| self.of(child)))
            }
            _ => String::new(),
        }
    }

    /// Whether `node` itself is hidden, or left out of the layout.
    fn is_put_away(&self, node: Entity) -> bool {
        let is_unseen = |(visibility, layout): (&Visibility, &ComputedNode)| {
            visibility == Visibility::Hidden || layout.size() == Vec2::ZERO
        };
        self.looks.get(node).is_ok_and(is_unseen)
    }
}

pub(super) fn describe(
    mut commands: Commands,
    nodes: Query<(Entity, &ComputedNode, &UiGlobalTransform, &InheritedVisibility)>,
    kinds: Query<(Has<Button>, Has<Focusable>, Has<Named>, Option<&Type>, Option<&EditableText>)>,
    parents: Query<&ChildOf>,
    front: FrontLayer,
    wording: Wording,
) {
    let is_title = |&node: &Entity| matches!(kinds.get(node), Ok((.., Some(Type::Title | Type::Hero), _)));
    let is_one_thing = |node| matches!(kinds.get(node), Ok((true, ..) | (_, true, ..) | (_, _, true, ..)));
    for (entity, layout, place, visibility) in &nodes {
        let Ok((is_button, is_focusable, is_named, kind, field)) = kinds.get(entity) else { continue };
        let is_spoken_for = || parents.iter_ancestors(entity).any(is_one_thing);
        let role = match () {
            () if front.root() == Some(entity) && front.is_a_menu() => Role::Dialog,
            () if front.root() == Some(entity) => Role::Pane,
            () if field.is_some() => Role::TextInput,
            () if is_button || is_focusable => Role::Button,
            () if is_spoken_for() => Role::GenericContainer,
            () if is_named => Role::Image,
            () if is_title(&entity) => Role::Heading,
            () if kind.is_some() => Role::Label,
            () => Role::GenericContainer,
        };
        let name = match role {
            Role::Dialog | Role::Pane => {
                let first_words = || front.nodes().find(|&node| kinds.get(node).is_ok_and(|kind| kind.3.is_some()));
                front.nodes().find(is_title).or_else(first_words).map(|title| wording.of(title)).unwrap_or_default()
            }
            Role::GenericContainer => String::new(),
            _ => wording.of(entity),
        };
        let is_mute = name.is_empty() && !is_focusable;
        let mut node = if is_mute { accesskit::Node::new(Role::GenericContainer) } else { named(role, name) };
        field.iter().for_each(|field| node.set_value(field.value().to_string()));
        if is_focusable {
            node.add_action(Action::Focus);
        }
        if !visibility.get() || role != Role::GenericContainer && wording.is_put_away(entity) {
            node.set_hidden();
        }
        let Rect { min, max } = Rect::from_center_size(place.translation, layout.size());
        node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
        commands.entity(entity).try_insert(AccessibilityNode(node));
    }
}

fn named(role: Role, name: String) -> accesskit::Node {
    let mut node = accesskit::Node::new(role);
    match role {
        // AccessKit takes a label's name from its value.
        Role::Label => node.set_value(name),
        _ => node.set_label(name),
    }
    match role {
        Role::Button => node.add_action(Action::Click),
        Role::Dialog => node.set_modal(),
        _ => {}
    }
    node
}
