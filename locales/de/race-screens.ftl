run_title = Das Rennen
run_title_as = Das Rennen, als { $rank }
run_day = Tag { $day }

## The page of ranks and records

run_lobby_title = Ränge und Rekorde
run_rank_locked = Ein Sieg als { $rank } öffnet den nächsten Rang.
run_continue = Fortsetzen
run_start = Starten
run_rank_heading = { $number } { $rank }
run_rank_price = Sieg in Rang { $number }
run_won_and_lost = { $won } gew., { $lost } verl.
run_unaided = { $won } ohne Tipps
run_quickest =
    Bestzeit: { $days } { $days ->
        [one] Tag
       *[other] Tage
    }
run_best_streak = { $won } in Folge
run_lineup_heading = Dein Schiff, deine Rivalin
run_finish_day = Rennen vom { $date } beenden
run_today_heading = Tagesrennen
run_today_rules = Für alle gleich. Nur dein erster Versuch zählt.
run_today_finish = { $finish }.
run_today_history =
    Sieg an { $won } von { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }
run_today_start = Antreten
run_today_practise = Trainieren

## Over each page of a race

run_caption_daily = Rennen vom { $date }
run_caption_practice = { $rank } · Training · Seed { $seed }
run_chance_long = { $chance } bei bestem Spiel
run_chance_short = { $chance } auf Sieg
run_carries = Mosca trägt { FORM($items, "acc") }

## Beside the keys

run_key_fly = Flug
run_key_look = Ansehen
run_key_land = Landen
run_key_compare = Vergleich
run_key_gear = Teile
run_key_peek = Spähen
run_key_guide = Hilfe
run_key_go = Gehen
run_key_pick = Wählen
run_key_grab = Nehmen

## The map

run_chip_gear = Teile
run_chip_full = Voll
run_fork = { $planets }? Schau hoch oder runter und drück noch mal zum Fliegen.
run_press_to_land = Drück noch mal, um hier zu landen.
run_press_to_choose = Drück noch mal, um das zu wählen.
run_already_here = Mosca ist hier. Wähle einen Landeplatz oder einen anderen Planeten.
run_nothing_here = Hier ist nichts mehr. Wähle einen anderen Planeten.

## The panels under the map

run_guide_bare = Hier ist nichts mehr. Flieg weiter: ein Tag pro Route.
run_guide_no_vault = Jedes Brett birgt ein Artefakt. Wer zuerst fünf hat, gewinnt.
run_guide_hurry = Auf zum Tresor. Jeder Flug, der ihr fehlt, schenkt der Wespe einen Zug.
run_guide_vault_open = Der Tresor ist offen. Mit jedem Artefakt der Rivalin sinken dort die Chancen.
run_guide_one_heart = Nur noch ein Herz. Die Nacht kostet bloß einen Tag, ein Risiko lohnt also nicht immer.
run_guide_empty_pockets = Ferne Bretter sind mit leeren Taschen aussichtslos. Geschenke bringen Teile und Talismane.
run_guide_behind = Die Rivalin hat mehr Artefakte. Jedes mehr gibt ihr im Tresor zwei Züge Vorsprung.
run_guide_ahead = Jedes Artefakt mehr als die Rivalin gibt Mosca im Tresor zwei Züge Vorsprung.
run_about_charms = Ein Talisman wiegt nichts und beugt eine Regel. Sie darf drei haben.
run_pockets = Zwei Taschen: { $weight } von { $limit }
run_gear_lasts = Jedes Teil wirkt einmal pro Brett.
run_gear_works_once = Jedes Teil wirkt einmal.
run_planet_bare = Nichts mehr da.
run_pays_one = Nimm eins
run_pays_two = Nimm zwei
run_cave_note = Ihr gehört nur, was sie in den ersten Raum zurückbringt.
run_finding_chances = Chancen werden berechnet…
run_chances_heading = Bei bestem Spiel, mit allem, was sie trägt
run_land = Landen
run_fly_days =
    { $days } { $days ->
        [one] Tag
       *[other] Tage
    } Flug

## The ways that a board can end

run_outlook_home = Heim
run_outlook_dusk = Nacht
run_outlook_eaten = Biss
run_outlook_first = Zuerst heim
run_outlook_beaten = Besiegt

## Choosing a reward

