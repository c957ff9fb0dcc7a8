//! Each game's own list in the terminal, and My worlds.

use super::{
    choose::{Choice, Exit, Menu},
    goes_on, honours, terms,
};
use crate::{
    cave::{file::Cave, rules::Grue, text::ending},
    cli::{
        content::{Content, in_space, listed},
        table::Table,
    },
    document::{printable, shorten},
    meadow::{board::Board, rules::Meadow},
    open::AnyFile,
    prose,
    race::{
        self,
        entering::{self, under_way},
        fleet::{Entrant, Lineup},
        rank::Rank,
    },
    session::{HintFree, Stars},
    space::{file::SolarSystem, records::Records},
    workshop::{
        Blurb,
        library::{Arrangement, FOLDER, path_of},
    },
};

pub(super) fn boards(table: &mut Table) -> Result<(), Exit> {
    offer(table, &say!(name_meadow), &listed::<Meadow, Board>(AnyFile::World), None)
}

pub(super) fn caves(table: &mut Table) -> Result<(), Exit> {
    offer(table, &say!(name_cave), &listed::<Grue, Cave>(AnyFile::Cave), Some(&ending()))
}

pub(super) fn systems(table: &mut Table) -> Result<(), Exit> {
    let systems: Vec<_> = in_space::<SolarSystem>(AnyFile::System).map(|(_, content)| content).collect();
    offer(table, &say!(cli_space_heading), &systems, None)
}

/// Offers a list until the player goes back. Its `ending` is told on leaving its last game, once that has been won.
fn offer(table: &mut Table, name: &str, list: &[Content], ending: Option<&str>) -> Result<(), Exit> {
    loop {
        let choices: Vec<_> = list.iter().zip(0..).map(|(content, place)| choice(table, content, place)).collect();
        let suggested = choices.iter().position(|choice| choice.note.is_empty());
        let menu = Menu { heading: say!(cli_sentence, words = name), choices, suggested };
        let Some(mut place) = menu.choose(table.terminal)? else { return Ok(()) };
        let terms_at = |place: usize| {
            terms(say!(cli_place_in_list, name, number = place + 1, count = list.len()), place + 1 < list.len())
        };
        while goes_on(table.play_file(list[place].clone(), terms_at(place))?)? {
            place += 1;
        }
        let has_finished = place + 1 == list.len() && table.save.get::<Stars>().of(&list[place].source) > 0;
        ending.filter(|_| has_finished).map_or(Ok(()), |ending| table.terminal.say(ending))?;
    }
}

fn choice(table: &mut Table, Content { file, source }: &Content, place: usize) -> Choice<usize> {
    let stars = match file {
        AnyFile::System(system) => table.save.get::<Records>().stars_in(system),
        _ => table.save.get::<Stars>().of(source),
    };
    let title = || file.shown_title().unwrap_or_else(|| say!(cli_untitled));
    Choice::new(title, honours(stars, table.save.get::<HintFree>().has(source)), place)
}

pub(super) fn own_files(table: &mut Table) -> Result<(), Exit> {
    let store = table.save.store().clone();
    loop {
        let (names, stars) = (table.save.get::<Arrangement>().names(&store), table.save.get::<Stars>().clone());
        let choice = |name: String| {
            let (path, records) = (path_of(&store, &name), table.save.get::<Records>());
            let Blurb { title, about, stars } = Blurb::of(&name, &AnyFile::read(&path), &stars, &records);
            Choice::new(|| shorten(&title, 60), prose::commas(about.into_iter().chain([honours(stars, false)])), path)
        };
        let folder = printable(&store.path(FOLDER).to_string_lossy());
        let heading = if names.is_empty() { say!(cli_no_worlds, folder) } else { say!(cli_worlds, folder) };
        let choices = names.into_iter().map(choice).collect();
        let Some(path) = (Menu { heading, choices, suggested: None }).choose(table.terminal)? else { return Ok(()) };
        match Content::read(&path) {
            Ok(Content { file: AnyFile::Ship(ship), .. }) => {
                table.options.player = (*ship).clone();
                table.terminal.say(&say!(cli_ship_chosen, ship = shorten(&ship.shown_name().to_string(), 60)))?;
            }
            Ok(content) => _ = goes_on(table.play_file(content, terms(String::new(), false))?)?,
            Err(problems) => table.terminal.say(problems.to_string().trim_end())?,
        }
    }
}

/// Offers the ranks that are open until the player goes back.
pub(super) fn choose_rank(table: &mut Table) -> Result<(), Exit> {
    loop {
        let wanted = *table.save.get::<Lineup>();
        let (games, records) = (table.save.games(), table.save.get::<race::records::Records>());
        let choice = |rank: Rank| {
            let tally = records.at(rank);
            let waiting = under_way(&games, rank).map(|_| say!(cli_race_under_way));
            let note =
                [rank.twist(), say!(cli_race_tally, won = tally.won, lost = tally.lost), waiting.unwrap_or_default()];
            Choice::new(|| rank.name(), prose::sentences(note), RaceChoice::Rank(rank))
        };
        let mut choices: Vec<_> = Rank::all().filter(|&rank| rank <= records.highest_open()).map(choice).collect();
        let heading = say!(cli_race_heading);
        let (suggested, lineup) = (choices.len().checked_sub(1), records.allowed(wanted));
        let entry = |entrant: Entrant| {
            let state = match entrant.feat().filter(|_| !records.has(entrant)) {
                Some(feat) => say!(cli_to_unlock, task = feat.task()),
                None if lineup.with(entrant) == lineup => say!(cli_chosen),
                None => String::new(),
            };
            Choice::new(
                || entrant.title(),
                prose::sentences([entrant.about().summary, state]),
                RaceChoice::Entrant(entrant),
            )
        };
        choices.extend(Entrant::all().map(entry));
        match (Menu { heading, suggested, choices }).choose(table.terminal)? {
            None => return Ok(()),
            Some(RaceChoice::Entrant(entrant)) if records.has(entrant) => {
                table.save.get::<Lineup>().edit(move |lineup| *lineup = lineup.with(entrant));
            }
            Some(RaceChoice::Entrant(_)) => table.terminal.say(&say!(cli_still_locked))?,
            Some(RaceChoice::Rank(rank)) => {
                let locked = records.locked();
                let race = entering::ranked(&table.save.games(), rank, lineup, table.seed);
                goes_on(table.begin(race, terms(String::new(), false))?)?;
                let after = table.save.get::<race::records::Records>();
                for entrant in locked.into_iter().filter(|&entrant| after.has(entrant)) {
                    table.terminal.say(&say!(cli_unlocked, title = entrant.title()))?;
                }
            }
        }
    }
}

enum RaceChoice {
    Rank(Rank),
    Entrant(Entrant),
}
