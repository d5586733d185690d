### Italian. A language model made this translation. CARD's form "the" adds the article, and "on" adds sul, sull’ or sulla.
### Stock tallone, waste scarti, foundation base, column colonna, run scala, deal smazzata, game partita, move mossa, draw pescare,
### home in base, twin gemella, refresh rigirare, fee penalità, par par, coach coach, solver risolutore, hint consiglio, puzzle enigma.
### Drill esercizio, practice pratica, plan piano, step passo, bookmark segnalibro, variation variante.
### The form "second" names a card's twin: l’altro asso.

## Common

app-name = Quaranta Ladroni
game-name = { $rules ->
   *[classic] Classica
    [points] A punti
    [napoleons-square] Quadrato di Napoleone
    [josephine] Giuseppina
    [forty-and-eight] Quaranta e Otto
    [limited] Limitato
}
ok = OK
cancel = Annulla
close = Chiudi
back = Indietro
done = Fine
play = Gioca
save = Salva
stop = Ferma
delete = Elimina
today = Oggi
skip = Salta
off = Disattivato
none-yet = ancora nessun dato
list-gap = ,{" "}
detail-gap = {" "}·{" "}
percent = { $value }%
deal-numbered = Smazzata { $number }
deal-custom = Smazzata personale
count-moves = { $count ->
    [one] { $count } mossa
   *[other] { $count } mosse
}
count-undos = { $count ->
    [0] Senza annullare
    [one] { $count } annullata
   *[other] { $count } annullate
}
count-points = { $count ->
    [one] { $count } punto
   *[other] { $count } punti
}
places-gap = ;{" "}

## Cards and piles

card = { $form ->
    [the] { $rank ->
        [1] l’asso
        [8] l’{ $rank }
        [11] il fante
        [12] la donna
        [13] il re
       *[other] il { $rank }
    }
    [on] { $rank ->
        [1] sull’asso
        [8] sull’{ $rank }
        [11] sul fante
        [12] sulla donna
        [13] sul re
       *[other] sul { $rank }
    }
    [second] { $rank ->
        [1] l’altro asso
        [11] l’altro fante
        [12] l’altra donna
        [13] l’altro re
       *[other] l’altro { $rank }
    }
   *[plain] { $rank ->
        [1] Asso
        [11] Fante
        [12] Donna
        [13] Re
       *[other] { $rank }
    }
} di { $suit ->
    [0] fiori
    [1] picche
    [2] cuori
   *[3] quadri
}
cards = { CARD($cards) }
pile-stock = { $count ->
    [0] Tallone, vuoto
    [one] Tallone, resta { $count } carta
   *[other] Tallone, restano { $count } carte
}
pile-refresh = Tallone, vuoto. Rigirare costa { $price ->
    [one] { $price } punto
   *[other] { $price } punti
}
pile-second-pass = Tallone, vuoto. Rigira gli scarti per il secondo giro
pile-waste = { $count ->
    [0] Scarti, nessuna carta
    [one] Scarti, { CARD($top) }
   *[other] Scarti, { CARD($top) }, { $count } carte
}
pile-foundation = { $count ->
    [0] Base { $number }, vuota, nella coppia di { $suit ->
        [0] fiori
        [1] picche
        [2] cuori
       *[3] quadri
    }
   *[other] Base { $number }, { CARD($top) }
}
pile-column = { $count ->
    [0] Colonna { $number }, vuota
    [one] Colonna { $number }, { CARD($top) }, unica carta
   *[other] Colonna { $number }, { CARD($top) }. Sotto: { CARD($under) }
}
pile-waste-spread = Scarti, { CARD($top) }, { $count ->
    [one] { $count } carta
   *[other] { $count } carte
}. Sotto: { CARD($under) }
pile-held = { $pile }. Carta selezionata
pile-marked = { $pile }. Carta indicata da giocare
pile-aimed = { $pile }. Destinazione indicata
find-related = Trova la gemella e le vicine
find-related-next = Trova quelle della carta sotto
related-card = { CARD($card) }.
related-twin = La gemella: { $places }.
related-parents = Va { CARD($card, form: "on") }: { $places }.
related-children = Accoglie { CARD($card, form: "the") }: { $places }.
where-column = { $under ->
    [0] colonna { $number }, carta libera
    [one] colonna { $number }, sotto { $under } carta
   *[other] colonna { $number }, sotto { $under } carte
}
where-waste = { $under ->
    [0] in cima agli scarti
    [one] negli scarti, sotto { $under } carta
   *[other] negli scarti, sotto { $under } carte
}
related-key = {"="} gemella    ↑ una in più    ↓ una in meno
where-home = { $twins ->
   *[single] in base
    [both] entrambe le carte in base
}
where-stock = { $twins ->
   *[single] nel tallone
    [both] entrambe le carte nel tallone
}
where-unseen = { $twins ->
   *[single] nel tallone o negli scarti
    [both] entrambe le carte nel tallone o negli scarti
}
move-home = Manda in base
move-onto = { $moves ->
    [one] Sposta nella colonna { $number }, { CARD($onto, form: "on") }
   *[other] Sposta nella colonna { $number } tutta la scala, { CARD($onto, form: "on") }, in { $moves } mosse
}
move-run-onto = Sposta nella colonna { $number } tutta la scala, { CARD($onto, form: "on") }
move-to-empty = Sposta nella colonna { $number }, vuota
carry-to-empty = { $moves ->
    [one] Sposta la scala che inizia con { CARD($card, form: "the") } nella colonna { $number }, vuota
   *[other] Sposta la scala che inizia con { CARD($card, form: "the") } nella colonna { $number }, vuota, in { $moves } mosse
}

## The table

menu = Menu
this-game = Questa partita
new-game = Nuova partita
other-games = Altri giochi
practice = Pratica
practice-detail = Esercizi ed enigmi
records = Risultati
records-detail = Vittorie e record
daily-deals = Smazzate del giorno
daily-deals-detail = Calendario e trofei
learn-detail = Regole e una lezione
settings-detail = Carte, suoni, lingua
undo = Annulla
undo-caption = Annulla −{ $price }
undo-priced = Annulla, costa { $price ->
    [one] { $price } punto
   *[other] { $price } punti
}
redo = Ripeti
refresh = Rigira
refresh-caption = Rigira −{ $price }
price-caption = −{ $price }
refresh-priced = Rigira, costa { $price ->
    [one] { $price } punto
   *[other] { $price } punti
}
finish = Completa
new = Nuova
new-deal = Nuova smazzata
restart = Da capo
restart-deal = Ricomincia da capo
moves = Mosse
score = Punti
home = In base
time = Tempo
figure-inline = { $caption } { $value }
figure-spoken = { $caption }: { $value }
title-helped = { $name }, con aiuto
title-par = Par { $par }
title-pass = Giro { $pass } di { $passes }
best-classic = Record: { $result }
best-points = Record: { $result } · Media: { $average } in { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}
best-none = Ancora nessun record

## What has just happened, for a screen reader

did-pick-up = Hai preso { CARD($card, form: "the") }.
did-put-down = Carta posata.
did-draw = Hai pescato { CARD($card, form: "the") }. { $left ->
    [one] Ne resta { $left }
   *[other] Ne restano { $left }
}.
did-move = { $to ->
    [foundation] { CARD($card) } in base.
   *[column] { CARD($card) } nella colonna { $number }.
}
did-run = { $count ->
    [one] { CARD($cards) } nella colonna { $number }.
   *[other] { CARD($cards) } nella colonna { $number }, in { $count } mosse.
}
did-moves = { $count ->
    [one] { $count } mossa giocata.
   *[other] { $count } mosse giocate.
}
did-refresh = Scarti rigirati. { $left ->
    [one] { $left } carta
   *[other] { $left } carte
} nel tallone.
did-undo = { $count ->
    [one] Mossa annullata.
   *[other] { $count } mosse annullate.
}

## Refusals

