//! The order of a turn. The systems and the account both follow this list.

/// One part of a turn. As soon as Mosca is home or eaten, the rest are skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// The piece of gear in Mosca's hand, if any, is used up. It decides how she takes off.
    Gear,
    /// A pebble in Mosca's way is pushed on, if it can be.
    Push,
    /// Mosca makes her move, or bumps.
    Takeoff,
    /// Wind under her carries her one more square.
    Wind,
    /// A web under her holds her, unless her gear says otherwise.
    Web,
    /// She takes the crumb under her.
    Crumb,
    /// On home, with no crumb left, she has won.
    Home,
    /// A flytrap under her eats her.
    Flytrap,
    /// The first predator that has her within reach eats her.
    Bite,
    /// The predators move one at a time, kind by kind as `Species` lists them. The first that can then eat her does.
    /// Once all have moved, a chameleon strikes. A bell skips this.
    Round,
    /// Another round, if a web holds her.
    WebRound,
}

/// A whole turn.
pub(super) const TURN: [Phase; 11] = [
    Phase::Gear,
    Phase::Push,
    Phase::Takeoff,
    Phase::Wind,
    Phase::Web,
    Phase::Crumb,
    Phase::Home,
    Phase::Flytrap,
    Phase::Bite,
    Phase::Round,
    Phase::WebRound,
];
