### The screen of Fly Away Home: a board, and the panels round it.

## The bar of keys. Each is one short word.

# The verb: the arrows steer Mosca.
board_key_fly = Fly
# Look at what a move would lead to, without making it.
board_key_peek = Peek
# Shows or hides the chance of getting home.
board_key_odds = Odds
# The noun: a panel that explains each thing on the board.
board_key_guide = Guide

## The corner above the board. There is little room.

board_tally_turn = Turn { $turn }
# In a review.
board_tally_before_move = Before move { $number }
board_tally_end = The end
# While moves that were never made are played out.
board_tally_what_if = What if…
# Beside a picture of a crumb.
board_tally_crumbs = { $taken } of { $crumbs }

## The panel of odds. Each line but board_odds_too_large must fit in about 34 letters.

board_odds_heading = Chance of getting home
board_odds_working = Working it out…
board_odds_too_large = This board is too large to solve. The marks beside Mosca still hold.
# These two stand in place of a percentage once the game is over, in large letters.
board_odds_home = Home
board_odds_eaten = Eaten
# These two stand beside a percentage.
board_odds_good_play = with good play
board_odds_best_play = with best play
board_odds_seems_cut = Move { $number } seems to cut the chance
board_odds_lowered = Move { $number } lowered the chance
board_verdict_too_large = This board is too large to solve
board_verdict_unwinnable = This board cannot be won
# Fair: it can be won for certain, whatever the predators do.
board_verdict_fair = This board is proved fair
board_verdict_luck = This board needs some luck
# On a graph of chances.
board_graph_estimated = ~ estimated

## What each star asks for, in exactly two lines of about 10 letters.

board_star_home =
    Get
    home
board_star_no_risk =
    Take
    no risk
board_star_turns =
    Within
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
# The two lines as one, where there is room.
board_star_in_one_line = { $first } { $second }

## The guide: a small panel beside the board.

board_guide_thinking = Thinking…
board_guide_unwinnable = This board cannot be won, whatever Mosca does.
board_guide_hopeless = Home can no longer be reached from here. Undo, or restart.
board_guide_nobody_moves = No predator would move. Peek again for the next way, or fly.
board_guide_touch = Tap a square or swipe to fly. Hold a square to peek.
# A tick is the mark ✓.
board_guide_marks = A tick is safe this turn. A number is the chance of being eaten.
board_guide_bump = Bump into an edge or a rock to wait a turn.
board_warning_wasp = The wasp would win! Press again if you mean it.
# $culprit is a noun: a predator or the flytrap.
board_warning_culprit = { CAPITAL(FORM($culprit, "a")) } would eat Mosca there! Press again if you mean it.
board_warning_eaten = Mosca would be eaten there! Press again if you mean it.
board_stranded = Mosca can no longer get home.
# A button.
board_undo_moves = { $moves ->
    [one] Undo { $moves } move
   *[other] Undo { $moves } moves
}

## Peeking at a move. Arrows show each predator's steps. $culprit and $predator are nouns, and "her" is Mosca.

board_peek_off = Predators' steps are switched off in Settings.
board_peek_would_eat = { CAPITAL(FORM($culprit, "a")) } would eat her there.
board_peek_could_eat = { CAPITAL(FORM($culprit, "a")) } could eat her there, once the others have moved.
board_peek_would_feed_flytrap = { CAPITAL(FORM($predator, "a")) } would land on a flytrap, and be eaten.
board_peek_could_feed_flytrap = { CAPITAL(FORM($predator, "a")) } could land on a flytrap, and be eaten.
board_peek_pebble_sinks = The pebble would sink, and fill the water.
board_peek_pebble_swallowed = The flytrap would swallow the pebble, and both be gone.
board_peek_pebble_on_plate = The pebble would hold the plate down.
board_peek_pebble_rolls = The pebble would roll one square. She cannot pull it back.
board_peek_lands_anywhere = { CAPITAL(FORM($predator, "a")) } could land on any square, so it has no arrows.
board_peek_red_arrow_stings = The wasp could follow a red arrow, and sting her.
board_peek_red_arrow_eats = { CAPITAL(FORM($predator, "the")) } could follow a red arrow, and eat her.
board_peek_twice = Each predator would move twice.
# Either of two steps would.
board_peek_toss_up = Two steps would bring the spider closer. It picks one at random.
board_peek_stuck = The nearest { $predator } would be stuck where it is.
board_peek_one_step = The nearest { $predator } would have just one step to take.
board_peek_at_random = { CAPITAL(FORM($predator, "a")) } follows one of its arrows, at random.

## The result. Each title is one short word.

# The sound of swallowing.
board_eaten_title = Gulp!
# $predator is a noun.
board_eaten = { CAPITAL(FORM($predator, "a")) } ate Mosca on turn { $turn }.
# The sound of a flytrap shutting.
board_snapped_title = Snap!
board_snapped = A flytrap ate Mosca on turn { $turn }.
board_won_title = Home!
board_won = { $turns ->
    [one] Mosca made it in { $turns } turn.
   *[other] Mosca made it in { $turns } turns.
}

## The review.

# The noun, before "3 of 12".
board_review_move = Move
board_review_risks = Risks taken
# Three buttons.
board_review_show_why = Show why
board_review_back_to_safety = Back to safety
board_review_back_to_move = Back to move { $number }
# Tags on the player's move and on a better one: at most 7 letters.
board_tag_yours = Yours
board_tag_better = Better

## "Show why": the turns that punish a move are played out.

board_trap_could_happen = What could happen
board_trap_comes_next = What comes next
board_trap_looking = Looking for the trap…
# The noun, before the next message.
board_trap_turn = Turn
board_trap_place = { $turn } of { $turns }
