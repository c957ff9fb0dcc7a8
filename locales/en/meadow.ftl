### Fly Away Home in words, for the terminal, the window and screen readers. "She" is always Mosca, the fly.
###
### Throughout, these are nouns with forms: $way (a direction: "up"), $predator ("frog"), $thing ("rock"), $gear
### ("bell") and $charm ("kite"). $place is a square, as meadow_place gives it. A round is one move of every predator.

## Places

meadow_place = row { $row }, column { $column }
# How far off something is in one direction, in squares: "2 up".
meadow_bearing_leg = { $count } { $way }
# The bearing of something on Mosca's own square.
meadow_bearing_here = here

# The clover's diagonal steps. They stand wherever $way does, so give them the forms that "up" has.
meadow_up_right = up-right
meadow_down_left = down-left
meadow_up_left = up-left
meadow_down_right = down-right

## Things as they are just now. They stand wherever $thing does.

# The edge of the board.
meadow_the_edge = the edge
meadow_open_gate = open gate
meadow_shut_gate = shut gate
    .a = a shut gate
meadow_pebble_on_a_plate = pebble on a plate
meadow_fixed_pebble = pebble that cannot move
    .a = a pebble that cannot move

## The terminal's opening and help

# The words before each colon, and all of the last line, are commands: keep them.
meadow_help =
    up, down, left, right: move one square. Moving into an edge or a rock waits a turn, and into a pebble pushes it.
    look: say where everything is, and what it does. Rows and columns count from 0, from the top left.
    nudge: say the idea, and then the place. hint: say the best move.
    risk: say each move's chance of being eaten this turn. review: after a game, tell its skill from its luck.
    undo, redo, restart, help, quit.
# $symbols is a list of meadow_legend_entry.
meadow_legend = On the grid, M is Mosca, { $symbols }.
# "# rock".
meadow_legend_entry = { $symbol } { $thing }
# "help" is a command: keep it.
meadow_goal = Get Mosca home. The meadow is { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} by { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns
}. Type help for the commands.
# After "go" with no direction. The four directions are commands: keep them.
meadow_go_where = Go up, down, left or right.
meadow_game_over = The game is over.

## What happened in a turn

meadow_uses = She uses { FORM($gear, "the") }.
meadow_pushes = Mosca pushes the pebble { $way }.
# In these two, "it" is the pebble.
meadow_pebble_sinks = It sinks, and fills the water.
meadow_pebble_swallowed = A flytrap swallows it, and is gone.
meadow_flies_to = Mosca flies { $way }, to { $place }.
meadow_flies = Mosca flies { $way }.
meadow_bumps_wasp = Mosca bumps into the wasp, and waits.
meadow_bumps = Mosca bumps into { FORM($thing, "a") }, and waits.
meadow_bumps_edge = Mosca bumps into the edge, and waits.
meadow_blown = The wind carries her { $way }.
meadow_slides = She slides { $way } over the ice.
# Into her home.
meadow_ushered = Her lantern lights her in.
# "It" is the mirror or the fan that she has just used.
meadow_displaced = It puts a creature at { $place }.
meadow_caught = { CAPITAL(FORM($predator, "the")) } is in the jar.
meadow_charmed = Thanks to her { $charm }, the predators miss their round.
meadow_outflown = The wasp gets home first.
meadow_takes_last_crumb = She takes the last crumb. Home is open!
meadow_takes_crumb = She takes a crumb.
# A web or a bramble.
meadow_stuck = { CAPITAL(FORM($thing, "a")) } holds her, and the predators move twice.
meadow_stilts_are_slow = Stilts are slow, and the predators move twice.
# The oil keeps the web from holding her.
meadow_slips = Her oil slips the web.
meadow_flytrap_sprung = The flytrap at { $place } eats { FORM($predator, "a") }, and is gone.
meadow_gates_open = A plate is pressed, and the gates open.
meadow_gates_shut = No plate is pressed, and every empty gate shuts.
meadow_gate_shuts = The gate at { $place } shuts.
meadow_snapped = The flytrap at { $place } snaps shut on her.
# A chameleon's.
meadow_tongue = A long tongue shoots out.
meadow_got_home = { $turns ->
    [one] She is home, in { $turns } turn.
   *[other] She is home, in { $turns } turns.
}
meadow_stung = The wasp at { $place } stings her.
meadow_eaten = { CAPITAL(FORM($predator, "the")) } at { $place } eats her.
meadow_you_win = You win!
meadow_you_lose = You lose.

## Where everything is. $bearing is from Mosca: "2 up, 1 left", or "here".

meadow_situation = Turn { $turn }. Mosca is at { $place }. Home is { $bearing }.
# "Frog: 2 up, 1 left."
meadow_sighting = { CAPITAL($thing) }: { $bearing }.
# After a list of sightings, which may be of any kinds of thing.
meadow_more_sightings = And { $count } more, farther off.
# "Beside her: up, the edge; left, rock." These three make it.
meadow_beside = Beside her: { $neighbours }.
meadow_neighbour = { $way }, { $thing }
meadow_neighbour_gap = {"; "}

## What her gear is still doing

meadow_spell_stilled = { $rounds ->
    [one] The predators miss { $rounds } round.
   *[other] The predators miss { $rounds } rounds.
}
meadow_spell_peppered = { $rounds ->
    [one] Spiders flee for { $rounds } round.
   *[other] Spiders flee for { $rounds } rounds.
}
meadow_spell_decoy = { $rounds ->
    [one] Spiders make for the decoy for { $rounds } round.
   *[other] Spiders make for the decoy for { $rounds } rounds.
}
meadow_wasp_waits = { $turns ->
    [one] The wasp waits for { $turns } turn.
   *[other] The wasp waits for { $turns } turns.
}

