## Lessons

board_lessons_frog = O sapo mora ao lado
    .tip = As marcas ao redor de Mosca dão o risco de cada lance. O sinal verde só vale neste turno.
    .idea = Não há pressa. Fique longe até o sapo sair bem do seu caminho, e aí passe correndo.
board_lessons_spider = Oito pernas, uma ideia
    .tip = Com dois jeitos de chegar perto, a aranha tira cara ou coroa. Alinhada com você, não tem escolha.
    .idea = Deixe a aranha chegar bem perto e saia de lado. Por trás, ela nunca alcança você.
board_lessons_rock = Presa atrás da rocha
    .tip = Aranha nunca contorna rocha. Atraia-a para trás de uma.
    .idea = As rochas seguram a aranha entre você e a casa. Atraia-a por uma ponta e saia pela outra.
board_lessons_water = O laguinho
    .tip = Mosca voa sobre a água. As aranhas param na beira.
    .idea = Nenhuma aranha alcança você sobre o lago, então use-o como estrada.
board_lessons_bramble = Cerca viva
    .tip = Sapos não pulam em espinheiros, mas a língua alcança.
    .idea = No fundo da cerca viva, nenhuma língua alcança você. Fique nela enquanto houver sapo perto da casa.
board_lessons_web = Um atalho grudento
    .tip = Pouse numa teia, e os predadores andam duas vezes.
    .idea = As teias só são seguras se a aranha errar a brecha. Se ela subir, leve-a em volta do muro.
board_lessons_wind = De vento em popa
    .tip = O vento leva Mosca mais um quadrado. Só conta onde ela pousa.
    .idea = Pegue todas as rajadas. A dois quadrados por turno, você some antes de o sapo chegar.
board_lessons_crumb = Migalhas antes
    .tip = A casa só abre quando Mosca pega todas as migalhas.
    .idea = Primeiro, deixe a aranha para trás. Aí ela só pode seguir você de migalha em migalha.
board_lessons_four_frogs = Quatro sapos
    .tip = O campo clássico. A três quadrados de um sapo, ele não alcança você nem pulando.
    .idea = Pouse a três quadrados de um sapo, e ele não pega você nesse turno. Espere brechas desse tamanho.
board_lessons_open_season = Caça liberada
    .tip = Há fases sem caminho garantido. As chances mostram quais riscos valem a pena.
    .idea = Uma aranha às suas costas só é inofensiva se você não parar, então ache logo a brecha entre os sapos.

## Lawns

board_lawns_back_yard = O quintal
    .tip = Um sapo e pouquíssima grama. O sinal verde indica que o quadrado é seguro neste turno.
    .idea = Não aposte corrida com o sapo. Mantenha distância até ele pular para um lado, e vá pelo outro.
board_lawns_doorkeeper = A zeladora
    .tip = Uma aranha espera na porta e dá um passo rumo a Mosca a cada turno.
    .idea = A aranha vai largar a porta para encontrar você. Deixe-a vir, contorne-a e mantenha o sapo do lado oposto.
board_lawns_early_bird = Quem cedo madruga
    .tip = Um pássaro pousa em qualquer lugar, até em Mosca. Cada turno ao ar livre é um pequeno risco.
    .idea = Nenhum quadrado está a salvo do pássaro, então esperar sempre custa. Contorne o sapo pela borda e nunca volte.
board_lawns_pincers = Pinça
    .tip = Duas aranhas vêm de dois lados. É mais fácil driblá-las quando estão juntas.
    .idea = Não suba pelo meio delas. Atraia as duas para o mesmo lado e suba correndo pelo outro.
board_lawns_tea_time = Hora do chá
    .tip = A aranha não deixa Mosca esperar, e o sapo não tem pressa de sair.
    .idea = Primeiro, deixe a aranha para trás. Ela só segue você, então dê voltas com ela até o sapo se afastar.
board_lawns_frog_chorus = Coral de sapos
    .tip = Quatro sapos barram o caminho. Cedo ou tarde, abre-se uma brecha.
    .idea = Nada persegue você. Espere bem longe até os sapos se espalharem, e cruze pela brecha mais larga.
board_lawns_mixed_company = Turma variada
    .tip = Sapos, uma aranha e um pássaro. Esperar é mais seguro, e correr também, mas não dá para fazer os dois.
    .idea = Faça só lances que aproximem você da casa e, entre os dois, escolha o mais longe dos sapos.
