//! All that waits on the solver: odds, hints, the result and the review.

pub mod advice;
pub mod commentary;
pub mod odds;
pub mod result;
pub mod review;
pub mod solver;
pub mod trap;

pub(super) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((solver::plugin, advice::plugin, odds::plugin, result::plugin, review::plugin, trap::plugin))
        .add_plugins(commentary::plugin);
}