refuse-won = Questa partita è vinta. Iniziane un’altra per continuare.
refuse-ended = Questa partita è finita. Iniziane un’altra per continuare.
refuse-stock-empty = Il tallone è finito, e non c’è un altro giro.
refuse-no-card = Lì non c’è nessuna carta da prendere.
refuse-no-move = Non ci sono mosse per { CARD($card, form: "the") }.
refuse-column = Non puoi mettere { CARD($card, form: "the") } { CARD($onto, form: "on") }. Serve { CARD($parent, form: "the") }.
refuse-king = Non puoi mettere { CARD($card, form: "the") } { CARD($onto, form: "on") }. A un re serve una colonna vuota.
refuse-foundation = Non puoi ancora mandare in base { CARD($card, form: "the") }. Serve una base con { CARD($below, form: "the") } in cima.
refuse-between-foundations = Quella carta è già in base. Non può passare a un’altra.
refuse-take-back = In questo gioco, una carta in base resta lì.
refuse-onto-waste = Non si possono mettere carte sul tallone o sugli scarti.
refuse-stock-not-empty = Quando il tallone è vuoto, puoi rigirare gli scarti per un altro giro. Costa punti.
refuse-waste-empty = Non ci sono carte né nel tallone né negli scarti.
refuse-nothing-to-undo = Non c’è niente da annullare.
refuse-nothing-to-redo = Non c’è niente da ripetere.
refuse-refresh-final = Rigirare gli scarti è definitivo. Non si può annullare.
refuse-price = { $price ->
    [one] Serve { $price } punto
   *[other] Servono { $price } punti
}, e ne hai { $score }.
refuse-undo-price = { $price ->
    [one] Serve { $price } punto
   *[other] Servono { $price } punti
}: { $fee } per annullare e il resto per ciò che lascia le basi. Ne hai { $score }.
refuse-too-long = Questa partita ha raggiunto il limite di { $limit ->
    [one] { $limit } azione
   *[other] { $limit } azioni
}.
refuse-watching = Questa è la soluzione. Chiudila per tornare alla tua partita.
refuse-other = Le regole non lo permettono.
refuse-run = Si sposta una sola carta alla volta, anche da una scala.
refuse-no-room = Per spostare { $cards ->
    [one] { $cards } carta
   *[other] { $cards } carte
} { $needed ->
    [one] serve { $needed } colonna vuota
   *[other] servono { $needed } colonne vuote
} d’appoggio{ $target ->
    [empty] , oltre a quella di arrivo. Ne hai { $spare } in più.
   *[taken] . Ne hai { $spare }.
}

## Endings

standing-classic = { $home ->
    [one] { $home } carta
   *[other] { $home } carte
} su { 104 } in base dopo { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}.
standing-points = { $score ->
    [one] { $score } punto
   *[other] { $score } punti
}, con { $home ->
    [one] { $home } carta
   *[other] { $home } carte
} su { 104 } in base dopo { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}.
won-title = Hai vinto!
won-announcement = Tutte le carte sono in base. Hai vinto in { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}!
perfect-title = Partita perfetta!
won-points-title = Hai vinto con { $score ->
    [one] { $score } punto
   *[other] { $score } punti
}!
won-text = Tutte le carte sono in base.
result-place = { $place ->
    [1] È la prima tra le tue partite migliori.
   *[other] È la numero { $place } tra le tue partite migliori.
}
result-fewest-moves = Mai così poche mosse!
result-best-score = Il tuo miglior punteggio!
result-fastest = La tua vittoria più veloce!
result-streak = { $wins } vittorie di fila!
result-first-win = La tua prima vittoria!
result-par = Il par è il numero di mosse servite al computer.
result-milestone = Nuovo traguardo: { $milestone }.
par = Par
ended-title = Partita finita
stuck-title = Non si va più avanti
stuck-way-back = «Ritorna» cerca una mossa da cui puoi ancora vincere.
needs-refresh-title = Questo giro è finito
refresh-offer = Puoi rigirare gli scarti per { $price ->
    [one] { $price } punto
   *[other] { $price } punti
}.
end-game = Termina partita
end-title = Terminare la partita?
end-text = Sarà registrata così com’è: { $standing }
leave = Abbandona
leave-and-restart = Abbandona e ricomincia
leave-title = Cambiare smazzata?
restart-title = Ricominciare da capo?
leave-text = Così finisce la tua partita «{ $game }»: { $standing }
refresh-title = Comprare un altro giro per { $price ->
    [one] { $price } punto
   *[other] { $price } punti
}?
refresh-needless = Non serve: con «Completa» vinci già la partita.
refresh-text = Gli scarti tornano a formare il tallone, nello stesso ordine. Costa { $price } e il punteggio scende a { $left }. Non si può annullare.

## Choosing and sharing deals

deal-by-number = Smazzata per numero
number-label = Numero della smazzata
number-text = Lo stesso numero dà a tutti le stesse carte. Puoi incollare un link, o un intero messaggio che ne contiene uno.
number-empty = Scrivi il numero di una smazzata.
number-not-a-digit = Il numero di una smazzata ha solo cifre, e «{ $sign }» non lo è.
number-separator = Il numero di una smazzata è intero. Qui «{ $sign }» non separa gruppi di cifre.
number-other = Questo non è il numero di una smazzata.
number-zero = I numeri delle smazzate partono da { 1 }.
number-too-long = Il numero di una smazzata ha al massimo { 20 } cifre.
bad-deal = Impossibile aprire la smazzata
bad-record = I suoi dati sono danneggiati.
link-refused = Impossibile aprire il link. { $cause }
link-unknown = Non indica nessuna smazzata. Un link valido è fatto così: fortythieves://deal/123.
paste-two-deals = Indica due smazzate diverse, { $one } e { $other }. Lasciane una sola.
paste-two-games = Indica due giochi diversi, { $one } e { $other }. Lasciane uno solo.
paste-other-shuffle = La partita ms{ $number } di PySolFC ha carte diverse dalla smazzata { $number }. Coincidono solo sotto il { 32000 }.
paste-too-long = Il testo è troppo lungo per cercarvi una smazzata.
paste-other-game = È una smazzata di un altro solitario. Qui il suo numero darebbe altre carte.
paste-card-count = Una smazzata ha { 104 } carte, e questa ne ha { $count }.
paste-not-two-packs = In una smazzata ogni carta compare due volte. Qui { CARD($card, form: "the") } compare { $count ->
    [one] { $count } volta
   *[other] { $count } volte
}.
paste-not-a-card = Una delle parole non è una carta. Scrivi ognuna con valore e seme in inglese, come AS o TD.
link-rules = Le sue regole non indicano nessun gioco di questa app.
link-date = La sua data non esiste. Il link di un giorno è fatto così: fortythieves://daily/2027-02-20.
share-deal = Condividi smazzata
share-text = { $rules ->
    [classic] Prova la smazzata { $number } di Quaranta Ladroni, in modalità Classica: { $link }
    [points] Prova la smazzata { $number } di Quaranta Ladroni, in modalità a punti: { $link }
   *[other] Prova la smazzata { $number } di «{ $game }»: { $link }
}
game-summary = { $rules ->
   *[classic] Quaranta Ladroni, con un solo giro.
    [points] Quaranta Ladroni a punti. Annullare costa.
    [napoleons-square] Dodici colonne, e le scale si spostano intere.
    [josephine] Le scale si spostano intere.
    [forty-and-eight] Otto colonne e due giri.
    [limited] Dodici colonne corte.
}
game-hardness = { $rules ->
   *[classic] Da facile a molto difficile.
    [points] Da facile a molto difficile.
    [napoleons-square] Facile.
    [josephine] Piuttosto difficile.
    [forty-and-eight] Difficile.
    [limited] Difficile.
}

kind-any = Qualsiasi
kind-any-detail = Mescolate a caso. Alcune non si possono vincere, e tutte sono difficili.
kind-shuffled-detail = Mescolata a caso. Forse non si può vincere.
kind-winnable = Risolvibile
kind-winnable-detail = Il computer l’ha vinta, quindi puoi farlo anche tu.
kind-easy = Facile
kind-easy-detail = Si può vincere, e perdona gli errori.
kind-medium = Media
kind-medium-detail = Si può vincere, con attenzione.
kind-hard = Difficile
kind-hard-detail = Si può vincere. Aspettati di dover annullare o riprovare.

## The daily deal