board_lawns_the_chase = Pega-pega
    .tip = Três aranhas estão na cola de Mosca, e há sapos à frente.
    .idea = Uma aranha às suas costas só ganha terreno se você parar ou voltar. Desvie dos sapos bem antes.
board_lawns_bird_table = O comedouro
    .tip = Há dois pássaros no ar, então não dá tempo de dar a volta.
    .idea = Com dois pássaros, passar longe é tão arriscado quanto passar perto. Passe pelo sapo do meio só com a folga necessária.
board_lawns_village_green = A pracinha
    .tip = Hoje todo mundo saiu, e a casa fica do outro lado.
    .idea = As aranhas e o pássaro castigam quem espera. Siga para cima ou para a direita, rumo à maior brecha entre os sapos.

## The Voyage

board_charon_too_light = Peso-mosca
    .tip = Os portões abrem enquanto há um predador na placa. Você é leve demais.
    .idea = Seu peso não adianta nada. Espere no portão, e a aranha pisa na placa por você.
board_charon_stay = Fica!
    .tip = Uma aranha que não consegue chegar mais perto fica onde está.
    .idea = Chame a aranha pelo lado de cima da rocha até o beco da placa. Depois, do lado de baixo do muro, guie-a até a placa.
board_charon_hold_the_door = Segura a porta
    .tip = Um instante na placa basta, se for o instante certo.
    .idea = Busque a aranha lá no fundo e deixe-a seguir você. Ela pisa na placa bem quando você chega ao portão.
board_charon_lock_in = Trancados
    .tip = Este portão não é para você.
    .idea = Chame a aranha pelo corredor, e ela enxota o sapo portão adentro. Quando os dois passam da placa, ele fecha de vez.
board_charon_changing_the_guard = Troca da guarda
    .tip = Uma pedrinha também aciona a placa. Com você na teia, predadores andam duas vezes.
    .idea = Ponha a pedrinha na placa para soltar a aranha. Depois tire-a de lá, e deixe a aranha tomar o lugar.
board_charon_wanted_alive = Procurada viva
    .tip = A carnívora come uma coisa só: uma aranha, uma pedrinha empurrada ou você.
    .idea = Você precisa da aranha na placa, então ela não pode topar com a carnívora. Sirva outra coisa à planta.
board_charon_the_ferryman = O barqueiro
    .tip = Qualquer placa abre todos os portões. Coma a migalha, e a casa abre.
    .idea = A aranha tem de abrir um portão três vezes: para você sair, para ela sair e para você voltar.

## The Voyage

board_earth_the_bottom_of_the_lawn = O fundo do gramado
    .tip = Sapos não entram em espinheiros. Aranhas não cruzam a água. Mosca faz as duas coisas.
    .idea = Fique longe do sapo e chame a aranha para a parte de baixo do gramado. Depois corte de volta pelo lago.
board_earth_a_friend_in_the_hedge = Um amigo na cerca viva
    .tip = O vento leva você mais um quadrado. Espinheiros prendem o sapo no caminho da aranha.
    .idea = Chame a aranha para baixo, onde o sapo preso a atrapalha. Depois, uma rajada mantém sua vantagem.
board_earth_washing_day = Roupa no varal
    .tip = Teias dão dois passos às aranhas, o vento dá dois a você, e a água barra as aranhas.
    .idea = Chame as duas aranhas por baixo. Aí as teias as mandam correndo para o lado errado do lago.
board_earth_down_the_garden_path = Pela estrada afora
    .tip = A trilha é o único caminho da aranha. Você tem também o lago.
    .idea = Use a teia para apressar a aranha trilha abaixo, atrás do muro. Depois suba antes dela pelo outro lado.
board_earth_the_wishing_well = O poço dos desejos
    .tip = Duas guardas, uma migalha e um poço junto à porta. É mais fundo do que parece.
    .idea = Desça tudo, para as duas aranhas entrarem no poço, uma sobre a outra. Depois pegue a migalha e a rajada.
board_earth_picnic_by_the_pond = Piquenique no lago
    .tip = Pegue as duas migalhas para abrir a casa. Água barra aranhas, e espinheiros barram sapos.
    .idea = Ancore a aranha na baía. A faixa de água entre ela e o sapo fica segura na ida e na volta.
