//! `scripts/space-edge` writes this file.

/// Hints outplay the pilot who flies the imagined games. Over a whole Expedition, they lift its odds by this share.
pub const EDGE: f64 = 0.64;
