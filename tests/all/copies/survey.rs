//! Two copies of the game on one data folder, doing things at random and being killed, across several midnights.
//!
//! Each copy is this test, run again as a process. It appends what it has seen stored to a log, which the store is then
//! held to.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    io::Write,
    path::PathBuf,
    process::{self, Stdio},
    time::Duration,
};

use bevy::prelude::{KeyCode::*, *};
use jiff::{ToSpan, Zoned, civil::date, tz::TimeZone};
use mosca::testing::{
    race::{Action, Race, Records, turns_on_offer},
    *,
};
use serde_json::{Value, json};

use crate::{
    race::players::rank,
    support::{headless::Player, *},
};

const NAME: &str = "copies::survey::survey_two_copies_lose_nothing_and_count_nothing_twice";

fn folder() -> PathBuf {
    env::var_os("MOSCA_COPY_FOLDER").unwrap().into()
}

/// A day passes for each byte of a file.
fn now() -> Zoned {
    let days = fs::metadata(folder().join("midnights")).map_or(0, |file| file.len() as i64);
    (date(2027, 5, 3) + days.days()).to_zoned(TimeZone::UTC).unwrap()
}

fn append(path: PathBuf, text: &str) {
    fs::File::options().create(true).append(true).open(path).unwrap().write_all(text.as_bytes()).unwrap();
}

fn log(fact: Value) {
    append(folder().join("log"), &format!("{fact}\n"));
}

struct Copy {
    player: Player,
    dice: Dice,
}

impl Copy {
    fn act(&mut self) {
        self.player.app.world_mut().commands().set_state(Screen::Title);
        self.player.settle();
        while self.player.menu() != Menu::None {
            self.player.tap(&[Escape]);
        }
        let deeds =
            [Self::race, Self::race, Self::win_todays_board, Self::paint, Self::paint, Self::tidy, Self::transfer];
        self.dice.pick(deeds.into_iter()).unwrap()(self);
        self.player.flush();
        log(json!({"acted": true}));
    }

    fn trigger(&mut self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.player.app.world_mut().trigger(event);
        self.player.settle();
    }

    fn race(&mut self) {
        self.player.click("Race");
        if self.player.screen() == Screen::Races {
            self.player.click("1 Cadet");
        }
        for _ in 0..=self.dice.below(3) {
            if self.player.screen() == Screen::Race {
                log(json!({"raced": self.player.game::<Race>().setup().seed}));
                let turns = turns_on_offer(self.player.game::<Race>()).into_iter();
                let action = self.dice.pick(turns).filter(|_| self.dice.below(3) > 0).unwrap_or(Action::Concede);
                self.trigger(Order::<Race>::act(action));
            }
        }
        self.player.flush();
        self.player.settle();
        if self.player.screen() == Screen::Race && self.player.game::<Race>().status() == Status::Lost {
            log(json!({"lost": self.player.game::<Race>().setup().seed}));
        }
    }

    fn win_todays_board(&mut self) {
        self.player.frames(1);
        let (day, length) = (now().date(), 1 + self.dice.below(3));
        self.trigger(Begin::<Meadow> {
            setup: world(&format!("s{}h", ".".repeat(length))),
            source: Source::Daily { day },
        });
        let is_on_time = now().date() == day;
        for _ in 0..=length {
            self.player.tap(&[ArrowRight]);
            if self.player.screen() == Screen::Meadow && self.player.game::<Meadow>().status() == Status::Won {
                self.player.flush();
                return log(json!({"won": day.to_string(), "is_on_time": is_on_time}));
            }
        }
    }

    /// Paints a board that is like no other, under one of a few titles, and may save it.
    fn paint(&mut self) {
        let rocks: String = (0..40).map(|_| if self.dice.below(2) == 0 { '#' } else { '.' }).collect();
        let title = self.dice.pick(["Garden", "Pond", "Zebra"].into_iter()).unwrap();
        self.player.click("My worlds");
        if self.player.shows("Go on editing") {
            self.player.click("Go on editing");
            self.save();
        } else {
            self.player.click("New board");
        }
        if self.player.screen() != Screen::Editor || !self.player.app.world().resource::<Draft>().is_saved {
            return;
        }
        self.player.paste(&format!("{title}\n1 42\nsh{rocks}\n"));
        if self.dice.below(3) > 0 {
            self.save();
        }
        self.player.flush();
        if self.player.app.world().resource::<Draft>().board.text().contains(&rocks) {
            log(json!({"painted": rocks}));
        }
    }

    /// Saves the draft, and says yes to whatever that asks.
    fn save(&mut self) {
        self.player.chord(KeyS);
        if self.player.menu() == Menu::Question {
            self.player.click("Overwrite");
        }
    }

    /// Renames or deletes the first file.
    fn tidy(&mut self) {
        self.player.click("My worlds");
        if !(0..40).any(|_| self.player.focused().contains("More") || (self.player.tap(&[Tab]), false).1) {
            return;
        }
        self.player.tap(&[Enter]);
        let choice = self.dice.pick(["Rename", "Delete"].into_iter()).unwrap();
        if self.player.shows(choice) {
            self.player.click(choice);
        }
        if self.player.menu() == Menu::Rename {
            self.player.type_in(self.dice.pick(["Garden", "Pond"].into_iter()).unwrap());
            self.player.tap(&[Enter]);
        }
    }

