### Spanish, for Spain and Latin America. A language model made this translation. CARD's form "the" adds the article.
### Stock mazo, waste descarte, foundation base, column columna, run escalera, deal reparto, game partida, move jugada, draw robar,
### send home subir, twin gemela, refresh renovar, fee gasto, par par, coach entrenador, solver solucionador, hint pista, puzzle reto.
### Drill ejercicio, plan plan, step paso, bookmark marcador, variation variante. The form "second" names a card's twin: el otro as.

## Common

app-name = Cuarenta Ladrones
game-name = { $rules ->
   *[classic] Clásico
    [points] Puntos
    [napoleons-square] Cuadrado de Napoleón
    [josephine] Josefina
    [forty-and-eight] Cuarenta y Ocho
    [limited] Limitado
}
ok = Aceptar
cancel = Cancelar
close = Cerrar
back = Atrás
done = Listo
play = Jugar
save = Guardar
stop = Detener
delete = Eliminar
today = Hoy
skip = Omitir
off = Desactivado
none-yet = aún sin datos
list-gap = ,{" "}
detail-gap = {" "}·{" "}
percent = { $value } %
deal-numbered = Reparto { $number }
deal-custom = Reparto propio
count-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
count-undos = { $count ->
    [0] Sin deshacer
    [one] { $count } deshecha
   *[other] { $count } deshechas
}
count-points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
places-gap = ;{" "}

## Cards and piles

card = { $form ->
    [the] { $rank ->
        [1] el as
        [11] la jota
        [12] la reina
        [13] el rey
       *[other] el { $rank }
    }
    [second] { $rank ->
        [1] el otro as
        [11] la otra jota
        [12] la otra reina
        [13] el otro rey
       *[other] el otro { $rank }
    }
   *[plain] { $rank ->
        [1] As
        [11] Jota
        [12] Reina
        [13] Rey
       *[other] { $rank }
    }
} de { $suit ->
    [0] tréboles
    [1] picas
    [2] corazones
   *[3] diamantes
}
cards = { CARD($cards) }
pile-stock = { $count ->
    [0] Mazo, vacío
    [one] Mazo, queda { $count } carta
   *[other] Mazo, quedan { $count } cartas
}
pile-refresh = Mazo, vacío. Renovarlo cuesta { $price ->
    [one] { $price } punto
   *[other] { $price } puntos
}
pile-second-pass = Mazo, vacío. Da la vuelta al descarte para la segunda pasada
pile-waste = { $count ->
    [0] Descarte, vacío
    [one] Descarte, { CARD($top) }
   *[other] Descarte, { CARD($top) }, { $count } cartas
}
pile-foundation = { $count ->
    [0] Base { $number }, vacía, en la pareja de { $suit ->
        [0] tréboles
        [1] picas
        [2] corazones
       *[3] diamantes
    }
   *[other] Base { $number }, { CARD($top) }
}
pile-column = { $count ->
    [0] Columna { $number }, vacía
    [one] Columna { $number }, { CARD($top) }, única carta
   *[other] Columna { $number }, { CARD($top) }. Debajo: { CARD($under) }
}
pile-waste-spread = Descarte, { CARD($top) }, { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}. Debajo: { CARD($under) }
pile-held = { $pile }. Carta seleccionada
pile-marked = { $pile }. Carta marcada para jugar
pile-aimed = { $pile }. Destino marcado
find-related = Buscar su gemela y sus vecinas
find-related-next = Buscar las de la carta de debajo
related-card = { CARD($card) }.
related-twin = Su gemela: { $places }.
related-parents = Va sobre { CARD($card, form: "the") }: { $places }.
related-children = Admite { CARD($card, form: "the") }: { $places }.
where-column = { $under ->
    [0] columna { $number }, libre
    [one] columna { $number }, bajo { $under } carta
   *[other] columna { $number }, bajo { $under } cartas
}
where-waste = { $under ->
    [0] en lo alto del descarte
    [one] en el descarte, bajo { $under } carta
   *[other] en el descarte, bajo { $under } cartas
}
related-key = {"="} gemela    ↑ una más    ↓ una menos
where-home = { $twins ->
   *[single] en una base
    [both] ambas cartas en las bases
}
where-stock = { $twins ->
   *[single] en el mazo
    [both] ambas cartas en el mazo
}
where-unseen = { $twins ->
   *[single] en el mazo o el descarte
    [both] ambas cartas en el mazo o el descarte
}
move-home = Subir a la base
move-onto = { $moves ->
    [one] Mover a la columna { $number }, sobre { CARD($onto, form: "the") }
   *[other] Mover a la columna { $number } toda la escalera, sobre { CARD($onto, form: "the") }, en { $moves } jugadas
}
move-run-onto = Mover a la columna { $number } toda la escalera, sobre { CARD($onto, form: "the") }
move-to-empty = Mover a la columna { $number }, vacía
carry-to-empty = { $moves ->
    [one] Mover la escalera desde { CARD($card, form: "the") } a la columna { $number }, vacía
   *[other] Mover la escalera desde { CARD($card, form: "the") } a la columna { $number }, vacía, en { $moves } jugadas
}

## The table

menu = Menú
this-game = Esta partida
new-game = Nueva partida
other-games = Otros juegos
practice = Práctica
practice-detail = Ejercicios y retos
records = Resultados
records-detail = Victorias y récords
daily-deals = Repartos del día
daily-deals-detail = Calendario y trofeos
learn-detail = Reglas y una lección
settings-detail = Cartas, sonido, idioma
undo = Deshacer
undo-caption = Deshacer −{ $price }
undo-priced = Deshacer, cuesta { $price ->
    [one] { $price } punto
   *[other] { $price } puntos
}
redo = Rehacer
refresh = Renovar
refresh-caption = Renovar −{ $price }
price-caption = −{ $price }
refresh-priced = Renovar, cuesta { $price ->
    [one] { $price } punto
   *[other] { $price } puntos
}
finish = Completar
new = Nuevo
new-deal = Nuevo reparto
restart = Reiniciar
restart-deal = Reiniciar reparto
moves = Jugadas
score = Puntos
home = Subidas
time = Tiempo
figure-inline = { $caption } { $value }
figure-spoken = { $caption }: { $value }
title-helped = { $name }, con ayuda
title-par = Par { $par }
title-pass = Pasada { $pass } de { $passes }
best-classic = Récord: { $result }
best-points = Récord: { $result } · Media: { $average } en { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
best-none = Aún no hay récord

## What has just happened, for a screen reader

did-pick-up = Seleccionaste { CARD($card, form: "the") }.
did-put-down = Soltaste la carta.
did-draw = Robaste { CARD($card, form: "the") }. { $left ->
    [one] Queda { $left }
   *[other] Quedan { $left }
}.
did-move = { $to ->
    [foundation] { CARD($card) } a una base.
   *[column] { CARD($card) } a la columna { $number }.
}
did-run = { $count ->
    [one] { CARD($cards) } a la columna { $number }.
   *[other] { CARD($cards) } a la columna { $number }, en { $count } jugadas.
}
did-moves = { $count ->
    [one] { $count } jugada hecha.
   *[other] { $count } jugadas hechas.
}
did-refresh = El descarte vuelve al mazo, que tiene { $left ->
    [one] { $left } carta
   *[other] { $left } cartas
}.
did-undo = { $count ->
    [one] Jugada deshecha.
   *[other] { $count } jugadas deshechas.
}

## Refusals

refuse-won = Esta partida ya está ganada. Reparte de nuevo para seguir.
refuse-ended = Esta partida terminó. Reparte de nuevo para seguir.
refuse-stock-empty = El mazo se agotó y no hay otra pasada.
refuse-no-card = Ahí no hay ninguna carta.
refuse-no-move = No hay jugada para { CARD($card, form: "the") }.
refuse-column = No puedes poner { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }. Solo va sobre { CARD($parent, form: "the") }.
refuse-king = No puedes poner { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }. Un rey necesita una columna vacía.
refuse-foundation = Aún no puedes subir { CARD($card, form: "the") }. Falta una base que muestre { CARD($below, form: "the") }.
refuse-between-foundations = Esa carta ya está en una base. No puede pasar a otra.
refuse-take-back = En este juego, la carta que sube a una base se queda ahí.
refuse-onto-waste = No se pueden poner cartas en el mazo ni en el descarte.
refuse-stock-not-empty = Cuando se agota el mazo, puedes renovarlo con el descarte para otra pasada. Cuesta puntos.
refuse-waste-empty = El mazo y el descarte están vacíos.
refuse-nothing-to-undo = No hay nada que deshacer.
refuse-nothing-to-redo = No hay nada que rehacer.
refuse-refresh-final = Renovar el mazo es definitivo. No se puede deshacer.
refuse-price = Necesitas { $price ->
    [one] { $price } punto
   *[other] { $price } puntos
} y tienes { $score }.
refuse-undo-price = Necesitas { $price ->
    [one] { $price } punto
   *[other] { $price } puntos
}: { $fee } por deshacer y el resto por lo que sale de las bases. Tienes { $score }.
refuse-too-long = Esta partida llegó a su límite de { $limit ->
    [one] { $limit } acción
   *[other] { $limit } acciones
}.
refuse-watching = Esta es la solución. Ciérrala para volver a tu partida.
refuse-other = Las reglas no lo permiten.
refuse-run = Las cartas se mueven de una en una, incluso en una escalera.
refuse-no-room = Para mover { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
} hay que pasar por { $needed ->
    [one] { $needed } columna vacía
   *[other] { $needed } columnas vacías
}{ $target ->
    [empty] , sin contar la de destino. Dispones de { $spare }.
   *[taken] . Tienes { $spare }.
}

## Endings

standing-classic = { $home } de { 104 } cartas en las bases tras { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}.
standing-points = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}, con { $home } de { 104 } cartas en las bases tras { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}.
won-title = ¡Ganaste!
won-announcement = Todas las cartas están en las bases. ¡Ganaste en { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}!
perfect-title = ¡Partida perfecta!
won-points-title = ¡Ganaste con { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}!
won-text = Subiste todas las cartas.
result-place = { $place ->
    [1] Es la primera entre tus mejores partidas.
   *[other] Es la número { $place } entre tus mejores partidas.
}
result-fewest-moves = ¡Menos jugadas que nunca!
result-best-score = ¡Tu mejor puntuación!
result-fastest = ¡Tu victoria más rápida!
result-streak = ¡{ $wins } victorias seguidas!
result-first-win = ¡Tu primera victoria!
result-par = El par es el número de jugadas que necesitó el ordenador.
result-milestone = Nuevo logro: { $milestone }.
par = Par
ended-title = Fin de la partida
stuck-title = No se puede avanzar
stuck-way-back = «Volver» busca una jugada desde la que aún puedas ganar.
needs-refresh-title = Fin de esta pasada
refresh-offer = Puedes renovar el mazo con el descarte por { $price ->
    [one] { $price } punto
   *[other] { $price } puntos
}.
end-game = Terminar partida
end-title = ¿Terminar esta partida?
end-text = Se registrará tal como está: { $standing }
leave = Abandonar
leave-and-restart = Abandonar y reiniciar
leave-title = ¿Cambiar de reparto?
restart-title = ¿Reiniciar este reparto?
leave-text = Así termina tu partida en modo { $game }: { $standing }
refresh-title = ¿Comprar otra pasada por { $price ->
    [one] { $price } punto
   *[other] { $price } puntos
}?
refresh-needless = No hace falta: con «Completar» ya ganas la partida.
refresh-text = El descarte vuelve a ser el mazo, en el mismo orden. Cuesta { $price } y te deja con { $left }. No se puede deshacer.

