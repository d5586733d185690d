### Polish. A language model made this translation.
### Stock talia, waste stos, foundation and home baza, column kolumna, run sekwens, deal rozdanie, draw dobrać, twin bliźniaczka,
### refresh (nowy) obieg, par norma, coach trener, solver solver, hint porada, tip wskazówka, review analiza, puzzle zagadka, best games najlepsze gry, records wyniki.
### Drill ćwiczenie, plan plan, step krok, bookmark zakładka, variation wariant, game (its rules) pasjans or tryb.

## Common

app-name = Czterdziestu rozbójników
game-name = { $rules ->
   *[classic] Klasyczny
    [points] Punktowy
    [napoleons-square] Kwadrat Napoleona
    [josephine] Józefina
    [forty-and-eight] Czterdzieści i osiem
    [limited] Ograniczony
}
ok = OK
cancel = Anuluj
close = Zamknij
back = Wstecz
done = Gotowe
play = Graj
save = Zapisz
stop = Przerwij
delete = Usuń
today = Dzisiaj
skip = Pomiń
off = Wył.
none-yet = na razie brak
list-gap = ,{" "}
detail-gap = {" "}·{" "}
percent = { $value }%
deal-numbered = Rozdanie { $number }
deal-custom = Własne rozdanie
count-moves = { $count ->
    [one] { $count } ruch
    [few] { $count } ruchy
    [many] { $count } ruchów
   *[other] { $count } ruchów
}
count-undos = { $count ->
    [0] Bez cofnięć
    [one] { $count } cofnięcie
    [few] { $count } cofnięcia
    [many] { $count } cofnięć
   *[other] { $count } cofnięć
}
count-points = { $count ->
    [one] { $count } punkt
    [few] { $count } punkty
    [many] { $count } punktów
   *[other] { $count } punktów
}
places-gap = ;{" "}

## Cards and piles

card = { $form ->
   *[plain] { $rank ->
        [1] as
        [2] dwójka
        [3] trójka
        [4] czwórka
        [5] piątka
        [6] szóstka
        [7] siódemka
        [8] ósemka
        [9] dziewiątka
        [10] dziesiątka
        [11] walet
        [12] dama
       *[13] król
    }
    [capital] { $rank ->
        [1] As
        [2] Dwójka
        [3] Trójka
        [4] Czwórka
        [5] Piątka
        [6] Szóstka
        [7] Siódemka
        [8] Ósemka
        [9] Dziewiątka
        [10] Dziesiątka
        [11] Walet
        [12] Dama
       *[13] Król
    }
    [accusative] { $rank ->
        [1] asa
        [2] dwójkę
        [3] trójkę
        [4] czwórkę
        [5] piątkę
        [6] szóstkę
        [7] siódemkę
        [8] ósemkę
        [9] dziewiątkę
        [10] dziesiątkę
        [11] waleta
        [12] damę
       *[13] króla
    }
    [genitive] { $rank ->
        [1] asa
        [2] dwójki
        [3] trójki
        [4] czwórki
        [5] piątki
        [6] szóstki
        [7] siódemki
        [8] ósemki
        [9] dziewiątki
        [10] dziesiątki
        [11] waleta
        [12] damy
       *[13] króla
    }
    [instrumental] { $rank ->
        [1] asem
        [2] dwójką
        [3] trójką
        [4] czwórką
        [5] piątką
        [6] szóstką
        [7] siódemką
        [8] ósemką
        [9] dziewiątką
        [10] dziesiątką
        [11] waletem
        [12] damą
       *[13] królem
    }
    [locative] { $rank ->
        [1] asie
        [2] dwójce
        [3] trójce
        [4] czwórce
        [5] piątce
        [6] szóstce
        [7] siódemce
        [8] ósemce
        [9] dziewiątce
        [10] dziesiątce
        [11] walecie
        [12] damie
       *[13] królu
    }
} { $suit ->
    [0] trefl
    [1] pik
    [2] kier
   *[3] karo
}
cards = { CARD($cards) }
pile-stock = { $count ->
    [0] Talia, pusta
    [one] Talia, została { $count } karta
    [few] Talia, zostały { $count } karty
    [many] Talia, zostało { $count } kart
   *[other] Talia, zostało { $count } kart
}
pile-refresh = Talia, pusta. Nowy obieg kosztuje { $price ->
    [one] { $price } punkt
    [few] { $price } punkty
    [many] { $price } punktów
   *[other] { $price } punktów
}
pile-second-pass = Talia, pusta. Odwróć stos, by zacząć drugi obieg
pile-waste = { $count ->
    [0] Stos, pusty
    [one] Stos, { CARD($top) }
    [few] Stos, { CARD($top) }, { $count } karty
    [many] Stos, { CARD($top) }, { $count } kart
   *[other] Stos, { CARD($top) }, { $count } kart
}
pile-foundation = { $count ->
    [0] Baza { $number }, pusta, jedna z dwóch na { $suit ->
        [0] trefle
        [1] piki
        [2] kiery
       *[3] kara
    }
   *[other] Baza { $number }, { CARD($top) }
}
pile-column = { $count ->
    [0] Kolumna { $number }, pusta
    [1] Kolumna { $number }, tylko { CARD($top) }
   *[other] Kolumna { $number }, { CARD($top) }. Pod spodem: { CARD($under) }
}
pile-waste-spread = Stos, { CARD($top) }, { $count ->
    [one] { $count } karta
    [few] { $count } karty
    [many] { $count } kart
   *[other] { $count } kart
}. Pod spodem: { CARD($under) }
pile-held = { $pile }. Karta podniesiona
pile-marked = { $pile }. Karta zaznaczona do zagrania
pile-aimed = { $pile }. Zaznaczone miejsce docelowe
find-related = Znajdź bliźniaczkę i sąsiednie karty
find-related-next = Znajdź je dla karty pod spodem
related-card = { CARD($card, form: "capital") }.
related-twin = Bliźniaczka: { $places }.
related-parents = Pasuje na { CARD($card, form: "accusative") }: { $places }.
related-children = Przyjmuje { CARD($card, form: "accusative") }: { $places }.
where-column = kolumna { $number }, { $under ->
    [0] na wierzchu
    [one] pod { $under } kartą
    [few] pod { $under } kartami
    [many] pod { $under } kartami
   *[other] pod { $under } kartami
}
where-waste = { $under ->
    [0] na wierzchu stosu
    [one] w stosie, pod { $under } kartą
    [few] w stosie, pod { $under } kartami
    [many] w stosie, pod { $under } kartami
   *[other] w stosie, pod { $under } kartami
}
related-key = {"="} bliźniaczka    ↑ starsza    ↓ młodsza
where-home = { $twins ->
   *[single] na bazie
    [both] obie karty na bazach
}
where-stock = { $twins ->
   *[single] w talii
    [both] obie karty w talii
}
where-unseen = { $twins ->
   *[single] w talii lub w stosie
    [both] obie karty w talii lub w stosie
}
move-home = Przenieś na bazę
move-onto = { $moves ->
    [1] Przenieś do kolumny { $number }, na { CARD($onto, form: "accusative") }
   *[other] Przenieś do kolumny { $number } cały sekwens, na { CARD($onto, form: "accusative") }, w { $moves ->
        [one] { $moves } ruchu
        [few] { $moves } ruchach
        [many] { $moves } ruchach
       *[other] { $moves } ruchach
    }
}
move-run-onto = Przenieś do kolumny { $number } cały sekwens, na { CARD($onto, form: "accusative") }
move-to-empty = Przenieś do pustej kolumny { $number }
carry-to-empty = Przenieś sekwens od { CARD($card, form: "genitive") } do pustej kolumny { $number }{ $moves ->
    [one] {""}
    [few] , w { $moves } ruchach
    [many] , w { $moves } ruchach
   *[other] , w { $moves } ruchach
}

## The table

menu = Menu
this-game = Ta gra
new-game = Nowa gra
other-games = Inne pasjanse
practice = Trening
practice-detail = Ćwiczenia i zagadki
records = Wyniki
records-detail = Wygrane i najlepsze gry
daily-deals = Rozdania dnia
daily-deals-detail = Kalendarz i puchary
learn-detail = Zasady i lekcja
settings-detail = Karty, dźwięk, język
undo = Cofnij
undo-caption = Cofnij −{ $price }
undo-priced = Cofnij, kosztuje { $price ->
    [one] { $price } punkt
    [few] { $price } punkty
    [many] { $price } punktów
   *[other] { $price } punktów
}
redo = Ponów
refresh = Obieg
refresh-caption = Obieg −{ $price }
price-caption = −{ $price }
refresh-priced = Nowy obieg, kosztuje { $price ->
    [one] { $price } punkt
    [few] { $price } punkty
    [many] { $price } punktów
   *[other] { $price } punktów
}
finish = Dokończ
new = Nowe
new-deal = Nowe rozdanie
restart = Od nowa
restart-deal = Zacznij od nowa
moves = Ruchy
score = Wynik
home = Na bazach
time = Czas
figure-inline = { $caption } { $value }
figure-spoken = { $caption }: { $value }
title-helped = { $name }, z pomocą
title-par = Norma { $par }
title-pass = Obieg { $pass } z { $passes }
best-classic = Rekord: { $result }
best-points = Rekord: { $result } · Średnia: { $average } z { $games ->
    [one] { $games } gry
    [few] { $games } gier
    [many] { $games } gier
   *[other] { $games } gier
}
best-none = Rekord: na razie brak

## What has just happened, for a screen reader

did-pick-up = Podniesiono { CARD($card, form: "accusative") }.
did-put-down = Odłożono.
did-draw = Dobrano { CARD($card, form: "accusative") }. W talii: { $left }.
did-move = { $to ->
    [foundation] { CARD($card, form: "capital") } na bazę.
   *[column] { CARD($card, form: "capital") } do kolumny { $number }.
}
did-run = Przeniesiono { CARD($cards, form: "accusative") } do kolumny { $number }{ $count ->
    [one] {""}
    [few] , w { $count } ruchach
    [many] , w { $count } ruchach
   *[other] , w { $count } ruchach
}.
did-moves = Wykonano { $count ->
    [one] { $count } ruch
    [few] { $count } ruchy
    [many] { $count } ruchów
   *[other] { $count } ruchów
}.
did-refresh = Stos odwrócony. Kart w talii: { $left }.
did-undo = { $count ->
    [one] Cofnięto.
    [few] Cofnięto { $count } ruchy.
    [many] Cofnięto { $count } ruchów.
   *[other] Cofnięto { $count } ruchów.
}

## Refusals