## Each move's risk

# $risks is a list of the next two: "up 0%, down about 25% (frog)".
meadow_risks = The risk of being eaten this turn: { $risks }.
meadow_risk = { $way } { $chance }
# $thing is what would eat her.
meadow_risk_from = { $way } { $chance } ({ $thing })

## What each thing does

meadow_guide_grass = Open ground. A move always changes the colour of Mosca's square.
meadow_guide_start = Where Mosca starts.
meadow_guide_home = Home. Reach it to win, even with a predator at the door.
meadow_guide_rock = A rock stops everyone. Bump into it to wait a turn.
meadow_guide_water = Spiders cannot cross water. Everyone else can.
meadow_guide_bramble = Frogs cannot hop into a bramble, but their tongues still reach it.
meadow_guide_web = Land on a web, and the predators move twice.
meadow_guide_wind = Wind carries Mosca one more square. Only where she lands counts.
meadow_guide_crumb = Home stays shut until every crumb is taken.
meadow_guide_flytrap = A flytrap eats the first creature to stop on it, predators too, and is then gone.
meadow_guide_pebble = Mosca can push a pebble. It fills water, feeds a flytrap and holds a plate down.
meadow_guide_plate = A predator or a pebble on a plate opens every gate. Mosca is too light.
meadow_guide_gate = A gate is a rock unless a plate is pressed, or somebody is still in it.
meadow_guide_frog = A frog hops at random, and eats on its own square and the four beside it.
meadow_guide_spider = A spider steps toward Mosca, and of two ways picks either. It never walks round anything.
meadow_guide_bird = A bird can land on any square, Mosca's too. Hurry!
meadow_guide_wasp = The wasp flies for home too. It blocks and is blocked, and gear works on it.
meadow_guide_chameleon = A chameleon eats along its row and column, up to a rock, pebble, shut gate or predator.

## Hints

meadow_best_wait = Best to wait: bump the way that the arrow shows.
meadow_best_push = Best to push the pebble { $way }.
meadow_best_go = Best to go { $way }.
meadow_hint = Hint: { $way }. The chance of getting home is { $chance }.
meadow_hint_guess = Hint: { $way }. This world is too large to solve, so that is a best guess.
meadow_no_way_in_sight = No way home is in sight.
# In the terminal, undo and restart are commands.
meadow_no_way_in_sight_now = No way home is in sight. You can undo or restart.
meadow_stranded = Home can no longer be reached. You can undo or restart.
meadow_unwinnable = This board cannot be won.

## A nudge's idea, which comes before the hint

meadow_idea_flytrap_spider = A flytrap eats spiders too. Lead one over it.
meadow_idea_flytrap = A flytrap eats { FORM($predator, "a") } too. Give it time.
meadow_idea_plate_spider = A spider on a plate opens the gates for you.
meadow_idea_plate = { CAPITAL(FORM($predator, "a")) } on a plate opens the gates. Be ready.
meadow_idea_hide = A chameleon cannot see past another predator. Keep one between you.
meadow_idea_fill_water = A pebble can fill water.
meadow_idea_feed_flytrap = A flytrap will swallow a pebble, and then it is gone.
meadow_idea_hold_plate = A pebble can hold a plate down for as long as you like.
meadow_idea_move_pebble = A pebble is a rock to everybody but you. Push it to where it helps.
meadow_idea_strand_by_water = A spider can be stuck at the water's edge. Lead it there.
meadow_idea_strand_by_rock = A spider can be stuck behind a rock. Lead it there.
meadow_idea_keep_spider = A spider can be kept stuck where it is. Mind that you do not draw it out.
meadow_idea_wait_once = Expect to wait once. A move that goes nowhere still spends a turn.
meadow_idea_wait = Expect to do some waiting. A move that goes nowhere still spends a turn.
meadow_idea_fly_away = Fly away from home first.
meadow_idea_far_crumb = The nearest crumb is not the one to take first.
meadow_idea_cross_web = Not every web is a trap. Expect to land on one.
meadow_idea_ride_wind = Let the wind carry you part of the way.
meadow_idea_keep_going = A spider at your back can only follow, so keep going.
meadow_idea_shake_off = Get a spider behind you. From there it can only follow.
meadow_idea_keep_off = { CAPITAL(FORM($predator, "a")) } can come close. Keep off the squares that it could step to.
# Its reach is how far its tongue goes.
meadow_idea_get_past = The hard part is getting past { FORM($predator, "a") }. Leave room for its move as well as its reach.
meadow_idea_hurry_to_crumb = A bird can land anywhere, so every turn is a risk. Hurry, and make for a crumb.
meadow_idea_hurry_home = A bird can land anywhere, so every turn is a risk. Hurry, and make for home.
meadow_idea_on_to_crumb = No predator is in the way for now. Make for a crumb.
meadow_idea_on_home = No predator is in the way for now. Make for home.

## A nudge's place. $square is either a meadow_place, or the noun meadow_ringed_square, which may have forms.

# The window draws a ring on it.
meadow_ringed_square = the ringed square
meadow_clue_pass = Your way leads to { $square }.
meadow_clue_wait = The place to wait is { $square }.
meadow_clue_lure = You want a spider on { $square }.
meadow_clue_push = Push a pebble to { $square }.
meadow_clue_watch = Wait for a predator to come to { $square }.
