//! A review in words. They claim no more than its figures know: an estimate proves nothing.

use crate::{
    coach::{Judged, Review, Who},
    meadow::{rules::Meadow, solve::Basis},
    playthrough::Help,
    prose::{self, Noun, about_percent, as_shown, percent, rough_percent},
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
        let (number, made, chance) = (self.number, self.made(), self.basis.in_words(self.chosen));
        match (self.basis, self.is_mistake()) {
            (Basis::Exact, true) => self.proved_fault(),
            (Basis::Exact, false) if self.before == 0.0 => say!(meadow_review_no_way_out, number),
            (Basis::Exact, false) if self.before == 1.0 => say!(meadow_review_safe, number, made),
            (Basis::Exact, false) if self.is_best() => say!(meadow_review_best, number, made, chance),
            (Basis::Exact, false) => say!(meadow_review_as_good, number, made, chance),
            (Basis::Estimated, true) => self.likely_fault(),
            (Basis::Estimated, false) => say!(meadow_review_looks_as_good, number, made, chance),
            (Basis::Risks, true) => {
                say!(meadow_review_needless_risk, number, made, risk = with_article(self.risk), better = self.better())
            }
            (Basis::Risks, false) if self.risk == 0.0 => say!(meadow_review_ticked, number, made),
            (Basis::Risks, false) => say!(meadow_review_least_risk, number, made, risk = with_article(self.risk)),
        }
    }

    /// What the rolls then did, if that is worth a word.
    pub fn sequel(&self) -> String {
        let after = self.basis.in_words(self.after);
        let is_news = self.luck().abs() > self.basis.noise() && after != self.basis.in_words(self.chosen);
        match self.luck() > 0.0 {
            _ if !is_news || self.basis == Basis::Risks => String::new(),
            true if self.after == 1.0 && self.basis == Basis::Exact => say!(meadow_review_let_off),
            true => say!(meadow_review_kind_rolls, chance = after),
            false if self.after == 0.0 => say!(meadow_review_rolls_against),
            false => say!(meadow_review_bad_rolls, chance = after),
        }
    }

    fn proved_fault(&self) -> String {
        let (number, made, better, risk) = (self.number, self.made(), self.better(), with_article(1.0 - self.chosen));
        let (from, to) = (percent(self.before), percent(self.chosen));
        match (self.before == 1.0, self.risk == 0.0) {
            (true, _) if self.risk == 1.0 => say!(meadow_review_certain_death, number, made, better),
            (true, false) if self.chosen == 0.0 => say!(meadow_review_no_way_home, number, made, better),
            (true, true) if self.chosen == 0.0 => say!(meadow_review_ticked_no_way_home, number, made, better),
            (true, false) => say!(meadow_review_gamble, number, made, risk, better),
            (true, true) => say!(meadow_review_ticked_gamble, number, made, risk, better),
            (false, false) => say!(meadow_review_cut, number, made, from, to, better),
            (false, true) => say!(meadow_review_ticked_cut, number, made, from, to, better),
        }
    }

    fn likely_fault(&self) -> String {
        let (number, made, better) = (self.number, self.made(), self.better());
        let [risk, from, to] = [self.risk, self.before, self.chosen].map(|chance| self.basis.in_words(chance));
        match self.risk {
            0.0 => say!(meadow_review_likely_ticked_cut, number, made, from, to, better),
            1.0 => say!(meadow_review_likely_eaten, number, made, better),
            _ => say!(meadow_review_likely_cut, number, made, risk, from, to, better),
        }
    }

    fn made(&self) -> Noun {
        if self.is_a_wait { noun!(meadow_review_a_wait) } else { self.action.label() }
    }

    fn better(&self) -> String {
        self.best.map_or_else(|| say!(meadow_review_waiting), |way| say!(meadow_review_going, way = way.label()))
    }
}

