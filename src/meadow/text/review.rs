//! The review of a board, as the terminal gives it.

use serde_json::{Value, json};

use crate::{
    meadow::{
        rules::Meadow,
        solve::{
            Basis, Odds,
            review::{Judged, Review},
        },
    },
    playthrough::{Playthrough, Status, words::Report},
    prose,
};

/// The answer to `review`.
pub(super) fn report(play: &Playthrough<Meadow>) -> Report {
    if play.status() == Status::Playing {
        return Report::too_early_to_review();
    }
    let review = Review::new(play, &Odds::of(play.setup()));
    let moves = || (1..).zip(&review.moves);
    let sentences = moves().map(|(number, judged)| prose::join(" ", [judged.sentence(number), judged.sequel()]));
    let has_odds = review.basis != Basis::Risks;
    let account = review.account().into_iter().filter(|_| has_odds).map(|(name, figure)| format!("{name}: {figure}."));
    let summary = format!("In short: {}", review.summary(play.help()));
    let message = prose::join("\n", sentences.chain([summary, prose::join(" ", account)]));

    let turn_fields = |(number, judged): (usize, &Judged)| {
        json!({
            "turn": number,
            "command": judged.way.id(),
            "best": judged.best.map_or("wait", |way| way.id()),
            "before": judged.before,
            "given_away": judged.given_away(),
            "luck": judged.luck(),
            "mistake": judged.is_mistake(),
        })
    };
    let figure = |figure: f64| has_odds.then_some(figure);
    let fields = json!({
        "exact": review.basis == Basis::Exact,
        "opening": figure(review.opening),
        "given_away": figure(review.given_away()),
        "luck": figure(review.luck()),
        "turns": moves().map(turn_fields).collect::<Value>(),
    });
    Report { message, fields: json!({ "review": fields }) }
}
