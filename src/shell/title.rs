//! The title screen.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
    window::WindowCreated,
};

use crate::{
    daily::PlayEndless,
    document::shorten,
    input::Intent,
    platform::{AskForFile, CAN},
    race::view::EnterRace,
    session::LatestGames,
    ui::{
        Drift, Focusable, Heading, Ink, Menu, Picture, Screen, Tone, Type, Ui, absolute, button, button_list,
        centred_row, column, dialog, goes_to, growing, hide, icon, image, keyed_button, label, page, play_tune,
        print_ahead, rigid, row, set_in, share, shrinking_picture, slab, squared, text, triggers, when_compact,
        when_narrow, when_sideways, when_small, widen,
    },
    voyage::Embark,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), (spawn_title, play_tune("music/title")))
        .add_systems(OnEnter(Menu::More), spawn_more);
    if CAN.use_threads {
        app.add_systems(Update, print_ahead(Picture::new(HILLS, HILLS_WIDTH)).run_if(on_message::<WindowCreated>));
    }
}

/// This one picture takes longer to draw than all the rest of the screen.
const HILLS: &str = "sky/hills";
const HILLS_WIDTH: f32 = 1400.0;

fn spawn_title(mut commands: Commands, games: Res<LatestGames>) {
    commands.spawn(page(Screen::Title)).with_children(|page| {
        page.spawn(hills());
        page.spawn(moon());
        let under_her = when_narrow(|body: &mut Node| body.flex_direction = FlexDirection::ColumnReverse);
        let body = Node { justify_content: JustifyContent::SpaceEvenly, ..growing(row(0.0)) };
        page.spawn((body, under_her)).with_children(|body| {
            let list = Node { width: px(690), flex_shrink: 0.0, margin: UiRect::bottom(px(30)), ..column(10.0) };
            let tight = when_compact(|node: &mut Node| {
                (node.width, node.margin, node.row_gap) = (px(660), UiRect::top(px(-8)), px(7));
            });
            let narrower = when_sideways(|node: &mut Node| (node.width, node.row_gap) = (px(550), px(7)));
            body.spawn((list, tight, narrower, when_narrow(widen))).with_children(|menu| spawn_menu(menu, &games));
            body.spawn(portrait());
        });
        page.spawn(corner()).with_children(|corner| {
            corner.spawn((Heading, Pickable::IGNORE, when_narrow(hide)));
            corner.spawn((button("icon/chart", say!(name_record), Tone::Lilac), goes_to(Screen::Record)));
            corner.spawn((button("icon/gear", say!(button_settings), Tone::Lilac), goes_to(Menu::Settings)));
            if CAN.quit {
                corner.spawn((button("icon/quit", say!(button_quit), Tone::Lilac), observe(quit)));
            }
        });
    });
}

/// The top line, with its buttons in the right corner. On an upright phone it is under the menu.
fn corner() -> impl Bundle {
    let closer = when_small(|line: &mut Node| (line.padding, line.column_gap) = (UiRect::axes(px(8), px(6)), px(6)));
    let under = when_narrow(|line: &mut Node| *line = rigid(centred_row(6.0)));
    let (position_type, padding) = (PositionType::Absolute, UiRect::axes(px(24), px(16)));
    let line = Node {
        position_type,
        left: px(0),
        right: px(0),
        top: px(0),
        padding,
        align_items: AlignItems::Stretch,
        ..row(10.0)
    };
    (line, closer, under, Pickable::IGNORE)
}

fn moon() -> impl Bundle {
    let corner = Node { right: px(70), top: px(96), ..absolute() };
    let higher = when_compact(|node: &mut Node| (node.right, node.top) = (px(24), px(72)));
    (corner, higher, children![shrinking_picture("sky/moon", 96.0, 68.0)])
}

/// The hills span the window. In a very wide one they sink out of its foot, to leave the sky to the menu.
fn hills() -> impl Bundle {
    let whole = Node { width: vw(100), height: vw(22.5), ..default() };
    let seen = Node { left: px(0), bottom: px(0), max_height: vh(54), ..absolute() };
    let smaller = when_narrow(|picture: &mut Picture| picture.width = HILLS_WIDTH / 2.0);
    (seen, Pickable::IGNORE, children![(whole, image(HILLS, HILLS_WIDTH), smaller)])
}

