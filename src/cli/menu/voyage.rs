//! The Voyage in the terminal: its map, its places, its story and its endings.

use super::{
    choose::{Choice, Exit, Menu},
    goes_on, honours, terms,
};
use crate::{
    cave::rules::Grue,
    cli::{content::campaign, table::Table},
    document::{BuiltIn, Format},
    meadow::rules::Meadow,
    prose,
    session::{HintFree, ScreenGame, Stars},
    space::text::place_name,
    voyage::{
        Bookmark, Challenge, Destination, Earned, Journey, Winnings, campaign::Page, owes_farewell, take_news, thanks,
    },
};

/// What can be chosen at a place.
enum Pick {
    Board(usize),
    Cave,
    GoHome,
}

/// The Voyage as the save has it.
pub fn journey(table: &mut Table) -> Journey {
    let (stars, marks) = (table.save.get::<Stars>().clone(), table.save.get::<HintFree>().clone());
    let winnings = Winnings { stars: &stars, marks: &marks, earned: &table.save.get::<Earned>() };
    winnings.journey(campaign(), |folder| (BuiltIn::under(folder), BuiltIn::under(folder)))
}

/// The same, once all that its stars have won is recorded and announced.
fn take_stock(table: &mut Table) -> Result<Journey, Exit> {
    let journey = journey(table);
    let news = journey.earnings().beyond(&table.save.get::<Earned>());
    Earned::keep(&mut table.save.get(), &news);
    journey.openings_among(&news).map_or(Ok(()), |words| table.terminal.say(&words))?;
    Ok(journey)
}

fn tell(table: &Table, pages: &[Page]) -> Result<(), Exit> {
    Ok(pages.iter().try_for_each(|page| table.terminal.say(&page.words()))?)
}

fn tell_second_ending(table: &mut Table, journey: &Journey) -> Result<(), Exit> {
    let earned = table.save.get::<Earned>().clone();
    let is_due = Bookmark::second_ending_is_due(&mut table.save.get(), &earned);
    tell(table, if is_due { &journey.campaign.second_ending } else { &[] })
}

/// Offers the star map until the player goes back.
pub(super) fn embark(table: &mut Table) -> Result<(), Exit> {
    if Bookmark::opening_is_due(&mut table.save.get()) {
        tell(table, &campaign().opening)?;
    }
    loop {
        let journey = take_stock(table)?;
        tell_second_ending(table, &journey)?;
        let Some(number) = map(&journey).choose(table.terminal)? else { return Ok(()) };
        match &journey.stops[number].lock {
            Some(lock) => table.terminal.say(&lock.to_string())?,
            None => visit(table, number)?,
        }
    }
}

fn map(journey: &Journey) -> Menu<usize> {
    let standing = |stop: &Destination| {
        let kind = stop.place.moon.as_ref().map(|moon| say!(cli_moon_of, planet = place_name(&moon.of)));
        let (stars, all) = (stop.stars(), stop.all_stars());
        let progress = match &stop.lock {
            Some(lock) => say!(cli_shut, reason = lock.to_string()),
            None if stop.has_artifact => say!(cli_stars_and_artifact, stars, all),
            None => say!(cli_stars_of, stars, all),
        };
        prose::commas([kind.unwrap_or_default(), progress])
    };
    let choice =
        |(stop, number): (&Destination, _)| Choice::new(|| stop.place.shown_name().capital(), standing(stop), number);
    let choices = journey.stops.iter().zip(0..).map(choice);
    let (stars, all, boards, caves) =
        (journey.stars(), journey.all_stars(), journey.boards_left(), journey.caves_left());
    let heading = prose::sentences([
        say!(cli_voyage_heading),
        if journey.is_home { say!(cli_voyage_is_home) } else { String::new() },
        say!(cli_voyage_standing, stars, all, boards, caves),
    ]);
    Menu { heading, choices: choices.collect(), suggested: journey.suggestion() }
}

