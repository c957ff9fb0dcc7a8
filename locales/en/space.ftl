### The space game: two ships search the planets of a solar system for five artifacts.
###
### Each search damages the ship's hull. An Expedition is the mode in which distance takes turns and ships can repair.
### Every $ship, $enemy and $planet is a name, and a noun with forms. $who is "you", or "they" for the one player
### whose replay is being watched.

## Newly drawn systems.

space_drawn_system = Uncharted system no.{ $seed }
# A planet's name, from two syllables: "Bel" and "mos".
space_drawn_planet = { $beginning }{ $ending }
# In place of a planet that does not exist.
space_nowhere = nowhere

## Counts.

# It also stands after "has", as $wins.
space_win_count = { $count ->
    [one] { $wins } win
   *[other] { $wins } wins
}

## The terminal: the opening and the commands.

# The words before the colons, and restart, help and quit, are commands: keep them. NAME stands for a planet's name.
space_help =
    movein, moveout: fly one planet toward or away from the sun.
    moveto NAME: fly to that planet. On an Expedition, fly one planet toward it.
    search: look for an artifact here, and take some damage.
    repair: on an Expedition, restore full health at a planet with no possible damage.
    hint: say the best thing to do. odds: say the chance of winning.
    review: after a game, tell its skill from its luck.
    look: list the planets. restart, help, quit.
# "moveto" is a command: keep it.
space_moveto_pattern = moveto NAME
space_welcome = Welcome to the space game!
space_is_an_expedition = This is an Expedition.
# "help" is a command: keep it.
space_type_help = Type help for the commands.
space_goal_to_win = Find { $artifacts } artifacts to win.
space_planet_listing = Name: { $planet } Artifact Chance: { $chance } Possible Damage: { $damage }
space_enter_destination = Enter the destination:
# $typed is what the player typed.
space_no_such_planet = { $ship } tried to move to { $typed }, but that planet isn't in this solar system!

## What a ship did in a turn.

space_moved = { $ship } moved to { $planet }
space_found = { $ship } found an artifact!
space_found_nothing = { $ship } searched, and found nothing.
space_scratched = { $ship } took a scratch.
space_damaged = { $ship } took { $damage } damage.
space_repaired = { $ship } repaired its hull.
space_rested = { $ship } rested.
# "In" is toward the sun, and "out" is away from it.
space_innermost = { $ship } couldn't move in. No planet is closer in.
space_outermost = { $ship } couldn't move out. No planet is farther out.
space_already_there = { $ship } is already there.
space_no_harbour = { $ship } can repair only on a planet with no possible damage.
space_hull_is_whole = Your hull is whole, so there is nothing to repair.

## The same in brief, under the ship's name. What it found and what it took share a line, which is cut at 40 letters.

space_brief_at = At { $planet }
space_brief_moved = Moved to { $planet }
space_brief_found = Found an artifact!
space_brief_found_nothing = Found nothing.
space_brief_damaged = Took { $damage } damage.
space_brief_scratched = Took a scratch.
space_brief_repaired = Repaired its hull.
space_brief_rested = Rested.
space_brief_innermost = Couldn't move in.
space_brief_outermost = Couldn't move out.
space_brief_already_there = Is already there.
space_brief_no_harbour = Can repair only on a planet with no possible damage.

## How things stand.

space_ship_status = { $ship } is at { $planet }. Health: { $health } of { $most }. Artifacts: { $artifacts }. Wins: { $wins }.
space_doom = The chance that a search here destroys your ship is { $chance }.
space_destroyed = { $ship } was destroyed!
space_found_enough = { $ship } found { $artifacts } artifacts!
space_you_win = You win.
space_you_lose = You lose.
# The window's $enemy in the next two messages, in place of its ship's name.
space_the_enemy = The enemy
space_intends = { $plan ->
    [fly] { $enemy } will fly toward { $planet }.
    [search] { $enemy } will search { $planet }.
    [repair] { $enemy } will repair.
   *[rest] { $enemy } will rest.
}
# "One" is an artifact.
space_intends_either = { $plan ->
    [fly] { $enemy } will fly toward { $planet }
    [search] { $enemy } will search { $planet }
    [repair] { $enemy } will repair
   *[rest] { $enemy } will rest
}, or if you find one, { $other_plan ->
    [fly] fly toward { $other_planet }.
    [search] search { $other_planet }.
    [repair] repair.
   *[rest] rest.
}

## Advice. Each follows a colon, as $advice: "Hint: search here", or "Better: search here." Keep them short.

space_advice_search_here = search here
space_advice_repair_here = repair here
space_advice_wait_here = search here to wait
space_advice_search = go and search { $planet }
space_advice_repair = go and repair at { $planet }
space_advice_wait = go and wait at { $planet }
space_advice_fly_about = fly about to wait

