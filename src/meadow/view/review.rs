//! The review: a finished game, move by move, with skill and luck told apart.

use super::{
    Diorama, Draw,
    odds::graph,
    oracle::{Beat, Oracle},
};
use crate::{
    kit::prelude::*,
    meadow::{rules::Meadow, solve::review::Review},
    playthrough::{Command, Playthrough, Status},
    prose::percent,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Review), open_review)
        .add_systems(OnExit(Menu::Review), close_review)
        .add_systems(Update, show_move.run_if(resource_exists_and_changed::<Replay>).in_set(Draw::Compose));
}

/// The game being reviewed, at the move on show.
#[derive(Resource)]
struct Replay {
    review: Review,
    beats: Vec<Beat>,
    rerun: Playthrough<Meadow>,
}

#[derive(Component)]
struct MoveSlot;

/// Makes a button take the game back to the position after this many moves.
fn rewinds_to(moves: usize) -> impl Bundle {
    observe(
        move |_: On<Activate>,
              session: Res<Session<Meadow>>,
              mut orders: MessageWriter<Order<Meadow>>,
              mut menu: ResMut<NextState<Menu>>| {
            orders.write_batch((moves..session.turn() as usize).map(|_| Order(Command::Undo)));
            menu.set(Menu::None);
        },
    )
}

/// A change of chance in percentage points, with its sign.
fn points(change: f64) -> String {
    let sign = if change < 0.0 { "−" } else { "+" };
    if change.abs() < 1e-5 {
        "no change".to_owned()
    } else {
        format!("{sign}{:.1} points", change.abs() * 100.0).replace(".0 ", " ")
    }
}

fn open_review(mut commands: Commands, session: Res<Session<Meadow>>, oracle: Res<Oracle>) {
    let review = Review::new(&session, oracle.solution());
    let mut rerun = session.rerun();
    let shown = review.turning_point().unwrap_or(0);
    (0..shown).for_each(|_| _ = rerun.apply(Command::Redo));
    side_dialog(&mut commands, Menu::Review, |card| {
        card.spawn(label(if review.exact { "Skill and luck" } else { "Risks taken" }, Type::Heading, Tone::Plum));
        if review.exact {
            let (opening, given_away, luck) =
                (percent(review.opening), points(-review.given_away()), points(review.luck()));
            for (name, figure) in [("Opening chance", opening), ("Your moves", given_away), ("The rolls", luck)] {
                let line = Node { margin: UiRect::bottom(px(-8)), ..spread() };
                card.spawn((
                    line,
                    children![label(name, Type::Small, Tone::Muted), label(figure, Type::Label, Tone::Plum)],
                ));
            }
        }
        card.spawn((MoveSlot, Node { margin: UiRect::top(px(6)), ..column(6.0) }));
        let place = Live::of(|replay: &Replay| format!("{} of {}", replay.rerun.turn(), replay.beats.len()));
        stepper(card, "Turn", place, (observe(step), Preferred));
        if let Some(certain) = review.last_certain().filter(|_| session.status() == Status::Lost) {
            card.spawn((button("icon/undo", "Back to safety", Tone::Amber), rewinds_to(certain)));
        }
        keyed_button(card, ("icon/back", "Done", Tone::Sand), Intent::Back, goes_to(Menu::Result));
    });
    commands.insert_resource(Replay { beats: review.moves.iter().map(Beat::from).collect(), review, rerun });
}

fn step(adjust: On<Adjust>, mut replay: ResMut<Replay>, mut played: MessageWriter<Played<Meadow>>) {
    played.write(Played(replay.rerun.apply(if adjust.by < 0 { Command::Undo } else { Command::Redo })));
}

fn show_move(
    mut commands: Commands,
    replay: Res<Replay>,
    mut diorama: ResMut<Diorama>,
    slot: Single<Entity, With<MoveSlot>>,
) {
    let (review, made) = (&replay.review, replay.rerun.turn() as usize);
    diorama.position = replay.rerun.position().clone();
    let words = review.moves.get(made).map_or_else(
        || review.summary(),
        |judged| {
            let (choice, luck) = (points(-judged.given_away()), points(judged.luck()));
            format!("{}\nGoing {}: {choice}\nThe rolls: {luck}", judged.sentence(made + 1), judged.way.name())
        },
    );
    refill(&mut commands, *slot, |slot| {
        graph(slot, vec2(size::SIDE - 50.0, 84.0), review.opening, &replay.beats, made);
        slot.spawn(Node { width: px(size::SIDE - 50.0), min_height: px(100), ..column(0.0) }).with_child(text(
            words,
            Type::Small,
            Tone::Plum,
        ));
    });
}

fn close_review(mut commands: Commands, session: Option<Res<Session<Meadow>>>, diorama: Option<ResMut<Diorama>>) {
    commands.remove_resource::<Replay>();
    if let Some((mut diorama, session)) = diorama.zip(session) {
        diorama.position = session.position().clone();
    }
}
