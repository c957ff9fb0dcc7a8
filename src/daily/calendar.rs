//! Today's board, and a calendar of the days before.

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    ui_widgets::{Activate, observe},
};
use jiff::{ToSpan, civil::Date};

use super::maker::{BoardMaker, Pattern};
use crate::{
    frame::Frame,
    meadow::solve::generate::days::{level_of, seed_of},
    platform::clock::Today,
    playthrough::Source,
    race::view::StartDailyRace,
    session::{Caption, HintFree, Opened, Stars},
    ui::{
        Fill, Focusable, Preferred, Screen, Tone, Type, button, centred, corner_mark, growing, hang_planet, label,
        page, page_top, pile, play_tune, refill, row, slab, spread, stars, triggers, when_compact,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Daily), (spawn_daily, hang_planet("sky/planet"), play_tune("music/title")))
        .add_observer(caption_day)
        .add_systems(
            Update,
            (greet_new_day, draw_month, expect_day).chain().run_if(in_state(Screen::Daily)).in_set(Frame::React),
        );
}

/// The grid of days.
#[derive(Component)]
struct Month {
    /// The first day of the month that it shows.
    first: Date,
    /// The last day that can be played.
    today: Date,
}

impl Month {
    fn around(today: Date) -> Self {
        Self { first: today.first_of_month(), today }
    }
}

#[derive(Component)]
struct MonthName;

/// The square of a day that can be played.
#[derive(Component)]
struct Day(Date);

/// The level and the seed of a day's board.
pub fn pattern_of(day: Date) -> Pattern {
    Pattern { level: level_of(day), seed: seed_of(day) }
}

fn spawn_daily(mut commands: Commands, today: Res<Today>) {
    let turns_page = |months: i32| {
        observe(move |_: On<Activate>, mut month: Single<&mut Month>| {
            month.first = month.first.saturating_add(months.months()).min(month.today.first_of_month());
        })
    };
    commands.spawn(page(Screen::Daily)).with_children(|page| {
        page_top(page, "Today's board", "Harder by the weekend", Screen::Title, |actions| {
            actions.spawn((button("icon/flag", "Today's race", Tone::Cream), triggers(StartDailyRace)));
        });
        page.spawn(Node { justify_content: JustifyContent::Center, ..growing(pile(10.0)) }).with_children(|calendar| {
            calendar.spawn(Node { width: percent(100), max_width: px(900), ..spread() }).with_children(|top| {
                top.spawn((button("icon/undo", "Earlier", Tone::Lilac), turns_page(-1)));
                top.spawn((MonthName, label("", Type::Heading, Tone::Cream)));
                top.spawn((button("icon/redo", "Later", Tone::Lilac), turns_page(1)));
            });
            let (columns, rows) =
                (vec![RepeatedGridTrack::flex(7, 1.0)], vec![GridTrack::auto(), RepeatedGridTrack::flex(6, 1.0)]);
            let grid = Node {
                display: Display::Grid,
                grid_template_columns: columns,
                grid_template_rows: rows,
                align_items: AlignItems::Stretch,
                ..row(9.0)
            };
            calendar.spawn((
                Month::around(today.0),
                Node { width: percent(100), max_width: px(900), max_height: px(500), ..growing(grid) },
                when_compact(|node: &mut Node| (node.row_gap, node.column_gap) = (px(7), px(7))),
            ));
        });
    });
}

fn greet_new_day(today: Res<Today>, mut month: Single<&mut Month>) {
    if month.today != today.0 {
        **month = Month::around(today.0);
    }
}

/// The day with focus is the likeliest to be played, and otherwise today.
fn expect_day(focus: Res<InputFocus>, days: Query<&Day>, today: Res<Today>, mut maker: ResMut<BoardMaker>) {
    let focused = focus.get().and_then(|entity| days.get(entity).ok());
    maker.expect(Some(pattern_of(focused.map_or(today.0, |day| day.0))));
}

fn draw_month(
    mut commands: Commands,
    month: Single<(Entity, &Month), Changed<Month>>,
    mut name: Single<&mut Text, With<MonthName>>,
    best_stars: Res<Stars>,
    marks: Res<HintFree>,
) {
    let (entity, &Month { first, today }) = *month;
    name.0 = first.strftime("%B %Y").to_string();
    refill(&mut commands, entity, |grid| {
        let mut week: Vec<_> = first.series(1.day()).take(7).collect();
        week.sort_by_key(|day| day.weekday().to_monday_zero_offset());
        for day in week {
            let heading = format!("{} · {}", day.strftime("%a"), level_of(day).name().to_lowercase());
            grid.spawn(centred(heading, Type::Small, Tone::Lilac));
        }
        (0..first.weekday().to_monday_zero_offset()).for_each(|_| _ = grid.spawn(Node::default()));
        for day in first.series(1.day()).take(first.days_in_month() as usize) {
            let face = Node { padding: UiRect::horizontal(px(5)), column_gap: px(0), ..spread() };
            if day > today {
                let faint =
                    Node { border_radius: BorderRadius::all(px(14)), padding: UiRect::horizontal(px(8)), ..face };
                grid.spawn((
                    faint,
                    Fill(Tone::Orbit),
                    children![label(day.day().to_string(), Type::Heading, Tone::Lilac)],
                ));
                continue;
            }
            let (is_today, earned) = (day == today, best_stars.of(&Source::Daily { day }));
            let mut cell =
                grid.spawn((slab(face, if is_today { Tone::Amber } else { Tone::Cream }), Focusable, plays(day)));
            cell.insert_if(Preferred, || is_today).with_child(label(day.day().to_string(), Type::Heading, Tone::Plum));
            if marks.has(&Source::Daily { day }) {
                cell.with_child(corner_mark(24.0));
            }
            if earned > 0 {
                cell.with_child(badge(earned));
            } else if is_today {
                cell.with_child(label("Today", Type::Strong, Tone::Plum));
            }
        }
    });
}

/// Stars on a dark ground, since today's square is as gold as they are.
fn badge(earned: u8) -> impl Bundle {
    let pill = Node { padding: UiRect::all(px(3)), border_radius: BorderRadius::MAX, ..default() };
    (pill, Fill(Tone::Slate), Pickable::IGNORE, children![stars(earned, 3, 18.0)])
}

fn plays(day: Date) -> impl Bundle {
    let play = move |_: On<Activate>, mut commands: Commands, mut maker: ResMut<BoardMaker>| {
        maker.play(&mut commands, pattern_of(day), Source::Daily { day });
    };
    (Day(day), observe(play))
}

fn caption_day(opened: On<Opened>, mut commands: Commands) {
    if let Source::Daily { day } = **opened {
        let level = level_of(day).name();
        commands.insert_resource(Caption::plain(format!("{} · {level}", day.strftime("%A %-d %B %Y"))));
    }
}
