//! A playthrough in the window: how it begins, takes orders, is logged, saved and ends.

mod ending;
mod shelf;

use std::{fs::File, io::Write};

use serde::{Deserialize, Serialize};

use super::{prelude::*, theme::Scenery};
use crate::playthrough::{
    Command, Outcome, Playthrough, fresh_seed,
    words::{self, Narrated},
};
pub use ending::{Onward, Trophies, result_buttons, result_heading};
pub use shelf::{Latest, Resume, Shelf};

pub(super) fn plugin(app: &mut App) {
    app.load_section::<Latest>().load_section::<Trophies>();
}

/// Lets the window play the game `G`.
pub fn game_plugin<G: Staged>(app: &mut App) {
    app.add_message::<Order<G>>()
        .add_message::<Played<G>>()
        .add_plugins((shelf::plugin::<G>, ending::plugin::<G>))
        .add_observer(begin::<G>)
        .add_systems(OnEnter(G::SCREEN), take_seat::<G>)
        .add_systems(OnExit(G::SCREEN), leave::<G>)
        .add_systems(
            Update,
            (
                obey_common_keys::<G>.run_if(in_front(G::SCREEN)).in_set(Frame::Input),
                carry_out_orders::<G>.run_if(in_state(G::SCREEN)).in_set(Frame::Rules),
            ),
        );
}

/// A game that has a screen.
pub trait Staged: Narrated {
    /// Where it is played.
    const SCREEN: Screen;

    /// What this game of it is called.
    fn title(setup: &Self::Setup) -> String;
}

/// How a caller presents a game, so that one view serves every caller.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Billing {
    /// The small line above the title.
    pub eyebrow: String,
    /// The screen that leaving goes to. It also tells a caller which games are its own.
    pub origin: Screen,
    /// The name under which a win is kept in [`Trophies`].
    pub key: Option<String>,
    /// After a win, the label of a button that triggers [`Onward`].
    pub onward: Option<String>,
    /// Where a board lies, if not on plain grass.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenery: Option<Scenery>,
    /// Whether the odds would give the board away, and so wait to be asked for.
    #[serde(default)]
    pub spoilable: bool,
}

impl Billing {
    /// A game that stands alone.
    pub fn new(eyebrow: impl Into<String>, origin: Screen) -> Self {
        Self { eyebrow: eyebrow.into(), origin, key: None, onward: None, scenery: None, spoilable: false }
    }
}

/// Starts a game, or takes it up again if the player left it under way.
#[derive(Event, Clone)]
pub struct Begin<G: Staged> {
    /// What to play.
    pub setup: G::Setup,
    /// How to present it.
    pub billing: Billing,
}

/// The game being played. It exists, beside its [`Billing`], while its screen is showing.
#[derive(Resource, Deref)]
pub struct Session<G: Staged>(Playthrough<G>);

/// Asks the session to carry out a command.
#[derive(Message, Clone)]
pub struct Order<G: Staged>(pub Command<G::Action>);

/// What came of an [`Order`].
#[derive(Message, Deref)]
pub struct Played<G: Staged>(pub Outcome<G>);

/// The seed from `--seed`, which every game then uses.
#[derive(Resource)]
pub struct FixedSeed(pub u64);

/// The file from `--log`.
#[derive(Resource)]
pub struct Log(pub File);

impl Log {
    fn write<G: Narrated>(&mut self, play: &Playthrough<G>, message: &str) {
        let line = words::json_line(play, message, None) + "\n";
        if let Err(error) = self.0.write_all(line.as_bytes()) {
            warn_once!("cannot write the log: {error}");
        }
    }
}

/// Waits here until the last screen has been taken down.
#[derive(Resource)]
struct Upcoming<G: Staged>(Playthrough<G>, Billing);

