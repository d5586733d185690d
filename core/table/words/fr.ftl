### French. A language model made this translation. `card` has the forms "the", "The" (to start a sentence) and "of".
### Glossary: stock pioche, waste défausse, foundation fondation, column colonne, run suite, suit famille, deal donne, draw piocher, home monter (cartes montées),
### twin double, refresh recyclage, move coup, par par, coach coach, solver solveur, review analyse, puzzle énigme, leaderboard palmarès, rankings classement.
### Drill exercice, plan plan, step étape, bookmark repère, variation variante.

## Common

app-name = Quarante Voleurs
game-name = { $rules ->
   *[classic] Classique
    [points] Points
    [napoleons-square] Carré de Napoléon
    [josephine] Joséphine
    [forty-and-eight] Quarante et Huit
    [limited] Limité
}
ok = OK
cancel = Annuler
close = Fermer
back = Retour
done = Terminé
play = Jouer
save = Enregistrer
stop = Arrêter
delete = Supprimer
today = Aujourd’hui
skip = Passer
off = Désactivé
none-yet = rien pour l’instant
list-gap = ,{" "}
detail-gap = {" "}·{" "}
percent = { $value } %
deal-numbered = Donne { $number }
deal-custom = Donne personnalisée
count-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
count-undos = { $count ->
    [0] Aucune annulation
    [one] { $count } annulation
   *[other] { $count } annulations
}
count-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
places-gap = {"\u00A0; "}

## Cards and piles

card = { $form ->
    [the] { $rank ->
        [1] l’As
        [11] le Valet
        [12] la Dame
        [13] le Roi
       *[other] le { $rank }
    }
    [The] { $rank ->
        [1] L’As
        [11] Le Valet
        [12] La Dame
        [13] Le Roi
       *[other] Le { $rank }
    }
    [of] { $rank ->
        [1] de l’As
        [11] du Valet
        [12] de la Dame
        [13] du Roi
       *[other] du { $rank }
    }
   *[plain] { $rank ->
        [1] As
        [11] Valet
        [12] Dame
        [13] Roi
       *[other] { $rank }
    }
} de { $suit ->
    [0] trèfle
    [1] pique
    [2] cœur
   *[3] carreau
}
cards = { CARD($cards) }
pile-stock = { $count ->
    [0] Pioche, vide
    [one] Pioche, { $count } carte restante
   *[other] Pioche, { $count } cartes restantes
}
pile-refresh = Pioche, vide. Un recyclage coûte { $price ->
    [one] { $price } point
   *[other] { $price } points
}
pile-second-pass = Pioche, vide. Retournez la défausse pour le second passage
pile-waste = { $count ->
    [0] Défausse, vide
    [one] Défausse, { CARD($top) }
   *[other] Défausse, { CARD($top) }, { $count } cartes
}
pile-foundation = { $count ->
    [0] Fondation { $number }, vide, dans la paire des { $suit ->
        [0] trèfles
        [1] piques
        [2] cœurs
       *[3] carreaux
    }
   *[other] Fondation { $number }, { CARD($top) }
}
pile-column = { $count ->
    [0] Colonne { $number }, vide
    [one] Colonne { $number }, { CARD($top) }, seule carte
   *[other] Colonne { $number }, { CARD($top) }. Dessous : { CARD($under) }
}
pile-waste-spread = Défausse, { CARD($top) }, { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}. Dessous : { CARD($under) }
pile-held = { $pile }. Carte en main
pile-marked = { $pile }. Carte à jouer indiquée
pile-aimed = { $pile }. Destination indiquée
find-related = Trouver son double et ses voisines
find-related-next = Trouver ceux de la carte du dessous
related-card = { CARD($card) }.
related-twin = Son double : { $places }.
related-parents = Se pose sur { CARD($card, form: "the") } : { $places }.
related-children = Reçoit { CARD($card, form: "the") } : { $places }.
where-column = { $under ->
    [0] colonne { $number }, libre
    [one] colonne { $number }, sous { $under } carte
   *[other] colonne { $number }, sous { $under } cartes
}
where-waste = { $under ->
    [0] sur le dessus de la défausse
    [one] dans la défausse, sous { $under } carte
   *[other] dans la défausse, sous { $under } cartes
}
related-key = {"="} double    ↑ supérieure    ↓ inférieure
where-home = { $twins ->
   *[single] sur une fondation
    [both] les deux sur les fondations
}
where-stock = { $twins ->
   *[single] dans la pioche
    [both] les deux dans la pioche
}
where-unseen = { $twins ->
   *[single] dans la pioche ou la défausse
    [both] les deux dans la pioche ou la défausse
}
move-home = Monter sur une fondation
move-onto = { $moves ->
    [one] Déplacer en colonne { $number }, sur { CARD($onto, form: "the") }
   *[other] Déplacer en colonne { $number } toute la suite, sur { CARD($onto, form: "the") }, en { $moves } coups
}
move-run-onto = Déplacer en colonne { $number } toute la suite, sur { CARD($onto, form: "the") }
move-to-empty = Déplacer en colonne { $number }, vide
carry-to-empty = { $moves ->
    [one] Déplacer la suite à partir { CARD($card, form: "of") } en colonne { $number }, vide
   *[other] Déplacer la suite à partir { CARD($card, form: "of") } en colonne { $number }, vide, en { $moves } coups
}

## The table

menu = Menu
this-game = Cette partie
new-game = Nouvelle partie
other-games = Autres jeux
practice = S’exercer
practice-detail = Exercices et énigmes
records = Résultats
records-detail = Victoires et palmarès
daily-deals = Donnes du jour
daily-deals-detail = Calendrier et trophées
learn-detail = Règles et leçon
settings-detail = Cartes, son, langue
undo = Annuler
undo-caption = Annuler −{ $price }
undo-priced = Annuler, coûte { $price ->
    [one] { $price } point
   *[other] { $price } points
}
redo = Rétablir
refresh = Recycler
refresh-caption = Recycler −{ $price }
price-caption = −{ $price }
refresh-priced = Recycler, coûte { $price ->
    [one] { $price } point
   *[other] { $price } points
}
finish = Finir
new = Nouvelle
new-deal = Nouvelle donne
restart = Rejouer
restart-deal = Rejouer la donne
moves = Coups
score = Score
home = Montées
time = Temps
figure-inline = { $caption } { $value }
figure-spoken = { $caption } : { $value }
title-helped = { $name }, avec aide
title-par = Par { $par }
title-pass = Passage { $pass }/{ $passes }
best-classic = Record : { $result }
best-points = Record : { $result } · Moyenne : { $average } en { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
best-none = Record : aucun pour l’instant

## What has just happened, for a screen reader

did-pick-up = { CARD($card) } en main.
did-put-down = Carte reposée.
did-draw = Vous piochez { CARD($card, form: "the") }. Il en reste { $left }.
did-move = { $to ->
    [foundation] { CARD($card) } sur une fondation.
   *[column] { CARD($card) } en colonne { $number }.
}
did-run = { $count ->
    [one] { CARD($cards) } en colonne { $number }.
   *[other] { CARD($cards) } en colonne { $number }, en { $count } coups.
}
did-moves = { $count ->
    [one] { $count } coup joué
   *[other] { $count } coups joués
}.
did-refresh = Défausse retournée. { $left ->
    [one] { $left } carte
   *[other] { $left } cartes
} dans la pioche.
did-undo = { $count ->
    [one] Coup annulé.
   *[other] { $count } coups annulés.
}

## Refusals

refuse-won = Cette partie est gagnée. Prenez une nouvelle donne.
refuse-ended = Cette partie est terminée. Prenez une nouvelle donne.
refuse-stock-empty = La pioche est épuisée, et il n’y a pas d’autre passage.
refuse-no-card = Il n’y a pas de carte à prendre ici.
refuse-no-move = Aucun coup possible pour { CARD($card, form: "the") }.
refuse-column = { CARD($card, form: "The") } ne va pas sur { CARD($onto, form: "the") }. Il lui faut { CARD($parent, form: "the") }.
refuse-king = { CARD($card, form: "The") } ne va pas sur { CARD($onto, form: "the") }. Il faut une colonne vide pour un Roi.
refuse-foundation = { CARD($card, form: "The") } ne peut pas encore monter. Il lui faut { CARD($below, form: "the") } en haut d’une fondation.
refuse-between-foundations = Cette carte est déjà montée. Elle ne peut pas changer de fondation.
refuse-take-back = Dans ce jeu, une carte montée reste sur sa fondation.
refuse-onto-waste = On ne pose pas de carte sur la pioche ni sur la défausse.
refuse-stock-not-empty = Une fois la pioche vide, un recyclage retourne la défausse pour un autre passage. Cela coûte des points.
refuse-waste-empty = La pioche et la défausse sont vides.
refuse-nothing-to-undo = Il n’y a rien à annuler.
refuse-nothing-to-redo = Il n’y a rien à rétablir.
refuse-refresh-final = Un recyclage est définitif. Il ne s’annule pas.
refuse-price = Il faut { $price ->
    [one] { $price } point
   *[other] { $price } points
}, et vous en avez { $score }.
refuse-undo-price = Il faut { $price ->
    [one] { $price } point
   *[other] { $price } points
} : { $fee } pour l’annulation, et le reste pour ce qui quitte les fondations. Vous en avez { $score }.
refuse-too-long = Cette partie a atteint sa limite de { $limit ->
    [one] { $limit } action
   *[other] { $limit } actions
}.
refuse-watching = Ceci est la solution. Fermez-la pour revenir à votre partie.
refuse-other = Les règles ne le permettent pas.
refuse-run = On déplace une seule carte à la fois, même dans une suite.
refuse-no-room = Pour déplacer { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
}, il faut passer par { $needed ->
    [one] { $needed } colonne vide
   *[other] { $needed } colonnes vides
}{ $target ->
    [empty] , en plus de celle d’arrivée. Il vous en reste { $spare }.
   *[taken] . Vous en avez { $spare }.
}

## Endings

standing-classic = { $home ->
    [one] { $home } carte montée
   *[other] { $home } cartes montées
} sur { 104 } en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
standing-points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}, avec { $home ->
    [one] { $home } carte montée
   *[other] { $home } cartes montées
} sur { 104 } en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
won-title = Gagné !
won-announcement = Toutes les cartes sont montées. Vous avez gagné en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
} !
perfect-title = Une partie parfaite !
won-points-title = Gagné avec { $score ->
    [one] { $score } point
   *[other] { $score } points
} !
won-text = Toutes les cartes sont montées.
result-place = { $place ->
    [1] C’est la première de votre palmarès.
   *[other] C’est le numéro { $place } de votre palmarès.
}
result-fewest-moves = Moins de coups que jamais !
result-best-score = Votre meilleur score !
result-fastest = Votre victoire la plus rapide !
result-streak = { $wins } victoires d’affilée !
result-first-win = Votre première victoire !
result-par = Le par est le nombre de coups qu’il a fallu à l’ordinateur.
result-milestone = Nouvel objectif atteint : { $milestone }.
par = Par
ended-title = Partie terminée
stuck-title = La partie est bloquée
stuck-way-back = « Revenir » cherche un coup d’où vous pouvez encore gagner.
needs-refresh-title = Ce passage est terminé
refresh-offer = Un recyclage retourne la défausse, pour { $price ->
    [one] { $price } point
   *[other] { $price } points
}.
end-game = Arrêter la partie
end-title = Arrêter cette partie ?
end-text = Elle sera enregistrée en l’état : { $standing }
leave = Quitter
leave-and-restart = Quitter et rejouer
leave-title = Quitter pour une autre donne ?
restart-title = Rejouer cette donne ?
leave-text = Cela met fin à votre partie en mode { $game } : { $standing }
refresh-title = Acheter un autre passage pour { $price ->
    [one] { $price } point
   *[other] { $price } points
} ?
refresh-needless = C’est inutile : « Finir » suffit pour gagner.
refresh-text = La défausse redevient la pioche, dans le même ordre. Cela coûte { $price ->
    [one] { $price } point
   *[other] { $price } points
} et vous en laisse { $left }. C’est définitif.

