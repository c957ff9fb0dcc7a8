## Lessons

board_lessons_frog = La rana de al lado
    .tip = Cada marca junto a Mosca es el riesgo de esa jugada. La verde: a salvo, solo este turno.
    .idea = No hay prisa. Espera atrás hasta que la rana se aparte bien de tu camino, y pasa corriendo.
board_lessons_spider = Ocho patas, una idea
    .tip = Con dos formas de acercarse, la araña lanza una moneda. En línea contigo, no tiene elección.
    .idea = Deja que la araña llegue hasta ti y hazte a un lado. Desde atrás, nunca te alcanza.
board_lessons_rock = Atascada tras la roca
    .tip = Una araña nunca rodea una roca. Atráela detrás de una.
    .idea = Las rocas retienen a la araña entre tú y la casa. Atráela por un extremo y vete por el otro.
board_lessons_water = El estanque
    .tip = Mosca vuela sobre el agua. Las arañas se paran en la orilla.
    .idea = Ninguna araña te alcanza sobre el estanque, así que úsalo de camino.
board_lessons_bramble = El seto
    .tip = Las ranas no saltan a las zarzas, pero su lengua sí entra.
    .idea = En lo hondo del seto no hay lengua que llegue. Quédate ahí mientras haya una rana cerca de casa.
board_lessons_web = Un atajo pegajoso
    .tip = Si caes en una telaraña, los depredadores mueven dos veces.
    .idea = Las telarañas solo son seguras si la araña no da con el hueco. Si sube, haz que rodee el muro.
board_lessons_wind = Viento en popa
    .tip = El viento lleva a Mosca una casilla más. Solo cuenta dónde se posa.
    .idea = Aprovecha cada ráfaga. A dos casillas por turno, te habrás ido antes de que llegue la rana.
board_lessons_crumb = Primero, las migas
    .tip = La casa no se abre hasta que Mosca tenga todas las migas.
    .idea = Primero deja atrás a la araña. Así solo podrá seguirte de miga en miga.
board_lessons_four_frogs = Cuatro ranas
    .tip = El prado clásico. A tres casillas de una rana, no hay salto y lengua que te alcancen.
    .idea = Pósate a tres casillas de una rana y ese turno no te atrapa. Espera huecos así de anchos.
board_lessons_open_season = Se abre la veda
    .tip = Hay tableros sin camino seguro. Las probabilidades te dicen qué riesgos valen la pena.
    .idea = Una araña a tu espalda solo es inofensiva si no paras, así que busca pronto un hueco entre las ranas.

## Lawns

board_lawns_back_yard = El patio de atrás
    .tip = Una rana y muy poco césped. Con marca verde, la casilla es segura este turno.
    .idea = No compitas con la rana. Guarda la distancia hasta que salte a un lado, y ve por el otro.
board_lawns_doorkeeper = La portera
    .tip = Una araña espera junto a la puerta y da un paso hacia Mosca cada turno.
    .idea = La araña dejará la puerta para recibirte. Déjala venir, rodéala y pasa por el lado más alejado de la rana.
board_lawns_early_bird = Pájaro madrugador
    .tip = Un pájaro se posa donde sea, hasta sobre Mosca. Cada turno fuera es un pequeño riesgo.
    .idea = Ninguna casilla está a salvo de un pájaro, así que esperar cuesta. Rodea a la rana por un borde y no retrocedas nunca.
board_lawns_pincers = La pinza
    .tip = Vienen dos arañas por dos lados. Juntas son más fáciles de esquivar.
    .idea = No subas entre las dos. Atráelas al mismo lado y sube corriendo por el otro.
board_lawns_tea_time = La merienda
    .tip = La araña no deja esperar a Mosca, y la rana no tiene prisa por irse.
    .idea = Primero deja atrás a la araña. Solo te sigue, así que puedes llevarla en círculos hasta que la rana se aparte.
board_lawns_frog_chorus = Coro de ranas
    .tip = Cuatro ranas cortan el paso. Tarde o temprano se abrirá un hueco.
    .idea = Nadie te persigue. Espera bien atrás a que las ranas se dispersen, y cruza por el hueco más ancho.
board_lawns_mixed_company = De todo un poco
    .tip = Ranas, una araña y un pájaro. Esperar es más seguro, y correr también, pero no a la vez.
    .idea = Que cada jugada te acerque a casa y, de las dos, elige la más alejada de las ranas.
