## Lessons

board_lessons_frog = La grenouille d’à côté
    .tip = Chaque marque près de Mosca est le risque d’un coup. Une coche : sûr, pour ce tour seulement.
    .idea = Rien ne presse. Reste en retrait jusqu’à ce que la grenouille soit bien à l’écart, puis file.
board_lessons_spider = Huit pattes, une idée
    .tip = Avec deux façons d’approcher, l’araignée joue à pile ou face. Alignée sur toi, elle n’a pas le choix.
    .idea = Laisse l’araignée venir tout près, puis fais un pas de côté. Derrière toi, elle ne te rattrape jamais.
board_lessons_rock = Coincée par un rocher
    .tip = Une araignée ne contourne jamais un rocher. Attire-la derrière.
    .idea = Les rochers retiennent l’araignée entre toi et la maison. Attire-la par un bout, et pars par l’autre.
board_lessons_water = La mare
    .tip = Mosca survole l’eau. Les araignées s’arrêtent au bord.
    .idea = Aucune araignée ne t’atteint sur la mare : fais-en ta route.
board_lessons_bramble = La haie
    .tip = Les grenouilles ne sautent pas dans les ronces, mais leur langue y entre.
    .idea = Au cœur de la haie, aucune langue ne t’atteint. Restes-y tant qu’une grenouille est près de la maison.
board_lessons_web = Un raccourci collant
    .tip = Pose-toi sur une toile, et les prédateurs bougent deux fois.
    .idea = Les toiles ne sont sûres que si l’araignée rate la brèche. Si elle monte, fais-lui faire le tour du mur.
board_lessons_wind = Vent arrière
    .tip = Le vent porte Mosca une case plus loin. Seule compte la case d’arrivée.
    .idea = Prends chaque rafale. À deux cases par tour, tu es loin avant que la grenouille n’arrive.
board_lessons_crumb = Miettes d’abord
    .tip = La maison reste fermée tant que Mosca n’a pas toutes les miettes.
    .idea = Mets d’abord l’araignée derrière toi. Elle ne pourra plus que te suivre de miette en miette.
board_lessons_four_frogs = Quatuor coassant
    .tip = Le pré classique. À trois cases d’une grenouille, saut et langue ne t’atteignent pas.
    .idea = À trois cases d’une grenouille, tu ne crains rien ce tour-ci. Attends des passages de cette largeur.
board_lessons_open_season = Chasse ouverte
    .tip = Certains plateaux n’ont pas de chemin sûr. Les chances te disent quels risques valent le coup.
    .idea = Une araignée dans ton dos n’est sans danger que si tu avances : repère tôt ton passage entre les grenouilles.

## Lawns

board_lawns_back_yard = Le jardinet
    .tip = Une grenouille, et très peu de pelouse. Une coche indique une case sûre ce tour-ci.
    .idea = Ne fais pas la course avec la grenouille. Garde tes distances, attends qu’elle saute d’un côté, et prends l’autre.
board_lawns_doorkeeper = La concierge
    .tip = Une araignée attend à la porte, et fait un pas vers Mosca à chaque tour.
    .idea = L’araignée quittera la porte pour venir à toi. Laisse-la venir, contourne-la, et garde la grenouille du côté opposé.
board_lawns_early_bird = Drôle d’oiseau
    .tip = Un oiseau peut se poser partout, même sur Mosca. Chaque tour dehors est un petit risque.
    .idea = Aucune case n’est à l’abri d’un oiseau : toute attente se paie. Contourne la grenouille par un bord, sans jamais reculer.
board_lawns_pincers = Tenaille
    .tip = Deux araignées arrivent de deux côtés. Réunies, elles sont plus faciles à éviter.
    .idea = Ne monte pas entre les deux. Attire-les du même côté, puis file par l’autre.
board_lawns_tea_time = Le goûter
    .tip = L’araignée ne laisse pas Mosca attendre, et la grenouille n’est pas pressée.
    .idea = Mets d’abord l’araignée derrière toi. Elle ne fait que suivre : promène-la en rond jusqu’à ce que la grenouille s’écarte.
board_lawns_frog_chorus = La chorale
    .tip = Quatre grenouilles barrent la route. Tôt ou tard, un passage s’ouvrira.
    .idea = Rien ne te poursuit. Attends de loin que les grenouilles se dispersent, et passe là où c’est le plus large.
board_lawns_mixed_company = Du beau monde
    .tip = Des grenouilles, une araignée, un oiseau. Mieux vaut attendre, mieux vaut filer, mais pas les deux.
    .idea = Rapproche-toi de la maison à chaque coup, et entre deux cases, prends la plus éloignée des grenouilles.
