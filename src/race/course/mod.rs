//! What a seed and a rank draw: the planets, and the sites on them.

mod draw;
mod layout;

use std::{
    ops::Deref,
    sync::{Arc, OnceLock},
};

use jiff::civil::Date;
pub use layout::{Content, Layout, PLANETS, RivalAct, Sites};
use serde::{Deserialize, Serialize};

use super::rank::Rank;
use crate::playthrough::{Setup, as_text, fingerprint};

/// All that is fixed before a race. It is saved as its seed and rank, and laid out when that is first needed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Course {
    /// Where the layout and every roll come from.
    #[serde(with = "as_text")]
    pub seed: u64,
    /// How hard it is.
    pub rank: Rank,
    #[serde(skip)]
    layout: Arc<OnceLock<Layout>>,
}

impl Course {
    /// The course with this seed and rank.
    pub fn new(seed: u64, rank: Rank) -> Self {
        Self { seed, rank, layout: Arc::default() }
    }

    /// The race of a day.
    pub fn of_day(day: Date) -> Self {
        Self::new(fingerprint(&format!("race {day}")) % 1_000_000_000, Rank::USUAL)
    }
}

impl Deref for Course {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        self.layout.get_or_init(|| draw::layout(self.seed, self.rank))
    }
}

impl PartialEq for Course {
    fn eq(&self, other: &Self) -> bool {
        (self.seed, self.rank) == (other.seed, other.rank)
    }
}

impl Setup for Course {
    /// A race has no file.
    fn file(&self) -> &str {
        ""
    }
}