board_lawns_the_chase = La cacería
    .tip = Mosca tiene tres arañas justo detrás, y ranas por delante.
    .idea = Una araña a tu espalda no te gana terreno si no paras ni retrocedes. Esquiva a las ranas con tiempo.
board_lawns_bird_table = El comedero
    .tip = Hay dos pájaros en el aire: no hay tiempo para rodeos.
    .idea = Con dos pájaros, rodear es tan arriesgado como arrimarse. Esquiva a la rana del medio con el margen justo.
board_lawns_village_green = La plaza del pueblo
    .tip = Hoy ha salido todo el mundo, y la casa queda al otro lado.
    .idea = Las arañas y el pájaro castigan la espera. Vuela siempre arriba o a la derecha, hacia el hueco más ancho entre las ranas.

## The Voyage: Charon

board_charon_too_light = Peso mosca
    .tip = Las rejas se abren mientras un depredador pisa una placa. Tú pesas muy poco.
    .idea = Tu peso no hace nada. Espera junto a la reja y la araña pisará la placa por ti.
board_charon_stay = Quieta
    .tip = Una araña que no puede acercarse se queda donde está.
    .idea = Haz que la araña rodee la roca por arriba hasta el callejón de la placa. Luego, desde debajo del muro, guíala hasta la placa.
board_charon_hold_the_door = Sujeta la puerta
    .tip = Basta un momento en la placa, si es el momento justo.
    .idea = Ve a buscar a la araña al fondo y deja que te siga. Pisará la placa justo cuando llegues a la reja.
board_charon_lock_in = Encerrona
    .tip = Esta reja no es para ti.
    .idea = Atrae a la araña por el pasillo y hará cruzar la reja a la rana. Cuando ambas pasen la placa, se cerrará para siempre.
board_charon_changing_the_guard = Cambio de guardia
    .tip = Un guijarro también pisa una placa. Con una telaraña, los depredadores mueven dos veces.
    .idea = Pon el guijarro en la placa para soltar a la araña. Luego quítalo y deja que la araña ocupe su lugar.
board_charon_wanted_alive = Se busca viva
    .tip = Una carnívora come una sola cosa: una araña, un guijarro empujado o a ti.
    .idea = La araña hace falta en la placa, así que no debe dar con la carnívora. Dale a la carnívora otra cosa.
board_charon_the_ferryman = El barquero
    .tip = Cualquier placa abre todas las rejas. La casa se abre al comer la miga.
    .idea = La araña debe abrir una reja tres veces: para que salgas, para salir ella y para que vuelvas a entrar.

## The Voyage: Earth

board_earth_the_bottom_of_the_lawn = Al fondo del jardín
    .tip = Las ranas no entran en las zarzas. Las arañas no cruzan el agua. Mosca puede con todo.
    .idea = Aléjate de la rana y atrae a la araña a la parte baja del jardín. Luego ataja de vuelta sobre el estanque.
board_earth_a_friend_in_the_hedge = Una amiga en el seto
    .tip = El viento te lleva una casilla más. Las zarzas encierran a la rana, en el camino de la araña.
    .idea = Haz bajar a la araña hasta donde le estorbe la rana encerrada. Luego conserva la ventaja con una ráfaga.
board_earth_washing_day = Ropa tendida
    .tip = Las telarañas dan dos pasos a las arañas, el viento te da dos a ti y el agua las frena.
    .idea = Atrae a las dos arañas por abajo. Luego las telarañas las lanzan al lado equivocado del estanque.
board_earth_down_the_garden_path = Por el mal camino
    .tip = La araña solo tiene el sendero. Tú tienes además el estanque.
    .idea = Usa la telaraña para que la araña baje deprisa por el sendero, tras el muro. Luego gánale subiendo por el otro lado.
board_earth_the_wishing_well = El pozo de los deseos
    .tip = Dos guardianas, una miga y un pozo junto a la puerta. Es más hondo de lo que parece.
    .idea = Baja del todo para que las dos arañas caigan al pozo, una sobre otra. Luego toma la miga y la ráfaga.
board_earth_picnic_by_the_pond = Pícnic en el estanque
    .tip = Toma las dos migas para abrir la casa. El agua frena a las arañas, y las zarzas, a las ranas.
    .idea = Amarra a la araña en la bahía. La franja de agua entre ella y la rana será segura de ida y de vuelta.
board_earth_the_lamp_is_lit = La luz encendida
    .tip = Hay alguien en el umbral. Despídelo, trae la cena y sube por el sendero.
    .idea = Asómate por el costado de la casa y haz bajar a la araña al estanque. Recoge la cena y sube por el medio.