board_earth_the_lamp_is_lit = A luz está acesa
    .tip = Tem alguém na soleira. Despache a visita, traga o jantar e suba pela trilha.
    .idea = Apareça ao lado da casa e atraia a aranha até o lago, embaixo. Recolha o jantar e suba pelo meio.
board_earth_mind_the_doorstop = Peso de porta
    .tip = Voe contra uma pedrinha para empurrá-la. Ela nunca entra na casa.
    .idea = Com a aranha atrás, a migalha é um beco sem saída. Empurre a pedrinha vindo do lado da casa, e o beco vira um circuito.
board_earth_weeding = Capina
    .tip = A carnívora come a primeira criatura que pisar nela, até você. Depois some.
    .idea = Uma aranha tira a carnívora da trilha do meio. Traga a outra na sua cola e dê a volta por essa trilha.
board_earth_out_on_the_breeze = Ao sabor da brisa
    .tip = O camaleão come na linha e na coluna dele, mas não além de uma rocha ou um predador.
    .idea = Cruze a coluna do camaleão atrás da aranha, e leve-a em volta do lago. A rajada traz você de volta às escondidas.
board_earth_the_garden_gate = O portão do jardim
    .tip = O portão abre enquanto há um predador na placa. Mosca é leve demais.
    .idea = Use a teia na hora certa, para os dois passos acabarem na placa. Para sair, leve a aranha até lá de novo.
board_earth_everything_in_the_garden = Nem tudo são flores
    .tip = Carnívora, pedrinha, camaleão e placa. Cada um ainda tem uma tarefa.
    .idea = Dê uma aranha à carnívora. Empurre a pedrinha para baixo como escudo, e deixe-a prender a outra aranha na placa.

## The Voyage

board_io_hide_behind_me = Fica atrás de mim
    .tip = O camaleão come na linha e na coluna dele, até a primeira rocha ou predador.
    .idea = Você só cruza a coluna do camaleão enquanto a aranha estiver nela. Deixe a aranha chegar primeiro.
board_io_bring_your_own_spider = Traga sua aranha
    .tip = A casa está a quatro passos, e não há onde se esconder.
    .idea = Onde está, a aranha não ajuda. Chame-a para fora por cima, e cruze quando ela descer pela coluna do camaleão.
board_io_bodyguard = Guarda-costas
    .tip = Uma aranha na sua cola também cobre suas costas.
    .idea = Desça para a linha do camaleão logo à frente da aranha, e fique nela. A aranha esconde você o caminho todo.
board_io_moored = Ancorada
    .tip = As aranhas param na beira da água. Você não precisa parar.
    .idea = A aranha só esconde você enquanto fica alinhada. Cruze onde a água a impede de andar.
board_io_hurry_up = Anda logo
    .tip = Pouse numa teia, e os predadores andam duas vezes.
    .idea = A aranha é lenta demais para esconder você. Toque a teia para apressá-la, e então vá para o outro lado.
board_io_parasol = Sombrinha
    .tip = Uma pedrinha também esconde você. Voe contra ela para empurrá-la.
    .idea = O lugar da pedrinha é bem na frente do camaleão da esquerda. Você terá de ir para trás dela duas vezes.
board_io_there_and_back_again = Lá e de volta outra vez
    .tip = Aranhas não cruzam a água. Coma a migalha, e a casa abre.
    .idea = Cruze atrás da aranha, encalhe-a no cabo distante para liberar a migalha, e chame-a de volta para esconder você de novo.

## The Voyage

board_jupiter_express_service = Linha expressa
    .tip = O vento leva você mais um quadrado. As aranhas vão a pé.
    .idea = O caminho longo é o mais rápido. A dois quadrados por turno, você chega em casa antes de a aranha voltar.
board_jupiter_mind_the_gap = Cuidado com o vão
    .tip = O caminho curto passa pelo sapo. Só conta onde você pousa.
    .idea = As primeiras rajadas largam você perto do sapo. Fique acima delas até ser seguro descer.
board_jupiter_going_nowhere_fast = Correndo parada
    .tip = Há mais de um jeito de ficar onde você está.
    .idea = Voar contra o vento é um jeito de esperar. Use isso para atrair a aranha pela brecha atrás de você.