## Choosing and sharing deals

deal-by-number = Donne par numéro
number-label = Numéro de donne
number-text = Un même numéro donne les mêmes cartes à tout le monde. Vous pouvez coller un lien, ou tout un message qui en contient un.
number-empty = Saisissez le numéro d’une donne.
number-not-a-digit = Un numéro de donne n’a que des chiffres, et « { $sign } » n’en est pas un.
number-separator = Un numéro de donne est un nombre entier. Ce « { $sign } » ne sépare pas des groupes de chiffres.
number-other = Ce n’est pas un numéro de donne.
number-zero = Les numéros de donne commencent à { 1 }.
number-too-long = Un numéro de donne a au plus { 20 } chiffres.
bad-deal = Impossible d’ouvrir cette donne
bad-record = Son enregistrement est endommagé.
link-refused = Impossible d’ouvrir ce lien. { $cause }
link-unknown = Aucune donne n’y figure. Un lien de donne ressemble à fortythieves://deal/123.
paste-two-deals = Deux donnes différentes y figurent, { $one } et { $other }. N’en indiquez qu’une.
paste-two-games = Deux jeux différents y figurent, { $one } et { $other }. N’en donnez qu’un.
paste-other-shuffle = La partie ms{ $number } de PySolFC n’a pas les mêmes cartes que la donne { $number }. Elles ne coïncident qu’en dessous de { 32000 }.
paste-too-long = Ce texte est trop long pour y chercher une donne.
paste-other-game = C’est une donne d’une autre réussite. Ici, son numéro donnerait d’autres cartes.
paste-card-count = Une donne a { 104 } cartes, et celle-ci en a { $count }.
paste-not-two-packs = Une donne a chaque carte en double. Ici, { CARD($card, form: "the") } figure { $count } fois.
paste-not-a-card = Un de ses mots n’est pas une carte. Notez chacune par sa valeur et sa famille en anglais, comme AS ou TD.
link-rules = Ses règles ne désignent aucun jeu de cette appli.
link-date = Sa date n’existe pas. Le lien d’un jour ressemble à fortythieves://daily/2027-02-20.
share-deal = Partager la donne
share-text = { $rules ->
    [classic] Essayez la donne { $number } de Quarante Voleurs, en mode Classique : { $link }
    [points] Essayez la donne { $number } de Quarante Voleurs, en mode Points : { $link }
   *[other] Essayez la donne { $number } de « { $game } » : { $link }
}
game-summary = { $rules ->
   *[classic] Quarante Voleurs, en un passage.
    [points] Quarante Voleurs aux points. Annuler en coûte.
    [napoleons-square] Douze colonnes, et les suites bougent d’un bloc.
    [josephine] Les suites bougent d’un bloc.
    [forty-and-eight] Huit colonnes et deux passages.
    [limited] Douze colonnes courtes.
}
game-hardness = { $rules ->
   *[classic] Facile à très difficile.
    [points] Facile à très difficile.
    [napoleons-square] Facile.
    [josephine] Assez difficile.
    [forty-and-eight] Difficile.
    [limited] Difficile.
}

kind-any = Au hasard
kind-any-detail = Battues au hasard. Certaines sont ingagnables, toutes sont difficiles.
kind-shuffled-detail = Battue au hasard. Elle peut être ingagnable.
kind-winnable = Gagnable
kind-winnable-detail = L’ordinateur l’a gagnée : vous le pouvez aussi.
kind-easy = Facile
kind-easy-detail = Gagnable, et pardonne les erreurs.
kind-medium = Moyenne
kind-medium-detail = Gagnable, avec de l’attention.
kind-hard = Difficile
kind-hard-detail = Gagnable. Prévoyez d’annuler, ou de réessayer.

## The daily deal

daily-deal = Donne du jour
todays-deal = Donne du jour
daily-invitation = Une nouvelle chaque jour. Gagnable, avec de l’attention.
daily-tomorrow = Gagné ! Une nouvelle donne arrive demain.
daily-play = Jouer la donne du jour
daily-play-past = Jouer cette donne
daily-again = Rejouer
daily-continue = Continuer
daily-text = Elle est gagnable, et la même pour tout le monde. Le par est de { $par ->
    [one] { $par } coup
   *[other] { $par } coups
}.
daily-ahead = Ce jour n’est pas encore arrivé. Sa donne sera là le moment venu.
daily-late-note = Une donne commencée après son jour figure au calendrier, mais ne prolonge pas une série.
earlier-month = Mois précédent
later-month = Mois suivant
calendar-note = Touchez un jour pour jouer sa donne. S’il est doré, elle a été commencée ce jour-là, et gagnée.
day-result = { $date } : { $result }
day-today = { $date } : aujourd’hui, pas encore gagnée
day-unplayed = { $date } : non jouée
day-begun = En cours.
day-won = Gagnée en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
day-at-par = Gagnée en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, soit le par.
day-over-par = Gagnée en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, { $over } au-dessus du par.
day-under-par = Gagnée en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, { $under } sous le par.
day-unaided = Vous n’avez pas eu besoin d’aide.
day-late = Elle a été jouée après son jour.
day-tried = Non gagnée : { $home ->
    [one] { $home } carte montée
   *[other] { $home } cartes montées
} sur { 104 }.
day-star = Une étoile pour votre calendrier.
streak-days = { $days ->
    [one] Série de { $days } jour.
   *[other] { $days } jours d’affilée !
}
trophies = Trophées
trophies-note = Gagnez tous les jours d’un mois pour avoir son trophée. Vous pouvez rattraper les jours manqués.
trophy-won = Vous avez le trophée pour { $month } !
trophy-so-far = { $won ->
    [one] { $won } jour
   *[other] { $won } jours
} sur { $days }
reminder = Rappel quotidien
remind-me = Me le rappeler
reminder-note = Une fois par jour, sauf si vous avez déjà gagné la donne du jour.
reminder-time = Heure
hour-earlier = Une heure plus tôt
hour-later = Une heure plus tard
reminder-text = La donne du jour vous attend.
reminder-blocked = Le rappel est désactivé, car ce téléphone n’autorise pas les notifications de Quarante Voleurs. Vous pouvez les autoriser dans les réglages du téléphone.
key-won = Gagnée
key-unaided = Gagnée sans aide
key-begun = En cours
key-tried = Non gagnée
share-result = Partager le résultat
share-day = Quarante Voleurs, la donne du { $date }
daily-streak = Jours gagnés d’affilée
daily-days-won = Jours gagnés en tout
my-game = Ma partie
leave-daily = Revenir à ma partie
unfinished = Parties en cours

