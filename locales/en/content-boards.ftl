### The built-in boards. A message is a board's title: keep it short, and find a pun of your own where one is lost.
### Its .tip stands above the board, and must not give more away than the English does. Its .idea is the first hint.
### "You" is the player, who steers Mosca.

## Lessons

board_lessons_frog = The frog next door
    .tip = Each mark beside Mosca is that move's risk. A tick means safe for this turn only.
    .idea = There is no hurry. Hang back until the frog has hopped well out of your way, and then run past.
board_lessons_spider = Eight legs, one idea
    .tip = With two ways to close in, a spider tosses a coin. In line with you, it has no choice.
    .idea = Let the spider come right up to you, and then step aside. From behind, it never catches up.
board_lessons_rock = Stuck behind a rock
    .tip = A spider never walks round a rock. Lure it behind one.
    .idea = The rocks hold the spider between you and home. Draw it round one end, and leave by the other.
board_lessons_water = The lily pond
    .tip = Mosca flies over water. Spiders stop at its edge.
    .idea = No spider can reach you over the pond, so use it as a road.
board_lessons_bramble = The hedge
    .tip = Frogs cannot hop into brambles, but their tongues reach in.
    .idea = Deep in the hedge, no tongue can reach you. Stay in it for as long as a frog is near home.
board_lessons_web = A sticky short cut
    .tip = Land on a web, and the predators move twice.
    .idea = The webs are safe only if the spider misses the gap. If it comes up, lead it round the wall.
board_lessons_wind = Tailwind
    .tip = Wind carries Mosca one more square. Only where she lands counts.
    .idea = Ride every gust. At two squares a turn, you are gone before the frog can get there.
board_lessons_crumb = Crumbs first
    .tip = Home stays shut until Mosca has taken every crumb.
    .idea = Get the spider behind you first. Then it can only trail you from crumb to crumb.
board_lessons_four_frogs = Four frogs
    .tip = The classic meadow. Three squares from a frog, no hop and tongue can reach you.
    .idea = Land three squares from a frog, and it cannot get you that turn. Wait for gaps that wide.
board_lessons_open_season = Open season
    .tip = Some boards have no sure way home. The odds tell you which risks are worth taking.
    .idea = A spider at your back is harmless only while you keep moving, so find your gap in the frogs early.

## Lawns

board_lawns_back_yard = The back yard
    .tip = One frog, and very little lawn. A tick means that a square is safe this turn.
    .idea = Do not race the frog. Keep your distance until it hops to one side, and then take the other.
board_lawns_doorkeeper = The doorkeeper
    .tip = A spider waits by the door, and steps toward Mosca on every turn.
    .idea = The spider will leave the door to meet you. Let it come, step round it, and keep the frog on your far side.
board_lawns_early_bird = The early bird
    .tip = A bird can land anywhere, even on Mosca. Every turn in the open is a small risk.
    .idea = No square is safe from a bird, so every turn spent waiting costs. Go round the frog by an edge, and never turn back.
board_lawns_pincers = Pincers
    .tip = Two spiders come from two sides. They are easier to dodge once they are together.
    .idea = Do not fly up between them. Draw both to the same side of you, and then run up the other.
board_lawns_tea_time = Tea time
    .tip = The spider will not let Mosca wait, and the frog is in no hurry to move.
    .idea = Get the spider behind you first. It only trails you, so you can lead it round in circles until the frog moves off.
board_lawns_frog_chorus = Frog chorus
    .tip = Four frogs sit across the way. Sooner or later, a gap will open.
    .idea = Nothing is chasing you. Wait well back until the frogs have scattered, and cross where the gap is widest.
board_lawns_mixed_company = Mixed company
    .tip = Frogs, a spider and a bird. Waiting is safer, and hurrying is safer, but not both.
    .idea = Make every move one that brings you nearer home, and of the two, take the one further from the frogs.
board_lawns_the_chase = The chase
    .tip = Three spiders are right behind Mosca, and there are frogs ahead.
    .idea = A spider at your back never gains on you unless you stop or turn back. Swerve round the frogs early.
