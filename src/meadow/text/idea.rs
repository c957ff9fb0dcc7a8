//! A hint's idea and its place, in words.

use crate::{
    coach::Clue,
    meadow::{
        board::Species,
        solve::idea::{Idea, Lesson, Place},
    },
};

impl Idea {
    /// Its lesson, in a sentence or two.
    pub fn words(&self) -> String {
        let words = match &self.lesson {
            Lesson::Written(note) => note,
            Lesson::SpringAFlytrap(Species::Spider) => "A flytrap eats spiders too. Lead one over it.",
            Lesson::SpringAFlytrap(kind) => &format!("A flytrap eats a {} too. Give it time.", kind.name()),
            Lesson::WeighAPlate(Species::Spider) => "A spider on a plate opens the gates for you.",
            Lesson::WeighAPlate(kind) => &format!("A {} on a plate opens the gates. Be ready.", kind.name()),
            Lesson::HideFromAChameleon => "A chameleon cannot see past another predator. Keep one between you.",
            Lesson::FillWater => "A pebble can fill water.",
            Lesson::FeedAFlytrap => "A flytrap will swallow a pebble, and then it is gone.",
            Lesson::HoldAPlate => "A pebble can hold a plate down for as long as you like.",
            Lesson::MoveAPebble => "A pebble is a rock to everybody but you. Push it to where it helps.",
            Lesson::StrandASpider { is_by_water: true } => "A spider can be stuck at the water's edge. Lead it there.",
            Lesson::StrandASpider { is_by_water: false } => "A spider can be stuck behind a rock. Lead it there.",
            Lesson::KeepASpider => "A spider can be kept stuck where it is. Mind that you do not draw it out.",
            Lesson::Wait { is_once: true } => "Expect to wait once. A move that goes nowhere still spends a turn.",
            Lesson::Wait { .. } => "Expect to do some waiting. A move that goes nowhere still spends a turn.",
            Lesson::FlyAway => "Fly away from home first.",
            Lesson::FarCrumbFirst => "The nearest crumb is not the one to take first.",
            Lesson::CrossAWeb => "Not every web is a trap. Expect to land on one.",
            Lesson::RideTheWind => "Let the wind carry you part of the way.",
            Lesson::ShakeOff { is_behind_already: true } => "A spider at your back can only follow, so keep going.",
            Lesson::ShakeOff { .. } => "Get a spider behind you. From there it can only follow.",
            Lesson::GetPast(kind) if kind.habits().reach == 0 => {
                &format!("A {} can come close. Keep off the squares that it could step to.", kind.name())
            }
            Lesson::GetPast(kind) => &format!(
                "The hard part is getting past a {}. Leave room for its move as well as its reach.",
                kind.name()
            ),
            Lesson::PressOn { has_bird, to_a_crumb } => match (has_bird, to_a_crumb) {
                (true, true) => "A bird can land anywhere, so every turn is a risk. Hurry, and make for a crumb.",
                (true, false) => "A bird can land anywhere, so every turn is a risk. Hurry, and make for home.",
                (false, true) => "No predator is in the way for now. Make for a crumb.",
                (false, false) => "No predator is in the way for now. Make for home.",
            },
        };
        words.to_owned()
    }

    /// All of it in words, with this name for the square.
    pub fn clue(&self, square: &str) -> Clue {
        let place = match self.place {
            Place::Pass(_) => format!("Your way leads to {square}."),
            Place::Wait(_) => format!("The place to wait is {square}."),
            Place::Lure(_) => format!("You want a spider on {square}."),
            Place::Push(_) => format!("Push a pebble to {square}."),
            Place::Watch(_) => format!("Wait for a predator to come to {square}."),
        };
        Clue { idea: self.words(), place }
    }
}
