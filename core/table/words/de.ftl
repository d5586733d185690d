### German, translated by a language model. Glossary: stock Talon, waste Ablage, foundation Zielstapel, home im/ins Ziel, column Spalte,
### run Folge, deal Spiel, game Partie, move Zug, draw ziehen, twin Zwilling, refresh Wenden, pass Durchgang, undo Rücknahme (button: Zurück),
### par Par, coach Coach, solver Löser, hint Tipp, tip Hinweis, review Analyse, Finish Abräumen. The card form "opening" begins a sentence.
### Drill Übung, plan Plan, step Schritt, bookmark Lesezeichen, variation Variante, game (its rules) Spielart, your play Leistung.

## Common

app-name = Vierzig Diebe
game-name = { $rules ->
   *[classic] Klassisch
    [points] Punkte
    [napoleons-square] Napoleons Quadrat
    [josephine] Josephine
    [forty-and-eight] Vierzig und Acht
    [limited] Begrenzt
}
ok = OK
cancel = Abbrechen
close = Schließen
back = Zurück
done = Fertig
play = Spielen
save = Speichern
stop = Stopp
delete = Löschen
today = Heute
skip = Überspringen
off = Aus
none-yet = noch nichts
list-gap = ,{" "}
detail-gap = {" "}·{" "}
percent = { $value } %
deal-numbered = Spiel { $number }
deal-custom = Eigenes Spiel
count-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
count-undos = { $count ->
    [0] Keine Rücknahme
    [one] { $count } Rücknahme
   *[other] { $count } Rücknahmen
}
count-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
places-gap = ;{" "}

## Cards and piles

card = { $form ->
   *[plain] {""}
    [opening] { $rank ->
        [1] Das
        [11] Der
        [13] Der
       *[other] Die
    }{" "}
    [nominative] { $rank ->
        [1] das
        [11] der
        [13] der
       *[other] die
    }{" "}
    [accusative] { $rank ->
        [1] das
        [11] den
        [13] den
       *[other] die
    }{" "}
    [dative] { $rank ->
        [1] dem
        [11] dem
        [13] dem
       *[other] der
    }{" "}
}{ $suit ->
    [0] Kreuz
    [1] Pik
    [2] Herz
   *[3] Karo
}-{ $rank ->
    [1] Ass
    [11] { $form ->
        [accusative] Buben
        [dative] Buben
       *[plain] Bube
    }
    [12] Dame
    [13] König
   *[other] { $rank }
}
cards = { CARD($cards) }
pile-stock = { $count ->
    [0] Talon, leer
    [one] Talon, noch eine Karte
   *[other] Talon, noch { $count } Karten
}
pile-refresh = Talon, leer. Wenden kostet { $price ->
    [one] { $price } Punkt
   *[other] { $price } Punkte
}
pile-second-pass = Talon, leer. Wende die Ablage für den zweiten Durchgang
pile-waste = { $count ->
    [0] Ablage, leer
    [one] Ablage, { CARD($top) }
   *[other] Ablage, { CARD($top) }, { $count } Karten
}
pile-foundation = { $count ->
    [0] Zielstapel { $number }, leer, im Paar für { $suit ->
        [0] Kreuz
        [1] Pik
        [2] Herz
       *[3] Karo
    }
   *[other] Zielstapel { $number }, { CARD($top) }
}
pile-column = { $count ->
    [0] Spalte { $number }, leer
    [one] Spalte { $number }, { CARD($top) }, allein
   *[other] Spalte { $number }, { CARD($top) }. Darunter: { CARD($under) }
}
pile-waste-spread = Ablage, { CARD($top) }, { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}. Darunter: { CARD($under) }
pile-held = { $pile }. Aufgenommen
pile-marked = { $pile }. Zum Spielen markiert
pile-aimed = { $pile }. Zum Anlegen markiert
find-related = Zwilling und Nachbarn finden
find-related-next = Dasselbe für die Karte darunter
related-card = { CARD($card) }.
related-twin = Zwilling: { $places }.
related-parents = Passt auf { CARD($card, form: "accusative") }: { $places }.
related-children = Darauf passt { CARD($card, form: "nominative") }: { $places }.
where-column = { $under ->
    [0] Spalte { $number }, frei
    [one] Spalte { $number }, unter einer Karte
   *[other] Spalte { $number }, unter { $under } Karten
}
where-waste = { $under ->
    [0] oben auf der Ablage
    [one] in der Ablage, unter einer Karte
   *[other] in der Ablage, unter { $under } Karten
}
related-key = {"="} Zwilling    ↑ eins höher    ↓ eins tiefer
where-home = { $twins ->
   *[single] im Ziel
    [both] beide im Ziel
}
where-stock = { $twins ->
   *[single] im Talon
    [both] beide im Talon
}
where-unseen = { $twins ->
   *[single] im Talon oder in der Ablage
    [both] beide im Talon oder in der Ablage
}
move-home = Auf Zielstapel legen
move-onto = { $moves ->
    [one] In Spalte { $number } legen, auf { CARD($onto, form: "accusative") }
   *[other] In Spalte { $number } legen, die ganze Folge auf { CARD($onto, form: "accusative") }, in { $moves } Zügen
}
move-run-onto = In Spalte { $number } legen, die ganze Folge auf { CARD($onto, form: "accusative") }
move-to-empty = In die leere Spalte { $number } legen
carry-to-empty = { $moves ->
    [one] Die Folge ab { CARD($card, form: "dative") } in die leere Spalte { $number } legen
   *[other] Die Folge ab { CARD($card, form: "dative") } in die leere Spalte { $number } legen, in { $moves } Zügen
}

## The table

menu = Menü
this-game = Diese Partie
new-game = Neue Partie
other-games = Andere Spielarten
practice = Üben
practice-detail = Übungen und Rätsel
records = Ergebnisse
records-detail = Siege und beste Partien
daily-deals = Tagesspiele
daily-deals-detail = Kalender und Pokale
learn-detail = Regeln und Lektion
settings-detail = Karten, Ton, Sprache
undo = Zurück
undo-caption = Zurück −{ $price }
undo-priced = Zurück, kostet { $price ->
    [one] { $price } Punkt
   *[other] { $price } Punkte
}
redo = Vor
refresh = Wenden
refresh-caption = Wenden −{ $price }
price-caption = −{ $price }
refresh-priced = Wenden, kostet { $price ->
    [one] { $price } Punkt
   *[other] { $price } Punkte
}
finish = Abräumen
new = Neu
new-deal = Neues Spiel
restart = Neustart
restart-deal = Spiel neu starten
moves = Züge
score = Punkte
home = Im Ziel
time = Zeit
figure-inline = { $caption } { $value }
figure-spoken = { $caption }: { $value }
title-helped = { $name }, mit Hilfe
title-par = Par { $par }
title-pass = Durchgang { $pass }/{ $passes }
best-classic = Rekord: { $result }
best-points = Rekord: { $result } · Schnitt: { $average } in { $games ->
    [one] { $games } Partie
   *[other] { $games } Partien
}
best-none = Rekord: noch keiner

## What has just happened, for a screen reader

did-pick-up = { CARD($card) } aufgenommen.
did-put-down = Wieder hingelegt.
did-draw = { CARD($card) } gezogen. Noch { $left }.
did-move = { $to ->
    [foundation] { CARD($card) } auf einen Zielstapel.
   *[column] { CARD($card) } in Spalte { $number }.
}
did-run = { $count ->
    [one] { CARD($cards) } in Spalte { $number }.
   *[other] { CARD($cards) } in Spalte { $number }, in { $count } Zügen.
}
did-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
} gespielt.
did-refresh = Die Ablage ist gewendet. { $left } im Talon.
did-undo = { $count ->
    [one] Zurückgenommen.
   *[other] { $count } Züge zurückgenommen.
}

## Refusals

refuse-won = Diese Partie ist gewonnen. Starte ein neues Spiel.
refuse-ended = Diese Partie ist beendet. Starte ein neues Spiel.
refuse-stock-empty = Der Talon ist leer, und es gibt keinen weiteren Durchgang.
refuse-no-card = Dort liegt keine Karte zum Aufnehmen.
refuse-no-move = Für { CARD($card, form: "accusative") } gibt es keinen Zug.
refuse-column = { CARD($card, form: "opening") } passt nicht auf { CARD($onto, form: "accusative") }, nur auf { CARD($parent, form: "accusative") }.
refuse-king = { CARD($card, form: "opening") } passt nicht auf { CARD($onto, form: "accusative") }. Ein König braucht eine leere Spalte.
refuse-foundation = { CARD($card, form: "opening") } kann noch nicht ins Ziel. Dort muss erst { CARD($below, form: "nominative") } oben liegen.
refuse-between-foundations = Die Karte ist schon im Ziel und kann den Stapel nicht wechseln.
refuse-take-back = In dieser Spielart bleibt eine Karte auf ihrem Zielstapel.
refuse-onto-waste = Auf Talon und Ablage kannst du keine Karten legen.
refuse-stock-not-empty = Ist der Talon leer, kannst du die Ablage für einen weiteren Durchgang wenden. Das kostet Punkte.
refuse-waste-empty = Talon und Ablage sind beide leer.
refuse-nothing-to-undo = Es gibt nichts zurückzunehmen.
refuse-nothing-to-redo = Es gibt nichts zu wiederholen.
refuse-refresh-final = Wenden ist endgültig und lässt sich nicht zurücknehmen.
refuse-price = Das kostet { $price ->
    [one] { $price } Punkt
   *[other] { $price } Punkte
}, und du hast { $score }.
refuse-undo-price = Das kostet { $price ->
    [one] { $price } Punkt
   *[other] { $price } Punkte
}: { $fee } für die Rücknahme, den Rest für das, was die Zielstapel verlässt. Du hast { $score }.
refuse-too-long = Diese Partie hat die Grenze von { $limit } Aktionen erreicht.
refuse-watching = Das ist die Lösung. Schließe sie, um weiterzuspielen.
refuse-other = Das erlauben die Regeln nicht.
refuse-run = Karten werden nur einzeln bewegt, auch aus einer Folge.
refuse-no-room = Für { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
} brauchst du { $needed ->
    [one] eine leere Spalte
   *[other] { $needed } leere Spalten
} zum Umlegen{ $target ->
    [empty] , zusätzlich zu der, in der sie landen. Übrig hast du { $spare }.
   *[taken] . Du hast { $spare }.
}

