## Shared by its screens

voyage_title = Le Voyage
voyage_logbook = Journal
voyage_out_of = { $number } sur { $all }
voyage_board_count = { $count ->
    [one] { $count } plateau
   *[other] { $count } plateaux
}
voyage_cave_count = { $count ->
    [one] { $count } grotte
   *[other] { $count } grottes
}

## What sets a board apart

voyage_rank_finale = finale
voyage_rank_last_finale = ultime finale
voyage_rank_secret = secret

## Why a place or a board is shut

voyage_lock_after = Gagne d’abord l’artefact { FORM($place, "of") }.
voyage_lock_home = Il faut encore { $artifacts ->
    [one] { $artifacts } artefact
   *[other] { $artifacts } artefacts
} pour rentrer.
voyage_lock_moon = S’ouvre avec { $stars } étoiles. Tu en as { $held }.
voyage_lock_stars = S’ouvre avec { $stars } étoiles { FORM($place, "of") }. Tu en as { $held }.
voyage_lock_artifacts = S’ouvre avec { $count ->
    [one] l’artefact
   *[other] les artefacts
} { FORM($moons, "of") }.
voyage_lock_stars_and_artifacts = S’ouvre avec { $stars } étoiles { FORM($place, "of") }, et { $count ->
    [one] l’artefact
   *[other] les artefacts
} { FORM($moons, "of") }.

## What a win has opened

voyage_now_open = Nouveau : { $openings }.
voyage_opened_moon = la lune { $place }
voyage_opened_secret = un plateau secret sur { FORM($place, "the") }

## The star map

voyage_key_fly_in = Plus près
voyage_key_fly_out = Plus loin
voyage_key_pick = Choisir
voyage_land = Visiter
voyage_goal_all_artifacts = Trouve { $artifacts } artefacts
voyage_goal_more_artifacts = Encore { $artifacts ->
    [one] { $artifacts } artefact
   *[other] { $artifacts } artefacts
}
voyage_goal_way_is_open = La voie est libre
voyage_goal_in_sight = Maison en vue
voyage_goal_reached = Mosca est rentrée
voyage_nothing_to_win = Plus rien à gagner
voyage_still_to_win = Reste à gagner : { $left }
voyage_boards_won = { $won ->
    [one] { $won } plateau gagné
   *[other] { $won } plateaux gagnés
} sur { $all }
voyage_boards_toward_home = { $won ->
    [one] { $won } plateau
   *[other] { $won } plateaux
} sur { $needed } pour rentrer
voyage_boards_toward_artifact = { $won ->
    [one] { $won } plateau
   *[other] { $won } plateaux
} sur { $needed } pour son artefact

## One planet or moon

voyage_task_first_home = Gagne { $boards } plateaux au choix pour rentrer.
voyage_task_first_artifact = Gagne { $boards } plateaux au choix pour son artefact.
voyage_task_more_home = Gagne encore { $boards ->
    [one] { $boards } plateau
   *[other] { $boards } plateaux
} au choix pour rentrer.
voyage_task_more_artifact = Gagne encore { $boards ->
    [one] { $boards } plateau
   *[other] { $boards } plateaux
} au choix pour son artefact.
voyage_task_is_home = Mosca est rentrée, et le jardin est tout à elle.
voyage_task_go_home = Maison en vue. Vas-y quand tu veux.
voyage_task_none = Son artefact est à bord, avec toutes les étoiles.
voyage_task_stars = Son artefact est à bord. Reste pour les étoiles, ou repars.
voyage_go_home = Rentrer
voyage_a_cave = Une grotte
voyage_a_cave_with_keepsake = Une grotte, et un souvenir
voyage_card_needs_stars = Encore { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} ici
voyage_card_needs_artifact = Exige l’artefact { FORM($place, "of") }
voyage_card_needs_artifacts = Exige { $moons } artefacts de lunes
voyage_side_trip = { $place } · détour
voyage_to_the_ship = Au vaisseau

## The story's cards

voyage_story_skip = Passer
voyage_story_next = Suite
voyage_keepsake_shelved = Mosca pose { FORM($keepsake, "the") } sur l’étagère du vaisseau. À voir dans le journal.

## The logbook

voyage_logbook_stars = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} sur { $all }
voyage_logbook_prompt = Choisis un plateau à jouer.
voyage_retell_opening = L’histoire
voyage_retell_ending = La fin
voyage_retell_picnic = Pique-nique
voyage_credits = Crédits
voyage_logbook_cave = Grotte
voyage_logbook_place = { $place }. { $about }
voyage_logbook_entry = { $place } · { $entry } : { $about }
voyage_logbook_ranked_entry = { $place } · { $entry } ({ $rank }) : { $about }
voyage_nothing_left = Il ne reste rien. Pas une miette. Beau vol !
voyage_still_out_there = Il reste { $left }.
voyage_shelf = À bord du FES Hawking
voyage_keepsake_is_on = Sur { $place }
voyage_won_without_hints = { $won ->
    [one] { $won } gagné
   *[other] { $won } gagnés
} sans indice sur { $all }

## The credits

voyage_credits_title = Merci d’avoir joué
voyage_cast_frogs =
    Grenouilles,
    au hasard
voyage_cast_spiders =
    Araignées,
    de front
voyage_cast_mosca =
    Mosca,
    en personne
voyage_cast_ship =
    Le FES
    Hawking
voyage_cast_grue =
    Le Grue,
    dans le noir
voyage_credits_makers = Code, images, sons et histoire : le projet Mosca, sous licence MIT ou Apache-2.0.
voyage_credits_tools = Écrit en Rust avec le moteur Bevy. Images tracées par resvg.
voyage_credits_typefaces = Composé en Fredoka (Fredoka Project Authors), Atkinson Hyperlegible (Braille Institute of America) et Noto Sans CJK (Adobe et Google), polices sous SIL Open Font License.
voyage_credits_translations = Les traductions sont l’œuvre d’un modèle de langage. docs/languages.md explique comment les corriger.
voyage_star_map = Carte
voyage_title_screen = Écran titre