board_lawns_the_chase = La poursuite
    .tip = Trois araignées talonnent Mosca, et il y a des grenouilles devant.
    .idea = Une araignée dans ton dos ne gagne du terrain que si tu t’arrêtes ou recules. Écarte-toi tôt des grenouilles.
board_lawns_bird_table = La mangeoire
    .tip = Deux oiseaux sont en l’air : pas le temps de faire le grand tour.
    .idea = Avec deux oiseaux, le détour est aussi risqué que de passer près. Évite la grenouille du milieu au plus juste.
board_lawns_village_green = La place du village
    .tip = Tout le monde est de sortie, et la maison est à l’autre bout.
    .idea = Les araignées et l’oiseau punissent l’attente. Va toujours en haut ou à droite, vers le plus large passage entre les grenouilles.

## The Voyage: Charon

board_charon_too_light = Poids mouche
    .tip = Les portails sont ouverts tant qu’un prédateur est sur une dalle. Toi, tu es trop légère.
    .idea = Ton poids n’y fait rien. Attends au portail, et l’araignée se mettra sur la dalle pour toi.
board_charon_stay = Pas bouger
    .tip = Une araignée qui ne peut pas approcher reste où elle est.
    .idea = Fais passer l’araignée au-dessus du rocher, jusqu’à l’allée de la dalle. En restant sous le mur, guide-la ensuite sur la dalle.
board_charon_hold_the_door = Tiens la porte
    .tip = Un instant sur la dalle suffit, si c’est le bon.
    .idea = Va chercher l’araignée tout au bout, et laisse-la te suivre. Elle foule la dalle juste quand tu arrives au portail.
board_charon_lock_in = Huis clos
    .tip = Ce portail n’est pas pour toi.
    .idea = Attire l’araignée dans le couloir : elle pousse la grenouille à passer le portail. Quand les deux ont dépassé la dalle, il se ferme pour de bon.
board_charon_changing_the_guard = La relève de la garde
    .tip = Un caillou aussi enfonce une dalle. Sur une toile, les prédateurs bougent deux fois.
    .idea = Mets le caillou sur la dalle pour libérer l’araignée. Puis pousse-le plus loin, et laisse l’araignée prendre sa place.
board_charon_wanted_alive = Il la faut vivante
    .tip = Une dionée ne mange qu’une chose : une araignée, un caillou poussé, ou toi.
    .idea = Il faut l’araignée sur la dalle : elle ne doit pas croiser la dionée. Donne autre chose à la dionée.
board_charon_the_ferryman = Le passeur
    .tip = Toute dalle ouvre tous les portails. La maison s’ouvre une fois la miette mangée.
    .idea = L’araignée doit ouvrir un portail trois fois : pour te faire sortir, pour sortir elle-même, et pour te faire rentrer.

## The Voyage: Earth

board_earth_the_bottom_of_the_lawn = Au fond du jardin
    .tip = Les ronces arrêtent les grenouilles, et l’eau les araignées. Mosca passe partout.
    .idea = Évite la grenouille, et attire l’araignée en bas de la pelouse. Puis reviens en coupant par la mare.
board_earth_a_friend_in_the_hedge = Une amie dans la haie
    .tip = Le vent te porte une case plus loin. Les ronces parquent la grenouille sur la route de l’araignée.
    .idea = Fais descendre l’araignée là où la grenouille parquée la gêne. Une rafale préserve ensuite ton avance.
board_earth_washing_day = Jour de lessive
    .tip = Les toiles donnent deux pas aux araignées, le vent t’en donne deux, et l’eau les arrête.
    .idea = Attire les deux araignées le long du bas. Les toiles les précipitent alors du mauvais côté de la mare.
board_earth_down_the_garden_path = Allée et venue
    .tip = L’allée est la seule route de l’araignée. Toi, tu as aussi la mare.
    .idea = Sers-toi de la toile pour faire dévaler à l’araignée l’allée derrière le mur. Puis remonte plus vite qu’elle de l’autre côté.
board_earth_the_wishing_well = Le puits aux vœux
    .tip = Deux gardes, une miette, et un puits près de la porte. Il est plus profond qu’il n’en a l’air.
    .idea = Plonge tout en bas, pour que les deux araignées s’empilent dans le puits. Puis prends la miette et la rafale.
board_earth_picnic_by_the_pond = Déjeuner sur l’herbe
    .tip = Prends les deux miettes pour ouvrir la maison. L’eau arrête les araignées, les ronces les grenouilles.
    .idea = Amarre l’araignée dans la baie. La bande d’eau entre elle et la grenouille est alors sûre dans les deux sens.