## Endings

standing-classic = { $home } von { 104 } Karten im Ziel nach { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}.
standing-points = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}, { $home } von { 104 } Karten im Ziel nach { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}.
won-title = Gewonnen!
won-announcement = Alle Karten sind im Ziel. Du hast in { $moves } Zügen gewonnen!
perfect-title = Eine perfekte Partie!
won-points-title = Gewonnen mit { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkten
}!
won-text = Alle Karten sind im Ziel.
result-place = { $place ->
    [1] Das ist die beste deiner Partien.
   *[other] Das ist Platz { $place } unter deinen besten Partien.
}
result-fewest-moves = So wenige Züge wie noch nie!
result-best-score = So viele Punkte wie noch nie!
result-fastest = Dein bisher schnellster Sieg!
result-streak = { $wins } Siege in Serie!
result-first-win = Dein erster Sieg!
result-par = Par ist die Zahl der Züge, die der Computer gebraucht hat.
result-milestone = Neuer Meilenstein: { $milestone }.
par = Par
ended-title = Partie beendet
stuck-title = Es geht nicht weiter
stuck-way-back = „Umkehren“ sucht einen Zug, ab dem du noch gewinnen kannst.
needs-refresh-title = Der Durchgang ist vorbei
refresh-offer = Für { $price ->
    [one] { $price } Punkt
   *[other] { $price } Punkte
} kannst du die Ablage wenden.
end-game = Beenden
end-title = Diese Partie beenden?
end-text = Sie wird mit diesem Stand eingetragen: { $standing }
leave = Verlassen
leave-and-restart = Verlassen und neu starten
leave-title = Zu einem anderen Spiel wechseln?
restart-title = Dieses Spiel neu starten?
leave-text = Damit endet deine Partie „{ $game }“: { $standing }
refresh-title = Für { $price ->
    [one] { $price } Punkt
   *[other] { $price } Punkte
} noch einen Durchgang kaufen?
refresh-needless = Nicht nötig: Mit „Abräumen“ gewinnst du schon jetzt.
refresh-text = Die Ablage wird wieder zum Talon, in derselben Reihenfolge. Das kostet { $price }, danach hast du { $left }. Es ist endgültig.

## Choosing and sharing deals

deal-by-number = Spiel nach Nummer
number-label = Spielnummer
number-text = Dieselbe Nummer gibt allen dieselben Karten. Du kannst auch einen Link einfügen oder eine ganze Nachricht mit Link.
number-empty = Gib die Nummer eines Spiels ein.
number-not-a-digit = Eine Spielnummer hat nur Ziffern, und „{ $sign }“ ist keine.
number-separator = Eine Spielnummer ist eine ganze Zahl. Dieses „{ $sign }“ trennt keine Zifferngruppen.
number-other = Das ist keine Spielnummer.
number-zero = Spielnummern beginnen bei { 1 }.
number-too-long = Eine Spielnummer hat höchstens { 20 } Ziffern.
bad-deal = Das Spiel lässt sich nicht öffnen
bad-record = Seine Aufzeichnung ist beschädigt.
link-refused = Der Link lässt sich nicht öffnen. { $cause }
link-unknown = Er nennt kein Spiel. Ein Spiel-Link sieht so aus: fortythieves://deal/123.
paste-two-deals = Hier stehen zwei verschiedene Spiele, { $one } und { $other }. Gib nur eines an.
paste-two-games = Hier stehen zwei verschiedene Spielarten, „{ $one }“ und „{ $other }“. Gib nur eine an.
paste-other-shuffle = Spiel ms{ $number } in PySolFC hat andere Karten als Spiel { $number }. Gleich sind sie nur unter { 32000 }.
paste-too-long = Der Text ist zu lang, um darin nach einem Spiel zu suchen.
paste-other-game = Das ist ein Spiel einer anderen Patience. Seine Nummer ergäbe hier andere Karten.
paste-card-count = Ein Spiel hat { 104 } Karten, dieses hat { $count }.
paste-not-two-packs = Ein Spiel hat jede Karte zweimal. { CARD($card, form: "opening") } kommt hier { $count }-mal vor.
paste-not-a-card = Eines der Wörter ist keine Karte. Schreib jede mit Wert und Farbe auf Englisch, etwa AS oder TD.
link-rules = Er nennt eine Spielart, die es in dieser App nicht gibt.
link-date = Dieses Datum gibt es nicht. Der Link zu einem Tag sieht so aus: fortythieves://daily/2027-02-20.
share-deal = Spiel teilen
share-text = { $rules ->
    [classic] Probier Spiel { $number } in „Vierzig Diebe“, nach klassischen Regeln: { $link }
    [points] Probier Spiel { $number } in „Vierzig Diebe“, nach Punkteregeln: { $link }
   *[other] Probier Spiel { $number } in „{ $game }“: { $link }
}
game-summary = { $rules ->
   *[classic] Vierzig Diebe mit einem Durchgang.
    [points] Vierzig Diebe um Punkte. Rücknahmen kosten.
    [napoleons-square] Zwölf Spalten, Folgen wandern am Stück.
    [josephine] Folgen wandern am Stück.
    [forty-and-eight] Acht Spalten, zwei Durchgänge.
    [limited] Zwölf kurze Spalten.
}
game-hardness = { $rules ->
   *[classic] Leicht bis sehr schwer.
    [points] Leicht bis sehr schwer.
    [napoleons-square] Leicht.
    [josephine] Eher schwer.
    [forty-and-eight] Schwer.
    [limited] Schwer.
}

kind-any = Beliebig
kind-any-detail = Zufällig gemischt. Manche sind unlösbar, alle sind schwer.
kind-shuffled-detail = Zufällig gemischt. Vielleicht nicht lösbar.
kind-winnable = Lösbar
kind-winnable-detail = Der Computer hat es gewonnen, also kannst du es auch.
kind-easy = Leicht
kind-easy-detail = Lösbar und verzeiht Fehler.
kind-medium = Mittel
kind-medium-detail = Lösbar, mit Umsicht.
kind-hard = Schwer
kind-hard-detail = Lösbar. Rechne mit Rücknahmen oder einem neuen Anlauf.

## The daily deal

daily-deal = Tagesspiel
todays-deal = Heutiges Spiel
daily-invitation = Jeden Tag ein neues. Lösbar, mit Umsicht.
daily-tomorrow = Gewonnen! Morgen kommt ein neues Spiel.
daily-play = Heutiges Spiel starten
daily-play-past = Dieses Spiel starten
daily-again = Nochmal spielen
daily-continue = Fortsetzen
daily-text = Es ist lösbar und für alle gleich. Par: { $par } Züge.
daily-ahead = Dieser Tag kommt erst noch. Sein Spiel findest du dann hier.
daily-late-note = Beginnst du ein Spiel erst nach seinem Tag, steht es im Kalender, zählt aber für keine Serie.
earlier-month = Voriger Monat
later-month = Nächster Monat
calendar-note = Tippe auf einen Tag, um ihn zu spielen. Gold heißt: am selben Tag begonnen, und gewonnen.
day-result = { $date }: { $result }
day-today = { $date }: heute, noch nicht gewonnen
day-unplayed = { $date }: nicht gespielt
day-begun = Begonnen.
day-won = In { $moves } Zügen gewonnen.
day-at-par = In { $moves } Zügen gewonnen, genau Par.
day-over-par = In { $moves } Zügen gewonnen, { $over } über Par.
day-under-par = In { $moves } Zügen gewonnen, { $under } unter Par.
day-unaided = Du hast keine Hilfe gebraucht.
day-late = Nachträglich gespielt.
day-tried = Nicht gewonnen: { $home } von { 104 } Karten im Ziel.
day-star = Ein Stern für deinen Kalender.
streak-days = { $days ->
    [one] { $days } Tag in Serie.
   *[other] { $days } Tage in Serie!
}
trophies = Pokale
trophies-note = Gewinne alle Tage eines Monats, und du bekommst seinen Pokal. Verpasste Tage kannst du nachholen.
trophy-won = Der Pokal für { $month } gehört dir!
trophy-so-far = { $won } von { $days } Tagen
reminder = Tägliche Erinnerung
remind-me = Erinnere mich
reminder-note = Einmal am Tag, außer du hast das Tagesspiel schon gewonnen.
reminder-time = Uhrzeit
hour-earlier = Eine Stunde früher
hour-later = Eine Stunde später
reminder-text = Das heutige Spiel wartet auf dich.
reminder-blocked = Die Erinnerung ist aus, weil dieses Handy keine Benachrichtigungen von „Vierzig Diebe“ zulässt. Du kannst sie in den Einstellungen des Handys erlauben.
key-won = Gewonnen
key-unaided = Sieg ohne Hilfe
key-begun = Begonnen
key-tried = Nicht gewonnen
share-result = Ergebnis teilen
share-day = Vierzig Diebe, Tagesspiel vom { $date }
daily-streak = Siegtage in Serie
daily-days-won = Siegtage insgesamt
my-game = Partie
leave-daily = Zu meiner Partie
unfinished = Offene Partien

## The solver