board_jupiter_all_change = Baldeação
    .tip = Uma rajada por turno. Se o vento largar você em outra, ela não faz nada.
    .idea = Não dá para vencer o vento contrário da porta da frente, mas outra rajada pode pousar você sobre ele.
board_jupiter_over_your_head = Por cima dela
    .tip = O vento não liga para quem está no meio.
    .idea = Mande a aranha para o sótão. Na volta, ela só chega até a rajada, que leva você por cima dela.
board_jupiter_quick_getaway = Fuga rápida
    .tip = Duas aranhas, e uma rajada para cada.
    .idea = Leve as duas aranhas em volta da rocha isolada. Uma rajada tira você dali, e a outra mantém a dianteira.
board_jupiter_the_great_red_spot = A Grande Mancha Vermelha
    .tip = Esta tempestade gira há séculos. Entre na roda.
    .idea = Cruze a tempestade para buscar a aranha. Depois dê uma volta inteira no vento, e deixe-a atrás do olho.
board_jupiter_upstairs_downstairs = Sobe e desce
    .tip = A saída é por cima. As aranhas não precisam saber.
    .idea = Desça até uma aranha ficar no fundo do porão. Depois suba, e deixe uma rajada largar você na outra rajada.

## The Voyage

board_mars_rock_bottom = Firme na rocha
    .tip = Aranha nunca contorna rocha. Mantenha-a atrás de uma.
    .idea = A aranha fica presa no nicho enquanto você estiver acima dela. Voe baixo, e ela se solta.
board_mars_wrong_way_first = Finge que vai
    .tip = A aranha vai para onde você parece ir.
    .idea = Faça uma finta para baixo, até a aranha ficar num canto do muro. Depois vá por cima.
board_mars_two_spiders_one_stone = Duas numa pedrada só
    .tip = A casa está bem perto. A guarda também.
    .idea = Uma volta na rocha isolada deixa uma aranha atrás de você e afunda a guarda no poço.
board_mars_sheepdog = Cão pastor
    .tip = O sapo não pula por cima da aranha. Você decide aonde a aranha vai.
    .idea = Com paciência, chame a aranha corredor acima. Ela vai enxotando o sapo para longe da casa.
board_mars_room_for_one = Só cabe uma
    .tip = Uma aranha já está presa. Será a certa?
    .idea = No nicho cabe uma aranha. Solte essa, e a guarda toma o lugar dela.
board_mars_parting_company = Cada uma na sua
    .tip = Essas duas vão juntas a toda parte. Precisa?
    .idea = Chame as duas para cima e volte quando só uma tiver passado o muro. A outra cai no nicho.
board_mars_the_face_on_mars = O rosto de Marte
    .tip = Tem duas aranhas na barba e um cisco no olho.
    .idea = Deixe uma aranha chegar perto e leve-a em volta do olho da esquerda. Isso traz a outra bochecha acima.
board_mars_tunnel_vision = No fim do túnel
    .tip = Um túnel tem duas bocas, e uma aranha em cada.
    .idea = Entre no túnel só para atrair a aranha de cima pela outra boca. Depois recue e dê a volta.

## The Voyage

board_mercury_good_morning_frog = Bom dia, sapo
    .tip = Voe até a casa vermelha. O sapo pula quando você se move, e come nos quadrados tracejados.
    .idea = O sapo pula depois de você, então deixe espaço para o pulo e também para a língua.
board_mercury_sentry_duty = De sentinela
    .tip = Mosca entra em espinheiros, mas o sapo não. Até onde este consegue ir?
    .idea = O sapo vai e vem em dois quadrados para sempre, e o caminho curto nunca abre. A casa tem outra porta.
board_mercury_safe_as_houses = Lar, doce lar
    .tip = Pouse na casa e você vence, mesmo com um sapo bem ao lado.
    .idea = A casa é segura ao lado do sapo, mas a soleira não. Chegue por um lado que ele não alcança.
board_mercury_look_before_you_leap = Olhe antes de pular
    .tip = Um passo pode ser seguro e não deixar nenhum passo seguro depois.
    .idea = No começo o sapo só tem um lugar para pular, e dali ele fecha o caminho de cima.
board_mercury_make_up_your_mind = Decida-se
    .tip = O sapo pode ir por um lado ou pelo outro, mas não pelos dois.
    .idea = O sapo tem de pular, então escolhe antes de você. Veja por qual lado ele vai, e vá pelo outro.
