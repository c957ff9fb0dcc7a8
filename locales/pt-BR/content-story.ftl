## The opening

story_nap = Numa tardinha morna, Mosca achou uma janela redonda e sossegada e tirou um cochilo.
story_lost = A janela era de uma nave espacial. Ela acordou ao lado do Sol, sem mais ninguém a bordo.
story_compass = A bússola da nave sabe o caminho da Terra. Mas os artefatos dela caíram, um em cada planeta.

## The ending

story_course = A agulha enfim para de tremer. Aponta direto para um telhadinho vermelho.
story_landing = A FES Hawking estaciona sozinha atrás do galpão e suspira enquanto esfria.
story_home = A porta está onde ela deixou. A luz está acesa. Alguém guardou uma migalha para ela.
story_bed = Dizem que deve ter sido sorte. Mosca sabe exatamente quanta. Depois, tira um cochilo.

## The second ending, once everything has been won

story_whole = Todos os encaixes estão cheios, e não há lugar aonde ela não tenha ido. A bússola cantarola e aponta para tudo.
story_picnic = Então Mosca faz um piquenique e convida todos que já tentaram devorá-la. Todos vêm. Todos preferem o bolo.

## The places

story_mercury =
    .idea = Sapos
    .brief = Sapos pulam ao acaso e comem nos quadrados vizinhos.
    .greeting = Mercúrio é quente, cinzento e, ao contrário do que dizem os livros, cheio de sapos.
    .farewell = Algo brilha onde os sapos estavam. Encaixa na bússola com um clique, e a agulha pende para Vênus.
    .herald = A final! Meio-dia em ponto, e os sapos estão à espera.
    .triumph = Os sapos de Mercúrio vão ter que pedir marmita.
story_venus =
    .idea = Aranhas
    .brief = Aranhas vêm direto até você. Bata na borda para esperar um turno.
    .greeting = Sob as nuvens de Vênus, alguém tem oito pernas e o dia todo livre.
    .farewell = Mais uma ponta da bússola se acende. Agora qualquer planeta serve, mas a agulha abana para uma luazinha de Marte.
    .herald = A final! As aranhas já puseram a mesa.
    .triumph = Tanta perna, e foi Mosca quem passou a perna.
story_earth =
    .idea = Casa
    .brief = Um pouco de cada planeta, num jardim só.
    .greeting = Grama! Grama de verdade, e cheiro de piquenique. Faltam só alguns jardins.
    .farewell = Na última cerca viva há uma agulha novinha, e logo depois, um telhado vermelho. Mosca já pode ir para casa, ou se exibir antes.
    .herald = A final! O jardim dela, e está todo mundo lá.
    .triumph = Mosca limpa os seis pés no próprio capacho.
story_earth_secret =
    .herald = A grande final! Quatro luas a seguiram até em casa.
    .triumph = O sistema solar ficou sem ideias. Mosca, não.
story_mars =
    .idea = Rochas
    .brief = Aranha nunca contorna rocha: atraia-a para trás de uma.
    .greeting = Marte é quase só rocha. As aranhas daqui dão de cara nelas há anos.
    .farewell = O artefato estava debaixo de uma rocha. Como todo o resto.
    .herald = A final! No meio do caminho tinha uma rocha.
    .triumph = Lá atrás, alguém continua dando de cara numa rocha.
story_jupiter =
    .idea = Vento
    .brief = O vento leva você mais um quadrado, queira ou não.
    .greeting = A tempestade de Júpiter sopra há séculos. Mosca resolve encará-la como transporte público.
    .farewell = O artefato passa voando três vezes. Na quarta, Mosca está pronta.
    .herald = A final! Rumo ao olho da grande tempestade vermelha.
    .triumph = Ponto final. Mosca agradece ao motorista.
story_saturn =
    .idea = Teias
    .brief = Pouse numa teia, e os predadores andam duas vezes.
    .greeting = De longe, parecem anéis. De perto, são bem grudentos.
    .farewell = Mosca desenrola o artefato de dez metros de seda, e tenta não pensar em quem fez o embrulho.
    .herald = A final! Todos os fios de Saturno dão aqui.
    .triumph = Vão-se os anéis, fica a Mosca.