/// Mosca, in a halo that keeps her dark outline from melting into the sky.
fn portrait() -> impl Bundle {
    let smaller = when_small(squared(150.0));
    let halo = Node { width: px(640), height: px(640), ..absolute() };
    (
        Node { margin: UiRect::bottom(px(130)), ..centred_row(0.0) },
        when_compact(|node: &mut Node| node.margin = UiRect::bottom(px(40))),
        // In a narrow window the halo reaches the menu, which must stay on top.
        ZIndex(-1),
        children![
            (halo, image("fx/glow", 128.0), Ink(Tone::Haze)),
            (shrinking_picture("mosca/portrait", 320.0, 194.0), smaller, when_narrow(squared(112.0)), Drift(10.0))
        ],
    )
}

fn spawn_menu(menu: &mut Ui, games: &LatestGames) {
    menu.spawn((Node { align_self: AlignSelf::Start, ..default() }, label("Mosca", Type::Hero, Tone::Cream)));
    let under = Node { margin: UiRect::new(px(4), px(0), px(-22), px(12)), ..default() };
    let closer = when_small(|line: &mut Node| line.margin.top = px(-9));
    // With little room, it gives way to the game that can be continued.
    menu.spawn((label(say!(title_motto), Type::Heading, Tone::Lilac), under, closer))
        .insert_if(when_compact(hide), || games.newest().is_some());
    if let Some(latest) = games.newest() {
        let title = shorten(&latest.title, 30);
        menu.spawn((banner("icon/play", say!(title_continue), title, Tone::Amber), triggers(latest.resume.clone())));
    }
    let words = if games.has_played() { say!(title_voyage_about) } else { say!(title_start_here) };
    let tone = if games.newest().is_some() { Tone::Cream } else { Tone::Amber };
    menu.spawn((banner("icon/book", say!(name_voyage), words, tone), triggers(Embark)));
    let columns = |shares: &[f32]| Node {
        display: Display::Grid,
        align_items: AlignItems::Stretch,
        grid_template_columns: shares.iter().copied().map(share).collect(),
        ..row(10.0)
    };
    let in_one = when_narrow(|line: &mut Node| line.grid_template_columns = vec![GridTrack::flex(1.0)]);
    menu.spawn((columns(&[1.0, 1.0]), in_one)).with_children(|line| {
        line.spawn((banner("icon/flag", say!(name_race), say!(title_race_about), Tone::Cream), triggers(EnterRace)));
        line.spawn((
            banner("icon/calendar", say!(name_today), say!(title_today_about), Tone::Cream),
            goes_to(Screen::Daily),
        ));
    });
    let in_two = when_narrow(|line: &mut Node| line.grid_template_columns = vec![share(1.1), share(1.0)]);
    menu.spawn((columns(&[2.3, 1.95, 1.3, 1.3]), in_two)).with_children(|line| {
        let classics = [
            ("icon/map", say!(name_meadow), Screen::Boards),
            ("icon/planet", say!(name_space), Screen::Hangar),
            ("icon/pickaxe", say!(name_cave), Screen::Caves),
        ];
        for (art, words, screen) in classics {
            line.spawn((button(art, words, Tone::Cream), goes_to(screen)));
        }
        line.spawn((button("icon/more", say!(title_more), Tone::Lilac), goes_to(Menu::More)));
    });
}

fn spawn_more(mut commands: Commands) {
    let buttons = |card: &mut Ui| {
        card.spawn((button("icon/infinity", say!(name_endless), Tone::Sand), triggers(PlayEndless)));
        card.spawn((button("icon/pencil", say!(name_worlds), Tone::Sand), goes_to(Screen::Worlds)));
        card.spawn((button("icon/folder", say!(title_open_file), Tone::Sand), triggers(AskForFile)));
        card.spawn((button("icon/save", say!(transfer_title), Tone::Sand), goes_to(Menu::Transfer)));
        keyed_button(card, ("icon/back", say!(button_back), Tone::Lilac), Intent::Back, goes_to(Menu::None));
    };
    dialog(&mut commands, Menu::More, 380.0, |card| _ = card.spawn(button_list()).with_children(buttons));
}

/// A wide button with a large label, and a few words more.
fn banner(art: &'static str, words: String, more: String, tone: Tone) -> impl Bundle {
    let face = slab(Node { padding: UiRect::axes(px(18), px(7)), overflow: Overflow::clip_x(), ..row(14.0) }, tone);
    let title = (Node { flex_grow: 1.0, ..default() }, label(words, Type::Title, Tone::Plum));
    let more = (text(more, Type::Strong, Tone::Plum), when_narrow(set_in(Type::Label)));
    (face, Focusable, children![icon(art, 30.0, Tone::Plum), title, more])
}

fn quit(_: On<Activate>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