board_earth_mind_the_doorstop = Ojo con el tope
    .tip = Vuela contra un guijarro para empujarlo. Nunca entra en casa.
    .idea = Con la araña detrás, la miga es un callejón sin salida. Empuja el guijarro desde el lado de la casa y será un circuito.
board_earth_weeding = Mala hierba
    .tip = Una carnívora se come a la primera criatura que la pisa, incluso a ti. Luego desaparece.
    .idea = Una araña quita la carnívora del sendero central. Lleva a la otra bien pegada a ti y da la vuelta por ese sendero.
board_earth_out_on_the_breeze = A tomar el aire
    .tip = Un camaleón come en su fila y su columna, pero no tras una roca o un depredador.
    .idea = Cruza la columna del camaleón tras la araña y haz que rodee el estanque. La ráfaga te trae de vuelta sin que te vea.
board_earth_the_garden_gate = La reja del jardín
    .tip = Una reja se abre mientras un depredador pisa la placa. Mosca pesa muy poco.
    .idea = Calcula la telaraña para que sus dos pasos acaben en la placa. Para salir, tendrás que llevar allí a la araña otra vez.
board_earth_everything_in_the_garden = El jardín de las delicias
    .tip = Carnívora, guijarro, camaleón y placa. A cada uno le queda una tarea.
    .idea = Dale una araña a la carnívora. Empuja el guijarro hacia abajo como escudo, y que retenga a la otra araña en la placa.

## The Voyage: Io

board_io_hide_behind_me = Yo te cubro
    .tip = Un camaleón come en su fila y su columna, hasta la primera roca o depredador.
    .idea = Solo puedes cruzar la columna del camaleón mientras la araña esté en ella. Deja que llegue primero.
board_io_bring_your_own_spider = Trae tu propia araña
    .tip = La casa está a cuatro pasos, y no hay dónde esconderse.
    .idea = La araña no sirve donde está. Hazla salir por arriba y cruza cuando baje por la columna del camaleón.
board_io_bodyguard = Escolta
    .tip = Una araña que te pisa los talones también te cubre la espalda.
    .idea = Baja a la fila del camaleón justo delante de la araña y no salgas de ella. La araña te tapa todo el camino.
board_io_moored = Amarrada
    .tip = Las arañas se paran en la orilla. Tú no tienes por qué.
    .idea = Una araña solo te tapa mientras sigue en línea. Cruza donde el agua no la deje moverse.
board_io_hurry_up = Date prisa
    .tip = Si caes en una telaraña, los depredadores mueven dos veces.
    .idea = La araña es muy lenta para taparte. Toca la telaraña para meterle prisa y luego ve hacia el otro lado.
board_io_parasol = Sombrilla
    .tip = Un guijarro también te tapa. Vuela contra él para empujarlo.
    .idea = El guijarro va justo delante del camaleón de la izquierda. Tendrás que ponerte detrás de él dos veces.
board_io_there_and_back_again = Una ida y una vuelta
    .tip = Las arañas no cruzan el agua. La casa se abre al comer la miga.
    .idea = Cruza tras la araña, déjala varada en el cabo lejano para liberar la miga y luego llámala para que vuelva a taparte.

## The Voyage: Jupiter

board_jupiter_express_service = Servicio exprés
    .tip = El viento te lleva una casilla más. Las arañas van a pie.
    .idea = El camino largo es el rápido. A dos casillas por turno, llegas a casa antes de que vuelva la araña.
board_jupiter_mind_the_gap = Cuidado al bajar
    .tip = El camino corto pasa junto a la rana. Solo cuenta dónde te posas.
    .idea = Las primeras ráfagas te dejan cerca de la rana. Ve por más arriba hasta que sea seguro bajar.
board_jupiter_going_nowhere_fast = Deprisa a ningún lado
    .tip = Hay más de una forma de quedarte donde estás.
    .idea = Volar contra el viento es una forma de esperar. Úsala para atraer a la araña por el hueco que tienes detrás.
board_jupiter_all_change = Transbordo
    .tip = Una ráfaga por turno. Si el viento te deja en otra, esa no hace nada.
    .idea = No puedes atravesar el viento en contra de la puerta, pero otra ráfaga puede dejarte sobre él.
board_jupiter_over_your_head = Pasar por alto
    .tip = Al viento le da igual quién esté en medio.
    .idea = Manda a la araña al desván. Así solo le da tiempo a volver hasta la ráfaga, que te pasa por encima de ella.
