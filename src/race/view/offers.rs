//! The rewards on offer, under the map. The one that is looked at shows on the map what it would change.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    briefing::{Briefing, foot, is_hidden},
    map::News,
    scouting::{Looking, Scouting, Sight},
    shown::{Show, Shown, Stage, showing},
};
use crate::{
    prose::{self, percent},
    race::{
        build::{MOST_HEARTS, Reward},
        course::Pay,
        gear::weight_of,
        rules::{Action, Race, Refusal},
        solve::duel,
        text::{names::items_in_words, news::reason, sights::TRIFLE},
    },
    session::Hints,
    ui::{
        Fit, Focusable, Menu, Named, Nudge, Quiet, Tone, Type, Ui, centred_row, column, growing, label, panel, picture,
        refill, rest_of_row, rigid, row, scrolls_on_a_phone, slab, text, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_exists_and_changed::<Shown>.or_eager(resource_changed::<Fit>).or_eager(state_changed::<Menu>);
    let has_news = resource_exists_and_changed::<Shown>
        .or_eager(resource_changed::<Scouting>)
        .or_eager(resource_changed::<Looking>)
        .or_eager(resource_changed::<Hints<Race>>);
    let filling = (show_offers, focus_first).chain().run_if(is_stale).run_if(showing(Stage::Reward));
    app.add_systems(Update, filling.in_set(Show::Fill))
        .add_systems(Update, tell_changes.run_if(has_news).run_if(showing(Stage::Reward)).in_set(Show::Tell));
}

fn show_offers(
    mut commands: Commands,
    shown: Res<Shown>,
    menu: Res<State<Menu>>,
    fit: Res<Fit>,
    slot: Single<Entity, With<Briefing>>,
) {
    refill(&mut commands, *slot, |slot| {
        if is_hidden(**menu, *fit) {
            return;
        }
        slot.spawn(foot(*fit)).with_children(|foot| {
            let in_a_column = when_small(|cards: &mut Node| *cards = growing(column(0.0)));
            foot.spawn((growing(default()), in_a_column)).with_children(|area| {
                let line = Node { align_items: AlignItems::Stretch, ..growing(row(fit.pick(14.0, 4.0))) };
                let line = if fit.is_a_phone() { growing(column(3.0)) } else { line };
                area.spawn((line, scrolls_on_a_phone())).with_children(|cards| {
                    shown
                        .position
                        .standing
                        .offers(&shown.course)
                        .into_iter()
                        .for_each(|offer| spawn_offer(cards, &shown, offer, *fit, shown.is_changed()));
                    let face = Node { align_self: AlignSelf::Center, ..face() };
                    let words = children![label(say!(run_pass), Type::Strong, Tone::Plum)];
                    cards.spawn((Sight::Choice(Action::Leave), slab(face, Tone::Sand), Focusable, Quiet, words));
                });
            });
        });
    });
}

fn face() -> Node {
    Node { padding: UiRect::axes(px(6), px(2)), ..rigid(centred_row(2.0)) }
}

fn spawn_offer(cards: &mut Ui, shown: &Shown, (place, offer): (usize, Reward), fit: Fit, is_new: bool) {
    let lines = Node {
        padding: UiRect::axes(px(fit.pick(12, 6)), px(fit.pick(6, 2))),
        justify_content: JustifyContent::SpaceBetween,
        ..column(0.0)
    };
    let lines = if fit.is_a_phone() { rigid(lines) } else { growing(lines) };
    cards
        .spawn(panel(lines, Tone::Cream))
        .observe(look_at_offer(place))
        .insert_if(Nudge::stamp(0.08 * place as f32), || is_new)
        .with_children(|card| {
            card.spawn(Node { flex_wrap: FlexWrap::Wrap, ..rigid(row(6.0)) }).with_children(|top| {
                top.spawn(picture(offer.art(), fit.pick(56.0, 26.0)));
                top.spawn((rest_of_row(), text(offer.title(), fit.pick(Type::Heading, Type::Label), Tone::Plum)));
                if fit == Fit::Narrow {
                    spawn_ways(top, shown, place, offer, fit);
                }
            });
            card.spawn((rigid(default()), text(offer.about().summary, fit.pick(Type::Body, Type::Small), Tone::Plum)));
            if fit != Fit::Narrow {
                spawn_ways(card, shown, place, offer, fit);
            }
        });
}

/// An observer: a press anywhere on a card looks at the first way to take it, unless one is looked at already.
fn look_at_offer(place: usize) -> impl Fn(On<Pointer<Press>>, Query<(Entity, &Sight)>, ResMut<InputFocus>) {
    move |_, sights, mut focus| {
        let is_a_way = |sight: &Sight| matches!(*sight, Sight::Choice(Action::Take(own, _)) if own == place);
        let ways = Vec::from_iter(sights.iter().filter(|way| is_a_way(way.1)).map(|way| way.0));
        if let Some(&first) = ways.first().filter(|_| !focus.get().is_some_and(|focused| ways.contains(&focused))) {
            focus.set(first, FocusCause::Navigated);
        }
    }
}

/// Adds a button for each way to take an offer, with a picture of whatever she would give up.
fn spawn_ways(card: &mut Ui, Shown { course, position, .. }: &Shown, place: usize, offer: Reward, fit: Fit) {
    let mut ways = position.standing.takings(course);
    ways.retain(|(action, _)| matches!(*action, Action::Take(own, _) if own == place));
    card.spawn(rigid(row(3.0))).with_children(|line| {
        if ways.is_empty() {
            let why = text(reason(course, position, Refusal::NoRoom(offer)), Type::Small, Tone::Danger);
            line.spawn((Node { max_width: px(190), ..default() }, why));
        }
        for &(action, after) in &ways {
            let lost = position.standing.build().beyond(after.build());
            let (words, name) = match (&lost[..], ways.len()) {
                ([], _) => (say!(run_take), say!(run_take_offer, offer = items_in_words([offer]))),
                (_, several) => (
                    if several > 1 || fit == Fit::Narrow { say!(run_drop) } else { say!(run_take_and_drop) },
                    say!(run_take_offer_for, offer = items_in_words([offer]), lost = items_in_words(lost.clone())),
                ),
            };
            let face = Node { flex_grow: 1.0, ..face() };
            line.spawn((Sight::Choice(action), slab(face, Tone::Amber), Focusable, Quiet, Named(name))).with_children(
                |button| {
                    button.spawn(label(words, Type::Strong, Tone::Plum));
                    lost.iter().for_each(|item| _ = button.spawn(picture(item.art(), fit.pick(28.0, 22.0))));
                },
            );
        }
    });
}

fn focus_first(
    shown: Res<Shown>,
    menu: Res<State<Menu>>,
    sights: Query<(Entity, &Sight)>,
    mut focus: ResMut<InputFocus>,
) {
    let first = shown.position.standing.takings(&shown.course).first().map_or(Action::Leave, |way| way.0);
    if let Some((button, _)) = sights.iter().find(|sight| *sight.1 == Sight::Choice(first) && *menu == Menu::None) {
        focus.set(button, FocusCause::Navigated);
    }
}

fn tell_changes(
    shown: Res<Shown>,
    looking: Res<Looking>,
    scouting: Res<Scouting>,
    hint: Res<Hints<Race>>,
    mut line: Single<&mut Text, With<News>>,
) {
    let (course, standing, supposed) = (&shown.course, shown.position.standing, looking.supposed(&shown));
    let picks = standing.prize.filter(|prize| prize.taken.is_none()).map(|prize| &course.sites[prize.site].pay);
    let task = if matches!(picks, Some(Pay::Rewards(2.., _))) { say!(run_take_two) } else { say!(run_take_one) };
    let homes = |site| {
        Some([scouting.outlook(&shown, site, standing.build())?.home, scouting.outlook(&shown, site, supposed)?.home])
    };
    let ahead = standing.boards_ahead(course);
    let changes = ahead.iter().map(|&site| homes(site)).collect::<Option<Vec<_>>>().map(|changes| {
        let [better, worse] =
            [1.0, -1.0].map(|sign| changes.iter().filter(|[now, then]| (then - now) * sign >= TRIFLE).count());
        let in_the_vault: Vec<_> =
            ahead.iter().zip(&changes).filter(|(site, _)| course.sites[**site].pay == Pay::Showdown).collect();
        let [now, then] = [0, 1].map(|when| {
            percent(duel(&Vec::from_iter(in_the_vault.iter().map(|(_, homes)| homes[when])), MOST_HEARTS, 0, 0))
        });
        say!(run_changes, better, worse, now, then)
    });
    let changes = changes.unwrap_or_else(|| "…".to_owned());
    let words = match (supposed.beyond(standing.build()), standing.build().beyond(supposed)) {
        (gained, _) if gained.is_empty() => {
            let limit = standing.build().weight_limit(course.weight_limit);
            say!(run_gear_weighs, weight = weight_of(standing.kit), limit)
        }
        (gained, lost) if lost.is_empty() => say!(run_gain, gained = items_in_words(gained), changes),
        (gained, lost) => say!(run_exchange, gained = items_in_words(gained), lost = items_in_words(lost), changes),
    };
    line.0 = hint.shown.as_ref().map_or(prose::sentences([task, words]), |hint| hint.words.clone());
}
