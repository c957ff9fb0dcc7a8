//! Today's board, today's race and Endless in the terminal.

use std::sync::atomic::AtomicBool;

use jiff::civil::Date;

use super::{
    choose::{Choice, Exit, Menu},
    goes_on, terms,
};
use crate::{
    cli::{content::Content, table::Table},
    daily::{Days, Diary, Run},
    meadow::rules::Meadow,
    platform::clock,
    playthrough::Source,
    prose,
    race::{entering, records::Records, rules::Race},
    session::{Begin, Stars},
};

/// Offers today's two games and any that were left unfinished, under any results to pass on, until the player goes back.
pub(super) fn today(table: &mut Table) -> Result<(), Exit> {
    loop {
        let day = clock::today();
        let (days, stars) = (table.save.get::<Days>().clone(), table.save.get::<Stars>().clone());
        let (boards, games) = (table.save.games::<Meadow>(), table.save.games::<Race>());
        let races = table.save.get::<Records>();
        let diary = Diary { days: &days, stars: &stars, races: &races, today: day };
        let [boards_left, races_left]: [Vec<_>; 2] =
            [boards.unfinished_days().collect(), games.unfinished_days().collect()];
        let note = |left: &[Date], streak: String| {
            if left.contains(&day) { say!(cli_unfinished_with_streak, streak) } else { streak }
        };
        let mut choices = vec![
            Choice::new(
                || say!(cli_todays_board),
                note(&boards_left, diary.board_streak().in_words()),
                Source::Daily { day },
            ),
            Choice::new(
                || say!(cli_todays_race),
                note(&races_left, diary.race_streak().in_words()),
                Source::DailyRace { day },
            ),
        ];
        let month = match (prose::month(day), &diary.month(day.first_of_month())[..]) {
            (month, [boards, races]) => say!(cli_month_with_races, month, boards, races),
            (month, boards) => say!(cli_month, month, boards = boards.concat()),
        };
        let heading = prose::join("\n\n", choices.iter().filter_map(|game| diary.result(&game.value)).chain([month]));
        let suggested = choices.iter().position(|game| diary.result(&game.value).is_none());
        let unfinished = |name: fn(String) -> String, day: Date, source| {
            Choice::new(|| name(prose::day_and_month(day)), say!(cli_unfinished), source)
        };
        let earlier = |left: Vec<Date>| left.into_iter().filter(move |&left| left < day);
        choices.extend(
            earlier(boards_left).map(|day| unfinished(|date| say!(cli_board_of_day, date), day, Source::Daily { day })),
        );
        choices.extend(
            earlier(races_left)
                .map(|day| unfinished(|date| say!(cli_race_of_day, date), day, Source::DailyRace { day })),
        );
        let terms = |day: Date| terms(say!(cli_sentence, words = prose::weekday_and_date(day)), false);
        goes_on(match (Menu { heading, choices, suggested }).choose(table.terminal)? {
            Some(Source::Daily { day }) => table.play_file(Content::of_day(day)?, terms(day))?,
            Some(Source::DailyRace { day }) => {
                table.enter_owed();
                let race = entering::of_day(day, &table.save.get(), table.seed);
                table.begin(race, terms(day))?
            }
            _ => return Ok(()),
        })?;
    }
}

/// Plays Endless until the player goes back. `next` gives the same board again until it is won.
pub(super) fn endless(table: &mut Table) -> Result<(), Exit> {
    loop {
        let pattern = Run::next_board(&mut table.save.get());
        let Some(setup) = pattern.make(&AtomicBool::new(false)) else { return Ok(()) };
        let (level, run) = (pattern.level.label(), table.save.get::<Run>());
        let heading = say!(cli_endless_heading, level, seed = pattern.seed.to_string());
        let preface = prose::sentences([heading, run.tally(), run.to_next_level()]);
        if !goes_on(table.begin(Begin::<Meadow> { setup, source: pattern.endless() }, terms(preface, true))?)? {
            return Ok(());
        }
    }
}