/// Offers one place until the player goes back, or home.
fn visit(table: &mut Table, number: usize) -> Result<(), Exit> {
    loop {
        let journey = take_stock(table)?;
        let stop = &journey.stops[number];
        Bookmark::moor(&mut table.save.get(), &stop.place);
        let has_new_artifact = owes_farewell(stop, &table.save.get());
        for card in take_news(&journey, stop, &mut table.save.get()) {
            table.terminal.say(&card.words)?;
        }
        if has_new_artifact && !stop.is_home {
            return Ok(());
        }
        tell_second_ending(table, &journey)?;
        match (place(&journey, stop).choose(table.terminal)?, &stop.cave) {
            (Some(Pick::Board(board)), _) => play_boards(table, number, board)?,
            (Some(Pick::Cave), Some(cave)) => {
                let preface = say!(cli_side_trip, place = stop.place.shown_name());
                goes_on(table.begin(cave.begin::<Grue>(), terms(preface, false))?)?;
            }
            (Some(Pick::GoHome), _) => return go_home(table, &journey),
            _ => return Ok(()),
        }
    }
}

fn place(journey: &Journey, stop: &Destination) -> Menu<Pick> {
    let board =
        |(number, board): (usize, &Challenge<_>)| choice(|| Meadow::title(&board.file), board, Pick::Board(number));
    let mut choices: Vec<_> = stop.boards.iter().enumerate().map(board).collect();
    choices.extend(
        stop.cave.iter().map(|cave| choice(|| say!(cli_a_cave, name = cave.file.shown_name()), cave, Pick::Cave)),
    );
    let mut suggested = stop.next_to_win();
    if stop.is_home && stop.has_artifact {
        suggested = if journey.is_home { suggested } else { Some(choices.len()) };
        choices.push(Choice::new(|| say!(cli_go_home), say!(cli_note_ending), Pick::GoHome));
    }
    let name = say!(cli_sentence, words = stop.place.shown_name().capital());
    let heading = prose::sentences([name, stop.place.brief(), journey.task_at(stop)]);
    Menu { heading, choices, suggested }
}

fn choice<T: Format>(title: impl Fn() -> String, challenge: &Challenge<T>, pick: Pick) -> Choice<Pick> {
    let won = honours(challenge.stars, challenge.is_hint_free);
    let standing = challenge.lock.as_ref().map_or(won, |lock| say!(cli_shut, reason = lock.to_string()));
    Choice::new(title, prose::commas([challenge.rank().unwrap_or_default(), standing]), pick)
}

/// Plays a place's boards from this one on, until the player stops or has won its artifact.
fn play_boards(table: &mut Table, place: usize, first: usize) -> Result<(), Exit> {
    let (mut journey, mut next) = (journey(table), Some(first));
    while let Some(number) = next {
        let (stop, board) = (&journey.stops[place], &journey.stops[place].boards[number]);
        if let Some(lock) = &board.lock {
            return Ok(table.terminal.say(&lock.to_string())?);
        }
        let herald = board.finale.as_ref().map(|finale| finale.herald()).unwrap_or_default();
        let preface =
            prose::sentences([say!(cli_voyage_board, place = stop.place.shown_name(), number = number + 1), herald]);
        let (way_out, was_won) = (table.begin(board.begin::<Meadow>(), terms(preface, true))?, board.is_won());

        journey = take_stock(table)?;
        let (stop, board) = (&journey.stops[place], &journey.stops[place].boards[number]);
        if let Some(finale) = board.finale.as_ref().filter(|_| board.is_won() && !was_won) {
            table.terminal.say(&finale.triumph())?;
        }
        let stays = goes_on(way_out)? && !owes_farewell(stop, &table.save.get());
        next = stop.next_board(number + 1).filter(|&next| stays && next != number);
    }
    Ok(())
}

fn go_home(table: &mut Table, journey: &Journey) -> Result<(), Exit> {
    Earned::keep(&mut table.save.get(), &Earned { home: true, ..Earned::default() });
    tell(table, &journey.campaign.ending)?;
    Ok(table.terminal.say(&prose::join("\n", [say!(cli_the_end)].into_iter().chain(thanks())))?)
}