    /// Exports, or imports whatever was last exported.
    fn transfer(&mut self) {
        let export = folder().join("data/mosca-progress.json");
        if export.exists() && self.dice.below(3) > 0 {
            self.player.drop_file(export);
        } else {
            ["More", "Move progress", "Export"].into_iter().for_each(|words| self.player.click(words));
        }
    }
}

/// Plays until it is killed, or has long outlived the survey.
fn be_a_copy(seed: u64) {
    let mut player = Player::on(Launch { store: Store::at(folder().join("data")), ..default() });
    player.app.insert_resource(Clock(now));
    let mut copy = Copy { player, dice: Dice::new(seed, 1) };
    (0..1000).for_each(|_| copy.act());
}

fn start_copy(sandbox: &Sandbox, seed: usize) -> Owned {
    let mut command = process::Command::new(env::current_exe().unwrap());
    command.args([NAME, "--exact", "--nocapture"]).stdout(Stdio::null());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("DBUS_SESSION_BUS_ADDRESS");
    Owned(command.env("MOSCA_COPY_FOLDER", sandbox.path("")).env("MOSCA_COPY_SEED", seed.to_string()).spawn().unwrap())
}

fn facts(sandbox: &Sandbox, kind: &str) -> Vec<Value> {
    let log = fs::read_to_string(sandbox.path("log")).unwrap_or_default();
    let facts = log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    facts.filter(|fact| !fact[kind].is_null()).collect()
}

fn races_that(sandbox: &Sandbox, kind: &str) -> usize {
    facts(sandbox, kind).iter().map(|fact| fact[kind].as_u64()).collect::<BTreeSet<_>>().len()
}

/// All that must never fall.
fn earned(sandbox: &Sandbox) -> BTreeMap<String, u32> {
    let (stars, races): (Stars, Records) = (Save::peek(&sandbox.store()), Save::peek(&sandbox.store()));
    let stars = stars.won_under("").map(|key| (key.to_owned(), stars.under(key).into()));
    stars.chain([("races".to_owned(), races.at(rank(1)).lost)]).collect()
}

#[test]
fn survey_two_copies_lose_nothing_and_count_nothing_twice() {
    if let Ok(seed) = env::var("MOSCA_COPY_SEED") {
        return be_a_copy(seed.parse().unwrap());
    }
    let (sandbox, mut dice, kills) = (Sandbox::new(), Dice::new(23, 0), sample(6, 40));
    let (mut copies, mut best) = ([0, 1].map(|seed| start_copy(&sandbox, seed)), BTreeMap::new());
    for kill in 0..kills {
        let due = facts(&sandbox, "acted").len() + 5 + dice.below(8);
        wait_for("the copies to play", || {
            assert!(copies.iter_mut().all(|copy| copy.0.try_wait().unwrap().is_none()), "a copy has stopped");
            (facts(&sandbox, "acted").len() >= due).then_some(())
        });
        std::thread::sleep(Duration::from_micros(dice.below(100_000) as u64));
        copies[dice.below(2)] = start_copy(&sandbox, 2 + kill);
        if kill % 2 == 1 {
            append(sandbox.path("midnights"), ".");
        }
        let now = earned(&sandbox);
        assert!(best.iter().all(|(key, had)| now.get(key) >= Some(had)), "{best:?} fell to {now:?}");
        best = now;
    }
    drop(copies);
    drop(Player::start(&sandbox));

    let (save, wins, painted) = (sandbox.saved(), facts(&sandbox, "won"), facts(&sandbox, "painted"));
    for win in &wins {
        assert!(save["stars"][format!("daily/{}", win["won"].as_str().unwrap())].as_u64() > Some(0), "{win}");
        assert!(win["is_on_time"] == false || !save["days"]["late"].as_array().unwrap().contains(&win["won"]), "{win}");
    }
    let unfinished =
        sandbox.games::<Race>().iter().filter(|saved| saved.game.turn() > 0 && !saved.game.is_over()).count();
    let (counted, ended) = (earned(&sandbox)["races"] as usize, save["finished"]["runs"].as_array().unwrap().len());
    assert_eq!(counted, ended);
    assert!((races_that(&sandbox, "lost")..=races_that(&sandbox, "raced") - unfinished).contains(&counted));
    let files = ["worlds", "deleted"]
        .into_iter()
        .flat_map(|folder| sandbox.store().list(folder).into_iter().map(move |name| format!("data/{folder}/{name}")));
    let kept = files.map(|name| fs::read_to_string(sandbox.path(&name)).unwrap()).collect::<String>()
        + &save["draft"].to_string();
    for board in &painted {
        assert!(kept.contains(board["painted"].as_str().unwrap()), "{board} is lost");
    }
    assert!(!wins.is_empty() && !painted.is_empty() && counted > 0);
    println!(
        "{kills} kills, {} midnights: {} days' wins, {} boards and {counted} races, all kept",
        kills / 2,
        wins.len(),
        painted.len()
    );
}
