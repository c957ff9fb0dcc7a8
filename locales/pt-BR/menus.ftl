## The title screen

title_motto = Uma mosquinha, muito longe de casa.
title_continue = Continuar
title_voyage_about = Nove planetas e quatro luas
title_start_here = Comece aqui
title_race_about = Sem volta
title_today_about = Fase e corrida
title_more = Mais
title_open_file = Abrir arquivo
transfer_title = Mover progresso

## Lists of boards and caves

list_pick_board = Escolha a fase
list_next_board = Próxima fase
list_pick_cave = Qual caverna?
list_next_cave = Próxima
list_ending = O desfecho
list_lessons_below = Há lições curtas mais abaixo.
list_go_to_lessons = Ir às lições
list_dig = Ou cave uma nova:
list_lessons_about = Fases pequenas que ensinam uma coisa cada, e duas de treino
list_lessons = Lições
list_open_own = Abrir arquivo
list_par = Par { $par }
list_best = Melhor { $best }
list_place = { $game } · { $number } de { $count }
list_lesson_place = Lição { $number } de { $count }

## The pause menu

pause_title = Pausa
pause_resume = Retomar
pause_leave = Sair
pause_keep = Pôr em Meus mundos
pause_copy = Copiar esta fase
pause_edit = Editar esta fase
pause_give_up = Desistir da corrida
pause_to_title = Tela inicial
pause_saved = O jogo é salvo a cada turno.
pause_not_saved = Este jogo não é salvo.

## Settings

settings_music = Música
settings_effects = Efeitos
settings_scale = Escala da tela
settings_full_screen = Tela cheia
settings_reduced_motion = Menos animação
settings_high_contrast = Alto contraste
settings_guard = Confirmar lance fatal
settings_foresight = Ver passos dos predadores
settings_race_odds = Ver chance da corrida
keys_title = Teclas
settings_language = Idioma

## Changing keys

keys_instruction = Escolha uma tecla para mudá-la. O movimento segue a posição da tecla.
keys_defaults = Padrão
keys_restored = Todas as teclas voltaram ao padrão.
keys_press = Tecle algo
keys_ask = Aperte a nova tecla para { $action }.
keys_swapped = Essa tecla era de { $action }, então as duas foram trocadas.
keys_only = Essa é a única tecla de { $action }. Defina outra antes.

## What a key does

intent_up = Cima
intent_down = Baixo
intent_left = Esquerda
intent_right = Direita
intent_confirm = Escolher
intent_act = Buscar, pegar
intent_back = Menu, voltar
intent_undo = Desfazer
intent_redo = Refazer
intent_restart = Reiniciar
intent_hint = Dica
intent_repair = Reparar
intent_left_pocket = Bolso esquerdo
intent_right_pocket = Bolso direito
intent_odds = Chance, análise
intent_previous = Anterior
intent_next = Próximo
intent_try = Testar fase
intent_full_screen = Tela cheia

## What is printed on a key

key_click = Clique
key_arrows = Setas
key_esc = Esc
key_enter = Enter
key_space = Espaço
key_backspace = Backspace
key_tab = Tab
key_up = Cima
key_down = Baixo
key_left = Esq.
key_right = Dir.
key_return = Return
key_delete = Delete
key_ctrl = Ctrl
key_other = Outra
key_number_enter = Enter num.

## Moving progress between devices

transfer_risk = Este navegador pode apagá-lo se você ficar um tempo fora. Na tela de início do aparelho, Mosca mantém o save. Em Mais, Mover progresso exporta ou importa uma cópia quando quiser.
transfer_about = Um só arquivo leva suas estrelas, recordes, partidas e mundos entre o computador e o navegador. A importação soma ao que há aqui e mantém o melhor de cada placar ou contagem.
transfer_export = Exportar
transfer_import = Importar
transfer_keep_copy = Guardar uma cópia do progresso?
transfer_exported = Exportado
transfer_exported_part = Exportado, mas não tudo
transfer_export_failed = Não foi possível exportar
transfer_imported_part = Importado, mas não tudo
transfer_imported = Esse progresso foi somado ao seu.
transfer_unchanged = Nada mudou aqui.
transfer_import_failed = Não foi possível importar
transfer_in_file = Seu progresso está em { $path }
transfer_unreadable = De fora, por não serem texto legível: { $names }.
transfer_too_large = De fora, para não passar de 64 MiB: { $names }.
transfer_damaged = O arquivo está danificado, então estes não vieram: { $names }.

## The machine

caption_clipboard = Do texto colado
machine_unreadable = não é possível ler o arquivo: { $error }
io_not_found = esse arquivo ou pasta não existe
io_denied = permissão negada
io_exists = já existe algo com esse nome
io_is_a_folder = é uma pasta
io_not_a_folder = parte do caminho não é uma pasta
io_read_only = o disco é somente leitura
io_full = o disco está cheio
io_bad_name = o nome é longo demais ou não é permitido
io_busy = está em uso ou não responde
clipboard_busy = outro programa está ocupando a área de transferência
clipboard_unavailable = a área de transferência não está disponível
machine_open_file = Abrir um arquivo em Mosca
machine_mosca_files = Arquivos Mosca
machine_all_files = Todos
machine_halt_lost = Mosca teve de fechar: o dispositivo gráfico foi perdido, o que pode ocorrer quando o computador sai da suspensão.
machine_halt_memory = Mosca teve de fechar: o dispositivo gráfico ficou sem memória.
machine_halt_refused = Mosca teve de fechar: o driver de vídeo se recusou a desenhar.
machine_halt_saved = Seu jogo está salvo. Abra Mosca de novo e escolha Continuar.
machine_no_asset =
    Mosca não pode iniciar, pois não consegue carregar assets/{ $path }.
    { $error }