hint = Tipp
hint-play = Ausführen
hint-again = Tipp: ausführen
hint-chance = { $caption }: { $value }.
review = Analyse
watch-solution = Lösung ansehen
help-title = Hilfe holen?
help-cost = Auch ein Sieg mit Hilfe zählt, nur nicht zu den besten Partien.
help-accept = Hilfe holen
thinking-title = Suche nach einem Sieg …
reviewing-title = Deine Partie wird analysiert …
reviewing-text = Der Coach sieht nur, was du sehen konntest.
thinking-text = Das kann ein paar Sekunden dauern.
plan = { $steps }, und { $goal }.
plan-plain = { $steps }.
plan-saves = { $steps }, bevor das Ziehen die Karte begräbt.
plan-longer = { $steps }. Dann { $count ->
    [one] ein weiterer Schritt
   *[other] { $count } weitere Schritte
}, und { $goal }.
plan-skipping = { $steps }. Nach { $count ->
    [one] einem weiteren Schritt
   *[other] { $count } weiteren Schritten
}: { $last }.
steps-gap = ,{" "}
step-home = bring { CARD($card, form: "accusative") } ins Ziel
step-home-suit = bring { $count } { $suit ->
    [0] Kreuz
    [1] Pik
    [2] Herz
   *[3] Karo
}-Karten ins Ziel
step-home-cards = bring { $count } Karten ins Ziel
step-build = leg { CARD($card, form: "accusative") } auf { CARD($onto, form: "accusative") }
step-build-run = leg die Folge ab { CARD($card, form: "dative") } auf { CARD($onto, form: "accusative") }
step-park = parke { CARD($card, form: "accusative") } in einer leeren Spalte
step-park-run = parke die Folge ab { CARD($card, form: "dative") } in einer leeren Spalte
step-back = hol { CARD($card, form: "accusative") } aus dem Ziel zurück auf { CARD($onto, form: "accusative") }
step-back-park = hol { CARD($card, form: "accusative") } aus dem Ziel zurück in eine leere Spalte
step-draw = { $count ->
    [one] zieh eine Karte
   *[other] zieh { $count } Karten
}
step-refresh = { $rules ->
   *[classic] wende die Ablage
    [points] kauf einen neuen Durchgang
}
goal-wins = die Partie ist gewonnen
goal-empties = eine Spalte ist leer
goal-empties-again = die Spalte ist wieder leer
goal-frees = { CARD($card, form: "nominative") } ist frei
goal-home = { CARD($card, form: "nominative") } kann ins Ziel
goal-nears = { $count ->
    [one] nur noch eine Karte trennt { CARD($card, form: "accusative") } vom Ziel
   *[other] nur noch { $count } Karten trennen { CARD($card, form: "accusative") } vom Ziel
}
goal-covered = { $count ->
    [one] nur noch eine Karte bedeckt { CARD($card, form: "accusative") }
   *[other] nur noch { $count } Karten bedecken { CARD($card, form: "accusative") }
}
goal-run = du hast eine Folge aus { $count } { $suit ->
    [0] Kreuz
    [1] Pik
    [2] Herz
   *[3] Karo
}-Karten
goal-turns-up = { CARD($card, form: "nominative") } kommt zum Vorschein
role-home = Die Karte kann ins Ziel.
role-goes-on = Die Karte passt auf { CARD($other, form: "accusative") }.
role-follows = Die Karte kann nach { CARD($other, form: "dative") } ins Ziel.
role-takes = Auf diese Karte passt { CARD($other, form: "nominative") }.
landmark-waste = {" "}(in der Ablage)
landmark-alone = {" "}(liegt allein)
landmark-on = {" "}(liegt auf { CARD($card, form: "dative") })
landmark-under = {" "}(liegt unter { CARD($card, form: "dative") })
landmark-with = {" "}(in der Spalte mit { CARD($card, form: "dative") })
purpose-rearrange = So liegen die Folgen besser für die nächsten Karten.
purpose-hold = { CARD($card, form: "opening") } kann warten: { CARD($other, form: "nominative") } passt noch darauf.
purpose-hold-twin = { CARD($card, form: "opening") } kann warten: Die Zwillingskarte braucht den Platz vielleicht zuerst.
purpose-draw = Der Coach sieht gerade nichts Besseres.
purpose-refresh = Der Coach kann mehr herausholen, als es kostet.
hint-saw-stock = Du kannst noch gewinnen. Dieser Tipp hat in den Talon geschaut.
hint-winnable = Du kannst noch gewinnen.
hint-lost = Diese Partie ist nicht zu gewinnen.
hint-unlikely = Ein Sieg ist sehr unwahrscheinlich.
hint-lost-title = Das geht nicht mehr auf
hint-unlikely-title = Das geht wohl kaum noch auf
hint-play-on = Kehr um oder spiel weiter: { $advice }
hint-guess = Das ist geraten: Kein Sieg ist in Sicht.
hint-end-here = Der Coach würde hier aufhören. Er sieht nicht, wie sich das Wenden lohnen könnte.
hint-none = Es gibt keinen nützlichen Zug mehr.
hint-none-found = Kein nützlicher Zug gefunden.
winnable-title = Du kannst noch gewinnen
winnable-text = Du musst nicht umkehren. Die Tipps zeigen dir den Weg.
way-back-seeking = Suche nach einem Weg zurück …
way-back-seeking-text = Dorthin, wo die Partie noch zu gewinnen war.
way-back-title = Es gibt einen Weg zurück
way-back = { $undos ->
    [one] Eine Rücknahme bringt
   *[other] { $undos } Rücknahmen bringen
} dich dorthin, wo die Partie zu gewinnen ist.
went-back = Du bist { $undos ->
    [one] einen Zug
   *[other] { $undos } Züge
} zurückgegangen. Von hier aus kannst du noch gewinnen. Die Tipps zeigen dir den Weg.
no-way-back-title = Kein Weg zurück gefunden
way-back-price = Das kostet { $price ->
    [one] { $price } Punkt
   *[other] { $price } Punkte
}.
no-way-back = Aus keiner Stellung, zu der du zurückkannst, wurde ein Sieg gefunden.
go-back = Umkehren
go-back-priced = Umkehren −{ $price }
no-solution = Es gibt keine Lösung
no-solution-found = Keine Lösung gefunden
deal-impossible = Dieses Spiel ist nicht zu gewinnen, wie man es auch spielt.
deal-unknown = Der Löser konnte dieses Spiel weder gewinnen noch als unlösbar nachweisen.
review-par = Du hast { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
} gespielt. Der Löser gewann in { $par } Zügen, das ist Par.
review-solvable = Dieses Spiel ist lösbar: Der Löser schaffte es in { $par } Zügen, das ist Par.
review-beat-solver = Du hast ein Spiel gewonnen, das der Löser nicht schaffte. Es hat daher kein Par.
review-paid-win = Der Löser gewann dieses Spiel in { $moves } Zügen, mit Wenden oder aus dem Ziel zurückgeholten Karten. Es hat daher kein Par.
solution = Lösung
watch-announcement = Eine Lösung mit { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
} läuft. Wähle „Pause“ und dann „Schritt“, um jeden Zug zu hören.
watch-progress = Zug { $played } von { $moves }
play-back = Abspielen
pause = Pause
step = Schritt
previous = Zurück
scrubber = Stelle in der Partie

## Review