refuse-won = Ta gra jest wygrana. Rozdaj karty, by grać dalej.
refuse-ended = Ta gra się skończyła. Rozdaj karty, by grać dalej.
refuse-stock-empty = Talia się skończyła, a kolejnego obiegu nie ma.
refuse-no-card = Nie ma tu karty do podniesienia.
refuse-no-move = { CARD($card, form: "capital") } nie ma ruchu.
refuse-column = { CARD($card, form: "capital") } nie pasuje na { CARD($onto, form: "accusative") }, tylko na { CARD($parent, form: "accusative") }.
refuse-king = { CARD($card, form: "capital") } nie pasuje na { CARD($onto, form: "accusative") }. Król potrzebuje pustej kolumny.
refuse-foundation = { CARD($card, form: "capital") } nie może jeszcze iść na bazę. Na wierzchu bazy musi leżeć { CARD($below) }.
refuse-between-foundations = Ta karta już jest na bazie. Nie może przejść na inną.
refuse-take-back = W tym pasjansie karta zostaje na bazie.
refuse-onto-waste = Kart nie można odkładać do talii ani na stos.
refuse-stock-not-empty = Gdy talia się skończy, możesz odwrócić stos na nowy obieg. To kosztuje punkty.
refuse-waste-empty = Talia i stos są puste.
refuse-nothing-to-undo = Nie ma czego cofnąć.
refuse-nothing-to-redo = Nie ma czego ponowić.
refuse-refresh-final = Nowy obieg jest ostateczny. Nie można go cofnąć.
refuse-price = To kosztuje { $price ->
    [one] { $price } punkt
    [few] { $price } punkty
    [many] { $price } punktów
   *[other] { $price } punktów
}, a masz { $score }.
refuse-undo-price = To kosztuje { $price ->
    [one] { $price } punkt
    [few] { $price } punkty
    [many] { $price } punktów
   *[other] { $price } punktów
}: { $fee } za cofnięcie, a resztę za to, co zejdzie z baz. Masz { $score }.
refuse-too-long = Ta gra osiągnęła limit działań: { $limit }.
refuse-watching = To jest rozwiązanie. Zamknij je, by wrócić do swojej gry.
refuse-other = Zasady na to nie pozwalają.
refuse-run = Karty przenosi się pojedynczo, nawet z sekwensu.
refuse-no-room = Aby przenieść { $cards ->
    [one] { $cards } kartę
    [few] { $cards } karty
    [many] { $cards } kart
   *[other] { $cards } kart
}, trzeba { $needed ->
    [one] { $needed } pustej kolumny
    [few] { $needed } pustych kolumn
    [many] { $needed } pustych kolumn
   *[other] { $needed } pustych kolumn
}{ $target ->
    [empty] , nie licząc docelowej. Masz w zapasie { $spare }.
   *[taken] . Masz { $spare }.
}

## Endings

standing-classic = { $home } ze { 104 } kart na bazach po { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchach
}.
standing-points = { $score ->
    [one] { $score } punkt
    [few] { $score } punkty
    [many] { $score } punktów
   *[other] { $score } punktów
}, { $home } ze { 104 } kart na bazach po { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchach
}.
won-title = Wygrana!
won-announcement = Wszystkie karty są na bazach. Wygrywasz w { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchach
}!
perfect-title = Gra idealna!
won-points-title = Wygrana: { $score ->
    [one] { $score } punkt
    [few] { $score } punkty
    [many] { $score } punktów
   *[other] { $score } punktów
}!
won-text = Wszystkie karty są na bazach.
result-place = { $place ->
    [1] To pierwsze miejsce wśród twoich najlepszych gier.
   *[other] To { $place }. miejsce wśród twoich najlepszych gier.
}
result-fewest-moves = Najmniej ruchów jak dotąd!
result-best-score = Twój najlepszy wynik!
result-fastest = Twoja najszybsza wygrana!
result-streak = { $wins ->
    [one] { $wins } wygrana
    [few] { $wins } wygrane
    [many] { $wins } wygranych
   *[other] { $wins } wygranych
} z rzędu!
result-first-win = Twoja pierwsza wygrana!
result-par = Norma to liczba ruchów, których potrzebował komputer.
result-milestone = Nowe osiągnięcie: { $milestone }.
par = Norma
ended-title = Koniec gry
stuck-title = Nie ma drogi dalej
stuck-way-back = „Wróć” szuka ruchu, od którego da się jeszcze wygrać.
needs-refresh-title = Koniec obiegu
refresh-offer = Za { $price ->
    [one] { $price } punkt
    [few] { $price } punkty
    [many] { $price } punktów
   *[other] { $price } punktów
} odwrócisz stos na nowy obieg.
end-game = Zakończ grę
end-title = Zakończyć tę grę?
end-text = Zostanie zapisana w obecnym stanie: { $standing }
leave = Porzuć
leave-and-restart = Porzuć i zacznij od nowa
leave-title = Porzucić grę dla innego rozdania?
restart-title = Zacząć to rozdanie od nowa?
leave-text = To zakończy twoją grę w trybie „{ $game }”: { $standing }
refresh-title = Kupić nowy obieg za { $price ->
    [one] { $price } punkt
    [few] { $price } punkty
    [many] { $price } punktów
   *[other] { $price } punktów
}?
refresh-needless = Nie potrzebujesz go: przycisk „Dokończ” da ci już wygraną.
refresh-text = Stos znów stanie się talią, w tej samej kolejności. Zapłacisz { $price } i zostanie ci { $left }. Tego nie można cofnąć.

## Choosing and sharing deals

deal-by-number = Rozdanie według numeru
number-label = Numer rozdania
number-text = Ten sam numer daje wszystkim te same karty. Możesz wkleić link albo całą wiadomość z linkiem.
number-empty = Wpisz numer rozdania.
number-not-a-digit = Numer rozdania ma same cyfry, a „{ $sign }” nie jest cyfrą.
number-separator = Numer rozdania to liczba całkowita. Znak „{ $sign }” nie oddziela tu grup cyfr.
number-other = To nie jest numer rozdania.
number-zero = Numery rozdań zaczynają się od { 1 }.
number-too-long = Numer rozdania ma najwyżej { 20 } cyfr.
bad-deal = Nie można otworzyć rozdania
bad-record = Jego zapis jest uszkodzony.
link-refused = Nie można otworzyć linku. { $cause }
link-unknown = Nie wskazuje żadnego rozdania. Link do rozdania wygląda tak: fortythieves://deal/123.
paste-two-deals = Są tu dwa różne rozdania: { $one } i { $other }. Podaj tylko jedno.
paste-two-games = Są tu dwa różne pasjanse: { $one } oraz { $other }. Podaj tylko jeden.
paste-other-shuffle = Gra ms{ $number } z PySolFC ma inne karty niż rozdanie { $number }. Zgodne są tylko numery poniżej { 32000 }.
paste-too-long = Ten tekst jest za długi, by szukać w nim rozdania.
paste-other-game = To rozdanie z innego pasjansa. Tutaj jego numer dałby inne karty.
paste-card-count = Rozdanie ma { 104 } karty, a to ma { $count }.
paste-not-two-packs = Każda karta jest w rozdaniu dwa razy. Tutaj { CARD($card) } występuje { $count ->
    [one] { $count } raz
    [few] { $count } razy
    [many] { $count } razy
   *[other] { $count } razy
}.
paste-not-a-card = Jedno ze słów nie oznacza karty. Każdą zapisz jako wartość i kolor po angielsku, na przykład AS lub TD.
link-rules = Podanego w nim pasjansa nie ma w tej aplikacji.
link-date = Taka data nie istnieje. Link do dnia wygląda tak: fortythieves://daily/2027-02-20.
share-deal = Udostępnij rozdanie
share-text = { $rules ->
    [classic] Zagraj w rozdanie { $number } pasjansa „Czterdziestu rozbójników” w trybie klasycznym: { $link }
    [points] Zagraj w rozdanie { $number } pasjansa „Czterdziestu rozbójników” w trybie punktowym: { $link }
   *[other] Zagraj w rozdanie { $number } pasjansa „{ $game }”: { $link }
}
game-summary = { $rules ->
   *[classic] Czterdziestu rozbójników, jeden obieg.
    [points] Czterdziestu rozbójników na punkty. Cofanie kosztuje.
    [napoleons-square] Dwanaście kolumn, sekwensy idą w całości.
    [josephine] Sekwensy idą w całości.
    [forty-and-eight] Osiem kolumn i drugi obieg.
    [limited] Dwanaście krótkich kolumn.
}
game-hardness = { $rules ->
   *[classic] Od łatwego do bardzo trudnego.
    [points] Od łatwego do bardzo trudnego.
    [napoleons-square] Łatwy.
    [josephine] Dość trudny.
    [forty-and-eight] Trudny.
    [limited] Trudny.
}

kind-any = Dowolne
kind-any-detail = Tasowane losowo. Nie każde wychodzi, a wszystkie są trudne.
kind-shuffled-detail = Tasowane losowo. Może nie wyjść.
kind-winnable = Do wygrania
kind-winnable-detail = Komputer je wygrał, więc ty też możesz.
kind-easy = Łatwe
kind-easy-detail = Da się wygrać i wybacza błędy.
kind-medium = Średnie
kind-medium-detail = Da się wygrać, grając uważnie.
kind-hard = Trudne
kind-hard-detail = Da się wygrać. Licz się z cofaniem albo kolejną próbą.

## The daily deal

