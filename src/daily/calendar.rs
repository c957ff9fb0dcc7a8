//! Today's board, a calendar of the days before, and each day's caption and result.

use bevy::{
    ecs::system::SystemParam,
    input_focus::InputFocus,
    prelude::*,
    ui_widgets::{Activate, observe},
};
use jiff::{ToSpan, civil::Date};

use super::{
    diary::{Days, Diary},
    maker::{BoardMaker, Pattern},
};
use crate::{
    frame::Frame,
    meadow::solve::generate::{level_of, seed_of},
    platform::clock::Today,
    playthrough::Source,
    prose,
    race::{records::Records, view::StartDailyRace},
    save::SaveApp,
    session::{Caption, CopyResult, HintFree, Opened, Share, Stars},
    ui::{
        Fill, Fit, Focusable, Named, Preferred, Screen, Toast, Tone, Type, Ui, absolute, button, centred, centred_pile,
        corner_mark, gap_across, growing, hang_planet, icon, label, page, page_top, pile, play_tune, refill,
        rest_of_row, rigid, rounded, row, scrolling, size, slab, spanning, spread, stars, triggers, when_compact,
        when_narrow, when_small, wrap,
    },
};

pub(super) fn plugin(app: &mut App) {
    let on_the_page = (greet_new_day, draw_month, expect_day).chain().run_if(in_state(Screen::Daily));
    app.add_systems(OnEnter(Screen::Daily), (spawn_daily, hang_planet("sky/planet"), play_tune("music/title")))
        .add_systems(Update, on_the_page.in_set(Frame::React));
    let has_news = resource_changed::<Stars>.or_eager(resource_exists_and_changed::<Source>);
    app.load_progress::<Days>()
        .add_observer(caption_day)
        .add_observer(copy_result)
        .add_systems(Update, tell_streak.run_if(has_news).in_set(Frame::Animate));
}

/// The calendar is no wider than this.
const WIDTH: f32 = 900.0;

/// The grid of days.
#[derive(Component, Clone, Copy)]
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

/// Holds the streaks.
#[derive(Component)]
struct Foot;

/// The square of a day that can be played.
#[derive(Component)]
struct Day(Date);

/// The level and the seed of a day's board.
pub fn pattern_of(day: Date) -> Pattern {
    Pattern { level: level_of(day), seed: seed_of(day) }
}

