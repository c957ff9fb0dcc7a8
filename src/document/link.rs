//! Links that hold a file, percent-encoded after the `#`.

use percent_encoding::percent_decode_str;

use super::FENCE;

/// Each text that a link in `message` may stand for, the likeliest first. It is `None` if it plainly lacks its end.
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
