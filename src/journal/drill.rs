//! One mistake, set again.

use super::{games::Journaled, section::Mistake};
use crate::{
    coach::{Inquiry, Judged, Question},
    meadow::{self, board::Direction, rules::Flip},
    playthrough::{
        Command, Outcome, Playthrough, Record, Status,
        replay::Unchecked,
        words::{self, Request},
    },
    prose::{self, Noun, percent},
};

/// The position before a mistake. The game is as it was played, and only what is shown and typed is mirrored.
pub struct Drill<G: Journaled> {
    /// The game, up to the mistake.
    pub play: Playthrough<G>,
    /// How its board is shown.
    pub flip: Flip,
    /// Whether a right answer retires it.
    is_last: bool,
}

/// The game of a replay's line, unless it is another game's or has been damaged.
pub(super) fn game_of<G: Journaled>(line: &str) -> Option<Playthrough<G>> {
    Unchecked::read(line).ok().filter(|unchecked| unchecked.game == G::NAME)?.claim().ok()?.played().ok()
}

impl<G: Journaled> Drill<G> {
    /// That of a mistake, if it was made in this game.
    pub fn of(mistake: &Mistake) -> Option<Self> {
        let play = game_of::<G>(mistake.replay.as_ref()?).filter(|play| play.status() == Status::Playing)?;
        // The first mirror reverses the better move, and the next reverses the first one's. So no key is right twice.
        let way = mistake
            .best
            .as_ref()
            .unwrap_or(&mistake.command)
            .rsplit([' ', '-'])
            .next()
            .and_then(meadow::text::direction);
        let is_last = mistake.times_right() > 0;
        let rows = matches!(way, Some(Direction::Up | Direction::Down)) != is_last;
        Some(Self { play, flip: Flip { rows, cols: !rows }, is_last })
    }

    /// What is asked.
    pub fn task(&self) -> String {
        match G::board(&self.play) {
            Some(_) => say!(record_task_mirrored),
            None => say!(record_task),
        }
    }

    /// All that there is to see, in words.
    pub fn sights(&self) -> String {
        let Some((board, position)) = G::board(&self.play) else {
            let Request::Answer(sights) = words::understand(&self.play, "look") else {
                return G::reorientation(&self.play);
            };
            return sights;
        };
        let (position, board) = (self.flip.position(board, position), self.flip.board(board));
        let gear = Noun::list(position.kit.pieces().map(|gear| gear.label()));
        let gear = if position.kit.pieces().next().is_none() { String::new() } else { say!(record_can_use, gear) };
        let look = meadow::text::look(&board, &position, self.play.turn());
        prose::join("\n", [look, G::conditions(&self.play), gear, meadow::text::risks(&board, &position)])
    }

    /// Its board as a grid, if it has one.
    pub fn drawing(&self) -> Option<String> {
        let (board, position) = G::board(&self.play)?;
        Some(meadow::text::draw(&self.flip.board(board), &self.flip.position(board, position)))
    }

    /// An action as it is on the other side of the mirror.
    fn flipped(&self, action: &G::Action) -> G::Action {
        G::with_move(action.clone(), |chosen| self.flip.chosen(chosen))
    }

    /// Asks the review about an answer, or says why that is no turn.
    pub fn inquiry(&self, answer: &G::Action) -> Result<Inquiry<G>, String> {
        let mut after = self.play.rerun_to(self.play.turn() as usize);
        match after.apply(Command::Act(self.flipped(answer))) {
            Outcome::Played(_) => Ok(Inquiry {
                game: Record::of(&after),
                turn: self.play.turn(),
                question: Question::Judge(1, Default::default()),
            }),
            refusal => Err(words::message(&after, &refusal)),
        }
    }

    /// What is said of an answer that has been judged.
    pub fn verdict(&self, judged: &Judged<G>) -> String {
        let [before, chosen] = [judged.before, judged.chosen].map(percent);
        match judged.best.as_ref().map(|best| G::deed(&self.play, &self.flipped(best))) {
            _ if !judged.is_mistake() && self.is_last => say!(record_learnt, chosen),
            _ if !judged.is_mistake() => say!(record_comes_back, chosen),
            Some(best) => say!(record_better_move, before, chosen, best),
            None => say!(record_better_to_wait, before, chosen),
        }
    }
}