## The solver

hint = Indice
hint-play = Le jouer
hint-again = Indice : le jouer
hint-chance = { $caption } : { $value }.
review = Analyse
watch-solution = Voir la solution
help-title = Demander de l’aide ?
help-cost = Une victoire avec aide compte aussi, mais n’entre pas au palmarès.
help-accept = Demander
thinking-title = Recherche d’une victoire…
reviewing-title = Analyse de votre partie…
reviewing-text = Le coach ne voit que ce que vous pouviez voir.
thinking-text = Cela peut prendre quelques secondes.
plan = { $steps }, et { $goal }.
plan-plain = { $steps }.
plan-saves = { $steps }, avant que la pioche n’enterre la carte.
plan-longer = { $steps }. Après { $count ->
    [one] une autre étape
   *[other] { $count } autres étapes
}, { $goal }.
plan-skipping = { $steps }. Après { $count ->
    [one] une autre étape
   *[other] { $count } autres étapes
}, { $last }.
steps-gap = ,{" "}
step-home = montez { CARD($card, form: "the") }
step-home-suit = montez { $count } { $suit ->
    [0] trèfles
    [1] piques
    [2] cœurs
   *[3] carreaux
}
step-home-cards = montez { $count } cartes
step-build = posez { CARD($card, form: "the") } sur { CARD($onto, form: "the") }
step-build-run = posez la suite { CARD($card, form: "of") } sur { CARD($onto, form: "the") }
step-park = mettez { CARD($card, form: "the") } dans une colonne vide
step-park-run = mettez la suite { CARD($card, form: "of") } dans une colonne vide
step-back = redescendez { CARD($card, form: "the") } sur { CARD($onto, form: "the") }
step-back-park = redescendez { CARD($card, form: "the") } dans une colonne vide
step-draw = { $count ->
    [one] piochez une carte
   *[other] piochez { $count } cartes
}
step-refresh = { $rules ->
   *[classic] retournez la défausse
    [points] achetez un recyclage
}
goal-wins = la partie est gagnée
goal-empties = une colonne est vide
goal-empties-again = la colonne est de nouveau vide
goal-frees = { CARD($card, form: "the") } est libre
goal-home = { CARD($card, form: "the") } peut monter
goal-nears = { $count ->
    [one] une seule carte empêche encore { CARD($card, form: "the") } de monter
   *[other] seules { $count } cartes empêchent encore { CARD($card, form: "the") } de monter
}
goal-covered = { $count ->
    [one] il ne reste qu’une carte sur { CARD($card, form: "the") }
   *[other] il ne reste que { $count } cartes sur { CARD($card, form: "the") }
}
goal-run = vous avez une suite de { $count } { $suit ->
    [0] trèfles
    [1] piques
    [2] cœurs
   *[3] carreaux
}
goal-turns-up = { CARD($card, form: "the") } sort
role-home = Cette carte peut monter.
role-goes-on = Cette carte peut aller sur { CARD($other, form: "the") }.
role-follows = Cette carte monte après { CARD($other, form: "the") }.
role-takes = Cette carte peut recevoir { CARD($other, form: "the") }.
landmark-waste = {" "}(dans la défausse)
landmark-alone = {" "}(seule carte de sa colonne)
landmark-on = {" "}(qui est sur { CARD($card, form: "the") })
landmark-under = {" "}(qui est sous { CARD($card, form: "the") })
landmark-with = {" "}(dans la colonne { CARD($card, form: "of") })
purpose-rearrange = Les suites seront mieux placées pour les cartes à venir.
purpose-hold = { CARD($card, form: "The") } peut attendre : { CARD($other, form: "the") } pourra s’y poser.
purpose-hold-twin = { CARD($card, form: "The") } peut attendre : sa carte jumelle pourrait avoir besoin de cette place avant.
purpose-draw = Le coach ne voit rien de mieux pour l’instant.
purpose-refresh = Le coach peut en tirer plus que son prix.
hint-saw-stock = Vous pouvez encore gagner. Cet indice a jeté un œil à la pioche.
hint-winnable = Vous pouvez encore gagner.
hint-lost = Cette partie est ingagnable.
hint-unlikely = Une victoire est très peu probable.
hint-lost-title = On ne peut plus gagner
hint-unlikely-title = Gagner est très peu probable
hint-play-on = Revenez en arrière, ou continuez : « { $advice } »
hint-guess = C’est un pari : aucune victoire en vue.
hint-end-here = Le coach arrêterait la partie ici. Il ne voit pas comment rentabiliser un recyclage.
hint-none = Il ne reste aucun coup utile.
hint-none-found = Aucun coup utile n’a été trouvé.
winnable-title = Vous pouvez encore gagner
winnable-text = Inutile de revenir en arrière. Les indices vous guideront.
way-back-seeking = Recherche d’un point de retour…
way-back-seeking-text = Là où la partie était encore gagnable.
way-back-title = Vous pouvez revenir
way-back = { $undos ->
    [one] { $undos } annulation vous ramène
   *[other] { $undos } annulations vous ramènent
} là où la partie est gagnable.
went-back = Vous avez reculé de { $undos ->
    [one] { $undos } coup
   *[other] { $undos } coups
}. D’ici, vous pouvez encore gagner. Les indices vous guideront.
no-way-back-title = Aucun point de retour trouvé
way-back-price = Cela coûte { $price ->
    [one] { $price } point
   *[other] { $price } points
} de frais.
no-way-back = Aucune victoire trouvée depuis les positions où vous pouvez revenir.
go-back = Revenir
go-back-priced = Revenir −{ $price }
no-solution = Il n’y a pas de solution
no-solution-found = Aucune solution trouvée
deal-impossible = Cette donne est ingagnable, quoi que l’on joue.
deal-unknown = Le solveur n’a pu ni gagner cette donne, ni prouver qu’elle est ingagnable.
review-par = Vous avez joué { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}. Le solveur a gagné en { $par } : c’est le par.
review-solvable = Cette donne est gagnable : le solveur l’a réussie en { $par ->
    [one] { $par } coup
   *[other] { $par } coups
}, soit le par.
review-beat-solver = Vous avez gagné une donne qui a résisté au solveur : elle n’a donc pas de par.
review-paid-win = Le solveur a gagné cette donne en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, en redescendant des cartes ou en recyclant : elle n’a donc pas de par.
solution = Solution
watch-announcement = Lecture d’une solution en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}. Choisissez Pause, puis Avancer, pour les entendre un à un.
watch-progress = Coup { $played } sur { $moves }
play-back = Lecture
pause = Pause
step = Avancer
previous = Reculer
scrubber = Position dans la partie

## Review

