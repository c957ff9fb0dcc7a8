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
    /// Her gear moves or catches the creature that it is aimed at.
    Handle,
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
    /// Gear and charms that work on the predators' minds take hold.
    Cast,
    /// The predators move one at a time, kind by kind as `Species` lists them. The first that can then eat her does.
    /// Once all have moved, a chameleon strikes. While they are stilled, this is skipped.
    Round,
    /// Another round, if a web holds her.
    WebRound,
    /// Whatever has been cast has a turn less to last.
    Wane,
}

/// A whole turn.
pub(super) const TURN: [Phase; 14] = [
    Phase::Gear,
    Phase::Push,
    Phase::Takeoff,
    Phase::Handle,
    Phase::Wind,
    Phase::Web,
    Phase::Crumb,
    Phase::Home,
    Phase::Flytrap,
    Phase::Bite,
    Phase::Cast,
    Phase::Round,
    Phase::WebRound,
    Phase::Wane,
];
