run_title = La Course
run_title_as = La Course, rang { $rank }
run_day = Jour { $day }

## The page of ranks and records

run_lobby_title = Rangs et records
run_rank_locked = Gagne au rang { $rank } pour ouvrir le suivant.
run_continue = Continuer
run_start = Courir
run_rank_heading = { $number } { $rank }
run_rank_price = Gagne le rang { $number }
run_won_and_lost = { $won } vict., { $lost } déf.
run_unaided = { $won } sans indice
run_quickest = Record : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
run_best_streak = { $won } de suite
run_lineup_heading = Ton vaisseau, et ta rivale
run_finish_day = Finir la course du { $date }
run_today_heading = Course du jour
run_today_rules = La même pour tous. Seul ton premier essai compte.
run_today_finish = { $finish }.
run_today_history = { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
} sur { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
run_today_start = Courir
run_today_practise = S’exercer

## Over each page of a race

run_caption_daily = Course du { $date }
run_caption_practice = { $rank } · exercice · graine { $seed }
run_chance_long = { $chance } en jeu parfait
run_chance_short = { $chance } de succès
run_carries = Mosca { FORM($items, "empty") ->
    [yes] ne porte { $items }
   *[no] porte { FORM($items, "the") }
}

## Beside the keys

run_key_fly = Voler
run_key_look = Voir
run_key_land = Visiter
run_key_compare = Comparer
run_key_gear = Outils
run_key_peek = Aperçu
run_key_guide = Guide
run_key_go = Aller
run_key_pick = Choisir
run_key_grab = Prendre

## The map

run_chip_gear = Outils
run_chip_full = Plein
run_fork = { $planets } ? Regarde en haut ou en bas, et appuie encore pour voler.
run_press_to_land = Appuie encore pour te poser ici.
run_press_to_choose = Appuie encore pour choisir.
run_already_here = Mosca est ici. Choisis un site où te poser, ou une autre planète.
run_nothing_here = Plus rien ici. Choisis une autre planète.

## The panels under the map

run_guide_bare = Plus rien ici. Repars : un jour par route.
run_guide_no_vault = Chaque plateau cache un artefact. Le premier vaisseau à cinq gagne.
run_guide_hurry = File au Coffre. Chaque vol qui lui manque donne un tour à la guêpe.
run_guide_vault_open = Le Coffre est ouvert. Les chances y baissent à chaque artefact pris par la rivale.
run_guide_one_heart = Dernier cœur. La nuit ne coûte qu’un jour : un risque n’en vaut pas toujours la peine.
run_guide_empty_pockets = Au loin, aucun espoir les poches vides. Les cadeaux donnent outils et grigris.
run_guide_behind = La rivale a plus d’artefacts. Chacun en plus lui donne deux tours d’avance au Coffre.
run_guide_ahead = Chaque artefact de plus que la rivale donne deux tours d’avance au Coffre.
run_about_charms = Un grigri ne pèse rien, et change une règle. Elle peut en avoir trois.
run_pockets = Deux poches : { $weight } sur { $limit }
run_gear_lasts = Chaque outil sert une fois par plateau.
run_gear_works_once = Chaque outil sert une fois.
run_planet_bare = Il ne reste rien.
run_pays_one = Un au choix
run_pays_two = Deux lots
run_cave_note = Elle ne garde que ce qu’elle rapporte dans la première salle.
run_finding_chances = Calcul des chances…
run_chances_heading = En jeu parfait, avec tout ce qu’elle porte
run_land = Visiter
run_fly_days = Voler { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}

## The ways that a board can end

run_outlook_home = Rentrée
run_outlook_dusk = Nuit
run_outlook_eaten = Mangée
run_outlook_first = Première
run_outlook_beaten = Battue

## Choosing a reward

run_choose = Choisis
run_pass = Laisser
run_take = Prendre
run_drop = Poser
run_take_and_drop = Prendre, et poser
run_take_offer = Prendre { FORM($offer, "the") }
run_take_offer_for = Prendre { FORM($offer, "the") } contre { FORM($lost, "the") }
run_take_one = Prends-en un.
run_take_two = Prends-en deux.
run_gear_weighs = Ses outils pèsent { $weight }, sur { $limit }.
run_gain = { CAPITAL(FORM($gained, "the")) } : { $changes }
run_exchange = { CAPITAL(FORM($gained, "the")) } contre { FORM($lost, "the") } : { $changes }
run_changes = { $better ->
    [one] { $better } plateau
   *[other] { $better } plateaux
} en hausse, { $worse } en baisse. Duel : de { $now } à { $then }.

## On a board

run_outlook_heading = D’ici, en jeu parfait
run_working = Calcul en cours…
run_no_way_home = Sans issue : abandonner
run_turns_left = Reste { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}
run_none_to_spare = Reste { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}, sans marge
run_some_to_spare = Reste { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}, { $spare } de marge
run_home_within = Rentre en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
} au plus
run_pocket_empty = Cette poche n’a plus rien d’utilisable ici.
run_gear_needs_creature = { CAPITAL(FORM($gear, "the")) } demande une bête alignée, à { $squares } cases au plus.
run_gear_cannot_land = D’ici, { FORM($gear, "the") } ne peut la poser nulle part.
run_gear_spent = { CAPITAL($gear) } : hors jeu
run_gear_in_hand = Choisis où te poser.

