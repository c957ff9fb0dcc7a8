## --help: the commands

cli_help_about = Trois petits jeux au tour par tour, sur une mouche qui veut rentrer chez elle
cli_help_long_about =
    Trois petits jeux au tour par tour, sur une mouche qui veut rentrer chez elle.

    Sans commande, ouvre la fenêtre : à l’écran titre, ou directement sur FILE.
cli_help_text = Jouer dans le terminal, une commande par ligne : un fichier, ou à défaut tout le jeu
cli_help_check = Dire ce que contient chaque fichier, ou tout ce qui ne va pas
cli_help_solve = Donner les chances, le nombre de tours idéal et le meilleur premier coup d’un monde, ou la plus courte solution d’une grotte
cli_help_generate = Afficher un nouveau monde, prouvé équitable, ou une nouvelle grotte, prouvée gagnable
cli_help_race = Jouer une Course, une commande par ligne
cli_help_list = Lister le contenu intégré, avec les identifiants que prennent text, check et solve
cli_help_replay = Afficher une partie enregistrée, tour par tour
cli_help_record = Afficher le coût de tes décisions par semaine, tes erreurs et tes courses passées

## --help: the arguments

cli_help_window_file = Un monde, un recueil, un système solaire, une grotte ou un replay à ouvrir d’emblée
cli_help_seed = La graine d’où vient tout le hasard
cli_help_log = Écrire dans ce fichier les mêmes lignes que `text --json`, et faire de chaque touche un coup
cli_help_lang = La langue du jeu : { $tags }
cli_help_text_file = Un monde, un recueil, un système solaire, une grotte, un replay à battre, ou un identifiant de `mosca list`
cli_help_record_game = Écrire la partie dans ce fichier, comme replay
cli_help_json_lines = Écrire une ligne de JSON au début et après chaque commande
cli_help_brief = Dire seulement ce que change chaque tour, sans afficher la grille
cli_help_player = Le fichier du vaisseau du joueur
cli_help_enemy = Le fichier du vaisseau ennemi
cli_help_solo = Jouer un système solaire sans ennemi
cli_help_expedition = Jouer un système solaire en Expédition
cli_help_check_files = Mondes, recueils, systèmes solaires, vaisseaux, grottes, replays, ou identifiants de `mosca list`
cli_help_check_json = Écrire une ligne de JSON par fichier valide
cli_help_solve_file = Un monde, un recueil, une grotte, ou un identifiant de `mosca list`
cli_help_solve_json = Écrire la réponse en JSON
cli_help_difficulty = La difficulté du plateau ou de la grotte
cli_help_generate_seed = Lequel créer
cli_help_day = Créer le plateau de ce jour
cli_help_cave = Créer une grotte pour gRUe : easy, medium ou hard
cli_help_easy = Reste sur les cases sûres, et tu devrais rentrer
cli_help_medium = Une case sûre peut être un piège : prévois quelques coups
cli_help_hard = Un casse-tête : le seul chemin sûr fait un long détour
cli_help_expert = Un casse-tête profond, avec dionées, caméléons, cailloux ou portails
cli_help_race_seed = Quelle course courir
cli_help_rank = Sa difficulté, de 1 à 6
cli_help_ship = Le vaisseau que pilote Mosca
cli_help_rival = Sa rivale
cli_help_record_race = Écrire la course dans ce fichier, comme replay
cli_help_gnat = Le premier vaisseau
cli_help_cricket = Il apporte un outil, et porte moins
cli_help_beetle = Il porte plus, et a moins de cœurs
cli_help_moth = Il a plus de cœurs, et porte moins
cli_help_vesper = La première rivale
cli_help_barb = Elle part du milieu de la carte, et pique
cli_help_filch = Elle vide chaque planète qu’elle pille, et elle est timide
cli_help_list_json = Écrire chacun sur une ligne de JSON
cli_help_replay_file = Un fichier contenant un replay, ou la ligne du replay elle-même
cli_help_record_json = L’écrire en une ligne de JSON

## --help: its frame

