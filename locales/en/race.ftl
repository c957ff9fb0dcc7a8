### The Race: Mosca (a fly, "she") races a rival wasp across planets, for artifacts. Each planet has sites to land on: boards and caves.
### Throughout, $rival, $planet, $ship, $item and $items are nouns, with forms. $items may be a list, or "nothing".
### "Home" is a board's goal, and "dusk" its limit of turns. The showdown is three boards against the rival, in the vault.

## The terminal's opening and help

race_title = The Race. Rank { $rank }, { $name }: { $twist }
race_title_with_seed = The Race, seed { $seed }. Rank { $rank }, { $name }: { $twist }
race_goal = Gather gear, charms and artifacts, and beat the rival in the vault at the far end.
race_goal_without_vault = Take 5 artifacts before the rival does.
# "look" and "help" are commands: keep them.
race_first_commands = Type look for the map, and help for the commands.
race_opening_ship = Mosca flies { FORM($ship, "the") }.
race_opening_rival = The rival is { $rival }.
# Keep the commands: moveto, movein, moveout, land, look, up, down, left, right, wait, use, "use clover up-left", risk,
# take, for, leave, go north, grab, drop left, examine, inventory, hint, odds, review, help, quit and give up.
# Words in capitals stand for what the player fills in: translate those.
race_help =
    On the map: moveto NAME: fly along a lane. movein, moveout: fly along the first. land N: land on a site here.
      Each takes a day, and the rival then acts. look: list every planet. look N, look PLANET: describe sites.
      A chance is exact, for best play with what Mosca carries.
    On a board: up, down, left, right, or wait beside an edge or a rock. use NAME DIRECTION: use gear, as in "use clover up-left". risk: each move's risk.
      Each piece works once on every board. Home pays, dusk loses the day, and being eaten loses a heart too.
    At a reward: take N, or take N for NAME to say what she gives up. leave: take nothing.
    In a cave: go north, grab NAME, drop left, examine NAME and inventory, as in gRUe.
      leave: from the first room with the gear that you carry, or from any other with what you brought.
    The vault opens when either ship has four artifacts. Beat the wasp home on two of its three boards to win. Gear works on it too.
      Whoever has more artifacts starts two turns ahead for each, and her daylight grows or shrinks by as many. Each board lost costs a heart.
      leave: give up one of its boards.
    Anywhere: look, hint, odds, review, help, quit, and give up to end the race as a loss. There is no undo and no restart.

## How the race stands

race_standing = Day { $day }. Mosca has { $artifacts ->
    [one] { $artifacts } artifact
   *[other] { $artifacts } artifacts
} and { $hearts ->
    [one] { $hearts } heart
   *[other] { $hearts } hearts
}, and carries { FORM($items, "the") }. { $rival } has { $rival_artifacts }.
race_daylight_figure = Daylight: { $turns }.
race_daylight_left = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
} of daylight left.
race_daylight_at_first = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
} of daylight.
race_cave_turns_left = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
} left.
race_lead_level = They start level.
race_lead_hers = Mosca starts { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
} ahead.
race_lead_rivals = { $rival } starts { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
} ahead.
race_showdown_stands = The showdown stands at { $won }–{ $lost }.

## What the rival will do next

race_tonight_flies = Tonight { $rival } flies to { $planet }.
race_rival_waits_here = { $rival } waits here. The showdown begins within { $days ->
    [one] { $days } day
   *[other] { $days } days
}.
# "It" is the vault.
race_rival_waits_afar = { $rival } waits at the vault, { $flights ->
    [one] { $flights } flight
   *[other] { $flights } flights
} away. In { $days ->
    [one] { $days } day
   *[other] { $days } days
} it draws Mosca in, a turn behind for each flight left.
race_tonight_searches = Tonight { $rival } has a { $chance } chance to take { $planet }'s artifact.
race_tonight_may_open_vault = Tonight { $rival } has a { $chance } chance to take { $planet }'s artifact, and open the vault.
race_tonight_may_win = Tonight { $rival } has a { $chance } chance to take { $planet }'s artifact, and win.

## The map in the terminal: "Mars (Mosca is here; ice; leads to Io and Titan):", and then a line for each site

