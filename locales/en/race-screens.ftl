### The Race, in the window. "She" is Mosca. A site is a place to land on a planet: a board or a cave.

run_title = The Race
# $rank is "Cadet", "Pilot" or the like, here and below.
run_title_as = The Race, as { $rank }
run_day = Day { $day }

## The page of ranks and records

run_lobby_title = Ranks and records
run_rank_locked = Win as { $rank } to open the next rank.
# On a rank's card: take up the race that is under way.
run_continue = Continue
# On a rank's card. A verb.
run_start = Race
# "2 Pilot".
run_rank_heading = { $number } { $rank }
# What opens a locked rank. This and the next four are one short line each, on a narrow card.
run_rank_price = Win rank { $number }
run_won_and_lost = { $won } won, { $lost } lost
# How many races were won so.
run_unaided = { $won } without hints
run_quickest = Quickest: { $days ->
    [one] { $days } day
   *[other] { $days } days
}
# The most wins in a row.
run_best_streak = { $won } in a row
run_lineup_heading = Your ship, and your rival
# A button. $date is "4 January".
run_finish_day = Finish the race of { $date }
run_today_heading = Today's race
run_today_rules = The same for everyone. Only your first attempt counts.
# $finish is "Won 5–3 in 11 days".
run_today_finish = { $finish }.
run_today_history = Won { $won } of { $days ->
    [one] { $days } day
   *[other] { $days } days
}
# A button: run today's race.
run_today_start = Race today
# A button. A verb.
run_today_practise = Practise

## Over each page of a race

run_caption_daily = Race of { $date }
run_caption_practice = { $rank } · practice · seed { $seed }
# $chance is her chance of winning the race: "~85%".
run_chance_long = { $chance } with best play
run_chance_short = { $chance } to win
# Read aloud. $items is a list of nouns, or "nothing".
run_carries = Mosca carries { FORM($items, "the") }

## Beside the keys, at the foot of the screen. Each is one short word, and a verb but for Gear and Guide.

run_key_fly = Fly
run_key_look = Look
run_key_land = Land
run_key_compare = Compare
run_key_gear = Gear
# Show where the predators can reach.
run_key_peek = Peek
# The panel of advice beside a board.
run_key_guide = Guide
run_key_go = Go
# Choose among the things in a room.
run_key_pick = Pick
run_key_grab = Grab

## The map

# A chip, for a cave: at most 6 letters.
run_chip_gear = Gear
# A chip, for a gift that she has no room for: at most 6 letters.
run_chip_full = Full
# $planets is "Mars or Venus".
run_fork = { $planets }? Look up or down, and press again to fly.
run_press_to_land = Press again to land here.
run_press_to_choose = Press again to choose this.
run_already_here = Mosca is here. Choose a site to land on, or another planet.
run_nothing_here = Nothing is left here. Choose another planet.

## The panels under the map

run_guide_bare = Nothing is left here. Fly on: a day for each lane.
run_guide_no_vault = Each board holds an artifact, and the first ship to five wins.
run_guide_hurry = Make for the vault. Each flight that she is short gives the wasp a turn.
run_guide_vault_open = The vault is open. Its chances fall with each artifact that the rival takes.
run_guide_one_heart = One heart left. Dusk costs only a day, so a risk may not be worth it.
run_guide_empty_pockets = Far boards are hopeless with empty pockets. Gifts bring gear and charms.
run_guide_behind = The rival has more artifacts. Each one more starts it two turns ahead in the vault.
run_guide_ahead = Each artifact more than the rival's starts her two turns ahead in the vault.
run_about_charms = A charm weighs nothing, and bends one rule. She may hold three.
# "Two pockets: 4 lb of 10 lb".
run_pockets = Two pockets: { $weight } of { $limit }
run_gear_lasts = Each piece works once on every board.
run_gear_works_once = Each piece works once.
run_planet_bare = Nothing is left.
# How many of a gift's rewards she may have.
run_pays_one = Take one
run_pays_two = Take two
run_cave_note = Only what she carries back to the first room is hers.
run_finding_chances = Working out the chances…
run_chances_heading = With best play, and all that she carries
# A button. A verb.
run_land = Land
# A button: make a flight that takes so long.
run_fly_days = Fly { $days ->
    [one] { $days } day
   *[other] { $days } days
}

## The ways that a board can end, each before its percentage. Three share a narrow line.

run_outlook_home = Home
run_outlook_dusk = Dusk
run_outlook_eaten = Eaten
# In the showdown: before the wasp.
run_outlook_first = Home first
run_outlook_beaten = Beaten

## Choosing a reward. $offer, $gained and $lost are nouns or lists of them: "the bell and the kite".

