//! Practice in the window. A game's own screen shows the position, and its first order is the answer.

use bevy::prelude::*;

use crate::{
    coach::{Answer, Inquiry, Question},
    frame::Frame,
    input::Intent,
    journal::{drill::Drill, games::Journaled, section::Journal},
    meadow::rules::Flip,
    open::replay::each_game,
    platform::{Job, Waker, clock::Today},
    playthrough::{Record, Source},
    save::Saved,
    session::{Answered, Opened, Stars, game_dialog, result_heading, show_game},
    ui::{
        Announce, Banner, DismissToast, Menu, Reworded, Screen, Sound, StateScoped, Tone, Type, Ui, button, column,
        goes_to, growing, keyed_button, refuse, text, triggers,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose);
}

pub(super) fn game_plugin<G: Journaled>(app: &mut App) {
    app.add_observer(pose::<G>)
        .add_observer(take_answer::<G>)
        .add_observer(pose_again.run_if(resource_exists::<Posed<G>>))
        .remove_on_exit::<Posed<G>>(G::SCREEN)
        .remove_on_exit::<Flip>(G::SCREEN)
        .add_systems(OnEnter(Menu::Verdict), spawn_verdict::<G>.run_if(resource_exists::<Posed<G>>))
        .add_systems(Update, judge::<G>.run_if(resource_exists::<Posed<G>>).in_set(Frame::Analyse));
}

/// The player wants the next mistake that is due.
#[derive(Event, Clone)]
pub(super) struct Practise;

/// Waits here, with its mistake's id, until the last screen has been taken down.
#[derive(Resource)]
struct Chosen<G: Journaled>(String, Drill<G>);

/// The drill on show.
#[derive(Resource)]
struct Posed<G: Journaled> {
    id: String,
    drill: Drill<G>,
    /// It solves the position while the player thinks.
    job: Job<Inquiry<G>>,
    is_answered: bool,
    /// Whether the answer was right, and what is said of it.
    verdict: Option<(bool, String)>,
}

fn choose(_: On<Practise>, mut commands: Commands, journal: Res<Journal>, stars: Res<Stars>, today: Res<Today>) {
    for (id, mistake) in journal.due(&stars, today.0) {
        each_game!(|G| if let Some(drill) = Drill::<G>::of(mistake) {
            show_game(&mut commands, drill.play.rerun_to(usize::MAX), Source::Practice);
            return commands.insert_resource(Chosen(id.clone(), drill));
        });
    }
    refuse(&mut commands, say!(record_nothing_to_practise));
}

fn pose_again(_: On<Reworded>, mut commands: Commands) {
    commands.trigger(Practise);
}

fn pose<G: Journaled>(opened: On<Opened>, mut commands: Commands) {
    if **opened != Source::Practice {
        return;
    }
    commands.queue(|world: &mut World| {
        let Some(Chosen::<G>(id, drill)) = world.remove_resource() else { return };
        let inquiry = Inquiry { game: Record::of(&drill.play), turn: drill.play.turn(), question: Question::Appraise };
        let job = Job::start(world.resource::<Waker>(), inquiry);
        world.insert_resource(drill.flip);
        world.trigger(Banner(drill.task()));
        world.trigger(Announce(drill.task()));
        world.insert_resource(Posed { id, drill, job, is_answered: false, verdict: None });
    });
}

fn take_answer<G: Journaled>(answer: On<Answered<G>>, mut commands: Commands, If(mut posed): If<ResMut<Posed<G>>>) {
    match posed.drill.inquiry(&answer.0) {
        _ if posed.is_answered => {}
        Err(why_not) => refuse(&mut commands, why_not),
        Ok(inquiry) => {
            posed.job.ask(inquiry);
            posed.is_answered = true;
            commands.trigger(DismissToast);
            commands.set_state(Menu::Verdict);
        }
    }
}

fn judge<G: Journaled>(
    mut commands: Commands,
    mut posed: ResMut<Posed<G>>,
    mut journal: Saved<Journal>,
    today: Res<Today>,
) {
    let Some(review) = std::iter::from_fn(|| posed.job.take()).find_map(Answer::review) else { return };
    let Some(judged) = review.turns.first() else { return };
    let (id, today, is_right, words) = (posed.id.clone(), today.0, !judged.is_mistake(), posed.drill.verdict(judged));
    journal.edit(move |journal| journal.answer(&id, today, is_right));
    commands.trigger(Sound(if is_right { "sound/star" } else { "sound/warn" }));
    commands.trigger(Announce(words.clone()));
    commands.set_state(Menu::Verdict);
    posed.verdict = Some((is_right, words));
}

fn spawn_verdict<G: Journaled>(
    mut commands: Commands,
    posed: Res<Posed<G>>,
    journal: Res<Journal>,
    stars: Res<Stars>,
    today: Res<Today>,
) {
    let lines = |card: &mut Ui| match posed.verdict.clone() {
        None => _ = card.spawn(text(say!(record_judging), Type::Label, Tone::Plum)),
        Some((true, words)) => result_heading(card, "icon/star", say!(record_right), words),
        Some((false, words)) => result_heading(card, "fx/risk", say!(record_wrong), words),
    };
    let words = |card: &mut Ui| _ = card.spawn(growing(column(6.0))).with_children(lines);
    let left = journal.due(&stars, today.0).len();
    game_dialog::<G>(&mut commands, Menu::Verdict, words, |foot| {
        if posed.verdict.is_some() && left > 0 {
            foot.spawn((button("icon/play", say!(record_next, left), Tone::Amber), triggers(Practise)));
        }
        keyed_button(foot, ("icon/back", say!(button_done), Tone::Sand), Intent::Back, goes_to(Screen::Record));
    });
}
