## Gear

race_gear_sugar = cubo de açúcar
    .the = o cubo de açúcar
    .a = um cubo de açúcar
race_gear_sugar_summary = Salte dois quadrados em linha, por cima de tudo.
race_gear_bell_summary = Um passo, e os predadores perdem a rodada.
race_gear_clover_summary = Um salto diagonal.
race_gear_skate = patim
    .the = o patim
    .a = um patim
race_gear_skate_summary = Deslize por uma reta livre até o fim.
race_gear_hoop_summary = Saia por uma borda, entre pela outra.
race_gear_mirror_summary = Troque de lugar com bicho à vista, a até 3 quadrados.
race_gear_jar = pote
    .the = o pote
    .a = um pote
race_gear_jar_summary = Capture um bicho à vista, a até 2 quadrados.
race_gear_decoy_summary = Um passo. A isca fica e atrai aranhas por 3 rodadas.
race_gear_fan_summary = Um passo que sopra longe um bicho à frente.
race_gear_pepper = pimenteiro
    .the = o pimenteiro
    .a = um pimenteiro
race_gear_pepper_summary = Um passo, e aranhas fogem por 2 rodadas.
race_gear_oil = lata de óleo
    .the = a lata de óleo
    .a = uma lata de óleo
race_gear_oil_summary = Teias não a prendem.
race_gear_firefly_summary = Mais três turnos de luz do dia.
race_gear_thimble_summary = A mordida encerra a fase, sem custar coração.

## Rewards

race_heart = coração
    .the = o coração
    .a = um coração
race_heart_summary = Mais um coração, até quatro.
race_gear_title = { CAPITAL($item) }, { $weight }
race_title_and_summary = { $title }. { $summary }
race_charm_and_summary = { $title }, um amuleto. { $summary }
race_no_items = nada
    .the = os bolsos vazios
race_no_gear = nenhum item
    .the = os bolsos vazios

## What each charm does

race_charm_slippers_summary = Pouse numa teia, e os predadores perdem a rodada.
race_charm_cloak_summary = Nem aranha nem língua entra em espinheiro.
race_charm_kite_summary = Se vento ou gelo a leva, os predadores perdem a rodada.
race_charm_balloon_summary = Os bolsos aguentam mais 4 lb.
race_charm_hourglass_summary = Mais três turnos de luz do dia.
race_charm_toffee_summary = Sapos sem língua: só comem caindo em Mosca.
race_charm_rooster_summary = Os predadores perdem a primeira rodada.
race_charm_echo_summary = Sino, pimenteiro e isca duram mais uma rodada.
race_charm_twin_summary = Um item de até 4 lb vale duas vezes por fase.
race_charm_cotton_summary = Após trevo ou patim, os predadores perdem a rodada.
race_charm_lodestone_summary = Aranhas a mais de 2 quadrados não andam.
race_charm_lantern_summary = Basta pousar ao lado da casa aberta.
race_charm_stilts_summary = Pule uma rocha; predadores andam duas vezes.

## A planet's own rule, which holds on its boards

race_rule_short_day = Dia curto
    .note = dia curto
race_rule_short_day_summary = A noite cai dois turnos antes.
race_rule_ice = Gelo
    .note = gelo
race_rule_ice_summary = Aranhas cruzam a água, e ela desliza por cima.
race_rule_mute = Sapos mudos
    .note = sapos mudos
race_rule_mute_summary = Os sapos não têm língua.
race_rule_gale = Tufão
    .note = tufão
race_rule_gale_summary = O vento a leva dois quadrados.
race_rule_thorns = Espinhos
    .note = espinhos
race_rule_thorns_summary = Espinheiros a prendem como teias.
race_rule_heavy = Pesado
    .note = pesado
race_rule_heavy_summary = Itens de 6 lb ou mais ficam na nave.
race_rule_round = Mundo redondo
    .note = mundo redondo
race_rule_round_summary = Quem sai por uma borda entra pela outra.

## Ships, which are named for insects

race_ship_gnat = Mutuca
    .the = a Mutuca
    .gender = f
race_ship_gnat_summary = Três corações e 10 lb.
race_ship_cricket = Grilo
    .the = o Grilo
    .gender = m
race_ship_cricket_summary = Começa com o trevo, mas aguenta 8 lb.
race_ship_beetle = Besouro
    .the = o Besouro
    .gender = m
race_ship_beetle_summary = Aguenta 14 lb, mas tem dois corações.
race_ship_moth = Traça
    .the = a Traça
    .gender = f
race_ship_moth_summary = Quatro corações, mas aguenta 9 lb.

## Rivals

race_rival_vesper = Vesper
race_rival_vesper_summary = Começa no cofre e pega o artefato mais próximo.
race_rival_barb = Barb
race_rival_barb_summary = Começa no meio do mapa e vem até você. Ferroa.
race_rival_filch = Filch
race_rival_filch_summary = Leva os prêmios do planeta com o artefato. Tímida.

## The showdown is the last part of a race, where the rival is on the board with her

race_showdown_with_vesper = Vesper vai para a casa sem desvios, e espera se houver alguém na frente.
race_showdown_with_barb = Barb vai para a casa sem desvios, e ferroa Mosca se ela estiver na frente.
race_showdown_with_filch = Filch vai para a casa sem desvios, mas nunca pousa ao lado de Mosca.

## Titles

race_ship_title = Nave: { $name }
race_rival_title = Rival: { $name }

## Feats

race_feat_showdown = Chegue a um duelo.
race_feat_win = Vença uma corrida.
race_feat_full_build = Vença na patente 2 ou mais, de kit completo.
race_feat_unscathed = Faça 2–0 de vida cheia, na patente 3 ou mais.
race_feat_comeback = Vença com a vespa largando na frente.

## Ranks, from the easiest, and the twist that each adds

race_rank_1 = Cadete
race_rank_1_twist = Rival lenta e fases leves.
race_rank_2 = Piloto
race_rank_2_twist = A rival de sempre, as fases de sempre.
race_rank_3 = Capitã
race_rank_3_twist = Rival mais afiada.
race_rank_4 = Batedora
race_rank_4_twist = As fases complicam mais cedo.
race_rank_5 = Destemida
race_rank_5_twist = Um coração a menos.
race_rank_6 = Ás
race_rank_6_twist = A vespa larga mais um turno à frente.
race_no_such_rank = a patente vai de 1 a { $last }

## Places

race_planet_vault = Cofre
    .the = o Cofre
    .gender = m
