//! A finger does what a mouse and the arrows would: a tap clicks, a hold hovers, and a stroke steers, draws or scrolls.

use bevy::{
    camera::NormalizedRenderTarget,
    ecs::system::SystemParam,
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    picking::pointer::{Location, PointerAction, PointerId, PointerInput},
    prelude::*,
    ui::UiStack,
    window::{RequestRedraw, WindowEvent, WindowRef},
};

use super::{
    intent::Intent,
    queue::{Entry, Queue},
};

/// A finger that has moved fewer logical pixels than this is still.
const SLIP: f32 = 12.0;
/// A swipe is at least this long.
const SWIPE: f32 = 28.0;
/// A finger that is still for this many seconds, and frames, is holding. One slow frame must not make a tap a hold.
const HOLD: (f32, u32) = (0.45, 4);

/// What a stroke does that begins on this node. Anywhere else, it scrolls.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Strokes {
    /// It is a press of its direction.
    Steer,
    /// It is a drag of the mouse.
    Draw,
}

/// What a finger does that rests on this node.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub enum Holds {
    /// It hovers, as it does anywhere else.
    #[default]
    Hover,
    /// It is a tap, however slow, since there is nothing to see by hovering.
    Tap,
}

/// Whether things are sized for a finger: from a touch until the next key or pad's button.
#[derive(Resource, Clone, Copy, PartialEq, Deref)]
pub struct ByFinger(pub bool);

/// The node on which a finger is holding, until it lifts.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct HeldNode(Option<Entity>);

/// The first finger that is down. Any other is ignored.
pub(super) struct Finger {
    id: u64,
    window: Entity,
    start: Vec2,
    last: Vec2,
    /// When it came down, and the frames since.
    age: (f32, u32),
    /// The node that it came down on.
    node: Option<Entity>,
    strokes: Option<Strokes>,
    holds: Holds,
    gesture: Gesture,
}

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    Undecided,
    Holding,
    /// Along this axis, if it scrolls.
    Stroking(Vec2),
}

/// Finds what is under a point, as picking will a frame later.
#[derive(SystemParam)]
pub(super) struct Surface<'w, 's> {
    stack: Res<'w, UiStack>,
    nodes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static Pickable>)>,
    strokes: Query<'w, 's, &'static Strokes>,
    holds: Query<'w, 's, &'static Holds>,
    parents: Query<'w, 's, &'static ChildOf>,
    windows: Query<'w, 's, &'static Window>,
}

impl Surface<'_, '_> {
    fn node_under(&self, touch: &TouchInput) -> Option<Entity> {
        let point = touch.position * self.windows.get(touch.window).ok()?.scale_factor();
        let is_hit = |&node: &Entity| {
            self.nodes.get(node).is_ok_and(|(layout, place, pickable)| {
                pickable.is_none_or(|pickable| pickable.should_block_lower) && layout.contains_point(*place, point)
            })
        };
        self.stack.uinodes.iter().copied().rfind(is_hit)
    }

    /// The setting that is on this node, or else on its nearest ancestor that has one.
    fn nearest<C: Component + Copy>(&self, settings: &Query<&C>, node: Option<Entity>) -> Option<C> {
        let node = node?;
        settings.iter_many([node].into_iter().chain(self.parents.iter_ancestors(node))).next().copied()
    }
}

