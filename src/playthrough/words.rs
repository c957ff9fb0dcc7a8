//! A playthrough in words and JSON. The terminal and the window's log both speak through this.

use serde::Serialize;

use super::{Command, Declined, Game, Outcome, Playthrough, Status};
use crate::{document::shorten, prose};

/// A game that can be played by typing.
pub trait Narrated: Game {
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
    /// The command goes on in the next line, after this prompt.
    More(&'static str),
    /// A hint.
    Hint,
    /// The end of play.
    Quit,
}

/// Reads one typed line, in any letter case.
pub fn understand<G: Narrated>(play: &Playthrough<G>, line: &str) -> Request<G::Action> {
    let line = line.trim();
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match (verb.to_lowercase().as_str(), rest.trim()) {
        ("undo", "") if G::UNDOABLE => Request::Command(Command::Undo),
        ("redo", "") if G::UNDOABLE => Request::Command(Command::Redo),
        ("restart", "") => Request::Command(Command::Restart),
        ("help", "") => Request::Answer(G::help()),
        ("quit", "") => Request::Quit,
        (verb, rest) => G::understand(play, verb, rest)
            .unwrap_or_else(|| Request::Answer(format!("Command not recognized: {}", shorten(line, 200)))),
    }
}

/// What came of a command, without the situation that follows.
fn headline<G: Narrated>(play: &Playthrough<G>, outcome: &Outcome<G>) -> String {
    match outcome {
        Outcome::Played(happenings) => G::narrate(play, happenings),
        Outcome::Undone => format!("Undone. Back to turn {}.", play.turn()),
        Outcome::Restarted => "Starting again.".to_owned(),
        Outcome::Refused(refusal) => G::explain(play, refusal),
        Outcome::Declined(over @ Declined::Over) if G::UNDOABLE => format!("{over} You can undo or restart."),
        Outcome::Declined(over @ Declined::Over) => format!("{over} You can restart."),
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

/// The best thing to do next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hint {
    /// The command to type, if any helps.
    pub command: Option<String>,
    /// The hint in a sentence.
    pub message: String,
}

/// One line of `text --json` or `--log`.
pub fn json_line<G: Narrated>(play: &Playthrough<G>, message: &str, hint: Option<&Hint>) -> String {
    #[derive(Serialize)]
    struct Line<'a, F> {
        turn: u32,
        status: Status,
        message: &'a str,
        #[serde(flatten)]
        fields: F,
        #[serde(skip_serializing_if = "Option::is_none")]
        hint: Option<&'a Option<String>>,
    }
    let hint = hint.map(|hint| &hint.command);
    let line = Line { turn: play.turn(), status: play.status(), message, fields: G::fields(play), hint };
    serde_json::to_string(&line).expect("a game's fields are a plain struct")
}

impl<G: Game> Outcome<G> {
    /// Whether the position or the history is now different.
    pub fn changed_the_game(&self) -> bool {
        !matches!(self, Self::Refused(_) | Self::Declined(_))
    }
}
