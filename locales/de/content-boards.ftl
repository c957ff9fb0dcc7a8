## Lessons

board_lessons_frog = Der Frosch nebenan
    .tip = Jede Marke neben Mosca ist das Risiko dieses Zugs. Ein Häkchen heißt: sicher, aber nur für diesen Zug.
    .idea = Es eilt nicht. Halte dich zurück, bis der Frosch weit aus dem Weg gehüpft ist, und saus dann vorbei.
board_lessons_spider = Acht Beine, eine Idee
    .tip = Hat eine Spinne zwei Wege zu dir, wirft sie eine Münze. In einer Linie mit dir hat sie keine Wahl.
    .idea = Lass die Spinne ganz herankommen und weich dann aus. Von hinten holt sie dich nie ein.
board_lessons_rock = Felsenfest
    .tip = Eine Spinne läuft nie um einen Felsen herum. Lock sie hinter einen.
    .idea = Die Felsen halten die Spinne zwischen dir und dem Haus. Lock sie um das eine Ende und nimm das andere.
board_lessons_water = Am Teich
    .tip = Mosca fliegt übers Wasser. Spinnen halten am Ufer.
    .idea = Über dem Teich erreicht dich keine Spinne, also nimm ihn als Straße.
board_lessons_bramble = Die Hecke
    .tip = Frösche hüpfen nicht in Dornen, aber ihre Zungen reichen hinein.
    .idea = Tief in der Hecke erreicht dich keine Zunge. Bleib darin, solange ein Frosch nah am Haus ist.
board_lessons_web = Klebrige Abkürzung
    .tip = Landest du im Netz, ziehen die Räuber zweimal.
    .idea = Die Netze sind nur sicher, wenn die Spinne die Lücke verpasst. Kommt sie herauf, führ sie um die Mauer.
board_lessons_wind = Rückenwind
    .tip = Wind trägt Mosca ein Feld weiter. Es zählt nur, wo sie landet.
    .idea = Nimm jede Bö mit. Bei zwei Feldern pro Zug bist du weg, ehe der Frosch da ist.
board_lessons_crumb = Erst die Krümel
    .tip = Das Haus bleibt zu, bis Mosca jeden Krümel hat.
    .idea = Bring erst die Spinne hinter dich. Dann kann sie dir nur von Krümel zu Krümel nachlaufen.
board_lessons_four_frogs = Vier Frösche
    .tip = Die klassische Wiese. Drei Felder vom Frosch entfernt reichen Sprung und Zunge nicht.
    .idea = Lande drei Felder von einem Frosch entfernt, und er kriegt dich in diesem Zug nicht. Warte auf so breite Lücken.
board_lessons_open_season = Jagdsaison
    .tip = Manche Bretter haben keinen sicheren Heimweg. Die Chancen zeigen, welches Risiko sich lohnt.
    .idea = Eine Spinne im Rücken ist nur harmlos, solange du weiterfliegst. Such dir also früh deine Lücke zwischen den Fröschen.

## Lawns

board_lawns_back_yard = Der Hinterhof
    .tip = Ein Frosch und sehr wenig Rasen. Ein Häkchen heißt: Das Feld ist in diesem Zug sicher.
    .idea = Kein Wettlauf mit dem Frosch. Halte Abstand, bis er auf eine Seite hüpft, und nimm dann die andere.
board_lawns_doorkeeper = Die Torwache
    .tip = Eine Spinne wartet an der Tür und geht in jedem Zug auf Mosca zu.
    .idea = Die Spinne verlässt die Tür und kommt dir entgegen. Lass sie kommen, umflieg sie und halte den Frosch auf der abgewandten Seite.
board_lawns_early_bird = Der frühe Vogel
    .tip = Ein Vogel kann überall landen, auch auf Mosca. Jeder Zug im Freien ist ein kleines Risiko.
    .idea = Vor einem Vogel ist kein Feld sicher, also kostet jedes Warten. Umflieg den Frosch am Rand und kehr nie um.
board_lawns_pincers = In der Zange
    .tip = Zwei Spinnen kommen von zwei Seiten. Sind sie erst beisammen, weichst du leichter aus.
    .idea = Flieg nicht zwischen ihnen hoch. Lock beide auf dieselbe Seite und saus dann auf der anderen hinauf.
board_lawns_tea_time = Teestunde
    .tip = Die Spinne lässt Mosca nicht warten, und der Frosch hat es nicht eilig.
    .idea = Bring erst die Spinne hinter dich. Sie läuft dir nur nach, also führ sie im Kreis, bis der Frosch weghüpft.
board_lawns_frog_chorus = Großes Gequake
    .tip = Vier Frösche sitzen quer im Weg. Früher oder später tut sich eine Lücke auf.
    .idea = Niemand jagt dich. Warte weit hinten, bis sich die Frösche verteilt haben, und nimm die breiteste Lücke.
