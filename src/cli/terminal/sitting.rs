//! One game in the terminal, from its first words until the player leaves it.

use super::{
    Terminal,
    coach::{Coached, Ended},
    recorder::Recorder,
};
use crate::{
    cli::Failure,
    platform::clock::now_in_milliseconds,
    playthrough::{
        Command, Outcome, Playthrough, Replay, Score, Source, StarKey, Status,
        words::{self, Advice, Clue, Request},
    },
    prose::{self, capital},
    save::Sections,
    session::{HintFree, OpenHints, news_of_dropped},
};

/// How much of a game reaches the save.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Keeping {
    #[default]
    Nothing,
    /// Its stars, hints and records.
    Results,
    /// Those, and every turn, as in the window.
    Everything,
}

/// How the player left a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Parting {
    /// By `quit`, or the end of input.
    Quit,
    /// For the menu.
    Back,
    /// For the game after it.
    Next,
}

/// What a game is played under.
#[derive(Clone, Default)]
pub struct Terms {
    pub keeping: Keeping,
    /// Said before the game's own first words.
    pub preface: String,
    /// Whether `next` leads anywhere.
    pub has_next: bool,
    /// Whether `back` does.
    pub has_menu: bool,
    /// That of the replay which is being challenged.
    pub to_beat: Option<Score>,
}

/// A game, and all that it is played through.
pub struct Sitting<'a, G: Coached> {
    terminal: Terminal,
    save: &'a mut Sections,
    recorder: Option<&'a mut Recorder>,
    terms: Terms,
    play: Playthrough<G>,
    source: Source,
    key: StarKey,
    notes: G::Notes,
    last_clue: Option<Clue>,
}

const PROMPT: &str = "Enter a command:";

impl<'a, G: Coached> Sitting<'a, G> {
    pub fn new(
        terminal: Terminal,
        save: &'a mut Sections,
        recorder: Option<&'a mut Recorder>,
        mut play: Playthrough<G>,
        source: Source,
        terms: Terms,
    ) -> Self {
        let key =
            if terms.keeping == Keeping::Nothing { StarKey(None) } else { StarKey::of::<G>(play.setup(), &source) };
        if key.0.is_some() {
            play.inherit_hints(save.get::<OpenHints>().of(&key));
        }
        let notes = G::notes(play.setup());
        Self { terminal, save, recorder, terms, play, source, key, notes, last_clue: None }
    }

    /// Plays until the player leaves.
    pub fn play(mut self) -> Result<Parting, Failure> {
        let words = if self.play.turn() == 0 { G::opening(&self.play) } else { G::reorientation(&self.play) };
        let remark = G::remark(&self.play, None, &mut self.notes);
        self.terminal.tell(&self.play, &prose::join("\n", [self.terms.preface.clone(), words, remark]), None, true)?;
        let parting = self.converse();
        self.recorder.map_or(Ok(()), |recorder| recorder.leave(&self.play))?;
        parting
    }

    fn converse(&mut self) -> Result<Parting, Failure> {
        let (mut line, mut prompt) = (String::new(), PROMPT);
        while let Some(typed) = self.terminal.ask(prompt)? {
            line = format!("{line} {typed}");
            match (line.trim().to_lowercase().as_str(), words::understand(&self.play, &line)) {
                ("next", _) if self.terms.has_next => return Ok(Parting::Next),
                ("next", _) if self.terms.has_menu => return Ok(Parting::Back),
                ("next", _) if matches!(self.source, Source::SetBoard { .. }) => {
                    self.answer("This is the set's last board.")?
                }
                ("back" | "menu", _) if self.terms.has_menu => return Ok(Parting::Back),
                ("replay", _) => self.answer(&self.replay())?,
                ("help" | "?", _) => self.answer(&prose::join("\n", [G::help(), self.ways_on()]))?,
                (_, Request::More(next_prompt)) => {
                    prompt = next_prompt;
                    continue;
                }
                (_, Request::Command(command)) => self.carry_out(command)?,
                (_, Request::Answer(answer)) => self.answer(&answer)?,
                (_, Request::Hint) => self.hint()?,
                (_, Request::Nudge) => self.nudge()?,
                (_, Request::Report(topic)) => {
                    let report = G::report(&self.play, topic);
                    self.terminal.write(&report.message, || report.json_line(&self.play))?;
                }
                (_, Request::Quit) => return self.answer("Goodbye.").map(|()| Parting::Quit),
            }
            (line, prompt) = (String::new(), PROMPT);
        }
        Ok(Parting::Quit)
    }

