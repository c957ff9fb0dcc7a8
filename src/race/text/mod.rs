//! The Race in words: typed commands, narration and JSON.

pub mod advice;
pub mod news;
pub mod sights;
mod typed;

use serde::Serialize;
use serde_json::json;
pub use typed::{command, turns_on_offer};

use super::{
    course::{Content, RivalAct},
    gear::as_gear,
    rules::{ARTIFACTS_TO_WIN, Action, Happening, Position, Race, Refusal, Scene},
};
use crate::{
    cave::rules::Pocket,
    meadow::{self, rules::Gear},
    playthrough::{
        Playthrough, Status,
        words::{Narrated, Request},
    },
    prose,
};

const HELP: &str = "\
On the map: movein, moveout: fly to the next planet. land N: land on a site here. Each takes a day, and the rival then acts.
  look: list every planet. look N, look PLANET: describe sites, with their exact chances.
On a board: up, down, left, right. use NAME DIRECTION: use gear, as in \"use clover up-left\". risk: each move's risk.
  Home wins the artifact, dusk loses the day, and being eaten loses a heart too.
In a cave: go north, grab NAME, drop left, examine NAME and inventory, as in gRUe.
  leave: from the first room with the gear that you carry, or from any other with what you brought.
Anywhere: look, hint, odds, review, help, quit, and give up to end the race as a loss. There is no undo and no restart.";

impl Narrated for Race {
    const VERBS: &[&str] = typed::VERBS;

    fn help() -> String {
        format!("{HELP}\n{}", meadow::text::legend())
    }

    fn opening(play: &Playthrough<Self>) -> String {
        let (course, rank) = (play.setup(), play.setup().rank);
        let seed = if play.is_sealed() { String::new() } else { format!(", seed {}", course.seed) };
        let title = format!("The Race{seed}. Rank {}, {}: {}", rank.number(), rank.name(), rank.twist());
        let goal = format!("Take {ARTIFACTS_TO_WIN} artifacts before the rival does. Type help for the commands.");
        prose::join("\n", [title, goal, sights::look(course, play.position())])
    }

    fn understand(play: &Playthrough<Self>, verb: &str, rest: &str) -> Option<Request<Action>> {
        typed::understand(play.setup(), play.position(), verb, rest)
    }

    fn narrate(play: &Playthrough<Self>, happenings: &[Happening]) -> String {
        news::narration(play.setup(), play.position(), happenings)
    }

    fn explain(play: &Playthrough<Self>, refusal: &Refusal) -> String {
        news::reason(play.position(), *refusal)
    }

    fn situation(play: &Playthrough<Self>) -> String {
        if play.status() == Status::Playing { sights::situation(play.setup(), play.position()) } else { String::new() }
    }

    fn changes(play: &Playthrough<Self>, happenings: &[Happening], _: &Position) -> String {
        let (position, on_board) = (play.position(), Happening::on_board(happenings));
        match position.board().filter(|_| !on_board.is_empty()) {
            Some(here) => {
                let daylight = format!("Daylight: {}.", here.daylight);
                prose::join(" ", [meadow::text::changes(&here.position, &on_board), daylight])
            }
            // A new day or a new site changes everything.
            None => Self::situation(play),
        }
    }

    fn fields(play: &Playthrough<Self>) -> impl Serialize {
        Fields::of(play)
    }

    fn drawing(play: &Playthrough<Self>) -> Option<String> {
        play.position().board().map(|here| meadow::text::draw(&here.board, &here.position))
    }
}

/// A race's own JSON fields.
#[derive(Serialize)]
struct Fields<'a> {
    scene: Scene,
    day: u32,
    hearts: u8,
    artifacts: u8,
    rival_artifacts: u8,
    pockets: [&'a str; 2],
    commands: Vec<String>,
    planet: usize,
    rival_planet: usize,
    rival_next: Option<serde_json::Value>,
    /// Only on the map.
    #[serde(skip_serializing_if = "Option::is_none")]
    sites: Option<Vec<serde_json::Value>>,
    #[serde(flatten)]
    board: Option<BoardFields<'a>>,
    /// Only in a cave.
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<&'a str>,
}

#[derive(Serialize)]
struct BoardFields<'a> {
    daylight: u32,
    grid: Vec<String>,
    #[serde(flatten)]
    creatures: meadow::text::Fields<'a>,
}

impl<'a> Fields<'a> {
    fn of(play: &'a Playthrough<Race>) -> Self {
        let (course, position, standing) = (play.setup(), play.position(), play.position().standing);
        let rival_next = |act| match act {
            RivalAct::Fly(target) => json!({"fly": standing.rival.flown_toward(target).planet}),
            RivalAct::Search(site) => json!({"search": course.number_of(site), "chance": course.rank.rival_chance()}),
        };
        let site = |index: usize| {
            let (site, number) = (&course.sites[index], course.number_of(index));
            match &site.content {
                Content::Board(board, entry) => json!({
                    "planet": site.planet, "number": number, "kind": "board",
                    "grid": board.grid(), "daylight": entry.daylight, "chance": entry.bold().home,
                }),
                Content::Cave(_) => {
                    json!({"planet": site.planet, "number": number, "kind": "cave", "gear": site.gear()})
                }
            }
        };
        Self {
            scene: position.scene(),
            day: position.day,
            hearts: standing.hearts,
            artifacts: standing.mosca.artifacts,
            rival_artifacts: standing.rival.artifacts,
            pockets: pocket_names(position),
            commands: turns_on_offer(play).into_iter().map(|action| command(course, position, action)).collect(),
            planet: standing.mosca.planet,
            rival_planet: standing.rival.planet,
            rival_next: course
                .rival_act(standing.rival.planet, standing.open)
                .filter(|_| position.ending.is_none())
                .map(rival_next),
            sites: (position.scene() == Scene::Map).then(|| standing.open.iter().map(site).collect()),
            board: position.board().map(|here| BoardFields {
                daylight: here.daylight,
                grid: here.board.grid(),
                creatures: meadow::text::Fields::of(&here.board, &here.position),
            }),
            room: position.cave().map(|here| here.cave.rooms[here.position.explorer.room].name.as_str()),
        }
    }
}

/// What is in each pocket: a piece's one word, or in a cave any other treasure's name.
fn pocket_names(position: &Position) -> [&str; 2] {
    Pocket::BOTH.map(|pocket| {
        let name = match position.cave() {
            None => position.standing.kit.pockets[pocket as usize].map(Gear::id),
            Some(here) => here.position.explorer.pockets.get(pocket).map(|index| {
                let item = &here.cave.treasures[index];
                as_gear(item).map_or(item.name.written(), |gear| gear.id())
            }),
        };
        name.unwrap_or("lint")
    })
}