race_note_mosca_here = Mosca is here
race_note_rival_here = { $rival } is here
race_note_rule = { FORM($rule, "note") }
# $planets is a list of nouns, and has their forms.
race_note_leads_to = leads to { $planets }
race_note_back_to = back to { $planets }
# Between such notes.
race_note_gap = {"; "}
race_planet_with_notes = { $planet } ({ $notes })
# $heading is a planet, with or without notes.
race_planet_heading = { $heading }:
race_planet_is_bare = { $heading }: nothing left.
race_site_without_room = { $number }: an artifact, for which she has no room.
# "1: 85% home, for an artifact." That is her chance of getting home, and what it would pay.
race_site_with_chance = { $number }: { $chance } home, for { $pay }.
# $site is a number, or a name as below.
race_site_and_pay = { $site }: { $pay }.
# "Mars 2".
race_site_name = { $planet } { $number }

## What a site pays: $pay above

race_pay_artifact = an artifact
race_pay_one_of = one of { $items }
race_pay_two_of = two of { $items }
race_pay_cave = a cave with { $items }
race_pay_showdown = a win in the showdown

## Kinds of site. Each is a noun, and also a title. The ordinal forms tell apart two alike on one planet.

race_site_kind_artifact = artifact
    .the = the artifact
    .first = the first artifact
    .second = the second artifact
    .third = the third artifact
# A board that pays a reward.
race_site_kind_gift = gift
    .the = the gift
    .first = the first gift
    .second = the second gift
    .third = the third gift
race_site_kind_double_gift = double gift
    .the = the double gift
    .first = the first double gift
    .second = the second double gift
    .third = the third double gift
race_site_kind_cave = cave
    .the = the cave
    .first = the first cave
    .second = the second cave
    .third = the third cave
race_site_kind_showdown = showdown
    .the = the showdown

## A site, seen from afar

race_site_gone = { $site } is gone.
# $changes is one or two sentences.
race_with_item = With { FORM($item, "the") }: { $changes }
# The chances of getting home, of running out of daylight, and of being eaten.
race_best_play_with = Best play with { FORM($items, "the") }: home { $home }, dusk { $dusk }, eaten { $eaten }.

## A cave's plan: "Hall: bell (4 lb); north to Crypt, locked, dark"

race_plan_room = { $room }: { $notes }
race_plan_treasure = { FORM($item, "listed") } ({ $weight })
race_plan_exit = { $way } to { $room }
# These three are said of an exit.
race_plan_locked = locked
race_plan_frail = bears { $weight }
race_plan_dark = dark

## Rewards on offer

# "leave" is a command: keep it.
race_take_one = Take one, or type leave. Her pockets bear { $weight }.
race_numbered_offer = { $number }. { $offer }
race_cannot_take = She cannot take it.
# A command, and then a sentence or two on what it would do.
race_command_and_effect = { $command }: { $effect }
race_gives_up_items = She gives up { FORM($items, "the") }.
# How a reward would change her chance on a board: "Mars 2 from 40% to 85%".
race_board_change = { $site } from { $now } to { $then }
# A list of those.
race_board_changes = { $changes }.
race_no_board_changes = No board near or in the vault changes.

## What happens

race_cave_quest = Be back here within { $turns } turns to keep what she carries.
# "leave" is a command: keep it.
race_cave_quest_untimed = Carry gear back to this room, and type leave.
race_mosca_flies = Mosca flies to { $planet }.
# "Mosca lands on Mars 2, the gift."
race_mosca_lands = Mosca lands on { $site }, { FORM($kind, "the") }.
race_mosca_takes = Mosca takes { FORM($item, "the") }.
race_mosca_leaves_item = She leaves { FORM($item, "the") } behind.
race_mosca_passes = Mosca leaves the rest.
race_mosca_opens_vault = Her fourth artifact opens the vault! The fifth lies inside.
# Here and in the next: the rival's fourth artifact.
race_rival_draws_level = That is { $rival }'s fourth, and the ships are level.
race_rival_opens_vault = That is { $rival }'s fourth, and it opens the vault!
race_drawn_in = Time is up, and the vault draws Mosca in.
race_rival_flies = { $rival } flies to { $planet }.
race_rival_takes = { $rival } takes an artifact from { $planet }!
race_rival_misses = { $rival } finds nothing on { $planet }.

## How a visit to a site ends

race_home_out_of_reach = Home is out of reach before dusk.
race_dusk_falls = Dusk falls.
# She gets home first.
race_beats_rival = Mosca beats { $rival } to it.
race_wins_reward = A reward is hers to choose.
race_wins_two_rewards = Two rewards are hers to choose.
race_wins_artifact = The artifact is hers.
race_board_is_rivals = The board is { $rival }'s, and it costs a heart.
race_day_lost = The day is lost, but the site stays.
race_spared = The thimble takes the bite. The day is lost, but no heart.
race_day_and_heart_lost = The day is lost, and a heart. The site stays.
race_leaves_cave = Mosca leaves the cave with { FORM($items, "the") }.
# The mouth of the cave.
race_not_at_mouth = Mosca is not back at the mouth, and leaves with what she brought.
race_met_grue = It costs a heart. Mosca leaves with what she brought.

