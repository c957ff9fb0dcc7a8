caption_shared = Mit dir geteilt
transfer_in_downloads = Dein Fortschritt liegt in deinen Downloads, als { $name }
machine_crashed = Mosca ist leider abgestürzt. Dein Spielstand ist heil: Lade die Seite neu, um weiterzuspielen.
machine_storage = Browserspeicher
