//! The cards that a place has to show: its greeting, its artifact and its keepsake, each once.

use super::{
    compass,
    destination::Destination,
    journey::Journey,
    sections::Bookmark,
    story::{Card, Prize},
};
use crate::save::Saved;

/// The picture that a prize is shown against.
const BACKDROP: &str = "story/orbit";

fn part(stop: &Destination, what: &str) -> String {
    format!("{} {what}", stop.place.name)
}

/// Whether its artifact has been won and has yet to be shown.
pub fn owes_farewell(stop: &Destination, bookmark: &Bookmark) -> bool {
    stop.has_artifact && !bookmark.has_told(&part(stop, "farewell"))
}

/// The cards that are due at `stop`. From now on they count as told.
pub fn take_news(journey: &Journey, stop: &Destination, bookmark: &mut Saved<Bookmark>) -> Vec<Card> {
    let cards =
        [("greeting", Some(greeting(stop))), ("farewell", farewell(journey, stop)), ("keepsake", keepsake(stop))];
    let due = |(what, card): (&str, Option<Card>)| card.filter(|_| Bookmark::first_telling(bookmark, part(stop, what)));
    cards.into_iter().filter_map(due).collect()
}

fn greeting(stop: &Destination) -> Card {
    Card { art: format!("story/arrive-{}", stop.place.key()), words: stop.place.greeting(), prize: None }
}

fn farewell(journey: &Journey, stop: &Destination) -> Option<Card> {
    let socket = compass::socket(stop);
    let others = compass::layers(journey).into_iter().filter(|layer| *layer != socket).collect();
    let prize = Prize::Artifact { art: stop.place.artifact(), compass: others, socket };
    stop.has_artifact.then(|| Card { art: BACKDROP.to_owned(), words: stop.place.farewell(), prize: Some(prize) })
}

fn keepsake(stop: &Destination) -> Option<Card> {
    let keepsake = stop.place.keepsake.as_ref().filter(|_| stop.cave.as_ref().is_some_and(|cave| cave.is_won()))?;
    Some(Card {
        art: BACKDROP.to_owned(),
        words: say!(voyage_keepsake_shelved, keepsake = keepsake.name()),
        prize: Some(Prize::Keepsake(keepsake.art.clone())),
    })
}
