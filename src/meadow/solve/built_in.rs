//! Knows a built-in board by its squares, so that what is written about it can be found.

use crate::{
    document::{BuiltIn, EMBEDDED, FromAssets},
    meadow::board::Board,
};

/// Each built-in board, with the id of its message in `content-boards.ftl`.
pub static BUILT_IN_BOARDS: FromAssets<Vec<(String, Board)>> = FromAssets::new(|| {
    let folders = ["meadow", "voyage"].into_iter().filter_map(|top| EMBEDDED.get_dir(top)).flat_map(|top| top.dirs());
    folders.filter_map(|folder| folder.path().to_str()).flat_map(boards_in).collect()
});

fn boards_in(path: &str) -> impl Iterator<Item = (String, Board)> {
    let folder = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let boards = BuiltIn::<Board>::under(path).into_iter();
    boards.map(move |board| (format!("board_{folder}_{}", board.name).replace('-', "_"), Board::clone(&board.file)))
}

impl Board {
    /// The id and the file's contents of the built-in board with these very squares, whatever its title.
    pub fn built_in(&self) -> Option<&'static (String, Self)> {
        BUILT_IN_BOARDS.iter().find(|(_, known)| known.has_the_squares_of(self))
    }

    /// That board's id, such as `board_io_bodyguard`.
    pub fn built_in_id(&self) -> Option<&'static str> {
        self.built_in().map(|(id, _)| id.as_str())
    }
}