cli_help_usage = Usage :
cli_help_any_options = OPTIONS
cli_help_commands = Commandes :
cli_help_arguments = Arguments :
cli_help_options = Options :
cli_help_values = Valeurs possibles :
cli_help_see_more = Afficher l’aide (en détail avec « --help »)
cli_help_see_summary = Afficher l’aide (en bref avec « -h »)
cli_help_of_commands = Afficher l’aide des sous-commandes
cli_help_itself = Afficher l’aide
cli_help_version = Afficher la version
cli_help_command = Afficher ce message ou l’aide des sous-commandes données
cli_help_default = par défaut :{" "}
cli_help_choices = valeurs possibles :{" "}

## A wrong call

cli_unknown_argument = argument inattendu « { $argument } »
cli_unknown_command = la commande « { $command } » n’existe pas
cli_missing_argument = cette commande demande { $argument }
cli_missing_value = « { $argument } » demande une valeur
cli_invalid_value = valeur « { $value } » invalide pour « { $argument } »
cli_repeated_argument = « { $argument } » ne se donne qu’une fois
cli_conflict = « { $argument } » ne s’utilise pas avec { $others }
cli_valid_values = Ce peut être { $values }.
cli_failure = mosca : { $cause }
cli_try_help = Pour en savoir plus, essaie « --help ».
cli_bad_call = impossible de lire ces arguments
cli_bad_seed = une graine est un nombre entier de 0 à { $most }
cli_bad_day = un jour est une date réelle, l’année en premier, comme 2027-03-14
cli_unknown_language = la langue « { $tag } » n’existe pas : --lang prend { $tags }
cli_not_for_text = { $path } est { $kind }, mais text prend un monde, un recueil, un système solaire, une grotte ou un replay
cli_not_for_solve = { $path } est { $kind }, mais solve prend un monde, un recueil ou une grotte
cli_not_for_replay = { $path } est { $kind }, mais replay prend un replay
cli_not_a_ship = { $path } est { $kind }, mais --player et --enemy prennent un vaisseau
cli_record_is_played = --record désigne le fichier joué, et l’écraserait
cli_record_is_no_replay = --record écraserait { $name }, qui n’est pas un replay
cli_record_unwritable = { $name } : impossible d’écrire le replay : { $cause }
cli_log_is_read = --log désigne un fichier que le jeu lit, et l’écraserait
cli_log_is_no_log = --log écraserait { $name }, qui n’est pas un journal
cli_log_unwritable = { $name } : impossible d’écrire le journal : { $cause }
cli_no_expert_cave = une grotte est easy, medium ou hard
cli_the_link = le lien
cli_the_replay = le replay
cli_day_not_made = le plateau du { $day } n’a pas pu être créé
cli_day_to_come = le { $day } n’est pas encore arrivé
cli_see_list = mosca list énumère le contenu intégré.

## mosca check

