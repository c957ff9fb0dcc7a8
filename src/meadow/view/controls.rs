//! Keys, clicks and pads become moves. A move that is certain death takes a second press.

use super::lens::{Lens, Stage, Turf, point};
use crate::{
    kit::{prelude::*, session::Log},
    meadow::{
        board::Direction,
        rules::{Flight, Meadow},
        solve::Risk,
    },
    playthrough::{Command, Playthrough, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Warned>()
        .add_observer(click_to_move.run_if(in_front(Screen::Meadow)))
        .add_systems(Update, steer.run_if(in_front(Screen::Meadow)).in_set(Frame::Input))
        .add_systems(Update, forget_warning.run_if(moved::<Meadow>).in_set(Frame::React));
}

/// The fatal move that has had its first press.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Warned(pub Option<Direction>);

const STEERING: [(Intent, Direction); 4] = [
    (Intent::Up, Direction::Up),
    (Intent::Down, Direction::Down),
    (Intent::Left, Direction::Left),
    (Intent::Right, Direction::Right),
];

/// The direction that `intent` stands for.
pub fn direction(intent: Intent) -> Option<Direction> {
    STEERING.iter().find(|pair| pair.0 == intent).map(|pair| pair.1)
}

/// The move that a click on `target` asks for: toward it, or a bump if it is Mosca herself.
pub(super) fn aim(play: &Playthrough<Meadow>, target: Vec2) -> Option<Direction> {
    let fly = play.position().fly;
    let offset = target - point(fly);
    if offset.abs().max_element() < 0.5 {
        return Direction::ALL.into_iter().find(|&way| Flight::new(play.setup(), fly, way).bumped);
    }
    Some(match (offset.x.abs() > offset.y.abs(), offset.x < 0.0, offset.y < 0.0) {
        (true, true, _) => Direction::Left,
        (true, false, _) => Direction::Right,
        (false, _, true) => Direction::Up,
        (false, _, false) => Direction::Down,
    })
}

fn click_to_move(
    click: On<Pointer<Press>>,
    stages: Query<(), With<Stage>>,
    (lens, ui_scale): (Single<&Lens>, Res<UiScale>),
    session: Res<Session<Meadow>>,
    mut press: ResMut<Tap>,
) {
    let target = lens.under(click.pointer_location.position, &ui_scale).filter(|_| stages.contains(click.entity));
    let way = target.filter(|_| click.button == PointerButton::Primary).and_then(|target| aim(&session, target));
    if let Some(&(intent, _)) = STEERING.iter().find(|pair| Some(pair.1) == way) {
        *press = Tap::of(intent);
    }
}

fn steer(
    mut commands: Commands,
    (press, session, settings): (Res<Tap>, Res<Session<Meadow>>, Res<Settings>),
    (log, turf): (Option<Res<Log>>, Option<Single<&Turf>>),
    mut warned: ResMut<Warned>,
    mut orders: MessageWriter<Order<Meadow>>,
) {
    let Some(way) = press.intent.and_then(direction) else { return };
    let (board, position) = (session.setup(), session.position());
    let flight = Flight::new(board, position.fly, way);
    let playing = session.status() == Status::Playing;
    let fatal = playing && Risk::of(board, position, way).is_certain();
    // Holding a key is for crossing a large board, and it stops well short of trouble.
    let clear = || position.predators.iter().all(|predator| predator.at.distance(flight.to) > 3);
    if press.repeat && !(playing && turf.is_some_and(|turf| turf.follows) && !flight.bumped && clear()) {
        return;
    }
    if fatal && settings.guard && log.is_none() && warned.0 != Some(way) {
        warned.0 = Some(way);
        commands.trigger(Sound("sound/warn"));
        return;
    }
    orders.write(Order(Command::Act(way)));
}

fn forget_warning(mut warned: ResMut<Warned>) {
    warned.set_if_neq(Warned(None));
}