board_mercury_fly_sandwich = X-mosca
    .tip = Conte os pulos até o fim do beco. A essa altura, você estará entre um sapo e uma rocha?
    .idea = O sapo sai do beco bem quando você passa na frente. Fique na faixa mais distante até ter passado.
board_mercury_the_frog_chorus = O coral dos sapos
    .tip = Um sapo está solto e o outro, preso. O solto não segue você a toda parte.
    .idea = Saia à frente do sapo solto. Depois deixe o caminho de baixo para o sapo preso, e suba a cerca viva até o topo.
board_mercury_no_pushing_at_the_back = Sem empurrar aí atrás
    .tip = Dois sapos nunca dividem um quadrado. Se um lado está ocupado, o sapo pula para o outro.
    .idea = O sapo de trás obriga o da frente a avançar. Fique por baixo até passar do túnel deles.

## The Voyage

board_neptune_dry_feet = Pés secos
    .tip = Mosca voa sobre a água. A aranha para na beira e fica por lá.
    .idea = Atraia a aranha para uma ponta do lago. Ela empaca na margem enquanto você cruza ao lado.
board_neptune_desert_island = Ilha deserta
    .tip = A aranha não sai da ilha. O sapo nada para qualquer lugar.
    .idea = Encalhe a aranha no cabo norte da ilha antes que o sapo chegue nadando.
board_neptune_separate_beaches = Cada uma na sua praia
    .tip = Ache um lugar à beira-mar para cada aranha, e o meio é seu.
    .idea = Estacione uma aranha na baía de cima e a outra na de baixo. Depois voe entre elas.
board_neptune_all_ashore = Desembarque
    .tip = Três guardas e um lago. Ninguém pode ficar do lado da casa.
    .idea = Chame as aranhas pela margem de cima do lago, e depois faça-as descer pelo seu lado. Uma vai empacar na baía.
board_neptune_race_you_up_the_beach = Corrida na praia
    .tip = Ela acompanha você pela margem. O vento leva você mais um quadrado.
    .idea = As rajadas sopram para longe da casa, mas são mais rápidas que a aranha. Pouse à frente dela e deixe-a atrás da enseada.
board_neptune_round_the_headland = Dobrando o cabo
    .tip = Pouse numa teia, e a aranha anda duas vezes. Nas curvas também.
    .idea = A teia distante traz a aranha margem acima. Faça-a dobrar a curva, de onde ela não consegue voltar.
board_neptune_island_hopping = De ilha em ilha
    .tip = Duas ilhas, e uma vigia em cada. O vento leva você mais um quadrado.
    .idea = Chame a primeira vigia para a praia do sul, e cruze pelo norte. Depois navegue até a rajada da segunda ilha.
board_neptune_all_the_way_round = A volta completa
    .tip = A casa parece perto. O vento leva você mais um quadrado, queira ou não.
    .idea = Contorne a ilha toda, começando pelo sul. Assim fica uma aranha em cada cabo, e a praia mais próxima, vazia.

## The Voyage

board_phobos_shove_over = Chega pra lá
    .tip = Voe contra uma pedrinha para empurrá-la, se o chão adiante estiver livre.
    .idea = A pedrinha nunca entra na casa. Pare de empurrar enquanto dá para contorná-la, e jogue-a para o lado.
board_phobos_road_closed = Via fechada
    .tip = Nenhuma aranha passa por uma pedrinha, nem a empurra.
    .idea = A pedrinha não está no seu caminho, mas poderia estar no da aranha. Feche o dela antes de seguir o seu.
board_phobos_a_nook_of_its_own = Um cantinho só dela
    .tip = Esta aranha não tem onde ficar presa. Ainda.
    .idea = Empurre a pedrinha até o fim, e ela forma um nicho. Depois chame a aranha para dentro.
board_phobos_budge_up = Aperta aí
    .tip = Sapos não entram em espinheiros, mas a língua alcança.
    .idea = Leve a pedrinha para o cercado do sapo, e use-a para espremê-lo lá no fundo.
board_phobos_keep_it_dry = Não molhe
    .tip = Aranhas não cruzam a água, mas uma pedrinha jogada nela vira chão seco.
    .idea = A pedrinha é a porta do quintal da aranha. Abra-a pelo lado da água, e deixe a aranha do lado de fora.
