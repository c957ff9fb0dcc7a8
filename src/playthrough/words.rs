//! A playthrough in words and JSON. The terminal and the window's log both speak through this.

use serde::Serialize;

use super::{Command, Declined, Game, Outcome, Playthrough, Status};
use crate::{document::shorten, prose};

/// A game that can be played by typing.
pub trait Narrated: Game {
    /// The first words of the game's own commands, which are suggested for a slip.
    const VERBS: &[&str];

    /// The game's commands, for `help`.
    fn help() -> String;
    /// What the player is told first.
    fn opening(play: &Playthrough<Self>) -> String;
    /// Reads a command that is particular to this game. `verb` is in lower case.
    fn understand(play: &Playthrough<Self>, verb: &str, rest: &str) -> Option<Request<Self::Action>>;
    /// What happened in the turn just played.
    fn narrate(play: &Playthrough<Self>, happenings: &[Self::Happening]) -> String;
    /// Why an action was refused.
    fn explain(play: &Playthrough<Self>, refusal: &Self::Refusal) -> String;
    /// How things stand.
    fn situation(play: &Playthrough<Self>) -> String;
    /// How things stand, for a player who has just jumped through history.
    fn reorientation(play: &Playthrough<Self>) -> String {
        Self::situation(play)
    }
    /// What a turn has changed that its narration leaves out. It was taken in the position `before`.
    fn changes(play: &Playthrough<Self>, _happenings: &[Self::Happening], _before: &Self::Position) -> String {
        Self::situation(play)
    }
    /// The game's own JSON fields.
    fn fields(play: &Playthrough<Self>) -> impl Serialize;
    /// A drawing for those who can see one. It adds nothing to the words.
    fn drawing(_play: &Playthrough<Self>) -> Option<String> {
        None
    }
}

/// What a typed line asks for.
#[derive(Debug, PartialEq)]
pub enum Request<A> {
    /// Something that may change the game.
    Command(Command<A>),
    /// Nothing changes, and the player is told this.
    Answer(String),
    /// Nothing changes, and the answer has to be worked out.
    Report(Topic),
    /// The command goes on in the next line, after this prompt.
    More(String),
    /// A hint.
    Hint,
    /// The idea behind a hint, without the move.
    Nudge,
    /// The end of play.
    Quit,
}

/// What a [`Request::Report`] is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// The chance of winning.
    Odds,
    /// Skill and luck in a finished game.
    Review,
}

/// Reads one typed line, in any letter case. A slip is never acted on, since not every turn can be undone.
pub fn understand<G: Narrated>(play: &Playthrough<G>, line: &str) -> Request<G::Action> {
    let line = line.trim();
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (verb, rest) = (verb.to_lowercase(), rest.trim());
    request(play, &verb, rest).unwrap_or_else(|| {
        let complaint = say!(play_not_recognized, typed = shorten(line, 200));
        Request::Answer(prose::join("\n", [complaint, did_you_mean(near_commands(play, &verb, rest))]))
    })
}

fn request<G: Narrated>(play: &Playthrough<G>, verb: &str, rest: &str) -> Option<Request<G::Action>> {
    match (verb, rest) {
        ("undo", "") if G::UNDOABLE => Some(Request::Command(Command::Undo)),
        ("redo", "") if G::UNDOABLE => Some(Request::Command(Command::Redo)),
        ("restart", "") => Some(Request::Command(Command::Restart)),
        ("help" | "?", "") => Some(Request::Answer(G::help())),
        ("quit", "") => Some(Request::Quit),
        ("nudge", "") if G::VERBS.contains(&"nudge") => Some(Request::Nudge),
        ("nudge", "") => Some(Request::Answer(say!(play_no_nudge))),
        _ => G::understand(play, verb, rest),
    }
}

/// The commands that are a slip away from one that was not understood: a letter, a space or a word too many.
fn near_commands<G: Narrated>(play: &Playthrough<G>, typed: &str, rest: &str) -> Vec<String> {
    let verbs = || G::VERBS.iter().chain(&["undo", "redo", "restart", "help", "quit"]).copied();
    let near = || verbs().filter(|verb| is_a_slip(typed, verb) || (typed, *verb) == ("exit", "quit"));
    let command =
        |verb: &str, rest: &str| request(play, verb, rest).map(|_| format!("{verb} {rest}").trim().to_owned());
    let run_together = |verb| {
        let rest = format!("{} {rest}", typed.strip_prefix(verb)?);
        matches!(request(play, verb, rest.trim())?, Request::Command(_)).then(|| format!("{verb} {}", rest.trim()))
    };
    let guesses: [Vec<_>; 3] = [
        near().filter_map(|verb| command(verb, rest)).collect(),
        verbs().filter_map(run_together).collect(),
        near().filter_map(|verb| command(verb, "")).collect(),
    ];
    guesses.into_iter().find(|guesses| !guesses.is_empty()).unwrap_or_default()
}

