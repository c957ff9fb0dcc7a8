//! The side panels that the solver fills: the chance of getting home, and the stars.

use bevy::prelude::*;

use super::solver::{Analysis, Solved};
use crate::{
    meadow::{
        rules::Meadow,
        solve::{
            Basis,
            review::{Judged, Review},
        },
        view::{
            board::{shown::Draw, style::BoardStyle},
            input::aids::Aids,
        },
    },
    playthrough::{Playthrough, Status},
    prose::count,
    save::Saved,
    session::{Session, moved},
    ui::{
        Fill, Screen, Sound, Tone, Type, Ui, around, column, hide, icon, image, label, line, panel, picture, pinned,
        refill, row, size, spread, text, when_compact, when_narrow, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = moved::<Meadow>.or_eager(resource_changed::<Analysis>).or_eager(resource_changed::<Aids>);
    let systems = (show_odds, show_stars).run_if(in_state(Screen::Meadow)).run_if(is_stale);
    app.add_observer(toggle_odds).add_systems(Update, systems.in_set(Draw::Fill));
}

/// Shows the odds panel, or hides it.
#[derive(Event, Clone)]
pub struct ToggleOdds;

/// A graph shows this many moves at most.
const MOST_PLOTTED: usize = 36;

/// Holds the odds panel, if it is switched on.
#[derive(Component)]
pub struct OddsSlot;

/// Holds the stars, on a fair board.
#[derive(Component)]
pub struct StarsSlot;

/// Adds the graph of a game's chances, up to and round the position after `cursor` moves.
pub fn graph(ui: &mut Ui, size: Vec2, review: &Review, cursor: usize) {
    let judged = &review.moves;
    let first = (cursor + MOST_PLOTTED / 2).min(judged.len()).saturating_sub(MOST_PLOTTED);
    let moves = first..judged.len().min(first + MOST_PLOTTED);
    let step = (size.x - 20.0) / moves.len().max(8) as f32;
    let point = |made: usize| {
        let chance = made.checked_sub(1).map_or(review.opening, |last| judged[last].after) as f32;
        vec2(10.0 + (made - first) as f32 * step, 10.0 + (1.0 - chance) * (size.y - 20.0))
    };
    let field = Node {
        width: px(size.x),
        height: px(size.y),
        border_radius: BorderRadius::all(px(10)),
        flex_shrink: 0.0,
        ..default()
    };
    ui.spawn((field, Fill(Tone::Sand))).with_children(|field| {
        field.spawn(line(vec2(10.0, size.y / 2.0), vec2(size.x - 10.0, size.y / 2.0), 1.0, Tone::Cream));
        moves.clone().for_each(|made| _ = field.spawn(line(point(made), point(made + 1), 3.0, Tone::Focus)));
        for made in moves.filter(|&made| judged[made].is_mistake()) {
            field.spawn((around(point(made + 1), Vec2::splat(20.0)), image("fx/risk", 20.0)));
        }
        if review.basis == Basis::Estimated {
            // In the corner that the line begins furthest from.
            let top = if point(first).y < size.y / 2.0 { size.y - 22.0 } else { 2.0 };
            field.spawn((pinned(vec2(8.0, top), vec2(90.0, 20.0)), label("~ estimated", Type::Small, Tone::Muted)));
        }
        let dot = Node { border_radius: BorderRadius::MAX, ..around(point(cursor), Vec2::splat(10.0)) };
        field.spawn((dot, Fill(Tone::Plum)));
    });
}

/// What each star asks for and whether that holds, on a board that has stars.
///
/// The second asks only for ticks. A move with a tick can still be a mistake, so its label promises no more.
pub fn labelled_stars(analysis: &Analysis, play: &Playthrough<Meadow>) -> Option<Vec<(String, bool)>> {
    let solved = analysis.solved()?;
    let target = solved.target?;
    let labels = ["Get home".to_owned(), "Follow the ticks".to_owned(), format!("Within {}", count(target, "turn"))];
    Some(labels.into_iter().zip(solved.review.stars(play, target)).collect())
}

fn side_panel(gap: f32) -> impl Bundle {
    (
        panel(column(gap), Tone::Cream),
        when_compact(|panel: &mut Node| panel.padding = UiRect::axes(px(18), px(6))),
        when_small(|panel: &mut Node| (panel.padding, panel.row_gap) = (UiRect::axes(px(10), px(4)), px(0))),
    )
}

/// What a board's chance at the start says about it.
fn verdict(review: &Review) -> &'static str {
    match review.opening {
        _ if review.basis == Basis::Estimated => "This board is too large to solve",
        0.0 => "This board cannot be won",
        1.0 => "This board is proved fair",
        _ => "This board needs some luck",
    }
}

