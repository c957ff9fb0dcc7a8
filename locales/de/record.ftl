## The Record page

record_eyebrow = Können, ohne das Glück
record_title = Deine Bilanz
record_practice_due = Training ({ $due })
record_weeks_heading = Woche für Woche
record_no_decisions = Beende ein Spiel, und jeder Zug, den du ohne Hilfe gemacht hast, zählt hier.
record_measure = So viel Siegchance hat ein Zug im Schnitt verschenkt. Glück und Züge mit Hilfe zählen nicht.
record_graph_scale = Ganz unten ist perfektes Spiel, ganz oben { $top }.
record_graph_end = { $date }: { $cost }
record_week =
    Woche vom { $date }: { $cost } pro Zug, bei { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }.
record_commonest_heading = Dein häufigster Fehler
record_race_billing = { $rank }, mit { FORM($ship, "dat") } gegen { $rival }
record_race_build = { CAPITAL(FORM($items, "the")) }
record_race_not_kept = Die Züge dieses Rennens sind nicht erhalten.

## Kinds of mistake

record_fault_risk = Ein Risiko eingehen, das nicht nötig war
record_fault_trap = Ein Schritt, der erst sicher war und sich später rächte
record_fault_haste = Weiterfliegen, wo Warten besser war
record_fault_delay = Warten, wo es Zeit zum Fliegen war
record_fault_gear_spent = Ausrüstung nutzen, statt sie aufzusparen
record_fault_gear_kept = Ein Schritt, wo es Zeit für Ausrüstung war
record_fault_route = Den falschen Ort ansteuern
record_fault_reward = Die schwächere Belohnung wählen
record_fault_repair = Eine Reparatur aufschieben
record_fault_only = { $fault }: zuletzt dein einziger Fehler.
record_fault_share = { $fault }: { $times } deiner letzten { $all } Fehler.

## One mistake

record_mistake = { $title }, am { $date }: Zug { $turn } war „{ $made }“.
record_mistake_and_better = { $title }, am { $date }: Zug { $turn } war „{ $made }“, besser war „{ $best }“.
record_mistake_and_wait = { $title }, am { $date }: Zug { $turn } war „{ $made }“, besser war Warten.
record_mistake_cost = Das verschenkte { $cost }.

## The record in the terminal

record_text_commonest = Dein häufigster Fehler:
record_text_due =
    Im Training { $due ->
        [one] wartet
       *[other] warten
    } { $due } Fehler.
record_text_races = Frühere Rennen:
record_text_race = { $date }: { $billing }. { $finish }. { $build }.

## Practice

record_nothing_to_practise = Nichts ist fällig. Ein Fehler kommt hierher, sobald sein Brett gewonnen ist, höchstens einmal am Tag.
record_task = Training: Finde den besseren Zug.
record_task_mirrored = Training, gespiegelt: Finde den besseren Zug.
record_can_use = Sie kann { FORM($gear, "acc") } benutzen.
record_judging = Wird berechnet…
record_right = Richtig!
record_wrong = Nicht ganz
record_learnt = So bleibt die Chance bei { $chosen }. Das sitzt jetzt.
record_comes_back = So bleibt die Chance bei { $chosen }. An einem anderen Tag kommt das noch einmal.
record_better_move = Das senkt die Chance von { $before } auf { $chosen }. Besser ist: { $best }.
record_better_to_wait = Das senkt die Chance von { $before } auf { $chosen }. Besser ist, einen Zug zu warten.
record_next = Weiter (noch { $left })