## How the race ends

race_victory_in_showdown = Mosca wins the showdown { $won }–{ $lost }, and the race, in { $days ->
    [one] { $days } day
   *[other] { $days } days
}.
race_victory_on_artifacts = Mosca wins the race, { $hers } artifacts to { $theirs }, in { $days ->
    [one] { $days } day
   *[other] { $days } days
}.
race_defeat_in_showdown = { $rival } wins the showdown { $lost }–{ $won }, and the race, in { $days ->
    [one] { $days } day
   *[other] { $days } days
}.
race_defeat_on_artifacts = { $rival } wins the race, { $theirs } artifacts to { $hers }, in { $days ->
    [one] { $days } day
   *[other] { $days } days
}.
race_out_of_hearts = Mosca has no hearts left, and loses the race on day { $day }.
race_conceded = Mosca gave the race up on day { $day }.

## A finished race, in a record. No full stop.

race_finish_won = Won { $hers }–{ $theirs } in { $days ->
    [one] { $days } day
   *[other] { $days } days
}
race_finish_lost = Lost { $hers }–{ $theirs } in { $days ->
    [one] { $days } day
   *[other] { $days } days
}
race_finish_won_showdown = Won the showdown { $hers }–{ $theirs } in { $days ->
    [one] { $days } day
   *[other] { $days } days
}
race_finish_lost_showdown = Lost the showdown { $hers }–{ $theirs } in { $days ->
    [one] { $days } day
   *[other] { $days } days
}
# $finish is one of those four.
race_finish_with_hints = { $finish }, with hints

## Why something cannot be done

race_refusal_choose_first = First take a reward, or leave it.
race_refusal_no_reward = No reward is on offer.
race_refusal_map_only = That is for the map, once this day is over.
race_refusal_board_only = That is for a board, and Mosca is not on one.
race_refusal_cave_only = That is for a cave, and Mosca is not in one.
race_refusal_no_planet = There is no planet that way, or no lane to it.
race_refusal_not_here = That site is on another planet. Fly there first.
race_refusal_gone = That site is gone.
race_refusal_vault_shut = The vault opens when either ship has four artifacts.
race_refusal_in_showdown = The showdown's boards come in order, and there is no leaving once it has begun.
race_refusal_hold_full = Mosca has her four artifacts. The fifth lies in the vault.
race_refusal_no_offer = There is no such reward.
race_refusal_full_hearts = Mosca has all the hearts that she can.
race_refusal_has_charm = Mosca has that charm already.
race_refusal_too_heavy = That is too heavy for this ship.
race_refusal_not_carried = Mosca has no { $item } to use here.
race_refusal_not_aimed = { CAPITAL(FORM($item, "the")) } works by itself.
race_refusal_no_creature = { CAPITAL(FORM($item, "the")) } cannot be used that way. It needs a frog, a spider or the wasp within { $range } squares, with no rock between, and room to work.
race_refusal_barred = { CAPITAL(FORM($item, "the")) } cannot be used that way.

## Answers to typed commands

# "Type land 1 or land 2."
race_type_one_of = Type { $commands }.
# Between two such commands.
race_commands_gap = {" or "}
race_risks_only_on_board = There are risks only on a board.
# To bump is to fly into an edge or a rock, and so stay put.
race_nothing_to_bump = She waits by a bump, and there is nothing here to bump.
# "use bell up: 25%."
race_risk_of_command = { $command }: { $risk }.
race_lanes_lead_to = Lanes lead to { $planets }.
# "take" is a command: keep it.
race_how_to_take = Type take, and a reward's number.
race_does_not_carry = Mosca does not carry that.
race_no_site_left = No site is left on this planet.
# "use" is a command: keep it.
race_how_to_use = Type use, a piece of gear and a direction.
# $headings are words to type, in English: "up, down, left and right".
race_gear_headings = { CAPITAL(FORM($item, "the")) } goes { $headings }.

## Deeds. Each is an infinitive phrase, which the hints and the review below take as $deed: "Best to fly to Mars."
## They also stand alone, in a list of moves. If "to …" does not suit, those sentences can use a colon: "Best: …".

