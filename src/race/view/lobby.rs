//! The page of ranks, records, ships and rivals, and the way into today's race.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{
    lineup,
    start::{StartDailyRace, StartRace},
};
use crate::{
    platform::clock::Today,
    prose,
    race::{
        entering::{self, under_way},
        rank::Rank,
        records::{Records, Tally},
        rules::Race,
    },
    save::{SavedGames, read_games},
    ui::{
        Fill, Ink, Preferred, Screen, Toast, Tone, Type, Ui, button, card, card_grid, centred, column, hang_planet,
        icon, label, page, page_top, panel, picture, pile, play_tune, row, size, stack, text, triggers, when_narrow,
    },
};

pub(super) fn plugin(app: &mut App) {
    let lobby = (read_games::<Race>, spawn_lobby).chain();
    app.add_systems(OnEnter(Screen::Races), (lobby, hang_planet("space/jupiter"), play_tune("music/title")));
}

const CARD: f32 = 184.0;

fn spawn_lobby(mut commands: Commands, records: Res<Records>, saved: Res<SavedGames<Race>>, today: Res<Today>) {
    let highest = records.highest_open();
    let preferred = Rank::all().rfind(|&rank| under_way(&saved, rank).is_some()).unwrap_or(highest);
    commands.spawn(page(Screen::Races)).with_children(|page| {
        page_top(page, &say!(run_title), &say!(run_lobby_title), Screen::Title, |_| {});
        page.spawn(card_grid()).with_children(|grid| {
            for rank in Rank::all() {
                let mut face = grid.spawn(card(CARD));
                face.insert_if(Preferred, || rank == preferred);
                let invitation = if rank > highest {
                    let toast = Toast(say!(run_rank_locked, rank = highest.name()));
                    face.insert((Fill(Tone::Lilac), triggers(toast)));
                    None
                } else {
                    face.insert(triggers(StartRace(rank))).insert_if(Fill(Tone::Amber), || rank == preferred);
                    Some(if under_way(&saved, rank).is_some() { say!(run_continue) } else { say!(run_start) })
                };
                face.with_children(|face| spawn_rank(face, rank, records.at(rank), invitation));
            }
            lineup::spawn_cards(grid, &records);
            spawn_today(grid, &records, today.0);
            for day in saved.unfinished_days().filter(|&day| day < today.0 && records.on(day).is_none()) {
                let words = say!(run_finish_day, date = prose::day_and_month(day));
                grid.spawn((button("icon/flag", words, Tone::Sand), triggers(entering::of_day(day, &records, None))));
            }
        });
    });
}

/// Fills a rank's card. One that is not open has no `invitation`.
fn spawn_rank(face: &mut Ui, rank: Rank, tally: Tally, invitation: Option<String>) {
    face.spawn((pile(4.0), Pickable::IGNORE)).with_children(|top| {
        top.spawn(picture(format!("race/rank-{}", rank.number()), 60.0))
            .insert_if(Ink(Tone::Haze), || invitation.is_none());
        top.spawn(label(say!(run_rank_heading, number = rank.number(), rank = rank.name()), Type::Heading, Tone::Plum));
        let twist = Node { width: px(CARD - 28.0), min_height: px(62), ..default() };
        top.spawn((twist, centred(rank.twist(), Type::Small, Tone::Plum)));
        record_lines(tally).into_iter().for_each(|line| _ = top.spawn(label(line, Type::Small, Tone::Muted)));
    });
    let price = say!(run_rank_price, number = rank.number() - 1);
    let (line, sign, words) = match invitation {
        Some(words) => (row(6.0), icon("icon/flag", 22.0, Tone::Plum), label(words, Type::Heading, Tone::Plum)),
        None => (row(4.0), icon("icon/lock", 20.0, Tone::Plum), label(price, Type::Small, Tone::Plum)),
    };
    face.spawn((line, Pickable::IGNORE, children![sign, words]));
}

fn record_lines(Tally { won, lost, unaided, fewest_days, best_streak, .. }: Tally) -> Vec<String> {
    let lines = [
        (won > 0 || lost > 0).then(|| say!(run_won_and_lost, won, lost)),
        (won > 0).then(|| say!(run_unaided, won = unaided)),
        fewest_days.map(|days| say!(run_quickest, days)),
        (best_streak > 1).then(|| say!(run_best_streak, won = best_streak)),
    ];
    lines.into_iter().flatten().collect()
}

fn spawn_today(grid: &mut Ui, records: &Records, today: Date) {
    let (won, played) = records.days_won();
    let (about, invitation, tone) = match records.on(today) {
        None => (say!(run_today_rules), say!(run_today_start), Tone::Amber),
        Some(finish) => (say!(run_today_finish, finish = finish.in_words()), say!(run_today_practise), Tone::Sand),
    };
    let history = if played > 0 { say!(run_today_history, won, days = played) } else { String::new() };
    let line = Node { width: px(780), ..row(size::GAP) };
    grid.spawn((panel(line, Tone::Cream), when_narrow(stack))).with_children(|line| {
        line.spawn(icon("icon/calendar", 36.0, Tone::Plum));
        line.spawn(Node { flex_grow: 1.0, ..column(0.0) }).with_children(|words| {
            let title = label(say!(run_today_heading), Type::Heading, Tone::Plum);
            words.spawn((row(size::GAP), children![title, label(history, Type::Small, Tone::Muted)]));
            words.spawn(text(about, Type::Small, Tone::Plum));
        });
        line.spawn((button("icon/flag", invitation, tone), triggers(StartDailyRace)));
    });
}