board_jupiter_quick_getaway = Fuga relámpago
    .tip = Dos arañas, y una ráfaga para cada una.
    .idea = Haz que las dos arañas rodeen la roca solitaria. Una ráfaga te saca, y la siguiente te mantiene delante.
board_jupiter_the_great_red_spot = La Gran Mancha Roja
    .tip = Esta tormenta lleva siglos dando vueltas. Súmate.
    .idea = Cruza la tormenta para buscar a la araña. Luego da una vuelta entera y déjala detrás del ojo.
board_jupiter_upstairs_downstairs = Arriba y abajo
    .tip = La salida está arriba. Las arañas no tienen por qué saberlo.
    .idea = Baja hasta que una araña esté al fondo del sótano. Luego sube y deja que una ráfaga te pose en la otra.

## The Voyage: Mars

board_mars_rock_bottom = Tocar fondo
    .tip = Una araña nunca rodea una roca. Mantenla detrás de una.
    .idea = La araña sigue atascada en su rincón mientras estés más arriba que ella. Si vuelas bajo, la sueltas.
board_mars_wrong_way_first = Primero, al revés
    .tip = La araña va adonde parece que vas tú.
    .idea = Amaga hacia abajo hasta que la araña quede en una esquina del muro. Luego ve por arriba.
board_mars_two_spiders_one_stone = Dos arañas de un tiro
    .tip = La casa está muy cerca. Su guardiana, también.
    .idea = Una vuelta a la roca solitaria te deja una araña detrás y hunde a la guardiana en su pozo.
board_mars_sheepdog = Pastoreo
    .tip = La rana no puede saltar por encima de la araña. Tú decides adónde va la araña.
    .idea = Ten paciencia y haz subir a la araña por su pasillo. Irá empujando a la rana lejos de casa.
board_mars_room_for_one = Solo cabe una
    .tip = Ya hay una araña atascada. ¿Es la que conviene?
    .idea = En el hueco cabe una araña. Deja salir a esa y la guardiana ocupará su lugar.
board_mars_parting_company = Cada una por su lado
    .tip = Estas dos van juntas a todas partes. ¿Hace falta?
    .idea = Atrae a las dos arriba y da la vuelta cuando solo una haya pasado el muro. La otra cae en el rincón.
board_mars_the_face_on_mars = La cara de Marte
    .tip = Tiene dos arañas en la barba y algo en el ojo.
    .idea = Deja que una araña se acerque y haz que rodee el ojo izquierdo. Así la otra sube por la mejilla.
board_mars_tunnel_vision = Visión de túnel
    .tip = Un túnel tiene dos bocas, y una araña en cada una.
    .idea = Entra en el túnel solo para que la araña de arriba se meta por la otra boca. Luego retrocede y rodéalo.

## The Voyage: Mercury

board_mercury_good_morning_frog = Buenos días, rana
    .tip = Vuela a la casa roja. La rana salta cuando te mueves, y come en sus casillas punteadas.
    .idea = La rana salta después de que te muevas: deja sitio para el salto, además de para la lengua.
board_mercury_sentry_duty = De guardia
    .tip = Mosca puede entrar en las zarzas, pero una rana no. ¿Dónde puede llegar a estar esta?
    .idea = La rana va y viene sin fin por sus dos casillas, así que el atajo nunca se abre. La casa tiene otra puerta.
board_mercury_safe_as_houses = Como en casa
    .tip = Si llegas a casa, ganas, aunque haya una rana justo al lado.
    .idea = La casa es segura junto a una rana, pero el umbral no. Entra por un lado que no alcance.
board_mercury_look_before_you_leap = Mira antes de saltar
    .tip = Un paso puede ser seguro y no dejar ningún paso seguro después.
    .idea = Al principio la rana solo tiene un salto posible, y desde ahí cierra el camino de arriba.
board_mercury_make_up_your_mind = Decídete
    .tip = La rana puede ir por un lado o por el otro, pero no por los dos.
    .idea = La rana tiene que saltar, así que elige antes que tú. Mira por qué lado va, y ve por el otro.
board_mercury_fly_sandwich = Sándwich de mosca
    .tip = Cuenta los saltos hasta el final de su callejón. ¿Estarás entonces entre la rana y la pared?
    .idea = La rana sale de su callejón justo cuando pasas por la boca. Ve por el carril lejano hasta dejarla atrás.
