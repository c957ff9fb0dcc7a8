//! A review in words. They claim no more than its figures know: an estimate proves nothing.

use crate::{
    coach::{Judged, Review, Who},
    meadow::{rules::Meadow, solve::Basis},
    playthrough::Help,
    prose::{about_percent, as_shown, percent, rough_percent},
};

impl Basis {
    /// A chance as a percentage, marked with `~` if it is an estimate.
    pub fn percent(self, chance: f64) -> String {
        if self == Self::Estimated && chance < 1.0 { rough_percent(chance) } else { percent(chance) }
    }

    /// The same for a sentence, which says "about".
    pub fn in_words(self, chance: f64) -> String {
        if self == Self::Estimated && chance < 1.0 { about_percent(chance) } else { percent(chance) }
    }
}

impl Judged<Meadow> {
    /// What is to be said of the choice.
    pub fn sentence(&self) -> String {
        let number = self.number;
        let words = match (self.basis, self.is_mistake()) {
            (Basis::Exact, true) => self.proved_fault(),
            (Basis::Exact, false) if self.before == 0.0 => return format!("By move {number} there was no way out."),
            (Basis::Exact, false) if self.before == 1.0 => "was safe".to_owned(),
            (Basis::Exact, false) => {
                let rank = if self.is_best() { "the best there was" } else { "as good as any" };
                format!("was {rank}, with a chance of {}", percent(self.chosen))
            }
            (Basis::Estimated, true) => self.likely_fault(),
            (Basis::Estimated, false) => {
                format!("looks as good as any, with a chance of {}", self.basis.in_words(self.chosen))
            }
            (Basis::Risks, true) => format!("ran {} risk; {} risked less", a(self.risk), self.better()),
            (Basis::Risks, false) if self.risk == 0.0 => "had a tick".to_owned(),
            (Basis::Risks, false) => format!("ran {} risk, the least there was", a(self.risk)),
        };
        let made = if self.is_a_wait { "a wait" } else { self.action.label() };
        format!("Move {number} ({made}) {words}.")
    }

    /// What the rolls then did, if that is worth a word.
    pub fn sequel(&self) -> String {
        let after = self.basis.in_words(self.after);
        let is_news = self.luck().abs() > self.basis.noise() && after != self.basis.in_words(self.chosen);
        match self.luck() > 0.0 {
            _ if !is_news || self.basis == Basis::Risks => String::new(),
            true if self.after == 1.0 && self.basis == Basis::Exact => "The rolls let her off.".to_owned(),
            true => format!("Kind rolls raised the chance to {after}."),
            false if self.after == 0.0 => "The rolls went against her.".to_owned(),
            false => format!("Bad rolls cut the chance to {after}."),
        }
    }

    fn proved_fault(&self) -> String {
        let (better, gamble) = (self.better(), a(1.0 - self.chosen));
        match (self.before == 1.0, self.risk == 0.0) {
            (true, _) if self.risk == 1.0 => format!("was certain death; {better} was safe"),
            (true, false) if self.chosen == 0.0 => format!("left no way home; {better} was safe"),
            (true, true) if self.chosen == 0.0 => format!("had a tick, but left no way home; {better} was safe"),
            (true, false) => format!("was {gamble} gamble; {better} was safe"),
            (true, true) => format!("had a tick, but {gamble} chance of a trap later; {better} was safe"),
            (false, false) => format!("{}; {better} was best", self.cut()),
            (false, true) => format!("had a tick, but {}; {better} was best", self.cut()),
        }
    }

    fn likely_fault(&self) -> String {
        let fault = match self.risk {
            0.0 => format!("had a tick, but {}", self.cut()),
            1.0 => "got Mosca eaten".to_owned(),
            risk => format!("ran a risk of {}, and {}", self.basis.in_words(risk), self.cut()),
        };
        format!("{fault}; {} looked better", self.better())
    }

    fn cut(&self) -> String {
        format!("cut the chance from {} to {}", self.basis.in_words(self.before), self.basis.in_words(self.chosen))
    }

    fn better(&self) -> String {
        self.best.map_or("waiting".to_owned(), |way| format!("going {}", way.label()))
    }
}

