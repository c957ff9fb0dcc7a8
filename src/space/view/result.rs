//! The card that follows a win or a loss: how it came about, whether it was skill or luck, and the record.

use bevy::prelude::*;

use super::{
    analysis::{Analyse, Analysis},
    chart::art,
};
use crate::{
    document::shorten,
    frame::Frame,
    input::Intent,
    playthrough::{Source, Status},
    prose::count,
    session::{ResultButtons, Session},
    space::{
        records::{Fixture, Records},
        rules::{Ending, Position, Side, Space},
        text::{
            hull,
            verdict::{how_it_ended, summary},
        },
    },
    ui::{
        Drift, Fill, HINT_FREE_MARK, Menu, Nudge, Screen, Tone, Type, Ui, button_grid, column, flowing, foot_dialog,
        goes_to, keyed_button, label, rest_of_row, row, shrinking_picture, text, when_compact, when_sideways,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result.run_if(in_state(Screen::Space)))
        .add_systems(Update, show_summary.run_if(in_state(Screen::Space)).after(Analyse).in_set(Frame::React));
}

/// The width of the card, where there is room.
pub(super) const WIDTH: f32 = 1160.0;

/// The line that waits on the adviser.
#[derive(Component)]
struct Summary;

fn spawn_result(
    mut commands: Commands,
    session: Res<Session<Space>>,
    source: Res<Source>,
    records: Res<Records>,
    buttons: ResultButtons<Space>,
) {
    let (mission, position) = (session.setup(), session.position());
    let Some((ending, how)) = position.ending.zip(how_it_ended(&session)) else { return };
    let (portrait, title) = match ending {
        Ending::Found(Side::Player) => (art(Side::Player, false), "You win!"),
        Ending::Destroyed(Side::Enemy) => (art(Side::Enemy, true), "You win!"),
        Ending::Destroyed(Side::Player) => (art(Side::Player, true), "Wrecked"),
        Ending::Found(Side::Enemy) => (art(Side::Enemy, false), "Too late"),
    };
    let is_unaided = session.status() == Status::Won && session.help().is_hint_free();
    let wins = format!("{} has {}.", shorten(&mission.player.name, 24), count(position.player.wins, "win"));
    let record = format!("{wins} Your record here: {}.", records.of(&Fixture::of(mission, Some(&source))).in_words());
    let smaller = |kind: Type| when_compact(move |own: &mut Type| *own = kind);
    let tell = |card: &mut Ui| {
        let words = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(2.0) };
        card.spawn(words).with_children(|words| {
            words.spawn(row(12.0)).with_children(|top| {
                top.spawn((shrinking_picture(portrait, 52.0, 30.0), Drift(3.0)));
                top.spawn((label(title, Type::Title, Tone::Plum), smaller(Type::Heading)));
                if is_unaided {
                    let mark = (shrinking_picture(HINT_FREE_MARK, 36.0, 26.0), Nudge::stamp(0.7));
                    top.spawn((row(4.0), children![mark, label("No hints", Type::Small, Tone::Muted)]));
                }
            });
            words.spawn((text(how, Type::Body, Tone::Plum), smaller(Type::Small)));
            words.spawn((Summary, text("Working out what was luck…", Type::Label, Tone::Plum)));
            // With little room, it is left to the hangar.
            words.spawn((
                text(record, Type::Small, Tone::Muted),
                when_compact(|line: &mut Node| line.display = Display::None),
            ));
        });
        if position.ledger.searches > 0 {
            spawn_ledger(card, position);
        }
    };
    foot_dialog(&mut commands, Menu::Result, WIDTH, tell, |card| {
        let paired = when_compact(|column: &mut Node| *column = button_grid());
        // The four buttons set the card's height, and the planets above it need their room.
        let close = Node { flex_shrink: 0.0, margin: UiRect::vertical(px(-7)), ..column(1.0) };
        card.spawn((close, paired, flowing(), when_sideways(|list: &mut Node| list.width = px(304)))).with_children(
            |column| {
                buttons.spawn(column, |column| {
                    keyed_button(column, ("icon/chart", "Review", Tone::Sand), Intent::Review, goes_to(Menu::Review));
                });
            },
        );
    });
}

/// With little room it is left to the review, which ends with the same figures.
fn spawn_ledger(card: &mut Ui, Position { ledger, player, .. }: &Position) {
    let table = [
        [count(ledger.searches, "search"), "Average".to_owned(), "Yours".to_owned()],
        ["Artifacts".to_owned(), format!("{:.1}", ledger.expected_finds), player.artifacts.to_string()],
        ["Damage".to_owned(), hull(ledger.expected_damage), hull(ledger.damage)],
    ];
    let hollow = Node {
        min_width: px(250),
        flex_shrink: 0.0,
        padding: UiRect::all(px(10)),
        border_radius: BorderRadius::all(px(12)),
        ..column(3.0)
    };
    let hidden = when_compact(|hollow: &mut Node| hollow.display = Display::None);
    card.spawn((hollow, hidden, Fill(Tone::Sand))).with_children(|lines| {
        for (index, [name, average, yours]) in table.into_iter().enumerate() {
            let kind = if index == 0 { Type::Small } else { Type::Label };
            let cell = |words| {
                let node = Node { width: px(70), justify_content: JustifyContent::End, ..default() };
                (node, children![label(words, kind, Tone::Plum)])
            };
            let name = (rest_of_row(), label(name, Type::Small, Tone::Plum));
            lines.spawn((row(0.0), children![name, cell(average), cell(yours)]));
        }
    });
}

fn show_summary(session: Res<Session<Space>>, analysis: Res<Analysis>, line: Single<(Ref<Summary>, &mut Text)>) {
    let (marker, mut text) = line.into_inner();
    if (marker.is_added() || analysis.is_changed())
        && let Some(review) = analysis.review()
    {
        text.0 = summary(&session, &review);
    }
}
