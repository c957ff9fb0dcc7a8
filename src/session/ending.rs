//! What follows the end of a game: its result's card, and the parts that every result has.

use std::marker::PhantomData;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    analysis::Analysis,
    caption::{Caption, Onward, WayBack},
    game::{ScreenGame, Session},
    orders::Order,
    replays::ScoreToBeat,
    review::{OpenReview, game_dialog},
    sharing::{CopyReplay, CopyResult},
};
use crate::{
    coach::{Review, Who},
    frame::Frame,
    input::{Intent, Queue},
    playthrough::{Command, Help, Score, Source, Status},
    prose,
    ui::{
        Animation, Controls, Drift, HINT_FREE_MARK, Menu, Named, Nudge, Quiet, Sound, Tone, Type, Ui, button,
        card_controls, centred, column, goes_to, growing, keyed_button, label, pile, refill, row, scene_is_pending,
        seconds, shrinking_picture, text, triggers,
    },
};

/// A game that has a result's card. Anything that it leaves unsaid is said plainly.
pub trait ResultCard: ScreenGame {
    /// The seconds from the last turn to the card.
    const PAUSE: f32 = seconds::RESULT;

    /// Adds all that is above the buttons.
    fn spawn_words(card: &mut Ui, play: &Session<Self>, _world: &World) {
        let turns = play.turn();
        match play.status() {
            Status::Won => {
                win_heading(card, "mosca/portrait", say!(result_won), &say!(result_took, turns), play.help())
            }
            _ => result_heading(card, "race/heart-empty", say!(result_lost), say!(result_lasted, turns)),
        }
        spawn_summary(card);
    }

    /// Adds the buttons.
    fn spawn_buttons(foot: &mut Ui, buttons: &ResultButtons<Self>, _world: &World) {
        buttons.spawn(foot);
    }

    /// The stars that go above the summary of a win, if it has any.
    fn star_labels(_play: &Session<Self>, _review: &Review<Self>) -> Option<[StarLabel; 3]> {
        None
    }
}

/// What a star is for, in two lines, and whether it is earned.
pub type StarLabel = (String, bool);

/// Holds the summary, which waits on the solver.
#[derive(Component)]
struct SummarySlot;

pub(super) fn plugin<G: ResultCard>(app: &mut App) {
    let is_played = not(resource_exists_and_equals(Source::Watched));
    let is_showing = in_state(G::SCREEN).and_then(not(scene_is_pending)).and_then(is_played);
    let systems = (time_result::<G>.run_if(is_showing), show_summary::<G>.run_if(in_state(Menu::Result)));
    app.add_systems(OnEnter(Menu::Result), spawn_card::<G>.run_if(in_state(G::SCREEN)))
        .add_systems(Update, systems.in_set(Frame::React));
}

fn spawn_card<G: ResultCard>(mut commands: Commands, buttons: ResultButtons<G>, world: &World) {
    let words = |card: &mut Ui| G::spawn_words(card, &buttons.session, world);
    game_dialog::<G>(&mut commands, Menu::Result, words, |foot| G::spawn_buttons(foot, &buttons, world));
}

/// Adds room for whether the game was skill or luck.
pub fn spawn_summary(card: &mut Ui) {
    card.spawn((SummarySlot, column(6.0)));
}

fn show_summary<G: ResultCard>(
    mut commands: Commands,
    If(session): If<Res<Session<G>>>,
    If(analysis): If<Res<Analysis<G>>>,
    slot: Single<(Entity, Ref<SummarySlot>)>,
    mut is_final: Local<bool>,
) {
    if !slot.1.is_added() && (*is_final || analysis.review().is_none()) {
        return;
    }
    let review = analysis.review();
    *is_final = review.is_some();
    refill(&mut commands, slot.0, |slot| {
        let won = review.filter(|_| session.status() == Status::Won);
        won.and_then(|review| G::star_labels(&session, review)).into_iter().for_each(|stars| spawn_stars(slot, stars));
        let summary = review.map_or(say!(review_working), |review| G::summary(&session, review, Who::You));
        slot.spawn(text(summary, Type::Label, Tone::Plum));
    });
}

/// Adds the top of a result: a picture, a word or two, and a sentence.
pub fn result_heading(card: &mut Ui, art: &'static str, title: String, detail: String) {
    spawn_heading(card, art, title, detail, |_| {});
}

/// A [`result_heading`] for a win. It follows the sentence `deed` with the help that was had, and marks a win without hints.
pub fn win_heading(card: &mut Ui, art: &'static str, title: String, deed: &str, help: Help) {
    let helped = match (help.in_words(), help.is_incomplete) {
        (help, false) if help.is_empty() => help,
        (help, true) if help.is_empty() => say!(result_help_unknown),
        (help, false) => say!(result_help, help),
        (help, true) => say!(result_help_at_least, help),
    };
    let detail = prose::sentences([deed.to_owned(), helped]);
    spawn_heading(card, art, title, detail, |top| {
        if help.is_hint_free() {
            let mark = (shrinking_picture(HINT_FREE_MARK, 42.0, 26.0), Nudge::stamp(0.7));
            top.spawn((
                Node { flex_grow: 1.0, ..pile(0.0) },
                children![mark, label(say!(result_no_hints), Type::Small, Tone::Muted)],
            ));
        }
    });
}

