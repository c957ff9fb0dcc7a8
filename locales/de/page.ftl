page_loading = Lädt
page_done = Fertig
page_listen = Screenreader-Modus einschalten
page_listening = Screenreader-Modus ist an. Zurück zum Spiel
page_copy = Kopiere das alles:
page_paste = Hier einfügen:
page_no_webgl = Mosca braucht WebGL 2, das in diesem Browser fehlt oder ausgeschaltet ist.
page_no_webgl_advice = Schalte in seinen Einstellungen die Hardwarebeschleunigung ein oder nimm einen anderen Browser.
page_not_drawing = Der Browser zeichnet Mosca nicht mehr. Dein Spiel ist gespeichert, lade die Seite neu.
page_stopped = Mosca ist leider stehen geblieben. Dein Spiel ist gespeichert, lade die Seite neu.
page_not_loaded = Mosca ließ sich nicht laden: { $cause }.
page_not_loaded_advice = Lade die Seite für einen neuen Versuch neu.

## Causes

page_script_refused = ein Skript wurde abgelehnt
page_host_answered = der Server antwortete mit { $status }
page_storage_full = der Speicher ist voll
page_storage_forbidden = der Browser verbietet dieser Seite den Zugriff
page_storage_missing = nicht vorhanden
