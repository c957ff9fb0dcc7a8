//! What the three games show.