board_mercury_the_frog_chorus = El coro de las ranas
    .tip = Hay una rana suelta y otra encerrada. La suelta no puede seguirte a todas partes.
    .idea = Adelántate a la rana suelta. Luego deja el camino de abajo a la encerrada y sube por el seto hasta arriba del todo.
board_mercury_no_pushing_at_the_back = No empujen ahí atrás
    .tip = Dos ranas nunca comparten casilla. Si un lado está ocupado, la rana salta al otro.
    .idea = La rana de atrás obliga a la de delante a avanzar. Ve por abajo hasta pasar su túnel.

## The Voyage: Neptune

board_neptune_dry_feet = Pies secos
    .tip = Mosca vuela sobre el agua. La araña se para en la orilla, y ahí se queda.
    .idea = Atrae a la araña a un extremo del estanque. Se atasca en la orilla mientras cruzas a su lado.
board_neptune_desert_island = Isla desierta
    .tip = La araña no puede salir de su isla. La rana nada adonde quiere.
    .idea = Deja varada a la araña en el cabo norte de la isla, antes de que llegue la rana nadando.
board_neptune_separate_beaches = Playas separadas
    .tip = Búscale a cada araña un sitio junto al agua, y el centro es tuyo.
    .idea = Deja una araña en la bahía de arriba y la otra en la de abajo. Luego vuela entre las dos.
board_neptune_all_ashore = Todas a tierra
    .tip = Tres guardianas y un estanque. No debe quedar nadie del lado de la casa.
    .idea = Haz que las arañas bordeen el estanque por arriba y bajen a tu lado. Una se atascará en la bahía.
board_neptune_race_you_up_the_beach = Carrera por la playa
    .tip = Te sigue el ritmo por la orilla. El viento te lleva una casilla más.
    .idea = Las ráfagas te alejan de casa, pero corren más que la araña. Pósate delante de ella y déjala tras la ensenada.
board_neptune_round_the_headland = Doblar el cabo
    .tip = Si caes en una telaraña, la araña mueve dos veces. También en las esquinas.
    .idea = La telaraña lejana hace subir a la araña por toda la orilla. Haz que doble la esquina, de donde no puede volver.
board_neptune_island_hopping = De isla en isla
    .tip = Dos islas, cada una con su guardiana. El viento te lleva una casilla más.
    .idea = Atrae a la primera guardiana a su playa sur y cruza por el norte. Luego navega hasta la ráfaga de la segunda isla.
board_neptune_all_the_way_round = La vuelta entera
    .tip = La casa parece cerca. El viento te lleva una casilla más, quieras o no.
    .idea = Rodea toda la isla, empezando por el sur. Así queda una araña en cada cabo, y la playa cercana, vacía.

## The Voyage: Phobos

board_phobos_shove_over = A un lado
    .tip = Vuela contra un guijarro para empujarlo, si detrás hay sitio.
    .idea = Un guijarro nunca entra en casa. Deja de empujar mientras puedas rodearlo, y apártalo a un lado.
board_phobos_road_closed = Paso cerrado
    .tip = Ninguna araña puede pasar un guijarro, ni empujarlo.
    .idea = El guijarro no te estorba, pero podría estorbar a la araña. Cierra su camino antes de seguir el tuyo.
board_phobos_a_nook_of_its_own = Un rincón propio
    .tip = Esta araña no tiene dónde atascarse. Todavía.
    .idea = Empuja el guijarro hasta el tope y formará un rincón. Luego atrae allí a la araña.
board_phobos_budge_up = Haz sitio
    .tip = Las ranas no entran en las zarzas, pero su lengua sí.
    .idea = Mete el guijarro en el corral de la rana y úsalo para arrinconarla al fondo.
board_phobos_keep_it_dry = Que no se moje
    .tip = Las arañas no cruzan el agua, pero un guijarro hundido da suelo seco.
    .idea = El guijarro es la puerta del patio de la araña. Ábrela desde el lado del agua y deja fuera a la araña.
board_phobos_windbreak = Cortavientos
    .tip = Una ráfaga te lleva una casilla, salvo que estorbe una roca o un guijarro.
    .idea = La ráfaga siempre te hace pasar de largo la puerta. Deja atrás a la araña y pon el guijarro donde te dejaría la ráfaga.
board_phobos_a_bridge_too_far = Un puente lejano
    .tip = Un guijarro hundido da suelo seco. La casa se abre al comer la miga.
    .idea = La miga solo es segura con la araña en la otra orilla. Hazle un puente río arriba y despístala río abajo.

