## Places

meadow_place = Reihe { $row }, Spalte { $column }
meadow_bearing_leg = { $count } { FORM($way, "to") }
meadow_bearing_here = hier
meadow_up_right = rechts hoch
    .to = nach rechts oben
meadow_down_left = links runter
    .to = nach links unten
meadow_up_left = links hoch
    .to = nach links oben
meadow_down_right = rechts runter
    .to = nach rechts unten

## Things as they are just now

meadow_the_edge = Rand
    .the = der Rand
    .acc = den Rand
    .dat = dem Rand
    .a = ein Rand
    .a_acc = einen Rand
meadow_open_gate = offenes Tor
    .the = das offene Tor
    .acc = das offene Tor
    .dat = dem offenen Tor
    .a = ein offenes Tor
    .a_acc = ein offenes Tor
meadow_shut_gate = geschlossenes Tor
    .the = das geschlossene Tor
    .acc = das geschlossene Tor
    .dat = dem geschlossenen Tor
    .a = ein geschlossenes Tor
    .a_acc = ein geschlossenes Tor
meadow_pebble_on_a_plate = Kiesel auf einer Platte
    .the = der Kiesel auf einer Platte
    .acc = den Kiesel auf einer Platte
    .dat = dem Kiesel auf einer Platte
    .a = ein Kiesel auf einer Platte
    .a_acc = einen Kiesel auf einer Platte
meadow_fixed_pebble = festsitzender Kiesel
    .the = der festsitzende Kiesel
    .acc = den festsitzenden Kiesel
    .dat = dem festsitzenden Kiesel
    .a = ein festsitzender Kiesel
    .a_acc = einen festsitzenden Kiesel

## The terminal's opening and help

meadow_help =
    up, down, left, right: ein Feld fliegen. Gegen Rand oder Felsen heißt einen Zug warten, gegen einen Kiesel schieben.
    look: sagen, wo alles ist und was es tut. Reihen und Spalten zählen ab 0, von links oben.
    nudge: erst die Idee nennen, dann den Ort. hint: den besten Zug nennen.
    risk: für jeden Zug das Risiko nennen, jetzt gefressen zu werden. review: nach dem Spiel Können und Glück trennen.
    undo, redo, restart, help, quit.
meadow_legend = Im Raster ist M Mosca, { $symbols }.
meadow_legend_entry = { $symbol } { $thing }
meadow_goal =
    Bring Mosca heim. Die Wiese hat { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    } und { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    }. help zeigt die Befehle.
meadow_go_where = Gib up, down, left oder right ein.
meadow_game_over = Das Spiel ist vorbei.

## What happened in a turn

meadow_uses = Sie benutzt { FORM($gear, "acc") }.
meadow_pushes = Mosca schiebt den Kiesel { FORM($way, "to") }.
meadow_pebble_sinks = Er sinkt und füllt das Wasser.
meadow_pebble_swallowed = Eine Fliegenfalle schluckt ihn und ist weg.
meadow_flies_to = Mosca fliegt { FORM($way, "to") }, in { $place }.
meadow_flies = Mosca fliegt { FORM($way, "to") }.
meadow_bumps_wasp = Mosca stößt an die Wespe und wartet.
meadow_bumps = Mosca stößt an { FORM($thing, "a_acc") } und wartet.
meadow_bumps_edge = Mosca stößt an den Rand und wartet.
meadow_blown = Der Wind trägt sie { FORM($way, "to") }.
meadow_slides = Sie rutscht { FORM($way, "to") } übers Eis.
meadow_ushered = Ihre Laterne weist ihr den Weg hinein.
meadow_displaced = Das versetzt ein Tier in { $place }.
meadow_caught = { CAPITAL(FORM($predator, "the")) } ist im Glas.
meadow_charmed = Dank { FORM($charm, "dat") } setzen die Räuber eine Runde aus.
meadow_outflown = Die Wespe ist zuerst daheim.
meadow_takes_last_crumb = Sie nimmt den letzten Krümel. Das Haus ist offen!
meadow_takes_crumb = Sie nimmt einen Krümel.
meadow_stuck = { CAPITAL(FORM($thing, "a")) } hält sie fest, und die Räuber ziehen zweimal.
meadow_stilts_are_slow = Stelzen sind langsam, und die Räuber ziehen zweimal.
meadow_slips = Geölt gleitet sie aus dem Netz.
meadow_flytrap_sprung = Die Fliegenfalle in { $place } frisst { FORM($predator, "a_acc") } und ist weg.
meadow_gates_open = Eine Platte ist gedrückt, und die Tore gehen auf.
meadow_gates_shut = Keine Platte ist gedrückt, und jedes leere Tor geht zu.
meadow_gate_shuts = Das Tor in { $place } geht zu.
meadow_snapped = Die Fliegenfalle in { $place } schnappt über ihr zu.
meadow_tongue = Eine lange Zunge schnellt hervor.
meadow_got_home =
    Sie ist daheim, nach { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }.