board_earth_the_lamp_is_lit = La lampe brille
    .tip = Il y a quelqu’un sur le seuil. Raccompagne-le, apporte le dîner, et remonte l’allée.
    .idea = Montre-toi sur le côté de la maison, et fais descendre l’araignée à la mare. Ramasse le dîner, puis monte par le milieu.
board_earth_mind_the_doorstop = Gare au cale-porte
    .tip = Vole contre un caillou pour le pousser. Il ne va jamais sur la maison.
    .idea = Avec l’araignée derrière toi, la miette est une impasse. Pousse le caillou depuis le côté de la maison, et c’est une boucle.
board_earth_weeding = Désherbage
    .tip = Une dionée mange la première bête qui s’y pose, même toi. Puis elle disparaît.
    .idea = Une araignée débarrasse l’allée du milieu de sa dionée. Amène l’autre juste derrière toi, et fais le tour par cette allée.
board_earth_out_on_the_breeze = Au gré de la brise
    .tip = Un caméléon mange sur sa ligne et sa colonne, mais pas au-delà d’un rocher ou d’un prédateur.
    .idea = Traverse la colonne du caméléon derrière l’araignée, puis mène celle-ci autour de la mare. La rafale te ramène ni vue ni connue.
board_earth_the_garden_gate = Le portail du jardin
    .tip = Un portail est ouvert tant qu’un prédateur est sur la dalle. Mosca est trop légère.
    .idea = Prends la toile quand ses deux pas finissent sur la dalle. Pour ressortir, il faudra y ramener l’araignée.
board_earth_everything_in_the_garden = Cultiver son jardin
    .tip = Dionée, caillou, caméléon et dalle. Chacun a un dernier rôle à jouer.
    .idea = Donne une araignée à la dionée. Pousse le caillou vers le bas comme bouclier, et qu’il retienne l’autre araignée sur la dalle.

## The Voyage: Io

board_io_hide_behind_me = Cache-cache
    .tip = Un caméléon mange sur sa ligne et sa colonne, jusqu’au premier rocher ou prédateur.
    .idea = Tu ne peux traverser la colonne du caméléon que si l’araignée s’y trouve. Laisse-la arriver la première.
board_io_bring_your_own_spider = Araignée non fournie
    .tip = La maison est à quatre pas, et il n’y a rien pour se cacher.
    .idea = L’araignée ne sert à rien là où elle est. Fais-la sortir par le haut, et traverse quand elle descend la colonne du caméléon.
board_io_bodyguard = Escorte
    .tip = Une araignée sur tes talons couvre aussi tes arrières.
    .idea = Descends dans la ligne du caméléon juste devant l’araignée, et restes-y. Elle te cache tout du long.
board_io_moored = À quai
    .tip = Les araignées s’arrêtent au bord de l’eau. Toi, rien ne t’y oblige.
    .idea = Une araignée ne te cache que tant qu’elle reste alignée. Traverse là où l’eau l’empêche de bouger.
board_io_hurry_up = Pressons !
    .tip = Pose-toi sur une toile, et les prédateurs bougent deux fois.
    .idea = L’araignée est trop lente pour te cacher. Touche la toile pour la presser, puis pars de l’autre côté.
board_io_parasol = Parasol
    .tip = Un caillou aussi te cache. Vole contre lui pour le pousser.
    .idea = La place du caillou est juste devant le caméléon de gauche. Il faudra passer derrière lui deux fois.
board_io_there_and_back_again = Un aller et retour
    .tip = Les araignées ne traversent pas l’eau. La maison s’ouvre une fois la miette mangée.
    .idea = Traverse derrière l’araignée, coince-la sur le cap du fond pour libérer la miette, puis rappelle-la pour te cacher encore.

## The Voyage: Jupiter

board_jupiter_express_service = Service express
    .tip = Le vent te porte une case plus loin. Les araignées vont à pied.
    .idea = Le plus long est le plus rapide. À deux cases par tour, tu es rentrée avant le retour de l’araignée.
board_jupiter_mind_the_gap = Gare à la marche
    .tip = Le chemin court frôle la grenouille. Seule compte la case d’arrivée.
    .idea = Les premières rafales te déposent près de la grenouille. Reste au-dessus jusqu’à pouvoir descendre sans danger.
board_jupiter_going_nowhere_fast = Surplace à toute allure
    .tip = Il y a plus d’une façon de rester où l’on est.
    .idea = Voler face au vent est une façon d’attendre. Profites-en pour attirer l’araignée par la brèche derrière toi.