    fn answer(&self, words: &str) -> Result<(), Failure> {
        Ok(self.terminal.tell(&self.play, words, None, false)?)
    }

    fn replay(&self) -> String {
        Replay::of(&self.play).line().unwrap_or_else(|fault| format!("{}.", capital(&fault.to_string())))
    }

    /// The commands that are not the game's own, in a sentence.
    fn ways_on(&self) -> String {
        let Terms { has_next, has_menu, .. } = self.terms;
        let ways = [(has_next, "next to go on"), (has_menu, "back for the menu"), (true, "replay for a line to share")];
        format!("Type {}.", prose::join(", or ", ways.into_iter().filter(|way| way.0).map(|way| way.1.to_owned())))
    }

    fn carry_out(&mut self, command: Command<G::Action>) -> Result<(), Failure> {
        let before = self.terminal.situation(&self.play);
        let outcome = self.play.apply(command);
        let mut lines = vec![self.terminal.message(&self.play, &outcome, &before)];
        lines.push(G::remark(&self.play, Some(&outcome), &mut self.notes));
        if outcome.changed_the_game() {
            lines.extend(self.store());
        }
        let has_ended = matches!(outcome, Outcome::Played(_)) && self.play.status() != Status::Playing;
        if has_ended {
            lines.extend(self.conclude(&outcome));
        }
        self.terminal.tell(&self.play, &prose::join("\n", lines), None, outcome.changed_the_game())?;
        self.recorder.as_mut().filter(|_| has_ended).map_or(Ok(()), |recorder| recorder.write(&self.play))
    }

    /// Saves the game as it stands, and names any other that has had to make way.
    fn store(&mut self) -> Vec<String> {
        if self.terms.keeping < Keeping::Everything {
            return Vec::new();
        }
        let dropped = self.save.put_game(&self.play, &self.source, now_in_milliseconds());
        news_of_dropped(&dropped, &self.source).collect()
    }

    /// Enters a game that has just ended, and says what follows from it.
    fn conclude(&mut self, outcome: &Outcome<G>) -> Vec<String> {
        let (play, source, key, terms) = (&self.play, &self.source, &self.key, &self.terms);
        let mut lines = Vec::from_iter(terms.to_beat.map(|theirs| Score::of(play).against(theirs)));
        if terms.keeping > Keeping::Nothing {
            lines.push(G::enter(Ended { play, outcome, source, key }, &mut self.notes, self.save));
        }
        if play.status() == Status::Won && key.0.is_some() {
            HintFree::award(&mut self.save.get(), key, play.help());
            OpenHints::close(&mut self.save.get(), key);
        }
        lines.extend((terms.has_next || terms.has_menu).then(|| self.ways_on()));
        lines
    }

    fn count_hint(&mut self) {
        self.play.note_hint();
        if self.key.0.is_some() && self.play.status() == Status::Playing {
            OpenHints::note(&mut self.save.get(), &self.key, self.play.help().hints);
        }
        self.store();
    }

    fn hint(&mut self) -> Result<(), Failure> {
        self.count_hint();
        let hint = G::hint(&self.play, &mut self.notes);
        Ok(self.terminal.tell(&self.play, &hint.message, Some(Advice::Hint(hint.command)), false)?)
    }

    fn nudge(&mut self) -> Result<(), Failure> {
        self.count_hint();
        let clue = G::nudge(&self.play, &mut self.notes);
        let message = match &clue {
            Some(again) if clue == self.last_clue => format!("{} {}", again.idea, again.place),
            Some(new) => format!("{} Nudge again for the place.", new.idea),
            // The hint says why nothing helps.
            None => G::hint(&self.play, &mut self.notes).message,
        };
        self.last_clue.clone_from(&clue);
        Ok(self.terminal.tell(&self.play, &message, Some(Advice::Nudge(clue)), false)?)
    }
}
