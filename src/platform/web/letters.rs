//! Letters that the game's own fonts lack. A page cannot use the system's, so it fetches others when a player needs them.

use bevy::{
    platform::collections::HashSet,
    prelude::*,
    text::{EditableText, FontCx},
};
use fontique::{Blob, Script, ScriptExt};

use super::host;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, fetch_spare_fonts);
}

/// The file that is likely to have this letter, unless the game's fonts do.
fn spare_font(letter: char) -> Option<&'static str> {
    match letter {
        ..='ÿ' | '–'..='…' => None,
        '\u{2e80}'..='\u{ffff}' => Some("fonts/wqy-microhei.ttc"),
        _ => Some("fonts/DejaVuSans.ttf"),
    }
}

fn fetch_spare_fonts(
    labels: Query<&Text, Changed<Text>>,
    fields: Query<&EditableText, Changed<EditableText>>,
    mut asked: Local<HashSet<&'static str>>,
) {
    let shown = labels.iter().flat_map(|label| label.chars());
    let typed = fields.iter().flat_map(|field| field.value().chars());
    for file in shown.chain(typed).filter_map(spare_font) {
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
