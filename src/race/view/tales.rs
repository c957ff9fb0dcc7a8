//! The story cards of a race: how it is run, for a newcomer, and the opening of the vault and its door.

use bevy::prelude::*;

use super::shown::{Show, Shown, Stage, showing};
use crate::{
    playthrough::Source,
    prose,
    race::{
        records::Records,
        rules::{Happening, Race},
        text::{
            news::sentence,
            sights::{conditions, rival_next},
        },
    },
    session::{Played, Session},
    ui::{
        Fit, Menu, Preferred, Screen, Sound, StateScoped, Tone, Type, Ui, button_row, column, dialog, image, in_front,
        picture, rigid, row, scene_is_pending, scrolling, text, way_out,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_free = in_front(Screen::Race).and_then(showing(Stage::Map)).and_then(not(scene_is_pending));
    app.reset_on_exit::<Untold>(Screen::Race)
        .add_systems(OnEnter(Menu::Tale), spawn_tale)
        .add_systems(Update, (note_tales, open_tale.run_if(is_free)).chain().in_set(Show::Fill));
}

/// The card that waits for the map to be on show.
#[derive(Resource, Default)]
struct Untold(Option<Tale>);

#[derive(Clone, Copy)]
enum Tale {
    Primer,
    /// This has opened the vault, far from her.
    VaultOpens(Happening),
    /// She is at the open vault.
    VaultDoor,
}

fn note_tales(
    race: Res<Session<Race>>,
    records: Res<Records>,
    source: Res<Source>,
    mut played: MessageReader<Played<Race>>,
    mut untold: ResMut<Untold>,
) {
    let (vault, standing) = (race.setup().vault, race.position().standing);
    if race.is_added() && race.turn() == 0 && vault.is_some() && records.is_empty() && source.is_a_counted_race() {
        untold.0 = Some(Tale::Primer);
    }
    let is_at_the_door = vault == Some(standing.mosca.planet) && standing.is_vault_open();
    for &happening in played.read().flat_map(|played| played.happenings()) {
        untold.0 = match happening {
            Happening::Flew(_) | Happening::RivalAtVault | Happening::DrawnIn if is_at_the_door => {
                Some(Tale::VaultDoor)
            }
            Happening::VaultOpened | Happening::RivalAtVault => Some(Tale::VaultOpens(happening)),
            Happening::Ended(_) => None,
            _ => continue,
        };
    }
}

fn open_tale(mut commands: Commands, untold: Res<Untold>) {
    if untold.0.is_some() {
        commands.set_state(Menu::Tale);
    }
}

fn spawn_tale(mut commands: Commands, shown: Res<Shown>, fit: Res<Fit>, mut untold: ResMut<Untold>) {
    let (course, position, standing) = (&shown.course, &shown.position, shown.position.standing);
    let rival = course.lineup.rival;
    let (art, title, lines) = match untold.0.take().unwrap_or(Tale::Primer) {
        Tale::Primer => (
            None,
            say!(run_title),
            vec![
                ("race/vault", say!(run_primer_goal, rival = rival.about().name)),
                ("race/gift", say!(run_primer_gifts)),
                ("space/artifact", say!(run_primer_artifacts)),
                ("race/sun", say!(run_primer_days)),
            ],
        ),
        Tale::VaultOpens(cause) => {
            let words = prose::sentences([sentence(course, position, cause), rival_next(course, standing)]);
            let title = if standing.mosca.artifacts == standing.rival.artifacts {
                say!(run_tale_level)
            } else {
                say!(run_tale_vault_opens)
            };
            (Some("story/vault-opens"), title, vec![("race/vault-open", words)])
        }
        Tale::VaultDoor => {
            let conditions = course
                .sites_on(standing.mosca.planet)
                .take(1)
                .map(|site| (rival.portrait(), conditions(course, standing, site)));
            let stakes = ("race/heart", say!(run_tale_stakes));
            (Some("story/vault-door"), say!(run_tale_showdown), [stakes].into_iter().chain(conditions).collect())
        }
    };
    art.iter().for_each(|_| commands.trigger(Sound("sound/vault")));
    let width = if fit.is_a_phone() { 260.0 } else { fit.pick(590.0, 380.0) };
    dialog(&mut commands, Menu::Tale, 640.0, |card: &mut Ui| {
        card.spawn((rigid(default()), text(title, Type::Title, Tone::Plum)));
        card.spawn(scrolling(column(8.0))).with_children(|body| {
            let frame =
                Node { width: px(width), height: px(width / 2.0), align_self: AlignSelf::Center, ..rigid(default()) };
            art.into_iter().for_each(|art| _ = body.spawn((frame.clone(), image(art, width))));
            for (sign, words) in lines {
                body.spawn((
                    rigid(row(12.0)),
                    children![picture(sign, fit.pick(48.0, 36.0)), text(words, Type::Body, Tone::Plum)],
                ));
            }
        });
        card.spawn(button_row())
            .with_child((way_out("icon/play", say!(button_onward), Tone::Amber, Menu::None), Preferred));
    });
}
