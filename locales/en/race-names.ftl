### The Race: what its gear, charms, rules, ships, rivals and ranks are called, and what each does.
### "She" is Mosca, the fly. A board is one puzzle of Fly Away Home, and "home" is its goal.

## Gear: she carries two pieces at most, and uses each once on a board. Five have a longer name here than in meadow-names.ftl.
## A summary is on a small card: keep it about as short as the English.

race_gear_sugar = sugar lump
    .the = the sugar lump
    .a = a sugar lump
race_gear_sugar_summary = Leap two squares in a line, over anything.
race_gear_bell_summary = A step, and the predators miss their round.
race_gear_clover_summary = A diagonal leap.
race_gear_skate = roller skate
    .the = the roller skate
    .a = a roller skate
race_gear_skate_summary = Roll down a clear line to its end.
race_gear_hoop_summary = Off one edge, and on at the other.
race_gear_mirror_summary = Swap with a creature up to 3 clear squares off.
race_gear_jar = jam jar
    .the = the jam jar
    .a = a jam jar
race_gear_jar_summary = Pounce on a creature up to 2 clear squares off.
race_gear_decoy_summary = A step. Spiders go where she was, for 3 rounds.
race_gear_fan_summary = A step that blows a creature ahead far back.
race_gear_pepper = pepper pot
    .the = the pepper pot
    .a = a pepper pot
race_gear_pepper_summary = A step, and spiders flee for 2 rounds.
race_gear_oil = oil can
    .the = the oil can
    .a = an oil can
race_gear_oil_summary = Webs do not hold her.
race_gear_firefly_summary = Three more turns of daylight.
race_gear_thimble_summary = A bite ends the board, but costs no heart.

## Rewards

# One of her lives.
race_heart = heart
    .the = the heart
race_heart_summary = One more heart, up to four.
# A title: "Bell, 4 lb". $item is a noun.
race_gear_title = { CAPITAL($item) }, { $weight }
# $title is as above, or the name of a planet's rule. $summary is a sentence.
race_title_and_summary = { $title }. { $summary }
race_charm_and_summary = { $title }, a charm. { $summary }
# These stand where a list of items ("the bell and the kite") would.
race_no_items = nothing
race_no_gear = no gear

## What each charm does. A charm works by itself, on every board.

race_charm_slippers_summary = Land on a web, and the predators miss their round.
race_charm_cloak_summary = No spider or tongue gets into a bramble.
race_charm_kite_summary = When wind or ice carries her, predators miss their round.
race_charm_balloon_summary = Her pockets bear 4 lb more.
race_charm_hourglass_summary = Three more turns of daylight.
race_charm_toffee_summary = Frogs have no tongues, and must land on her.
race_charm_rooster_summary = The predators miss their first round.
race_charm_echo_summary = Bell, pepper and decoy last a round longer.
race_charm_twin_summary = One piece of 4 lb or less works twice a board.
race_charm_cotton_summary = After clover or skate, the predators miss their round.
race_charm_lodestone_summary = Spiders move only within 2 squares of her.
race_charm_lantern_summary = Land beside an open home, and she is in.
race_charm_stilts_summary = Step over a rock, and predators move twice.

## A planet's own rule, which holds on its boards. Its name is a title, and .note is the same within a line.

race_rule_short_day = Short day
    .note = short day
race_rule_short_day_summary = Dusk comes two turns sooner.
race_rule_ice = Ice
    .note = ice
race_rule_ice_summary = Spiders cross water, and she slides over it.
race_rule_mute = Mute frogs
    .note = mute frogs
race_rule_mute_summary = Frogs have no tongues.
race_rule_gale = Gale
    .note = gale
race_rule_gale_summary = Wind carries her two squares.
race_rule_thorns = Thorns
    .note = thorns
race_rule_thorns_summary = Brambles hold her as webs do.
race_rule_heavy = Heavy
    .note = heavy
race_rule_heavy_summary = Gear of 6 lb or more stays in the ship.
race_rule_round = Round world
    .note = round world
race_rule_round_summary = A step off one edge comes on at the other.

## Ships, which are named for insects. Each is a noun. The weight is of the gear that she can carry.

race_ship_gnat = Gnat
    .the = the Gnat
race_ship_gnat_summary = Three hearts, and 10 lb.
race_ship_cricket = Cricket
    .the = the Cricket
race_ship_cricket_summary = Starts with the clover, but bears 8 lb.
race_ship_beetle = Beetle
    .the = the Beetle
race_ship_beetle_summary = Bears 14 lb, but has two hearts.
race_ship_moth = Moth
    .the = the Moth
race_ship_moth_summary = Four hearts, but bears 9 lb.

## Rivals: three wasps, each with a proper name (a noun). The vault is the last planet.

race_rival_vesper = Vesper
race_rival_vesper_summary = Starts at the vault, and takes the nearest artifact.
race_rival_barb = Barb
race_rival_barb_summary = Starts mid-map, and works toward you. Stings.
race_rival_filch = Filch
race_rival_filch_summary = Takes a planet's rewards with its artifact. Shy.

## The showdown is the last part of a race, where the rival is on the board with her.

race_showdown_with_vesper = Vesper flies a shortest way home, and waits if anyone is in the way.
race_showdown_with_barb = Barb flies a shortest way home, and stings Mosca if she is in the way.
race_showdown_with_filch = Filch flies a shortest way home, but never to a square beside Mosca.

## Titles

race_ship_title = Ship: { $name }
race_rival_title = Rival: { $name }

## Feats: each opens a ship or a rival. A "build" is her gear and charms together.

race_feat_showdown = Reach a showdown.
race_feat_win = Win a race.
race_feat_full_build = Win at rank 2 or more, with a full build.
race_feat_unscathed = Win 2–0 on full hearts, at rank 3 or more.
race_feat_comeback = Win when the wasp starts ahead.

## Ranks, from the easiest, and the twist that each adds

race_rank_1 = Cadet
race_rank_1_twist = A slow rival, and mild boards.
race_rank_2 = Pilot
race_rank_2_twist = The usual rival, and the usual boards.
race_rank_3 = Captain
race_rank_3_twist = A keener rival.
race_rank_4 = Ranger
race_rank_4_twist = Boards get harder sooner.
race_rank_5 = Daredevil
race_rank_5_twist = One heart fewer.
race_rank_6 = Ace
race_rank_6_twist = The wasp starts a turn further ahead.
race_no_such_rank = a rank is from 1 to { $last }

## Places

# The last planet of the map, named as a planet is: "Mosca flies to Vault." A vault is a strongroom for treasure.
race_planet_vault = Vault
