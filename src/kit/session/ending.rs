//! What follows the end of a game: the result's timing, its buttons, and trophies.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    kit::{input::Queue, prelude::*, theme::seconds},
    playthrough::{Command, Status, save::Section},
};

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_systems(Update, time_result::<G>.run_if(in_state(G::SCREEN)).in_set(Frame::React));
}

/// The player has won, and asks the game's caller for whatever comes next.
#[derive(Event, Clone, Deref)]
pub struct Onward(Billing);

/// The most stars earned under each [`Billing::key`]. Any win earns one.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Trophies(BTreeMap<String, u8>);

impl Section for Trophies {
    const NAME: &'static str = "stars";
}

impl Trophies {
    /// The stars under `key`, which are none until it has been won.
    pub fn stars(&self, key: &str) -> u8 {
        self.0.get(key).copied().unwrap_or(0)
    }

    /// Keeps a win, unless a better one is kept already.
    pub fn award(trophies: &mut Saved<Self>, billing: &Billing, stars: u8) {
        if let Some(key) = billing.key.clone().filter(|key| trophies.stars(key) < stars) {
            trophies.edit(move |trophies| _ = trophies.0.insert(key.clone(), trophies.stars(&key).max(stars)));
        }
    }
}

/// Adds the top of a result: a picture, a word or two, and a sentence.
pub fn result_heading(card: &mut Ui, art: &'static str, title: &'static str, detail: String) {
    card.spawn((row(12.0), children![(picture(art, 64.0), Drift(3.0)), label(title, Type::Title, Tone::Plum)]));
    card.spawn((Node { flex_shrink: 0.0, ..default() }, text(detail, Type::Body, Tone::Plum)));
}

/// Adds the buttons that every result has. `more` adds any others, above the way out.
pub fn result_buttons<G: Staged>(card: &mut Ui, status: Status, billing: &Billing, more: impl FnOnce(&mut Ui)) {
    let order = |command: Command<G::Action>| {
        let send = move |_: On<Activate>, mut orders: MessageWriter<Order<G>>| _ = orders.write(Order(command.clone()));
        (Quiet, observe(send))
    };
    let won = status == Status::Won;
    let onward = billing.onward.as_ref().filter(|_| won);
    if let Some(onward) = onward {
        card.spawn((button("icon/play", onward, Tone::Amber), triggers(Onward(billing.clone()))));
    }
    let can_undo = G::UNDOABLE && !won;
    if can_undo {
        keyed_button(card, ("icon/undo", "Undo", Tone::Amber), Intent::Undo, order(Command::Undo));
    } else if G::UNDOABLE {
        card.spawn((Node { display: Display::None, ..default() }, Shortcut(Intent::Undo), order(Command::Undo)));
    }
    let tone = if can_undo || onward.is_some() { Tone::Sand } else { Tone::Amber };
    let again = if won { "Play again" } else { "Try again" };
    keyed_button(card, ("icon/restart", again, tone), Intent::Restart, order(Command::Restart));
    more(card);
    keyed_button(card, ("icon/back", "Leave", Tone::Sand), Intent::Back, goes_to(billing.origin));
}

/// The result waits for the last animation, and for keys that were meant for the game.
fn time_result<G: Staged>(
    session: Res<Session<G>>,
    (menu, mut next_menu): (Res<State<Menu>>, ResMut<NextState<Menu>>),
    (time, queue, mut pulse): (Res<Time>, Res<Queue>, ResMut<Pulse>),
    mut waited: Local<f32>,
) {
    if session.is_changed() {
        *waited = 0.0;
    }
    match (session.status(), menu.get()) {
        (Status::Playing, Menu::Result) => next_menu.set(Menu::None),
        (Status::Won | Status::Lost, Menu::None) => {
            *waited += time.delta_secs();
            pulse.stir();
            if *waited > seconds::RESULT && queue.is_empty() && !crate::kit::scene::is_pending(&next_menu) {
                next_menu.set(Menu::Result);
            }
        }
        _ => {}
    }
}
