## The Sun's planets

solar_system_sol = Sol
place_mercury = Mercurio
place_venus = Venus
place_earth = Tierra
    .the = la Tierra
    .last = la Tierra
place_mars = Marte
place_jupiter = Júpiter
place_saturn = Saturno
place_uranus = Urano
place_neptune = Neptuno
place_pluto = Plutón

## Their moons

place_phobos = Fobos
place_io = Ío
    .probe = IoProbe
    .last = IoLast
place_titan = Titán
place_charon = Caronte

## A system whose planets are named after fruit

solar_system_the_orchard = El Huerto
place_quince = Membrillo
place_damson = Ciruela
place_windfall = Breva
place_medlar = Níspero
place_crab_apple = Manzanita
place_pip = Pepita

## A system whose planets are named after the making of tea

solar_system_the_kettle = La Tetera
place_scald = Escaldón
place_simmer = Hervor
place_whistle = Silbido
place_cosy = Funda
place_steep = Reposo
place_oolong = Oolong
place_sugar_lump = Terrón
place_dregs = Posos
place_saucer = Platillo
place_cold_brew = Té Frío
place_last_drop = Última Gota

## The player's ship, named after the physicist, and the enemy's, named after the Norse wolf

spaceship_fes_hawking = FES Hawking
spaceship_pss_fenrir = PSS Fenrir

## A newly drawn planet is named with one of these beginnings and one of the endings, as in "Belmos".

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

## The endings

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