board_lawns_bird_table = The bird table
    .tip = Two birds are up, so there is no time to go the long way round.
    .idea = Two birds make a long way as risky as a close one. Pass the middle frog with no more room than you need.
board_lawns_village_green = The village green
    .tip = Everybody is out today, and home is on the far side.
    .idea = The spiders and the bird punish waiting. Keep flying up or right, whichever leads to the wider gap in the frogs.

## The Voyage: Charon

board_charon_too_light = Too light
    .tip = Gates are open while a predator is on a plate. You are too light.
    .idea = Your own weight does nothing. Wait at the gate, and the spider will stand on the plate for you.
board_charon_stay = Stay
    .tip = A spider that cannot get closer stays where it is.
    .idea = Call the spider over the rock into the plate's alley. From below the wall you can then steer it onto the plate.
board_charon_hold_the_door = Hold the door
    .tip = One moment on the plate is enough, if it is the right moment.
    .idea = Fetch the spider from the far end, and let it follow you. It treads on the plate just as you reach the gate.
board_charon_lock_in = Lock-in
    .tip = This gate is not for you.
    .idea = Call the spider along the passage, and it drives the frog through the gate. Once both are past the plate, it shuts for good.
board_charon_changing_the_guard = Changing the guard
    .tip = A pebble holds a plate down too. On a web, predators move twice.
    .idea = Put the pebble on the plate to let the spider out. Then push it off again, and let the spider take its place.
board_charon_wanted_alive = Wanted alive
    .tip = A flytrap eats one thing: a spider, a pushed pebble, or you.
    .idea = The spider is needed on the plate, so it must not meet the flytrap. Give the flytrap something else.
board_charon_the_ferryman = The ferryman
    .tip = Any plate opens every gate. Home opens when the crumb is eaten.
    .idea = The spider must open a gate three times: to let you out, to let itself out, and to let you back in.

## The Voyage: Earth

board_earth_the_bottom_of_the_lawn = The bottom of the lawn
    .tip = Frogs cannot enter brambles. Spiders cannot cross water. Mosca can do both.
    .idea = Keep clear of the frog, and call the spider to the bottom of the lawn. Then cut back over the pond.
board_earth_a_friend_in_the_hedge = A friend in the hedge
    .tip = Wind carries you one square more. Brambles pen the frog, in the spider's way.
    .idea = Call the spider down to where the penned frog gets in its way. A gust then keeps your lead.
board_earth_washing_day = Washing day
    .tip = Webs give spiders two steps, wind gives you two, and water stops spiders.
    .idea = Call both spiders along the bottom. The webs then rush them to the wrong side of the pond.
board_earth_down_the_garden_path = Down the garden path
    .tip = The path is the spider's only road. You have the pond as well.
    .idea = Use the web to hurry the spider down the path behind the wall. Then race it back up the other side.
board_earth_the_wishing_well = The wishing well
    .tip = Two guards, one crumb, and a well by the door. It is deeper than it looks.
    .idea = Dip to the bottom, so that both spiders go down the well, one on the other. Then take the crumb and the gust.
board_earth_picnic_by_the_pond = Picnic by the pond
    .tip = Take both crumbs to open home. Water stops spiders, and brambles stop frogs.
    .idea = Moor the spider in the bay. The strip of water between it and the frog is then safe both ways.
board_earth_the_lamp_is_lit = The lamp is lit
    .tip = Someone is on the doorstep. See them off, bring supper, and come up the path.
    .idea = Call at the side of the house, and draw the spider down to the pond. Gather supper, then fly up the middle.
board_earth_mind_the_doorstop = Mind the doorstop
    .tip = Push a pebble by flying into it. It never goes onto home.
    .idea = With the spider behind you, the crumb is a dead end. Push the pebble along from home's side, and it is a loop.
board_earth_weeding = Weeding
    .tip = A flytrap eats the first creature to land on it, even you. Then it is gone.
    .idea = One spider clears the flytrap from the middle path. Bring the other close behind you, and go round by that path.
