//! The Race in words: typed commands, narration and JSON.

pub mod advice;
pub mod names;
pub mod news;
pub mod sights;
mod typed;

use serde::Serialize;
use serde_json::json;
pub use typed::{command, turns_on_offer};

use super::{
    build::Reward,
    course::{Content, Pay},
    gear::as_gear,
    rules::{Action, Happening, Position, Race, Refusal, RivalAct, Scene},
};
use crate::{
    cave::rules::Pocket,
    coach::UNCANCELLED,
    meadow::{
        self,
        rules::{Charms, Gear},
    },
    playthrough::{
        Playthrough, Status,
        words::{Narrated, Request},
    },
    prose,
};

impl Narrated for Race {
    const VERBS: &[&str] = typed::VERBS;

    fn help() -> String {
        prose::join("\n", [say!(race_help), meadow::text::legend()])
    }

    fn opening(play: &Playthrough<Self>) -> String {
        let (course, rank) = (play.setup(), play.setup().rank);
        let (rank, name, twist) = (rank.number(), rank.name(), rank.twist());
        let title = match play.is_sealed() {
            true => say!(race_title, rank, name, twist),
            false => say!(race_title_with_seed, seed = course.seed.to_string(), rank, name, twist),
        };
        let goal = if course.vault.is_some() { say!(race_goal) } else { say!(race_goal_without_vault) };
        let goal = prose::sentences([goal, say!(race_first_commands)]);
        let (ship, rival) = (course.lineup.ship.about(), course.lineup.rival.about());
        let lineup = prose::sentences([
            say!(race_opening_ship, ship = ship.name),
            ship.summary,
            say!(race_opening_rival, rival = rival.name),
            rival.summary,
        ]);
        prose::join("\n", [title, goal, course.vault.map(|_| lineup).unwrap_or_default(), Self::situation(play)])
    }

    fn understand(play: &Playthrough<Self>, verb: &str, rest: &str) -> Option<Request<Action>> {
        typed::understand(play.setup(), play.position(), verb, rest)
    }

    fn narrate(play: &Playthrough<Self>, happenings: &[Happening]) -> String {
        news::narration(play.setup(), play.position(), happenings)
    }

    fn explain(play: &Playthrough<Self>, refusal: &Refusal) -> String {
        news::reason(play.setup(), play.position(), *refusal)
    }

    fn situation(play: &Playthrough<Self>) -> String {
        if play.status() == Status::Playing { sights::situation(play.setup(), play.position()) } else { String::new() }
    }

    fn changes(play: &Playthrough<Self>, happenings: &[Happening], _: &Position) -> String {
        let (position, on_board) = (play.position(), Happening::on_board(happenings));
        match position.board().filter(|_| !on_board.is_empty()) {
            Some(here) => {
                let daylight = say!(race_daylight_figure, turns = here.daylight);
                prose::sentences([meadow::text::changes(&here.position, &on_board), daylight])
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
    charms: Charms,
    showdown: bool,
    commands: Vec<String>,
    planet: usize,
    rival_planet: usize,
    rival_next: Option<serde_json::Value>,
    /// Only on the map.
    #[serde(skip_serializing_if = "Option::is_none")]
    sites: Option<Vec<serde_json::Value>>,
    /// Only at a reward.
    #[serde(skip_serializing_if = "Option::is_none")]
    rewards: Option<Vec<serde_json::Value>>,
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
            RivalAct::Fly(planet) => json!({"fly": planet}),
            RivalAct::Search(site) => json!({"search": course.number_of(site), "chance": course.rival_chance}),
            RivalAct::Wait(days) => json!({"wait": days}),
        };
        let site = |index: usize| {
            let site = &course.sites[index];
            let mut fields = match &site.content {
                Content::Board(board) => json!({
                    "kind": "board", "grid": board.board.grid(), "daylight": board.daylight,
                    "chance": site.promise().map(|promise| promise.bare), "rule": board.rule,
                }),
                Content::Cave(_) => json!({"kind": "cave", "gear": site.gear()}),
            };
            (fields["planet"], fields["number"]) = (site.planet.into(), course.number_of(index).into());
            (fields["name"], fields["offers"]) = (course.planet_of(index).into(), json!(site.offers()));
            fields["pays"] = json!(match site.pay {
                Pay::Artifact => "artifact",
                Pay::Rewards(1, _) => "reward",
                Pay::Rewards(..) => "two rewards",
                Pay::Haul => "gear",
                Pay::Showdown => "showdown",
            });
            if course.distance(standing.mosca.planet, site.planet) <= 1 {
                fields["chance_now"] =
                    json!(site.outlook(standing.terms(course, index), &UNCANCELLED).map(|outlook| outlook.home));
            }
            fields
        };
        let reward = |(place, offer): (usize, Reward)| json!({"number": place + 1, "name": offer});
        Self {
            scene: position.scene(),
            day: position.day,
            hearts: standing.hearts,
            artifacts: standing.mosca.artifacts,
            rival_artifacts: standing.rival.artifacts,
            pockets: pocket_names(position),
            charms: standing.charms,
            showdown: standing.showdown.is_begun && position.board().is_some(),
            rewards: (position.scene() == Scene::Reward)
                .then(|| standing.offers(course).into_iter().map(reward).collect()),
            commands: turns_on_offer(play).into_iter().map(|action| command(course, position, action)).collect(),
            planet: standing.mosca.planet,
            rival_planet: standing.rival.planet,
            rival_next: standing.rival_act(course).filter(|_| position.ending.is_none()).map(rival_next),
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
            None => position.board().map_or(position.standing.kit, |here| here.position.kit).pockets[pocket as usize]
                .map(Gear::id),
            Some(here) => here.position.explorer.pockets.get(pocket).map(|index| {
                let item = &here.cave.treasures[index];
                as_gear(item).map_or(item.name.written(), |gear| gear.id())
            }),
        };
        name.unwrap_or("lint")
    })
}
