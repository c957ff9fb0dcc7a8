//! Solar system files and ship files, as people really write them.

use mosca::testing::{space::*, *};

use crate::support::*;

fn planets(text: &str) -> Vec<(String, f64, f64)> {
    let system = SolarSystem::parse(text).unwrap();
    system.planets.into_iter().map(|planet| (planet.name, planet.chance, planet.damage)).collect()
}

#[test]
fn every_way_of_saving_a_system_reads_alike() {
    let clean = load::<SolarSystem>("tests/cases/as-typed/system-clean.txt");
    for path in files("tests/cases/as-typed", "system-") {
        let Ok(AnyFile::System(system)) = AnyFile::read(&path) else { panic!("{path:?} is not a good system") };
        assert_eq!(system.planets, clean.planets, "{path:?}");
    }
    for line in
        ["Kepler 22 0.6 1200.5 ", "Kepler 22;0,6;1.200,5", "\"Kepler 22\", 60%, \"1,200.5\"", "Kepler 22\t60 %\t1200,5"]
    {
        assert_eq!(planets(line), [("Kepler 22".to_owned(), 0.6, 1200.5)], "{line:?}");
    }
}

#[test]
fn every_bad_case_is_refused_with_its_cause() {
    let causes = [
        "did you mean 60%?",
        "a planet needs a name, a chance and a damage",
        "the grid has no home",
        "the size line is missing",
        "the health must be a number",
        "rows and columns look swapped",
        "unknown symbol 'q'",
    ];
    let paths = files("tests/cases/as-typed", "bad-");
    assert_eq!(paths.len(), causes.len());
    for (path, cause) in paths.iter().zip(causes) {
        let report = AnyFile::read(path).unwrap_err().to_string();
        assert!(report.contains(cause), "{path:?}: {report}");
    }
}

#[test]
fn titles_are_shown_and_no_planet_is_dropped_in_silence() {
    let system = SolarSystem::parse("My system\nName Chance Damage\nMars 0.2 200\n").unwrap();
    assert_eq!(
        system.headings_note().unwrap(),
        "Taken as titles, not planets: \"My system\" and \"Name Chance Damage\""
    );
    refused::<SolarSystem>("Mercury 0.2\nMars 0.2 200", &["line 1, column 1: a planet needs"]);
    refused::<SolarSystem>("Mars 0.2 200\nVenus\nPluto 0 0", &["line 2, column 1: a planet needs"]);
}

#[test]
fn bad_planets_are_all_named_at_once() {
    let expected = [
        "line 1, column 3: the chance must be from 0 to 1",
        "line 2, column 7: the damage cannot be negative",
        "line 3, column 3: the chance must be a finite number",
        "line 4, column 7: the damage must be a finite number",
        "line 5, column 7: \"1,000\" could be read two ways",
        "line 7, column 1: two planets are called f",
    ];
    refused::<SolarSystem>("A 101 1\nB 0.5 -1\nC NaN 1\nD 0.5 inf\nE 0.5 1,000\nF 0 0\nf 0 0", &expected);
    refused::<SolarSystem>("Only a title", &["line 1, column 1: there are no planets"]);
}

#[test]
fn the_limit_is_200_planets() {
    let system = |planets| (0..planets).map(|number| format!("P{number} 0.5 1\n")).collect::<String>();
    assert_eq!(planets(&system(200)).len(), 200);
    refused::<SolarSystem>(&system(201), &["line 201, column 1: too many planets"]);
}

#[test]
fn a_ship_is_a_name_a_health_and_its_wins() {
    assert_eq!(
        Ship::parse("\r\nComet 9 \r\n12,5\r\n3").unwrap(),
        Ship { name: "Comet 9".into(), health: 12.5, wins: 3 }
    );
    assert_eq!([Ship::hawking().health, Ship::fenrir().health], [500.0, 620.0]);
    refused::<Ship>("Comet\n0\n1.5", &["line 2, column 1: the health must be", "line 3, column 1: the wins must be"]);
    refused::<Ship>("Comet\n10", &["line 2, column 1: a ship is three lines"]);
}
