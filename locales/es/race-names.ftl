## Gear

race_gear_sugar = terrón
    .the = el terrón
    .a = un terrón
    .of = del terrón
race_gear_sugar_summary = Salta dos casillas en línea, sobre lo que sea.
race_gear_bell_summary = Un paso, y los depredadores pierden su ronda.
race_gear_clover_summary = Un salto en diagonal.
race_gear_skate = patín
    .the = el patín
    .a = un patín
    .of = del patín
race_gear_skate_summary = Rueda hasta el final de una línea libre.
race_gear_hoop_summary = Sale por un borde y entra por el otro.
race_gear_mirror_summary = Se cambia por un bicho a 3 casillas libres o menos.
race_gear_jar = frasco
    .the = el frasco
    .a = un frasco
    .of = del frasco
race_gear_jar_summary = Cae sobre un bicho a 2 casillas libres o menos.
race_gear_decoy_summary = Un paso. Las arañas van adonde estaba, 3 rondas.
race_gear_fan_summary = Un paso que lanza lejos al bicho de delante.
race_gear_pepper = pimienta
    .the = la pimienta
    .a = pimienta
    .of = de la pimienta
race_gear_pepper_summary = Un paso, y las arañas huyen 2 rondas.
race_gear_oil = aceitera
    .the = la aceitera
    .a = una aceitera
    .of = de la aceitera
race_gear_oil_summary = Las telarañas no la retienen.
race_gear_firefly_summary = Tres turnos más de luz.
race_gear_thimble_summary = Un mordisco acaba el tablero, sin costar corazón.

## Rewards

race_heart = corazón
    .the = el corazón
    .a = un corazón
    .of = del corazón
race_heart_summary = Un corazón más, hasta cuatro.
race_gear_title = { CAPITAL($item) }, { $weight }
race_title_and_summary = { $title }. { $summary }
race_charm_and_summary = { $title }, un amuleto. { $summary }
race_no_items = nada
    .the = los bolsillos vacíos
race_no_gear = sin equipo
    .the = las manos vacías

## What each charm does

race_charm_slippers_summary = Si cae en telaraña, los depredadores pierden su ronda.
race_charm_cloak_summary = En una zarza no entran arañas ni lenguas.
race_charm_kite_summary = Si la lleva viento o hielo, los depredadores pierden su ronda.
race_charm_balloon_summary = Sus bolsillos cargan 4 lb más.
race_charm_hourglass_summary = Tres turnos más de luz.
race_charm_toffee_summary = Ranas sin lengua: deben caerle encima.
race_charm_rooster_summary = Los depredadores pierden su primera ronda.
race_charm_echo_summary = Campana, pimienta y señuelo duran una ronda más.
race_charm_twin_summary = Un objeto de hasta 4 lb sirve dos veces por tablero.
race_charm_cotton_summary = Tras trébol o patín, los depredadores pierden su ronda.
race_charm_lodestone_summary = Las arañas a más de 2 casillas no se mueven.
race_charm_lantern_summary = Si se posa junto a la casa abierta, entra.
race_charm_stilts_summary = Salta una roca; los depredadores mueven dos veces.

## A planet's own rule, which holds on its boards

race_rule_short_day = Día corto
    .note = día corto
race_rule_short_day_summary = El ocaso llega dos turnos antes.
race_rule_ice = Hielo
    .note = hielo
race_rule_ice_summary = Las arañas cruzan el agua, y Mosca resbala por ella.
race_rule_mute = Ranas mudas
    .note = ranas mudas
race_rule_mute_summary = Las ranas no tienen lengua.
race_rule_gale = Vendaval
    .note = vendaval
race_rule_gale_summary = El viento la lleva dos casillas.
race_rule_thorns = Espinas
    .note = espinas
race_rule_thorns_summary = Las zarzas retienen como telarañas.
race_rule_heavy = Lastre
    .note = lastre
race_rule_heavy_summary = El equipo de 6 lb o más se queda en la nave.
race_rule_round = Mundo redondo
    .note = mundo redondo
race_rule_round_summary = Al salir por un borde se entra por el otro.

## Ships, which are named for insects

race_ship_gnat = Mosquito
    .the = el Mosquito
race_ship_gnat_summary = Tres corazones y 10 lb.
race_ship_cricket = Grillo
    .the = el Grillo
race_ship_cricket_summary = Empieza con el trébol, pero carga 8 lb.
race_ship_beetle = Escarabajo
    .the = el Escarabajo
race_ship_beetle_summary = Carga 14 lb, pero tiene dos corazones.
race_ship_moth = Polilla
    .the = la Polilla
race_ship_moth_summary = Cuatro corazones, pero carga 9 lb.

## Rivals

race_rival_vesper = Vesper
race_rival_vesper_summary = Sale de la bóveda y toma el artefacto más cercano.
race_rival_barb = Barb
race_rival_barb_summary = Sale del centro y va hacia ti. Pica.
race_rival_filch = Filch
race_rival_filch_summary = Con el artefacto, roba los premios del planeta. Tímida.

## The showdown is the last part of a race, where the rival is on the board with her

race_showdown_with_vesper = Vesper va a casa por lo más corto, y espera si alguien le estorba.
race_showdown_with_barb = Barb va a casa por lo más corto, y pica a Mosca si le estorba.
race_showdown_with_filch = Filch va a casa por lo más corto, pero nunca a una casilla junto a Mosca.

## Titles

race_ship_title = Nave: { $name }
race_rival_title = Rival: { $name }

## Feats

race_feat_showdown = Llega a un duelo.
race_feat_win = Gana una carrera.
race_feat_full_build = Gana en rango 2 o más, con el kit completo.
race_feat_unscathed = Gana 2–0 con todos los corazones, en rango 3 o más.
race_feat_comeback = Gana cuando la avispa sale con ventaja.

## Ranks, from the easiest, and the twist that each adds

race_rank_1 = Cadete
race_rank_1_twist = Una rival lenta y tableros suaves.
race_rank_2 = Piloto
race_rank_2_twist = La rival y los tableros de siempre.
race_rank_3 = Capitana
race_rank_3_twist = Una rival más hábil.
race_rank_4 = Pionera
race_rank_4_twist = Los tableros se complican antes.
race_rank_5 = Temeraria
race_rank_5_twist = Un corazón menos.
race_rank_6 = As
race_rank_6_twist = La avispa sale con otro turno de ventaja.
race_no_such_rank = el rango va de 1 a { $last }

## Places

race_planet_vault = Bóveda
    .the = la Bóveda
