//! The review's card: a game, turn by turn, with skill and luck told apart. The turn on show is the [`Past`].

use bevy::{prelude::*, ui_widgets::observe};

use super::{
    analysis::Analysis,
    game::{ScreenGame, Session},
    past::Past,
};
use crate::{
    coach::{Judged, Review, Who},
    frame::Frame,
    input::Intent,
    prose,
    ui::{
        Adjust, Fit, Live, Menu, Preferred, StateScoped, Tone, Type, Ui, chance_graph, column, flowing, foot_dialog,
        goes_to, hide, keyed_button, label, long_label, refill, rest_of_row, scene_is_pending, side_dialog, size,
        spread, stepper, text, when_compact, when_sideways, when_small,
    },
};

/// A game whose review opens in the window. It may draw each part of the card in its own way.
pub trait ReviewCard: ScreenGame {
    /// What the card calls a turn.
    fn turn_label() -> String {
        say!(review_turn)
    }

    /// Adds what stays the same from turn to turn, at the top of a card that is beside the game.
    fn spawn_top(card: &mut Ui, play: &Session<Self>, review: &Review<Self>) {
        spawn_totals(card, play, review);
    }

    /// Adds all that is said of the turn on show.
    fn spawn_turn(slot: &mut Ui, on_show: &OnShow<Self>) {
        on_show.spawn_graph_and(slot, |room| _ = room.spawn(text(on_show.words(), Type::Small, Tone::Plum)));
    }

    /// Adds any buttons but the arrows and the way out.
    fn spawn_buttons(_foot: &mut Ui, _review: &Review<Self>) {}

    /// Where the way out leads.
    fn way_out(_play: &Session<Self>) -> Menu {
        Menu::Result
    }
}

/// Lets the window open reviews of `G`.
pub fn review_plugin<G: ReviewCard>(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Past<G>>.or_eager(resource_changed::<Fit>);
    let is_waiting = not(resource_exists::<Past<G>>).and_then(not(scene_is_pending));
    let systems = (show_turn::<G>.run_if(is_stale), reopen::<G>.run_if(is_waiting));
    let is_open = in_state(G::SCREEN).and_then(in_state(Menu::Review));
    app.add_observer(open_review.run_if(in_state(G::SCREEN)))
        .add_systems(OnEnter(Menu::Review), spawn_card::<G>.run_if(in_state(G::SCREEN)))
        .remove_on_exit::<Past<G>>(Menu::Review)
        .add_systems(Update, systems.run_if(is_open).in_set(Frame::React));
}

/// Opens the review after this many turns, or else before the turn that mattered most.
#[derive(Event, Resource, Clone, Copy)]
pub struct OpenReview(pub Option<u32>);

/// A review, at one of its turns.
pub struct OnShow<'a, G: ScreenGame> {
    /// The whole game.
    pub play: &'a Session<G>,
    /// The game before that turn.
    pub past: &'a Session<G>,
    /// The review.
    pub review: &'a Review<G>,
    /// How much room there is.
    pub fit: Fit,
}

impl<G: ScreenGame> OnShow<'_, G> {
    /// The turn's place in the review.
    pub fn place(&self) -> usize {
        self.review.place_after(self.past.turn())
    }

    /// The turn, unless the game's end is on show.
    pub fn judged(&self) -> Option<&Judged<G>> {
        self.review.turns.get(self.place())
    }

    /// The verdict on it, or at the end on the whole game.
    pub fn words(&self) -> String {
        let summary = || G::summary(self.play, self.review, Who::You);
        self.judged().map_or_else(summary, |judged| prose::join("\n", G::verdict(self.play, judged, Who::You)))
    }

    /// Adds the graph, and under it a room for `words`. That is as high for every turn, so the arrows stay under the pointer.
    pub fn spawn_graph_and(&self, slot: &mut Ui, words: impl FnOnce(&mut Ui)) {
        let (width, fit) = (size::SIDE - 50.0, self.fit);
        let height = if fit.is_a_phone() { 40.0 } else { fit.pick(84.0, 60.0) };
        spawn_graph(slot, vec2(width, height), self.review, self.place());
        let room = Node { justify_content: JustifyContent::SpaceBetween, ..column(4.0) };
        let wider = when_small(|room: &mut Node| (room.width, room.min_height) = (Val::Auto, px(100)));
        slot.spawn((Node { width: px(width), min_height: px(fit.pick(156, 112)), ..room }, wider)).with_children(words);
    }
}

#[derive(Component)]
struct TurnSlot;

/// Adds a card of the game's, beside it or under it.
pub fn game_dialog<G: ScreenGame>(
    commands: &mut Commands,
    menu: Menu,
    words: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    match G::HAS_CARDS_BELOW {
        true => foot_dialog(commands, menu, 1160.0, words, buttons),
        false => side_dialog(commands, menu, words, buttons),
    }
}

