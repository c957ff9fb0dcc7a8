## Shared

workshop_untitled = Sem título
workshop_new_board_name = Meu mundo { $number }
workshop_new_set_name = Minha série
workshop_kept_replay_name = Replay de { $title }
workshop_pasted_name = colado
workshop_keep = Guardar
workshop_copy_text = Copiar texto
workshop_copy_link = Copiar link
workshop_paste = Colar
workshop_out_of = { $number } de { $all }
workshop_page_before = Anterior
workshop_next_page = Próxima
workshop_page_range = { $first } a { $last } de { $all }

## My worlds

workshop_title = Crie e guarde
workshop_open = Abrir
workshop_in_folder = São arquivos comuns, em { $folder }
workshop_in_browser = Ficam guardados neste navegador.
workshop_undo_delete = Restaurar
workshop_show_folder = Ver pasta
workshop_new_board = Nova fase
workshop_new_board_about = Pinte e veja se é justa
workshop_keep_here = Guardar aqui
workshop_go_on_editing = Seguir editando
workshop_not_saved = Ainda não salva
workshop_edit = Editar
workshop_edit_spoken = Editar { $title }
workshop_more = Mais
workshop_more_spoken = Mais opções de { $title }

## What a file is, on its card

workshop_will_not_open = Não abre
workshop_kind_board = Fase
workshop_kind_set = Série
workshop_kind_cave = Caverna
workshop_kind_system = Sistema solar
workshop_kind_replay = Replay
workshop_board_size = { $rows } por { $columns }
workshop_set_won = venceu { $won } de { $all }
workshop_planet_count =
    { $count ->
        [1] { $count } planeta
       *[other] { $count } planetas
    }
workshop_ship_health = { $health } de vida
workshop_cave_par = par { $par }
workshop_cave_impossible = sem solução
workshop_cave_unsolved = abra para ver o par

## A file's menu

workshop_rename = Renomear
workshop_duplicate = Duplicar
workshop_add_to_set = Pôr numa série
workshop_delete = Excluir
workshop_place = Posição
workshop_duplicated = Duplicado.
workshop_copy_title = { $title } (cópia)
workshop_deleted = Excluído: { $name }
workshop_put_back = Restaurado: { $name }
workshop_name = Nome
workshop_bad_name = Isso não serve como nome. Use uma ou duas palavras.
workshop_renamed = Novo nome: { $title }
workshop_set_choice =
    { $title } ({ $boards ->
        [1] { $boards } fase
       *[other] { $boards } fases
    })
workshop_start_set = Criar nova série:
workshop_start_set_with = Com { $title }
workshop_too_few_for_a_set = Uma série tem duas fases ou mais, então crie outra antes.
workshop_joined = { $name } agora tem { $boards } fases.

## When a change fails

workshop_not_changed = Não deu para alterar Meus mundos
workshop_error = { $folder }: { $error }
workshop_error_bad_name = isso não serve como nome
workshop_error_not_a_board = só fases entram numa série
workshop_error_set_is_full = o limite de uma série é { $most } fases
workshop_error_no_such_board = a série não tem essa fase
workshop_error_changed = { $name } mudou desde que foi exibido
workshop_error_damaged_save = o save está danificado, então não dá para guardar a ordem

## Pasting and keeping

workshop_paste_failed = Não foi possível colar: { $reason }
workshop_clipboard_empty = Não há texto na área de transferência.
workshop_pasted_board = Colada como nova fase. A anterior está em Meus mundos.
workshop_pasted_text = O texto colado
workshop_nothing_to_keep = Não há nada para guardar em Meus mundos.
workshop_kept = Guardado em Meus mundos como { $name }

## A set's page

workshop_a_set = Série
workshop_next_board = Próxima fase
workshop_whole_set = A série toda
workshop_numbered_title = { $number }. { $title }
workshop_set_tally =
    Venceu { $won } de { $all }, com { $stars ->
        [1] { $stars } estrela
       *[other] { $stars } estrelas
    }
