caption_shared = Compartido contigo
transfer_in_downloads = Tu progreso está en tus descargas, como { $name }
machine_crashed = Lo sentimos: Mosca ha fallado. Tu partida está a salvo; recarga la página para seguir.
machine_storage = el almacenamiento del navegador
