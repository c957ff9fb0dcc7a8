//! The line at the top of every page: hearts, both ships' artifacts or wins in the showdown, and if it is wanted the
//! chance of winning.

use bevy::prelude::*;

use super::shown::{Show, Shown, Stage};
use crate::{
    meadow::view::Aids,
    prose::rough_percent,
    race::rules::{ARTIFACTS_TO_OPEN, BOARDS_TO_WIN, Race},
    session::Analysis,
    ui::{Fill, Fit, Tone, Type, Ui, gap_across, label, picture, refill, rigid, rounded, row, when_small},
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Shown>.or_eager(resource_changed::<Fit>);
    let has_news = resource_exists_and_changed::<Shown>
        .or_eager(resource_exists_and_changed::<Analysis<Race>>)
        .or_eager(resource_changed::<Aids>)
        .or_eager(resource_changed::<Fit>);
    app.add_systems(Update, (show_score.run_if(is_stale), show_chance.run_if(has_news)).in_set(Show::Fill));
}

#[derive(Component)]
struct Score;

#[derive(Component)]
struct Chance;

/// The score, on a dark ground, since a place's sky may be bright.
pub(super) fn scoreboard() -> impl Bundle {
    let line = Node { padding: UiRect::axes(px(12), px(3)), ..rounded(14.0, rigid(row(14.0))) };
    let closer = when_small(|line: &mut Node| (line.padding, line.column_gap) = (UiRect::horizontal(px(6)), px(6)));
    let score = (Score, row(14.0), when_small(gap_across(6.0)));
    (line, closer, Fill(Tone::Scrim), children![score, (Chance, label("", Type::Label, Tone::Amber))])
}

fn show_score(mut commands: Commands, shown: Res<Shown>, fit: Res<Fit>, score: Single<Entity, With<Score>>) {
    let (standing, width) = (shown.position.standing, fit.pick(30.0, 22.0));
    let pips = |ui: &mut Ui, count: u8, of: u8, [full, empty]: [&'static str; 2]| {
        (0..of).for_each(|place| _ = ui.spawn(picture(if place < count { full } else { empty }, width)));
    };
    refill(&mut commands, *score, |score| {
        score.spawn(row(1.0)).with_children(|hearts| {
            pips(hearts, standing.hearts, shown.course.hearts.max(standing.hearts), ["race/heart", "race/heart-empty"]);
        });
        let (counts, goal) = match (standing.showdown, shown.course.vault) {
            (showdown, _) if showdown.is_begun => ([showdown.won, showdown.lost], BOARDS_TO_WIN),
            (_, vault) => {
                ([standing.mosca.artifacts, standing.rival.artifacts], ARTIFACTS_TO_OPEN + u8::from(vault.is_none()))
            }
        };
        let arts = match standing.showdown.is_begun {
            true => [["icon/star", "icon/star-empty"]; 2],
            false => [["space/artifact", "space/artifact-empty"], ["race/rival-artifact", "space/artifact-empty"]],
        };
        for ((entrant, count), arts) in shown.course.lineup.entrants().into_iter().zip(counts).zip(arts) {
            score.spawn(row(2.0)).with_children(|tally| {
                tally.spawn(picture(entrant.art(), width * 1.3));
                // A board has room for a picture of each only when they are few.
                if *fit == Fit::Roomy && (shown.visit().is_none() || standing.showdown.is_begun) {
                    pips(tally, count, goal, arts);
                } else {
                    tally.spawn(label(format!("{count}/{goal}"), Type::Strong, Tone::Cream));
                }
            });
        }
    });
}

fn show_chance(
    shown: Res<Shown>,
    analysis: Res<Analysis<Race>>,
    fit: Res<Fit>,
    aids: Res<Aids>,
    mut words: Single<&mut Text, With<Chance>>,
) {
    let is_roomy = shown.stage == Stage::Map && *fit == Fit::Roomy;
    match analysis.after(shown.turn) {
        _ if shown.position.ending.is_some() || !aids.race_odds => words.0.clear(),
        Some(appraisal) => {
            let chance = rough_percent(appraisal.chance);
            words.0 = if is_roomy { say!(run_chance_long, chance) } else { say!(run_chance_short, chance) };
        }
        // The last figure stays for the moment that the next one takes.
        None => {}
    }
}