## Choosing and sharing deals

deal-by-number = Reparto por número
number-label = Número de reparto
number-text = El mismo número da a todos las mismas cartas. Puedes pegar un enlace o un mensaje entero que lo incluya.
number-empty = Escribe el número de un reparto.
number-not-a-digit = Un número de reparto solo lleva cifras, y «{ $sign }» no lo es.
number-separator = Un número de reparto es un entero. Aquí «{ $sign }» no separa grupos de cifras.
number-other = Ese no es un número de reparto.
number-zero = Los números de reparto empiezan en { 1 }.
number-too-long = Un número de reparto tiene { 20 } cifras como máximo.
bad-deal = No se puede abrir ese reparto
bad-record = Su registro está dañado.
link-refused = No se puede abrir ese enlace. { $cause }
link-unknown = No indica ningún reparto. Un enlace de reparto es así: fortythieves://deal/123.
paste-two-deals = Indica dos repartos distintos, { $one } y { $other }. Deja solo uno.
paste-two-games = Nombra dos juegos distintos, { $one } y { $other }. Indica solo uno.
paste-other-shuffle = La partida ms{ $number } de PySolFC no tiene las mismas cartas que el reparto { $number }. Solo coinciden por debajo de { 32000 }.
paste-too-long = Ese texto es demasiado largo para buscar un reparto en él.
paste-other-game = Ese reparto es de otro solitario. Aquí su número daría otras cartas.
paste-card-count = Un reparto tiene { 104 } cartas, y este tiene { $count }.
paste-not-two-packs = Un reparto tiene cada carta dos veces. Aquí { CARD($card, form: "the") } sale { $count ->
    [one] { $count } vez
   *[other] { $count } veces
}.
paste-not-a-card = Una de sus palabras no es una carta. Escribe cada una con su valor y su palo en inglés, como AS o TD.
link-rules = Sus reglas no son de ningún juego de esta app.
link-date = Su fecha no existe. El enlace de un día es así: fortythieves://daily/2027-02-20.
share-deal = Compartir reparto
share-text = { $rules ->
    [classic] Prueba el reparto { $number } de Cuarenta Ladrones, en modo Clásico: { $link }
    [points] Prueba el reparto { $number } de Cuarenta Ladrones, en modo Puntos: { $link }
   *[other] Prueba el reparto { $number } de { $game }: { $link }
}
game-summary = { $rules ->
   *[classic] Cuarenta Ladrones, con una pasada.
    [points] Cuarenta Ladrones por puntos. Deshacer resta.
    [napoleons-square] Doce columnas, y las escaleras se mueven enteras.
    [josephine] Las escaleras se mueven enteras.
    [forty-and-eight] Ocho columnas y dos pasadas.
    [limited] Doce columnas cortas.
}
game-hardness = { $rules ->
   *[classic] De fácil a muy difícil.
    [points] De fácil a muy difícil.
    [napoleons-square] Fácil.
    [josephine] Bastante difícil.
    [forty-and-eight] Difícil.
    [limited] Difícil.
}

kind-any = Cualquiera
kind-any-detail = Barajados al azar. Algunos no se pueden ganar, y todos son difíciles.
kind-shuffled-detail = Barajado al azar. Quizá no se pueda ganar.
kind-winnable = Con solución
kind-winnable-detail = El ordenador lo ganó, así que tú también puedes.
kind-easy = Fácil
kind-easy-detail = Se puede ganar, y perdona errores.
kind-medium = Medio
kind-medium-detail = Se puede ganar, con cuidado.
kind-hard = Difícil
kind-hard-detail = Se puede ganar. Prepárate para deshacer o reintentar.

## The daily deal

daily-deal = Reparto del día
todays-deal = Reparto de hoy
daily-invitation = Uno nuevo cada día. Se puede ganar, con cuidado.
daily-tomorrow = ¡Ganado! Mañana habrá otro reparto.
daily-play = Jugar el reparto de hoy
daily-play-past = Jugar este reparto
daily-again = Volver a jugar
daily-continue = Continuar
daily-text = Se puede ganar y es igual para todos. El par es de { $par ->
    [one] { $par } jugada
   *[other] { $par } jugadas
}.
daily-ahead = Ese día aún no ha llegado. Cuando llegue, su reparto estará aquí.
daily-late-note = Un reparto que empiezas después de su día se marca en el calendario, pero no suma a la racha.
earlier-month = Mes anterior
later-month = Mes siguiente
calendar-note = Toca un día para jugarlo. Si es dorado, lo empezaste ese mismo día y lo ganaste.
day-result = { $date }: { $result }
day-today = { $date }: hoy, aún sin ganar
day-unplayed = { $date }: sin jugar
day-begun = En curso.
day-won = Ganado en { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}.
day-at-par = Ganado en { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}, justo el par.
day-over-par = Ganado en { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}, { $over } sobre par.
day-under-par = Ganado en { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}, { $under } bajo par.
day-unaided = No necesitaste ayuda.
day-late = Se jugó después de su día.
day-tried = Sin ganar: { $home } de { 104 } cartas en las bases.
day-star = Una estrella para tu calendario.
streak-days = { $days ->
    [one] { $days } día de racha.
   *[other] ¡{ $days } días seguidos!
}
trophies = Trofeos
trophies-note = Gana todos los días de un mes y tendrás su trofeo. Puedes jugar después los que te falten.
trophy-won = ¡El trofeo de { $month } es tuyo!
trophy-so-far = { $won } de { $days } días
reminder = Recordatorio diario
remind-me = Recordármelo
reminder-note = Una vez al día, salvo que ya hayas ganado el reparto de ese día.
reminder-time = Hora
hour-earlier = Una hora antes
hour-later = Una hora después
reminder-text = El reparto de hoy te espera.
reminder-blocked = El recordatorio está desactivado porque este teléfono no permite notificaciones de Cuarenta Ladrones. Puedes permitirlas en los ajustes del teléfono.
key-won = Ganado
key-unaided = Ganado sin ayuda
key-begun = En curso
key-tried = Sin ganar
share-result = Compartir resultado
share-day = Cuarenta Ladrones, reparto del día: { $date }
daily-streak = Días ganados seguidos
daily-days-won = Días ganados en total
my-game = Partida
leave-daily = Volver a mi partida
unfinished = Partidas sin terminar

