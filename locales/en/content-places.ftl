### The names of the built-in planets, moons, solar systems and spaceships.
###
### Planets, moons and ships stand inside sentences, so give them whichever forms your sentences need. A planet's name
### is also a label on the star map, and can be typed: keep it short, and unlike the others of its system.

## The Sun's planets.

solar_system_sol = Sol
place_mercury = Mercury
place_venus = Venus
place_earth = Earth
place_mars = Mars
place_jupiter = Jupiter
place_saturn = Saturn
place_uranus = Uranus
place_neptune = Neptune
place_pluto = Pluto

## Their moons.

place_phobos = Phobos
place_io = Io
place_titan = Titan
place_charon = Charon

## A system whose planets are named after fruit. A windfall is fallen fruit, and a pip is a seed.

solar_system_the_orchard = The Orchard
place_quince = Quince
place_damson = Damson
place_windfall = Windfall
place_medlar = Medlar
place_crab_apple = Crab Apple
place_pip = Pip

## A system whose planets are named after the making of tea. A cosy keeps a teapot warm, and to steep is to brew.

solar_system_the_kettle = The Kettle
place_scald = Scald
place_simmer = Simmer
place_whistle = Whistle
place_cosy = Cosy
place_steep = Steep
place_oolong = Oolong
place_sugar_lump = Sugar Lump
place_dregs = Dregs
place_saucer = Saucer
place_cold_brew = Cold Brew
place_last_drop = Last Drop

## The player's ship, named after the physicist, and the enemy's, named after the Norse wolf. At most 15 letters.

spaceship_fes_hawking = FES Hawking
spaceship_pss_fenrir = PSS Fenrir

## A newly drawn planet is named with one of these beginnings and one of the endings, as in "Belmos".
## They mean nothing. Change them only for another script, and keep the beginnings unlike each other.

syllable_al = Al
syllable_bel = Bel
syllable_cor = Cor
syllable_dru = Dru
syllable_es = Es
syllable_fen = Fen
syllable_gal = Gal
syllable_hal = Hal
syllable_ix = Ix
syllable_lum = Lum
syllable_mir = Mir
syllable_nov = Nov
syllable_oru = Oru
syllable_tam = Tam

## The endings.

syllable_ara = ara
syllable_bit = bit
syllable_don = don
syllable_ea = ea
syllable_ion = ion
syllable_la = la
syllable_mos = mos
syllable_ris = ris
syllable_tha = tha
syllable_vale = vale
