## The opening

story_nap = Una tarde cálida, Mosca encontró una ventana redonda y tranquila, y se echó una siestecita.
story_lost = La ventana era de una nave espacial. Despertó junto al Sol, sin nadie más a bordo.
story_compass = La brújula de la nave sabe ir a la Tierra. Pero se le han caído los artefactos, uno en cada planeta.

## The ending

story_course = Por fin la aguja deja de temblar. Apunta directo a un tejadito rojo.
story_landing = La FES Hawking se estaciona sola tras el cobertizo, y suspira al enfriarse.
story_home = La puerta sigue donde la dejó. La luz está encendida. Alguien le ha guardado una miga.
story_bed = Dicen que habrá sido suerte. Mosca sabe exactamente cuánta. Luego se echa una siestecita.

## The second ending, once everything has been won

story_whole = No queda hueco vacío, ni lugar donde no haya estado. La brújula zumba y apunta a todas partes.
story_picnic = Así que Mosca hace un pícnic e invita a todos los que quisieron comérsela. Vienen todos. Todos piden pastel.

## The places

story_mercury =
    .idea = Ranas
    .brief = Las ranas saltan al azar y comen en las casillas vecinas.
    .greeting = Mercurio es caluroso, gris y, digan lo que digan los libros, está lleno de ranas.
    .farewell = Algo brilla donde estaban las ranas. Encaja en la brújula, y la aguja da un respingo hacia Venus.
    .herald = ¡La final! Es mediodía, y las ranas esperan.
    .triumph = Las ranas de Mercurio tendrán que pedir a domicilio.
story_venus =
    .idea = Arañas
    .brief = Las arañas van directo a ti. Choca con un borde para esperar.
    .greeting = Bajo las nubes de Venus, alguien tiene ocho patas y ningún otro plan para hoy.
    .farewell = Se enciende otra punta de la brújula. Ya sirve cualquier planeta, pero la aguja se menea hacia una lunita de Marte.
    .herald = ¡La final! Las arañas han puesto la mesa.
    .triumph = Tantas patas, y ninguna lo bastante rápida.
story_earth =
    .idea = Casa
    .brief = Un poco de cada planeta, todo en un jardín.
    .greeting = ¡Hierba! Hierba de verdad, y olor a pícnic. Solo quedan unos jardines por cruzar.
    .farewell = En el último seto brilla una aguja nueva, y detrás hay un tejado rojo. Mosca ya puede irse a casa, o lucirse antes.
    .herald = ¡La final! Su propio jardín, y están todos.
    .triumph = Mosca se limpia las seis patas en su propio felpudo.
story_earth_secret =
    .herald = ¡La gran final! Cuatro lunas la han seguido a casa.
    .triumph = Al sistema solar se le acabaron las ideas. A Mosca, no.
story_mars =
    .idea = Rocas
    .brief = Una araña nunca rodea una roca, así que atráela detrás de una.
    .greeting = Marte es casi todo rocas. Aquí las arañas llevan años tropezando con la misma.
    .farewell = El artefacto estaba debajo de una roca. Como todo lo demás.
    .herald = ¡La final! Entre la araña y la pared.
    .triumph = A su espalda, alguien sigue chocando con una roca.
story_jupiter =
    .idea = Viento
    .brief = El viento te lleva una casilla más, quieras o no.
    .greeting = La tormenta de Júpiter lleva siglos soplando. Mosca decide tomarla por transporte público.
    .farewell = El artefacto pasa volando tres veces. A la cuarta, Mosca está lista.
    .herald = ¡La final! Al ojo de la gran tormenta roja.
    .triumph = Fin del trayecto. Mosca da las gracias al conductor.
story_saturn =
    .idea = Telas
    .brief = Si caes en una telaraña, los depredadores mueven dos veces.
    .greeting = De lejos parecen anillos. De cerca son bastante pegajosos.
    .farewell = Mosca desenrolla diez metros de seda del artefacto, y procura no pensar en quién lo envolvió.
    .herald = ¡La final! Todos los hilos de Saturno llevan aquí.
    .triumph = Saturno le ha venido como anillo al dedo.
