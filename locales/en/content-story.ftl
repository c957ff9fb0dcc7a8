### The Voyage's story, for assets/voyage/voyage.campaign.toml. Mosca is a fly, and a she.
### It is told dryly, as in a picture book. Where a joke will not carry over, make one that does.

## The opening. Each page is named after its picture.

story_nap = One warm evening, Mosca found a quiet round window and had a little nap.
story_lost = The window belonged to a spaceship. She woke up next to the Sun, with nobody else aboard.
story_compass = The ship's compass knows the way to Earth. But its artifacts have fallen out, one on every planet.

## The ending. The FES Hawking is her ship.

story_course = The needle stops trembling at last. It points straight at a small red roof.
story_landing = The FES Hawking parks itself behind the shed, and sighs as it cools.
story_home = The door is where she left it. The lamp is lit. Somebody has kept her a crumb.
story_bed = They say that it must have been luck. Mosca knows exactly how much of it was. Then she has a little nap.

## The second ending, once everything has been won

story_whole = Every socket is full, and there is nowhere left that she has not been. The compass hums, and points at everything.
story_picnic = So Mosca gives a picnic, and asks everybody who ever tried to eat her. They all come. They all have the cake.

## The places. Each has:
##   idea      the one thing that its boards turn on, in a word that fits under a small planet
##   brief     that idea in one line
##   greeting  told on the first landing
##   farewell  told when its artifact is won
##   herald    said as its finale, the last of its main boards, begins
##   triumph   said when that is won

story_mercury =
    .idea = Frogs
    .brief = Frogs hop at random, and eat on the squares beside them.
    .greeting = Mercury is hot, grey and, against all the textbooks, full of frogs.
    .farewell = Something glints where the frogs were sitting. It clicks into the compass, and the needle twitches toward Venus.
    .herald = The finale! High noon, and the frogs are waiting.
    .triumph = The frogs of Mercury will have to send out for lunch.

story_venus =
    .idea = Spiders
    .brief = Spiders walk straight at you. Bump an edge to wait a turn.
    .greeting = Under the clouds of Venus, somebody has eight legs and no other plans for the day.
    .farewell = A second point of the compass lights. Any planet will do now, but the needle is wagging at a small moon of Mars.
    .herald = The finale! The spiders have laid the table.
    .triumph = All those legs, and not one of them quick enough.

story_earth =
    .idea = Home
    .brief = A bit of every planet, all in one garden.
    .greeting = Grass! Real grass, and the smell of somebody's picnic. Only a few gardens left to cross.
    .farewell = In the last hedge lies a bright new needle, and past it is a red roof. Mosca can go home now, or show off first.
    .herald = The finale! Her own garden, and everybody is in it.
    .triumph = Mosca wipes all six feet on her own doormat.

# The last secret board of all.
story_earth_secret =
    .herald = The last finale! Four moons have followed her home.
    .triumph = The solar system has run out of ideas. Mosca has not.

# The herald plays on "between a rock and a hard place".
story_mars =
    .idea = Rocks
    .brief = A spider never walks round a rock, so lure it behind one.
    .greeting = Mars is mostly rocks. The spiders here have been walking into them for years.
    .farewell = The artifact was under a rock. So was everything else.
    .herald = The finale! Between a rock and a hungry place.
    .triumph = Behind her, somebody is still walking into a rock.

# The triumph goes on with the joke about public transport.
story_jupiter =
    .idea = Wind
    .brief = Wind carries you one square more, like it or not.
    .greeting = The storm on Jupiter has been blowing for centuries. Mosca decides to think of it as public transport.
    .farewell = The artifact blows past three times. On the fourth, Mosca is ready.
    .herald = The finale! Into the eye of the great red storm.
    .triumph = End of the line. Mosca thanks the driver.

# To "run rings round" somebody is to outdo them easily.
story_saturn =
    .idea = Webs
    .brief = Land on a web, and the predators move twice.
    .greeting = From far away they look like rings. From close up, they are rather sticky.
    .farewell = Mosca unwinds the artifact from eleven yards of silk, and tries not to think about who wrapped it.
    .herald = The finale! Every thread on Saturn leads here.
    .triumph = She has run rings round Saturn, which has enough.

# Somebody very untidy looks "dragged through a hedge backwards".
story_uranus =
    .idea = Brambles
    .brief = Frogs cannot enter brambles, but their tongues can.
    .greeting = Uranus lies on its side, and nobody has been out to do the hedges.
    .farewell = The artifact was in the thickest bramble of all. Mosca will be finding thorns for a week.
    .herald = The finale! The very middle of the hedge.
    .triumph = Through a hedge backwards, and not a hair out of place.

story_neptune =
    .idea = Water
    .brief = Spiders cannot cross water. You can, and so can frogs.
    .greeting = Neptune is all puddles. The spiders stand at the edges, pretending that they never wanted to go in.
    .farewell = The artifact bobs up between two lily pads, still ticking.
    .herald = The finale! This is the deep end.
    .triumph = A whole planet of water, and her feet are dry.

story_pluto =
    .idea = Crumbs
    .brief = Home stays shut until you have taken every crumb.
    .greeting = Somebody had a picnic on Pluto long ago. In this cold, it has kept beautifully.
    .farewell = The last crumb is oddly hard, and glows. Mosca stops chewing just in time.
    .herald = The finale! The last course of the frozen picnic.
    .triumph = Not a crumb is left. Mosca folds the blanket.

story_phobos =
    .idea = Pebbles
    .brief = You can push a pebble. No predator can get past one.
    .greeting = Phobos is hardly a moon at all, just a heap of pebbles that nobody has tidied. Some of them roll.
    .farewell = One pebble is warmer than the rest. The compass has a hollow on its rim that Mosca had taken for a dent.
    .herald = The finale! The very top of the heap.
    .triumph = Phobos has never looked so tidy.

story_titan =
    .idea = Flytraps
    .brief = A flytrap eats the first to land on it. Let that be a predator.
    .greeting = Under the orange haze of Titan is a swamp, and the swamp is smiling. It has rather a lot of teeth.
    .farewell = The biggest flytrap coughs politely, and out comes the artifact. Mosca gives it a good wipe.
    .herald = The finale! It is feeding time in the swamp.
    .triumph = The swamp has had its dinner, and it was not Mosca.

story_io =
    .idea = Chameleons
    .brief = A chameleon eats along its row and column. Keep behind cover.
    .greeting = Io is yellow, orange, red and green, and some of those colours are looking at her.
    .farewell = The artifact is the one bright thing on Io that does not blink. Mosca checks twice.
    .herald = The finale! Every eye on Io is open.
    .triumph = The chameleons turn a colour that they have never been.

# A "plate" is a pressure plate. In the myth, Charon is the ferryman.
story_charon =
    .idea = Gates
    .brief = Gates are open while a predator or a pebble is on a plate.
    .greeting = Somebody built a great many gates on Charon, and a doorbell for each that a fly is too light to ring.
    .farewell = The artifact hangs by the ferry's lantern, with a note: Back soon, help yourself.
    .herald = The finale! The last gate before the dark.
    .triumph = Mosca shuts the gate behind her. She was well brought up.

## The keepsakes that caves yield. Each is a noun with forms, and is named after its picture.

story_keepsake_egg = chocolate egg
    .the = the chocolate egg
story_keepsake_bell = brass bell
    .the = the brass bell
story_keepsake_statue = stone cat
    .the = the stone cat
story_keepsake_duck = rubber duck
    .the = the rubber duck
story_keepsake_crown = tin crown
    .the = the tin crown
story_keepsake_teapot = teapot
    .the = the teapot
