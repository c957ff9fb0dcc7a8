button_back = Voltar
button_cancel = Cancelar
button_done = OK
button_carry_on = Continuar
button_onward = Avante
button_hint = Dica
button_undo = Desfazer
button_redo = Refazer
button_restart = Reiniciar
button_review = Análise
button_menu = Menu
button_play = Jogar
button_settings = Ajustes
button_quit = Sair
switch_on = Sim
switch_off = Não

## The games and the ways to play, as titles

name_heroine = Mosca
name_meadow = Voe para Casa
name_space = Jogo espacial
name_cave = gRUe
name_voyage = Viagem
name_race = Corrida
name_today = Hoje
name_endless = Sem Fim
name_worlds = Meus mundos
name_record = Histórico
name_practice = Treino