fn begin<G: Staged>(
    begin: On<Begin<G>>,
    mut commands: Commands,
    shelf: Res<Shelf<G>>,
    (seed, log): (Option<Res<FixedSeed>>, Option<Res<Log>>),
) {
    // A seed or a log asks for a game from its first turn.
    let resumable = seed.is_none() && log.is_none();
    let resumed =
        shelf.under_way(&begin.setup, &begin.billing).filter(|_| resumable).and_then(|record| record.replay());
    if resumed.as_ref().is_some_and(Playthrough::is_under_way) {
        commands.trigger(Toast("Picked up where you left off.".to_owned()));
    }
    let play =
        resumed.unwrap_or_else(|| Playthrough::new(begin.setup.clone(), seed.map_or_else(fresh_seed, |seed| seed.0)));
    usher(&mut commands, play, begin.billing.clone());
}

fn usher<G: Staged>(commands: &mut Commands, play: Playthrough<G>, billing: Billing) {
    commands.insert_resource(Upcoming(play, billing));
    commands.set_state(G::SCREEN);
}

/// Makes the [`Session`]. Whatever builds the game's screen runs after this.
pub fn take_seat<G: Staged>(world: &mut World) {
    let Some(Upcoming(play, billing)) = world.remove_resource::<Upcoming<G>>() else { return };
    if let Some(mut log) = world.get_resource_mut::<Log>() {
        log.write(&play, &G::opening(&play));
    }
    world.insert_resource(Session(play));
    world.insert_resource(billing);
}

fn leave<G: Staged>(mut commands: Commands, mut orders: ResMut<Messages<Order<G>>>) {
    orders.clear();
    commands.remove_resource::<Session<G>>();
    commands.remove_resource::<Billing>();
}

fn obey_common_keys<G: Staged>(
    mut commands: Commands,
    press: Res<Tap>,
    session: Res<Session<G>>,
    mut orders: MessageWriter<Order<G>>,
) {
    match (press.intent, press.repeat) {
        (Some(Intent::Undo), _) => _ = orders.write(Order(Command::Undo)),
        (Some(Intent::Redo), _) => _ = orders.write(Order(Command::Redo)),
        (Some(Intent::Restart), false) if G::UNDOABLE || !session.is_under_way() => {
            _ = orders.write(Order(Command::Restart))
        }
        (Some(Intent::Restart), false) => commands.trigger(Question {
            title: "Start again?",
            detail: "This game has no undo, so this attempt would be lost.".to_owned(),
            yes: "Restart",
            action: std::sync::Arc::new(|commands| _ = commands.write_message(Order::<G>(Command::Restart))),
        }),
        (Some(Intent::Back), false) => {
            commands.trigger(Sound("sound/back"));
            commands.set_state(Menu::Pause);
        }
        _ => {}
    }
}

fn carry_out_orders<G: Staged>(
    mut commands: Commands,
    mut session: ResMut<Session<G>>,
    mut orders: MessageReader<Order<G>>,
    mut played: MessageWriter<Played<G>>,
    (mut log, mut pulse): (Option<ResMut<Log>>, ResMut<Pulse>),
) {
    for Order(command) in orders.read() {
        let outcome = session.bypass_change_detection().0.apply(command.clone());
        if outcome.changed_the_game() {
            session.set_changed();
        }
        if let Some(log) = &mut log {
            log.write(&session, &words::message(&session, &outcome));
        }
        match outcome {
            Outcome::Undone => commands.trigger(Sound("sound/undo")),
            Outcome::Restarted => commands.trigger(Sound("sound/restart")),
            Outcome::Declined(crate::playthrough::Declined::Over) => {}
            Outcome::Declined(declined) => {
                commands.trigger(Sound("sound/refuse"));
                commands.trigger(Toast(declined.to_string()));
            }
            Outcome::Played(_) | Outcome::Refused(_) => {}
        }
        pulse.stir();
        played.write(Played(outcome));
    }
}

/// A run condition: a game of `G` is on show, and has begun or changed since this was last asked.
pub fn moved<G: Staged>(session: Option<Res<Session<G>>>) -> bool {
    session.is_some_and(|session| session.is_changed())
}
