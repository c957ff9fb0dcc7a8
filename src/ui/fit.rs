//! Tightens a layout when a large interface leaves it little room.

use bevy::prelude::*;

use super::theme::{PaintSystems, Type};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fit>()
        .add_systems(PostUpdate, (measure_canvas, (refit::<Node>, refit::<Type>)).chain().before(PaintSystems));
}

/// A canvas with fewer interface pixels than this, either way, is compact.
const ROOMY: Vec2 = Vec2::new(999.0, 599.0);

/// How much room the window has for a screen.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Fit {
    /// Enough for everything at its usual size.
    #[default]
    Roomy,
    /// So little that gaps close and ornaments give way.
    Compact,
}

impl Fit {
    /// Whichever of the two suits it.
    pub fn pick<T>(self, roomy: T, compact: T) -> T {
        if self == Self::Roomy { roomy } else { compact }
    }
}

/// Changes the [`Node`] or [`Type`] beside it for as long as the [`Fit`] is compact. Nothing else may change that.
#[derive(Component)]
pub struct WhenCompact<C: Component> {
    tighten: Box<dyn Fn(&mut C) + Send + Sync>,
    /// What it has replaced.
    roomy: Option<C>,
}

/// Makes this change to a node's layout or type while there is little room.
pub fn when_compact<C: Component>(tighten: impl Fn(&mut C) + Send + Sync + 'static) -> WhenCompact<C> {
    WhenCompact { tighten: Box::new(tighten), roomy: None }
}

fn measure_canvas(window: Single<&Window>, scale: Res<UiScale>, mut fit: ResMut<Fit>) {
    fit.set_if_neq(if (window.size() / scale.0).cmpge(ROOMY).all() { Fit::Roomy } else { Fit::Compact });
}

fn refit<C: Component + Clone>(
    mut commands: Commands,
    fit: Res<Fit>,
    styled: Query<(Entity, &C, &mut WhenCompact<C>)>,
) {
    for (entity, style, mut rule) in styled {
        let restyled = match *fit {
            Fit::Roomy => rule.roomy.take(),
            Fit::Compact if rule.roomy.is_some() => None,
            Fit::Compact => {
                let mut tight = rule.roomy.insert(style.clone()).clone();
                (rule.tighten)(&mut tight);
                Some(tight)
            }
        };
        if let Some(restyled) = restyled {
            commands.entity(entity).try_insert(restyled);
        }
    }
}
