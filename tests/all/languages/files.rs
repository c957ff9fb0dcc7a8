//! The files of `locales/`: that each language is whole, that nothing in them is unused, and that all can be drawn.

use std::{collections::BTreeSet, fs};

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use mosca::testing::{prose::*, *};

use crate::support::{languages::*, *};

/// Everything that a message's placeables hold, at any depth, and whether each is shown or only selected on.
fn inlines(pattern: &Pattern<String>) -> Vec<(&InlineExpression<String>, bool)> {
    fn of(inline: &InlineExpression<String>, is_shown: bool) -> Vec<(&InlineExpression<String>, bool)> {
        let inner = match inline {
            InlineExpression::FunctionReference { arguments, .. } => &arguments.positional[..],
            _ => &[],
        };
        inner.iter().flat_map(|inner| of(inner, is_shown)).chain([(inline, is_shown)]).collect()
    }
    let within = |element| match element {
        &PatternElement::TextElement { .. } => vec![],
        PatternElement::Placeable { expression: Expression::Inline(inline) } => of(inline, true),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|variant| inlines(&variant.value)).chain(of(selector, false)).collect()
        }
    };
    pattern.elements.iter().flat_map(within).collect()
}

fn arguments(pattern: &Pattern<String>, only_shown: bool) -> BTreeSet<&str> {
    inlines(pattern)
        .into_iter()
        .filter_map(|(inline, is_shown)| match inline {
            InlineExpression::VariableReference { id } if is_shown || !only_shown => Some(id.name.as_str()),
            _ => None,
        })
        .collect()
}

/// The forms of nouns that a language's sentences take.
fn forms_taken(messages: &Messages) -> BTreeSet<&str> {
    let calls = messages.values().flat_map(inlines).filter_map(|(inline, _)| match inline {
        InlineExpression::FunctionReference { arguments, .. } => arguments.positional.get(1),
        _ => None,
    });
    calls
        .filter_map(|name| if let InlineExpression::StringLiteral { value } = name { Some(&**value) } else { None })
        .collect()
}

/// All that is wrong with a translation. It may have its own forms of a noun, and lack English's.
fn faults(english: &Messages, theirs: &Messages) -> Vec<String> {
    let english_forms = forms_taken(english);
    let is_a_form = |id: &str| id.split_once('.').is_some_and(|(_, name)| english_forms.contains(name));
    let missing = english.keys().filter(|id| !theirs.contains_key(*id) && !is_a_form(id));
    let mut faults: Vec<_> = missing.map(|id| format!("{id} is missing")).collect();
    let forms: BTreeSet<_> = theirs.keys().filter_map(|id| Some(id.split_once('.')?.1)).collect();
    for (id, pattern) in theirs {
        let mut fault = |what: &str| faults.push(format!("{id} {what}"));
        if !english.contains_key(id) && !english.contains_key(id.split('.').next().unwrap()) {
            fault("is unused");
        }
        let [given, shown] =
            [false, true].map(|only| english.get(id).map_or_else(BTreeSet::new, |own| arguments(own, only)));
        let used = arguments(pattern, false);
        if !used.is_subset(&given) || !shown.is_subset(&used) {
            fault("has the wrong arguments");
        }
        let is_known = |inline: &InlineExpression<String>| match inline {
            InlineExpression::FunctionReference { id, arguments } => {
                match (id.name.as_str(), &arguments.positional[..]) {
                    ("FORM", [_, InlineExpression::StringLiteral { value }]) => forms.contains(value.as_str()),
                    (name, values) => (name, values.len()) == ("CAPITAL", 1),
                }
            }
            InlineExpression::MessageReference { id, attribute: None } => theirs.contains_key(&id.name),
            InlineExpression::MessageReference { id, attribute: Some(attribute) } => {
                theirs.contains_key(&format!("{}.{}", id.name, attribute.name))
            }
            InlineExpression::TermReference { .. } => false,
            _ => true,
        };
        if !inlines(pattern).into_iter().all(|(inline, _)| is_known(inline)) {
            fault("names something that is not there");
        }
    }
    faults
}

#[test]
fn every_language_has_every_message_and_no_other() {
    let english = messages(Language::English);
    for language in Language::offered() {
        assert_eq!(faults(&english, &messages(language)), [""; 0], "{language:?}");
    }
}

#[test]
fn the_check_sees_a_missing_message_a_stray_one_and_a_wrong_argument() {
    let (english, mut theirs) = (messages(Language::English), messages(Language::English));
    let pattern = theirs.remove("list_par").unwrap();
    theirs.extend(["list_best", "no_such_thing"].map(|id| (id.to_owned(), pattern.clone())));
    let faults = faults(&english, &theirs);
    assert_eq!(faults[..3], ["list_par is missing", "list_best has the wrong arguments", "no_such_thing is unused"]);
}