daily-deal = Rozdanie dnia
todays-deal = Dzisiejsze rozdanie
daily-invitation = Codziennie nowe. Da się wygrać, grając uważnie.
daily-tomorrow = Wygrana! Jutro nowe rozdanie.
daily-play = Zagraj w dzisiejsze rozdanie
daily-play-past = Zagraj w to rozdanie
daily-again = Zagraj ponownie
daily-continue = Kontynuuj
daily-text = Da się je wygrać i jest takie samo dla wszystkich. Norma to { $par ->
    [one] { $par } ruch
    [few] { $par } ruchy
    [many] { $par } ruchów
   *[other] { $par } ruchów
}.
daily-ahead = Ten dzień jeszcze nie nadszedł. Gdy nadejdzie, jego rozdanie będzie tutaj.
daily-late-note = Rozdanie zaczęte po terminie jest zaznaczane w kalendarzu, ale nie wydłuża serii.
earlier-month = Poprzedni miesiąc
later-month = Następny miesiąc
calendar-note = Dotknij dnia, by zagrać. Złoty dzień to rozdanie zaczęte tego samego dnia i wygrane.
day-result = { $date }: { $result }
day-today = { $date }: dzisiaj, jeszcze bez wygranej
day-unplayed = { $date }: nie rozegrano
day-begun = W trakcie.
day-won = Wygrana w { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchach
}.
day-at-par = Wygrana w { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchach
}, równo z normą.
day-over-par = Wygrana w { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchach
}, o { $over } powyżej normy.
day-under-par = Wygrana w { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchach
}, o { $under } poniżej normy.
day-unaided = Udało się bez pomocy.
day-late = Rozegrano po terminie.
day-tried = Bez wygranej: { $home } ze { 104 } kart na bazach.
day-star = Gwiazdka do twojego kalendarza.
streak-days = { $days ->
    [one] { $days } dzień z rzędu.
    [few] { $days } dni z rzędu!
    [many] { $days } dni z rzędu!
   *[other] { $days } dni z rzędu!
}
trophies = Puchary
trophies-note = Wygraj wszystkie dni miesiąca, by zdobyć puchar. Opuszczone możesz nadrobić.
trophy-won = Masz puchar za { $month }!
trophy-so-far = { $won } z { $days } dni
reminder = Przypomnienie
remind-me = Przypominaj mi
reminder-note = Raz dziennie, chyba że rozdanie dnia jest już wygrane.
reminder-time = Godzina
hour-earlier = Godzinę wcześniej
hour-later = Godzinę później
reminder-text = Dzisiejsze rozdanie czeka na ciebie.
reminder-blocked = Przypomnienie jest wyłączone, bo telefon nie zezwala na powiadomienia z gry „Czterdziestu rozbójników”. Możesz na nie zezwolić w ustawieniach telefonu.
key-won = Wygrana
key-unaided = Wygrana bez pomocy
key-begun = W trakcie
key-tried = Bez wygranej
share-result = Udostępnij wynik
share-day = Czterdziestu rozbójników, rozdanie dnia z { $date }
daily-streak = Wygrane dni z rzędu
daily-days-won = Wygrane dni łącznie
my-game = Moja gra
leave-daily = Do mojej gry
unfinished = Niedokończone gry

## The solver

hint = Porada
hint-play = Zagraj
hint-again = Porada: zagraj
hint-chance = { $caption }: { $value }.
review = Analiza
watch-solution = Obejrzyj rozwiązanie
help-title = Poprosić o pomoc?
help-cost = Wygrana z pomocą też się liczy, ale nie trafia do najlepszych gier.
help-accept = Poproś
thinking-title = Szukam wygranej…
reviewing-title = Analizuję twoją grę…
reviewing-text = Trener widzi tylko to, co było widać w grze.
thinking-text = To może potrwać kilka sekund.
plan = { $steps }, a { $goal }.
plan-plain = { $steps }.
plan-saves = { $steps }, zanim dobranie zakopie tę kartę.
plan-longer = { $steps }. Jeszcze { $count ->
    [one] jeden krok
    [few] { $count } kroki
    [many] { $count } kroków
   *[other] { $count } kroków
}, a { $goal }.
plan-skipping = { $steps }. Po { $count ->
    [one] kolejnym kroku
    [few] kolejnych { $count } krokach
    [many] kolejnych { $count } krokach
   *[other] kolejnych { $count } krokach
} { $last }.
steps-gap = ,{" "}
step-home = wyślij { CARD($card, form: "accusative") } na bazę
step-home-suit = wyślij na bazy { $count } { $count ->
    [one] kartę
    [few] karty
    [many] kart
   *[other] kart
} { $suit ->
    [0] trefl
    [1] pik
    [2] kier
   *[3] karo
}
step-home-cards = wyślij na bazy { $count ->
    [one] { $count } kartę
    [few] { $count } karty
    [many] { $count } kart
   *[other] { $count } kart
}
step-build = przenieś { CARD($card, form: "accusative") } na { CARD($onto, form: "accusative") }
step-build-run = przenieś sekwens od { CARD($card, form: "genitive") } na { CARD($onto, form: "accusative") }
step-park = odłóż { CARD($card, form: "accusative") } do pustej kolumny
step-park-run = odłóż sekwens od { CARD($card, form: "genitive") } do pustej kolumny
step-back = przenieś { CARD($card, form: "accusative") } z bazy na { CARD($onto, form: "accusative") }
step-back-park = przenieś { CARD($card, form: "accusative") } z bazy do pustej kolumny
step-draw = { $count ->
    [one] dobierz kartę
    [few] dobierz { $count } karty
    [many] dobierz { $count } kart
   *[other] dobierz { $count } kart
}
step-refresh = { $rules ->
   *[classic] odwróć stos
    [points] kup nowy obieg
}
goal-wins = wygrasz
goal-empties = zwolni się kolumna
goal-empties-again = kolumna znów będzie pusta
goal-frees = uwolnisz { CARD($card, form: "accusative") }
goal-home = { CARD($card) } będzie mieć wolną drogę na bazę
goal-nears = { $count ->
    [one] już tylko jedna karta będzie
    [few] już tylko { $count } karty będą
    [many] już tylko { $count } kart będzie
   *[other] już tylko { $count } kart będzie
} dzielić { CARD($card, form: "accusative") } od bazy
goal-covered = na { CARD($card, form: "locative") } { $count ->
    [one] zostanie już tylko jedna karta
    [few] zostaną już tylko { $count } karty
    [many] zostanie już tylko { $count } kart
   *[other] zostanie już tylko { $count } kart
}
goal-run = powstanie sekwens { $count ->
    [one] { $count } karty
    [few] { $count } kart
    [many] { $count } kart
   *[other] { $count } kart
} { $suit ->
    [0] trefl
    [1] pik
    [2] kier
   *[3] karo
}
goal-turns-up = pojawi się { CARD($card) }
role-home = Ta karta może iść na bazę.
role-goes-on = Ta karta pasuje na { CARD($other, form: "accusative") }.
role-follows = Ta karta pójdzie na bazę po { CARD($other, form: "locative") }.
role-takes = Ta karta przyjmie { CARD($other, form: "accusative") }.
landmark-waste = {" "}(w stosie)
landmark-alone = {" "}(jedyna karta w kolumnie)
landmark-on = {" "}(leży na { CARD($card, form: "locative") })
landmark-under = {" "}(leży pod { CARD($card, form: "instrumental") })
landmark-with = {" "}(w kolumnie z { CARD($card, form: "instrumental") })
purpose-rearrange = Tak sekwensy ułożą się lepiej pod kolejne karty.
purpose-hold = Zostaw { CARD($card, form: "accusative") } w grze: można tam jeszcze położyć { CARD($other, form: "accusative") }.
purpose-hold-twin = Zostaw { CARD($card, form: "accusative") } w grze: to miejsce może się najpierw przydać bliźniaczej karcie.
purpose-draw = Trener nie widzi na razie nic lepszego.
purpose-refresh = Trener może zyskać więcej, niż to kosztuje.
hint-saw-stock = Wciąż możesz wygrać. Ta porada wymagała zajrzenia do talii.
hint-winnable = Wciąż możesz wygrać.
hint-lost = Tej gry nie da się wygrać.
hint-unlikely = Szanse na wygraną są znikome.
hint-lost-title = Już nie da się wygrać
hint-unlikely-title = Szanse są już znikome
hint-play-on = Wróć albo graj dalej. { $advice }
hint-guess = To tylko domysł: wygranej nie widać.
hint-end-here = Trener zakończyłby tu grę. Nie widzi, jak nowy obieg mógłby się zwrócić.
hint-none = Nie ma już przydatnych ruchów.
hint-none-found = Nie znaleziono przydatnego ruchu.
winnable-title = Wciąż możesz wygrać
winnable-text = Nie trzeba wracać. Porady wskażą drogę.
way-back-seeking = Szukam drogi powrotu…
way-back-seeking-text = Tam, gdzie dało się jeszcze wygrać.
way-back-title = Jest droga powrotu
way-back = Po { $undos ->
    [one] { $undos } cofnięciu
    [few] { $undos } cofnięciach
    [many] { $undos } cofnięciach
   *[other] { $undos } cofnięciach
} wrócisz tam, gdzie da się wygrać.
went-back = Cofnięto { $undos ->
    [one] { $undos } ruch
    [few] { $undos } ruchy
    [many] { $undos } ruchów
   *[other] { $undos } ruchów
}. Stąd wciąż możesz wygrać. Porady wskażą drogę.
no-way-back-title = Nie znaleziono drogi powrotu
way-back-price = To kosztuje { $price ->
    [one] { $price } punkt
    [few] { $price } punkty
    [many] { $price } punktów
   *[other] { $price } punktów
}.
no-way-back = Nie znaleziono wygranej z żadnej pozycji, do której możesz wrócić.
go-back = Wróć
go-back-priced = Wróć −{ $price }
no-solution = Nie ma rozwiązania
no-solution-found = Nie znaleziono rozwiązania
deal-impossible = Tego rozdania nie da się wygrać w żaden sposób.
deal-unknown = Solver nie zdołał wygrać tego rozdania ani dowieść, że to niemożliwe.
review-par = Liczba twoich ruchów: { $moves }. Solver wygrał w { $par ->
    [one] { $par } ruchu
    [few] { $par } ruchach
    [many] { $par } ruchach
   *[other] { $par } ruchach
} i to jest norma.
review-solvable = To rozdanie da się wygrać: solver zrobił to w { $par ->
    [one] { $par } ruchu
    [few] { $par } ruchach
    [many] { $par } ruchach
   *[other] { $par } ruchach
} i to jest norma.
review-beat-solver = Udało ci się wygrać rozdanie, któremu solver nie dał rady, więc nie ma ono normy.
review-paid-win = Solver wygrał to rozdanie w { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchach
}, zdejmując karty z baz lub kupując obiegi, więc nie ma ono normy.
solution = Rozwiązanie
watch-announcement = Trwa pokaz rozwiązania: { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchów
}. Aby usłyszeć każdy ruch, wybierz „Pauza”, a potem „Krok”.
watch-progress = Ruch { $played } z { $moves }
play-back = Odtwórz
pause = Pauza
step = Krok
previous = Wstecz
scrubber = Pozycja w grze

## Review

