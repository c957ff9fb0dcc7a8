//! The card that follows a win or a loss, with the player's luck laid out.

use bevy::prelude::*;

use super::{bridge, chart::art};
use crate::{
    document::shorten,
    playthrough::Status,
    prose::count,
    session::{ResultButtons, Session, result_heading},
    space::{
        rules::{Ending, Side, Space},
        text::{conclusion, hull},
    },
    ui::{Fill, Menu, Screen, Tone, Type, column, foot_dialog, label, rest_of_row, row},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result.run_if(in_state(Screen::Space)));
}

fn spawn_result(mut commands: Commands, session: Res<Session<Space>>, buttons: ResultButtons<Space>) {
    let (mission, position) = (session.setup(), session.position());
    let Some(ending) = position.ending else { return };
    let (portrait, title) = match (session.status(), ending) {
        (Status::Won, _) => (art(Side::Player, false), "You win!"),
        (_, Ending::Destroyed(_)) => (art(Side::Player, true), "Wrecked"),
        _ => (art(Side::Enemy, false), "Too late"),
    };
    let ledger = position.ledger;
    let table = [
        [count(ledger.searches, "search"), "Average".to_owned(), "Yours".to_owned()],
        ["Artifacts".to_owned(), format!("{:.1}", ledger.expected_finds), position.player.artifacts.to_string()],
        ["Damage".to_owned(), hull(ledger.expected_damage), hull(ledger.damage)],
    ];
    foot_dialog(&mut commands, Menu::Result, bridge::WIDTH, |card| {
        let wins = format!("{} has {}.", shorten(&mission.player.name, 40), count(position.player.wins, "win"));
        card.spawn(Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(2.0) }).with_children(
            |words| {
                result_heading(words, portrait, title, format!("{}\n{wins}", conclusion(mission, ending)));
            },
        );
        if ledger.searches > 0 {
            let hollow = Node {
                min_width: px(250),
                flex_shrink: 0.0,
                padding: UiRect::all(px(10)),
                border_radius: BorderRadius::all(px(12)),
                ..column(3.0)
            };
            card.spawn((hollow, Fill(Tone::Sand))).with_children(|lines| {
                for (index, [name, average, yours]) in table.into_iter().enumerate() {
                    let kind = if index == 0 { Type::Small } else { Type::Label };
                    let cell = |words| {
                        (
                            Node { width: px(70), justify_content: JustifyContent::End, ..default() },
                            children![label(words, kind, Tone::Plum)],
                        )
                    };
                    lines.spawn((
                        row(0.0),
                        children![(rest_of_row(), label(name, Type::Small, Tone::Plum)), cell(average), cell(yours)],
                    ));
                }
            });
        }
        card.spawn(Node { flex_shrink: 0.0, ..column(8.0) }).with_children(|column| buttons.spawn(column, |_| {}));
    });
}
