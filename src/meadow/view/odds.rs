//! The side panels that the solver fills: the chance of getting home, and the stars.

use super::{
    Draw,
    oracle::{Beat, Oracle, Trail},
};
use crate::{
    kit::prelude::*,
    meadow::rules::Meadow,
    playthrough::Status,
    prose::{count, percent},
};

pub(super) fn plugin(app: &mut App) {
    let stale = || moved::<Meadow>.or_else(resource_changed::<Oracle>).or_else(resource_changed::<Settings>);
    app.add_systems(
        Update,
        toggle_odds.run_if(in_front(Screen::Meadow).and_then(pressed(Intent::Odds))).in_set(Frame::Input),
    )
    .add_systems(Update, (show_odds, show_stars).run_if(in_state(Screen::Meadow)).run_if(stale()).in_set(Draw::Fill));
}

/// A graph shows this many moves at most.
const MOST_PLOTTED: usize = 36;

/// Holds the odds panel, if it is switched on.
#[derive(Component)]
pub(super) struct OddsSlot;

/// Holds the stars, on a fair board.
#[derive(Component)]
pub(super) struct StarsSlot;

/// Adds the graph of a game's chances, up to and round the position after `cursor` moves.
pub(super) fn graph(ui: &mut Ui, size: Vec2, opening: f64, beats: &[Beat], cursor: usize) {
    let first = (cursor + MOST_PLOTTED / 2).min(beats.len()).saturating_sub(MOST_PLOTTED);
    let moves = first..beats.len().min(first + MOST_PLOTTED);
    let step = (size.x - 20.0) / moves.len().max(8) as f32;
    let point = |made: usize| {
        let chance = made.checked_sub(1).map_or(opening as f32, |last| beats[last].chance);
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
        for made in moves.filter(|&made| beats[made].is_mistake) {
            field.spawn((around(point(made + 1), Vec2::splat(20.0)), image("fx/risk", 20.0)));
        }
        let dot = Node { border_radius: BorderRadius::MAX, ..around(point(cursor), Vec2::splat(10.0)) };
        field.spawn((dot, Fill(Tone::Plum)));
    });
}

/// What each star asks for.
pub(super) fn star_conditions(target: u32) -> [String; 3] {
    ["Get home".to_owned(), "Take no risk".to_owned(), format!("Within {}", count(target, "turn"))]
}

fn are_odds_on(settings: &Settings, billing: &Billing) -> bool {
    if billing.spoilable { settings.odds_in_voyage } else { settings.odds }
}

fn toggle_odds(mut commands: Commands, mut settings: Saved<Settings>, billing: Res<Billing>) {
    let (on, in_voyage) = (!are_odds_on(&settings, &billing), billing.spoilable);
    settings.edit(move |settings| *(if in_voyage { &mut settings.odds_in_voyage } else { &mut settings.odds }) = on);
    commands.trigger(Sound("sound/press"));
}

fn show_odds(
    mut commands: Commands,
    (session, oracle, trail): (Res<Session<Meadow>>, Res<Oracle>, Res<Trail>),
    (settings, billing): (Res<Settings>, Res<Billing>),
    slot: Single<Entity, With<OddsSlot>>,
) {
    refill(&mut commands, *slot, |slot| {
        if !are_odds_on(&settings, &billing) {
            return;
        }
        slot.spawn(panel(column(4.0), Tone::Cream)).with_children(|odds| {
            odds.spawn(label("Chance of getting home", Type::Strong, Tone::Plum));
            let Some(solution) = oracle.solution() else {
                let why = if let Oracle::Working(_) = *oracle {
                    "Working it out…"
                } else {
                    "This board is too large to solve. The marks beside Mosca still hold."
                };
                odds.spawn(text(why, Type::Small, Tone::Muted));
                return;
            };
            let figure = label(percent(solution.chance(session.position())), Type::Figure, Tone::Plum);
            odds.spawn((spread(), children![figure, label("with best play", Type::Small, Tone::Muted)]));
            graph(odds, vec2(size::SIDE - 42.0, 70.0), solution.opening_chance(), &trail.beats, trail.beats.len());
            let slip = trail
                .beats
                .iter()
                .rposition(|beat| beat.is_mistake)
                .map(|made| format!("Move {} was not the safest", made + 1));
            let verdict = if solution.is_fair() { "This board is proved fair" } else { "This board needs some luck" };
            odds.spawn(label(slip.unwrap_or_else(|| verdict.to_owned()), Type::Small, Tone::Muted));
        });
    });
}

fn show_stars(
    mut commands: Commands,
    (session, oracle, trail): (Res<Session<Meadow>>, Res<Oracle>, Res<Trail>),
    slot: Single<Entity, With<StarsSlot>>,
) {
    refill(&mut commands, *slot, |slot| {
        let Some(target) = oracle.target() else { return };
        slot.spawn(panel(column(3.0), Tone::Cream)).with_children(|list| {
            for (words, holds) in star_conditions(target).into_iter().zip(trail.stars(&session, target)) {
                list.spawn(row(10.0)).with_children(|line| {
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