headline-won-well = Gut gespielt und gewonnen
headline-won = Gewonnen
headline-well-so-far = Bisher gut gespielt
headline-slips-so-far = Noch offen
headline-stopped = Da war noch mehr drin
headline-small-slips = Kleine Fehler summierten sich
headline-deal = Die Verteilung war gegen dich
headline-luck = Du hattest Pech beim Ziehen
headline-choices = Es gab einen besseren Weg
account-deal = { $deal ->
    [poor] Eine schwerere Verteilung als die meisten.
   *[fair] Eine gewöhnliche Verteilung.
    [good] Eine leichtere Verteilung als die meisten.
}
account-start = { $rules ->
   *[classic] Die Chance des Coachs lag anfangs bei { $start } %.
    [points] Sie versprach eine Punktzahl von { $start }.
}
account-unkind = Die Karten kamen ungünstig.
account-even = Die Karten kamen weder gut noch schlecht.
account-kind = Die Karten kamen günstig.
account-play = Deine Leistung: { $play } von { 100 }.
loss-open = { $rules ->
   *[classic] Du hast bei einer Chance von { $left } % aufgehört.
    [points] Du hast aufgehört, wo der Coach noch auf etwa { $left } gekommen wäre.
}
loss-slips = Es lag nicht an einem Zug, sondern an vielen kleinen Entscheidungen.
loss-deal = { $rules ->
   *[classic] Deine Chance stieg nie über { $best } %.
    [points] Mehr als { $best } war nie zu erwarten.
}
loss-draws = { $count ->
    [one] Die in Zug { $number } gezogene Karte senkte
   *[other] { $count } gezogene Karten ab Zug { $number } senkten
} { $rules ->
   *[classic] deine Chance von { $before } % auf { $after } %.
    [points] deine erwartete Punktzahl von { $before } auf { $after }.
}
loss-unproved = Der Coach findet von dort keinen Sieg, doch es kann einen geben.
loss-buried = { CARD($card, form: "opening") } geriet dabei tief in die Ablage und blieb dort.
review-won = Leere Spalten bringen Siege. Deine erste hattest du nach Zug { $number }, und bei { $percent } % der gezogenen Karten war eine Spalte frei.
review-now = { $rules ->
   *[classic] Deine Chance liegt jetzt bei { $end } %.
    [points] Deine erwartete Punktzahl ist jetzt { $end }.
}
review-show-fall = Zur Stelle
review-hide = Karten
review-unhide = Notiz
review-details = Details
review-show-points = { $count ->
    [one] Wendepunkt zeigen
   *[other] { $count } Wendepunkte zeigen
}
review-show-best = Besten Zug zeigen
review-method = { $rules ->
   *[classic] Die Chance sagt, wie oft der Coach nach eigener Schätzung aus deiner Stellung gewinnen würde.
    [points] Die erwartete Punktzahl sagt, was der Coach nach eigener Schätzung aus deiner Stellung erreichen würde.
} Die Reihenfolge im Talon sieht er nie. Deine Leistung wird an seiner gemessen, die als { 100 } gilt. Zurückgenommene Züge zählen nicht mit. Bewege in der Analyse eine Karte, und der Coach geht mit.
review-with-stock-seen = Mit Blick in den Talon
review-solver-working = Der Löser durchsucht dieses Spiel noch …
play-deal-again = Dieses Spiel wiederholen
try-again = Nochmal
try-again-from = Nochmal ab Zug { $number }
turning-points = Wendepunkte
best-moves = Deine besten Züge
best-move = Gut gesehen
best-move-gain = { $rules ->
   *[classic] Das ergab eine Chance von { $reached } %, die naheliegenden Züge ergeben { $plain } %.
    [points] Das versprach eine Punktzahl von { $reached }, die naheliegenden Züge versprechen { $plain }.
}
at-move = Zug { $number }: { $title }
variations = Was du hier probiert hast
variation-from = Ab Zug { $number }
chance = Chance
expected-score = Erwartet
show-better = Besserer Zug
line-better = Weg des Coachs
watch-turning-point = Wendepunkt { $index } von { $count }, bei Zug { $number }
review-better = Besser: { $plan }
review-better-draw = Besser wäre es gewesen, stattdessen zu ziehen.
review-better-end = Besser wäre es gewesen, die Partie zu beenden.
gain-columns = { $count ->
    [one] Das ergibt eine leere Spalte mehr als bei dir.
   *[other] Das ergibt { $count } leere Spalten mehr als bei dir.
}
gain-waste = Das holt { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
} mehr von der Ablage als dein Weg.
gain-home = Das bringt { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
} mehr ins Ziel als dein Weg.
gain-refresh = So reichen die Punkte zum Wenden.
gain-win = Das führt zum Sieg.
review-cost = { $rules ->
   *[classic] Deine Chance fiel von { $before } % auf { $after } %.
    [points] Deine erwartete Punktzahl fiel von { $before } auf { $after }.
}
review-cost-win = Der Coach gewinnt von hier aus. Danach fand er keinen Sieg mehr.
played-home = Du hast { CARD($card, form: "accusative") } ins Ziel gelegt.
played-build = Du hast { CARD($card, form: "accusative") } auf { CARD($onto, form: "accusative") } gelegt.
played-park = Du hast eine leere Spalte mit { CARD($card, form: "dative") } belegt.
played-back = Du hast { CARD($card, form: "accusative") } aus dem Ziel zurückgeholt.
played-draw = Du hast gezogen.
played-refresh = Du hast die Ablage gewendet.
why-twin = { RANK($card) ->
    [1] Das
    [11] Der
    [13] Der
   *[other] Die
} andere { CARD($card) } wäre die richtige Wahl gewesen.
why-place = { RANK($card) ->
    [1] Das
    [11] Der
    [13] Der
   *[other] Die
} andere { CARD($card) } wäre der richtige Platz gewesen.
why-not-home = Die Karte gehörte besser ins Ziel.
why-home = { CARD($card, form: "opening") } brauchte diese Karte zum Anlegen.
why-longer = So wird die Spalte schwerer leer.
why-buried = Das hat { CARD($card, form: "accusative") } begraben.
why-move-left = { CARD($card, form: "opening") } war spielbar und wurde so begraben.
why-no-place = Das hat { CARD($card, form: "accusative") } begraben, obwohl sich ein Platz dafür schaffen ließ.
why-column = Die Spalte mit { CARD($card, form: "dative") } hätte sich leeren lassen.
mistake-title = { $kind ->
    [wrong-twin] Der falsche Zwilling
    [wrong-place] Der falsche Platz
    [empty-column-spent] Leere Spalte verschenkt
    [home-too-soon] Zu früh ins Ziel
    [card-buried] Karte begraben
    [drew-with-move-left] Zu früh gezogen
    [place-not-made] Keinen Platz geschaffen
    [empty-column-missed] Leere Spalte verpasst
    [bad-refresh] Zu früh gewendet
   *[other] Es gab einen stärkeren Zug
}
mistake-lesson = { $kind ->
    [wrong-twin] Passen beide Zwillinge, schau nach, was jeder freilegen würde.
    [wrong-place] Hat eine Karte zwei Plätze, schau nach, was sie jeweils begraben würde.
    [empty-column-spent] Belege eine leere Spalte nur, wenn es sich lohnt oder sie wieder frei werden kann.
    [home-too-soon] Im Ziel taugt eine Karte nicht zum Anlegen. Behalte sie, solange eine niedrigere sie braucht.
    [card-buried] Schau vor dem Anlegen, was in der Spalte darunterliegt.
    [drew-with-move-left] Jede gezogene Karte deckt die Ablage weiter zu. Prüfe erst den ganzen Tisch.
    [place-not-made] Prüfe vor dem Ziehen, ob ein, zwei Züge Platz für die Karte der Ablage schaffen.
    [empty-column-missed] Eine leere Spalte nimmt jede Karte. So wandern Folgen, und begrabene Karten kommen frei.
    [bad-refresh] Spiel aus der Ablage alles, was geht, bevor du sie wendest.
   *[other] Vergleiche beide Tische: Was liegt oben, was ist noch begraben?
}

## Play within a review, and drills

retry = Neuer Versuch
retry-began = Spiel ab Zug { $number }, wie du magst, und der Coach geht mit. Deine Ergebnisse bleiben, wie sie sind.
retry-to-beat = { $rules ->
   *[classic] Beim ersten Mal im Ziel: { $reached }
    [points] Punkte beim ersten Mal: { $reached }
}
retry-won-before = Beim ersten Mal: Sieg in { $moves } Zügen
retry-won = Diesmal gewonnen!
retry-won-again = Wieder gewonnen!
retry-further = Besser als beim ersten Mal
retry-level = So gut wie beim ersten Mal
retry-shorter = Schwächer als beim ersten Mal
retry-before = { $unit ->
   *[home] Vorher im Ziel
    [points] Punkte vorher
    [moves] Züge vorher
}
retry-now = { $unit ->
   *[home] Jetzt im Ziel
    [points] Punkte jetzt
    [moves] Züge jetzt
}
retry-stuck = Es geht nicht weiter.
retry-is-uncounted = Deine Ergebnisse bleiben, wie sie sind.
back-to-review = Zurück zur Analyse
restart-try = Versuch neu starten
drills = Übungen
drills-text = Finde einen besseren Plan, wo ein Fehler passiert ist. Was nicht gelingt, kommt an einem anderen Tag wieder.
drills-due = { $count ->
    [one] Eine Übung ist wieder dran.
   *[other] { $count } Übungen sind wieder dran.
}
drills-own = { $count ->
    [one] Eine neue stammt aus deinen Partien.
   *[other] { $count } neue stammen aus deinen Partien.
}
drills-simulated = Bis deine Partien mehr hergeben, kommen neue Übungen aus Partien eines Computers.
drills-none = Für heute ist keine übrig. Beim Spielen kommen neue dazu.
drill = Übung
drill-own = Aus einer deiner Partien
drill-simulated = Aus einer Computerpartie
drill-start = Übung starten
drill-continue = Übung fortsetzen
drill-began = Hier ist ein Fehler passiert. Spiel, was du vor dem nächsten Ziehen spielen würdest, und tippe auf „Fertig“.
drill-aim = Finde den besten Plan, dann „Fertig“.
drill-found = Gefunden!
drill-near = Fast
drill-missed = Noch nicht
drill-gain = { $rules ->
   *[classic] Das ergibt eine Chance von { $reached } %. Der damals gespielte Zug ergab { $mistake } %.
    [points] Das verspricht eine Punktzahl von { $reached }. Der damals gespielte Zug versprach { $mistake }.
}
drill-short = { $rules ->
   *[classic] Das ergibt eine Chance von { $reached } %. Der beste Plan ergibt { $best } %.
    [points] Das verspricht eine Punktzahl von { $reached }. Der beste Plan verspricht { $best }.
}
drill-put-off = Das kostet nichts, aber die Entscheidung steht noch aus.
the-idea = Die Idee: { $plan }

## Global rankings

