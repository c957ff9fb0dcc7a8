//! Endless: one generated board after another, harder as they are won.

mod page;
mod run;
mod seed;

use bevy::prelude::*;
pub use page::PlayEndless;
pub use run::Run;

use super::maker::{BoardMaker, Pattern};
use crate::{
    frame::Frame,
    meadow::rules::Meadow,
    playthrough::Source,
    prose,
    save::{SaveApp, Saved},
    session::{Analysis, Caption, FixedSeed, Onward, Opened},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<Run>.or_eager(resource_exists_and_changed::<Source>);
    let in_a_game = (tell_tally.run_if(has_news), expect_next).run_if(in_state(Screen::Meadow));
    app.load_progress::<Run>()
        .add_plugins((page::plugin, seed::plugin))
        .add_observer(play)
        .add_observer(play_next)
        .add_observer(caption)
        .add_systems(Update, in_a_game.in_set(Frame::React));
}

/// `--seed` sets the first board of a sitting, and the rest follow from it.
fn play(
    _: On<PlayEndless>,
    mut commands: Commands,
    mut run: Saved<Run>,
    mut maker: ResMut<BoardMaker>,
    fixed: Option<Res<FixedSeed>>,
    mut has_begun: Local<bool>,
) {
    let mut pattern = Run::next_board(&mut run);
    if let Some(fixed) = fixed.filter(|_| !std::mem::replace(&mut *has_begun, true)) {
        pattern = Pattern { seed: fixed.0, ..pattern };
        Run::choose(&mut run, pattern);
    }
    maker.play(&mut commands, pattern, pattern.endless());
}

fn play_next(onward: On<Onward>, mut commands: Commands) {
    if let Source::Endless { .. } = **onward {
        commands.trigger(PlayEndless);
    }
}

fn caption(opened: On<Opened>, mut commands: Commands) {
    if let Source::Endless { difficulty, seed } = **opened {
        let eyebrow = say!(endless_caption, level = difficulty.label(), seed = seed.to_string());
        commands.insert_resource(Caption { eyebrow, onward: Some(say!(endless_next_board)), ..default() });
    }
}

fn tell_tally(source: Res<Source>, run: Res<Run>, mut caption: ResMut<Caption>) {
    if let Source::Endless { difficulty, .. } = *source {
        let risen = run.pattern().filter(|next| next.level > difficulty);
        let ahead = risen.map_or_else(|| run.to_next_level(), |next| say!(endless_risen, level = next.level.label()));
        caption.triumph = Some(prose::sentences([run.tally(), ahead]));
    }
}

/// The next board is made while this one is played, once the solver no longer needs the machine.
fn expect_next(
    source: Res<Source>,
    analysis: Option<Res<Analysis<Meadow>>>,
    run: Res<Run>,
    mut maker: ResMut<BoardMaker>,
) {
    let is_due =
        matches!(*source, Source::Endless { .. }) && analysis.is_some_and(|analysis| analysis.so_far().is_some());
    maker.expect(run.after(&source).filter(|_| is_due));
}
