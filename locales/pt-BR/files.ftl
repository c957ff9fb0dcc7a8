## The kinds of file, as in "x.txt is a world"

file_kind_world = um mundo
file_kind_system = um sistema solar
file_kind_ship = uma nave
file_kind_cave = uma caverna
file_kind_set = uma série
file_kind_replay = um replay
file_pasted_set = Série colada

## A file's problems

file_will_not_open = { $name } não abre
file_problem_at = Linha { $line }, coluna { $column }: { $cause }
file_problem_whole = Motivo: { $cause }
file_more_problems =
    e mais { $count ->
        [1] { $count } problema
       *[other] { $count } problemas
    }
file_report_line = { $name }: { $report }
file_report_at = linha { $line }, coluna { $column }: { $cause }
file_unnamed = o arquivo

## Causes

file_too_large = o arquivo passa do limite de 1 MiB
file_not_text = isto não é texto UTF-8; salve o arquivo como texto simples ou CSV, em UTF-8
file_rich_text = isto é texto formatado (RTF); salve o arquivo como texto simples
file_second_code_block = um segundo bloco de código começa aqui: use um de cada vez
file_of_no_kind = isto não é um mundo (um tamanho como "3 5" e depois a grade), um sistema solar (planetas como "Venus 0.6 200"), uma nave, uma caverna nem um replay
file_is_progress = isto é progresso exportado: importe-o na janela, em Mais e depois Mover progresso
file_link_cut_short = este link está cortado ou foi alterado: copie-o inteiro de novo

## Toasts

file_reloaded = Recarregado: { $name }
file_no_dialog = Este sistema não tem seletor de arquivos. Arraste o arquivo para esta janela.

## Trouble with the save

save_recovered = Seu save estava danificado, então Mosca voltou à última cópia boa. Perdeu-se no máximo um turno. O arquivo danificado ficou em { $path }.
save_missing = { $path } sumiu, então Mosca voltou à última cópia boa. Perdeu-se no máximo um turno.
save_lost = Seu save estava danificado, e não deu para recuperar { $parts }. O arquivo danificado ficou em { $path }.
save_newer = Seu save é de uma versão mais nova de Mosca, então esta não mexe nele e guarda o seu próprio em { $path }.
save_unwritable = Mosca não consegue salvar em { $path }: { $cause }. Pode seguir jogando, que o jogo continua tentando.

## What was lost from a damaged save

save_part_progress = seu progresso
save_part_some_game = uma das suas partidas
save_part_game = sua partida de "{ $name }"
save_part_section = a seção "{ $section }"
save_part_entry = "{ $key }" na seção "{ $section }"
save_part_of_entry = parte de "{ $key }" na seção "{ $section }"

## Why exported progress cannot be brought in

save_import_too_large = O arquivo passa do limite de 64 MiB.
save_import_foreign = Este arquivo não foi criado por Exportar, ou está cortado.
save_import_newer = Este progresso é de uma versão mais nova de Mosca. Atualize para importá-lo.
