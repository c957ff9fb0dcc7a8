//! Bytes as one line that survives a chat program: `mosca-replay-1-`, and then only letters and digits.
//!
//! Every eleven of those are a block of eight bytes. The first block counts the others and has their checksum, so the
//! line may be wrapped, quoted, and have words on either side.

use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::Fault;
use crate::document::{MAX_BYTES, is_separator};

/// How a line begins, less the first letter, which a phone may make a capital.
const MARK: &str = "osca-replay";
const VERSION: u32 = 1;
const BLOCK_BYTES: usize = 8;
const BLOCK_DIGITS: usize = 11;
/// Room for the largest file, and for the moves.
const MOST_UNPACKED: usize = 2 * MAX_BYTES as usize;

/// Whether `message` holds a replay, or what is left of one.
pub fn is_in(message: &str) -> bool {
    unbroken(message).contains(MARK)
}

/// Wrapping adds spaces anywhere, and quoting puts `>` before each piece.
fn unbroken(message: &str) -> String {
    message.replace(|c| is_separator(c) || c == '>' || c == '\u{ad}', "")
}

/// The line for `contents`.
pub fn pack(contents: &[u8]) -> String {
    let mut bytes = compress_to_vec(contents, 10);
    bytes.resize(bytes.len().next_multiple_of(BLOCK_BYTES), 0);
    let (blocks, _) = bytes.as_chunks::<BLOCK_BYTES>();
    let header = (blocks.len() as u64) << 32 | u64::from(crc32fast::hash(&bytes));
    let numbers = [header].into_iter().chain(blocks.iter().copied().map(u64::from_be_bytes));
    let digits: String = numbers.map(|number| format!("{:0>BLOCK_DIGITS$}", base62::encode(number))).collect();
    format!("m{MARK}-{VERSION}-{digits}")
}

/// The contents of the one line in `message`.
pub fn unpack(message: &str) -> Result<Vec<u8>, Fault> {
    let message = unbroken(message);
    let mut digits = after_version(&message)?.chars();
    let header = next_block(&mut digits)?;
    let (blocks, checksum) = (header >> 32, header as u32);
    if blocks > MAX_BYTES / BLOCK_DIGITS as u64 {
        return Err(Fault::Altered);
    }
    let mut bytes = Vec::new();
    for _ in 0..blocks {
        bytes.extend(next_block(&mut digits)?.to_be_bytes());
    }
    if crc32fast::hash(&bytes) != checksum {
        return Err(Fault::Altered);
    }
    decompress_to_vec_with_limit(&bytes, MOST_UNPACKED)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { Fault::TooLarge } else { Fault::Altered })
}

/// What follows `mosca-replay-1-`.
fn after_version(message: &str) -> Result<&str, Fault> {
    let (_, rest) = message.split_once(&format!("{MARK}-")).ok_or(Fault::CutShort)?;
    let (version, digits) = rest.split_once('-').ok_or(Fault::CutShort)?;
    match version.parse() {
        Ok(VERSION) if is_in(digits) => Err(Fault::Several),
        Ok(VERSION) => Ok(digits),
        Ok(newer) if newer > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Altered),
    }
}

fn next_block(digits: &mut impl Iterator<Item = char>) -> Result<u64, Fault> {
    let block: String = digits.take(BLOCK_DIGITS).take_while(char::is_ascii_alphanumeric).collect();
    if block.len() < BLOCK_DIGITS {
        return Err(Fault::CutShort);
    }
    base62::decode(block).ok().and_then(|number| number.try_into().ok()).ok_or(Fault::Altered)
}