board_earth_out_on_the_breeze = Out on the breeze
    .tip = A chameleon eats along its row and column, but not past a rock or a predator.
    .idea = Cross the chameleon's column behind the spider, and lead it round the pond. The gust takes you back unseen.
board_earth_the_garden_gate = The garden gate
    .tip = A gate is open while a predator is on the plate. Mosca is too light.
    .idea = Time the web so that its two steps end on the plate. To get out again, you must walk the spider back there.
board_earth_everything_in_the_garden = Everything in the garden
    .tip = Flytrap, pebble, chameleon and plate. Each has one job left to do.
    .idea = Feed one spider to the flytrap. Push the pebble down as a shield, and let it hold the other spider on the plate.

## The Voyage: Io

board_io_hide_behind_me = Hide behind me
    .tip = A chameleon eats along its row and column, up to the first rock or predator.
    .idea = You can cross the chameleon's column only while the spider is in it. Let the spider get there first.
board_io_bring_your_own_spider = Bring your own spider
    .tip = Home is four steps away, and there is nothing to hide behind.
    .idea = The spider is no use where it is. Call it out over the top, and cross as it comes down the chameleon's column.
board_io_bodyguard = Bodyguard
    .tip = A spider at your heels is also at your back.
    .idea = Drop into the chameleon's row just ahead of the spider, and stay in it. The spider hides you all the way along.
board_io_moored = Moored
    .tip = Spiders stop at the water's edge. You do not have to.
    .idea = A spider hides you only while it stays in line. Cross where the water keeps it from moving.
board_io_hurry_up = Hurry up
    .tip = Land on a web, and the predators move twice.
    .idea = The spider is too slow to hide you. Touch the web to hurry it along, and then go the other way.
board_io_parasol = Parasol
    .tip = A pebble hides you too. Fly into it to push it.
    .idea = The pebble belongs right in front of the chameleon on the left. You will have to get behind it twice.
board_io_there_and_back_again = There and back again
    .tip = Spiders cannot cross water. Home opens when the crumb is eaten.
    .idea = Cross behind the spider, strand it on the far cape to free the crumb, and then call it back to hide you again.

## The Voyage: Jupiter

board_jupiter_express_service = Express service
    .tip = Wind carries you one square more. Spiders have to walk.
    .idea = The long way is the quick way. At two squares a turn, you are home before the spider can get back.
board_jupiter_mind_the_gap = Mind the gap
    .tip = The short way passes the frog. Only where you land counts.
    .idea = The first gusts drop you near the frog. Keep above them until it is safe to come down.
board_jupiter_going_nowhere_fast = Going nowhere fast
    .tip = There is more than one way to stay where you are.
    .idea = Flying into a headwind is a way to wait. Use it to draw the spider through the gap behind you.
board_jupiter_all_change = All change
    .tip = One gust a turn. A gust that you are blown onto does nothing.
    .idea = You cannot fly through the headwind at the front door, but another gust can set you down on it.
board_jupiter_over_your_head = Over your head
    .tip = Wind does not mind who is standing in it.
    .idea = Send the spider to the attic. It then gets back only as far as the gust, which lifts you over it.
board_jupiter_quick_getaway = Quick getaway
    .tip = Two spiders, and a gust for each.
    .idea = Lead both spiders round the lone rock. One gust gets you out, and the next keeps you ahead.
board_jupiter_the_great_red_spot = The Great Red Spot
    .tip = This storm has been going round for centuries. Join in.
    .idea = Cross the storm to fetch the spider. Then ride one whole turn, and leave it behind the eye.
board_jupiter_upstairs_downstairs = Upstairs, downstairs
    .tip = The way out is at the top. The spiders need not know that.
    .idea = Go down until a spider is deep in the cellar. Then climb, and let one gust drop you on the other.

## The Voyage: Mars

board_mars_rock_bottom = Rock bottom
    .tip = A spider never walks round a rock. Keep it behind one.
    .idea = The spider is stuck in its nook for as long as you stay above it. Fly low, and you let it out.
board_mars_wrong_way_first = Wrong way first
    .tip = The spider goes where you seem to be going.
    .idea = Make a feint toward the bottom, until the spider is in a corner of the wall. Then take the top.
