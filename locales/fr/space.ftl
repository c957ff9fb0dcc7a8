## Newly drawn systems

space_drawn_system = Système inconnu n° { $seed }
space_drawn_planet = { $beginning }{ $ending }
space_nowhere = nulle part

## Counts

space_win_count = { $count ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}

## The terminal

space_help =
    movein, moveout : avancer d’une planète vers le soleil, ou s’en éloigner.
    moveto NOM : voler jusqu’à cette planète. En Expédition, s’en rapprocher d’une planète.
    search : chercher un artefact ici, et subir des dégâts.
    repair : en Expédition, retrouver toute sa santé sur une planète sans dégâts possibles.
    hint : dire la meilleure chose à faire. odds : donner les chances de gagner.
    review : après la partie, démêler talent et hasard.
    look : lister les planètes. restart, help, quit.
space_moveto_pattern = moveto NOM
space_welcome = Bienvenue dans le jeu spatial !
space_is_an_expedition = C’est une Expédition.
space_type_help = Tape help pour voir les commandes.
space_goal_to_win = Trouve { $artifacts } artefacts pour gagner.
space_planet_listing = Nom : { $planet }  Chances d’artefact : { $chance }  Dégâts possibles : { $damage }
space_enter_destination = Destination :
space_no_such_planet = { $ship } a voulu rejoindre { $typed }, mais cette planète n’est pas dans ce système solaire !

## What a ship did in a turn

space_moved = { $ship } a rejoint { FORM($planet, "the") }
space_found = { $ship } a trouvé un artefact !
space_found_nothing = { $ship } a fouillé, sans rien trouver.
space_scratched = { $ship } a subi une éraflure.
space_damaged = { $ship } a subi { $damage } de dégâts.
space_repaired = { $ship } a réparé sa coque.
space_rested = { $ship } a fait une pause.
space_innermost = { $ship } n’a pas bougé. Aucune planète n’est plus près du soleil.
space_outermost = { $ship } n’a pas bougé. Aucune planète n’est plus loin du soleil.
space_already_there = { $ship } y est déjà.
space_no_harbour = { $ship } ne peut réparer que sur une planète sans dégâts possibles.
space_hull_is_whole = Ta coque est intacte : il n’y a rien à réparer.

## The same in brief

space_brief_at = Sur { FORM($planet, "the") }
space_brief_moved = A rejoint { FORM($planet, "the") }
space_brief_found = Artefact trouvé !
space_brief_found_nothing = Rien trouvé.
space_brief_damaged = Dégâts : { $damage }.
space_brief_scratched = Une éraflure.
space_brief_repaired = Coque réparée.
space_brief_rested = En pause.
space_brief_innermost = Rien de plus près.
space_brief_outermost = Rien de plus loin.
space_brief_already_there = Y est déjà.
space_brief_no_harbour = Ne répare que sur une planète sûre.

## How things stand

space_ship_status = { $ship } est sur { FORM($planet, "the") }. Santé : { $health } sur { $most }. Artefacts : { $artifacts }. Victoires : { $wins }.
space_doom = Risque qu’une fouille ici détruise ton vaisseau : { $chance }.
space_destroyed = { $ship } a été détruit !
space_found_enough = { $ship } a trouvé { $artifacts } artefacts !
space_you_win = Gagné.
space_you_lose = Perdu.
space_the_enemy = L’ennemi
space_intends = { $enemy } { $plan ->
    [fly] ira vers { FORM($planet, "the") }
    [search] fouillera { FORM($planet, "the") }
    [repair] réparera
   *[rest] se reposera
}.
space_intends_either = { $enemy } { $plan ->
    [fly] ira vers { FORM($planet, "the") }
    [search] fouillera { FORM($planet, "the") }
    [repair] réparera
   *[rest] se reposera
} ou, si tu trouves, { $other_plan ->
    [fly] ira vers { FORM($other_planet, "the") }
    [search] fouillera { FORM($other_planet, "the") }
    [repair] réparera
   *[rest] se reposera
}.

## Advice

