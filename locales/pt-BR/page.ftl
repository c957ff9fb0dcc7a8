page_loading = Carregando
page_done = Pronto
page_listen = Ativar suporte a leitor de tela
page_listening = Suporte a leitor de tela ativado. Voltar ao jogo
page_copy = Copie tudo isto:
page_paste = Cole aqui:
page_no_webgl = Mosca precisa de WebGL 2, que este navegador não tem ou desativou.
page_no_webgl_advice = Ative a aceleração de hardware nas configurações, ou tente outro navegador.
page_not_drawing = O navegador parou de desenhar Mosca. Seu jogo está salvo, então recarregue a página.
page_stopped = Desculpe: Mosca parou. Seu jogo está salvo, então recarregue a página.
page_not_loaded = Não foi possível carregar Mosca: { $cause }.
page_not_loaded_advice = Recarregue a página e tente de novo.

## Causes, which follow a colon

page_script_refused = um script foi recusado
page_host_answered = o servidor respondeu { $status }

## Causes too

page_storage_full = o armazenamento está cheio
page_storage_forbidden = o navegador proíbe esta página de usá-lo
page_storage_missing = ele não existe