## The Voyage: Pluto

board_pluto_waste_not = Ni una miga
    .tip = La casa no se abre hasta que tengas todas las migas. El orden es cosa tuya.
    .idea = Toma la miga del lado de la araña mientras hay tiempo, y luego da la vuelta.
board_pluto_back_of_the_cupboard = Fondo de armario
    .tip = Entrar es fácil. Para salir necesitas un paso de sobra.
    .idea = Lleva a la araña bien adentro bajo el muro. Se atasca ahí mientras entras y sales del armario.
board_pluto_nobody_home = Nadie en casa
    .tip = Mientras queden migas, la casa es una casilla más.
    .idea = Ve primero a la casa cerrada y espera ahí. Eso aparta a la araña de las migas.
board_pluto_save_it_for_later = Déjala para luego
    .tip = Las arañas no cruzan el agua. La miga más cercana no siempre es la primera.
    .idea = Deja la miga que tienes delante. Busca la lejana, haz bajar a la araña por su lengua de tierra y vuelve desde abajo.
board_pluto_join_the_dots = Une los puntos
    .tip = Con una araña en los talones no hay vuelta atrás. Si tocas una telaraña, mueve dos veces.
    .idea = Toma ya la miga de la esquina. Luego busca una línea que pase por las demás sin volver atrás.
board_pluto_frog_in_a_bottle = Rana embotellada
    .tip = Esa araña sería un buen corcho, siempre que no se mueva.
    .idea = Tapa el frasco de la rana con la araña. La fila de arriba lo descorcha, así que déjala para el final.
board_pluto_the_heart_of_pluto = El corazón de Plutón
    .tip = Tan cerca, y las dos migas tan vigiladas. Las arañas no cruzan el agua.
    .idea = Deja las dos migas y haz que la araña cercana rodee la punta del corazón. Luego cruza de vuelta, con la otra a remolque.
board_pluto_put_it_back = A su sitio
    .tip = Un armario vacío sigue siendo un armario. Las arañas no cruzan el agua.
    .idea = Vacía el armario enseguida. Luego mete en él a la araña y ve por arriba a buscar la otra miga.

## The Voyage: Saturn

board_saturn_sticky_feet = Pies pegajosos
    .tip = Si caes en una telaraña, la araña mueve dos veces. Cuenta las telarañas.
    .idea = Tu ventaja da para pagar una telaraña, pero no dos. Cruza por donde haya menos.
board_saturn_stuck_on_purpose = Pegada a propósito
    .tip = A veces conviene que la araña corra.
    .idea = Pósate en una telaraña a propósito. El paso extra pone a la araña detrás de ti, lista para rodear una roca.
board_saturn_all_that_for_nothing = Tanto para nada
    .tip = A una araña sin adónde ir, dos pasos le sirven lo mismo que uno.
    .idea = Cruza las telarañas por detrás de la cueva de la araña, donde sus dos pasos dan contra la roca.
board_saturn_yo_yo = Yoyó
    .tip = El viento te lleva una casilla más, incluso de vuelta adonde estabas.
    .idea = Deja que la ráfaga te lance dos veces a la misma telaraña. La araña sube corriendo, lista para rodear el muro.
board_saturn_reel_them_in = Tirar del hilo
    .tip = Una telaraña, en el momento justo, pone a las dos arañas donde las quieres.
    .idea = La telaraña de encima del hueco pone a las dos arañas en fila detrás de ti.
board_saturn_saving_up = Ahorrando
    .tip = Una ráfaga te da un paso. Una telaraña te cuesta uno.
    .idea = Hay dos telarañas en el umbral. Haz que la araña rodee una vez las rocas y saca ventaja con las ráfagas.
board_saturn_running_rings = Anillo al dedo
    .tip = Hay que guardar a cada araña, y cada una a su manera.
    .idea = Toca el anillo cercano para subir una araña al lejano. Luego lleva allí también a la guardiana.
board_saturn_easy_does_it = Con calma
    .tip = Cada vez que caes en una telaraña, tiras de ellas. Cuidado con cuánto.
    .idea = Arrastra a las dos arañas por arriba posándote en telarañas. Para el último paso, mejor choca.

## The Voyage: Titan

board_titan_feeding_time = Hora de comer
    .tip = Una carnívora se come a la primera criatura que la pisa, incluso a ti, y desaparece.
    .idea = Alguien tiene que cruzar la puerta primero. Ponte de modo que la araña pase por la carnívora para llegar a ti.