cli_check_line = { $path } : { $description }
cli_check_set = un recueil de { $boards ->
    [one] { $boards } plateau
   *[other] { $boards } plateaux
}
cli_check_replay = un replay de « { $title } ». { $score }.
cli_check_system = un système solaire de { $planets ->
    [one] { $planets } planète
   *[other] { $planets } planètes
} : { $names }
cli_check_ship = un vaisseau nommé « { $name } », avec { $health } de santé et { $count ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
cli_check_cave = une grotte nommée « { $name } », avec { $rooms ->
    [one] { $rooms } salle
   *[other] { $rooms } salles
} et { $treasures ->
    [one] { $treasures } trésor
   *[other] { $treasures } trésors
}
cli_check_titled_world = un monde nommé « { $title } », de { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} sur { $columns ->
    [one] { $columns } colonne
   *[other] { $columns } colonnes
} : { $census }
cli_check_world = un monde de { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} sur { $columns ->
    [one] { $columns } colonne
   *[other] { $columns } colonnes
} : { $census }
cli_check_no_predators = aucun prédateur
cli_check_tiles = { $tile ->
    [frog] { $count ->
        [one] { $count } grenouille
       *[other] { $count } grenouilles
    }
    [spider] { $count ->
        [one] { $count } araignée
       *[other] { $count } araignées
    }
    [bird] { $count ->
        [one] { $count } oiseau
       *[other] { $count } oiseaux
    }
    [crumb] { $count ->
        [one] { $count } miette
       *[other] { $count } miettes
    }
    [flytrap] { $count ->
        [one] { $count } dionée
       *[other] { $count } dionées
    }
    [chameleon] { $count ->
        [one] { $count } caméléon
       *[other] { $count } caméléons
    }
    [pebble] { $count ->
        [one] { $count } caillou
       *[other] { $count } cailloux
    }
    [plate] { $count ->
        [one] { $count } dalle
       *[other] { $count } dalles
    }
   *[gate] { $count ->
        [one] { $count } portail
       *[other] { $count } portails
    }
}

## mosca solve

cli_untitled = Sans titre
cli_solve_board = Plateau { $number } : { $title }
cli_solve_best = Meilleur premier coup : { $direction }
cli_solve_chance = Chances de rentrer : { $chance }
cli_solve_world_too_large = Ce monde est trop vaste pour une résolution exacte.
cli_solve_unfair = Équitable : non
cli_solve_fair = Équitable : oui ({ $difficulty })
cli_solve_why_unfair = Pourquoi : { $reason }
cli_solve_no_par = Idéal : aucun
cli_solve_par = Idéal : { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}
cli_solve_pace = Allure : { $turns } tours
cli_solve_no_route = Plus court trajet : aucun
cli_solve_route = Plus court trajet : { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}
cli_solve_bots = Le robot fonceur gagne à { $straight }, et le robot prudent à { $careful }
cli_solve_thinking_bot = Le robot réfléchi gagne à { $chance }
cli_solve_deep = Profond : { $deep ->
    [true] oui
   *[false] non
}
cli_solve_solution = La solution la plus courte prend { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
} :
cli_solve_cave_too_large = Cette grotte est trop vaste pour le budget du solveur.
cli_working = Calcul en cours

## mosca list

cli_todays_board = Plateau du jour
cli_list_kind = { $kind ->
    [ship] vaisseau
    [system] système
    [cave] grotte
   *[world] monde
}

## Playing

cli_prompt = Entre une commande :
cli_ways_next_back = Tape next pour continuer, back pour le menu, ou replay pour une ligne à partager.
cli_ways_next = Tape next pour continuer, ou replay pour une ligne à partager.
cli_ways_back = Tape back pour le menu, ou replay pour une ligne à partager.
cli_ways_replay = Tape replay pour une ligne à partager.
cli_it_is_over = C’est fini.
cli_stars_earned = Tu gagnes { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}.
cli_nudge_again = Retape nudge pour le lieu.
cli_last_of_set = C’est le dernier plateau du recueil.
cli_goodbye = Au revoir.
cli_replay_waits = Cette partie compte : son replay viendra à la fin.
cli_practice_race = Exercice : cette course ne touche aucun record.
cli_set_board = { $name } : plateau { $number } sur { $boards }.
cli_replay_to_beat = Un replay à battre, avec les mêmes dés. { $score }. { $goal }.
cli_sentence = { $words }.

## Menus

cli_choose = Choisis :
cli_choice = { $number }. { $name }
cli_choice_with_note = { $number }. { $name } : { $note }
cli_menu_ways = Tape un numéro ou un nom, back ou quit.
cli_menu_ways_next = Tape un numéro ou un nom, next pour { $name }, back ou quit.
cli_no_such_choice = Rien ici ne s’appelle « { $typed } ». Tape look pour voir les choix.
cli_title_heading = Mosca. Une petite mouche, loin de chez elle.
cli_note_voyage = neuf planètes et quatre lunes
cli_note_race = un essai, sans annuler
cli_note_today = un plateau et une course
cli_note_meadow = pelouses et leçons
cli_note_space = cinq artefacts à trouver
cli_note_cave = des grottes
cli_note_endless = des plateaux neufs, toujours plus durs
cli_note_worlds = tes propres fichiers
cli_note_record = ce qu’ont coûté tes décisions
cli_note_practice = tes propres erreurs, à rejouer
cli_stars_without_hints = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}, sans indice

