run_title = A Corrida
run_title_as = A Corrida, como { $rank }
run_day = Dia { $day }

## The page of ranks and records

run_lobby_title = Patentes e recordes
run_rank_locked = Vença como { $rank } para abrir a próxima patente.
run_continue = Continuar
run_start = Correr
run_rank_heading = { $number } { $rank }
run_rank_price = Vença a { $number }ª
run_won_and_lost = Venceu { $won }, perdeu { $lost }
run_unaided = { $won } sem dicas
run_quickest =
    Recorde: { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
run_best_streak =
    { $won ->
        [1] { $won } seguida
       *[other] { $won } seguidas
    }
run_lineup_heading = Sua nave e sua rival
run_finish_day = Terminar a corrida de { $date }
run_today_heading = Corrida do dia
run_today_rules = A mesma para todos. Só a primeira tentativa conta.
run_today_finish = { $finish }.
run_today_history =
    Venceu { $won } de { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
run_today_start = Correr hoje
run_today_practise = Treinar

## Over each page of a race

run_caption_daily = Corrida de { $date }
run_caption_practice = { $rank } · treino · semente { $seed }
run_chance_long = { $chance } com jogo ideal
run_chance_short = { $chance } de vencer
run_carries = Mosca está com { FORM($items, "the") }

## Beside the keys, at the foot of the screen

run_key_fly = Voar
run_key_look = Olhar
run_key_land = Pousar
run_key_compare = Comparar
run_key_gear = Itens
run_key_peek = Espiar
run_key_guide = Guia
run_key_go = Ir
run_key_pick = Focar
run_key_grab = Pegar

## The map

run_chip_gear = Itens
run_chip_full = Cheio
run_fork = { $planets }? Olhe para cima ou para baixo e aperte de novo para voar.
run_press_to_land = Aperte de novo para pousar aqui.
run_press_to_choose = Aperte de novo para escolher.
run_already_here = Mosca está aqui. Escolha um local de pouso ou outro planeta.
run_nothing_here = Não resta nada aqui. Escolha outro planeta.

## The panels under the map

run_guide_bare = Não resta nada aqui. Siga em frente: um dia por trecho.
run_guide_no_vault = Cada fase tem um artefato, e vence a primeira nave a juntar cinco.
run_guide_hurry = Vá para o cofre. Cada voo que faltar dá um turno à vespa.
run_guide_vault_open = O cofre abriu. As chances nele caem a cada artefato que a rival pega.
run_guide_one_heart = Resta um coração. A noite só custa um dia, então o risco pode não valer.
run_guide_empty_pockets = De bolsos vazios, não há chance lá longe. Presentes dão itens e amuletos.
run_guide_behind = A rival tem mais artefatos. Cada um a mais dá a ela dois turnos de vantagem no cofre.
run_guide_ahead = Cada artefato a mais que a rival dá a Mosca dois turnos de vantagem no cofre.
run_about_charms = Um amuleto não pesa nada e dribla uma regra. Ela pode ter três.
run_pockets = Dois bolsos: { $weight } de { $limit }
run_gear_lasts = Cada item funciona uma vez por fase.
run_gear_works_once = Cada item vale uma vez.
run_planet_bare = Não resta nada.
run_pays_one = Leve um
run_pays_two = Leve dois
run_cave_note = Ela só fica com o que trouxer de volta à primeira sala.
run_finding_chances = Calculando as chances…
run_chances_heading = Com jogo ideal e tudo o que ela leva
run_land = Pousar
run_fly_days =
    Voar { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }

## The ways that a board can end, each before its percentage

run_outlook_home = Casa
run_outlook_dusk = Noite
run_outlook_eaten = Mordida
run_outlook_first = Chega antes
run_outlook_beaten = Perde

## Choosing a reward

run_choose = Escolha
run_pass = Deixar
run_take = Pegar
run_drop = Largar
run_take_and_drop = Pegar e largar
run_take_offer = Pegar { FORM($offer, "the") }
run_take_offer_for = Pegar { FORM($offer, "the") } e largar { FORM($lost, "the") }
run_take_one = Leve um.
run_take_two = Leve dois.
run_gear_weighs = Os itens pesam { $weight } (limite: { $limit }).
run_gain = { CAPITAL(FORM($gained, "the")) }: { $changes }
run_exchange = { CAPITAL(FORM($gained, "the")) }, largando { FORM($lost, "the") }: { $changes }
run_changes =
    { $better ->
        [1] { $better } fase melhora
       *[other] { $better } fases melhoram
    }, { $worse ->
        [1] { $worse } piora
       *[other] { $worse } pioram
    }. Duelo: de { $now } a { $then }.

## On a board

run_outlook_heading = Daqui, com jogo ideal
run_working = Calculando…
run_no_way_home = Sem caminho: desistir
run_turns_left =
    { $turns ->
        [1] Resta { $turns } turno
       *[other] Restam { $turns } turnos
    }
run_none_to_spare =
    { $turns ->
        [1] Resta { $turns } turno
       *[other] Restam { $turns } turnos
    }, sem folga
run_some_to_spare =
    { $turns ->
        [1] Resta { $turns } turno
       *[other] Restam { $turns } turnos
    }, { $spare } de folga
run_home_within =
    Chegue em até { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }
run_pocket_empty = Esse bolso não tem mais nada que ela possa usar aqui.
run_gear_needs_creature = { CAPITAL(FORM($gear, "the")) } exige um bicho em linha reta, a até { $squares } quadrados.
run_gear_cannot_land = Daqui, ela não tem onde pousar com { FORM($gear, "the") }.
run_gear_spent = { CAPITAL($gear) }: fora de uso
run_gear_in_hand = Escolha onde pousar.

## In a cave

run_cave_quest = Leve itens com estrela à primeira sala, { $room }, e saia.
run_leave_cave = Sair da caverna
run_abandon_cave = Desistir da caverna?
run_abandon_cave_detail =
    Mosca só fica com o que achou se sair { FORM($room, "gender") ->
        [m] do
        [f] da
        [mp] dos
        [fp] das
       *[other] de
    } { $room }. Daqui, ela sai com { FORM($kept, "the") }.
run_leave_behind = Deixar para trás?
run_leave_behind_detail = { CAPITAL(FORM($gear, "the")) } está aqui, e daria para levar também. Ela sairia com { FORM($kept, "the") }.
run_nothing_new = Sair sem nada novo?
run_nothing_new_detail = Mosca sairia com { FORM($kept, "the") }, e a caverna sumiria.
run_leave = Sair

## The card that ends a day

run_day_home = Em casa!
run_day_first = Venceu!
run_day_outflown = Superada
run_day_dusk = Noite
run_day_spared = Tlim!
run_eaten = Glup!
run_day_grue = O grue!
run_to_rewards = Aos prêmios
run_to_map = Ao mapa
run_show_me = Mostrar

## Story cards

run_primer_goal = Vença { $rival } no cofre, lá no fim. De bolsos vazios, não há chance.
run_primer_gifts = Vença a fase de um presente e ganhe item ou amuleto. Itens valem uma vez por fase.
run_primer_artifacts = Quatro artefatos abrem o cofre. Quem tiver mais sai na frente.
run_primer_days = Cada pouso ou voo leva um dia. O número de um local é sua chance exata, com jogo ideal.
run_tale_level = Asa a asa
run_tale_vault_opens = O cofre se abre
run_tale_showdown = O duelo
run_tale_stakes = Chegue primeiro em duas de três fases. Cada derrota custa um coração. Os itens também afetam a vespa.

## Giving up

run_concede = Desistir da corrida?
run_concede_counts = Contaria como derrota.
run_concede_is_free = Não afeta o histórico.
run_concede_instead = Para dar um tempo, escolha Sair: a corrida espera você.
run_concede_yes = Desistir

## The end of a race

run_scene_won = O último artefato
run_scene_no_hearts = De guincho
run_scene_lost = Na próxima
run_unlocked = Liberou: { $name }
run_won = Vitória!
run_beaten = Derrota
run_given_up = Desistência
run_promotion = A seguir: { $rank }. { $twist }
run_next_rank = Nova patente
run_new_race = Outra vez
run_review_flawless = Nenhuma decisão custou grande coisa.
run_review_costliest = Suas decisões mais caras