# A heading. A verb.
run_choose = Choose
# A button: take no reward.
run_pass = Leave
# A small button, and the word beside its key.
run_take = Take
# A small button, before pictures of what she gives up. Also beside the key that drops a thing in a cave.
run_drop = Drop
run_take_and_drop = Take, and drop
# These two are read aloud.
run_take_offer = Take { FORM($offer, "the") }
run_take_offer_for = Take { FORM($offer, "the") } for { FORM($lost, "the") }
run_take_one = Take one.
run_take_two = Take two.
# "Her gear weighs 4 lb, of 10 lb."
run_gear_weighs = Her gear weighs { $weight }, of { $limit }.
# $changes is the message after next, or "…" while that is worked out.
run_gain = { CAPITAL(FORM($gained, "the")) }: { $changes }
run_exchange = { CAPITAL(FORM($gained, "the")) } for { FORM($lost, "the") }: { $changes }
# How many boards ahead would be easier and harder, and how the showdown's percentage would change.
run_changes = { $better ->
    [one] { $better } board
   *[other] { $better } boards
} better, { $worse } worse. Showdown: { $now } to { $then }.

## On a board

run_outlook_heading = From here, with best play
run_working = Working it out…
# A button.
run_no_way_home = No way home: give it up
# These four are the daylight that is left, on one short line.
run_turns_left = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
} left
run_none_to_spare = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
} left, none to spare
run_some_to_spare = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
} left, { $spare } to spare
run_home_within = Get home within { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}
run_pocket_empty = That pocket has nothing left that she can use here.
# $gear is a noun, here and in the next two. $squares is 2 or more.
run_gear_needs_creature = { CAPITAL(FORM($gear, "the")) } needs a creature in a line, within { $squares } squares.
run_gear_cannot_land = { CAPITAL(FORM($gear, "the")) } has nowhere to land her from here.
# One short line, on a button.
run_gear_spent = { CAPITAL($gear) }: out of use
run_gear_in_hand = Choose where to land.

## In a cave. $room is its first room, a noun, and $kept a list of nouns, or "no gear".

run_cave_quest = Carry starred gear to the first room, { $room }, and leave.
# A button.
run_leave_cave = Leave the cave
run_abandon_cave = Give the cave up?
run_abandon_cave_detail = Only from { $room } can Mosca keep what she has found. From here she leaves with { FORM($kept, "the") }.
run_leave_behind = Leave it behind?
# $gear is a noun.
run_leave_behind_detail = { CAPITAL(FORM($gear, "the")) } lies here, and she could carry it too. She would leave with { FORM($kept, "the") }.
run_nothing_new = Leave with nothing new?
run_nothing_new_detail = Mosca would leave with { FORM($kept, "the") }, and the cave would be gone.
# A button, which says yes to each of those.
run_leave = Leave

## The card that ends a day. Its titles are large, and so short.

run_day_home = Home!
# She got home before the wasp.
run_day_first = First!
# The wasp got home before her.
run_day_outflown = Outflown
run_day_dusk = Dusk
# The sound of a bite on her thimble.
run_day_spared = Tink!
# The sound of her being eaten.
run_eaten = Gulp!
run_day_grue = The grue!
# Three buttons.
run_to_rewards = To the rewards
run_to_map = To the map
run_show_me = Show me

## Story cards

# $rival is a noun: "Vesper".
run_primer_goal = Beat { $rival } in the vault at the far end. With empty pockets, that is hopeless.
run_primer_gifts = Win a gift's board for gear or a charm. Gear works once on every board.
run_primer_artifacts = Four artifacts open the vault, and whoever has more starts ahead there.
run_primer_days = Each landing or flight takes a day. A site's figure is your exact chance, with best play.
# A title: both have as many artifacts.
run_tale_level = Neck and neck
run_tale_vault_opens = The vault opens
run_tale_showdown = The showdown
run_tale_stakes = Get home first on two boards of three. Each that is lost costs a heart. Gear works on the wasp too.

## Giving up

run_concede = Give the race up?
run_concede_counts = It would count as lost.
run_concede_is_free = It touches no record.
# "Leave" is the button of the menu that leaves a game.
run_concede_instead = To stop for now, choose Leave: the race waits for you.
# A button.
run_concede_yes = Give up

## The end of a race

# Three titles, over a picture.
run_scene_won = The last artifact
run_scene_no_hearts = Towed home
run_scene_lost = Next time
# $name is a ship or a rival, and a noun.
run_unlocked = Unlocked: { $name }
# Three titles of the result's card.
run_won = You win!
run_beaten = Beaten
run_given_up = Given up
# $twist is a sentence: "Next, Captain: A keener rival."
run_promotion = Next, { $rank }: { $twist }
# Two buttons.
run_next_rank = Next rank
run_new_race = New race
run_review_flawless = No decision cost you anything to speak of.
run_review_costliest = Your costliest decisions