board_jupiter_all_change = On change !
    .tip = Une rafale par tour. Celle où le vent te dépose ne fait rien.
    .idea = Tu ne peux pas franchir le vent contraire devant la porte, mais une autre rafale peut te poser dessus.
board_jupiter_over_your_head = Saute-mouton
    .tip = Le vent se moque de qui se tient dedans.
    .idea = Envoie l’araignée au grenier. Elle ne revient alors que jusqu’à la rafale, qui te fait passer par-dessus.
board_jupiter_quick_getaway = En coup de vent
    .tip = Deux araignées, et une rafale pour chacune.
    .idea = Mène les deux araignées autour du rocher isolé. Une rafale te fait sortir, et la suivante te garde en tête.
board_jupiter_the_great_red_spot = La Grande Tache rouge
    .tip = Cette tempête tourne depuis des siècles. Entre dans la ronde.
    .idea = Traverse la tempête pour aller chercher l’araignée. Puis fais un tour complet, et laisse-la derrière l’œil.
board_jupiter_upstairs_downstairs = De la cave au grenier
    .tip = La sortie est en haut. Les araignées n’ont pas à le savoir.
    .idea = Descends jusqu’à ce qu’une araignée soit au fond de la cave. Puis monte, et laisse une rafale te poser sur l’autre rafale.

## The Voyage: Mars

board_mars_rock_bottom = Au ras du roc
    .tip = Une araignée ne contourne jamais un rocher. Garde-la derrière.
    .idea = L’araignée est coincée dans son recoin tant que tu restes au-dessus. Vole bas, et tu la libères.
board_mars_wrong_way_first = Fausse route
    .tip = L’araignée va là où tu as l’air d’aller.
    .idea = Feinte vers le bas, jusqu’à ce que l’araignée soit dans un angle du mur. Puis passe par le haut.
board_mars_two_spiders_one_stone = D’une pierre deux coups
    .tip = La maison est tout près. Sa gardienne aussi.
    .idea = Un tour de la pierre isolée met une araignée derrière toi, et envoie la gardienne au fond de son puits.
board_mars_sheepdog = Rabatteuse
    .tip = La grenouille ne peut pas dépasser l’araignée. Et c’est toi qui décides où va l’araignée.
    .idea = Patiente, et fais remonter son couloir à l’araignée. Elle chasse la grenouille devant elle, loin de la maison.
board_mars_room_for_one = Une seule place
    .tip = Une araignée est déjà coincée. Est-ce la bonne ?
    .idea = La niche ne loge qu’une araignée. Fais sortir celle-ci, et la gardienne prendra sa place.
board_mars_parting_company = La rupture
    .tip = Ces deux-là vont partout ensemble. Est-ce bien obligé ?
    .idea = Attire les deux en haut, et fais demi-tour quand une seule a passé le mur. L’autre tombe dans le recoin.
board_mars_the_face_on_mars = Le visage de Mars
    .tip = Il a deux araignées dans la barbe, et quelque chose dans l’œil.
    .idea = Laisse approcher une araignée, et mène-la autour de l’œil gauche. L’autre remonte alors la joue.
board_mars_tunnel_vision = Le bout du tunnel
    .tip = Un tunnel a deux bouts, et une araignée à chacun.
    .idea = N’entre dans le tunnel que pour y attirer l’araignée du haut par l’autre bout. Puis recule, et fais le tour.

## The Voyage: Mercury

board_mercury_good_morning_frog = Bonjour, grenouille
    .tip = Vole jusqu’à la maison rouge. La grenouille saute quand tu bouges, et mange sur ses cases en pointillé.
    .idea = La grenouille saute après ton coup : prévois de la place pour son saut, en plus de sa langue.
board_mercury_sentry_duty = La sentinelle
    .tip = Mosca entre dans les ronces, pas les grenouilles. Où celle-ci peut-elle bien aller ?
    .idea = La grenouille arpente sans fin ses deux cases : le chemin court ne s’ouvre jamais. La maison a une autre porte.
board_mercury_safe_as_houses = À bon port
    .tip = Pose-toi sur la maison et c’est gagné, même avec une grenouille juste à côté.
    .idea = Près d’une grenouille, la maison est sûre, mais pas le seuil. Arrive par un côté qu’elle ne peut pas atteindre.
board_mercury_look_before_you_leap = Regarde où tu vas
    .tip = Un pas peut être sûr, et n’être suivi d’aucun pas sûr.
    .idea = Au début, la grenouille n’a qu’un saut possible, et de là elle ferme la route du haut.
