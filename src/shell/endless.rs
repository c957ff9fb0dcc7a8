//! Endless: one generated board after another.

use bevy::text::{EditableText, EditableTextFilter};
use serde::{Deserialize, Serialize};

use super::forge::Forge;
use crate::{
    kit::{prelude::*, session::FixedSeed},
    meadow::rules::Meadow,
    playthrough::{Difficulty, fresh_seed, save::Section},
};

pub(super) fn plugin(app: &mut App) {
    app.load_section::<Run>()
        .add_observer(play_next)
        .add_systems(OnEnter(Screen::Endless), (spawn_endless, hang_planet("space/saturn"), play_tune("music/title")))
        .add_systems(OnEnter(Screen::Meadow), prepare_next.after(take_seat::<Meadow>))
        .add_systems(
            Update,
            (read_seed, prepare_chosen).chain().run_if(in_state(Screen::Endless)).in_set(Frame::React),
        );
}

/// Where the player has got to.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Run {
    difficulty: Difficulty,
    /// As typed.
    seed: String,
}

impl Section for Run {
    const NAME: &'static str = "endless";
}

impl Run {
    /// The run that is at the board after the one that `billing` presents, if that is an Endless one.
    fn after(billing: &Billing) -> Option<Self> {
        let (name, seed) = billing.key.as_ref()?.strip_prefix("endless/")?.split_once('/')?;
        let difficulty = Difficulty::ALL.into_iter().find(|difficulty| difficulty.name().eq_ignore_ascii_case(name))?;
        Some(Self { difficulty, seed: seed.parse::<u64>().ok()?.wrapping_add(1).to_string() })
    }

    fn prepare(&self, forge: &mut Forge, waker: &Waker) {
        if let Ok(seed) = self.seed.parse() {
            forge.prepare(waker, (self.difficulty, seed));
        }
    }

    fn play(&self, commands: &mut Commands, forge: &mut Forge, waker: &Waker) {
        let Ok(seed) = self.seed.parse() else {
            return commands.trigger(Toast(format!("A seed is a whole number from 0 to {}.", u64::MAX)));
        };
        let name = self.difficulty.name();
        let billing = Billing {
            key: Some(format!("endless/{}/{seed}", name.to_lowercase())),
            onward: Some("Next board".to_owned()),
            ..Billing::new(format!("Endless · {name} · seed {seed}"), Screen::Endless)
        };
        forge.play(commands, waker, (self.difficulty, seed), billing);
    }
}

#[derive(Component)]
struct SeedField;

fn spawn_endless(mut commands: Commands, run: Res<Run>, fixed: Option<Res<FixedSeed>>) {
    let seed = fixed.map(|fixed| fixed.0).or(run.seed.parse().ok()).unwrap_or_else(fresh_seed).to_string();
    let meaning = |run: &Run| {
        [
            "Care is enough, nearly always.",
            "Care is often not enough.",
            "A puzzle: the sure way is well out of the way.",
        ][run.difficulty as usize]
            .to_owned()
    };
    commands.spawn(page(Screen::Endless)).with_children(|page| {
        page_top(page, "Endless", "New boards, all proved fair", Screen::Title, |_| {});
        page.spawn(centre_stage()).with_children(|stage| {
            stage
                .spawn(panel(Node { width: px(520), padding: UiRect::all(px(18)), ..column(10.0) }, Tone::Cream))
                .with_children(|form| {
                    stepper(
                        form,
                        "Difficulty",
                        Live::of(|run: &Run| run.difficulty.name().to_owned()),
                        observe(switch_difficulty),
                    );
                    form.spawn((
                        Node { align_self: AlignSelf::End, margin: UiRect::right(px(8)), ..default() },
                        label("", Type::Small, Tone::Muted),
                        Live::of(meaning),
                    ));
                    text_field(form, "Seed", (&seed, 20), (SeedField, EditableTextFilter::new(|c| c.is_ascii_digit())));
                    let state =
                        Live::of(|forge: &Forge| if forge.is_ready() { "Ready" } else { "Making it…" }.to_owned());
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
            stage.spawn(Node { width: px(340), ..column(size::GAP) }).with_children(|side| {
                let cast =
                    ["meadow/frog", "mosca/portrait", "meadow/spider"].map(|art| (picture(art, 108.0), Drift(5.0)));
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

fn switch_difficulty(adjust: On<Adjust>, mut run: Saved<Run>) {
    let difficulty = adjust.cycle(&Difficulty::ALL, &run.difficulty);
    run.edit(move |run| run.difficulty = difficulty);
}

fn roll_seed(_: On<Activate>, mut field: Single<&mut EditableText, With<SeedField>>) {
    field.editor_mut().set_text(&fresh_seed().to_string());
    field.queue_edit(bevy::text::TextEdit::TextEnd(false));
}

fn read_seed(field: Single<&EditableText, With<SeedField>>, mut run: Saved<Run>) {
    let seed = field.value().to_string();
    if seed != run.seed {
        run.replace(0, move |run| run.seed.clone_from(&seed));
    }
}

fn prepare_chosen(run: Res<Run>, mut forge: ResMut<Forge>, waker: Res<Waker>) {
    run.prepare(&mut forge, &waker);
}

fn play_chosen(_: On<Activate>, mut commands: Commands, run: Res<Run>, mut forge: ResMut<Forge>, waker: Res<Waker>) {
    run.play(&mut commands, &mut forge, &waker);
}

fn prepare_next(billing: Res<Billing>, mut forge: ResMut<Forge>, waker: Res<Waker>) {
    Run::after(&billing).into_iter().for_each(|next| next.prepare(&mut forge, &waker));
}

fn play_next(
    onward: On<Onward>,
    mut commands: Commands,
    mut run: Saved<Run>,
    mut forge: ResMut<Forge>,
    waker: Res<Waker>,
) {
    if let Some(next) = Run::after(&onward) {
        next.play(&mut commands, &mut forge, &waker);
        run.edit(move |run| run.clone_from(&next));
    }
}