## The menus of Today and Endless

cli_unfinished_with_streak = en cours, { $streak }
cli_todays_race = Course du jour
cli_month_with_races = { CAPITAL($month) } : { $boards } ; { $races }.
cli_month = { CAPITAL($month) } : { $boards }.
cli_unfinished = en cours
cli_board_of_day = Le plateau du { $date }
cli_race_of_day = La course du { $date }
cli_endless_heading = Sans fin : { $level }, graine { $seed }.

## The menus of the games' lists, My worlds and the Race

cli_space_heading = Le jeu spatial
cli_place_in_list = { $name } : { $number } sur { $count }.
cli_no_worlds = Mes mondes : encore aucun fichier dans { $folder }.
cli_worlds = Mes mondes : les fichiers dans { $folder }.
cli_ship_chosen = Ton vaisseau dans le jeu spatial est désormais { $ship }.
cli_race_under_way = Une course est entamée.
cli_race_tally = { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
}, { $lost ->
    [one] { $lost } perdue
   *[other] { $lost } perdues
}.
cli_to_unlock = Pour débloquer : { $task }
cli_unlocked = Débloqué ! { $title }.
cli_race_heading = La Course. Gagner à un rang ouvre le suivant, et les exploits ouvrent vaisseaux et rivales.
cli_chosen = Ton choix.
cli_still_locked = C’est encore verrouillé.

## Practice

cli_practice_ways = Tape un coup, next pour passer, ou back.
cli_practice_done = C’est tout pour aujourd’hui.
cli_practice_right = Exact !
cli_practice_wrong = Pas vraiment.
cli_practice_prompt = Ton coup :

## The Voyage's menus

cli_moon_of = une lune { FORM($planet, "of") }
cli_shut = sous clé. { $reason }
cli_stars_and_artifact = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} sur { $all }, et son artefact
cli_stars_of = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} sur { $all }
cli_voyage_heading = Le Voyage.
cli_voyage_is_home = Mosca est rentrée.
cli_voyage_standing = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} sur { $all }, avec { $boards ->
    [one] { $boards } plateau
   *[other] { $boards } plateaux
} et { $caves ->
    [one] { $caves } grotte
   *[other] { $caves } grottes
} à gagner.
cli_side_trip = { CAPITAL($place) } : un détour.
cli_a_cave = { $name }, une grotte
cli_go_home = Rentrer
cli_note_ending = la fin
cli_voyage_board = { CAPITAL($place) } : plateau { $number }.
cli_the_end = Fin. Merci d’avoir joué.

## When the game cannot start, or crashes

cli_no_driver =
    Mosca n’a trouvé aucun pilote graphique utilisable.
    Sous Debian ou Ubuntu, installe les paquets mesa-vulkan-drivers et libvulkan1. Ailleurs, mets à jour ton pilote graphique.
    « mosca text FILE » se joue dans un terminal, sans pilote.
cli_wrong_card =
    Mosca a choisi une carte graphique qui ne peut pas dessiner sur cet écran.
    Pour utiliser l’autre, lance le jeu avec la variable d’environnement WGPU_POWER_PREF réglée sur high.
cli_no_display =
    Mosca ne peut pas ouvrir de fenêtre : aucun affichage trouvé.
    Lance le jeu depuis une session de bureau, où DISPLAY ou WAYLAND_DISPLAY est défini.
    Sous Debian ou Ubuntu, il faut les paquets libxkbcommon-x11-0, libxcursor1 et libxi6.
    « mosca text FILE » se joue dans un terminal, sans affichage.
cli_crashed =
    Désolé : Mosca a planté. Ta sauvegarde est intacte.
    Un rapport se trouve dans { $path }
cli_crashed_unreported = Désolé : Mosca a planté, et ne peut pas écrire son rapport dans un fichier.

cli_hint_typed = Tape { $command }.