board_mars_two_spiders_one_stone = Two spiders, one stone
    .tip = Home is very close. So is its guard.
    .idea = One lap of the lone stone puts one spider behind you, and sinks the guard down its well.
board_mars_sheepdog = Sheepdog
    .tip = The frog cannot hop past the spider. You decide where the spider goes.
    .idea = Be patient, and call the spider up its lane. It drives the frog ahead of it, away from home.
board_mars_room_for_one = Room for one
    .tip = One spider is already stuck. Is it the right one?
    .idea = The pocket holds one spider. Let that one out, and the guard will take its place.
board_mars_parting_company = Parting company
    .tip = These two go everywhere together. Must they?
    .idea = Call both to the top, and turn back when only one is over the wall. The other drops into the nook.
board_mars_the_face_on_mars = The face on Mars
    .tip = It has two spiders in its beard, and something in its eye.
    .idea = Let one spider come close, and lead it round the left eye. That fetches the other up the cheek.
board_mars_tunnel_vision = Tunnel vision
    .tip = A tunnel has two ends, and a spider at each.
    .idea = Enter the tunnel only to call the top spider in at its far end. Then back out, and go round.

## The Voyage: Mercury

board_mercury_good_morning_frog = Good morning, frog
    .tip = Fly to the red house. A frog hops when you move, and eats on its dashed squares.
    .idea = The frog hops after you move, so leave room for its hop as well as its tongue.
board_mercury_sentry_duty = Sentry duty
    .tip = Mosca can fly into brambles, but a frog cannot. Where can this one ever be?
    .idea = The frog paces its two squares for ever, so the short way never opens. Home has another door.
board_mercury_safe_as_houses = Safe as houses
    .tip = Land on home and you have won, even with a frog right beside it.
    .idea = Home is safe beside a frog, but the doorstep is not. Come in from a side that it cannot reach.
board_mercury_look_before_you_leap = Look before you leap
    .tip = A step can be safe and still leave no safe step after it.
    .idea = The frog has only one way to hop at first, and from there it shuts the top road.
board_mercury_make_up_your_mind = Make up your mind
    .tip = The frog can go round either side, but not both.
    .idea = The frog must hop, so it has to choose before you do. Watch which side it takes, and take the other.
board_mercury_fly_sandwich = Fly sandwich
    .tip = Count the hops to the end of its alley. Will you be between a frog and a rock by then?
    .idea = The frog comes out of its alley just as you pass the mouth. Keep to the far lane until you are by.
board_mercury_the_frog_chorus = The frog chorus
    .tip = One frog is loose and one is penned. The loose one cannot follow everywhere.
    .idea = Get out ahead of the loose frog. Then leave the low road to the penned one, and climb the hedge to the very top.
board_mercury_no_pushing_at_the_back = No pushing at the back
    .tip = Two frogs never share a square. If one way is taken, a frog hops the other.
    .idea = The frog at the back leaves the front one no way but forward. Stay low until you are past their tunnel.

## The Voyage: Neptune

board_neptune_dry_feet = Dry feet
    .tip = Mosca flies over water. A spider stops at the edge, and stays there.
    .idea = Draw the spider to one end of the pond. It sticks at the shore while you cross beside it.
board_neptune_desert_island = Desert island
    .tip = The spider cannot leave its island. The frog can swim anywhere.
    .idea = Strand the spider on the island's north cape, and do it before the frog swims up.
board_neptune_separate_beaches = Separate beaches
    .tip = Find each spider a spot by the water, and the middle is yours.
    .idea = Park one spider in the top bay and the other in the bottom one. Then fly between them.
board_neptune_all_ashore = All ashore
    .tip = Three guards and one pond. Nobody must be left on the side where home is.
    .idea = Call the spiders round the top of the pond, and down to your side. One will stick in the bay.
board_neptune_race_you_up_the_beach = Race you up the beach
    .tip = It keeps pace with you along the shore. Wind carries you one square more.
    .idea = The gusts blow away from home, but they outrun the spider. Land ahead of it, and leave it behind the inlet.
