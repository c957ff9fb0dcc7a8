//! What the operating system refuses, in the player's language.

use std::io::{self, ErrorKind};

/// Why a file could not be read or written, as a clause. A rare cause keeps the system's words, to search for.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!(io_not_found),
        ErrorKind::PermissionDenied => say!(io_denied),
        ErrorKind::AlreadyExists => say!(io_exists),
        ErrorKind::IsADirectory => say!(io_is_a_folder),
        ErrorKind::NotADirectory => say!(io_not_a_folder),
        ErrorKind::ReadOnlyFilesystem => say!(io_read_only),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(io_full),
        ErrorKind::InvalidFilename => say!(io_bad_name),
        ErrorKind::ResourceBusy | ErrorKind::WouldBlock | ErrorKind::TimedOut => say!(io_busy),
        _ => error.to_string(),
    }
}