headline-won-well = Bien joué, et gagné
headline-won = Gagné
headline-well-so-far = Bien joué jusqu’ici
headline-slips-so-far = Rien n’est joué
headline-stopped = La partie pouvait aller plus loin
headline-small-slips = De petites erreurs ont pesé
headline-deal = La donne était contre vous
headline-luck = La pioche était contre vous
headline-choices = Il y avait mieux à jouer
account-deal = { $deal ->
    [poor] Une donne plus dure que la plupart.
   *[fair] Une donne ordinaire.
    [good] Une donne plus facile que la plupart.
}
account-start = { $rules ->
   *[classic] Le coach y avait au départ { $start } % de chances.
    [points] Elle promettait un score de { $start }.
}
account-unkind = Les cartes sont mal tombées.
account-even = Les cartes ne sont tombées ni bien ni mal.
account-kind = Les cartes sont bien tombées.
account-play = Votre jeu : { $play } sur { 100 }.
loss-open = { $rules ->
   *[classic] Vous avez arrêté avec encore { $left } % de chances.
    [points] Vous avez arrêté là où le coach aurait atteint environ { $left }.
}
loss-slips = La partie ne s’est pas perdue sur un coup, mais sur beaucoup de petits choix.
loss-deal = { $rules ->
   *[classic] Vos chances n’ont jamais dépassé { $best } %.
    [points] La partie n’a jamais promis plus de { $best }.
}
loss-draws = { $count ->
    [one] La carte piochée au coup { $number } a fait passer
   *[other] { $count } cartes piochées à partir du coup { $number } ont fait passer
} { $rules ->
   *[classic] vos chances de { $before } % à { $after } %.
    [points] votre score attendu de { $before } à { $after }.
}
loss-unproved = De là, le coach ne trouve pas de victoire, mais il en existe peut-être une.
loss-buried = Cela a enterré { CARD($card, form: "the") } dans la défausse, jusqu’à la fin.
review-won = Les colonnes vides font gagner. Vous avez vidé la première au coup { $number }, et en aviez une de libre { $percent } % des fois où vous avez pioché.
review-now = { $rules ->
   *[classic] Vos chances sont maintenant de { $end } %.
    [points] Votre score attendu est maintenant de { $end }.
}
review-show-fall = Y aller
review-hide = Cartes
review-unhide = Note
review-details = Détails
review-show-points = { $count ->
    [one] Voir le tournant
   *[other] Voir les { $count } tournants
}
review-show-best = Voir le meilleur coup
review-method = { $rules ->
   *[classic] Les chances sont celles que le coach se donne de gagner depuis votre position.
    [points] Le score attendu est celui que le coach estime pouvoir atteindre depuis votre position.
} Il ne voit jamais l’ordre de la pioche. Votre jeu est comparé au sien, qui vaut { 100 }. Les coups annulés sont exclus de l’analyse. Déplacez une carte pendant une analyse, et le coach vous suit.
review-with-stock-seen = En voyant la pioche
review-solver-working = Le solveur explore encore cette donne…
play-deal-again = Rejouer cette donne
try-again = Réessayer
try-again-from = Réessayer depuis le coup { $number }
turning-points = Tournants
best-moves = Vos meilleurs coups
best-move = Bien vu
best-move-gain = { $rules ->
   *[classic] Cela laissait { $reached } % de chances, contre { $plain } % pour les coups évidents.
    [points] Cela promettait un score de { $reached }, contre { $plain } pour les coups évidents.
}
at-move = Coup { $number } : { $title }
variations = Vos essais ici
variation-from = Depuis le coup { $number }
chance = Chances
expected-score = Attendu
show-better = Suggestion
line-better = Le choix du coach
watch-turning-point = Tournant { $index } sur { $count }, au coup { $number }
review-better = Mieux : « { $plan } »
review-better-draw = Mieux valait s’abstenir, et piocher.
review-better-end = Mieux valait arrêter la partie.
gain-columns = Ce choix laisse { $count ->
    [one] { $count } colonne vide
   *[other] { $count } colonnes vides
} de plus que le vôtre.
gain-waste = Ce choix sort de la défausse { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
} de plus que le vôtre.
gain-home = Ce choix monte { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
} de plus que le vôtre.
gain-refresh = Ce choix permet de payer un autre passage.
gain-win = Ce choix mène à la victoire.
review-cost = { $rules ->
   *[classic] Vos chances ont chuté de { $before } % à { $after } %.
    [points] Votre score attendu a chuté de { $before } à { $after }.
}
review-cost-win = Ici, le coach gagne. Ensuite, il n’a plus trouvé de victoire.
played-home = Vous avez monté { CARD($card, form: "the") }.
played-build = Vous avez joué { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
played-park = Vous avez mis { CARD($card, form: "the") } dans une colonne vide.
played-back = Vous avez redescendu { CARD($card, form: "the") }.
played-draw = Vous avez pioché.
played-refresh = Vous avez retourné la défausse.
why-twin = Il fallait jouer l’autre { CARD($card) }.
why-place = Sa place était sur l’autre { CARD($card) }.
why-not-home = Mieux valait monter cette carte.
why-home = { CARD($card, form: "The") } en avait besoin comme support.
why-longer = La colonne devient ainsi plus dure à vider.
why-buried = Cela a enterré { CARD($card, form: "the") }.
why-move-left = Cela a enterré { CARD($card, form: "the") }, qui était jouable.
why-no-place = Cela a enterré { CARD($card, form: "the") }, alors qu’on pouvait lui faire une place.
why-column = La colonne { CARD($card, form: "of") } pouvait être vidée.
mistake-title = { $kind ->
    [wrong-twin] Le mauvais double
    [wrong-place] La mauvaise place
    [empty-column-spent] Une colonne vide gâchée
    [home-too-soon] Montée trop tôt
    [card-buried] Une carte enterrée
    [drew-with-move-left] Pioché trop tôt
    [place-not-made] Une place non préparée
    [empty-column-missed] Une colonne vide manquée
    [bad-refresh] Défausse retournée trop tôt
   *[other] Il y avait un meilleur coup
}
mistake-lesson = { $kind ->
    [wrong-twin] Si une carte et son double vont au même endroit, voyez ce que chacun dégagerait.
    [wrong-place] Si une carte a deux places, voyez ce qu’elle enterrerait à chacune.
    [empty-column-spent] N’occupez une colonne vide que si cela paie, ou si vous pouvez la libérer ensuite.
    [home-too-soon] Une carte montée ne sert plus de support. Gardez-la tant qu’une plus basse en a besoin.
    [card-buried] Avant de poser une carte sur une colonne, regardez ce qu’il y a dessous.
    [drew-with-move-left] Piocher enterre un peu plus la défausse. Regardez d’abord toute la table.
    [place-not-made] Avant de piocher, voyez si un coup ou deux feraient une place à la carte de la défausse.
    [empty-column-missed] Une colonne vide accepte toute carte : elle sert à déplacer les suites et à dégager les cartes.
    [bad-refresh] Jouez tout ce que vous pouvez de la défausse avant de la retourner.
   *[other] Comparez les deux tables : ce qui est dessus, et ce qui reste enterré.
}

## Play within a review, and drills

retry = Nouvel essai
retry-began = Jouez à votre guise depuis le coup { $number }, et le coach vous suit. Vos résultats ne changent pas.
retry-to-beat = { $rules ->
   *[classic] Cartes montées la première fois : { $reached }
    [points] Score la première fois : { $reached }
}
retry-won-before = La première fois : gagné en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
retry-won = Cette fois, c’est gagné !
retry-won-again = Encore gagné !
retry-further = Mieux que la première fois
retry-level = Comme la première fois
retry-shorter = Moins bien que la première fois
retry-before = { $unit ->
   *[home] Montées avant
    [points] Score avant
    [moves] Coups avant
}
retry-now = { $unit ->
   *[home] Montées cette fois
    [points] Score cette fois
    [moves] Coups cette fois
}
retry-stuck = La partie est bloquée.
retry-is-uncounted = Vos résultats ne changent pas.
back-to-review = Retour à l’analyse
restart-try = Rejouer cet essai
drills = Exercices
drills-text = Trouvez un meilleur plan là où une erreur a été faite. Un exercice manqué revient un autre jour.
drills-due = { $count ->
    [one] { $count } est à refaire.
   *[other] { $count } sont à refaire.
}
drills-own = { $count ->
    [one] { $count } nouveau vient de vos parties.
   *[other] { $count } nouveaux viennent de vos parties.
}
drills-simulated = En attendant que vos parties en donnent d’autres, les nouveaux viennent de celles d’un ordinateur.
drills-none = Il n’en reste plus pour aujourd’hui. D’autres viendront au fil de vos parties.
drill = Exercice
drill-own = D’une de vos parties
drill-simulated = D’une partie d’ordinateur
drill-start = Faire un exercice
drill-continue = Continuer l’exercice
drill-began = Une erreur a été faite ici. Jouez ce que vous joueriez avant de piocher, puis touchez « Terminé ».
drill-aim = Trouvez le meilleur plan, puis « Terminé ».
drill-found = Trouvé !
drill-near = Presque
drill-missed = Pas encore
drill-gain = { $rules ->
   *[classic] Cela laisse { $reached } % de chances. Le coup joué alors en laissait { $mistake } %.
    [points] Cela promet un score de { $reached }. Le coup joué alors promettait { $mistake }.
}
drill-short = { $rules ->
   *[classic] Cela laisse { $reached } % de chances. Le meilleur plan en laisse { $best } %.
    [points] Cela promet un score de { $reached }. Le meilleur plan promet { $best }.
}
drill-put-off = Cela ne coûte rien, mais le choix reste à faire.
the-idea = L’idée : « { $plan } »

## Global rankings

rankings = Classement mondial
rankings-invitation = Connectez-vous pour comparer vos meilleures parties à celles des autres. Vos parties jouées sans aide seront alors envoyées automatiquement. D’ici là, rien ne quitte cet appareil.
rankings-server = Serveur : { $address }
rankings-loading = Chargement du classement…
rankings-empty = Personne n’est encore classé ici. La première place vous attend.
best-players = En tête
your-place = Votre place
not-ranked = { $board ->
    [points] Terminez une partie en Points sans aide pour entrer au classement.
    [daily] Gagnez la donne du jour sans aide pour entrer au classement.
   *[other] Gagnez sans aide une partie en mode { $game } pour entrer au classement.
}
results-waiting = { $count ->
    [one] { $count } résultat attend d’être envoyé. Il est
   *[other] { $count } résultats attendent d’être envoyés. Ils sont
} en sécurité sur cet appareil.
reload = Réessayer
sign-up = Créer un compte
sign-up-text = Tout le monde verra le nom que vous choisissez. Pas besoin d’adresse e-mail.
sign-in = Se connecter
sign-in-text = Vos meilleures parties sur cet appareil seront envoyées au classement.
signing-in = Connexion…
sign-in-failed = La connexion a échoué. { $cause }
signed-in-as = Session ouverte au nom de { $name }
sign-out = Se déconnecter
sign-out-title = Se déconnecter ?
sign-out-text = Pour vous reconnecter, il vous faudra votre nom, ainsi que votre mot de passe ou votre code de secours. Les parties de cet appareil sont conservées.
sign-out-unsent = Certains résultats n’ont pas encore été envoyés.
forgot-password = Mot de passe oublié
forgot-password-text = Saisissez le code de secours que vous avez reçu, et choisissez un nouveau mot de passe.
recovery-code = Code de secours
recovery-code-label = Code de secours
recovery-code-text = Notez ce code. Si vous oubliez votre mot de passe, il vous permet d’en choisir un autre. Il ne sert qu’une fois et ne sera plus affiché.
recovery-code-share = Garder une copie
recovery-code-note = Code de secours Quarante Voleurs pour { $name } : { $code }
new-recovery-code = Nouveau code de secours
new-recovery-code-text = Il vous permet de vous reconnecter si vous oubliez votre mot de passe. Tout code précédent cessera de fonctionner.
new-recovery-code-yes = Obtenir un code
no-recovery-code = Aucun code reçu
signed-out = Votre session a pris fin
signed-out-text = Le serveur de classement ne reconnaît plus cette session. Reconnectez-vous pour envoyer vos résultats.
name = Nom
password = Mot de passe
name-length = Un nom compte de { 1 } à { $most } caractères.
password-length = Un mot de passe compte de { $least } à { $most } caractères.
delete-account = Supprimer le compte
delete-account-title = Supprimer votre compte ?
delete-account-text = Votre nom et toutes vos parties classées seront définitivement effacés du serveur. Les parties de cet appareil sont conservées.
deleting-account = Suppression de votre compte…
account-deleted = Compte supprimé
account-deleted-text = Votre compte et ses parties ont été effacés du serveur.
account-not-deleted = Le compte n’a pas été supprimé
server = Serveur de classement
server-none = Aucun. Les résultats restent sur cet appareil
server-label = Adresse
server-text = Laissez vide pour n’utiliser aucun serveur. En changer vous déconnecte.
server-unreadable = Ce n’est pas une adresse de serveur. En voici un exemple : https://rankings.example.org.
server-not-secure = L’adresse doit commencer par https://, pour que votre mot de passe reste secret.
server-offline = Le serveur de classement est injoignable. Vérifiez votre connexion et réessayez.
server-strange = La réponse ne vient pas d’un serveur de classement. Vérifiez l’adresse dans « Autres réglages ».
server-failed = Le serveur n’a pas pu traiter la demande (erreur { $status }). Réessayez plus tard.
privacy-policy = Politique de confidentialité
change-password = Changer de mot de passe
change-password-text = Vos autres appareils seront déconnectés.
current-password = Mot de passe actuel
new-password = Nouveau mot de passe
password-changed = Mot de passe modifié
password-changed-text = Votre mot de passe a été modifié, et vos autres appareils ont été déconnectés.
password-kept = Votre mot de passe n’a pas été modifié. { $cause }
best-players-note = Touchez un nom pour le masquer ou le signaler.
player-text = Masquer ce nom ne vaut que pour cet appareil. Le signaler le masque aussi, et prévient la personne qui gère le serveur.
play-their-deal = Jouer sa donne
hide-name = Masquer le nom
report-name = Signaler le nom
hidden-name = Nom masqué
show-hidden-names = Afficher les noms masqués
reported = Nom signalé
reported-text = La personne qui gère le serveur verra votre signalement.
not-reported = Le signalement n’a pas été envoyé
not-reported-text = Le nom est masqué, mais le signalement n’a pas été envoyé. { $cause }
dismiss = Ignorer
unranked = Partie non classée
unranked-text = Votre partie de la donne { $number } en mode { $game } n’a pas été classée. { $cause }
unranked-copy = Ses coups sont ceux d’une partie que le serveur a déjà.
unranked-unexplained = Le serveur n’a donné aucun motif connu de cette appli.
refusal-credentials = Le nom ou le mot de passe est incorrect.
refusal-password = Le mot de passe actuel est incorrect.
refusal-recovery-code = Le nom ou le code de secours est incorrect. Un code ne sert qu’une fois.
refusal-name-taken = Ce nom est déjà pris. Choisissez-en un autre.
refusal-name-confusable = Ce nom ressemble trop à un nom déjà pris. Choisissez-en un autre.
refusal-name-invisible = Un nom ne peut pas contenir de caractères invisibles ou vides.
refusal-name-marks = Ce nom a trop d’accents sur une lettre, ou un accent sans lettre.
refusal-no-such-name = Plus personne ne porte ce nom.
refusal-too-long = Sa longueur dépasse ce que le serveur accepte.
refusal-game = Le serveur n’a pas pu la rejouer.
refusal-guesses = Il y a eu trop de mots de passe incorrects. Attendez une minute et réessayez.
refusal-rate = Le serveur a reçu trop de demandes. Attendez une minute et réessayez.
refusal-unavailable = Le serveur ne peut pas répondre pour le moment. Réessayez bientôt.
refusal-misunderstood = Le serveur n’a pas compris la demande. Vérifiez son adresse dans « Autres réglages ».

## The waste

waste-title = La défausse
waste-is-spread = La défausse est désormais étalée, pour anticiper. Vous pouvez l’empiler dans « Autres réglages ».
waste-browse = Parcourir la défausse
waste-browse-detail = Appui long sur la défausse, ou depuis le menu
waste-empty = La défausse est vide.
waste-order = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes, celle du dessus en premier
}
to-come = Cartes à venir
to-come-note = La pioche contient ces cartes, dans un ordre bien à elle. Un appui bref dessus en tire une.
to-come-suit = { $suit ->
    [0] Trèfle
    [1] Pique
    [2] Cœur
   *[3] Carreau
} : { $count }
to-come-none = Il n’en reste aucune.
line = Positions précédentes
line-note = { $rules ->
   *[classic] Touchez-en une pour y revenir. Cela compte pour autant d’annulations, et « Rétablir » vous ramène.
    [points] Touchez-en une pour y revenir. Cela coûte les frais d’autant d’annulations, et les cartes qui quittent leur fondation.
}
line-start = Le début
line-pass = Défausse retournée
line-draw = Pioche : { CARD($card) }
line-back = { $count ->
    [one] { $count } coup en arrière
   *[other] { $count } coups en arrière
}
line-forward = { $count ->
    [one] { $count } coup en avant
   *[other] { $count } coups en avant
}
line-price = { $price ->
    [one] { $price } point de frais
   *[other] { $price } points de frais
}
bookmark = Repère après le coup { $number }
bookmark-here = Poser un repère ici
bookmarks-full = Une partie garde { $most } repères. Pour en retirer un, allez-y et désactivez-le.

