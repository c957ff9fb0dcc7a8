## The Sun's planets

solar_system_sol = Sol
place_mercury = Mercúrio
place_venus = Vênus
place_earth = Terra
    .the = a Terra
    .gender = f
place_mars = Marte
place_jupiter = Júpiter
place_saturn = Saturno
place_uranus = Urano
place_neptune = Netuno
place_pluto = Plutão

## Their moons

place_phobos = Fobos
place_io = Io
place_titan = Titã
place_charon = Caronte

## A system whose planets are named after fruit

solar_system_the_orchard = O Pomar
place_quince = Marmelo
place_damson = Ameixa
place_windfall = Jaca Caída
place_medlar = Nêspera
place_crab_apple = Pitanga
place_pip = Caroço

## A system whose planets are named after the making of tea

solar_system_the_kettle = A Chaleira
place_scald = Escalda
place_simmer = Fervura
place_whistle = Apito
place_cosy = Abafo
place_steep = Infusão
place_oolong = Oolong
place_sugar_lump = Torrão
place_dregs = Borra
place_saucer = Pires
place_cold_brew = Chá Gelado
place_last_drop = Última Gota

## The player's ship, named after the physicist, and the enemy's, named after the Norse wolf

spaceship_fes_hawking = FES Hawking
spaceship_pss_fenrir = PSS Fenrir

## A newly drawn planet is named with one of these beginnings and one of the endings, as in "Belmos"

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
