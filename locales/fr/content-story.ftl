## The opening

story_nap = Par un soir tiède, Mosca trouva une fenêtre ronde bien tranquille et y fit un petit somme.
story_lost = La fenêtre était celle d’un vaisseau spatial. Elle se réveilla près du Soleil, seule à bord.
story_compass = La boussole du bord sait où est la Terre. Mais ses artefacts sont tombés, un sur chaque planète.

## The ending

story_course = L’aiguille cesse enfin de trembler. Elle pointe droit sur un petit toit rouge.
story_landing = Le FES Hawking se gare derrière la remise, et soupire en refroidissant.
story_home = La porte est là où elle l’avait laissée. La lampe brille. Quelqu’un lui a gardé une miette.
story_bed = On dit que c’était sûrement de la chance. Mosca en connaît la part exacte. Puis elle fait un petit somme.

## The second ending

story_whole = Chaque artefact est à sa place, et Mosca est allée partout. La boussole ronronne, et indique tout à la fois.
story_picnic = Alors Mosca donne un pique-nique, et invite tous ceux qui ont voulu la manger. Ils viennent tous. Ils prennent tous du gâteau.

## The places

story_mercury =
    .idea = Grenouilles
    .brief = Les grenouilles sautent au hasard, et mangent sur les cases voisines.
    .greeting = Mercure est chaude, grise et, n’en déplaise aux manuels, pleine de grenouilles.
    .farewell = Quelque chose brille là où étaient les grenouilles. Ça s’emboîte dans la boussole, et l’aiguille frémit vers Vénus.
    .herald = La finale ! Il est midi, et les grenouilles attendent.
    .triumph = Les grenouilles de Mercure devront se faire livrer.
story_venus =
    .idea = Araignées
    .brief = Les araignées vont droit sur toi. Cogne un bord pour attendre un tour.
    .greeting = Sous les nuages de Vénus, quelqu’un a huit pattes et rien d’autre de prévu aujourd’hui.
    .farewell = Une deuxième pointe de la boussole s’allume. Toute planète fera l’affaire, mais l’aiguille frétille vers une petite lune de Mars.
    .herald = La finale ! Les araignées ont mis la table.
    .triumph = Tant de pattes, et pas une assez rapide.
story_earth =
    .idea = Maison
    .brief = Un peu de chaque planète, dans un seul jardin.
    .greeting = De l’herbe ! De la vraie, et une odeur de pique-nique. Plus que quelques jardins à traverser.
    .farewell = Dans la dernière haie luit une aiguille neuve, et derrière, un toit rouge. Mosca peut rentrer, ou frimer un peu d’abord.
    .herald = La finale ! Son propre jardin, et tout le monde y est.
    .triumph = Mosca essuie ses six pattes sur son propre paillasson.
story_earth_secret =
    .herald = L’ultime finale ! Quatre lunes l’ont suivie jusque chez elle.
    .triumph = Le système solaire est à court d’idées. Pas Mosca.
story_mars =
    .idea = Rochers
    .brief = Une araignée ne contourne jamais un rocher : attire-la derrière.
    .greeting = Mars, c’est surtout des rochers. Les araignées d’ici se cognent dedans depuis des années.
    .farewell = L’artefact était sous un rocher. Comme tout le reste.
    .herald = La finale ! Il y a araignée sous roche.
    .triumph = Derrière elle, quelqu’un se cogne encore dans un rocher.
story_jupiter =
    .idea = Vent
    .brief = Le vent te porte une case plus loin, de gré ou de force.
    .greeting = La tempête de Jupiter souffle depuis des siècles. Mosca décide d’y voir un transport en commun.
    .farewell = L’artefact passe trois fois en coup de vent. À la quatrième, Mosca est prête.
    .herald = La finale ! Droit dans l’œil de la grande tempête rouge.
    .triumph = Terminus. Mosca remercie le chauffeur.
story_saturn =
    .idea = Toiles
    .brief = Pose-toi sur une toile, et les prédateurs bougent deux fois.
    .greeting = De loin, on dirait des anneaux. De près, c’est plutôt collant.
    .farewell = Mosca dégage l’artefact de dix mètres de soie, en tâchant de ne pas penser à qui l’a emballé.
    .herald = La finale ! Tous les fils de Saturne mènent ici.
    .triumph = Saturne lui a donné du fil à retordre. Elle l’a retordu.
