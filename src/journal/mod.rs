//! The player's record: what their decisions have cost week by week, their mistakes to practise, and their past races.

mod drill;
mod entry;
mod games;
mod section;
mod view;
mod words;

pub use drill::Drill;
pub use games::Journaled;
pub use section::Entry;
pub use section::Journal;
pub use view::plugin;
pub use words::report;
