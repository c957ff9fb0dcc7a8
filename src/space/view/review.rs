//! The review: a finished game, turn by turn on the map, with skill and luck told apart.

use bevy::{prelude::*, ui_widgets::observe};

use super::{
    analysis::{Analyse, Analysis},
    result::WIDTH,
};
use crate::{
    frame::Frame,
    input::Intent,
    prose,
    session::{Past, Session},
    space::{
        rules::Space,
        solve::review::Review,
        text::verdict::{choice, ledger, luck, split, turning_point},
    },
    ui::{
        Adjust, Fit, Live, Menu, Preferred, Screen, Tone, Type, Ui, chance_graph, column, flowing, foot_dialog,
        goes_to, keyed_button, label, refill, spread, stepper, text, when_compact, when_sideways, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Past<Space>>.or_eager(resource_changed::<Fit>);
    let systems = (open_review.run_if(not(resource_exists::<OpenReview>)), show_turn.run_if(is_stale)).chain();
    let is_open = in_state(Screen::Space).and_then(in_state(Menu::Review));
    app.add_systems(OnEnter(Menu::Review), spawn_card.run_if(in_state(Screen::Space)))
        .add_systems(OnExit(Menu::Review), close_review)
        .add_systems(Update, systems.run_if(is_open).after(Analyse).in_set(Frame::React));
}

/// The review that is open. The turn on show follows the [`Past`].
#[derive(Resource, Deref)]
struct OpenReview(Review);

impl OpenReview {
    /// How many turns came before those that it judges.
    fn skipped(&self) -> u32 {
        self.turns.first().map_or(0, |first| first.number - 1)
    }
}

#[derive(Component)]
struct Totals;

#[derive(Component)]
struct Commentary;

fn spawn_card(mut commands: Commands, session: Res<Session<Space>>) {
    let turns = session.turn();
    let tell = |card: &mut Ui| {
        let narrower = when_compact(|totals: &mut Node| totals.width = px(244));
        card.spawn((Totals, Node { width: px(330), flex_shrink: 0.0, ..column(2.0) }, narrower));
        // Its height is fixed, or the map would shift with each turn's words.
        let words = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(104), ..column(4.0) };
        let words = Node { margin: UiRect::horizontal(px(14)), ..words };
        let closer = when_compact(|words: &mut Node| words.margin = UiRect::right(px(4)));
        let first =
            when_small(|words: &mut Node| (words.grid_row, words.min_height) = (GridPlacement::start(1), px(80)));
        card.spawn((Commentary, words, closer, first)).with_child(text(
            "Working out what was luck…",
            Type::Label,
            Tone::Plum,
        ));
    };
    foot_dialog(&mut commands, Menu::Review, WIDTH, tell, |card| {
        let narrower = when_compact(|controls: &mut Node| controls.width = px(230));
        let for_fingers = when_sideways(|controls: &mut Node| controls.width = px(264));
        card.spawn((Node { width: px(270), flex_shrink: 0.0, ..column(8.0) }, narrower, for_fingers, flowing()))
            .with_children(|controls| {
                let place = Live::of(move |past: &Past<Space>| {
                    if past.turn() < turns { format!("{} of {turns}", past.turn() + 1) } else { "The end".to_owned() }
                });
                stepper(controls, "Turn", place, (observe(step), Preferred));
                keyed_button(controls, ("icon/back", "Done", Tone::Sand), Intent::Back, goes_to(Menu::Result));
            });
    });
}

fn open_review(mut commands: Commands, session: Res<Session<Space>>, analysis: Res<Analysis>) {
    let Some(review) = analysis.review().map(OpenReview) else { return };
    let turn = turning_point(&session, &review).map_or(review.skipped(), |judged| judged.number - 1);
    commands.insert_resource(Past::at(&session, turn as usize));
    commands.insert_resource(review);
}

fn step(
    adjust: On<Adjust>,
    session: Res<Session<Space>>,
    review: If<Res<OpenReview>>,
    mut past: If<ResMut<Past<Space>>>,
) {
    let turn = past.turn().saturating_add_signed(adjust.by.into()).clamp(review.skipped(), session.turn());
    // The game has no undo, so the way back is from the start.
    **past = Past::at(&session, turn as usize);
}

fn show_turn(
    mut commands: Commands,
    session: Res<Session<Space>>,
    review: If<Res<OpenReview>>,
    past: If<Res<Past<Space>>>,
    fit: Res<Fit>,
    totals: Single<Entity, With<Totals>>,
    commentary: Single<Entity, With<Commentary>>,
) {
    let cursor = (past.turn() - review.skipped()) as usize;
    refill(&mut commands, *totals, |totals| {
        for (name, figure) in split(&session, &review) {
            totals.spawn((
                spread(),
                children![label(name, Type::Small, Tone::Muted), label(figure, Type::Label, Tone::Plum)],
            ));
        }
        let turns = review.turns.iter().map(|judged| (judged.after, judged.is_mistake())).collect();
        chance_graph(totals, fit.pick(vec2(330.0, 84.0), vec2(244.0, 42.0)), review.opening, turns, cursor);
    });
    let words = review.turns.get(cursor).map_or_else(
        || ledger(&session),
        |judged| prose::join("\n", [choice(session.setup(), judged), luck(&session, judged)]),
    );
    refill(&mut commands, *commentary, |commentary| {
        if *fit == Fit::Roomy {
            commentary.spawn(label("Skill and luck", Type::Heading, Tone::Plum));
        }
        commentary.spawn(text(words, fit.pick(Type::Body, Type::Small), Tone::Plum));
    });
}

fn close_review(mut commands: Commands) {
    commands.remove_resource::<OpenReview>();
    commands.remove_resource::<Past<Space>>();
}
