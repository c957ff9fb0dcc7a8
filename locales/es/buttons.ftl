button_back = Volver
button_cancel = Cancelar
button_done = Listo
button_carry_on = Seguir
button_onward = Adelante
button_hint = Pista
button_undo = Deshacer
button_redo = Rehacer
button_restart = Reiniciar
button_review = Análisis
button_menu = Menú
button_play = Jugar
button_settings = Ajustes
button_quit = Salir
switch_on = Sí
switch_off = No

## The games and the ways to play, as titles

name_heroine = Mosca
name_meadow = Vuela a casa
name_space = Juego espacial
name_cave = gRUe
name_voyage = Viaje
name_race = Carrera
name_today = Hoy
name_endless = Sin fin
name_worlds = Mis mundos
name_record = Historial
name_practice = Práctica
