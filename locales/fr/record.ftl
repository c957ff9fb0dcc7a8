## The Record page

record_eyebrow = Le talent, sans le hasard
record_title = Ton carnet
record_practice_due = Exercice ({ $due })
record_weeks_heading = Par semaine
record_no_decisions = Finis une partie, et chaque coup joué sans aide sera compté ici.
record_measure = Chances de gagner perdues par coup, en moyenne, hors hasard et coups aidés.
record_graph_scale = En bas, le jeu parfait ; en haut, { $top }.
record_graph_end = { $date } : { $cost }
record_week = Semaine du { $date } : { $cost } par coup, sur { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
record_commonest_heading = Ton erreur favorite
record_race_billing = { $rank }, avec { FORM($ship, "the") } contre { $rival }
record_race_build = { CAPITAL(FORM($items, "the")) }
record_race_not_kept = Les coups de cette course manquent.

## Kinds of mistake

record_fault_risk = Prendre un risque inutile
record_fault_trap = Faire un pas sûr sur le moment, mais coûteux ensuite
record_fault_haste = Foncer, quand il valait mieux attendre
record_fault_delay = Attendre, quand il fallait bouger
record_fault_gear_spent = Gaspiller un outil
record_fault_gear_kept = Faire un pas, quand il fallait un outil
record_fault_route = Aller au mauvais endroit
record_fault_reward = Choisir le moins bon lot
record_fault_repair = Tarder à réparer
record_fault_only = { $fault } : ta seule erreur récente.
record_fault_share = { $fault } : { $times } de tes { $all } dernières erreurs.

## One mistake

record_mistake = { $title }, le { $date } : au tour { $turn }, « { $made } ».
record_mistake_and_better = { $title }, le { $date } : au tour { $turn }, « { $made } », alors que « { $best } » valait mieux.
record_mistake_and_wait = { $title }, le { $date } : au tour { $turn }, « { $made } », alors qu’il valait mieux attendre.
record_mistake_cost = Cela a coûté { $cost }.

## The record in the terminal

record_text_commonest = Ton erreur favorite :
record_text_due = Exercice : { $due ->
    [one] { $due } erreur
   *[other] { $due } erreurs
} à revoir.
record_text_races = Courses passées :
record_text_race = { $date } : { $billing }. { $finish }. { $build }.

## Practice

record_nothing_to_practise = Rien à revoir. Une erreur arrive ici une fois son plateau gagné, et au plus une fois par jour.
record_task = Exercice : trouve un meilleur coup.
record_task_mirrored = Exercice en miroir : trouve un meilleur coup.
record_can_use = Elle peut utiliser { FORM($gear, "the") }.
record_judging = Calcul en cours…
record_right = Exact !
record_wrong = Pas vraiment
record_learnt = Les chances restent à { $chosen }. Cette leçon est acquise.
record_comes_back = Les chances restent à { $chosen }. Tu reverras ce cas une fois, un autre jour.
record_better_move = Les chances tombent de { $before } à { $chosen }. Un meilleur coup : { $best }.
record_better_to_wait = Les chances tombent de { $before } à { $chosen }. Mieux vaut attendre un tour.
record_next = Suite (reste { $left })
