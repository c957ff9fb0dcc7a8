//! Sits the player down to any kind of file, in the terminal.

use std::path::Path;

use super::{
    Failure, complain,
    content::Content,
    terminal::{Keeping, Recorder, Terminal, Terms, TextSession, WayOut},
};
use crate::{
    cave::rules::Grue,
    document::shorten,
    meadow::rules::Meadow,
    open::{
        AnyFile,
        replay::{each_game, with_replay},
        set::NamedSet,
    },
    platform::{Store, fresh_seed},
    playthrough::{Playthrough, Replay, Source},
    prose,
    results::{Scored, enter_owed},
    save::Sections,
    session::Begin,
    space::{options::SpaceOptions, records::Wins, rules::Space},
};

/// All that the games of one run of the program share.
pub(super) struct Table {
    pub terminal: Terminal,
    pub save: Sections,
    /// That of every game, if one was asked for.
    pub seed: Option<u64>,
    /// The ships and the rules of the space game.
    pub options: SpaceOptions,
    recorder: Option<Recorder>,
}

impl Table {
    /// One whose games go to `record`, if that is given.
    pub fn new(terminal: Terminal, seed: Option<u64>, record: Option<&Path>) -> Result<Self, Failure> {
        let save = Sections::new(Store::usual(), |trouble| complain(&trouble.to_string()));
        Ok(Self {
            terminal,
            save,
            seed,
            options: SpaceOptions::default(),
            recorder: record.map(Recorder::at).transpose()?,
        })
    }

    /// Plays a file. A ship is no game, and is left at once.
    pub fn play_file(&mut self, Content { file, source }: Content, terms: Terms) -> Result<WayOut, Failure> {
        match file {
            AnyFile::World(setup) => self.begin(Begin::<Meadow> { setup, source }, terms),
            AnyFile::Cave(setup) => self.begin(Begin::<Grue> { setup, source }, terms),
            AnyFile::System(system) => {
                let setup = self.options.mission(system, &self.save.get::<Wins>());
                self.begin(Begin::<Space> { setup, source }, terms)
            }
            AnyFile::Set(file) => self.play_set(&NamedSet::new(file, &source), &terms),
            AnyFile::Replay(replay) => with_replay!(&replay.game, |game| self.challenge(game, terms)),
            AnyFile::Ship(_) => Ok(WayOut::Back),
        }
    }

    /// Starts a game. One that is saved every turn is taken up where it was left, unless a seed asks for its first.
    pub fn begin<G: Scored>(&mut self, Begin { setup, source }: Begin<G>, mut terms: Terms) -> Result<WayOut, Failure> {
        let games = (terms.keeping == Keeping::Everything).then(|| enter_owed::<G>(&mut self.save));
        if source == Source::PracticeRace {
            terms.preface = say!(cli_practice_race);
        }
        let resumed = games.as_ref().and_then(|games| games.resume(&setup, &source, self.seed.is_some()));
        if resumed.is_some() {
            terms.preface = prose::join("\n", [terms.preface, say!(session_picked_up)]);
        }
        let play = resumed.unwrap_or_else(|| Playthrough::<G>::new(setup, self.seed.unwrap_or_else(fresh_seed)));
        let terms = Terms { seed: self.seed, ..terms };
        TextSession::new(self.terminal, &mut self.save, self.recorder.as_mut(), play, games, source, terms).play()
    }

    /// Enters every game that was finished by a copy which did not live to enter it.
    pub fn enter_owed(&mut self) {
        each_game!(|G| enter_owed::<G>(&mut self.save));
    }

    /// Plays a game that is not saved.
    pub fn sit<G: Scored>(&mut self, play: Playthrough<G>, source: Source, terms: Terms) -> Result<WayOut, Failure> {
        TextSession::new(self.terminal, &mut self.save, self.recorder.as_mut(), play, None, source, terms).play()
    }

    /// From the menu, a set begins at the first board that has yet to be won.
    fn play_set(&mut self, set: &NamedSet, terms: &Terms) -> Result<WayOut, Failure> {
        let (mut number, boards) =
            (if terms.has_menu { set.first_unwon(&self.save.get()) } else { 0 }, set.file.0.len());
        while let Some(begin) = set.board(number) {
            number += 1;
            let preface = say!(cli_set_board, name = shorten(&set.shown_name(), 60), number, boards);
            match self.begin(begin, Terms { preface, has_next: number < boards, ..terms.clone() })? {
                WayOut::Next => {}
                way_out => return Ok(way_out),
            }
        }
        Ok(WayOut::Back)
    }

    fn challenge<G: Scored>(&mut self, replay: &Replay<G>, terms: Terms) -> Result<WayOut, Failure> {
        let preface = say!(cli_replay_to_beat, score = replay.score.in_words(), goal = replay.score.to_beat());
        let terms = Terms { keeping: Keeping::Nothing, preface, to_beat: Some(replay.score), ..terms };
        self.sit(replay.rematch(), Source::Rematch, terms)
    }
}
