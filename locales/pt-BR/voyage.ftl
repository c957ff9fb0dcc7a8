## Shared by its screens

voyage_title = A Viagem
voyage_logbook = Diário
voyage_out_of = { $number } de { $all }
voyage_board_count =
    { $count ->
        [1] { $count } fase
       *[other] { $count } fases
    }
voyage_cave_count =
    { $count ->
        [1] { $count } caverna
       *[other] { $count } cavernas
    }

## What sets a board apart

voyage_rank_finale = final
voyage_rank_last_finale = grande final
voyage_rank_secret = secreta

## Why a place or a board is shut

voyage_lock_after =
    Antes, ganhe o artefato { FORM($place, "gender") ->
        [m] do
        [f] da
       *[other] de
    } { $place }.
voyage_lock_home =
    O caminho de casa pede mais { $artifacts ->
        [1] { $artifacts } artefato
       *[other] { $artifacts } artefatos
    }.
voyage_lock_moon = Abre com { $stars } estrelas. Você tem { $held }.
voyage_lock_stars =
    Abre com { $stars } estrelas { FORM($place, "gender") ->
        [m] do
        [f] da
       *[other] de
    } { $place }. Você tem { $held }.
voyage_lock_artifacts =
    Abre com { $count ->
        [1] o artefato
       *[other] os artefatos
    } de { $moons }.
voyage_lock_stars_and_artifacts =
    Abre com { $stars } estrelas { FORM($place, "gender") ->
        [m] do
        [f] da
       *[other] de
    } { $place } e { $count ->
        [1] o artefato
       *[other] os artefatos
    } de { $moons }.

## What a win has opened

voyage_now_open = Você abriu { $openings }.
voyage_opened_moon = a lua { $place }
voyage_opened_secret =
    uma fase secreta { FORM($place, "gender") ->
        [m] no
        [f] na
       *[other] em
    } { $place }

## The star map

voyage_key_fly_in = Dentro
voyage_key_fly_out = Fora
voyage_key_pick = Focar
voyage_land = Pousar
voyage_goal_all_artifacts = Ache { $artifacts } artefatos
voyage_goal_more_artifacts =
    Ache mais { $artifacts ->
        [1] { $artifacts } artefato
       *[other] { $artifacts } artefatos
    }
voyage_goal_way_is_open = O caminho de casa abriu
voyage_goal_in_sight = Casa à vista
voyage_goal_reached = Mosca em casa
voyage_nothing_to_win = Não resta nada a ganhar
voyage_still_to_win = Por ganhar: { $left }
voyage_boards_won = { $won } de { $all } fases vencidas
voyage_boards_toward_home = { $won } das { $needed } fases que levam para casa
voyage_boards_toward_artifact = { $won } das { $needed } fases que dão o artefato

## One planet or moon

voyage_task_first_home = Vença { $boards } fases, em qualquer ordem, e chegue em casa.
voyage_task_first_artifact = Vença { $boards } fases quaisquer e ganhe o artefato.
voyage_task_more_home =
    Vença mais { $boards ->
        [1] { $boards } fase
       *[other] { $boards } fases
    } para chegar em casa.
voyage_task_more_artifact =
    Vença mais { $boards ->
        [1] { $boards } fase
       *[other] { $boards } fases
    } para ganhar o artefato.
voyage_task_is_home = Mosca está em casa, e o jardim é todo dela.
voyage_task_go_home = Casa à vista. Vá quando quiser.
voyage_task_none = O artefato está a bordo, com todas as estrelas.
voyage_task_stars = O artefato está a bordo. Fique pelas estrelas, ou siga.
voyage_go_home = Para casa
voyage_a_cave = Caverna
voyage_a_cave_with_keepsake = Caverna, com lembrança
voyage_card_needs_stars =
    Mais { $stars ->
        [1] { $stars } estrela
       *[other] { $stars } estrelas
    } daqui
voyage_card_needs_artifact =
    Pede o artefato { FORM($place, "gender") ->
        [m] do
        [f] da
       *[other] de
    } { $place }
voyage_card_needs_artifacts = Pede artefatos de { $moons } luas
voyage_side_trip = { $place } · passeio
voyage_to_the_ship = Para a nave

## The story's cards

voyage_story_skip = Pular
voyage_story_next = Seguir
voyage_keepsake_shelved = Mosca põe { FORM($keepsake, "the") } na prateleira da nave. Dá para ver no diário.

## The logbook

voyage_logbook_stars = { $stars } de { $all } estrelas
voyage_logbook_prompt = Escolha uma fase para jogar.
voyage_retell_opening = A história
voyage_retell_ending = O desfecho
voyage_retell_picnic = Piquenique
voyage_credits = Créditos
voyage_logbook_cave = Gruta
voyage_logbook_place = { $place }. { $about }
voyage_logbook_entry = { $place } · { $entry }: { $about }
voyage_logbook_ranked_entry = { $place } · { $entry } ({ $rank }): { $about }
voyage_nothing_left = Não sobrou nada. Nem uma migalha. Belo voo!
voyage_still_out_there = Ainda por aí: { $left }.
voyage_shelf = A bordo da FES Hawking
voyage_keepsake_is_on =
    { FORM($place, "gender") ->
        [m] No
        [f] Na
       *[other] Em
    } { $place }
voyage_won_without_hints = { $won } de { $all } vencidas sem dicas

## The credits

voyage_credits_title = Obrigado por jogar
voyage_cast_frogs =
    Os sapos,
    ao acaso
voyage_cast_spiders =
    As aranhas,
    de frente
voyage_cast_mosca =
    Mosca,
    ela mesma
voyage_cast_ship =
    A FES
    Hawking
voyage_cast_grue =
    O grue,
    no escuro
voyage_credits_makers = Código, imagens, sons e história do projeto Mosca, sob MIT ou Apache-2.0.
voyage_credits_tools = Feito em Rust, no motor Bevy. Imagens desenhadas pelo resvg.
voyage_credits_typefaces = Fontes: Fredoka, de Fredoka Project Authors, Atkinson Hyperlegible, do Braille Institute of America, e Noto Sans CJK, de Adobe e Google, todas sob a SIL Open Font License.
voyage_credits_translations = Traduzido por um modelo de linguagem. Para corrigir, veja docs/languages.md.
voyage_star_map = Mapa
voyage_title_screen = Tela inicial