board_lawns_mixed_company = Bunte Runde
    .tip = Frösche, eine Spinne und ein Vogel. Warten ist sicherer, Eile auch, aber beides geht nicht.
    .idea = Mach nur Züge, die dich dem Haus näher bringen, und nimm von den beiden den, der weiter von den Fröschen weg ist.
board_lawns_the_chase = Die Hetzjagd
    .tip = Drei Spinnen sind Mosca auf den Fersen, und vorn sitzen Frösche.
    .idea = Eine Spinne im Rücken holt nur auf, wenn du anhältst oder umkehrst. Weich den Fröschen früh aus.
board_lawns_bird_table = Am Vogelhaus
    .tip = Zwei Vögel sind in der Luft, für Umwege bleibt also keine Zeit.
    .idea = Bei zwei Vögeln ist ein weiter Weg so riskant wie ein knapper. Lass zum mittleren Frosch nicht mehr Abstand als nötig.
board_lawns_village_green = Der Dorfanger
    .tip = Heute sind alle draußen, und das Haus steht ganz drüben.
    .idea = Spinnen und Vogel bestrafen das Warten. Flieg stets nach oben oder rechts, je nachdem, wo die Frösche mehr Platz lassen.

## The Voyage: Charon

board_charon_too_light = Zu leicht
    .tip = Tore sind offen, solange ein Räuber auf einer Platte steht. Du bist zu leicht.
    .idea = Dein Gewicht bewirkt nichts. Warte am Tor, dann stellt sich die Spinne für dich auf die Platte.
board_charon_stay = Platz!
    .tip = Eine Spinne, die nicht näher kommen kann, bleibt stehen.
    .idea = Lock die Spinne über den Felsen in die Gasse der Platte. Von unterhalb der Mauer lenkst du sie dann auf die Platte.
board_charon_hold_the_door = Halt die Tür auf
    .tip = Ein Moment auf der Platte genügt, wenn es der richtige ist.
    .idea = Hol die Spinne am anderen Ende ab und lass sie folgen. Sie tritt genau dann auf die Platte, wenn du am Tor bist.
board_charon_lock_in = Torschluss
    .tip = Dieses Tor ist nicht für dich.
    .idea = Lock die Spinne den Gang entlang, dann treibt sie den Frosch durchs Tor. Sind beide an der Platte vorbei, bleibt es für immer zu.
board_charon_changing_the_guard = Ablösung
    .tip = Auch ein Kiesel drückt eine Platte. Bist du im Netz, ziehen Räuber zweimal.
    .idea = Schieb den Kiesel auf die Platte, um die Spinne herauszulassen. Schieb ihn dann wieder weg und lass die Spinne seinen Platz einnehmen.
board_charon_wanted_alive = Gesucht: lebend
    .tip = Eine Fliegenfalle frisst nur eins: eine Spinne, einen Kiesel oder dich.
    .idea = Die Spinne wird auf der Platte gebraucht und darf nicht in die Fliegenfalle. Gib der Falle etwas anderes.
board_charon_the_ferryman = Der Fährmann
    .tip = Jede Platte öffnet alle Tore. Das Haus geht auf, wenn der Krümel weg ist.
    .idea = Die Spinne muss dreimal ein Tor öffnen: um dich hinauszulassen, um selbst hinauszukommen und um dich wieder einzulassen.

## The Voyage: Earth

board_earth_the_bottom_of_the_lawn = Unten auf dem Rasen
    .tip = Frösche können nicht in die Dornen, Spinnen nicht übers Wasser. Mosca kann beides.
    .idea = Meide den Frosch und lock die Spinne ans untere Ende des Rasens. Dann nimm die Abkürzung zurück über den Teich.
board_earth_a_friend_in_the_hedge = Ein Freund in der Hecke
    .tip = Wind trägt dich ein Feld weiter. Dornen sperren den Frosch ein, der Spinne im Weg.
    .idea = Lock die Spinne hinunter, wo ihr der eingesperrte Frosch im Weg ist. Eine Bö sichert dann deinen Vorsprung.
board_earth_washing_day = Waschtag
    .tip = Netze geben Spinnen zwei Schritte, Wind gibt dir zwei, und Wasser stoppt Spinnen.
    .idea = Lock beide Spinnen unten entlang. Die Netze treiben sie dann auf die falsche Seite des Teichs.
board_earth_down_the_garden_path = Auf dem Holzweg
    .tip = Die Spinne hat nur den Pfad. Du hast auch noch den Teich.
    .idea = Treib die Spinne mit dem Netz den Pfad hinter der Mauer hinunter. Dann sei auf der anderen Seite vor ihr wieder oben.
board_earth_the_wishing_well = Wünsch dir was
    .tip = Zwei Wachen, ein Krümel und ein Brunnen an der Tür. Er ist tiefer, als er aussieht.
    .idea = Flieg kurz ganz nach unten, damit beide Spinnen übereinander im Brunnen landen. Dann nimm den Krümel und die Bö.
board_earth_picnic_by_the_pond = Picknick am Teich
    .tip = Beide Krümel öffnen das Haus. Wasser stoppt Spinnen, Dornen stoppen Frösche.
    .idea = Lass die Spinne in der Bucht ankern. Der Wasserstreifen zwischen ihr und dem Frosch ist dann hin und zurück sicher.
