## Gear

race_gear_sugar = carré de sucre
    .the = le carré de sucre
    .a = un carré de sucre
race_gear_sugar_summary = Un bond de deux cases, par-dessus tout.
race_gear_bell_summary = Un pas, et les prédateurs passent leur tour.
race_gear_clover_summary = Un bond en diagonale.
race_gear_skate = patin
    .the = le patin
    .a = un patin
race_gear_skate_summary = Roule au bout d’une ligne dégagée.
race_gear_hoop_summary = Sort par un bord, rentre par l’autre.
race_gear_mirror_summary = Permute avec une bête en vue, à 3 cases au plus.
race_gear_jar = bocal
    .the = le bocal
    .a = un bocal
race_gear_jar_summary = Capture une bête en vue, à 2 cases au plus.
race_gear_decoy_summary = Un pas. Les araignées visent la case quittée, 3 tours.
race_gear_fan_summary = Un pas, qui souffle au loin une bête en face.
race_gear_pepper = poivrier
    .the = le poivrier
    .a = un poivrier
race_gear_pepper_summary = Un pas, et les araignées fuient 2 tours.
race_gear_oil = burette
    .the = la burette
    .a = une burette
race_gear_oil_summary = Les toiles ne collent plus.
race_gear_firefly_summary = Trois tours de plus avant la nuit.
race_gear_thimble_summary = Une morsure finit le plateau, sans coûter de cœur.

## Rewards

race_heart = cœur
    .the = le cœur
    .a = un cœur
race_heart_summary = Un cœur de plus, jusqu’à quatre.
race_gear_title = { CAPITAL($item) }, { $weight }
race_title_and_summary = { $title }. { $summary }
race_charm_and_summary = { $title }, un grigri. { $summary }
race_no_items = rien
    .empty = yes
    .without = sans rien
race_no_gear = aucun outil
    .empty = yes
    .without = sans outil

## What each charm does

race_charm_slippers_summary = Posée sur une toile : les prédateurs passent leur tour.
race_charm_cloak_summary = Ni araignée ni langue n’entre dans les ronces.
race_charm_kite_summary = Si vent ou glace la porte, les prédateurs passent leur tour.
race_charm_balloon_summary = Ses poches portent 4 lb de plus.
race_charm_hourglass_summary = Trois tours de plus avant la nuit.
race_charm_toffee_summary = Sans langue, les grenouilles doivent sauter sur elle.
race_charm_rooster_summary = Les prédateurs passent leur premier tour.
race_charm_echo_summary = Cloche, poivre et leurre durent un tour de plus.
race_charm_twin_summary = Un outil de 4 lb au plus sert deux fois par plateau.
race_charm_cotton_summary = Après trèfle ou patin, les prédateurs passent leur tour.
race_charm_lodestone_summary = Les araignées ne bougent qu’à 2 cases d’elle au plus.
race_charm_lantern_summary = Posée à côté d’une maison ouverte, elle entre.
race_charm_stilts_summary = Enjambe un rocher ; les prédateurs jouent deux fois.

## A planet's own rule

race_rule_short_day = Jour court
    .note = jour court
race_rule_short_day_summary = La nuit tombe deux tours plus tôt.
race_rule_ice = Glace
    .note = glace
race_rule_ice_summary = Les araignées passent sur l’eau, et elle y glisse.
race_rule_mute = Mutisme
    .note = grenouilles muettes
race_rule_mute_summary = Grenouilles sans langue.
race_rule_gale = Tempête
    .note = tempête
race_rule_gale_summary = Le vent la porte de deux cases.
race_rule_thorns = Épines
    .note = épines
race_rule_thorns_summary = Les ronces collent comme des toiles.
race_rule_heavy = Gravité
    .note = gravité
race_rule_heavy_summary = Les outils de 6 lb ou plus restent à bord.
race_rule_round = Monde rond
    .note = monde rond
race_rule_round_summary = Sortir par un bord ramène par l’autre.

## Ships

race_ship_gnat = Moucheron
    .the = le Moucheron
race_ship_gnat_summary = Trois cœurs, et 10 lb.
race_ship_cricket = Grillon
    .the = le Grillon
race_ship_cricket_summary = Part avec le trèfle, mais porte 8 lb.
race_ship_beetle = Scarabée
    .the = le Scarabée
race_ship_beetle_summary = Porte 14 lb, mais a deux cœurs.
race_ship_moth = Phalène
    .the = la Phalène
race_ship_moth_summary = Quatre cœurs, mais porte 9 lb.

## Rivals

race_rival_vesper = Vesper
race_rival_vesper_summary = Part du Coffre, et prend l’artefact le plus proche.
race_rival_barb = Barb
race_rival_barb_summary = Part du milieu, et vient vers toi. Pique.
race_rival_filch = Filch
race_rival_filch_summary = Rafle les lots d’une planète avec l’artefact. Timide.

## The showdown

race_showdown_with_vesper = Vesper vole au plus court vers la maison, et attend si on lui barre la route.
race_showdown_with_barb = Barb vole au plus court vers la maison, et pique Mosca si elle la gêne.
race_showdown_with_filch = Filch vole au plus court vers la maison, mais jamais sur une case voisine de Mosca.

## Titles

race_ship_title = Vaisseau : { $name }
race_rival_title = Rivale : { $name }

## Feats

race_feat_showdown = Atteins un duel.
race_feat_win = Gagne une course.
race_feat_full_build = Gagne au rang 2 ou plus, panoplie complète.
race_feat_unscathed = Gagne 2–0, tous cœurs pleins, au rang 3 ou plus.
race_feat_comeback = Gagne quand la guêpe part en tête.

## Ranks

race_rank_1 = Cadette
race_rank_1_twist = Rivale lente, plateaux doux.
race_rank_2 = Pilote
race_rank_2_twist = Rivale normale, plateaux normaux.
race_rank_3 = Capitaine
race_rank_3_twist = Rivale plus vive.
race_rank_4 = Vétérane
race_rank_4_twist = Les plateaux se corsent plus tôt.
race_rank_5 = Casse-cou
race_rank_5_twist = Un cœur de moins.
race_rank_6 = As
race_rank_6_twist = La guêpe a un tour d’avance en plus.
race_no_such_rank = un rang va de 1 à { $last }

## Places

race_planet_vault = Coffre
    .the = le Coffre
    .of = du Coffre