board_mercury_make_up_your_mind = Décide-toi
    .tip = La grenouille peut passer d’un côté ou de l’autre, pas des deux.
    .idea = La grenouille doit sauter, donc choisir avant toi. Regarde quel côté elle prend, et prends l’autre.
board_mercury_fly_sandwich = Croque-mouche
    .tip = Compte les sauts jusqu’au bout de son allée. Seras-tu alors entre une grenouille et un rocher ?
    .idea = La grenouille sort de son allée juste quand tu passes devant. Reste dans la file opposée jusqu’à l’avoir dépassée.
board_mercury_the_frog_chorus = Concert de coâ
    .tip = Une grenouille est libre, l’autre parquée. La première ne peut pas te suivre partout.
    .idea = Sors avant la grenouille libre. Puis laisse la route du bas à celle qui est parquée, et monte la haie jusqu’en haut.
board_mercury_no_pushing_at_the_back = Poussez pas derrière
    .tip = Jamais deux grenouilles sur une case. Si un côté est pris, on saute de l’autre.
    .idea = La grenouille de derrière oblige celle de devant à avancer. Reste en bas jusqu’à avoir passé leur tunnel.

## The Voyage: Neptune

board_neptune_dry_feet = À pied sec
    .tip = Mosca survole l’eau. Une araignée s’arrête au bord, et y reste.
    .idea = Attire l’araignée à un bout de la mare. Elle reste coincée sur la rive pendant que tu passes à côté.
board_neptune_desert_island = L’île déserte
    .tip = L’araignée ne peut pas quitter son île. La grenouille nage où elle veut.
    .idea = Coince l’araignée sur le cap nord de l’île, avant que la grenouille n’arrive à la nage.
board_neptune_separate_beaches = Plage à part
    .tip = Trouve à chaque araignée un coin au bord de l’eau, et le milieu est à toi.
    .idea = Gare une araignée dans la baie du haut et l’autre dans celle du bas. Puis passe entre les deux.
board_neptune_all_ashore = Tous à terre
    .tip = Trois gardes et une mare. Personne ne doit rester du côté de la maison.
    .idea = Fais passer les araignées par le haut de la mare, puis descendre de ton côté. L’une restera dans la baie.
board_neptune_race_you_up_the_beach = Course sur la plage
    .tip = Elle te suit pas à pas le long de la rive. Le vent te porte une case plus loin.
    .idea = Les rafales éloignent de la maison, mais distancent l’araignée. Pose-toi devant elle, et laisse-la derrière la crique.
board_neptune_round_the_headland = Doubler le cap
    .tip = Pose-toi sur une toile, et l’araignée bouge deux fois. Même dans les virages.
    .idea = La toile du fond fait remonter toute la rive à l’araignée. Fais-lui passer le coin, d’où elle ne peut pas revenir.
board_neptune_island_hopping = D’île en île
    .tip = Deux îles, et une gardienne sur chacune. Le vent te porte une case plus loin.
    .idea = Attire la première gardienne sur sa plage sud, et passe par le nord. Puis contourne jusqu’à la rafale de la seconde île.
board_neptune_all_the_way_round = Le grand tour
    .tip = La maison semble proche. Le vent te porte une case plus loin, de gré ou de force.
    .idea = Fais tout le tour de l’île, par le sud d’abord. Cela laisse une araignée sur chaque cap, et la plage proche vide.

## The Voyage: Phobos

board_phobos_shove_over = Pousse-toi
    .tip = Vole contre un caillou pour le pousser, si la case d’après est libre.
    .idea = Un caillou ne va jamais sur la maison. Cesse de pousser tant que tu peux encore le contourner, et écarte-le.
board_phobos_road_closed = Route barrée
    .tip = Aucune araignée ne franchit un caillou, ni ne le pousse.
    .idea = Le caillou ne te gêne pas, mais il pourrait gêner l’araignée. Barre sa route avant de prendre la tienne.
board_phobos_a_nook_of_its_own = Un recoin à soi
    .tip = Cette araignée n’a nulle part où se coincer. Pour l’instant.
    .idea = Pousse le caillou jusqu’au bout : il forme un recoin. Puis attires-y l’araignée.
board_phobos_budge_up = Serre-toi
    .tip = Les grenouilles évitent les ronces, mais leur langue y entre.
    .idea = Fais entrer le caillou dans l’enclos de la grenouille, et sers-t’en pour la tasser tout au fond.
board_phobos_keep_it_dry = Garder au sec
    .tip = Les araignées ne traversent pas l’eau, mais un caillou poussé dedans fait un gué.
    .idea = Le caillou est la porte de la cour de l’araignée. Ouvre-la du côté de l’eau, et laisse l’araignée dehors.
