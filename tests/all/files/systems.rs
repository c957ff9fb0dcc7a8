//! Solar systems with remarks, slips and headings. No planet is ever lost.

use mosca::testing::{space::SolarSystem, *};

use super::{case, read, refused_once};

const CLEAN: &str = "Mercury 0.2 100, New Venus 0.65 200.5, Mars 0.3 1200";

#[track_caller]
fn planets(text: &str) -> String {
    let AnyFile::System(system) = read(text) else { panic!("{text:?} is not a solar system") };
    let planets = system.planets.iter().map(|planet| format!("{} {} {}", planet.name, planet.chance, planet.damage));
    planets.collect::<Vec<_>>().join(", ")
}

#[test]
fn a_first_planet_with_a_remark_is_still_a_planet() {
    assert_eq!(planets(&case("first-planet-comment.txt")), "Mercury 0.2 100, Venus 0.6 200");
    for first in [
        "Mercury 0.2 100 HP",
        "Mercury 0.2 100hp",
        "Mercury 20% 100 damage // hot",
        "Mercury 0.2 100 (hot)",
        "Mercury 0.2 100 # was 0.3 50",
        "Mercury,0.2,100,checked",
        "Mercury;0,2;100;# hot",
        "“Mercury” 0.2 100",
        "Mercury ０．２ １００",
    ] {
        assert_eq!(planets(&format!("{first}\nVenus 0.6 200")), "Mercury 0.2 100, Venus 0.6 200", "{first:?}");
    }
}

#[test]
fn a_mistyped_first_planet_is_never_a_title() {
    for (first, cause) in [
        ("Mercury 0.2 l00", "line 1, column 13: the damage must be a number, not \"l00\""),
        ("Mercury 0 lOO", "line 1, column 11: the damage must be a number"),
        ("Mercury 20% lots", "line 1, column 13: the damage must be a number"),
        ("Mercury,0.2,n/a", "line 1, column 13: the damage must be a number"),
        ("Mercury,1,lots", "line 1, column 11: the damage must be a number"),
        ("Mercury 0.2 1 thousand", "line 1, column 13: there are words after the damage"),
        ("Mercury 0.2 100 very hot", "line 1, column 13: there are words after the damage"),
        ("Mercury,0.2,", "line 1, column 1: a planet needs"),
    ] {
        refused_once(&format!("{first}\nVenus 0.6 200"), cause);
    }
    for first in [
        "Mercury O.2 l00",
        "Mercury 0.2 a lot",
        "Mercury 1 ~100",
        "Mercury ? ?",
        "Mercury 0.2 l00 HP",
        "0.2 100 Mercury",
    ] {
        let problems = SolarSystem::parse(&format!("{first}\nVenus 0.6 200")).unwrap_err();
        assert!(problems.shown()[0].to_string().starts_with("line 1"), "{first:?}: {problems}");
    }
}

#[test]
fn titles_with_numbers_in_them_stay_titles() {
    for title in [
        "My 8 planets",
        "Level 1 system",
        "Version 0.2 of my system",
        "Sol 1.0 by me",
        "2001: a space odyssey",
        "Homework 3, part 2 (draft)",
        "Planets with a chance of damage",
        "Damage and chance",
        "A 100% fair system",
        "Exported 2018-07-07",
        "# System 2",
    ] {
        let system = SolarSystem::parse(&format!("{title}\nNew Venus 0.6 200")).unwrap();
        assert_eq!((&system.headings[..], &system.planets[0].name[..]), (&[title.to_owned()][..], "New Venus"));
    }
}

#[test]
fn a_line_with_a_number_too_many_is_refused() {
    for line in [
        "Mars 0.2 1 0",
        "Mars 0.2 1 200",
        "Mars 20% 0.5 100",
        "Mars, 0.2, 1 0",
        "Mars,0.2,1,0",
        "Mars 0.2 100 Venus 0.6 200",
        "Pluto 0 0 Eris 0 0",
        "Mars,0.2,100,Venus,0.6,200",
    ] {
        let report = SolarSystem::parse(line).unwrap_err().to_string();
        assert!(report.contains("could be read two ways"), "{line:?}: {report}");
    }
    for line in ["Kepler 22 0.5 100", "Planet 1 0.5 100", "Earth 2.0 0.5 100", "#1 0.5 100", "Base #2 (old) 0.5 100"] {
        assert_eq!(planets(line), line);
    }
    assert_eq!(planets("\"Mars 0.2\" 1 0\nIo 0.5,1,0"), "Mars 0.2 1 0, Io 0.5 1 0");
}