board_earth_the_lamp_is_lit = Die Lampe brennt
    .tip = Jemand steht vor der Tür. Wimmle ihn ab, hol das Abendbrot und komm den Weg herauf.
    .idea = Zeig dich seitlich am Haus und lock die Spinne hinunter zum Teich. Sammle das Abendbrot ein und flieg in der Mitte hoch.
board_earth_mind_the_doorstop = Vorsicht, Türstopper
    .tip = Flieg gegen einen Kiesel, um ihn zu schieben. Aufs Haus rollt er nie.
    .idea = Mit der Spinne im Rücken ist der Krümel eine Sackgasse. Schieb den Kiesel von der Hausseite weiter, und es wird ein Rundweg.
board_earth_weeding = Jäten
    .tip = Eine Fliegenfalle frisst das erste Tier, das auf ihr landet, auch dich. Dann ist sie weg.
    .idea = Eine Spinne räumt die Fliegenfalle vom Mittelweg. Hol die andere dicht hinter dich und flieg über diesen Weg herum.
board_earth_out_on_the_breeze = Vom Winde verweht
    .tip = Ein Chamäleon frisst in seiner Reihe und Spalte, aber nicht an Felsen oder Räubern vorbei.
    .idea = Quere die Spalte des Chamäleons hinter der Spinne und führ sie um den Teich. Die Bö bringt dich ungesehen zurück.
board_earth_the_garden_gate = Das Gartentor
    .tip = Ein Tor ist offen, solange ein Räuber auf der Platte steht. Mosca ist zu leicht.
    .idea = Nimm das Netz so, dass die zwei Schritte auf der Platte enden. Um wieder hinauszukommen, musst du die Spinne dorthin zurückführen.
board_earth_everything_in_the_garden = Kraut und Rüben
    .tip = Fliegenfalle, Kiesel, Chamäleon und Platte. Alle haben noch eine Aufgabe.
    .idea = Verfüttere eine Spinne an die Fliegenfalle. Schieb den Kiesel als Schild nach unten, wo er die andere Spinne auf der Platte hält.

## The Voyage: Io

board_io_hide_behind_me = Geh in Deckung
    .tip = Ein Chamäleon frisst in seiner Reihe und Spalte, bis zum ersten Felsen oder Räuber.
    .idea = Du kannst die Spalte des Chamäleons nur queren, solange die Spinne darin steht. Lass ihr den Vortritt.
board_io_bring_your_own_spider = Spinne bitte mitbringen
    .tip = Das Haus ist vier Schritte entfernt, und nirgends gibt es Deckung.
    .idea = Wo sie ist, nützt die Spinne nichts. Lock sie oben herum heraus und quere, wenn sie die Spalte des Chamäleons herunterkommt.
board_io_bodyguard = Leibwache
    .tip = Wer dir auf den Fersen ist, hält dir auch den Rücken frei.
    .idea = Flieg knapp vor der Spinne in die Reihe des Chamäleons und bleib darin. Die Spinne deckt dich den ganzen Weg.
board_io_moored = Vor Anker
    .tip = Spinnen halten am Ufer. Du musst das nicht.
    .idea = Eine Spinne deckt dich nur, solange sie in der Linie bleibt. Quere dort, wo das Wasser sie festhält.
board_io_hurry_up = Beeil dich
    .tip = Landest du im Netz, ziehen die Räuber zweimal.
    .idea = Die Spinne ist zu langsam, um dich zu decken. Berühr das Netz, um ihr Beine zu machen, und flieg dann andersherum.
board_io_parasol = Schirm
    .tip = Auch ein Kiesel deckt dich. Flieg dagegen, um ihn zu schieben.
    .idea = Der Kiesel gehört direkt vor das linke Chamäleon. Du musst zweimal hinter ihn kommen.
board_io_there_and_back_again = Hin und zurück
    .tip = Spinnen kommen nicht übers Wasser. Das Haus geht auf, wenn der Krümel weg ist.
    .idea = Quere hinter der Spinne, lass sie am fernen Kap stranden, um an den Krümel zu kommen, und hol sie dann als Deckung zurück.

## The Voyage: Jupiter

board_jupiter_express_service = Eilzug
    .tip = Wind trägt dich ein Feld weiter. Spinnen müssen laufen.
    .idea = Der lange Weg ist der schnelle. Bei zwei Feldern pro Zug bist du daheim, ehe die Spinne zurück ist.
board_jupiter_mind_the_gap = Mut zur Lücke
    .tip = Der kurze Weg führt am Frosch vorbei. Es zählt nur, wo du landest.
    .idea = Die ersten Böen setzen dich nah am Frosch ab. Bleib oberhalb, bis du gefahrlos herunterkannst.
board_jupiter_going_nowhere_fast = Rasender Stillstand
    .tip = Es gibt mehr als eine Art, zu bleiben, wo man ist.
    .idea = Wer in den Gegenwind fliegt, wartet. So lockst du die Spinne durch die Lücke hinter dir.
