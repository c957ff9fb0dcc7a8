## How hard a board or a cave is

play_easy = facile
play_medium = moyen
play_hard = ardu
play_expert = expert

## Commands

play_not_recognized = Commande inconnue : { $typed }
play_did_you_mean = Tu veux dire { $choices } ?
play_no_nudge = Pas de piste dans ce jeu. Tape hint pour le meilleur coup.
play_undone = Annulé. Retour au tour { $turn }.
play_restarted = On recommence.
play_over = La partie est finie.
play_over_can_undo = La partie est finie. Tu peux taper undo ou restart.
play_over_can_restart = La partie est finie. Tu peux taper restart.
play_nothing_to_undo = Il n’y a rien à annuler.
play_nothing_to_redo = Il n’y a rien à refaire.
play_no_undo = Ici, on ne peut ni annuler ni refaire.
play_no_restart = Cette partie ne se relance pas.

## The help that a game has had

play_hint_count = { $count ->
    [one] { $count } indice
   *[other] { $count } indices
}
play_undo_count = { $count ->
    [one] { $count } annulation
   *[other] { $count } annulations
}
play_death_count = { $count ->
    [one] { $count } mort
   *[other] { $count } morts
}
play_restart_count = { $count ->
    [one] { $count } relance
   *[other] { $count } relances
}

## How a game went

play_won = Gagné en { $unit ->
    [days] { $length ->
        [one] { $length } jour
       *[other] { $length } jours
    }
   *[turns] { $length ->
        [one] { $length } tour
       *[other] { $length } tours
    }
}
play_won_unhelped = Gagné en { $unit ->
    [days] { $length ->
        [one] { $length } jour
       *[other] { $length } jours
    }
   *[turns] { $length ->
        [one] { $length } tour
       *[other] { $length } tours
    }
}, sans aide
play_won_helped = Gagné en { $unit ->
    [days] { $length ->
        [one] { $length } jour
       *[other] { $length } jours
    }
   *[turns] { $length ->
        [one] { $length } tour
       *[other] { $length } tours
    }
}, après { $help }
play_lost = Perdu en { $unit ->
    [days] { $length ->
        [one] { $length } jour
       *[other] { $length } jours
    }
   *[turns] { $length ->
        [one] { $length } tour
       *[other] { $length } tours
    }
}
play_unfinished = Inachevé après { $unit ->
    [days] { $length ->
        [one] { $length } jour
       *[other] { $length } jours
    }
   *[turns] { $length ->
        [one] { $length } tour
       *[other] { $length } tours
    }
}

## Trying to beat a replay

play_to_beat = Gagne en { $unit ->
    [days] { $length ->
        [one] { $length } jour
       *[other] { $length } jours
    }
   *[turns] { $length ->
        [one] { $length } tour
       *[other] { $length } tours
    }
}, ou moins
play_any_win = Toute victoire suffit
play_beat_replay = Tu bats le replay de { $unit ->
    [days] { $length ->
        [one] { $length } jour
       *[other] { $length } jours
    }
   *[turns] { $length ->
        [one] { $length } tour
       *[other] { $length } tours
    }
} !
play_matched_replay = Tu égales le replay.
play_replay_quicker = Le replay a mis { $unit ->
    [days] { $length ->
        [one] { $length } jour
       *[other] { $length } jours
    }
   *[turns] { $length ->
        [one] { $length } tour
       *[other] { $length } tours
    }
} de moins.
play_beat_losing_replay = Tu bats le replay, qui n’a pas gagné !
play_replay_won = Le replay a gagné en { $unit ->
    [days] { $length ->
        [one] { $length } jour
       *[other] { $length } jours
    }
   *[turns] { $length ->
        [one] { $length } tour
       *[other] { $length } tours
    }
}.
play_neither_won = Le replay n’a pas gagné non plus.

## Why a replay cannot be read

play_fault_cut_short = ce replay est tronqué, ou coupé en deux : recopie-le en entier
play_fault_altered = ce replay a été modifié, ou il en manque un bout : recopie-le
play_fault_unplayable = ce replay a été modifié : selon les règles, ses coups ne mènent pas à son résultat
play_fault_too_large = ce replay est trop gros : les limites sont de 1 Mio et 20 000 tours, ou moins pour un très gros fichier
play_fault_newer = ce replay vient d’une version plus récente de Mosca : mets le jeu à jour
play_fault_several = il y a plusieurs replays ici : n’en garde qu’un à la fois
play_replay_too_large = Ce replay est trop gros : les limites sont de 1 Mio et 20 000 tours, ou moins pour un très gros fichier.
play_replay_unplayable = Ce replay a été modifié : selon les règles, ses coups ne mènent pas à son résultat.

## Hints and odds

coach_hint_step = { $step } sur 3
coach_hint = Indice : { $command }.
coach_nothing_helps = Rien n’y fait.
coach_odds = Chances de gagner : { $chance }.
coach_odds_in_short = { $chance } de succès

## The review of a finished game

coach_review_waits = Le bilan vient à la fin de la partie.
coach_mistake = Le tour { $number } ({ $command }) a réduit les chances de { $before } à { $chosen } ; { $best } valait mieux.
coach_sound_turn = Le tour { $number } ({ $command }) en valait un autre.
coach_rolls = Les dés ont amené les chances à { $after }.
coach_no_mistake = Aucune erreur n’est en cause, et le jeu parfait gagne à { $chance }.
coach_opening_chance = Chances au départ
coach_moves_cost = Coût de tes coups
coach_rolls_cost = Coût des dés
coach_rolls_added = Apport des dés
coach_won = Gagné
coach_lost = Perdu
