//! What is said of a race is true: its figures, its advice and its guide.

use mosca::testing::{
    Coach, Dice, Species, Tile, Who,
    prose::{percent, shares},
    race::{Action, Content, Position, Scene, verdict_on},
};

use super::{players::*, screens::fatal_way};
use crate::support::*;

/// Every percentage in `words`, in tenths.
fn tenths_in(words: &str) -> Vec<i32> {
    let tenths = |figure: &str| match figure {
        "<0.1" => 0,
        ">99.9" => 1000,
        _ => (figure.parse::<f64>().unwrap() * 10.0).round() as i32,
    };
    words.split_whitespace().filter_map(|word| Some(tenths(word.split_once('%')?.0))).collect()
}

#[test]
fn any_three_parts_add_up_and_stay_near_the_truth() {
    let mut dice = Dice::new(1, 0);
    for _ in 0..20_000 {
        let whole = [8, 200, 2000, 100_000][dice.below(4)];
        let first = [dice.below(whole + 1), whole - dice.below(9)][dice.below(2)];
        let second = dice.below(whole - first + 1);
        let parts = [first, second, whole - first - second].map(|part| part as f64 / whole as f64);
        let figures = shares(parts);
        let tenths = tenths_in(&figures.join(" "));
        assert_eq!((tenths.iter().sum::<i32>(), &figures[0]), (1000, &percent(parts[0])), "{parts:?}");
        for ((part, figure), tenths) in parts.into_iter().zip(&figures).zip(tenths) {
            assert!((f64::from(tenths) - part * 1000.0).abs() <= 10.001, "{parts:?}: {figures:?}");
            assert_eq!((figure == "0%", figure == "100%"), (part == 0.0, part == 1.0), "{parts:?}: {figures:?}");
        }
    }
}

#[test]
fn a_site_has_one_figure_and_its_parts_add_up() {
    for (seed, rank) in [(386_051_021, 1), (4, 1), (1, 2), (2, 4)] {
        let mut run = start(seed, rank);
        let (map, course) = (say(&mut run, "look"), run.setup().clone());
        for name in course.planets.iter().map(|planet| planet.name) {
            let lines =
                map.lines().skip_while(|line| !line.starts_with(name)).skip(1).take_while(|line| line.starts_with(' '));
            let (listed, sites) = (Vec::from_iter(lines.flat_map(tenths_in)), say(&mut run, &format!("look {name}")));
            let told = Vec::from_iter(sites.lines().filter(|line| line.starts_with("Best play")).flat_map(tenths_in));
            assert!(!told.is_empty() && listed.iter().eq(told.iter().step_by(3)), "{seed}, {name}");
            assert!(told.chunks(3).all(|parts| parts.iter().sum::<i32>() == 1000), "{seed}, {name}: {told:?}");
        }
    }
}

fn verdicts(run: &Run) -> Vec<String> {
    Coach::default().review(run).turns.iter().map(|judged| verdict_on(run.setup(), judged, Who::You)).collect()
}

#[test]
fn leaving_a_cave_early_is_told_what_there_was_to_stay_for() {
    let mut run = start_released(246_166_851, 2);
    let to_the_bell = "land 2,south,grab flat stone,north,drop left,south,south,east,grab bell";
    for line in format!("{to_the_bell},west,north,north,drop bell,grab bell,leave").split(',') {
        say(&mut run, line);
    }
    let verdict = verdicts(&run).pop().unwrap();
    assert!(verdict.contains("It was better to stay and fetch the clover too."), "{verdict}");
}

#[test]
fn advice_never_names_the_move_that_was_made_nor_a_change_that_is_none() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed, 0);
        let mut run = play(start(seed, 2), |run| at_random(run, &mut dice).filter(|_| run.turn() < 25));
        if run.position().ending.is_none() {
            act(&mut run, Action::Concede);
        }
        for verdict in verdicts(&run) {
            let after = |start: &str| verdict.lines().find_map(|line| line.strip_prefix(start));
            assert!(
                after("It was better to ").is_none_or(|better| after("You chose to ") != Some(better)),
                "{verdict}"
            );
            assert!(after("Your choice").map(tenths_in).is_none_or(|change| change[0] != change[1]), "{verdict}");
            assert!(!verdict.contains("give up, and nothing was much better"), "{verdict}");
        }
    }
}

#[test]
fn look_and_help_say_what_is_on_the_board() {
    for (tile, words) in
        [(Tile::Lair(Species::Chameleon), "A chameleon eats along"), (Tile::Flytrap, "A flytrap eats the first")]
    {
        let site_with_it = |run: &Run| {
            let has_it = |&site: &usize| matches!(&run.setup().sites[site].content, Content::Board(it) if it.board.tiles().contains(&tile));
            run.setup().sites_on(0).find(has_it)
        };
        let (site, mut run) =
            (0..).map(|seed| start(seed, 4)).find_map(|run| Some((site_with_it(&run)?, run))).unwrap();
        let from_afar = format!("look {}", run.setup().number_of(site));
        assert!(say(&mut run, &from_afar).contains(words) && !say(&mut run, "look").contains(words));
        act(&mut run, Action::Land(site));
        assert!(say(&mut run, "look").contains(words) && !say(&mut run, "look").contains("A bird can"));
        assert!(Sandbox::new().run("race --seed 1", "help").out.contains(words));
    }
}

#[test]
fn a_step_into_a_certain_bite_is_blamed_however_little_the_race_hung_on_it() {
    for seed in 0..6 {
        let mut run = hints_until(start(seed, 1), |position| fatal_way(position).is_some());
        let way = fatal_way(run.position()).unwrap();
        act(&mut run, Action::Fly(way.into()));
        let review = Coach::default().review(&run);
        let last = review.turns.len() - 1;
        assert_eq!((review.worst_of_last_visit(), review.moments()), (Some(last), vec![last]), "seed {seed}");
    }
}

#[test]
fn once_the_vault_is_open_the_races_chance_is_at_least_that_of_going_straight_there() {
    let is_on_her_way = |position: &Position| position.scene() == Scene::Map && position.standing.mosca.artifacts == 4;
    let mut least = Vec::new();
    for run in (0..6).map(|seed| hints_until(start(seed, 1), is_on_her_way)) {
        let (course, mut standing) = (run.setup(), run.position().standing);
        let vault = course.vault.unwrap();
        // The rival catches up at once, and she is late by every flight beyond the three days that it waits.
        standing.rival.artifacts = 4;
        standing.showdown.late = course.distance(standing.mosca.planet, vault).saturating_sub(3);
        let home = |site: usize| course.sites[site].outlook(standing.terms(course, site), &false.into()).unwrap().home;
        least.push(course.sites_on(vault).take(2).map(home).product::<f64>());
        assert!(Coach::default().appraise(&run).chance >= least[least.len() - 1] - 0.01, "{least:?}");
    }
    assert!(least.iter().any(|&chance| chance > 0.9), "{least:?}");
}
