### The review of a game of Fly Away Home. "She" is always Mosca, the fly.
###
### A tick (✓) is the mark on a move that cannot be eaten in this turn, though it may lead to a trap later. The rolls
### are the predators' random choices. A chance is that of getting home, and a risk that of being eaten: each is a
### percentage, as in "85%" or "about 85%". $way ("up") and $predator ("frog") are nouns with forms.

## Headlines above the review's graph. Keep them short.

# She has got home.
meadow_review_home = Home
meadow_review_eaten = Eaten
meadow_review_next_turn = Next turn: { $chance } safe
meadow_review_to_get_home = { $chance } to get home

## One move: "Move 3 (up) was a 25% gamble; going left was safe."
##
## $made is the move that was made: a direction, or meadow_review_a_wait. $better is the one that should have been:
## meadow_review_waiting or meadow_review_going. Word those two to suit the sentences here, which alone use them.

meadow_review_a_wait = a wait
meadow_review_waiting = waiting
meadow_review_going = going { $way }
# The form "a" of the $risk in some of these sentences: "a 25%", "an 80%". If your language has no use for it, make
# this the percentage alone, and write a plain $risk there.
meadow_review_a_percentage = { $starts_with_vowel ->
    [true] an { $percentage }
   *[false] a { $percentage }
}

meadow_review_no_way_out = By move { $number } there was no way out.
meadow_review_safe = Move { $number } ({ $made }) was safe.
meadow_review_best = Move { $number } ({ $made }) was the best there was, with a chance of { $chance }.
meadow_review_as_good = Move { $number } ({ $made }) was as good as any, with a chance of { $chance }.
meadow_review_looks_as_good = Move { $number } ({ $made }) looks as good as any, with a chance of { $chance }.
meadow_review_ticked = Move { $number } ({ $made }) had a tick.
meadow_review_least_risk = Move { $number } ({ $made }) ran { FORM($risk, "a") } risk, the least there was.
meadow_review_needless_risk = Move { $number } ({ $made }) ran { FORM($risk, "a") } risk; { $better } risked less.

meadow_review_certain_death = Move { $number } ({ $made }) was certain death; { $better } was safe.
meadow_review_no_way_home = Move { $number } ({ $made }) left no way home; { $better } was safe.
meadow_review_ticked_no_way_home = Move { $number } ({ $made }) had a tick, but left no way home; { $better } was safe.
meadow_review_gamble = Move { $number } ({ $made }) was { FORM($risk, "a") } gamble; { $better } was safe.
meadow_review_ticked_gamble = Move { $number } ({ $made }) had a tick, but { FORM($risk, "a") } chance of a trap later; { $better } was safe.
meadow_review_cut = Move { $number } ({ $made }) cut the chance from { $from } to { $to }; { $better } was best.
meadow_review_ticked_cut = Move { $number } ({ $made }) had a tick, but cut the chance from { $from } to { $to }; { $better } was best.

# These three rest on estimates, so they claim less.
meadow_review_likely_ticked_cut = Move { $number } ({ $made }) had a tick, but cut the chance from { $from } to { $to }; { $better } looked better.
meadow_review_likely_eaten = Move { $number } ({ $made }) got Mosca eaten; { $better } looked better.
meadow_review_likely_cut = Move { $number } ({ $made }) ran a risk of { $risk }, and cut the chance from { $from } to { $to }; { $better } looked better.

## What the rolls then did

meadow_review_let_off = The rolls let her off.
meadow_review_kind_rolls = Kind rolls raised the chance to { $chance }.
meadow_review_rolls_against = The rolls went against her.
meadow_review_bad_rolls = Bad rolls cut the chance to { $chance }.

## The whole game. "They" is one other player, whose replay this is.

# $summary is one or two of the sentences in this file.
meadow_review_in_short = In short: { $summary }
# After the worst move of a game that was won.
meadow_review_you_got_away = You got away with it.
meadow_review_they_got_away = They got away with it.
meadow_review_your_skill = All skill: you left nothing to luck.
meadow_review_their_skill = All skill: they left nothing to luck.
meadow_review_no_luck_needed = The winning attempt left nothing to luck.
meadow_review_lucky = Best play had a chance of { $chance }, and the rolls were kind.
meadow_review_likely_lucky = No clear mistake, and enough luck: good play wins { $chance } here.
meadow_review_always_least_risk = Every move had the least risk there was.
meadow_review_hopeless = Nobody could have won this board.
# "wins 85%" means that share of games. In the first, there were mistakes, but they did not lose the game.
meadow_review_blameless_loss = Just bad luck: no mistake was to blame, and best play wins { $chance } here.
meadow_review_best_loss = Just bad luck: every move was the best, and best play wins { $chance } here.
meadow_review_good_loss = Just bad luck: every move was as good as any, and best play wins { $chance } here.
meadow_review_likely_unlucky = { $has_mistakes ->
    [true] It looks like bad luck: no mistake was to blame, but a risk of { $risk } went wrong. Good play wins { $chance } here.
   *[false] It looks like bad luck: no clear mistake, but a risk of { $risk } went wrong. Good play wins { $chance } here.
}
meadow_review_likely_cornered = { $has_mistakes ->
    [true] It looks like bad luck: no mistake was to blame, but the rolls cornered her. Good play wins { $chance } here.
   *[false] It looks like bad luck: no clear mistake, but the rolls cornered her. Good play wins { $chance } here.
}
meadow_review_cornered = The last move had the least risk there was, but Mosca was cornered.

## A table of three rows, each with a name and a short figure: "Your moves | cost 12%".