board_titan_mind_your_step = Mira dónde pisas
    .tip = Una araña te sigue hasta desde detrás de un muro, y nunca mira al suelo.
    .idea = La carnívora queda lejos de tu camino, pero la araña va adonde vayas. Llévala allí.
board_titan_one_each = Una por boca
    .tip = En cada carnívora cabe una.
    .idea = Dos carnívoras cortan el paso, y cada una necesita una araña. Atrae una hacia abajo y la otra de lado.
board_titan_starter = Aperitivo
    .tip = ¿Quién llega antes a la carnívora?
    .idea = La araña empuja a la rana a la carnívora y sale ilesa. Prepárate para hacerle rodear la roca.
board_titan_not_that_one = Esa no
    .tip = Una araña, dos carnívoras. Solo una de ellas te estorba.
    .idea = El rodeo corto lleva a la araña a la carnívora equivocada. Mantenla abajo hasta que la haya pasado.
board_titan_hard_to_swallow = Difícil de tragar
    .tip = Una carnívora se traga el guijarro que le empujes encima.
    .idea = La araña es para la primera carnívora, y el guijarro, para la segunda. No lo bajes hasta que la araña haya caído.
board_titan_three_courses = Tres platos
    .tip = Tres arañas, tres carnívoras. Las arañas no cruzan el agua.
    .idea = Dos arañas despejan las dos puertas. Busca a la tercera y usa el estanque para poner la última carnívora entre ella y tú.

## The Voyage: Uranus

board_uranus_do_not_feed_the_frog = No alimente a la rana
    .tip = Una rana no salta a las zarzas, pero su lengua sí entra.
    .idea = La rana está encerrada, pero alcanza el seto que rodea su corral. Pasa más lejos.
board_uranus_cutting_corners = Dar esquinazo
    .tip = Parte de este seto queda fuera de alcance. Las lenguas no van en diagonal.
    .idea = Ve en zigzag entre los dos corrales y toca solo sus esquinas.
board_uranus_who_left_the_gate_open = ¿Quién dejó abierto?
    .tip = Estos corrales no tienen tapa, y tú estás dentro de uno.
    .idea = Sal del corral por el lado abierto y da el rodeo largo, por delante de la rana.
board_uranus_heads_or_tails = Cara o cruz
    .tip = Hay dos caminos, y la rana suelta solo puede ir por uno.
    .idea = Espera a ver hacia dónde salta la rana suelta, y sal por el otro lado.
board_uranus_straight_through_the_roses = Un camino de rosas
    .tip = A una araña no le importan las zarzas, y ninguna rana se la come.
    .idea = La araña puede cruzar el corral de la rana, y tú no. Haz que lo cruce entero y rodéalo por el extremo.
board_uranus_second_wind = Segundo aire
    .tip = Una ráfaga te lleva una casilla más. La araña conoce un atajo.
    .idea = Entra en el seto para que la araña te siga. Volverá atajando ante las narices de la rana, así que necesitarás la ráfaga.
board_uranus_the_hanging_gardens = Los jardines colgantes
    .tip = Con una telaraña, los demás mueven dos veces. Una ráfaga te lleva una casilla más.
    .idea = Primero deja a la araña contra las rocas. Eso paga la telaraña entre los corrales, y la ráfaga hace el resto.
board_uranus_the_scenic_route = La ruta turística
    .tip = La casa está a cuatro pasos, a paso de araña.
    .idea = Vuela a la esquina lejana hasta que la araña cruce el seto que vigila la rana. Luego desanda todo el camino.

## The Voyage: Venus

board_venus_dinner_guest = Visita a cenar
    .tip = Una araña da un paso hacia ti cada turno, y solo come en su propia casilla.
    .idea = Una araña no le gana terreno a una mosca que no para. Sácale un paso y no te detengas.
board_venus_bump_and_run = Choca y corre
    .tip = Choca con un borde para esperar, y la araña tendrá que moverse. La casa es segura aun con ella dentro.
    .idea = Si sales ya, la araña te encuentra en el hueco. Gasta un turno y llegará a destiempo.
board_venus_follow_the_leader = Sigue a la líder
    .tip = Una araña delante es un problema. Una araña detrás es compañía.
    .idea = Saca a la araña del callejón. Así solo podrá seguirte alrededor de las rocas.