headline-won-well = Dobra gra i wygrana
headline-won = Wygrana
headline-well-so-far = Na razie grasz dobrze
headline-slips-so-far = Wciąż są szanse
headline-stopped = Można było jeszcze powalczyć
headline-small-slips = Uzbierało się drobnych potknięć
headline-deal = Rozdanie ci nie sprzyjało
headline-luck = Talia ci nie sprzyjała
headline-choices = Była lepsza droga
account-deal = { $deal ->
    [poor] Rozdanie trudniejsze niż większość.
   *[fair] Przeciętne rozdanie.
    [good] Rozdanie łatwiejsze niż większość.
}
account-start = { $rules ->
   *[classic] Szansa trenera na początku wynosiła { $start }%.
    [points] Zapowiadało wynik { $start }.
}
account-unkind = Karty szły źle.
account-even = Karty nie szły ani dobrze, ani źle.
account-kind = Karty szły dobrze.
account-play = Twoja gra: { $play } na { 100 }.
loss-open = { $rules ->
   *[classic] W chwili przerwania gry szansa wynosiła jeszcze { $left }%.
    [points] Gra została przerwana tam, gdzie trener doszedłby do około { $left }.
}
loss-slips = Nie przesądził jeden ruch, lecz wiele drobnych decyzji.
loss-deal = { $rules ->
   *[classic] Twoja szansa nigdy nie przekroczyła { $best }%.
    [points] Szacowany wynik nigdy nie przekroczył { $best }.
}
loss-draws = { $count ->
    [one] Dobranie w ruchu { $number } obniżyło
    [few] { $count } dobrania od ruchu { $number } obniżyły
    [many] { $count } dobrań od ruchu { $number } obniżyło
   *[other] { $count } dobrań od ruchu { $number } obniżyło
} { $rules ->
   *[classic] twoją szansę z { $before }% do { $after }%.
    [points] szacowany wynik z { $before } do { $after }.
}
loss-unproved = Trener nie znajduje stamtąd wygranej, ale może ona istnieć.
loss-buried = To zakopało { CARD($card, form: "accusative") } w stosie, już do końca.
review-won = Puste kolumny dają wygraną. Pierwsza zwolniła się w ruchu { $number }, a przy { $percent }% dobrań któraś była wolna.
review-now = { $rules ->
   *[classic] Twoja szansa to teraz { $end }%.
    [points] Szacowany wynik to teraz { $end }.
}
review-show-fall = Przejdź tam
review-hide = Karty
review-unhide = Opis
review-details = Szczegóły
review-show-points = { $count ->
    [one] Pokaż punkt zwrotny
    [few] Pokaż { $count } punkty zwrotne
    [many] Pokaż { $count } punktów zwrotnych
   *[other] Pokaż { $count } punktów zwrotnych
}
review-show-best = Pokaż najlepszy ruch
review-method = { $rules ->
   *[classic] Szansa to ocena trenera, jak często sam wygrałby z twojej pozycji.
    [points] Szacowany wynik to ocena trenera, ile sam zdobyłby z twojej pozycji.
} Nigdy nie widzi kolejności kart w talii. Twoja gra jest porównywana z grą trenera, która ma ocenę { 100 }. Cofnięte ruchy są pomijane. Przenieś w analizie dowolną kartę, a trener pójdzie za tobą.
review-with-stock-seen = Gdyby było widać talię
review-solver-working = Solver wciąż bada to rozdanie…
play-deal-again = Zagraj w to rozdanie ponownie
try-again = Jeszcze raz
try-again-from = Jeszcze raz od ruchu { $number }
turning-points = Punkty zwrotne
best-moves = Twoje najlepsze ruchy
best-move = Dobry pomysł
best-move-gain = { $rules ->
   *[classic] To dało { $reached }% szans, a oczywiste ruchy dają { $plain }%.
    [points] To zapowiadało wynik { $reached }, a oczywiste ruchy zapowiadają { $plain }.
}
at-move = Ruch { $number }: { $title }
variations = Twoje próby w tej grze
variation-from = Od ruchu { $number }
chance = Szansa
expected-score = Szacowany
show-better = Lepszy ruch
line-better = Wariant trenera
watch-turning-point = Punkt zwrotny { $index } z { $count }, ruch { $number }
review-better = Lepiej: { $plan }
review-better-draw = Lepiej było to zostawić i dobrać kartę.
review-better-end = Lepiej było zakończyć grę.
gain-columns = Ten wariant daje o { $count ->
    [one] { $count } pustą kolumnę
    [few] { $count } puste kolumny
    [many] { $count } pustych kolumn
   *[other] { $count } pustych kolumn
} więcej niż twój.
gain-waste = Ten wariant zdejmuje ze stosu o { $count ->
    [one] { $count } kartę
    [few] { $count } karty
    [many] { $count } kart
   *[other] { $count } kart
} więcej niż twój.
gain-home = Ten wariant wysyła na bazy o { $count ->
    [one] { $count } kartę
    [few] { $count } karty
    [many] { $count } kart
   *[other] { $count } kart
} więcej niż twój.
gain-refresh = Tak wystarczy punktów na nowy obieg.
gain-win = Ten wariant prowadzi do wygranej.
review-cost = { $rules ->
   *[classic] Twoja szansa spadła z { $before }% do { $after }%.
    [points] Szacowany wynik spadł z { $before } do { $after }.
}
review-cost-win = Trener stąd wygrywa, a potem nie znalazł już wygranej.
played-home = Wysyłasz { CARD($card, form: "accusative") } na bazę.
played-build = Przenosisz { CARD($card, form: "accusative") } na { CARD($onto, form: "accusative") }.
played-park = Kładziesz { CARD($card, form: "accusative") } w pustej kolumnie.
played-back = Zdejmujesz { CARD($card, form: "accusative") } z bazy.
played-draw = Dobierasz kartę.
played-refresh = Odwracasz stos.
why-twin = Trzeba było przenieść { RANK($card) ->
    [1] drugiego
    [11] drugiego
    [13] drugiego
   *[other] drugą
} { CARD($card, form: "accusative") }.
why-place = Lepsze miejsce było na { RANK($card) ->
    [1] drugim
    [11] drugim
    [13] drugim
   *[other] drugiej
} { CARD($card, form: "locative") }.
why-not-home = Lepiej było wysłać tę kartę na bazę.
why-home = Ta karta była potrzebna, by położyć na niej { CARD($card, form: "accusative") }.
why-longer = Tę kolumnę trudniej teraz opróżnić.
why-buried = To zakopuje { CARD($card, form: "accusative") }.
why-move-left = To zakopuje { CARD($card, form: "accusative") }, choć ta karta ma ruch.
why-no-place = To zakopuje { CARD($card, form: "accusative") }, choć dało się zrobić tej karcie miejsce.
why-column = Kolumnę z { CARD($card, form: "instrumental") } dało się opróżnić.
mistake-title = { $kind ->
    [wrong-twin] Nie ta bliźniaczka
    [wrong-place] Nie to miejsce
    [empty-column-spent] Stracona pusta kolumna
    [home-too-soon] Za wcześnie na bazę
    [card-buried] Zakopana karta
    [drew-with-move-left] Przedwczesne dobranie
    [place-not-made] Nieprzygotowane miejsce
    [empty-column-missed] Przeoczona pusta kolumna
    [bad-refresh] Przedwczesny nowy obieg
   *[other] Był mocniejszy ruch
}
mistake-lesson = { $kind ->
    [wrong-twin] Gdy bliźniaczki mają ten sam ruch, sprawdź, co odsłoni każda z nich.
    [wrong-place] Gdy karta ma dwa miejsca, sprawdź, co zakopie w każdym z nich.
    [empty-column-spent] Zajmuj pustą kolumnę tylko dla zysku albo gdy możesz ją znów opróżnić.
    [home-too-soon] Zatrzymaj kartę, póki potrzebuje jej młodsza. Na bazie już jej nie przyjmie.
    [card-buried] Zanim dołożysz kartę do kolumny, zobacz, co leży pod spodem.
    [drew-with-move-left] Każda dobrana karta przykrywa stos. Najpierw obejrzyj cały stół.
    [place-not-made] Zanim dobierzesz, sprawdź, czy ruch lub dwa nie zrobią miejsca dla karty ze stosu.
    [empty-column-missed] Pusta kolumna przyjmie każdą kartę: tak przenosi się sekwensy i odkopuje karty.
    [bad-refresh] Zanim odwrócisz stos, zagraj z niego wszystko, co się da.
   *[other] Porównaj oba układy: co leży na wierzchu, a co wciąż jest zakopane.
}

## Play within a review, and drills

retry = Kolejna próba
retry-began = Graj, jak chcesz, od ruchu { $number }, a trener pójdzie za tobą. Twoje wyniki się nie zmienią.
retry-to-beat = { $rules ->
   *[classic] Na bazach za pierwszym razem: { $reached }
    [points] Wynik za pierwszym razem: { $reached }
}
retry-won-before = Za pierwszym razem: wygrana w { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchach
}
retry-won = Tym razem wygrana!
retry-won-again = Znowu wygrana!
retry-further = Lepiej niż za pierwszym razem
retry-level = Tak jak za pierwszym razem
retry-shorter = Słabiej niż za pierwszym razem
retry-before = { $unit ->
   *[home] Na bazach wtedy
    [points] Wynik wtedy
    [moves] Ruchy wtedy
}
retry-now = { $unit ->
   *[home] Na bazach teraz
    [points] Wynik teraz
    [moves] Ruchy teraz
}
retry-stuck = Nie ma drogi dalej.
retry-is-uncounted = Twoje wyniki się nie zmienią.
back-to-review = Do analizy
restart-try = Zacznij próbę od nowa
drills = Ćwiczenia
drills-text = Znajdź lepszy plan tam, gdzie zdarzył się błąd. Nieudane ćwiczenie wróci innego dnia.
drills-due = Do powtórki: { $count }.
drills-own = Nowe, z twoich gier: { $count }.
drills-simulated = Dopóki twoje gry nie dadzą kolejnych, nowe ćwiczenia pochodzą z gier komputera.
drills-none = Na dziś to wszystko. Kolejne pojawią się w miarę grania.
drill = Ćwiczenie
drill-own = Z jednej z twoich gier
drill-simulated = Z gry komputera
drill-start = Zacznij ćwiczenie
drill-continue = Kontynuuj ćwiczenie
drill-began = Tu zdarzył się błąd. Zagraj po swojemu aż do następnego dobrania i dotknij „Gotowe”.
drill-aim = Znajdź najlepszy plan i dotknij „Gotowe”.
drill-found = Udało się!
drill-near = Prawie
drill-missed = Jeszcze nie
drill-gain = { $rules ->
   *[classic] To daje { $reached }% szans. Ruch zagrany wtedy dawał { $mistake }%.
    [points] To zapowiada wynik { $reached }. Ruch zagrany wtedy zapowiadał { $mistake }.
}
drill-short = { $rules ->
   *[classic] To daje { $reached }% szans. Najlepszy plan daje { $best }%.
    [points] To zapowiada wynik { $reached }. Najlepszy plan zapowiada { $best }.
}
drill-put-off = To nic nie kosztuje, ale wybór wciąż przed tobą.
the-idea = Pomysł: { $plan }