## What speaks for the advice. Each stands in brackets, as $reason.

# $chance is that of finding an artifact, as in "60%".
space_reason_safe = { $chance } to find, cannot wreck you
space_reason_risky = { $chance } to find, worth the { $risk } risk
space_reason_repair = your hull is down to { $hull }
space_reason_wait = let the enemy wear down

## Hints and odds. An estimated $chance is written "~85%".

space_hint = Hint: { $advice }
space_hint_with_reason = Hint: { $advice } ({ $reason })
# The window's line in place of a hint, and then the terminal's sentence.
space_hopeless_line = There is nothing to find here
space_hopeless = There is nothing to find here.
space_game_is_over = The game is over.
# $command is what to type, as in "moveto Mars".
space_hint_command = { $purpose ->
    [wait] Hint: { $command }, to wait while the enemy wears its hull down.
    [search] Hint: { $command }, to search there.
    [repair] Hint: { $command }, to repair there.
   *[none] Hint: { $command }.
}
space_chance = The chance of winning is { $chance }.
space_chance_with_hints = The chance of winning is { $chance }, if you follow the hints.
# A short label. $chance is "…" while it is being worked out.
space_to_win = { $chance } to win
space_odds_hidden = Odds hidden

## How a game ended.

# Gentle, usual and fierce are the enemy's tempers. A wandering one moves at random.
space_ending_found = { $who ->
    [they] They found
   *[you] You found
} { $artifacts } artifacts in { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}, { $opposition ->
    [solo] flying solo.
    [wandering] against a wandering enemy.
    [gentle] against a gentle enemy.
    [fierce] against a fierce enemy.
   *[usual] against the usual enemy.
}
space_ending_outlasted = { $who ->
    [they] They outlasted
   *[you] You outlasted
} { $enemy }, destroyed on turn { $turn }, with { $found ->
    [one] { $found } artifact
   *[other] { $found } artifacts
} { $who ->
    [they] of their own.
   *[you] of your own.
}
space_ending_too_late = { $enemy } found { $artifacts } artifacts first. { $who ->
    [they] They had { $found }.
   *[you] You had { $found }.
}
space_ending_wrecked = { $who ->
    [they] A search of { $planet } destroyed their ship on turn { $turn }.
   *[you] A search of { $planet } destroyed your ship on turn { $turn }.
}
space_had_no_hints = You had no hints.

## The review: was it skill or luck?

space_verdict_flawless = Well flown, with no mistakes.
space_verdict_got_away = { $mistakes ->
    [one] You got away with { $mistakes } mistake.
   *[other] You got away with { $mistakes } mistakes.
}
space_verdict_hopeless = Hardly anyone could have won.
space_verdict_slips = Small slips added up.
space_verdict_bad_luck = Bad luck, with no mistakes.
space_verdict_mostly_luck = { $mistakes ->
    [one] Mostly bad luck, with { $mistakes } mistake.
   *[other] Mostly bad luck, with { $mistakes } mistakes.
}
space_verdict_mostly_choices = { $mistakes ->
    [one] Mostly your choices: { $mistakes } mistake.
   *[other] Mostly your choices: { $mistakes } mistakes.
}
space_never_searched = You never searched.
# $found and $expected_finds count artifacts. "They" are the searches.
space_ledger = { $searches ->
    [one] { $searches } search
   *[other] { $searches } searches
} found { $found } for { $damage } damage. On average they would find { $expected_finds } for { $expected_damage }.

## The review's account: three short sentences, each in two halves that the window shows as the columns of a table.
## "Good play wins | about 85%" (of games). "Play like yours wins | about 60%". "The rolls were | unkind".

# The two halves as one sentence, for the terminal.
space_account_sentence = { $first_half } { $second_half }.
space_account_good_play = Good play wins
space_account_good_play_from = Turn { $turn }: good play wins
space_account_your_play = Play like yours wins
# Rolls of the dice: the player's luck.
space_account_rolls = The rolls were
space_account_rolls_too = The rolls were also
space_rolls_very_unkind = very unkind
space_rolls_unkind = unkind
# Neither lucky nor unlucky.
space_rolls_even = even
space_rolls_kind = kind
space_rolls_very_kind = very kind

## The review of one turn. $before and $after are chances of winning, as in "about 85%".

