//! What every screen is made of: theme, widgets, focus, dialogs, motion, art and sound.
//!
//! Nothing here knows the rules of any game.

mod ambience;
mod animation;
mod art;
mod audio;
mod controls;
mod first_layout;
mod fit;
mod focus;
mod language;
mod layer;
mod messages;
mod motion;
mod particles;
mod reader;
mod routing;
mod scene;
mod settings;
mod sky;
pub mod star_map;
mod theme;
mod toast;
mod widgets;

pub use ambience::Ambience;
pub use animation::Animation;
pub use art::{Picture, Svg, has_art, place_art, print_ahead};
pub use audio::{Sound, play_tune};
use bevy::prelude::*;
pub use controls::{Controls, Everywhere, Shortcut};
pub use fit::{
    Fit, RoomyHeight, display_if, gap_across, gap_down, hide, inline, own_line, padded, scaled, set_in, sized, squared,
    stack, when_compact, when_narrow, when_sideways, when_small, wide, widen, wrap,
};
pub use focus::{MoveFocus, Preferred, Reached};
pub use language::{ChooseLanguage, FixedLanguage, Reworded};
pub use layer::Focusable;
pub use messages::{Notice, Question};
pub use motion::{Drift, Nudge};
pub use particles::Burst;
pub use reader::Announce;
pub use scene::{Leaving, Menu, Screen, StateScoped, in_front, loaded, reset, scene_is_pending};
pub use settings::Settings;
pub use sky::{Horizon, Sky, hang_planet, landmark_room};
pub use theme::{Edge, Fill, Fonts, Ink, Tone, Type, seconds, size};
pub use toast::{Banner, Bulletin, DismissToast, Toast, refuse};
pub use widgets::{
    Adjust, Cap, CardRoom, Clickable, FINGER, Gauge, HINT_FREE_MARK, Heading, KeyBar, Live, Named, Quiet, ScrollToTop,
    Scrolls, Selected, StepsAside, Target, Ui, absolute, around, bounds, button, button_grid, button_list, button_row,
    captioned_remark, card, card_controls, card_grid, centre_area, centred, centred_pile, centred_row, chance_graph,
    column, corner_mark, covering, despawn_all, dialog, flowing, foot_dialog, game_foot, game_heading, game_keys,
    game_page, goes_to, growing, honours, icon, icon_button, image, key_bar, key_cap, key_hint, keyed_button, label,
    line, long_label, mosca, page, page_top, panel, picture, pile, pinned, refill, remark, rest_of_row, rigid, rounded,
    row, scroll_if_need_be, scrolling, scrolls_on_a_phone, share, shrinking_picture, side_dialog, slab, slim_button,
    spanning, spread, stars, stepper, subtitle, text, text_field, tighten_page, triggers, way_out,
};

/// Adds all of it.
pub fn plugin(app: &mut App) {
    app.add_plugins((scene::plugin, settings::plugin, first_layout::plugin, ambience::plugin, animation::plugin))
        .add_plugins((art::plugin, audio::plugin, theme::plugin, sky::plugin, star_map::plugin))
        .add_plugins((focus::plugin, routing::plugin, motion::plugin, particles::plugin, widgets::plugin))
        .add_plugins((messages::plugin, toast::plugin, fit::plugin, reader::plugin, language::plugin));
}
