## The terminal's opening and help

race_title = La Course. Rang { $rank }, { $name }. { $twist }
race_title_with_seed = La Course, graine { $seed }. Rang { $rank }, { $name }. { $twist }
race_goal = Réunis outils, grigris et artefacts, puis bats ta rivale dans le Coffre, tout au bout.
race_goal_without_vault = Prends 5 artefacts avant ta rivale.
race_first_commands = Tape look pour la carte, et help pour les commandes.
race_opening_ship = Mosca pilote { FORM($ship, "the") }.
race_opening_rival = Sa rivale est { $rival }.
race_help =
    Sur la carte : moveto NOM : suivre une route. movein, moveout : suivre la première. land N : se poser sur un site d’ici.
      Chacun prend un jour, puis la rivale agit. look : lister les planètes. look N, look PLANÈTE : décrire les sites.
      Les chances sont exactes, en jeu parfait avec ce que porte Mosca.
    Sur un plateau : up, down, left, right, ou wait près d’un bord ou d’un rocher. use NOM DIRECTION : utiliser un outil, comme « use clover up-left ». risk : le risque de chaque coup.
      Chaque outil sert une fois par plateau. Rentrer rapporte, la nuit coûte la journée, et être mangée coûte aussi un cœur.
    Devant des lots : take N, ou take N for NOM pour dire ce qu’elle cède. leave : ne rien prendre.
    Dans une grotte : go north, grab NOM, drop left, examine NOM et inventory, comme dans gRUe.
      leave : sortir de la première salle avec les outils que tu portes, ou d’une autre avec ce que tu avais apporté.
    Le Coffre s’ouvre dès qu’un vaisseau a quatre artefacts. Pour gagner, rentre avant la guêpe sur deux de ses trois plateaux. Les outils agissent aussi sur elle.
      Chaque artefact d’écart donne deux tours d’avance, et recule ou avance d’autant la nuit pour Mosca. Chaque plateau perdu coûte un cœur.
      leave : abandonner un de ses plateaux.
    Partout : look, hint, odds, review, help, quit, et give up pour finir la course sur une défaite. On ne peut ni annuler ni relancer.

## How the race stands