meadow_stung = Die Wespe in { $place } sticht sie.
meadow_eaten = { CAPITAL(FORM($predator, "the")) } in { $place } frisst sie.
meadow_you_win = Gewonnen!
meadow_you_lose = Verloren.

## Where everything is

meadow_situation = Zug { $turn }. Mosca ist in { $place }. Haus: { $bearing }.
meadow_sighting = { CAPITAL($thing) }: { $bearing }.
meadow_more_sightings = Und noch { $count } weiter weg.
meadow_beside = Neben ihr: { $neighbours }.
meadow_neighbour = { FORM($way, "at") } { $thing }
meadow_neighbour_gap = { "; " }

## What her gear is still doing

meadow_spell_stilled =
    Die Räuber setzen { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    } aus.
meadow_spell_peppered =
    Spinnen fliehen { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    } lang.
meadow_spell_decoy =
    Spinnen laufen { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    } lang zum Köder.
meadow_wasp_waits =
    Die Wespe wartet { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }.

## Each move's risk

meadow_risks = Das Risiko, in diesem Zug gefressen zu werden: { $risks }.
meadow_risk = { $way } { $chance }
meadow_risk_from = { $way } { $chance } ({ $thing })

## What each thing does

meadow_guide_grass = Freier Boden. Jeder Schritt wechselt die Farbe von Moscas Feld.
meadow_guide_start = Hier startet Mosca.
meadow_guide_home = Das Haus. Erreichst du es, gewinnst du, auch mit Räuber vor der Tür.
meadow_guide_rock = Ein Felsen stoppt alle. Stoß dagegen, um einen Zug zu warten.
meadow_guide_water = Spinnen kommen nicht übers Wasser. Alle anderen schon.
meadow_guide_bramble = Frösche hüpfen nicht in Dornen, aber ihre Zungen reichen hinein.
meadow_guide_web = Landest du im Netz, ziehen die Räuber zweimal.
meadow_guide_wind = Wind trägt Mosca ein Feld weiter. Es zählt nur, wo sie landet.
meadow_guide_crumb = Das Haus bleibt zu, bis jeder Krümel weg ist.
meadow_guide_flytrap = Eine Fliegenfalle frisst das erste Tier, das auf ihr hält, auch Räuber, und ist dann weg.
meadow_guide_pebble = Mosca kann Kiesel schieben. Sie füllen Wasser, füttern Fliegenfallen und drücken Platten.
meadow_guide_plate = Ein Räuber oder Kiesel auf einer Platte öffnet alle Tore. Mosca ist zu leicht.
meadow_guide_gate = Ein Tor ist ein Felsen, außer eine Platte ist gedrückt oder jemand steht noch darin.
meadow_guide_frog = Ein Frosch hüpft zufällig und frisst auf seinem Feld und den vier daneben.
meadow_guide_spider = Eine Spinne geht auf Mosca zu. Zwischen zwei Wegen wählt sie zufällig. Umwege macht sie nie.
meadow_guide_bird = Ein Vogel kann auf jedem Feld landen, auch auf Moscas. Schnell!
meadow_guide_wasp = Auch die Wespe will zum Haus. Sie blockiert, wird blockiert, und Ausrüstung wirkt auf sie.
meadow_guide_chameleon = Ein Chamäleon frisst in Reihe und Spalte, bis zu Felsen, Kiesel, geschlossenem Tor oder Räuber.

## Hints

