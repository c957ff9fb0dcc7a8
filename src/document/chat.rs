//! Puts a file in a code fence for a message, and takes one out of the message or the link that it travelled in.
//!
//! What is left out becomes blank, so that a problem keeps its line and column.

use percent_encoding::percent_decode_str;

use super::{Line, Problem, is_separator, lines};

/// The shortest code fence.
pub const FENCE: &str = "```";
/// A line that begins with this is only words, whatever it looks like.
pub const ESCAPE: char = '\\';

/// `text` in a code fence, where Markdown leaves it alone. The fence is longer than any in the text.
pub fn in_fence(text: &str) -> String {
    let fence = "`".repeat(FENCE.len().max(longest_fence(text).len() + 1));
    format!("{fence}\n{}\n{fence}", text.strip_suffix('\n').unwrap_or(text))
}

/// The very text that [`in_fence`] made `message` of, if it did.
pub fn out_of_fence(message: &str) -> Option<&str> {
    let (fence, rest) = message.trim().split_once('\n')?;
    rest.strip_suffix(fence).filter(|text| in_fence(text) == message.trim())
}

/// The longest run of backticks.
fn longest_fence(text: &str) -> &str {
    text.split(|c| c != '`').max_by_key(|run| run.len()).unwrap_or_default()
}

/// What `message` holds between code fences, in `>` quoted lines or in quotation marks. Any other text stays as it is.
pub fn enclosure(message: &str) -> Result<String, Problem> {
    if let Some(inside) = fenced(message)? {
        return Ok(inside);
    }
    match quoted(message) {
        Some(quote) => Ok(fenced(&quote)?.unwrap_or(quote)),
        None => Ok(between_marks(message).unwrap_or_else(|| message.to_owned())),
    }
}

fn fenced(message: &str) -> Result<Option<String>, Problem> {
    let lines_with = |fence: &str| -> Vec<_> {
        lines(message).filter(|line| line.text.contains(fence) && !line.text.trim_start().starts_with(ESCAPE)).collect()
    };
    // A pair of long fences may hold shorter ones.
    let longest = Some(longest_fence(message)).filter(|fence| fence.len() > FENCE.len());
    let fences = longest.map(lines_with).filter(|pair| pair.len() == 2).unwrap_or_else(|| lines_with(FENCE));
    let begins_a_line = |line: &Line| line.text[line.start()..].starts_with(FENCE);
    let (open, close) = match fences[..] {
        [open, ..] if quote_depth(&open) > 0 => return Ok(None),
        [open] if begins_a_line(&open) && !lines(message).take(open.number - 1).any(|line| ends_in_a_number(&line)) => {
            (open, usize::MAX)
        }
        [] | [_] => return Ok(None),
        [open, close] => (open, close.number),
        [_, _, next, ..] => return Err(Problem::at(next, 0, say!(file_second_code_block))),
    };
    let inside = lines(message).take(close).map(|line| match line.number {
        number if number < open.number => String::new(),
        number if number == open.number => after_fence(line.text),
        number if number == close => line.text.split(FENCE).next().unwrap_or_default().to_owned(),
        _ => line.text.to_owned(),
    });
    let inside = inside.collect::<Vec<_>>().join("\n");
    Ok((!inside.trim().is_empty()).then_some(inside))
}

/// Some chat programs put the first line straight after the fence, where others name a language.
fn after_fence(line: &str) -> String {
    let rest = line.split_once(FENCE).map_or("", |halves| halves.1).trim_start_matches('`');
    let word = rest.trim_matches(is_separator);
    let is_language = word.chars().all(|c| c.is_ascii_lowercase()) || ["TXT", "TEXT", "CSV", "TOML"].contains(&word);
    if is_language { String::new() } else { from_byte(line, line.len() - rest.len()).replace(FENCE, "") }
}

fn quoted(message: &str) -> Option<String> {
    let (quoted, plain): (Vec<_>, Vec<_>) = lines(message).partition(|line| quote_depth(line) > 0);
    // `>` is also the wind. A size or a planet outside the quote shows that this is no quote.
    if plain.iter().any(ends_in_a_number) {
        return None;
    }
    let has_text = |line: &&Line| line.text.chars().any(|c| c != '>' && !c.is_whitespace());
    let depth = quoted.iter().filter(has_text).map(quote_depth).min()?;
    let unquote = |line: Line| match line.text.match_indices('>').nth(depth - 1) {
        Some((at, _)) if quote_depth(&line) >= depth => from_byte(line.text, at + 1),
        _ => String::new(),
    };
    let quote = lines(message).map(unquote).collect::<Vec<_>>().join("\n");
    quote.contains(|c: char| c.is_ascii_digit()).then_some(quote)
}

fn quote_depth(line: &Line) -> usize {
    line.text.chars().take_while(|&c| c == '>' || c.is_whitespace()).filter(|&c| c == '>').count()
}

fn ends_in_a_number(line: &Line) -> bool {
    let last = line.text.split(is_separator).rfind(|word| !word.is_empty()).unwrap_or_default();
    last.ends_with(|c: char| c.is_ascii_digit()) && last.chars().all(|c| c.is_ascii_digit() || ".xX×".contains(c))
}

/// A spreadsheet copies a cell of many lines in this way, and so do people.
fn between_marks(message: &str) -> Option<String> {
    [('`', '`'), ('"', '"'), ('“', '”')].into_iter().find_map(|(open, close)| {
        let inside = message.trim().strip_prefix(open)?.strip_suffix(close)?;
        (!inside.contains([open, close])).then(|| message.replace([open, close], " "))
    })
}

/// `line`, with spaces in place of all before `start`.
fn from_byte(line: &str, start: usize) -> String {
    " ".repeat(line[..start].chars().count()) + &line[start..]
}

/// Each text that a link in `message` may stand for, the likeliest first. It is `None` if it plainly lacks its end.
///
/// A link holds its file percent-encoded, after the `#`.
pub fn linked_texts(message: &str) -> impl Iterator<Item = Option<String>> {
    let is_alone = message.split_whitespace().nth(1).is_none();
    let fragments = message.split_whitespace().filter_map(|word| Some(word.split_once("://")?.1.split_once('#')?.1));
    // Among other words, a link with nothing escaped in it is somebody else's.
    let fragments = fragments.filter(move |fragment| is_alone || fragment.contains('%'));
    fragments.flat_map(|fragment| [without_punctuation(fragment), fragment]).map(|fragment| {
        let text = percent_decode_str(fragment).decode_utf8_lossy().into_owned();
        let fence = text.lines().next().filter(|line| line.starts_with(FENCE) && line.chars().all(|c| c == '`'));
        fence.is_none_or(|fence| text[fence.len()..].contains(fence)).then_some(text)
    })
}

/// Leaves out what a sentence, or Markdown, puts straight after a link.
fn without_punctuation(fragment: &str) -> &str {
    let link = fragment.split_once("](").map_or(fragment, |(link, _)| link);
    link.trim_end_matches(|c: char| c.is_ascii_punctuation() || "…”’»。".contains(c))
}