race_deed_fly = fly to { $planet }
race_deed_fly_elsewhere = fly to another planet
# $kind is a kind of site. $place tells apart two alike on one planet, and is 0 otherwise.
race_deed_land = land on { $place ->
    [1] { FORM($kind, "first") }
    [2] { FORM($kind, "second") }
    [3] { FORM($kind, "third") }
   *[0] { FORM($kind, "the") }
}
race_deed_take = take { FORM($item, "the") }
race_deed_swap = take { FORM($item, "the") } in place of { FORM($held, "the") }
race_deed_take_nothing = take nothing
# "use the bell up". $way is a direction, and a noun.
race_deed_use = use { FORM($item, "the") } { $way }
race_deed_wait = wait, by bumping { $way }
race_deed_step = go { $way }
# In a cave: "go north".
race_deed_walk = go { $way }
race_deed_drop = drop { FORM($item, "the") }
race_deed_grab = grab { FORM($item, "the") }
# To leave a cave or a board.
race_deed_leave = leave
race_deed_give_up = give up
race_deed_carry_back = carry { FORM($items, "the") } back to the first room
race_deed_fetch = stay and fetch { FORM($items, "the") }
race_deed_fetch_too = stay and fetch { FORM($items, "the") } too

## These lengthen a deed, and the result is a $deed too.

race_deed_for_haul = { $deed }, so as to leave with { FORM($items, "the") }
race_deed_for_now = { $deed } for now, so as to leave with { FORM($items, "the") }
race_deed_and_spare = { $deed }, and spare a heart
# With its chances of getting home and of being eaten: "go up: 85% home, 10% eaten".
race_deed_with_home = { $deed }: { $home } home
race_deed_with_chances = { $deed }: { $home } home, { $eaten } eaten

## Hints and odds

race_is_over = The race is over.
race_hint_command = Hint: { $command }.
race_best_to = Best to { $deed }.
race_holding_back = Home could be likelier, but not at that price.
# $chance is an estimate: "about 85%".
race_chance_of_winning = The chance of winning the race is { $chance }.
race_chance_of_home = Best play gets home from here { $chance } of the time.
# "~85% to win the race".
race_odds_in_short = { $chance } to win the race

## The review. $who is "you" for the player, and "they" for one other player, whose replay is watched.

race_nothing_to_review = Nothing has happened yet.
race_no_costly_decision = No decision cost you anything to speak of.
race_costliest_decisions = Your costliest decisions:
race_when_on_site = Day { $day }, move { $turn } on { $planet }
race_when_on_map = Day { $day }, at { $planet }
# One of those two, and then some sentences.
race_moment = { $when }: { $verdict }
# $chance is an estimate: "about 85%".
race_gave_up_with = { $who ->
    [you] You
   *[they] They
} gave up, with { $chance } to win.
race_chose_well = { $who ->
    [you] You
   *[they] They
} chose to { $deed }, and nothing was much better.
race_chose_to = { $who ->
    [you] You
   *[they] They
} chose to { $deed }.
race_was_better_to = It was better to { $deed }.
race_choice_took_chance = { $who ->
    [you] Your choice took your chance from { $from } to { $to }.
   *[they] Their choice took their chance from { $from } to { $to }.
}
# $cause is one of the causes below, and may be singular or plural: "The rival's find took your chance from 60% to 45%."
race_luck_took_chance = { $cause } took { $who ->
    [you] your
   *[they] their
} chance from { $from } to { $to }.
race_luck_took_home = { $cause } took her chance of home from { $from } to { $to }.

## Causes of luck. Each opens one of the last two sentences.

race_cause_risk_lost = Losing a { $risk } risk
race_cause_risk_survived = Living through a { $risk } risk
race_cause_predators = The predators' steps
# The rival found an artifact, or searched and found none.
race_cause_find = The rival's find
race_cause_miss = The rival's miss
race_cause_and_find = { $cause } and the rival's find
race_cause_and_miss = { $cause } and the rival's miss
race_cause_estimate = A better estimate

## After a board that went wrong

race_move_mattered = Move { $turn } mattered most.
race_no_way_home = There was no way home with what she brought.
race_long_shot = No move was better, but this was a long shot. Such play gets home { $chance } of the time.
race_bad_luck = Bad luck: no move was better. Such play gets home { $chance } of the time.

## A whole race in two sentences

# $chance is an estimate of the chance to win: "about 85%".
race_began_with = { $who ->
    [you] You
   *[they] They
} began with { $chance } for best play.
# $share is how much of that chance was given away. $rolls is how the dice fell.
race_moves_and_rolls = { $who ->
    [you] Your
   *[they] Their
} moves gave { $share ->
    [none] almost nothing
    [little] a little
    [much] a good deal
   *[most] most of that
} away, and the rolls were { $rolls ->
    [unkind] unkind
    [kind] kind
   *[even] about even
}.