daily-deal = Smazzata del giorno
todays-deal = Smazzata di oggi
daily-invitation = Una nuova ogni giorno. Si può vincere, con attenzione.
daily-tomorrow = Vinta! Domani ne arriva una nuova.
daily-play = Gioca la smazzata di oggi
daily-play-past = Gioca questa smazzata
daily-again = Rigioca
daily-continue = Continua
daily-text = Si può vincere ed è uguale per tutti. Il par è di { $par ->
    [one] { $par } mossa
   *[other] { $par } mosse
}.
daily-ahead = Quel giorno non è ancora arrivato. Quando arriverà, troverai qui la sua smazzata.
daily-late-note = Una smazzata iniziata dopo il suo giorno viene segnata nel calendario, ma non allunga la serie.
earlier-month = Mese precedente
later-month = Mese successivo
calendar-note = Tocca un giorno per giocarlo. Se è dorato, la smazzata è stata iniziata quel giorno, e vinta.
day-result = { $date }: { $result }
day-today = { $date }: oggi, non ancora vinta
day-unplayed = { $date }: non giocata
day-begun = In corso.
day-won = Vinta in { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}.
day-at-par = Vinta in { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, esattamente il par.
day-over-par = Vinta in { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, { $over } sopra il par.
day-under-par = Vinta in { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, { $under } sotto il par.
day-unaided = Non ti è servito aiuto.
day-late = È stata giocata dopo il suo giorno.
day-tried = Non vinta: { $home ->
    [one] { $home } carta
   *[other] { $home } carte
} su { 104 } in base.
day-star = Una stella per il tuo calendario.
streak-days = { $days ->
    [one] Serie di { $days } giorno.
   *[other] { $days } giorni di fila!
}
trophies = Trofei
trophies-note = Vinci tutti i giorni di un mese per averne il trofeo. Puoi recuperare quelli che hai saltato.
trophy-won = Il trofeo di { $month } è tuo!
trophy-so-far = { $won ->
    [one] { $won } giorno
   *[other] { $won } giorni
} su { $days }
reminder = Promemoria quotidiano
remind-me = Ricordamelo
reminder-note = Una volta al giorno, se non hai già vinto la smazzata di quel giorno.
reminder-time = Orario
hour-earlier = Un’ora prima
hour-later = Un’ora dopo
reminder-text = La smazzata di oggi ti aspetta.
reminder-blocked = Il promemoria è disattivato perché questo telefono non consente le notifiche di Quaranta Ladroni. Puoi consentirle nelle impostazioni del telefono.
key-won = Vinta
key-unaided = Vinta senza aiuto
key-begun = In corso
key-tried = Non vinta
share-result = Condividi risultato
share-day = Quaranta Ladroni, smazzata del giorno: { $date }
daily-streak = Giorni vinti di fila
daily-days-won = Giorni vinti in tutto
my-game = Partita
leave-daily = Torna alla partita
unfinished = Partite in sospeso

## The solver

hint = Consiglio
hint-play = Giocalo
hint-again = Consiglio: giocalo
hint-chance = { $caption }: { $value }.
review = Analisi
watch-solution = Guarda la soluzione
help-title = Chiedere aiuto?
help-cost = Una vittoria con aiuto conta lo stesso, ma non tra le partite migliori.
help-accept = Chiedi aiuto
thinking-title = Cerco una vittoria…
reviewing-title = Analizzo la partita…
reviewing-text = Il coach vede solo ciò che vedevi tu.
thinking-text = Può volerci qualche secondo.
plan = { $steps }, e { $goal }.
plan-plain = { $steps }.
plan-saves = { $steps }, prima che una pescata seppellisca la carta.
plan-longer = { $steps }. Dopo { $count ->
    [one] un altro passo
   *[other] altri { $count } passi
}, { $goal }.
plan-skipping = { $steps }. Dopo { $count ->
    [one] un altro passo
   *[other] altri { $count } passi
}, { $last }.
steps-gap = ,{" "}
step-home = manda in base { CARD($card, form: "the") }
step-home-suit = manda in base { $count } carte di { $suit ->
    [0] fiori
    [1] picche
    [2] cuori
   *[3] quadri
}
step-home-cards = manda in base { $count } carte
step-build = metti { CARD($card, form: "the") } { CARD($onto, form: "on") }
step-build-run = sposta { CARD($onto, form: "on") } la scala che inizia con { CARD($card, form: "the") }
step-park = appoggia { CARD($card, form: "the") } in una colonna vuota
step-park-run = appoggia in una colonna vuota la scala che inizia con { CARD($card, form: "the") }
step-back = riporta { CARD($card, form: "the") } dalla base { CARD($onto, form: "on") }
step-back-park = riporta { CARD($card, form: "the") } dalla base in una colonna vuota
step-draw = { $count ->
    [one] pesca una carta
   *[other] pesca { $count } carte
}
step-refresh = { $rules ->
   *[classic] rigira gli scarti
    [points] compra un altro giro
}
goal-wins = la partita è vinta
goal-empties = una colonna si svuota
goal-empties-again = la colonna torna vuota
goal-frees = { CARD($card, form: "the") } si libera
goal-home = { CARD($card, form: "the") } può andare in base
goal-nears = { $count ->
    [one] solo una carta separa { CARD($card, form: "the") } dalla base
   *[other] solo { $count } carte separano { CARD($card, form: "the") } dalla base
}
goal-covered = { $count ->
    [one] resta solo una carta { CARD($card, form: "on") }
   *[other] restano solo { $count } carte { CARD($card, form: "on") }
}
goal-run = hai una scala di { $count } carte di { $suit ->
    [0] fiori
    [1] picche
    [2] cuori
   *[3] quadri
}
goal-turns-up = arriva { CARD($card, form: "the") }
role-home = Questa carta può andare in base.
role-goes-on = Questa carta può andare { CARD($other, form: "on") }.
role-follows = Questa carta va in base dopo { CARD($other, form: "the") }.
role-takes = Questa carta può accogliere { CARD($other, form: "the") }.
landmark-waste = {" "}(negli scarti)
landmark-alone = {" "}(unica carta della sua colonna)
landmark-on = {" "}(che sta { CARD($card, form: "on") })
landmark-under = {" "}(che sta sotto { CARD($card, form: "the") })
landmark-with = {" "}(nella colonna con { CARD($card, form: "the") })
purpose-rearrange = Così le scale sono messe meglio per le prossime carte.
purpose-hold = Conviene tenere in gioco { CARD($card, form: "the") }: può servire da appoggio per { CARD($other, form: "the") }.
purpose-hold-twin = Conviene tenere in gioco { CARD($card, form: "the") }: quel posto può servire prima alla carta gemella.
purpose-draw = Il coach non vede niente di meglio da fare prima.
purpose-refresh = Il coach può ricavarne più di quanto costa.
hint-saw-stock = Puoi ancora vincere. Questo consiglio ha sbirciato nel tallone.
hint-winnable = Puoi ancora vincere.
hint-lost = Questa partita non si può vincere.
hint-unlikely = Vincere è molto improbabile.
hint-lost-title = Non si può più vincere
hint-unlikely-title = Ormai vincere è molto improbabile
hint-play-on = Ritorna indietro o continua: { $advice }
hint-guess = È un’ipotesi: non c’è una vittoria in vista.
hint-end-here = Il coach terminerebbe qui la partita. Non vede come ripagare il costo di un altro giro.
hint-none = Non restano mosse utili.
hint-none-found = Nessuna mossa utile trovata.
winnable-title = Puoi ancora vincere
winnable-text = Non serve tornare indietro. I consigli ti mostreranno la strada.
way-back-seeking = Cerco dove tornare…
way-back-seeking-text = A un punto in cui si poteva ancora vincere.
way-back-title = Puoi tornare indietro
way-back = Annullando { $undos ->
    [one] { $undos } mossa
   *[other] { $undos } mosse
} torni dove si può vincere.
went-back = Ora sei { $undos ->
    [one] { $undos } mossa
   *[other] { $undos } mosse
} indietro. Da qui puoi ancora vincere. I consigli ti mostreranno la strada.
no-way-back-title = Non ho trovato dove tornare
way-back-price = Costa { $price ->
    [one] { $price } punto
   *[other] { $price } punti
} di penalità.
no-way-back = Nessuna vittoria trovata dalle posizioni a cui puoi tornare.
go-back = Ritorna
go-back-priced = Ritorna −{ $price }
no-solution = Non c’è soluzione
no-solution-found = Nessuna soluzione trovata
deal-impossible = Questa smazzata non si può vincere, comunque la si giochi.
deal-unknown = Il risolutore non è riuscito a vincere questa smazzata, né a dimostrarla impossibile.
review-par = Hai giocato { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}. Il risolutore ha vinto in { $par }, che è il par.
review-solvable = Questa smazzata si può vincere: il risolutore l’ha fatto in { $par ->
    [one] { $par } mossa
   *[other] { $par } mosse
}, che è il par.
review-beat-solver = Hai vinto una smazzata che il risolutore non ha saputo vincere, quindi non ha un par.
review-paid-win = Il risolutore ha vinto questa smazzata in { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, riprendendo carte dalle basi o rigirando gli scarti, quindi non c’è un par.
solution = Soluzione
watch-announcement = Riproduzione di una soluzione in { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}. Per ascoltarle una a una, usa Pausa e poi Avanti.
watch-progress = Mossa { $played } di { $moves }
play-back = Avvia
pause = Pausa
step = Avanti
previous = Indietro
scrubber = Punto della partita

## Review

headline-won-well = Ben giocata, e vinta
headline-won = Vinta
headline-well-so-far = Ben giocata finora
headline-slips-so-far = Ancora aperta
headline-stopped = La partita poteva dare di più
headline-small-slips = Tante piccole sviste
headline-deal = Smazzata sfavorevole
headline-luck = Pescate sfavorevoli
headline-choices = C’era una strada migliore
account-deal = { $deal ->
    [poor] Una smazzata più difficile del solito.
   *[fair] Una smazzata nella media.
    [good] Una smazzata più facile del solito.
}
account-start = { $rules ->
   *[classic] Chance iniziali del coach: { $start }%.
    [points] Prometteva un punteggio di { $start }.
}
account-unkind = Le carte sono uscite male.
account-even = Le carte non sono uscite né bene né male.
account-kind = Le carte sono uscite bene.
account-play = Il tuo gioco: { $play } su { 100 }.
loss-open = { $rules ->
   *[classic] Hai smesso quando avevi ancora delle chance: { $left }%.
    [points] Hai smesso dove il coach sarebbe arrivato a circa { $left }.
}
loss-slips = Non l’hai persa per una mossa, ma per tante piccole scelte.
loss-deal = { $rules ->
   *[classic] Le tue chance non hanno mai superato quota { $best }%.
    [points] Non ha mai promesso più di { $best }.
}
loss-draws = { $count ->
    [one] La pescata alla mossa { $number } ha portato
   *[other] { $count } pescate dalla mossa { $number } hanno portato
} { $rules ->
   *[classic] le tue chance da { $before }% a { $after }%.
    [points] i punti previsti da { $before } a { $after }.
}
loss-unproved = Da lì il coach non trova una vittoria, ma potrebbe essercene una.
loss-buried = Lì { CARD($card, form: "the") } finì sotto altri scarti, e non ne uscì più.
review-won = Le colonne vuote fanno vincere. Hai svuotato la prima alla mossa { $number }. Pescate con una colonna libera: { $percent }%.
review-now = { $rules ->
   *[classic] Le tue chance ora: { $end }%.
    [points] Ora il punteggio previsto è { $end }.
}
review-show-fall = Vai lì
review-hide = Carte
review-unhide = Nota
review-details = Dettagli
review-show-points = { $count ->
    [one] Mostra il momento chiave
   *[other] Mostra { $count } momenti chiave
}
review-show-best = Mostra la mossa migliore
review-method = { $rules ->
   *[classic] Le chance dicono quanto spesso il coach stima di vincere dalla tua posizione.
    [points] Il punteggio previsto è quello che il coach stima di raggiungere dalla tua posizione.
} Non vede mai l’ordine del tallone. Il tuo gioco è confrontato con il suo, che vale { 100 }. Le mosse annullate non contano. Sposta una carta durante un’analisi, e il coach ti segue.
review-with-stock-seen = Con il tallone in vista
review-solver-working = Il risolutore sta ancora esaminando la smazzata…
play-deal-again = Rigioca questa smazzata
try-again = Riprova
try-again-from = Riprova dalla mossa { $number }
turning-points = Momenti chiave
best-moves = Le tue mosse migliori
best-move = Bella trovata
best-move-gain = { $rules ->
   *[classic] Chance dopo questa mossa: { $reached }%. Con le mosse ovvie: { $plain }%.
    [points] Prometteva un punteggio di { $reached }, mentre le mosse ovvie promettono { $plain }.
}
at-move = Mossa { $number }: { $title }
variations = Cosa hai provato qui
variation-from = Dalla mossa { $number }
chance = Chance
expected-score = Previsti
show-better = La migliore
line-better = La linea del coach
watch-turning-point = Momento chiave { $index } di { $count }, alla mossa { $number }
review-better = Meglio: { $plan }
review-better-draw = Era meglio lasciar stare e pescare.
review-better-end = Era meglio terminare la partita.
gain-columns = { $count ->
    [one] Lascia { $count } colonna vuota in più della tua linea.
   *[other] Lascia { $count } colonne vuote in più della tua linea.
}
gain-waste = Toglie dagli scarti { $count ->
    [one] { $count } carta
   *[other] { $count } carte
} in più della tua linea.
gain-home = Manda in base { $count ->
    [one] { $count } carta
   *[other] { $count } carte
} in più della tua linea.
gain-refresh = Così i punti bastano per un altro giro.
gain-win = Porta alla vittoria.
review-cost = { $rules ->
   *[classic] Le tue chance sono scese da { $before }% a { $after }%.
    [points] I punti previsti sono scesi da { $before } a { $after }.
}
review-cost-win = Da qui il coach vince, e dopo non ha più trovato vittorie.
played-home = Hai mandato in base { CARD($card, form: "the") }.
played-build = Hai spostato { CARD($card, form: "the") } { CARD($onto, form: "on") }.
played-park = Hai occupato una colonna vuota con { CARD($card, form: "the") }.
played-back = Hai ripreso { CARD($card, form: "the") } dalla base.
played-draw = Hai pescato.
played-refresh = Hai rigirato gli scarti.
why-twin = Bisognava spostare { CARD($card, form: "second") }.
why-place = Il posto giusto era { CARD($card, form: "second") }.
why-not-home = Era meglio mandare la carta in base.
why-home = Quella carta serviva da appoggio per { CARD($card, form: "the") }.
why-longer = Così quella colonna è più difficile da svuotare.
why-buried = Così hai sepolto { CARD($card, form: "the") }.
why-move-left = Così hai sepolto { CARD($card, form: "the") }, che aveva una mossa.
why-no-place = Così hai sepolto { CARD($card, form: "the") }, a cui si poteva fare posto.
why-column = Si poteva svuotare la colonna con { CARD($card, form: "the") }.
mistake-title = { $kind ->
    [wrong-twin] La gemella sbagliata
    [wrong-place] Il posto sbagliato
    [empty-column-spent] Colonna vuota sprecata
    [home-too-soon] In base troppo presto
    [card-buried] Una carta sepolta
    [drew-with-move-left] Una pescata prematura
    [place-not-made] Un posto non preparato
    [empty-column-missed] Una colonna vuota mancata
    [bad-refresh] Un nuovo giro prematuro
   *[other] C’era una mossa migliore
}
mistake-lesson = { $kind ->
    [wrong-twin] Se due gemelle possono fare la stessa mossa, guarda cosa libera ciascuna.
    [wrong-place] Se una carta ha due posti, guarda cosa coprirebbe in ciascuno.
    [empty-column-spent] Occupa una colonna vuota solo se ci guadagni o se puoi svuotarla di nuovo.
    [home-too-soon] Una carta in base non fa da appoggio. Trattienila finché serve a una più bassa.
    [card-buried] Prima di costruire su una colonna, guarda cosa c’è sotto.
    [drew-with-move-left] Ogni pescata seppellisce di più gli scarti. Prima guarda tutto il tavolo.
    [place-not-made] Prima di pescare, guarda se una o due mosse farebbero posto alla carta degli scarti.
    [empty-column-missed] Una colonna vuota accoglie ogni carta: così sposti le scale e liberi le carte sepolte.
    [bad-refresh] Gioca tutto quello che puoi dagli scarti prima di rigirarli.
   *[other] Confronta i due tavoli: cosa sta in cima e cosa è ancora sepolto.
}

## Play within a review, and drills

retry = Nuovo tentativo
retry-began = Gioca come vuoi dalla mossa { $number }, e il coach ti segue. I tuoi risultati non cambiano.
retry-to-beat = { $rules ->
   *[classic] Carte in base la prima volta: { $reached }
    [points] Punti la prima volta: { $reached }
}
retry-won-before = La prima volta: vinta in { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}
retry-won = Stavolta hai vinto!
retry-won-again = Hai vinto di nuovo!
retry-further = Meglio della prima volta
retry-level = Come la prima volta
retry-shorter = Peggio della prima volta
retry-before = { $unit ->
   *[home] In base prima
    [points] Punti prima
    [moves] Mosse prima
}
retry-now = { $unit ->
   *[home] In base ora
    [points] Punti ora
    [moves] Mosse ora
}
retry-stuck = Non si va più avanti.
retry-is-uncounted = I tuoi risultati non cambiano.
back-to-review = Torna all’analisi
restart-try = Ricomincia il tentativo
drills = Esercizi
drills-text = Trova un piano migliore dove c’è stato un errore. L’esercizio che non ti riesce torna un altro giorno.
drills-due = { $count ->
    [one] Ce n’è { $count } da ripassare.
   *[other] Ce ne sono { $count } da ripassare.
}
drills-own = { $count ->
    [one] Ce n’è { $count } nuovo, dalle tue partite.
   *[other] Ce ne sono { $count } nuovi, dalle tue partite.
}
drills-simulated = Finché le tue partite non ne offrono altri, i nuovi vengono da quelle di un computer.
drills-none = Per oggi sono finiti. Giocando ne arrivano altri.
drill = Esercizio
drill-own = Da una tua partita
drill-simulated = Da una partita del computer
drill-start = Fai un esercizio
drill-continue = Continua l’esercizio
drill-began = Qui c’è stato un errore. Fai le mosse che faresti prima di pescare, poi tocca «Fine».
drill-aim = Trova il piano migliore, poi tocca «Fine».
drill-found = Trovato!
drill-near = Quasi
drill-missed = Non ancora
drill-gain = { $rules ->
   *[classic] Le tue chance così: { $reached }%. Con la mossa giocata allora: { $mistake }%.
    [points] Promette un punteggio di { $reached }. La mossa giocata allora prometteva { $mistake }.
}
drill-short = { $rules ->
   *[classic] Le tue chance così: { $reached }%. Con il piano migliore: { $best }%.
    [points] Promette un punteggio di { $reached }. Il piano migliore promette { $best }.
}
drill-put-off = Così non perdi nulla, ma la scelta resta da fare.
the-idea = L’idea: { $plan }

## Global rankings

rankings = Classifica mondiale
rankings-invitation = Accedi per confrontare le tue partite migliori con quelle degli altri. Le partite che giochi senza aiuto saranno poi inviate in automatico. Finché non accedi, nulla lascia questo dispositivo.
rankings-server = Server: { $address }
rankings-loading = Caricamento della classifica…
rankings-empty = Qui non c’è ancora nessuno. Il primo posto può essere tuo.
best-players = Migliori giocatori
your-place = La tua posizione
not-ranked = { $board ->
    [points] Finisci senza aiuto una partita a punti per entrare in classifica.
    [daily] Vinci senza aiuto la smazzata di oggi per entrare in classifica.
   *[other] Vinci senza aiuto una partita in modalità { $game } per entrare in classifica.
}
results-waiting = { $count ->
    [one] { $count } risultato attende l’invio. È al sicuro su questo dispositivo.
   *[other] { $count } risultati attendono l’invio. Sono al sicuro su questo dispositivo.
}
reload = Riprova
sign-up = Registrati
sign-up-text = Tutti vedranno il nome che scegli. Non serve un indirizzo e-mail.
sign-in = Accedi
sign-in-text = Le tue partite migliori su questo dispositivo saranno inviate alla classifica.
signing-in = Accesso in corso…
sign-in-failed = Accesso non riuscito. { $cause }
signed-in-as = Accesso effettuato come { $name }
sign-out = Esci
sign-out-title = Uscire dall’account?
sign-out-text = Per accedere di nuovo ti serviranno il nome, e la password o il codice di recupero. Le partite su questo dispositivo restano.
sign-out-unsent = Alcuni risultati non sono ancora stati inviati.
forgot-password = Password dimenticata
forgot-password-text = Scrivi il codice di recupero che hai ricevuto e scegli una nuova password.
recovery-code = Codice di recupero
recovery-code-label = Codice di recupero
recovery-code-text = Annota questo codice. Se dimentichi la password, ti permette di sceglierne una nuova. Vale una sola volta e non sarà più mostrato.
recovery-code-share = Salva una copia
recovery-code-note = Codice di recupero di Quaranta Ladroni per { $name }: { $code }
new-recovery-code = Nuovo codice di recupero
new-recovery-code-text = Ti fa rientrare se dimentichi la password. I codici precedenti non varranno più.
new-recovery-code-yes = Ottieni codice
no-recovery-code = Nessun codice ricevuto
signed-out = La sessione è stata chiusa
signed-out-text = Il server della classifica non riconosce più questo accesso. Accedi di nuovo per inviare i risultati.
name = Nome
password = Password
name-length = Il nome deve avere da { 1 } a { $most ->
    [one] { $most } carattere
   *[other] { $most } caratteri
}.
password-length = La password deve avere da { $least } a { $most ->
    [one] { $most } carattere
   *[other] { $most } caratteri
}.
delete-account = Elimina account
delete-account-title = Eliminare l’account?
delete-account-text = Il tuo nome e tutte le tue partite in classifica saranno rimossi dal server per sempre. Le partite su questo dispositivo restano.
deleting-account = Eliminazione dell’account…
account-deleted = Account eliminato
account-deleted-text = Il tuo account e le sue partite sono stati rimossi dal server.
account-not-deleted = L’account non è stato eliminato
server = Server della classifica
server-none = Nessuno. I risultati restano su questo dispositivo
server-label = Indirizzo
server-text = Lascia vuoto l’indirizzo per non usare un server. Se lo cambi, esci dall’account.
server-unreadable = Questo non è l’indirizzo di un server. Un esempio: https://rankings.example.org.
server-not-secure = L’indirizzo deve iniziare con https://, per proteggere la tua password.
server-offline = Il server della classifica non è raggiungibile. Controlla la connessione e riprova.
server-strange = La risposta non viene da un server di classifica. Controlla l’indirizzo in «Altre impostazioni».
server-failed = Il server non è riuscito a farlo (errore { $status }). Riprova più tardi.
privacy-policy = Informativa sulla privacy
change-password = Cambia password
change-password-text = Gli altri tuoi dispositivi saranno disconnessi.
current-password = Password attuale
new-password = Nuova password
password-changed = Password cambiata
password-changed-text = La password è stata cambiata e gli altri tuoi dispositivi sono stati disconnessi.
password-kept = La password non è stata cambiata. { $cause }
best-players-note = Tocca un nome per nasconderlo o segnalarlo.
player-text = Nascondere questo nome vale solo su questo dispositivo. Se lo segnali, viene nascosto e chi gestisce il server riceve un avviso.
play-their-deal = Gioca la sua smazzata
hide-name = Nascondi nome
report-name = Segnala nome
hidden-name = Nome nascosto
show-hidden-names = Mostra i nomi nascosti
reported = Nome segnalato
reported-text = Chi gestisce il server vedrà la tua segnalazione.
not-reported = Segnalazione non inviata
not-reported-text = Il nome è nascosto, ma la segnalazione non è stata inviata. { $cause }
dismiss = Ho capito
unranked = Fuori classifica
unranked-text = La tua partita «{ $game }» della smazzata { $number } non è entrata in classifica. { $cause }
unranked-copy = Le sue mosse coincidono con quelle di una partita già sul server.
unranked-unexplained = Il server non ha dato un motivo noto a questa app.
refusal-credentials = Nome o password errati.
refusal-password = La password attuale è errata.
refusal-recovery-code = Nome o codice di recupero errati. Un codice vale una sola volta.
refusal-name-taken = Questo nome è già in uso. Scegline un altro.
refusal-name-confusable = Questo nome somiglia troppo a uno già in uso. Scegline un altro.
refusal-name-invisible = Un nome non può avere caratteri invisibili o vuoti.
refusal-name-marks = Questo nome ha troppi accenti su una lettera, o un accento senza lettera.
refusal-no-such-name = Nessuno ha più questo nome.
refusal-too-long = Supera la lunghezza accettata dal server.
refusal-game = Il server non è riuscito a riprodurla.
refusal-guesses = Troppe password errate. Aspetta un minuto e riprova.
refusal-rate = Il server ha ricevuto troppe richieste. Aspetta un minuto e riprova.
refusal-unavailable = Il server ora non può rispondere. Riprova tra poco.
refusal-misunderstood = Il server non ha capito la richiesta. Controlla l’indirizzo in «Altre impostazioni».

## The waste

waste-title = Gli scarti
waste-is-spread = Ora gli scarti sono a ventaglio, così puoi pianificare. Puoi impilarli di nuovo in «Altre impostazioni».
waste-browse = Sfoglia gli scarti
waste-browse-detail = Tieni premuto sugli scarti, o aprili dal menu
waste-empty = Non ci sono scarti.
waste-order = { $count ->
    [one] { $count } carta
   *[other] { $count } carte, a partire da quella in cima
}
to-come = Carte ancora da pescare
to-come-note = Il tallone contiene queste, in un ordine tutto suo. Toccalo brevemente per pescarne una.
to-come-suit = { $suit ->
    [0] Fiori
    [1] Picche
    [2] Cuori
   *[3] Quadri
}: { $count }
to-come-none = Non ne restano.
line = Posizioni precedenti
line-note = { $rules ->
   *[classic] Toccane una per tornare lì. Conta come annullare quelle mosse, e «Ripeti» ti riporta avanti.
    [points] Toccane una per tornare lì. Paghi le penalità delle mosse annullate, e le carte che lasciano le basi.
}
line-start = L’inizio
line-pass = Scarti rigirati
line-draw = Hai pescato { CARD($card, form: "the") }
line-back = { $count ->
    [one] { $count } mossa indietro
   *[other] { $count } mosse indietro
}
line-forward = { $count ->
    [one] { $count } mossa avanti
   *[other] { $count } mosse avanti
}
line-price = { $price ->
    [one] { $price } punto di penalità
   *[other] { $price } punti di penalità
}
bookmark = Segnalibro dopo la mossa { $number }
bookmark-here = Metti qui un segnalibro
bookmarks-full = Una partita tiene { $most } segnalibri. Per toglierne uno, raggiungilo e disattivalo.

## Files

recovered = Qualcosa è andato storto e il tavolo è stato ridisposto. La tua partita è al sicuro.
save-failed = Impossibile salvare la partita ({ $cause }). L’app riproverà alla prossima mossa.
file-trouble = { $count ->
    [one] Impossibile aprire un file salvato
   *[other] Impossibile aprire { $count } file salvati
}
file-damaged = { $file } era danneggiato. Ciò che non si leggeva è stato messo da parte come { $copy }.
file-newer = { $file } viene da una versione più recente dell’app ed è rimasto intatto. Aggiorna l’app per usarlo. Fino ad allora, non vi sarà salvato nulla.
file-unreadable = Non è stato possibile leggere { $file } ({ $cause }), che è rimasto intatto. Non vi sarà salvato nulla fino al riavvio dell’app.
export = Esporta
backup = Backup e nuovo telefono
backup-text = Le tue partite sono salvate su questo telefono dopo ogni mossa. Se il backup del telefono è attivo, le include. Noi non ne teniamo copia.
new-phone = Passare a un nuovo telefono
new-phone-text = Tocca Esporta qui e invia il file al nuovo telefono. Poi lì tocca Importa e scegli quel file.
export-detail = Partite, cronologia e impostazioni in un solo file
exported = Esportazione riuscita
exported-text = Il file è stato salvato.
export-failed = Impossibile scrivere il file
export-interrupted = Nel frattempo l’app è stata chiusa. Riprova.
import = Importa
import-detail = Aggiunge le partite di un file alle tue
import-title = Importare questo file?
import-text = Le sue partite si aggiungono alle tue, e non ne perdi nessuna. Non si può annullare.
imported = Importazione riuscita
imported-nothing = Tutte le sue partite erano già qui.
imported-finished = { $count ->
    [one] È stata aggiunta { $count } partita finita.
   *[other] Sono state aggiunte { $count } partite finite.
}
imported-unfinished = { $count ->
    [one] È stata aggiunta { $count } partita in corso.
   *[other] Sono state aggiunte { $count } partite in corso.
} Se una non è sul suo tavolo, ti aspetta nel menu, in «Partite in sospeso».
imported-damaged = { $count ->
    [one] Questo elemento è danneggiato o non si può riprodurre, ed è stato messo da parte come { $copy }:
   *[other] Questi { $count } elementi sono danneggiati o non si possono riprodurre, e sono stati messi da parte come { $copy }:
}
imported-other-part = Una parte illeggibile
import-failed = Non è stato importato nulla
import-too-large = Il file supera il limite di { 1 } GB.
import-not-an-export = Questo file non è stato esportato da Quaranta Ladroni.
import-damaged = Il file è danneggiato o incompleto.
import-newer = Il file viene da una versione più recente dell’app. Prima aggiorna questa.

## Records

leaderboard = Partite migliori
leaderboard-empty = { $rules ->
   *[classic] Ancora nessuna vittoria. Qui troverai le tue dieci migliori.
    [points] Ancora nessuna partita. Qui troverai i tuoi dieci punteggi migliori.
}
leaderboard-note = { $rules ->
   *[classic] Vittorie senza aiuto su questo dispositivo. Prima quelle con meno mosse, poi con meno mosse annullate.
    [points] Partite senza aiuto su questo dispositivo. Prima quelle con più punti, poi con meno mosse.
} Toccane una per rigiocare la smazzata.
with-help = Con aiuto
games = Partite
wins = Vittorie
win-rate = Tasso di vittorie
unaided-wins = Vinte senza aiuto
fewest-moves = Vittoria con meno mosse
average-moves = Media mosse per vittoria
average-score = Punteggio medio
best-score = Miglior punteggio
perfect-games = Partite perfette
average-home = Media carte in base
streak = Serie attuale
longest-streak = Serie più lunga
time-played = Tempo di gioco
best-time = Miglior tempo
average-time = Tempo medio
more-figures = Altri dati
filter = Mostra
spreadsheet = Salva come foglio di calcolo
spreadsheet-detail = Tutte le partite finite, in un file CSV
recent = Partite recenti
recent-spoken = Grafico, dalla più vecchia: { $values }
recent-note = { $rules ->
   *[classic] Carte in base
    [points] Punteggio
} { $count ->
    [one] nella tua ultima partita
   *[other] nelle tue ultime { $count } partite
}. Le barre piene sono vittorie.
spread = { $rules ->
   *[classic] Distribuzione delle carte in base
    [points] Distribuzione dei punteggi
}
spread-spoken = Da { $from } a { $to } { $rules ->
   *[classic] carte in base
    [points] punti
}: { $count ->
    [one] { $count } partita
   *[other] { $count } partite
}
spread-note = Quante partite hanno raggiunto ogni fascia, su un totale di { $count }.
history = Cronologia
favourite = Smazzata preferita
favourites = Smazzate preferite
favourites-empty = Ancora nessuna. Per conservare la smazzata che è sul tavolo, apri il menu e attiva «Smazzata preferita».
favourite-remove = Rimuovi
attempts = Altre partite di questa smazzata
attempts-count = Hai giocato questa smazzata { $games ->
    [one] una volta
   *[other] { $games } volte
}.
attempts-won = Il tuo record è una vittoria in { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}.
attempts-home = Il tuo record è di { $home ->
    [one] { $home } carta
   *[other] { $home } carte
} su { 104 } in base.
history-won = Vinta
history-lost = { $home } su { 104 } in base
history-empty = Ancora nessuna partita finita.
history-note = Tocca una partita per analizzarla o rigiocarne la smazzata.
newer-games = Più recenti
older-games = Più vecchie
reset = Azzera
reset-statistics = Azzera statistiche
reset-refused = Non è stato cancellato nulla
reset-refused-text = { $file } viene da una versione più recente dell’app o è illeggibile, quindi le sue partite non si possono cancellare. Aggiorna o riavvia l’app e riprova.
reset-title = Cancellare tutte le statistiche?
reset-text = { $games ->
    [one] Sarà cancellata l’unica partita finita
   *[other] Saranno cancellate tutte le { $games } partite finite
} su questo dispositivo, in ogni modalità, insieme alle partite migliori, al calendario e ai trofei. Non si può annullare.

## Settings

settings = Impostazioni
more-settings = Altre impostazioni
language = Lingua
language-of-phone = Quella del telefono
settings-style = Spostare le carte
settings-theme = Tema
theme-baize = Panno
theme-lapis = Oltremare
theme-dunes = Dune
automatic = Auto
light = Chiaro
dark = Scuro
settings-cards = Carte
four-colours = Mazzo a quattro colori
four-colours-detail = Fiori verdi e quadri blu
english-ranks = Lettere inglesi
english-ranks-detail = A, J, Q e K sulle carte
large-print = Caratteri grandi
large-print-detail = Valori più grandi e carte senza decori
settings-back = Dorso delle carte
back-keyhole = Serratura
back-jar = Giara
back-lantern = Lanterna
back-moon = Luna
settings-speed = Velocità delle carte
speed-slow = Lenta
speed-normal = Normale
speed-fast = Rapida
settings-columns = Colonne
settings-columns-note = Su uno schermo largo c’è sempre una sola fila.
two-rows = Due file
ten-across = { $columns ->
    [10] Una fila
   *[other] Una fila
}
rows-offer-title = Carte più grandi
rows-offer = Su due file le carte sono larghe il doppio. Puoi cambiare di nuovo in Impostazioni.
no-thanks = No, grazie
try-it = Prova
settings-table = Tavolo
square-waste = Impila gli scarti
square-waste-detail = Si vede solo la carta in cima, come da tradizione
mirror = Tavolo speculare
mirror-detail = Il tallone e Annulla passano a destra
stock-at-bottom = Tallone in basso
stock-at-bottom-detail = Accanto ad Annulla, a portata di pollice
show-clock = Mostra il tempo
keep-awake = Tieni acceso lo schermo
settings-orientation = Orientamento
portrait = Verticale
landscape = Orizzontale
settings-play = Gioco
settings-play-note = Nessuna di queste opzioni cambia le regole. Una mossa che l’app gioca per te conta come le altre.
glow = Mostra dove può andare una carta
glow-detail = Quei posti si illuminano quando la prendi
mark-movable = Evidenzia le carte spostabili
mark-movable-detail = Quelle che possono andare in base o su un’altra carta
one-tap = Gioca con un tocco
one-tap-detail = La carta va nel posto migliore. Trascinala per sceglierne un altro
auto-home = Manda in base le carte sicure
auto-home-detail = Solo quelle che non ti servono più
runs = Sposta le scale
runs-detail = Attraverso le colonne vuote, e ogni mossa conta
slow-double-tap = Doppio tocco più lento
slow-double-tap-detail = Lascia più tempo per il secondo tocco
ask-before-help = Chiedi prima di aiutare
ask-before-help-detail = Quando un aiuto escluderebbe una vittoria dalle partite migliori
tips = Suggerimenti
tips-detail = Ognuno compare una volta sola, al momento giusto
sounds = Suoni
sounds-detail = Disattivati se il telefono è in modalità silenziosa
haptics = Vibrazione

## Puzzles

puzzles = Enigmi
puzzles-all = Tutti gli enigmi
puzzles-text = Il tallone è finito e nulla è nascosto. Si può vincere, ma non con le mosse ovvie.
puzzles-note = La stella indica un enigma risolto senza aiuto, l’anello uno risolto con aiuto. Gli enigmi non entrano nelle statistiche.
puzzles-solved = Enigmi risolti
puzzles-solved-of = { $solved ->
    [one] { $solved } risolto
   *[other] { $solved } risolti
} su { $count }
puzzles-all-solved = Hai risolto tutti gli enigmi
puzzles-all-solved-text = Puoi rigiocare quello che vuoi.
level-beginner = Iniziale
level-tricky = Insidioso
level-tough = Arduo
level-expert = Esperto
puzzle-numbered = Enigma { $number }
puzzle-play = Gioca questo enigma
puzzle-continue = Continua l’enigma
puzzle-next = Prossimo enigma
puzzle-restart = Ricomincia da capo
puzzle-is-solved = Enigma { $number }, risolto
puzzle-is-solved-with-help = Enigma { $number }, risolto con aiuto
puzzle-is-begun = Enigma { $number }, iniziato
puzzle-is-unsolved = Enigma { $number }, da risolvere
puzzle-began = Enigma { $number }. Manda in base tutte le carte.
puzzle-aim = Manda tutto in base. Annullare è gratis.
puzzle-stuck = La strada è un’altra. Annulla o ricomincia.
puzzle-won = Risolto!
puzzle-won-text = Hai guadagnato una stella.
puzzle-won-helped = Hai avuto un aiuto: vale un anello. Risolvilo di nuovo senza aiuto per avere la stella.
puzzle-idea = { $moves ->
    [0] L’idea, all’inizio: { $plan }
    [one] L’idea, dopo la prima mossa della soluzione: { $plan }
   *[other] L’idea, dopo { $moves } mosse della soluzione: { $plan }
}

## Progress

filter-all = Tutte
filter-random = Casuali
filter-daily = Del giorno
period-ever = Sempre
period-year = Anno
period-month = { 30 } giorni
period-week = { 7 } giorni
trend-better = Stai migliorando
trend-level = Ancora nessun cambiamento netto
trend-worse = I tuoi risultati sono calati
trend-too-few = Troppo poche partite per dirlo
trend-too-few-text = Una tendenza richiede { $needed ->
    [one] { $needed } partita
   *[other] { $needed } partite
}, e ne hai { $played }.
trend-cards = La tua media di carte in base è { $later } { $count ->
    [one] nell’ultima partita e { $earlier } nella precedente
   *[other] nelle ultime { $count } partite e { $earlier } nelle { $count } precedenti
}.
trend-scores = Il tuo punteggio medio è { $later } { $count ->
    [one] nell’ultima partita e { $earlier } nella precedente
   *[other] nelle ultime { $count } partite e { $earlier } nelle { $count } precedenti
}.
trend-of-random = Si basa sulle smazzate casuali, senza le partite rigiocate.
trend-of-daily = Si basa sulle smazzate del giorno, senza le partite rigiocate.
trend-of-easy = Si basa sulle smazzate facili, senza le partite rigiocate.
trend-of-medium = Si basa sulle smazzate medie, senza le partite rigiocate.
trend-of-hard = Si basa sulle smazzate difficili, senza le partite rigiocate.
trend-of-winnable = Si basa sulle smazzate risolvibili, senza le partite rigiocate.
trend-of-chosen = Si basa sulle smazzate scelte da te, senza le partite rigiocate.
habits-play-title = Il tuo gioco
habits-play = { $play } su { 100 }, nell’ultima settimana in cui hai giocato.
habits-play-note = Il coach analizza ogni partita che finisci, e il suo gioco vale { 100 }. Non conta come aiuto. Ogni barra è una settimana in cui hai giocato.
weakness-title = L’errore che ti costa di più
weakness-unknown = Per ora nessun errore spicca sugli altri.
weakness-times = Ha pesato in { $times } delle tue ultime { $games } partite.
weakness-halves = È successo in { $later } delle { $half } più recenti e in { $earlier } delle { $half } precedenti.
weakness-rarer = Capita sempre meno.
weakness-level = Non è ancora un cambiamento netto.
weakness-commoner = Capita sempre più spesso.
milestones = Traguardi
milestone-reached = { $milestone }: traguardo raggiunto
milestone-ahead = { $milestone }: non ancora
milestone-first-win = La prima vittoria
milestone-no-undo = Una vittoria senza annullare
milestone-medium = Una smazzata media o difficile vinta
milestone-hard = Una smazzata difficile vinta
milestone-random = Una smazzata casuale vinta
milestone-par = Una vittoria entro il par
milestone-week = Sette giorni di fila
milestone-perfect = Una partita a punti perfetta

level-medium-title = Proviamo la difficoltà Media?
level-medium-text = Hai vinto almeno { $wins ->
    [one] { $wins } smazzata facile
   *[other] { $wins } smazzate facili
}. Anche quelle medie sono tutte risolvibili, ma perdonano meno.
level-stay-easy = Resta su Facile
level-try-medium = Prova Media
level-hard-title = Proviamo quelle difficili?
level-hard-text = Hai vinto almeno { $wins ->
    [one] { $wins } smazzata media
   *[other] { $wins } smazzate medie
}. Anche quelle difficili sono tutte risolvibili, ma aspettati di dover annullare.
level-stay-medium = Resta su Media
level-try-hard = Prova Difficile

## The welcome

welcome = Primi passi
welcome-question = Come preferisci spostare le carte?
show-me = Mostrami
next = Successivo
style-one-tap = Un tocco
style-one-tap-text = La carta trova il suo posto
style-two-taps = Due tocchi
style-two-taps-text = Scegli tu dove va

## The lesson. Its cards are always the same. $style is "one-tap" or "two-taps".

lesson = Lezione rapida
lesson-detail = Come si vince a Quaranta Ladroni, in dieci mosse
lesson-offer-title = Non conosci questo gioco?
lesson-offer = Imparalo in dieci mosse.
lesson-home-title = { 1 } di { 5 }: Manda in base
lesson-home = { $style ->
    [one-tap] Tocca l’asso di cuori per mandarlo in base. Vinci completando otto basi, dall’asso al re.
   *[two-taps] Tocca l’asso di cuori, poi il posto segnato. Vinci completando otto basi, dall’asso al re.
}
lesson-build-title = { 2 } di { 5 }: Costruisci a scendere
lesson-build = { $style ->
    [one-tap] Tocca il { 7 } di picche e andrà sull’{ 8 }. Le colonne scendono nello stesso seme.
   *[two-taps] Tocca il { 7 } di picche, poi l’{ 8 }. Le colonne scendono nello stesso seme.
}
lesson-empty-title = { 3 } di { 5 }: Svuota una colonna
lesson-dig = Manda in base il { 2 } di cuori. Le colonne vuote fanno vincere, e a questa manca poco.
lesson-empty = Ora sposta il { 6 } di picche sul { 7 }, e la colonna è vuota.
lesson-run-title = { 4 } di { 5 }: Sposta una scala
lesson-park = Posa l’{ 8 } di quadri nella colonna vuota. La sua scala copre un asso, e si sposta una carta alla volta.
lesson-carry = Ora il { 9 } di quadri è libero. Spostalo sul { 10 }.
lesson-rejoin = Riporta l’{ 8 } di quadri sul { 9 }.
lesson-reward = Manda in base l’asso di fiori. Hai spostato la scala e la colonna è di nuovo vuota.
lesson-look-title = { 5 } di { 5 }: Guarda, poi pesca
lesson-draw = Tocca il tallone per pescare. Fallo solo se sul tavolo non ci sono buone mosse, come ora. C’è un solo giro.
lesson-look = Gioca il { 4 } di fiori sul { 5 }. Ogni pescata copre la carta precedente: prima guarda sempre.
lesson-look-first = Prima guarda! Pescando copriresti { CARD($card, form: "the") }.
lesson-done-title = Ecco come si vince
lesson-done = Svuota presto una colonna, tienila libera per le scale e guarda prima di pescare. Una scala lunga si ripiega al centro: tienila premuta per vedere tutte le carte.
lesson-other-move = Per ora, prova la mossa indicata.

## Tips

tip-first = Puoi disattivare i suggerimenti in «Altre impostazioni».
tip-finish = Suggerimento: ora tutte le carte possono andare in base. «Completa» le gioca per te.
tip-run = Suggerimento: la scala che inizia con { CARD($card, form: "the") } può andare su un’altra colonna. Passa da una vuota, una carta alla volta.
tip-run-dragged = Suggerimento: la scala che inizia con { CARD($card, form: "the") } può andare su un’altra colonna. Trascinala da quella carta: al resto pensa l’app.
tip-empty-column = Suggerimento: una colonna vuota accoglie ogni carta. Occupala quando sai come svuotarla di nuovo.
tip-last-card = Suggerimento: puoi spostare { CARD($card, form: "the") }, e così svuoti la sua colonna.
tip-twins = Suggerimento: puoi spostare { CARD($card, form: "the") } o la gemella. Scegli la carta che libera di più.
tip-look-first = Suggerimento: ora puoi giocare { CARD($card, form: "the") }. Un’altra pescata coprirebbe questa carta.
tip-stock-is-out = Suggerimento: il tallone non ha un secondo giro. Smaltisci gli scarti dalla cima. Annullare è gratis.
tip-second-pass = Suggerimento: tocca il tallone vuoto per il secondo giro. Prima gioca tutto quello che puoi: non c’è un terzo giro.
tip-hold = Suggerimento: tieni premuta una carta per vedere dov’è la gemella e su quale va.
tip-one-tap = Con un tocco, la carta trova il suo posto.

## Pages to read

learn = Come si gioca
illustration-column = { $count ->
    [0] Una colonna vuota.
    [one] { CARD($cards) }.
   *[other] Una colonna, dalla carta più sepolta: { CARD($cards) }.
}

topic-playing = Le regole
playing-aim-heading = Lo scopo
playing-aim = Porta due mazzi interi sulle otto basi. Ogni base inizia con un asso qualsiasi e sale in quel seme, una carta dopo l’altra, fino al re.
playing-columns-heading = Le colonne
playing-columns =
    Si parte con { $columns } colonne di { $rows } carte scoperte. L’ultima carta di una colonna va sulla carta subito superiore dello stesso seme: il { 6 } di cuori sta sul { 7 } di cuori e su nessun’altra. Una colonna vuota accoglie qualsiasi carta.

    { $moving ->
        [runs] Le carte in quest’ordine formano una scala. Una scala, o la sua parte bassa, si sposta tutta insieme.
       *[cards] Le carte si spostano sempre una alla volta, anche quando sono in ordine perfetto.
    } Una scala lunga si ripiega al centro: tienila premuta per vedere tutte le carte.
playing-stock-heading = Il tallone e gli scarti
playing-stock = Le altre { $stock } carte aspettano nel tallone. Toccalo per girarne una sugli scarti. La carta in cima agli scarti si può giocare su una colonna o su una base, liberando quella sotto. Le altre restano a ventaglio, a partire dalla più recente, quindi la prima è la prossima a liberarsi. { $passes ->
    [0] Quando il tallone è vuoto, puoi comprare un altro giro.
    [2] Quando il tallone è vuoto, toccalo per un secondo giro, nello stesso ordine. Non ce n’è un terzo.
   *[other] Il tallone si scorre una volta sola.
}
playing-touch-heading = Spostare le carte
playing-touch =
    { $style ->
        [one-tap] Tocca una carta e va nel posto migliore. Trascinala per sceglierne un altro.
       *[two-taps] Tocca una carta per prenderla, poi tocca dove deve andare. Toccala di nuovo per posarla. Puoi anche trascinarla. Tocca due volte una carta per mandarla in base.
    }

    Tieni premuta una carta per vederla ingrandita: il segno = indica la gemella, ↑ le carte su cui può andare e ↓ quelle che può accogliere. Tieni premuto il tallone per vedere le carte ancora da pescare, e «Annulla» per le posizioni precedenti e i segnalibri.

    «Consiglio» mostra un piano, e ogni altro tocco ne gioca un passo. Quando restano solo mosse verso le basi, «Completa» le gioca per te.
playing-keys-heading = Con la tastiera
playing-keys = I tasti da 1 a 9 e lo 0, poi A e B, toccano le colonne in ordine, e W gli scarti. D o Spazio pesca. F o Invio manda in base la carta selezionata o, in mancanza, quella in cima agli scarti. U annulla, R ripete, H dà un consiglio, N distribuisce, M apre il menu ed Esc torna indietro.

topic-scoring = Punteggio
scoring-moves-heading = Cosa conta come mossa
scoring-moves = Pescare, spostare o rigirare gli scarti vale una mossa, che resta contata anche se la annulli. Gli annullamenti si contano a parte. Questo gioco non si può vincere in meno di { $fewest } mosse.
scoring-classic-heading = { $game }
scoring-classic = Una carta in base resta lì. Annullare e ripetere è gratis. Le vittorie sono ordinate per minor numero di mosse, poi di mosse annullate.
scoring-points-heading = A punti
scoring-points = Una carta in base dà punti pari al suo valore, da { 1 } per l’asso a { 13 } per il re. Tutte insieme fanno { 728 }, e una vittoria con { 728 } è perfetta. Ogni partita conta, vinta o no, quindi il numero da migliorare è la tua media.
scoring-fees-heading = Cosa si paga giocando a punti
scoring-fees =
    Annullare costa { 1 } punto la prima volta, { 2 } la seconda, e così via. Puoi riportare una carta da una base a una colonna, rinunciando al suo valore finché resta lì.

    Quando il tallone finisce, puoi pagare per rigirare gli scarti e fare un altro giro. Costa un quarto dei punti che ti mancano per arrivare a { 728 }, arrotondato per eccesso: con { 200 } punti ne paghi { 132 }. Il punteggio non scende mai sotto zero, quindi puoi comprare solo ciò che puoi permetterti.
scoring-records-heading = Quando una partita conta
scoring-records = Puoi lasciar perdere una smazzata che non hai toccato, e non ne resta traccia. Dalla prima mossa, la partita conta. Viene registrata una volta sola: quando la vinci, la termini o la abbandoni per un’altra smazzata.

topic-strategy = Strategia
strategy-study-heading = Prima studia il tavolo
strategy-study = Guardare non costa nulla. Carte basse sepolte sotto carte alte, come a sinistra, costringono a scavare a lungo. Gli assi e i due verso la fine delle colonne, come a destra, promettono una partenza rapida. Prima di muovere, scegli la colonna più facile da svuotare.
strategy-empty-heading = Difendi le colonne vuote
strategy-empty = { $moving ->
    [runs] Una colonna vuota accoglie una scala intera, e così libera ciò che sta sotto.
   *[cards] Una colonna vuota è l’unico modo per spostare una scala o recuperare una carta sepolta.
} Procuratene una presto. Occupala quando sai come svuotarla di nuovo, o con una carta su cui puoi costruire una lunga scala.
strategy-table-heading = Sfrutta il tavolo prima di pescare
strategy-table = Ogni pescata seppellisce gli scarti sotto una carta in più. Prima di pescare, controlla che sul tavolo non restino mosse utili e che la carta che stai per coprire non abbia un buon posto.
strategy-hold-heading = Impara a trattenere una carta
strategy-hold = Una carta in base non fa più da appoggio. Se il { 6 } di picche può andare in base ma all’altro { 5 } serve ancora un posto, lascia il { 6 } dov’è. Quando entrambi i { 5 } sono in base, puoi mandarlo senza rischi.
strategy-twins-heading = Scegli tra le gemelle
strategy-twins = Ogni carta ha una gemella. Se entrambe possono fare la stessa mossa, sposta quella che libera di più. Qui il { 9 } a sinistra libera un due e un asso, mentre quello a destra libera solo una donna.

topic-questions = Domande frequenti
question-winnable-heading = Tutte le smazzate si possono vincere?
question-winnable = No. Alcune non si vincono per quanto bene si giochi, e molte altre richiedono fortuna con il tallone coperto. Le smazzate facili, medie, difficili, risolvibili e del giorno si possono vincere tutte.
question-run-heading = Perché non posso spostare una scala intera?
question-run = Per regola si sposta una carta alla volta. Appoggiandoti alle colonne vuote, puoi spostare una scala pezzo per pezzo: due carte con una colonna, quattro con due. { $runs ->
    [on] Trascina una scala dalla sua prima carta e l’app farà i passaggi per te.
   *[off] Attiva «Sposta le scale» in «Altre impostazioni» e l’app farà i passaggi per te.
}
question-random-heading = Le smazzate sono oneste?
question-random = Ogni smazzata è fissata dal suo numero prima che tu la tocchi, e nulla cambia mentre giochi. I numeri coincidono con quelli di PySolFC, così puoi confrontare le partite con chi lo usa.
question-help-heading = Una vittoria con aiuto conta?
question-help = Sì: nei tuoi dati, nelle serie e nel calendario. L’aiuto costa una cosa sola: quella partita, e le successive della stessa smazzata, restano fuori da «Partite migliori» e dalla classifica. «Consiglio», «Ritorna», «Analisi» e un esercizio tratto dalla tua partita sono aiuti. «Annulla», i segnalibri e «Completa» non lo sono.
question-coach-heading = Chi è il coach?
question-coach = Un programma che gioca alle tue stesse condizioni: sa quali carte restano nel tallone ma non in che ordine, e non annulla mai. In modalità Classica vince circa tre smazzate casuali su dieci. I consigli, le analisi e gli esercizi sono suoi. Il risolutore è un altro programma, che vede il tallone. Ti dice se puoi ancora vincere e interviene quando un consiglio farebbe sfumare una vittoria nota.
question-saved-heading = Se chiudo l’app perdo la partita?
question-saved = No. Ogni mossa viene salvata subito. Per passare a un altro telefono, vedi «Backup e nuovo telefono», in Impostazioni.

topic-story = La storia del gioco
story-origin-heading = Quaranta carte, quaranta ladroni
story-origin = Questo solitario a due mazzi viene dall’Europa dell’Ottocento. Deve il nome alle quaranta carte distribuite scoperte, come i ladroni della fiaba di Alì Babà.
story-names-heading = Altri nomi
story-names = Forse lo conosci come Napoleone a Sant’Elena, Big Forty, Le Cadran o Roosevelt a San Juan.
story-napoleon-heading = Ci giocava Napoleone?
story-napoleon = Si racconta che abbia passato l’esilio a Sant’Elena su queste carte. È una leggenda: non ci sono prove solide che abbia mai giocato a questo solitario.

about = Informazioni
about-text = Quaranta Ladroni { $version }. Software libero, con licenza MIT o Apache 2.0.
about-translations = Le traduzioni sono opera di un modello linguistico, e nessun madrelingua le ha controllate.
contact = Contattaci
privacy = Privacy
privacy-text = Niente pubblicità e niente tracciamento. Nulla lascia il tuo dispositivo, a meno che tu non acceda alla classifica mondiale. In quel caso il server riceve il tuo nome, la tua password e le partite che giochi senza aiuto, e tutto viene rimosso se elimini l’account.
licences = Licenze

## The phone's own screens

local-network = Il server della classifica che hai scelto è nella tua rete locale.
