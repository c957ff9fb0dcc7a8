### The player's record, and Practice, which sets their own mistakes again.

## The Record page

record_eyebrow = Skill, without the luck
record_title = Your record
# A button. $due is how many mistakes wait there.
record_practice_due = Practice ({ $due })
record_weeks_heading = Week by week
record_no_decisions = Finish a game, and every move that you made without help is counted here.
record_measure = The chance of winning that an average move threw away. Luck and helped moves are left out.
# $top is a percentage.
record_graph_scale = The foot of the graph is perfect play, and its top is { $top }.
# Under each end of the graph: "4 Jan: 2.5%".
record_graph_end = { $date }: { $cost }
# "Week of 28 December 2026: 2.5% a move, over 40 moves."
record_week = Week of { $date }: { $cost } a move, over { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}.
record_commonest_heading = Your commonest mistake
# $rank is "Pilot". $ship ("Gnat") and $rival ("Vesper") are nouns.
record_race_billing = { $rank }, in { FORM($ship, "the") } against { $rival }
# The gear and charms that she ended a race with, as a list of nouns.
record_race_build = { CAPITAL(FORM($items, "the")) }
record_race_not_kept = This race's moves were not kept.

## Kinds of mistake. Each stands as the $fault of the two messages after them.

record_fault_risk = Taking a risk that there was no need to take
record_fault_trap = A step that was safe for one turn, and cost you later
record_fault_haste = Pressing on, when it was better to wait
record_fault_delay = Waiting, when it was time to move
record_fault_gear_spent = Using gear that was better kept
record_fault_gear_kept = Taking a step, when it was time for gear
record_fault_route = Going to the wrong place
record_fault_reward = Choosing the weaker reward
record_fault_repair = Putting off a repair
record_fault_only = { $fault }: your one mistake of late.
# $all is 2 or more.
record_fault_share = { $fault }: { $times } of your last { $all } mistakes.

## One mistake. $title is that of its board or game, and $turn a number.
## $made and $best are typed commands ("left"), or deeds in a race ("land on the cave").

record_mistake = { $title }, on { $date }: turn { $turn } was “{ $made }”.
record_mistake_and_better = { $title }, on { $date }: turn { $turn } was “{ $made }”, where “{ $best }” was better.
record_mistake_and_wait = { $title }, on { $date }: turn { $turn } was “{ $made }”, where it was better to wait.
# "It" is that move, and $cost a percentage of the chance of winning.
record_mistake_cost = It threw away { $cost }.

## The record in the terminal

record_text_commonest = Your commonest mistake:
record_text_due = Practice has { $due ->
    [one] { $due } mistake
   *[other] { $due } mistakes
} due.
record_text_races = Past races:
# "4 January 2027: Pilot, in the Gnat against Vesper. Won 5–3 in 11 days. The bell and the kite."
record_text_race = { $date }: { $billing }. { $finish }. { $build }.

## Practice. $before and $chosen are chances of winning, as percentages.

record_nothing_to_practise = Nothing is due. A mistake comes here once its board is won, and at most once a day.
record_task = Practice: find the better move.
record_task_mirrored = Practice, in a mirror: find the better move.
# $gear is a noun, or a list of them.
record_can_use = She can use { FORM($gear, "the") }.
record_judging = Working it out…
# The answer was correct.
record_right = Right!
record_wrong = Not quite
record_learnt = That keeps the chance at { $chosen }. You have learnt this one.
record_comes_back = That keeps the chance at { $chosen }. It comes back once more, on another day.
# $best is a typed command ("left"), or a deed in a race ("land on the cave").
record_better_move = That cuts the chance from { $before } to { $chosen }. A better move is: { $best }.
record_better_to_wait = That cuts the chance from { $before } to { $chosen }. It is better to wait a turn.
# A button. $left is how many mistakes remain.
record_next = Next ({ $left } left)