/// What came of a command, without the situation that follows.
fn headline<G: Narrated>(play: &Playthrough<G>, outcome: &Outcome<G>) -> String {
    match outcome {
        Outcome::Played(happenings) => G::narrate(play, happenings),
        Outcome::Undone => say!(play_undone, turn = play.turn()),
        Outcome::Restarted => say!(play_restarted),
        Outcome::Refused(refusal) => G::explain(play, refusal),
        Outcome::Declined(Declined::Over) if G::UNDOABLE => say!(play_over_can_undo),
        Outcome::Declined(Declined::Over) if G::RESTARTABLE => say!(play_over_can_restart),
        Outcome::Declined(declined) => declined.to_string(),
    }
}

/// All that the player is told after a command.
pub fn message<G: Narrated>(play: &Playthrough<G>, outcome: &Outcome<G>) -> String {
    let sequel = match outcome {
        Outcome::Played(_) => G::situation(play),
        Outcome::Undone | Outcome::Restarted => G::reorientation(play),
        Outcome::Refused(_) | Outcome::Declined(_) => String::new(),
    };
    prose::join("\n", [headline(play, outcome), sequel])
}

/// Like [`message`], but of a turn it tells only what changed. The position was `before`.
pub fn brief_message<G: Narrated>(play: &Playthrough<G>, outcome: &Outcome<G>, before: &G::Position) -> String {
    let Outcome::Played(happenings) = outcome else { return message(play, outcome) };
    prose::join("\n", [headline(play, outcome), G::changes(play, happenings, before)])
}

/// One line of `text --json` or `--log`. The fields of `extra` join the game's own.
pub fn json_line<G: Narrated>(play: &Playthrough<G>, message: &str, extra: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Line<'a, F, E> {
        turn: u32,
        status: Status,
        message: &'a str,
        #[serde(flatten)]
        fields: F,
        #[serde(flatten)]
        extra: E,
    }
    let line = Line { turn: play.turn(), status: play.status(), message, fields: G::fields(play), extra };
    serde_json::to_string(&line).expect("a game's fields are a plain struct")
}

impl<G: Game> Outcome<G> {
    /// Whether the position or the history is now different.
    pub fn changed_the_game(&self) -> bool {
        !matches!(self, Self::Refused(_) | Self::Declined(_))
    }

    /// What happened, if a turn was taken.
    pub fn happenings(&self) -> &[G::Happening] {
        if let Self::Played(happenings) = self { happenings } else { &[] }
    }
}

/// The most choices that a question lists.
const MOST_CHOICES: usize = 6;

/// Whether `typed` is `word` but for one slip of the fingers, or the start of it.
pub fn is_a_slip(typed: &str, word: &str) -> bool {
    let (typed, word) = (typed.to_lowercase(), word.to_lowercase());
    let (length, whole) = (typed.chars().count(), word.chars().count());
    // Any one letter is a slip away from any other.
    let is_near = || length > 1 && length.abs_diff(whole) <= 1 && strsim::osa_distance(&typed, &word) <= 1;
    length > 0 && (word.starts_with(&typed) || is_near())
}

/// Whether every word of `typed` `fits` one of the words of `name`, with or without its accents.
pub fn has_words(name: &str, typed: &str, fits: fn(&str, &str) -> bool) -> bool {
    let mut typed = words(typed).peekable();
    typed.peek().is_some() && typed.all(|typed| words(name).any(|word| fits(&typed, &word)))
}

/// "Did you mean a, b or c?", or nothing if there are no `choices`.
pub fn did_you_mean(choices: impl IntoIterator<Item = String>) -> String {
    let choices: Vec<_> = choices.into_iter().take(MOST_CHOICES).map(|choice| shorten(&choice, 130)).collect();
    if choices.is_empty() { String::new() } else { say!(play_did_you_mean, choices = prose::either(choices)) }
}

/// Chinese has no spaces, so each of its characters counts as a word.
fn words(text: &str) -> impl Iterator<Item = String> {
    let runs = text.split(|c: char| !c.is_alphanumeric());
    runs.flat_map(|run| run.split_inclusive(prose::is_chinese)).map(prose::unaccented)
}
