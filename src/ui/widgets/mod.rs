//! The pieces that screens are built from. Each is a small function that returns a bundle.

mod basics;
mod buttons;
mod fields;
mod fingers;
mod game_page;
mod keys;
mod pages;
mod scrolling;
mod shapes;

pub use basics::{
    Named, Ui, absolute, bounds, captioned_remark, centred, centred_pile, centred_row, column, covering, despawn_all,
    growing, icon, image, label, long_label, mosca, panel, picture, pile, pinned, refill, remark, rest_of_row, rigid,
    rounded, row, shrinking_picture, spanning, spread, text,
};
use bevy::prelude::*;
pub use buttons::{
    Clickable, Quiet, Target, button, button_list, flowing, goes_to, icon_button, slab, slim_button, triggers, way_out,
};
pub use fields::{Adjust, Live, Selected, stepper, text_field};
pub use fingers::FINGER;
pub use game_page::{
    CardRoom, StepsAside, foot_dialog, game_foot, game_heading, game_keys, game_page, side_dialog, tighten_page,
};
pub use keys::{Cap, KeyBar, key_bar, key_cap, key_hint, keyed_button};
pub use pages::{
    Heading, button_grid, button_row, card, card_controls, card_grid, centre_area, dialog, page, page_top, share,
    subtitle,
};
pub use scrolling::{ScrollToTop, Scrolls, scroll_if_need_be, scrolling, scrolls_on_a_phone};
pub use shapes::{Gauge, HINT_FREE_MARK, around, chance_graph, corner_mark, honours, line, stars};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((buttons::plugin, fields::plugin, keys::plugin, game_page::plugin, shapes::plugin))
        .add_plugins((scrolling::plugin, fingers::plugin));
}