meadow_review_opening = Chance at the start
meadow_review_moves = Your moves
meadow_review_moves_cost = cost { $amount }
meadow_review_moves_unclear = no clear mistake
meadow_review_moves_free = cost nothing
meadow_review_rolls = The rolls
meadow_review_rolls_slight = hardly mattered
meadow_review_rolls_none = made no difference
meadow_review_rolls_added = added { $amount }
meadow_review_rolls_cost = cost { $amount }
# One row, in the terminal.
meadow_review_row = { $name }: { $figure }.

## A trap: how a move with a tick goes wrong. It is shown a turn at a time.

meadow_trap_unseen = Move { $number } had a tick, and no short run of turns shows what it cost.
meadow_trap_eaten_by_rolls = { $turns ->
    [one] Move { $number } had a tick, but with these rolls Mosca is eaten in { $turns } turn.
   *[other] Move { $number } had a tick, but with these rolls Mosca is eaten in { $turns } turns.
}
meadow_trap_eaten = { $turns ->
    [one] Move { $number } had a tick, but after it Mosca is eaten in { $turns } turn.
   *[other] Move { $number } had a tick, but after it Mosca is eaten in { $turns } turns.
}
meadow_trap_trouble_by_rolls = { $turns ->
    [one] Move { $number } had a tick, but with these rolls Mosca is in trouble in { $turns } turn.
   *[other] Move { $number } had a tick, but with these rolls Mosca is in trouble in { $turns } turns.
}
meadow_trap_trouble = { $turns ->
    [one] Move { $number } had a tick, but after it Mosca is in trouble in { $turns } turn.
   *[other] Move { $number } had a tick, but after it Mosca is in trouble in { $turns } turns.
}
meadow_trap_opening = A tick covers only one turn. Watch what comes after it.

# In these four, [first] is the player's own move, [doomed] one that is made with no chance left, and [best] any other.
meadow_trap_waits = { $stage ->
    [first] She waits.
    [doomed] With nothing to lose, she waits.
   *[best] Doing her best, she waits.
}
meadow_trap_goes_onto_web = { $stage ->
    [first] She goes { $way }, onto a web.
    [doomed] With nothing to lose, she goes { $way }, onto a web.
   *[best] Doing her best, she goes { $way }, onto a web.
}
meadow_trap_pushes = { $stage ->
    [first] She pushes a pebble { $way }.
    [doomed] With nothing to lose, she pushes a pebble { $way }.
   *[best] Doing her best, she pushes a pebble { $way }.
}
meadow_trap_goes = { $stage ->
    [first] She goes { $way }.
    [doomed] With nothing to lose, she goes { $way }.
   *[best] Doing her best, she goes { $way }.
}

# $is_alone is whether the predator is the only one of its kind on the board. "That" is her landing on a web.
meadow_trap_second_move = { $is_alone ->
    [true] That gives { FORM($predator, "the") } a second move, and it eats her.
   *[false] That gives { FORM($predator, "a") } a second move, and it eats her.
}
meadow_trap_eats = { $is_alone ->
    [true] { CAPITAL(FORM($predator, "the")) } eats her.
   *[false] { CAPITAL(FORM($predator, "a")) } eats her.
}
meadow_trap_flytrap_eats_her = A flytrap eats her.
meadow_trap_flytrap_eats_predator = A flytrap eats a predator.

# "The bird swoops and a frog goes up, left." Each argument of these two is one of the two clauses that follow.
meadow_trap_one_prowl = { CAPITAL($clause) }.
meadow_trap_two_prowls = { CAPITAL($first) } and { $second }.
meadow_trap_predator_swoops = { $is_alone ->
    [true] { FORM($predator, "the") } swoops
   *[false] { FORM($predator, "a") } swoops
}
# $ways is one direction, or a list of them.
meadow_trap_predator_goes = { $is_alone ->
    [true] { FORM($predator, "the") } goes { $ways }
   *[false] { FORM($predator, "a") } goes { $ways }
}

meadow_trap_no_tick = Now no move has a tick.
meadow_trap_no_way_home = Now there is no way home.
meadow_trap_chance = Her chance is { $chance }.

## Why a player's own board cannot be won for certain. $ways is a list of directions: "up, up, left".

# $place is as in "row 2, column 3".
meadow_unfair_crumb = She cannot land on the crumb at { $place }.
meadow_unfair_crumbs = No route takes every crumb and then reaches home.
meadow_unfair_with_gates_open = No route reaches home, even with every gate open.
meadow_unfair_unharmed = No route reaches home, even with nothing to eat her.
meadow_unfair_cut_off = Rocks or wind cut her off from home.
meadow_unfair_gates_shut = Nothing that she can do gets her through the gates.
meadow_unfair_blocked = Nothing that she can do clears the way home.
meadow_unfair_stranding = The rolls can leave her alive, with no way home.
# In these two, $turns counts the turns before those that are listed.
meadow_unfair_best_play = { $turns ->
    [0] Best play goes { $ways }.
    [one] Best play goes on for { $turns } turn, and then { $ways }.
   *[other] Best play goes on for { $turns } turns, and then { $ways }.
}
meadow_unfair_shortest = { $turns ->
    [0] No way is safe. The shortest goes { $ways }.
    [one] No way is safe. The shortest goes on for { $turns } turn, and then { $ways }.
   *[other] No way is safe. The shortest goes on for { $turns } turns, and then { $ways }.
}
meadow_unfair_flytrap = The flytrap eats her.
meadow_unfair_eats = { CAPITAL(FORM($predator, "the")) } eats her.
meadow_unfair_lands = { CAPITAL(FORM($predator, "the")) } can land on her.
meadow_unfair_goes = { CAPITAL(FORM($predator, "the")) } can go { $ways }, and eat her.