story_uranus =
    .idea = Espinhos
    .brief = Sapos não entram em espinheiros, mas a língua entra.
    .greeting = Urano vive deitado de lado, e ninguém saiu para podar a cerca viva.
    .farewell = O artefato estava no espinheiro mais fechado de todos. Mosca vai passar a semana catando espinhos.
    .herald = A final! Bem no meio da cerca viva.
    .triumph = Um assunto espinhoso, e ela nem se despenteou.
story_neptune =
    .idea = Água
    .brief = Aranhas não cruzam a água. Você sim, e os sapos também.
    .greeting = Netuno é só poça. As aranhas ficam na beirada, fingindo que nem queriam entrar.
    .farewell = O artefato vem à tona entre duas vitórias-régias, ainda fazendo tique-taque.
    .herald = A final! Aqui já não dá pé.
    .triumph = Um planeta inteiro de água, e ela de pés secos.
story_pluto =
    .idea = Migalhas
    .brief = A casa só abre quando você pega todas as migalhas.
    .greeting = Alguém fez um piquenique em Plutão há muito tempo. Com este frio, está tudo fresquinho.
    .farewell = A última migalha é estranhamente dura, e brilha. Mosca para de mastigar bem a tempo.
    .herald = A final! O último prato do piquenique congelado.
    .triumph = Não sobrou uma migalha. Mosca dobra a toalha.
story_phobos =
    .idea = Pedrinhas
    .brief = Você pode empurrar pedrinhas. Nenhum predador passa por elas.
    .greeting = Fobos mal chega a ser lua: é um monte de pedrinhas que ninguém arrumou. Algumas rolam.
    .farewell = Uma pedrinha está mais quente que as outras. A bússola tem um encaixe na borda, que Mosca achava ser um amassado.
    .herald = A final! Bem no topo do monte.
    .triumph = Fobos nunca esteve tão arrumada.
story_titan =
    .idea = Carnívoras
    .brief = A planta carnívora come o primeiro que pisar nela. Que seja um predador.
    .greeting = Sob a névoa laranja de Titã há um pântano, e o pântano sorri. Tem dentes até demais.
    .farewell = A maior das carnívoras tosse com educação, e lá vem o artefato. Mosca dá uma boa limpada nele.
    .herald = A final! É hora do rango no pântano.
    .triumph = O pântano já jantou, e o prato não foi Mosca.
story_io =
    .idea = Camaleões
    .brief = O camaleão come na linha e na coluna dele. Fique atrás de algo.
    .greeting = Io é amarela, laranja, vermelha e verde, e algumas dessas cores estão olhando para ela.
    .farewell = O artefato é a única coisa colorida em Io que não pisca. Mosca confere duas vezes.
    .herald = A final! Todos os olhos de Io estão abertos.
    .triumph = Os camaleões ficam de uma cor que nunca tiveram.
story_charon =
    .idea = Portões
    .brief = Os portões abrem com um predador ou uma pedrinha na placa.
    .greeting = Alguém fez um monte de portões em Caronte, cada um com uma campainha que mosca não tem peso para tocar.
    .farewell = O artefato está pendurado junto ao lampião da barca, com um bilhete: Volto já, sirva-se.
    .herald = A final! O último portão antes da escuridão.
    .triumph = Mosca fecha o portão ao sair. Teve boa educação.

## The keepsakes that caves yield

story_keepsake_egg = ovo de chocolate
    .the = o ovo de chocolate
    .a = um ovo de chocolate
story_keepsake_bell = sino de latão
    .the = o sino de latão
    .a = um sino de latão
story_keepsake_statue = gato de pedra
    .the = o gato de pedra
    .a = um gato de pedra
story_keepsake_duck = pato de borracha
    .the = o pato de borracha
    .a = um pato de borracha
story_keepsake_crown = coroa de lata
    .the = a coroa de lata
    .a = uma coroa de lata
story_keepsake_teapot = bule
    .the = o bule
    .a = um bule
