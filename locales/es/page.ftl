page_loading = Cargando
page_done = Listo
page_listen = Activar el modo lector de pantalla
page_listening = Modo lector de pantalla activado. Volver al juego
page_copy = Copia todo esto:
page_paste = Pega aquí:
page_no_webgl = Mosca necesita WebGL 2, y este navegador no lo tiene o lo ha desactivado.
page_no_webgl_advice = Activa la aceleración por hardware en sus ajustes, o prueba otro navegador.
page_not_drawing = El navegador ha dejado de dibujar Mosca. Tu partida está guardada; recarga la página.
page_stopped = Lo sentimos: Mosca se ha detenido. Tu partida está guardada; recarga la página.
page_not_loaded = No se pudo cargar Mosca: { $cause }.
page_not_loaded_advice = Recarga la página para reintentarlo.

## Causes, which follow a colon

page_script_refused = se rechazó un script
page_host_answered = el servidor respondió { $status }

## Causes too

page_storage_full = está lleno
page_storage_forbidden = el navegador no deja que esta página lo use
page_storage_missing = no existe