fn spawn_daily(mut commands: Commands, today: Res<Today>) {
    let turns_page = |months: i32| {
        observe(move |_: On<Activate>, mut commands: Commands, mut month: Single<&mut Month>| {
            match month.first.saturating_add(months.months()) {
                first if first > month.today => commands.trigger(Toast(say!(daily_no_next_month))),
                first => month.first = first,
            }
        })
    };
    commands.spawn(page(Screen::Daily)).with_children(|page| {
        page_top(page, &say!(daily_eyebrow), &say!(daily_title), Screen::Title, |actions| {
            actions.spawn((button("icon/flag", say!(daily_todays_race), Tone::Cream), triggers(StartDailyRace)));
        });
        // On a phone each day keeps a finger's height, and the month scrolls if it must.
        let from_the_top = when_small(|calendar: &mut Node| calendar.justify_content = JustifyContent::Start);
        page.spawn((scrolling(growing(centred_pile(10.0))), from_the_top)).with_children(|calendar| {
            calendar.spawn((spanning(WIDTH, rigid(spread())), when_narrow(gap_across(4.0)))).with_children(|top| {
                top.spawn((button("icon/undo", say!(daily_earlier), Tone::Lilac), turns_page(-1)));
                top.spawn((MonthName, Node { flex_basis: px(0), flex_grow: 1.0, min_width: px(0), ..pile(0.0) }));
                top.spawn((button("icon/redo", say!(daily_later), Tone::Lilac), turns_page(1)));
            });
            let grid = Node {
                display: Display::Grid,
                grid_template_columns: vec![RepeatedGridTrack::flex(7, 1.0)],
                grid_template_rows: vec![GridTrack::auto(), RepeatedGridTrack::flex(6, 1.0)],
                align_items: AlignItems::Stretch,
                max_height: px(500),
                ..spanning(WIDTH, growing(row(9.0)))
            };
            let closer = when_compact(|grid: &mut Node| (grid.row_gap, grid.column_gap) = (px(7), px(7)));
            let whole = when_small(|grid: &mut Node| (grid.flex_shrink, grid.min_height) = (0.0, px(390)));
            let taller = when_narrow(|grid: &mut Node| (grid.column_gap, grid.min_height) = (px(4), px(440)));
            calendar.spawn((Month::around(today.0), grid, closer, whole, taller));
            calendar.spawn((Foot, spanning(WIDTH, rigid(row(6.0))), when_small(wrap)));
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
    month: Single<(Entity, Ref<Month>)>,
    fit: Res<Fit>,
    name: Single<Entity, With<MonthName>>,
    foot: Single<Entity, With<Foot>>,
    pages: Pages,
    marks: Res<HintFree>,
) {
    if !month.1.is_changed() && !fit.is_changed() {
        return;
    }
    let (entity, Month { first, today }) = (month.0, *month.1);
    let diary = pages.diary();
    refill(&mut commands, *name, |name| {
        name.spawn(label(prose::month_and_year(first), Type::Heading, Tone::Cream));
        name.spawn(centred(diary.month(first).join(" · "), Type::Small, Tone::Lilac));
    });
    refill(&mut commands, *foot, |foot| spawn_streaks(foot, &diary));
    refill(&mut commands, entity, |grid| {
        let mut week: Vec<_> = first.series(1.day()).take(7).collect();
        week.sort_by_key(|day| day.weekday().to_monday_zero_offset());
        for day in week {
            let level = if *fit == Fit::Narrow { String::new() } else { level_of(day).in_words() };
            grid.spawn(centred(prose::join(" · ", [prose::short_weekday(day), level]), Type::Small, Tone::Lilac));
        }
        (0..first.weekday().to_monday_zero_offset()).for_each(|_| _ = grid.spawn(Node::default()));
        for day in first.series(1.day()).take(first.days_in_month() as usize) {
            let in_a_line = Node { padding: UiRect::horizontal(px(fit.pick(8, 5))), column_gap: px(0), ..spread() };
            let face = if *fit == Fit::Narrow { centred_pile(0.0) } else { in_a_line };
            let date = |tone| label(day.day().to_string(), Type::Heading, tone);
            if day > today {
                let faint = Node { padding: UiRect::horizontal(px(8)), ..rounded(14.0, face) };
                grid.spawn((faint, Fill(Tone::Orbit), children![date(Tone::Lilac)]));
                continue;
            }
            let (is_today, earned) = (day == today, diary.stars.of(&Source::Daily { day }));
            let mut cell =
                grid.spawn((slab(face, if is_today { Tone::Amber } else { Tone::Cream }), Focusable, plays(day)));
            cell.insert_if(Preferred, || is_today).with_child(date(Tone::Plum));
            if marks.has(&Source::Daily { day }) {
                cell.with_child(corner_mark(24.0));
            }
            if let Some(finish) = diary.races.on(day) {
                cell.with_child(pennant(finish.is_won));
            }
            if earned > 0 {
                cell.with_child(badge(earned, if fit.is_a_phone() { 12.0 } else { 18.0 }));
            } else if is_today {
                // A day has room for a short word.
                match say!(name_today) {
                    long if long.chars().count() > 5 => {
                        cell.with_child((icon("icon/play", 16.0, Tone::Plum), Named(long)))
                    }
                    short => cell.with_child(label(short, fit.pick(Type::Strong, Type::Label), Tone::Plum)),
                };
            }
        }
    });
}

fn spawn_streaks(foot: &mut Ui, diary: &Diary) {
    let (board, race) = (diary.board_streak(), diary.race_streak());
    let streaks = [
        (board, say!(daily_board_streak, streak = board.in_words())),
        (race, say!(daily_race_streak, streak = race.in_words())),
    ];
    for (streak, words) in streaks {
        let flame = icon("icon/flame", 22.0, if streak.now > 0 { Tone::Amber } else { Tone::Haze });
        let apart = Node { margin: UiRect::right(px(size::GAP)), ..row(6.0) };
        foot.spawn((apart, children![flame, label(words, Type::Label, Tone::Cream)]));
    }
    foot.spawn(rest_of_row());
    let games = [Source::Daily { day: diary.today }, Source::DailyRace { day: diary.today }];
    let results = prose::join("\n\n", games.iter().filter_map(|game| diary.result(game)));
    if !results.is_empty() {
        foot.spawn((button("icon/copy", say!(daily_copy_result), Tone::Amber), triggers(Share::result(results))));
    }
}

/// On the corner of a day whose race was run: a cup if it was won, and otherwise a flag.
fn pennant(is_won: bool) -> impl Bundle {
    let (art, tone, name) = if is_won {
        ("icon/trophy", Tone::Amber, say!(daily_race_won))
    } else {
        ("icon/flag", Tone::Lilac, say!(daily_race_lost))
    };
    let disc =
        Node { left: px(-9), top: px(-9), padding: UiRect::all(px(3)), border_radius: BorderRadius::MAX, ..absolute() };
    (disc, Fill(Tone::Slate), Named(name), Pickable::IGNORE, children![icon(art, 16.0, tone)])
}

/// Stars on a dark ground, since today's square is as gold as they are.
fn badge(earned: u8, width: f32) -> impl Bundle {
    let pill = Node { padding: UiRect::all(px(3)), border_radius: BorderRadius::MAX, ..default() };
    (pill, Fill(Tone::Slate), Pickable::IGNORE, children![stars(earned, 3, width)])
}

fn plays(day: Date) -> impl Bundle {
    let play = move |_: On<Activate>, mut commands: Commands, mut maker: ResMut<BoardMaker>| {
        maker.play(&mut commands, pattern_of(day), Source::Daily { day });
    };
    (Day(day), observe(play))
}

/// The parts of the save that make a [`Diary`].
#[derive(SystemParam)]
pub(super) struct Pages<'w> {
    days: Res<'w, Days>,
    stars: Res<'w, Stars>,
    races: Res<'w, Records>,
    today: Res<'w, Today>,
}

impl Pages<'_> {
    pub fn diary(&self) -> Diary<'_> {
        Diary { days: &self.days, stars: &self.stars, races: &self.races, today: self.today.0 }
    }
}

fn caption_day(opened: On<Opened>, mut commands: Commands) {
    if let Source::Daily { day } = **opened {
        let level = level_of(day).label();
        commands.insert_resource(Caption::plain(format!("{} · {level}", prose::weekday_and_date(day))));
    }
}

fn tell_streak(source: If<Res<Source>>, If(mut caption): If<ResMut<Caption>>, pages: Pages) {
    let diary = pages.diary();
    if let Source::Daily { day } = **source {
        let streak = diary.board_streak().in_words();
        caption.triumph =
            Some(if day == diary.today { say!(daily_todays_streak, streak) } else { say!(daily_your_streak, streak) });
    }
}

fn copy_result(wish: On<CopyResult>, mut commands: Commands, pages: Pages) {
    if let Some(text) = pages.diary().result(&wish) {
        commands.trigger(Share::result(text));
    }
}