## Global rankings

rankings = Ranking światowy
rankings-invitation = Zaloguj się, by porównać swoje najlepsze gry z grami innych. Gry rozegrane bez pomocy będą wtedy wysyłane automatycznie. Do tego czasu nic nie opuszcza urządzenia.
rankings-server = Serwer: { $address }
rankings-loading = Wczytywanie rankingu…
rankings-empty = Nikogo tu jeszcze nie ma. Pierwsze miejsce czeka na ciebie.
best-players = Najlepsi gracze
your-place = Twoje miejsce
not-ranked = { $board ->
    [points] Aby trafić do rankingu, ukończ grę punktową bez pomocy.
    [daily] Aby trafić do rankingu, wygraj dzisiejsze rozdanie bez pomocy.
   *[other] Aby trafić do rankingu, wygraj bez pomocy grę w trybie „{ $game }”.
}
results-waiting = { $count ->
    [one] { $count } wynik czeka na wysłanie. Jest bezpieczny
    [few] { $count } wyniki czekają na wysłanie. Są bezpieczne
    [many] { $count } wyników czeka na wysłanie. Są bezpieczne
   *[other] { $count } wyników czeka na wysłanie. Są bezpieczne
} na tym urządzeniu.
reload = Spróbuj ponownie
sign-up = Załóż konto
sign-up-text = Wybraną nazwę zobaczą wszyscy. Adres e-mail nie jest potrzebny.
sign-in = Zaloguj się
sign-in-text = Twoje najlepsze gry z tego urządzenia zostaną wysłane do rankingu.
signing-in = Logowanie…
sign-in-failed = Nie udało się zalogować. { $cause }
signed-in-as = Zalogowano jako { $name }
sign-out = Wyloguj się
sign-out-title = Wylogować się?
sign-out-text = Do ponownego logowania potrzebna będzie nazwa oraz hasło lub kod odzyskiwania. Gry na tym urządzeniu zostają.
sign-out-unsent = Niektórych wyników jeszcze nie wysłano.
forgot-password = Nie pamiętam hasła
forgot-password-text = Wpisz otrzymany kod odzyskiwania i wybierz nowe hasło.
recovery-code = Kod odzyskiwania
recovery-code-label = Kod odzyskiwania
recovery-code-text = Zanotuj ten kod. Jeśli zapomnisz hasła, pozwoli ci wybrać nowe. Działa tylko raz i nie zostanie pokazany ponownie.
recovery-code-share = Zapisz kopię
recovery-code-note = Czterdziestu rozbójników – kod odzyskiwania konta { $name }: { $code }
new-recovery-code = Nowy kod odzyskiwania
new-recovery-code-text = Pozwoli ci wrócić na konto, jeśli zapomnisz hasła. Wcześniejszy kod przestanie działać.
new-recovery-code-yes = Pobierz kod
no-recovery-code = Kod nie dotarł
signed-out = Wylogowano cię
signed-out-text = Serwer rankingu nie rozpoznaje już tego logowania. Zaloguj się ponownie, by wysyłać wyniki.
name = Nazwa
password = Hasło
name-length = Nazwa musi mieć od { 1 } do { $most ->
    [one] { $most } znaku
    [few] { $most } znaków
    [many] { $most } znaków
   *[other] { $most } znaków
}.
password-length = Hasło musi mieć od { $least } do { $most ->
    [one] { $most } znaku
    [few] { $most } znaków
    [many] { $most } znaków
   *[other] { $most } znaków
}.
delete-account = Usuń konto
delete-account-title = Usunąć konto?
delete-account-text = Twoja nazwa i wszystkie gry z rankingu zostaną na zawsze usunięte z serwera. Gry na tym urządzeniu pozostaną.
deleting-account = Usuwanie konta…
account-deleted = Konto usunięte
account-deleted-text = Twoje konto i jego gry zostały usunięte z serwera.
account-not-deleted = Konto nie zostało usunięte
server = Serwer rankingu
server-none = Brak. Wyniki zostają na urządzeniu
server-label = Adres
server-text = Zostaw puste pole, by grać bez serwera. Zmiana adresu cię wyloguje.
server-unreadable = To nie jest adres serwera. Adres wygląda tak: https://rankings.example.org.
server-not-secure = Adres musi zaczynać się od https://, by twoje hasło pozostało poufne.
server-offline = Brak połączenia z serwerem rankingu. Sprawdź sieć i spróbuj ponownie.
server-strange = Odpowiedź nie pochodzi z serwera rankingu. Sprawdź adres w „Innych ustawieniach”.
server-failed = Serwer nie zdołał tego zrobić (błąd { $status }). Spróbuj później.
privacy-policy = Polityka prywatności
change-password = Zmień hasło
change-password-text = Twoje pozostałe urządzenia zostaną wylogowane.
current-password = Obecne hasło
new-password = Nowe hasło
password-changed = Hasło zmienione
password-changed-text = Hasło zostało zmienione, a twoje pozostałe urządzenia wylogowane.
password-kept = Hasło nie zostało zmienione. { $cause }
best-players-note = Dotknij nazwy, by ją ukryć lub zgłosić.
player-text = Ukrycie nazwy działa tylko na tym urządzeniu. Zgłoszenie też ją ukrywa i powiadamia administratora serwera.
play-their-deal = Zagraj w to samo rozdanie
hide-name = Ukryj nazwę
report-name = Zgłoś nazwę
hidden-name = Ukryta nazwa
show-hidden-names = Pokaż ukryte nazwy
reported = Nazwa zgłoszona
reported-text = Administrator serwera zobaczy twoje zgłoszenie.
not-reported = Nie wysłano zgłoszenia
not-reported-text = Nazwa jest ukryta, ale nie wysłano zgłoszenia. { $cause }
dismiss = Rozumiem
unranked = Poza rankingiem
unranked-text = Twoja gra w rozdaniu { $number } w trybie „{ $game }” nie trafiła do rankingu. { $cause }
unranked-copy = Jej ruchy pokrywają się z grą, którą serwer już ma.
unranked-unexplained = Serwer nie podał powodu znanego tej aplikacji.
refusal-credentials = Nieprawidłowa nazwa lub hasło.
refusal-password = Obecne hasło jest nieprawidłowe.
refusal-recovery-code = Nieprawidłowa nazwa lub kod odzyskiwania. Kod działa tylko raz.
refusal-name-taken = Ta nazwa jest zajęta. Wybierz inną.
refusal-name-confusable = Ta nazwa za bardzo przypomina już zajętą. Wybierz inną.
refusal-name-invisible = Nazwa nie może zawierać niewidocznych ani pustych znaków.
refusal-name-marks = Ta nazwa ma za dużo znaków diakrytycznych przy jednej literze albo taki znak bez litery.
refusal-no-such-name = Nikt już nie używa tej nazwy.
refusal-too-long = Przekroczono długość, którą przyjmuje serwer.
refusal-game = Serwer nie zdołał odtworzyć tej gry.
refusal-guesses = Za dużo błędnych haseł. Odczekaj minutę i spróbuj ponownie.
refusal-rate = Serwer dostał za dużo żądań. Odczekaj minutę i spróbuj ponownie.
refusal-unavailable = Serwer nie może teraz odpowiedzieć. Spróbuj za chwilę.
refusal-misunderstood = Serwer nie zrozumiał żądania. Sprawdź jego adres w „Innych ustawieniach”.

## The waste

waste-title = Stos
waste-is-spread = Stos jest teraz rozłożony, by łatwiej było planować. Możesz go złożyć w „Innych ustawieniach”.
waste-browse = Przejrzyj stos
waste-browse-detail = Przytrzymaj stos albo otwórz go z menu
waste-empty = Stos jest pusty.
waste-order = { $count ->
    [one] { $count } karta
    [few] { $count } karty, od wierzchniej
    [many] { $count } kart, od wierzchniej
   *[other] { $count } kart, od wierzchniej
}
to-come = Co zostało w talii
to-come-note = Te karty są w talii, we własnej kolejności. Krótkie dotknięcie talii dobiera jedną.
to-come-suit = { $suit ->
    [0] Trefle
    [1] Piki
    [2] Kiery
   *[3] Kara
}: { $count }
to-come-none = Nie ma już żadnej.
line = Wcześniejsze pozycje
line-note = { $rules ->
   *[classic] Dotknij pozycji, by do niej wrócić. Każdy ruch wstecz to jedno cofnięcie, a „Ponów” to odwraca.
    [points] Dotknij pozycji, by do niej wrócić. Płacisz za każde cofnięcie i za karty, które zejdą z baz.
}
line-start = Początek
line-pass = Odwrócono stos
line-draw = Dobrano { CARD($card, form: "accusative") }
line-back = { $count ->
    [one] { $count } ruch
    [few] { $count } ruchy
    [many] { $count } ruchów
   *[other] { $count } ruchów
} wstecz
line-forward = { $count ->
    [one] { $count } ruch
    [few] { $count } ruchy
    [many] { $count } ruchów
   *[other] { $count } ruchów
} naprzód
line-price = Koszt: { $price ->
    [one] { $price } punkt
    [few] { $price } punkty
    [many] { $price } punktów
   *[other] { $price } punktów
}
bookmark = Zakładka po ruchu { $number }
bookmark-here = Zakładka w tym miejscu
bookmarks-full = Limit zakładek w jednej grze to { $most }. Aby którąś usunąć, przejdź do niej i ją wyłącz.

## Files