workshop_move_earlier = Para antes
workshop_move_later = Para depois
workshop_take_out = Tirar da série
workshop_taken_out = Retirada. A fase continua em Meus mundos.

## A replay's page

workshop_a_replay = Um replay
workshop_replay_of_space = O jogo espacial
workshop_replay_of_race = A Corrida
workshop_replay_score = { $score }.
workshop_replay_challenge = Você joga com o mesmo início e a mesma sorte. { $goal }. Suas estrelas e suas partidas ficam como estão.
workshop_watch = Assistir
workshop_beat_it = Superar
workshop_checking_turn = Conferindo turno { $turn } de { $turns }…

## The editor

editor_saved = EDITOR · SALVA
editor_new = EDITOR · NOVA FASE
editor_unsaved = EDITOR · AINDA NÃO SALVA
editor_trying = Editor · testando
editor_key_aim = Mirar
editor_key_paint = Pintar
editor_key_pick = Peça
editor_key_copy = Copiar
editor_try = Testar
editor_harden = Dificultar
editor_details = Título e tamanho
editor_save = Salvar
editor_title = Título
editor_tip = Dica
editor_rows = Linhas
editor_columns = Colunas
editor_start_and_home_stay = Não dá para pintar sobre o início e a casa. Pinte-os em outro lugar para movê-los.
editor_too_many_predators = Numa fase cabem até 4.096 predadores.
editor_hold_to_scroll = Segure um quadrado para ir até lá sem pintar.

## Saving a board

editor_saved_as = Salva em Meus mundos como { $name }
editor_saved_in_sets =
    Salva em Meus mundos como { $name }, e em { $sets ->
        [1] { $sets } série
       *[other] { $sets } séries
    }
editor_set_not_changed = Uma série não foi alterada
editor_set_not_changed_comfort = A fase em si está salva.
editor_not_saved = A fase não foi salva
editor_not_saved_comfort = A fase continua no editor, e pode ser copiada.
editor_overwrite_question = Sobrescrever?
editor_file_has_changed = { $name } mudou desde que esta fase foi aberta.
editor_name_is_taken = Meus mundos já tem { $name }.
editor_overwrite_detail = O arquivo iria para a pasta deleted. Para ficar com os dois, dê outro título a esta fase.
editor_overwrite = Sobrescrever
editor_replace_question = Substituir o rascunho?
editor_replace_detail = A fase no editor tem alterações não salvas.
editor_replace = Substituir

## The verdict on a board, in a narrow panel

editor_verdict_waiting = Calculando…
editor_verdict_deep = Um enigma profundo!
editor_verdict_hard = Justa, e um enigma!
editor_verdict_medium = Justa, sem enigma
editor_verdict_easy = Justa e fácil
editor_verdict_unfair = Não é justa
editor_verdict_impossible = Sem caminho
editor_verdict_estimated = Justa? Sem prova
editor_verdict_too_large = Grande demais
editor_estimated_advice = É uma estimativa. Uma prova pede menos quadrados, predadores, pedrinhas ou migalhas.
editor_too_large_advice = Ainda dá para jogar. Com menos quadrados, predadores ou pedrinhas, sairia um veredito.
editor_chance = Chance com jogo ideal: { $chance }
editor_careful_bot = Robô cauteloso vence { $chance }
editor_par = Par: { $turns }
editor_no_par = Par: nenhum
editor_shortest = Menor rota: { $turns }
editor_no_route = Menor rota: nenhuma

## Making a board harder

editor_harden_needs_fair = Só dá para dificultar uma fase comprovadamente justa.
editor_hardening = Procurando uma pequena mudança…
editor_cannot_harden = Nenhuma mudança sozinha dificulta esta fase e a mantém justa.
editor_hardened = O quadrado marcado virou { $tile }: mais difícil, e ainda justa. Dá para desfazer.
