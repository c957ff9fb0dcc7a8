## How hard a board or a cave is

play_easy = fácil
play_medium = medio
play_hard = difícil
play_expert = experto

## Commands

play_not_recognized = Comando no reconocido: { $typed }
play_did_you_mean = ¿Querías decir { $choices }?
play_no_nudge = Este juego no tiene nudge. Escribe hint para ver la mejor jugada.
play_undone = Deshecho. Vuelves al turno { $turn }.
play_restarted = Vuelta a empezar.
play_over = La partida ha terminado.
play_over_can_undo = La partida ha terminado. Puedes escribir undo o restart.
play_over_can_restart = La partida ha terminado. Puedes escribir restart.
play_nothing_to_undo = No hay nada que deshacer.
play_nothing_to_redo = No hay nada que rehacer.
play_no_undo = Aquí no se puede deshacer ni rehacer.
play_no_restart = Esta partida no se puede reiniciar.

## The help that a game has had

play_hint_count = { $count ->
    [one] { $count } pista
   *[other] { $count } pistas
}
play_undo_count = { $count ->
    [one] { $count } retroceso
   *[other] { $count } retrocesos
}
play_death_count = { $count ->
    [one] { $count } muerte
   *[other] { $count } muertes
}
play_restart_count = { $count ->
    [one] { $count } reinicio
   *[other] { $count } reinicios
}

## How a game went

play_won = Victoria en { $unit ->
    [days] { $length ->
        [one] { $length } día
       *[other] { $length } días
    }
   *[turns] { $length ->
        [one] { $length } turno
       *[other] { $length } turnos
    }
}
play_won_unhelped = Victoria en { $unit ->
    [days] { $length ->
        [one] { $length } día
       *[other] { $length } días
    }
   *[turns] { $length ->
        [one] { $length } turno
       *[other] { $length } turnos
    }
}, sin ayuda
play_won_helped = Victoria en { $unit ->
    [days] { $length ->
        [one] { $length } día
       *[other] { $length } días
    }
   *[turns] { $length ->
        [one] { $length } turno
       *[other] { $length } turnos
    }
}, tras { $help }
play_lost = Derrota en { $unit ->
    [days] { $length ->
        [one] { $length } día
       *[other] { $length } días
    }
   *[turns] { $length ->
        [one] { $length } turno
       *[other] { $length } turnos
    }
}
play_unfinished = Sin terminar tras { $unit ->
    [days] { $length ->
        [one] { $length } día
       *[other] { $length } días
    }
   *[turns] { $length ->
        [one] { $length } turno
       *[other] { $length } turnos
    }
}

## Trying to beat a replay, which is the recording of somebody's game

play_to_beat = Gana en menos de { $unit ->
    [days] { $length ->
        [one] { $length } día
       *[other] { $length } días
    }
   *[turns] { $length ->
        [one] { $length } turno
       *[other] { $length } turnos
    }
}, o empata
play_any_win = Basta con ganar
play_beat_replay = ¡Superaste la repetición por { $unit ->
    [days] { $length ->
        [one] { $length } día
       *[other] { $length } días
    }
   *[turns] { $length ->
        [one] { $length } turno
       *[other] { $length } turnos
    }
}!
play_matched_replay = Igualaste la repetición.
play_replay_quicker = La repetición tardó { $unit ->
    [days] { $length ->
        [one] { $length } día
       *[other] { $length } días
    }
   *[turns] { $length ->
        [one] { $length } turno
       *[other] { $length } turnos
    }
} menos.
play_beat_losing_replay = ¡Superaste la repetición, que no ganó!
play_replay_won = La repetición ganó en { $unit ->
    [days] { $length ->
        [one] { $length } día
       *[other] { $length } días
    }
   *[turns] { $length ->
        [one] { $length } turno
       *[other] { $length } turnos
    }
}.
play_neither_won = La repetición tampoco ganó.

## Why a replay cannot be read

play_fault_cut_short = esta repetición está cortada o partida en dos: vuelve a copiarla entera
play_fault_altered = esta repetición está alterada o le falta un trozo: vuelve a copiarla
play_fault_unplayable = esta repetición está alterada: según las reglas, sus jugadas no dan su resultado
play_fault_too_large = esta repetición es demasiado grande: los límites son 1 MiB y 20 000 turnos, o menos si el archivo es enorme
play_fault_newer = esta repetición es de una versión más nueva de Mosca: actualiza para abrirla
play_fault_several = aquí hay más de una repetición: deja solo una
play_replay_too_large = Esta repetición es demasiado grande: los límites son 1 MiB y 20 000 turnos, o menos si el archivo es enorme.
play_replay_unplayable = Esta repetición está alterada: según las reglas, sus jugadas no dan su resultado.

## Hints and odds

coach_hint_step = { $step } de 3
coach_hint = Pista: { $command }.
coach_nothing_helps = Nada sirve.
coach_odds = La probabilidad de ganar es de { $chance }.
coach_odds_in_short = { $chance } de ganar

## The review of a finished game

coach_review_waits = El análisis llega al acabar la partida.
coach_mistake = El turno { $number } ({ $command }) bajó la probabilidad de { $before } a { $chosen }; era mejor { $best }.
coach_sound_turn = El turno { $number } ({ $command }) fue de los mejores.
coach_rolls = Los dados llevaron la probabilidad a { $after }.
coach_no_mistake = No fue por un error, y el juego perfecto gana { $chance }.
coach_opening_chance = Probabilidad inicial
coach_moves_cost = Tus jugadas restan
coach_rolls_cost = Los dados restan
coach_rolls_added = Los dados suman
coach_won = Ganó
coach_lost = Perdió
