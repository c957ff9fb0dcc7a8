//! One game in the terminal, from its first words until the player leaves it.

use jiff::civil::Date;
use serde_json::json;

use super::{Terminal, recorder::Recorder};
use crate::{
    cli::{Failure, progress::waiting},
    coach::{Coach, HintStep, Ladder},
    platform::{
        Waker,
        clock::{now_in_milliseconds, today},
    },
    playthrough::{
        Command, Outcome, Playthrough, Replay, Score, Source, StarKey, Status, replay,
        words::{self, Request, Topic},
    },
    prose::{self, Language},
    results::{Ended, Scored, enter_in_the_record},
    save::{Claim, SavedGame, SavedGames, Sections},
    session::{OpenHints, news_of_dropped, seal_if_counted},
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
pub enum WayOut {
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
    /// The seed, if the player chose it.
    pub seed: Option<u64>,
}

/// A game, and all that it is played through.
pub struct TextSession<'a, G: Scored> {
    terminal: Terminal,
    save: &'a mut Sections,
    recorder: Option<&'a mut Recorder>,
    terms: Terms,
    play: Playthrough<G>,
    source: Source,
    key: StarKey,
    coach: Coach<G>,
    ladder: Ladder,
    begun: Date,
    /// If every turn is saved: the game's file, and the games that it is kept among.
    kept: Option<(Claim, SavedGames<G>)>,
}

impl<'a, G: Scored> TextSession<'a, G> {
    pub fn new(
        terminal: Terminal,
        save: &'a mut Sections,
        recorder: Option<&'a mut Recorder>,
        play: Playthrough<G>,
        games: Option<SavedGames<G>>,
        source: Source,
        terms: Terms,
    ) -> Self {
        let key =
            if terms.keeping == Keeping::Nothing { StarKey(None) } else { StarKey::of::<G>(play.setup(), &source) };
        let (coach, ladder, begun) = (Coach::default(), Ladder::default(), today());
        let mut new = Self { terminal, save, recorder, terms, play, source, key, coach, ladder, begun, kept: None };
        new.take_seat(games);
        new
    }

    /// Readies the game for play, as one of these `games` if every turn is saved.
    fn take_seat(&mut self, games: Option<SavedGames<G>>) {
        self.kept = games.map(|games| (games.claim(&self.play, &self.source, today(), Waker::default()), games));
        if self.terms.keeping > Keeping::Nothing {
            seal_if_counted(&mut self.play, &self.source, self.terms.seed);
        }
        if self.key.0.is_some() {
            self.play.inherit_hints(self.save.get::<OpenHints>().of(&self.key));
        }
    }

    /// Plays until the player leaves.
    pub fn play(mut self) -> Result<WayOut, Failure> {
        // Another copy must find this race, and not deal its own beside it.
        let dropped = if self.source.is_a_counted_race() { self.store() } else { Vec::new() };
        let words = if self.play.turn() == 0 { G::opening(&self.play) } else { G::reorientation(&self.play) };
        let remark = waiting(|| G::remark(&mut self.coach, &self.play, None));
        let lines = [self.terms.preface.clone(), words, remark].into_iter().chain(dropped);
        self.terminal.tell(&self.play, &prose::join("\n", lines), (), true)?;
        let way_out = self.converse();
        // A sealed game that can be taken up again has no replay yet.
        let recorder = self.recorder.filter(|_| !self.play.is_sealed() || self.kept.is_none());
        recorder.map_or(Ok(()), |recorder| recorder.leave(&self.play))?;
        way_out
    }

