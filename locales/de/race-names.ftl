## Gear

race_gear_sugar = Zuckerwürfel
    .the = der Zuckerwürfel
    .acc = den Zuckerwürfel
    .dat = dem Zuckerwürfel
    .a = ein Zuckerwürfel
    .a_acc = einen Zuckerwürfel
race_gear_sugar_summary = Spring zwei Felder geradeaus, über alles.
race_gear_bell_summary = Ein Schritt, und die Räuber setzen aus.
race_gear_clover_summary = Ein Sprung diagonal.
race_gear_skate = Rollschuh
    .the = der Rollschuh
    .acc = den Rollschuh
    .dat = dem Rollschuh
    .a = ein Rollschuh
    .a_acc = einen Rollschuh
race_gear_skate_summary = Roll eine freie Linie bis zum Ende.
race_gear_hoop_summary = Am Rand hinaus, gegenüber herein.
race_gear_mirror_summary = Tausch mit einem Tier, bis 3 freie Felder weit.
race_gear_jar = Einmachglas
    .the = das Einmachglas
    .acc = das Einmachglas
    .dat = dem Einmachglas
    .a = ein Einmachglas
    .a_acc = ein Einmachglas
race_gear_jar_summary = Fang ein Tier, bis 2 freie Felder weit.
race_gear_decoy_summary = Ein Schritt. 3 Runden zieht ihr altes Feld Spinnen an.
race_gear_fan_summary = Ein Schritt, der ein Tier vor ihr weit wegweht.
race_gear_pepper = Pfefferdose
    .the = die Pfefferdose
    .acc = die Pfefferdose
    .dat = der Pfefferdose
    .a = eine Pfefferdose
    .a_acc = eine Pfefferdose
race_gear_pepper_summary = Ein Schritt, und Spinnen fliehen 2 Runden.
race_gear_oil = Ölkanne
    .the = die Ölkanne
    .acc = die Ölkanne
    .dat = der Ölkanne
    .a = eine Ölkanne
    .a_acc = eine Ölkanne
race_gear_oil_summary = Netze halten sie nicht.
race_gear_firefly_summary = Drei Züge mehr Tageslicht.
race_gear_thimble_summary = Ein Biss beendet das Brett, kostet aber kein Herz.

## Rewards

race_heart = Herz
    .the = das Herz
    .acc = das Herz
    .dat = dem Herzen
    .a = ein Herz
    .a_acc = ein Herz
race_heart_summary = Ein Herz mehr, bis zu vier.
race_gear_title = { CAPITAL($item) }, { $weight }
race_title_and_summary = { $title }. { $summary }
race_charm_and_summary = { $title }, ein Talisman. { $summary }
race_no_items = nichts
    .dat = leeren Taschen
race_no_gear = keine Ausrüstung
    .dat = leeren Taschen

## What each charm does

race_charm_slippers_summary = Landet sie im Netz, setzen die Räuber aus.
race_charm_cloak_summary = Weder Spinne noch Zunge kommt in Dornen.
race_charm_kite_summary = Trägt Wind oder Eis sie, setzen die Räuber aus.
race_charm_balloon_summary = Ihre Taschen tragen 4 lb mehr.
race_charm_hourglass_summary = Drei Züge mehr Tageslicht.
race_charm_toffee_summary = Frösche sind zungenlos und müssen auf ihr landen.
race_charm_rooster_summary = Die Räuber setzen die erste Runde aus.
race_charm_echo_summary = Glocke, Pfeffer, Köder wirken eine Runde länger.
race_charm_twin_summary = Ein Teil bis 4 lb wirkt zweimal pro Brett.
race_charm_cotton_summary = Nach Kleeblatt oder Rollschuh setzen die Räuber aus.
race_charm_lodestone_summary = Nur Spinnen im Umkreis von 2 Feldern ziehen.
race_charm_lantern_summary = Landet sie neben dem offenen Haus, ist sie drin.
race_charm_stilts_summary = Steigt sie über Felsen, ziehen Räuber zweimal.

## A planet's own rule

race_rule_short_day = Kurzer Tag
    .note = kurzer Tag