board_phobos_windbreak = Quebra-vento
    .tip = A rajada leva você um quadrado, a menos que haja rocha ou pedrinha no caminho.
    .idea = A rajada sempre faz você passar da porta. Deixe a aranha para trás e ponha a pedrinha onde a rajada largaria você.
board_phobos_a_bridge_too_far = Uma ponte longe demais
    .tip = Pedrinha afundada vira chão seco. Coma a migalha, e a casa abre.
    .idea = A migalha só é segura com a aranha na outra margem. Faça uma ponte para ela rio acima, e despiste-a rio abaixo.

## The Voyage

board_pluto_waste_not = Prato limpo
    .tip = A casa só abre quando não sobra migalha. A ordem é com você.
    .idea = Pegue a migalha do lado da aranha enquanto dá tempo, e então volte.
board_pluto_back_of_the_cupboard = No fundo do armário
    .tip = Entrar é fácil. Para sair, você precisa de um passo de folga.
    .idea = Leve a aranha bem para baixo do muro. Ela empaca lá enquanto você entra e sai do armário.
board_pluto_nobody_home = Ó de casa!
    .tip = Enquanto houver migalhas, a casa é um quadrado como outro qualquer.
    .idea = Vá primeiro à casa fechada e espere lá. Isso afasta a aranha das migalhas.
board_pluto_save_it_for_later = Guarde para depois
    .tip = Aranhas não cruzam a água. Nem sempre a migalha mais perto é a primeira.
    .idea = Ignore a migalha que está bem no seu nariz. Busque a distante, faça a aranha descer a ponta de terra e volte por baixo.
board_pluto_join_the_dots = Ligue os pontos
    .tip = Com uma aranha na cola, não há volta. Com você na teia, ela anda duas vezes.
    .idea = Pegue logo a migalha do canto. Depois ache uma linha pelas outras que nunca volte atrás.
board_pluto_frog_in_a_bottle = Sapo na garrafa
    .tip = Essa aranha daria uma boa rolha, se ficasse quieta.
    .idea = Tampe a garrafa do sapo com a aranha. A linha de cima tira a rolha, então deixe-a para o fim.
board_pluto_the_heart_of_pluto = O coração de Plutão
    .tip = Tão perto, e as duas migalhas tão vigiadas. Aranhas não cruzam a água.
    .idea = Deixe as duas migalhas e leve a aranha mais próxima em volta da ponta do coração. Depois cruze de volta, com a outra a reboque.
board_pluto_put_it_back = Tirou, guardou
    .tip = Armário vazio ainda é armário. Aranhas não cruzam a água.
    .idea = Esvazie logo o armário. Depois guarde a aranha nele, e vá por cima buscar a outra migalha.

## The Voyage

board_saturn_sticky_feet = Pés grudentos
    .tip = Pouse numa teia, e a aranha anda duas vezes. Conte as teias.
    .idea = Sua vantagem paga uma teia, mas não duas. Cruze onde há menos delas.
board_saturn_stuck_on_purpose = Presa de propósito
    .tip = Às vezes você quer que a aranha se apresse.
    .idea = Pouse numa teia de propósito. O passo extra puxa a aranha para trás de você; leve-a então em volta de uma rocha.
board_saturn_all_that_for_nothing = Tudo isso à toa
    .tip = Dois passos não valem mais que um para a aranha que não tem aonde ir.
    .idea = Cruze as teias atrás da toca da aranha, onde os dois passos dela dão na rocha.
board_saturn_yo_yo = Ioiô
    .tip = O vento leva você mais um quadrado, até de volta para onde estava.
    .idea = Deixe a rajada jogar você duas vezes na mesma teia. A aranha vem correndo; leve-a então em volta do muro.
board_saturn_reel_them_in = Puxe a linha
    .tip = Uma teia, na hora certa, traz as duas aranhas para onde você quer.
    .idea = A teia acima da brecha puxa as duas aranhas para uma fila só, atrás de você.
board_saturn_saving_up = Pé-de-meia
    .tip = Uma rajada rende um passo. Uma teia custa um.
    .idea = Há duas teias na soleira. Dê uma volta nas rochas com a aranha, e ganhe vantagem nas rajadas.
