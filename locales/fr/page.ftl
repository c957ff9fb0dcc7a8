page_loading = Chargement
page_done = Terminé
page_listen = Activer le mode lecteur d’écran
page_listening = Le mode lecteur d’écran est actif. Retour au jeu
page_copy = Copie tout ceci :
page_paste = Colle ici :
page_no_webgl = Mosca a besoin de WebGL 2, absent ou désactivé dans ce navigateur.
page_no_webgl_advice = Active l’accélération matérielle dans ses réglages, ou essaie un autre navigateur.
page_not_drawing = Le navigateur n’affiche plus Mosca. Ta partie est sauvegardée : recharge la page.
page_stopped = Désolé : Mosca s’est arrêtée. Ta partie est sauvegardée, recharge la page.
page_not_loaded = Impossible de charger Mosca : { $cause }.
page_not_loaded_advice = Recharge la page pour réessayer.

## Causes

page_script_refused = un script a été refusé
page_host_answered = le serveur a répondu { $status }
page_storage_full = le stockage est plein
page_storage_forbidden = le navigateur interdit le stockage à cette page
page_storage_missing = il est introuvable