board_jupiter_all_change = Umsteigen
    .tip = Eine Bö pro Zug. Eine Bö, auf die du geweht wirst, tut nichts.
    .idea = Durch den Gegenwind an der Haustür kommst du nicht, aber eine andere Bö kann dich darauf absetzen.
board_jupiter_over_your_head = Überflieger
    .tip = Dem Wind ist egal, wer in ihm steht.
    .idea = Schick die Spinne auf den Dachboden. Zurück schafft sie es nur bis zur Bö, und die hebt dich über sie hinweg.
board_jupiter_quick_getaway = Nichts wie weg
    .tip = Zwei Spinnen, und für jede eine Bö.
    .idea = Führ beide Spinnen um den einzelnen Felsen. Eine Bö bringt dich hinaus, die nächste hält dich vorn.
board_jupiter_the_great_red_spot = Der Große Rote Fleck
    .tip = Dieser Sturm dreht sich seit Jahrhunderten. Mach mit.
    .idea = Quere den Sturm, um die Spinne zu holen. Fahr dann einmal ganz herum und lass sie hinter dem Auge stehen.
board_jupiter_upstairs_downstairs = Treppauf, treppab
    .tip = Der Ausgang ist oben. Das müssen die Spinnen ja nicht wissen.
    .idea = Flieg abwärts, bis eine Spinne tief im Keller ist. Steig dann auf und lass dich von einer Bö auf der anderen Bö absetzen.

## The Voyage: Mars

board_mars_rock_bottom = Tiefpunkt
    .tip = Eine Spinne läuft nie um einen Felsen herum. Halte sie hinter einem.
    .idea = Die Spinne steckt in ihrer Nische, solange du oberhalb bleibst. Fliegst du tief, lässt du sie heraus.
board_mars_wrong_way_first = Erst mal falsch
    .tip = Die Spinne geht dahin, wo du hinzuwollen scheinst.
    .idea = Täusch nach unten an, bis die Spinne in einer Mauerecke sitzt. Dann flieg oben herum.
board_mars_two_spiders_one_stone = Zwei mit einer Klappe
    .tip = Das Haus ist ganz nah. Seine Wache auch.
    .idea = Eine Runde um den einzelnen Stein bringt eine Spinne hinter dich und versenkt die Wache in ihrem Brunnen.
board_mars_sheepdog = Hütehund
    .tip = Der Frosch kommt nicht an der Spinne vorbei. Wohin die Spinne geht, bestimmst du.
    .idea = Hab Geduld und lock die Spinne ihre Gasse hinauf. Sie treibt den Frosch vor sich her, weg vom Haus.
board_mars_room_for_one = Zimmer frei
    .tip = Eine Spinne steckt schon fest. Ist es die richtige?
    .idea = In die Nische passt eine Spinne. Lass diese heraus, und die Wache nimmt ihren Platz ein.
board_mars_parting_company = Getrennte Wege
    .tip = Die beiden gehen überall gemeinsam hin. Muss das sein?
    .idea = Lock beide nach oben und kehr um, wenn erst eine über die Mauer ist. Die andere fällt in die Nische.
board_mars_the_face_on_mars = Das Marsgesicht
    .tip = Es hat zwei Spinnen im Bart und etwas im Auge.
    .idea = Lass eine Spinne nah heran und führ sie ums linke Auge. Das holt die andere die Wange herauf.
board_mars_tunnel_vision = Tunnelblick
    .tip = Ein Tunnel hat zwei Enden, und an jedem eine Spinne.
    .idea = Flieg nur in den Tunnel, um die obere Spinne am fernen Ende hineinzulocken. Dann zurück und außen herum.

## The Voyage: Mercury

board_mercury_good_morning_frog = Guten Morgen, Frosch
    .tip = Flieg zum roten Haus. Ein Frosch hüpft, wenn du ziehst, und frisst auf den gestrichelten Feldern.
    .idea = Der Frosch hüpft nach deinem Zug. Lass also Platz für seinen Sprung und seine Zunge.
board_mercury_sentry_duty = Wachdienst
    .tip = Mosca kann in die Dornen, ein Frosch nicht. Wo kann dieser überhaupt sein?
    .idea = Der Frosch pendelt ewig auf seinen zwei Feldern, der kurze Weg wird also nie frei. Das Haus hat noch eine Tür.
board_mercury_safe_as_houses = Trautes Heim
    .tip = Lande auf dem Haus, und du hast gewonnen, auch mit einem Frosch daneben.
    .idea = Das Haus ist neben einem Frosch sicher, die Schwelle nicht. Komm von einer Seite, die er nicht erreicht.
board_mercury_look_before_you_leap = Erst wägen, dann wagen
    .tip = Ein Schritt kann sicher sein, und doch bleibt danach kein sicherer mehr.
    .idea = Der Frosch kann anfangs nur in eine Richtung hüpfen, und von dort sperrt er den oberen Weg.
