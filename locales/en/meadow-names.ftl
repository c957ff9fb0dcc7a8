### The names of what is on a board, and of what Mosca carries. Each is a noun with forms, written as it stands within a sentence.

## The ways that Mosca flies: "Mosca flies up."

direction_up = up
direction_down = down
direction_left = left
direction_right = right

## Predators

species_frog = frog
    .the = the frog
    .a = a frog
species_spider = spider
    .the = the spider
    .a = a spider
species_bird = bird
    .the = the bird
    .a = a bird
species_wasp = wasp
    .the = the wasp
    .a = a wasp
species_chameleon = chameleon
    .the = the chameleon
    .a = a chameleon

## Squares

tile_grass = grass
    .the = the grass
    .a = grass
# The square on which Mosca begins.
tile_start = start
    .the = the start
    .a = a start
# The square that she must get to.
tile_home = home
    .the = the home
    .a = a home
tile_rock = rock
    .the = the rock
    .a = a rock
tile_water = water
    .the = the water
    .a = water
tile_bramble = bramble
    .the = the bramble
    .a = a bramble
# A spider's.
tile_web = web
    .the = the web
    .a = a web
tile_crumb = crumb
    .the = the crumb
    .a = a crumb
tile_wind_up = wind blowing up
    .the = the wind blowing up
    .a = a wind blowing up
tile_wind_down = wind blowing down
    .the = the wind blowing down
    .a = a wind blowing down
tile_wind_left = wind blowing left
    .the = the wind blowing left
    .a = a wind blowing left
tile_wind_right = wind blowing right
    .the = the wind blowing right
    .a = a wind blowing right
# The plant.
tile_flytrap = flytrap
    .the = the flytrap
    .a = a flytrap
# She can push it, unlike a rock.
tile_pebble = pebble
    .the = the pebble
    .a = a pebble
# A pressure plate, which opens the gates.
tile_plate = plate
    .the = the plate
    .a = a plate
tile_gate = gate
    .the = the gate
    .a = a gate

## Gear. These are the short names: the Race has longer titles too.

gear_sugar = sugar
    .the = the sugar
    .a = sugar
gear_bell = bell
    .the = the bell
    .a = a bell
gear_clover = clover
    .the = the clover
    .a = a clover
# One skate, for the foot.
gear_skate = skate
    .the = the skate
    .a = a skate
# She goes through it off one edge of the board, and on at the other.
gear_hoop = hoop
    .the = the hoop
    .a = a hoop
# It keeps webs from holding her.
gear_oil = oil
    .the = the oil
    .a = oil
gear_firefly = firefly
    .the = the firefly
    .a = a firefly
gear_thimble = thimble
    .the = the thimble
    .a = a thimble
gear_mirror = mirror
    .the = the mirror
    .a = a mirror
# A glass jar, which catches a creature.
gear_jar = jar
    .the = the jar
    .a = a jar
gear_decoy = decoy
    .the = the decoy
    .a = a decoy
# A hand fan, which blows a creature away.
gear_fan = fan
    .the = the fan
    .a = a fan
# The spice.
gear_pepper = pepper
    .the = the pepper
    .a = pepper

## Charms

charm_slippers = slippers
    .the = the slippers
    .a = slippers
charm_cloak = cloak
    .the = the cloak
    .a = a cloak
# The toy.
charm_kite = kite
    .the = the kite
    .a = a kite
charm_balloon = balloon
    .the = the balloon
    .a = a balloon
charm_hourglass = hourglass
    .the = the hourglass
    .a = an hourglass
# It sticks the frogs' tongues down.
charm_toffee = toffee
    .the = the toffee
    .a = a toffee
charm_rooster = rooster
    .the = the rooster
    .a = a rooster
# It makes some gear last a round longer.
charm_echo = echo
    .the = the echo
    .a = an echo
# It lets a piece of gear be used twice.
charm_twin = twin
    .the = the twin
    .a = a twin
# Cotton wool, which hushes a leap.
charm_cotton = cotton
    .the = the cotton
    .a = cotton
charm_lodestone = lodestone
    .the = the lodestone
    .a = a lodestone
charm_lantern = lantern
    .the = the lantern
    .a = a lantern
charm_stilts = stilts
    .the = the stilts
    .a = stilts
