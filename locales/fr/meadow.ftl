## Places

meadow_place = ligne { $row }, colonne { $column }
meadow_bearing_leg = { $count } { $way }
meadow_bearing_here = ici
meadow_up_right = en haut à droite
    .to = en haut à droite
meadow_down_left = en bas à gauche
    .to = en bas à gauche
meadow_up_left = en haut à gauche
    .to = en haut à gauche
meadow_down_right = en bas à droite
    .to = en bas à droite

## Things as they are just now

meadow_the_edge = le bord
meadow_open_gate = portail ouvert
    .the = le portail ouvert
    .a = un portail ouvert
meadow_shut_gate = portail fermé
    .the = le portail fermé
    .a = un portail fermé
meadow_pebble_on_a_plate = caillou sur une dalle
    .the = le caillou sur une dalle
    .a = un caillou sur une dalle
meadow_fixed_pebble = caillou bloqué
    .the = le caillou bloqué
    .a = un caillou bloqué

## The terminal's opening and help

meadow_help =
    up, down, left, right : avancer d’une case. Se cogner à un bord ou à un rocher fait attendre un tour ; un caillou, lui, est poussé.
    look : dire où est chaque chose, et ce qu’elle fait. Lignes et colonnes comptent depuis 0, en haut à gauche.
    nudge : donner l’idée, puis le lieu. hint : donner le meilleur coup.
    risk : donner pour chaque coup le risque d’être mangée ce tour-ci. review : après la partie, démêler talent et hasard.
    undo, redo, restart, help, quit.
meadow_legend = Sur la grille, M est Mosca, { $symbols }.
meadow_legend_entry = { $symbol } { $thing }
meadow_goal = Ramène Mosca à la maison. Le pré fait { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} sur { $columns ->
    [one] { $columns } colonne
   *[other] { $columns } colonnes
}. Tape help pour voir les commandes.
meadow_go_where = Tape up, down, left ou right.
meadow_game_over = La partie est finie.

## What happened in a turn

meadow_uses = Elle utilise { FORM($gear, "the") }.
meadow_pushes = Mosca pousse le caillou { FORM($way, "to") }.
meadow_pebble_sinks = Il coule, et comble l’eau.
meadow_pebble_swallowed = Une dionée l’avale, et disparaît.
meadow_flies_to = Mosca vole { FORM($way, "to") } : { $place }.
meadow_flies = Mosca vole { FORM($way, "to") }.
meadow_bumps_wasp = Mosca se cogne à la guêpe, et attend.
meadow_bumps = Mosca se cogne contre { FORM($thing, "a") }, et attend.
meadow_bumps_edge = Mosca se cogne au bord, et attend.
meadow_blown = Le vent la porte { FORM($way, "to") }.
meadow_slides = Elle glisse { FORM($way, "to") } sur la glace.
meadow_ushered = Sa lanterne la guide chez elle.
meadow_displaced = Cela envoie une bête en { $place }.
meadow_caught = { CAPITAL(FORM($predator, "the")) } est dans le bocal.
meadow_charmed = Avec { FORM($charm, "the") }, les prédateurs passent leur tour.
meadow_outflown = La guêpe arrive la première.
meadow_takes_last_crumb = Elle prend la dernière miette. La maison est ouverte !
meadow_takes_crumb = Elle prend une miette.
meadow_stuck = { CAPITAL(FORM($thing, "a")) } la retient, et les prédateurs bougent deux fois.
meadow_stilts_are_slow = Les échasses sont lentes : les prédateurs bougent deux fois.
meadow_slips = Bien huilée, elle échappe à la toile.
meadow_flytrap_sprung = La dionée ({ $place }) mange { FORM($predator, "a") }, et disparaît.
meadow_gates_open = Une dalle est enfoncée, et les portails s’ouvrent.
meadow_gates_shut = Aucune dalle n’est enfoncée : les portails vides se ferment.
meadow_gate_shuts = Le portail ({ $place }) se ferme.
meadow_snapped = La dionée ({ $place }) se referme sur elle.
meadow_tongue = Une longue langue jaillit.
meadow_got_home = Elle est rentrée, en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.
meadow_stung = La guêpe ({ $place }) la pique.
meadow_eaten = { CAPITAL(FORM($predator, "the")) } ({ $place }) la mange.
meadow_you_win = Gagné !
meadow_you_lose = Perdu.

## Where everything is

meadow_situation = Tour { $turn }. Mosca est en { $place }. Maison : { $bearing }.
meadow_sighting = { CAPITAL($thing) } : { $bearing }.
meadow_more_sightings = Et encore { $count }, plus loin.
meadow_beside = Près d’elle : { $neighbours }.
meadow_neighbour = { $way }, { $thing }
meadow_neighbour_gap = {" ; "}

## What her gear is still doing