board_neptune_round_the_headland = Round the headland
    .tip = Land on a web, and the spider moves twice. That goes for corners too.
    .idea = The far web brings the spider right up the shore. Lead it round the corner, where it cannot get back.
board_neptune_island_hopping = Island hopping
    .tip = Two islands, and a keeper on each. Wind carries you one square more.
    .idea = Call the first keeper to its south beach, and cross by the north. Then sail round to the second island's gust.
board_neptune_all_the_way_round = All the way round
    .tip = Home looks close. Wind carries you one square more, like it or not.
    .idea = Sail right round the island, south side first. That leaves one spider on each cape, and the near beach empty.

## The Voyage: Phobos

board_phobos_shove_over = Shove over
    .tip = Fly into a pebble to push it, if the ground beyond is clear.
    .idea = A pebble never goes onto home. Stop pushing while there is room to get round it, and shove it aside.
board_phobos_road_closed = Road closed
    .tip = No spider can pass a pebble, or push one.
    .idea = The pebble is not in your way, but it could be in the spider's. Close its road before you take your own.
board_phobos_a_nook_of_its_own = A nook of its own
    .tip = There is nowhere for this spider to get stuck. Yet.
    .idea = Push the pebble as far as it goes, and it makes a nook. Then call the spider into it.
board_phobos_budge_up = Budge up
    .tip = Frogs keep out of brambles, but their tongues reach in.
    .idea = Get the pebble into the frog's pen, and use it to squeeze the frog into the far end.
board_phobos_keep_it_dry = Keep it dry
    .tip = Spiders cannot cross water, but a pebble pushed in makes dry ground.
    .idea = The pebble is the door of the spider's yard. Open it from the water side, and leave the spider outside.
board_phobos_windbreak = Windbreak
    .tip = A gust carries you one square, unless a rock or a pebble is in the way.
    .idea = The gust blows you past the door every time. Get the spider behind you, and put the pebble where the gust would drop you.
board_phobos_a_bridge_too_far = A bridge too far
    .tip = A sunk pebble makes dry ground. Home opens when the crumb is eaten.
    .idea = The crumb is safe only with the spider on the other bank. Build it a bridge upstream, and then lose it downstream.

## The Voyage: Pluto

board_pluto_waste_not = Waste not
    .tip = Home stays shut until every crumb is taken. The order is up to you.
    .idea = Take the crumb on the spider's side while there is still time, and then turn back.
board_pluto_back_of_the_cupboard = Back of the cupboard
    .tip = Getting in is easy. You need one spare step to get out again.
    .idea = Lead the spider far under the wall. It sticks there while you go into the cupboard and out.
board_pluto_nobody_home = Nobody home
    .tip = While crumbs are left, home is a square like any other.
    .idea = Go to the shut home first, and wait there. That draws the spider off the crumbs.
board_pluto_save_it_for_later = Save it for later
    .tip = Spiders cannot cross water. The nearest crumb is not always the first.
    .idea = Leave the crumb under your nose. Fetch the far one, draw the spider down its spit, and come back from below.
board_pluto_join_the_dots = Join the dots
    .tip = With a spider at your heels there is no turning back. On a web, it moves twice.
    .idea = Take the corner crumb at once. Then find a line through the rest that never doubles back.
board_pluto_frog_in_a_bottle = Frog in a bottle
    .tip = That spider would make a good cork, as long as it stays put.
    .idea = Cork the frog's jar with the spider. The top row pulls the cork, so leave that until last.
board_pluto_the_heart_of_pluto = The heart of Pluto
    .tip = So near, and both crumbs so well watched. Spiders cannot cross water.
    .idea = Leave both crumbs, and lead the near spider round the tip of the heart. Then cross back, with the other in tow.
board_pluto_put_it_back = Put it back
    .tip = An empty cupboard is still a cupboard. Spiders cannot cross water.
    .idea = Empty the cupboard at once. Then put the spider in it, and go over the top for the other crumb.

## The Voyage: Saturn

