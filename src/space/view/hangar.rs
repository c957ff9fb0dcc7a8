//! The choices before a game: the mode, the system, the enemy and the ship's name.

use bevy::{input_focus::InputFocus, text::EditableText};

use super::launch;
use crate::{
    document::{printable, shorten},
    kit::{catalog::Catalog, prelude::*, session::FixedSeed, star_map::Look},
    playthrough::fresh_seed,
    prose::{count, figure},
    space::{
        crew::Crew,
        file::{Ship, SolarSystem, SystemFile},
        rules::{Space, Temper},
        solve::draw_system,
        wins::Wins,
    },
};

pub(super) fn plugin(app: &mut App) {
    let stale = resource_changed::<Berth>.or_else(resource_changed::<Crew>);
    app.init_resource::<Berth>()
        .add_systems(
            OnEnter(Screen::Hangar),
            ((stock_berth, spawn_hangar).chain(), hang_planet("space/jupiter"), play_tune("music/space")),
        )
        .add_systems(
            Update,
            (read_name, show_preview.run_if(stale)).chain().run_if(in_state(Screen::Hangar)).in_set(Frame::React),
        );
}

/// The systems on offer, each with its name.
#[derive(Resource, Default)]
pub struct Berth {
    /// The player's own system, if one has been opened.
    own: Option<(String, SystemFile)>,
    systems: Vec<(String, SystemFile)>,
    chosen: usize,
}

impl Berth {
    /// Puts the player's own system first, and chooses it.
    pub fn offer(&mut self, name: String, system: SystemFile) {
        (self.own, self.chosen) = (Some((name, system)), 0);
    }

    fn system(&self) -> Option<&(String, SystemFile)> {
        self.systems.get(self.chosen)
    }
}

#[derive(Component)]
struct NameField;

#[derive(Component)]
struct Preview;

/// No enemy, or one of this temper.
const RIVALS: [Option<Temper>; 4] = [Some(Temper::Gentle), Some(Temper::Usual), Some(Temper::Fierce), None];

fn stock_berth(mut berth: ResMut<Berth>, catalog: Catalog<SolarSystem>, seed: Option<Res<FixedSeed>>) {
    let built_in =
        catalog.under("space").into_iter().map(|entry| (entry.file.title().unwrap_or_default().to_owned(), entry.file));
    let drawn = ("Somewhere new".to_owned(), draw_system(seed.map_or_else(fresh_seed, |seed| seed.0)));
    berth.systems = berth.own.clone().into_iter().chain(built_in).chain([drawn]).collect();
}

fn spawn_hangar(mut commands: Commands, crew: Res<Crew>) {
    commands.spawn(page(Screen::Hangar)).with_children(|page| {
        page_top(page, "The space game", "Ready your ship", Screen::Title, |actions| {
            actions.spawn((button("icon/folder", "Open a system or ship", Tone::Cream), triggers(AskForFile)));
        });
        page.spawn(centre_stage()).with_children(|stage| {
            stage
                .spawn(panel(Node { width: px(470), padding: UiRect::all(px(18)), ..column(10.0) }, Tone::Cream))
                .with_children(|form| {
                    let mode =
                        Live::of(|crew: &Crew| if crew.expedition { "Expedition" } else { "Plain game" }.to_owned());
                    stepper(form, "Mode", mode, observe(switch_mode));
                    let system =
                        Live::of(|berth: &Berth| berth.system().map(|(name, _)| shorten(name, 18)).unwrap_or_default());
                    stepper(form, "System", system, observe(switch_system));
                    stepper(form, "Enemy", Live::of(describe_rival), observe(switch_rival));
                    text_field(form, "Ship's name", (&crew.player.name, 24), NameField);
                    form.spawn(button_row()).with_child((
                        button("icon/play", "Launch", Tone::Amber),
                        Preferred,
                        observe(take_off),
                    ));
                });
            stage.spawn((Preview, Node { width: px(440), ..column(size::GAP) }));
        });
    });
}

