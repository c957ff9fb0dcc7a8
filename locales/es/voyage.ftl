## Shared by its screens

voyage_title = El Viaje
voyage_logbook = Bitácora
voyage_out_of = { $number } de { $all }
voyage_board_count = { $count ->
    [one] { $count } tablero
   *[other] { $count } tableros
}
voyage_cave_count = { $count ->
    [one] { $count } cueva
   *[other] { $count } cuevas
}

## What sets a board apart

voyage_rank_finale = final
voyage_rank_last_finale = gran final
voyage_rank_secret = secreto

## Why a place or a board is shut

voyage_lock_after = Gana antes el artefacto de { FORM($place, "the") }.
voyage_lock_home = Para volver a casa { $artifacts ->
    [one] falta { $artifacts } artefacto
   *[other] faltan { $artifacts } artefactos
}.
voyage_lock_moon = Se abre con { $stars } estrellas. Tienes { $held }.
voyage_lock_stars = Se abre con { $stars } estrellas de { FORM($place, "the") }. Tienes { $held }.
voyage_lock_artifacts = Se abre con { $count ->
    [one] el artefacto
   *[other] los artefactos
} de { $moons }.
voyage_lock_stars_and_artifacts = Se abre con { $stars } estrellas de { FORM($place, "the") } y { $count ->
    [one] el artefacto
   *[other] los artefactos
} de { $moons }.

## What a win has opened

voyage_now_open = Has abierto { $openings }.
voyage_opened_moon = la luna { $place }
voyage_opened_secret = un tablero secreto en { FORM($place, "the") }

## The star map

voyage_key_fly_in = Acercarse
voyage_key_fly_out = Alejarse
voyage_key_pick = Elegir
voyage_land = Bajar
voyage_goal_all_artifacts = Halla { $artifacts } artefactos
voyage_goal_more_artifacts = Halla { $artifacts ->
    [one] { $artifacts } artefacto
   *[other] { $artifacts } artefactos
} más
voyage_goal_way_is_open = Vía libre a casa
voyage_goal_in_sight = Casa a la vista
voyage_goal_reached = Mosca, en casa
voyage_nothing_to_win = No queda nada por ganar
voyage_still_to_win = Por ganar: { $left }
voyage_boards_won = { $won } de { $all } tableros ganados
voyage_boards_toward_home = { $won } de los { $needed } tableros que llevan a casa
voyage_boards_toward_artifact = { $won } de los { $needed } tableros que dan su artefacto

## One planet or moon

voyage_task_first_home = Gana { $boards } tableros a tu gusto para llegar a casa.
voyage_task_first_artifact = Gana { $boards } tableros a tu gusto y tendrás su artefacto.
voyage_task_more_home = Gana { $boards ->
    [one] { $boards } tablero
   *[other] { $boards } tableros
} más para llegar a casa.
voyage_task_more_artifact = Gana { $boards ->
    [one] { $boards } tablero
   *[other] { $boards } tableros
} más y tendrás su artefacto.
voyage_task_is_home = Mosca está en casa, con todo el jardín para jugar.
voyage_task_go_home = Casa a la vista. Ve cuando quieras.
voyage_task_none = Su artefacto está a bordo, con todas las estrellas.
voyage_task_stars = Su artefacto está a bordo. Quédate por las estrellas, o sigue.
voyage_go_home = Ir a casa
voyage_a_cave = Una cueva
voyage_a_cave_with_keepsake = Una cueva con un recuerdo
voyage_card_needs_stars = Gana aquí { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
} más
voyage_card_needs_artifact = Exige el artefacto de { FORM($place, "the") }
voyage_card_needs_artifacts = Exige artefactos de { $moons } lunas
voyage_side_trip = { $place } · excursión
voyage_to_the_ship = A la nave

## The story's cards

voyage_story_skip = Saltar
voyage_story_next = Seguir
voyage_keepsake_shelved = Mosca pone { FORM($keepsake, "the") } en el estante de la nave. Asómate a la bitácora.

## The logbook

voyage_logbook_stars = { $stars } de { $all } estrellas
voyage_logbook_prompt = Elige un tablero para jugarlo.
voyage_retell_opening = La historia
voyage_retell_ending = El desenlace
voyage_retell_picnic = El pícnic
voyage_credits = Créditos
voyage_logbook_cave = Cueva
voyage_logbook_place = { $place }. { $about }
voyage_logbook_entry = { $place } · { $entry }: { $about }
voyage_logbook_ranked_entry = { $place } · { $entry } ({ $rank }): { $about }
voyage_nothing_left = No queda nada. Ni una miga. ¡Así se vuela!
voyage_still_out_there = Aún por ganar: { $left }.
voyage_shelf = A bordo de la FES Hawking
voyage_keepsake_is_on = En { FORM($place, "the") }
voyage_won_without_hints = { $won } de { $all } ganados sin pistas

## The credits

voyage_credits_title = Gracias por jugar
voyage_cast_frogs =
    Las ranas,
    al azar
voyage_cast_spiders =
    Las arañas,
    de frente
voyage_cast_mosca =
    Mosca,
    en su papel
voyage_cast_ship =
    La FES
    Hawking
voyage_cast_grue =
    El grue,
    sin focos
voyage_credits_makers = Código, imágenes, sonidos e historia del proyecto Mosca, bajo MIT o Apache-2.0.
voyage_credits_tools = Hecho en Rust con el motor Bevy. Las imágenes las dibuja resvg.
voyage_credits_typefaces = Compuesto en Fredoka, de The Fredoka Project Authors; Atkinson Hyperlegible, del Braille Institute of America, y Noto Sans CJK, de Adobe y Google, todas bajo la SIL Open Font License.
voyage_credits_translations = Las traducciones las hizo un modelo de lenguaje. docs/languages.md explica cómo corregirlas.
voyage_star_map = Mapa estelar
voyage_title_screen = Portada
