//! What the record makes of weeks of play.

use std::collections::BTreeMap;

use jiff::{ToSpan, civil::Date};
use mosca::testing::*;
use serde_json::{Value, json};

use crate::{race::players, support::*, voyage::traveller::board};

const MONDAY: Date = jiff::civil::date(2027, 1, 4);

/// Enters a game that has ended, as either front end does.
fn enter<G: Journaled>(journal: &mut Journal, coach: &mut Coach<G>, play: &Playthrough<G>, day: Date) {
    let saved = SavedGame::of(play, &Source::Clipboard, Some(day));
    journal.enter(Entry::of(&saved, play, Some(&coach.review(play)), day));
}

fn fields(journal: &Journal) -> Value {
    report(journal, &Stars::default(), MONDAY).fields
}

/// A board that is far from sure, and a way to play it.
struct Lawn {
    board: WorldFile,
    solution: Solution,
}

impl Lawn {
    fn new() -> Self {
        let board = world("s...f ..... .a... ....h");
        Self { solution: Solution::of(&board).unwrap(), board }
    }

    /// Best play, but for a share of `slips`, which are moves at random.
    fn play(&self, seed: u64, slips: f64) -> Playthrough<Meadow> {
        let (mut play, mut hand) = (Playthrough::<Meadow>::new(self.board.clone(), seed), Dice::new(seed, 7));
        while play.status() == Status::Playing {
            let best =
                self.solution.hint(play.position(), play.turn()).filter(|_| hand.below(1000) as f64 >= slips * 1e3);
            play.apply(Command::Act(best.or_else(|| hand.pick(Direction::ALL.into_iter())).unwrap()));
        }
        play
    }
}

/// The weekly figures of thirty days, and the share of each week's games that were won.
fn thirty_days(mut games_of: impl FnMut(u64) -> Vec<Playthrough<Meadow>>) -> (Vec<f64>, Vec<f64>) {
    let (mut journal, mut coach, mut wins) = (Journal::default(), Coach::default(), BTreeMap::<_, Vec<_>>::new());
    for day in 0..30 {
        for play in games_of(day) {
            enter(&mut journal, &mut coach, &play, MONDAY + (day as i64).days());
            wins.entry(day / 7).or_default().push(f64::from(play.status() == Status::Won));
        }
    }
    let line = fields(&journal)["weeks"].as_array().unwrap().iter().map(|week| week["given_away"].as_f64()).collect();
    let wins = wins.values().map(|wins| wins.iter().sum::<f64>() / wins.len() as f64).collect();
    (Option::unwrap(line), wins)
}

#[test]
fn survey_record_falls_for_a_player_who_improves() {
    let lawn = Lawn::new();
    let (line, wins) =
        thirty_days(|day| Vec::from_iter((0..20).map(|game| lawn.play(day * 100 + game, 0.4 - 0.012 * day as f64))));
    println!("one who improves gives away {line:.4?}, and wins {wins:.2?}");
    assert!(line.len() == 5 && line.is_sorted_by(|one, next| one > next) && line[4] < line[0] / 2.0);
}

/// The lucky player makes the same slips throughout, but more and more of her games are those with kind rolls.
#[test]
fn survey_record_is_flat_for_a_player_who_is_only_luckier() {
    let (lawn, mut coach) = (Lawn::new(), Coach::default());
    let (line, wins) = thirty_days(|day| {
        let game = |game| {
            let tries = (0..=day / 7).map(|nth| lawn.play((day * 100 + game) * 10 + nth, 0.2));
            tries
                .map(|play| (coach.review(&play).luck(), play))
                .max_by(|one, other| one.0.total_cmp(&other.0))
                .unwrap()
                .1
        };
        Vec::from_iter((0..20).map(game))
    });
    println!("one who is only luckier gives away {line:.4?}, and wins {wins:.2?}");
    assert!(wins[4] > wins[0] + 0.1 && line.iter().all(|week| (week / line[0] - 1.0).abs() < 0.35));
}

#[test]
fn helped_and_repeated_moves_are_left_out() {
    let decisions = |lines: &[&str]| {
        let (mut play, mut journal) = (Playthrough::<Meadow>::new(world("s...h"), 1), Journal::default());
        lines.iter().for_each(|&line| if line == "hint" { play.note_hint() } else { drop(say(&mut play, line)) });
        enter(&mut journal, &mut Coach::default(), &play, MONDAY);
        fields(&journal)["weeks"][0]["decisions"].as_u64()
    };
    assert_eq!(decisions(&["r", "r", "r", "r"]), Some(4));
    assert_eq!(decisions(&["r", "hint", "r", "r", "r"]), Some(1));
    assert_eq!(decisions(&["r", "r", "undo", "r", "r", "r"]), Some(3));
    assert_eq!(decisions(&["hint", "r", "r", "r", "r"]), None);
}

/// Each day has a race and a board of the Voyage. Every replay that is kept is then made as long as one may be.
#[test]
fn survey_record_stays_small_through_ten_years() {
    let (mut journal, mut dice) = (Journal::default(), Dice::new(1, 0));
    let (lawn, mut coach) =
        (Lawn { solution: Solution::of(&board("Venus", 2)).unwrap(), board: board("Venus", 2) }, Coach::default());
    let race = players::play(players::start(1, 1), |run| players::at_random(run, &mut dice));
    let review = Coach::default().review(&race);
    for number in 0..3653 {
        let day = MONDAY + number.days();
        enter(&mut journal, &mut coach, &lawn.play(number as u64, 0.3), day);
        if number % sample(50, 1) as i64 == 0 {
            let mut saved = SavedGame::of(&race, &Source::Race, Some(day));
            saved.result = Some(format!("{number:016x}"));
            journal.enter(Entry::of(&saved, &race, Some(&review), day));
        }
    }
    let mut stored = json!(journal);
    let size = stored.to_string().len();
    let mistake = json!({"title": "x".repeat(240), "replay": "x".repeat(4000), "rest": "x".repeat(600)});
    stored["mistakes"] = json!(vec![mistake.clone(); 9 * 12]);
    stored["races"] = json!(vec![mistake; 60]);
    println!("ten years take {size} bytes, and at the most {}", stored.to_string().len());
    assert!(journal.weeks().len() == 522 && journal.races().len() == 60 && journal.mistakes().len() <= 9 * 12);
    assert!(stored.to_string().len() < 2_000_000);
}