board_mercury_make_up_your_mind = Entscheide dich
    .tip = Der Frosch kann auf jeder Seite herum, aber nicht auf beiden.
    .idea = Der Frosch muss hüpfen, also wählt er vor dir. Schau, welche Seite er nimmt, und nimm die andere.
board_mercury_fly_sandwich = Fliege auf Toast
    .tip = Zähl die Sprünge bis zum Ende seiner Gasse. Steckst du dann zwischen Frosch und Felsen?
    .idea = Der Frosch kommt aus seiner Gasse, wenn du gerade davor bist. Bleib auf der fernen Spur, bis du vorbei bist.
board_mercury_the_frog_chorus = Der Froschchor
    .tip = Ein Frosch ist frei, einer eingesperrt. Der freie kann nicht überallhin folgen.
    .idea = Komm vor dem freien Frosch heraus. Überlass dann den unteren Weg dem eingesperrten und steig die Hecke ganz hinauf.
board_mercury_no_pushing_at_the_back = Nicht drängeln da hinten
    .tip = Zwei Frösche teilen nie ein Feld. Ist ein Weg besetzt, nimmt ein Frosch den anderen.
    .idea = Der hintere Frosch lässt dem vorderen nur den Weg nach vorn. Bleib unten, bis du an ihrem Tunnel vorbei bist.

## The Voyage: Neptune

board_neptune_dry_feet = Trockene Füße
    .tip = Mosca fliegt übers Wasser. Eine Spinne hält am Ufer und bleibt dort.
    .idea = Lock die Spinne an ein Ende des Teichs. Sie hängt am Ufer fest, während du daneben übersetzt.
board_neptune_desert_island = Einsame Insel
    .tip = Die Spinne kommt nicht von ihrer Insel. Der Frosch schwimmt überallhin.
    .idea = Lass die Spinne am Nordkap der Insel stranden, und zwar bevor der Frosch heranschwimmt.
board_neptune_separate_beaches = Getrennte Strände
    .tip = Such jeder Spinne einen Platz am Wasser, und die Mitte gehört dir.
    .idea = Park eine Spinne in der oberen Bucht und die andere in der unteren. Dann flieg zwischen ihnen durch.
board_neptune_all_ashore = Alle an Land
    .tip = Drei Wachen und ein Teich. Auf der Seite des Hauses darf keine bleiben.
    .idea = Lock die Spinnen oben um den Teich und auf deine Seite herunter. Eine bleibt in der Bucht hängen.
board_neptune_race_you_up_the_beach = Wettlauf am Strand
    .tip = Sie hält am Ufer mit dir Schritt. Wind trägt dich ein Feld weiter.
    .idea = Die Böen wehen vom Haus weg, sind aber schneller als die Spinne. Lande vor ihr und lass sie hinter der Bucht zurück.
board_neptune_round_the_headland = Ums Kap herum
    .tip = Landest du im Netz, zieht die Spinne zweimal. Das gilt auch an Ecken.
    .idea = Das ferne Netz holt die Spinne das ganze Ufer herauf. Führ sie um die Ecke, von wo sie nicht zurückkann.
board_neptune_island_hopping = Inselhüpfen
    .tip = Zwei Inseln, auf jeder eine Wache. Wind trägt dich ein Feld weiter.
    .idea = Lock die erste Wache an ihren Südstrand und quere im Norden. Segle dann herum zur Bö der zweiten Insel.
board_neptune_all_the_way_round = Einmal rundherum
    .tip = Das Haus scheint nah. Wind trägt dich ein Feld weiter, ob du willst oder nicht.
    .idea = Segle ganz um die Insel, zuerst im Süden. Dann sitzt an jedem Kap eine Spinne, und der nahe Strand ist leer.

## The Voyage: Phobos

board_phobos_shove_over = Schiebung
    .tip = Flieg gegen einen Kiesel, um ihn zu schieben, wenn dahinter frei ist.
    .idea = Ein Kiesel rollt nie aufs Haus. Hör auf zu schieben, solange du noch um ihn herumkommst, und schubs ihn beiseite.
board_phobos_road_closed = Straße gesperrt
    .tip = Keine Spinne kommt an einem Kiesel vorbei oder kann ihn schieben.
    .idea = Dir ist der Kiesel nicht im Weg, aber der Spinne könnte er es sein. Sperr ihren Weg, bevor du deinen nimmst.
board_phobos_a_nook_of_its_own = Eine eigene Nische
    .tip = Diese Spinne kann nirgends stecken bleiben. Noch nicht.
    .idea = Schieb den Kiesel, so weit es geht, dann bildet er eine Nische. Lock die Spinne hinein.
board_phobos_budge_up = Rück mal
    .tip = Frösche meiden Dornen, aber ihre Zungen reichen hinein.
    .idea = Bring den Kiesel ins Gehege des Froschs und dräng ihn damit ans hintere Ende.