space_choice_kept = Turn { $turn }: { $deed ->
    [fly] Flying to { $planet }
    [repair] Repairing
   *[search] Searching { $planet }
} kept { $who ->
    [they] their
   *[you] your
} chance at { $before }.
space_choice_lowered = Turn { $turn }: { $deed ->
    [fly] Flying to { $planet }
    [repair] Repairing
   *[search] Searching { $planet }
} { $is_mistake ->
    [true] cut
   *[false] trimmed
} { $who ->
    [they] their
   *[you] your
} chance from { $before } to { $after }. Better: { $advice }.
space_luck_wrecked = { $who ->
    [they] Their ship
   *[you] Your ship
} was destroyed (the risk was { $risk }): from { $before } to { $after }.
# "You found nothing for 80 damage, and the enemy found an artifact: from about 60% to about 45%."
space_luck_search = { $who ->
    [they] They found
   *[you] You found
} { $has_found ->
    [true] an artifact
   *[false] nothing
}{ $is_damaged ->
    [true] {" "}for { $damage } damage
   *[false] {""}
}{ $enemy_luck ->
    [destroyed] , and the enemy was destroyed
    [found] , and the enemy found an artifact
    [nothing] , and the enemy found nothing
   *[none] {""}
}: from { $before } to { $after }.
space_luck_enemy = { $enemy_luck ->
    [destroyed] The enemy was destroyed
    [found] The enemy found an artifact
   *[nothing] The enemy found nothing
}: from { $before } to { $after }.
# $luck is one of the three sentences above.
space_luck_on_turn = Turn { $turn }: { $luck }

## The player's record: "Your record here: 2 won by artifacts (best 24 turns), 1 lost."

# $record is a list of the messages below.
space_record = Your record here: { $record }.
space_record_found = { $games } won by artifacts
space_record_found_best = { $games } won by artifacts (best { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
})
# The enemy's ship was wrecked.
space_record_outlasted = { $games } won by a wreck
space_record_unaided = { $games } without hints
space_record_lost = { $games } lost
space_record_empty = no games yet

## The hangar, where a game is set up.

space_title = The space game
space_hangar_title = Ready your ship
# A button, which opens a file.
space_hangar_open = Open a system or ship
# A button: a verb.
space_hangar_launch = Launch
# This and the next three label the choices. Keep them short.
space_hangar_mode = Mode
# A solar system.
space_hangar_system = System
space_hangar_enemy = Enemy
space_hangar_name = Ship's name
# This and the next six are choices, of at most 18 letters.
space_mode_expedition = Expedition
space_mode_plain = Plain game
# A newly drawn solar system.
space_somewhere_new = Somewhere new
space_enemy_none = None: fly solo
space_enemy_gentle = Gentle
space_enemy_usual = Usual
space_enemy_fierce = Fierce
space_rules_solo = Search planets for five artifacts. Each search costs some hull.
space_rules_plain = Find five artifacts before the enemy, who wanders at random.
space_rules_expedition = Distance takes turns, each find wears a planet out, and harmless planets repair you.
space_rules_enemy = { $temper ->
    [gentle] The enemy plays to win, and rests every second turn.
    [fierce] The enemy plays to win, and never rests.
   *[usual] The enemy plays to win, and rests every third turn.
}
# $hull is a number of health points, and $wins is as in "3 wins".
space_hangar_ship = { $ship } has { $hull } hull and { $wins }.

## The game's screen.

space_goal = Find { $artifacts } artifacts
space_before_turn = Before turn { $turn }
# $wins is as in "3 wins".
space_turn_and_wins = Turn { $turn } · { $wins } so far
# Verbs, on buttons. "Repair" also stands under a planet: at most 9 letters.
space_search = Search
space_repair = Repair
# What keys do, in one short word: fly toward the sun, fly away from it, pick a planet, and fly to it.
space_key_in = In
space_key_out = Out
space_key_pick = Pick
space_key_fly = Fly

## Captions under a planet's name and figures, with very little room. Those that are "short" are for a phone.

space_you_are_here = You are here
space_turns_away = { $turns ->
    [one] { $turns } turn away
   *[other] { $turns } turns away
}
space_caption_chance = artifact chance
space_caption_chance_short = artifact
# Under a chance that each find has halved.
space_caption_halved = halved by finds
space_caption_halved_short = halved
space_caption_damage = damage
# Under a chance: "20% to be destroyed".
space_caption_doom = to be destroyed

## The cards that follow a game.

space_result_won = You win!
# The player's ship was destroyed.
space_result_wrecked = Wrecked
space_result_too_late = Too late
space_result_no_hints = No hints
# $wins is as in "3 wins".
space_result_wins = { $ship } has { $wins }.
space_review_title = Skill and luck
# This and the next four head the columns and rows of a small table.
space_table_searches = { $searches ->
    [one] { $searches } search
   *[other] { $searches } searches
}
# At most 9 letters, as is the next.
space_table_average = Average
space_table_yours = Yours
space_table_artifacts = Artifacts
space_table_damage = Damage