board_saturn_sticky_feet = Sticky feet
    .tip = Land on a web, and the spider moves twice. Count the webs.
    .idea = You are far enough ahead to pay for one web, but not for two. Cross where they are thinnest.
board_saturn_stuck_on_purpose = Stuck on purpose
    .tip = Sometimes you want the spider to hurry.
    .idea = Land on a web on purpose. The extra step pulls the spider in behind you, to be led round a rock.
board_saturn_all_that_for_nothing = All that for nothing
    .tip = Two steps are no better than one to a spider with nowhere to go.
    .idea = Cross the webs behind the spider's cave, where both of its steps are wasted on rock.
board_saturn_yo_yo = Yo-yo
    .tip = Wind carries you one square more, even back where you were.
    .idea = Let the gust throw you onto the same web twice. The spider rushes up, to be led round the wall.
board_saturn_reel_them_in = Reel them in
    .tip = One web, at the right moment, brings both spiders where you want them.
    .idea = The web above the gap hauls both spiders into one file behind you.
board_saturn_saving_up = Saving up
    .tip = A gust gains you a step. A web costs you one.
    .idea = Two webs lie on the doorstep. Take the spider once round the rocks, and earn a lead on the gusts.
board_saturn_running_rings = Running rings
    .tip = Each spider needs putting away, and each in its own way.
    .idea = Touch the near ring to hoist one spider onto the far one. Then walk the guard over there too.
board_saturn_easy_does_it = Easy does it
    .tip = Each landing on a web winds them in. Mind how far.
    .idea = Winch both spiders along the top by landing on webs. For the last step, bump instead.

## The Voyage: Titan

board_titan_feeding_time = Feeding time
    .tip = A flytrap eats the first creature to land on it, even you, and is then gone.
    .idea = Somebody has to go through the door first. Stand so that the spider's way to you lies over the flytrap.
board_titan_mind_your_step = Mind your step
    .tip = A spider follows you even from behind a wall, and never looks down.
    .idea = The flytrap is nowhere near your way, but the spider goes wherever you go. Walk it there.
board_titan_one_each = One each
    .tip = Each flytrap has room for one.
    .idea = Two flytraps bar the way, so each needs a spider. Pull one down, and the other across.
board_titan_starter = Starter
    .tip = Who gets to the flytrap first?
    .idea = The spider drives the frog into the flytrap, and comes out unharmed. Be ready to lead it round the rock.
board_titan_not_that_one = Not that one
    .tip = One spider, two flytraps. Only one of them is in your way.
    .idea = The short way round pulls the spider into the wrong flytrap. Keep it low until it is past that one.
board_titan_hard_to_swallow = Hard to swallow
    .tip = A flytrap will swallow a pebble that you push onto it.
    .idea = The spider is for the first flytrap and the pebble for the second. Do not drop the pebble until the spider is gone.
board_titan_three_courses = Three courses
    .tip = Three spiders, three flytraps. Spiders cannot cross water.
    .idea = Two spiders clear the two doors. Fetch the third, and use the pond to put the last flytrap between you.

## The Voyage: Uranus

board_uranus_do_not_feed_the_frog = Do not feed the frog
    .tip = A frog cannot hop into brambles, but its tongue still reaches in.
    .idea = The frog is penned, but the hedge round its pen is still in reach. Give it a wider berth.
board_uranus_cutting_corners = Cutting corners
    .tip = Some of this hedge is out of reach. Tongues do not go diagonally.
    .idea = Slalom between the two pens, and touch only their corners.
board_uranus_who_left_the_gate_open = Who left the gate open
    .tip = These pens have no lids, and you are standing in one.
    .idea = Leave the pen by its open end, and take the long way round, ahead of the frog.
board_uranus_heads_or_tails = Heads or tails
    .tip = There are two ways round, and the loose frog can only take one.
    .idea = Wait to see which way the loose frog hops, and then leave by the other.
board_uranus_straight_through_the_roses = Straight through the roses
    .tip = Brambles are nothing to a spider, and no frog will eat one.
    .idea = The spider can cross the frog's pen, and you cannot. Call it all the way through, and go round the end.