board_phobos_keep_it_dry = Trocken lagern
    .tip = Spinnen kommen nicht übers Wasser, aber ein versenkter Kiesel macht trockenen Boden.
    .idea = Der Kiesel ist die Tür zum Hof der Spinne. Öffne sie von der Wasserseite und lass die Spinne draußen.
board_phobos_windbreak = Windschutz
    .tip = Eine Bö trägt dich ein Feld weit, wenn kein Felsen oder Kiesel im Weg ist.
    .idea = Die Bö weht dich jedes Mal an der Tür vorbei. Bring die Spinne hinter dich und schieb den Kiesel dahin, wo die Bö dich absetzen würde.
board_phobos_a_bridge_too_far = Goldene Brücke
    .tip = Ein versenkter Kiesel macht trockenen Boden. Das Haus geht auf, wenn der Krümel weg ist.
    .idea = Der Krümel ist nur sicher, wenn die Spinne am anderen Ufer ist. Bau ihr flussaufwärts eine Brücke und häng sie flussabwärts ab.

## The Voyage: Pluto

board_pluto_waste_not = Aufessen!
    .tip = Das Haus bleibt zu, bis jeder Krümel weg ist. Die Reihenfolge wählst du.
    .idea = Hol den Krümel auf der Seite der Spinne, solange noch Zeit ist, und kehr dann um.
board_pluto_back_of_the_cupboard = Hinten im Schrank
    .tip = Hinein geht es leicht. Für den Rückweg brauchst du einen Schritt Reserve.
    .idea = Führ die Spinne weit unter die Mauer. Dort hängt sie fest, während du in den Schrank und wieder hinaus fliegst.
board_pluto_nobody_home = Keiner daheim
    .tip = Solange Krümel übrig sind, ist das Haus ein Feld wie jedes andere.
    .idea = Flieg zuerst zum verschlossenen Haus und warte dort. Das lockt die Spinne von den Krümeln weg.
board_pluto_save_it_for_later = Für später
    .tip = Spinnen kommen nicht übers Wasser. Der nächste Krümel ist nicht immer der erste.
    .idea = Lass den Krümel vor deiner Nase liegen. Hol den fernen, lock die Spinne ihre Landzunge hinab und komm von unten zurück.
board_pluto_join_the_dots = Punkt zu Punkt
    .tip = Mit einer Spinne auf den Fersen gibt es kein Zurück. Bist du im Netz, zieht sie zweimal.
    .idea = Hol sofort den Krümel in der Ecke. Such dann eine Linie durch die übrigen, die nie kehrtmacht.
board_pluto_frog_in_a_bottle = Gut verkorkt
    .tip = Diese Spinne wäre ein guter Korken, solange sie stillhält.
    .idea = Verkork die Flasche des Froschs mit der Spinne. Die oberste Reihe zieht den Korken, heb sie dir also bis zuletzt auf.
board_pluto_the_heart_of_pluto = Plutos Herz
    .tip = So nah, und beide Krümel so gut bewacht. Spinnen kommen nicht übers Wasser.
    .idea = Lass beide Krümel liegen und führ die nahe Spinne um die Herzspitze. Quere dann zurück, die andere im Schlepptau.
board_pluto_put_it_back = Zurücklegen
    .tip = Auch ein leerer Schrank ist ein Schrank. Spinnen kommen nicht übers Wasser.
    .idea = Leer den Schrank sofort. Steck dann die Spinne hinein und flieg oben herum zum anderen Krümel.

## The Voyage: Saturn

board_saturn_sticky_feet = Klebefüße
    .tip = Landest du im Netz, zieht die Spinne zweimal. Zähl die Netze.
    .idea = Dein Vorsprung reicht für ein Netz, aber nicht für zwei. Quere, wo sie am dünnsten sind.
board_saturn_stuck_on_purpose = Gern auf den Leim
    .tip = Manchmal soll sich die Spinne beeilen.
    .idea = Lande absichtlich im Netz. Der Extraschritt zieht die Spinne hinter dich, und du kannst sie um einen Felsen führen.
board_saturn_all_that_for_nothing = Alles für die Katz
    .tip = Einer Spinne, die nirgends hinkann, nützen zwei Schritte nicht mehr als einer.
    .idea = Quere die Netze hinter der Höhle der Spinne, wo ihre beiden Schritte am Felsen verpuffen.
board_saturn_yo_yo = Jo-Jo
    .tip = Wind trägt dich ein Feld weiter, auch dahin zurück, wo du warst.
    .idea = Lass dich von der Bö zweimal ins selbe Netz werfen. Die Spinne eilt herauf, und du führst sie um die Mauer.
board_saturn_reel_them_in = An der Angel
    .tip = Ein Netz im richtigen Moment bringt beide Spinnen dahin, wo du sie haben willst.
    .idea = Das Netz über der Lücke zieht beide Spinnen im Gänsemarsch hinter dich.
board_saturn_saving_up = Sparstrumpf
    .tip = Eine Bö bringt dir einen Schritt. Ein Netz kostet dich einen.
    .idea = Vor der Tür liegen zwei Netze. Führ die Spinne einmal um die Felsen und hol dir auf den Böen einen Vorsprung.
