//! The exact chances of a board, before she lands on it.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::{
    meadow::solve::Outlook,
    platform::Request,
    race::challenge::{Challenge, Terms},
};

/// Asks how a board would go under best play for home.
#[derive(Serialize, Deserialize)]
pub struct Scout(pub Challenge, pub Terms);

impl Request for Scout {
    type Answer = Option<Outlook>;
    type Cache = ();

    fn work(self, (): &mut (), cancel: &AtomicBool) -> Option<Outlook> {
        self.0.outlook(self.1, cancel)
    }
}
