//! Shows a long row of cards a page at a time, so that a page costs the same however many there are.

use std::ops::Range;

use bevy::prelude::*;

use crate::ui::{Tone, Type, Ui, icon_button, label, triggers};

/// The cards on a page.
const PAGE: usize = 30;

/// The player wants the page that begins with the card in this place.
#[derive(Event, Clone, Copy)]
pub(super) struct TurnTo(pub usize);

/// The places on the page that holds `place`, among this many cards.
pub(super) fn page_around(place: usize, cards: usize) -> Range<usize> {
    let first = place.min(cards.saturating_sub(1)) / PAGE * PAGE;
    first..cards.min(first + PAGE)
}

/// Adds the ways to the pages on either side of `shown`, if there are any. They go round at the ends.
pub(super) fn spawn_pager(line: &mut Ui, shown: Range<usize>, cards: usize) {
    if cards <= PAGE {
        return;
    }
    let earlier = page_around(shown.start.checked_sub(1).unwrap_or(cards), cards).start;
    line.spawn((icon_button("icon/play", -1, "Page before", Tone::Cream), triggers(TurnTo(earlier))));
    line.spawn(label(format!("{} to {} of {cards}", shown.start + 1, shown.end), Type::Strong, Tone::Cream));
    line.spawn((icon_button("icon/play", 1, "Next page", Tone::Cream), triggers(TurnTo(shown.end % cards))));
}
