//! How a race is begun, taken up again, or given up.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    platform::clock::Today,
    playthrough::Source,
    prose,
    race::{
        course::Course,
        entering,
        fleet::Lineup,
        rank::Rank,
        records::Records,
        rules::{Action, Race},
    },
    save::{SavedGames, read_games},
    session::{Begin, Caption, FixedSeed, Opened, Order, Session, begin_as_read},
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

fn enter(_: On<EnterRace>, mut commands: Commands) {
    commands.queue(read_games::<Race>);
    commands.run_system_cached(|mut commands: Commands, records: Res<Records>| match records.is_empty() {
        true => commands.run_system_cached_with(ranked.pipe(begin_as_read), Rank::FIRST),
        false => commands.set_state(Screen::Races),
    });
}

fn start(wish: On<StartRace>, mut commands: Commands) {
    commands.queue(read_games::<Race>);
    commands.run_system_cached_with(ranked.pipe(begin_as_read), wish.0);
}

fn start_daily(_: On<StartDailyRace>, mut commands: Commands) {
    commands.queue(read_games::<Race>);
    commands.run_system_cached(of_today.pipe(begin_as_read));
}

fn ranked(
    In(rank): In<Rank>,
    saved: Res<SavedGames<Race>>,
    records: Res<Records>,
    lineup: Res<Lineup>,
    fixed: Option<Res<FixedSeed>>,
) -> Begin<Race> {
    entering::ranked(&saved, rank, records.allowed(*lineup), fixed.map(|fixed| fixed.0))
}

fn of_today(today: Res<Today>, records: Res<Records>, fixed: Option<Res<FixedSeed>>) -> Begin<Race> {
    entering::of_day(today.0, &records, fixed.map(|fixed| fixed.0))
}

fn caption(opened: On<Opened>, mut commands: Commands, session: If<Res<Session<Race>>>) {
    let Course { rank, seed, .. } = session.setup();
    commands.insert_resource(Caption::plain(match **opened {
        _ if !opened.is_saved() => return,
        Source::DailyRace { day } => say!(run_caption_daily, date = prose::day_and_month(day)),
        Source::PracticeRace => say!(run_caption_practice, rank = rank.name(), seed = seed.to_string()),
        _ => rank.name(),
    }));
}

fn ask_to_concede(_: On<AskToConcede>, mut commands: Commands, source: Res<Source>) {
    let cost = if source.is_a_counted_race() { say!(run_concede_counts) } else { say!(run_concede_is_free) };
    commands.trigger(Question {
        title: say!(run_concede),
        detail: prose::sentences([cost, say!(run_concede_instead)]),
        yes: say!(run_concede_yes),
        action: Arc::new(|commands| commands.trigger(Order::<Race>::act(Action::Concede))),
    });
}
