## The kinds of file

file_kind_world = eine Welt
file_kind_system = ein Sonnensystem
file_kind_ship = ein Schiff
file_kind_cave = eine Höhle
file_kind_set = ein Set
file_kind_replay = ein Replay
file_pasted_set = Eingefügtes Set

## A file's problems

file_will_not_open = { $name } lässt sich nicht öffnen
file_problem_at = Zeile { $line }, Spalte { $column }: { $cause }
file_problem_whole = Grund: { $cause }
file_more_problems =
    und { $count } { $count ->
        [one] weiteres Problem
       *[other] weitere Probleme
    }
file_report_line = { $name }: { $report }
file_report_at = Zeile { $line }, Spalte { $column }: { $cause }
file_unnamed = die Datei

## Causes

file_too_large = die Datei ist größer als die Grenze von 1 MiB
file_not_text = das ist kein UTF-8-Text; speichere die Datei als reinen Text oder CSV, in UTF-8
file_rich_text = das ist Rich Text (RTF) aus einem Textprogramm; speichere die Datei als reinen Text
file_second_code_block = hier beginnt ein zweiter Codeblock: Nimm immer nur einen
file_of_no_kind = das ist weder eine Welt (eine Größe wie „3 5“, dann ein Raster) noch ein Sonnensystem (Planeten wie „Venus 0.6 200“), ein Schiff, eine Höhle oder ein Replay
file_is_progress = das ist exportierter Fortschritt: Hol ihn im Fenster über „Mehr“ und dann „Stand übertragen“ herein
file_link_cut_short = dieser Link ist abgeschnitten oder verändert: Kopiere ihn noch einmal ganz

## Toasts

file_reloaded = { $name } neu geladen
file_no_dialog = Dieser Desktop hat keinen Dateidialog. Zieh die Datei einfach auf dieses Fenster.

## Trouble with the save

save_recovered = Dein Spielstand war beschädigt, daher nutzt Mosca die letzte heile Kopie. Höchstens ein Zug fehlt. Die beschädigte Datei bleibt als { $path } erhalten.
save_missing = { $path } fehlte, daher nutzt Mosca die letzte heile Kopie. Höchstens ein Zug fehlt.
save_lost = Dein Spielstand war beschädigt. Nicht zu retten: { $parts }. Die beschädigte Datei bleibt als { $path } erhalten.
save_newer = Dein Spielstand stammt aus einer neueren Mosca-Version. Diese hier lässt ihn in Ruhe und speichert in { $path }.
save_unwritable = Mosca kann nicht in { $path } speichern: { $cause }. Du kannst weiterspielen, es wird weiter versucht.

## What was lost from a damaged save

save_part_progress = dein Fortschritt
save_part_some_game = eines deiner Spiele
save_part_game = dein Spiel „{ $name }“
save_part_section = der Abschnitt „{ $section }“
save_part_entry = „{ $key }“ im Abschnitt „{ $section }“
save_part_of_entry = ein Teil von „{ $key }“ im Abschnitt „{ $section }“

## Why exported progress cannot be brought in

save_import_too_large = Die Datei ist größer als die Grenze von 64 MiB.
save_import_foreign = Diese Datei stammt nicht von „Export“ oder ist abgeschnitten.
save_import_newer = Dieser Fortschritt stammt aus einer neueren Mosca-Version. Aktualisiere, um ihn zu laden.