race_rule_short_day_summary = Es wird zwei Züge früher Nacht.
race_rule_ice = Eis
    .note = Eis
race_rule_ice_summary = Spinnen queren Wasser, Mosca rutscht darüber.
race_rule_mute = Stumme Frösche
    .note = stumme Frösche
race_rule_mute_summary = Frösche haben keine Zunge.
race_rule_gale = Sturm
    .note = Sturm
race_rule_gale_summary = Wind trägt sie zwei Felder.
race_rule_thorns = Kletten
    .note = Kletten
race_rule_thorns_summary = Dornen halten sie wie Netze.
race_rule_heavy = Schwere
    .note = Schwere
race_rule_heavy_summary = Ausrüstung ab 6 lb bleibt im Schiff.
race_rule_round = Runde Welt
    .note = runde Welt
race_rule_round_summary = Ein Schritt über den Rand führt gegenüber herein.

## Ships

race_ship_gnat = Mücke
    .the = die Mücke
    .acc = die Mücke
    .dat = der Mücke
    .a = eine Mücke
    .a_acc = eine Mücke
race_ship_gnat_summary = Drei Herzen und 10 lb.
race_ship_cricket = Grille
    .the = die Grille
    .acc = die Grille
    .dat = der Grille
    .a = eine Grille
    .a_acc = eine Grille
race_ship_cricket_summary = Startet mit Kleeblatt, trägt aber nur 8 lb.
race_ship_beetle = Käfer
    .the = der Käfer
    .acc = den Käfer
    .dat = dem Käfer
    .a = ein Käfer
    .a_acc = einen Käfer
race_ship_beetle_summary = Trägt 14 lb, hat aber nur zwei Herzen.
race_ship_moth = Motte
    .the = die Motte
    .acc = die Motte
    .dat = der Motte
    .a = eine Motte
    .a_acc = eine Motte
race_ship_moth_summary = Vier Herzen, trägt aber nur 9 lb.

## Rivals

race_rival_vesper = Vesper
race_rival_vesper_summary = Startet am Tresor und holt das nächste Artefakt.
race_rival_barb = Barb
race_rival_barb_summary = Startet mittig und kommt dir entgegen. Sticht.
race_rival_filch = Filch
race_rival_filch_summary = Nimmt mit dem Artefakt auch die Belohnungen. Scheu.

## The showdown

race_showdown_with_vesper = Vesper fliegt auf kürzestem Weg heim und wartet, wenn jemand im Weg ist.
race_showdown_with_barb = Barb fliegt auf kürzestem Weg heim und sticht Mosca, wenn sie im Weg ist.
race_showdown_with_filch = Filch fliegt auf kürzestem Weg heim, aber nie auf ein Feld neben Mosca.

## Titles

race_ship_title = Schiff: { $name }
race_rival_title = Rivalin: { $name }

## Feats

race_feat_showdown = Erreiche ein Duell.
race_feat_win = Gewinne ein Rennen.
race_feat_full_build = Gewinne ab Rang 2 mit voller Ausstattung.
race_feat_unscathed = Gewinne ab Rang 3 mit 2:0 und vollen Herzen.
race_feat_comeback = Gewinne, obwohl die Wespe vorn startet.

## Ranks

race_rank_1 = Kadett
race_rank_1_twist = Eine träge Rivalin, milde Bretter.
race_rank_2 = Pilot
race_rank_2_twist = Die übliche Rivalin, die üblichen Bretter.
race_rank_3 = Kapitän
race_rank_3_twist = Eine eifrigere Rivalin.
race_rank_4 = Ranger
race_rank_4_twist = Bretter werden früher schwer.
race_rank_5 = Wagehals
race_rank_5_twist = Ein Herz weniger.
race_rank_6 = Ass
race_rank_6_twist = Die Wespe startet einen Zug weiter vorn.
race_no_such_rank = ein Rang geht von 1 bis { $last }

## Places

race_planet_vault = Tresor
    .declines = yes
    .in = im Tresor
    .to = zum Tresor
    .from = aus dem Tresor