board_phobos_windbreak = Brise-vent
    .tip = Une rafale te porte d’une case, sauf si un rocher ou un caillou fait obstacle.
    .idea = La rafale te fait toujours rater la porte. Mets l’araignée derrière toi, et le caillou là où la rafale te déposerait.
board_phobos_a_bridge_too_far = Un pont trop loin
    .tip = Un caillou coulé fait un gué. La maison s’ouvre une fois la miette mangée.
    .idea = La miette n’est sûre qu’avec l’araignée sur l’autre rive. Bâtis-lui un pont en amont, puis sème-la en aval.

## The Voyage: Pluto

board_pluto_waste_not = Pas de gâchis
    .tip = La maison reste fermée tant qu’il reste une miette. À toi de choisir l’ordre.
    .idea = Prends la miette du côté de l’araignée tant qu’il est temps, puis fais demi-tour.
board_pluto_back_of_the_cupboard = Au fond du placard
    .tip = Entrer, c’est facile. Il te faut un pas d’avance pour ressortir.
    .idea = Mène l’araignée loin sous le mur. Elle y reste coincée le temps que tu entres dans le placard et en ressortes.
board_pluto_nobody_home = Porte close
    .tip = Tant qu’il reste des miettes, la maison est une case comme une autre.
    .idea = Va d’abord à la maison fermée, et attends-y. Cela éloigne l’araignée des miettes.
board_pluto_save_it_for_later = Pour la bonne bouche
    .tip = Les araignées ne traversent pas l’eau. La miette la plus proche n’est pas toujours la première.
    .idea = Laisse la miette sous ton nez. Va chercher l’autre, fais descendre l’araignée sur sa pointe, et reviens par le bas.
board_pluto_join_the_dots = Relie les points
    .tip = Avec une araignée aux trousses, pas de demi-tour. Sur une toile, elle bouge deux fois.
    .idea = Prends tout de suite la miette du coin. Puis relie les autres sans jamais revenir sur tes pas.
board_pluto_frog_in_a_bottle = Grenouille en bocal
    .tip = Cette araignée ferait un bon bouchon, pourvu qu’elle reste en place.
    .idea = Bouche le bocal de la grenouille avec l’araignée. La ligne du haut fait sauter le bouchon : garde-la pour la fin.
board_pluto_the_heart_of_pluto = Le cœur de Pluton
    .tip = Si près, et deux miettes si bien gardées. Les araignées ne traversent pas l’eau.
    .idea = Laisse les deux miettes, et mène l’araignée proche autour de la pointe du cœur. Puis retraverse, l’autre à ta suite.
board_pluto_put_it_back = À sa place
    .tip = Un placard vide reste un placard. Les araignées ne traversent pas l’eau.
    .idea = Vide tout de suite le placard. Puis ranges-y l’araignée, et passe par le haut pour l’autre miette.

## The Voyage: Saturn

board_saturn_sticky_feet = Ça colle
    .tip = Pose-toi sur une toile, et l’araignée bouge deux fois. Compte les toiles.
    .idea = Ton avance peut payer une toile, pas deux. Traverse là où il y en a le moins.
board_saturn_stuck_on_purpose = Collée exprès
    .tip = Parfois, on a envie que l’araignée se dépêche.
    .idea = Pose-toi exprès sur une toile. Le pas en plus amène l’araignée derrière toi : mène-la alors autour d’un rocher.
board_saturn_all_that_for_nothing = Tout ça pour ça
    .tip = Deux pas ne valent pas mieux qu’un, pour une araignée qui n’a nulle part où aller.
    .idea = Traverse les toiles derrière l’antre de l’araignée, là où ses deux pas butent sur le rocher.
board_saturn_yo_yo = Yoyo
    .tip = Le vent te porte une case plus loin, même si c’est là d’où tu viens.
    .idea = Laisse la rafale te jeter deux fois sur la même toile. L’araignée accourt : mène-la alors autour du mur.
board_saturn_reel_them_in = Ça mord !
    .tip = Une toile, au bon moment, amène les deux araignées là où tu les veux.
    .idea = La toile au-dessus de la brèche tire les deux araignées en file derrière toi.
board_saturn_saving_up = Bas de laine
    .tip = Une rafale te fait gagner un pas. Une toile t’en coûte un.
    .idea = Il y a deux toiles sur le seuil. Fais faire à l’araignée un tour des rochers, et prends de l’avance sur les rafales.
board_saturn_running_rings = Jeu d’anneaux
    .tip = Il faut ranger chaque araignée, et chacune à sa façon.
    .idea = Touche l’anneau proche pour hisser une araignée sur celui du fond. Puis conduis-y aussi la gardienne.
