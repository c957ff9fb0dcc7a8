//! The order of a turn. The systems and the account both follow this list.

/// One part of a turn. As soon as Mosca is home or eaten, the rest are skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// Mosca makes her move, or bumps.
    Takeoff,
    /// Wind under her carries her one more square.
    Wind,
    /// A web under her holds her.
    Web,
    /// She takes the crumb under her.
    Crumb,
    /// On home, with no crumb left, she has won.
    Home,
    /// The first predator that has her within reach eats her.
    Bite,
    /// The predators move one at a time, kind by kind as `Species` lists them. The first that can then eat her does.
    Round,
    /// Another round, if a web holds her.
    WebRound,
}

/// A whole turn.
pub(super) const TURN: [Phase; 8] =
    [Phase::Takeoff, Phase::Wind, Phase::Web, Phase::Crumb, Phase::Home, Phase::Bite, Phase::Round, Phase::WebRound];
