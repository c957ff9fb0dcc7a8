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
    prose,
    session::{Begin, Caption, Opened},
    ui::{
        Cap, Controls, Everywhere, Heading, Live, Menu, Notice, Question, Screen, Shortcut, Toast, Tone, Type, Ui,
        button, button_grid, column, flowing, game_keys, game_page, goes_to, hang_planet, keyed_button, label, page,
        play_tune, rigid, set_in, share, way_out, when_compact, when_narrow, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Everywhere, Controls::default().on(Intent::Try, BackToEditor)));
    app.add_systems(OnEnter(Screen::Editor), (spawn_editor, hang_planet("sky/planet"), play_tune("music/meadow")))
        .add_observer(caption_trial)
        .add_observer(return_to_editor);
}

fn keys() -> [(Cap, String); 8] {
    [
        (Cap::Moves, say!(editor_key_aim)),
        (Cap::Of(Intent::Act), say!(editor_key_paint)),
        (Cap::Of(Intent::Next), say!(editor_key_pick)),
        (Cap::Of(Intent::Undo), say!(button_undo)),
        (Cap::Of(Intent::Redo), say!(button_redo)),
        (Cap::Of(Intent::Copy), say!(editor_key_copy)),
        (Cap::Of(Intent::Paste), say!(workshop_paste)),
        (Cap::Back, say!(button_back)),
    ]
}

fn spawn_editor(mut commands: Commands) {
    commands.spawn((page(Screen::Editor), canvas::aiming(draft::history_controls()))).with_children(|page| {
        let title =
            Live::of(|draft: &Draft| shorten(draft.board.title.as_deref().unwrap_or(&say!(workshop_untitled)), 28));
        let state = Live::of(standing);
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
                pair.grid_template_columns = vec![share(2.0), share(3.0)];
            });
            side.spawn((rigid(column(8.0)), flowing())).with_children(|buttons| {
                buttons.spawn((column(8.0), closer, side_by_side)).with_children(|pair| {
                    keyed_button(pair, ("icon/play", say!(editor_try), Tone::Amber), Intent::Try, observe(try_draft));
                    let harden = observe(verdict::make_it_harder);
                    keyed_button(pair, ("icon/wand", say!(editor_harden), Tone::Cream), Intent::Harden, harden);
                });
                buttons.spawn((button("icon/pencil", say!(editor_details), Tone::Cream), goes_to(Menu::Details)));
                buttons.spawn((button_grid(), when_small(|pair: &mut Node| pair.min_width = px(196)))).with_children(
                    |pair| {
                        pair.spawn((
                            button("icon/save", say!(editor_save), Tone::Cream),
                            Shortcut(Intent::Keep),
                            observe(save_draft),
                        ));
                        pair.spawn(way_out("icon/back", say!(button_back), Tone::Cream, Screen::Worlds));
                    },
                );
            });
        });
        page.spawn(game_keys(keys()));
    });
}

/// A board that has no file has not been saved, even if there is nothing in it to lose.
fn standing(draft: &Draft) -> String {
    match (draft.is_saved, &draft.file) {
        (true, Some(_)) => say!(editor_saved),
        (true, None) => say!(editor_new),
        (false, _) => say!(editor_unsaved),
    }
}

fn try_draft(_: On<Activate>, mut commands: Commands, draft: Res<Draft>) {
    commands.trigger(Begin::<Meadow> { setup: draft.board.clone(), source: Source::Editor });
}

fn caption_trial(opened: On<Opened>, mut commands: Commands) {
    if **opened == Source::Editor {
        commands.insert_resource(Caption::plain(say!(editor_trying)));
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
    let failure = |title: String, error, comfort| Notice::new(title, vec![library.explain(&error), comfort]);
    match library.save(&editor.draft.board, old.as_ref(), given_up.as_ref()) {
        Ok(Saving::Done { origin, sets }) => {
            match sets {
                Ok(sets) => commands.trigger(Toast(news(&origin, sets))),
                Err(error) => {
                    commands.trigger(failure(say!(editor_set_not_changed), error, say!(editor_set_not_changed_comfort)))
                }
            }
            editor.set(origin.board.clone(), Some(origin), true);
        }
        Ok(Saving::InTheWay(there)) => commands.trigger(question(there, editor.draft.file.as_deref())),
        Err(error) => commands.trigger(failure(say!(editor_not_saved), error, say!(editor_not_saved_comfort))),
    }
}

fn news(saved: &Origin, sets: usize) -> String {
    let name = shorten(&saved.name, 60);
    if sets == 0 { say!(editor_saved_as, name) } else { say!(editor_saved_in_sets, name, sets) }
}

fn question(there: Seen, own_file: Option<&str>) -> Question {
    let name = shorten(&there.name, 60);
    let clash = match own_file == Some(&there.name) {
        true => say!(editor_file_has_changed, name),
        false => say!(editor_name_is_taken, name),
    };
    Question {
        title: say!(editor_overwrite_question),
        detail: prose::sentences([clash, say!(editor_overwrite_detail)]),
        yes: say!(editor_overwrite),
        action: Arc::new(move |commands| commands.run_system_cached_with(save, Some(there.clone()))),
    }
}
