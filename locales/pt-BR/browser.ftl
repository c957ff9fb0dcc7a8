caption_shared = Enviado para você
transfer_in_downloads = Seu progresso está nos seus downloads, como { $name }
machine_crashed = Desculpe: Mosca travou. Seu save está intacto, então recarregue a página para seguir.
machine_storage = armazenamento local
