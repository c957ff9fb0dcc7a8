//! Keeps the window in the player's language, and gives Chinese its typeface.

use bevy::{platform::collections::HashSet, prelude::*, window::RequestRedraw};

use super::{
    scene::{Menu, Screen},
    settings::Settings,
    theme::{Fonts, PaintSystems, Type},
};
use crate::{
    document::EMBEDDED,
    platform::tab::{Fetch, Fetched, Speaks},
    prose::{self, Language},
    save::Saved,
};

pub(super) fn plugin(app: &mut App) {
    let has_han = |han: Res<Han>| han.0.iter().any(Option::is_some);
    app.init_resource::<Han>()
        .add_observer(choose)
        .add_observer(take_fetched)
        .add_observer(draw_again)
        .add_systems(First, (follow_settings.run_if(resource_changed::<Settings>), follow_language).chain())
        .add_systems(OnEnter(Menu::Language), |mut commands: Commands| load_han(&mut commands, BOLD))
        .add_systems(PostUpdate, set_in_han.run_if(has_han).in_set(PaintSystems));
}

/// `--lang` or `?lang=` has chosen the language, so the settings do not.
#[derive(Resource)]
pub struct FixedLanguage;

/// The player wants this language from now on.
#[derive(Event, Clone)]
pub struct ChooseLanguage(pub Language);

/// The language has changed. Whoever owns the screen enters it again.
#[derive(Event)]
pub struct Reworded;

/// The two weights for Chinese. Each is loaded when it is first needed.
#[derive(Resource, Default)]
struct Han([Option<Handle<Font>>; 2]);

const HAN_FILES: [&str; 2] = ["fonts/NotoSansSC-Regular.otf", "fonts/NotoSansSC-Bold.otf"];
const REGULAR: usize = 0;
const BOLD: usize = 1;

fn choose(choice: On<ChooseLanguage>, mut commands: Commands, mut settings: Saved<Settings>) {
    let language = choice.0;
    settings.edit(move |settings| settings.language = Some(language));
    commands.remove_resource::<FixedLanguage>();
    commands.write_message(RequestRedraw);
}

fn follow_settings(settings: Res<Settings>, fixed: Option<Res<FixedLanguage>>) {
    settings.language.filter(|_| fixed.is_none()).into_iter().for_each(Language::speak);
}

/// On a page, a language's messages have to be fetched before anything can be said in it.
fn follow_language(
    mut commands: Commands,
    mut drawn: Local<Option<Language>>,
    mut asked: Local<HashSet<&'static str>>,
) {
    let language = Language::spoken();
    if *drawn == Some(language) {
        return;
    }
    let is_installed = prose::is_installed(language);
    if asked.insert(language.tag()) {
        if !is_installed {
            commands.trigger(Fetch(messages_file(language)));
        }
        if language == Language::Chinese {
            [REGULAR, BOLD].into_iter().for_each(|weight| load_han(&mut commands, weight));
        }
    }
    if is_installed {
        *drawn = Some(language);
        commands.trigger(Speaks(language));
        commands.trigger(Reworded);
    }
}

fn messages_file(language: Language) -> String {
    format!("locales/{}.ftl", language.tag())
}

fn load_han(commands: &mut Commands, weight: usize) {
    commands.queue(move |world: &mut World| {
        let path = HAN_FILES[weight];
        match EMBEDDED.get_file(path).map(|file| file.contents()) {
            _ if world.resource::<Han>().0[weight].is_some() => {}
            Some(font @ [_, ..]) => world.trigger(Fetched(path.to_owned(), font.to_vec())),
            _ => world.trigger(Fetch(path.to_owned())),
        }
    });
}

fn take_fetched(fetched: On<Fetched>, mut han: ResMut<Han>, mut fonts: ResMut<Assets<Font>>) {
    let Fetched(path, bytes) = &*fetched;
    if let Some(weight) = HAN_FILES.iter().position(|file| file == path) {
        han.0[weight].get_or_insert_with(|| fonts.add(Font::from_bytes(bytes.clone())));
    } else if let Some(language) = Language::offered().find(|&language| messages_file(language) == *path) {
        prose::install(language, String::from_utf8_lossy(bytes).into_owned());
    }
}

/// A game's screen is entered again by its session.
fn draw_again(_: On<Reworded>, mut commands: Commands, screen: Res<State<Screen>>, menu: Res<State<Menu>>) {
    if *screen == Screen::Title {
        commands.set_state(Screen::Title);
    }
    if *menu == Menu::Language {
        commands.set_state(Menu::Language);
    }
}

/// The typeface has only the game's own characters. In any other language, a player's Chinese is left to the system's.
fn set_in_han(
    han: Res<Han>,
    fonts: If<Res<Fonts>>,
    texts: Query<(AnyOf<(Ref<Text>, Ref<Text2d>)>, Option<&Type>, &mut TextFont)>,
) {
    for ((text, sign), kind, font) in texts {
        let words = text.as_ref().map(|text| (text.as_str(), text.is_changed()));
        let Some((words, is_new)) = words.or(sign.as_ref().map(|sign| (sign.as_str(), sign.is_changed()))) else {
            continue;
        };
        if !is_new && !font.is_changed() && !han.is_changed() {
            continue;
        }
        let is_ours = Language::spoken() == Language::Chinese || words == Language::Chinese.own_name();
        let weight = if matches!(kind, Some(Type::Body | Type::Small)) { REGULAR } else { BOLD };
        let chinese = han.0[weight].as_ref().filter(|_| is_ours && words.chars().any(prose::is_chinese));
        if let Some(face) = chinese.or(kind.map(|&kind| fonts.face(kind))) {
            font.map_unchanged(|font| &mut font.font).set_if_neq(face.clone().into());
        }
    }
}