board_saturn_running_rings = Passa-anel
    .tip = É preciso guardar cada aranha, e cada uma de um jeito.
    .idea = Toque o anel mais próximo para içar uma aranha até o distante. Depois leve a guarda para lá também.
board_saturn_easy_does_it = Com jeitinho
    .tip = Cada pouso na teia puxa as duas mais um pouco. Veja até onde.
    .idea = Reboque as duas aranhas por cima, pousando em teias. No último passo, troque a teia por uma batida.

## The Voyage

board_titan_feeding_time = Hora do rango
    .tip = A planta carnívora come a primeira criatura que pisar nela, até você, e depois some.
    .idea = Alguém tem de passar primeiro pela porta. Fique onde o caminho da aranha até você passe pela carnívora.
board_titan_mind_your_step = Olhe onde pisa
    .tip = A aranha segue você até por trás de um muro, e nunca olha para o chão.
    .idea = A carnívora está longe do seu caminho, mas a aranha vai aonde você for. Leve-a até lá.
board_titan_one_each = Uma pra cada
    .tip = Em cada carnívora só cabe uma.
    .idea = Duas carnívoras barram o caminho, e cada uma pede uma aranha. Puxe uma para baixo e a outra para o lado.
board_titan_starter = Entrada
    .tip = Quem chega primeiro à carnívora?
    .idea = A aranha enxota o sapo para a carnívora e sai ilesa. Prepare-se para levá-la em volta da rocha.
board_titan_not_that_one = Essa não
    .tip = Uma aranha, duas carnívoras. Só uma delas está no seu caminho.
    .idea = A volta curta puxa a aranha para a carnívora errada. Mantenha-a por baixo até passar dessa.
board_titan_hard_to_swallow = Duro de engolir
    .tip = A carnívora engole uma pedrinha que você empurrar para ela.
    .idea = A aranha é para a primeira carnívora, e a pedrinha, para a segunda. Só solte a pedrinha depois que a aranha se for.
board_titan_three_courses = Menu completo
    .tip = Três aranhas, três carnívoras. Aranhas não cruzam a água.
    .idea = Duas aranhas liberam as duas portas. Busque a terceira, e use o lago para pôr a última carnívora entre vocês.

## The Voyage

board_uranus_do_not_feed_the_frog = Não alimente o sapo
    .tip = O sapo não pula em espinheiros, mas a língua ainda alcança.
    .idea = O sapo está cercado, mas alcança a cerca viva em volta dele. Passe mais longe.
board_uranus_cutting_corners = Pelas quinas
    .tip = Parte desta cerca viva está fora de alcance. Línguas não vão na diagonal.
    .idea = Faça zigue-zague entre os dois cercados, tocando só as quinas.
board_uranus_who_left_the_gate_open = Quem deixou aberto?
    .tip = Estes cercados não têm tampa, e você está dentro de um.
    .idea = Saia do cercado pelo lado aberto e dê a volta longa, à frente do sapo.
board_uranus_heads_or_tails = Cara ou coroa
    .tip = Há dois caminhos, e o sapo solto só pode ir por um.
    .idea = Espere para ver para onde pula o sapo solto, e saia pelo outro lado.
board_uranus_straight_through_the_roses = Pelo meio do roseiral
    .tip = A aranha nem liga para espinheiros, e sapo nenhum a devora.
    .idea = A aranha pode cruzar o cercado do sapo, e você não. Chame-a até ela atravessar tudo, e contorne pela ponta.
board_uranus_second_wind = Novo fôlego
    .tip = A rajada leva você mais um quadrado. A aranha conhece um atalho.
    .idea = Entre na cerca viva para atrair a aranha. Ela corta de volta bem no nariz do sapo, então você vai precisar da rajada.
board_uranus_the_hanging_gardens = Os jardins suspensos
    .tip = A teia deixa os outros andarem duas vezes. A rajada leva você mais um quadrado.
    .idea = Primeiro, estacione a aranha contra as rochas. Isso paga a teia entre os cercados, e a rajada faz o resto.
board_uranus_the_scenic_route = A rota turística
    .tip = A casa está a quatro passos. De aranha.
    .idea = Voe até o canto distante, até a aranha cruzar a cerca viva que o sapo vigia. Depois volte tudo.

## The Voyage