rankings = Weltrangliste
rankings-invitation = Melde dich an und vergleiche deine besten Partien mit denen aller anderen. Partien, die du ohne Hilfe spielst, werden dann automatisch gesendet. Bis dahin verlässt nichts dieses Gerät.
rankings-server = Server: { $address }
rankings-loading = Rangliste wird geladen …
rankings-empty = Hier steht noch niemand. Der erste Platz wartet auf dich.
best-players = Die Besten
your-place = Dein Platz
not-ranked = { $board ->
    [points] Beende eine Punktepartie ohne Hilfe, um in die Rangliste zu kommen.
    [daily] Gewinne das heutige Spiel ohne Hilfe, um in die Rangliste zu kommen.
   *[other] Gewinne eine Partie „{ $game }“ ohne Hilfe, um in die Rangliste zu kommen.
}
results-waiting = { $count ->
    [one] Ein Ergebnis muss noch gesendet werden. Es ist
   *[other] { $count } Ergebnisse müssen noch gesendet werden. Sie sind
} auf diesem Gerät sicher gespeichert.
reload = Erneut versuchen
sign-up = Registrieren
sign-up-text = Den Namen, den du wählst, sehen alle. Du brauchst keine E-Mail-Adresse.
sign-in = Anmelden
sign-in-text = Deine besten Partien auf diesem Gerät werden an die Rangliste gesendet.
signing-in = Anmeldung läuft …
sign-in-failed = Du wurdest nicht angemeldet. { $cause }
signed-in-as = Angemeldet als { $name }
sign-out = Abmelden
sign-out-title = Abmelden?
sign-out-text = Um dich wieder anzumelden, brauchst du deinen Namen und dazu dein Passwort oder deinen Notfallcode. Die Partien auf diesem Gerät bleiben.
sign-out-unsent = Einige Ergebnisse wurden noch nicht gesendet.
forgot-password = Passwort vergessen
forgot-password-text = Gib den Notfallcode ein, den du bekommen hast, und wähle ein neues Passwort.
recovery-code = Notfallcode
recovery-code-label = Notfallcode
recovery-code-text = Schreib dir diesen Code auf. Wenn du dein Passwort vergisst, kannst du damit ein neues wählen. Er gilt nur einmal und wird nicht wieder angezeigt.
recovery-code-share = Kopie speichern
recovery-code-note = Vierzig Diebe, Notfallcode für { $name }: { $code }
new-recovery-code = Neuer Notfallcode
new-recovery-code-text = Damit kommst du wieder in dein Konto, wenn du dein Passwort vergisst. Ein früherer Code gilt dann nicht mehr.
new-recovery-code-yes = Code holen
no-recovery-code = Kein Code erhalten
signed-out = Du wurdest abgemeldet
signed-out-text = Der Ranglisten-Server kennt diese Anmeldung nicht mehr. Melde dich neu an, um deine Ergebnisse zu senden.
name = Name
password = Passwort
name-length = Ein Name hat { 1 } bis { $most } Zeichen.
password-length = Ein Passwort hat { $least } bis { $most } Zeichen.
delete-account = Konto löschen
delete-account-title = Dein Konto löschen?
delete-account-text = Dein Name und alle deine Ranglistenpartien werden endgültig vom Server entfernt. Die Partien auf diesem Gerät bleiben.
deleting-account = Dein Konto wird gelöscht …
account-deleted = Konto gelöscht
account-deleted-text = Dein Konto und seine Partien wurden vom Server entfernt.
account-not-deleted = Das Konto wurde nicht gelöscht
server = Ranglisten-Server
server-none = Keiner. Ergebnisse bleiben auf diesem Gerät
server-label = Adresse
server-text = Lass das Feld leer, um keinen Server zu nutzen. Eine Änderung meldet dich ab.
server-unreadable = Das ist keine Serveradresse. Ein Beispiel: https://rankings.example.org.
server-not-secure = Die Adresse muss mit https:// beginnen, damit dein Passwort geheim bleibt.
server-offline = Der Ranglisten-Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.
server-strange = Die Antwort kam nicht von einem Ranglisten-Server. Prüfe die Adresse unter „Weitere Optionen“.
server-failed = Der Server konnte das nicht ausführen (Fehler { $status }). Versuch es später noch einmal.
privacy-policy = Datenschutzerklärung
change-password = Passwort ändern
change-password-text = Deine anderen Geräte werden abgemeldet.
current-password = Aktuelles Passwort
new-password = Neues Passwort
password-changed = Passwort geändert
password-changed-text = Dein Passwort wurde geändert, und deine anderen Geräte wurden abgemeldet.
password-kept = Dein Passwort wurde nicht geändert. { $cause }
best-players-note = Tippe auf einen Namen, um ihn auszublenden oder zu melden.
player-text = Ausblenden wirkt nur auf diesem Gerät. Melden blendet den Namen ebenfalls aus und informiert die Betreiber des Servers.
play-their-deal = Dasselbe Spiel starten
hide-name = Namen ausblenden
report-name = Namen melden
hidden-name = Ausgeblendeter Name
show-hidden-names = Ausgeblendete Namen zeigen
reported = Name gemeldet
reported-text = Wer den Server betreibt, wird deine Meldung sehen.
not-reported = Die Meldung wurde nicht gesendet
not-reported-text = Der Name ist ausgeblendet, aber die Meldung wurde nicht gesendet. { $cause }
dismiss = Verstanden
unranked = Nicht gewertet
unranked-text = Deine Partie von Spiel { $number } („{ $game }“) kam nicht in die Rangliste. { $cause }
unranked-copy = Ihre Züge gleichen einer Partie, die der Server schon hat.
unranked-unexplained = Der Server nannte keinen Grund, den diese App kennt.
refusal-credentials = Name oder Passwort ist falsch.
refusal-password = Das aktuelle Passwort ist falsch.
refusal-recovery-code = Name oder Notfallcode ist falsch. Ein Code gilt nur einmal.
refusal-name-taken = Der Name ist vergeben. Wähle einen anderen.
refusal-name-confusable = Der Name ähnelt zu sehr einem vergebenen. Wähle einen anderen.
refusal-name-invisible = Ein Name darf keine unsichtbaren oder leeren Zeichen enthalten.
refusal-name-marks = Der Name hat zu viele Akzente auf einem Buchstaben oder einen Akzent ohne Buchstaben.
refusal-no-such-name = Diesen Namen trägt niemand mehr.
refusal-too-long = Das ist länger, als der Server erlaubt.
refusal-game = Der Server konnte die Partie nicht nachspielen.
refusal-guesses = Zu viele falsche Passwörter. Warte eine Minute und versuch es noch einmal.
refusal-rate = Der Server hat zu viele Anfragen erhalten. Warte eine Minute und versuch es noch einmal.
refusal-unavailable = Der Server kann gerade nicht antworten. Versuch es gleich noch einmal.
refusal-misunderstood = Der Server hat die Anfrage nicht verstanden. Prüfe seine Adresse unter „Weitere Optionen“.

## The waste

waste-title = Die Ablage
waste-is-spread = Die Ablage ist jetzt aufgefächert, damit du planen kannst. Unter „Weitere Optionen“ kannst du sie wieder stapeln.
waste-browse = Ablage durchsehen
waste-browse-detail = Halte die Ablage gedrückt oder öffne sie im Menü
waste-empty = Die Ablage ist leer.
waste-order = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten, die oberste zuerst
}
to-come = Was noch kommt
to-come-note = Diese Karten liegen im Talon, in eigener Reihenfolge. Kurzes Tippen darauf zieht eine.
to-come-suit = { $suit ->
    [0] Kreuz
    [1] Pik
    [2] Herz
   *[3] Karo
}: { $count }
to-come-none = Keine mehr.
line = Frühere Stellungen
line-note = { $rules ->
   *[classic] Tippe auf eine, um dorthin zurückzugehen. Jeder Zug zählt als Rücknahme, und „Vor“ bringt dich wieder her.
    [points] Tippe auf eine, um dorthin zurückzugehen. Du zahlst für jede Rücknahme und für Karten, die ihren Zielstapel verlassen.
}
line-start = Der Anfang
line-pass = Ablage gewendet
line-draw = { CARD($card) } gezogen
line-back = { $count ->
    [one] { $count } Zug zurück
   *[other] { $count } Züge zurück
}
line-forward = { $count ->
    [one] { $count } Zug vor
   *[other] { $count } Züge vor
}
line-price = { $price ->
    [one] Kostet { $price } Punkt
   *[other] Kostet { $price } Punkte
}
bookmark = Lesezeichen nach Zug { $number }
bookmark-here = Lesezeichen hier setzen
bookmarks-full = Eine Partie hat höchstens { $most } Lesezeichen. Um eines zu entfernen, geh dorthin und schalte es aus.

## Files

recovered = Etwas ist schiefgegangen, und der Tisch wurde neu ausgelegt. Deine Partie ist erhalten.
save-failed = Die Partie ließ sich nicht speichern ({ $cause }). Beim nächsten Zug wird es erneut versucht.
file-trouble = { $count ->
    [one] Eine gespeicherte Datei ließ sich nicht öffnen
   *[other] { $count } gespeicherte Dateien ließen sich nicht öffnen
}
file-damaged = { $file } war beschädigt. Was nicht lesbar war, wurde als { $copy } beiseitegelegt.
file-newer = { $file } stammt aus einer neueren Version der App und blieb unverändert. Aktualisiere die App, um die Datei zu nutzen. Bis dahin wird darin nichts gespeichert.
file-unreadable = { $file } war nicht lesbar ({ $cause }) und blieb unverändert. Bis zum nächsten Start der App wird darin nichts gespeichert.
export = Exportieren
backup = Sicherung und neues Handy
backup-text = Deine Partien werden nach jedem Zug auf diesem Handy gespeichert. Ist die Datensicherung des Handys an, sind sie darin enthalten. Wir haben keine Kopie.
new-phone = Umzug auf ein neues Handy
new-phone-text = Tippe hier auf „Exportieren“ und schick die Datei an das neue Handy. Tippe dann dort auf „Importieren“ und wähle die Datei.
export-detail = Partien, Verlauf und Optionen in einer Datei
exported = Exportiert
exported-text = Die Datei wurde gespeichert.
export-failed = Die Datei ließ sich nicht schreiben
export-interrupted = Die App wurde inzwischen geschlossen. Versuch es noch einmal.
import = Importieren
import-detail = Fügt die Partien einer Datei zu deinen hinzu
import-title = Diese Datei importieren?
import-text = Die Partien darin kommen zu deinen hinzu, und keine von deinen geht verloren. Das lässt sich nicht rückgängig machen.
imported = Importiert
imported-nothing = Alle Partien der Datei waren schon hier.
imported-finished = { $count ->
    [one] Eine beendete Partie wurde hinzugefügt.
   *[other] { $count } beendete Partien wurden hinzugefügt.
}
imported-unfinished = { $count ->
    [one] Eine laufende Partie wurde übernommen.
   *[other] { $count } laufende Partien wurden übernommen.
} Was nicht auf dem Tisch liegt, wartet im Menü unter „Offene Partien“.
imported-damaged = { $count ->
    [one] Dieser Eintrag ist beschädigt oder nicht nachspielbar und wurde als { $copy } beiseitegelegt:
   *[other] Diese { $count } Einträge sind beschädigt oder nicht nachspielbar und wurden als { $copy } beiseitegelegt:
}
imported-other-part = Ein Teil, der nicht lesbar war
import-failed = Nichts wurde importiert
import-too-large = Die Datei überschreitet die Grenze von { 1 } GB.
import-not-an-export = Diese Datei ist kein Export aus „Vierzig Diebe“.
import-damaged = Die Datei ist beschädigt oder unvollständig.
import-newer = Die Datei stammt aus einer neueren Version der App. Aktualisiere zuerst die App.

