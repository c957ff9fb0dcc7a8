## The Sun's planets

solar_system_sol = Sol
place_mercury = Merkur
    .declines = yes
    .in = auf dem Merkur
    .to = zum Merkur
    .from = vom Merkur
place_venus = Venus
    .declines = yes
    .in = auf der Venus
    .to = zur Venus
    .from = von der Venus
place_earth = Erde
    .declines = yes
    .in = auf der Erde
    .to = zur Erde
    .from = von der Erde
place_mars = Mars
    .declines = yes
    .in = auf dem Mars
    .to = zum Mars
    .from = vom Mars
place_jupiter = Jupiter
    .declines = yes
    .in = auf dem Jupiter
    .to = zum Jupiter
    .from = vom Jupiter
place_saturn = Saturn
    .declines = yes
    .in = auf dem Saturn
    .to = zum Saturn
    .from = vom Saturn
place_uranus = Uranus
    .declines = yes
    .in = auf dem Uranus
    .to = zum Uranus
    .from = vom Uranus
place_neptune = Neptun
    .declines = yes
    .in = auf dem Neptun
    .to = zum Neptun
    .from = vom Neptun
place_pluto = Pluto
    .declines = yes
    .in = auf dem Pluto
    .to = zum Pluto
    .from = vom Pluto

## Their moons

place_phobos = Phobos
    .declines = yes
    .in = auf Phobos
    .to = nach Phobos
    .from = von Phobos
place_io = Io
    .declines = yes
    .in = auf Io
    .to = nach Io
    .from = von Io
place_titan = Titan
    .declines = yes
    .in = auf Titan
    .to = nach Titan
    .from = von Titan
place_charon = Charon
    .declines = yes
    .in = auf Charon
    .to = nach Charon
    .from = von Charon

## The Orchard

solar_system_the_orchard = Der Obstgarten
place_quince = Quitte
place_damson = Zwetschge
place_windfall = Fallobst
place_medlar = Mispel
place_crab_apple = Holzapfel
place_pip = Kern

## The Kettle

solar_system_the_kettle = Der Teekessel
place_scald = Brühheiß
place_simmer = Köchel
place_whistle = Pfiff
place_cosy = Stövchen
place_steep = Aufguss
place_oolong = Oolong
place_sugar_lump = Kandis
place_dregs = Teesatz
place_saucer = Untertasse
place_cold_brew = Eistee
place_last_drop = Neige

## Ships

spaceship_fes_hawking = FES Hawking
spaceship_pss_fenrir = PSS Fenrir

## Syllables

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