space_advice_search_here = fouiller ici
space_advice_repair_here = réparer ici
space_advice_wait_here = fouiller en attendant
space_advice_search = fouiller { FORM($planet, "the") }
space_advice_repair = réparer sur { FORM($planet, "the") }
space_advice_wait = attendre sur { FORM($planet, "the") }
space_advice_fly_about = voler en attendant

## What speaks for the advice

space_reason_safe = artefact { $chance }, sans naufrage
space_reason_risky = artefact { $chance }, naufrage { $risk }
space_reason_repair = coque à { $hull }
space_reason_wait = l’ennemi s’use

## Hints and odds

space_hint = Indice : { $advice }
space_hint_with_reason = Indice : { $advice } ({ $reason })
space_hopeless_line = Rien à trouver ici
space_hopeless = Il n’y a rien à trouver ici.
space_game_is_over = La partie est finie.
space_hint_command = Indice : { $purpose ->
    [wait] { $command }, pour attendre que l’ennemi use sa coque.
    [search] { $command }, pour y fouiller.
    [repair] { $command }, pour y réparer.
   *[none] { $command }.
}
space_chance = Chances de gagner : { $chance }.
space_chance_with_hints = Chances de gagner : { $chance }, si tu suis les indices.
space_to_win = { $chance } de succès
space_odds_hidden = Chances cachées

## How a game ended

space_ending_found = { $who ->
    [they] Ce joueur a
   *[you] Tu as
} trouvé { $artifacts } artefacts en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}, { $opposition ->
    [solo] en solo
    [wandering] contre un ennemi errant
    [gentle] contre un ennemi placide
    [fierce] contre un ennemi féroce
   *[usual] contre l’ennemi normal
}.
space_ending_outlasted = { $who ->
    [they] Ce joueur a
   *[you] Tu as
} survécu à { $enemy }, détruit au tour { $turn }, avec { $found ->
    [one] { $found } artefact
   *[other] { $found } artefacts
} à bord.
space_ending_too_late = { $enemy } a trouvé { $artifacts } artefacts en premier. { $who ->
    [they] Ce joueur en avait
   *[you] Tu en avais
} { $found }.
space_ending_wrecked = Une fouille sur { FORM($planet, "the") } a détruit { $who ->
    [they] son
   *[you] ton
} vaisseau au tour { $turn }.
space_had_no_hints = Tu n’as eu aucun indice.

## The review

space_verdict_flawless = Bien piloté, sans erreur.
space_verdict_got_away = Tu t’en tires malgré { $mistakes ->
    [one] { $mistakes } erreur
   *[other] { $mistakes } erreurs
}.
space_verdict_hopeless = Presque personne n’aurait gagné.
space_verdict_slips = Trop de petits écarts.
space_verdict_bad_luck = De la malchance, sans erreur.
space_verdict_mostly_luck = Surtout la malchance, et { $mistakes ->
    [one] { $mistakes } erreur
   *[other] { $mistakes } erreurs
}.
space_verdict_mostly_choices = Surtout tes choix : { $mistakes ->
    [one] { $mistakes } erreur
   *[other] { $mistakes } erreurs
}.
space_never_searched = Tu n’as jamais fouillé.
space_ledger = Artefacts en { $searches ->
    [one] { $searches } fouille
   *[other] { $searches } fouilles
} : { $found }, pour { $damage } de dégâts. En moyenne : { $expected_finds }, pour { $expected_damage }.

## The review's account

space_account_sentence = { $first_half } { $second_half }.
space_account_good_play = Un bon jeu gagne à
space_account_good_play_from = Tour { $turn } : un bon jeu gagne à
space_account_your_play = Ton jeu gagne à
space_account_rolls = Les dés étaient
space_account_rolls_too = Les dés étaient aussi
space_rolls_very_unkind = très cruels
space_rolls_unkind = cruels
space_rolls_even = neutres
space_rolls_kind = cléments
space_rolls_very_kind = très cléments

## The review of one turn

