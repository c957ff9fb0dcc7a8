//! The three chances of a board, as a bar and its figures.

use bevy::prelude::*;

use crate::{
    meadow::solve::Outlook,
    prose::shares,
    race::text::sights::figures_of,
    ui::{Fill, Tone, Type, Ui, label, row, spread, when_small},
};

/// Adds a bar in three parts: home, dusk and being eaten.
pub(super) fn spawn_bar(ui: &mut Ui, outlook: Outlook) {
    let bar = Node { height: px(10), flex_shrink: 0.0, column_gap: px(2), ..default() };
    ui.spawn(bar).with_children(|bar| {
        let parts = [(outlook.home, Tone::Leaf), (outlook.dusk(), Tone::Haze), (outlook.eaten, Tone::Danger)];
        for (chance, tone) in parts.into_iter().filter(|&(chance, _)| chance > 0.0) {
            let part = Node {
                flex_grow: chance as f32 * 100.0,
                min_width: px(4),
                border_radius: BorderRadius::MAX,
                ..default()
            };
            bar.spawn((part, Fill(tone)));
        }
    });
}

/// Adds the three figures, each with its name. In the showdown every loss costs the same, so there are two.
pub(super) fn spawn_figures(ui: &mut Ui, outlook: Outlook, is_the_showdown: bool) {
    let figures: Vec<_> = match is_the_showdown {
        true => [say!(run_outlook_first), say!(run_outlook_beaten)]
            .into_iter()
            .zip(shares([outlook.home, 1.0 - outlook.home, 0.0]))
            .collect(),
        false => [say!(run_outlook_home), say!(run_outlook_dusk), say!(run_outlook_eaten)]
            .into_iter()
            .zip(figures_of(outlook))
            .collect(),
    };
    let closer =
        when_small(|line: &mut Node| (line.flex_wrap, line.column_gap, line.row_gap) = (FlexWrap::Wrap, px(4), px(0)));
    ui.spawn((Node { column_gap: px(8), ..spread() }, closer)).with_children(|line| {
        for (name, figure) in figures {
            let figure = label(figure, Type::Label, Tone::Plum);
            line.spawn((row(3.0), children![label(name, Type::Small, Tone::Muted), figure]));
        }
    });
}