fn spawn_heading(card: &mut Ui, art: &'static str, title: String, detail: String, beside: impl FnOnce(&mut Ui)) {
    let portrait = (shrinking_picture(art, 64.0, 42.0), Drift(3.0));
    let top = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(0), width: percent(100), ..row(8.0) };
    card.spawn((top, children![portrait, label(title, Type::Title, Tone::Plum)])).with_children(beside);
    card.spawn((Node { flex_shrink: 0.0, ..default() }, text(detail, Type::Body, Tone::Plum)));
}

/// Adds a win's three stars, which land one after another.
pub fn spawn_stars(card: &mut Ui, stars: [StarLabel; 3]) {
    card.spawn(Node { align_items: AlignItems::Start, ..row(4.0) }).with_children(|line| {
        for (place, (words, is_earned)) in stars.into_iter().enumerate() {
            let delay = 0.1 + 0.2 * place as f32;
            let art = if is_earned { "icon/star" } else { "icon/star-empty" };
            let star = (shrinking_picture(art, 50.0, 32.0), Nudge::stamp(delay));
            let name = Named(say!(result_star, is_earned, feat = words.replace('\n', " ")));
            line.spawn((growing(pile(0.0)), name, children![star, centred(words, Type::Small, Tone::Muted)]));
            if is_earned {
                line.commands().delayed().secs(delay).trigger(Sound("sound/star"));
            }
        }
    });
}

/// The buttons that every result has.
#[derive(SystemParam)]
pub struct ResultButtons<'w, G: ScreenGame> {
    session: Res<'w, Session<G>>,
    source: Res<'w, Source>,
    caption: Res<'w, Caption>,
    way_back: Res<'w, WayBack>,
    to_beat: Option<Res<'w, ScoreToBeat>>,
}

impl<G: ResultCard> ResultButtons<'_, G> {
    /// Adds them to a result's card.
    pub fn spawn(&self, card: &mut Ui) {
        let orders = |command| (Quiet, triggers(Order::<G>(command)));
        let has_won = self.session.status() == Status::Won;
        let leads = self.spawn_opening(card);
        let onward = self.caption.onward.as_ref().filter(|_| has_won);
        if let Some(onward) = onward {
            card.spawn((button("icon/play", onward.clone(), Tone::Amber), triggers(Onward(self.source.clone()))));
        }
        let offers_undo = G::UNDOABLE && !has_won;
        if offers_undo {
            keyed_button(card, ("icon/undo", say!(button_undo), Tone::Amber), Intent::Undo, orders(Command::Undo));
        } else if G::UNDOABLE {
            // A win is not worth a button to take it back, but the key still does.
            card_controls(card, Controls::default().on(Intent::Undo, Order::<G>(Command::Undo)));
        }
        let tone = if offers_undo || leads || onward.is_some() { Tone::Sand } else { Tone::Amber };
        let again = if has_won { say!(result_play_again) } else { say!(result_try_again) };
        keyed_button(card, ("icon/restart", again, tone), Intent::Restart, orders(Command::Restart));
        self.spawn_closing(card);
    }

    /// Adds what comes before a game's own buttons, and says whether that has the one to press.
    ///
    /// After a rematch it is the verdict, and after a game of the day the button that copies its result.
    pub fn spawn_opening(&self, card: &mut Ui) -> bool {
        if let Some(ScoreToBeat(theirs)) = self.to_beat.as_deref().filter(|_| *self.source == Source::Rematch) {
            let verdict = text(Score::of(&self.session).against(*theirs), Type::Strong, Tone::Plum);
            card.spawn((Node { max_width: px(276), flex_shrink: 0.0, ..default() }, verdict));
        }
        let has_a_result = match *self.source {
            Source::Daily { .. } => self.session.status() == Status::Won,
            Source::DailyRace { .. } => true,
            _ => false,
        };
        if has_a_result {
            card.spawn((
                button("icon/copy", say!(result_copy), Tone::Amber),
                triggers(CopyResult(self.source.clone())),
            ));
        }
        has_a_result
    }

    /// Adds the buttons that end every result.
    pub fn spawn_closing(&self, card: &mut Ui) {
        if G::HAS_REVIEW {
            keyed_button(
                card,
                ("icon/chart", say!(button_review), Tone::Sand),
                Intent::Review,
                triggers(OpenReview(None)),
            );
        }
        card.spawn((button("icon/film", say!(result_copy_replay), Tone::Sand), triggers(CopyReplay::<G>(PhantomData))));
        keyed_button(card, ("icon/back", say!(pause_leave), Tone::Sand), Intent::Back, goes_to(self.way_back.0));
    }
}

/// The result waits for the last animation, and for keys that were meant for the game.
fn time_result<G: ResultCard>(
    session: Res<Session<G>>,
    menu: Res<State<Menu>>,
    mut next_menu: ResMut<NextState<Menu>>,
    queue: Res<Queue>,
    mut animation: Animation,
    mut waited: Local<f32>,
) {
    if session.is_changed() {
        *waited = 0.0;
    }
    match (session.status(), menu.get()) {
        (Status::Playing, Menu::Result) => next_menu.set(Menu::None),
        (Status::Won | Status::Lost, Menu::None) => {
            *waited += animation.step();
            if *waited > G::PAUSE && queue.is_empty() {
                next_menu.set(Menu::Result);
            }
        }
        _ => {}
    }
}
