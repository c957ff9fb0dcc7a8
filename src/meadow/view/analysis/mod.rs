//! All that waits on the solver: odds, hints, the result and the review.

pub mod advice;
mod cards;
pub mod odds;
mod trap;

pub(super) fn plugin(app: &mut bevy::app::App) {
    let review = crate::session::review_plugin::<crate::meadow::rules::Meadow>;
    app.add_plugins((advice::plugin, odds::plugin, review, trap::plugin));
}
