caption_shared = Partagé avec toi
transfer_in_downloads = Ta progression est dans tes téléchargements : { $name }
machine_crashed = Désolé : Mosca a planté. Ta sauvegarde est intacte, recharge la page pour continuer.
machine_storage = le stockage du navigateur