recovered = Coś poszło nie tak i karty rozłożono ponownie. Twoja gra jest bezpieczna.
save-failed = Nie udało się zapisać gry ({ $cause }). Kolejna próba przy następnym ruchu.
file-trouble = { $count ->
    [one] Nie udało się otworzyć zapisanego pliku
    [few] Nie udało się otworzyć { $count } zapisanych plików
    [many] Nie udało się otworzyć { $count } zapisanych plików
   *[other] Nie udało się otworzyć { $count } zapisanych plików
}
file-damaged = Plik { $file } był uszkodzony. To, czego nie dało się odczytać, odłożono jako { $copy }.
file-newer = Plik { $file } pochodzi z nowszej wersji aplikacji i pozostał nietknięty. Aby go użyć, zaktualizuj aplikację. Do tego czasu nic nie będzie w nim zapisywane.
file-unreadable = Nie udało się odczytać pliku { $file } ({ $cause }), więc pozostał nietknięty. Do ponownego uruchomienia aplikacji nic nie będzie w nim zapisywane.
export = Eksportuj
backup = Kopia i nowy telefon
backup-text = Twoje gry zapisują się na tym telefonie po każdym ruchu. Jeśli telefon robi kopię zapasową, trafiają także do niej. My nie przechowujemy kopii.
new-phone = Przejście na nowy telefon
new-phone-text = Dotknij tutaj „Eksportuj” i wyślij plik na nowy telefon. Tam dotknij „Importuj” i wybierz ten plik.
export-detail = Gry, historia i ustawienia w jednym pliku
exported = Wyeksportowano
exported-text = Plik został zapisany.
export-failed = Nie udało się zapisać pliku
export-interrupted = Aplikacja została w tym czasie zamknięta. Spróbuj ponownie.
import = Importuj
import-detail = Dodaje gry z pliku do twoich
import-title = Zaimportować ten plik?
import-text = Gry z pliku dołączą do twoich, a żadna z twoich nie zginie. Tego nie można cofnąć.
imported = Zaimportowano
imported-nothing = Wszystkie gry z pliku już tu były.
imported-finished = { $count ->
    [one] Dodano { $count } zakończoną grę.
    [few] Dodano { $count } zakończone gry.
    [many] Dodano { $count } zakończonych gier.
   *[other] Dodano { $count } zakończonych gier.
}
imported-unfinished = { $count ->
    [one] Dodano { $count } rozpoczętą grę.
    [few] Dodano { $count } rozpoczęte gry.
    [many] Dodano { $count } rozpoczętych gier.
   *[other] Dodano { $count } rozpoczętych gier.
} Jeśli którejś nie ma na stole, czeka w menu: „Niedokończone gry”.
imported-damaged = { $count ->
    [one] Ta pozycja jest uszkodzona lub nie da się jej odtworzyć. Odłożono ją jako { $copy }:
    [few] Te { $count } pozycje są uszkodzone lub nie da się ich odtworzyć. Odłożono je jako { $copy }:
    [many] Tych { $count } pozycji jest uszkodzonych lub nie da się ich odtworzyć. Odłożono je jako { $copy }:
   *[other] Tych { $count } pozycji jest uszkodzonych lub nie da się ich odtworzyć. Odłożono je jako { $copy }:
}
imported-other-part = Część, której nie dało się odczytać
import-failed = Niczego nie zaimportowano
import-too-large = Plik przekracza limit { 1 } GB.
import-not-an-export = Ten plik nie jest eksportem z gry „Czterdziestu rozbójników”.
import-damaged = Plik jest uszkodzony lub ucięty.
import-newer = Plik pochodzi z nowszej wersji aplikacji. Najpierw zaktualizuj tę.

## Records

leaderboard = Najlepsze gry
leaderboard-empty = { $rules ->
   *[classic] Nie ma jeszcze wygranych. Tu znajdzie się dziesięć najlepszych.
    [points] Nie ma jeszcze gier. Tu znajdzie się dziesięć najlepszych wyników.
}
leaderboard-note = { $rules ->
   *[classic] Wygrane bez pomocy na tym urządzeniu. Wyżej są te z mniejszą liczbą ruchów, a przy remisie – cofnięć.
    [points] Gry bez pomocy na tym urządzeniu. Wyżej są te z lepszym wynikiem, a przy remisie – z mniejszą liczbą ruchów.
} Dotknij jednej, by znów zagrać w jej rozdanie.
with-help = Z pomocą
games = Gry
wins = Wygrane
win-rate = Procent wygranych
unaided-wins = Wygrane bez pomocy
fewest-moves = Najmniej ruchów do wygranej
average-moves = Średnio ruchów do wygranej
average-score = Średni wynik
best-score = Najlepszy wynik
perfect-games = Gry idealne
average-home = Średnio kart na bazach
streak = Obecna seria
longest-streak = Najdłuższa seria
time-played = Czas gry
best-time = Najlepszy czas
average-time = Średni czas
more-figures = Więcej danych
filter = Pokaż
spreadsheet = Zapisz jako arkusz
spreadsheet-detail = Wszystkie zakończone gry w pliku CSV
recent = Ostatnie gry
recent-spoken = Wykres, od najstarszej gry: { $values }
recent-note = { $rules ->
   *[classic] Karty na bazach
    [points] Wynik
} w { $count ->
    [one] ostatniej grze
    [few] ostatnich { $count } grach
    [many] ostatnich { $count } grach
   *[other] ostatnich { $count } grach
}. Pełne słupki to wygrane.
spread = { $rules ->
   *[classic] Rozkład liczby kart na bazach
    [points] Rozkład wyników
}
spread-spoken = Od { $from } do { $to } { $rules ->
   *[classic] kart na bazach
    [points] punktów
}: { $count ->
    [one] { $count } gra
    [few] { $count } gry
    [many] { $count } gier
   *[other] { $count } gier
}
spread-note = Ile gier trafiło do każdego przedziału. Wszystkich: { $count }.
history = Historia
favourite = Ulubione rozdanie
favourites = Ulubione rozdania
favourites-empty = Na razie brak. Aby zachować rozdanie ze stołu, otwórz menu i włącz „Ulubione rozdanie”.
favourite-remove = Usuń
attempts = Poprzednie gry w tym rozdaniu
attempts-count = Masz za sobą { $games ->
    [one] jedną grę
    [few] { $games } gry
    [many] { $games } gier
   *[other] { $games } gier
} w tym rozdaniu.
attempts-won = Twój rekord to wygrana w { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchach
}.
attempts-home = Twój rekord to { $home } ze { 104 } kart na bazach.
history-won = Wygrana
history-lost = { $home } ze { 104 } na bazach
history-empty = Nie ma jeszcze zakończonych gier.
history-note = Dotknij gry, by ją przeanalizować lub znów zagrać w jej rozdanie.
newer-games = Nowsze gry
older-games = Starsze gry
reset = Wyzeruj
reset-statistics = Wyzeruj statystyki
reset-refused = Niczego nie usunięto
reset-refused-text = Plik { $file } pochodzi z nowszej wersji aplikacji albo nie dał się odczytać, więc nie można usunąć zapisanych w nim gier. Zaktualizuj aplikację lub uruchom ją ponownie i spróbuj jeszcze raz.
reset-title = Usunąć wszystkie statystyki?
reset-text = Usuniesz z tego urządzenia { $games ->
    [one] jedyną zakończoną grę
    [few] wszystkie { $games } zakończone gry
    [many] wszystkie zakończone gry ({ $games })
   *[other] wszystkie zakończone gry ({ $games })
} ze wszystkich trybów, a także listę najlepszych gier, kalendarz i puchary. Tego nie można cofnąć.

## Settings

settings = Ustawienia
more-settings = Inne ustawienia
language = Język
language-of-phone = Jak w telefonie
settings-style = Przenoszenie kart
settings-theme = Motyw
theme-baize = Sukno
theme-lapis = Lazuryt
theme-dunes = Wydmy
automatic = Auto
light = Jasny
dark = Ciemny
settings-cards = Karty
four-colours = Karty w czterech barwach
four-colours-detail = Zielone trefle i niebieskie kara
english-ranks = Angielskie litery
english-ranks-detail = A, J, Q i K na kartach
large-print = Duży druk
large-print-detail = Większe oznaczenia, bez rysunków
settings-back = Rewers kart
back-keyhole = Zamek
back-jar = Dzban
back-lantern = Latarnia
back-moon = Księżyc
settings-speed = Szybkość kart
speed-slow = Wolno
speed-normal = Normalnie
speed-fast = Szybko
settings-columns = Kolumny
settings-columns-note = Na szerokim ekranie kolumny są zawsze w jednym rzędzie.
two-rows = Dwa rzędy
ten-across = { $columns ->
    [10] Jeden rząd
   *[other] Jeden rząd
}
rows-offer-title = Większe karty
rows-offer = W dwóch rzędach karty są dwa razy szersze. Możesz to cofnąć w Ustawieniach.
no-thanks = Nie, dziękuję
try-it = Wypróbuj
settings-table = Stół
square-waste = Złożony stos
square-waste-detail = Widać tylko wierzchnią kartę, jak w tradycyjnej grze
mirror = Lustrzany stół
mirror-detail = Talia i „Cofnij” przechodzą na prawo
stock-at-bottom = Talia na dole
stock-at-bottom-detail = Obok „Cofnij”, pod kciukiem
show-clock = Pokazuj czas
keep-awake = Nie wygaszaj ekranu
settings-orientation = Orientacja
portrait = Pionowa
landscape = Pozioma
settings-play = Rozgrywka
settings-play-note = Żadna z tych opcji nie zmienia zasad. Ruch wykonany za ciebie przez aplikację liczy się jak każdy inny.
glow = Pokazuj, gdzie karta pasuje
glow-detail = Te miejsca świecą, gdy ją podniesiesz
mark-movable = Oznaczaj karty z ruchem
mark-movable-detail = Te, które pasują na bazę lub na inną kartę
one-tap = Ruch jednym dotknięciem
one-tap-detail = Karta idzie w najlepsze miejsce. Przeciągnij ją, by wybrać inne
auto-home = Wysyłaj zbędne karty na bazy
auto-home-detail = Tylko te, których już nie potrzebujesz
runs = Przenoś sekwensy
runs-detail = Przez puste kolumny, a każdy ruch się liczy
slow-double-tap = Wolniejsze podwójne dotknięcie
slow-double-tap-detail = Daje więcej czasu na drugie dotknięcie
ask-before-help = Pytaj przed pomocą
ask-before-help-detail = Gdy przez pomoc wygrana nie trafiłaby do najlepszych gier
tips = Wskazówki
tips-detail = Każda pojawia się raz, w odpowiedniej chwili
sounds = Dźwięki
sounds-detail = Milkną, gdy telefon jest wyciszony
haptics = Wibracje

## Puzzles