## Files

recovered = Un problème est survenu, et la table a été remise en place. Votre partie est intacte.
save-failed = La partie n’a pas pu être enregistrée ({ $cause }). Nouvelle tentative au prochain coup.
file-trouble = { $count ->
    [one] Un fichier de sauvegarde n’a pas pu être ouvert
   *[other] { $count } fichiers de sauvegarde n’ont pas pu être ouverts
}
file-damaged = { $file } était endommagé. Ce qui était illisible a été mis de côté sous le nom { $copy }.
file-newer = { $file } provient d’une version plus récente de l’appli et a été laissé tel quel. Mettez l’appli à jour pour l’utiliser. D’ici là, rien n’y est enregistré.
file-unreadable = { $file } n’a pas pu être lu ({ $cause }) et a été laissé tel quel. Rien n’y sera enregistré avant le prochain démarrage de l’appli.
export = Exporter
backup = Sauvegarde et nouveau téléphone
backup-text = Vos parties sont enregistrées sur ce téléphone après chaque coup. Si la sauvegarde du téléphone est activée, elle les inclut. Nous n’en gardons aucune copie.
new-phone = Changer de téléphone
new-phone-text = Touchez Exporter ici, et envoyez le fichier au nouveau téléphone. Sur celui-ci, touchez Importer et choisissez ce fichier.
export-detail = Parties, historique et réglages, en un fichier
exported = Export terminé
exported-text = Le fichier a été enregistré.
export-failed = Le fichier n’a pas pu être écrit
export-interrupted = L’appli a été fermée entre-temps. Réessayez.
import = Importer
import-detail = Ajoute les parties d’un fichier aux vôtres
import-title = Importer ce fichier ?
import-text = Ses parties s’ajoutent aux vôtres, et vous n’en perdez aucune. C’est définitif.
imported = Import terminé
imported-nothing = Toutes ses parties étaient déjà là.
imported-finished = { $count ->
    [one] { $count } partie terminée a été ajoutée.
   *[other] { $count } parties terminées ont été ajoutées.
}
imported-unfinished = { $count ->
    [one] { $count } partie en cours a été ajoutée.
   *[other] { $count } parties en cours ont été ajoutées.
} Toute partie qui n’est pas sur sa table vous attend dans le menu, sous « Parties en cours ».
imported-damaged = { $count ->
    [one] Cet élément est endommagé ou impossible à rejouer, et a été mis de côté sous le nom { $copy } :
   *[other] Ces { $count } éléments sont endommagés ou impossibles à rejouer, et ont été mis de côté sous le nom { $copy } :
}
imported-other-part = Un passage illisible du fichier
import-failed = Rien n’a été importé
import-too-large = Le fichier dépasse la limite de { 1 } Go.
import-not-an-export = Ce fichier n’est pas un export de Quarante Voleurs.
import-damaged = Le fichier est endommagé ou incomplet.
import-newer = Le fichier provient d’une version plus récente de l’appli. Mettez d’abord celle-ci à jour.

