//! Says that Mosca is alive with no way home, and offers the way back.
//!
//! A pebble, a gate or a flytrap can leave her so with nothing on the board to show it.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::analysis::Analysis;
use crate::{
    meadow::rules::Meadow,
    playthrough::{Command, Playthrough, Status},
    prose::count,
    session::Order,
    ui::{Nudge, Quiet, Tone, Type, Ui, column, icon, label, panel, row, slab, text},
};

/// If she is stranded on a board that could be won, how many moves ago it last could.
pub(super) fn moves_since_a_way_home(play: &Playthrough<Meadow>, analysis: &Analysis) -> Option<usize> {
    let review = analysis.exact().filter(|review| analysis.is_current() && review.opening > 0.0)?;
    let moves = review.moves.iter().rev().take_while(|judged| judged.after == 0.0).count();
    (moves > 0 && play.status() == Status::Playing && !play.setup().is_plain()).then_some(moves)
}

/// Adds the notice, with a button that takes back this many moves.
pub(super) fn spawn_notice(slot: &mut Ui, moves: usize) {
    let undo = move |_: On<Activate>, mut commands: Commands| {
        (0..moves).for_each(|_| commands.trigger(Order::<Meadow>(Command::Undo)));
    };
    // The button takes no focus, since the arrows must go on steering. The undo key does the same.
    let face = Node { padding: UiRect::axes(px(12), px(3)), justify_content: JustifyContent::Center, ..row(8.0) };
    let words = label(format!("Undo {}", count(moves, "move")), Type::Strong, Tone::Plum);
    let button = (slab(face, Tone::Cream), Quiet, observe(undo), children![icon("icon/undo", 22.0, Tone::Plum), words]);
    slot.spawn((
        panel(Node { padding: UiRect::axes(px(12), px(8)), flex_shrink: 0.0, ..column(6.0) }, Tone::Amber),
        Nudge::POP,
        children![text("Mosca can no longer get home.", Type::Strong, Tone::Plum), button],
    ));
}
