//! What changes for a finger: every target grows to fit one, and the key bar becomes a row of buttons.

use bevy::prelude::*;

use super::{
    basics::{centred_row, rounded, row},
    buttons::Target,
    game_page::GameCard,
    keys::{Cap, KeyBar, KeyHint},
};
use crate::{
    input::ByFinger,
    ui::{
        fit::{Fit, FitSystems, display_if},
        theme::{Fill, Ink, PaintSystems, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (dress_key_bar, dress_hints, hide_caps, grow_targets.run_if(resource_equals(ByFinger(true))));
    app.add_systems(PostUpdate, systems.chain().after(FitSystems).before(PaintSystems));
}

/// No target is smaller than this many logical pixels, either way.
pub const FINGER: f32 = 44.0;
/// The room that the bar takes down the left of a phone on its side.
const FINGER_BAR: f32 = 72.0;

fn grow_targets(scale: Res<UiScale>, targets: Query<&mut Node, With<Target>>, mut last_given: Local<f32>) {
    let least = (FINGER / scale.0).ceil();
    // What was given at another scale is taken back.
    let stale = Some(std::mem::replace(&mut *last_given, least)).filter(|&given| given != least);
    let is_wrong = |length: Val| !matches!(length, Val::Px(pixels) if pixels >= least && Some(pixels) != stale);
    for mut target in targets {
        if is_wrong(target.min_width) {
            target.min_width = px(least);
        }
        if is_wrong(target.min_height) {
            target.min_height = px(least);
        }
    }
}

fn hide_caps(by_finger: Res<ByFinger>, caps: Query<&mut Node, With<Cap>>) {
    caps.into_iter().for_each(|cap| display_if(cap, !**by_finger));
}

fn dress_hints(
    mut commands: Commands,
    by_finger: Res<ByFinger>,
    hints: Query<(Entity, Ref<KeyHint>, &Children)>,
    mut inks: Query<&mut Ink>,
) {
    for (entity, hint, parts) in
        hints.iter().filter(|(_, hint, _)| by_finger.is_changed() || hint.is_added() && **by_finger)
    {
        if let Some(mut words) = inks.iter_many_mut(parts).fetch_next() {
            words.0 = if **by_finger { Tone::Cream } else { Tone::Lilac };
        }
        if !**by_finger {
            commands.entity(entity).try_remove::<Fill>().try_insert((row(7.0), BackgroundColor::DEFAULT));
            continue;
        }
        let face = Node {
            display: if hint.is_for_fingers { Display::Flex } else { Display::None },
            padding: UiRect::horizontal(px(3)),
            flex_grow: 1.0,
            max_width: px(130),
            max_height: px(64),
            ..rounded(12.0, centred_row(0.0))
        };
        commands.entity(entity).try_insert((face, Fill(Tone::Slate)));
    }
}

/// A phone on its side has no height to spare, so there the buttons stand in the page's left border.
fn dress_key_bar(
    mut commands: Commands,
    by_finger: Res<ByFinger>,
    fit: Res<Fit>,
    bar: Single<Entity, With<KeyBar>>,
    hints: Query<&KeyHint>,
    cards: Query<(), With<GameCard>>,
    parents: Query<&ChildOf>,
    mut nodes: Query<&mut Node>,
) -> Result {
    let page = parents.root_ancestor(*bar);
    let has_buttons = hints.iter().any(|hint| hint.is_for_fingers);
    let is_beside = **by_finger && has_buttons && *fit == Fit::Small;
    let line = Node { flex_shrink: 0.0, flex_wrap: FlexWrap::Wrap, align_self: AlignSelf::Stretch, ..row(4.0) };
    let dressed = match (**by_finger, is_beside) {
        (false, _) => Node { column_gap: px(fit.pick(18, 8)), ..line },
        (true, false) => Node { justify_content: JustifyContent::Center, column_gap: px(2), ..line },
        (true, true) => Node {
            position_type: PositionType::Absolute,
            left: px(4.0 - FINGER_BAR),
            top: px(6),
            bottom: px(6),
            width: px(FINGER_BAR - 2.0),
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Stretch,
            justify_content: JustifyContent::End,
            ..row(2.0)
        },
    };
    let [mut own, page_node] = nodes.get_many_mut([*bar, page])?;
    own.set_if_neq(dressed);
    // A card hides the buttons, and needs their room.
    let border = if is_beside && cards.is_empty() { FINGER_BAR } else { 0.0 };
    page_node.map_unchanged(|page| &mut page.border.left).set_if_neq(px(border));
    if **by_finger && parents.get(*bar)?.parent() != page {
        commands.entity(*bar).insert(ChildOf(page));
    }
    Ok(())
}
