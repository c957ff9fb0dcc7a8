//! Lines that show for a few seconds and ask for nothing.
//!
//! They lie over the screen's heading, which is the one place where they hide nothing that is played or pressed.

use bevy::prelude::*;

use super::{
    animation::Animation,
    audio::Sound,
    fit::{Fit, padded, set_in, when_compact},
    motion::Nudge,
    scene::{Screen, screen_is_pending},
    theme::{Tone, Type, seconds},
    widgets::{Heading, bounds, centred, column, despawn_all, panel, rest_of_row, row},
};
use crate::frame::Frame;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Tray, Node::default(), GlobalZIndex(30), Pickable::IGNORE));
    let systems = (
        tie_to_screen.run_if(not(screen_is_pending)),
        place_tray.run_if(any_with_component::<Age>.or_else(any_with_component::<Passing>)),
        age,
    );
    app.add_observer(show_toast)
        .add_observer(show_banner)
        .add_observer(dismiss_toast)
        .add_observer(show_bulletin)
        .add_systems(Update, systems.in_set(Frame::Animate));
}

/// A line about the screen on show, or the one that is opening. It goes with that screen, or with the next toast.
#[derive(Event, Clone)]
pub struct Toast(pub String);

/// A [`Toast`] that stays until it is dismissed, or its screen goes.
#[derive(Event, Clone)]
pub struct Banner(pub String);

/// Takes down any [`Toast`] or [`Banner`], because what it spoke of has passed.
#[derive(Event, Clone)]
pub struct DismissToast;

/// A line that matters wherever the player goes, such as news of the save. Nothing cuts its stay short.
#[derive(Event, Clone)]
pub struct Bulletin(pub String);

/// No line is wider than this.
const WIDEST: f32 = 780.0;
/// Where a screen has no heading, lines are this wide, in the middle of its top.
const USUAL_WIDTH: f32 = 500.0;
/// On a phone, a line is this wide even if the heading is not.
const NARROWEST: f32 = 340.0;
/// A line reaches this far past the heading, to hide all of it.
const OVERLAP: f32 = 5.0;

/// Holds the lines on show.
#[derive(Component)]
struct Tray;

/// In seconds.
#[derive(Component)]
struct Age(f32);

/// On the line of a [`Toast`] or a [`Banner`].
#[derive(Component)]
struct Passing;

/// Tells the player why not, with the sound of a refusal.
pub fn refuse(commands: &mut Commands, why: impl Into<String>) {
    commands.trigger(Sound("sound/refuse"));
    commands.trigger(Toast(why.into()));
}

fn line(words: &str, tray: Entity) -> impl Bundle + use<> {
    let face = Node { padding: UiRect::axes(px(18), px(7)), flex_grow: 1.0, ..row(0.0) };
    let words =
        (rest_of_row(), centred(words.to_owned(), Type::Strong, Tone::Cream), when_compact(set_in(Type::Label)));
    let slim = when_compact(padded(12.0, 2.0));
    (Age(0.0), panel(face, Tone::Slate), slim, Nudge::POP, Pickable::IGNORE, ChildOf(tray), children![words])
}

fn show_toast(
    toast: On<Toast>,
    mut commands: Commands,
    tray: Single<Entity, With<Tray>>,
    toasts: Query<Entity, (With<Passing>, With<Age>)>,
) {
    toasts.iter().for_each(|last| commands.entity(last).try_despawn());
    commands.spawn((Passing, line(&toast.0, *tray)));
}

fn show_banner(banner: On<Banner>, mut commands: Commands, tray: Single<Entity, With<Tray>>) {
    commands.spawn((Passing, line(&banner.0, *tray))).remove::<Age>();
}

fn dismiss_toast(_: On<DismissToast>, mut commands: Commands) {
    despawn_all::<Passing>(&mut commands);
}

fn show_bulletin(bulletin: On<Bulletin>, mut commands: Commands, tray: Single<Entity, With<Tray>>) {
    commands.spawn(line(&bulletin.0, *tray));
}

fn tie_to_screen(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    loose: Query<Entity, (With<Passing>, Without<DespawnOnExit<Screen>>)>,
) {
    loose.iter().for_each(|toast| _ = commands.entity(toast).try_insert(DespawnOnExit(**screen)));
}

fn place_tray(
    mut tray: Single<&mut Node, With<Tray>>,
    headings: Query<(&ComputedNode, &UiGlobalTransform), With<Heading>>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    fit: Res<Fit>,
) {
    let top_middle = Rect::from_center_size(vec2(window.width() / scale.0 / 2.0, 10.0), vec2(USUAL_WIDTH, 0.0));
    let heading = headings.iter().find(|heading| heading.0.size().x > 0.0);
    let mut place = heading.map_or(top_middle, |heading| bounds(heading).inflate(OVERLAP));
    if fit.is_a_phone() {
        place.max.x = place.max.x.max(place.min.x + NARROWEST);
    }
    let place = place.intersect(Rect::new(0.0, 0.0, window.width() / scale.0, f32::MAX));
    tray.set_if_neq(Node {
        position_type: PositionType::Absolute,
        left: px(place.min.x),
        top: px(place.min.y),
        width: px(place.width().min(WIDEST)),
        min_height: px(place.height()),
        ..column(6.0)
    });
}

fn age(mut commands: Commands, mut animation: Animation, lines: Query<(Entity, &mut Age)>) {
    for (entity, mut age) in lines {
        age.0 += animation.step();
        if age.0 > seconds::TOAST {
            commands.entity(entity).try_despawn();
        }
    }
}