## Records

leaderboard = Palmarès
leaderboard-empty = { $rules ->
   *[classic] Pas encore de victoire. Vos dix meilleures figureront ici.
    [points] Pas encore de partie. Vos dix meilleurs scores figureront ici.
}
leaderboard-note = { $rules ->
   *[classic] Victoires sans aide sur cet appareil. Le moins de coups l’emporte, puis le moins d’annulations.
    [points] Parties sans aide sur cet appareil. Le meilleur score l’emporte, puis le moins de coups.
} Touchez-en une pour rejouer sa donne.
with-help = Avec aide
games = Parties
wins = Victoires
win-rate = Taux de victoire
unaided-wins = Victoires sans aide
fewest-moves = Victoire la plus courte (coups)
average-moves = Coups par victoire, en moyenne
average-score = Score moyen
best-score = Meilleur score
perfect-games = Parties parfaites
average-home = Cartes montées en moyenne
streak = Série en cours
longest-streak = Plus longue série
time-played = Temps de jeu
best-time = Meilleur temps
average-time = Temps moyen
more-figures = Autres chiffres
filter = Afficher
spreadsheet = Enregistrer pour un tableur
spreadsheet-detail = Toutes les parties terminées, en un fichier CSV
recent = Parties récentes
recent-spoken = Graphique, du plus ancien au plus récent : { $values }
recent-note = { $rules ->
   *[classic] Cartes montées
    [points] Score
} dans { $count ->
    [one] votre dernière partie
   *[other] vos { $count } dernières parties
}. Les barres pleines sont des victoires.
spread = { $rules ->
   *[classic] Répartition des cartes montées
    [points] Répartition des scores
}
spread-spoken = De { $from } à { $to } { $rules ->
   *[classic] cartes montées
    [points] points
} : { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
spread-note = Nombre de parties dans chaque tranche, sur un total de { $count }.
history = Historique
favourite = Donne favorite
favourites = Donnes favorites
favourites-empty = Aucune pour l’instant. Pour garder la donne qui est sur la table, ouvrez le menu et activez « Donne favorite ».
favourite-remove = Retirer
attempts = Parties passées de cette donne
attempts-count = Vous avez joué cette donne { $games ->
    [one] une fois
   *[other] { $games } fois
}.
attempts-won = Votre record : une victoire en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
attempts-home = Votre record : { $home ->
    [one] { $home } carte montée
   *[other] { $home } cartes montées
} sur { 104 }.
history-won = Gagnée
history-lost = { $home ->
    [one] { $home } montée
   *[other] { $home } montées
} sur { 104 }
history-empty = Aucune partie terminée pour l’instant.
history-note = Touchez une partie pour l’analyser ou rejouer sa donne.
newer-games = Parties plus récentes
older-games = Parties plus anciennes
reset = Effacer
reset-statistics = Effacer les statistiques
reset-refused = Rien n’a été effacé
reset-refused-text = { $file } provient d’une version plus récente de l’appli, ou n’a pas pu être lu : ses parties ne peuvent donc pas être effacées. Mettez l’appli à jour ou relancez-la, puis réessayez.
reset-title = Effacer toutes les statistiques ?
reset-text = Cela efface { $games ->
    [one] { $games } partie terminée
   *[other] les { $games } parties terminées
} sur cet appareil, dans tous les modes, ainsi que les palmarès, le calendrier et les trophées. C’est définitif.

## Settings

settings = Réglages
more-settings = Autres réglages
language = Langue
language-of-phone = Celle du téléphone
settings-style = Déplacer les cartes
settings-theme = Thème
theme-baize = Tapis vert
theme-lapis = Lapis
theme-dunes = Dunes
automatic = Auto
light = Clair
dark = Sombre
settings-cards = Cartes
four-colours = Jeu à quatre couleurs
four-colours-detail = Trèfles verts et carreaux bleus
english-ranks = Lettres anglaises
english-ranks-detail = A, J, Q et K sur les cartes
large-print = Gros caractères
large-print-detail = Valeurs plus grandes et faces épurées
settings-back = Dos des cartes
back-keyhole = Serrure
back-jar = Jarre
back-lantern = Lanterne
back-moon = Lune
settings-speed = Vitesse des cartes
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
settings-columns = Colonnes
settings-columns-note = Sur un écran large, il n’y a toujours qu’une rangée.
two-rows = Deux rangées
ten-across = { $columns ->
    [10] Une rangée
   *[other] Une rangée
}
rows-offer-title = Cartes plus grandes
rows-offer = Sur deux rangées, les cartes sont deux fois plus larges. Les Réglages permettent de revenir en arrière.
no-thanks = Non merci
try-it = Essayer
settings-table = Table
square-waste = Empiler la défausse
square-waste-detail = Seule la carte du dessus se voit, comme le veut la tradition
mirror = Inverser la table
mirror-detail = La pioche et Annuler passent à droite
stock-at-bottom = Pioche en bas
stock-at-bottom-detail = À côté d’Annuler, sous votre pouce
show-clock = Afficher le chrono
keep-awake = Garder l’écran allumé
settings-orientation = Orientation
portrait = Portrait
landscape = Paysage
settings-play = Jeu
settings-play-note = Aucun de ces réglages ne change les règles. Un coup joué pour vous par l’appli compte comme un autre.
glow = Montrer où va une carte
glow-detail = Ses destinations s’éclairent quand vous la prenez
mark-movable = Marquer les cartes jouables
mark-movable-detail = Celles qui peuvent monter ou aller sur une autre carte
one-tap = Jouer d’un seul appui
one-tap-detail = La carte va à sa meilleure place. Faites-la glisser pour en choisir une autre
auto-home = Monter les cartes sûres
auto-home-detail = Seulement celles dont vous n’avez plus besoin
runs = Déplacer les suites
runs-detail = Par les colonnes vides, chaque coup étant compté
slow-double-tap = Double appui plus lent
slow-double-tap-detail = Laisse plus de temps pour le second appui
ask-before-help = Confirmer avant une aide
ask-before-help-detail = Quand une aide écarterait une victoire du palmarès
tips = Astuces
tips-detail = Chacune s’affiche une fois, au moment opportun
sounds = Sons
sounds-detail = Coupés quand le téléphone est en silencieux
haptics = Vibrations

## Puzzles

puzzles = Énigmes
puzzles-all = Toutes les énigmes
puzzles-text = La pioche est épuisée, et rien n’est caché. On peut gagner, mais pas avec les coups évidents.
puzzles-note = Une étoile marque une énigme résolue sans aide ; un anneau, une énigme résolue avec aide. Les énigmes n’entrent pas dans vos statistiques.
puzzles-solved = Énigmes résolues
puzzles-solved-of = { $solved ->
    [one] { $solved } résolue
   *[other] { $solved } résolues
} sur { $count }
puzzles-all-solved = Toutes les énigmes sont résolues
puzzles-all-solved-text = Vous pouvez les rejouer à votre guise.
level-beginner = Initiation
level-tricky = Subtil
level-tough = Corsé
level-expert = Expert
puzzle-numbered = Énigme { $number }
puzzle-play = Jouer cette énigme
puzzle-continue = Continuer cette énigme
puzzle-next = Énigme suivante
puzzle-restart = Rejouer l’énigme
puzzle-is-solved = Énigme { $number }, résolue
puzzle-is-solved-with-help = Énigme { $number }, résolue avec aide
puzzle-is-begun = Énigme { $number }, commencée
puzzle-is-unsolved = Énigme { $number }, non résolue
puzzle-began = Énigme { $number }. Montez toutes les cartes.
puzzle-aim = Montez toutes les cartes. Annuler est gratuit.
puzzle-stuck = La victoire est ailleurs. Annulez, ou recommencez.
puzzle-won = Résolue !
puzzle-won-text = Cette énigme vous vaut une étoile.
puzzle-won-helped = Avec de l’aide, c’est un anneau. Résolvez-la de nouveau par vous-même pour avoir une étoile.
puzzle-idea = { $moves ->
    [0] L’idée, dès le début : « { $plan } »
    [one] L’idée, après le premier coup de la solution : « { $plan } »
   *[other] L’idée, après { $moves } coups de la solution : « { $plan } »
}

## Progress

filter-all = Toutes
filter-random = Au hasard
filter-daily = Du jour
period-ever = Tout
period-year = Année
period-month = { 30 } jours
period-week = { 7 } jours
trend-better = Vous progressez
trend-level = Pas encore d’évolution nette
trend-worse = Vos résultats sont en baisse
trend-too-few = Trop peu de parties pour conclure
trend-too-few-text = Il faut { $needed ->
    [one] { $needed } partie
   *[other] { $needed } parties
} pour une tendance, et vous en avez { $played }.
trend-cards = Cartes montées en moyenne : { $later } sur vos { $count } dernières parties, contre { $earlier } sur les { $count } précédentes.
trend-scores = Score moyen : { $later } sur vos { $count } dernières parties, contre { $earlier } sur les { $count } précédentes.
trend-of-random = D’après les donnes au hasard, sans les parties rejouées.
trend-of-daily = D’après les donnes du jour, sans les parties rejouées.
trend-of-easy = D’après les donnes faciles, sans les parties rejouées.
trend-of-medium = D’après les donnes moyennes, sans les parties rejouées.
trend-of-hard = D’après les donnes difficiles, sans les parties rejouées.
trend-of-winnable = D’après les donnes gagnables, sans les parties rejouées.
trend-of-chosen = D’après les donnes choisies par vous, sans les parties rejouées.
habits-play-title = Votre jeu
habits-play = { $play } sur { 100 }, pour votre dernière semaine de jeu.
habits-play-note = Le coach analyse chaque partie que vous terminez, et son propre jeu vaut { 100 }. Ce n’est pas une aide. Chaque barre est une semaine où vous avez joué.
weakness-title = Votre erreur la plus coûteuse
weakness-unknown = Aucune erreur ne ressort pour l’instant.
weakness-times = Elle a pesé dans { $times } de vos { $games } dernières parties.
weakness-halves = C’est arrivé { $later } fois dans les { $half } plus récentes, et { $earlier } fois dans les { $half } d’avant.
weakness-rarer = Elle se fait plus rare.
weakness-level = Pas encore de changement net.
weakness-commoner = Elle devient plus fréquente.
milestones = Objectifs
milestone-reached = { $milestone } : objectif atteint
milestone-ahead = { $milestone } : pas encore
milestone-first-win = Une première victoire
milestone-no-undo = Une victoire sans annuler
milestone-medium = Une donne moyenne ou difficile gagnée
milestone-hard = Une donne difficile gagnée
milestone-random = Une donne au hasard gagnée
milestone-par = Une victoire dans le par ou mieux
milestone-week = Sept jours d’affilée
milestone-perfect = Une partie parfaite en Points

level-medium-title = Passer aux donnes moyennes ?
level-medium-text = Vous avez gagné au moins { $wins ->
    [one] { $wins } donne facile
   *[other] { $wins } donnes faciles
}. Les moyennes sont toutes gagnables aussi, mais pardonnent moins.
level-stay-easy = Rester en Facile
level-try-medium = Passer en Moyenne
level-hard-title = Passer aux donnes difficiles ?
level-hard-text = Vous avez gagné au moins { $wins ->
    [one] { $wins } donne moyenne
   *[other] { $wins } donnes moyennes
}. Les difficiles sont toutes gagnables aussi, mais prévoyez d’annuler.
level-stay-medium = Rester en Moyenne
level-try-hard = Passer en Difficile

## The welcome

welcome = Bienvenue
welcome-question = Comment aimez-vous déplacer les cartes ?
show-me = Découvrir
next = Suivant
style-one-tap = Un appui
style-one-tap-text = La carte trouve sa place
style-two-taps = Deux appuis
style-two-taps-text = Vous choisissez où elle va

## The lesson. Its cards are always the same. $style is "one-tap" or "two-taps".

lesson = Leçon express
lesson-detail = Gagner aux Quarante Voleurs, en dix coups
lesson-offer-title = Vous découvrez ce jeu ?
lesson-offer = Apprenez-le en dix coups.
lesson-home-title = { 1 } sur { 5 } : monter les cartes
lesson-home = { $style ->
    [one-tap] Touchez l’As de cœur pour le monter. On gagne en formant huit piles, de l’As au Roi.
   *[two-taps] Touchez l’As de cœur, puis la place marquée. On gagne en formant huit piles, de l’As au Roi.
}
lesson-build-title = { 2 } sur { 5 } : former une suite
lesson-build = { $style ->
    [one-tap] Touchez le { 7 } de pique : il va sur le { 8 }. Les colonnes descendent dans la même famille.
   *[two-taps] Touchez le { 7 } de pique, puis le { 8 }. Les colonnes descendent dans la même famille.
}
lesson-empty-title = { 3 } sur { 5 } : vider une colonne
lesson-dig = Montez le { 2 } de cœur. Les colonnes vides font gagner, et celle-ci l’est presque.
lesson-empty = Posez le { 6 } de pique sur le { 7 }, et la colonne est vide.
lesson-run-title = { 4 } sur { 5 } : déplacer une suite
lesson-park = Mettez le { 8 } de carreau dans la colonne vide. Sa suite cache un As, et on déplace une carte à la fois.
lesson-carry = Le { 9 } de carreau est libre. Posez-le sur le { 10 }.
lesson-rejoin = Ramenez le { 8 } de carreau sur le { 9 }.
lesson-reward = Montez l’As de trèfle. La suite est déplacée, et votre colonne est de nouveau vide.
lesson-look-title = { 5 } sur { 5 } : regarder, puis piocher
lesson-draw = Touchez la pioche. Ne piochez que si la table n’offre aucun bon coup, comme ici. Il n’y a qu’un passage.
lesson-look = Posez le { 4 } de trèfle sur le { 5 }. Piocher enterre la carte précédente : regardez toujours avant.
lesson-look-first = Regardez d’abord ! Piocher enterrerait { CARD($card, form: "the") }.
lesson-done-title = Voilà ce qui fait gagner
lesson-done = Videz vite une colonne, gardez-la pour déplacer les suites, et regardez avant de piocher. Une longue suite se replie au milieu : un appui long montre toutes ses cartes.
lesson-other-move = Pour l’instant, jouez la carte indiquée.

## Tips

tip-first = Les astuces se désactivent dans « Autres réglages ».
tip-finish = Astuce : toutes les cartes peuvent monter. « Finir » les joue pour vous.
tip-run = Astuce : la suite { CARD($card, form: "of") } peut aller sur une autre colonne. Passez par une colonne vide, carte par carte.
tip-run-dragged = Astuce : la suite { CARD($card, form: "of") } peut aller sur une autre colonne. Faites glisser cette carte, et le reste suivra.
tip-empty-column = Astuce : une colonne vide accepte toute carte. Occupez-la si vous voyez comment la libérer ensuite.
tip-last-card = Astuce : { CARD($card, form: "the") } est jouable, ce qui viderait sa colonne.
tip-twins = Astuce : { CARD($card, form: "the") } et son double sont jouables. Choisissez la carte qui dégage le plus.
tip-look-first = Astuce : { CARD($card, form: "the") } est jouable. Piocher encore l’enterrerait.
tip-stock-is-out = Astuce : la pioche ne passe qu’une fois. Videz la défausse par le dessus. Annuler est gratuit.
tip-second-pass = Astuce : touchez la pioche vide pour le second passage. Jouez d’abord tout ce que vous pouvez : c’est le dernier.
tip-hold = Astuce : un appui long sur une carte montre son double, et où elle se pose.
tip-one-tap = D’un seul appui, la carte trouve sa place.

## Pages to read

learn = Comment jouer
illustration-column = { $count ->
    [0] Une colonne vide.
    [one] { CARD($cards) }.
   *[other] Une colonne, depuis sa carte du fond : { CARD($cards) }.
}

topic-playing = Les règles
playing-aim-heading = Le but
playing-aim = Montez deux jeux complets sur les huit fondations. Chaque fondation commence par n’importe quel As et s’élève dans sa famille (pique, cœur, carreau ou trèfle), valeur par valeur, jusqu’au Roi.
playing-columns-heading = Les colonnes
playing-columns =
    Le jeu commence avec { $columns } colonnes de { $rows } cartes, face visible. La dernière carte d’une colonne se pose sur la carte immédiatement supérieure de la même famille : le { 6 } de cœur va sur le { 7 } de cœur, et sur aucune autre carte. Une colonne vide accepte toute carte.

    { $moving ->
        [runs] Des cartes rangées dans cet ordre forment une suite. Une suite, ou sa partie basse, se déplace d’un bloc.
       *[cards] Les cartes se déplacent toujours une à une, même quand elles se suivent parfaitement.
    } Une longue suite se replie au milieu : un appui long montre toutes ses cartes.
playing-stock-heading = La pioche et la défausse
playing-stock = Les { $stock } autres cartes attendent dans la pioche. Touchez-la pour en retourner une sur la défausse. La carte du dessus de la défausse peut aller sur une colonne ou une fondation, ce qui libère celle du dessous. Les autres sont étalées, la plus récente en tête : la première sera donc la prochaine libérée. { $passes ->
    [0] Quand la pioche est vide, vous pouvez acheter un autre passage.
    [2] Quand la pioche est vide, touchez-la pour un second passage, dans le même ordre. Il n’y en a pas de troisième.
   *[other] La pioche ne passe qu’une fois.
}
playing-touch-heading = Déplacer les cartes
playing-touch =
    { $style ->
        [one-tap] Touchez une carte : elle va à sa meilleure place. Faites-la glisser pour en choisir une autre.
       *[two-taps] Touchez une carte pour la prendre, puis touchez sa destination. Touchez-la de nouveau pour la reposer. Vous pouvez aussi la faire glisser. Touchez deux fois une carte pour la monter.
    }

    Un appui long sur une carte l’affiche en grand, et marque son double d’un =, les cartes sur lesquelles elle se pose d’un ↑, et celles qu’elle reçoit d’un ↓. Un appui long sur la pioche montre les cartes à venir, et sur « Annuler », les positions précédentes et les repères.

    « Indice » montre un plan, et chaque nouvel appui en joue une étape. Quand il ne reste que des cartes à monter, « Finir » les joue pour vous.
playing-keys-heading = Au clavier
playing-keys = Les touches 1 à 9 et 0, puis A et B, désignent les colonnes dans l’ordre, et W la défausse. D ou Espace pioche. F ou Entrée monte la carte en main, ou à défaut celle du dessus de la défausse. U annule, R rétablit, H donne un indice, N distribue, M ouvre le menu et Échap revient en arrière.

topic-scoring = Le décompte
scoring-moves-heading = Ce qui compte pour un coup
scoring-moves = Piocher, faire un déplacement ou retourner la défausse compte pour un coup, même si vous l’annulez. Les annulations sont comptées à part. Ce jeu ne se gagne pas en moins de { $fewest } coups.
scoring-classic-heading = { $game }
scoring-classic = Une carte montée le reste. Annuler et rétablir sont gratuits. Les victoires sont classées selon le plus petit nombre de coups, puis d’annulations.
scoring-points-heading = Points
scoring-points = Une carte sur une fondation rapporte sa valeur, de { 1 } pour un As à { 13 } pour un Roi. Le total fait { 728 }, et une victoire à { 728 } est parfaite. Chaque partie compte, gagnée ou non : c’est donc votre moyenne qu’il faut soigner.
scoring-fees-heading = Ce qui se paie en mode Points
scoring-fees =
    Votre première annulation coûte { 1 } point, la deuxième { 2 }, et ainsi de suite. Vous pouvez redescendre une carte d’une fondation vers une colonne, en renonçant à sa valeur tant qu’elle y reste.

    Quand la pioche est épuisée, vous pouvez acheter un recyclage, qui retourne la défausse pour un nouveau passage. Il coûte le quart de ce qui vous manque pour atteindre { 728 }, arrondi au point supérieur : avec { 200 } points, vous en payez { 132 }. Votre score ne descend jamais sous zéro : vous n’achetez que ce que vous pouvez payer.
scoring-records-heading = Quand une partie compte
scoring-records = Vous pouvez écarter une donne à laquelle vous n’avez pas touché : elle ne laisse aucune trace. Dès votre premier coup, la partie compte. Elle est enregistrée une seule fois : quand vous la gagnez, l’arrêtez ou la quittez pour une autre donne.

topic-strategy = Stratégie
strategy-study-heading = Étudiez d’abord la table
strategy-study = Regarder ne coûte rien. De petites cartes enterrées sous de grosses, comme à gauche, seront longues à dégager. Des As et des { 2 } près du bout de leur colonne, comme à droite, promettent un départ rapide. Avant de jouer, repérez la colonne la plus facile à vider.
strategy-empty-heading = Ménagez vos colonnes vides
strategy-empty = { $moving ->
    [runs] Une colonne vide accepte toute une suite, et dégage ainsi ce qui est dessous.
   *[cards] Une colonne vide est le seul moyen de déplacer une suite ou de dégager une carte enterrée.
} Obtenez-en une tôt. Occupez-la si vous voyez comment la libérer ensuite, ou avec une carte sur laquelle bâtir une longue suite.
strategy-table-heading = Jouez la table avant de piocher
strategy-table = Chaque carte piochée enterre un peu plus la défausse. Avant d’en retourner une, vérifiez qu’il ne reste aucun coup utile sur la table, et que la carte que vous allez couvrir n’a pas de bonne place.
strategy-hold-heading = Sachez retenir une carte
strategy-hold = Une carte montée ne sert plus de support. Si le { 6 } de pique peut monter mais que l’autre { 5 } cherche encore une place, laissez le { 6 } où il est. Une fois les deux { 5 } montés, il peut les rejoindre sans risque.
strategy-twins-heading = Choisissez le bon double
strategy-twins = Chaque carte a son double. Quand les deux peuvent faire le même coup, jouez celle qui dégage le plus. Ici, le { 9 } de gauche libère un { 2 } et un As, alors que celui de droite ne libère qu’une Dame.

topic-questions = Questions fréquentes
question-winnable-heading = Toutes les donnes sont-elles gagnables ?
question-winnable = Non. Certaines sont ingagnables même en jouant bien, et beaucoup d’autres demandent de la chance à la pioche. Les donnes faciles, moyennes, difficiles, gagnables et celles du jour ont toutes une solution.
question-run-heading = Pourquoi ne puis-je pas déplacer toute une suite ?
question-run = La règle veut qu’on déplace une carte à la fois. En passant par des colonnes vides, vous pouvez déplacer une suite par étapes : deux cartes avec une colonne, quatre avec deux. { $runs ->
    [on] Faites glisser une suite par sa première carte, et l’appli s’en charge.
   *[off] Activez « Déplacer les suites » dans « Autres réglages », et l’appli s’en charge.
}
question-random-heading = Les donnes sont-elles honnêtes ?
question-random = Une donne est fixée par son numéro avant que vous y touchiez, et rien ne change en cours de partie. Les numéros sont ceux de PySolFC : vous pouvez donc comparer vos parties avec celles de ses adeptes.
question-help-heading = Une victoire avec aide compte-t-elle ?
question-help = Oui : dans vos chiffres, vos séries et le calendrier. L’aide ne coûte qu’une chose : cette partie, et les suivantes sur la même donne, n’entrent ni au Palmarès ni au classement. « Indice », « Revenir », « Analyse » et un exercice tiré de votre partie sont des aides. « Annuler », les repères et « Finir » n’en sont pas.
question-coach-heading = Qui est le coach ?
question-coach = Un programme qui joue dans les mêmes conditions que vous : il sait quelles cartes restent dans la pioche, mais pas dans quel ordre, et il n’annule jamais. En Classique, il gagne environ trois donnes au hasard sur dix. Les indices, les analyses et les exercices viennent de lui. Le solveur est un autre programme, qui voit la pioche. Il dit si vous pouvez encore gagner, et intervient quand un indice laisserait filer une victoire connue.
question-saved-heading = Vais-je perdre ma partie si je ferme l’appli ?
question-saved = Non. Chaque coup est enregistré aussitôt. Pour changer de téléphone, voyez « Sauvegarde et nouveau téléphone », dans les Réglages.

topic-story = L’histoire du jeu
story-origin-heading = Quarante cartes, quarante voleurs
story-origin = Cette réussite à deux jeux vient de l’Europe du XIXe siècle. Elle doit son nom aux quarante cartes distribuées face visible, en écho à la bande de brigands du conte d’Ali Baba.
story-names-heading = Ses autres noms
story-names = Vous la connaissez peut-être sous le nom de Napoléon à Sainte-Hélène, Big Forty, Le Cadran ou Roosevelt à San Juan.
story-napoleon-heading = Napoléon y jouait-il ?
story-napoleon = On raconte qu’il trompait l’ennui de son exil à Sainte-Hélène avec cette réussite. C’est une légende : aucune preuve sérieuse n’indique qu’il y ait jamais joué.

about = À propos
about-text = Quarante Voleurs { $version }. Logiciel libre, sous licence MIT ou Apache 2.0.
about-translations = Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a vérifiées.
contact = Nous contacter
privacy = Confidentialité
privacy-text = Il n’y a ni publicité ni pistage. Rien ne quitte votre appareil, sauf si vous vous connectez au classement mondial. Le serveur reçoit alors votre nom, votre mot de passe et vos parties jouées sans aide, et supprimer votre compte les efface.
licences = Licences

## The phone's own screens

local-network = Le serveur de classement que vous avez choisi se trouve sur votre propre réseau.