## In a cave

run_cave_quest = Rapporte les outils étoilés dans la première salle ({ $room }), et sors.
run_leave_cave = Quitter la grotte
run_abandon_cave = Renoncer à la grotte ?
run_abandon_cave_detail = Mosca ne garde ses trouvailles qu’en sortant par { FORM($room, "the") }. D’ici, elle repart { FORM($kept, "empty") ->
    [yes] { FORM($kept, "without") }
   *[no] avec { FORM($kept, "the") }
}.
run_leave_behind = Laisser ça ici ?
run_leave_behind_detail = Elle pourrait aussi emporter { FORM($gear, "the") }, qui traîne ici. Elle repartirait { FORM($kept, "empty") ->
    [yes] { FORM($kept, "without") }
   *[no] avec { FORM($kept, "the") }
}.
run_nothing_new = Partir sans rien de neuf ?
run_nothing_new_detail = Mosca repartirait { FORM($kept, "empty") ->
    [yes] { FORM($kept, "without") }
   *[no] avec { FORM($kept, "the") }
}, et la grotte disparaîtrait.
run_leave = Partir

## The card that ends a day

run_day_home = Sauvée !
run_day_first = En tête !
run_day_outflown = Devancée
run_day_dusk = La nuit
run_day_spared = Cling !
run_eaten = Gloup !
run_day_grue = Le Grue !
run_to_rewards = Voir les lots
run_to_map = La carte
run_show_me = Montre-moi

## Story cards

run_primer_goal = Bats { $rival } dans le Coffre, tout au bout. Les poches vides, c’est sans espoir.
run_primer_gifts = Un plateau cadeau rapporte un outil ou un grigri. Un outil sert une fois par plateau.
run_primer_artifacts = Quatre artefacts ouvrent le Coffre, et qui en a le plus y part en tête.
run_primer_days = Chaque visite ou vol prend un jour. Le chiffre d’un site donne tes chances exactes, en jeu parfait.
run_tale_level = Au coude à coude
run_tale_vault_opens = Le Coffre s’ouvre
run_tale_showdown = Le duel
run_tale_stakes = Rentre la première deux fois sur trois. Chaque défaite coûte un cœur. Les outils agissent aussi sur la guêpe.

## Giving up

run_concede = Abandonner la course ?
run_concede_counts = Ce serait une défaite.
run_concede_is_free = Aucun record n’est touché.
run_concede_instead = Pour faire une pause, choisis Sortir : la course t’attendra.
run_concede_yes = Abandonner

## The end of a race

run_scene_won = Le dernier artefact
run_scene_no_hearts = En remorque
run_scene_lost = Partie remise
run_unlocked = Nouveau : { $name }
run_won = Gagné !
run_beaten = Battue
run_given_up = Abandon
run_promotion = Ensuite : { $rank }. { $twist }
run_next_rank = Rang suivant
run_new_race = Rejouer
run_review_flawless = Aucun choix ne t’a coûté cher.
run_review_costliest = Tes choix les plus coûteux