board_uranus_second_wind = Second wind
    .tip = A gust carries you one square more. The spider knows a short cut.
    .idea = Step into the hedge to draw the spider after you. It cuts back under the frog's nose, so you will need the gust.
board_uranus_the_hanging_gardens = The hanging gardens
    .tip = A web lets the others move twice. A gust carries you one square more.
    .idea = First park the spider against the rocks. That pays for the web between the pens, and the gust does the rest.
board_uranus_the_scenic_route = The scenic route
    .tip = Home is four steps away, as the spider walks.
    .idea = Fly to the far corner, until the spider has crossed the hedge that the frog guards. Then go all the way back.

## The Voyage: Venus

board_venus_dinner_guest = Dinner guest
    .tip = A spider steps toward you every turn, and eats only on its own square.
    .idea = A spider gains nothing on a fly that keeps going. Get a step clear, and do not stop.
board_venus_bump_and_run = Bump and run
    .tip = Fly into an edge to wait, and the spider must move. Home is safe even with it inside.
    .idea = Go at once, and the spider meets you in the gap. Spend one turn, and it arrives out of step.
board_venus_follow_the_leader = Follow the leader
    .tip = A spider in front of you is a problem. A spider behind you is company.
    .idea = Draw the spider out of the alley. Then it can only trail you round the rocks.
board_venus_after_you = After you
    .tip = Two spiders never share a square. Draw both out, and find something to fly round.
    .idea = Meet them, and double back round the lone rock. One blocks the other, and both fall in behind.
board_venus_traffic_jam = Traffic jam
    .tip = A spider and a frog never share a square, and that gap is narrow.
    .idea = Fly down, so that the spider leaves home and meets the frog head on. They hold each other up while you take the top.
board_venus_fashionably_late = Fashionably late
    .tip = There is no need to leave until everybody has arrived.
    .idea = The top spider is stuck while you keep still. Let the other come right up to you, and then leave with both behind.
board_venus_conga_line = Conga line
    .tip = Get everybody in line before the dance begins.
    .idea = Wait at the top until the spiders are in single file. Call them along the middle, and lead them round the big rock.
board_venus_two_left_feet = Two left feet
    .tip = These two are out of step with each other. One bump will not do.
    .idea = Call both spiders down to the bottom, with a bump for each. Then double back up the left side.

## Generated boards. A title is any mood with any scene: "Misty Pond".

# Both are nouns. To make them agree, give each scene a .gender and each mood a form for it, and select on FORM($name, "gender").
board_generated_title = { $mood } { $name }

board_mood_quiet = Quiet
board_mood_crooked = Crooked
board_mood_misty = Misty
board_mood_sleepy = Sleepy
board_mood_hidden = Hidden
board_mood_moonlit = Moonlit
board_mood_tangled = Tangled
board_mood_golden = Golden
board_mood_lonely = Lonely
board_mood_whispering = Whispering

board_scene_stones = Stones
board_scene_pond = Pond
board_scene_thicket = Thicket
board_scene_breeze = Breeze
board_scene_cobwebs = Cobwebs
board_scene_picnic = Picnic
board_scene_marsh = Marsh
board_scene_gale = Gale
board_scene_hedgerow = Hedgerow
board_scene_shore = Shore
# A dip in the ground.
board_scene_hollow = Hollow
board_scene_bramble_patch = Bramble Patch
# A shallow river crossing.
board_scene_ford = Ford
# The place.
board_scene_lookout = Lookout
board_scene_gatehouse = Gatehouse
# A leafy shelter.
board_scene_bower = Bower
# A rock garden.
board_scene_rockery = Rockery
board_scene_ambush = Ambush
board_scene_gully = Gully
board_scene_drawbridge = Drawbridge
board_scene_hothouse = Hothouse
# Where stone is dug.
board_scene_quarry = Quarry
board_scene_watchtower = Watchtower
board_scene_cloister = Cloister
board_scene_larder = Larder
# A low dam.
board_scene_weir = Weir
# For weaving.
board_scene_loom = Loom
board_scene_snare = Snare