## Records

leaderboard = Beste Partien
leaderboard-empty = { $rules ->
   *[classic] Noch keine Siege. Hier stehen später deine zehn besten.
    [points] Noch keine Partien. Hier stehen später deine zehn besten Ergebnisse.
}
leaderboard-note = { $rules ->
   *[classic] Siege ohne Hilfe auf diesem Gerät. Vorn liegen die mit weniger Zügen, dann die mit weniger Rücknahmen.
    [points] Partien ohne Hilfe auf diesem Gerät. Vorn liegen die mit mehr Punkten, dann die mit weniger Zügen.
} Tippe auf einen Eintrag, um das Spiel zu wiederholen.
with-help = Mit Hilfe
games = Partien
wins = Siege
win-rate = Quote
unaided-wins = Siege ohne Hilfe
fewest-moves = Wenigste Züge zum Sieg
average-moves = Züge pro Sieg im Schnitt
average-score = Punkte im Schnitt
best-score = Höchste Punktzahl
perfect-games = Perfekte Partien
average-home = Karten im Ziel (Schnitt)
streak = Aktuelle Serie
longest-streak = Längste Serie
time-played = Spielzeit
best-time = Bestzeit
average-time = Zeit im Schnitt
more-figures = Weitere Zahlen
filter = Anzeigen
spreadsheet = Als Tabelle speichern
spreadsheet-detail = Alle beendeten Partien in einer CSV-Datei
recent = Letzte Partien
recent-spoken = Diagramm, älteste zuerst: { $values }
recent-note = { $rules ->
   *[classic] Karten im Ziel
    [points] Die Punkte
} in { $count ->
    [one] deiner letzten Partie
   *[other] deinen letzten { $count } Partien
}. Gefüllte Balken sind Siege.
spread = { $rules ->
   *[classic] Streuung der Karten im Ziel
    [points] Streuung der Punkte
}
spread-spoken = { $from } bis { $to } { $rules ->
   *[classic] Karten im Ziel
    [points] Punkte
}: { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
spread-note = Wie viele Partien in jedem Bereich endeten, von insgesamt { $count }.
history = Verlauf
favourite = Lieblingsspiel
favourites = Lieblingsspiele
favourites-empty = Noch keine. Um dir das Spiel auf dem Tisch zu merken, öffne das Menü und schalte „Lieblingsspiel“ ein.
favourite-remove = Entfernen
attempts = Frühere Partien dieses Spiels
attempts-count = Du hast dieses Spiel { $games ->
    [one] einmal
   *[other] { $games }-mal
} gespielt.
attempts-won = Dein Rekord: ein Sieg in { $moves } Zügen.
attempts-home = Dein Rekord: { $home } von { 104 } Karten im Ziel.
history-won = Gewonnen
history-lost = { $home } von { 104 } im Ziel
history-empty = Noch keine beendeten Partien.
history-note = Tippe auf eine Partie, um sie zu analysieren oder das Spiel zu wiederholen.
newer-games = Neuere Partien
older-games = Ältere Partien
reset = Zurücksetzen
reset-statistics = Statistik zurücksetzen
reset-refused = Nichts wurde gelöscht
reset-refused-text = { $file } stammt aus einer neueren Version der App oder war nicht lesbar. Die Partien darin lassen sich daher nicht löschen. Aktualisiere die App oder starte sie neu und versuch es noch einmal.
reset-title = Die ganze Statistik löschen?
reset-text = Das löscht { $games ->
    [one] die einzige beendete Partie
   *[other] alle { $games } beendeten Partien
} auf diesem Gerät, in allen Spielarten, samt Bestenlisten, Kalender und Pokalen. Es lässt sich nicht rückgängig machen.

## Settings

settings = Optionen
more-settings = Weitere Optionen
language = Sprache
language-of-phone = Wie das Handy
settings-style = Karten bewegen
settings-theme = Design
theme-baize = Filz
theme-lapis = Lapis
theme-dunes = Dünen
automatic = Auto
light = Hell
dark = Dunkel
settings-cards = Karten
four-colours = Vierfarbiges Blatt
four-colours-detail = Kreuz in Grün, Karo in Blau
english-ranks = Englische Buchstaben
english-ranks-detail = A, J, Q und K auf den Karten
large-print = Großdruck
large-print-detail = Größere Werte und schlichte Kartenbilder
settings-back = Kartenrücken
back-keyhole = Schloss
back-jar = Krug
back-lantern = Laterne
back-moon = Mond
settings-speed = Tempo der Karten
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
settings-columns = Spalten
settings-columns-note = Ein breiter Bildschirm zeigt immer alle in einer Reihe.
two-rows = Zwei Reihen
ten-across = { $columns ->
    [10] Eine Reihe
   *[other] Eine Reihe
}
rows-offer-title = Größere Karten
rows-offer = In zwei Reihen sind die Karten doppelt so breit. In den Optionen kannst du das wieder ändern.
no-thanks = Nein danke
try-it = Probieren
settings-table = Tisch
square-waste = Ablage stapeln
square-waste-detail = Nur die oberste Karte ist zu sehen, wie es Tradition ist
mirror = Tisch spiegeln
mirror-detail = Talon und „Zurück“ wandern nach rechts
stock-at-bottom = Talon unten
stock-at-bottom-detail = Neben „Zurück“, unter deinem Daumen
show-clock = Uhr anzeigen
keep-awake = Bildschirm anlassen
settings-orientation = Ausrichtung
portrait = Hoch
landscape = Quer
settings-play = Spielen
settings-play-note = Nichts davon ändert die Regeln. Ein Zug, den die App für dich spielt, zählt wie jeder andere.
glow = Zeigen, wohin eine Karte passt
glow-detail = Die Plätze leuchten, wenn du sie aufnimmst
mark-movable = Spielbare Karten markieren
mark-movable-detail = Alle, die ins Ziel oder auf eine andere Karte passen
one-tap = Einmal tippen genügt
one-tap-detail = Die Karte geht an den besten Platz. Schiebe sie, um selbst zu wählen
auto-home = Sichere Karten ins Ziel legen
auto-home-detail = Nur Karten, die du nicht mehr brauchst
runs = Folgen umlegen
runs-detail = Über leere Spalten, und jeder einzelne Zug zählt
slow-double-tap = Langsameres Doppeltippen
slow-double-tap-detail = Lässt mehr Zeit für das zweite Tippen
ask-before-help = Vor Hilfe nachfragen
ask-before-help-detail = Wenn ein Sieg dann nicht zu den besten Partien zählen würde
tips = Hinweise
tips-detail = Jeder erscheint einmal, wenn er zur Lage passt
sounds = Töne
sounds-detail = Stumm, wenn dein Handy stumm ist
haptics = Vibration

## Puzzles

puzzles = Rätsel
puzzles-all = Alle Rätsel
puzzles-text = Der Talon ist leer, nichts ist verdeckt. Es geht auf, aber nicht mit den naheliegenden Zügen.
puzzles-note = Ein Stern steht für ein Rätsel, das du ohne Hilfe gelöst hast, ein Ring für eines mit Hilfe. Rätsel zählen in keiner Statistik.
puzzles-solved = Gelöste Rätsel
puzzles-solved-of = { $solved } von { $count } gelöst
puzzles-all-solved = Alle Rätsel sind gelöst
puzzles-all-solved-text = Du kannst jedes noch einmal spielen.
level-beginner = Einstieg
level-tricky = Knifflig
level-tough = Hart
level-expert = Profi
puzzle-numbered = Rätsel { $number }
puzzle-play = Dieses Rätsel spielen
puzzle-continue = Dieses Rätsel fortsetzen
puzzle-next = Nächstes Rätsel
puzzle-restart = Rätsel neu starten
puzzle-is-solved = Rätsel { $number }, gelöst
puzzle-is-solved-with-help = Rätsel { $number }, mit Hilfe gelöst
puzzle-is-begun = Rätsel { $number }, begonnen
puzzle-is-unsolved = Rätsel { $number }, ungelöst
puzzle-began = Rätsel { $number }. Bring alle Karten ins Ziel.
puzzle-aim = Alle Karten ins Ziel! Rücknahmen sind gratis.
puzzle-stuck = So geht es nicht auf. Nimm Züge zurück oder starte neu.
puzzle-won = Gelöst!
puzzle-won-text = Dafür hast du einen Stern.
puzzle-won-helped = Du hattest Hilfe, also gibt es einen Ring. Löse es noch einmal allein, dann bekommst du einen Stern.
puzzle-idea = { $moves ->
    [0] Die Idee, gleich zu Beginn: { $plan }
    [one] Die Idee, nach dem ersten Zug der Lösung: { $plan }
   *[other] Die Idee, nach { $moves } Zügen der Lösung: { $plan }
}

## Progress

filter-all = Alle Spiele
filter-random = Zufällig
filter-daily = Täglich
period-ever = Gesamt
period-year = Jahr
period-month = { 30 } Tage
period-week = { 7 } Tage
trend-better = Du wirst besser
trend-level = Noch keine klare Veränderung
trend-worse = Deine Ergebnisse haben nachgelassen
trend-too-few = Noch zu wenige Partien
trend-too-few-text = Für einen Trend braucht es { $needed } Partien. Du hast { $played }.
trend-cards = Deine letzten { $count } Partien brachten im Schnitt { $later } Karten ins Ziel, in den { $count } davor waren es { $earlier }.
trend-scores = Deine letzten { $count } Partien brachten im Schnitt { $later } Punkte, in den { $count } davor waren es { $earlier }.
trend-of-random = Grundlage sind zufällige Spiele, ohne Wiederholungen.
trend-of-daily = Grundlage sind Tagesspiele, ohne Wiederholungen.
trend-of-easy = Grundlage sind leichte Spiele, ohne Wiederholungen.
trend-of-medium = Grundlage sind mittlere Spiele, ohne Wiederholungen.
trend-of-hard = Grundlage sind schwere Spiele, ohne Wiederholungen.
trend-of-winnable = Grundlage sind lösbare Spiele, ohne Wiederholungen.
trend-of-chosen = Grundlage sind selbst gewählte Spiele, ohne Wiederholungen.
habits-play-title = Deine Leistung
habits-play = { $play } von { 100 }, in deiner letzten Spielwoche.
habits-play-note = Der Coach analysiert jede Partie, die du beendest. Seine eigene Leistung gilt als { 100 }. Das zählt nicht als Hilfe. Jeder Balken ist eine Woche, in der du gespielt hast.
weakness-title = Dein teuerster Fehler
weakness-unknown = Noch fällt kein Fehler besonders auf.
weakness-times = Er hat dir in { $times } deiner letzten { $games } Partien geschadet.
weakness-halves = In den letzten { $half } geschah das { $later }-mal, in den { $half } davor { $earlier }-mal.
weakness-rarer = Er wird seltener.
weakness-level = Das ist noch keine klare Veränderung.
weakness-commoner = Er wird häufiger.
milestones = Meilensteine
milestone-reached = { $milestone }: erreicht
milestone-ahead = { $milestone }: noch nicht
milestone-first-win = Der erste Sieg
milestone-no-undo = Sieg ohne Rücknahme
milestone-medium = Sieg bei „Mittel“ oder „Schwer“
milestone-hard = Schweres Spiel gewonnen
milestone-random = Zufälliges Spiel gewonnen
milestone-par = Sieg mit Par oder besser
milestone-week = Sieben Tage in Serie
milestone-perfect = Perfekte Punktepartie

level-medium-title = Bereit für „Mittel“?
level-medium-text = Du hast mindestens { $wins } leichte Spiele gewonnen. Auch die mittleren sind alle lösbar, verzeihen aber weniger.
level-stay-easy = Bei „Leicht“ bleiben
level-try-medium = „Mittel“ probieren
level-hard-title = Bereit für „Schwer“?
level-hard-text = Du hast mindestens { $wins } mittlere Spiele gewonnen. Auch die schweren sind alle lösbar, aber rechne mit Rücknahmen.
level-stay-medium = Bei „Mittel“ bleiben
level-try-hard = „Schwer“ probieren

## The welcome

welcome = Willkommen
welcome-question = Wie möchtest du die Karten bewegen?
show-me = Zeig es mir
next = Weiter
style-one-tap = Einmal tippen
style-one-tap-text = Die Karte findet ihren Platz
style-two-taps = Karte, dann Platz
style-two-taps-text = Du wählst den Platz

## The lesson. Its cards are always the same. $style is "one-tap" or "two-taps".

lesson = Kurze Lektion
lesson-detail = „Vierzig Diebe“ gewinnen lernen, in zehn Zügen
lesson-offer-title = Neu bei diesem Spiel?
lesson-offer = Lerne es in zehn Zügen.
lesson-home-title = { 1 } von { 5 }: Ab ins Ziel
lesson-home = { $style ->
    [one-tap] Tippe auf das Herz-Ass, und es geht ins Ziel. Du gewinnst mit acht Stapeln von Ass bis König.
   *[two-taps] Tippe auf das Herz-Ass, dann auf den markierten Platz. Du gewinnst mit acht Stapeln von Ass bis König.
}
lesson-build-title = { 2 } von { 5 }: Absteigend anlegen
lesson-build = { $style ->
    [one-tap] Tippe auf die Pik-{ 7 }, und sie geht auf die { 8 }. Angelegt wird absteigend in derselben Farbe.
   *[two-taps] Tippe auf die Pik-{ 7 }, dann auf die { 8 }. Angelegt wird absteigend in derselben Farbe.
}
lesson-empty-title = { 3 } von { 5 }: Eine Spalte leeren
lesson-dig = Leg die Herz-{ 2 } ins Ziel. Leere Spalten bringen Siege, und diese ist fast frei.
lesson-empty = Leg jetzt die Pik-{ 6 } auf die { 7 }, und die Spalte ist leer.
lesson-run-title = { 4 } von { 5 }: Eine Folge umlegen
lesson-park = Parke die Karo-{ 8 } in der leeren Spalte. Ihre Folge blockiert ein Ass, und Karten wandern nur einzeln.
lesson-carry = Jetzt ist die Karo-{ 9 } frei. Leg sie auf die { 10 }.
lesson-rejoin = Hol die Karo-{ 8 } zurück auf die { 9 }.
lesson-reward = Leg das Kreuz-Ass ins Ziel. Die Folge ist umgelegt, deine Spalte wieder leer.
lesson-look-title = { 5 } von { 5 }: Schauen, dann ziehen
lesson-draw = Tippe zum Ziehen auf den Talon. Tu das nur, wenn es wie jetzt keinen guten Zug gibt. Es gibt nur einen Durchgang.
lesson-look = Leg die Kreuz-{ 4 } auf die { 5 }. Jede gezogene Karte begräbt die vorige, also schau immer erst.
lesson-look-first = Erst schauen! Ziehen würde { CARD($card, form: "accusative") } begraben.
lesson-done-title = So gewinnt man
lesson-done = Leere früh eine Spalte, halte sie zum Umlegen von Folgen frei und schau, bevor du ziehst. Eine lange Folge wird in der Mitte zusammengeschoben: Halte sie gedrückt, um alle Karten zu sehen.
lesson-other-move = Nimm erst einmal die markierte Karte.

## Tips

tip-first = Hinweise kannst du unter „Weitere Optionen“ abschalten.
tip-finish = Hinweis: Alle Karten können jetzt ins Ziel. „Abräumen“ erledigt das.
tip-run = Hinweis: Die Folge ab { CARD($card, form: "dative") } passt auf eine andere Spalte. Leg sie Karte für Karte über eine leere um.
tip-run-dragged = Hinweis: Die Folge ab { CARD($card, form: "dative") } passt auf eine andere Spalte. Schiebe diese Karte hin, der Rest kommt mit.
tip-empty-column = Hinweis: Eine leere Spalte nimmt jede Karte. Belege sie, wenn du weißt, wie sie wieder leer wird.
tip-last-card = Hinweis: { CARD($card, form: "opening") } ist spielbar, und die Spalte wäre dann leer.
tip-twins = Hinweis: { CARD($card, form: "opening") } und der Zwilling sind beide spielbar. Nimm die Karte, die mehr freilegt.
tip-look-first = Hinweis: { CARD($card, form: "opening") } ist jetzt spielbar. Ziehen würde die Karte begraben.
tip-stock-is-out = Hinweis: Es gibt keinen zweiten Durchgang. Bau die Ablage von oben ab. Rücknahmen sind gratis.
tip-second-pass = Hinweis: Tippe für den zweiten Durchgang auf den leeren Talon. Spiel vorher alles, was geht: Einen dritten gibt es nicht.
tip-hold = Hinweis: Halte eine Karte gedrückt, um zu sehen, wo ihr Zwilling ist und worauf sie passt.
tip-one-tap = Einmal tippen, und die Karte findet ihren Platz.

## Pages to read

learn = Anleitung
illustration-column = { $count ->
    [0] Eine leere Spalte.
    [one] { CARD($cards) }.
   *[other] Eine Spalte, von hinten nach vorn: { CARD($cards) }.
}

topic-playing = Die Regeln
playing-aim-heading = Worum es geht
playing-aim = Bring zwei ganze Kartensätze ins Ziel, auf die acht Zielstapel. Jeder beginnt mit einem beliebigen Ass und wächst in dessen Farbe Wert für Wert bis zum König.
playing-columns-heading = Die Spalten
playing-columns =
    Zu Beginn liegen { $columns } Spalten mit je { $rows } Karten offen aus. Die letzte Karte einer Spalte darf auf die nächsthöhere Karte derselben Farbe: Die Herz-{ 6 } passt also auf die Herz-{ 7 } und auf keine andere. Eine leere Spalte nimmt jede Karte auf.

    { $moving ->
        [runs] So geordnete Karten sind eine Folge. Eine Folge oder ihr unterer Teil wandert am Stück.
       *[cards] Karten werden immer einzeln bewegt, auch wenn sie schon perfekt geordnet liegen.
    } Eine lange Folge wird in der Mitte zusammengeschoben: Halte sie gedrückt, um alle Karten zu sehen.
playing-stock-heading = Talon und Ablage
playing-stock = Die übrigen { $stock } Karten warten im Talon. Tippe darauf, um eine auf die Ablage zu ziehen. Die oberste Karte der Ablage darf in eine Spalte oder auf einen Zielstapel und gibt dann die darunter frei. Die anderen liegen aufgefächert, die neueste zuerst. Die erste von ihnen wird also als Nächstes frei. { $passes ->
    [0] Ist der Talon leer, kannst du einen weiteren Durchgang kaufen.
    [2] Ist der Talon leer, tippe darauf für einen zweiten Durchgang in derselben Reihenfolge. Einen dritten gibt es nicht.
   *[other] Du gehst den Talon nur einmal durch.
}
playing-touch-heading = Karten bewegen
playing-touch =
    { $style ->
        [one-tap] Tippe auf eine Karte, und sie geht an den besten Platz. Schiebe sie, um einen anderen zu wählen.
       *[two-taps] Tippe auf eine Karte, um sie aufzunehmen, und dann dorthin, wo sie hinsoll. Tippe sie erneut an, um sie wieder hinzulegen. Du kannst sie auch mit dem Finger schieben. Doppeltippen legt eine Karte ins Ziel.
    }

    Halte eine Karte gedrückt, um sie groß zu sehen: Ihr Zwilling ist mit = markiert, Karten, auf die sie passt, mit ↑ und Karten, die auf sie passen, mit ↓. Halte den Talon gedrückt, um zu sehen, welche Karten noch kommen, und „Zurück“ für frühere Stellungen und Lesezeichen.

    „Tipp“ zeigt einen Plan, und jedes weitere Tippen führt einen Schritt davon aus. Bleiben nur noch Züge auf die Zielstapel, spielt „Abräumen“ sie für dich.
playing-keys-heading = Mit Tastatur
playing-keys = Die Tasten 1 bis 9 und 0, dann A und B, wählen der Reihe nach die Spalten, W wählt die Ablage. D oder die Leertaste zieht. F oder die Eingabetaste legt die aufgenommene Karte ins Ziel, sonst die oberste der Ablage. U nimmt einen Zug zurück, R wiederholt ihn, H gibt einen Tipp, N startet ein neues Spiel, M öffnet das Menü, und Esc führt zurück.

topic-scoring = Wertung
scoring-moves-heading = Was als Zug zählt
scoring-moves = Jedes Ziehen, Legen und Wenden zählt als ein Zug, auch wenn du ihn zurücknimmst. Rücknahmen werden getrennt gezählt. Diese Spielart ist nicht in weniger als { $fewest } Zügen zu gewinnen.
scoring-classic-heading = { $game }
scoring-classic = Was im Ziel ist, bleibt dort. „Zurück“ und „Vor“ kosten nichts. Siege werden nach den wenigsten Zügen geordnet, dann nach den wenigsten Rücknahmen.
scoring-points-heading = Punkte
scoring-points = Eine Karte auf einem Zielstapel zählt ihren Wert, von { 1 } für das Ass bis { 13 } für den König. Alle zusammen ergeben { 728 }, und ein Sieg mit { 728 } ist perfekt. Jede Partie zählt, ob gewonnen oder nicht. Es kommt also auf deinen Schnitt an.
scoring-fees-heading = Was Punkte kostet
scoring-fees =
    Deine erste Rücknahme kostet { 1 } Punkt, die zweite { 2 } und so weiter. Du darfst eine Karte vom Zielstapel in eine Spalte zurückholen. Solange sie dort liegt, fehlt dir ihr Wert.

    Ist der Talon leer, kannst du mit „Wenden“ einen weiteren Durchgang kaufen: Die Ablage wird dafür umgedreht. Das kostet ein Viertel dessen, was dir zu { 728 } fehlt, aufgerundet. Bei { 200 } Punkten zahlst du { 132 }. Deine Punkte fallen nie unter null, du kannst also nur kaufen, was du dir leisten kannst.
scoring-records-heading = Wann eine Partie zählt
scoring-records = Ein Spiel, das du nicht angerührt hast, kannst du spurlos verwerfen. Ab deinem ersten Zug zählt die Partie. Sie wird einmal eingetragen: wenn du sie gewinnst, beendest oder für ein anderes Spiel verlässt.

topic-strategy = Strategie
strategy-study-heading = Erst die Auslage studieren
strategy-study = Schauen kostet nichts. Liegen niedrige Karten wie links unter hohen begraben, kommst du lange nicht an sie heran. Asse und Zweien nah am Ende ihrer Spalten, wie rechts, versprechen einen schnellen Start. Such dir vor dem ersten Zug die Spalte aus, die am leichtesten zu leeren ist.
strategy-empty-heading = Hüte deine leeren Spalten
strategy-empty = { $moving ->
    [runs] Eine leere Spalte nimmt eine ganze Folge auf und legt so frei, was darunterliegt.
   *[cards] Nur mit einer leeren Spalte kannst du eine Folge umlegen oder eine begrabene Karte freilegen.
} Verschaff dir früh eine. Belege sie, wenn du weißt, wie sie wieder leer wird, oder mit einer Karte, an die du eine lange Folge anlegen kannst.
strategy-table-heading = Nutze den Tisch, bevor du ziehst
strategy-table = Jede gezogene Karte deckt die Ablage weiter zu. Vergewissere dich vor dem Ziehen, dass es auf dem Tisch keinen nützlichen Zug mehr gibt und dass die Karte, die du gleich zudeckst, keinen guten Platz hat.
strategy-hold-heading = Halte manche Karte zurück
strategy-hold = An eine Karte im Ziel kannst du nicht mehr anlegen. Könnte die Pik-{ 6 } ins Ziel, aber die andere { 5 } braucht noch einen Platz, lass die { 6 } liegen. Sind beide Fünfen im Ziel, kann sie gefahrlos folgen.
strategy-twins-heading = Wähle zwischen Zwillingen
strategy-twins = Jede Karte hat einen Zwilling. Passen beide an denselben Platz, nimm die Karte, die mehr freilegt. Hier gibt die linke { 9 } eine Zwei und ein Ass frei, die rechte nur eine Dame.

topic-questions = Häufige Fragen
question-winnable-heading = Geht jedes Spiel auf?
question-winnable = Nein. Manche sind auch mit den besten Zügen nicht zu gewinnen, und bei vielen weiteren brauchst du Glück mit dem verdeckten Talon. Spiele der Stufen „Leicht“, „Mittel“, „Schwer“ und „Lösbar“ sowie Tagesspiele sind alle zu gewinnen.
question-run-heading = Warum kann ich keine ganze Folge bewegen?
question-run = Nach den Regeln wird jede Karte einzeln bewegt. Über leere Spalten kannst du eine Folge Stück für Stück umlegen: zwei Karten mit einer Spalte, vier mit zweien. { $runs ->
    [on] Schiebe eine Folge an ihrer ersten Karte, dann übernimmt die App die Schritte.
   *[off] Schalte „Folgen umlegen“ unter „Weitere Optionen“ ein, dann übernimmt die App die Schritte.
}
question-random-heading = Wird fair gemischt?
question-random = Ein Spiel steht durch seine Nummer fest, bevor du es anrührst, und ändert sich nicht, während du spielst. Die Nummern sind dieselben wie in PySolFC, du kannst dich also mit allen vergleichen, die dort spielen.
question-help-heading = Zählt ein Sieg mit Hilfe?
question-help = Ja: in deinen Zahlen, deinen Serien und im Kalender. Hilfe kostet nur eines: Diese Partie und spätere Partien desselben Spiels stehen weder unter „Beste Partien“ noch in der Rangliste. „Tipp“, „Umkehren“, „Analyse“ und eine Übung aus deiner eigenen Partie sind Hilfe. „Zurück“, Lesezeichen und „Abräumen“ sind es nicht.
question-coach-heading = Wer ist der Coach?
question-coach = Ein Programm, das unter denselben Bedingungen spielt wie du: Es weiß, welche Karten noch im Talon sind, kennt aber ihre Reihenfolge nicht, und es nimmt nie einen Zug zurück. Es gewinnt etwa drei von zehn zufälligen Spielen bei „Klassisch“. Tipps, Analysen und Übungen kommen vom Coach. Der Löser ist ein anderes Programm, das den Talon sieht. Er sagt, ob du noch gewinnen kannst, und greift ein, wenn ein Tipp einen bekannten Sieg verspielen würde.
question-saved-heading = Ist meine Partie weg, wenn ich die App schließe?
question-saved = Nein. Jeder Zug wird sofort gespeichert. Wie du auf ein anderes Handy umziehst, steht in den Optionen unter „Sicherung und neues Handy“.

topic-story = Geschichte des Spiels
story-origin-heading = Vierzig Karten, vierzig Diebe
story-origin = Diese Patience mit zwei Kartensätzen stammt aus dem Europa des neunzehnten Jahrhunderts. Ihren Namen verdankt sie den vierzig offen ausgelegten Karten, in Anspielung auf die Räuberbande im Märchen von Ali Baba.
story-names-heading = Andere Namen
story-names = Vielleicht kennst du sie als Forty Thieves, Napoleon auf St. Helena, Big Forty, Le Cadran oder Roosevelt at San Juan.
story-napoleon-heading = Hat Napoleon sie gelegt?
story-napoleon = Man erzählt, er habe sich im Exil auf St. Helena mit diesen Karten die Zeit vertrieben. Das ist eine Legende: Es gibt keinen guten Beleg, dass er diese Patience je gelegt hat.

about = Über die App
about-text = Vierzig Diebe { $version }. Freie Software unter der MIT- oder der Apache-2.0-Lizenz.
about-translations = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft.
contact = Kontakt
privacy = Datenschutz
privacy-text = Es gibt keine Werbung und kein Tracking. Nichts verlässt dein Gerät, solange du dich nicht bei der Weltrangliste anmeldest. Tust du es, erhält der Server deinen Namen, dein Passwort und die Partien, die du ohne Hilfe spielst. Löschst du dein Konto, werden sie entfernt.
licences = Lizenzen

## The phone's own screens

local-network = Der Ranglisten-Server, den du gewählt hast, ist in deinem eigenen Netzwerk.
