//! The cards that follow a space game. They lie under the map: the result with its record, and the review.

use bevy::prelude::*;

use super::chart::art;
use crate::{
    coach::Who,
    playthrough::{Source, Status},
    prose::{self, decimal},
    session::{OnShow, ResultButtons, ResultCard, ReviewCard, Session, spawn_account, spawn_graph, spawn_summary},
    space::{
        records::{Fixture, Records},
        rules::{Ending, Position, Side, Space},
        text::{
            hull,
            verdict::{how_it_ended, ledger},
            win_count,
        },
    },
    ui::{
        Drift, Fill, Fit, HINT_FREE_MARK, Nudge, Tone, Type, Ui, button_grid, column, flowing, hide, label, row,
        shrinking_picture, text, when_compact, when_sideways, when_small,
    },
};

impl ResultCard for Space {
    fn spawn_words(card: &mut Ui, session: &Session<Self>, world: &World) {
        let (mission, position) = (session.setup(), session.position());
        let Some((ending, how)) = position.ending.zip(how_it_ended(session, Who::You)) else { return };
        let (portrait, title) = match ending {
            Ending::Found(Side::Player) => (art(Side::Player, false), say!(space_result_won)),
            Ending::Destroyed(Side::Enemy) => (art(Side::Enemy, true), say!(space_result_won)),
            Ending::Destroyed(Side::Player) => (art(Side::Player, true), say!(space_result_wrecked)),
            Ending::Found(Side::Enemy) => (art(Side::Enemy, false), say!(space_result_too_late)),
        };
        let is_unaided = session.status() == Status::Won && session.help().is_hint_free();
        let wins = say!(
            space_result_wins,
            ship = mission.shown_ship(Side::Player, 24),
            wins = win_count(position.player.wins)
        );
        let record = world.resource::<Records>().of(&Fixture::of(mission, Some(world.resource::<Source>())));
        let record = prose::sentences([wins, say!(space_record, record = record.in_words())]);
        let smaller = |kind: Type| when_compact(move |own: &mut Type| *own = kind);
        let words = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(2.0) };
        card.spawn(words).with_children(|words| {
            words.spawn(row(12.0)).with_children(|top| {
                top.spawn((shrinking_picture(portrait, 52.0, 30.0), Drift(3.0)));
                top.spawn((label(title, Type::Title, Tone::Plum), smaller(Type::Heading)));
                if is_unaided {
                    let mark = (shrinking_picture(HINT_FREE_MARK, 36.0, 26.0), Nudge::stamp(0.7));
                    top.spawn((
                        row(4.0),
                        children![mark, label(say!(space_result_no_hints), Type::Small, Tone::Muted)],
                    ));
                }
            });
            words.spawn((text(how, Type::Body, Tone::Plum), smaller(Type::Small)));
            spawn_summary(words);
            // With little room, it is left to the hangar.
            words.spawn((text(record, Type::Small, Tone::Muted), when_compact(hide)));
        });
        if position.ledger.searches > 0 {
            spawn_ledger(card, position);
        }
    }

    fn spawn_buttons(card: &mut Ui, buttons: &ResultButtons<Self>, _: &World) {
        let paired = when_compact(|column: &mut Node| *column = Node { max_width: px(420), ..button_grid() });
        // The four buttons set the card's height, and the planets above it need their room.
        let close = Node { flex_shrink: 0.0, margin: UiRect::vertical(px(-7)), ..column(1.0) };
        let in_two_columns = when_sideways(|list: &mut Node| {
            *list = Node { width: px(344), row_gap: px(4), column_gap: px(4), ..button_grid() }
        });
        card.spawn((close, paired, flowing(), in_two_columns)).with_children(|column| buttons.spawn(column));
    }
}

impl ReviewCard for Space {
    fn spawn_turn(card: &mut Ui, on_show: &OnShow<Self>) {
        let OnShow { play, review, fit, .. } = *on_show;
        let narrower = when_compact(|totals: &mut Node| totals.width = px(244));
        card.spawn((Node { width: px(330), flex_shrink: 0.0, ..column(2.0) }, narrower)).with_children(|totals| {
            spawn_account(totals, play, review);
            // Were it as wide as its column, Bevy would keep room for the account's words at their narrowest.
            spawn_graph(totals, fit.pick(vec2(328.0, 84.0), vec2(242.0, 42.0)), review, on_show.place());
        });
        // Its height is fixed, or the map would shift with each turn's words.
        let room = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(104), ..column(4.0) };
        let room = Node { margin: UiRect::horizontal(px(14)), ..room };
        let closer = when_compact(|room: &mut Node| room.margin = UiRect::right(px(4)));
        let first = when_small(|room: &mut Node| (room.grid_row, room.min_height) = (GridPlacement::start(1), px(80)));
        let words = if on_show.judged().is_some() { on_show.words() } else { ledger(play) };
        card.spawn((room, closer, first)).with_children(|room| {
            if fit == Fit::Roomy {
                room.spawn(label(say!(space_review_title), Type::Heading, Tone::Plum));
            }
            room.spawn(text(words, fit.pick(Type::Body, Type::Small), Tone::Plum));
        });
    }
}

/// With little room it is left to the review, which ends with the same figures.
fn spawn_ledger(card: &mut Ui, Position { ledger, player, .. }: &Position) {
    let table = [
        [say!(space_table_searches, searches = ledger.searches), say!(space_table_average), say!(space_table_yours)],
        [say!(space_table_artifacts), decimal(format!("{:.1}", ledger.expected_finds)), player.artifacts.to_string()],
        [say!(space_table_damage), hull(ledger.expected_damage), hull(ledger.damage)],
    ];
    let hollow = Node {
        min_width: px(250),
        flex_shrink: 0.0,
        padding: UiRect::all(px(10)),
        border_radius: BorderRadius::all(px(12)),
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::fr(1.0), GridTrack::auto(), GridTrack::auto()],
        column_gap: px(14),
        row_gap: px(3),
        ..default()
    };
    card.spawn((hollow, when_compact(hide), Fill(Tone::Sand))).with_children(|cells| {
        for (index, [name, average, yours]) in table.into_iter().enumerate() {
            let kind = if index == 0 { Type::Small } else { Type::Label };
            let cell = |words| (Node { justify_self: JustifySelf::End, ..default() }, label(words, kind, Tone::Plum));
            cells.spawn(label(name, Type::Small, Tone::Plum));
            [average, yours].into_iter().for_each(|figure| _ = cells.spawn(cell(figure)));
        }
    });
}
