//! The settings menu.

use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Settings), spawn_settings);
}

/// A setting that is a percentage: its name, its field, and its least and greatest value.
const DIALS: [(&str, fn(&mut Settings) -> &mut u8, (u8, u8)); 3] = [
    ("Music", |settings| &mut settings.music_volume, (0, 100)),
    ("Effects", |settings| &mut settings.effects_volume, (0, 100)),
    ("Interface scale", |settings| &mut settings.interface_scale, Settings::SCALES),
];

/// A setting that is on or off.
const SWITCHES: [(&str, fn(&mut Settings) -> &mut bool); 4] = [
    ("Full screen", |settings| &mut settings.full_screen),
    ("Reduced motion", |settings| &mut settings.reduced_motion),
    ("High contrast", |settings| &mut settings.high_contrast),
    ("Confirm fatal moves", |settings| &mut settings.guard),
];

fn spawn_settings(mut commands: Commands, in_game: Option<Res<Billing>>) {
    dialog(&mut commands, Menu::Settings, 560.0, |card| {
        card.spawn(label("Settings", Type::Title, Tone::Plum));
        for (name, field, (least, most)) in DIALS {
            let turn = move |adjust: On<Adjust>, mut settings: Saved<Settings>| {
                let value = field(&mut settings.clone()).saturating_add_signed(adjust.by * 10).clamp(least, most);
                settings.edit(move |settings| *field(settings) = value);
            };
            stepper(
                card,
                name,
                Live::of(move |settings: &Settings| format!("{}%", field(&mut settings.clone()))),
                observe(turn),
            );
        }
        for (name, field) in SWITCHES {
            let flip = move |_: On<Adjust>, mut settings: Saved<Settings>| {
                let value = !*field(&mut settings.clone());
                settings.edit(move |settings| *field(settings) = value);
            };
            let state = Live::of(move |settings: &Settings| {
                if *field(&mut settings.clone()) { "On" } else { "Off" }.to_owned()
            });
            stepper(card, name, state, observe(flip));
        }
        let beneath = if in_game.is_some() { Menu::Pause } else { Menu::None };
        card.spawn(button_row()).with_children(|buttons| {
            buttons.spawn((button("icon/keyboard", "Keys", Tone::Sand), goes_to(Menu::Keys)));
            buttons.spawn((button("icon/tick", "Done", Tone::Amber), Shortcut(Intent::Back), goes_to(beneath)));
        });
    });
}