board_saturn_running_rings = Ring frei
    .tip = Jede Spinne muss verstaut werden, und jede auf ihre Art.
    .idea = Berühr den nahen Ring, um eine Spinne auf den fernen zu hieven. Führ dann auch die Wache dorthin.
board_saturn_easy_does_it = Immer sachte
    .tip = Jede Landung im Netz kurbelt sie heran. Pass auf, wie weit.
    .idea = Lande in Netzen, um beide Spinnen oben entlangzukurbeln. Für den letzten Schritt stoß stattdessen an.

## The Voyage: Titan

board_titan_feeding_time = Fütterung
    .tip = Eine Fliegenfalle frisst das erste Tier, das auf ihr landet, auch dich, und ist dann weg.
    .idea = Jemand muss zuerst durch die Tür. Stell dich so, dass der Weg der Spinne zu dir über die Fliegenfalle führt.
board_titan_mind_your_step = Vorsicht, Stufe
    .tip = Eine Spinne folgt dir auch hinter einer Mauer und schaut nie nach unten.
    .idea = Die Fliegenfalle liegt weit ab von deinem Weg, aber die Spinne geht überall mit. Führ sie hin.
board_titan_one_each = Für jede eine
    .tip = In jeder Fliegenfalle ist Platz für eine.
    .idea = Zwei Fliegenfallen sperren den Weg, also braucht jede eine Spinne. Zieh eine nach unten, die andere quer.
board_titan_starter = Vorspeise
    .tip = Wer ist zuerst bei der Fliegenfalle?
    .idea = Die Spinne treibt den Frosch in die Fliegenfalle und kommt heil heraus. Sei bereit, sie um den Felsen zu führen.
board_titan_not_that_one = Nicht die da
    .tip = Eine Spinne, zwei Fliegenfallen. Nur eine davon ist dir im Weg.
    .idea = Der kurze Weg zieht die Spinne in die falsche Fliegenfalle. Halte sie unten, bis sie daran vorbei ist.
board_titan_hard_to_swallow = Schwer verdaulich
    .tip = Eine Fliegenfalle schluckt einen Kiesel, den du daraufschiebst.
    .idea = Die Spinne ist für die erste Fliegenfalle, der Kiesel für die zweite. Schieb ihn erst hinein, wenn die Spinne weg ist.
board_titan_three_courses = Drei Gänge
    .tip = Drei Spinnen, drei Fliegenfallen. Spinnen kommen nicht übers Wasser.
    .idea = Zwei Spinnen räumen die zwei Türen frei. Hol die dritte und nutz den Teich, um die letzte Falle zwischen euch zu bringen.

## The Voyage: Uranus

board_uranus_do_not_feed_the_frog = Frosch nicht füttern
    .tip = Ein Frosch hüpft nicht in Dornen, aber seine Zunge reicht hinein.
    .idea = Der Frosch ist eingesperrt, doch die Hecke um sein Gehege ist in Reichweite. Mach einen größeren Bogen.
board_uranus_cutting_corners = Um die Ecke gedacht
    .tip = Ein Teil dieser Hecke ist außer Reichweite. Zungen gehen nicht diagonal.
    .idea = Flieg Slalom zwischen den zwei Gehegen und berühr nur ihre Ecken.
board_uranus_who_left_the_gate_open = Wer ließ das Tor auf?
    .tip = Diese Gehege haben keinen Deckel, und du stehst in einem.
    .idea = Verlass das Gehege am offenen Ende und nimm den langen Weg, vor dem Frosch her.
board_uranus_heads_or_tails = Kopf oder Zahl
    .tip = Zwei Wege führen herum, und der freie Frosch kann nur einen nehmen.
    .idea = Warte ab, wohin der freie Frosch hüpft, und nimm dann den anderen Weg.
board_uranus_straight_through_the_roses = Mitten durch die Rosen
    .tip = Dornen machen einer Spinne nichts aus, und kein Frosch frisst sie.
    .idea = Die Spinne kann durchs Froschgehege, du nicht. Lock sie ganz hindurch und flieg um das Ende herum.
board_uranus_second_wind = Zweite Luft
    .tip = Eine Bö trägt dich ein Feld weiter. Die Spinne kennt eine Abkürzung.
    .idea = Flieg in die Hecke, damit die Spinne dir folgt. Zurück kürzt sie direkt vor dem Frosch ab, also brauchst du die Bö.
board_uranus_the_hanging_gardens = Die Hängenden Gärten
    .tip = Ein Netz lässt die anderen zweimal ziehen. Eine Bö trägt dich ein Feld weiter.
    .idea = Park die Spinne erst an den Felsen. Damit ist das Netz zwischen den Gehegen bezahlt, und die Bö erledigt den Rest.
board_uranus_the_scenic_route = Panoramaweg
    .tip = Das Haus ist vier Schritte entfernt, Spinnenlinie.
    .idea = Flieg in die ferne Ecke, bis die Spinne durch die Hecke ist, die der Frosch bewacht. Dann den ganzen Weg zurück.