fn describe_rival(crew: &Crew) -> String {
    match (crew.solo, crew.expedition) {
        (true, _) => "None: fly solo".to_owned(),
        (false, true) => format!("{:?}", crew.temper),
        (false, false) => shorten(&crew.enemy.name, 18),
    }
}

fn switch_mode(_: On<Adjust>, mut crew: Saved<Crew>) {
    let expedition = !crew.expedition;
    crew.edit(move |crew| crew.expedition = expedition);
}

fn switch_system(adjust: On<Adjust>, mut berth: ResMut<Berth>) {
    berth.chosen = adjust.cycle(&(0..berth.systems.len()).collect::<Vec<_>>(), &berth.chosen);
}

fn switch_rival(adjust: On<Adjust>, mut crew: Saved<Crew>) {
    let plain = [Some(crew.temper), None];
    let rival = adjust.cycle(if crew.expedition { &RIVALS } else { &plain }, &(!crew.solo).then_some(crew.temper));
    crew.edit(move |crew| (crew.solo, crew.temper) = (rival.is_none(), rival.unwrap_or(crew.temper)));
}

/// Only while it has focus, or the field would undo the name of a ship file that has just been opened.
fn read_name(focus: Res<InputFocus>, fields: Query<&EditableText, With<NameField>>, mut crew: Saved<Crew>) {
    let Some(field) = focus.get().and_then(|entity| fields.get(entity).ok()) else { return };
    let typed = printable(field.value().to_string().trim());
    let name = if typed.is_empty() { Ship::hawking().name } else { typed };
    if name != crew.player.name {
        // A ship file's wins belong to its own name.
        crew.replace(0, move |crew| (crew.player.name, crew.player.wins) = (name.clone(), 0));
    }
}

fn take_off(_: On<Activate>, mut commands: Commands, (crew, wins, berth): (Res<Crew>, Res<Wins>, Res<Berth>)) {
    if let Some((name, system)) = berth.system() {
        let begin: Begin<Space> = launch(&crew, &wins, system, name);
        commands.trigger(begin);
    }
}

fn show_preview(
    mut commands: Commands,
    (crew, wins, berth): (Res<Crew>, Res<Wins>, Res<Berth>),
    preview: Single<Entity, With<Preview>>,
) {
    let Some((_, system)) = berth.system() else { return };
    let rules = match (crew.expedition, crew.solo, crew.temper) {
        (false, true, _) => "Search planets for five artifacts. Each search costs some hull.".to_owned(),
        (false, false, _) => "Find five artifacts before the enemy, who wanders at random.".to_owned(),
        (true, solo, temper) => {
            let rests = ["rests every second turn", "rests every third turn", "never rests"][temper as usize];
            let enemy = if solo { String::new() } else { format!(" The enemy plays to win, and {rests}.") };
            format!("Distance takes turns, each find wears a planet out, and harmless planets repair you.{enemy}")
        }
    };
    let ship = wins.credit(crew.player.clone());
    refill(&mut commands, *preview, |preview| {
        let planets = Node {
            justify_content: JustifyContent::Center,
            flex_wrap: FlexWrap::Wrap,
            height: px(150),
            align_content: AlignContent::Center,
            ..row(0.0)
        };
        preview.spawn(planets).with_children(|planets| {
            for look in system.planets.iter().take(11).map(|planet| Look::of(&planet.name)) {
                planets.spawn((picture(look.art, (look.diameter * 0.5 + 36.0).min(75.0)), Drift(4.0)));
            }
        });
        preview.spawn(remark("space/artifact", rules, Tone::Slate));
        let record =
            format!("{} has {} hull and {}.", shorten(&ship.name, 40), figure(ship.health), count(ship.wins, "win"));
        preview.spawn(remark("space/ship", record, Tone::Slate));
    });
}