space_choice_kept = Tour { $turn } : { $deed ->
    [fly] voler vers { FORM($planet, "the") }
    [repair] réparer
   *[search] fouiller { FORM($planet, "the") }
} a maintenu { $who ->
    [they] ses
   *[you] tes
} chances à { $before }.
space_choice_lowered = Tour { $turn } : { $deed ->
    [fly] voler vers { FORM($planet, "the") }
    [repair] réparer
   *[search] fouiller { FORM($planet, "the") }
} a { $is_mistake ->
    [true] réduit
   *[false] rogné
} { $who ->
    [they] ses
   *[you] tes
} chances de { $before } à { $after }. Mieux : { $advice }.
space_luck_wrecked = { $who ->
    [they] Son
   *[you] Ton
} vaisseau a été détruit (le risque était de { $risk }) : de { $before } à { $after }.
space_luck_search = { $who ->
    [they] Sa
   *[you] Ta
} fouille { $has_found ->
    [true] a donné un artefact
   *[false] n’a rien donné
}{ $is_damaged ->
    [true] , pour { $damage } de dégâts
   *[false] {""}
}{ $enemy_luck ->
    [destroyed] , et l’ennemi a été détruit
    [found] , et l’ennemi a trouvé un artefact
    [nothing] , et l’ennemi n’a rien trouvé
   *[none] {""}
} : de { $before } à { $after }.
space_luck_enemy = L’ennemi { $enemy_luck ->
    [destroyed] a été détruit
    [found] a trouvé un artefact
   *[nothing] n’a rien trouvé
} : de { $before } à { $after }.
space_luck_on_turn = Tour { $turn }. { $luck }

## The player's record

space_record = Tes parties ici : { $record }.
space_record_found = { $games ->
    [one] { $games } gagnée
   *[other] { $games } gagnées
} aux artefacts
space_record_found_best = { $games ->
    [one] { $games } gagnée
   *[other] { $games } gagnées
} aux artefacts (record : { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
})
space_record_outlasted = { $games ->
    [one] { $games } gagnée
   *[other] { $games } gagnées
} par naufrage
space_record_unaided = { $games } sans indice
space_record_lost = { $games ->
    [one] { $games } perdue
   *[other] { $games } perdues
}
space_record_empty = aucune

## The hangar

space_title = Le jeu spatial
space_hangar_title = Préparatifs
space_hangar_open = Ouvrir un fichier
space_hangar_launch = Décoller
space_hangar_mode = Mode
space_hangar_system = Système
space_hangar_enemy = Ennemi
space_hangar_name = Vaisseau
space_mode_expedition = Expédition
space_mode_plain = Jeu simple
space_somewhere_new = Vers l’inconnu
space_enemy_none = Aucun : en solo
space_enemy_gentle = Placide
space_enemy_usual = Normal
space_enemy_fierce = Féroce
space_rules_solo = Fouille les planètes et trouve cinq artefacts. Chaque fouille use la coque.
space_rules_plain = Trouve cinq artefacts avant l’ennemi, qui erre au hasard.
space_rules_expedition = Voler prend des tours. Chaque trouvaille appauvrit la planète. Une planète sans danger te répare.
space_rules_enemy = L’ennemi joue pour gagner, et { $temper ->
    [gentle] se repose un tour sur deux
    [fierce] ne se repose jamais
   *[usual] se repose un tour sur trois
}.
space_hangar_ship = { $ship } a { $hull } de coque et { $wins }.

## The game's screen

space_goal = Trouve { $artifacts } artefacts
space_before_turn = Avant le tour { $turn }
space_turn_and_wins = Tour { $turn } · { $wins }
space_search = Fouiller
space_repair = Réparer
space_key_in = Près
space_key_out = Loin
space_key_pick = Choisir
space_key_fly = Voler

## Captions under a planet

space_you_are_here = Tu es ici
space_turns_away = à { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}
space_caption_chance = d’artefact
space_caption_chance_short = artefact
space_caption_halved = filon entamé
space_caption_halved_short = entamé
space_caption_damage = dégâts
space_caption_doom = de naufrage

## The cards that follow a game

space_result_won = Gagné !
space_result_wrecked = Naufrage
space_result_too_late = Trop tard
space_result_no_hints = Sans indice
space_result_wins = { $ship } a { $wins }.
space_review_title = Talent et hasard
space_table_searches = { $searches ->
    [one] { $searches } fouille
   *[other] { $searches } fouilles
}
space_table_average = Moyenne
space_table_yours = Toi
space_table_artifacts = Artefacts
space_table_damage = Dégâts
