//! Shows where the predators could go, and where a pebble would, for the move that the player has picked or is pointing at.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    meadow::{
        board::{Direction, Species, Square, Tile},
        rules::{Fate, Push},
        solve::{
            Risk,
            foresight::{Foreseen, Step, foresee},
        },
        view::{
            Aids, Draw, FollowPointer, Grid, Pointing, ShownBoard, Warned, aim, angle, art_of, depth, is_steered, point,
        },
    },
    ui::{Menu, Sound, Toast, Ui, despawn_all, reset},
};

pub(super) fn plugin(app: &mut App) {
    let forget_pick = reset::<Picked>.run_if(resource_exists_and_changed::<ShownBoard>).before(FollowPointer);
    app.init_resource::<Picked>()
        .init_resource::<Preview>()
        .add_observer(pick_next)
        .add_systems(Update, (forget_pick, look_ahead.run_if(is_steered).after(FollowPointer)).in_set(Draw::Frame))
        .add_systems(Update, draw_preview.run_if(is_steered).in_set(Draw::Fill));
}

/// The order in which moves are picked.
const CLOCKWISE: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
/// The nearest predators are shown, as far as they have this many steps between them. More could not be read.
const MOST_STEPS: usize = 28;
/// However small the squares, an arrow or a badge is this many logical pixels wide.
const LEAST_SIGN: f32 = 18.0;

/// The player wants to pick the next move without making it. After the fourth, none is picked.
#[derive(Event, Clone)]
pub struct Peek;

/// The move that has been picked with [`Peek`].
#[derive(Resource, Default, PartialEq)]
pub struct Picked(pub Option<Direction>);

/// The move that the player is thinking of, and what could come of it.
#[derive(Resource, Default)]
pub struct Preview {
    way: Option<Direction>,
    /// The nearest first.
    predators: Vec<Foreseen>,
    /// The pebble that it would push.
    push: Option<Push>,
    /// The flytraps that those predators could step onto.
    flytraps: BTreeSet<Square>,
    /// Its risk, on a board where the arrows cannot show all of that.
    risk: Option<Risk>,
}

#[derive(Component)]
struct PreviewMark;

impl Preview {
    fn of(ShownBoard { board, position, .. }: &ShownBoard, way: Direction) -> Self {
        let mut predators = foresee(board, position, way);
        while predators.iter().map(|foreseen| foreseen.steps.len()).sum::<usize>() > MOST_STEPS {
            predators.pop();
        }
        let (ground, is_playing) = (position.ground(board), position.fate == Fate::Flying);
        let push = position.kit.equip(way.into()).push(ground, position.fly).filter(|_| is_playing);
        let is_hungry = |&at: &Square| ground.tile(at) == Tile::Flytrap && push.is_none_or(|push| push.to != at);
        let flytraps =
            predators.iter().flat_map(|foreseen| &foreseen.steps).map(|step| step.to).filter(is_hungry).collect();
        let risk = (is_playing && !board.is_plain()).then(|| Risk::of(board, position, way));
        Self { way: Some(way), predators, push, flytraps, risk }
    }

    /// What matters most about the move, and a sentence about it.
    pub fn remark(&self) -> Option<(Tile, String)> {
        let about_predator = || self.nearest_predator().map(|(kind, words)| (Tile::Lair(kind), words));
        let is_in_danger = self.risk.is_some_and(|risk| !risk.is_none());
        let about_the_ground = || self.fed_flytrap().or_else(|| self.pushed_pebble()).filter(|_| !is_in_danger);
        self.unarrowed_danger().or_else(about_the_ground).or_else(about_predator)
    }

    /// Whether the remark should be made for a move that is only pointed at.
    pub fn is_surprising(&self) -> bool {
        self.is_a_toss_up() || self.unarrowed_danger().is_some() || !self.flytraps.is_empty()
    }

    /// Blames the move's risk on whatever would eat her without a step.
    fn unarrowed_danger(&self) -> Option<(Tile, String)> {
        let risk = self.risk?;
        let culprit = risk.culprit.filter(|culprit| !culprit.is_plain())?;
        let words = match risk.is_certain() {
            true => say!(board_peek_would_eat, culprit = culprit.label()),
            false => say!(board_peek_could_eat, culprit = culprit.label()),
        };
        Some((culprit, words))
    }

    fn fed_flytrap(&self) -> Option<(Tile, String)> {
        let is_fatal = |step: &Step| self.flytraps.contains(&step.to);
        let victim = self.predators.iter().find(|foreseen| foreseen.steps.iter().any(is_fatal))?;
        let predator = victim.predator.kind.label();
        let words = match victim.steps.iter().all(is_fatal) {
            true => say!(board_peek_would_feed_flytrap, predator),
            false => say!(board_peek_could_feed_flytrap, predator),
        };
        Some((Tile::Flytrap, words))
    }

    fn pushed_pebble(&self) -> Option<(Tile, String)> {
        let words = match self.push?.onto {
            Tile::Water => say!(board_peek_pebble_sinks),
            Tile::Flytrap => say!(board_peek_pebble_swallowed),
            Tile::Plate => say!(board_peek_pebble_on_plate),
            _ => say!(board_peek_pebble_rolls),
        };
        Some((Tile::Pebble, words))
    }