race_standing = Jour { $day }. Mosca a { $artifacts ->
    [one] { $artifacts } artefact
   *[other] { $artifacts } artefacts
} et { $hearts ->
    [one] { $hearts } cœur
   *[other] { $hearts } cœurs
}, et { FORM($items, "empty") ->
    [yes] ne porte { $items }
   *[no] porte { FORM($items, "the") }
}. Artefacts de { $rival } : { $rival_artifacts }.
race_daylight_figure = Avant la nuit : { $turns }.
race_daylight_left = Encore { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
} avant la nuit.
race_daylight_at_first = { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
} avant la nuit.
race_cave_turns_left = Encore { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.
race_lead_level = Départ à égalité.
race_lead_hers = Mosca a { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
} d’avance.
race_lead_rivals = { $rival } a { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
} d’avance.
race_showdown_stands = Le duel en est à { $won }–{ $lost }.

## What the rival will do next

race_tonight_flies = Ce soir, { $rival } vole vers { FORM($planet, "the") }.
race_rival_waits_here = { $rival } attend ici. Le duel commence d’ici { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}.
race_rival_waits_afar = { $rival } attend au Coffre, à { $flights ->
    [one] { $flights } vol
   *[other] { $flights } vols
} d’ici. Dans { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}, il aspire Mosca, avec un tour de retard par vol restant.
race_tonight_searches = Ce soir, { $rival } a { $chance } de chances de prendre l’artefact { FORM($planet, "of") }.
race_tonight_may_open_vault = Ce soir, { $rival } a { $chance } de chances de prendre l’artefact { FORM($planet, "of") }, et d’ouvrir le Coffre.
race_tonight_may_win = Ce soir, { $rival } a { $chance } de chances de prendre l’artefact { FORM($planet, "of") }, et de gagner.

## The map in the terminal

race_note_mosca_here = Mosca est ici
race_note_rival_here = { $rival } est ici
race_note_rule = { FORM($rule, "note") }
race_note_leads_to = mène vers { FORM($planets, "the") }
race_note_back_to = retour vers { FORM($planets, "the") }
race_note_gap = {" ; "}
race_planet_with_notes = { $planet } ({ $notes })
race_planet_heading = { $heading } :
race_planet_is_bare = { $heading } : plus rien.
race_site_without_room = { $number } : un artefact, mais elle n’a plus de place.
race_site_with_chance = { $number } : { $chance } de succès, pour { $pay }.
race_site_and_pay = { $site } : { $pay }.
race_site_name = { $planet } { $number }

## What a site pays

race_pay_artifact = un artefact
race_pay_one_of = un lot parmi { $items }
race_pay_two_of = deux lots parmi { $items }
race_pay_cave = une grotte avec { $items }
race_pay_showdown = une victoire dans le duel

## Kinds of site

race_site_kind_artifact = artefact
    .the = l’artefact
    .first = le premier artefact
    .second = le deuxième artefact
    .third = le troisième artefact
race_site_kind_gift = cadeau
    .the = le cadeau
    .first = le premier cadeau
    .second = le deuxième cadeau
    .third = le troisième cadeau
race_site_kind_double_gift = double cadeau
    .the = le double cadeau
    .first = le premier double cadeau
    .second = le deuxième double cadeau
    .third = le troisième double cadeau
race_site_kind_cave = grotte
    .the = la grotte
    .first = la première grotte
    .second = la deuxième grotte
    .third = la troisième grotte
race_site_kind_showdown = duel
    .the = le duel

## A site, seen from afar

race_site_gone = { $site } n’existe plus.
race_with_item = Avec { FORM($item, "the") } : { $changes }
race_best_play_with = Jeu parfait { FORM($items, "empty") ->
    [yes] { FORM($items, "without") }
   *[no] avec { FORM($items, "the") }
} : rentrée { $home }, nuit { $dusk }, mangée { $eaten }.

## A cave's plan

race_plan_room = { $room } : { $notes }
race_plan_treasure = { FORM($item, "listed") } ({ $weight })
race_plan_exit = { FORM($way, "to") } vers { FORM($room, "the") }
race_plan_locked = verrouillé
race_plan_frail = supporte { $weight }
race_plan_dark = sombre

## Rewards on offer

race_take_one = Prends un lot, ou tape leave. Ses poches portent { $weight }.
race_numbered_offer = { $number }. { $offer }
race_cannot_take = Impossible à prendre.
race_command_and_effect = { $command } : { $effect }
race_gives_up_items = Elle cède { FORM($items, "the") }.
race_board_change = { $site } de { $now } à { $then }
race_board_changes = { $changes }.
race_no_board_changes = Aucun plateau proche ou du Coffre ne change.

## What happens

race_cave_quest = Reviens ici en { $turns } tours au plus pour garder ce qu’elle porte.
race_cave_quest_untimed = Rapporte des outils dans cette salle, et tape leave.
race_mosca_flies = Mosca vole vers { FORM($planet, "the") }.
race_mosca_lands = Mosca se pose sur { $site }, { FORM($kind, "the") }.
race_mosca_takes = Mosca prend { FORM($item, "the") }.
race_mosca_leaves_item = Elle laisse { FORM($item, "the") }.
race_mosca_passes = Mosca laisse le reste.
race_mosca_opens_vault = Son quatrième artefact ouvre le Coffre ! Le cinquième est dedans.
race_rival_draws_level = C’est le quatrième de { $rival } : les vaisseaux sont à égalité.
race_rival_opens_vault = C’est le quatrième de { $rival }, et il ouvre le Coffre !
race_drawn_in = Le temps est écoulé : le Coffre aspire Mosca.
race_rival_flies = { $rival } vole vers { FORM($planet, "the") }.
race_rival_takes = { $rival } prend un artefact sur { FORM($planet, "the") } !
race_rival_misses = { $rival } ne trouve rien sur { FORM($planet, "the") }.

## How a visit to a site ends

race_home_out_of_reach = Impossible de rentrer avant la nuit.
race_dusk_falls = La nuit tombe.
race_beats_rival = Mosca arrive avant { $rival }.
race_wins_reward = À elle de choisir un lot.
race_wins_two_rewards = À elle de choisir deux lots.
race_wins_artifact = L’artefact est à elle.
race_board_is_rivals = Le plateau revient à { $rival }, et coûte un cœur.
race_day_lost = La journée est perdue, mais le site reste.
race_spared = Le dé à coudre encaisse. La journée est perdue, pas le cœur.
race_day_and_heart_lost = La journée est perdue, et un cœur avec. Le site reste.
race_leaves_cave = Mosca quitte la grotte { FORM($items, "empty") ->
    [yes] { FORM($items, "without") }
   *[no] avec { FORM($items, "the") }
}.
race_not_at_mouth = Mosca n’est pas à l’entrée, et repart avec ce qu’elle avait apporté.
race_met_grue = Cela coûte un cœur. Mosca repart avec ce qu’elle avait apporté.

## How the race ends

race_victory_in_showdown = Mosca gagne le duel { $won }–{ $lost }, et la course, en { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}.
race_victory_on_artifacts = Mosca gagne la course, { $hers } artefacts à { $theirs }, en { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}.
race_defeat_in_showdown = { $rival } gagne le duel { $lost }–{ $won }, et la course, en { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}.
race_defeat_on_artifacts = { $rival } gagne la course, { $theirs } artefacts à { $hers }, en { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}.
race_out_of_hearts = Mosca n’a plus de cœur, et perd la course au jour { $day }.
race_conceded = Mosca a abandonné la course au jour { $day }.

## A finished race, in a record

race_finish_won = Gagnée { $hers }–{ $theirs } en { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
race_finish_lost = Perdue { $hers }–{ $theirs } en { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
race_finish_won_showdown = Duel gagné { $hers }–{ $theirs } en { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
race_finish_lost_showdown = Duel perdu { $hers }–{ $theirs } en { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
race_finish_with_hints = { $finish }, avec indices

## Why something cannot be done

race_refusal_choose_first = Prends d’abord un lot, ou laisse-le.
race_refusal_no_reward = Aucun lot n’est proposé.
race_refusal_map_only = Cela se fait sur la carte, une fois la journée finie.
race_refusal_board_only = Cela se fait sur un plateau, et Mosca n’y est pas.
race_refusal_cave_only = Cela se fait dans une grotte, et Mosca n’y est pas.
race_refusal_no_planet = Pas de planète par là, ou pas de route pour y aller.
race_refusal_not_here = Ce site est sur une autre planète. Vas-y d’abord.
race_refusal_gone = Ce site n’existe plus.
race_refusal_vault_shut = Le Coffre s’ouvre dès qu’un vaisseau a quatre artefacts.
race_refusal_in_showdown = Les plateaux du duel se jouent dans l’ordre, et on ne part pas une fois qu’il a commencé.
race_refusal_hold_full = Mosca a ses quatre artefacts. Le cinquième est dans le Coffre.
race_refusal_no_offer = Ce lot n’existe pas.
race_refusal_full_hearts = Mosca a déjà le maximum de cœurs.
race_refusal_has_charm = Mosca a déjà ce grigri.
race_refusal_too_heavy = C’est trop lourd pour ce vaisseau.
race_refusal_not_carried = Mosca ne peut pas utiliser { FORM($item, "the") } ici : elle n’en a pas.
race_refusal_not_aimed = { CAPITAL(FORM($item, "the")) } agit sans qu’on y touche.
race_refusal_no_creature = { CAPITAL(FORM($item, "the")) } ne s’utilise pas par là. Il faut une grenouille, une araignée ou la guêpe à { $range } cases au plus, sans rocher entre elles, et de la place.
race_refusal_barred = { CAPITAL(FORM($item, "the")) } ne s’utilise pas par là.

## Answers to typed commands

race_type_one_of = Tape { $commands }.
race_commands_gap = {" ou "}
race_risks_only_on_board = Il n’y a de risques que sur un plateau.
race_nothing_to_bump = Elle attend en se cognant, et il n’y a rien à cogner ici.
race_risk_of_command = { $command } : { $risk }.
race_lanes_lead_to = Les routes mènent vers { FORM($planets, "the") }.
race_how_to_take = Tape take, et le numéro d’un lot.
race_does_not_carry = Mosca ne porte pas cela.
race_no_site_left = Il ne reste aucun site sur cette planète.
race_how_to_use = Tape use, un outil et une direction.
race_gear_headings = Directions pour { FORM($item, "the") } : { $headings }.

## Deeds

race_deed_fly = voler vers { FORM($planet, "the") }
race_deed_fly_elsewhere = voler vers une autre planète
race_deed_land = se poser sur { $place ->
    [1] { FORM($kind, "first") }
    [2] { FORM($kind, "second") }
    [3] { FORM($kind, "third") }
   *[0] { FORM($kind, "the") }
}
race_deed_take = prendre { FORM($item, "the") }
race_deed_swap = troquer { FORM($held, "the") } contre { FORM($item, "the") }
race_deed_take_nothing = ne rien prendre
race_deed_use = utiliser { FORM($item, "the") } { FORM($way, "to") }
race_deed_wait = attendre, en se cognant { $way }
race_deed_step = aller { $way }
race_deed_walk = aller { FORM($way, "to") }
race_deed_drop = poser { FORM($item, "the") }
race_deed_grab = prendre { FORM($item, "the") }
race_deed_leave = partir
race_deed_give_up = abandonner
race_deed_carry_back = rapporter { FORM($items, "the") } dans la première salle
race_deed_fetch = rester chercher { FORM($items, "the") }
race_deed_fetch_too = rester chercher aussi { FORM($items, "the") }

## These lengthen a deed

race_deed_for_haul = { $deed }, pour repartir { FORM($items, "empty") ->
    [yes] { FORM($items, "without") }
   *[no] avec { FORM($items, "the") }
}
race_deed_for_now = { $deed } pour l’instant, afin de repartir { FORM($items, "empty") ->
    [yes] { FORM($items, "without") }
   *[no] avec { FORM($items, "the") }
}
race_deed_and_spare = { $deed }, et épargner un cœur
race_deed_with_home = { $deed } (rentrée { $home })
race_deed_with_chances = { $deed } (rentrée { $home }, mangée { $eaten })

## Hints and odds

race_is_over = La course est finie.
race_hint_command = Indice : { $command }.
race_best_to = Mieux vaut { $deed }.
race_holding_back = Elle pourrait rentrer plus souvent, mais à quel prix.
race_chance_of_winning = Chances de gagner la course : { $chance }.
race_chance_of_home = D’ici, le jeu parfait rentre dans { $chance } des cas.
race_odds_in_short = Victoire finale : { $chance }

## The review

race_nothing_to_review = Il ne s’est encore rien passé.
race_no_costly_decision = Aucun choix ne t’a coûté cher.
race_costliest_decisions = Tes choix les plus coûteux :
race_when_on_site = Jour { $day }, coup { $turn } ({ $planet })
race_when_on_map = Jour { $day } ({ $planet })
race_moment = { $when }. { $verdict }
race_gave_up_with = { $who ->
    [you] Tu as
   *[they] Ce joueur a
} abandonné, avec des chances de { $chance }.
race_chose_well = { $who ->
    [you] Ton
   *[they] Son
} choix : { $deed }. Il n’y avait guère mieux.
race_chose_to = { $who ->
    [you] Ton
   *[they] Son
} choix : { $deed }.
race_was_better_to = Mieux valait { $deed }.
race_choice_took_chance = Ce choix a fait passer { $who ->
    [you] tes
   *[they] ses
} chances de { $from } à { $to }.
race_luck_took_chance = { $cause } : { $who ->
    [you] tes
   *[they] ses
} chances passent de { $from } à { $to }.
race_luck_took_home = { $cause } : ses chances de rentrer passent de { $from } à { $to }.

## Causes of luck

race_cause_risk_lost = Un risque de { $risk } qui tourne mal
race_cause_risk_survived = Un risque de { $risk } qui tourne bien
race_cause_predators = Les pas des prédateurs
race_cause_find = La trouvaille de la rivale
race_cause_miss = L’échec de la rivale
race_cause_and_find = { $cause } et la trouvaille de la rivale
race_cause_and_miss = { $cause } et l’échec de la rivale
race_cause_estimate = Une meilleure estimation

## After a board that went wrong

race_move_mattered = Le coup { $turn } a le plus pesé.
race_no_way_home = Impossible de rentrer avec ce qu’elle avait apporté.
race_long_shot = Aucun coup ne valait mieux, mais c’était osé. Ainsi, on rentre dans { $chance } des cas.
race_bad_luck = Malchance : aucun coup ne valait mieux. Ainsi, on rentre dans { $chance } des cas.

## A whole race in two sentences

race_began_with = Au départ, { $who ->
    [you] tu avais
   *[they] ce joueur avait
} { $chance } en jeu parfait.
race_moves_and_rolls = { $who ->
    [you] Tes
   *[they] Ses
} coups { $share ->
    [none] n’ont presque rien gâché
    [little] en ont gâché un peu
    [much] en ont gâché beaucoup
   *[most] en ont gâché l’essentiel
}, et les dés ont été { $rolls ->
    [unkind] cruels
    [kind] cléments
   *[even] plutôt neutres
}.
