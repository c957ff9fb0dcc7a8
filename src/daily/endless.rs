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
    meadow::view::Analysis,
    platform::clock::fresh_seed,
    playthrough::{Level, Source},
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
        .add_observer(caption_endless)
        .add_systems(Update, (read_seed, expect_chosen).chain().run_if(in_state(Screen::Endless)).in_set(Frame::React))
        .add_systems(Update, expect_next.run_if(in_state(Screen::Meadow)).in_set(Frame::React));
}

/// Where the player has got to.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Choice {
    difficulty: Level,
    /// As typed.
    seed: String,
}

impl Section for Choice {
    const NAME: &'static str = "endless";
}

impl Choice {
    /// The board that is chosen, unless the seed is not a number.
    fn pattern(&self) -> Option<Pattern> {
        Some(Pattern { level: self.difficulty, seed: self.seed.parse().ok()? })
    }
}

/// The board after the one from `source`, if that is an Endless one.
fn pattern_after(source: &Source) -> Option<Pattern> {
    let &Source::Endless { difficulty, seed } = source else { return None };
    Some(Pattern { level: difficulty, seed: seed.wrapping_add(1) })
}

fn source_of(Pattern { level, seed }: Pattern) -> Source {
    Source::Endless { difficulty: level, seed }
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
            "A deep puzzle, with flytraps, pebbles, gates and more.",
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
    let difficulty = adjust.cycle(&Level::ALL, &choice.difficulty);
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

fn expect_chosen(choice: Res<Choice>, mut maker: ResMut<BoardMaker>) {
    maker.expect(choice.pattern());
    maker.await_no_other();
}

/// The next board is made while this one is played, once the solver no longer needs the machine.
fn expect_next(source: Res<Source>, analysis: Res<Analysis>, mut maker: ResMut<BoardMaker>) {
    maker.expect(pattern_after(&source).filter(|_| analysis.solved().is_some()));
}

fn play_chosen(_: On<Activate>, mut commands: Commands, choice: Res<Choice>, mut maker: ResMut<BoardMaker>) {
    match choice.pattern() {
        Some(pattern) => maker.play(&mut commands, pattern, source_of(pattern)),
        None => commands.trigger(Toast(format!("A seed is a whole number from 0 to {}.", u64::MAX))),
    }
}

fn caption_endless(opened: On<Opened>, mut commands: Commands) {
    if let Source::Endless { difficulty, seed } = **opened {
        let eyebrow = format!("Endless · {} · seed {seed}", difficulty.name());
        commands.insert_resource(Caption { eyebrow, onward: Some("Next board"), ..default() });
    }
}

fn play_next(onward: On<Onward>, mut commands: Commands, mut choice: Saved<Choice>, mut maker: ResMut<BoardMaker>) {
    if let Some(next) = pattern_after(&onward) {
        maker.play(&mut commands, next, source_of(next));
        choice.edit(move |choice| *choice = Choice { difficulty: next.level, seed: next.seed.to_string() });
    }
}
