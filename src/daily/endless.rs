//! Endless: one generated board after another.

use bevy::{
    prelude::*,
    text::{EditableText, EditableTextFilter},
    ui_widgets::{Activate, observe},
};
use serde::{Deserialize, Serialize};

use super::maker::{BoardMaker, Pattern};
use crate::{
    frame::Frame,
    platform::{Waker, clock::fresh_seed},
    playthrough::{Difficulty, Source},
    save::{SaveApp, Saved, Section},
    session::{Caption, FixedSeed, Onward, Opened},
    ui::{
        Adjust, Drift, Live, Preferred, Screen, Toast, Tone, Type, button, button_row, centre_area, column,
        hang_planet, label, page, page_top, panel, play_tune, remark, rest_of_row, shrinking_picture, size, spread,
        stepper, text_field,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.load_section::<Choice>()
        .add_observer(play_next)
        .add_systems(OnEnter(Screen::Endless), (spawn_endless, hang_planet("space/saturn"), play_tune("music/title")))
        .add_observer(caption_and_prepare_next)
        .add_systems(
            Update,
            (read_seed, prepare_chosen).chain().run_if(in_state(Screen::Endless)).in_set(Frame::React),
        );
}

/// Where the player has got to.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Choice {
    difficulty: Difficulty,
    /// As typed.
    seed: String,
}

impl Section for Choice {
    const NAME: &'static str = "endless";
}

impl Choice {
    /// The board that is chosen, unless the seed is not a number.
    fn pattern(&self) -> Option<Pattern> {
        Some(Pattern { difficulty: self.difficulty, seed: self.seed.parse().ok()? })
    }
}

/// The board after the one from `source`, if that is an Endless one.
fn pattern_after(source: &Source) -> Option<Pattern> {
    let &Source::Endless { difficulty, seed } = source else { return None };
    Some(Pattern { difficulty, seed: seed.wrapping_add(1) })
}

fn source_of(Pattern { difficulty, seed }: Pattern) -> Source {
    Source::Endless { difficulty, seed }
}

#[derive(Component)]
struct SeedField;

fn spawn_endless(mut commands: Commands, choice: Res<Choice>, fixed: Option<Res<FixedSeed>>) {
    let seed = fixed.map(|fixed| fixed.0).or(choice.seed.parse().ok()).unwrap_or_else(fresh_seed).to_string();
    let meaning = |choice: &Choice| {
        [
            "Keep to the safe squares and you should get home.",
            "A safe square can be a trap. Look a few moves ahead.",
            "A puzzle: the only sure way home is a long way round.",
        ][choice.difficulty as usize]
            .to_owned()
    };
    commands.spawn(page(Screen::Endless)).with_children(|page| {
        page_top(page, "Endless", "New boards, all proved fair", Screen::Title, |_| {});
        page.spawn(centre_area()).with_children(|stage| {
            stage
                .spawn(panel(
                    Node { width: px(520), flex_shrink: 0.0, padding: UiRect::all(px(18)), ..column(10.0) },
                    Tone::Cream,
                ))
                .with_children(|form| {
                    stepper(
                        form,
                        "Difficulty",
                        Live::of(|choice: &Choice| choice.difficulty.name().to_owned()),
                        observe(switch_difficulty),
                    );
                    form.spawn((
                        Node { align_self: AlignSelf::End, margin: UiRect::right(px(8)), ..default() },
                        label("", Type::Small, Tone::Muted),
                        Live::of(meaning),
                    ));
                    text_field(form, "Seed", (&seed, 20), (SeedField, EditableTextFilter::new(|c| c.is_ascii_digit())));
                    let state =
                        Live::of(|maker: &BoardMaker| if maker.is_ready() { "Ready" } else { "Making it…" }.to_owned());
                    form.spawn(button_row()).with_children(|buttons| {
                        buttons.spawn((
                            Node { margin: UiRect::left(px(8)), ..rest_of_row() },
                            label("", Type::Small, Tone::Muted),
                            state,
                        ));
                        buttons.spawn((button("icon/dice", "New seed", Tone::Sand), observe(roll_seed)));
                        buttons.spawn((button("icon/play", "Play", Tone::Amber), Preferred, observe(play_chosen)));
                    });
                });
            stage.spawn(Node { width: px(340), min_width: px(0), ..column(size::GAP) }).with_children(|side| {
                let cast = ["meadow/frog", "mosca/portrait", "meadow/spider"]
                    .map(|art| (shrinking_picture(art, 108.0, 72.0), Drift(5.0)));
                side.spawn((spread(), Children::spawn(SpawnIter(cast.into_iter()))));
                side.spawn(remark(
                    "fx/safe",
                    "Best play gets home every time, whatever the frogs roll. Share a seed to share its board.",
                    Tone::Slate,
                ));
            });
        });
    });
}

fn switch_difficulty(adjust: On<Adjust>, mut choice: Saved<Choice>) {
    let difficulty = adjust.cycle(&Difficulty::ALL, &choice.difficulty);
    choice.edit(move |choice| choice.difficulty = difficulty);
}

fn roll_seed(_: On<Activate>, mut field: Single<&mut EditableText, With<SeedField>>) {
    field.editor_mut().set_text(&fresh_seed().to_string());
    field.queue_edit(bevy::text::TextEdit::TextEnd(false));
}

fn read_seed(field: Single<&EditableText, With<SeedField>>, mut choice: Saved<Choice>) {
    let seed = field.value().to_string();
    if seed != choice.seed {
        choice.replace("seed", move |choice| choice.seed.clone_from(&seed));
    }
}

fn prepare_chosen(choice: Res<Choice>, mut maker: ResMut<BoardMaker>, waker: Res<Waker>) {
    if let Some(pattern) = choice.pattern() {
        maker.prepare(&waker, pattern);
    }
}

fn play_chosen(
    _: On<Activate>,
    mut commands: Commands,
    choice: Res<Choice>,
    mut maker: ResMut<BoardMaker>,
    waker: Res<Waker>,
) {
    match choice.pattern() {
        Some(pattern) => maker.play(&mut commands, &waker, pattern, source_of(pattern)),
        None => commands.trigger(Toast(format!("A seed is a whole number from 0 to {}.", u64::MAX))),
    }
}

fn caption_and_prepare_next(
    opened: On<Opened>,
    mut commands: Commands,
    mut maker: ResMut<BoardMaker>,
    waker: Res<Waker>,
) {
    if let (&Source::Endless { difficulty, seed }, Some(next)) = (&**opened, pattern_after(&opened)) {
        let eyebrow = format!("Endless · {} · seed {seed}", difficulty.name());
        commands.insert_resource(Caption { eyebrow, onward: Some("Next board"), ..default() });
        maker.prepare(&waker, next);
    }
}

fn play_next(
    onward: On<Onward>,
    mut commands: Commands,
    mut choice: Saved<Choice>,
    mut maker: ResMut<BoardMaker>,
    waker: Res<Waker>,
) {
    if let Some(next) = pattern_after(&onward) {
        maker.play(&mut commands, &waker, next, source_of(next));
        choice.edit(move |choice| *choice = Choice { difficulty: next.difficulty, seed: next.seed.to_string() });
    }
}
