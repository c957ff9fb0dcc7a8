//! The frame round the board: title, tip, turn, side panels and keys.

use bevy::prelude::*;

use super::{
    analysis::odds::{OddsSlot, StarsSlot, ToggleOdds},
    board::{
        aside::{Tally, TitleRow, place_heading},
        camera::board_area,
        shown::{Draw, ShownBoard, Steered, Supposition},
        style::BoardStyle,
    },
    input::controls::{TakeOff, steering},
    overlay::{
        guide::{Browse, GuideSlot},
        preview::Peek,
    },
};
use crate::{
    document::shorten,
    input::Intent,
    meadow::{board::Tile, rules::Meadow},
    playthrough::Source,
    session::{Caption, Order, Past, ScreenGame, Session, SessionStart, game_controls},
    ui::{
        Cap, Controls, Fill, Horizon, Screen, StepsAside, Tone, Type, Ui, column, game_heading, game_keys, game_page,
        label, landmark_room, page, picture, refill, rigid, rounded, row, squared, subtitle, when_compact, when_narrow,
        when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<ShownBoard>;
    app.add_observer(|wish: On<TakeOff>, mut commands: Commands| commands.trigger(Order::<Meadow>::act(wish.0)))
        .add_systems(OnEnter(Screen::Meadow), (spawn_hud, place_heading).chain().after(SessionStart))
        .add_systems(Update, place_heading.run_if(in_state(Screen::Meadow)).in_set(Draw::Compose))
        .add_systems(Update, show_tally.run_if(is_stale).run_if(in_state(Screen::Meadow)).in_set(Draw::Fill));
}

fn keys() -> [(Cap, String); 9] {
    [
        (Cap::Moves, say!(board_key_fly)),
        (Cap::Of(Intent::Act), say!(board_key_peek)),
        (Cap::Of(Intent::Undo), say!(button_undo)),
        (Cap::Of(Intent::Redo), say!(button_redo)),
        (Cap::Of(Intent::Restart), say!(button_restart)),
        (Cap::Of(Intent::Hint), say!(button_hint)),
        (Cap::Of(Intent::Odds), say!(board_key_odds)),
        (Cap::Of(Intent::Next), say!(board_key_guide)),
        (Cap::Of(Intent::Back), say!(button_menu)),
    ]
}

/// Adds steering, peeking and the guide to a page's `controls`.
pub fn board_controls(controls: Controls) -> impl Bundle {
    let controls = steering(controls)
        .on(Intent::Act, Peek)
        .on(Intent::Confirm, Peek)
        .on_each(Intent::Next, Browse::Next)
        .on_each(Intent::Previous, Browse::Previous);
    (Steered, controls)
}

/// The panel in which the guide speaks.
pub fn guide_slot() -> impl Bundle {
    let node = Node { min_height: px(116), flex_shrink: 0.0, ..column(0.0) };
    let lower = when_compact(|guide: &mut Node| guide.min_height = px(104));
    (GuideSlot, node, lower, when_small(|guide: &mut Node| guide.min_height = px(76)))
}

fn spawn_hud(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    caption: Res<Caption>,
    source: Res<Source>,
    style: Res<BoardStyle>,
    mut horizon: ResMut<Horizon>,
) {
    let board = session.setup();
    match style.sky() {
        Some(sky) => commands.insert_resource(sky),
        None => horizon.0 = Some("sky/planet".into()),
    }
    let controls = game_controls::<Meadow>().on(Intent::Odds, ToggleOdds);
    commands.spawn((page(Screen::Meadow), board_controls(controls))).with_children(|page| {
        // Figures differ in width, which must not wrap the title anew and move the board.
        let steady =
            when_narrow(|tally: &mut Node| (tally.min_width, tally.justify_content) = (px(84), JustifyContent::End));
        let tally = (Tally, rigid(row(8.0)), steady);
        let top = children![game_heading(&caption.eyebrow, &Meadow::title(board)), tally];
        let main = |main: &mut Ui| {
            board.shown_tip().iter().for_each(|tip| spawn_tip(main, tip, &style));
            main.spawn(board_area());
        };
        game_page(page, (TitleRow, top), main, |side| {
            side.spawn(landmark_room());
            side.spawn((OddsSlot, column(0.0)));
            if *source != Source::Practice {
                side.spawn((StarsSlot, column(0.0)));
            }
            side.spawn(guide_slot());
        });
        page.spawn(game_keys(keys()));
    });
}

/// A long tip reaches down to where a place's sky is bright, so there it has a dark ground.
fn spawn_tip(main: &mut Ui, tip: &str, style: &BoardStyle) {
    let words = subtitle(shorten(tip, 200));
    if style.sky().is_none() {
        main.spawn((words, StepsAside));
        return;
    }
    let chip = Node { padding: UiRect::axes(px(10), px(2)), ..rounded(10.0, rigid(column(0.0))) };
    let ground = Node { align_self: AlignSelf::Start, max_width: percent(100), ..chip };
    main.spawn((ground, StepsAside, Fill(Tone::Scrim), children![words]));
}

fn show_tally(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    past: Option<Res<Past<Meadow>>>,
    source: Res<Source>,
    supposition: Option<Res<Supposition>>,
    shown: Res<ShownBoard>,
    tally: Single<Entity, With<Tally>>,
) {
    let crumbs = shown.board.tiles().iter().filter(|&&tile| tile == Tile::Crumb).count();
    let turn = match past {
        Some(past) if *source == Source::Watched => say!(board_tally_turn, turn = past.turn()),
        Some(past) if past.turn() < session.turn() => say!(board_tally_before_move, number = past.turn() + 1),
        Some(_) => say!(board_tally_end),
        None => say!(board_tally_turn, turn = session.turn()),
    };
    let turn = if supposition.is_some() { say!(board_tally_what_if) } else { turn };
    refill(&mut commands, *tally, |tally| {
        if crumbs > 0 {
            tally.spawn((picture("meadow/crumb", 36.0), when_small(squared(24.0))));
            let taken = say!(board_tally_crumbs, taken = crumbs - shown.position.crumbs.len(), crumbs);
            tally
                .spawn((label(taken, Type::Heading, Tone::Cream), Node { margin: UiRect::right(px(16)), ..default() }));
        }
        tally.spawn(label(turn, Type::Heading, Tone::Lilac));
    });
}