impl Review<Meadow> {
    /// Why a finished game went as it did, in a sentence or two. The player had this `help`.
    pub fn summary(&self, help: Help, who: Who) -> String {
        match (self.turning_point().map(|worst| self.turns[worst].sentence()), self.is_won()) {
            (Some(sentence), true) => prose::sentences([
                sentence,
                who.pick(say!(meadow_review_you_got_away), say!(meadow_review_they_got_away)),
            ]),
            (Some(sentence), false) => sentence,
            (None, true) => self.faultless_win(help, who),
            (None, false) => self.unlucky_loss(),
        }
    }

    /// The result, as the chance that it began with and what became of that. Each part has its name.
    pub fn account(&self) -> [(String, String); 3] {
        let is_estimated = self.basis() == Basis::Estimated;
        // A sum of chances can pass 100%.
        let amount = |change: f64| match change.abs() {
            size if is_estimated => {
                let percentage = say!(percentage, number = (as_shown(size) * 100.0).round_ties_even());
                say!(about_percentage, percentage)
            }
            size => percent(size),
        };
        let moves = match self.blame() {
            blame if blame > 0.0 => say!(meadow_review_moves_cost, amount = amount(blame)),
            _ if is_estimated => say!(meadow_review_moves_unclear),
            _ => say!(meadow_review_moves_free),
        };
        // Whatever is not the player's doing is luck, so that the parts add up.
        let shown = as_shown(self.chance()) - as_shown(self.opening()) + as_shown(self.blame());
        let rolls = match self.chance() - self.opening() + self.blame() {
            luck if is_estimated && luck.abs() < 0.01 => say!(meadow_review_rolls_slight),
            luck if luck.abs() <= Basis::Exact.noise() => say!(meadow_review_rolls_none),
            luck if shown * luck.signum() < 0.0005 => say!(meadow_review_rolls_slight),
            luck if luck > 0.0 => say!(meadow_review_rolls_added, amount = amount(shown)),
            _ => say!(meadow_review_rolls_cost, amount = amount(shown)),
        };
        [
            (say!(meadow_review_opening), self.basis().in_words(self.opening())),
            (say!(meadow_review_moves), moves),
            (say!(meadow_review_rolls), rolls),
        ]
    }

    fn faultless_win(&self, help: Help, who: Who) -> String {
        let chance = self.basis().in_words(self.opening());
        match self.basis() {
            Basis::Exact if self.opening() == 1.0 && help.is_none() => {
                who.pick(say!(meadow_review_your_skill), say!(meadow_review_their_skill))
            }
            Basis::Exact if self.opening() == 1.0 => say!(meadow_review_no_luck_needed),
            Basis::Exact => say!(meadow_review_lucky, chance),
            Basis::Estimated => say!(meadow_review_likely_lucky, chance),
            Basis::Risks => say!(meadow_review_always_least_risk),
        }
    }

    fn unlucky_loss(&self) -> String {
        let chance = self.basis().in_words(self.opening());
        let has_mistakes = self.turns.iter().any(Judged::is_mistake);
        match self.basis() {
            Basis::Exact if self.opening() == 0.0 => say!(meadow_review_hopeless),
            Basis::Exact if has_mistakes => say!(meadow_review_blameless_loss, chance),
            Basis::Exact if self.turns.iter().all(Judged::is_best) => say!(meadow_review_best_loss, chance),
            Basis::Exact => say!(meadow_review_good_loss, chance),
            Basis::Estimated => match self.turns.last().map(|last| last.risk) {
                Some(risk) if risk < 1.0 => {
                    say!(meadow_review_likely_unlucky, has_mistakes, risk = self.basis().in_words(risk), chance)
                }
                _ => say!(meadow_review_likely_cornered, has_mistakes, chance),
            },
            Basis::Risks => say!(meadow_review_cornered),
        }
    }
}

/// A chance as a percentage, with a form that has its article: "an 80%".
fn with_article(chance: f64) -> Noun {
    let (whole, percentage) = ((as_shown(chance) * 100.0).round() as u32, percent(chance));
    let a = say!(meadow_review_a_percentage, percentage, starts_with_vowel = matches!(whole, 8 | 11 | 18 | 80..90));
    Noun::own(percentage, [("a", a)])
}