/// Adds the graph of a review's chances, round the position after `cursor` of its turns.
pub fn spawn_graph<G: ScreenGame>(ui: &mut Ui, size: Vec2, review: &Review<G>, cursor: usize) {
    let (least, most) = G::PLOTTED;
    let first = (cursor + most / 2).min(review.turns.len()).saturating_sub(most);
    let last = review.turns.len().min(first + most);
    let point = |turns: usize| (G::plotted(review, turns), turns > first && review.turns[turns - 1].is_mistake());
    let points: Vec<_> = (first..=last).map(point).collect();
    chance_graph(ui, size, &points, least, cursor.min(last) - first, G::graph_note(review));
}

/// Adds each part of a game's account, as a name and a figure.
pub fn spawn_account<G: ScreenGame>(ui: &mut Ui, play: &Session<G>, review: &Review<G>) {
    for (name, figure) in G::account(play, review) {
        let name = (rest_of_row(), long_label(name, Type::Small, Tone::Muted));
        ui.spawn((spread(), children![name, label(figure, Type::Label, Tone::Plum)]));
    }
}

/// Adds the account under a heading, which a phone has no room for.
pub fn spawn_totals<G: ScreenGame>(card: &mut Ui, play: &Session<G>, review: &Review<G>) {
    card.spawn((label(say!(review_heading), Type::Heading, Tone::Plum), when_small(hide)));
    card.spawn(column(1.0)).with_children(|lines| spawn_account(lines, play, review));
}

fn open_review(wish: On<OpenReview>, mut commands: Commands) {
    commands.insert_resource(*wish);
    commands.set_state(Menu::Review);
}

/// If the solver has yet to judge every turn, the card says so, and [`reopen`] follows.
fn spawn_card<G: ReviewCard>(
    mut commands: Commands,
    session: Res<Session<G>>,
    analysis: Res<Analysis<G>>,
    wish: Option<Res<OpenReview>>,
) {
    let (review, turns) = (analysis.review(), session.turn());
    let words = |card: &mut Ui| match review {
        None => _ = card.spawn(text(say!(review_working), Type::Label, Tone::Plum)),
        Some(_) if G::HAS_CARDS_BELOW => {
            let lines = card.target_entity();
            card.commands().entity(lines).insert(TurnSlot);
        }
        Some(review) => {
            G::spawn_top(card, &session, review);
            // If a phone must scroll, it is for the graph.
            let words_first = when_small(|slot: &mut Node| slot.flex_direction = FlexDirection::ColumnReverse);
            card.spawn((TurnSlot, column(6.0), words_first));
        }
    };
    let buttons = |foot: &mut Ui| {
        if let Some(review) = review {
            let place = Live::of(move |past: &Past<G>| {
                if past.turn() < turns {
                    say!(review_place, turn = past.turn() + 1, turns)
                } else {
                    say!(review_the_end)
                }
            });
            stepper(foot, G::turn_label(), place, (observe(step::<G>), Preferred));
            G::spawn_buttons(foot, review);
        }
        keyed_button(foot, ("icon/back", say!(button_done), Tone::Sand), Intent::Back, goes_to(G::way_out(&session)));
    };
    game_dialog::<G>(&mut commands, Menu::Review, words, |foot| {
        if !G::HAS_CARDS_BELOW {
            return buttons(foot);
        }
        let narrower = when_compact(|controls: &mut Node| controls.width = px(230));
        let for_fingers = when_sideways(|controls: &mut Node| controls.width = px(264));
        let controls = Node { width: px(270), flex_shrink: 0.0, ..column(8.0) };
        foot.spawn((controls, narrower, for_fingers, flowing())).with_children(buttons);
    });
    if let Some(review) = review {
        let key_turn = || review.skipped + G::key_turn(review).unwrap_or(0) as u32;
        commands.insert_resource(Past::at(&session, wish.and_then(|wish| wish.0).unwrap_or_else(key_turn) as usize));
    }
}

fn reopen<G: ReviewCard>(mut commands: Commands, analysis: Res<Analysis<G>>) {
    if analysis.review().is_some() {
        commands.set_state(Menu::Review);
    }
}

/// A step forward plays its turn out.
fn step<G: ReviewCard>(adjust: On<Adjust>, analysis: Res<Analysis<G>>, If(mut past): If<ResMut<Past<G>>>) {
    match analysis.review() {
        Some(review) if adjust.by > 0 && past.turn() < review.end() => past.play_on(),
        Some(review) if adjust.by < 0 && past.turn() > review.skipped => past.step_back(),
        _ => {}
    }
}

fn show_turn<G: ReviewCard>(
    mut commands: Commands,
    session: Res<Session<G>>,
    analysis: Res<Analysis<G>>,
    If(past): If<Res<Past<G>>>,
    fit: Res<Fit>,
    slot: Single<Entity, With<TurnSlot>>,
) {
    if let Some(review) = analysis.review() {
        let on_show = OnShow { play: &session, past: &past, review, fit: *fit };
        refill(&mut commands, *slot, |slot| G::spawn_turn(slot, &on_show));
    }
}
