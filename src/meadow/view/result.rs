//! The card that follows a win or a loss, and the stars that a win earns.

use super::{
    Draw,
    costume::costume,
    odds::star_conditions,
    oracle::{Oracle, Trail},
};
use crate::{
    kit::{
        prelude::*,
        session::{result_buttons, result_heading},
    },
    meadow::{
        rules::{Fate, Meadow},
        solve::review::Review,
    },
    playthrough::Status,
    prose::count,
};

pub(super) fn plugin(app: &mut App) {
    let stale = moved::<Meadow>.or_else(resource_changed::<Oracle>);
    app.add_systems(OnEnter(Menu::Result), spawn_result.run_if(in_state(Screen::Meadow)))
        .add_systems(Update, (award.run_if(stale), show_verdict).run_if(in_state(Screen::Meadow)).in_set(Draw::Fill));
}

/// Holds all that waits on the solver.
#[derive(Component)]
struct VerdictSlot;

fn award(
    (session, oracle, trail): (Res<Session<Meadow>>, Res<Oracle>, Res<Trail>),
    billing: Res<Billing>,
    mut trophies: Saved<Trophies>,
) {
    if session.status() == Status::Won {
        let stars = oracle.target().map_or(1, |target| trail.stars(&session, target).map(u8::from).iter().sum());
        Trophies::award(&mut trophies, &billing, stars);
    }
}

fn spawn_result(mut commands: Commands, session: Res<Session<Meadow>>, billing: Res<Billing>) {
    let position = session.position();
    let (art, title, detail) = match position.fate {
        Fate::Eaten(rank) => {
            let kind = position.predators[rank].kind;
            (costume(kind).full, "Gulp!", format!("A {} ate Mosca on turn {}.", kind.name(), session.turn()))
        }
        _ => ("mosca/portrait", "Home!", format!("Mosca made it in {}.", count(session.turn(), "turn"))),
    };
    side_dialog(&mut commands, Menu::Result, |card| {
        result_heading(card, art, title, detail);
        card.spawn((VerdictSlot, column(6.0)));
        result_buttons::<Meadow>(card, session.status(), &billing, |card| {
            keyed_button(card, ("icon/chart", "Review", Tone::Sand), Intent::Odds, goes_to(Menu::Review));
        });
    });
}

fn show_verdict(
    mut commands: Commands,
    (session, oracle, trail): (Res<Session<Meadow>>, Res<Oracle>, Res<Trail>),
    slot: Single<(Entity, Ref<VerdictSlot>)>,
) {
    if !slot.1.is_added() && !oracle.is_changed() {
        return;
    }
    let stars = oracle
        .target()
        .filter(|_| session.status() == Status::Won)
        .map(|target| (trail.stars(&session, target), star_conditions(target)));
    let delay = |place: usize| 0.1 + 0.2 * place as f32;
    for place in (0..3).filter(|&place| stars.as_ref().is_some_and(|stars| stars.0[place])) {
        commands.delayed().secs(delay(place)).trigger(Sound("sound/star"));
    }
    refill(&mut commands, slot.0, |slot| {
        if let Some((earned, conditions)) = stars {
            slot.spawn(Node { align_items: AlignItems::Start, ..row(4.0) }).with_children(|line| {
                for (place, (earned, words)) in earned.into_iter().zip(conditions).enumerate() {
                    let star = (
                        picture(if earned { "icon/star" } else { "icon/star-empty" }, 50.0),
                        Nudge::stamp(delay(place)),
                    );
                    line.spawn((
                        growing(pile(0.0)),
                        children![star, centred(words.replacen(' ', "\n", 1), Type::Small, Tone::Muted)],
                    ));
                }
            });
        }
        let summary = match *oracle {
            Oracle::Working(_) => "Working out what was luck…".to_owned(),
            _ => Review::new(&session, oracle.solution()).summary(),
        };
        slot.spawn(text(summary, Type::Label, Tone::Plum));
    });
}