story_uranus =
    .idea = Ronces
    .brief = Les grenouilles n’entrent pas dans les ronces. Leur langue, si.
    .greeting = Uranus est couchée sur le flanc, et personne n’est sorti tailler les haies.
    .farewell = L’artefact était dans la plus épaisse des ronces. Mosca va retrouver des épines toute la semaine.
    .herald = La finale ! Le beau milieu de la haie.
    .triumph = Une haie d’honneur, et pas un poil de travers.
story_neptune =
    .idea = Eau
    .brief = Les araignées ne traversent pas l’eau. Toi si, et les grenouilles aussi.
    .greeting = Neptune n’est que flaques. Les araignées restent au bord, l’air de n’avoir jamais voulu se baigner.
    .farewell = L’artefact remonte entre deux nénuphars. Il fait encore tic-tac.
    .herald = La finale ! Voici le grand bain.
    .triumph = Toute une planète d’eau, et elle a les pattes au sec.
story_pluto =
    .idea = Miettes
    .brief = La maison reste fermée tant que tu n’as pas toutes les miettes.
    .greeting = Quelqu’un a pique-niqué sur Pluton, il y a longtemps. Par ce froid, tout s’est très bien gardé.
    .farewell = La dernière miette est bizarrement dure, et elle brille. Mosca cesse de mâcher juste à temps.
    .herald = La finale ! Le dessert du pique-nique surgelé.
    .triumph = Il ne reste pas une miette. Mosca replie la nappe.
story_phobos =
    .idea = Cailloux
    .brief = Tu peux pousser un caillou. Aucun prédateur ne le franchit.
    .greeting = Phobos est à peine une lune : juste un tas de cailloux que personne n’a rangé. Certains roulent.
    .farewell = Un caillou est plus tiède que les autres. La boussole a sur le bord un creux que Mosca croyait dû à un choc.
    .herald = La finale ! Le sommet du tas.
    .triumph = Phobos n’a jamais été si bien rangé.
story_titan =
    .idea = Dionées
    .brief = Une dionée mange le premier qui s’y pose. Autant que ce soit un prédateur.
    .greeting = Sous la brume orange de Titan s’étend un marais, et le marais sourit. Il a vraiment beaucoup de dents.
    .farewell = La plus grosse dionée toussote poliment, et l’artefact en sort. Mosca l’essuie avec soin.
    .herald = La finale ! C’est l’heure du repas au marais.
    .triumph = Le marais a dîné, et ce n’était pas de Mosca.
story_io =
    .idea = Caméléons
    .brief = Un caméléon mange sur sa ligne et sa colonne. Reste à couvert.
    .greeting = Io est jaune, orange, rouge et verte, et certaines de ces couleurs la regardent.
    .farewell = L’artefact est la seule chose brillante d’Io qui ne cligne pas des yeux. Mosca vérifie deux fois.
    .herald = La finale ! Tous les yeux d’Io sont ouverts.
    .triumph = Les caméléons en ont vu de toutes les couleurs.
story_charon =
    .idea = Portails
    .brief = Les portails s’ouvrent tant qu’un prédateur ou un caillou est sur une dalle.
    .greeting = On a bâti beaucoup de portails sur Charon, chacun avec une sonnette trop dure pour une mouche.
    .farewell = L’artefact pend à la lanterne du bac, avec un mot : « Je reviens, servez-vous. »
    .herald = La finale ! Le dernier portail avant la nuit.
    .triumph = Mosca referme le portail derrière elle. Elle est bien élevée.

## Keepsakes

story_keepsake_egg = œuf en chocolat
    .the = l’œuf en chocolat
story_keepsake_bell = cloche de laiton
    .the = la cloche de laiton
story_keepsake_statue = chat de pierre
    .the = le chat de pierre
story_keepsake_duck = canard de bain
    .the = le canard de bain
story_keepsake_crown = couronne d’étain
    .the = la couronne d’étain
story_keepsake_teapot = théière
    .the = la théière
