//! How a race is begun, taken up again, or given up.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    platform::{clock::Today, fresh_seed},
    playthrough::Source,
    race::{
        course::Course,
        rank::Rank,
        records::Records,
        rules::{Action, Race},
    },
    save::SavedGames,
    session::{Begin, Caption, FixedSeed, Opened, Order, Session},
    ui::{Question, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter)
        .add_observer(start)
        .add_observer(start_daily)
        .add_observer(caption)
        .add_observer(ask_to_concede);
}

/// The player has chosen the Race. A newcomer goes straight into one, and anybody else to the ranks.
#[derive(Event, Clone)]
pub struct EnterRace;

/// Starts a race of this rank, or takes up the one that is under way.
#[derive(Event, Clone)]
pub(super) struct StartRace(pub Rank);

/// Starts today's race, or takes it up.
#[derive(Event, Clone)]
pub struct StartDailyRace;

/// The player wants to give the race up.
#[derive(Event, Clone)]
pub struct AskToConcede;

/// The unfinished race of a rank. A new one cannot be begun beside it, so no loss is dodged by leaving.
pub fn under_way(saved: &SavedGames<Race>, rank: Rank) -> Option<&Course> {
    let unfinished = saved.iter().filter(|saved| saved.source == Source::Race && saved.game.is_under_way());
    unfinished.map(|saved| &saved.game.setup).find(|course| course.rank == rank)
}

fn enter(_: On<EnterRace>, mut commands: Commands, records: Res<Records>) {
    if records.is_empty() { commands.trigger(StartRace(Rank::FIRST)) } else { commands.set_state(Screen::Races) }
}

fn start(wish: On<StartRace>, mut commands: Commands, saved: Res<SavedGames<Race>>, fixed: Option<Res<FixedSeed>>) {
    let setup = match fixed {
        Some(fixed) => Course::new(fixed.0, wish.0),
        None => under_way(&saved, wish.0).cloned().unwrap_or_else(|| Course::new(fresh_seed(), wish.0)),
    };
    commands.trigger(Begin::<Race> { setup, source: Source::Race });
}

fn start_daily(_: On<StartDailyRace>, mut commands: Commands, today: Res<Today>) {
    commands.trigger(Begin::<Race> { setup: Course::of_day(today.0), source: Source::DailyRace { day: today.0 } });
}

fn caption(opened: On<Opened>, mut commands: Commands, session: If<Res<Session<Race>>>, records: Res<Records>) {
    let Course { rank, seed, .. } = session.setup();
    commands.insert_resource(Caption::plain(match **opened {
        Source::Watched | Source::Rematch => return,
        Source::DailyRace { day } if records.on(day).is_some() => {
            format!("Race of {} · practice", day.strftime("%-d %B"))
        }
        Source::DailyRace { day } => format!("Race of {}", day.strftime("%-d %B")),
        _ => format!("{} · seed {seed}", rank.name()),
    }));
}

fn ask_to_concede(_: On<AskToConcede>, mut commands: Commands) {
    commands.trigger(Question {
        title: "Give the race up?",
        detail: "It would count as lost. To stop for now, choose Leave: the race waits for you.".to_owned(),
        yes: "Give up",
        action: Arc::new(|commands| commands.trigger(Order::<Race>::act(Action::Concede))),
    });
}