impl Review<Meadow> {
    /// Why a finished game went as it did, in a sentence or two. The player had this `help`.
    pub fn summary(&self, help: Help, who: Who) -> String {
        match (self.turning_point().map(|worst| self.turns[worst].sentence()), self.is_won()) {
            (Some(sentence), true) => sentence + who.pick(" You got away with it.", " They got away with it."),
            (Some(sentence), false) => sentence,
            (None, true) => self.faultless_win(help, who),
            (None, false) => self.unlucky_loss(),
        }
    }

    /// The result, as the chance that it began with and what became of that. Each part has its name.
    pub fn account(&self) -> [(&'static str, String); 3] {
        let is_estimated = self.basis() == Basis::Estimated;
        // A sum of chances can pass 100%.
        let amount = |change: f64| match change.abs() {
            size if is_estimated => format!("about {:.0}%", as_shown(size) * 100.0),
            size => percent(size),
        };
        let moves = match self.blame() {
            blame if blame > 0.0 => format!("cost {}", amount(blame)),
            _ if is_estimated => "no clear mistake".to_owned(),
            _ => "cost nothing".to_owned(),
        };
        // Whatever is not the player's doing is luck, so that the parts add up.
        let shown = as_shown(self.chance()) - as_shown(self.opening()) + as_shown(self.blame());
        let rolls = match self.chance() - self.opening() + self.blame() {
            luck if is_estimated && luck.abs() < 0.01 => "hardly mattered".to_owned(),
            luck if luck.abs() <= Basis::Exact.noise() => "made no difference".to_owned(),
            luck if shown * luck.signum() < 0.0005 => "hardly mattered".to_owned(),
            luck if luck > 0.0 => format!("added {}", amount(shown)),
            _ => format!("cost {}", amount(shown)),
        };
        [("Chance at the start", self.basis().in_words(self.opening())), ("Your moves", moves), ("The rolls", rolls)]
    }

    fn faultless_win(&self, help: Help, who: Who) -> String {
        let opening = self.basis().in_words(self.opening());
        match self.basis() {
            Basis::Exact if self.opening() == 1.0 && help.is_none() => {
                who.pick("All skill: you left nothing to luck.", "All skill: they left nothing to luck.").to_owned()
            }
            Basis::Exact if self.opening() == 1.0 => "The winning attempt left nothing to luck.".to_owned(),
            Basis::Exact => format!("Best play had a chance of {opening}, and the rolls were kind."),
            Basis::Estimated => format!("No clear mistake, and enough luck: good play wins {opening} here."),
            Basis::Risks => "Every move had the least risk there was.".to_owned(),
        }
    }

    fn unlucky_loss(&self) -> String {
        let opening = self.basis().in_words(self.opening());
        let play = match (self.turns.iter().any(Judged::is_mistake), self.basis()) {
            (true, _) => "no mistake was to blame",
            (false, Basis::Exact) if self.turns.iter().all(Judged::is_best) => "every move was the best",
            (false, Basis::Exact) => "every move was as good as any",
            (false, _) => "no clear mistake",
        };
        match self.basis() {
            Basis::Exact if self.opening() == 0.0 => "Nobody could have won this board.".to_owned(),
            Basis::Exact => format!("Just bad luck: {play}, and best play wins {opening} here."),
            Basis::Estimated => {
                let end = match self.turns.last().map(|last| last.risk) {
                    Some(risk) if risk < 1.0 => format!("a risk of {} went wrong", self.basis().in_words(risk)),
                    _ => "the rolls cornered her".to_owned(),
                };
                format!("It looks like bad luck: {play}, but {end}. Good play wins {opening} here.")
            }
            Basis::Risks => "The last move had the least risk there was, but Mosca was cornered.".to_owned(),
        }
    }
}

/// A chance as a percentage, after its article.
fn a(chance: f64) -> String {
    let whole = (as_shown(chance) * 100.0).round() as u32;
    format!("{} {}", if matches!(whole, 8 | 11 | 18 | 80..90) { "an" } else { "a" }, percent(chance))
}
