//! The editor's screen, and the ways to save its board and to try it.

use std::sync::Arc;

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    canvas,
    draft::{self, Draft, DraftEditor},
    library::{Library, Origin, Saving, Seen},
    palette, verdict,
};
use crate::{
    document::shorten,
    input::{Intent, Strokes},
    meadow::{rules::Meadow, view::board_area},
    playthrough::Source,
    prose::count,
    session::{Begin, Caption, Opened},
    ui::{
        Cap, Controls, Everywhere, Heading, Live, Menu, Notice, Question, Screen, Shortcut, Toast, Tone, Type, Ui,
        button, button_grid, column, flowing, game_keys, game_page, goes_to, hang_planet, keyed_button, label, page,
        play_tune, rigid, set_in, way_out, when_compact, when_narrow, when_small, wide,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Everywhere, Controls::default().on(Intent::Try, BackToEditor)));
    app.add_systems(OnEnter(Screen::Editor), (spawn_editor, hang_planet("sky/planet"), play_tune("music/meadow")))
        .add_observer(caption_trial)
        .add_observer(return_to_editor);
}

const KEYS: &[(Cap, &str)] = &[
    (Cap::Moves, "Aim"),
    (Cap::Of(Intent::Act), "Paint"),
    (Cap::Of(Intent::Next), "Pick"),
    (Cap::Of(Intent::Undo), "Undo"),
    (Cap::Of(Intent::Redo), "Redo"),
    (Cap::Of(Intent::Copy), "Copy"),
    (Cap::Of(Intent::Paste), "Paste"),
    (Cap::Back, "Back"),
];

fn spawn_editor(mut commands: Commands) {
    commands.spawn((page(Screen::Editor), canvas::aiming(draft::history_controls()))).with_children(|page| {
        let title = Live::of(|draft: &Draft| shorten(draft.board.title.as_deref().unwrap_or("Untitled"), 28));
        let state = Live::of(|draft: &Draft| format!("EDITOR · {}", standing(draft)));
        let title = (label("", Type::Title, Tone::Cream), when_compact(set_in(Type::Heading)), title);
        let lines = children![(label("", Type::Label, Tone::Amber), state), title];
        let main = |main: &mut Ui| {
            main.spawn(board_area()).insert(Strokes::Draw);
            palette::spawn(main);
        };
        game_page(page, children![(Heading, lines)], main, |side| {
            side.spawn(verdict::slot());
            let closer = when_small(|pair: &mut Node| (pair.row_gap, pair.width) = (px(4), percent(100)));
            // An upright phone needs the height for squares that a finger can hit.
            let side_by_side = when_narrow(|pair: &mut Node| {
                (pair.display, pair.column_gap) = (Display::Grid, px(8));
                pair.grid_template_columns = vec![GridTrack::flex(2.0), GridTrack::flex(3.0)];
            });
            side.spawn((rigid(column(8.0)), flowing())).with_children(|buttons| {
                buttons.spawn((column(8.0), closer, side_by_side)).with_children(|pair| {
                    keyed_button(pair, ("icon/play", "Try it", Tone::Amber), Intent::Try, observe(try_draft));
                    let harden = observe(verdict::make_it_harder);
                    keyed_button(pair, ("icon/wand", "Make it harder", Tone::Cream), Intent::Harden, harden);
                });
                buttons.spawn((button("icon/pencil", "Title and size", Tone::Cream), goes_to(Menu::Details)));
                buttons.spawn((button_grid(), when_small(wide(196.0)))).with_children(|pair| {
                    pair.spawn((button("icon/save", "Save", Tone::Cream), Shortcut(Intent::Keep), observe(save_draft)));
                    pair.spawn(way_out("icon/back", "Back", Tone::Cream, Screen::Worlds));
                });
            });
        });
        page.spawn(game_keys(KEYS));
    });
}

/// A board that has no file has not been saved, even if there is nothing in it to lose.
fn standing(draft: &Draft) -> &'static str {
    match (draft.is_saved, &draft.file) {
        (true, Some(_)) => "SAVED",
        (true, None) => "NEW BOARD",
        (false, _) => "NOT SAVED YET",
    }
}

fn try_draft(_: On<Activate>, mut commands: Commands, draft: Res<Draft>) {
    commands.trigger(Begin::<Meadow> { setup: draft.board.clone(), source: Source::Editor });
}

fn caption_trial(opened: On<Opened>, mut commands: Commands) {
    if **opened == Source::Editor {
        commands.insert_resource(Caption::plain("Editor · trying it"));
    }
}

/// The key that tries a board also comes back from it.
#[derive(Event, Clone)]
struct BackToEditor;

fn return_to_editor(_: On<BackToEditor>, source: If<Res<Source>>, mut screen: ResMut<NextState<Screen>>) {
    if **source == Source::Editor {
        screen.set(Screen::Editor);
    }
}

fn save_draft(_: On<Activate>, mut commands: Commands) {
    commands.run_system_cached_with(save, None);
}

fn save(In(given_up): In<Option<Seen>>, mut commands: Commands, mut editor: DraftEditor, library: Res<Library>) {
    let old = editor.draft.origin();
    let failure = |title: &str, error: std::io::Error, comfort: &str| {
        Notice::new(title, vec![format!("{}: {error}", library.path("").display()), comfort.to_owned()])
    };
    match library.save(&editor.draft.board, old.as_ref(), given_up.as_ref()) {
        Ok(Saving::Done { origin, sets }) => {
            match sets {
                Ok(sets) => commands.trigger(Toast(news(&origin, sets))),
                Err(error) => commands.trigger(failure("A set was not changed", error, "The board itself is saved.")),
            }
            editor.set(origin.board.clone(), Some(origin), true);
        }
        Ok(Saving::InTheWay(there)) => commands.trigger(question(there, editor.draft.file.as_deref())),
        Err(error) => {
            let comfort = "The board is still in the editor, and can be copied.";
            commands.trigger(failure("The board was not saved", error, comfort));
        }
    }
}

fn news(saved: &Origin, sets: usize) -> String {
    let also = if sets == 0 { String::new() } else { format!(", and in {}", count(sets, "set")) };
    format!("Saved to My worlds as {}{also}", shorten(&saved.name, 60))
}

fn question(there: Seen, own_file: Option<&str>) -> Question {
    let name = shorten(&there.name, 60);
    let clash = match own_file == Some(&there.name) {
        true => format!("{name} has changed since this board was opened."),
        false => format!("My worlds already has {name}."),
    };
    Question {
        title: "Overwrite it?",
        detail: format!("{clash} It would go to the deleted folder. To keep both, give this board another title."),
        yes: "Overwrite",
        action: Arc::new(move |commands| commands.run_system_cached_with(save, Some(there.clone()))),
    }
}
