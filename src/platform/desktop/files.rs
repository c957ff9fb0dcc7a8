//! The player's own files, wherever they are.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// The first bytes of a file, up to this many.
pub fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The one path that stands for every way of naming a file.
pub fn true_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// Whether anything is at `path`.
pub fn is_present(path: &Path) -> bool {
    path.exists()
}

/// A file that is written a line at a time, for another program to follow.
pub struct LogFile(File);

impl LogFile {
    /// Starts an empty one at `path`. It fails with `AlreadyExists` if a file there holds anything but a log.
    pub fn create(path: &Path) -> io::Result<Self> {
        // A pipe or a terminal has nothing to lose, and reading it would wait for ever.
        if path.is_file() && !is_a_log(BufReader::new(File::open(path)?))? {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        File::create(path).map(Self)
    }

    /// Adds a line in one write, so that a reader never sees half of it.
    pub fn write_line(&mut self, line: &str) -> io::Result<()> {
        self.0.write_all(format!("{line}\n").as_bytes())
    }
}

/// Whether every line begins as a log's lines do.
fn is_a_log(mut file: impl BufRead) -> io::Result<bool> {
    const BEGINNING: &[u8] = b"{\"turn\":";
    while !file.fill_buf()?.is_empty() {
        let mut beginning = Vec::new();
        file.by_ref().take(BEGINNING.len() as u64).read_to_end(&mut beginning)?;
        if beginning != BEGINNING {
            return Ok(false);
        }
        file.skip_until(b'\n')?;
    }
    Ok(true)
}

/// Puts `text` in the file at `path`, so that a crash leaves either it or what was there before.
pub fn replace_text(path: &Path, text: &str) -> io::Result<()> {
    // A pipe or a terminal cannot be replaced, and has nothing to lose.
    if path.exists() && !path.is_file() {
        return fs::write(path, text);
    }
    let mut file = AtomicWriteFile::open(true_path(path))?;
    file.write_all(text.as_bytes())?;
    file.commit()
}
