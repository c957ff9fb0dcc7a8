//! Each language's messages, and how one is filled in.

use std::{borrow::Cow, io, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{Language, Noun, capital};

type Bundle = FluentBundle<FluentResource>;

/// Each language's files, as `build/` joins them. A page has only English, and fetches any other.
const EMBEDDED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// In the order of [`Language::ALL`]. Each is parsed when it is first spoken.
static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] = [const { OnceLock::new() }; _];

/// What a message can be filled in with.
pub trait Argument {
    /// Itself, as Fluent takes it.
    fn to_fluent(&self) -> FluentValue<'_>;
}

macro_rules! arguments {
    ($($kind:ty),* => |$value:ident| $fluent:expr) => {
        $(impl Argument for $kind {
            fn to_fluent(&self) -> FluentValue<'_> {
                let $value = self;
                $fluent.into()
            }
        })*
    };
}

// A seed is a `u64`, and has none: as a number it would be rounded.
arguments!(u8, u16, u32, usize, i8, i16, i32, i64, f32, f64 => |number| *number);
arguments!(str, String, Cow<'_, str> => |text| AsRef::<str>::as_ref(text));
arguments!(char, bool => |value| value.to_string());
arguments!(io::Error => |error| super::cause(error));
arguments!(Noun => |noun| FluentValue::Custom(Box::new(noun.clone())));

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self) -> FluentValue<'_> {
        T::to_fluent(self)
    }
}

/// What [`say!`] calls.
pub fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let arguments: FluentArgs = arguments.iter().map(|&(name, value)| (name, value.to_fluent())).collect();
    fill_in(id, None, Some(&arguments)).unwrap_or_default()
}

/// The message of some built-in content, whose `id` comes from its file.
pub fn lookup(id: &str) -> Option<String> {
    fill_in(id, None, None)
}

/// One attribute of such a message, such as a board's tip.
pub fn attribute(id: &str, name: &str) -> Option<String> {
    fill_in(id, Some(name), None)
}

impl Noun {
    /// The message `id`. [`noun!`] checks the id, so this is for built-in content.
    pub fn of(id: &str) -> Self {
        let attributes = spoken().get_message(id).into_iter().flat_map(|message| message.attributes());
        let forms = attributes.filter_map(|form| Some((form.id(), attribute(id, form.id())?)));
        Self::own(lookup(id).unwrap_or_default(), forms)
    }
}

/// Whether a language's messages are at hand. Until they are, English stands in.
pub fn is_installed(language: Language) -> bool {
    bundle(language).is_some()
}

/// Takes the messages that a page has fetched.
pub fn install(language: Language, messages: String) {
    BUNDLES[language as usize].get_or_init(|| parse(language, messages));
}

fn fill_in(id: &str, attribute: Option<&str>, arguments: Option<&FluentArgs>) -> Option<String> {
    let bundle = spoken();
    let message = bundle.get_message(id)?;
    let pattern = attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?;
    let mut errors = Vec::new();
    let words = bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(words)
}

fn spoken() -> &'static Bundle {
    bundle(Language::spoken()).or_else(|| bundle(Language::English)).expect("English is always embedded")
}

fn bundle(language: Language) -> Option<&'static Bundle> {
    let (slot, source) =
        (&BUNDLES[language as usize], if language == Language::Pseudo { Language::English } else { language });
    slot.get().or_else(|| {
        let &(_, messages) = EMBEDDED.iter().find(|&&(tag, _)| tag == source.tag())?;
        Some(slot.get_or_init(|| parse(language, messages.to_owned())))
    })
}

fn parse(language: Language, messages: String) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.tag().parse().into_iter().collect());
    // `build/` has refused any file with a mistake in it.
    bundle.add_resource_overriding(FluentResource::try_new(messages).unwrap_or_else(|(whole, _)| whole));
    // No language here is written from the right, and a terminal would show the marks.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.value.fract() != 0.0 => Some(super::decimal(number.value)),
        _ => None,
    }));
    bundle.set_transform((language == Language::Pseudo).then_some(stretch));
    _ = bundle.add_function("FORM", |values, _| match values {
        [noun, FluentValue::String(name)] => form(noun, name).into(),
        _ => FluentValue::Error,
    });
    _ = bundle.add_function("CAPITAL", |values, _| match values {
        [words] => capital(&form(words, "")).into(),
        _ => FluentValue::Error,
    });
    bundle
}

/// One form of a noun. Plain text has only the one.
fn form(value: &FluentValue, name: &str) -> String {
    match value {
        FluentValue::String(text) => text.to_string(),
        FluentValue::Number(number) => super::decimal(number.value),
        FluentValue::Custom(noun) => noun.as_any().downcast_ref().map_or("", |noun: &Noun| noun.form(name)).to_owned(),
        FluentValue::None | FluentValue::Error => String::new(),
    }
}

/// Puts an accent on every vowel, and repeats letters until `text` is 40% longer.
fn stretch(text: &str) -> Cow<'_, str> {
    let mut stretched = Vec::new();
    for (count, letter) in (1..).zip(text.chars()) {
        let accented = "aeiouyAEIOUY".find(letter).and_then(|vowel| "áéíóúýÁÉÍÓÚÝ".chars().nth(vowel));
        stretched.push(accented.unwrap_or(letter));
        while letter.is_alphabetic() && stretched.len() * 10 + 5 <= count * 14 {
            stretched.extend(accented.unwrap_or(letter).to_lowercase());
        }
    }
    stretched.into_iter().collect()
}
