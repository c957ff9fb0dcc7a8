//! A hint's idea and its place, in words.

use crate::{
    coach::Clue,
    meadow::{
        board::Species,
        solve::idea::{Idea, Lesson, Place},
    },
    prose::{self, Argument},
};

impl Idea {
    /// Its lesson, in a sentence or two.
    pub fn words(&self) -> String {
        match &self.lesson {
            Lesson::Written(id) => prose::attribute(id, "idea").unwrap_or_default(),
            Lesson::SpringAFlytrap(Species::Spider) => say!(meadow_idea_flytrap_spider),
            Lesson::SpringAFlytrap(kind) => say!(meadow_idea_flytrap, predator = kind.label()),
            Lesson::WeighAPlate(Species::Spider) => say!(meadow_idea_plate_spider),
            Lesson::WeighAPlate(kind) => say!(meadow_idea_plate, predator = kind.label()),
            Lesson::HideFromAChameleon => say!(meadow_idea_hide),
            Lesson::FillWater => say!(meadow_idea_fill_water),
            Lesson::FeedAFlytrap => say!(meadow_idea_feed_flytrap),
            Lesson::HoldAPlate => say!(meadow_idea_hold_plate),
            Lesson::MoveAPebble => say!(meadow_idea_move_pebble),
            Lesson::StrandASpider { is_by_water: true } => say!(meadow_idea_strand_by_water),
            Lesson::StrandASpider { is_by_water: false } => say!(meadow_idea_strand_by_rock),
            Lesson::KeepASpider => say!(meadow_idea_keep_spider),
            Lesson::Wait { is_once: true } => say!(meadow_idea_wait_once),
            Lesson::Wait { .. } => say!(meadow_idea_wait),
            Lesson::FlyAway => say!(meadow_idea_fly_away),
            Lesson::FarCrumbFirst => say!(meadow_idea_far_crumb),
            Lesson::CrossAWeb => say!(meadow_idea_cross_web),
            Lesson::RideTheWind => say!(meadow_idea_ride_wind),
            Lesson::ShakeOff { is_behind_already: true } => say!(meadow_idea_keep_going),
            Lesson::ShakeOff { .. } => say!(meadow_idea_shake_off),
            Lesson::GetPast(kind) if kind.habits().reach == 0 => say!(meadow_idea_keep_off, predator = kind.label()),
            Lesson::GetPast(kind) => say!(meadow_idea_get_past, predator = kind.label()),
            Lesson::PressOn { has_bird, to_a_crumb } => match (has_bird, to_a_crumb) {
                (true, true) => say!(meadow_idea_hurry_to_crumb),
                (true, false) => say!(meadow_idea_hurry_home),
                (false, true) => say!(meadow_idea_on_to_crumb),
                (false, false) => say!(meadow_idea_on_home),
            },
        }
    }

    /// All of it in words, with this name for the square.
    pub fn clue(&self, square: impl Argument) -> Clue {
        let place = match self.place {
            Place::Pass(_) => say!(meadow_clue_pass, square),
            Place::Wait(_) => say!(meadow_clue_wait, square),
            Place::Lure(_) => say!(meadow_clue_lure, square),
            Place::Push(_) => say!(meadow_clue_push, square),
            Place::Watch(_) => say!(meadow_clue_watch, square),
        };
        Clue { idea: self.words(), place }
    }
}
