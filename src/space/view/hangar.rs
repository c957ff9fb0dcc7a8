//! The choices before a game: the mode, the system, the enemy and the ship's name.

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    text::EditableText,
    ui_widgets::{Activate, observe},
};

use super::chart::looks;
use crate::{
    document::{printable, shorten},
    frame::Frame,
    platform::{AskForFile, fresh_seed, pasted_caption},
    playthrough::Source,
    prose::{self, figure},
    save::Saved,
    session::{Begin, Catalog, FixedSeed},
    space::{
        file::{Ship, SolarSystem, SystemFile},
        options::SpaceOptions,
        records::{Fixture, Records, Wins},
        rules::{Space, Temper},
        solve::draw_system,
        text::win_count,
    },
    ui::{
        Adjust, Drift, Live, Preferred, Screen, Tone, Type, button, button_row, centre_area, centred_row, column,
        gap_across, growing, hang_planet, hide, page, page_top, panel, picture, play_tune, refill, remark, rest_of_row,
        row, scaled, size, stepper, text, text_field, tighten_page, triggers, when_compact, when_sideways, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let stale = resource_changed::<SystemList>.or_else(resource_changed::<SpaceOptions>);
    let hangar = (list_systems, spawn_hangar).chain();
    let systems = (read_name, (show_preview, show_record).run_if(stale)).chain();
    app.init_resource::<SystemList>()
        .add_systems(OnEnter(Screen::Hangar), (hangar, hang_planet("space/jupiter"), play_tune("music/space")))
        .add_systems(Update, systems.run_if(in_state(Screen::Hangar)).in_set(Frame::React));
}

/// The systems on offer, each with where it comes from.
#[derive(Resource, Default)]
pub struct SystemList {
    /// The player's own system, if one has been opened.
    own: Option<(Source, SystemFile)>,
    systems: Vec<(Source, SystemFile)>,
    chosen: usize,
}

impl SystemList {
    /// Puts the player's own system first, and chooses it.
    pub fn offer(&mut self, source: Source, system: SystemFile) {
        (self.own, self.chosen) = (Some((source, system)), 0);
    }

    fn system(&self) -> Option<&(Source, SystemFile)> {
        self.systems.get(self.chosen)
    }
}

/// What a system from `source` is called.
pub(super) fn name_of(system: &SystemFile, source: &Source) -> String {
    match source {
        Source::DrawnSystem => say!(space_somewhere_new),
        Source::File { name, .. } => system.shown_title().unwrap_or_else(|| name.clone()),
        Source::Clipboard => system.shown_title().unwrap_or_else(pasted_caption),
        _ => system.shown_title().unwrap_or_default(),
    }
}

#[derive(Component)]
struct NameField;

#[derive(Component)]
struct Preview;

#[derive(Component)]
struct RecordLine;

/// No enemy, or one of this temper.
const RIVALS: [Option<Temper>; 4] = [Some(Temper::Gentle), Some(Temper::Usual), Some(Temper::Fierce), None];

fn list_systems(mut system_list: ResMut<SystemList>, catalog: Catalog<SolarSystem>, seed: Option<Res<FixedSeed>>) {
    let built_in = catalog.under("space").into_iter().map(|entry| (Source::BuiltInSystem, entry.file));
    let drawn = (Source::DrawnSystem, draw_system(seed.map_or_else(fresh_seed, |seed| seed.0)));
    system_list.systems = system_list.own.clone().into_iter().chain(built_in).chain([drawn]).collect();
}

fn spawn_hangar(mut commands: Commands, options: Res<SpaceOptions>) {
    commands.spawn(page(Screen::Hangar)).with_children(|page| {
        tighten_page(page);
        page_top(page, &say!(space_title), &say!(space_hangar_title), Screen::Title, |actions| {
            actions.spawn((button("icon/folder", say!(space_hangar_open), Tone::Cream), triggers(AskForFile)));
        });
        page.spawn((centre_area(), when_compact(gap_across(12.0)))).with_children(|stage| {
            let form = Node { width: px(470), flex_shrink: 0.0, padding: UiRect::all(px(18)), ..column(10.0) };
            let tighter = when_compact(|form: &mut Node| (form.width, form.padding) = (px(446), UiRect::all(px(10))));
            let least = when_small(|form: &mut Node| {
                (form.width, form.padding, form.row_gap) = (px(410), UiRect::all(px(6)), px(2))
            });
            stage.spawn((panel(form, Tone::Cream), tighter, least)).with_children(|form| {
                let mode =
                    Live::of(
                        |options: &SpaceOptions| {
                            if options.expedition { say!(space_mode_expedition) } else { say!(space_mode_plain) }
                        },
                    );
                stepper(form, say!(space_hangar_mode), mode, observe(switch_mode));
                let system = Live::of(|system_list: &SystemList| {
                    system_list
                        .system()
                        .map_or_else(String::new, |(source, system)| shorten(&name_of(system, source), 18))
                });
                stepper(form, say!(space_hangar_system), system, observe(switch_system));
                stepper(form, say!(space_hangar_enemy), Live::of(describe_rival), observe(switch_rival));
                text_field(form, say!(space_hangar_name), (&options.player.shown_name().to_string(), 24), NameField);
                form.spawn(button_row()).with_children(|last| {
                    // Its height is fixed, so that the arrows above stay under the pointer.
                    let room = Node { height: px(64), padding: UiRect::left(px(8)), ..growing(row(0.0)) };
                    last.spawn(room).with_child((RecordLine, rest_of_row(), text("", Type::Small, Tone::Muted)));
                    last.spawn((
                        button("icon/play", say!(space_hangar_launch), Tone::Amber),
                        Preferred,
                        observe(take_off),
                    ));
                });
            });
            let tighter = when_compact(|preview: &mut Node| (preview.width, preview.row_gap) = (px(364), px(8)));
            let fitted = when_small(|preview: &mut Node| {
                (preview.width, preview.flex_grow, preview.max_width) = (px(260), 1.0, px(420))
            });
            stage.spawn((Preview, Node { width: px(440), ..column(size::GAP) }, tighter, fitted));
        });
    });
}

fn describe_rival(options: &SpaceOptions) -> String {
    match (options.solo, options.expedition) {
        (true, _) => say!(space_enemy_none),
        (false, true) => match options.temper {
            Temper::Gentle => say!(space_enemy_gentle),
            Temper::Usual => say!(space_enemy_usual),
            Temper::Fierce => say!(space_enemy_fierce),
        },
        (false, false) => shorten(&options.enemy.shown_name().to_string(), 18),
    }
}

fn switch_mode(_: On<Adjust>, mut options: Saved<SpaceOptions>) {
    let expedition = !options.expedition;
    options.edit(move |options| options.expedition = expedition);
}

fn switch_system(adjust: On<Adjust>, mut system_list: ResMut<SystemList>) {
    system_list.chosen = adjust.cycle(&(0..system_list.systems.len()).collect::<Vec<_>>(), &system_list.chosen);
}

fn switch_rival(adjust: On<Adjust>, mut options: Saved<SpaceOptions>) {
    let plain = [Some(options.temper), None];
    let rival =
        adjust.cycle(if options.expedition { &RIVALS } else { &plain }, &(!options.solo).then_some(options.temper));
    options.edit(move |options| (options.solo, options.temper) = (rival.is_none(), rival.unwrap_or(options.temper)));
}

/// Only while it has focus, or the field would undo the name of a ship file that has just been opened.
fn read_name(focus: Res<InputFocus>, fields: Query<&EditableText, With<NameField>>, mut options: Saved<SpaceOptions>) {
    let Some(field) = focus.get().and_then(|entity| fields.get(entity).ok()) else { return };
    let typed = printable(field.value().to_string().trim());
    // The field shows the built-in ship's name translated, but its wins are kept under the English one.
    let hawking = Ship::hawking();
    let is_built_in = typed.is_empty() || typed == hawking.shown_name().to_string();
    let name = if is_built_in { hawking.name } else { typed };
    if name != options.player.name && name != options.player.shown_name().to_string() {
        // A ship file's wins belong to its own name.
        options.replace("name", move |options| (options.player.name, options.player.wins) = (name.clone(), 0));
    }
}

fn take_off(
    _: On<Activate>,
    mut commands: Commands,
    options: Res<SpaceOptions>,
    wins: Res<Wins>,
    system_list: Res<SystemList>,
) {
    if let Some((source, system)) = system_list.system().cloned() {
        commands.trigger(Begin::<Space> { setup: options.mission(system, &wins), source });
    }
}

fn show_record(
    options: Res<SpaceOptions>,
    records: Res<Records>,
    system_list: Res<SystemList>,
    mut line: Single<&mut Text, With<RecordLine>>,
) {
    let Some((source, system)) = system_list.system() else { return };
    let fixture = Fixture::of(&options.mission(system.clone(), &Wins::default()), Some(source));
    line.0 = say!(space_record, record = records.of(&fixture).in_words());
}

fn show_preview(
    mut commands: Commands,
    options: Res<SpaceOptions>,
    wins: Res<Wins>,
    system_list: Res<SystemList>,
    preview: Single<Entity, With<Preview>>,
) {
    let Some((_, system)) = system_list.system() else { return };
    let rules = match (options.expedition, options.solo, options.temper) {
        (false, true, _) => say!(space_rules_solo),
        (false, false, _) => say!(space_rules_plain),
        (true, solo, temper) => {
            let enemy = if solo { String::new() } else { say!(space_rules_enemy, temper = temper.id()) };
            prose::sentences([say!(space_rules_expedition), enemy])
        }
    };
    let ship = wins.credit(options.player.clone());
    refill(&mut commands, *preview, |preview| {
        let lines = Node { flex_wrap: FlexWrap::Wrap, align_content: AlignContent::Center, ..centred_row(0.0) };
        let lower = when_compact(|planets: &mut Node| planets.height = px(100));
        preview.spawn((Node { height: px(150), ..lines }, lower, when_sideways(hide))).with_children(|planets| {
            for look in looks(system).into_iter().take(11) {
                let smaller = when_compact(scaled(0.7));
                planets.spawn((picture(look.art, (look.diameter * 0.5 + 36.0).min(75.0)), smaller, Drift(4.0)));
            }
        });
        preview.spawn(remark("space/artifact", rules, Tone::Slate));
        let name = ship.shown_name().map(|name| shorten(&name, 40));
        let record = say!(space_hangar_ship, ship = name, hull = figure(ship.health), wins = win_count(ship.wins));
        preview.spawn(remark("space/ship", record, Tone::Slate));
    });
}