    fn converse(&mut self) -> Result<WayOut, Failure> {
        let (mut line, mut prompt) = (String::new(), say!(cli_prompt));
        while let Some(typed) = self.terminal.ask(&prompt)? {
            line = format!("{line} {typed}");
            match (line.trim().to_lowercase().as_str(), words::understand(&self.play, &line)) {
                ("next", _) if self.terms.has_next => return Ok(WayOut::Next),
                ("next", _) if self.terms.has_menu => return Ok(WayOut::Back),
                ("next", _) if matches!(self.source, Source::SetBoard { .. }) => self.answer(&say!(cli_last_of_set))?,
                ("back" | "menu", _) if self.terms.has_menu => return Ok(WayOut::Back),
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
                    let report = waiting(|| match topic {
                        Topic::Odds => G::odds(&mut self.coach, &self.play),
                        Topic::Review => G::review(&mut self.coach, &self.play),
                    });
                    self.terminal.tell(&self.play, &report.message, report.fields, false)?;
                }
                (_, Request::Quit) => return self.answer(&say!(cli_goodbye)).map(|()| WayOut::Quit),
            }
            if self.is_overtaken() && !self.catch_up()? {
                return Ok(WayOut::Back);
            }
            (line, prompt) = (String::new(), say!(cli_prompt));
        }
        Ok(WayOut::Quit)
    }

    fn answer(&self, words: &str) -> Result<(), Failure> {
        Ok(self.terminal.tell(&self.play, words, (), false)?)
    }

    fn replay(&self) -> String {
        if self.play.is_sealed() {
            return say!(cli_replay_waits);
        }
        Replay::of(&self.play).line().unwrap_or_else(|_| replay::too_large())
    }

    /// The commands that are not the game's own, in a sentence.
    fn ways_on(&self) -> String {
        match (self.terms.has_next, self.terms.has_menu) {
            (true, true) => say!(cli_ways_next_back),
            (true, false) => say!(cli_ways_next),
            (false, true) => say!(cli_ways_back),
            (false, false) => say!(cli_ways_replay),
        }
    }

    fn carry_out(&mut self, command: Command<G::Action>) -> Result<(), Failure> {
        let before = self.play.position().clone();
        let outcome = self.play.apply(command);
        let dropped = if outcome.changed_the_game() { self.store() } else { Vec::new() };
        if self.is_overtaken() {
            return Ok(());
        }
        let mut lines = vec![self.terminal.message(&self.play, &outcome, &before)];
        lines.push(waiting(|| G::remark(&mut self.coach, &self.play, Some(&outcome))));
        lines.extend(dropped);
        let has_ended = matches!(outcome, Outcome::Played(_)) && self.play.status() != Status::Playing;
        if has_ended {
            lines.extend(self.conclude());
        }
        self.terminal.tell(&self.play, &prose::join("\n", lines), (), outcome.changed_the_game())?;
        if has_ended && self.terms.keeping > Keeping::Nothing {
            let saved = self.saved();
            waiting(|| enter_in_the_record(self.save, &saved, &mut self.coach));
        }
        self.recorder.as_mut().filter(|_| has_ended).map_or(Ok(()), |recorder| recorder.write(&self.play))
    }

    /// Stores the game as it stands, and names any other that has had to make way.
    fn store(&mut self) -> Vec<String> {
        let writer = self.save.writer();
        let dropped =
            self.kept.as_mut().map(|(claim, games)| games.put(writer, claim, &self.play, now_in_milliseconds()));
        writer.flush();
        news_of_dropped(&dropped.unwrap_or_default(), &self.source).collect()
    }

    fn is_overtaken(&self) -> bool {
        self.kept.as_ref().is_some_and(|(claim, _)| claim.is_overtaken())
    }

    /// Takes up the game as another copy has left it, and says whether there is one.
    fn catch_up(&mut self) -> Result<bool, Failure> {
        // A board that was won here keeps its stars.
        if G::UNDOABLE && self.play.status() == Status::Won {
            self.conclude();
        }
        let games = self.save.games::<G>();
        let Some(newer) = self.kept.as_ref().and_then(|(claim, _)| games.under(claim)?.game.replay()) else {
            return Ok(self.terminal.say(&say!(session_ended_elsewhere)).map(|()| false)?);
        };
        self.play = newer;
        self.take_seat(Some(games));
        let ways_on = if self.play.status() == Status::Playing {
            String::new()
        } else {
            prose::sentences([say!(cli_it_is_over), self.ways_on()])
        };
        let words = [say!(session_played_elsewhere), G::reorientation(&self.play), ways_on];
        Ok(self.terminal.tell(&self.play, &prose::join("\n", words), (), true).map(|()| true)?)
    }

    /// The game, as the save would hold it.
    fn saved(&self) -> SavedGame<G> {
        match &self.kept {
            Some((claim, _)) => claim.saved(&self.play),
            None => SavedGame::of(&self.play, &self.source, Some(self.begun)),
        }
    }

    /// Enters a game that has just ended, and says what follows from it.
    fn conclude(&mut self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.terms.to_beat.map(|theirs| Score::of(&self.play).against(theirs)));
        if self.terms.keeping > Keeping::Nothing {
            let ended = Ended::new(self.saved()).judged(|| waiting(|| self.coach.stars(&self.play)));
            lines.extend(ended.stars().map(|stars| say!(cli_stars_earned, stars)));
            ended.store(self.save.writer(), None);
            self.save.writer().flush();
        }
        lines.extend((self.terms.has_next || self.terms.has_menu).then(|| self.ways_on()));
        lines
    }

    /// Counts a hint, and says whether the game is still this copy's to advise on.
    fn count_hint(&mut self) -> bool {
        self.play.note_hint();
        if self.key.0.is_some() && self.play.status() == Status::Playing {
            OpenHints::note(&mut self.save.get(), &self.key, self.play.help().hints);
        }
        self.store();
        !self.is_overtaken()
    }

    fn hint(&mut self) -> Result<(), Failure> {
        if !self.count_hint() {
            return Ok(());
        }
        let hint = waiting(|| G::hint(&mut self.coach, &self.play));
        // Commands are English, so in any other language the hint's own words may not be what is typed.
        let is_named = |command: &str| words::has_words(&hint.message, command, |typed, word| typed == word);
        let typed =
            hint.command.as_ref().filter(|command| Language::spoken() != Language::English && !is_named(command));
        let message =
            prose::sentences([hint.message].into_iter().chain(typed.map(|command| say!(cli_hint_typed, command))));
        Ok(self.terminal.tell(&self.play, &message, json!({ "hint": hint.command }), false)?)
    }

    fn nudge(&mut self) -> Result<(), Failure> {
        if !self.count_hint() {
            return Ok(());
        }
        let clue = waiting(|| self.coach.idea(&self.play)).map(|idea| G::clue(&self.play, &idea, false));
        let message = match &clue {
            Some(clue) if self.ladder.climb(clue) == HintStep::Place => {
                prose::sentences([clue.idea.clone(), clue.place.clone()])
            }
            Some(clue) => prose::sentences([clue.idea.clone(), say!(cli_nudge_again)]),
            // The hint says why nothing helps.
            None => G::hint(&mut self.coach, &self.play).message,
        };
        Ok(self.terminal.tell(&self.play, &message, json!({ "nudge": clue }), false)?)
    }
}