/// All of these files' text.
fn text_under(folder: &str, endings: &[&str]) -> String {
    let files = endings.iter().flat_map(|ending| files_under(folder, ending));
    files.map(|file| fs::read_to_string(file).unwrap()).collect()
}

/// The compiler finds any other message that is never said.
#[test]
fn every_message_of_the_page_and_of_built_in_content_is_used() {
    let (scripts, browser) = (text_under("web", &[".js", ".html"]), text_under("src/platform/web", &[".rs"]));
    let content = text_under("assets", &[".txt", ".toml"]).replace("\\\"", "\"") + &text_under("src", &[".rs"]);
    let content = content.to_lowercase();
    let mut checked = 0;
    for file in files("locales/en", "") {
        let name = file.file_name().unwrap().to_str().unwrap().to_owned();
        for (id, pattern) in messages_in(&file) {
            let is_used = match name.as_str() {
                "page.ftl" => scripts.contains(&format!("\"{}\"", &id["page_".len()..])),
                "browser.ftl" => browser.contains(&format!("say!({id}")),
                "content-story.ftl" => content.contains(id.split('.').next().unwrap().rsplit('_').next().unwrap()),
                // Ideas and forms are only here. All else must be word for word what a file has.
                _ if [".idea", ".the", ".a", ".listed"].iter().any(|ending| id.ends_with(ending)) => continue,
                _ if name.starts_with("content-") => {
                    runs(&pattern).iter().all(|run| content.contains(&run.to_lowercase()))
                }
                _ => continue,
            };
            assert!(is_used, "{id} of {name} is unused");
            checked += 1;
        }
    }
    assert!(checked > 500);
}

#[test]
fn all_built_in_content_has_its_messages() {
    alone(|| {
        Language::Pseudo.speak();
        let mut words = Vec::new();
        for path in [files_under("assets/voyage", ".txt"), files_under("assets/meadow", ".txt")].concat() {
            let board = load::<Board>(path);
            words.extend([board.shown_title().unwrap(), attribute(board.built_in_id().unwrap(), "idea").unwrap()]);
            words.extend(board.shown_tip());
        }
        let made = [Level::Easy, Level::Expert].map(|level| generate(level, 3, &false.into()).unwrap());
        words.extend(made.map(|board| board.shown_title().unwrap()));
        let dug = (0..20).map(|seed| cave::generate(Difficulty::Medium, seed));
        for cave in built_in_caves().into_iter().map(|path| cave::Cave::clone(&load(path))).chain(dug) {
            words.push(cave.shown_name());
            words.extend((0..cave.rooms.len()).flat_map(|at| [cave.room(at).to_string(), cave.room_description(at)]));
            let treasure = |at| [cave.treasure(at).to_string(), cave.treasure_description(at)];
            words.extend((0..cave.treasures.len()).flat_map(treasure));
        }
        for system in files_under("assets/space", "system.txt").into_iter().map(load::<space::SolarSystem>) {
            words.extend(system.shown_planets().into_iter().chain(system.shown_title()));
        }
        let campaign = load::<Campaign>("assets/voyage/voyage.campaign.toml");
        words.extend(
            [&campaign.opening, &campaign.ending, &campaign.second_ending]
                .into_iter()
                .flatten()
                .map(|page| page.words()),
        );
        for place in &campaign.places {
            words.extend([
                place.shown_name().to_string(),
                place.idea(),
                place.brief(),
                place.greeting(),
                place.farewell(),
            ]);
            let finales = (0..12).filter_map(|board| campaign.finale(place, board));
            words.extend(finales.flat_map(|finale| [finale.herald(), finale.triumph()]));
            words.extend(place.keepsake.iter().map(|keepsake| keepsake.name().to_string()));
        }
        words.retain(|words| words.is_empty() || untranslated(words).next().is_some());
        assert_eq!(words, [""; 0]);
    });
}

#[test]
fn every_character_has_a_glyph() {
    for language in Language::offered() {
        let messages = messages(language);
        let literals = messages.values().flat_map(inlines).filter_map(|(inline, _)| match inline {
            InlineExpression::StringLiteral { value } => Some(value.as_str()),
            _ => None,
        });
        let text = messages.values().flat_map(runs).chain(literals).chain([language.own_name()]).collect::<String>();
        // A heading may be set in capitals.
        let letters: BTreeSet<_> =
            text.chars().chain(text.to_uppercase().chars()).filter(|&letter| letter != '\n').collect();
        let fonts = files_under("assets/fonts", if language == Language::Chinese { ".otf" } else { ".ttf" });
        assert!(fonts.len() >= 2);
        for font in fonts {
            let bytes = fs::read(&font).unwrap();
            let face = ttf_parser::Face::parse(&bytes, 0).unwrap();
            let lacking: String = letters.iter().filter(|&&letter| face.glyph_index(letter).is_none()).collect();
            assert_eq!(lacking, "", "{font:?} lacks these for {language:?}; `scripts/fonts` cuts the Chinese again");
        }
    }
}
