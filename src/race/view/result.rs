//! The card that follows a race.

use bevy::prelude::*;

use super::{analysis::Analysis, debrief::spawn_lesson_slot, review::OpenReview, shown::Show, start::StartRace};
use crate::{
    input::Intent,
    playthrough::Source,
    race::{
        records::Records,
        rules::{Ending, Race},
        text::{advice::summary, news::ending_in_words},
    },
    save::SaveApp,
    session::{ResultButtons, Session, result_heading, win_heading},
    ui::{Fit, Menu, Preferred, Screen, Tone, Type, Ui, button, keyed_button, side_dialog, text, triggers},
};

pub(super) fn plugin(app: &mut App) {
    app.load_progress::<Records>()
        .add_systems(OnEnter(Menu::Result), spawn_result.run_if(in_state(Screen::Race)))
        .add_systems(Update, show_summary.in_set(Show::Fill));
}

/// The line that waits on the adviser.
#[derive(Component)]
struct Summary;

fn spawn_result(
    mut commands: Commands,
    session: Res<Session<Race>>,
    source: Res<Source>,
    records: Res<Records>,
    fit: Res<Fit>,
    buttons: ResultButtons<Race>,
) {
    let (position, rank) = (session.position(), session.setup().rank);
    let Some(ending) = position.ending else { return };
    let (words, is_ranked) = (ending_in_words(position, ending), *source == Source::Race);
    let promotion = rank.next().filter(|_| ending == Ending::Won && is_ranked);
    let tell = |card: &mut Ui| {
        match ending {
            Ending::Won => win_heading(card, "space/ship", "You win!", words.trim_end_matches('.'), session.help()),
            Ending::Outrun => result_heading(card, "space/enemy", "Too late", words),
            Ending::OutOfHearts => result_heading(card, "race/heart-empty", "Gulp!", words),
            Ending::Conceded => result_heading(card, "space/enemy", "Given up", words),
        }
        let departure =
            position.visit.as_ref().and_then(|visit| visit.departure).filter(|_| ending != Ending::Conceded);
        departure.into_iter().for_each(|departure| spawn_lesson_slot(card, departure));
        if *fit == Fit::Roomy || ending == Ending::Won {
            card.spawn((Summary, text("Working out what was luck…", Type::Label, Tone::Plum)));
        }
        if let Some(next) = promotion {
            card.spawn(text(format!("Next, {}: {}", next.name(), next.twist()), Type::Small, Tone::Muted));
        }
    };
    side_dialog(&mut commands, Menu::Result, tell, |card| {
        let (words, next) = match promotion {
            Some(next) => ("Next rank", next),
            None => ("New race", if is_ranked { rank } else { records.highest_open() }),
        };
        if !buttons.spawn_opening(card) {
            card.spawn((button("icon/flag", words, Tone::Amber), Preferred, triggers(StartRace(next))));
        }
        keyed_button(card, ("icon/chart", "Review", Tone::Sand), Intent::Review, triggers(OpenReview(None)));
        buttons.spawn_closing(card);
    });
}

fn show_summary(analysis: Res<Analysis>, line: Single<(Ref<Summary>, &mut Text)>) {
    let (marker, mut text) = line.into_inner();
    if let Some(review) = analysis.review().filter(|_| marker.is_added() || analysis.is_changed()) {
        text.0 = summary(review);
    }
}