    /// The kind of the nearest predator, and what it could do in a sentence.
    fn nearest_predator(&self) -> Option<(Species, String)> {
        let nearest = self.predators.first()?;
        let (kind, predator) = (nearest.predator.kind, nearest.predator.kind.label());
        let words = match nearest.choices() {
            _ if nearest.predator.flies() => say!(board_peek_lands_anywhere, predator),
            _ if nearest.steps.iter().any(|step| step.eats) => match kind {
                Species::Wasp => say!(board_peek_red_arrow_stings),
                _ => say!(board_peek_red_arrow_eats, predator),
            },
            _ if nearest.steps.iter().any(|step| step.round > 1) => say!(board_peek_twice),
            _ if self.is_a_toss_up() => say!(board_peek_toss_up),
            0 => say!(board_peek_stuck, predator),
            1 => say!(board_peek_one_step, predator),
            _ => say!(board_peek_at_random, predator),
        };
        Some((kind, words))
    }

    /// Whether the nearest predator is a spider with a choice, which is what a new player least expects.
    fn is_a_toss_up(&self) -> bool {
        self.predators.first().is_some_and(|nearest| nearest.predator.kind == Species::Spider && nearest.choices() > 1)
    }
}

fn pick_next(_: On<Peek>, mut commands: Commands, shown: Res<ShownBoard>, aids: Res<Aids>, mut picked: ResMut<Picked>) {
    if !aids.foresight {
        commands.trigger(Toast(say!(board_peek_off)));
    } else if shown.position.fate == Fate::Flying {
        let next = CLOCKWISE.iter().position(|&way| Some(way) == picked.0).map_or(0, |at| at + 1);
        picked.0 = CLOCKWISE.get(next).copied();
        commands.trigger(Sound("sound/focus"));
    }
}

fn look_ahead(
    shown: Res<ShownBoard>,
    aids: Res<Aids>,
    menu: Res<State<Menu>>,
    pointing: Res<Pointing>,
    warned: Res<Warned>,
    mut picked: ResMut<Picked>,
    mut preview: ResMut<Preview>,
) {
    let pointed = pointing.0.and_then(|target| aim(&shown, target));
    // Whatever the player did last takes over from a pick.
    if pointing.is_changed() && pointed.is_some() || warned.is_changed() || !aids.foresight {
        picked.set_if_neq(Picked(None));
    }
    let way =
        picked.0.or(pointed).or(warned.0).filter(|&way| shown.is_offered(way) && aids.foresight && *menu == Menu::None);
    if way != preview.way || shown.is_changed() {
        *preview = way.map(|way| Preview::of(&shown, way)).unwrap_or_default();
    }
}

fn draw_preview(
    mut commands: Commands,
    preview: Res<Preview>,
    shown: Res<ShownBoard>,
    grid: Single<(Entity, Ref<Grid>)>,
) {
    let (root, grid) = &*grid;
    if !preview.is_changed() && !grid.is_added() {
        return;
    }
    despawn_all::<PreviewMark>(&mut commands);
    let legible = |span: f32| span.max(LEAST_SIGN / grid.side);
    let mut haunted = BTreeSet::new();
    let ghost = |marks: &mut Ui, art, square, alpha| {
        let sprite = grid.sprite(art, 0.62, grid.place(point(square), depth::GHOST));
        marks.spawn((PreviewMark, sprite)).insert(Sprite { color: Color::WHITE.with_alpha(alpha), ..default() });
    };
    let corner = |square| grid.place(point(square) + vec2(0.33, -0.33), depth::STEP + 0.1);
    commands.entity(*root).with_children(|marks| {
        if let Some((push, way)) = preview.push.zip(preview.way) {
            let line = grid.place(point(push.from).midpoint(point(push.to)), depth::STEP);
            let line = line.with_rotation(Quat::from_rotation_z(angle(way)));
            marks.spawn((PreviewMark, grid.sprite("fx/step", legible(0.4), line)));
            // It must show against water of its own colour.
            ghost(marks, "meadow/pebble", push.to, 0.8);
        }
        for &flytrap in &preview.flytraps {
            marks.spawn((PreviewMark, grid.sprite("meadow/flytrap-snap", legible(0.42), corner(flytrap))));
        }
        for Foreseen { predator, steps } in &preview.predators {
            let moves = || steps.iter().filter(|step| step.to != step.from);
            for step in moves() {
                let art = if step.eats { "fx/step-bite" } else { "fx/step" };
                let span = legible(if step.round == 1 { 0.4 } else { 0.3 });
                marks.spawn((PreviewMark, grid.sprite(art, span, arrow(grid, step, shown.position.fly))));
            }
            for end in moves().map(|step| step.to).filter(|&to| to != predator.at && haunted.insert(to)) {
                ghost(marks, art_of(predator.kind).rest, end, 0.5);
            }
        }
        for foreseen in &preview.predators {
            let badge = match foreseen.choices() {
                0 if foreseen.steps.iter().any(|step| step.to == step.from) => "fx/wait",
                0 if !foreseen.predator.flies() => continue,
                1 => continue,
                _ => "fx/chance",
            };
            marks.spawn((PreviewMark, grid.sprite(badge, legible(0.32), corner(foreseen.predator.at))));
        }
    });
}

/// On the line that a step crosses. It keeps to its right, clear of a step the other way and of a move's mark.
fn arrow(grid: &Grid, step: &Step, fly: Square) -> Transform {
    let heading = point(step.to) - point(step.from);
    let aside = match step {
        // The marks of her moves lie on the lines round Mosca's square.
        _ if step.to == fly || step.from == fly => 0.33,
        Step { round: 1, eats: false, .. } => 0.0,
        _ => 0.24,
    };
    grid.place(point(step.from) + heading * 0.52 + heading.perp() * aside, depth::STEP)
        .with_rotation(Quat::from_rotation_z(-heading.to_angle()))
}
