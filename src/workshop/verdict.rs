//! The live verdict on the draft, and the proposal that makes it harder.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    canvas::Cursor,
    draft::{Draft, DraftEditor},
    jobs::{Figures, Harden, Measure, Measured},
};
use crate::{
    frame::Frame,
    meadow::file::WorldFile,
    platform::{Job, Waker, fresh_seed},
    playthrough::Difficulty,
    prose::{percent, rough_percent},
    ui::{
        Screen, Sound, StateScoped, Toast, Tone, Type, column, label, panel, refill, row, shrinking_picture, text,
        when_compact, when_narrow, when_small, widen,
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (take_proposal, judge, show_verdict.run_if(resource_changed::<Judging>));
    app.reset_on_exit::<Judging>(Screen::Editor)
        .add_systems(Update, systems.chain().run_if(in_state(Screen::Editor)).in_set(Frame::React));
}

/// The solver's work on one board.
#[derive(Resource, Default)]
pub(super) struct Judging {
    board: Option<WorldFile>,
    measuring: Option<Job<Measure>>,
    verdict: Option<Verdict>,
    is_fair: bool,
    hardening: Option<Job<Harden>>,
}

/// What the panel says.
#[derive(Clone)]
struct Verdict {
    art: &'static str,
    headline: String,
    lines: Vec<String>,
}

impl Verdict {
    fn plain(art: &'static str, headline: String, line: String) -> Self {
        Self { art, headline, lines: vec![line] }
    }

    fn of(measured: Measured) -> Self {
        let figures = match measured {
            Measured::Exactly(figures) => figures,
            Measured::Roughly(chance) => {
                let lines = vec![say!(editor_chance, chance = rough_percent(chance)), say!(editor_estimated_advice)];
                return Self { art: "fx/alert", headline: say!(editor_verdict_estimated), lines };
            }
            Measured::NotAtAll => {
                return Self::plain("fx/alert", say!(editor_verdict_too_large), say!(editor_too_large_advice));
            }
        };
        let [par, shortest] = [figures.par, figures.shortest].map(|turns| turns.map(|count| say!(turn_count, count)));
        let mut lines = vec![
            say!(editor_chance, chance = percent(figures.chance)),
            par.map_or_else(|| say!(editor_no_par), |turns| say!(editor_par, turns)),
            shortest.map_or_else(|| say!(editor_no_route), |turns| say!(editor_shortest, turns)),
            say!(editor_careful_bot, chance = percent(figures.careful_bot)),
        ];
        if let Some(flaw) = figures.flaw {
            lines.splice(1.., [flaw.words()]);
        }
        let (art, headline) = match figures.difficulty {
            Some(Difficulty::Hard) if figures.is_deep => ("icon/star", say!(editor_verdict_deep)),
            Some(Difficulty::Hard) => ("icon/star", say!(editor_verdict_hard)),
            Some(Difficulty::Medium) => ("fx/safe", say!(editor_verdict_medium)),
            Some(Difficulty::Easy) => ("fx/safe", say!(editor_verdict_easy)),
            None if figures.chance > 0.0 => ("fx/risk", say!(editor_verdict_unfair)),
            None => ("fx/doom", say!(editor_verdict_impossible)),
        };
        Self { art, headline, lines }
    }
}

#[derive(Component)]
struct Slot;

pub(super) fn slot() -> impl Bundle {
    let tight = when_compact(|node: &mut Node| {
        (node.min_height, node.padding, node.row_gap) = (px(160), UiRect::axes(px(12), px(8)), px(1))
    });
    let lower = when_small(|node: &mut Node| (node.min_height, node.padding) = (px(132), UiRect::axes(px(10), px(4))));
    let in_lines = when_narrow(|node: &mut Node| {
        (node.flex_direction, node.flex_wrap, node.column_gap) = (FlexDirection::Row, FlexWrap::Wrap, px(14));
        (node.min_height, node.align_items) = (px(108), AlignItems::Center);
    });
    (Slot, panel(Node { min_height: px(176), flex_shrink: 0.0, ..column(3.0) }, Tone::Cream), tight, lower, in_lines)
}

fn judge(draft: Res<Draft>, waker: Res<Waker>, mut judging: ResMut<Judging>) {
    let is_same = |board: &WorldFile| {
        *board == draft.board || board.cols() == draft.board.cols() && board.tiles() == draft.board.tiles()
    };
    if judging.board.as_ref().is_some_and(is_same) {
        let Some(measured) = judging.measuring.as_ref().and_then(Job::take) else { return };
        judging.is_fair = matches!(measured, Measured::Exactly(Figures { difficulty: Some(_), .. }));
        judging.verdict = Some(Verdict::of(measured));
    } else {
        let measuring = Job::start(&waker, Measure(draft.board.clone()));
        *judging = Judging { board: Some(draft.board.clone()), measuring: Some(measuring), ..default() };
    }
}

fn show_verdict(mut commands: Commands, judging: Res<Judging>, slot: Single<Entity, With<Slot>>) {
    let waiting = |line| Verdict::plain("fx/wait", say!(editor_verdict_waiting), line);
    let verdict = match judging.hardening {
        Some(_) => waiting(say!(editor_hardening)),
        None => judging.verdict.clone().unwrap_or_else(|| waiting(String::new())),
    };
    refill(&mut commands, *slot, |slot| {
        let headline = label(verdict.headline, Type::Heading, Tone::Plum);
        slot.spawn((row(10.0), when_narrow(widen), children![shrinking_picture(verdict.art, 40.0, 30.0), headline]));
        verdict.lines.into_iter().for_each(|line| _ = slot.spawn(text(line, Type::Body, Tone::Plum)));
    });
}

pub(super) fn make_it_harder(
    _: On<Activate>,
    mut commands: Commands,
    draft: Res<Draft>,
    waker: Res<Waker>,
    mut judging: ResMut<Judging>,
) {
    if !judging.is_fair {
        return commands.trigger(Toast(say!(editor_harden_needs_fair)));
    }
    let board = draft.board.clone();
    judging.hardening = Some(Job::start(&waker, Harden { board, seed: fresh_seed() }));
}

fn take_proposal(
    mut commands: Commands,
    mut judging: ResMut<Judging>,
    mut editor: DraftEditor,
    mut cursor: ResMut<Cursor>,
) {
    let now = editor.draft.board.clone();
    let is_current = judging.board.as_ref().is_some_and(|board| board.tiles() == now.tiles());
    let Some(proposal) = judging.hardening.as_ref().filter(|_| is_current).and_then(Job::take) else { return };
    judging.hardening = None;
    let change = proposal.and_then(|harder| {
        now.squares().map(|square| (square, harder.tile(square))).find(|&(square, tile)| now.tile(square) != tile)
    });
    let Some((square, tile)) = change else {
        return commands.trigger(Toast(say!(editor_cannot_harden)));
    };
    now.with(|tiles| tiles[now.index(square)] = tile).iter().for_each(|harder| _ = editor.change(harder, false));
    cursor.square = square;
    commands.trigger(Sound("sound/hint"));
    commands.trigger(Toast(say!(editor_hardened, tile = tile.label())));
}
