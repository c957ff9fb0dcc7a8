//! Each game's own list in the terminal, and My worlds.

use super::{
    choose::{Choice, Exit, Menu},
    goes_on, honours, terms,
};
use crate::{
    cave::{file::Cave, rules::Grue, text::ENDING},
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
    shell::Listed,
    space::{file::SolarSystem, records::Records},
    workshop::{
        Blurb,
        library::{Arrangement, FOLDER, path_of},
    },
};

pub(super) fn boards(table: &mut Table) -> Result<(), Exit> {
    offer(table, Meadow::GAME_TITLE, &listed::<Meadow, Board>(AnyFile::World), None)
}

pub(super) fn caves(table: &mut Table) -> Result<(), Exit> {
    offer(table, Grue::GAME_TITLE, &listed::<Grue, Cave>(AnyFile::Cave), Some(ENDING))
}

pub(super) fn systems(table: &mut Table) -> Result<(), Exit> {
    let systems: Vec<_> = in_space::<SolarSystem>(AnyFile::System).map(|(_, content)| content).collect();
    offer(table, "The space game", &systems, None)
}

/// Offers a list until the player goes back. Its `ending` is told on leaving its last game, once that has been won.
fn offer(table: &mut Table, name: &str, list: &[Content], ending: Option<&str>) -> Result<(), Exit> {
    loop {
        let choices: Vec<_> = list.iter().zip(0..).map(|(content, place)| choice(table, content, place)).collect();
        let suggested = choices.iter().position(|choice| choice.note.is_empty());
        let menu = Menu { heading: format!("{name}."), choices, suggested };
        let Some(mut place) = menu.choose(table.terminal)? else { return Ok(()) };
        let terms_at =
            |place: usize| terms(format!("{name}: {} of {}.", place + 1, list.len()), place + 1 < list.len());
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
    Choice::new(file.title().unwrap_or("Untitled"), honours(stars, table.save.get::<HintFree>().has(source)), place)
}

pub(super) fn own_files(table: &mut Table) -> Result<(), Exit> {
    let store = table.save.store().clone();
    loop {
        let (names, stars) = (table.save.get::<Arrangement>().names(&store), table.save.get::<Stars>().clone());
        let choice = |name: String| {
            let (path, records) = (path_of(&store, &name), table.save.get::<Records>());
            let Blurb { title, about, stars } = Blurb::of(&name, &AnyFile::read(&path), &stars, &records);
            Choice::new(shorten(&title, 60), prose::join(", ", about.into_iter().chain([honours(stars, false)])), path)
        };
        let which = if names.is_empty() { "there are no files yet" } else { "the files" };
        let choices = names.into_iter().map(choice).collect();
        let heading = format!("My worlds: {which} in {}.", printable(&store.path(FOLDER).to_string_lossy()));
        let Some(path) = (Menu { heading, choices, suggested: None }).choose(table.terminal)? else { return Ok(()) };
        match Content::read(&path) {
            Ok(Content { file: AnyFile::Ship(ship), .. }) => {
                table.options.player = (*ship).clone();
                table.terminal.say(&format!("You fly the {} in the space game now.", shorten(&ship.name, 60)))?;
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
            let waiting = if under_way(&games, rank).is_some() { " One is under way." } else { "" };
            Choice::new(
                rank.name(),
                format!("{} {} won, {} lost.{waiting}", rank.twist(), tally.won, tally.lost),
                RaceChoice::Rank(rank),
            )
        };
        let mut choices: Vec<_> = Rank::all().filter(|&rank| rank <= records.highest_open()).map(choice).collect();
        let heading = "The Race. A win at one rank opens the next, and feats open ships and rivals.".to_owned();
        let (suggested, lineup) = (choices.len().checked_sub(1), records.allowed(wanted));
        let entry = |entrant: Entrant| {
            let state = match entrant.feat().filter(|_| !records.has(entrant)) {
                Some(feat) => format!("To unlock: {}", feat.task()),
                None if lineup.with(entrant) == lineup => "Chosen.".to_owned(),
                None => String::new(),
            };
            Choice::new(
                entrant.title(),
                prose::join(" ", [entrant.about().summary.to_owned(), state]),
                RaceChoice::Entrant(entrant),
            )
        };
        choices.extend(Entrant::all().map(entry));
        match (Menu { heading, suggested, choices }).choose(table.terminal)? {
            None => return Ok(()),
            Some(RaceChoice::Entrant(entrant)) if records.has(entrant) => {
                table.save.get::<Lineup>().edit(move |lineup| *lineup = lineup.with(entrant));
            }
            Some(RaceChoice::Entrant(_)) => table.terminal.say("That is still locked.")?,
            Some(RaceChoice::Rank(rank)) => {
                let locked = records.locked();
                let race = entering::ranked(&table.save.games(), rank, lineup, table.seed);
                goes_on(table.begin(race, terms(String::new(), false))?)?;
                let after = table.save.get::<race::records::Records>();
                for entrant in locked.into_iter().filter(|&entrant| after.has(entrant)) {
                    table.terminal.say(&format!("Unlocked! {}.", entrant.title()))?;
                }
            }
        }
    }
}

enum RaceChoice {
    Rank(Rank),
    Entrant(Entrant),
}
