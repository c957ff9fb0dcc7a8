//! The page that leaving a board of Endless goes to: the tally, and the way to the next board.

use bevy::prelude::*;

use super::run::Run;
use crate::{
    daily::maker::BoardMaker,
    frame::Frame,
    prose,
    ui::{
        Drift, Live, Menu, Preferred, Screen, Tone, Type, button, button_row, centre_area, column, goes_to,
        hang_planet, label, page, page_top, panel, pile, play_tune, remark, shrinking_picture, size, spread, text,
        triggers, when_narrow, when_sideways, when_small, wide, widen,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Endless), (spawn_page, hang_planet("space/saturn"), play_tune("music/title")))
        .add_systems(Update, expect_next.run_if(in_state(Screen::Endless)).in_set(Frame::React));
}

/// Plays the next board of Endless, or takes it up where it was left.
#[derive(Event, Clone)]
pub struct PlayEndless;

fn spawn_page(mut commands: Commands, run: Res<Run>) {
    let figure = |(number, words): (u32, String)| {
        let number = label(number.to_string(), Type::Figure, Tone::Plum);
        (pile(0.0), children![number, label(words, Type::Strong, Tone::Muted)])
    };
    let figures = [
        (run.won, say!(endless_won)),
        (run.streak, say!(endless_in_a_row)),
        (run.best_streak, say!(endless_best_streak)),
    ]
    .map(figure);
    let next = Live::of(|run: &Run| {
        let level = run.pattern().map(|next| say!(endless_next_level, level = next.level.label()));
        level.map(|level| prose::sentences([level, run.to_next_level()])).unwrap_or_default()
    });
    commands.spawn(page(Screen::Endless)).with_children(|page| {
        page_top(page, &say!(name_endless), &say!(endless_title), Screen::Title, |_| {});
        page.spawn(centre_area()).with_children(|stage| {
            let face = Node { width: px(520), flex_shrink: 0.0, padding: UiRect::all(px(18)), ..column(size::GAP) };
            stage.spawn((panel(face, Tone::Cream), when_small(wide(400.0)))).with_children(|card| {
                let evenly = Node { justify_content: JustifyContent::SpaceEvenly, ..spread() };
                card.spawn((evenly, Children::spawn(SpawnIter(figures.into_iter()))));
                card.spawn((text("", Type::Body, Tone::Plum), next));
                card.spawn(button_row()).with_children(|buttons| {
                    buttons.spawn((button("icon/dice", say!(endless_level_and_seed), Tone::Sand), goes_to(Menu::Seed)));
                    buttons.spawn((
                        button("icon/play", say!(button_play), Tone::Amber),
                        Preferred,
                        triggers(PlayEndless),
                    ));
                });
            });
            let side = Node { width: px(340), min_width: px(0), ..column(size::GAP) };
            stage.spawn((side, when_sideways(wide(280.0)), when_narrow(widen))).with_children(|side| {
                let cast = ["meadow/frog", "mosca/portrait", "meadow/spider"]
                    .map(|art| (shrinking_picture(art, 108.0, 72.0), Drift(5.0)));
                side.spawn((spread(), Children::spawn(SpawnIter(cast.into_iter()))));
                side.spawn(remark("fx/safe", say!(endless_promise), Tone::Slate));
            });
        });
    });
}

fn expect_next(run: Res<Run>, mut maker: ResMut<BoardMaker>) {
    maker.expect(run.pattern());
    maker.await_no_other();
}
