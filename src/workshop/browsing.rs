//! Where the player is in My worlds, a page of cards at a time, and how a change to its files is made and reported.

use std::{io, ops::Range};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::library::{Deleted, Library, Seen};
use crate::ui::{Menu, Notice, Toast, Tone, Type, Ui, icon_button, label, triggers};

/// What My worlds shows. Its cards are drawn again whenever this changes.
#[derive(Resource, Default)]
pub(super) struct Browsing {
    /// The file that was last dealt with. Its page is shown.
    pub chosen: Option<String>,
    /// Failing that, a place on the page to show.
    pub place: usize,
    /// What undo would put back, from the earliest.
    pub deleted: Vec<Deleted>,
}

impl Browsing {
    /// Where the chosen file is among these `names`.
    pub fn chosen_among(&self, names: &[String]) -> Option<usize> {
        names.iter().position(|name| Some(name) == self.chosen.as_ref())
    }
}

/// The file whose menu is open, as it was when that opened.
#[derive(Resource, Deref)]
pub(super) struct Chosen(pub Seen);

/// The library, for a system that changes it.
#[derive(SystemParam)]
pub(super) struct Librarian<'w, 's> {
    pub library: Res<'w, Library>,
    pub browsing: ResMut<'w, Browsing>,
    pub commands: Commands<'w, 's>,
}

impl Librarian<'_, '_> {
    /// Ends a change: closes its menu, shows the `file` that it made and tells its `news`, or says why it failed.
    pub fn conclude(&mut self, file: io::Result<String>, news: String) {
        match file {
            Ok(name) => {
                self.browsing.chosen = Some(name);
                self.commands.set_state(Menu::None);
                self.commands.trigger(Toast(news));
            }
            Err(error) => self.complain(&error),
        }
    }

    /// Says why a change failed.
    pub fn complain(&mut self, error: &io::Error) {
        let cause = self.library.explain(error);
        self.browsing.set_changed();
        self.commands.trigger(Notice::new(say!(workshop_not_changed), vec![cause]));
    }
}

/// The cards on a page, so that a page costs the same however many there are.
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
    line.spawn((icon_button("icon/play", -1, say!(workshop_page_before), Tone::Cream), triggers(TurnTo(earlier))));
    let range = say!(workshop_page_range, first = shown.start + 1, last = shown.end, all = cards);
    line.spawn(label(range, Type::Strong, Tone::Cream));
    line.spawn((
        icon_button("icon/play", 1, say!(workshop_next_page), Tone::Cream),
        triggers(TurnTo(shown.end % cards)),
    ));
}