board_venus_after_you = Tú primero
    .tip = Dos arañas nunca comparten casilla. Hazlas salir y busca algo que rodear.
    .idea = Ve a su encuentro y vuelve rodeando la roca solitaria. Una bloquea a la otra, y las dos quedan detrás.
board_venus_traffic_jam = Atasco
    .tip = Una araña y una rana nunca comparten casilla, y ese hueco es estrecho.
    .idea = Baja para que la araña deje la casa y se tope con la rana. Se estorban una a otra mientras vas por arriba.
board_venus_fashionably_late = Hacerse esperar
    .tip = No hace falta irse hasta que haya llegado todo el mundo.
    .idea = La araña de arriba sigue atascada mientras no te muevas. Deja que la otra llegue hasta ti y vete con las dos detrás.
board_venus_conga_line = La conga
    .tip = Pon a todas en fila antes de que empiece el baile.
    .idea = Espera arriba hasta que las arañas vayan en fila india. Atráelas por el medio y haz que rodeen la roca grande.
board_venus_two_left_feet = Ocho pies izquierdos
    .tip = Estas dos no llevan el mismo paso. Con un choque no basta.
    .idea = Haz bajar a las dos arañas, con un choque para cada una. Luego vuelve a subir por la izquierda.

## Generated boards

board_generated_title = { $name } { FORM($name, "gender") ->
    [feminine] { FORM($mood, "feminine") }
    [masculine_plural] { FORM($mood, "masculine_plural") }
    [feminine_plural] { FORM($mood, "feminine_plural") }
   *[masculine] { $mood }
}
board_mood_quiet = sereno
    .feminine = serena
    .masculine_plural = serenos
    .feminine_plural = serenas
board_mood_crooked = torcido
    .feminine = torcida
    .masculine_plural = torcidos
    .feminine_plural = torcidas
board_mood_misty = brumoso
    .feminine = brumosa
    .masculine_plural = brumosos
    .feminine_plural = brumosas
board_mood_sleepy = dormido
    .feminine = dormida
    .masculine_plural = dormidos
    .feminine_plural = dormidas
board_mood_hidden = oculto
    .feminine = oculta
    .masculine_plural = ocultos
    .feminine_plural = ocultas
board_mood_moonlit = plateado
    .feminine = plateada
    .masculine_plural = plateados
    .feminine_plural = plateadas
board_mood_tangled = enredado
    .feminine = enredada
    .masculine_plural = enredados
    .feminine_plural = enredadas
board_mood_golden = dorado
    .feminine = dorada
    .masculine_plural = dorados
    .feminine_plural = doradas
board_mood_lonely = solitario
    .feminine = solitaria
    .masculine_plural = solitarios
    .feminine_plural = solitarias
board_mood_whispering = susurrante
    .feminine = susurrante
    .masculine_plural = susurrantes
    .feminine_plural = susurrantes
board_scene_stones = Piedras
    .gender = feminine_plural
board_scene_pond = Charca
    .gender = feminine
board_scene_thicket = Matorral
    .gender = masculine
board_scene_breeze = Brisa
    .gender = feminine
board_scene_cobwebs = Telarañas
    .gender = feminine_plural
board_scene_picnic = Pícnic
    .gender = masculine
board_scene_marsh = Pantano
    .gender = masculine
board_scene_gale = Vendaval
    .gender = masculine
board_scene_hedgerow = Seto
    .gender = masculine
board_scene_shore = Orilla
    .gender = feminine
board_scene_hollow = Hondonada
    .gender = feminine
board_scene_bramble_patch = Zarzal
    .gender = masculine
board_scene_ford = Vado
    .gender = masculine
board_scene_lookout = Mirador
    .gender = masculine
board_scene_gatehouse = Portería
    .gender = feminine
board_scene_bower = Enramada
    .gender = feminine
board_scene_rockery = Rocalla
    .gender = feminine
board_scene_ambush = Emboscada
    .gender = feminine
board_scene_gully = Barranco
    .gender = masculine
board_scene_drawbridge = Puente
    .gender = masculine
board_scene_hothouse = Vivero
    .gender = masculine
board_scene_quarry = Cantera
    .gender = feminine
board_scene_watchtower = Atalaya
    .gender = feminine
board_scene_cloister = Claustro
    .gender = masculine
board_scene_larder = Despensa
    .gender = feminine
board_scene_weir = Represa
    .gender = feminine
board_scene_loom = Telar
    .gender = masculine
board_scene_snare = Cepo
    .gender = masculine