board_venus_dinner_guest = Visita pro jantar
    .tip = A aranha dá um passo rumo a você a cada turno, e só come no próprio quadrado.
    .idea = Aranha não alcança mosca que segue em frente. Abra um passo de vantagem e não pare.
board_venus_bump_and_run = Bate e corre
    .tip = Bata na borda para esperar, e a aranha tem de andar. A casa é segura até com ela dentro.
    .idea = Se você for já, a aranha chega junto na brecha. Gaste um turno, e ela chega fora do compasso.
board_venus_follow_the_leader = Siga o mestre
    .tip = Aranha na sua frente é problema. Aranha atrás de você é companhia.
    .idea = Atraia a aranha para fora do beco. Aí ela só pode seguir você em volta das rochas.
board_venus_after_you = Você primeiro
    .tip = Duas aranhas nunca dividem um quadrado. Atraia as duas e ache algo para contornar.
    .idea = Vá ao encontro delas e volte contornando a rocha isolada. Uma bloqueia a outra, e as duas ficam para trás.
board_venus_traffic_jam = Hora do rush
    .tip = Aranha e sapo nunca dividem um quadrado, e essa brecha é estreita.
    .idea = Voe para baixo, para a aranha largar a casa e dar de cara com o sapo. Um trava o outro enquanto você vai por cima.
board_venus_fashionably_late = Atraso elegante
    .tip = Não precisa sair antes de todo mundo chegar.
    .idea = A aranha de cima fica presa enquanto você não sai do lugar. Deixe a outra chegar bem perto, e saia com as duas atrás.
board_venus_conga_line = Trenzinho
    .tip = Ponha todo mundo em fila antes de a dança começar.
    .idea = Espere em cima até as aranhas formarem fila. Chame-as pelo meio e leve-as em volta da rocha grande.
board_venus_two_left_feet = Fora do compasso
    .tip = Essas duas não acertam o passo uma com a outra. Uma batida só não basta.
    .idea = Chame as duas aranhas até embaixo, com uma batida para cada. Depois volte subindo pela esquerda.

## Generated boards

board_generated_title =
    { $name } { FORM($name, "gender") ->
        [f] { FORM($mood, "f") }
       *[m] { $mood }
    }
board_mood_quiet = Calmo
    .f = Calma
board_mood_crooked = Torto
    .f = Torta
board_mood_misty = Nevoento
    .f = Nevoenta
board_mood_sleepy = Sonolento
    .f = Sonolenta
board_mood_hidden = Oculto
    .f = Oculta
board_mood_moonlit = ao Luar
    .f = ao Luar
board_mood_tangled = Enrolado
    .f = Enrolada
board_mood_golden = Dourado
    .f = Dourada
board_mood_lonely = Solitário
    .f = Solitária
board_mood_whispering = Sussurrante
    .f = Sussurrante
board_scene_stones = Rochedo
    .gender = m
board_scene_pond = Lagoa
    .gender = f
board_scene_thicket = Matagal
    .gender = m
board_scene_breeze = Brisa
    .gender = f
board_scene_cobwebs = Teia
    .gender = f
board_scene_picnic = Piquenique
    .gender = m
board_scene_marsh = Brejo
    .gender = m
board_scene_gale = Ventania
    .gender = f
board_scene_hedgerow = Sebe
    .gender = f
board_scene_shore = Margem
    .gender = f
board_scene_hollow = Baixada
    .gender = f
board_scene_bramble_patch = Espinhal
    .gender = m
board_scene_ford = Riacho
    .gender = m
board_scene_lookout = Mirante
    .gender = m
board_scene_gatehouse = Guarita
    .gender = f
board_scene_bower = Pérgola
    .gender = f
board_scene_rockery = Pedregal
    .gender = m
board_scene_ambush = Tocaia
    .gender = f
board_scene_gully = Ravina
    .gender = f
board_scene_drawbridge = Ponte
    .gender = f
board_scene_hothouse = Estufa
    .gender = f
board_scene_quarry = Pedreira
    .gender = f
board_scene_watchtower = Torre
    .gender = f
board_scene_cloister = Claustro
    .gender = m
board_scene_larder = Despensa
    .gender = f
board_scene_weir = Açude
    .gender = m
board_scene_loom = Tear
    .gender = m
board_scene_snare = Arapuca
    .gender = f