## The Voyage: Venus

board_venus_dinner_guest = Gast zum Essen
    .tip = Eine Spinne geht in jedem Zug auf dich zu und frisst nur auf ihrem eigenen Feld.
    .idea = Solange du weiterfliegst, holt die Spinne nicht auf. Gewinn einen Schritt Abstand und halt nicht an.
board_venus_bump_and_run = Anstoß
    .tip = Flieg zum Warten gegen den Rand, und die Spinne muss ziehen. Das Haus ist sicher, auch mit ihr darin.
    .idea = Fliegst du sofort, trifft dich die Spinne in der Lücke. Warte einen Zug, und sie kommt aus dem Takt.
board_venus_follow_the_leader = Immer mir nach
    .tip = Eine Spinne vor dir ist ein Problem. Eine Spinne hinter dir ist Gesellschaft.
    .idea = Lock die Spinne aus der Gasse. Dann kann sie dir nur um die Felsen nachlaufen.
board_venus_after_you = Nach Ihnen
    .tip = Zwei Spinnen teilen nie ein Feld. Lock beide heraus und such dir etwas zum Umfliegen.
    .idea = Flieg ihnen entgegen und wende um den einzelnen Felsen. Eine blockiert die andere, und beide reihen sich hinten ein.
board_venus_traffic_jam = Stau
    .tip = Spinne und Frosch teilen nie ein Feld, und diese Lücke ist eng.
    .idea = Flieg nach unten, damit die Spinne das Haus verlässt und frontal auf den Frosch trifft. Sie blockieren einander, und du fliegst oben herum.
board_venus_fashionably_late = Vornehm verspätet
    .tip = Man muss nicht gehen, bevor alle da sind.
    .idea = Die obere Spinne steckt fest, solange du stillhältst. Lass die andere ganz herankommen und flieg dann los, beide hinter dir.
board_venus_conga_line = Polonaise
    .tip = Stell alle in einer Reihe auf, bevor der Tanz beginnt.
    .idea = Warte oben, bis die Spinnen hintereinander stehen. Lock sie durch die Mitte und führ sie um den großen Felsen.
board_venus_two_left_feet = Zwei linke Füße
    .tip = Die beiden sind nicht im selben Takt. Einmal anstoßen reicht nicht.
    .idea = Lock beide Spinnen nach ganz unten und stoß für jede einmal an. Dann kehr um und flieg links hinauf.

## Generated boards

board_generated_title =
    { FORM($name, "gender") ->
        [m] { FORM($mood, "m") }
        [n] { FORM($mood, "n") }
       *[f] { $mood }
    } { $name }
board_mood_quiet = Stille
    .m = Stiller
    .n = Stilles
board_mood_crooked = Krumme
    .m = Krummer
    .n = Krummes
board_mood_misty = Neblige
    .m = Nebliger
    .n = Nebliges
board_mood_sleepy = Müde
    .m = Müder
    .n = Müdes
board_mood_hidden = Versteckte
    .m = Versteckter
    .n = Verstecktes
board_mood_moonlit = Mondhelle
    .m = Mondheller
    .n = Mondhelles
board_mood_tangled = Wirre
    .m = Wirrer
    .n = Wirres
board_mood_golden = Goldene
    .m = Goldener
    .n = Goldenes
board_mood_lonely = Einsame
    .m = Einsamer
    .n = Einsames
board_mood_whispering = Flüsternde
    .m = Flüsternder
    .n = Flüsterndes
board_scene_stones = Steine
    .gender = p
board_scene_pond = Teich
    .gender = m
board_scene_thicket = Dickicht
    .gender = n
board_scene_breeze = Brise
    .gender = f
board_scene_cobwebs = Spinnweben
    .gender = p
board_scene_picnic = Picknick
    .gender = n
board_scene_marsh = Sumpf
    .gender = m
board_scene_gale = Sturm
    .gender = m
board_scene_hedgerow = Hecke
    .gender = f
board_scene_shore = Ufer
    .gender = n
board_scene_hollow = Senke
    .gender = f
board_scene_bramble_patch = Gestrüpp
    .gender = n
board_scene_ford = Furt
    .gender = f
board_scene_lookout = Ausguck
    .gender = m
board_scene_gatehouse = Torhaus
    .gender = n
board_scene_bower = Laube
    .gender = f
board_scene_rockery = Steinbeet
    .gender = n
board_scene_ambush = Hinterhalt
    .gender = m
board_scene_gully = Klamm
    .gender = f
board_scene_drawbridge = Zugbrücke
    .gender = f
board_scene_hothouse = Treibhaus
    .gender = n
board_scene_quarry = Steinbruch
    .gender = m
board_scene_watchtower = Wachturm
    .gender = m
board_scene_cloister = Kreuzgang
    .gender = m
board_scene_larder = Kammer
    .gender = f
board_scene_weir = Wehr
    .gender = n
board_scene_loom = Webstuhl
    .gender = m
board_scene_snare = Schlinge
    .gender = f