board_saturn_easy_does_it = Tout doux
    .tip = Chaque toile touchée les tire vers toi. Attention à la dose.
    .idea = Treuille les deux araignées le long du haut en te posant sur des toiles. Pour le dernier pas, cogne-toi plutôt.

## The Voyage: Titan

board_titan_feeding_time = À table !
    .tip = Une dionée mange la première bête qui s’y pose, même toi, puis disparaît.
    .idea = Quelqu’un doit passer la porte en premier. Place-toi pour que le chemin de l’araignée passe sur la dionée.
board_titan_mind_your_step = Gare aux pieds
    .tip = Une araignée te suit même derrière un mur, et ne regarde jamais ses pieds.
    .idea = La dionée est loin de ta route, mais l’araignée va partout où tu vas. Conduis-la là-bas.
board_titan_one_each = Une chacune
    .tip = Chaque dionée n’a qu’une place.
    .idea = Deux dionées barrent la route : il faut une araignée à chacune. Tire l’une vers le bas, et l’autre de côté.
board_titan_starter = En entrée
    .tip = Qui arrivera d’abord à la dionée ?
    .idea = L’araignée pousse la grenouille dans la dionée, et en sort indemne. Prépare-toi à la mener autour du rocher.
board_titan_not_that_one = Pas celle-là
    .tip = Une araignée, deux dionées. Une seule est sur ta route.
    .idea = Le tour le plus court attire l’araignée dans la mauvaise dionée. Garde-la en bas jusqu’à ce qu’elle l’ait dépassée.
board_titan_hard_to_swallow = Dur à avaler
    .tip = Une dionée avale le caillou que tu pousses dessus.
    .idea = L’araignée est pour la première dionée, le caillou pour la seconde. Ne lâche pas le caillou tant que l’araignée est là.
board_titan_three_courses = Menu complet
    .tip = Trois araignées, trois dionées. Les araignées ne traversent pas l’eau.
    .idea = Deux araignées dégagent les deux portes. Va chercher la troisième, et passe par la mare pour mettre la dernière dionée entre vous.

## The Voyage: Uranus

board_uranus_do_not_feed_the_frog = Défense de nourrir
    .tip = Une grenouille ne saute pas dans les ronces, mais sa langue y entre quand même.
    .idea = La grenouille est parquée, mais la haie de son enclos reste à sa portée. Passe plus au large.
board_uranus_cutting_corners = Arrondir les angles
    .tip = Une partie de cette haie est hors de portée. Les langues ne vont pas en diagonale.
    .idea = Slalome entre les deux enclos, en ne touchant que leurs coins.
board_uranus_who_left_the_gate_open = Qui a laissé ouvert ?
    .tip = Ces enclos n’ont pas de couvercle, et tu es dans l’un d’eux.
    .idea = Sors de l’enclos par son côté ouvert, et fais le grand tour, devant la grenouille.
board_uranus_heads_or_tails = Pile ou face
    .tip = Il y a deux chemins, et la grenouille libre ne peut en prendre qu’un.
    .idea = Attends de voir de quel côté saute la grenouille libre, puis pars de l’autre.
board_uranus_straight_through_the_roses = Envoyée sur les roses
    .tip = Une araignée se moque des ronces, et aucune grenouille n’en voudrait à dîner.
    .idea = L’araignée peut traverser l’enclos de la grenouille, pas toi. Fais-le-lui traverser en entier, et contourne par le bout.
board_uranus_second_wind = Second souffle
    .tip = Une rafale te porte une case plus loin. L’araignée connaît un raccourci.
    .idea = Entre dans la haie pour y attirer l’araignée. Elle recoupe sous le nez de la grenouille : il te faudra la rafale.
board_uranus_the_hanging_gardens = Les jardins suspendus
    .tip = Une toile fait bouger les autres deux fois. Une rafale te porte une case plus loin.
    .idea = Gare d’abord l’araignée contre les rochers. Cela paie la toile entre les enclos, et la rafale fait le reste.
board_uranus_the_scenic_route = Chemin des écoliers
    .tip = La maison est à quatre pas, à vol d’araignée.
    .idea = Vole vers le coin opposé, jusqu’à ce que l’araignée ait passé la haie que garde la grenouille. Puis refais tout le chemin.

## The Voyage: Venus

board_venus_dinner_guest = Invitée à dîner
    .tip = Une araignée fait un pas vers toi à chaque tour, et ne mange que sur sa case.
    .idea = Une araignée ne gagne rien sur une mouche qui avance. Prends un pas d’écart, et ne t’arrête pas.