run_choose = Wähle
run_pass = Keins
run_take = Nehmen
run_drop = Ablegen
run_take_and_drop = Nehmen, ablegen
run_take_offer = { CAPITAL(FORM($offer, "acc")) } nehmen
run_take_offer_for = { CAPITAL(FORM($offer, "acc")) } nehmen und { FORM($lost, "acc") } abgeben
run_take_one = Nimm eins.
run_take_two = Nimm zwei.
run_gear_weighs = Ausrüstung: { $weight } von { $limit }.
run_gain = { CAPITAL(FORM($gained, "the")) }: { $changes }
run_exchange = { CAPITAL(FORM($gained, "the")) } für { FORM($lost, "acc") }: { $changes }
run_changes =
    { $better } { $better ->
        [one] Brett
       *[other] Bretter
    } besser, { $worse } schlechter. Duell: { $then } statt { $now }.

## On a board

run_outlook_heading = Ab hier, bei bestem Spiel
run_working = Wird berechnet…
run_no_way_home = Kein Heimweg: aufgeben
run_turns_left =
    Noch { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }
run_none_to_spare =
    Noch { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }, keine Reserve
run_some_to_spare =
    Noch { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }, { $spare } in Reserve
run_home_within =
    Komm in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    } heim
run_pocket_empty = In dieser Tasche ist nichts mehr, was ihr hier nützt.
run_gear_needs_creature = { CAPITAL(FORM($gear, "the")) } braucht ein Tier in gerader Linie, bis { $squares } Felder weit.
run_gear_cannot_land = Mit { FORM($gear, "dat") } kann sie von hier nirgends landen.
run_gear_spent = { CAPITAL($gear) }: geht nicht
run_gear_in_hand = Wähle, wo sie landet.

## In a cave

run_cave_quest = Bring Teile mit Stern in den ersten Raum ({ $room }) und geh.
run_leave_cave = Höhle verlassen
run_abandon_cave = Höhle aufgeben?
run_abandon_cave_detail =
    Ihre Funde behält Mosca nur, wenn sie { FORM($room, "declines") ->
        [yes] { FORM($room, "in") }
       *[no] im Raum „{ $room }“
    } hinausgeht. Von hier geht sie mit { FORM($kept, "dat") }.
run_leave_behind = Liegen lassen?
run_leave_behind_detail = Hier liegt { FORM($gear, "the") }, und sie hätte noch Platz. Sie ginge mit { FORM($kept, "dat") }.
run_nothing_new = Ohne etwas Neues gehen?
run_nothing_new_detail = Mosca ginge mit { FORM($kept, "dat") }, und die Höhle wäre weg.
run_leave = Gehen

## The card that ends a day

run_day_home = Daheim!
run_day_first = Erste!
run_day_outflown = Überholt
run_day_dusk = Nacht
run_day_spared = Pling!
run_eaten = Haps!
run_day_grue = Der Grue!
run_to_rewards = Zur Belohnung
run_to_map = Zur Karte
run_show_me = Zeig mal

## Story cards

run_primer_goal = Besiege { $rival } im Tresor ganz am Ende. Mit leeren Taschen ist das aussichtslos.
run_primer_gifts = Ein Geschenkbrett bringt Ausrüstung oder einen Talisman. Ausrüstung wirkt einmal pro Brett.
run_primer_artifacts = Vier Artefakte öffnen den Tresor, und wer mehr hat, startet dort vorn.
run_primer_days = Jede Landung, jeder Flug kostet einen Tag. Die Zahl am Landeplatz ist deine genaue Chance bei bestem Spiel.
run_tale_level = Kopf an Kopf
run_tale_vault_opens = Der Tresor geht auf
run_tale_showdown = Das Duell
run_tale_stakes = Sei auf zwei von drei Brettern zuerst daheim. Jedes verlorene kostet ein Herz. Ausrüstung wirkt auch auf die Wespe.

## Giving up

run_concede = Rennen aufgeben?
run_concede_counts = Es zählt als verloren.
run_concede_is_free = Es zählt für keine Bilanz.
run_concede_instead = Für eine Pause wähle „Gehen“: Das Rennen wartet auf dich.
run_concede_yes = Aufgeben

## The end of a race

run_scene_won = Das letzte Artefakt
run_scene_no_hearts = Abgeschleppt
run_scene_lost = Nächstes Mal
run_unlocked = Jetzt frei: { $name }
run_won = Gewonnen!
run_beaten = Besiegt
run_given_up = Aufgegeben
run_promotion = Danach { $rank }: { $twist }
run_next_rank = Neuer Rang
run_new_race = Noch eins
run_review_flawless = Keine Entscheidung hat dich viel gekostet.
run_review_costliest = Deine teuersten Entscheidungen
