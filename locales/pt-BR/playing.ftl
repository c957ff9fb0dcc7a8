## How hard a board or a cave is

play_easy = fácil
play_medium = médio
play_hard = difícil
play_expert = mestre

## Commands

play_not_recognized = Comando não reconhecido: { $typed }
play_did_you_mean = Você quis dizer { $choices }?
play_no_nudge = Este jogo não tem nudge. Digite hint para ver o melhor lance.
play_undone = Desfeito. De volta ao turno { $turn }.
play_restarted = Recomeçando.
play_over = O jogo acabou.
play_over_can_undo = O jogo acabou. Você pode digitar undo ou restart.
play_over_can_restart = O jogo acabou. Você pode digitar restart.
play_nothing_to_undo = Não há nada para desfazer.
play_nothing_to_redo = Não há nada para refazer.
play_no_undo = Este jogo não tem desfazer nem refazer.
play_no_restart = Este jogo não pode ser reiniciado.

## The help that a game has had

play_hint_count =
    { $count ->
        [1] { $count } dica
       *[other] { $count } dicas
    }
play_undo_count =
    { $count ->
        [1] { $count } recuo
       *[other] { $count } recuos
    }
play_death_count =
    { $count ->
        [1] { $count } morte
       *[other] { $count } mortes
    }
play_restart_count =
    { $count ->
        [1] { $count } reinício
       *[other] { $count } reinícios
    }

## How a game went

play_won =
    Venceu em { $unit ->
        [days]
            { $length ->
                [1] { $length } dia
               *[other] { $length } dias
            }
       *[turns]
            { $length ->
                [1] { $length } turno
               *[other] { $length } turnos
            }
    }
play_won_unhelped =
    Venceu em { $unit ->
        [days]
            { $length ->
                [1] { $length } dia
               *[other] { $length } dias
            }
       *[turns]
            { $length ->
                [1] { $length } turno
               *[other] { $length } turnos
            }
    }, sem ajuda
play_won_helped =
    Venceu em { $unit ->
        [days]
            { $length ->
                [1] { $length } dia
               *[other] { $length } dias
            }
       *[turns]
            { $length ->
                [1] { $length } turno
               *[other] { $length } turnos
            }
    }, após { $help }
play_lost =
    Perdeu em { $unit ->
        [days]
            { $length ->
                [1] { $length } dia
               *[other] { $length } dias
            }
       *[turns]
            { $length ->
                [1] { $length } turno
               *[other] { $length } turnos
            }
    }
play_unfinished =
    Inacabado após { $unit ->
        [days]
            { $length ->
                [1] { $length } dia
               *[other] { $length } dias
            }
       *[turns]
            { $length ->
                [1] { $length } turno
               *[other] { $length } turnos
            }
    }

## Trying to beat a replay, which is the recording of somebody's game

play_to_beat =
    Vença em menos de { $unit ->
        [days]
            { $length ->
                [1] { $length } dia
               *[other] { $length } dias
            }
       *[turns]
            { $length ->
                [1] { $length } turno
               *[other] { $length } turnos
            }
    }, ou empate
play_any_win = Qualquer vitória vale
play_beat_replay =
    Você superou o replay por { $unit ->
        [days]
            { $length ->
                [1] { $length } dia
               *[other] { $length } dias
            }
       *[turns]
            { $length ->
                [1] { $length } turno
               *[other] { $length } turnos
            }
    }!
play_matched_replay = Você empatou com o replay.
play_replay_quicker =
    O replay levou { $unit ->
        [days]
            { $length ->
                [1] { $length } dia
               *[other] { $length } dias
            }
       *[turns]
            { $length ->
                [1] { $length } turno
               *[other] { $length } turnos
            }
    } a menos.
play_beat_losing_replay = Você superou o replay, que não venceu!
play_replay_won =
    O replay venceu em { $unit ->
        [days]
            { $length ->
                [1] { $length } dia
               *[other] { $length } dias
            }
       *[turns]
            { $length ->
                [1] { $length } turno
               *[other] { $length } turnos
            }
    }.
play_neither_won = O replay também não venceu.

## Why a replay cannot be read

play_fault_cut_short = este replay está cortado, ou partido em dois: copie-o inteiro de novo
play_fault_altered = este replay foi alterado, ou perdeu um pedaço: copie-o de novo
play_fault_unplayable = este replay foi alterado: pelas regras, os lances não levam ao resultado
play_fault_too_large = este replay é grande demais: os limites são 1 MiB e 20.000 turnos, ou menos turnos se o arquivo for muito grande
play_fault_newer = este replay é de uma versão mais nova de Mosca: atualize para abri-lo
play_fault_several = há mais de um replay aqui: use um de cada vez
play_replay_too_large = Este replay é grande demais: os limites são 1 MiB e 20.000 turnos, ou menos turnos se o arquivo for muito grande.
play_replay_unplayable = Este replay foi alterado: pelas regras, os lances não levam ao resultado.

## Hints and odds

coach_hint_step = { $step } de 3
coach_hint = Dica: { $command }.
coach_nothing_helps = Nada adianta.
coach_odds = A chance de vencer é de { $chance }.
coach_odds_in_short = { $chance } de vencer

## The review of a finished game

coach_review_waits = A análise vem quando o jogo acaba.
coach_mistake = O turno { $number } ({ $command }) baixou a chance de { $before } para { $chosen }; { $best } era melhor.
coach_sound_turn = O turno { $number } ({ $command }) foi dos melhores.
coach_rolls = Os dados levaram a chance a { $after }.
coach_no_mistake = Nenhum erro pesou, e o jogo ideal vence { $chance } das vezes.
coach_opening_chance = Chance no início
coach_moves_cost = Seus lances tiraram
coach_rolls_cost = Os dados tiraram
coach_rolls_added = Os dados somaram
coach_won = Venceu
coach_lost = Perdeu