fn odds_switch(aids: &mut Aids, is_puzzle: bool) -> &mut bool {
    if is_puzzle { &mut aids.odds_in_puzzles } else { &mut aids.odds }
}

fn are_odds_on(aids: &Aids, style: &BoardStyle) -> bool {
    *odds_switch(&mut aids.clone(), style.is_puzzle)
}

fn toggle_odds(_: On<ToggleOdds>, mut commands: Commands, mut aids: Saved<Aids>, style: Res<BoardStyle>) {
    let (on, is_puzzle) = (!are_odds_on(&aids, &style), style.is_puzzle);
    aids.edit(move |aids| *odds_switch(aids, is_puzzle) = on);
    commands.trigger(Sound("sound/press"));
}

fn show_odds(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    analysis: Res<Analysis>,
    aids: Res<Aids>,
    style: Res<BoardStyle>,
    slot: Single<Entity, With<OddsSlot>>,
) {
    refill(&mut commands, *slot, |slot| {
        if !are_odds_on(&aids, &style) {
            return;
        }
        let in_a_line = when_narrow(|odds: &mut Node| {
            (odds.flex_direction, odds.flex_wrap, odds.column_gap) = (FlexDirection::Row, FlexWrap::Wrap, px(8));
            odds.align_items = AlignItems::Center;
        });
        slot.spawn((side_panel(4.0), in_a_line)).with_children(|odds| {
            odds.spawn(label("Chance of getting home", Type::Strong, Tone::Plum));
            let Some(Solved { review, .. }) = analysis.solved() else {
                let why = if let Analysis::Working = *analysis {
                    "Working it out…"
                } else {
                    "This board is too large to solve. The marks beside Mosca still hold."
                };
                odds.spawn(text(why, Type::Small, Tone::Muted));
                return;
            };
            let (figure, play) = match (review.basis, session.status()) {
                (Basis::Estimated, Status::Won) => ("Home".to_owned(), ""),
                (Basis::Estimated, Status::Lost) => ("Eaten".to_owned(), ""),
                (Basis::Estimated, _) => (review.basis.percent(review.chance()), "with good play"),
                _ => (review.basis.percent(review.chance()), "with best play"),
            };
            let figure = (label(figure, Type::Figure, Tone::Plum), when_compact(|kind| *kind = Type::Title));
            let closer = when_narrow(|line: &mut Node| line.column_gap = px(6));
            odds.spawn((spread(), closer, children![figure, label(play, Type::Small, Tone::Muted)]));
            odds.spawn((Node::default(), when_small(hide)))
                .with_children(|room| graph(room, vec2(size::SIDE - 42.0, 70.0), review, review.moves.len()));
            let lowered = if review.basis == Basis::Estimated { "seems to cut" } else { "lowered" };
            let slip = review
                .moves
                .iter()
                .rposition(Judged::is_mistake)
                .map(|made| format!("Move {} {lowered} the chance", made + 1));
            odds.spawn(label(slip.unwrap_or_else(|| verdict(review).to_owned()), Type::Small, Tone::Muted));
        });
    });
}

fn show_stars(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    analysis: Res<Analysis>,
    slot: Single<Entity, With<StarsSlot>>,
) {
    refill(&mut commands, *slot, |slot| {
        let Some(stars) = labelled_stars(&analysis, &session) else { return };
        let in_a_line = when_narrow(|list: &mut Node| {
            (list.flex_direction, list.flex_wrap, list.column_gap) = (FlexDirection::Row, FlexWrap::Wrap, px(18));
        });
        slot.spawn((side_panel(3.0), in_a_line)).with_children(|list| {
            for (words, holds) in stars {
                list.spawn((row(10.0), when_small(|line: &mut Node| line.column_gap = px(4)))).with_children(|line| {
                    match (holds, session.status()) {
                        (false, _) => line.spawn(icon("icon/cross", 26.0, Tone::Danger)),
                        (true, Status::Won) => line.spawn(picture("icon/star", 26.0)),
                        (true, _) => line.spawn(picture("icon/star-empty", 26.0)),
                    };
                    line.spawn(label(words, Type::Strong, if holds { Tone::Plum } else { Tone::Muted }));
                });
            }
        });
    });
}
