//! `scripts/space-edge` writes this file.

/// Hints outplay the pilot who flies the imagined games. Over a whole Expedition, they lift its odds by this share,
/// against a gentle, a usual and a fierce enemy.
pub const EDGES: [f64; 3] = [1.59, 0.6, 0.53];
