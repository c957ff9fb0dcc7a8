//! Tighter layouts, for when a large interface scale leaves little room.

use bevy::prelude::*;

use super::basics::picture;
use crate::ui::theme::PaintSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, tighten.in_set(PaintSystems));
}

/// The usual layouts need this many interface pixels.
const ROOMY_CANVAS: Vec2 = Vec2::new(1000.0, 600.0);

/// Changes its node for as long as the canvas is too small for the usual layout.
#[derive(Component)]
pub struct WhenCramped {
    change: Box<dyn Fn(&mut Node) + Send + Sync>,
    /// The node as it was, while the change is in force.
    usual: Option<Box<Node>>,
}

impl WhenCramped {
    /// Makes `change`. Nothing else should write to the node, since it is put back whole.
    pub fn new(change: impl Fn(&mut Node) + Send + Sync + 'static) -> Self {
        Self { change: Box::new(change), usual: None }
    }
}

/// A [`picture`] that is `usual` across, or `cramped`.
pub fn shrinking_picture(art: &'static str, usual: f32, cramped: f32) -> impl Bundle {
    (picture(art, usual), WhenCramped::new(move |node| (node.width, node.height) = (px(cramped), px(cramped))))
}

fn tighten(window: Single<&Window>, scale: Res<UiScale>, nodes: Query<(&mut WhenCramped, &mut Node)>) {
    let is_cramped = (window.size() / scale.0).cmplt(ROOMY_CANVAS).any();
    for (mut when, mut node) in nodes {
        if is_cramped && when.usual.is_none() {
            when.usual = Some(Box::new(node.clone()));
            (when.change)(&mut node);
        } else if let Some(usual) = when.usual.take_if(|_| !is_cramped) {
            *node = *usual;
        }
    }
}
