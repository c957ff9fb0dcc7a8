//! The board editor, the player's own worlds, and boards on the clipboard.

mod canvas;
mod clipboard;
mod details;
mod draft;
mod palette;
mod verdict;
mod worlds;

use crate::{
    kit::prelude::*,
    meadow::{rules::Meadow, view::stage},
};
pub use clipboard::{CopyBoard, Pasted};
pub use draft::{Draft, Edit};

/// Adds the editor's two screens, and copying and pasting.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        draft::plugin,
        canvas::plugin,
        palette::plugin,
        details::plugin,
        verdict::plugin,
        worlds::plugin,
        clipboard::plugin,
    ))
    .add_systems(OnEnter(Screen::Editor), (spawn_editor, hang_planet("sky/planet"), play_tune("music/meadow")))
    .add_systems(Update, return_to_editor.run_if(pressed(Intent::Try)).in_set(Frame::Input));
}

const KEYS: &[(Cap, &str)] = &[
    (Cap::Moves, "Aim"),
    (Cap::Of(Intent::Act), "Paint"),
    (Cap::Of(Intent::Next), "Pick"),
    (Cap::Of(Intent::Undo), "Undo"),
    (Cap::Of(Intent::Redo), "Redo"),
    (Cap::Of(Intent::Copy), "Copy"),
    (Cap::Of(Intent::Paste), "Paste"),
    (Cap::Of(Intent::Back), "Back"),
];

fn spawn_editor(mut commands: Commands) {
    commands.spawn((page(Screen::Editor), OwnsArrows::All)).with_children(|page| {
        let title =
            Live::of(|draft: &Draft| crate::document::shorten(draft.board.title.as_deref().unwrap_or("Untitled"), 28));
        let state =
            Live::of(|draft: &Draft| format!("EDITOR · {}", if draft.is_saved { "SAVED" } else { "NOT SAVED YET" }));
        let lines =
            children![(label("", Type::Label, Tone::Amber), state), (label("", Type::Title, Tone::Cream), title)];
        let main = |main: &mut Ui| {
            main.spawn(stage());
            palette::spawn(main);
        };
        game_page(page, children![(column(0.0), lines)], main, |side| {
            side.spawn(verdict::slot());
            side.spawn(column(8.0)).with_children(|buttons| {
                keyed_button(buttons, ("icon/play", "Try it", Tone::Amber), Intent::Try, observe(try_draft));
                keyed_button(
                    buttons,
                    ("icon/wand", "Make it harder", Tone::Cream),
                    Intent::Hint,
                    observe(verdict::make_it_harder),
                );
                buttons.spawn((button("icon/pencil", "Title and size", Tone::Cream), goes_to(Menu::Details)));
                let halves = Node {
                    display: Display::Grid,
                    grid_template_columns: vec![RepeatedGridTrack::flex(2, 1.0)],
                    ..row(8.0)
                };
                buttons.spawn(halves).with_children(|pair| {
                    pair.spawn((button("icon/save", "Save", Tone::Cream), observe(worlds::save_draft)));
                    pair.spawn((
                        button("icon/back", "Back", Tone::Cream),
                        Shortcut(Intent::Back),
                        goes_to(Screen::Worlds),
                    ));
                });
            });
        });
        page.spawn(key_bar(KEYS));
    });
}

fn try_draft(_: On<Activate>, mut commands: Commands, draft: Res<Draft>) {
    commands.trigger(Begin::<Meadow> {
        setup: draft.board.clone(),
        billing: Billing::new("Editor · trying it", Screen::Editor),
    });
}

/// The key that tries a board also comes back from it.
fn return_to_editor(billing: If<Res<Billing>>, mut screen: ResMut<NextState<Screen>>) {
    if billing.origin == Screen::Editor {
        screen.set(Screen::Editor);
    }
}