## The solver

hint = Pista
hint-play = Jugarla
hint-again = Pista: jugarla
hint-chance = { $caption }: { $value }.
review = Análisis
watch-solution = Ver la solución
help-title = ¿Pedir ayuda?
help-cost = Una victoria con ayuda también cuenta, pero no entre las mejores partidas.
help-accept = Pedir ayuda
thinking-title = Buscando cómo ganar…
reviewing-title = Analizando tu partida…
reviewing-text = El entrenador solo ve lo que tú veías.
thinking-text = Puede tardar unos segundos.
plan = { $steps }, y { $goal }.
plan-plain = { $steps }.
plan-saves = { $steps }, antes de que un robo entierre la carta.
plan-longer = { $steps }. Tras { $count ->
    [one] un paso más
   *[other] { $count } pasos más
}, { $goal }.
plan-skipping = { $steps }. Tras { $count ->
    [one] un paso más
   *[other] { $count } pasos más
}, { $last }.
steps-gap = ,{" "}
step-home = sube { CARD($card, form: "the") }
step-home-suit = sube { $count } { $suit ->
    [0] tréboles
    [1] picas
    [2] corazones
   *[3] diamantes
}
step-home-cards = sube { $count } cartas
step-build = pon { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }
step-build-run = pon la escalera que empieza en { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }
step-park = deja { CARD($card, form: "the") } en una columna vacía
step-park-run = lleva a una columna vacía la escalera que empieza en { CARD($card, form: "the") }
step-back = baja { CARD($card, form: "the") } de su base a la mesa, sobre { CARD($onto, form: "the") }
step-back-park = baja { CARD($card, form: "the") } de su base a una columna vacía
step-draw = { $count ->
    [one] roba una carta
   *[other] roba { $count } cartas
}
step-refresh = { $rules ->
   *[classic] da la vuelta al descarte
    [points] paga por renovar el mazo
}
goal-wins = ganas la partida
goal-empties = queda una columna vacía
goal-empties-again = la columna vuelve a quedar vacía
goal-frees = { CARD($card, form: "the") } queda libre
goal-home = { CARD($card, form: "the") } ya puede subir
goal-nears = { $count ->
    [one] solo una carta impide subir { CARD($card, form: "the") }
   *[other] solo { $count } cartas impiden subir { CARD($card, form: "the") }
}
goal-covered = { $count ->
    [one] solo queda una carta sobre { CARD($card, form: "the") }
   *[other] solo quedan { $count } cartas sobre { CARD($card, form: "the") }
}
goal-run = tienes una escalera de { $count } { $suit ->
    [0] tréboles
    [1] picas
    [2] corazones
   *[3] diamantes
}
goal-turns-up = sale { CARD($card, form: "the") }
role-home = Esa carta puede subir.
role-goes-on = Esa carta puede ir sobre { CARD($other, form: "the") }.
role-follows = Esa carta sube tras { CARD($other, form: "the") }.
role-takes = Sobre esa carta cabe { CARD($other, form: "the") }.
landmark-waste = {" "}(en el descarte)
landmark-alone = {" "}(única carta de su columna)
landmark-on = {" "}(que está sobre { CARD($card, form: "the") })
landmark-under = {" "}(que está bajo { CARD($card, form: "the") })
landmark-with = {" "}(en la columna con { CARD($card, form: "the") })
purpose-rearrange = Así las escaleras quedan mejor para las cartas que vengan.
purpose-hold = Conviene dejar { CARD($card, form: "the") } en juego: puede servir de apoyo para { CARD($other, form: "the") }.
purpose-hold-twin = Conviene dejar { CARD($card, form: "the") } en juego: su carta gemela puede necesitar antes ese sitio.
purpose-draw = El entrenador no ve nada mejor que hacer antes.
purpose-refresh = El entrenador puede ganar más de lo que cuesta.
hint-saw-stock = Aún puedes ganar. Esta pista echó un vistazo al mazo.
hint-winnable = Aún puedes ganar.
hint-lost = Esta partida no se puede ganar.
hint-unlikely = Ganar es muy poco probable.
hint-lost-title = Ya no se puede ganar
hint-unlikely-title = Ganar ya es muy poco probable
hint-play-on = Vuelve atrás o sigue jugando: { $advice }
hint-guess = Es una suposición: no hay victoria a la vista.
hint-end-here = El entrenador terminaría aquí la partida. No ve cómo recuperar lo que cuesta renovar.
hint-none = No quedan jugadas útiles.
hint-none-found = No se halló ninguna jugada útil.
winnable-title = Aún puedes ganar
winnable-text = No hace falta volver. Las pistas te mostrarán el camino.
way-back-seeking = Buscando cómo volver…
way-back-seeking-text = Hasta donde aún se podía ganar.
way-back-title = Puedes volver atrás
way-back = Si deshaces { $undos ->
    [one] { $undos } jugada
   *[other] { $undos } jugadas
}, vuelves a donde se puede ganar.
went-back = Retrocediste { $undos ->
    [one] { $undos } jugada
   *[other] { $undos } jugadas
}. Desde aquí aún puedes ganar. Las pistas te mostrarán el camino.
no-way-back-title = No se halló adónde volver
way-back-price = Eso cuesta { $price ->
    [one] { $price } punto
   *[other] { $price } puntos
}.
no-way-back = No se halló victoria desde ninguna posición a la que puedas volver.
go-back = Volver
go-back-priced = Volver −{ $price }
no-solution = No hay solución
no-solution-found = No se halló solución
deal-impossible = Este reparto no se puede ganar, se juegue como se juegue.
deal-unknown = El solucionador no logró ganar este reparto ni demostrar que sea imposible.
review-par = Hiciste { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}. El solucionador ganó en { $par }, que es el par.
review-solvable = Este reparto se puede ganar: el solucionador lo hizo en { $par ->
    [one] { $par } jugada
   *[other] { $par } jugadas
}, que es el par.
review-beat-solver = Ganaste un reparto que el solucionador no logró ganar, así que no hay par.
review-paid-win = El solucionador ganó este reparto en { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}, bajando cartas de las bases o renovando el mazo, así que no hay par.
solution = Solución
watch-announcement = Reproduciendo una solución de { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}. Para oír cada una, usa Pausa y luego Avanzar.
watch-progress = Jugada { $played } de { $moves }
play-back = Ver
pause = Pausa
step = Avanzar
previous = Anterior
scrubber = Momento de la partida

## Review

