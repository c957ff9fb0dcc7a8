//! The closing scene, beside the result: how it ended, what she carried, and anything that it has unlocked.

use bevy::prelude::*;

use super::{
    build::strip,
    score::scoreboard,
    shown::{MovedOn, Show, Shown, Stage, needs_page, showing},
};
use crate::{
    input::Intent,
    race::{
        fleet::Entrant,
        records::Records,
        rules::{Ending, Race},
    },
    session::{Caption, Session, game_controls},
    ui::{
        Burst, Cap, Fill, Fit, Menu, Nudge, Screen, Sound, StateScoped, Tone, Type, Ui, centred_pile, centred_row,
        game_heading, game_keys, game_page, growing, image, label, page, picture, play_tune, rigid, rounded, row,
    },
};

pub(super) fn plugin(app: &mut App) {
    let opening = (spawn_scene, play_tune("music/title")).run_if(needs_page(Stage::Ending));
    app.remove_on_exit::<LockedBefore>(Screen::Race)
        .add_systems(OnEnter(Screen::Race), note_locks)
        .add_systems(OnEnter(Menu::Result), raise_curtain.run_if(in_state(Screen::Race)))
        .add_systems(Update, opening.in_set(Show::Spawn))
        .add_systems(Update, fit_picture.run_if(showing(Stage::Ending)).in_set(Show::Fill));
}

/// The ships and rivals that were locked when this race was opened.
#[derive(Resource)]
struct LockedBefore(Vec<Entrant>);

/// The room for the scene's picture, which is its only child.
#[derive(Component)]
struct PictureFrame;

fn note_locks(mut commands: Commands, records: Res<Records>) {
    commands.insert_resource(LockedBefore(records.locked()));
}

/// The scene comes with the result, and has its fanfare only the first time.
fn raise_curtain(
    mut commands: Commands,
    race: Res<Session<Race>>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    mut moved_on: ResMut<MovedOn>,
) {
    if moved_on.0.replace(race.turn()) != Some(race.turn()) && race.position().ending == Some(Ending::Won) {
        commands.trigger(Sound("sound/triumph"));
        for (burst, across) in [0.2, 0.55, 0.35].into_iter().enumerate() {
            let at = window.size() / scale.0 * vec2(across, 0.35);
            commands.delayed().secs(0.3 * burst as f32).trigger(Burst::confetti(at, 260.0));
        }
    }
}

fn spawn_scene(
    mut commands: Commands,
    shown: Res<Shown>,
    caption: Res<Caption>,
    records: Res<Records>,
    locked: Res<LockedBefore>,
    fit: Res<Fit>,
) {
    let (art, title) = match shown.position.ending {
        Some(Ending::Won) => ("story/race-won", say!(run_scene_won)),
        Some(Ending::OutOfHearts) => ("story/race-no-hearts", say!(run_scene_no_hearts)),
        _ => ("story/race-outflown", say!(run_scene_lost)),
    };
    commands.spawn((page(Screen::Race), shown.page(), game_controls::<Race>())).with_children(|page| {
        let main = |main: &mut Ui| {
            main.spawn((PictureFrame, growing(centred_pile(0.0)))).with_child((
                rigid(default()),
                image(art, 800.0),
                Nudge::ENTER,
            ));
            main.spawn(Node { flex_wrap: FlexWrap::Wrap, ..rigid(centred_row(6.0)) }).with_children(|line| {
                line.spawn(strip(shown.position.standing.build(), fit.pick(56.0, 30.0)));
                for (place, &entrant) in locked.0.iter().filter(|&&entrant| records.has(entrant)).enumerate() {
                    let words = label(say!(run_unlocked, name = entrant.about().name), Type::Strong, Tone::Plum);
                    let badge = Node { padding: UiRect::horizontal(px(8)), ..rounded(14.0, rigid(row(4.0))) };
                    let parts = children![picture(entrant.art(), fit.pick(44.0, 26.0)), words];
                    line.spawn((badge, Fill(Tone::Amber), Nudge::stamp(0.6 + 0.3 * place as f32), parts));
                }
            });
        };
        game_page(page, children![game_heading(&caption.eyebrow, &title), scoreboard()], main, |_| {});
        page.spawn(game_keys([(Cap::Of(Intent::Back), say!(button_menu))]));
    });
}

/// The picture is twice as wide as it is high, and as large as its frame allows.
fn fit_picture(frame: Single<(&ComputedNode, &Children), With<PictureFrame>>, mut nodes: Query<&mut Node>) {
    let (room, children) = *frame;
    let height = (room.size() * room.inverse_scale_factor / vec2(2.0, 1.0)).min_element().floor();
    if let Some(mut picture) = nodes.iter_many_mut(children).fetch_next() {
        picture.set_if_neq(Node { width: px(2.0 * height), height: px(height), ..rigid(default()) });
    }
}
