//! All that is fixed before a race: its planets, the sites on them, and both ships.

mod chart;
mod draw;
mod hollow;
mod layout;
mod released;

use std::{
    ops::Deref,
    sync::{Arc, OnceLock},
};

use chart::Chart;
pub use hollow::CAVE_TURNS;
use jiff::civil::Date;
pub use layout::{Content, Layout, Pay, Sites};
use serde::{Deserialize, Serialize};

use super::{fleet::Lineup, rank::Rank};
use crate::playthrough::{Setup, as_text, fingerprint};

/// A race is saved as its chart, so a later release may draw others. It is laid out when that is first needed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Course {
    /// Where every roll comes from.
    #[serde(with = "as_text")]
    pub seed: u64,
    /// How hard it is.
    pub rank: Rank,
    /// A race that was saved without one is laid out by `released.rs`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chart: Option<Arc<Chart>>,
    #[serde(skip)]
    layout: Arc<OnceLock<Layout>>,
}

impl Course {
    /// Draws the course of a seed.
    pub fn new(seed: u64, rank: Rank, lineup: Lineup) -> Self {
        Self { seed, rank, chart: Some(Arc::new(draw::chart(seed, rank, lineup))), layout: Arc::default() }
    }

    /// The race of a day.
    pub fn of_day(day: Date) -> Self {
        Self::new(fingerprint(&format!("race {day}")) % 1_000_000_000, Rank::USUAL, Lineup::default())
    }
}

impl Deref for Course {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        self.layout.get_or_init(|| match &self.chart {
            Some(chart) => chart.lay_out(),
            None => released::layout(self.seed, self.rank),
        })
    }
}

impl PartialEq for Course {
    fn eq(&self, other: &Self) -> bool {
        (self.seed, self.rank, &self.chart) == (other.seed, other.rank, &other.chart)
    }
}

impl Setup for Course {
    /// A race has no file.
    fn file(&self) -> &str {
        ""
    }
}