meadow_best_wait = Am besten warten: Stoß in Pfeilrichtung an.
meadow_best_push = Am besten den Kiesel { FORM($way, "to") } schieben.
meadow_best_go = Am besten { FORM($way, "to") }.
meadow_hint = Tipp: { FORM($way, "to") }. Die Chance heimzukommen ist { $chance }.
meadow_hint_guess = Tipp: { FORM($way, "to") }. Diese Welt ist zu groß zum Lösen, das ist also nur geschätzt.
meadow_no_way_in_sight = Kein Heimweg in Sicht.
meadow_no_way_in_sight_now = Kein Heimweg in Sicht. Es bleiben undo oder restart.
meadow_stranded = Das Haus ist nicht mehr erreichbar. Es bleiben undo oder restart.
meadow_unwinnable = Dieses Brett ist nicht zu gewinnen.

## A nudge's idea

meadow_idea_flytrap_spider = Eine Fliegenfalle frisst auch Spinnen. Führ eine darüber.
meadow_idea_flytrap = Eine Fliegenfalle frisst auch { FORM($predator, "a_acc") }. Gib ihr Zeit.
meadow_idea_plate_spider = Eine Spinne auf einer Platte öffnet dir die Tore.
meadow_idea_plate = { CAPITAL(FORM($predator, "a")) } auf einer Platte öffnet die Tore. Sei bereit.
meadow_idea_hide = Ein Chamäleon sieht nicht an anderen Räubern vorbei. Halte einen zwischen euch.
meadow_idea_fill_water = Ein Kiesel kann Wasser füllen.
meadow_idea_feed_flytrap = Eine Fliegenfalle schluckt einen Kiesel und ist dann weg.
meadow_idea_hold_plate = Ein Kiesel hält eine Platte gedrückt, solange du willst.
meadow_idea_move_pebble = Ein Kiesel ist für alle außer dir ein Felsen. Schieb ihn dahin, wo er hilft.
meadow_idea_strand_by_water = Eine Spinne kann am Ufer hängen bleiben. Führ sie hin.
meadow_idea_strand_by_rock = Eine Spinne kann hinter einem Felsen festsitzen. Führ sie hin.
meadow_idea_keep_spider = Eine Spinne kann da festsitzen, wo sie ist. Lock sie bloß nicht heraus.
meadow_idea_wait_once = Du wirst einmal warten müssen. Auch ein Zug auf der Stelle ist ein Zug.
meadow_idea_wait = Du wirst etwas warten müssen. Auch ein Zug auf der Stelle ist ein Zug.
meadow_idea_fly_away = Flieg erst vom Haus weg.
meadow_idea_far_crumb = Der nächste Krümel kommt nicht zuerst dran.
meadow_idea_cross_web = Nicht jedes Netz ist eine Falle. Du wirst in einem landen.
meadow_idea_ride_wind = Lass dich ein Stück vom Wind tragen.
meadow_idea_keep_going = Eine Spinne im Rücken kann nur folgen, also flieg weiter.
meadow_idea_shake_off = Bring eine Spinne hinter dich. Von dort kann sie nur folgen.
meadow_idea_keep_off = { CAPITAL(FORM($predator, "a")) } kann nah herankommen. Meide die Felder, die dann in Gefahr sind.
meadow_idea_get_past = Schwer ist es, { FORM($predator, "a_acc") } zu umfliegen. Lass Platz für Schritt und Reichweite.
meadow_idea_hurry_to_crumb = Ein Vogel kann überall landen, jeder Zug ist also ein Risiko. Schnell zu einem Krümel.
meadow_idea_hurry_home = Ein Vogel kann überall landen, jeder Zug ist also ein Risiko. Schnell nach Hause.
meadow_idea_on_to_crumb = Gerade ist kein Räuber im Weg. Auf zu einem Krümel.
meadow_idea_on_home = Gerade ist kein Räuber im Weg. Auf nach Hause.

## A nudge's place

meadow_ringed_square = das Feld mit dem Ring
meadow_clue_pass = Dein Weg führt auf { $square }.
meadow_clue_wait = Der Platz zum Warten ist { $square }.
meadow_clue_lure = Lock eine Spinne auf { $square }.
meadow_clue_push = Schieb einen Kiesel auf { $square }.
meadow_clue_watch = Warte, bis ein Räuber auf { $square } kommt.