pub(super) fn queue_touches(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<Queue>,
    mut held: ResMut<HeldNode>,
    surface: Surface,
    scale: Res<UiScale>,
    clock: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut down: Local<Option<Finger>>,
) {
    let now = clock.elapsed_secs();
    for event in events.read() {
        let WindowEvent::TouchInput(touch) = event else { continue };
        let is_first = down.is_none();
        match (touch.phase, down.as_mut().filter(|finger| finger.id == touch.id)) {
            (TouchPhase::Moved, Some(finger)) => finger.move_to(touch.position, scale.0, &mut queue),
            (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
                finger.lift(touch.phase == TouchPhase::Ended, &mut queue);
                *down = None;
            }
            (TouchPhase::Started, _) if is_first => {
                let node = surface.node_under(touch);
                *down = Some(Finger {
                    id: touch.id,
                    window: touch.window,
                    start: touch.position,
                    last: touch.position,
                    age: (now, 0),
                    node,
                    strokes: surface.nearest(&surface.strokes, node),
                    holds: surface.nearest(&surface.holds, node).unwrap_or_default(),
                    gesture: Gesture::Undecided,
                });
                // What a hold showed stays after the finger has lifted, so that it can be seen, but only until now.
                queue.push(Entry::PointerLeft);
            }
            _ => {}
        }
    }
    if let Some(finger) =
        down.as_mut().filter(|finger| finger.gesture == Gesture::Undecided && finger.holds == Holds::Hover)
    {
        redraw.write(RequestRedraw);
        finger.age.1 += 1;
        if now - finger.age.0 >= HOLD.0 && finger.age.1 >= HOLD.1 {
            finger.gesture = Gesture::Holding;
            finger.move_to(finger.last, scale.0, &mut queue);
        }
    }
    let holder = down.as_ref().filter(|finger| finger.gesture == Gesture::Holding);
    held.set_if_neq(HeldNode(holder.and_then(|finger| finger.node)));
}

impl Finger {
    fn move_to(&mut self, position: Vec2, scale: f32, queue: &mut Queue) {
        if self.gesture == Gesture::Undecided && position.distance(self.start) > SLIP {
            let along = (position - self.start).abs();
            self.gesture = Gesture::Stroking(if along.x > along.y { Vec2::X } else { Vec2::Y });
            self.act(queue, self.start, PointerAction::Move { delta: Vec2::ONE });
            if self.strokes == Some(Strokes::Draw) {
                self.act(queue, self.start, PointerAction::Press(PointerButton::Primary));
            }
        }
        let delta = position - self.last;
        match (self.gesture, self.strokes) {
            (Gesture::Undecided, _) => return,
            (Gesture::Holding, _) => self.act(queue, position, PointerAction::Move { delta: Vec2::ONE }),
            (_, Some(Strokes::Draw)) => self.act(queue, position, PointerAction::Move { delta }),
            (_, Some(Strokes::Steer)) => {}
            (Gesture::Stroking(axis), None) => {
                let Vec2 { x, y } = delta * axis / scale;
                let scroll = PointerAction::Scroll { unit: MouseScrollUnit::Pixel, x, y, phase: TouchPhase::Moved };
                self.act(queue, self.start, scroll);
            }
        }
        self.last = position;
    }

    /// A touch that the system has taken for itself is not `meant`.
    fn lift(&self, is_meant: bool, queue: &mut Queue) {
        let (release, stroke) = (PointerAction::Release(PointerButton::Primary), self.last - self.start);
        match (self.gesture, self.strokes) {
            (Gesture::Undecided, _) if is_meant => {
                let tap =
                    [PointerAction::Move { delta: Vec2::ONE }, PointerAction::Press(PointerButton::Primary), release];
                tap.into_iter().for_each(|action| self.act(queue, self.start, action));
            }
            (Gesture::Stroking(_), Some(Strokes::Draw)) => self.act(queue, self.last, release),
            (Gesture::Stroking(_), Some(Strokes::Steer)) if is_meant && stroke.length() >= SWIPE => {
                queue.push(Entry::Swipe(match (stroke.x.abs() > stroke.y.abs(), stroke.x < 0.0, stroke.y < 0.0) {
                    (true, true, _) => Intent::Left,
                    (true, false, _) => Intent::Right,
                    (false, _, true) => Intent::Up,
                    (false, _, false) => Intent::Down,
                }));
            }
            _ => {}
        }
    }

    /// Picking passes over a move with no `delta`, so one that only arrives is given a small one.
    fn act(&self, queue: &mut Queue, position: Vec2, action: PointerAction) {
        let Some(window) = WindowRef::Entity(self.window).normalize(None) else { return };
        let location = Location { target: NormalizedRenderTarget::Window(window), position };
        let input = PointerInput::new(PointerId::Mouse, location, action);
        queue.push(Entry::Finger { input, hovers: self.gesture == Gesture::Holding });
    }
}
