//! The side panels that the solver fills: the chance of getting home, and the stars.

use bevy::prelude::*;

use crate::{
    coach::{Judged, Review},
    meadow::{
        rules::Meadow,
        solve::Basis,
        view::{Aids, BoardStyle, Draw},
    },
    playthrough::Status,
    save::Saved,
    session::{Analysis, Session, StarLabel, moved, spawn_graph},
    ui::{
        Screen, Sound, Tone, Type, column, gap_across, hide, icon, inline, label, long_label, padded, panel, picture,
        refill, row, set_in, size, spread, text, when_compact, when_narrow, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        moved::<Meadow>.or_eager(resource_exists_and_changed::<Analysis<Meadow>>).or_eager(resource_changed::<Aids>);
    let systems = (show_odds, show_stars).run_if(in_state(Screen::Meadow)).run_if(is_stale);
    app.add_observer(toggle_odds).add_systems(Update, systems.in_set(Draw::Fill));
}

/// Shows the odds panel, or hides it.
#[derive(Event, Clone)]
pub struct ToggleOdds;

/// Holds the odds panel, if it is switched on.
#[derive(Component)]
pub struct OddsSlot;

/// Holds the stars, on a fair board.
#[derive(Component)]
pub struct StarsSlot;

/// What each star asks for and whether that holds, on a board that has stars.
///
/// A move with no risk can still be a mistake, so the second's label promises no more.
pub(super) fn star_labels(play: &Session<Meadow>, review: &Review<Meadow>) -> Option<[StarLabel; 3]> {
    let target = review.start.target?;
    let [is_home, is_safe, is_quick] = review.stars(play, target);
    Some([
        (say!(board_star_home), is_home),
        (say!(board_star_no_risk), is_safe),
        (say!(board_star_turns, turns = target), is_quick),
    ])
}

fn side_panel(gap: f32) -> impl Bundle {
    (
        panel(Node { width: px(size::SIDE), ..column(gap) }, Tone::Cream),
        when_compact(padded(18.0, 6.0)),
        when_small(|panel: &mut Node| {
            (panel.width, panel.padding, panel.row_gap) = (percent(100), UiRect::axes(px(10), px(4)), px(0));
        }),
    )
}

/// What a board's chance at the start says about it.
fn verdict(review: &Review<Meadow>) -> String {
    match review.opening() {
        _ if review.basis() == Basis::Estimated => say!(board_verdict_too_large),
        0.0 => say!(board_verdict_unwinnable),
        1.0 => say!(board_verdict_fair),
        _ => say!(board_verdict_luck),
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
    analysis: Res<Analysis<Meadow>>,
    aids: Res<Aids>,
    style: Res<BoardStyle>,
    slot: Single<Entity, With<OddsSlot>>,
) {
    refill(&mut commands, *slot, |slot| {
        if !are_odds_on(&aids, &style) {
            return;
        }
        slot.spawn((side_panel(4.0), when_narrow(inline(8.0)))).with_children(|odds| {
            odds.spawn(long_label(say!(board_odds_heading), Type::Strong, Tone::Plum));
            let Some(review) = analysis.so_far().filter(|review| review.basis() != Basis::Risks) else {
                let why =
                    if analysis.so_far().is_none() { say!(board_odds_working) } else { say!(board_odds_too_large) };
                odds.spawn(text(why, Type::Small, Tone::Muted));
                return;
            };
            let (figure, play) = match (review.basis(), session.status()) {
                (Basis::Estimated, Status::Won) => (say!(board_odds_home), String::new()),
                (Basis::Estimated, Status::Lost) => (say!(board_odds_eaten), String::new()),
                (Basis::Estimated, _) => (review.basis().percent(review.chance()), say!(board_odds_good_play)),
                _ => (review.basis().percent(review.chance()), say!(board_odds_best_play)),
            };
            let figure = (label(figure, Type::Figure, Tone::Plum), when_compact(set_in(Type::Title)));
            let closer = when_narrow(gap_across(6.0));
            odds.spawn((spread(), closer, children![figure, long_label(play, Type::Small, Tone::Muted)]));
            odds.spawn((Node::default(), when_small(hide)))
                .with_children(|room| spawn_graph(room, vec2(size::SIDE - 42.0, 70.0), review, review.turns.len()));
            let remark = match (review.turns.iter().rposition(Judged::is_mistake), review.basis()) {
                (Some(made), Basis::Estimated) => say!(board_odds_seems_cut, number = made + 1),
                (Some(made), _) => say!(board_odds_lowered, number = made + 1),
                (None, _) => verdict(review),
            };
            odds.spawn(long_label(remark, Type::Small, Tone::Muted));
        });
    });
}

fn show_stars(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    analysis: Res<Analysis<Meadow>>,
    slot: Single<Entity, With<StarsSlot>>,
) {
    refill(&mut commands, *slot, |slot| {
        let Some(stars) = analysis.so_far().and_then(|review| star_labels(&session, review)) else { return };
        let in_a_line = when_narrow(|list: &mut Node| {
            (list.flex_direction, list.flex_wrap, list.column_gap) = (FlexDirection::Row, FlexWrap::Wrap, px(18));
        });
        slot.spawn((side_panel(3.0), in_a_line)).with_children(|list| {
            for (words, holds) in stars {
                list.spawn((row(10.0), when_small(gap_across(4.0)))).with_children(|line| {
                    match (holds, session.status()) {
                        (false, _) => line.spawn(icon("icon/cross", 26.0, Tone::Danger)),
                        (true, Status::Won) => line.spawn(picture("icon/star", 26.0)),
                        (true, _) => line.spawn(picture("icon/star-empty", 26.0)),
                    };
                    let (first, second) = words.split_once('\n').unwrap_or((&words, ""));
                    let words = say!(board_star_in_one_line, first, second);
                    line.spawn(long_label(words, Type::Strong, if holds { Tone::Plum } else { Tone::Muted }));
                });
            }
        });
    });
}
