//! The frame round the board: title, tip, turn, side panels and keys.

use super::{
    Diorama, Draw,
    lens::Stage,
    odds::{OddsSlot, StarsSlot},
};
use crate::{
    document::shorten,
    kit::{prelude::*, sky::Horizon},
    meadow::{board::Tile, rules::Meadow},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Meadow), spawn_hud.after(take_seat::<Meadow>))
        .add_systems(Update, show_tally.run_if(moved::<Meadow>).in_set(Draw::Fill));
}

const KEYS: &[(Cap, &str)] = &[
    (Cap::Moves, "Fly"),
    (Cap::Of(Intent::Undo), "Undo"),
    (Cap::Of(Intent::Redo), "Redo"),
    (Cap::Of(Intent::Restart), "Restart"),
    (Cap::Of(Intent::Hint), "Hint"),
    (Cap::Of(Intent::Odds), "Odds"),
    (Cap::Of(Intent::Next), "What is what"),
    (Cap::Of(Intent::Back), "Menu"),
];

/// Holds the guide's remark.
#[derive(Component)]
pub(super) struct GuideSlot;

#[derive(Component)]
struct Tally;

/// The node that a board is drawn behind, taking all the room that is left.
pub fn stage() -> impl Bundle {
    let (margin, border_radius) = (UiRect::top(px(8)), BorderRadius::all(px(size::CORNER)));
    // Beneath its siblings, so that its mask never covers them.
    (Stage, Node { margin, border_radius, ..growing(default()) }, GlobalZIndex(-1))
}

fn spawn_hud(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    billing: Res<Billing>,
    mut horizon: ResMut<Horizon>,
) {
    let board = session.setup();
    horizon.0 = Some(
        billing.scenery.as_ref().map_or("sky/planet".into(), |scenery| format!("space/{}", scenery.planet).into()),
    );
    commands.spawn(page(Screen::Meadow)).with_children(|page| {
        let top =
            children![heading(&billing.eyebrow, &Meadow::title(board)), (Tally, Node { flex_shrink: 0.0, ..row(8.0) })];
        let main = |main: &mut Ui| {
            board.tip.iter().for_each(|tip| _ = main.spawn(subtitle(shorten(tip, 200))));
            main.spawn(stage());
        };
        game_page(page, top, main, |side| {
            side.spawn((OddsSlot, column(0.0)));
            side.spawn((StarsSlot, column(0.0)));
            side.spawn((GuideSlot, Node { min_height: px(116), flex_shrink: 0.0, ..column(0.0) }));
        });
        page.spawn(key_bar(KEYS));
    });
}

fn show_tally(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    diorama: Res<Diorama>,
    tally: Single<Entity, With<Tally>>,
) {
    let crumbs = diorama.board.tiles().iter().filter(|&&tile| tile == Tile::Crumb).count();
    refill(&mut commands, *tally, |tally| {
        if crumbs > 0 {
            tally.spawn(picture("meadow/crumb", 36.0));
            let taken = format!("{} of {crumbs}", crumbs - diorama.position.crumbs.len());
            tally
                .spawn((label(taken, Type::Heading, Tone::Cream), Node { margin: UiRect::right(px(16)), ..default() }));
        }
        tally.spawn(label(format!("Turn {}", session.turn()), Type::Heading, Tone::Lilac));
    });
}
