//! Shows where the predators could go, for the move that the player has picked or is pointing at.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    aids::Aids,
    camera::Grid,
    controls::{Warned, aim},
    costume::costume,
    depth,
    directions::point,
    pointing::{FollowPointer, Pointing},
    shown::Draw,
};
use crate::{
    meadow::{
        board::{Direction, Species},
        rules::Meadow,
        solve::foresight::{Foreseen, Step, foresee},
    },
    playthrough::Status,
    session::{Session, moved},
    ui::{Menu, Screen, Sound, Toast},
};

pub(super) fn plugin(app: &mut App) {
    let on_a_board = || in_state(Screen::Meadow);
    app.init_resource::<Picked>().init_resource::<Preview>().add_observer(pick_next).add_systems(
        Update,
        (
            drop_pick.run_if(moved::<Meadow>).in_set(Draw::Compose),
            look_ahead.run_if(on_a_board()).after(FollowPointer).in_set(Draw::Frame),
            draw_preview.run_if(on_a_board()).in_set(Draw::Fill),
        ),
    );
}

/// The order in which moves are picked.
const CLOCKWISE: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
/// The nearest predators are shown, as far as they have this many steps between them. More could not be read.
const MOST_STEPS: usize = 28;
/// However small the squares, an arrow or a badge is this many logical pixels wide.
const LEAST_SIGN: f32 = 18.0;

/// The player wants to pick the next move without making it. After the fourth, none is picked.
#[derive(Event, Clone)]
pub(super) struct Peek;

/// The move that has been picked with [`Peek`].
#[derive(Resource, Default, PartialEq)]
pub(super) struct Picked(pub Option<Direction>);

/// The move that the player is thinking of, and what could come of it.
#[derive(Resource, Default)]
pub(super) struct Preview {
    way: Option<Direction>,
    /// The nearest first.
    predators: Vec<Foreseen>,
}

#[derive(Component)]
struct PreviewMark;

impl Preview {
    /// The kind of the nearest predator, and what it could do in a sentence.
    pub fn remark(&self) -> Option<(Species, String)> {
        let nearest = self.predators.first()?;
        let (kind, name) = (nearest.predator.kind, nearest.predator.kind.name());
        let words = match nearest.choices() {
            _ if nearest.predator.flies() => format!("A {name} could land on any square, so it has no arrows."),
            _ if nearest.steps.iter().any(|step| step.eats) => {
                format!("The {name} could follow a red arrow, and eat her.")
            }
            _ if nearest.steps.iter().any(|step| step.round > 1) => {
                "On a web, each predator would move twice.".to_owned()
            }
            _ if self.is_a_toss_up() => "Two steps would bring the spider closer. It picks one at random.".to_owned(),
            0 => format!("The nearest {name} would be stuck where it is."),
            1 => format!("The nearest {name} would have just one step to take."),
            _ => format!("A {name} follows one of its arrows, at random."),
        };
        Some((kind, words))
    }

    /// Whether the nearest predator is a spider with a choice, which is what a new player least expects.
    pub fn is_a_toss_up(&self) -> bool {
        self.predators.first().is_some_and(|nearest| nearest.predator.kind == Species::Spider && nearest.choices() > 1)
    }
}

fn pick_next(
    _: On<Peek>,
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    aids: Res<Aids>,
    mut picked: ResMut<Picked>,
) {
    if !aids.foresight {
        commands.trigger(Toast("Predators' steps are switched off in Settings.".to_owned()));
    } else if session.status() == Status::Playing {
        let next = CLOCKWISE.iter().position(|&way| Some(way) == picked.0).map_or(0, |at| at + 1);
        picked.0 = CLOCKWISE.get(next).copied();
        commands.trigger(Sound("sound/focus"));
    }
}

fn drop_pick(mut picked: ResMut<Picked>) {
    picked.set_if_neq(Picked(None));
}

fn look_ahead(
    session: Res<Session<Meadow>>,
    aids: Res<Aids>,
    menu: Res<State<Menu>>,
    pointing: Res<Pointing>,
    warned: Res<Warned>,
    mut picked: ResMut<Picked>,
    mut preview: ResMut<Preview>,
) {
    let pointed = pointing.0.and_then(|target| aim(&session, target));
    // Whatever the player did last takes over from a pick.
    if pointing.is_changed() && pointed.is_some() || warned.is_changed() || !aids.foresight {
        picked.set_if_neq(Picked(None));
    }
    let way = picked.0.or(pointed).or(warned.0).filter(|_| aids.foresight && *menu == Menu::None);
    if way != preview.way || session.is_changed() {
        let mut predators = way.map(|way| foresee(session.setup(), session.position(), way)).unwrap_or_default();
        while predators.iter().map(|foreseen| foreseen.steps.len()).sum::<usize>() > MOST_STEPS {
            predators.pop();
        }
        *preview = Preview { way, predators };
    }
}

fn draw_preview(
    mut commands: Commands,
    preview: Res<Preview>,
    grid: Single<(Entity, Ref<Grid>)>,
    old: Query<Entity, With<PreviewMark>>,
) {
    let (root, grid) = &*grid;
    if !preview.is_changed() && !grid.is_added() {
        return;
    }
    old.iter().for_each(|mark| commands.entity(mark).try_despawn());
    let legible = |span: f32| span.max(LEAST_SIGN / grid.side);
    let mut haunted = BTreeSet::new();
    commands.entity(*root).with_children(|marks| {
        for Foreseen { predator, steps } in &preview.predators {
            let moves = || steps.iter().filter(|step| step.to != step.from);
            for step in moves() {
                let art = if step.eats { "fx/step-bite" } else { "fx/step" };
                let span = legible(if step.round == 1 { 0.4 } else { 0.3 });
                marks.spawn((PreviewMark, grid.sprite(art, span, arrow(grid, step))));
            }
            for end in moves().map(|step| step.to).filter(|&to| to != predator.at && haunted.insert(to)) {
                let ghost = grid.sprite(costume(predator.kind).rest, 0.62, grid.place(point(end), depth::GHOST));
                marks.spawn((PreviewMark, ghost)).insert(Sprite { color: Color::WHITE.with_alpha(0.5), ..default() });
            }
        }
        for foreseen in &preview.predators {
            let badge = match foreseen.choices() {
                0 if foreseen.steps.iter().any(|step| step.to == step.from) => "fx/wait",
                0 if !foreseen.predator.flies() => continue,
                1 => continue,
                _ => "fx/chance",
            };
            let corner = grid.place(point(foreseen.predator.at) + vec2(0.33, -0.33), depth::STEP + 0.1);
            marks.spawn((PreviewMark, grid.sprite(badge, legible(0.32), corner)));
        }
    });
}

/// On the line that a step crosses. It keeps to its right, clear of a step the other way and of a move's mark.
fn arrow(grid: &Grid, step: &Step) -> Transform {
    let heading = point(step.to) - point(step.from);
    let aside = if step.round == 1 && !step.eats { 0.0 } else { 0.24 };
    grid.place(point(step.from) + heading * 0.52 + heading.perp() * aside, depth::STEP)
        .with_rotation(Quat::from_rotation_z(-heading.to_angle()))
}
