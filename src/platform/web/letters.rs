//! Letters that the game's own fonts lack. A page cannot use the system's, so it fetches others when a player needs them.

use bevy::{
    platform::collections::HashSet,
    prelude::*,
    text::{EditableText, FontCx},
};
use fontique::{Blob, Script, ScriptExt};

use super::host;
use crate::{platform::tab::Fetched, prose::Language};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(OwnLetters(Language::Chinese.own_name().chars().collect()))
        .add_observer(note_own_letters)
        .add_systems(Last, fetch_spare_fonts);
}

/// For Chinese, Japanese and Korean, and for all else.
pub(super) const SPARE_FONTS: [&str; 2] = ["fonts/wqy-microhei.ttc", "fonts/DejaVuSans.ttf"];

/// The letters of the translations that have come, all of which the game's fonts have.
#[derive(Resource)]
struct OwnLetters(HashSet<char>);

fn note_own_letters(file: On<Fetched>, mut own: ResMut<OwnLetters>) {
    own.0.extend(str::from_utf8(&file.1).unwrap_or_default().chars());
}

/// The file that is likely to have this letter, unless the game's fonts do.
fn spare_font(letter: char) -> Option<&'static str> {
    match letter {
        ..='ÿ' | '–'..='…' => None,
        '\u{2e80}'..='\u{ffff}' => Some(SPARE_FONTS[0]),
        _ => Some(SPARE_FONTS[1]),
    }
}

fn fetch_spare_fonts(
    labels: Query<&Text, Changed<Text>>,
    fields: Query<&EditableText, Changed<EditableText>>,
    own: Res<OwnLetters>,
    mut asked: Local<HashSet<&'static str>>,
) {
    let shown = labels.iter().flat_map(|label| label.chars());
    let typed = fields.iter().flat_map(|field| field.value().chars());
    for file in shown.filter(|letter| !own.0.contains(letter)).chain(typed).filter_map(spare_font) {
        if asked.insert(file) {
            host::fetch_extra(file);
        }
    }
}

/// Makes a file that has arrived a fallback for every script, and has all text laid out again.
pub(super) fn adopt_font(In(file): In<String>, mut fonts: ResMut<FontCx>, texts: Query<&mut TextFont>) {
    let families = fonts.collection.register_fonts(Blob::from(host::take_extra(&file)), None);
    for &(script, _) in Script::all_samples() {
        fonts.collection.append_fallbacks(script, families.iter().map(|&(family, _)| family));
    }
    texts.into_iter().for_each(|mut text| text.set_changed());
}