story_uranus =
    .idea = Zarzas
    .brief = Las ranas no entran en las zarzas, pero su lengua sí.
    .greeting = Urano está tumbado de lado, y nadie ha salido a podar los setos.
    .farewell = El artefacto estaba en la zarza más espesa. Mosca se pasará una semana quitándose espinas.
    .herald = ¡La final! El mismísimo centro del seto.
    .triumph = Era un asunto espinoso, y ni se ha despeinado.
story_neptune =
    .idea = Agua
    .brief = Las arañas no cruzan el agua. Tú sí, y las ranas también.
    .greeting = Neptuno es todo charcos. Las arañas se quedan en la orilla, fingiendo que no querían bañarse.
    .farewell = El artefacto sale a flote entre dos nenúfares, y aún hace tictac.
    .herald = ¡La final! Aquí ya no se hace pie.
    .triumph = Todo un planeta de agua, y ni se ha mojado las patas.
story_pluto =
    .idea = Migas
    .brief = La casa no se abre hasta que tengas todas las migas.
    .greeting = Alguien hizo un pícnic en Plutón hace mucho. Con este frío, se conserva de maravilla.
    .farewell = La última miga está muy dura, y brilla. Mosca deja de masticar justo a tiempo.
    .herald = ¡La final! El último plato del pícnic helado.
    .triumph = No queda ni una miga. Mosca dobla el mantel.
story_phobos =
    .idea = Guijarros
    .brief = Puedes empujar un guijarro. Ningún depredador puede pasarlo.
    .greeting = Fobos apenas es una luna: es un montón de guijarros que nadie ha recogido. Algunos ruedan.
    .farewell = Un guijarro está más tibio que los demás. La brújula tiene un hueco en el borde que Mosca creía una abolladura.
    .herald = ¡La final! Lo más alto del montón.
    .triumph = Fobos nunca estuvo tan ordenado.
story_titan =
    .idea = Carnívoras
    .brief = Una carnívora se come al primero que la pisa. Que sea un depredador.
    .greeting = Bajo la bruma naranja de Titán hay un pantano, y el pantano sonríe. Tiene bastantes dientes.
    .farewell = La carnívora más grande tose con educación, y sale el artefacto. Mosca lo limpia a conciencia.
    .herald = ¡La final! Es hora de comer en el pantano.
    .triumph = El pantano ya ha cenado, y no ha sido Mosca.
story_io =
    .idea = Camaleones
    .brief = Un camaleón come en su fila y su columna. Ponte a cubierto.
    .greeting = Ío es de color amarillo, naranja, rojo y verde, y algunos de esos colores la están mirando.
    .farewell = El artefacto es lo único que brilla en Ío y no parpadea. Mosca lo comprueba dos veces.
    .herald = ¡La final! En Ío nadie pega ojo.
    .triumph = Los camaleones se ponen de un color que no conocían.
story_charon =
    .idea = Rejas
    .brief = Las rejas se abren con un depredador o un guijarro en una placa.
    .greeting = Alguien llenó Caronte de rejas, cada una con un timbre que una mosca no pesa lo bastante para tocar.
    .farewell = El artefacto cuelga junto al farol de la barca, con una nota: Ahora vuelvo, sírvete.
    .herald = ¡La final! La última reja antes de la oscuridad.
    .triumph = Mosca cierra la reja al salir. Está muy bien educada.

## The keepsakes that caves yield

story_keepsake_egg = huevo de chocolate
    .the = el huevo de chocolate
story_keepsake_bell = campana de latón
    .the = la campana de latón
story_keepsake_statue = gato de piedra
    .the = el gato de piedra
story_keepsake_duck = pato de goma
    .the = el pato de goma
story_keepsake_crown = corona de lata
    .the = la corona de lata
story_keepsake_teapot = tetera
    .the = la tetera