puzzles = Zagadki
puzzles-all = Wszystkie zagadki
puzzles-text = Talia się skończyła i wszystko widać. Da się wygrać, ale nie oczywistymi ruchami.
puzzles-note = Gwiazdka to zagadka rozwiązana bez pomocy, a kółko – z pomocą. Zagadki nie wliczają się do statystyk.
puzzles-solved = Rozwiązane zagadki
puzzles-solved-of = Rozwiązano { $solved } z { $count }
puzzles-all-solved = Wszystkie zagadki rozwiązane
puzzles-all-solved-text = Do każdej możesz wrócić.
level-beginner = Uczeń
level-tricky = Amator
level-tough = Znawca
level-expert = Mistrz
puzzle-numbered = Zagadka { $number }
puzzle-play = Rozwiąż tę zagadkę
puzzle-continue = Kontynuuj tę zagadkę
puzzle-next = Następna zagadka
puzzle-restart = Zacznij zagadkę od nowa
puzzle-is-solved = Zagadka { $number }, rozwiązana
puzzle-is-solved-with-help = Zagadka { $number }, rozwiązana z pomocą
puzzle-is-begun = Zagadka { $number }, rozpoczęta
puzzle-is-unsolved = Zagadka { $number }, nierozwiązana
puzzle-began = Zagadka { $number }. Ułóż wszystkie karty na bazach.
puzzle-aim = Ułóż wszystko na bazach. Cofasz za darmo.
puzzle-stuck = Do wygranej wiedzie inna droga. Cofnij lub zacznij od nowa.
puzzle-won = Rozwiązane!
puzzle-won-text = Masz za nią gwiazdkę.
puzzle-won-helped = Za rozwiązanie z pomocą dostajesz kółko. Rozwiąż ją jeszcze raz samodzielnie, a dostaniesz gwiazdkę.
puzzle-idea = { $moves ->
    [0] Pomysł, na samym początku: { $plan }
    [one] Pomysł, po pierwszym ruchu rozwiązania: { $plan }
    [few] Pomysł, po { $moves } ruchach rozwiązania: { $plan }
    [many] Pomysł, po { $moves } ruchach rozwiązania: { $plan }
   *[other] Pomysł, po { $moves } ruchach rozwiązania: { $plan }
}

## Progress

filter-all = Wszystkie
filter-random = Losowe
filter-daily = Codzienne
period-ever = Całość
period-year = Rok
period-month = { 30 } dni
period-week = { 7 } dni
trend-better = Grasz coraz lepiej
trend-level = Na razie bez wyraźnej zmiany
trend-worse = Twoje wyniki spadły
trend-too-few = Za mało gier, by ocenić
trend-too-few-text = Do oceny trendu trzeba { $needed ->
    [one] { $needed } gry
    [few] { $needed } gier
    [many] { $needed } gier
   *[other] { $needed } gier
}, a masz { $played }.
trend-cards = Średnia kart na bazach to { $later } w { $count ->
    [one] ostatniej grze
    [few] ostatnich { $count } grach
    [many] ostatnich { $count } grach
   *[other] ostatnich { $count } grach
} i { $earlier } w { $count ->
    [one] poprzedniej
    [few] { $count } poprzednich
    [many] { $count } poprzednich
   *[other] { $count } poprzednich
}.
trend-scores = Średni wynik to { $later } w { $count ->
    [one] ostatniej grze
    [few] ostatnich { $count } grach
    [many] ostatnich { $count } grach
   *[other] ostatnich { $count } grach
} i { $earlier } w { $count ->
    [one] poprzedniej
    [few] { $count } poprzednich
    [many] { $count } poprzednich
   *[other] { $count } poprzednich
}.
trend-of-random = Liczą się losowe rozdania, bez powtórek.
trend-of-daily = Liczą się rozdania dnia, bez powtórek.
trend-of-easy = Liczą się łatwe rozdania, bez powtórek.
trend-of-medium = Liczą się średnie rozdania, bez powtórek.
trend-of-hard = Liczą się trudne rozdania, bez powtórek.
trend-of-winnable = Liczą się rozdania „Do wygrania”, bez powtórek.
trend-of-chosen = Liczą się rozdania wybrane przez ciebie, bez powtórek.
habits-play-title = Twoja gra
habits-play = { $play } na { 100 } w ostatnim tygodniu twojej gry.
habits-play-note = Trener analizuje każdą twoją zakończoną grę, a jego własna gra ma ocenę { 100 }. To nie liczy się jako pomoc. Każdy słupek to tydzień, w którym były jakieś gry.
weakness-title = Twój najkosztowniejszy błąd
weakness-unknown = Żaden błąd na razie się nie wyróżnia.
weakness-times = Zaszkodził ci w { $times } z ostatnich { $games } gier.
weakness-halves = Zdarzył się w { $later } z { $half } najnowszych i w { $earlier } z { $half } wcześniejszych.
weakness-rarer = Trafia się coraz rzadziej.
weakness-level = To jeszcze nie jest wyraźna zmiana.
weakness-commoner = Trafia się coraz częściej.
milestones = Osiągnięcia
milestone-reached = { $milestone }: zdobyto
milestone-ahead = { $milestone }: jeszcze nie
milestone-first-win = Pierwsza wygrana
milestone-no-undo = Wygrana bez cofania
milestone-medium = Wygrane średnie lub trudne rozdanie
milestone-hard = Wygrane trudne rozdanie
milestone-random = Wygrane losowe rozdanie
milestone-par = Wygrana w normie lub lepiej
milestone-week = Siedem dni z rzędu
milestone-perfect = Idealna gra punktowa

level-medium-title = Pora na średnie?
level-medium-text = Masz na koncie co najmniej { $wins ->
    [one] { $wins } wygraną
    [few] { $wins } wygrane
    [many] { $wins } wygranych
   *[other] { $wins } wygranych
} w łatwych rozdaniach. Średnie też zawsze da się wygrać, ale wybaczają mniej błędów.
level-stay-easy = Zostaw łatwe
level-try-medium = Spróbuj średnich
level-hard-title = Pora na trudne?
level-hard-text = Masz na koncie co najmniej { $wins ->
    [one] { $wins } wygraną
    [few] { $wins } wygrane
    [many] { $wins } wygranych
   *[other] { $wins } wygranych
} w średnich rozdaniach. Każde trudne też da się wygrać, ale licz się z cofaniem.
level-stay-medium = Zostaw średnie
level-try-hard = Spróbuj trudnych

## The welcome

welcome = Powitanie
welcome-question = Jak wolisz przenosić karty?
show-me = Pokaż
next = Dalej
style-one-tap = Jedno dotknięcie
style-one-tap-text = Karta sama znajduje miejsce
style-two-taps = Dwa dotknięcia
style-two-taps-text = Ty wybierasz miejsce

## The lesson. Its cards are always the same. $style is "one-tap" or "two-taps".

lesson = Krótka lekcja
lesson-detail = Jak wygrać w „Czterdziestu rozbójników”, w dziesięciu ruchach
lesson-offer-title = Grasz pierwszy raz?
lesson-offer = Naucz się w dziesięć ruchów.
lesson-home-title = { 1 } z { 5 }: Karty na bazy
lesson-home = { $style ->
    [one-tap] Dotknij asa kier, by wysłać go na bazę. Wygrasz, gdy ułożysz osiem baz od asa do króla.
   *[two-taps] Dotknij asa kier, a potem zaznaczonego miejsca. Wygrasz, gdy ułożysz osiem baz od asa do króla.
}
lesson-build-title = { 2 } z { 5 }: Układaj malejąco
lesson-build = { $style ->
    [one-tap] Dotknij siódemki pik, a trafi na ósemkę. Układasz malejąco w jednym kolorze.
   *[two-taps] Dotknij siódemki pik, potem ósemki. Układasz malejąco w jednym kolorze.
}
lesson-empty-title = { 3 } z { 5 }: Opróżnij kolumnę
lesson-dig = Wyślij dwójkę kier na bazę. Puste kolumny dają wygraną, a ta jest prawie pusta.
lesson-empty = Teraz przenieś szóstkę pik na siódemkę, a kolumna będzie pusta.
lesson-run-title = { 4 } z { 5 }: Przenieś sekwens
lesson-park = Odłóż ósemkę karo do pustej kolumny. Jej sekwens przykrywa asa, a karty przenosi się po jednej.
lesson-carry = Dziewiątka karo jest wolna. Przenieś ją na dziesiątkę.
lesson-rejoin = Przenieś ósemkę karo z powrotem na dziewiątkę.
lesson-reward = Wyślij asa trefl na bazę. Sekwens przeniesiony, a kolumna znów jest pusta.
lesson-look-title = { 5 } z { 5 }: Spójrz, potem dobierz
lesson-draw = Dotknij talii, by dobrać. Rób to tylko, gdy brak dobrych ruchów, jak teraz. Jest tylko jeden obieg.
lesson-look = Połóż czwórkę trefl na piątkę. Dobrana karta przykrywa poprzednią, więc najpierw patrz.
lesson-look-first = Najpierw spójrz! Dobranie przykryje { CARD($card, form: "accusative") }.
lesson-done-title = Tak się wygrywa
lesson-done = Wcześnie opróżnij kolumnę, trzymaj ją na sekwensy i patrz, zanim dobierzesz. Długi sekwens zwija się pośrodku: przytrzymaj go, by zobaczyć wszystkie karty.
lesson-other-move = Na razie spróbuj zaznaczonego ruchu.

## Tips

tip-first = Wskazówki wyłączysz w „Innych ustawieniach”.
tip-finish = Wskazówka: wszystkie karty mogą już iść na bazy. „Dokończ” zrobi to za ciebie.
tip-run = Wskazówka: sekwens od { CARD($card, form: "genitive") } pasuje do innej kolumny. Przenieś go przez pustą, karta po karcie.
tip-run-dragged = Wskazówka: sekwens od { CARD($card, form: "genitive") } pasuje do innej kolumny. Przeciągnij go za tę kartę, a przejdzie cały.
tip-empty-column = Wskazówka: pusta kolumna przyjmie każdą kartę. Zajmuj ją, gdy wiesz, jak ją znów opróżnić.
tip-last-card = Wskazówka: { CARD($card) } ma ruch, który opróżni kolumnę.
tip-twins = Wskazówka: { CARD($card) } i karta bliźniacza mają ruch. Wybierz tę, która więcej odsłoni.
tip-look-first = Wskazówka: możesz teraz zagrać { CARD($card, form: "accusative") }. Dobranie przykryje tę kartę.
tip-stock-is-out = Wskazówka: drugiego obiegu nie ma. Zdejmuj karty z wierzchu stosu. Cofasz za darmo.
tip-second-pass = Wskazówka: dotknij pustej talii, by zacząć drugi obieg. Najpierw zagraj, co się da: trzeciego nie ma.
tip-hold = Wskazówka: przytrzymaj kartę, by zobaczyć, na co pasuje i gdzie jest jej bliźniaczka.
tip-one-tap = Jedno dotknięcie i karta sama znajduje miejsce.

## Pages to read

learn = Jak grać
illustration-column = { $count ->
    [0] Pusta kolumna.
    [1] { CARD($cards, form: "capital") }.
   *[other] Kolumna, od spodniej karty: { CARD($cards) }.
}