board_venus_bump_and_run = Cogne et file
    .tip = Cogne un bord pour attendre : l’araignée, elle, doit bouger. La maison est sûre, même avec elle dedans.
    .idea = Pars tout de suite, et l’araignée te cueille dans la brèche. Perds un tour, et elle arrive à contretemps.
board_venus_follow_the_leader = Suivez le guide
    .tip = Une araignée devant toi, c’est un problème. Derrière toi, c’est de la compagnie.
    .idea = Fais sortir l’araignée de l’allée. Elle ne pourra plus que te suivre autour des rochers.
board_venus_after_you = Après vous
    .tip = Jamais deux araignées sur une case. Fais-les sortir, et trouve autour de quoi tourner.
    .idea = Va à leur rencontre, puis reviens autour du rocher isolé. L’une bloque l’autre, et les deux se rangent derrière toi.
board_venus_traffic_jam = Ça bouchonne
    .tip = Araignée et grenouille ne partagent jamais une case, et ce passage est étroit.
    .idea = Descends, pour que l’araignée quitte la maison et tombe nez à nez avec la grenouille. Elles se bloquent, et tu passes par le haut.
board_venus_fashionably_late = Se faire désirer
    .tip = Inutile de partir avant que tout le monde soit arrivé.
    .idea = L’araignée du haut est coincée tant que tu ne bouges pas. Laisse l’autre venir tout près, puis pars avec les deux derrière toi.
board_venus_conga_line = La chenille
    .tip = Mets tout le monde en rang avant que la danse commence.
    .idea = Attends en haut que les araignées soient en file. Attire-les par le milieu, et mène-les autour du gros rocher.
board_venus_two_left_feet = À contretemps
    .tip = Ces deux-là ne marchent pas au même pas. Se cogner une fois ne suffira pas.
    .idea = Attire les deux araignées tout en bas, en te cognant une fois pour chacune. Puis remonte par la gauche.

## Generated boards

board_generated_title = { $name } { FORM($name, "gender") ->
    [feminine] { FORM($mood, "feminine") }
    [plural] { FORM($mood, "plural") }
   *[masculine] { $mood }
}
board_mood_quiet = paisible
    .feminine = paisible
    .plural = paisibles
board_mood_crooked = biscornu
    .feminine = biscornue
    .plural = biscornues
board_mood_misty = brumeux
    .feminine = brumeuse
    .plural = brumeuses
board_mood_sleepy = assoupi
    .feminine = assoupie
    .plural = assoupies
board_mood_hidden = caché
    .feminine = cachée
    .plural = cachées
board_mood_moonlit = lunaire
    .feminine = lunaire
    .plural = lunaires
board_mood_tangled = touffu
    .feminine = touffue
    .plural = touffues
board_mood_golden = doré
    .feminine = dorée
    .plural = dorées
board_mood_lonely = solitaire
    .feminine = solitaire
    .plural = solitaires
board_mood_whispering = murmurant
    .feminine = murmurante
    .plural = murmurantes
board_scene_stones = Pierres
    .gender = plural
board_scene_pond = Mare
    .gender = feminine
board_scene_thicket = Fourré
    .gender = masculine
board_scene_breeze = Brise
    .gender = feminine
board_scene_cobwebs = Toiles
    .gender = plural
board_scene_picnic = Goûter
    .gender = masculine
board_scene_marsh = Marais
    .gender = masculine
board_scene_gale = Rafale
    .gender = feminine
board_scene_hedgerow = Haie
    .gender = feminine
board_scene_shore = Rivage
    .gender = masculine
board_scene_hollow = Vallon
    .gender = masculine
board_scene_bramble_patch = Roncier
    .gender = masculine
board_scene_ford = Gué
    .gender = masculine
board_scene_lookout = Belvédère
    .gender = masculine
board_scene_gatehouse = Poterne
    .gender = feminine
board_scene_bower = Tonnelle
    .gender = feminine
board_scene_rockery = Rocaille
    .gender = feminine
board_scene_ambush = Embuscade
    .gender = feminine
board_scene_gully = Ravin
    .gender = masculine
board_scene_drawbridge = Pont-levis
    .gender = masculine
board_scene_hothouse = Serre
    .gender = feminine
board_scene_quarry = Carrière
    .gender = feminine
board_scene_watchtower = Beffroi
    .gender = masculine
board_scene_cloister = Cloître
    .gender = masculine
board_scene_larder = Cellier
    .gender = masculine
board_scene_weir = Écluse
    .gender = feminine
board_scene_loom = Filature
    .gender = feminine
board_scene_snare = Piège
    .gender = masculine
