//! The dialog for a board's title, tip and size.

use bevy::{prelude::*, text::EditableText, ui_widgets::observe};

use super::draft::{Draft, DraftEditor};
use crate::{
    document::printable,
    frame::Frame,
    meadow::board::{Board, MAX_SIDE, Tile},
    ui::{
        Adjust, Live, Menu, Tone, Type, button_row, dialog, hide, label, stepper, text_field, way_out, when_sideways,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Details), spawn_details).add_systems(Update, read_fields.in_set(Frame::React));
}

#[derive(Component)]
struct TitleField {
    /// Whether typing has changed the draft yet. All of it is one step to undo.
    counts: bool,
}

#[derive(Component)]
struct TipField;

fn spawn_details(mut commands: Commands, draft: Res<Draft>) {
    let resizes = |rows: isize, cols: isize| {
        observe(move |adjust: On<Adjust>, mut editor: DraftEditor| {
            let side =
                |now: usize, step: isize| now.saturating_add_signed(step * isize::from(adjust.by)).clamp(1, MAX_SIDE);
            let board = editor.draft.board.clone();
            resized(&board, side(board.rows(), rows), side(board.cols(), cols))
                .iter()
                .for_each(|board| _ = editor.change(board, false));
        })
    };
    dialog(&mut commands, Menu::Details, 640.0, |card| {
        card.spawn((label(say!(editor_details), Type::Title, Tone::Plum), when_sideways(hide)));
        text_field(
            card,
            say!(editor_title),
            (draft.board.title.as_deref().unwrap_or_default(), 40),
            TitleField { counts: false },
        );
        text_field(card, say!(editor_tip), (draft.board.tip.as_deref().unwrap_or_default(), 160), TipField);
        stepper(card, say!(editor_rows), Live::of(|draft: &Draft| draft.board.rows().to_string()), resizes(1, 0));
        stepper(card, say!(editor_columns), Live::of(|draft: &Draft| draft.board.cols().to_string()), resizes(0, 1));
        card.spawn(button_row()).with_child(way_out("icon/tick", say!(button_done), Tone::Amber, Menu::None));
    });
}

/// `board` grown or cut at its bottom and right. A start or a home that is cut off takes the nearest square.
fn resized(board: &Board, rows: usize, cols: usize) -> Option<Board> {
    let kept = |index: usize| {
        (index / cols < board.rows() && index % cols < board.cols())
            .then(|| board.tiles()[index / cols * board.cols() + index % cols])
    };
    let mut tiles: Vec<_> = (0..rows * cols).map(|index| kept(index).unwrap_or(Tile::Blank)).collect();
    for (single, was) in [(Tile::Start, board.start()), (Tile::Home, board.home())] {
        if !tiles.contains(&single) {
            let free = (0..tiles.len()).filter(|&index| !matches!(tiles[index], Tile::Start | Tile::Home));
            let nearest = free.min_by_key(|index| was.distance([(index / cols) as u8, (index % cols) as u8].into()))?;
            tiles[nearest] = single;
        }
    }
    let mut resized = Board::new(cols, tiles)?;
    (resized.title, resized.tip) = (board.title.clone(), board.tip.clone());
    Some(resized)
}

fn read_fields(
    mut title: Single<(&EditableText, &mut TitleField)>,
    tip: Single<&EditableText, With<TipField>>,
    mut editor: DraftEditor,
) {
    let words =
        |field: &EditableText| Some(printable(field.value().to_string().trim())).filter(|words| !words.is_empty());
    // A world file has no way to give a tip without a title.
    let heading = (words(title.0).or_else(|| words(&tip).map(|_| say!(workshop_untitled))), words(&tip));
    if (&heading.0, &heading.1) != (&editor.draft.board.title, &editor.draft.board.tip) {
        let mut board = (*editor.draft.board).clone();
        (board.title, board.tip) = heading;
        let more = title.1.counts;
        title.1.counts |= editor.change(&board, more);
    }
}