#[test]
fn a_table_is_read_by_its_heading() {
    let table = "Planet,Chance,Damage\nMercury,0.2,100\nNew Venus,0.65,200.5\nMars,0.3,1200\n";
    for text in [
        &case("extra-column.csv"),
        &format!("# Exported: 2018-07-07\n# Source: Sheet 1\n{table}"),
        &format!("Report 2,,\n,,\n{table}"),
        &format!("{table}Total,1.15,1500.5"),
        &table.replace("Damage\n", "Damage\n,%,HP\n"),
        "Damage,Chance,Planet\n100,0.2,Mercury\n200.5,0.65,New Venus\n1200,0.3,Mars",
        "Name;Max damage;Moons;Artifact chance\nMercury;100;0;0,2\nNew Venus;200,5;0;0,65\nMars;1 200;2;0,3",
        ",Planet,Chance,Damage\n0,Mercury,0.2,100\n1,New Venus,0.65,200.5\n2,Mars,0.3,1200",
        "Planet,Type,Chance (%),Damage\nMercury,rock,20,100\nNew Venus,,65,200.5\nMars,\"red,\nrock\",30,1200",
        "Planet Damage Chance\nMercury 100 0.2\nNew Venus 200.5 0.65\nMars 1200 0.3",
        "Planet Chance Damage Notes\nMercury 0.2 100 very hot\nNew Venus 0.65 200.5\nMars 0.3 1200 red",
        "Name\t\tChance\tDamage\nMercury\t\t0.2\t100\nNew Venus\t0.65\t200.5\nMars\t\t0.3\t1200",
        "Planet, chance, damage\nMercury 0,2 100\nNew Venus 0,65 200,5\nMars 0,3 1200",
        "| Planet | Chance | Damage |\n|---|---|---|\n| Mercury | 0.2 | 100 |\n| New Venus | 65% | 200.5 |\n| Mars | 0.3 | 1200 |",
    ] {
        assert_eq!(planets(text), CLEAN, "{text:?}");
    }
}

#[test]
fn a_table_that_its_heading_does_not_fit_is_refused() {
    let under = |heading: &str, row: &str| format!("{heading}\n{row}\nVenus,0.6,200,1");
    let heading = "Planet,Chance,Damage,Moons";
    refused_once(&under(heading, "Mars,,0.2,100"), "line 2, column 7: the chance is empty");
    refused_once(&under(heading, "Mars,0.2,1,200,2"), "line 2, column 6: this line could be read two ways");
    refused_once(&under("Planet,Chance,Min damage,Max damage", "Mars,0.2,1,2"), "line 1, column 1: two columns");
    refused_once("Name\tChance\tDamage\nKepler 1\t0.5\t\nMars\t0.2\t1", "line 2, column 14: the damage is empty");
    refused_once("Kepler 1\t0.5\t\nMars\t0.2\t1", "line 1, column 14: the damage is empty");
    refused_once("Planet,Io,Mars\nChance,0.2,0.6\nDamage,100,200", "line 2, column 1: the planets run across");
    let report = AnyFile::from_text("Chance,Damage\n0.2,100\n0,0").unwrap_err().to_string();
    assert!(report.contains("a planet needs a name"), "{report}");
    assert!(SolarSystem::parse("Planet,Chance,Damage\nMercury,high,low\nVenus,0.6,200").is_err());
}

#[test]
fn a_list_loses_its_bullets_and_says_which_lines_were_left_out() {
    for text in [
        "•\tMercury 0.2 100\n•\tNew Venus 0.65 200.5\n•\tMars 0.3 1200",
        "1. Mercury: 0.2 100\n2. New Venus: 0.65 200.5\n3. Mars: 0.3 1200",
    ] {
        assert_eq!(planets(text), CLEAN, "{text:?}");
    }
    assert_eq!(planets("1 Ceres 0 0\n2 Pallas 0 0\nTotal 0 5"), "1 Ceres 0 0, 2 Pallas 0 0, Total 0 5");
    assert_eq!(planets("E\u{301}ris 0 0"), "Éris 0 0");
    let system = SolarSystem::parse("Mars 0.2 1\n# Venus 0.6 200\nIo 0 2\nTotal 0.2 3").unwrap();
    assert_eq!(
        system.headings_note().unwrap(),
        "Taken as remarks, not planets: \"# Venus 0.6 200\" and \"Total 0.2 3\""
    );
}
