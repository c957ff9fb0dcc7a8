//! The Record page.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};
use jiff::civil::Date;

use super::practice::Practise;
use crate::{
    frame::Frame,
    journal::{
        drill::game_of,
        section::{Journal, PastRace, Tally},
        words::{commonest, points, week_in_words},
    },
    platform::clock::Today,
    playthrough::Source,
    prose::{self, date, short_date},
    race::rules::Race,
    session::{OpenReview, Opened, Stars, show_game},
    ui::{
        Fit, Named, Screen, Tone, Type, Ui, button, card, card_grid, centred, centred_row, chance_graph, column,
        despawn_all, hang_planet, label, page, page_top, panel, picture, play_tune, refuse, spanning, spread, text,
        triggers,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = state_changed::<Screen>.or_eager(resource_changed::<Journal>).or_eager(resource_changed::<Fit>);
    app.add_observer(open_review)
        .add_systems(OnEnter(Screen::Record), (hang_planet("space/saturn"), play_tune("music/title")))
        .add_systems(Update, spawn_page.run_if(is_stale).run_if(in_state(Screen::Record)).in_set(Frame::React));
}

/// The graph has the latest weeks, up to this many.
const MOST_WEEKS: usize = 26;
/// The top of the graph is at least this, so that good play looks low.
const LEAST_TOP: f64 = 0.04;
const RACE_CARD: f32 = 228.0;

#[derive(Component)]
struct RecordPage;

fn spawn_page(mut commands: Commands, journal: Res<Journal>, stars: Res<Stars>, today: Res<Today>, fit: Res<Fit>) {
    despawn_all::<RecordPage>(&mut commands);
    commands.spawn((page(Screen::Record), RecordPage)).with_children(|page| {
        page_top(page, &say!(record_eyebrow), &say!(record_title), Screen::Title, |actions| {
            let due = journal.due(&stars, today.0).len();
            let (words, tone) =
                if due > 0 { (say!(record_practice_due, due), Tone::Amber) } else { (say!(name_practice), Tone::Sand) };
            actions.spawn((button("icon/bulb", words, tone), triggers(Practise)));
        });
        page.spawn(card_grid()).with_children(|grid| {
            let width = fit.pick(540.0, 340.0);
            let sheet = || panel(spanning(width + 40.0, column(4.0)), Tone::Cream);
            grid.spawn(sheet())
                .with_children(|sheet| spawn_weeks(sheet, &journal.weeks(), vec2(width, fit.pick(130.0, 70.0))));
            if let Some([kind, example]) = commonest(&journal, &stars) {
                grid.spawn(sheet()).with_children(|sheet| {
                    sheet.spawn(label(say!(record_commonest_heading), Type::Heading, Tone::Plum));
                    sheet.spawn(text(kind, Type::Strong, Tone::Plum));
                    sheet.spawn(text(example, Type::Body, Tone::Plum));
                });
            }
            journal.races().into_iter().for_each(|(_, race)| spawn_race(grid, race));
        });
    });
}

fn spawn_weeks(sheet: &mut Ui, weeks: &[(Date, Tally)], size: Vec2) {
    sheet.spawn(label(say!(record_weeks_heading), Type::Heading, Tone::Plum));
    let weeks = &weeks[weeks.len().saturating_sub(MOST_WEEKS)..];
    let (Some(first), Some(last)) = (weeks.first(), weeks.last()) else {
        sheet.spawn(text(say!(record_no_decisions), Type::Body, Tone::Plum));
        return;
    };
    // The foot of the graph is perfect play, so a flat record looks flat.
    let top = weeks.iter().map(|(_, tally)| tally.mean() * 1.2).fold(LEAST_TOP, f64::max);
    let line: Vec<_> = weeks.iter().map(|(_, tally)| (tally.mean() / top, false)).collect();
    let legend = prose::sentences([say!(record_measure), say!(record_graph_scale, top = points(top))]);
    sheet.spawn(text(legend, Type::Small, Tone::Muted));
    chance_graph(sheet, size, &line, 1, line.len() - 1, None);
    if weeks.len() > 1 {
        let [from, to] = [first, last].map(|(monday, tally)| {
            let words = say!(record_graph_end, date = short_date(*monday), cost = points(tally.mean()));
            label(words, Type::Small, Tone::Muted)
        });
        sheet.spawn((spread(), children![from, to]));
    }
    sheet.spawn(text(week_in_words(last), Type::Label, Tone::Plum));
}

fn spawn_race(grid: &mut Ui, race: &PastRace) {
    let line = race.replay.clone();
    let recall = move |_: On<Activate>, mut commands: Commands| match line.as_deref().and_then(game_of::<Race>) {
        Some(play) => show_game(&mut commands, play, Source::Recalled),
        None => refuse(&mut commands, say!(record_race_not_kept)),
    };
    grid.spawn((card(RACE_CARD), observe(recall))).with_children(|face| {
        face.spawn(label(date(race.day.0), Type::Small, Tone::Muted));
        face.spawn(centred(race.finish.in_words(), Type::Label, Tone::Plum));
        face.spawn((centred_row(2.0), Named(race.build_in_words()), Pickable::IGNORE)).with_children(|build| {
            race.build.items().for_each(|item| _ = build.spawn(picture(item.art(), 32.0)));
        });
        face.spawn(centred(race.billing(), Type::Small, Tone::Muted));
    });
}

fn open_review(opened: On<Opened>, mut commands: Commands) {
    if **opened == Source::Recalled {
        commands.trigger(OpenReview(None));
    }
}