headline-won-well = Jugaste bien y ganaste
headline-won = Ganaste
headline-well-so-far = Bien jugado hasta ahora
headline-slips-so-far = Sigue abierta
headline-stopped = Esta partida daba para más
headline-small-slips = Se sumaron pequeños fallos
headline-deal = El reparto no te favoreció
headline-luck = El mazo no te favoreció
headline-choices = Había un camino mejor
account-deal = { $deal ->
    [poor] Un reparto más difícil que la mayoría.
   *[fair] Un reparto normal.
    [good] Un reparto más fácil que la mayoría.
}
account-start = { $rules ->
   *[classic] Al empezar, el entrenador tenía un { $start } % de probabilidad de ganar.
    [points] Prometía una puntuación de { $start }.
}
account-unkind = Las cartas salieron mal.
account-even = Las cartas no salieron ni bien ni mal.
account-kind = Las cartas salieron bien.
account-play = Tu juego: { $play } de { 100 }.
loss-open = { $rules ->
   *[classic] Paraste cuando aún tenías un { $left } % de probabilidad.
    [points] Paraste donde el entrenador habría llegado a cerca de { $left }.
}
loss-slips = No se perdió por una jugada, sino por muchas pequeñas decisiones.
loss-deal = { $rules ->
   *[classic] Tu probabilidad nunca pasó del { $best } %.
    [points] Nunca prometió más de { $best }.
}
loss-draws = { $count ->
    [one] El robo de la jugada { $number } bajó
   *[other] { $count } robos desde la jugada { $number } bajaron
} { $rules ->
   *[classic] tu probabilidad del { $before } % al { $after } %.
    [points] tu puntuación prevista de { $before } a { $after }.
}
loss-unproved = El entrenador no ve cómo ganar desde ahí, aunque quizá se pueda.
loss-buried = Entonces { CARD($card, form: "the") } quedó bajo otras cartas del descarte, y ya no salió.
review-won = Las columnas vacías ganan partidas. Vaciaste la primera en la jugada { $number } y tenías una libre en el { $percent } % de tus robos.
review-now = { $rules ->
   *[classic] Tu probabilidad de ganar es ahora del { $end } %.
    [points] Tu puntuación prevista es ahora de { $end }.
}
review-show-fall = Ir allí
review-hide = Cartas
review-unhide = Nota
review-details = Detalles
review-show-points = { $count ->
    [one] Ver el momento clave
   *[other] Ver { $count } momentos clave
}
review-show-best = Ver la mejor jugada
review-method = { $rules ->
   *[classic] La probabilidad indica cuántas veces estima el entrenador que ganaría desde tu posición.
    [points] La puntuación prevista es la que el entrenador estima que lograría desde tu posición.
} Nunca ve el orden del mazo. Tu juego se compara con el suyo, que vale { 100 }. Las jugadas que deshiciste no cuentan. Mueve cualquier carta en un análisis y el entrenador te sigue.
review-with-stock-seen = Con el mazo a la vista
review-solver-working = El solucionador sigue explorando este reparto…
play-deal-again = Volver a jugar este reparto
try-again = Reintentar
try-again-from = Reintentar desde la jugada { $number }
turning-points = Momentos clave
best-moves = Tus mejores jugadas
best-move = Bien visto
best-move-gain = { $rules ->
   *[classic] Eso dejó un { $reached } % de probabilidad; las jugadas obvias dejan un { $plain } %.
    [points] Eso prometía una puntuación de { $reached }; las jugadas obvias prometen { $plain }.
}
at-move = Jugada { $number }: { $title }
variations = Lo que probaste aquí
variation-from = Desde la jugada { $number }
chance = Prob.
expected-score = Previsto
show-better = La mejor
line-better = La línea del entrenador
watch-turning-point = Momento clave { $index } de { $count }, en la jugada { $number }
review-better = Mejor: { $plan }
review-better-draw = Era mejor dejarlo y robar.
review-better-end = Era mejor terminar la partida.
gain-columns = { $count ->
    [one] Deja { $count } columna vacía más que tu línea.
   *[other] Deja { $count } columnas vacías más que tu línea.
}
gain-waste = Saca del descarte { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
} más que tu línea.
gain-home = Sube { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
} más que tu línea.
gain-refresh = Así alcanzan los puntos para otra pasada.
gain-win = Acaba en victoria.
review-cost = { $rules ->
   *[classic] Tu probabilidad bajó del { $before } % al { $after } %.
    [points] Tu puntuación prevista bajó de { $before } a { $after }.
}
review-cost-win = El entrenador gana desde aquí, y después ya no halló victoria.
played-home = Subiste { CARD($card, form: "the") } a su base.
played-build = Pusiste { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
played-park = Ocupaste una columna vacía con { CARD($card, form: "the") }.
played-back = Bajaste { CARD($card, form: "the") } de su base.
played-draw = Robaste una carta.
played-refresh = Diste la vuelta al descarte.
why-twin = Había que mover { CARD($card, form: "second") }.
why-place = Su sitio era { CARD($card, form: "second") }.
why-not-home = Era mejor subir esa carta.
why-home = Esa carta hacía falta para poner encima { CARD($card, form: "the") }.
why-longer = Así cuesta más vaciar esa columna.
why-buried = Eso enterró { CARD($card, form: "the") }.
why-move-left = Eso enterró { CARD($card, form: "the") }, que tenía jugada.
why-no-place = Eso enterró { CARD($card, form: "the") }, y se le podía hacer sitio.
why-column = Se podía vaciar la columna donde estaba { CARD($card, form: "the") }.
mistake-title = { $kind ->
    [wrong-twin] La gemela equivocada
    [wrong-place] El sitio equivocado
    [empty-column-spent] Columna vacía mal usada
    [home-too-soon] Subida antes de tiempo
    [card-buried] Una carta enterrada
    [drew-with-move-left] Robaste antes de tiempo
    [place-not-made] Faltó hacer sitio
    [empty-column-missed] Una columna sin vaciar
    [bad-refresh] Otra pasada antes de tiempo
   *[other] Había una jugada mejor
}
mistake-lesson = { $kind ->
    [wrong-twin] Si dos gemelas pueden hacer la misma jugada, mira qué destapa cada una.
    [wrong-place] Si una carta tiene dos sitios, mira qué taparía en cada uno.
    [empty-column-spent] Ocupa una columna vacía solo si ganas algo o puedes volver a vaciarla.
    [home-too-soon] Una carta subida ya no sirve de apoyo. No la subas mientras una menor la necesite.
    [card-buried] Antes de poner una carta en una columna, mira qué hay debajo.
    [drew-with-move-left] Cada carta robada entierra más el descarte. Antes, repasa toda la mesa.
    [place-not-made] Antes de robar, mira si una o dos jugadas harían sitio a la carta del descarte.
    [empty-column-missed] Una columna vacía admite cualquier carta: así mueves escaleras y liberas cartas.
    [bad-refresh] Juega todo lo que puedas del descarte antes de darle la vuelta.
   *[other] Compara las dos mesas: qué queda encima y qué sigue enterrado.
}

## Play within a review, and drills

retry = Nuevo intento
retry-began = Mueve cualquier carta desde la jugada { $number } y el entrenador te sigue. Tus resultados no cambian.
retry-to-beat = { $rules ->
   *[classic] Cartas subidas la primera vez: { $reached }
    [points] Puntos la primera vez: { $reached }
}
retry-won-before = La primera vez: victoria en { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
retry-won = ¡Esta vez ganaste!
retry-won-again = ¡Ganaste otra vez!
retry-further = Mejor que la primera vez
retry-level = Igual que la primera vez
retry-shorter = Peor que la primera vez
retry-before = { $unit ->
   *[home] Subidas antes
    [points] Puntos antes
    [moves] Jugadas antes
}
retry-now = { $unit ->
   *[home] Subidas ahora
    [points] Puntos ahora
    [moves] Jugadas ahora
}
retry-stuck = No se puede avanzar.
retry-is-uncounted = Tus resultados no cambian.
back-to-review = Volver al análisis
restart-try = Reiniciar este intento
drills = Ejercicios
drills-text = Busca un plan mejor donde hubo un error. El ejercicio que no te salga vuelve otro día.
drills-due = { $count ->
    [one] Hay { $count } para repasar.
   *[other] Hay { $count } para repasar.
}
drills-own = { $count ->
    [one] Hay { $count } nuevo, de tus partidas.
   *[other] Hay { $count } nuevos, de tus partidas.
}
drills-simulated = Hasta que tus partidas den más, los nuevos salen de partidas del ordenador.
drills-none = Por hoy no queda ninguno. Llegarán más según juegues.
drill = Ejercicio
drill-own = De una partida tuya
drill-simulated = De una partida del ordenador
drill-start = Hacer un ejercicio
drill-continue = Continuar el ejercicio
drill-began = Aquí hubo un error. Juega lo que harías antes de volver a robar y toca «Listo».
drill-aim = Busca el mejor plan y toca «Listo».
drill-found = ¡Lo encontraste!
drill-near = Casi
drill-missed = Aún no
drill-gain = { $rules ->
   *[classic] Eso deja un { $reached } % de probabilidad. La jugada que se hizo dejaba un { $mistake } %.
    [points] Eso promete una puntuación de { $reached }. La jugada que se hizo prometía { $mistake }.
}
drill-short = { $rules ->
   *[classic] Eso deja un { $reached } % de probabilidad. El mejor plan deja un { $best } %.
    [points] Eso promete una puntuación de { $reached }. El mejor plan promete { $best }.
}
drill-put-off = Así no pierdes nada, pero aún queda elegir.
the-idea = La idea: { $plan }

## Global rankings

rankings = Clasificación global
rankings-invitation = Inicia sesión para comparar tus mejores partidas con las de los demás. Las que juegues sin ayuda se enviarán entonces automáticamente. Mientras no lo hagas, nada sale de este dispositivo.
rankings-server = Servidor: { $address }
rankings-loading = Cargando la clasificación…
rankings-empty = Aquí aún no hay nadie. El primer puesto puede ser tuyo.
best-players = Mejores jugadores
your-place = Tu puesto
not-ranked = { $board ->
    [points] Termina sin ayuda una partida en modo Puntos para clasificarte.
    [daily] Gana sin ayuda el reparto de hoy para clasificarte.
   *[other] Gana sin ayuda una partida en modo { $game } para clasificarte.
}
results-waiting = { $count ->
    [one] Hay { $count } resultado por enviar. Está a salvo en este dispositivo.
   *[other] Hay { $count } resultados por enviar. Están a salvo en este dispositivo.
}
reload = Reintentar
sign-up = Crear cuenta
sign-up-text = Todos verán el nombre que elijas. No necesitas correo electrónico.
sign-in = Iniciar sesión
sign-in-text = Tus mejores partidas de este dispositivo se enviarán a la clasificación.
signing-in = Iniciando sesión…
sign-in-failed = No se inició la sesión. { $cause }
signed-in-as = Sesión iniciada como { $name }
sign-out = Cerrar sesión
sign-out-title = ¿Cerrar sesión?
sign-out-text = Para volver a iniciarla necesitarás tu nombre, y tu contraseña o tu código de recuperación. Las partidas de este dispositivo se conservan.
sign-out-unsent = Aún quedan resultados por enviar.
forgot-password = Olvidé mi contraseña
forgot-password-text = Escribe el código de recuperación que recibiste y elige una contraseña nueva.
recovery-code = Código de recuperación
recovery-code-label = Código de recuperación
recovery-code-text = Anota este código. Si olvidas tu contraseña, te permite elegir otra. Sirve una sola vez y no se volverá a mostrar.
recovery-code-share = Guardar copia
recovery-code-note = Código de recuperación de Cuarenta Ladrones para { $name }: { $code }
new-recovery-code = Nuevo código de recuperación
new-recovery-code-text = Te permite volver a entrar si olvidas tu contraseña. Cualquier código anterior dejará de servir.
new-recovery-code-yes = Pedir código
no-recovery-code = No llegó ningún código
signed-out = Se cerró tu sesión
signed-out-text = El servidor de clasificación ya no reconoce esta sesión. Iníciala de nuevo para enviar tus resultados.
name = Nombre
password = Contraseña
name-length = El nombre debe tener de { 1 } a { $most ->
    [one] { $most } carácter
   *[other] { $most } caracteres
}.
password-length = La contraseña debe tener de { $least } a { $most ->
    [one] { $most } carácter
   *[other] { $most } caracteres
}.
delete-account = Eliminar cuenta
delete-account-title = ¿Eliminar tu cuenta?
delete-account-text = Tu nombre y todas tus partidas clasificadas se borrarán del servidor para siempre. Las partidas de este dispositivo se conservan.
deleting-account = Eliminando tu cuenta…
account-deleted = Cuenta eliminada
account-deleted-text = Tu cuenta y sus partidas se borraron del servidor.
account-not-deleted = No se eliminó la cuenta
server = Servidor de clasificación
server-none = Ninguno. Los resultados se quedan en este dispositivo
server-label = Dirección
server-text = Deja la dirección vacía para no usar servidor. Si la cambias, se cierra tu sesión.
server-unreadable = Esa no es una dirección de servidor. Un ejemplo: https://rankings.example.org.
server-not-secure = La dirección debe empezar por https:// para proteger tu contraseña.
server-offline = No se puede conectar con el servidor de clasificación. Revisa tu conexión e inténtalo de nuevo.
server-strange = La respuesta no vino de un servidor de clasificación. Revisa la dirección en «Más ajustes».
server-failed = El servidor no pudo hacerlo (error { $status }). Inténtalo más tarde.
privacy-policy = Política de privacidad
change-password = Cambiar contraseña
change-password-text = Se cerrará la sesión en tus otros dispositivos.
current-password = Contraseña actual
new-password = Contraseña nueva
password-changed = Contraseña cambiada
password-changed-text = Se cambió tu contraseña y se cerró la sesión en tus otros dispositivos.
password-kept = No se cambió tu contraseña. { $cause }
best-players-note = Toca un nombre para ocultarlo o denunciarlo.
player-text = Ocultar este nombre solo afecta a este dispositivo. Denunciarlo también lo oculta, y avisa a quien administra el servidor.
play-their-deal = Jugar su reparto
hide-name = Ocultar nombre
report-name = Denunciar nombre
hidden-name = Nombre oculto
show-hidden-names = Mostrar nombres ocultos
reported = Nombre denunciado
reported-text = Quien administra el servidor verá tu denuncia.
not-reported = No se envió la denuncia
not-reported-text = El nombre está oculto, pero no se envió la denuncia. { $cause }
dismiss = Entendido
unranked = Sin clasificar
unranked-text = Tu partida del reparto { $number } en modo { $game } no entró en la clasificación. { $cause }
unranked-copy = Sus jugadas coinciden con las de una partida que el servidor ya tiene.
unranked-unexplained = El servidor no dio ningún motivo que esta app conozca.
refusal-credentials = El nombre o la contraseña son incorrectos.
refusal-password = La contraseña actual es incorrecta.
refusal-recovery-code = El nombre o el código de recuperación son incorrectos. Cada código sirve una sola vez.
refusal-name-taken = Ese nombre ya está en uso. Elige otro.
refusal-name-confusable = Ese nombre se parece demasiado a uno en uso. Elige otro.
refusal-name-invisible = Un nombre no puede llevar caracteres invisibles o en blanco.
refusal-name-marks = Ese nombre tiene demasiados acentos en una letra, o un acento sin letra.
refusal-no-such-name = Ya nadie tiene ese nombre.
refusal-too-long = Supera la longitud que admite el servidor.
refusal-game = El servidor no pudo reproducirla.
refusal-guesses = Demasiadas contraseñas incorrectas. Espera un minuto e inténtalo de nuevo.
refusal-rate = El servidor recibió demasiadas solicitudes. Espera un minuto e inténtalo de nuevo.
refusal-unavailable = El servidor no puede responder ahora. Inténtalo en un momento.
refusal-misunderstood = El servidor no entendió la solicitud. Revisa su dirección en «Más ajustes».

## The waste

waste-title = El descarte
waste-is-spread = Ahora el descarte está extendido, para que planifiques. Puedes volver a apilarlo en «Más ajustes».
waste-browse = Revisar el descarte
waste-browse-detail = Mantén presionado el descarte o ábrelo desde el menú
waste-empty = El descarte está vacío.
waste-order = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas, empezando por la de arriba
}
to-come = Cartas por salir
to-come-note = El mazo guarda estas, en su propio orden. Un toque corto en él roba una.
to-come-suit = { $suit ->
    [0] Tréboles
    [1] Picas
    [2] Corazones
   *[3] Diamantes
}: { $count }
to-come-none = No queda ninguna.
line = Posiciones anteriores
line-note = { $rules ->
   *[classic] Toca una para volver a ella. Cuenta como deshacer esas jugadas, y «Rehacer» lo revierte.
    [points] Toca una para volver a ella. Pagas por deshacer esas jugadas y por las cartas que bajen de sus bases.
}
line-start = El principio
line-pass = Vuelta al descarte
line-draw = Robaste { CARD($card, form: "the") }
line-back = { $count ->
    [one] { $count } jugada atrás
   *[other] { $count } jugadas atrás
}
line-forward = { $count ->
    [one] { $count } jugada adelante
   *[other] { $count } jugadas adelante
}
line-price = { $price ->
    [one] Cuesta { $price } punto
   *[other] Cuesta { $price } puntos
}
bookmark = Marcador tras la jugada { $number }
bookmark-here = Marcar esta posición
bookmarks-full = Una partida guarda { $most } marcadores. Para quitar uno, ve a él y desactívalo.

## Files

recovered = Algo falló y se volvió a preparar la mesa. Tu partida está a salvo.
save-failed = No se pudo guardar la partida ({ $cause }). Se reintentará en la próxima jugada.
file-trouble = { $count ->
    [one] No se pudo abrir un archivo guardado
   *[other] No se pudieron abrir { $count } archivos guardados
}
file-damaged = { $file } estaba dañado. Lo que no se pudo leer se guardó aparte como { $copy }.
file-newer = { $file } es de una versión más reciente de la app y se dejó intacto. Actualiza la app para usarlo. Hasta entonces, no se guardará nada en él.
file-unreadable = { $file } no se pudo leer ({ $cause }) y se dejó intacto. No se guardará nada en él hasta que se reinicie la app.
export = Exportar
backup = Copia y teléfono nuevo
backup-text = Tus partidas se guardan en este teléfono tras cada jugada. Si la copia de seguridad del teléfono está activada, las incluye. Nosotros no guardamos ninguna copia.
new-phone = Cambiar de teléfono
new-phone-text = Toca Exportar aquí y envía el archivo al teléfono nuevo. Luego toca Importar allí y elige ese archivo.
export-detail = Partidas, historial y ajustes, en un solo archivo
exported = Exportación lista
exported-text = Se guardó el archivo.
export-failed = No se pudo escribir el archivo
export-interrupted = La app se cerró durante el proceso. Inténtalo de nuevo.
import = Importar
import-detail = Añade las partidas de un archivo a las tuyas
import-title = ¿Importar este archivo?
import-text = Sus partidas se añaden a las tuyas, y no pierdes ninguna. No se puede deshacer.
imported = Importación lista
imported-nothing = Todas sus partidas ya estaban aquí.
imported-finished = { $count ->
    [one] Se añadió { $count } partida terminada.
   *[other] Se añadieron { $count } partidas terminadas.
}
imported-unfinished = { $count ->
    [one] Se añadió { $count } partida en curso.
   *[other] Se añadieron { $count } partidas en curso.
} Si alguna no está en su mesa, te espera en el menú, en «Partidas sin terminar».
imported-damaged = { $count ->
    [one] Esto está dañado o no se puede reproducir, y se guardó aparte como { $copy }:
   *[other] Estos { $count } elementos están dañados o no se pueden reproducir, y se guardaron aparte como { $copy }:
}
imported-other-part = Una parte que no se pudo leer
import-failed = No se importó nada
import-too-large = El archivo supera el límite de { 1 } GB.
import-not-an-export = Ese archivo no se exportó desde Cuarenta Ladrones.
import-damaged = El archivo está dañado o incompleto.
import-newer = El archivo es de una versión más reciente de la app. Actualiza esta primero.

## Records

leaderboard = Mejores partidas
leaderboard-empty = { $rules ->
   *[classic] Aún no hay victorias. Aquí estarán tus diez mejores.
    [points] Aún no hay partidas. Aquí estarán tus diez mejores puntuaciones.
}
leaderboard-note = { $rules ->
   *[classic] Victorias sin ayuda en este dispositivo. Van primero las de menos jugadas y, si empatan, las de menos jugadas deshechas.
    [points] Partidas sin ayuda en este dispositivo. Van primero las de más puntos y, si empatan, las de menos jugadas.
} Toca una para volver a jugar su reparto.
with-help = Con ayuda
games = Partidas
wins = Victorias
win-rate = Tasa de victorias
unaided-wins = Victorias sin ayuda
fewest-moves = Victoria con menos jugadas
average-moves = Media de jugadas por victoria
average-score = Puntuación media
best-score = Mejor puntuación
perfect-games = Partidas perfectas
average-home = Media de cartas subidas
streak = Racha actual
longest-streak = Mejor racha
time-played = Tiempo de juego
best-time = Mejor tiempo
average-time = Tiempo medio
more-figures = Más cifras
filter = Mostrar
spreadsheet = Guardar como hoja de cálculo
spreadsheet-detail = Todas las partidas terminadas, en un archivo CSV
recent = Partidas recientes
recent-spoken = Gráfico, de más antigua a más reciente: { $values }
recent-note = { $rules ->
   *[classic] Cartas subidas
    [points] Puntuación
} en { $count ->
    [one] tu última partida
   *[other] tus últimas { $count } partidas
}. Las barras rellenas son victorias.
spread = { $rules ->
   *[classic] Distribución de cartas subidas
    [points] Distribución de puntuaciones
}
spread-spoken = De { $from } a { $to } { $rules ->
   *[classic] cartas subidas
    [points] puntos
}: { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
spread-note = Cuántas partidas llegaron a cada tramo, de un total de { $count }.
history = Historial
favourite = Reparto favorito
favourites = Repartos favoritos
favourites-empty = Aún no hay ninguno. Para guardar el reparto que está en la mesa, abre el menú y activa «Reparto favorito».
favourite-remove = Quitar
attempts = Otras partidas de este reparto
attempts-count = Jugaste este reparto { $games ->
    [one] una vez
   *[other] { $games } veces
}.
attempts-won = Tu récord es una victoria en { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}.
attempts-home = Tu récord es de { $home } de { 104 } cartas en las bases.
history-won = Ganada
history-lost = { $home } de { 104 } subidas
history-empty = Aún no hay partidas terminadas.
history-note = Toca una partida para analizarla o volver a jugar su reparto.
newer-games = Más recientes
older-games = Más antiguas
reset = Borrar
reset-statistics = Borrar estadísticas
reset-refused = No se borró nada
reset-refused-text = { $file } es de una versión más reciente de la app o no se pudo leer, así que sus partidas no se pueden borrar. Actualiza o reinicia la app e inténtalo de nuevo.
reset-title = ¿Borrar todas las estadísticas?
reset-text = { $games ->
    [one] Se borrará la única partida terminada
   *[other] Se borrarán las { $games } partidas terminadas
} de este dispositivo, en todos los modos, junto con las mejores partidas, el calendario y los trofeos. No se puede deshacer.

## Settings

settings = Ajustes
more-settings = Más ajustes
language = Idioma
language-of-phone = El del teléfono
settings-style = Mover las cartas
settings-theme = Tema
theme-baize = Tapete
theme-lapis = Lapislázuli
theme-dunes = Dunas
automatic = Auto
light = Claro
dark = Oscuro
settings-cards = Cartas
four-colours = Baraja de cuatro colores
four-colours-detail = Tréboles verdes y diamantes azules
english-ranks = Letras inglesas
english-ranks-detail = A, J, Q y K en las cartas
large-print = Letra grande
large-print-detail = Valores más grandes y cartas sin adornos
settings-back = Reverso de las cartas
back-keyhole = Cerradura
back-jar = Tinaja
back-lantern = Farol
back-moon = Luna
settings-speed = Velocidad de las cartas
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
settings-columns = Columnas
settings-columns-note = En una pantalla ancha van siempre en una fila.
two-rows = Dos filas
ten-across = { $columns ->
    [10] Una fila
   *[other] Una fila
}
rows-offer-title = Cartas más grandes
rows-offer = Con dos filas, las cartas son el doble de anchas. Puedes volver a cambiarlo en Ajustes.
no-thanks = No, gracias
try-it = Probar
settings-table = Mesa
square-waste = Apilar el descarte
square-waste-detail = Solo se ve la carta de arriba, como en la mesa tradicional
mirror = Invertir la mesa
mirror-detail = El mazo y Deshacer pasan a la derecha
stock-at-bottom = Mazo abajo
stock-at-bottom-detail = Junto a Deshacer, al alcance del pulgar
show-clock = Mostrar el reloj
keep-awake = Mantener la pantalla encendida
settings-orientation = Orientación
portrait = Vertical
landscape = Horizontal
settings-play = Juego
settings-play-note = Nada de esto cambia las reglas. Una jugada que la app hace por ti cuenta como cualquier otra.
glow = Mostrar adónde puede ir una carta
glow-detail = Esos lugares se iluminan al seleccionarla
mark-movable = Marcar las cartas que puedes mover
mark-movable-detail = Las que pueden subir o ir sobre otra carta
one-tap = Jugar con un toque
one-tap-detail = La carta va al mejor lugar. Arrástrala para elegir otro
auto-home = Subir las cartas seguras
auto-home-detail = Solo las que ya no necesitas
runs = Mover escaleras
runs-detail = Por columnas vacías, carta a carta, y cada jugada cuenta
slow-double-tap = Doble toque más lento
slow-double-tap-detail = Da más tiempo para el segundo toque
ask-before-help = Preguntar antes de ayudar
ask-before-help-detail = Cuando la ayuda deje una victoria fuera de las mejores partidas
tips = Consejos
tips-detail = Cada uno aparece una vez, cuando viene al caso
sounds = Sonidos
sounds-detail = No suenan con el teléfono en silencio
haptics = Vibración

## Puzzles

puzzles = Retos
puzzles-all = Todos los retos
puzzles-text = El mazo se agotó y no hay nada oculto. Se puede ganar, pero no con las jugadas obvias.
puzzles-note = La estrella marca un reto que resolviste sin ayuda; el aro, uno que resolviste con ella. Los retos no entran en tus estadísticas.
puzzles-solved = Retos resueltos
puzzles-solved-of = Resueltos: { $solved } de { $count }
puzzles-all-solved = Resolviste todos los retos
puzzles-all-solved-text = Puedes repetir el que quieras.
level-beginner = Inicial
level-tricky = Sutil
level-tough = Duro
level-expert = Experto
puzzle-numbered = Reto { $number }
puzzle-play = Jugar este reto
puzzle-continue = Continuar este reto
puzzle-next = Siguiente reto
puzzle-restart = Reiniciar reto
puzzle-is-solved = Reto { $number }, resuelto
puzzle-is-solved-with-help = Reto { $number }, resuelto con ayuda
puzzle-is-begun = Reto { $number }, empezado
puzzle-is-unsolved = Reto { $number }, sin resolver
puzzle-began = Reto { $number }. Sube todas las cartas.
puzzle-aim = Sube todas las cartas. Deshacer es gratis.
puzzle-stuck = Por aquí no se gana. Deshaz o empieza de nuevo.
puzzle-won = ¡Resuelto!
puzzle-won-text = Te llevas una estrella.
puzzle-won-helped = Tuviste ayuda, así que lleva un aro. Resuélvelo de nuevo por tu cuenta para ganar la estrella.
puzzle-idea = { $moves ->
    [0] La idea, al empezar: { $plan }
    [one] La idea, tras la primera jugada de la solución: { $plan }
   *[other] La idea, tras { $moves } jugadas de la solución: { $plan }
}

## Progress

filter-all = Todos
filter-random = Al azar
filter-daily = Del día
period-ever = Siempre
period-year = Año
period-month = { 30 } días
period-week = { 7 } días
trend-better = Estás mejorando
trend-level = Aún no hay un cambio claro
trend-worse = Tus resultados han bajado
trend-too-few = Faltan partidas para saberlo
trend-too-few-text = Una tendencia requiere { $needed ->
    [one] { $needed } partida
   *[other] { $needed } partidas
}, y llevas { $played }.
trend-cards = Tu media de cartas subidas fue de { $later } en { $count ->
    [one] la última partida, y de { $earlier } en la anterior
   *[other] las últimas { $count } partidas, y de { $earlier } en las { $count } anteriores
}.
trend-scores = Tu puntuación media fue de { $later } en { $count ->
    [one] la última partida, y de { $earlier } en la anterior
   *[other] las últimas { $count } partidas, y de { $earlier } en las { $count } anteriores
}.
trend-of-random = Se basa en repartos al azar, sin contar repeticiones.
trend-of-daily = Se basa en repartos del día, sin contar repeticiones.
trend-of-easy = Se basa en repartos de nivel Fácil, sin contar repeticiones.
trend-of-medium = Se basa en repartos de nivel Medio, sin contar repeticiones.
trend-of-hard = Se basa en repartos de nivel Difícil, sin contar repeticiones.
trend-of-winnable = Se basa en repartos con solución, sin contar repeticiones.
trend-of-chosen = Se basa en repartos que elegiste, sin contar repeticiones.
habits-play-title = Tu juego
habits-play = { $play } de { 100 }, en la última semana que jugaste.
habits-play-note = El entrenador analiza cada partida que terminas, y su propio juego vale { 100 }. Eso no cuenta como ayuda. Cada barra es una semana en la que jugaste.
weakness-title = Tu error más caro
weakness-unknown = Aún no destaca ningún error.
weakness-times = Te perjudicó en { $times } de tus últimas { $games } partidas.
weakness-halves = Pasó en { $later } de las { $half } más recientes y en { $earlier } de las { $half } anteriores.
weakness-rarer = Cada vez pasa menos.
weakness-level = Aún no es un cambio claro.
weakness-commoner = Cada vez pasa más.
milestones = Logros
milestone-reached = { $milestone }: logro conseguido
milestone-ahead = { $milestone }: aún no
milestone-first-win = Ganar por primera vez
milestone-no-undo = Ganar sin deshacer
milestone-medium = Ganar en Medio o Difícil
milestone-hard = Ganar en nivel Difícil
milestone-random = Ganar un reparto al azar
milestone-par = Igualar o mejorar el par
milestone-week = Ganar siete días seguidos
milestone-perfect = Partida perfecta en Puntos

level-medium-title = ¿Pasamos al nivel Medio?
level-medium-text = Ya ganaste al menos { $wins ->
    [one] { $wins } reparto
   *[other] { $wins } repartos
} de nivel Fácil. Los de nivel Medio también tienen todos solución, pero perdonan menos.
level-stay-easy = Seguir en Fácil
level-try-medium = Probar Medio
level-hard-title = ¿Pasamos al nivel Difícil?
level-hard-text = Ya ganaste al menos { $wins ->
    [one] { $wins } reparto
   *[other] { $wins } repartos
} de nivel Medio. Los de nivel Difícil también tienen todos solución, pero prepárate para deshacer.
level-stay-medium = Seguir en Medio
level-try-hard = Probar Difícil

## The welcome

welcome = Bienvenida
welcome-question = ¿Cómo prefieres mover las cartas?
show-me = Enséñame
next = Siguiente
style-one-tap = Un toque
style-one-tap-text = La carta va sola a su sitio
style-two-taps = Dos toques
style-two-taps-text = Tú eliges adónde va

## The lesson. Its cards are always the same. $style is "one-tap" or "two-taps".

lesson = Lección rápida
lesson-detail = Cómo ganar en Cuarenta Ladrones, en diez jugadas
lesson-offer-title = ¿No conoces este juego?
lesson-offer = Apréndelo en diez jugadas.
lesson-home-title = { 1 } de { 5 }: Sube las cartas
lesson-home = { $style ->
    [one-tap] Toca el as de corazones para subirlo. Ganas al completar ocho bases, del as al rey.
   *[two-taps] Toca el as de corazones y luego el sitio marcado. Ganas al completar ocho bases, del as al rey.
}
lesson-build-title = { 2 } de { 5 }: De mayor a menor
lesson-build = { $style ->
    [one-tap] Toca el { 7 } de picas e irá sobre el { 8 }. Las columnas descienden en un mismo palo.
   *[two-taps] Toca el { 7 } de picas y luego el { 8 }. Las columnas descienden en un mismo palo.
}
lesson-empty-title = { 3 } de { 5 }: Vacía una columna
lesson-dig = Sube el { 2 } de corazones. Las columnas vacías ganan partidas, y a esta le falta poco.
lesson-empty = Ahora pon el { 6 } de picas sobre el { 7 } y la columna quedará vacía.
lesson-run-title = { 4 } de { 5 }: Mueve una escalera
lesson-park = Deja el { 8 } de diamantes en la columna vacía. Su escalera tapa un as, y solo se mueve una carta a la vez.
lesson-carry = El { 9 } de diamantes ya está libre. Ponlo sobre el { 10 }.
lesson-rejoin = Vuelve a poner el { 8 } de diamantes sobre el { 9 }.
lesson-reward = Sube el as de tréboles. Moviste la escalera y tu columna vuelve a estar vacía.
lesson-look-title = { 5 } de { 5 }: Mira y luego roba
lesson-draw = Toca el mazo para robar. Hazlo solo si no hay buenas jugadas en la mesa, como ahora. Solo hay una pasada.
lesson-look = Pon el { 4 } de tréboles sobre el { 5 }. Cada carta robada tapa la anterior: mira siempre antes.
lesson-look-first = ¡Mira antes! Si robas, taparás { CARD($card, form: "the") }.
lesson-done-title = Así se gana
lesson-done = Vacía pronto una columna, resérvala para mover escaleras y mira antes de robar. Una escalera larga se pliega por el medio: mantenla presionada para ver todas sus cartas.
lesson-other-move = Por ahora, prueba la jugada marcada.

## Tips

tip-first = Puedes desactivar los consejos en «Más ajustes».
tip-finish = Consejo: ya pueden subir todas las cartas. «Completar» las juega por ti.
tip-run = Consejo: la escalera desde { CARD($card, form: "the") } encaja en otra columna. Pásala por una vacía, carta a carta.
tip-run-dragged = Consejo: la escalera desde { CARD($card, form: "the") } encaja en otra columna. Arrástrala por esa carta y se trasladará sola.
tip-empty-column = Consejo: una columna vacía admite cualquier carta. Ocúpala cuando veas cómo volver a vaciarla.
tip-last-card = Consejo: puedes mover { CARD($card, form: "the") }, y así vaciarías su columna.
tip-twins = Consejo: puedes mover { CARD($card, form: "the") } o su gemela. Elige la carta que destape más.
tip-look-first = Consejo: ya puedes jugar { CARD($card, form: "the") }. Si robas otra vez, taparás esa carta.
tip-stock-is-out = Consejo: el mazo no tiene segunda pasada. Vacía el descarte desde arriba. Deshacer es gratis.
tip-second-pass = Consejo: toca el mazo vacío para la segunda pasada. Antes juega todo lo que puedas: no hay tercera.
tip-hold = Consejo: mantén presionada una carta para ver dónde está su gemela y sobre cuál va.
tip-one-tap = Con un toque, la carta va sola a su sitio.

## Pages to read

learn = Cómo jugar
illustration-column = { $count ->
    [0] Una columna vacía.
    [one] { CARD($cards) }.
   *[other] Una columna, desde la carta del fondo: { CARD($cards) }.
}

topic-playing = Las reglas
playing-aim-heading = El objetivo
playing-aim = Sube dos barajas enteras a las ocho bases. Cada base empieza con cualquier as y asciende en ese palo, carta a carta, hasta el rey.
playing-columns-heading = Las columnas
playing-columns =
    El juego empieza con { $columns } columnas de { $rows } cartas, boca arriba. La última carta de una columna va sobre la inmediatamente superior del mismo palo: el { 6 } de corazones solo encaja sobre el { 7 } de corazones. Una columna vacía admite cualquier carta.

    { $moving ->
        [runs] Las cartas que siguen ese orden forman una escalera. Una escalera, o su parte baja, se mueve entera.
       *[cards] Las cartas siempre se mueven de una en una, aunque estén en perfecto orden.
    } Una escalera larga se pliega por el medio: mantenla presionada para ver todas sus cartas.
playing-stock-heading = El mazo y el descarte
playing-stock = Las otras { $stock } cartas esperan en el mazo. Tócalo para robar una, que va al descarte. La carta de arriba del descarte se puede jugar en una columna o una base, y así queda libre la de debajo. Las demás quedan extendidas, empezando por la más reciente, de modo que la primera es la próxima en quedar libre. { $passes ->
    [0] Cuando el mazo se agote, puedes comprar otra pasada.
    [2] Cuando el mazo se agote, tócalo para una segunda pasada, en el mismo orden. No hay tercera.
   *[other] El mazo se pasa una sola vez.
}
playing-touch-heading = Mover las cartas
playing-touch =
    { $style ->
        [one-tap] Toca una carta y va al mejor lugar. Arrástrala para elegir otro.
       *[two-taps] Toca una carta para seleccionarla y luego toca su destino. Tócala otra vez para soltarla. También puedes arrastrarla. Toca dos veces una carta para subirla a su base.
    }

    Mantén presionada cualquier carta para verla en grande, con su gemela marcada con =, las cartas sobre las que va con ↑ y las que van sobre ella con ↓. Mantén presionado el mazo para ver qué cartas faltan por salir, y «Deshacer» para ver posiciones anteriores y marcadores.

    «Pista» muestra un plan, y cada nuevo toque juega uno de sus pasos. Cuando solo queda subir cartas a las bases, «Completar» lo hace por ti.
playing-keys-heading = Con teclado
playing-keys = Las teclas del 1 al 9 y el 0, y luego A y B, tocan las columnas por orden, y W, el descarte. D o Espacio roba. F o Intro sube la carta seleccionada o, si no hay, la de arriba del descarte. U deshace, R rehace, H da una pista, N reparte, M abre el menú y Escape vuelve atrás.

topic-scoring = Puntuación
scoring-moves-heading = Qué cuenta como jugada
scoring-moves = Robar, mover o empezar otra pasada cuenta como una jugada, y sigue contando aunque la deshagas. Las jugadas deshechas se cuentan además aparte. Este juego no se puede ganar en menos de { $fewest } jugadas.
scoring-classic-heading = { $game }
scoring-classic = La carta que sube a una base se queda ahí. Deshacer y rehacer son gratis. Las victorias se ordenan por menos jugadas y, después, por menos jugadas deshechas.
scoring-points-heading = Puntos
scoring-points = Una carta en una base suma su valor, desde { 1 } el as hasta { 13 } el rey. Entre todas suman { 728 }, y ganar con { 728 } es una partida perfecta. Todas las partidas cuentan, se ganen o no, así que la cifra que hay que mejorar es tu media.
scoring-fees-heading = Qué se paga en Puntos
scoring-fees =
    Deshacer cuesta { 1 } punto la primera vez, { 2 } la segunda, y así sucesivamente. Puedes bajar una carta de una base a una columna, y pierdes su valor mientras esté allí.

    Cuando se agota el mazo puedes pagar por renovarlo: se da la vuelta al descarte para otra pasada. Cuesta la cuarta parte de lo que te falta para llegar a { 728 }, redondeada hacia arriba: con { 200 } puntos pagas { 132 }. Tu puntuación nunca baja de cero, así que solo puedes comprar lo que puedas pagar.
scoring-records-heading = Cuándo cuenta una partida
scoring-records = Puedes desechar un reparto que no hayas tocado, y no deja rastro. La partida cuenta desde tu primera jugada. Se registra una sola vez: cuando la ganas, la terminas o la abandonas por otro reparto.

topic-strategy = Estrategia
strategy-study-heading = Estudia primero la mesa
strategy-study = Mirar es gratis. Las cartas bajas enterradas bajo otras altas, como a la izquierda, obligan a escarbar mucho. Los ases y doses cerca del final de su columna, como a la derecha, prometen un comienzo rápido. Antes de mover, elige la columna más fácil de vaciar.
strategy-empty-heading = Cuida tus columnas vacías
strategy-empty = { $moving ->
    [runs] Una columna vacía admite una escalera entera, y así destapa lo que había debajo.
   *[cards] Una columna vacía es la única forma de trasladar una escalera o desenterrar una carta.
} Consigue una pronto. Ocúpala cuando veas cómo volver a vaciarla, o con una carta sobre la que puedas formar una escalera larga.
strategy-table-heading = Aprovecha la mesa antes de robar
strategy-table = Cada robo entierra el descarte bajo una carta más. Antes de robar, comprueba que no queda ninguna jugada útil en la mesa y que la carta que vas a tapar no tiene un buen sitio.
strategy-hold-heading = Aprende a retener una carta
strategy-hold = Una carta subida ya no sirve de apoyo en las columnas. Si el { 6 } de picas puede subir pero el otro { 5 } aún necesita un sitio, deja el { 6 } donde está. Cuando los dos cincos estén en las bases, podrás subirlo sin riesgo.
strategy-twins-heading = Elige entre gemelas
strategy-twins = Cada carta tiene una gemela. Si las dos pueden hacer la misma jugada, mueve la que destape más. Aquí, el { 9 } de la izquierda libera un dos y un as, mientras que el de la derecha solo libera una reina.

topic-questions = Preguntas frecuentes
question-winnable-heading = ¿Se pueden ganar todos los repartos?
question-winnable = No. Algunos no se pueden ganar por bien que juegues, y muchos más requieren suerte con el mazo oculto. Los de nivel Fácil, Medio y Difícil, los de tipo «Con solución» y los repartos del día se pueden ganar todos.
question-run-heading = ¿Por qué no puedo mover una escalera entera?
question-run = Según las reglas, las cartas se mueven de una en una. Pasando por columnas vacías, puedes trasladar una escalera por partes: dos cartas con una columna, cuatro con dos. { $runs ->
    [on] Arrastra una escalera por su primera carta y la app hará los pasos por ti.
   *[off] Activa «Mover escaleras» en «Más ajustes» y la app hará los pasos por ti.
}
question-random-heading = ¿Son justos los repartos?
question-random = Cada reparto queda fijado por su número antes de que lo toques, y nada cambia mientras juegas. Los números coinciden con los de PySolFC, así que puedes comparar partidas con sus jugadores.
question-help-heading = ¿Cuenta una victoria con ayuda?
question-help = Sí: en tus cifras, tus rachas y el calendario. La ayuda solo cuesta una cosa: esa partida, y las siguientes del mismo reparto, quedan fuera de «Mejores partidas» y de la clasificación. «Pista», «Volver», «Análisis» y un ejercicio de tu propia partida son ayuda. «Deshacer», los marcadores y «Completar» no lo son.
question-coach-heading = ¿Quién es el entrenador?
question-coach = Un programa que juega en tus mismas condiciones: sabe qué cartas quedan en el mazo, pero no en qué orden, y nunca deshace. En Clásico gana más o menos tres de cada diez repartos al azar. Las pistas, los análisis y los ejercicios son suyos. El solucionador es otro programa, que sí ve el mazo. Te dice si aún puedes ganar e interviene cuando una pista dejaría escapar una victoria conocida.
question-saved-heading = ¿Pierdo la partida si cierro la app?
question-saved = No. Cada jugada se guarda al momento. Para cambiar de teléfono, consulta «Copia y teléfono nuevo», en Ajustes.

topic-story = La historia del juego
story-origin-heading = Cuarenta cartas, cuarenta ladrones
story-origin = Este solitario de dos barajas viene de la Europa del siglo XIX. Debe su nombre a las cuarenta cartas que se reparten boca arriba, por la banda de ladrones del cuento de Alí Babá.
story-names-heading = Otros nombres
story-names = Quizá lo conozcas como Napoleón en Santa Elena, Big Forty, Le Cadran o Roosevelt en San Juan.
story-napoleon-heading = ¿Lo jugaba Napoleón?
story-napoleon = Se cuenta que pasó su destierro en Santa Elena entre estas cartas. Es una leyenda: no hay pruebas sólidas de que llegara a jugar a este solitario.

about = Acerca de
about-text = Cuarenta Ladrones { $version }. Software libre, con licencia MIT o Apache 2.0.
about-translations = Las traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado.
contact = Contacto
privacy = Privacidad
privacy-text = No hay anuncios ni rastreo. Nada sale de tu dispositivo salvo que inicies sesión en la clasificación global. En ese caso, el servidor recibe tu nombre, tu contraseña y las partidas que juegas sin ayuda, y todo se borra si eliminas tu cuenta.
licences = Licencias

## The phone's own screens

local-network = El servidor de clasificación que elegiste está en tu propia red.