meadow_spell_stilled = Les prédateurs passent { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}.
meadow_spell_peppered = Les araignées fuient pendant { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}.
meadow_spell_decoy = Les araignées visent le leurre pendant { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}.
meadow_wasp_waits = La guêpe attend { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.

## Each move's risk

meadow_risks = Risque d’être mangée ce tour-ci : { $risks }.
meadow_risk = { $way } { $chance }
meadow_risk_from = { $way } { $chance } ({ $thing })

## What each thing does

meadow_guide_grass = Terrain libre. Chaque pas change la couleur de la case de Mosca.
meadow_guide_start = Le départ de Mosca.
meadow_guide_home = La maison. Atteins-la pour gagner, même avec un prédateur à la porte.
meadow_guide_rock = Un rocher arrête tout le monde. Cogne-le pour attendre un tour.
meadow_guide_water = Les araignées ne traversent pas l’eau. Les autres, si.
meadow_guide_bramble = Les grenouilles ne sautent pas dans une ronce, mais leur langue y entre.
meadow_guide_web = Pose-toi sur une toile, et les prédateurs bougent deux fois.
meadow_guide_wind = Le vent porte Mosca une case plus loin. Seule compte la case d’arrivée.
meadow_guide_crumb = La maison reste fermée tant qu’il reste une miette.
meadow_guide_flytrap = Une dionée mange la première bête qui s’y arrête, prédateurs compris, puis disparaît.
meadow_guide_pebble = Mosca peut pousser un caillou. Il comble l’eau, nourrit une dionée et enfonce une dalle.
meadow_guide_plate = Un prédateur ou un caillou sur une dalle ouvre tous les portails. Mosca est trop légère.
meadow_guide_gate = Un portail est un rocher, sauf si une dalle est enfoncée ou si quelqu’un y est encore.
meadow_guide_frog = Une grenouille saute au hasard, et mange sur sa case et les quatre voisines.
meadow_guide_spider = Une araignée marche vers Mosca, et entre deux pas choisit au hasard. Elle ne contourne jamais rien.
meadow_guide_bird = Un oiseau peut se poser partout, même sur Mosca. Vite !
meadow_guide_wasp = La guêpe vise aussi la maison. Elle bloque, se fait bloquer, et subit les outils.
meadow_guide_chameleon = Un caméléon mange sur sa ligne et sa colonne, jusqu’à un rocher, caillou, portail fermé ou prédateur.

## Hints

meadow_best_wait = Mieux vaut attendre : cogne-toi dans le sens de la flèche.
meadow_best_push = Mieux vaut pousser le caillou { FORM($way, "to") }.
meadow_best_go = Mieux vaut aller { $way }.
meadow_hint = Indice : { $way }. Chances de rentrer : { $chance }.
meadow_hint_guess = Indice : { $way }. Ce monde est trop vaste à résoudre : c’est donc une supposition.
meadow_no_way_in_sight = Aucun retour en vue.
meadow_no_way_in_sight_now = Aucun retour en vue. Tu peux annuler (undo) ou relancer (restart).
meadow_stranded = Plus moyen de rentrer. Tu peux annuler (undo) ou relancer (restart).
meadow_unwinnable = Ce plateau est ingagnable.

## A nudge's idea

meadow_idea_flytrap_spider = Une dionée mange aussi les araignées. Mènes-en une dessus.
meadow_idea_flytrap = Une dionée peut aussi manger { FORM($predator, "a") }. Patience.
meadow_idea_plate_spider = Une araignée sur une dalle t’ouvre les portails.
meadow_idea_plate = { CAPITAL(FORM($predator, "a")) } sur une dalle ouvre les portails. Prépare-toi.
meadow_idea_hide = Un caméléon ne voit pas derrière un autre prédateur. Gardes-en un entre vous.
meadow_idea_fill_water = Un caillou peut combler l’eau.
meadow_idea_feed_flytrap = Une dionée avale un caillou, puis disparaît.
meadow_idea_hold_plate = Un caillou enfonce une dalle aussi longtemps que tu veux.
meadow_idea_move_pebble = Un caillou est un rocher pour tous, sauf toi. Pousse-le là où il sert.
meadow_idea_strand_by_water = Une araignée peut se coincer au bord de l’eau. Mène-la là-bas.
meadow_idea_strand_by_rock = Une araignée peut se coincer derrière un rocher. Mène-la là-bas.
meadow_idea_keep_spider = Une araignée peut rester coincée où elle est. Veille à ne pas l’en tirer.
meadow_idea_wait_once = Il faudra attendre une fois. Un coup sur place prend quand même un tour.
meadow_idea_wait = Il faudra attendre un peu. Un coup sur place prend quand même un tour.
meadow_idea_fly_away = Éloigne-toi d’abord de la maison.
meadow_idea_far_crumb = Ne commence pas par la miette la plus proche.
meadow_idea_cross_web = Toute toile n’est pas un piège. Il faudra te poser sur l’une d’elles.
meadow_idea_ride_wind = Laisse le vent te porter un bout de chemin.
meadow_idea_keep_going = Une araignée dans ton dos ne peut que suivre : continue.
meadow_idea_shake_off = Mets une araignée derrière toi. De là, elle ne peut que suivre.
meadow_idea_keep_off = { CAPITAL(FORM($predator, "a")) } peut s’approcher. Évite les cases à un pas de la sienne.
meadow_idea_get_past = Le plus dur est de dépasser { FORM($predator, "a") }. Prévois son déplacement, en plus de sa portée.
meadow_idea_hurry_to_crumb = Un oiseau peut se poser partout : chaque tour est un risque. File vers une miette.
meadow_idea_hurry_home = Un oiseau peut se poser partout : chaque tour est un risque. File vers la maison.
meadow_idea_on_to_crumb = Aucun prédateur ne gêne pour l’instant. Va vers une miette.
meadow_idea_on_home = Aucun prédateur ne gêne pour l’instant. Va vers la maison.

## A nudge's place

meadow_ringed_square = cerclée
meadow_clue_pass = Ton chemin mène à la case { $square }.
meadow_clue_wait = Il faut attendre sur la case { $square }.
meadow_clue_lure = Il te faut une araignée sur la case { $square }.
meadow_clue_push = Pousse un caillou sur la case { $square }.
meadow_clue_watch = Attends qu’un prédateur vienne sur la case { $square }.
