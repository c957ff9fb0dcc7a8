//! Reads gRUe's typed commands, in the words that players of text adventures bring with them.

use super::{describe_exit, describe_treasure, inventory, look, number, reason};
use crate::{
    cave::{
        file::{Cave, Name, Way},
        rules::{Action, Pocket, Position, Refusal},
    },
    playthrough::{
        Command,
        words::{Request, did_you_mean, has_words, is_a_slip},
    },
    prose,
};

/// The words that are suggested for a slip.
pub(super) const VERBS: &[&str] = &[
    "go",
    "grab",
    "take",
    "get",
    "drop",
    "look",
    "examine",
    "inventory",
    "hint",
    "nudge",
    "review",
    "north",
    "south",
    "east",
    "west",
    "up",
    "down",
];

/// What `verb` and `rest` ask for, if they are one of this game's commands.
pub fn understand(cave: &Cave, position: &Position, verb: &str, rest: &str) -> Option<Request<Action>> {
    let action = match (verb, rest) {
        ("look" | "l" | "examine" | "x", "") => Err(look(cave, position)),
        ("inventory" | "inv" | "i", "") => Err(inventory(cave, position)),
        ("hint", "") => return Some(Request::Hint),
        ("go" | "walk" | "move" | "climb", _) => way(rest).map(Action::Go).ok_or_else(|| which_way(rest)),
        ("grab" | "take" | "get" | "drop", "") => Err(say!(cave_verb_what, verb)),
        ("grab" | "take" | "get", _) => grab(cave, position, rest),
        ("pick", _) => grab(cave, position, without(rest, "up")?),
        ("drop", _) => drop(cave, position, rest),
        ("put", _) => drop(cave, position, without(rest, "down")?),
        ("look" | "l", _) if rest.eq_ignore_ascii_case("around") => Err(look(cave, position)),
        ("look" | "l" | "examine" | "x" | "inspect", _) if !rest.is_empty() => {
            Err(examine(cave, position, without(rest, "at").unwrap_or(rest)))
        }
        (_, "") => Ok(Action::Go(way(verb)?)),
        _ => return None,
    };
    Some(action.map_or_else(Request::Answer, |action| Request::Command(Command::Act(action))))
}

fn way(word: &str) -> Option<Way> {
    Way::ALL.into_iter().find(|way| [way.id(), &way.id()[..1]].contains(&word.to_lowercase().as_str()))
}

fn which_way(typed: &str) -> String {
    let near = Way::ALL.into_iter().filter(|way| is_a_slip(typed, way.id())).map(|way| format!("go {}", way.id()));
    prose::sentences([say!(cave_which_way), did_you_mean(near)])
}

/// `text` less its first or last word, if that is `particle`: "up the key", or "the key up".
fn without<'a>(text: &'a str, particle: &str) -> Option<&'a str> {
    let leading = text.split_once(' ').filter(|(first, _)| first.eq_ignore_ascii_case(particle)).map(|words| words.1);
    leading
        .or_else(|| text.rsplit_once(' ').filter(|(_, last)| last.eq_ignore_ascii_case(particle)).map(|words| words.0))
}

fn grab(cave: &Cave, position: &Position, typed: &str) -> Result<Action, String> {
    let here: Vec<_> = position.lying_in(position.explorer.room).collect();
    let absent = match Name::new(typed) {
        _ if find(cave, &carried(position), typed, "").is_ok() => say!(cave_have_already),
        name if ["all", "everything"].contains(&name.key()) => say!(cave_one_at_a_time),
        name => say!(cave_none_here, name = name.noun()),
    };
    find(cave, &here, typed, &absent).map(Action::Grab)
}

