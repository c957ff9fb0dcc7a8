## The Sun's planets

solar_system_sol = Système solaire
place_mercury = Mercure
    .the = Mercure
    .of = de Mercure
place_venus = Vénus
    .the = Vénus
    .of = de Vénus
place_earth = Terre
    .the = la Terre
    .of = de la Terre
place_mars = Mars
    .the = Mars
    .of = de Mars
place_jupiter = Jupiter
    .the = Jupiter
    .of = de Jupiter
place_saturn = Saturne
    .the = Saturne
    .of = de Saturne
place_uranus = Uranus
    .the = Uranus
    .of = d’Uranus
place_neptune = Neptune
    .the = Neptune
    .of = de Neptune
place_pluto = Pluton
    .the = Pluton
    .of = de Pluton

## Their moons

place_phobos = Phobos
    .the = Phobos
    .of = de Phobos
place_io = Io
    .the = Io
    .of = d’Io
place_titan = Titan
    .the = Titan
    .of = de Titan
place_charon = Charon
    .the = Charon
    .of = de Charon

## Fruit

solar_system_the_orchard = Le Verger
place_quince = Coing
    .the = Coing
    .of = de Coing
place_damson = Quetsche
    .the = Quetsche
    .of = de Quetsche
place_windfall = Blette
    .the = Blette
    .of = de Blette
place_medlar = Nèfle
    .the = Nèfle
    .of = de Nèfle
place_crab_apple = Reinette
    .the = Reinette
    .of = de Reinette
place_pip = Pépin
    .the = Pépin
    .of = de Pépin

## Tea

solar_system_the_kettle = La Bouilloire
place_scald = Brûlure
    .the = Brûlure
    .of = de Brûlure
place_simmer = Frémis
    .the = Frémis
    .of = de Frémis
place_whistle = Sifflet
    .the = Sifflet
    .of = de Sifflet
place_cosy = Douillet
    .the = Douillet
    .of = de Douillet
place_steep = Infusion
    .the = Infusion
    .of = d’Infusion
place_oolong = Oolong
    .the = Oolong
    .of = d’Oolong
place_sugar_lump = Sucrier
    .the = Sucrier
    .of = de Sucrier
place_dregs = Marc
    .the = Marc
    .of = de Marc
place_saucer = Soucoupe
    .the = Soucoupe
    .of = de Soucoupe
place_cold_brew = Thé Glacé
    .the = Thé Glacé
    .of = de Thé Glacé
place_last_drop = Gouttelette
    .the = Gouttelette
    .of = de Gouttelette

## Ships

spaceship_fes_hawking = FES Hawking
spaceship_pss_fenrir = PSS Fenrir

## Syllables of newly drawn planets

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
