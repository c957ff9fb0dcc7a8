//! What the window asks of the adviser, as a background job. Each request is short, so none needs cancelling.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::solve::{
    Adviser, Moment,
    study::{Answer, Question},
};
use crate::platform::Request;

/// A question about one mission.
#[derive(Serialize, Deserialize)]
pub struct Inquiry {
    /// How the mission starts.
    pub opening: Moment,
    /// What is asked.
    pub question: Question,
}

impl Request for Inquiry {
    type Answer = Answer;
    /// The last opening that was asked about, and its adviser.
    type Cache = Option<(Moment, Adviser)>;

    fn work(self, cache: &mut Self::Cache, _: &AtomicBool) -> Answer {
        let Self { opening, question } = self;
        cache.take_if(|(cached, _)| *cached != opening);
        question.put_to(cache.get_or_insert_with(|| (opening.clone(), Adviser::new(&opening))).1)
    }
}