fn drop(cave: &Cave, position: &Position, typed: &str) -> Result<Action, String> {
    let (pockets, name) = (position.explorer.pockets, Name::new(typed));
    let holding = |treasure| Pocket::BOTH.into_iter().find(|&pocket| pockets.get(pocket) == treasure);
    let side = without(typed, "pocket").unwrap_or(typed);
    let named = Pocket::BOTH.into_iter().find(|pocket| pocket.id().eq_ignore_ascii_case(side));
    if let Some(pocket) = named.or_else(|| holding(None).filter(|_| means_lint(&name))) {
        return Ok(Action::Drop(pocket));
    }
    let near = Pocket::BOTH.into_iter().filter(|pocket| is_a_slip(side, pocket.id()));
    let suggestion = did_you_mean(near.map(|pocket| format!("drop {}", pocket.id())));
    let absent = prose::sentences([say!(cave_not_carrying, name = name.noun()), suggestion]);
    let treasure = find(cave, &carried(position), typed, &absent)?;
    holding(Some(treasure)).map(Action::Drop).ok_or(absent)
}

fn examine(cave: &Cave, position: &Position, typed: &str) -> String {
    let (room, name) = (position.explorer.room, Name::new(typed));
    let in_sight: Vec<_> = position.lying_in(room).chain(carried(position)).collect();
    let names = ["room", &cave.rooms[room].name, &cave.room(room).to_string()];
    match (find(cave, &in_sight, typed, &say!(cave_none_here, name = name.noun())), way(typed)) {
        (Ok(treasure), _) => describe_treasure(cave, treasure),
        (Err(_), Some(way)) => cave.rooms[room]
            .exit(way)
            .map_or_else(|| reason(cave, position, Refusal::NoExit(way)), |exit| describe_exit(cave, position, exit)),
        (Err(_), None) if means_lint(&name) => say!(cave_lint_description),
        (Err(_), None) if names.iter().any(|known| known.to_lowercase() == name.key()) => look(cave, position),
        (Err(answer), None) => answer,
    }
}

fn means_lint(name: &Name) -> bool {
    name.is_lint() || *name == Name::new(&say!(cave_lint))
}

fn carried(position: &Position) -> Vec<usize> {
    Pocket::BOTH.into_iter().filter_map(|pocket| position.explorer.pockets.get(pocket)).collect()
}

/// The one of `among` that `typed` names, in full or by some of its words, in English or as it is shown.
/// Failing that, a question about those that it could be, or else `absent`.
fn find(cave: &Cave, among: &[usize], typed: &str, absent: &str) -> Result<usize, String> {
    let typed = Name::new(typed);
    let choice = |index: usize| say!(cave_choice, treasure = cave.treasure(index));
    let names = |index: usize| {
        let shown = cave.treasure(index);
        Vec::from_iter(shown.spellings().map(|name| Name::new(name)).chain([cave.treasures[index].name.clone()]))
    };
    let is_called = |index: usize, fits: &dyn Fn(&str) -> bool| {
        let number = number(cave, index);
        names(index).iter().any(|name| fits(&format!("{}{number}", name.key())))
    };
    let is_exact = |index: usize| names(index).contains(&typed) || is_called(index, &|name| name == typed.key());
    if let Some(&exact) = among.iter().find(|&&index| is_exact(index)) {
        return Ok(exact);
    }
    // Twins are one choice.
    let fitting = |fits: fn(&str, &str) -> bool| {
        let mut choices = Vec::<usize>::new();
        for &index in among.iter().filter(|&&index| is_called(index, &|name| has_words(name, typed.key(), fits))) {
            if !choices.iter().any(|&other| cave.treasures[other].is_twin_of(&cave.treasures[index])) {
                choices.push(index);
            }
        }
        choices
    };
    let ask = |choices: &[usize]| did_you_mean(choices.iter().map(|&index| choice(index) + &number(cave, index)));
    match fitting(|one, other| one == other)[..] {
        [only] => Ok(only),
        [] => Err(prose::sentences([absent.to_owned(), ask(&fitting(is_a_slip))])),
        ref several => Err(ask(several)),
    }
}
