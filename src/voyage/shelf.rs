//! The logbook's shelf: the compass, the keepsakes and the tally of wins without hints.

use bevy::prelude::*;

use super::{compass, journey::Journey};
use crate::ui::{HINT_FREE_MARK, Ink, Tone, Type, Ui, centred, label, picture, pile, row};

const COMPASS: f32 = 168.0;

/// Fills the shelf's panel.
pub(super) fn spawn_shelf(shelf: &mut Ui, journey: &Journey) {
    shelf.spawn(label("Aboard the FES Hawking", Type::Heading, Tone::Cream));
    let frame = Node { width: px(COMPASS), height: px(COMPASS), ..default() };
    shelf.spawn((frame, compass::stack(compass::layers(journey), COMPASS)));
    let things = Node {
        width: percent(100),
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Start,
        ..row(2.0)
    };
    shelf.spawn(things).with_children(|things| {
        for stop in &journey.stops {
            let Some((cave, keepsake)) = stop.cave.as_ref().zip(stop.place.keepsake.as_ref()) else { continue };
            things.spawn(Node { width: px(92), ..pile(0.0) }).with_children(|thing| {
                thing.spawn(picture(keepsake.art.clone(), 48.0)).insert_if(Ink(Tone::Night), || !cave.is_won());
                let words = if cave.is_won() { keepsake.name.clone() } else { format!("On {}", stop.place.name) };
                thing.spawn(centred(words, Type::Small, Tone::Lilac));
            });
        }
    });
    let marks = journey.stops.iter().flat_map(|stop| {
        stop.boards.iter().map(|board| board.is_hint_free).chain(stop.cave.iter().map(|cave| cave.is_hint_free))
    });
    let tally =
        format!("{} of {} won without hints", marks.clone().filter(|&has_mark| has_mark).count(), marks.count());
    shelf.spawn((row(6.0), children![picture(HINT_FREE_MARK, 26.0), label(tally, Type::Small, Tone::Lilac)]));
}