topic-playing = Zasady
playing-aim-heading = Cel
playing-aim = Ułóż dwie pełne talie na ośmiu bazach. Każda baza zaczyna się od dowolnego asa i rośnie w jego kolorze, po kolei, aż do króla.
playing-columns-heading = Kolumny
playing-columns =
    Na początku odkryte karty leżą w { $columns } kolumnach, po { $rows } w każdej. Ostatnią kartę kolumny można położyć na kartę o jeden starszą w tym samym kolorze, więc szóstka kier pasuje na siódemkę kier i na żadną inną. Pusta kolumna przyjmie każdą kartę.

    { $moving ->
        [runs] Karty ułożone w tej kolejności to sekwens. Sekwens lub jego dolną część przenosi się w całości.
       *[cards] Karty zawsze przenosi się pojedynczo, nawet gdy leżą po kolei.
    } Długi sekwens zwija się pośrodku: przytrzymaj go, by zobaczyć wszystkie karty.
playing-stock-heading = Talia i stos
playing-stock = Pozostałe karty ({ $stock }) czekają w talii. Dotknij jej, by wyłożyć jedną na stos kart odrzuconych (w skrócie: stos). Wierzchnią kartę stosu można zagrać do kolumny lub na bazę, co uwalnia kartę pod nią. Reszta leży rozłożona od najnowszej karty, więc jako następna uwolni się pierwsza z nich. { $passes ->
    [0] Gdy talia się skończy, możesz kupić kolejny obieg.
    [2] Gdy talia się skończy, dotknij jej, by zacząć drugi obieg, w tej samej kolejności. Trzeciego nie ma.
   *[other] Talia ma tylko jeden obieg.
}
playing-touch-heading = Przenoszenie kart
playing-touch =
    { $style ->
        [one-tap] Dotknij karty, a pójdzie w najlepsze miejsce. Przeciągnij ją, by wybrać inne.
       *[two-taps] Dotknij karty, by ją podnieść, a potem miejsca, w które ma trafić. Dotknij jej ponownie, by ją odłożyć. Karty można też przeciągać. Podwójne dotknięcie wysyła kartę na bazę.
    }

    Przytrzymaj dowolną kartę, by ją powiększyć: jej bliźniaczka dostanie znak =, karty, na które pasuje, znak ↑, a karty pasujące na nią znak ↓. Przytrzymaj talię, by zobaczyć, jakie karty w niej zostały, albo „Cofnij”, by zobaczyć wcześniejsze pozycje i zakładki.

    „Porada” pokazuje plan, a każde kolejne dotknięcie wykonuje jeden jego krok. Gdy zostaną tylko ruchy na bazy, przycisk „Dokończ” wykona je za ciebie.
playing-keys-heading = Z klawiaturą
playing-keys = Klawisze od 1 do 9 oraz 0, a dalej A i B, wybierają kolejne kolumny, a W – stos. D lub spacja dobiera kartę. F lub Enter wysyła na bazę podniesioną kartę, a gdy jej nie ma – wierzchnią kartę stosu. U cofa, R ponawia, H daje poradę, N rozdaje, M otwiera menu, a Escape wraca.

topic-scoring = Punktacja
scoring-moves-heading = Co liczy się jako ruch
scoring-moves = Każde dobranie, przeniesienie i nowy obieg to jeden ruch, który liczy się nawet po cofnięciu. Cofnięcia liczy się osobno. Tego pasjansa nie da się wygrać w mniej niż { $fewest } ruchach.
scoring-classic-heading = { $game }
scoring-classic = Karta położona na bazie już tam zostaje. Cofanie i ponawianie są darmowe. Wyżej stoją wygrane z mniejszą liczbą ruchów, a przy remisie – cofnięć.
scoring-points-heading = Tryb punktowy
scoring-points = Karta na bazie daje punkty według starszeństwa: od { 1 } za asa do { 13 } za króla. Wszystkie razem dają { 728 }, a wygrana z takim wynikiem jest idealna. Liczy się każda gra, wygrana czy nie, więc walczysz o jak najlepszą średnią.
scoring-fees-heading = Za co płaci się punktami
scoring-fees =
    Pierwsze cofnięcie kosztuje { 1 } punkt, drugie { 2 } i tak dalej. Możesz zdjąć kartę z bazy do kolumny, ale dopóki tam leży, nie masz za nią punktów.

    Gdy skończy się talia, możesz kupić nowy obieg: stos odwraca się i znów staje się talią. Kosztuje to ćwierć tego, czego brakuje ci do { 728 }, z zaokrągleniem w górę: przy { 200 } punktach płacisz { 132 }. Wynik nie może spaść poniżej zera, więc kupisz tylko to, na co cię stać.
scoring-records-heading = Kiedy gra się liczy
scoring-records = Nietknięte rozdanie możesz porzucić bez śladu. Gra liczy się od pierwszego ruchu. Jest zapisywana raz: gdy ją wygrasz, zakończysz albo porzucisz dla innego rozdania.

topic-strategy = Strategia
strategy-study-heading = Najpierw przyjrzyj się układowi
strategy-study = Patrzenie nic nie kosztuje. Niskie karty pod wysokimi, jak po lewej, oznaczają długie odkopywanie. Asy i dwójki blisko końca kolumny, jak po prawej, zapowiadają szybki start. Zanim wykonasz ruch, wybierz kolumnę, którą najłatwiej opróżnić.
strategy-empty-heading = Pilnuj pustych kolumn
strategy-empty = { $moving ->
    [runs] Pusta kolumna przyjmie cały sekwens i tak odkopie to, co pod nim leży.
   *[cards] Tylko pusta kolumna pozwala przenieść sekwens lub odkopać kartę.
} Zdobądź ją wcześnie. Zajmuj ją, gdy wiesz, jak ją znów opróżnić, albo dla karty, na której ułożysz długi sekwens.
strategy-table-heading = Najpierw stół, potem talia
strategy-table = Każde dobranie zakopuje stos o kartę głębiej. Zanim odkryjesz kartę, upewnij się, że na stole nie ma już przydatnego ruchu, a karta, którą przykryjesz, nie ma dobrego miejsca.
strategy-hold-heading = Czasem warto zatrzymać kartę
strategy-hold = Na kartę leżącą na bazie nie położysz młodszej. Jeśli szóstka pik może iść na bazę, ale druga piątka wciąż potrzebuje miejsca, zostaw szóstkę na stole. Gdy obie piątki będą na bazach, wyślesz ją bez ryzyka.
strategy-twins-heading = Wybieraj między bliźniaczkami
strategy-twins = Każda karta ma bliźniaczkę. Gdy obie mają ten sam ruch, przenieś tę, która więcej odsłoni. Tutaj dziewiątka po lewej uwalnia dwójkę i asa, a ta po prawej tylko damę.

topic-questions = Częste pytania
question-winnable-heading = Czy każde rozdanie da się wygrać?
question-winnable = Nie. Niektóre nie wyjdą nawet przy najlepszej grze, a wiele innych wymaga szczęścia do zakrytej talii. Rozdania łatwe, średnie, trudne i „Do wygrania” oraz rozdania dnia zawsze da się wygrać.
question-run-heading = Dlaczego nie mogę przenieść całego sekwensu?
question-run = Według zasad karty przenosi się pojedynczo. Przez puste kolumny przeniesiesz sekwens po kawałku: dwie karty przez jedną kolumnę, cztery przez dwie. { $runs ->
    [on] Przeciągnij sekwens za pierwszą kartę, a aplikacja wykona te ruchy za ciebie.
   *[off] Włącz „Przenoś sekwensy” w „Innych ustawieniach”, a aplikacja wykona te ruchy za ciebie.
}
question-random-heading = Czy rozdania są uczciwe?
question-random = Numer ustala rozdanie, zanim go dotkniesz, i w trakcie gry nic się nie zmienia. Numery są te same co w PySolFC, więc możesz porównywać gry z jego graczami.
question-help-heading = Czy wygrana z pomocą się liczy?
question-help = Tak: w statystykach, seriach i kalendarzu. Pomoc kosztuje tylko jedno: ta gra i kolejne gry w tym samym rozdaniu nie trafią do „Najlepszych gier” ani do rankingu. Pomoc to „Porada”, „Wróć”, „Analiza” i ćwiczenie z twojej własnej gry. „Cofnij”, zakładki i „Dokończ” nie są pomocą.
question-coach-heading = Kim jest trener?
question-coach = To program, który gra na tych samych warunkach co ty: wie, jakie karty zostały w talii, ale nie zna ich kolejności i nigdy nie cofa. W trybie klasycznym wygrywa mniej więcej trzy na dziesięć losowych rozdań. Porady, analizy i ćwiczenia pochodzą od niego. Solver to inny program, który widzi talię. Mówi, czy wciąż możesz wygrać, i wkracza, gdy porada zaprzepaściłaby znaną wygraną.
question-saved-heading = Czy stracę grę, gdy zamknę aplikację?
question-saved = Nie. Każdy ruch jest od razu zapisywany. Aby przejść na inny telefon, otwórz w Ustawieniach „Kopia i nowy telefon”.

topic-story = Dzieje pasjansa
story-origin-heading = Czterdzieści kart, czterdziestu rozbójników
story-origin = Ten pasjans na dwie talie pochodzi z dziewiętnastowiecznej Europy. Nazwę zawdzięcza czterdziestu odkrytym kartom i bandzie rozbójników z baśni o Ali Babie.
story-names-heading = Inne nazwy
story-names = Możesz go znać pod nazwą „Napoleon na Świętej Helenie”, „Wielka czterdziestka”, „Le Cadran” lub „Roosevelt pod San Juan”.
story-napoleon-heading = Czy stawiał go Napoleon?
story-napoleon = Podobno nad tymi kartami spędzał wygnanie na Wyspie Świętej Heleny. To legenda: nie ma wiarygodnych dowodów, że kiedykolwiek stawiał tego pasjansa.

about = O aplikacji
about-text = Czterdziestu rozbójników { $version }. Wolne oprogramowanie na licencji MIT lub Apache 2.0.
about-translations = Tłumaczenia wykonał model językowy i nie sprawdził ich żaden rodzimy użytkownik języka.
contact = Kontakt
privacy = Prywatność
privacy-text = Nie ma tu reklam ani śledzenia. Nic nie opuszcza urządzenia, chyba że zalogujesz się do rankingu światowego. Wtedy serwer dostaje twoją nazwę, hasło i gry rozegrane bez pomocy, a usunięcie konta je kasuje.
licences = Licencje

## The phone's own screens

local-network = Wybrany serwer rankingu znajduje się w twojej sieci lokalnej.
