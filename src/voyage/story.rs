//! A few illustrated lines, which can always be skipped, and the two endings that are told in them.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    campaign::Page,
    compass::stack,
    progress::{Earn, Progress},
    sections::{Bookmark, Earned},
};
use crate::{
    frame::Frame,
    input::Intent,
    save::Saved,
    ui::{
        Controls, Drift, Live, Nudge, Preferred, Screen, Tone, Type, absolute, button, centred_pile, column, covering,
        growing, image, own_line, page, panel, play_tune, refill, rest_of_row, row, size, text, triggers, when_compact,
        when_narrow, when_sideways, when_small, wide, widen, wrap,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Skip>, tale: Res<Tale>, mut screen: ResMut<NextState<Screen>>| screen.set(tale.sequel))
        .add_systems(OnEnter(Screen::Story), (spawn_story, play_tune("music/title")))
        .add_systems(Update, show_page.run_if(resource_exists_and_changed::<Tale>).in_set(Frame::React));
    app.add_observer(go_home);
}

/// One picture and its words, with anything that has been won.
pub struct Card {
    /// Wide art.
    pub art: String,
    /// A sentence or two.
    pub words: String,
    /// Laid large over the right of the picture.
    pub prize: Option<Prize>,
}

impl From<Page> for Card {
    fn from(page: Page) -> Self {
        Self { words: page.words(), art: page.art, prize: None }
    }
}

/// Something that has just been won.
pub enum Prize {
    /// A keepsake's art.
    Keepsake(String),
    /// An artifact, beside the compass that it drops into.
    Artifact {
        /// The artifact on its own.
        art: String,
        /// The layers of the compass without it.
        compass: Vec<String>,
        /// Its own layer.
        socket: String,
    },
}

#[derive(Resource)]
struct Tale {
    pages: Vec<Card>,
    read: usize,
    sequel: Screen,
}

#[derive(Component)]
struct Illustration;

/// Leaves the rest of the tale untold.
#[derive(Event, Clone)]
struct Skip;

/// Shows `pages`, and then goes to `sequel`.
pub(super) fn tell(commands: &mut Commands, pages: Vec<impl Into<Card>>, sequel: Screen) {
    commands.insert_resource(Tale { pages: pages.into_iter().map(Into::into).collect(), read: 0, sequel });
    commands.set_state(Screen::Story);
}

fn spawn_story(mut commands: Commands, mut tale: ResMut<Tale>) {
    tale.set_changed();
    commands.spawn((page(Screen::Story), Controls::default().on(Intent::Back, Skip))).with_children(|page| {
        page.spawn(growing(centred_pile(0.0))).with_children(|middle| {
            let cover = Node { width: px(836), padding: UiRect::all(px(15)), ..column(10.0) };
            let narrower = when_compact(wide(792.0));
            let beside = when_sideways(|cover: &mut Node| {
                (cover.flex_direction, cover.column_gap) = (FlexDirection::Row, px(8))
            });
            middle.spawn((panel(cover, Tone::Cream), narrower, beside, when_narrow(widen))).with_children(|book| {
                book.spawn(illustration());
                let foot = Node {
                    min_height: px(100),
                    padding: UiRect::horizontal(px(8)),
                    justify_content: JustifyContent::End,
                    ..row(size::GAP)
                };
                let rest = when_sideways(|foot: &mut Node| (foot.flex_grow, foot.flex_basis) = (1.0, px(0)));
                book.spawn((foot, when_small(wrap), rest)).with_children(|foot| {
                    let words = Live::of(|tale: &Tale| {
                        tale.pages.get(tale.read).map(|page| page.words.clone()).unwrap_or_default()
                    });
                    foot.spawn((rest_of_row(), when_small(own_line), text("", Type::Heading, Tone::Plum), words));
                    if tale.pages.len() > 1 {
                        foot.spawn((button("icon/cross", say!(voyage_story_skip), Tone::Sand), triggers(Skip)));
                    }
                    foot.spawn((
                        button("icon/play", say!(voyage_story_next), Tone::Amber),
                        Preferred,
                        observe(turn_page),
                    ));
                });
            });
        });
    });
}

fn illustration() -> impl Bundle {
    let frame = Node { width: px(800), height: px(400), align_self: AlignSelf::Center, ..default() };
    let sized = |width: f32| move |frame: &mut Node| (frame.width, frame.height) = (px(width), px(width / 2.0));
    (Illustration, frame, when_compact(sized(596.0)), when_small(sized(380.0)), when_narrow(sized(344.0)))
}

fn turn_page(_: On<Activate>, mut tale: ResMut<Tale>, mut screen: ResMut<NextState<Screen>>) {
    if tale.read + 1 < tale.pages.len() { tale.read += 1 } else { screen.set(tale.sequel) }
}

fn show_page(mut commands: Commands, tale: Res<Tale>, illustration: Single<Entity, With<Illustration>>) {
    let Some(page) = tale.pages.get(tale.read) else { return };
    refill(&mut commands, *illustration, |frame| {
        frame.spawn((covering(default()), image(page.art.clone(), 800.0)));
        match &page.prize {
            None => {}
            Some(Prize::Keepsake(art)) => _ = frame.spawn(floating(art, inset(410.0, 40.0, 300.0))),
            Some(Prize::Artifact { art, compass, socket }) => {
                let dial = || inset(410.0, 20.0, 360.0);
                frame.spawn((dial(), stack(compass.clone(), 360.0)));
                frame.spawn((dial(), image(socket.clone(), 360.0), Nudge::stamp(0.6)));
                frame.spawn(floating(art, inset(250.0, 20.0, 160.0)));
            }
        }
    });
}

/// A square in the picture, given as if that were 800 by 400.
fn inset(left: f32, top: f32, side: f32) -> Node {
    let (left, top, width, height) =
        (percent(left / 8.0), percent(top / 4.0), percent(side / 8.0), percent(side / 4.0));
    Node { left, top, width, height, ..absolute() }
}

fn floating(art: &str, place: Node) -> impl Bundle + use<> {
    (place, Nudge::stamp(0.1), children![(covering(default()), image(art.to_owned(), 300.0), Drift(6.0))])
}

/// Plays the ending, and then the credits.
#[derive(Event, Clone)]
pub(super) struct GoHome;

fn go_home(_: On<GoHome>, mut commands: Commands, progress: Progress) {
    commands.trigger(Earn(Earned { home: true, ..default() }));
    tell(&mut commands, progress.campaign().ending.clone(), Screen::Credits);
}

/// Plays the second ending if it has been earned and never seen, and says whether it did.
pub(super) fn tell_second_ending(commands: &mut Commands, progress: &Progress, bookmark: &mut Saved<Bookmark>) -> bool {
    let is_due = Bookmark::second_ending_is_due(bookmark, &progress.earned);
    if is_due {
        tell(commands, progress.campaign().second_ending.clone(), Screen::Voyage);
    }
    is_due
}
